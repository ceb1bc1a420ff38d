"""The examples in the API's description."""

from drf_spectacular.utils import OpenApiExample

from cards.web.openapi import answer_example, request_example

_ID = "5b0f6c1e-8a54-4d0b-9c39-2f1f7f0f4a11"
_RELEASE = "0.56-playtest.1"
_FACTS = {
    "first": 1,
    "winner": 0,
    "route": "corpse",
    "turns": 11,
    "notes": "Close until the Orca landed.",
    "card_notes": [{"card": "orca", "note": "Nothing could block it."}],
}
GAME = _FACTS | {
    "id": _ID,
    "url": f"http://localhost:8000/api/v1/paper-games/{_ID}/",
    "page_url": f"http://localhost:8000/lab/paper/{_ID}/",
    "author": "player",
    "release": _RELEASE,
    "pool_hash": "...",
    "played": "2026-03-14",
    "decks": [
        {"name": "Whales", "slug": "whales", "revision": None},
        {"name": "Frogs", "slug": None, "revision": None},
    ],
}
NOTE = {
    "card": "orca",
    "name": "Orca",
    "note": "Nothing could block it.",
    "changed_since": False,
    "played": "2026-03-14",
    "release": _RELEASE,
    "author": None,
    "decks": "Whales against Frogs",
    "result": "Whales won by Corpse Value, on turn 11",
    "game_notes": "",
    "game": _ID,
}
_PAIR = {
    "measure": "wins",
    "label": "Whales against Bears",
    "people": {"games": 4, "count": 3, "share": {"value": 0.75, "low": 0.3006, "high": 0.9544}},
    "bots": {"games": 100, "count": 50, "share": {"value": 0.5, "low": 0.4038, "high": 0.5962}},
    "deck": "whales",
    "opponent": "bears",
    "release": None,
    "report": _ID,
}

NEW_GAME = request_example(
    "Against a deck that is not on the site", {"decks": ["whales", {"name": "Frogs"}]} | _FACTS
)
ONE_GAME = answer_example("A game", GAME)
RESULTS = OpenApiExample(
    "One pair",
    {"release": _RELEASE, "games": 4, "median_turns": 11}
    | {"overall": [], "pairs": [_PAIR], "others": []},
    response_only=True,
)
SHEET = OpenApiExample(
    "The first columns",
    "card,name,note\norca,Orca,'+1 Defense is too much\n",
    media_type="text/csv",
    response_only=True,
)
