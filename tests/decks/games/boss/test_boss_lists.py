import json

import pytest

from cards.names import name_key
from cards.pools.lookup import open_release
from decks.decklist import DeckEntry, Decklist
from decks.exports.formats import FORMATS
from decks.library.loading import LoadedDeck
from engine.core.errors import InputError
from tests.decks.games.boss.boss_decks import (
    FIFTEEN,
    FIVE,
    LEGAL,
    ZONES,
    animal,
    boss,
    read,
    release_of,
)
from tests.decks.lists.test_round_trip import AWKWARD, check_round_trip, each_format

COUNTS = dict.fromkeys(FIVE, 3)
ROWS = "".join(f"{name},3,\n" for name in FIVE)


@pytest.mark.parametrize(
    "text",
    [
        LEGAL,
        f"{FIFTEEN}Ancient Whale",
        f"Boss\nAncient Whale\n{FIFTEEN}",
        f"Boss: Ancient Whale\n{FIFTEEN}",
        f"BOSS (1):\n- Ancient Whale\nAnimals (15):\n{FIFTEEN}",
        f"Deck\n{FIFTEEN}\nSideboard\n1 Ancient Whale",
        f"// Boss\n1 Ancient Whale\n// Main\n{FIFTEEN}",
        f"{FIFTEEN}1 Ancient Whale (Boss)",
        f"Commander\n1 Ancient Whale\n\nDeck\n{FIFTEEN}",
        f"Name,Qty,Zone\nAncient Whale,1,Boss\n{ROWS}",
        json.dumps({"boss": "Ancient Whale", "main": COUNTS}),
        json.dumps({"boss": {"name": "Ancient Whale"}, "deck": COUNTS}),
        json.dumps({"Boss": "ancient-whale"} | COUNTS),
        json.dumps({"zones": ZONES}),
    ],
)
def test_the_ways_to_write_a_boss(text):
    deck = read(text)
    assert (deck.verdict.zones, deck.verdict.problems, deck.decklist.title) == (ZONES, [], "")
    assert deck.text == LEGAL


def test_each_game_knows_only_its_own_heading():
    for game, own, foreign in [("boss", "Boss", "Aliens"), ("animalia", "Aliens", "Boss")]:
        zones = [
            read(f"{label}\n1 Nobody", open_release(game)).decklist.entries[-1].zone
            for label in (own, foreign)
        ]
        assert zones == [own.lower()[:5], None]


def test_messages_speak_of_this_game():
    deck = read(f"{LEGAL}1.5 ???")
    assert "3 Barracuda" in deck.verdict.problems[0].message
    assert deck.decklist.account[1].meaning.endswith("Ancient Whale, as the Boss")


def test_an_export_is_refused_by_another_game():
    with pytest.raises(InputError, match="--game boss") as refusal:
        read(FORMATS["json"].write(read(LEGAL)), open_release())
    assert refusal.value.code == "wrong_game"


@each_format
@pytest.mark.parametrize(
    "text",
    [
        f"# Mine\n{LEGAL}2 Nobody\n? what\nMaybe\n1 Elder Stag",
        "Boss\nSwordfish\nNobody\nDeck\n1 Ancient Whale\n2 Barracuda",
        "Boss\nAncient Whale\nSwordfish\nDeck",
        "Ancient Whale",
    ],
)
def test_a_deck_reads_back(form, text):
    deck = read(text)
    assert check_round_trip(deck, form)[1].verdict.zones == deck.verdict.zones


@each_format
@pytest.mark.parametrize("make", [animal, boss])
def test_awkward_names_read_back(form, make):
    names = ["Boss", "Bosses", "Boss: Seal", "Seal (Boss)", "Leader", "Level 2", *AWKWARD]
    names = {name_key(name): name for name in names if name_key(name)}.values()
    release = release_of(*(make(f"c{n}", name=name) for n, name in enumerate(names)))
    entries = [DeckEntry(card.name, 1, card.slug) for card in release.pool.cards.values()]
    check_round_trip(LoadedDeck("Awkward", Decklist(entries), release), form)
