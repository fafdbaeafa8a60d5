"""Each page in Chromium, on the simulated corridor."""

import re
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from fingerpost.clock import now_ms, to_iso
from fingerpost.demo.server import running_server
from fingerpost.service.access import keys, pairing
from fingerpost.site.access import Role
from tests.support import corridor
from tests.support.api import install, post
from tests.support.corridor import scan

MARKUP = "<img src=x onerror=alert(1)>"


def places(admin):
    return {rp["name"]: (rp["x"], rp["y"]) for rp in admin.get("/rps").json()["rps"]}


def test_devices_are_told_apart_searched_and_replayed(console, site, admin, planned):
    page, earlier_ms = console.page, now_ms() - 600_000
    post(admin, *(scan(rp, time=to_iso(earlier_ms + 60_000 * rp)) for rp in range(4)), device="old")
    post(admin, {"readings": [{"bssid": "02:11:22:33:44:55", "rssi": -50}]}, device="lost")
    console.sign_in(site.key("operator"))
    post(admin, scan(1), device=MARKUP)
    for chip in "Live 1", "Unknown 1", "Stale 1":
        console.sees(chip)
    names = page.get_by_role("list", name="Devices").locator(".title")
    expect(names).to_have_text([MARKUP, "lost", "old"])
    console.fill("Search devices", "OL")
    expect(names).to_have_text(["old"])

    console.choose("Devices", "old")
    console.press("Replay its history")
    console.sees("rp0 · Floor 1 · 1 of 4 scans")
    page.get_by_role("slider").press("End")
    page.get_by_role("slider").press("ArrowLeft")
    console.sees("rp2 · Floor 1 · 3 of 4 scans")
    expect(page.get_by_role("button", name="Erase this device")).to_have_count(0)


def test_a_device_erased_elsewhere_leaves_an_open_map(console, site, admin, planned):
    for device in "stays", "goes":
        post(admin, scan(0), device=device)
    console.page.clock.install()
    console.sign_in(site.key("operator"))
    names = console.page.get_by_role("list", name="Devices").locator(".title")
    expect(names).to_have_text(["goes", "stays"])
    admin.delete("/devices", params={"device": "goes"})
    console.page.clock.fast_forward("01:01")
    console.page.clock.resume()
    expect(names).to_have_text(["stays"])


def test_a_site_of_rooms_shows_who_is_in_each(console, site, admin):
    install(site.db, corridor.model(rooms=True), site.name)
    post(admin, scan(2))
    console.sign_in(site.key("gateway"))
    expect(console.page.get_by_role("list", name="room2")).to_have_text("pixel")


def test_rps_are_placed_moved_renamed_laid_and_imported(console, site, admin, planned, tmp_path):
    page = console.page
    console.sign_in(site.key()).open("Set up")
    console.press("Place")
    console.click_plan(0.6, 0.8)
    console.choose("Reference points", "RP 1")
    assert places(admin)["1"] == pytest.approx((10, 3), abs=0.1)
    page.mouse.move(*console.on_plan(0.6, 0.8))
    page.mouse.down()
    page.mouse.move(*console.on_plan(0.7, 0.2), steps=2)
    page.mouse.up()
    console.fill("Name", MARKUP)
    console.press("Save")
    expect(page.get_by_role("list", name="Reference points")).to_contain_text(MARKUP)
    assert places(admin)[MARKUP] == pytest.approx((12, -3), abs=0.1)

    console.press("Lay a grid")
    console.click_plan(0.1, 0.7)
    console.click_plan(0.45, 0.9)
    console.press("Add 3 RPs")
    console.sees("Added 3 RPs.")
    (tmp_path / "rps.csv").write_text("RP;X;Y\nHall;1,5;-4\n")
    console.choose_file("Import RPs", tmp_path / "rps.csv")
    console.sees("Imported 1 RP.")
    assert (len(places(admin)), places(admin)["Hall"]) == (9, (1.5, -4))


