"""The expected bodies are those in Ichnaea's API documentation."""

import gzip
import json

import pytest

from fingerpost.positioning.manifest import Calibration
from fingerpost.service.access import keys
from fingerpost.site.access import Role
from tests.integrations.walking import WEST, add_zone, sqlite_only
from tests.support import corridor
from tests.support.api import install, post, refusal

pytestmark = sqlite_only

# The x axis points north: at 45°, a thousandth of a degree of latitude is 111.132 m.
POINTS = [
    {"x": 0, "y": 0, "latitude": 45, "longitude": -7},
    {"x": 111.132, "y": 0, "latitude": 45.001, "longitude": -7},
]
AT_RP3 = pytest.approx(45 + 6 / 111_132, abs=1e-6)


def error(code, domain, reason, message, summary=None):
    listed = [{"domain": domain, "reason": reason, "message": message}]
    return code, {"error": {"errors": listed, "code": code, "message": summary or message}}


NOT_FOUND = error(404, "geolocation", "notFound", "Not found")
KEY_INVALID = error(
    400, "usageLimits", "keyInvalid", "Missing or invalid API key.", "Invalid API key"
)
PARSE_ERROR = error(400, "global", "parseError", "Parse Error")


def heard(rp=3):
    return [{"macAddress": r["bssid"], "signalStrength": r["rssi"]} for r in corridor.readings(rp)]


@pytest.fixture
def geolocate(client, db):
    calibration = Calibration(temperature=1, radius_m=2)
    install(db, corridor.model().with_facts(calibration=calibration), "annexe")
    client.put("/anchor?site=annexe", json={"points": POINTS})
    phone = keys.create(db, Role.PHONE, "annexe")

    def ask(access_points=None, query=f"key={phone}", headers=None, **request):
        if access_points is not None:
            request["json"] = {"considerIp": False, "wifiAccessPoints": access_points}
        headers = {"Authorization": "", **(headers or {})}
        answer = client.post(f"/v1/geolocate?{query}", headers=headers, **request)
        return answer.status_code, answer.json()

    ask.key = phone
    return ask


def test_it_answers_with_a_location_and_an_accuracy(geolocate):
    expected = 200, {"location": {"lat": AT_RP3, "lng": -7}, "accuracy": 2.6}
    assert geolocate(heard()) == expected
    respelt = [
        ap | {"macAddress": ap["macAddress"].upper().replace(":", mark), "age": -1, "channel": 11}
        for ap, mark in zip(heard(), ["-", "", ":", ""], strict=True)
    ]
    assert geolocate([*respelt, {}, {"macAddress": "nonsense", "signalStrength": -50}]) == expected
    packed = gzip.compress(json.dumps({"wifiAccessPoints": heard()}).encode())
    assert geolocate(content=packed, headers={"Content-Encoding": "gzip"}) == expected


def test_what_cannot_be_located_is_not_found(geolocate, client):
    first, second, *_ = heard()
    strangers = [ap | {"macAddress": ap["macAddress"].replace("a4", "a8")} for ap in heard()]
    for access_points in None, [], [first, first], [first, second | {"ssid": "a_nomap"}], strangers:
        assert geolocate(access_points) == NOT_FOUND
    client.delete("/anchor?site=annexe")
    answer = client.post("/v1/geolocate?site=annexe", json={"wifiAccessPoints": heard()})
    assert (answer.status_code, answer.json()) == NOT_FOUND
    assert "not anchored" in answer.headers["Fingerpost-Cause"]


def test_bad_keys_and_bodies_get_the_documented_errors(geolocate):
    for query in "", "key=wrong", f"key={geolocate.key}&site=default":
        assert geolocate(heard(), query) == KEY_INVALID
    for content, stage in [
        (b"{", "decode"),
        (b"\xff", "decode"),
        (b"[" * 100_000, "decode"),
        (b'{"wifiAccessPoints": 7}', "validation"),
        (b'{"wifiAccessPoints": [{"signalStrength": NaN}]}', "validation"),
    ]:
        status, body = geolocate(content=content)
        assert body["error"].pop("details").keys() == {stage}
        assert (status, body) == PARSE_ERROR


def test_an_anchor_gives_every_fix_degrees_until_it_is_removed(client, model_id):
    post(client, corridor.scan(3), device="earlier")
    assert client.put("/anchor", json={"points": POINTS}).json()["anchor"]["turn_deg"] == 90
    for fix in post(client, corridor.scan(3))[0], client.get("/locate?device=earlier").json():
        assert (fix["latitude"], fix["longitude"]) == (AT_RP3, -7)
    for wrong in {"latitude": 91}, {"x": "NaN"}, {"latitude": 45.1}, {"x": 0}:
        assert (
            refusal(client.put("/anchor", json={"points": [POINTS[0], POINTS[1] | wrong]}))[0]
            == 422
        )
    client.delete("/anchor")
    assert "latitude" not in client.get("/locate?device=earlier").json()


def test_fixes_rps_and_zones_export_as_geojson(client, model_id, fingerpost):
    post(client, corridor.scan(3), {"readings": []})
    add_zone(client, polygon=WEST["polygon"][::-1])
    add_zone(client, {"name": "east", "rps": ["rp3"]})
    assert "not anchored" in fingerpost("export", "zones", status=1).stderr
    points = [word for point in POINTS for word in ("--point", *point.values())]
    assert "270.0° clockwise from north" in fingerpost("anchor", "set", *points).stdout

    def features(what):
        return json.loads(fingerpost("export", what, "--format", "geojson").stdout)["features"]

    located, lost = features("fixes")
    assert located["geometry"] == {"type": "Point", "coordinates": [-7, AT_RP3]}
    assert (located["properties"]["device"], lost["geometry"]) == ("pixel", None)
    assert features("rps")[3]["geometry"]["coordinates"] == [-7, AT_RP3]
    east, west = features("zones")
    assert east["geometry"] == {"type": "MultiPoint", "coordinates": [[-7, AT_RP3]]}
    [ring] = west["geometry"]["coordinates"]
    a, b, c = (complex(*position) for position in ring[:3])
    assert ring[0] == ring[-1]
    assert ((c - b) / (b - a)).imag > 0  # Anticlockwise, as RFC 7946 asks.
