import os
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.processes import PATIENCE, new_installation

_BROWSERS = ("chromium", "chromium-browser", "google-chrome")
_OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]


@pytest.fixture(scope="session")
def chromium():
    path = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, _BROWSERS)), None)
    if path is None:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up("Chromium is needed: put it on PATH, or its path in CHROMIUM.")
    return path


# Playwright runs an event loop, beside which Django refuses queries. So it ends with the module.
@pytest.fixture(scope="module")
def browser(chromium):
    expect.set_options(timeout=PATIENCE * 1000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=_OFFLINE)


@pytest.fixture(scope="session")
def site(chromium, tmp_path_factory):
    """The address of a real `animalia serve`, on its first start."""
    folder = tmp_path_factory.mktemp("site")
    with new_installation(folder) as installation, installation.serving() as server:
        yield server.url


@pytest.fixture
def page(browser, site):
    """Fails its test after a script error, a server error or a request to another host."""
    faults = []
    with browser.new_context(base_url=site, viewport={"width": 1280, "height": 960}) as context:
        page = context.new_page()
        page.on("pageerror", faults.append)
        page.on("request", lambda sent: sent.url.startswith((site, "data:")) or faults.append(sent))
        page.on("response", lambda answer: answer.status < 500 or faults.append(answer))
        yield page
    assert not faults


@pytest.fixture
def photograph(page):
    """Saves the page under a name, if SCREENSHOTS names a folder."""

    def save(name):
        if folder := os.environ.get("SCREENSHOTS"):
            page.wait_for_load_state("networkidle")
            page.screenshot(path=Path(folder, f"{name}.png"))

    return save