def test_an_import_error_shows_its_row_and_the_option_that_settles_it(console, site, tmp_path):
    (tmp_path / "survey.csv").write_text(corridor.survey_csv().replace(",-", ","))
    console.sign_in(site.key()).open("Survey", "Import")
    console.choose_file("Choose files", tmp_path / "survey.csv")
    expect(console.page.get_by_role("alert")).to_contain_text("survey.csv, row 2")
    assert "422" in console.complaints.pop()
    console.fill("--positive-signals", "magnitude")
    console.page.keyboard.press("Tab")
    console.press("Import 12 scans")
    console.open("Coverage")
    console.sees("4 of 4")
    console.open("Signal")
    console.sees(corridor.MACS[3])


def test_a_mislabelled_capture_is_found_and_relabelled(console, site, admin):
    for session in "abc":
        post(admin, *(scan(rp, rp=f"room{rp}", session=session) for rp in range(4)))
    post(admin, scan(3, rp="room0", session="slip"))
    console.sign_in(site.key()).open("Survey", "Review")
    console.sees("room0 sounds like room3")
    console.sees(re.compile(r"sounds \d+ times more like room3 than .* at or beside room0\."))
    console.press("Relabel")
    console.press("Relabel")
    console.sees("Nothing looks mislabelled")
    assert [rp["scans"] for rp in admin.get("/rps").json()["rps"]] == [3, 3, 3, 4]


def test_a_model_is_downloaded_uploaded_activated_and_rolled_back(console, site, planned):
    page = console.page
    console.sign_in(site.key()).open("Models")
    with page.expect_download() as download:
        console.press("Download")
    console.choose_file("Upload", download.value.path())
    console.press("Activate")
    console.sees(f"Model {planned + 1} is now active.")
    console.press("Roll back")
    expect(page.get_by_role("row", name="Active")).to_contain_text(f"Model {planned}")


def test_a_zone_is_drawn_and_shows_who_is_in_it(console, site, admin, planned):
    console.sign_in(site.key()).open("Zones")
    console.press("Draw a zone")
    for corner in (0.05, 0.4), (0.25, 0.4), (0.25, 0.6), (0.05, 0.6):
        console.click_plan(*corner)
    console.fill("Name", MARKUP)
    console.fill("Hold (s)", 0)
    console.press("Save zone")
    console.sees("0 here")
    [zone] = admin.get("/zones").json()["zones"]
    assert zone["polygon"][2] == pytest.approx([3, 1], abs=0.1)
    post(admin, scan(0, age_ms=2000), scan(0, age_ms=1000), scan(0))
    console.click_plan(0.15, 0.5)
    expect(console.page.get_by_role("list", name="Here now")).to_contain_text("pixel")
    console.sees(f"pixel entered {MARKUP}")


def test_a_zone_is_made_of_rps_and_its_events_are_given_a_webhook(console, site, admin, planned):
    console.sign_in(site.key()).open("Zones")
    console.press("Group RPs")
    console.click_plan(0.1, 0.5)
    console.choose("Reference points", "rp3")
    console.fill("Name", "Ends")
    console.press("Save zone")
    console.sees("0 here")
    assert admin.get("/zones").json()["zones"][0]["rps"] == ["rp0", "rp3"]
    console.open("Set up", "Integrations")
    console.press("New webhook")
    console.fill("Address", f"{site.url}/nowhere")
    console.press("Add")
    console.press("Done")
    console.press("Test")
    post(admin, *(scan(0, age_ms=age_ms) for age_ms in (12_000, 6000, 0)))
    console.press("Log")
    for text in "Test message", "404", "pixel entered Ends":
        expect(console.page.get_by_role("list", name="Deliveries")).to_contain_text(text)


