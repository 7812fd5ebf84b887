"""The demo in headless Chromium, at a phone's width."""

import os
import re
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright

ROOT = Path(__file__).parents[2]
CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
_OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
]


class Phone:
    def __init__(self, page):
        self.page = page
        self.messages = page.locator("#channel-message-list > [data-message-id]")

    def settle(self):
        """Until the page has been idle for a moment: a computer's move may follow the tap's own answer."""
        busy = "() => !simcordPreview.ready || Boolean(simcordPreview.pendingAction)"
        calm, give_up = 0, time.monotonic() + 60
        while calm < 4:
            assert time.monotonic() < give_up, "the page never settled"
            calm = 0 if self.page.evaluate(busy) else calm + 1
            self.page.wait_for_timeout(60)

    def be(self, name):
        self.page.locator("#viewer-picker").select_option(label=name)
        self.settle()

    def command(self, name, **options):
        self.page.locator("#channel-composer-input").press_sequentially(f"/{name}")
        self.page.get_by_role("option").filter(has_text=f"/{name}").first.click()
        for option, text in options.items():
            field = self.page.locator(f".command-row [data-option='{option}'] input")
            if not field.count():
                self.page.locator(".command-ghost").click()
                self.page.locator(f".command-suggestion[data-value='{option}']").click()
            self.page.keyboard.type(text)
            self.settle()
            self.page.locator(".command-suggestion").first.click()
        self.settle()
        self.page.locator("#send-message").click()
        self.settle()

    def last(self, text):
        return self.messages.filter(has_text=text).last

    def tap(self, label, within=None):
        (within or self.messages).get_by_role("button", name=label, exact=True).last.click()
        self.settle()

    def choose(self, placeholder, option, within=None):
        (within or self.messages).locator(".select-trigger", has_text=placeholder).last.click()
        self.page.get_by_role("option").filter(has_text=option).first.click()
        self.settle()

    @property
    def table(self):
        return self.messages.filter(has_text="My hand").filter(has_text="Recap").last

    @property
    def awaited(self):
        return self.table.locator("[class*=mention]").first.inner_text().lstrip("@")

    @property
    def hand(self):
        return self.last("Only you can see this")

    def move_labels(self):
        tools = {"Back", "Hint", "Options", "Resign", "Recap", "Notes"}
        labels = self.hand.locator("button.component-button").all_inner_texts()
        return [label for label in labels if label not in tools]

    def shows(self, text):
        return self.messages.filter(has_text=text).count() > 0


@contextmanager
def demo_on_phone(folder, seed, height=844, scale=1, language="en"):
    command = [
        sys.executable,
        "-m",
        "bot",
        "demo",
        "--no-browser",
        "--seed",
        str(seed),
        "--language",
        language,
    ]
    environment = os.environ | {"PYTHONPATH": str(ROOT), "TURN_SECONDS": "590"}
    with open(Path(folder) / "demo.log", "w+") as log:
        demo = subprocess.Popen(
            command, cwd=folder, env=environment, stdout=subprocess.PIPE, stderr=log, text=True
        )
        try:
            url = re.search(r"http://127\.0\.0\.1:\S+", demo.stdout.readline())
            assert url, Path(log.name).read_text()
            with sync_playwright() as playwright:
                browser = playwright.chromium.launch(executable_path=CHROMIUM, args=_OFFLINE)
                page = browser.new_page(viewport={"width": 390, "height": height}, device_scale_factor=scale)
                page.goto(url[0])
                page.locator("#channel-composer-input").wait_for()
                phone = Phone(page)
                phone.settle()
                yield phone
        finally:
            demo.terminate()
            demo.communicate(timeout=20)
        assert demo.returncode == 0
        assert "ERROR" not in Path(log.name).read_text()
