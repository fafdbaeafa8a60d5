"""From an empty server to a moving dot. Only the simulated phone does not use the console."""

from urllib.parse import urlsplit

import httpx
import pytest
from playwright.sync_api import expect

from fingerpost.clock import now_ms
from fingerpost.demo.building import DEPTH_M, FLOOR, WIDTH_M
from fingerpost.demo.phones import Phone
from fingerpost.demo.plan import plan_png
from fingerpost.demo.radio import Radio
from fingerpost.demo.server import running_server
from fingerpost.formats.writers import write_survey_jsonl
from tests.support.waiting import eventually


@pytest.fixture
def running(home):
    with running_server(home) as server:
        yield server


@pytest.fixture
def url(running):
    return running.url


def test_from_an_empty_server_to_a_moving_dot(console, running, home, tmp_path):
    page, radio, key = console.page, Radio(), (home / "admin.key").read_text().strip()
    (tmp_path / "plan.png").write_bytes(plan_png())
    with (tmp_path / "survey.jsonl").open("w") as out:
        write_survey_jsonl(radio.survey(now_ms(), days=3, per_direction=1), out)

    console.sign_in(key)
    console.open("Set up", "Site")
    console.press("New site")
    console.fill("Name", "Simulated")
    console.press("Create")
    expect(page.get_by_label("Site", exact=True)).to_have_value("Simulated")
    console.open("Live")
    page.get_by_role("link", name="Add a floor").click()
    console.press("Add a floor")
    console.fill("Name", FLOOR)
    console.press("Add")

    console.choose_file("Upload a plan", tmp_path / "plan.png")
    console.click_plan(6 / WIDTH_M, 0.5)
    console.click_plan(46 / WIDTH_M, 0.5)
    console.fill("Distance between the points (m)", 40)
    console.press("Apply")
    width = page.get_by_label("Width of the whole image (m)")
    assert float(width.input_value()) == pytest.approx(WIDTH_M, abs=0.2)
    console.press("Save plan")
    console.sees("The plan is saved.")

    console.open("Survey", "Import")
    console.choose_file("Choose files", tmp_path / "survey.jsonl")
    console.press("Import 888 scans")
    console.sees("Added 888 scans and 74 RPs.")
    console.open("Models")
    console.press("Train")
    page.get_by_text("Advanced").click()
    console.fill("Steps", 50)
    console.press("Start training")
    expect(page.get_by_role("progressbar")).to_be_visible()
    expect(page.get_by_role("progressbar")).to_be_hidden(timeout=240_000)
    expect(page.get_by_role("table", name="Comparison")).to_contain_text("kNN")
    expect(page.get_by_role("figure").locator("canvas")).to_be_visible()
    console.open("Survey", "Accuracy")
    expect(page.get_by_role("list", name="Least accurate")).to_contain_text("RP ")

    console.open("Set up", "Phones")
    console.sees("Only this computer can reach that address")
    console.press("Show the code")
    code = page.get_by_label("Pairing code").inner_text()
    with httpx.Client(base_url=running.url, params={"site": "Simulated"}, trust_env=False) as api:
        phone = Phone("simulated", api.post("/pair", json={"code": code}).json()["key"], 5, 1.2)
        page.get_by_role("link", name="Open the live map").click()
        console.sees("It appears here with its first scan.")

        def walk_and_find_the_dot(times_s):
            for walked_s in times_s:
                step = phone.report(api, radio, walked_s, start_ms + 1000 * walked_s)
            assert step.error_m < 6
            fix = pytest.approx((step.fix["x"] / WIDTH_M, step.fix["y"] / DEPTH_M), abs=0.01)
            eventually(lambda: console.dot() == fix, seconds=60)
            return step.fix["x"]

        start_ms = now_ms() - 30_000
        first_x = walk_and_find_the_dot(range(5))
        assert walk_and_find_the_dot(range(5, 25)) > first_x + 15

    assert not any(key in address for address in [page.url, *console.addresses])
    assert not any(code in urlsplit(address).query for address in console.addresses)
    assert key not in "".join(running.log)
