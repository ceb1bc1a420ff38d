"""Every format reads back as the deck that was written."""

import csv
import io
import json
import re
from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from cards.names import name_key
from cards.pools.lookup import open_release
from decks.decklist import DeckEntry, Decklist, Unreadable
from decks.exports.formats import FORMATS
from decks.library.loading import LoadedDeck
from decks.lists.recorder import one_line
from decks.validation.interface import home_zone
from tests.decks.helpers import SAMPLES, default_release, made_up, made_up_release, read

LIST_FORMATS = ("text", "csv", "json", "cod")
each_format = pytest.mark.parametrize("form", LIST_FORMATS)

AWKWARD = [
    "7 Sisters", "Sisters", "7x Sisters", "2", "007", "1/1", "Area 51", "Area", "Seal x2", "x Seal",
    "Seal", "Seal (Baby)", "Seal (4)", "Seal [maybe]", "Seal, King of Ice", 'The "Big" One',
    '"Quoted"', "O'Brien", "'Tis", "=1+1", '=HYPERLINK("x")', "+1", "-4 Seal", "@cmd", "a;=1+1",
    "Zoo", "Aliens", "Maybeboard", "Main Deck", "Alien Deck", "Tokens", "Total", "Name", "Count",
    "Name, Count", "Name;Qty", "SB: Seal", "Name: Mine", "Cards", "cards in total", "# Fan",
    "#1 Fan", "// Note", "? What", "<b>&amp;</b>", "]]>", "{Braces}", "**Bold**", "- Dash", "a|b",
    "```", "back\\slash", "Éider", "海豹", "TRUE", "sep=,", "https://example.org", "comment",
    "L" * 200,
]  # fmt: skip
PIECES = [*" ,;:|\"'=+-@#?/\\()[]<>&*_x4é", "12", "Seal", "Zoo", "Maybe", "Name", "Qty", "\ufffe"]
texts = st.sampled_from(AWKWARD) | st.lists(st.sampled_from(PIECES), max_size=7).map("".join)
names = texts.filter(lambda text: name_key(one_line(text)))
lines = texts.map(one_line).filter(bool)


@st.composite
def decks(draw):
    known = draw(st.lists(names, min_size=1, max_size=8, unique_by=lambda n: name_key(one_line(n))))
    types = st.sampled_from(["event", "alien", "resource"])
    release = made_up_release(
        *(made_up(f"c{n}", name=name, type=draw(types)) for n, name in enumerate(known))
    )
    pools = (release.pool, default_release().pool)
    unknown = [n for n in draw(st.lists(lines, max_size=4)) if not any(p.find(n) for p in pools)]
    cards = [(card.name, card.slug) for card in release.pool.cards.values()]
    zones = st.sampled_from([None, None, "maybe", "alien"])
    entries = [
        DeckEntry(name, draw(st.sampled_from([1, 2, 4, 7, 70])), slug, draw(zones))
        for name, slug in [*cards, *cards[:1], *((name, None) for name in unknown)]
    ]
    unreadable = [Unreadable(text, "") for text in draw(st.lists(lines, max_size=2))]
    decklist = Decklist(entries, unreadable, draw(st.lists(lines, max_size=2)))
    return LoadedDeck(draw(lines), decklist, release)


def contents(deck):
    copies = Counter()
    for entry in deck.decklist.entries:
        card = deck.release.pool.cards.get(entry.card)
        zone = entry.zone or (home_zone(card) if card else "main")
        copies[entry.card, None if card else entry.name, zone] += entry.count
    unreadable = [line.text for line in deck.decklist.unreadable]
    return {**copies, "comments": deck.decklist.comments, "unreadable": unreadable}


def check_round_trip(deck, form):
    written = FORMATS[form].write(deck)
    again = read(written, deck.release, name=deck.name if form == "text" else "")
    assert contents(again) == contents(deck)
    assert again.name == deck.name
    assert again.decklist.notices == []
    return written, again


