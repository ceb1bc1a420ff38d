"""Faces of cards that the game does not have."""

from cards.faces.face import Face
from engine.animalia.cards.definition import parse_definition, value_fields
from engine.animalia.cards.format import Format
from engine.animalia.cards.wording import rules_text

ANIMAL = {
    "slug": "test-otter",
    "name": "Test Otter",
    "type": "animalia",
    "cost": "2[Kelp] [Small+Aquatic]",
    "damage": 3,
    "defense": 4,
    "corpse_value": 5,
    "yield": {"Small": 1, "Aquatic": 1},
    "keywords": [],
    "family": "",
    "species": "",
    "traits": [],
    "abilities": [],
}


def made_up_face(sources=None, release="1.0", card_format=None, **values):
    card_format = card_format or Format()
    card = parse_definition(ANIMAL | values, card_format)
    stated = dict.fromkeys(value_fields(card.type), "rulebook")
    return Face(card, rules_text(card, {}), stated | (sources or {}), release, card_format)
