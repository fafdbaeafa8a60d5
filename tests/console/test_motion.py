"""Headings, sources, ageing, smoothing and walked surveys in Chromium."""

import io
import json
import re
from base64 import b64decode
from urllib.parse import parse_qs, urlsplit

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

from fingerpost.clock import to_iso
from fingerpost.site.ageing import widened
from fingerpost.site.fix import SOURCES, Fix
from tests.console.browser import LIVE_RGB, SELECTED_RGB
from tests.support.api import post
from tests.support.corridor import scan
from tests.support.waiting import eventually

NOW_MS = 1_800_000_000_000


def fix(age_s=0, x=8, radius=1, **fields):
    """In the middle of the `planned` floor, unless `x` says otherwise."""
    where = {"rp": "rp3", "x": x, "y": 0, "floor": "1", "radius": radius}
    return Fix("1", "pixel", NOW_MS - 1000 * age_s, "ok", **where, **fields).fields()


def watch(console, site, *fixes):
    """The live page on a stream that holds just these fixes, at a time that stands still."""
    events = {
        "snapshot": {"fixes": [each | {"newest": True} for each in fixes]},
        "ready": {"time": to_iso(NOW_MS)},
    }
    body = "".join(f"event: {name}\ndata: {json.dumps(data)}\n\n" for name, data in events.items())
    console.page.route(re.compile(r"/stream\?"), lambda route: route.fulfill(body=body))
    console.page.clock.set_fixed_time(NOW_MS / 1000)
    console.sign_in(site.key("operator"))
    expect(console.page.locator("img.plan")).to_be_visible()


def painted(console):
    """The map's canvas as RGBA, and each pixel's metres from the plan's middle as x + iy."""
    canvas = console.page.locator(".map canvas")
    data = console.page.evaluate(
        "async (canvas) => { await new Promise(requestAnimationFrame); return canvas.toDataURL() }",
        canvas.element_handle(),
    )
    pixels = np.array(Image.open(io.BytesIO(b64decode(data.split(",")[1]))))
    box, (middle_x, middle_y) = canvas.bounding_box(), console.on_plan(0.5, 0.5)
    rows, columns = np.indices(pixels.shape[:2]) + 0.5
    offsets_px = columns + box["x"] - middle_x - 1j * (rows + box["y"] - middle_y)
    return pixels, offsets_px / (console.on_plan(0.55, 0.5)[0] - middle_x)


def reach_m(console):
    """How far to the right of the plan's middle anything is painted."""
    pixels, metres = painted(console)
    return metres[pixels[..., 3] > 0].real.max(initial=0)


@pytest.mark.parametrize("heading", [70, 250])
def test_a_dot_points_along_its_heading(console, site, planned, heading):
    watch(console, site, fix(heading=heading))

    def pointing():
        pixels, metres = painted(console)
        return metres[(pixels == (*LIVE_RGB, 255)).all(axis=2) & (abs(metres) > 0.3)]

    eventually(lambda: len(pointing()), seconds=60)
    tip = pointing().mean()
    assert np.degrees(np.arctan2(tip.real, tip.imag)) % 360 == pytest.approx(heading, abs=10)


def test_a_dot_glides_at_a_steady_pace_and_turns_the_shorter_way(browser, site):
    page = browser.new_page(reduced_motion="no-preference")
    page.goto(site.url)
    fixes = [fix(1, x=0, heading=350), fix(0, x=1.2, heading=50)]
    drawn = page.evaluate(
        """async (fixes) => {
          const main = document.querySelector("script[type=module]").src;
          const fleet = new (await import(new URL("pages/live/fleet.js", main))).Fleet();
          performance.now = () => 0;
          fleet.take(fixes.map((fix) => ({ ...fix, newest: true })));
          const dot = fleet.devices.get("pixel");
          return [300, 600, 900, 2000].map((ms) => (dot.advance(ms), [dot.x, dot.heading]));
        }""",
        fixes,
    )
    page.close()
    assert np.allclose(drawn, [(0.3, 5), (0.6, 20), (0.9, 35), (1.2, 50)])


