"""The sheets without cards: calibration, counters, slips, decklists and the player aid."""

import math
import re
from collections import Counter
from itertools import combinations

import pytest
from pypdfium2 import raw

from cards.faces.primitives import Box
from cards.games.animalia.face.symbols import GAME_SYMBOLS
from decks.games.animalia.printing.aid import player_aid
from decks.printing.sheets.job import DecklistPage, ListRow, ListSection, Slip, plan_sheets
from decks.printing.sheets.paper import PAPERS, Layout
from decks.printing.sheets.render import render_sheets
from engine.animalia.cards.format import Format
from tests.decks.printing.jobs import job_of
from tests.decks.printing.reading import is_inside, overlap, pages_of


@pytest.fixture(params=PAPERS)
def paper(request):
    return request.param


def checked(job, warnings=0, **options):
    """The pages, if their count was foretold and their ink is in reach and not overprinted."""
    sheets = render_sheets(job, Layout(**options))
    pages = pages_of(sheets.pdf)
    assert len(sheets.warnings) == warnings, sheets.warnings
    assert sheets.count == len(plan_sheets(job, Layout(**options)))
    for page in pages:
        reach = Box(0, 0, page.width, page.height).inset(6.35, 6.35)
        assert all(is_inside(box, reach, tolerance=0) for box in page.ink())
        words = page.ink(raw.FPDF_PAGEOBJ_TEXT)
        assert not any(overlap(*pair, tolerance=0.3) for pair in combinations(words, 2))
    return pages


def rows(prefix, count):
    return [ListRow(n % 4 + 1, f"{prefix}{n}") for n in range(count)]


def read_rows(text):
    return [ListRow(int(number), name) for number, name in re.findall(r"(\d) ([A-Z]\d+)", text)]


@pytest.mark.parametrize("drift", [(0, 0), (-2.5, 4), (6, -0.5)])
def test_the_calibration_ladders_give_the_offset_that_undoes_a_drift(paper, drift):
    offsets = {"back_offset_x": 1, "back_offset_y": -3}
    front, back = checked(job_of(), paper=paper, backs=True, calibration=True, **offsets)
    upright = max(front.strokes, key=lambda box: box.height)
    level = max(front.strokes, key=lambda box: box.width)
    # Where the front's lines show through, in the terms of a back that printed out of place.
    x, y = front.width - upright.centre[0] - drift[0], level.centre[1] - drift[1]
    dashes = [box for box in back.strokes if min(box.width, box.height) < 0.4]
    (on_x,) = [d for d in dashes if d.height > d.width and abs(d.centre[0] - x) < 0.1]
    (on_y,) = [d for d in dashes if d.height < d.width and abs(d.centre[1] - y) < 0.1]
    labels = on_x._replace(width=10), on_y._replace(height=5)
    read = [float(back.text_in(box).replace("−", "-")) for box in labels]
    assert read == [-drift[0], -drift[1]]


def test_the_calibration_rings_use_the_present_offset():
    offsets = {"back_offset_x": 1, "back_offset_y": -3}
    front, back = checked(job_of(), backs=True, calibration=True, **offsets)
    crosses = [box.centre for box in front.strokes if round(box.width) == 10]
    rings = [box.centre for box in back.strokes if min(box.width, box.height) > 4]
    assert len(rings) == len(crosses) == 4
    # pdfium's bounds of a stroked curve are a little uneven.
    for x, y in crosses:
        assert min(math.dist((front.width - x + 1, y - 3), ring) for ring in rings) < 0.2


def test_counters_come_in_their_numbers_and_run_on_to_another_sheet(paper):
    counters = {"Fat": 3, "+1/+1": 4, "Damage 5": 120, "Unused": 0}
    pages = checked(job_of(counters=counters), paper=paper)
    found = Counter(
        page.text_in(box).replace(" ", "")
        for page in pages
        for box in page.ink(raw.FPDF_PAGEOBJ_FORM)
        if (box.width, box.height) == pytest.approx((20, 20), abs=0.1)
    )
    assert len(pages) == 2
    assert found == {"Fat+0/+1": 3, "+1/+1": 4, "5Damage": 120}


