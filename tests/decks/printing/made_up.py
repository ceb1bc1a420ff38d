"""Faces of cards that the game does not have."""

from cards.faces.face import FaceOf
from cards.games.boss.catalog import BOSS
from cards.games.oceans.schema import OceansCard, OceansFormat
from engine.animalia.cards.definition import parse_definition, value_fields
from engine.animalia.cards.format import Format
from engine.animalia.cards.wording import rules_text
from engine.boss.cards import BossCard
from engine.boss.cards import Format as BossFormat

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

NO_ANIMAL = dict.fromkeys(["damage", "defense", "corpse_value", "yield"])


def made_up_face(sources=None, release="1.0", card_format=None, options=None, **values):
    card_format = card_format or Format()
    card = parse_definition(ANIMAL | values, card_format)
    stated = dict.fromkeys(value_fields(card.type), "rulebook")
    sources = stated | (sources or {})
    return FaceOf(card, rules_text(card, {}), sources, release, card_format, **(options or {}))


def made_up_card(card_type, **values):
    """A face of any type but Animalia."""
    token = card_type in ("deckend", "trophy")
    return made_up_face(**NO_ANIMAL | {"type": card_type, "token": token, "cost": ""} | values)


def boss_face(sources=None, options=None, **values):
    animal = {"type": "animal", "habitat": "Forest", "power": 3000, "endanger_level": 2}
    card = BossCard(**{"slug": "okapi", "name": "Okapi", "keywords": (), **animal, **values})
    options = {"game": "boss", "extras": {"colour": "2b6135"}} | (options or {})
    return FaceOf(card, BOSS.wording(card, {}), sources or {}, "1.0", BossFormat(), **options)


def oceans_face(**values):
    trait = {"type": "trait", "migrate": 2, "resolution": 77, "set": "Test set"}
    card = OceansCard(**{"slug": "glow", "name": "Glow", **trait, **values})
    return FaceOf(card, card.free_text, {}, "1.0", OceansFormat(), game="oceans")
