"""Example answers for the OpenAPI description. A test holds the card to release 0.56."""

from drf_spectacular.utils import OpenApiExample

from cards.web.openapi import page_example

_ICE_KRILL = {
    "slug": "ice-krill",
    "name": "Ice Krill",
    "type": "animalia",
    "cost": "2[Kelp]",
    "damage": 1,
    "defense": 1,
    "corpse_value": None,
    "yield": {"Plankton": 2},
    "keywords": None,
    "family": None,
    "species": None,
    "traits": None,
    "resource_types": None,
    "basic": None,
    "token": False,
    "abilities": None,
    "free_text": None,
    "copy_limit": None,
    "retired": False,
    "game": "animalia",
    "other_names": [],
    "text": "",
    "sources": {
        "name": "rulebook",
        "type": "rulebook",
        "cost": "rulebook",
        "traits": "unknown",
        "abilities": "unknown",
        "damage": "rulebook",
        "defense": "rulebook",
        "corpse_value": "unknown",
        "yield": "rulebook",
        "keywords": "unknown",
        "family": "unknown",
        "species": "unknown",
    },
    "rulings": [],
    "url": "http://localhost:8000/cards/ice-krill/?release=0.56",
    "image_url": "http://localhost:8000/faces/animalia/0.56/ice-krill.7c7398874d4eb30fe83f.png",
}

CARD = OpenApiExample("A card", _ICE_KRILL)
PAGE = page_example("One result", _ICE_KRILL)
BATCH = OpenApiExample("One of two found", {"results": [_ICE_KRILL], "not_found": ["Unicorn"]})
BULK = OpenApiExample(
    "Shortened to one card",
    {
        "game": "animalia",
        "release": "0.56",
        "pool_hash": "0" * 64,
        "format": {"main_size": 70, "alien_size": 3, "copy_limit": 4, "victory_target": 40},
        "cards": [_ICE_KRILL],
    },
)
