"""Cards put together at random from the whole vocabulary: whatever loads must also play."""

import os
from random import Random
from typing import get_args

import pytest
from msgspec import inspect as shapes

from engine.animalia import Game
from engine.animalia.cards.abilities import Ability
from engine.animalia.cards.definition import missing_values, parse_definition
from engine.animalia.cards.pool import CardPool
from engine.animalia.cards.terms import CardType
from engine.animalia.cards.wording import rules_text
from engine.animalia.lab.arena import AnimaliaArena
from engine.animalia.rules.library import Library
from engine.core.schema import DefinitionError
from tests.engine.random_play import play_checked
from tests.engine.shipped import decklist, playtest_pool

POOLS = int(os.environ.get("RANDOM_POOLS", "12"))
ABILITY = shapes.type_info(Ability)
TYPES = [*(["animalia"] * 6), *(t for t in get_args(CardType) if t not in ("deckend", "trophy"))]
COSTS = ["", "", "", "[Any]", "[Blood] [Small]", "[Corpse]", "[Animalia]", "[Sacrifice Resource]"]
KEYWORDS = ["Hunt", "Ambush", "Swarm", "Fly", "Baby", "Prowl"]
TOKENS = ["plankton-biomass", "rat-token", "car", "penguin-chick"]
WORDS = {
    "yields": ["Small", "Aquatic", "Paragon"],
    "traits": ["Rat", "Fish"],
    "resource_type": ["Kelp"],
    "counter": ["Fat", "+1/+1", "−1/−1", "turn"],
    "cost": ["[Exhaust]", "[Exhaust] [Any]", "[Sacrifice This]", "[Exhaust] [Sacrifice This]"],
    **dict.fromkeys(("keywords", "loses"), KEYWORDS),
    **dict.fromkeys(("token", "tokens"), TOKENS),
    "no_evasion": ["Fly"],
}


def made_up(shape, field, random):
    if isinstance(shape, shapes.UnionType):
        options = [part for part in shape.types if not isinstance(part, shapes.NoneType)]
        return made_up(random.choice(options), field, random)
    if isinstance(shape, shapes.StructType):
        share = 0.07 if shape.tag is None and len(shape.fields) > 3 else 0.35
        fields = [f for f in shape.fields if f.required or random.random() < share]
        value = {f.encode_name: made_up(f.type, f.name, random) for f in fields}
        if any(f.name == "controller" for f in shape.fields):
            value["controller"] = random.choice(["you", "opponent", "any"])
        return value | ({shape.tag_field: shape.tag} if shape.tag else {})
    if isinstance(shape, shapes.VarTupleType):
        count = max(shape.min_length or 1, random.choice([1, 1, 2]))
        return [made_up(shape.item_type, field, random) for _ in range(count)]
    if isinstance(shape, shapes.LiteralType):
        return random.choice(shape.values)
    if isinstance(shape, shapes.IntType):
        return random.randint(max(shape.ge, -2), 2)
    if isinstance(shape, shapes.BoolType):
        return True
    return random.choice(WORDS.get(field, ["Pack"]))


def random_card(slug, random):
    raw = {"slug": slug, "name": slug, "type": random.choice(TYPES), "cost": random.choice(COSTS)}
    if raw["type"] == "animalia":
        raw |= {field: random.randint(1, 3) for field in ("damage", "defense", "corpse_value")}
        raw |= {"keywords": random.sample([*KEYWORDS, "Neurotoxin", "Pack Tactics"], 2)}
        raw |= {"yield": {random.choice(WORDS["yields"]): 1}, "family": "Pack"}
    elif raw["type"] == "resource":
        raw |= {"resource_types": ["Kelp"], "basic": False}
    card = parse_definition(raw | {"abilities": []}, playtest_pool().format)
    abilities = []
    while len(abilities) < 2:
        # Most kinds are short and nearly always valid, which would crowd out the triggered ones.
        kinds = [kind for kind in ABILITY.types if kind.tag in ("triggered", "activated", "effect")]
        ability = made_up(
            random.choice(kinds if random.random() < 0.9 else ABILITY.types), "", random
        )
        try:
            tried = parse_definition(
                raw | {"abilities": [*abilities, ability]}, playtest_pool().format
            )
        except DefinitionError:
            continue
        if not missing_values(tried):
            card = tried
            abilities.append(ability)
    return card


@pytest.mark.parametrize("seed", range(POOLS))
def test_random_cards_word_themselves_and_play_soundly(seed):
    random = Random(seed)
    cards = [random_card(f"card-{number}", random) for number in range(20)]
    pool = CardPool([*playtest_pool().definitions.values(), *cards], playtest_pool().format)
    assert all(rules_text(card, pool.definitions).endswith((".", "†", "”")) for card in cards)
    deck = decklist({"kelp": 8} | {card.slug: 3 for card in cards}, pool)
    for game_seed in range(2):
        game, _ = play_checked(Game(pool, [deck, deck], seed=game_seed), thorough_share=0.004)
        assert game.outcome is not None
    AnimaliaArena(Library(pool), [deck, deck], seed).play(0)
