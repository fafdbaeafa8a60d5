"""The Health page in Chromium, with real adapting on the simulated floor."""

import json

from playwright.sync_api import expect

from fingerpost.clock import to_iso
from fingerpost.formats.reader import read_scans
from fingerpost.formats.writers import reading_fields, write_survey_csv
from fingerpost.service.surveying.importing import import_survey
from tests.drift.simulation import refit, renamed, survey_scans, visits
from tests.support import simulated
from tests.support.api import install, post
from tests.support.waiting import eventually

STEPS = 60


def with_small_budget(route):
    headers = route.request.headers | {"content-type": "application/json"}
    route.continue_(post_data=json.dumps({"steps": STEPS}), headers=headers)


def test_a_drifted_map_is_adapted_and_rolled_back(console, site, admin, tmp_path):
    with (tmp_path / "survey.csv").open("w", newline="") as out:
        write_survey_csv(survey_scans(), out)
    import_survey(site.db, site.name, [read_scans(tmp_path / "survey.csv")])
    first = install(site.db, simulated.model(), site.name)
    traffic = renamed(visits(), refit())
    post(
        admin,
        *({"time": to_iso(s.time_ms), "readings": reading_fields(s.readings)} for s in traffic),
    )

    page = console.page
    page.route("**/drift/adapt?*", with_small_budget)
    console.sign_in(site.key()).open("Health")
    console.press("Check now")
    expect(page.get_by_role("heading", name="The map has drifted")).to_be_visible()
    console.sees(f"The survey is {admin.get('/drift').json()['survey_age_days']:,} days old")
    expect(page.get_by_role("table", name="Changed access points")).to_contain_text("Vanished")

    console.press("Adapt")
    expect(page.get_by_role("progressbar", name="Adapting")).to_be_visible()
    expect(page.get_by_role("progressbar")).to_be_hidden(timeout=240_000)
    expect(page.get_by_role("heading", name="The map is healthy")).to_be_visible()
    expect(page.get_by_role("table", name="Checks")).to_contain_text("Passed")
    assert admin.get("/drift").json()["model"] != first

    page.get_by_label("Adapt by itself").check()
    eventually(lambda: admin.get("/drift").json()["scheduled"])
    console.press("Roll back")
    console.press("Roll back")
    console.sees(f"Rollback to model {first}")
    expect(page.get_by_role("button", name="Roll back")).to_have_count(0)
    expect(page.get_by_label("Adapt by itself")).not_to_be_checked()
    assert admin.get("/drift").json()["model"] == first
