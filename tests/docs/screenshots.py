"""Retakes the pictures in docs/images on a new site: `python -m tests.docs.screenshots`."""

import io
import os
import shutil
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import expect, sync_playwright

from tests.browser.conftest import PASSWORD, watched_page
from tests.browser.playing import Player
from tests.docs.manual import ROOT
from tests.processes import PATIENCE, Installation

WINDOW = {"width": 1200, "height": 760}
QUALITY = 70


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def search(page):
    page.goto('/cards/?q=eats:"Ice Krill"')


def builder(page):
    page.goto("/decks/whales/")
    press(page, "Copy and edit")
    press(page, "Add one Seal")
    expect(page.get_by_role("region", name="Verdict")).to_contain_text("Not legal")
    page.mouse.move(0, 0)
    page.evaluate("document.activeElement.blur(); scrollTo(0, 0)")


def what_if(page):
    page.goto("/lab/what-if/")
    page.get_by_label("Changes in words").fill("Blue Whale needs 12 Plankton")
    page.get_by_label("Play", exact=True).select_option("whales")
    press(page, "Play before and after")
    expect(page.locator(".whatif-headline")).to_be_visible(timeout=10 * PATIENCE * 1000)


def table(page):
    page.goto("/play/?deck=whales")
    player = Player(page)
    player.deal("bears", seed=1)
    for _ in range(45):
        player.follow_hint()
    while player.asked != "main":
        player.follow_hint()


def editor(page):
    page.goto("/design/cards/blue-whale/")
    wording = "When this is invoked, draw two cards.\nWhenever this attacks, sing a song."
    page.get_by_role("textbox", name="Wording").fill(wording)
    expect(page.locator(".wording-copy mark")).to_be_visible()
    page.locator("h1").evaluate("heading => heading.scrollIntoView()")


def become_owner(page, server):
    page.goto(next(line for line in server.stdout if "/owner/" in line).split()[-1])
    page.get_by_label("Username").fill("designer")
    page.get_by_label("Password:", exact=True).fill(PASSWORD)
    page.get_by_label("Password confirmation").fill(PASSWORD)
    press(page, "Create the account")
    page.wait_for_url("**/design/")


def photograph(page, scene):
    scene(page)
    page.wait_for_load_state("networkidle")
    path = ROOT / "docs" / "images" / f"{scene.__name__.replace('_', '-')}.webp"
    Image.open(io.BytesIO(page.screenshot())).save(path, quality=QUALITY, method=6)
    print(f"{path.name}: {path.stat().st_size // 1024} KB")


def main():
    expect.set_options(timeout=PATIENCE * 1000)
    chromium = (
        os.environ.get("CHROMIUM")
        or shutil.which("chromium-headless-shell")
        or shutil.which("chromium")
    )
    with (
        tempfile.TemporaryDirectory() as folder,
        Installation(Path(folder)).serving() as server,
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=chromium) as browser,
        watched_page(browser, server.url, reduced_motion="reduce") as page,
    ):
        page.set_viewport_size(WINDOW)
        for scene in (search, builder, what_if, table):
            photograph(page, scene)
        become_owner(page, server)
        photograph(page, editor)


if __name__ == "__main__":
    main()
