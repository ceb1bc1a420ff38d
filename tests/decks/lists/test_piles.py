"""Columns and other programs' files that put a card outside the deck."""

import json

import pytest

from tests.decks.games.boss import boss_decks
from tests.decks.helpers import LEGAL, read

ZONES = {"main": {"kelp": 66, "seal": 4}, "alien": {"breeding-program": 3}}


def table(header, main, alien, out):
    rows = f"Kelp,66,{main}\nSeal,4,{main}\nBreeding Program,3,{alien}\nOrca,2,{out}"
    return f"Name,Qty,{header}\n{rows}"


@pytest.mark.parametrize(
    "columns",
    [
        ("Maybeboard", "false", "false", "true"),
        ("Maybe?", "", "", "x"),
        ("is_maybe", "0", "0", "1"),
        ("Cut", "", "", "✔️"),
        ("Excluded", "N", "", "Y"),
        ("In deck", "Yes", "Yes", "No"),
        ("In Deck?", "TRUE", "TRUE", "FALSE"),
        ("Included", "x", "x", ""),
        ("Active", "", "", "no"),
        ("Use", "☑", "☑", "☐"),
        ("Deck", "yes", "yes", "no"),
        ("Main deck", "yes", "no", "no"),
        ("Main,Side", "x,", ",x", ","),
        ("Sideboarded,Maybeboard", "No,No", "Yes,No", "Yes,Yes"),
        ("Board", "main", "side", "acquire"),
        ("Board,Maybe", "main,", "side,", "main,yes"),
        ("Zone", "", "", "Not in deck"),
        ("Section", "Mainboard", "Sideboard", "Considering"),
        ("Status", "Owned", "Proxy", "Cut"),
        ("Location", "Deck", "Deck", "Binder"),
        ("Deck", "Main", "Side", "Bench"),
        ("Goes in", "Main", "Aliens", "Maybe"),
    ],
    ids=lambda columns: columns[0],
)
def test_a_column_sets_a_card_aside(columns):
    deck = read(table(*columns))
    assert (deck.verdict.zones, deck.verdict.problems, deck.decklist.title) == (ZONES, [], "")
    assert deck.verdict.notices == ["Set aside and not counted: 2 Orca."]


@pytest.mark.parametrize(
    "columns",
    [
        ("Sideboarded", "No", "Yes", "Yes"),
        ("is_sideboard", "0", "1", "1"),
        ("SB", "", "x", "x"),
        ("Side", "main", "side", "side"),
        ("Section", "Main", "Sideboarded", "Sideboarded"),
        ("Sideboard", "0", "3", "2"),
    ],
    ids=lambda columns: columns[0],
)
def test_a_sideboarded_card_is_not_in_the_main_deck(columns):
    verdict = read(table(*columns)).verdict
    assert verdict.zones == {"main": ZONES["main"], "alien": {"breeding-program": 3, "orca": 2}}
    assert (verdict.problems[0].code, verdict.problems[0].card) == ("wrong_zone", "orca")


@pytest.mark.parametrize(
    "columns",
    [
        ("Foil", "no", "no", "yes"),
        ("Owned", "yes", "yes", "no"),
        ("Notes", "", "", "maybe"),
        ("In deck", "", "", ""),
        ("Use", "food", "draw", "finisher"),
        ("Tokens", "0", "0", "1"),
        ("Type", "Resource", "Alien", "Animalia"),
    ],
    ids=lambda columns: columns[0],
)
def test_another_column_moves_no_card(columns):
    assert read(table(*columns)).verdict.zones["main"] == ZONES["main"] | {"orca": 2}


@pytest.mark.parametrize(
    ("columns", "cause"),
    [
        (("In deck", "yes", "yes", "ask Sam"), "“In deck” cell must say yes or no"),
        (("In deck", "yes", "no", ""), "“In deck” cell must say yes or no"),
        (("Sideboard", "", "3", "1"), "“Sideboard” has 1, which is not its count"),
        (("Main,Side", "x,", ",x", "x,x"), "two piles"),
    ],
)
def test_a_cell_that_leaves_the_pile_open_is_a_problem(columns, cause):
    problem = read(table(*columns)).verdict.problems[0]
    assert (problem.code, problem.line) == ("unreadable_line", 5)
    assert cause in problem.message


def test_each_pile_may_have_its_own_count():
    verdict = read("Card,Main,Side,Maybe\nKelp,66,,\nSeal,4,0,1\nBreeding Program,,3,").verdict
    assert (verdict.zones, verdict.notices) == (ZONES, ["Set aside and not counted: 1 Seal."])


@pytest.mark.parametrize("header", ["Commander", "Boss", "Is boss?", "Sideboarded"])
def test_a_column_marks_the_boss(header):
    rows = "".join(f"main,3,{name},\n" for name in boss_decks.FIVE)
    text = f"Board,Qty,Name,{header}\n{rows}main,1,Ancient Whale,True\nmaybe,1,Lynx,"
    verdict = boss_decks.read(text).verdict
    assert (verdict.zones, verdict.problems) == (boss_decks.ZONES, [])


@pytest.mark.parametrize(
    "field", [{"maybeboard": True}, {"inDeck": False}, {"categories": ["Maybeboard"]}]
)
def test_a_json_field_sets_a_card_aside(field):
    rows = [{"name": "Seal", "count": 4, "sideboard": False}, {"name": "Orca", "count": 2} | field]
    assert read(json.dumps(rows)).verdict.zones == {"main": {"seal": 4}, "alien": {}}


