"""Using the table as a player does: by its cards and buttons."""

import re
from contextlib import contextmanager
from textwrap import dedent

from tests.browser.conftest import watched_page

# 1366 x 768, less a browser's tabs, address bar and bookmarks, and a task bar.
LAPTOP = {"width": 1366, "height": 600}

# What is cut off, out of the window or needs scrolling. The log alone may scroll.
_OVERFLOWING = """() => {
  document.getAnimations().forEach((animation) => animation.finish());
  const page = document.documentElement;
  const scrolls = (node) => node.scrollHeight > node.clientHeight + 1
    || node.scrollWidth > node.clientWidth + 1;
  const isOutside = (node) => {
    const { top, left, bottom, right } = node.getBoundingClientRect();
    return top < 0 || left < 0 || bottom > innerHeight + 1 || right > innerWidth + 1;
  };
  const zones = [page, ...document.querySelectorAll(".row, .player, #near-hand, #board")];
  const things = [...document.querySelectorAll("#board :is(button, a)")];
  return [...zones.filter(scrolls), ...things.filter(isOutside)]
    .map((node) => node.id || node.ariaLabel || node.tagName);
}"""


_SETTLED = """() => {
  const table = document.getElementById("table");
  return table?.ariaBusy === "false" && { kind: table.dataset.kind ?? null };
}"""


@contextmanager
def laptop_player(browser, site):
    """Without motion, a click need not wait for a card to come to rest."""
    with watched_page(browser, site, reduced_motion="reduce") as page:
        page.set_viewport_size(LAPTOP)
        yield Player(page)


class Player:
    def __init__(self, page):
        self.page = page
        self.table = page.locator("#table")
        self.log = page.get_by_role("region", name="Log")
        self.tip = page.locator("#tip")
        self.asked = None
        self.kinds = set()

    def deal(self, against, seed):
        """From /play/, against the bot."""
        form = self.page.get_by_role("form", name="New game")
        form.get_by_label("Their deck").select_option(against)
        form.get_by_label("Who starts").select_option("You")
        form.get_by_label("Seed").fill(str(seed))
        self.go_by("Shuffle and deal")

    def set_up(self, scenario, opponent="default"):
        """Posts what the scenario form posts, which saves loading /play/ for each position."""
        fields = {"scenario": dedent(scenario), "opponent": opponent, "seat": 0}
        self.page.goto(self.post("/play/start/scenario/", **fields).headers["hx-redirect"])
        self.wait()

    def post(self, path, **fields):
        if not self.page.context.cookies():
            self.page.goto("/play/")
        token = next(c["value"] for c in self.page.context.cookies() if c["name"] == "csrftoken")
        headers = {"X-CSRFToken": token, "HX-Request": "true"}
        answer = self.page.request.post(path, form=fields, headers=headers)
        assert answer.ok, answer.text()
        return answer

    def go_by(self, button):
        """Presses a button that leads to another table."""
        here = self.page.url
        self.page.get_by_role("button", name=button).click()
        self.page.wait_for_url(lambda url: url != here)
        self.wait()

    def wait(self):
        self.asked = self.page.wait_for_function(_SETTLED, polling=5).json_value()["kind"]
        self.kinds.add(self.asked)

    def card(self, name, zone="board"):
        """`name` is the start of what a screen reader says, and may hold `.*`."""
        within = self.page.locator(f"#{zone}")
        return within.get_by_role("button", name=re.compile(f"^{name}(,|$)")).first

    def click(self, name, zone="board"):
        self.card(name, zone).click()
        self.wait()

    def press(self, button):
        self.page.get_by_role("button", name=re.compile(f"^{button}")).last.click()
        self.wait()

    def choose(self, item):
        self.page.locator("#card-menu").get_by_role("button", name=item).first.click()
        self.wait()

    def key(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
            self.wait()

    def reads(self, text):
        assert text in self.log.text_content()

    def overflowing(self):
        return self.page.evaluate(_OVERFLOWING)

    def follow_hint(self):
        """Makes one move as the hint shows it, by the cards and buttons alone."""
        page, asked = self.page, self.asked
        if asked == "split":
            while page.get_by_role("button", name="Deal the Damage").is_disabled():
                page.locator("#board .card.offered").first.click()
            self.press("Deal the Damage")
            return
        if asked == "pay":
            self.key("Enter")
            return
        self.key("h")
        if asked in ("mulligan", "block", "intercept"):
            while (unmarked := page.locator(".card.hinted.offered")).count():
                unmarked.first.click()
            page.locator("#answers .primary").click()
            self.wait()
            return
        self.key("Enter")
        if page.locator("#card-menu").is_visible():
            page.locator("#card-menu .hinted").press("Enter")
            self.wait()
