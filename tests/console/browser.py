"""The console in a real Chromium, as a person uses it."""

import io
from contextlib import contextmanager

import numpy as np
from PIL import Image
from playwright.sync_api import expect, sync_playwright

from tests.support.programs import program

expect.set_options(timeout=60_000)

_OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
LIVE_RGB, SELECTED_RGB = (0x0B, 0x7A, 0x6B), (0x2F, 0x5F, 0xE0)


@contextmanager
def chromium():
    path = program("chromium", "chromium")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=_OFFLINE)
        yield browser
        browser.close()


class Console:
    """`complaints` holds the browser's errors and warnings, and `addresses` all that it fetched."""

    def __init__(self, browser, url, **context):
        options = {"viewport": {"width": 1280, "height": 800}, "reduced_motion": "reduce"}
        self.url, self.page = url, browser.new_context(**options | context).new_page()
        self.complaints, self.addresses = [], []
        self.page.set_default_timeout(60_000)
        self.page.on("pageerror", lambda error: self.complaints.append(error.stack or str(error)))
        self.page.on("console", self._logged)
        self.page.on("request", lambda request: self.addresses.append(request.url))

    def _logged(self, message):
        if message.type in ("error", "warning"):
            self.complaints.append(f"{message.text} {message.location['url']}")

    def sign_in(self, key):
        self.page.goto(self.url)
        self.fill("Key", key)
        self.press("Sign in")
        expect(self.page.get_by_role("navigation", name="Pages")).to_be_visible()
        return self

    def open(self, *links):
        for name in links:
            self.page.get_by_role("navigation").get_by_role("link", name=name, exact=True).click()

    @property
    def front(self):
        """The dialog, if one is open."""
        return self.page.locator("dialog[open], body:not(:has(dialog[open]))")

    def press(self, name):
        self.front.get_by_role("button", name=name, exact=True).click()

    def fill(self, label, value):
        self.front.get_by_label(label, exact=True).fill(str(value))

    def choose_file(self, label, path):
        self.page.get_by_label(label).set_input_files(path)

    def choose(self, list_name, text):
        self.page.get_by_role("list", name=list_name).get_by_text(text, exact=True).click()

    def sees(self, text):
        expect(self.page.get_by_text(text).filter(visible=True).first).to_be_visible()

    def on_plan(self, across, up):
        """The pixel at these shares of the plan's width and height."""
        box = self.page.locator("img.plan").bounding_box()
        return box["x"] + across * box["width"], box["y"] + (1 - up) * box["height"]

    def click_plan(self, across, up):
        self.page.mouse.click(*self.on_plan(across, up))

    def dot(self):
        """Where the one live device is drawn, in shares of the plan, or None."""
        plan = self.page.locator("img.plan").bounding_box()
        picture = Image.open(io.BytesIO(self.page.screenshot(clip=plan))).convert("RGB")
        rows, columns = np.nonzero((np.array(picture) == LIVE_RGB).all(axis=2))
        if not len(rows):
            return None
        return np.median(columns) / picture.width, 1 - np.median(rows) / picture.height
