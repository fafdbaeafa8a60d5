import ssl
from contextlib import closing

from fastapi.testclient import TestClient

from fingerpost.api.app import create_app
from fingerpost.errors import FingerpostError
from fingerpost.service import sites
from fingerpost.service.access.certificate import own_certificate
from fingerpost.service.integrations import destinations, webhook_sender, webhooks
from fingerpost.service.integrations.webhook_sender import signature
from fingerpost.store import leases
from fingerpost.store import webhooks as stored
from tests.integrations.peers import Receiver
from tests.integrations.walking import IN, OUT, Phone, add_zone, events, sqlite_only
from tests.support.api import new_key
from tests.support.waiting import eventually


def add_webhook(client, url, test=False):
    made = client.post("/webhooks", json={"url": url}).json()
    if test:
        assert client.post(f"/webhooks/{made['id']}/test").status_code == 202
    return made


def add_webhook_with_event(client, url):
    add_zone(client)
    made = add_webhook(client, url)
    Phone(client).walk(IN)
    return made


def problem(client):
    return client.get("/webhooks").json()["webhooks"][0]["problem"] or ""


def log(client, webhook):
    return client.get(f"/webhooks/{webhook['id']}/deliveries").json()["deliveries"]


def wait_for_states(client, webhook, states):
    eventually(lambda: [delivery["state"] for delivery in log(client, webhook)] == states)


def test_the_signature_is_that_of_the_standard_webhooks_example():
    secret, message_id = (
        "whsec_" + "MfKQ9r8GKYqrTwjUPD8ILPZIo2LaLaSw",
        "msg_p5jXN8AQM9LWM0D4loKWxJek",
    )
    signed = signature(secret, message_id, 1614265330, b'{"test": 2432232314}')
    assert signed == "v1,g0hM9SsE+OTPJTGt/tmIKtSyZlE3uFJELVlNIOLJ1OE="


def test_events_outlast_a_failing_receiver_and_a_restart(db, model_id, receiver, caplog):
    admin = new_key(db, "admin")
    receiver.status = 500
    with TestClient(create_app(db.url), headers=admin) as client:
        add_zone(client)
        webhook = add_webhook(client, receiver.url)
        Phone(client).walk((IN + OUT) * 2)
        eventually(lambda: problem(client) == "HTTP 500")
        receiver.close()
        eventually(lambda: problem(client) == "connection refused")
        shown = client.get("/webhooks").text + str(log(client, webhook))

    receiver.status = 200
    receiver.start()
    with TestClient(create_app(db.url), headers=admin) as client, TestClient(create_app(db.url)):
        wait_for_states(client, webhook, ["delivered"] * 4)
        assert [message["data"] for message in receiver.accepted()] == events(client, db)
        assert log(client, webhook)[-1]["attempts"] >= 3
        assert not problem(client)

    assert [message["type"] for message in receiver.accepted()] == ["zone.enter", "zone.exit"] * 2
    assert len({request.headers["webhook-id"] for request in receiver.requests}) == 4
    for request in receiver.requests:
        message_id, time_s = request.headers["webhook-id"], request.headers["webhook-timestamp"]
        expected = signature(webhook["secret"], message_id, time_s, request.body)
        assert request.headers["webhook-signature"] == expected
    assert "is failing: HTTP 500" in caplog.text
    assert not any(secret in shown + caplog.text for secret in ("token-in", webhook["secret"]))


@sqlite_only
def test_a_hung_receiver_holds_up_neither_scans_nor_other_webhooks(
    client, model_id, receiver, monkeypatch
):
    monkeypatch.setattr(webhook_sender, "TIMEOUT_S", 600)
    receiver.answering.clear()
    add_zone(client)
    hung = add_webhook(client, receiver.url, test=True)
    eventually(lambda: receiver.requests)
    with closing(Receiver()) as healthy:
        add_webhook(client, healthy.url)
        Phone(client).walk(IN + OUT)
        eventually(lambda: len(healthy.accepted()) == 2)
    assert [delivery["attempts"] for delivery in log(client, hung)] == [0, 0, 0]


@sqlite_only
def test_a_test_that_the_receiver_chokes_on_holds_up_no_event(client, model_id, receiver):
    receiver.status = 500
    webhook = add_webhook(client, receiver.url, test=True)
    wait_for_states(client, webhook, ["failed"])
    receiver.status = 200
    add_zone(client)
    Phone(client).walk(IN)
    wait_for_states(client, webhook, ["delivered", "failed"])
    assert len(receiver.requests) == 2


