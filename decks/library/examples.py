"""Example decks and revisions for the OpenAPI description."""

from drf_spectacular.utils import OpenApiExample

from cards.web.openapi import answer_example, page_example, request_example


def _identity(revision: int) -> dict[str, object]:
    slug = "colony-k3v7qmx2hw5tzr4d"
    url = f"https://example.org/decks/{slug}/?revision={revision}"
    return {"slug": slug, "url": url, "name": "Colony", "revision": revision}


_DIFFERENCE = {
    "cards_in": [{"slug": "orca", "name": "Orca", "zone": "main", "before": 0, "after": 2}],
    "cards_out": [{"slug": "kelp", "name": "Kelp", "zone": "main", "before": 70, "after": 68}],
    "totals": {"in": 2, "out": 2, "shared": 68},
}
_REVISION = _identity(2) | {
    "saved": "2026-03-01T18:30:00+00:00",
    "note": "Trying Orca",
    "autosave": False,
    "restored_from": None,
    "difference": _DIFFERENCE,
    "other_changes": ["Made public."],
    "list": "68 Kelp\n2 Orca\n",
}
_DECK = _identity(2) | {
    "visibility": "public",
    "latest_revision": 2,
    "saved": _REVISION["saved"],
    "starter": False,
    "notes": "",
    "author": "ada",
    "description": "Kelp and little else.",
    "tags": ["budget"],
    "pinned_release": None,
    "problems_in_default": [],
    "origin": {"slug": "whales", "name": "Whales", "author": None, "revision": None},
    "list": "70 Kelp\n\n3 Breeding Program\n",
    "legal": True,
    "release": "0.56-playtest.1",
    "zones": {"main": {"kelp": 70}, "alien": {"breeding-program": 3}},
    "problems": [],
    "advice": [],
    "notices": [],
}
_CHANGED_FIELD = {
    "field": "damage",
    "nature": "game",
    "before": {"value": 2, "text": "2", "source": "edits"},
    "after": {"value": 3, "text": "3", "source": "edits"},
}
_CHANGED_CARD = {"slug": "newt", "name": "Newt", "change": "changed", "fields": [_CHANGED_FIELD]}

NEW_DECK = request_example(
    "A public deck",
    {"name": "Colony", "list": "66 Kelp\n4 Seal", "visibility": "public", "tags": ["budget"]},
)
DECK_CHANGE = request_example(
    "A new list, with a note", {"list": "68 Kelp\n2 Orca", "note": "Trying Orca", "revision": 1}
)
NOTE = request_example("A note", {"note": "Won three of four games"})
SEEN = request_example("Unless it has been saved since", {"revision": 4})
FORK = request_example("Under a new name", {"name": "Faster whales"})
ONE_REVISION = answer_example("Two Orca for two Kelp", _REVISION)
REVISIONS = page_example("One revision", _REVISION)
DECK = answer_example("A fork of a starter", _DECK)
NEW_DECK_SAVED = OpenApiExample("Saved", _DECK, response_only=True, status_codes=[201])
DECKS = page_example("One deck", _DECK)
COMPARISON = answer_example(
    "Two revisions", {"from": _identity(1), "to": _identity(2), **_DIFFERENCE, "unchanged": []}
)
CHANGES = answer_example(
    "A designer's card", {"edited_in": "0.57", "release": "0.58", "cards": [_CHANGED_CARD]}
)


FIVE_SEALS = OpenApiExample(
    "A fifth Seal",
    "65 Kelp\n5 Seal\n3 Breeding Program",
    media_type="text/plain",
    request_only=True,
)
