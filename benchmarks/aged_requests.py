"""What the ageing benchmark asks: the privacy tests' table of every route, and more.

Some rows of that table stop at a refusal. Here each has a request that works in its place.
"""

from importlib import import_module
from typing import NamedTuple

from benchmarks.importing_text import sheet


class PageForm(NamedTuple):
    """A page's form as a browser sends it back, with some fields typed in."""

    page: str
    typed: dict[str, str]


class Upload(NamedTuple):
    """A form with a file. With `applies`, it is sent for the second time, with its preview."""

    field: str
    name: str
    content: bytes
    applies: bool = False


class Asked(NamedTuple):
    line: str
    body: object = None

    @property
    def label(self) -> str:
        applies = isinstance(self.body, Upload) and self.body.applies
        return self.line + " (applied)" * applies


_SHORT_LIST = "4 Seal\n66 Kelp"
_WHY = {"reason": "Balance"}
_CARD_FILE = Upload("file", "cards.csv", sheet(20))
_MINKE = PageForm("/design/cards/minke/", {"damage": "9"})
_NEWT = PageForm("/design/new/", {"name": "Newt", "type": "animalia"})
_TO_DRAFT = {"from": "{release}", "to": "draft"}

# By the row that is refused.
_IN_PLACE_OF: dict[str, Asked | None] = {
    # Another row times the page, on a deck that the visitor may see.
    "GET /decks/{guests}/": None,
    "GET /decks/{nobodys}/": None,
    "GET /api/v1/decks/{nobodys}/": None,
    # This page exists only until a site has an owner.
    "GET /accounts/owner/used/": None,
    "GET /rules/ties/?game=oceans": Asked("GET /rules/{section}/?game=oceans"),
    "GET /api/v1/rules/ties/?game=oceans": Asked("GET /api/v1/rules/{section}/?game=oceans"),
    "GET /lab/impact/draft/{unknown}/": Asked("GET /lab/impact/draft/{impact}/"),
    "POST /lab/paper/{unknown}/delete/": Asked("POST /lab/paper/{paper_game}/delete/"),
    "GET /api/v1/simulations/{unknown}/paper-results/": Asked(
        "GET /api/v1/simulations/{matchup}/paper-results/"
    ),
    "POST /design/changes/{unknown}/revert/": Asked("POST /design/changes/{change}/revert/"),
    "POST /api/v1/draft/changes/{unknown}/revert/": Asked(
        "POST /api/v1/draft/changes/{change}/revert/", _WHY
    ),
    "DELETE /api/v1/draft/rulings/{unknown}/": Asked(
        "DELETE /api/v1/draft/rulings/{ruling}/?reason=Outdated"
    ),
}


def requests() -> list[Asked]:
    # By name, because the tests have no annotations for mypy to follow.
    table = import_module("tests.site.privacy.routes")
    rows = [*table.READS, *table.WRITES, *table.LISTS, *table.NEAR, *table.APART]
    bodies, asked = _bodies(), (Asked(r) if isinstance(r, str) else Asked(*r) for r in rows)
    working = (_IN_PLACE_OF.get(one.line, one) for one in asked)
    return [Asked(one.line, bodies.get(one.line, one.body)) for one in working if one] + _MORE


def _bodies() -> dict[str, object]:
    """Return, by row, a body that works."""
    picture = import_module("tests.site.fuzzing.stage").picture()
    return {
        "POST /accounts/tokens/revoke/": {"name": "spare"},
        "POST /play/start/scenario/": {"scenario": "A: {{}}", "seat": 0, "opponent": "default"},
        "POST /design/new/preview/": _NEWT,
        "POST /design/cards/minke/preview/": _MINKE,
        "POST /lab/what-if/editor/minke/": _MINKE,
        "POST /design/artwork/": Upload("picture", "teal.png", picture),
        "POST /design/import/forget/": {"sheet": "cards"},
        "POST /api/v1/draft/cards/": _WHY | {"values": {"name": "Newt", "type": "animalia"}},
        "POST /api/v1/draft/rulings/": _WHY | {"cards": ["seal"], "text": "It waits."},
        "POST /api/v1/draft/imports/": _CARD_FILE,
        "PUT /api/v1/draft/starters/whales/": {"list": _SHORT_LIST},
        "POST /api/v1/decks/validate/": _SHORT_LIST,
        "POST /api/v1/decks/convert/?format=text": _SHORT_LIST,
        "POST /api/v1/numbers/": _SHORT_LIST,
        "POST /api/v1/proxies/": _SHORT_LIST,
    }


# What the table asks only in a form that does little work.
_MORE = [
    Asked("GET /cards/"),
    Asked("GET /cards/?q=t:animalia+def>=2"),
    Asked("GET /api/v1/cards/"),
    Asked("GET /decks/new/cards/"),
    Asked("GET /food-web/"),
    Asked("GET /api/v1/food-web/"),
    Asked("GET /releases/{release}/changes/"),
    Asked("GET /design/cards/seal/"),
    Asked("POST /design/cards/minke/", _MINKE),
    Asked("POST /design/import/", _CARD_FILE),
    Asked("POST /design/import/", _CARD_FILE._replace(applies=True)),
    Asked("POST /api/v1/draft/imports/", _CARD_FILE._replace(applies=True)),
    Asked(
        "POST /api/v1/draft/changes/",
        _WHY
        | {"cards": [{"slug": "seal", "values": {"damage": 8}}], "based_on": "{draft_revision}"},
    ),
    Asked("POST /api/v1/releases/", {"name": "next"}),
    Asked("POST /api/v1/impact/", _TO_DRAFT),
    Asked("GET /simulations/{impact}/"),
    Asked("GET /api/v1/simulations/{impact}/"),
]