@pytest.mark.parametrize(
    ("sources", "words"),
    [
        (("wifi",), "Wi-Fi alone"),
        (SOURCES, "Wi-Fi, the phone's movement, the magnetic field and air pressure"),
    ],
    ids=["one", "all"],
)
def test_the_panel_says_what_a_fix_rests_on(console, site, planned, sources, words):
    watch(console, site, fix(sources=sources, heading=90))
    console.choose("Devices", "pixel")
    console.sees(words)
    console.sees("Heading 90° from the plan's top")


@pytest.mark.parametrize(
    ("age_s", "still", "radius_m"), [(4, False, 5), (20, True, 3), (34, True, 5)]
)
def test_a_circle_widens_with_its_fixs_age(console, site, planned, age_s, still, radius_m):
    watch(console, site, fix(age_s, radius=3, still=still))
    eventually(lambda: reach_m(console) == pytest.approx(radius_m, abs=0.1), seconds=60)
    console.choose("Devices", "pixel")
    console.sees(f"{radius_m}.0 m")


def test_a_long_silent_device_has_a_circle_only_when_selected(console, site, planned):
    watch(console, site, fix(60, radius=3))
    eventually(lambda: 0 < reach_m(console) < 1, seconds=60)
    console.choose("Devices", "pixel")
    eventually(lambda: reach_m(console) > 10, seconds=60)


@pytest.mark.parametrize(("age_s", "still"), [(10, False), (200, True), (3600, True)])
def test_the_panel_widens_a_radius_as_the_server_does(console, site, planned, age_s, still):
    logged = Fix("1", "pixel", 0, "ok", radius=4, still=still)
    watch(console, site, fix(age_s, radius=4, still=still))
    console.choose("Devices", "pixel")
    console.sees(f"{widened(logged, 1000 * age_s).radius:.1f} m, widened from 4.0 m")


def test_replay_is_smoothed_until_that_is_turned_off(console, site, planned):
    def history(route):
        [smooth] = parse_qs(urlsplit(route.request.url).query)["smooth"]
        fixes = [fix(1, x=0), fix(0, x={"true": 10, "false": 14}[smooth])]
        route.fulfill(json={"fixes": fixes, "next": None})

    def marker_m():
        pixels, metres = painted(console)
        marker = metres[(pixels == (*SELECTED_RGB, 255)).all(axis=2)]
        return len(marker) and round(np.median(marker.real))

    console.page.route(re.compile(r"/history\?"), history)
    watch(console, site, fix())
    console.choose("Devices", "pixel")
    console.press("Replay its history")
    console.sees("Smoothed: later scans improve each position.")
    console.page.get_by_role("slider").press("End")
    eventually(lambda: marker_m() == 2, seconds=60)
    console.page.get_by_label("Smooth the path").uncheck()
    console.sees("As logged")
    eventually(lambda: marker_m() == 6, seconds=60)


def test_thousands_of_walked_points_do_not_bury_an_rp(console, site, admin, planned):
    points = [(x / 10, y / 10) for x in range(-10, 170, 2) for y in range(-12, 12)]
    for start in range(0, len(points), 500):
        some = points[start : start + 500]
        post(admin, *(scan(0, x=x + 0.01, y=y, floor="1", session="walk") for x, y in some))
    admin.post("/rps", json={"rps": [{"name": "Desk", "floor": "1", "x": 13, "y": 0.55}]})
    console.sign_in(site.key()).open("Survey")
    figures = console.page.locator(".figures")
    expect(figures).to_contain_text(re.compile(r"with scans\s*0 of 5.*Walked points\s*2,160"))
    expect(console.page.locator("img.plan")).to_be_visible()
    console.page.mouse.move(*console.on_plan(0.55, 0.6))
    console.sees(re.compile(r"1 scan here, and 6\d\d on walks within 3 m"))

    console.open("Set up")
    console.sees("Walks left 2,160 points on this floor")
    listed = console.page.get_by_role("list", name="Reference points").locator(".title")
    expect(listed.nth(4)).to_have_text("Desk")
    expect(console.page.locator("img.plan")).to_be_visible()
    x, y = console.on_plan(0.75, 0.555)
    console.page.mouse.click(x + 7, y)  # Nearer to several walked points than to it.
    expect(console.page.get_by_label("Name", exact=True)).to_have_value("Desk")
