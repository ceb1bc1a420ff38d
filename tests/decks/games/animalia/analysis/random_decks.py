"""Small random decks, over the shipped cards and over cards made up from the whole vocabulary."""

from collections import Counter
from contextlib import suppress
from functools import cache, lru_cache
from random import Random

from msgspec import to_builtins

from cards.plugins.registry import find_game
from cards.pools.layering import Base, CardStack, resolve_pool
from cards.pools.shipped import shipped_pool
from decks.games.animalia.analysis.card_model import can_add_to_supply
from engine.animalia.cards.definition import definition_to_json, parse_definition
from engine.core.schema import DefinitionError
from tests.engine.random_cards import FAMILIES, TRAITS, TYPES, random_ability

# Big hands and a far target, so that a game shows most of what its decks can do.
GENEROUS = {"hand_size": 25, "draws": 4, "resource_plays": 4, "victory_target": 200}
COSTS = [
    *("", "", "", "[Kelp]", "[Kelp]", "[Bush]", "[Any]", "2[Any]", "[Blood]", "[Corpse]"),
    *("[Small]", "2[Small]", "[Aquatic]", "[Small+Aquatic]", "[Small] [Aquatic]", "[Plankton]"),
    *("[Bird]", "[Paragon]", "[Animalia]", "[Sacrifice Resource]", "[Tree] [Large]"),
    *("5[Small]", "5[Aquatic]", "3[Large]", "3[Insect]"),
]


def playtest():
    return shipped_pool("animalia", "0.56-playtest.1")


def pool_of(definitions, **numbers):
    known = ({k: v for k, v in definition_to_json(d).items() if v is not None} for d in definitions)
    stacks = [CardStack(values.pop("slug"), Base(values)) for values in known]
    return resolve_pool(find_game(None), numbers, stacks)


@cache
def generous_pool():
    return pool_of([card.definition for card in playtest().cards.values()], **GENEROUS)


@lru_cache(maxsize=1)
def made_up_pool(seed):
    random = Random(seed)
    core = [c.definition for c in playtest().cards.values() if c.is_token or c.definition.basic]
    return pool_of([*core, *(_card(f"card-{n}", random) for n in range(14))], **GENEROUS)


def _card(slug, random):
    card = {"slug": slug, "name": slug, "type": random.choice(TYPES), "traits": []}
    card |= {"cost": random.choice(COSTS), "abilities": []}
    if card["type"] == "animalia":
        yields = random.sample(["Small", "Aquatic", "Paragon", "Large", "Insect"], 2)
        card |= {"damage": 1, "defense": random.randint(1, 3), "corpse_value": 1}
        card |= {"yield": {name: random.randint(1, 2) for name in yields[: random.randint(0, 2)]}}
        card |= {"keywords": random.sample(["Hunt", "Ambush", "Swarm", "Pack Tactics", "Fly"], 2)}
        card |= {"family": random.choice([*FAMILIES, ""]), "traits": []}
        card |= {"species": random.choice(["Rat", "One", "One", slug])}
        card["keywords"] += ["Baby"] * (random.random() < 0.2)
        card["traits"] += random.sample(TRAITS, random.randint(0, 1))
    elif card["type"] == "resource":
        card |= {"resource_types": [random.choice(["Kelp", "Tree", "Fungi"])], "basic": False}
    while True:
        abilities = ()
        for _ in range(random.randint(1, 2)):
            abilities += (_ability(card["type"], abilities, random),)
        with suppress(DefinitionError):
            return parse_definition(card | {"abilities": to_builtins(abilities)}, playtest().format)


def _ability(card_type, others, random):
    """Those that change what a deck can pay are rare in a fair draw from the vocabulary."""
    must_supply = random.random() < 0.3
    while True:
        ability = random_ability(card_type, others, random)
        if can_add_to_supply(ability) or not must_supply:
            return ability


def random_pool(seed):
    return [playtest, generous_pool][seed % 2]() if seed % 6 < 2 else made_up_pool(seed // 12)


def random_deck(pool, random):
    """Few enough cards that something is usually missing."""
    cards = [card.definition for card in pool.cards.values() if not card.is_token]
    basics = [card.slug for card in cards if card.basic]
    others = [card.slug for card in cards if not card.basic and card.type != "alien"]
    aliens = [card.slug for card in cards if card.type == "alien"]
    chosen = random.sample(others, random.randint(2, min(len(others), len(others) // 6 + 6)))
    copies = {slug: random.choice([1, 1, 2, 4]) for slug in chosen}
    copies |= Counter(random.choices(aliens, k=3) if aliens else ())
    lands = random.sample(basics, random.randint(1, 3))
    copies |= {slug: random.choice([1, 3, 8]) for slug in lands}
    copies[lands[0]] += 35
    return copies
