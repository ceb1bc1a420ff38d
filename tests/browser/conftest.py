import os
import shutil
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.processes import PATIENCE, new_installation

PASSWORD = "kelp feeds the krill"

# The headless shell costs half as much as the whole browser.
_BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
_OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
_FEATURES_OFF = [
    # Chromium draws its own toolbar as web pages, anew for each test, even when headless.
    "InitialWebUI,WebUIReloadButton,WebUIOmniboxPopup,WebUIOmniboxAimPopup",
    # Our switch replaces Playwright's, so these repeat what it turns off: for steady input,
    "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,PaintHolding",
    # and to keep off the network.
    "AimEnabled,HttpsFirstBalancedModeAutoEnable,HttpsUpgrades,LensOverlay,MediaRouter",
    "NetworkTimeServiceQuerying,OptimizationHints,PreconnectToSearch",
]
_VIOLATIONS_AS_ERRORS = """addEventListener("securitypolicyviolation", (event) => reportError(
  new Error(`${event.violatedDirective} refused ${event.blockedURI} on ${event.documentURI}`)));"""


@pytest.fixture(scope="session")
def chromium():
    path = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, _BROWSERS)), None)
    if path is None:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up("Chromium is needed: put it on PATH, or its path in CHROMIUM.")
    return path


# Playwright runs an event loop, beside which Django refuses queries. So it ends with the folder.
@pytest.fixture(scope="package")
def browser(chromium):
    expect.set_options(timeout=PATIENCE * 1000)
    with sync_playwright() as playwright:
        switches = [*_OFFLINE, "--disable-gpu", f"--disable-features={','.join(_FEATURES_OFF)}"]
        yield playwright.chromium.launch(executable_path=chromium, args=switches)


@contextmanager
def new_site(template, tmp_path_factory, env=None):
    with (
        new_installation(tmp_path_factory.mktemp("site"), copy_of=template) as installation,
        installation.serving(env=env) as server,
    ):
        yield server


@pytest.fixture(scope="package")
def site(chromium, template, tmp_path_factory):
    """The address of a real `animalia serve`."""
    with new_site(template, tmp_path_factory) as server:
        yield server.url


@pytest.fixture
def page(browser, site):
    with watched_page(browser, site) as page:
        yield page


@pytest.fixture(scope="module")
def site_variables():
    """The environment of `own_site`. A module overrides this to set some."""
    return {}


@pytest.fixture(scope="module")
def own_site(browser, template, tmp_path_factory, site_variables):
    """A site that one module may change. Its owner, "ada", was made by the link that it printed."""
    with new_site(template, tmp_path_factory, site_variables) as server:
        link = next(line for line in server.stdout if "owner" in line and "http" in line)
        with watched_page(browser, server.url) as page:
            page.goto(link.split()[-1])
            page.get_by_label("Username").fill("ada")
            page.get_by_label("Password:", exact=True).fill(PASSWORD)
            page.get_by_label("Password confirmation").fill(PASSWORD)
            page.get_by_role("button", name="Create the account").click()
            expect(page.get_by_text("Signed in as ada")).to_be_visible()
            server.signed_in = page.context.storage_state()
        yield server


@pytest.fixture
def designer_page(browser, own_site):
    """A page on `own_site`, signed in as its owner."""
    with watched_page(browser, own_site.url, storage_state=own_site.signed_in) as page:
        yield page


@contextmanager
def watched_page(browser, site, **options):
    """Fails its test after a script or server error, a policy violation or a foreign request."""
    faults = []
    local = (site, "data:")
    viewport = {"width": 1280, "height": 960}
    with browser.new_context(base_url=site, viewport=viewport, **options) as context:
        context.add_init_script(_VIOLATIONS_AS_ERRORS)
        page = context.new_page()
        page.on("pageerror", faults.append)
        page.on("request", lambda sent: sent.url.startswith(local) or faults.append(sent))
        page.on("response", lambda answer: answer.status < 500 or faults.append(answer))
        yield page
    assert not faults


@pytest.fixture
def photograph(request):
    """Saves the test's page under a name, if SCREENSHOTS names a folder."""
    page = request.getfixturevalue(
        "designer_page" if "designer_page" in request.fixturenames else "page"
    )

    def save(name):
        if folder := os.environ.get("SCREENSHOTS"):
            page.wait_for_load_state("networkidle")
            page.screenshot(path=Path(folder, f"{name}.png"), caret="initial")

    return save
