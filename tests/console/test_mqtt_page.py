"""The MQTT form in Chromium, with a real Mosquitto."""

import pytest
from playwright.sync_api import expect

from tests.integrations.peers import PASSWORD, USERNAME, Mosquitto
from tests.support.api import post
from tests.support.corridor import scan
from tests.support.waiting import eventually


@pytest.fixture
def mosquitto():
    broker = Mosquitto()
    broker.start()
    yield broker
    broker.remove()


def test_a_broker_is_set_corrected_and_removed(console, site, admin, planned, mosquitto):
    page, heard = console.page, mosquitto.listen()
    console.sign_in(site.key()).open("Set up", "Integrations")
    console.press("Connect a broker")
    console.fill("Address", f"127.0.0.1:{mosquitto.port}")
    console.fill("User name", f"{USERNAME} ")
    console.fill("Password", "wrong")
    console.press("Save")
    expect(page.get_by_role("alert")).to_contain_text("must look like mqtt://")
    expect(page.get_by_label("Address")).to_be_focused()
    assert "422" in console.complaints.pop()
    console.fill("Address", mosquitto.settings["url"])
    console.press("Save")
    console.sees("Not authorized")

    console.press("Change")
    console.fill("Address", f"mqtts://127.0.0.1:{mosquitto.tls_port}")
    console.fill("CA certificate", mosquitto.certificate.read_text())
    console.fill("Topic prefix", "hall")
    page.get_by_label("Announce devices").uncheck()
    console.press("Save")  # It would forget the password.
    expect(page.get_by_label("Password")).to_be_focused()
    console.fill("Password", PASSWORD)
    console.press("Save")
    expect(page.get_by_text("Connected", exact=True)).to_be_visible()
    post(admin, scan(2))
    eventually(lambda: any(m.topic.startswith("hall/") and b"rp2" in m.payload for m in heard))
    assert not any(message.topic.startswith("homeassistant/") for message in heard)

    console.press("Stop publishing")
    console.press("Stop")
    console.sees("Connect a broker")
    assert admin.get("/mqtt").json() == {"broker": None}