@pytest.mark.parametrize("heading", ["Sideboard,", "Aliens:,", "Sideboard,5"])
def test_a_heading_row_keeps_a_card_out_of_the_main_deck(heading):
    text = f"Name,Qty\nKelp,66\n{heading}\nBreeding Program,3\nOrca,2\n,\nSeal,4"
    assert read(text).verdict.zones == ZONES | {"alien": {"breeding-program": 3, "orca": 2}}


def test_a_piles_size_above_other_cards_is_no_heading_of_theirs():
    text = "Name,Qty\nMain,70\nAliens,3\nKelp,66\nSeal,4\nBreeding Program,3"
    assert read(text).verdict.zones == ZONES


def test_a_heading_row_holds_for_one_boss():
    rows = "".join(f"{name},3\n" for name in boss_decks.FIVE)
    verdict = boss_decks.read(f"Name,Qty\nBoss,\nAncient Whale,1\n{rows}").verdict
    assert (verdict.zones, verdict.problems) == (boss_decks.ZONES, [])


@pytest.mark.parametrize(
    "row", ["Main deck total,70", "Total (all cards),73", "Average cost,2.5", "Cards,73", ",73"]
)
def test_a_summary_row_is_no_card(row):
    deck = read(f"Name,Qty\nKelp,66\nSeal,4\nBreeding Program,3\n{row}")
    assert (deck.verdict.legal, deck.decklist.account[-1].kind) == (True, "total")


@pytest.mark.parametrize("row", ["#REF!,2", "#N/A,2", ",72", "Orka total,2"])
def test_a_row_that_lost_its_name_is_a_problem(row):
    deck = read(f"Name,Qty\nKelp,66\nSeal,4\nBreeding Program,3\n{row}")
    assert deck.verdict.problems[0].line == 5
    assert not read(deck.text).verdict.legal


def test_chat_around_a_table_is_passed_over():
    rows = table("Maybe", "", "", "x")
    deck = read(f"hey, here's my list\n**Colony**\n{rows}\n\nthanks, let me know!\nSam")
    assert (deck.name, deck.verdict.problems) == ("Colony", [])
    assert [line.line for line in deck.decklist.account if line.kind == "skipped"] == [1, 9, 10]


@pytest.mark.parametrize("text", ["Orka,2\n{}", "{}\nOrka", "{}\nthanks\nOrka,", "{}\nand 2 Orca"])
def test_a_row_that_may_be_a_card_is_no_chat(text):
    assert read(text.format(table("Maybe", "", "", "x"))).verdict.unreadable


def test_an_xmage_file_is_read():
    layout = "LAYOUT MAIN:(1,2)(NONE,false,50)|(" + ",".join(["[ANM:2]"] * 66) + ")([ANM:72])"
    deck = read(
        "NAME:Seals\nAUTHOR:\n66 [ANM:2] Kelp\n3 [ANM:72a] Seal\n1 [PANM:72*] Seal\n"
        f"SB: 3 [ANM:A-9] Breeding Program\n{layout}\nLAYOUT SIDEBOARD:"
    )
    assert (deck.name, deck.verdict.zones, deck.verdict.problems) == ("Seals", ZONES, [])


def test_xmages_sideboard_is_the_boss():
    main = boss_decks.FIFTEEN.replace("3 ", "3 [BOS:1] ")
    assert boss_decks.read(f"{main}SB: 1 [BOS:9] Ancient Whale").verdict.zones == boss_decks.ZONES


@pytest.mark.parametrize("line", ["4 [ANM:72] Sael", "4 [ANM:72]", "LAYOUT MAIN: 4 Seal"])
def test_a_bad_xmage_line_is_a_problem(line):
    assert read(f"NAME:Seals\n66 [ANM:2] Kelp\n{line}").verdict.problems[0].line == 3


@pytest.mark.parametrize(
    "text",
    [
        "[shop]\nWinsToUnlock=0\nCredits=900\n[metadata]\nName=Seals\n{}",
        "[duel]\n[metadata]\nTitle=Old Salt\nName=Seals\nIcon=Orca.jpg\nDifficulty=easy\n{}",
        "[quest]\nid=4\nName=A long swim\nHumanExtras=Orca|Kelp\n[metadata]\nName = Seals\n{}",
        "[metadata]\nName=Seals\n\nComment=\nDescription=" + "Plays 4 Orca. " * 40 + "\n{}",
        "{}\n[metadata]\nName=Seals\nDeck Type=constructed",
        "[metadata]\nName=Seals\n[Avatar]\n1 Orca|ANM\n{}\n[Planes]\n1 Tundra|ANM",
    ],
    ids=range(6),
)
def test_forges_settings_are_no_cards(text):
    cards = "[Main]\n66 Kelp|ANM\n4 Seal|ANM|[72]|#{noSellValue=true}\n"
    cards += "[Sideboard]\n3 Breeding Program|ANM"
    deck = read(text.format(cards))
    assert (deck.name, deck.verdict.zones, deck.verdict.problems) == ("Seals", ZONES, [])


@pytest.mark.parametrize("lines", ["[Main]\nWalrus=2", "[Whales]\nOrka=2", "[shop]\n2 Orka"])
def test_a_card_in_a_bracketed_section_is_no_setting(lines):
    assert read(f"{LEGAL}\n{lines}").verdict.problems[0].code == "unknown_card"