@pytest.mark.parametrize(("count", "sheets"), [(1, 1), (70, 1), (100, 2)])
def test_a_decklist_has_every_row_once_under_totals(paper, count, sheets):
    main, aliens = rows("M", count), rows("A", 2)
    sections = [ListSection("Main", main), ListSection("Empty", []), ListSection("Aliens", aliens)]
    pages = checked(job_of(decklists=[DecklistPage("Otters", sections, ["Legal."])]), paper=paper)
    text = " ".join(page.text for page in pages)
    assert len(pages) == sheets
    assert read_rows(text) == main + aliens
    assert f"Main ({sum(row.number for row in main)})" in text and "Aliens (3)" in text
    assert "Legal." in text and "Empty" not in text


def test_a_long_slip_says_on_every_page_which_cards_go_which_way(paper):
    out, into = rows("O", 50), rows("I", 90)
    pages = checked(job_of(slips=[Slip("Otters", out, into, ["Since 0.9"])]), paper=paper)
    for heading, expected, side in (("Take out", out, 0), ("Put in", into, 1)):
        halves = [p.text_in(Box(side * p.width / 2, 0, p.width / 2, p.height)) for p in pages]
        assert read_rows(" ".join(halves)) == expected
        assert all(heading in half for half in halves if read_rows(half))


def test_short_slips_share_a_sheet():
    slips = [Slip(name, rows("O", 3), rows("I", 1)) for name in ("Otters", "Bears")]
    (page,) = checked(job_of(slips=slips))
    assert "Otters" in page.text and "Bears" in page.text


def test_text_too_long_for_a_list_is_cut_with_a_warning():
    slip = Slip("Title " * 200, [ListRow(1, "Name " * 100, "why " * 100)], [], ["note " * 1000])
    pages = checked(job_of(slips=[slip]), warnings=3)
    assert sum(page.text.count("note") for page in pages) == 1000


def test_the_aid_is_one_readable_page_with_a_key_to_every_symbol(paper):
    (page,) = checked(job_of(player_aid=player_aid(Format(), {})), paper=paper)
    key = page.text[page.text.index("Key: payments") :]
    assert [symbol.name for symbol in GAME_SYMBOLS if symbol.name not in key] == []
    assert min(page.type_sizes) >= 6.5
    assert "Have 40 Corpse Value" in page.text and "2 cards (1 on the game’s first" in page.text


def test_the_aid_takes_its_numbers_and_symbols_from_the_format():
    sizes = {"main_size": 51, "alien_size": 1, "victory_target": 33, "hand_size": 9}
    turn = {"draws": 3, "first_turn_draws": 0, "resource_plays": 2}
    symbols = {"yields": ("Nectar",), "resource_types": ("Moss",)}
    (page,) = checked(job_of(player_aid=player_aid(Format(**sizes, **turn, **symbols), {})))
    expected = ["Zoo of 51 cards and draw 9", "your 1 Alien in", "Have 33 Corpse", "Nectar", "Moss"]
    expected += ["3 cards (0 on", "up to 2 Resources"]
    assert [words for words in expected if words not in page.text] == []
    assert "Winged" not in page.text


def test_the_aid_gives_the_basic_abilities_that_a_kit_leaves_out(api):
    query = "deck=whales&no_basics=true&aid=true&paper=letter"
    response = api.get(f"/api/v1/proxies/?{query}")
    page = pages_of(response.getvalue())[-1]
    assert "Basic abilities" in page.text and "Create a 0/1 Plankton Biomass" in page.text
    assert "Add a trophy worth 1" in page.text and "…" not in page.text
    assert min(page.type_sizes) >= 6.5


def test_the_aid_says_when_a_format_has_too_many_symbols_for_it():
    crowded = Format(yields=tuple(f"Yield number {n}" for n in range(300)))
    assert len(checked(job_of(player_aid=player_aid(crowded, {})), warnings=1)) == 1