@settings(max_examples=60, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(decks())
def test_any_deck_reads_back_and_its_order_is_fixed(deck):
    backwards = Decklist(
        deck.decklist.entries[::-1], deck.decklist.unreadable, deck.decklist.comments
    )
    for form in LIST_FORMATS:
        written, again = check_round_trip(deck, form)
        assert FORMATS[form].write(again) == written
        assert FORMATS[form].write(replace(deck, decklist=backwards)) == written


@each_format
@pytest.mark.parametrize("known", [True, False])
def test_every_awkward_name_reads_back_as_a_card_and_as_an_unknown_one(form, known):
    awkward = list({name_key(name): name for name in AWKWARD if name_key(name)}.values())
    cards = awkward if known else ["Seal", "Sisters"]
    release = made_up_release(*(made_up(f"c{n}", name=name) for n, name in enumerate(cards)))
    entries = [
        DeckEntry(name, 7, getattr(release.pool.find(name), "slug", None), zone)
        for name in awkward
        for zone in (None, "maybe")
    ]
    decklist = Decklist(entries, [Unreadable(text, "") for text in AWKWARD], AWKWARD)
    check_round_trip(LoadedDeck("Awkward", decklist, release), form)


@each_format
@pytest.mark.parametrize("name", ["0.56", None])
def test_every_card_of_the_catalog_reads_back(form, name):
    release = open_release(None, name)
    entries = [DeckEntry(card.name, 2, card.slug) for card in release.pool.cards.values()]
    check_round_trip(LoadedDeck("All", Decklist(entries), release), form)
    for entry in entries:
        check_round_trip(LoadedDeck(entry.name, Decklist([entry]), release), form)


@each_format
@pytest.mark.parametrize("sample", ["bad-typo.txt", "bad-token.txt", "maybe-pile.txt"])
def test_the_verdict_survives(form, sample):
    deck = read((SAMPLES / sample).read_bytes().replace(b"Camera", b"Kamera"))
    again = read(FORMATS[form].write(deck))
    assert sorted(p.code for p in again.verdict.problems) == sorted(
        p.code for p in deck.verdict.problems
    )


@each_format
def test_a_card_in_the_wrong_deck_stays_there(form):
    deck = read("Main\n1 Paper Rewrite\nAliens\n4 Seal")
    assert read(FORMATS[form].write(deck)).verdict.zones == deck.verdict.zones


@pytest.mark.parametrize(
    "text", ["=1+1", "+1", "-1", "@a", "a;=1+1", "007", "1/1", "3 Mar", "TRUE"]
)
@pytest.mark.parametrize("delimiter", ",;")
def test_no_cell_becomes_a_formula_a_number_or_a_date(text, delimiter):
    decklist = Decklist([DeckEntry(text, 4)], [Unreadable(text, "")], [text])
    written = FORMATS["csv"].write(LoadedDeck(text, decklist, default_release()))
    cells = [cell for row in csv.reader(io.StringIO(written), delimiter=delimiter) for cell in row]
    assert text not in cells
    assert not [cell for cell in cells if re.match(r'"*[=+\-@]', cell)]


@each_format
def test_a_card_may_be_named_as_a_field_and_a_deck_as_a_count(form):
    release = made_up_release(made_up("name"), made_up("cards"))
    check_round_trip(replace(read("1 Name\n1 Cards", release), name="2"), form)


def test_json_follows_a_card_by_its_slug():
    before = made_up_release(made_up("seal"))
    after = made_up_release(made_up("seal", name="Selkie"), made_up("seal-2", name="Seal"))
    again = read(FORMATS["json"].write(read("4 Seal", before)), after)
    assert again.verdict.copies == {"seal": 4}
    assert again.verdict.notices == ["“Seal” was read by its slug, seal."]


def test_the_files_are_as_documented():
    deck = read("Name: Colony\n1 Paper Rewrite\n4 Seal\n2 Walrus\n9 Kelp\n1 Tuna [maybe]")
    assert FORMATS["csv"].write(deck).splitlines() == [
        "Count,Name,Zone,Deck",
        "9,Kelp,main,Colony",
        "4,Seal,main,Colony",
        "2,Walrus,,Colony",
        "1,Paper Rewrite,alien,Colony",
        "1,Tuna,maybe,Colony",
    ]
    cards = json.loads(FORMATS["json"].write(deck))["cards"]
    assert cards[0] == {"count": 9, "name": "Kelp", "slug": "kelp", "zone": "main"}
    assert re.search(
        r'<zone name="side">\s*<card number="1" name="Paper Rewrite" />', FORMATS["cod"].write(deck)
    )
