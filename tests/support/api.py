"""Talking to a server as a key's holder."""

from fingerpost.clock import DAY_MS, to_iso
from fingerpost.formats.writers import reading_fields
from fingerpost.service.access import keys
from fingerpost.service.modelling import models
from fingerpost.site.access import Role
from fingerpost.store import sites


def bearer(key):
    return {"Authorization": f"Bearer {key}"}


def new_key(db, role, site=None, device=None):
    """Headers for a new key."""
    return bearer(keys.create(db, Role(role), site, device))


def install(db, model, site="default", activate=True):
    """Store a model that is known to be sound, without the trial that an upload gets."""
    with db.write() as tx:
        found = sites.ensure(tx, site)
        model_id = models.add(tx, found.id, model, None, found.revision)
    if activate:
        models.activate(db, site, model_id)
    return model_id


def post(client, *scans, device="pixel", **request):
    """The fixes for these scans."""
    answer = client.post("/scans", json={"device": device, "scans": scans}, **request)
    assert answer.status_code == 200, answer.text
    return answer.json()["fixes"]


def history(client, device="pixel", **query):
    return client.get("/history", params={"device": device, **query}).json()["fixes"]


def refusal(answer):
    """The status and the field at fault, once the error is seen to have the one shape."""
    error = answer.json()["error"]
    assert set(error) == {"code", "message", "field"}
    return answer.status_code, error["field"]


def as_posted(scans):
    """Scans as a phone would send them, dated a year earlier so that none is in the future."""
    return [
        {"time": to_iso(scan.time_ms - 365 * DAY_MS), "readings": reading_fields(scan.readings)}
        for scan in scans
    ]