def test_a_site_is_deleted_only_once_its_name_is_typed(console, site, admin):
    console.sign_in(keys.create(site.db, Role.ADMIN, None))
    console.page.get_by_label("Site", exact=True).select_option(site.name)
    console.open("Set up", "Site")
    console.press("Delete")
    console.fill("Type the site's name", "another")
    console.press("Delete")
    console.sees("That is not this site's name.")
    console.fill("Type the site's name", site.name)
    console.press("Delete")
    expect(console.page.get_by_role("option", name=site.name)).to_have_count(0)
    assert admin.get("/me").status_code == 401


def test_the_live_map_reconnects_after_a_restart_and_catches_up(console, site, admin, planned):
    with running_server(site.home) as replica:
        port = urlsplit(replica.url).port
        console.url = replica.url
        console.sign_in(site.key())
        console.sees("Get this site running")
    console.sees("Reconnecting")
    console.sees("this page may be out of date")
    post(admin, scan(1), device="meanwhile")
    with running_server(site.home, ["--port", str(port)]):
        console.sees("meanwhile")
        expect(console.page.get_by_role("alert")).to_have_count(0)
        console.page.goto("about:blank")
    console.complaints[:] = [line for line in console.complaints if "net::ERR" not in line]


def test_a_dialog_does_not_follow_the_back_button_to_another_site(console, site):
    page = console.sign_in(keys.create(site.db, Role.ADMIN, None)).page
    page.goto(f"{site.url}/#/setup/site?site=default")
    console.sees("The default site")
    page.get_by_label("Site", exact=True).select_option(site.name)
    console.press("Delete")
    expect(page.get_by_role("dialog")).to_be_visible()
    page.go_back()
    console.sees("The default site")
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_a_plan_that_misses_the_rps_is_pointed_out(console, site, planned):
    console.sign_in(site.key()).open("Set up")
    console.press("Set scale")
    expect(console.page.get_by_text("The plan misses")).to_have_count(0)
    console.fill("Left edge's x", 3)
    console.sees("The plan misses 2 of 4 RPs.")
    console.press("Save plan")
    console.sees("RPs span x 0.0 to 6.0 and y 0.0 to 0.0. Correct it with Set scale.")


def test_a_zone_off_the_plan_or_far_from_the_rps_is_pointed_out(console, site, admin, planned):
    for name, x in ("On", 0), ("Outside", 100):
        polygon = [[x, -1], [x + 1, -1], [x, 1]]
        admin.post("/zones", json={"name": name, "floor": "1", "polygon": polygon})
    console.sign_in(site.key()).open("Zones")
    badges = console.page.get_by_role("list", name="Zones").locator(".badge")
    expect(badges).to_have_text(["0 here", "Off the map"])
    console.press("Draw a zone")
    for corner in (0.8, 0.4), (0.9, 0.4), (0.9, 0.6):
        console.click_plan(*corner)
    console.sees("No RP is in or near this zone.")
    console.press("Cancel")
    console.choose("Zones", "Outside")
    console.sees("This zone lies outside the floor's plan.")


def test_the_keyboard_reaches_the_glossary_and_skips_the_menu(console, site):
    page = console.sign_in(site.key()).page
    glossary = page.get_by_role("button", name="Glossary")
    glossary.press("Enter")
    console.sees("k nearest neighbours")
    page.keyboard.press("Escape")
    expect(glossary).to_be_focused()
    page.get_by_role("button", name="Skip to the page").press("Enter")
    expect(page.get_by_role("main")).to_be_focused()


def test_a_site_is_anchored_by_two_points(console, site, admin, planned):
    console.sign_in(site.key()).open("Set up", "Anchor")
    console.click_plan(0.1, 0.5)
    console.click_plan(0.6, 0.5)
    console.fill("First point's latitude, longitude", "50, -4")
    console.fill("Second point's latitude, longitude", "50.00009, -4")
    console.press("Anchor")
    console.sees("This site is anchored.")
    assert admin.get("/anchor").json()["anchor"]["turn_deg"] == pytest.approx(90, abs=1)


