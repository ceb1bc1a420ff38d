"""Whole sets of cards, model-written from the rulebook alone and without sight of the reader.

A row that is marked `impossible` has a sentence that no engine could honour.
"""

import csv
import os
from functools import cache
from pathlib import Path
from random import Random

import pytest
from msgspec.structs import replace

from engine.animalia import Game
from engine.animalia.cards.definition import CardDefinition, definition_to_json, parse_definition
from engine.animalia.cards.pool import CardPool
from engine.animalia.reader import Lexicon, read_text
from tests.engine.both_ways import SEEDS, assert_same_both_ways
from tests.engine.random_play import play_checked
from tests.engine.shipped import decklist, playtest_pool

# `BLIND_SETS=FOLDER pytest -s` measures other sets in the same layout.
SETS = sorted(Path(os.environ.get("BLIND_SETS", Path(__file__).with_name("sets"))).glob("*.csv"))
GAMES = int(os.environ.get("RANDOM_GAMES", "4"))
each_set = pytest.mark.parametrize("path", SETS, ids=lambda path: path.stem)


def words(cell):
    return [word.strip() for word in cell.split(",") if word.strip()]


def card_of(number, row):
    """Return a row's card without its abilities, at next to no cost so that games reach it."""
    card_type, format = row["type"].lower(), playtest_pool().format
    values = {"cost": "" if number % 2 else "[Any]", "free_text": row["text"]}
    if card_type == "animalia":
        values |= {field: int(row[field]) for field in ("damage", "defense", "corpse_value")}
        values["yields"] = {name: 1 for name in words(row["yield"]) if name in format.yields}
        values |= {"family": row["family"], "keywords": tuple(words(row["keywords"]))}
    return CardDefinition(slug=f"card-{number}", name=row["name"], type=card_type, **values)


@cache
def readings(path):
    rows = list(csv.DictReader(path.read_text("utf-8-sig").splitlines(keepends=True)))
    cards = [card_of(number, row) for number, row in enumerate(rows)]
    lexicon = Lexicon([*playtest_pool().definitions.values(), *cards], playtest_pool().format)
    return [
        (card, read_text(card.free_text, card, lexicon), bool(row["impossible"]))
        for card, row in zip(cards, rows, strict=True)
    ]


def pool_of(path):
    format, cards = playtest_pool().format, {}
    for card, reading, _ in readings(path):
        card = replace(
            card,
            abilities=reading.abilities,
            keywords=(*(card.keywords or ()), *reading.keywords) or None,
        )
        if card.type == "resource":
            card = replace(card, resource_types=reading.resource_types or ("Kelp",))
        cards[card.slug] = parse_definition(definition_to_json(card), format)
        for token in reading.tokens:
            known = {"corpse_value": token.corpse_value or 0, "yields": token.yields or {}}
            cards[token.slug] = replace(token, **known)
    shipped = [card for card in playtest_pool().definitions.values() if card.type != "deckend"]
    return CardPool([*shipped, *cards.values()], format)


def random_decks(path, pool, seed):
    slugs = [card.slug for card, _, _ in readings(path)]
    chosen = [Random(2 * seed + seat).sample(slugs, 50) for seat in range(2)]
    basics = {"kelp": 7, "bush": 7, "tree": 6}
    return [decklist(basics | dict.fromkeys(cards, 1), pool) for cards in chosen]


@each_set
def test_no_impossible_card_plays_whole(path):
    impossible = [(card, reading) for card, reading, is_marked in readings(path) if is_marked]
    assert impossible
    assert [card.name for card, reading in impossible if not reading.unread] == []


@each_set
def test_four_cards_in_five_play_whole(path):
    whole = [not reading.unread for _, reading, is_marked in readings(path) if not is_marked]
    print(f"\n{path.stem}: {sum(whole)} of {len(whole)}")
    assert sum(whole) >= 0.8 * len(whole)


@each_set
def test_random_play_keeps_the_invariants(path):
    pool = pool_of(path)
    for seed in range(GAMES):
        decks = random_decks(path, pool, seed)
        game, _ = play_checked(Game(pool, decks, seed=seed), thorough_share=0.004)
        assert game.outcome


@each_set
def test_the_compiled_engine_plays_them_the_same(path):
    pool = pool_of(path)
    assert_same_both_ways([("animalia", pool, random_decks(path, pool, n), n) for n in SEEDS])