@sqlite_only
def test_an_attempt_has_a_deadline_and_a_message_a_lifetime(
    client, model_id, receiver, monkeypatch
):
    monkeypatch.setattr(webhook_sender, "TIMEOUT_S", 0.05)
    monkeypatch.setattr(webhook_sender, "GIVE_UP_MS", 0)
    receiver.answering.clear()
    webhook = add_webhook_with_event(client, receiver.url)
    wait_for_states(client, webhook, ["failed"])
    assert log(client, webhook)[0]["result"] == "gave up: it did not answer in time"


@sqlite_only
def test_a_redirect_is_not_followed_and_the_message_can_be_retried(
    client, model_id, receiver, monkeypatch
):
    monkeypatch.setattr(webhook_sender, "MAX_REFUSALS", 2)
    receiver.status = 307
    webhook = add_webhook_with_event(client, receiver.url)
    wait_for_states(client, webhook, ["failed"])
    assert [request.path for request in receiver.requests] == ["/hook/token-in-path"] * 2
    assert problem(client) == "HTTP 307; redirects are not followed"
    receiver.status = 200
    client.post(f"/webhooks/{webhook['id']}/retry")
    wait_for_states(client, webhook, ["delivered"])


@sqlite_only
def test_what_a_name_means_is_checked_before_each_message(client, receiver, monkeypatch):
    """The guard is made to refuse loopback, so that only this receiver is ever named."""
    webhook = add_webhook(client, receiver.url.replace("127.0.0.1", "me:pw@localhost"), test=True)
    [request] = eventually(lambda: receiver.requests)
    assert request.headers["host"] == f"localhost:{receiver.port}"
    assert request.headers["authorization"] == "Basic bWU6cHc="

    def refuse(addresses):
        raise FingerpostError(f"refused {sorted(addresses)[0]}")

    monkeypatch.setattr(destinations, "require_allowed", refuse)
    client.post(f"/webhooks/{webhook['id']}/test")
    eventually(lambda: problem(client) == "not sent: refused 127.0.0.1")
    assert len(receiver.requests) == 1


@sqlite_only
def test_https_needs_a_trusted_certificate(client, brief_pauses, monkeypatch):
    certificate, key = own_certificate("127.0.0.1")
    with closing(Receiver(tls=(certificate, key))) as receiver:
        webhook = add_webhook(client, receiver.url, test=True)
        eventually(lambda: problem(client).startswith("its certificate is not trusted"))
        trusting = ssl.create_default_context(cafile=certificate)
        monkeypatch.setattr(webhook_sender, "_trust", lambda: trusting)
        client.post(f"/webhooks/{webhook['id']}/retry")
        wait_for_states(client, webhook, ["delivered"])


def test_a_lease_passes_on_only_when_it_runs_out(db, receiver, monkeypatch):
    webhook_id, _ = webhooks.add(db, "default", receiver.url)
    with db.write() as tx:
        first = stored.take(tx, webhook_id)
        assert stored.take(tx, webhook_id) is None
        later_ms = leases.now_ms() + leases.LEASE_MS
        monkeypatch.setattr(leases, "now_ms", lambda: later_ms)
        second = stored.take(tx, webhook_id)
        assert (first.renew(tx), second.renew(tx)) == (False, True)


@sqlite_only
def test_the_commands_keep_to_their_site(client, db, receiver, fingerpost):
    secret = fingerpost("webhooks", "add", receiver.url, "--name", "lights").stdout.strip()
    fingerpost("webhooks", "test", 1)
    eventually(lambda: "HTTP 200" in fingerpost("webhooks", "log", 1).stdout)
    listed = fingerpost("webhooks", "list").stdout
    assert secret.startswith("whsec_")
    assert listed.split()[-5:] == ["lights", f"http://127.0.0.1:{receiver.port}", "0", "0", "-"]
    sites.ensure(db, "annexe")
    for command in "log", "test", "retry", "remove":
        fingerpost("webhooks", command, 1, "--site", "annexe", status=1)
    fingerpost("webhooks", "remove", 1)
    assert webhooks.every(db, "default") == []