def test_a_key_is_shown_once_and_revoked(console, site):
    console.sign_in(site.key()).open("Keys")
    console.press("New key")
    console.fill("Name", MARKUP)
    console.press("Create")
    secret = console.page.get_by_label("Secret").inner_text()
    console.press("Done")
    expect(console.page.locator("body")).not_to_contain_text(secret)
    with site.client(secret) as holder:
        assert holder.get("/me").json()["role"] == "operator"
        console.page.get_by_role("row", name=MARKUP).get_by_role("button").click()
        console.press("Revoke")
        console.sees("Revoked")
        assert holder.get("/me").status_code == 401


@pytest.mark.parametrize("role", ["surveyor", "gateway", "operator", "admin"])
def test_every_page_that_a_role_is_offered_works_on_a_phone(console, site, admin, planned, role):
    post(admin, scan(0, rp="rp0"))
    page = console.page
    page.set_viewport_size({"width": 360, "height": 700})
    console.sign_in(site.key(role))
    pages = page.get_by_role("navigation", name="Pages").get_by_role("link").all_inner_texts()
    assert ("Live" in pages, "Models" in pages, "Keys" in pages) == (
        role != "surveyor",
        role in ("operator", "admin"),
        role == "admin",
    )
    for name in pages:
        console.open(name)
        expect(page.get_by_role("heading", level=1)).to_have_text(name)
        for tab in page.locator(".tabs a").all() or [None]:
            if tab:
                tab.click()
                expect(tab).to_have_attribute("aria-current", "page")
            page.locator(".loading").first.wait_for(state="detached")
            expect(page.get_by_role("alert")).to_have_count(0)
            assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_a_link_signs_in_once_and_revocation_signs_out(console, site, planned):
    link = pairing.console_link(site.db, site.name, site.url)
    console.page.goto(link)
    expect(console.page.get_by_role("application")).to_be_visible()
    expect(console.page).to_have_url(f"{site.url}/#/live")
    with site.client("none") as stranger:
        assert stranger.post("/pair", json={"code": link.split("=")[1]}).status_code == 401
    assert console.page.evaluate("localStorage.length") == 0
    [key] = keys.every(site.db, site.name)
    keys.revoke(site.db, key.id, site.name)
    console.sees("Your key has been revoked.")
    assert console.page.evaluate("localStorage.length + sessionStorage.length") == 0
    console.complaints[:] = [line for line in console.complaints if "401" not in line]


def test_a_phone_with_no_key_gets_the_app_from_its_pairing_code(console, site, admin):
    (site.home / "fingerpost.apk").write_bytes(b"an app")
    code = admin.post("/pairings", json={}).json()["code"]
    console.page.goto(f"{site.url}/#/install?code={code}")
    with console.page.expect_download() as download:
        console.press("Download the app")
    assert download.value.path().read_bytes() == b"an app"
    link = console.page.get_by_role("link", name="Pair the app")
    expect(link).to_have_attribute("href", re.compile(f"^fingerpost://pair.url=http.*{code}$"))
    assert admin.post("/pair", json={"code": code}).status_code == 201


def test_the_policy_lets_only_the_consoles_own_files_run(admin):
    for path in "/", "/console/any/js/main.js", "/console/any/logo.svg":
        policy = admin.get(path).headers["Content-Security-Policy"]
        assert "default-src 'none'; script-src 'self';" in policy
        assert "unsafe" not in policy
    assert admin.get("/console/any/%2e%2e/page.py").status_code == 404


def test_files_are_kept_only_under_the_address_of_their_own_edition(admin):
    script = re.search(r'src="(.*main.js)"', admin.get("/").text)[1]
    caching = [admin.get(path).headers["Cache-Control"] for path in ("/", script)]
    assert caching == ["no-cache", "max-age=31536000, immutable"]
    assert admin.get("/console/older/js/main.js").headers["Cache-Control"] == "no-store"
