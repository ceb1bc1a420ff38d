"""The OpenAPI examples of the routes for a deck's numbers. Tests hold them to the real answers."""

from typing import Any

from drf_spectacular.utils import OpenApiExample

_RELEASE = "0.56-playtest.1"


def _figure(card: str, copies: int) -> dict[str, Any]:
    part = {"card": card, "name": card.title(), "copies": copies, "each": 1, "proposed": False}
    return {"value": copies, "at_least": copies, "proposed": 0, "cards": [part], "unknown": []}


_NOTHING = {"value": 0, "at_least": 0, "proposed": 0, "cards": [], "unknown": []}

LIST = OpenApiExample("Nine Bushes", "9 Bush", media_type="text/plain", request_only=True)
NUMBERS = OpenApiExample(
    "The numbers of nine Bushes",
    {
        "release": _RELEASE,
        "zoo_size": 9,
        "aliens": 0,
        "unread_lines": [],
        "types": [{"type": "resource", "label": "Resource", "copies": _figure("bush", 9)}],
        "resources": [
            {
                "label": "Bush",
                "supply": _figure("bush", 9),
                "demand": _NOTHING,
                "largest": 0,
                "largest_is_proposed": False,
                "tokens": [],
            }
        ],
        "yields": [],
        "other_costs": [],
        "exposure": {
            "total": _NOTHING,
            "per_damage": 0.0,
            "victory_target": 40,
            "by_value": [],
            "target_by_damage": [0.0, 0.0, 0.0],
            "even_chance_at": None,
        },
        "food_web_url": None,
    },
    response_only=True,
)

_ONE_SEAL = {
    "cards": 7,
    "keep": {"value": 0.1, "exact": "1/10"},
    "mulligan": {"value": 0.2, "exact": "1/5"},
}
_OPENING = {"turn": 0, "first": _ONE_SEAL, "second": _ONE_SEAL}
ODDS = [
    OpenApiExample(
        "A single Seal",
        {"list": "69 Kelp\n1 Seal", "groups": [{"cards": ["Seal"]}], "turn": 0},
        request_only=True,
    ),
    OpenApiExample(
        "Two Kelp and a Krill",
        {"deck": "whales", "groups": [{"at_least": 2, "cards": ["kelp"]}, {"q": "name:krill"}]},
        request_only=True,
    ),
    OpenApiExample(
        "A single Seal, with `by_turn` cut short",
        {
            "release": _RELEASE,
            "zoo_size": 70,
            "question": "1 Seal",
            "groups": [{"at_least": 1, "label": "1 Seal", "copies": 1, "cards": {"seal": 1}}],
            "overlap": "separate",
            "notes": [],
            **_OPENING,
            "by_turn": [_OPENING],
        },
        response_only=True,
    ),
]

_KELP = {"card": "kelp", "name": "Kelp"}
HANDS = [
    OpenApiExample(
        "Redraw two cards of a Zoo of Kelp",
        {"list": "70 Kelp", "seed": 7, "redraw": [1, 4], "turns": 1},
        request_only=True,
    ),
    OpenApiExample("A random hand of a starter", {"deck": "whales"}, request_only=True),
    OpenApiExample(
        "A hand of Kelp",
        {
            "release": _RELEASE,
            "seed": 7,
            "seat": "first",
            "opening": [_KELP] * 7,
            "redraw": [1, 4],
            "kept": [_KELP] * 5,
            "replacements": [_KELP] * 2,
            "draws": [{"turn": 1, "cards": [_KELP]}],
            "aliens": [],
            "zoo_size": 62,
            "ended": False,
        },
        response_only=True,
    ),
]
