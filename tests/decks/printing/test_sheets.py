"""Cards on paper, measured in the finished PDF."""

import math
import re
from dataclasses import replace
from io import BytesIO
from itertools import combinations, cycle, product

import pytest
from msgspec import structs
from PIL import Image, ImageChops, ImageStat
from pypdfium2 import PdfDocument, raw

from cards.faces.artwork import store_artwork
from cards.faces.primitives import Box
from decks.games.animalia.printing.aid import player_aid
from decks.printing.sheets.guides import strips_around
from decks.printing.sheets.job import (
    DecklistPage,
    ListRow,
    ListSection,
    PrintedDeck,
    Proxy,
    Slip,
    plan_sheets,
)
from decks.printing.sheets.paper import Layout, grid_for
from decks.printing.sheets.render import preview_png, render_sheets
from engine.animalia.cards.format import Format
from engine.core.errors import InputError
from tests.decks.printing.jobs import FACES, OTTERS, job_of, printed
from tests.decks.printing.reading import is_inside, overlap, pages_of

PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}
SIZES = {"standard": (63, 88), "poker": (63.5, 88.9)}
SPACINGS = ({}, {"gap": 2}, {"bleed": 3}, {"gap": 10, "bleed": 5})
SIDES = ({}, {"backs": True}, {"backs": True, "back_offset_x": 2.5, "back_offset_y": -4})
# Five, so that each meets every paper, size, spacing and kind of back.
LOOKS = (
    {},
    {"marks": "lines"},
    {"low_ink": True},
    {"marks": "none"},
    {"marks": "lines", "low_ink": True},
)
OPTIONS = [
    {"paper": paper, "size": size} | spacing | sides | look
    for (paper, size, spacing, sides), look in zip(
        product(PAPERS, SIZES, SPACINGS, SIDES), cycle(LOOKS)
    )
]
KEYS = ["otter", "probe", "pup", *["otter"] * 6, "pup", "probe"]
WARNED = PrintedDeck("Otters", [f"Not a legal deck: fault {n} {'long ' * 30}" for n in range(9)])


class Printed:
    def __init__(self, options):
        self.layout = Layout(**options)
        self.job = job_of(*KEYS, deck=WARNED, mark="Ana")
        self.pages = printed(self.job, **options)
        self.fronts = self.pages[::2] if self.layout.backs else self.pages
        self.backs = self.pages[1::2] if self.layout.backs else []


@pytest.fixture(scope="module", params=OPTIONS, ids=lambda o: "-".join(map(str, o.values())))
def sheets(request):
    return Printed(request.param)


def reach_of(page):
    return Box(0, 0, page.width, page.height).inset(6.35, 6.35)


def rulers_of(page):
    """Each is an edge, then a tick for every millimetre."""
    drawings = [d for d in page.rules if len(d) == 52]
    return [d for d in drawings if all(overlap(d[0].inset(-1, -1), tick) for tick in d)]


def length_of(ruler):
    return math.dist(ruler[1].centre, ruler[-1].centre)


def cut_marks_of(page):
    spans = [d for d in page.rules if d and max(b.right for b in d) - min(b.x for b in d) > 100]
    return [box for drawing in spans for box in drawing]


def test_cards_keep_their_size_and_their_distance(sheets):
    layout = sheets.layout
    for page in sheets.pages:
        assert (page.width, page.height) == pytest.approx(PAPERS[layout.paper], abs=0.01)
        for card in page.placed:
            assert sorted(card.cut[2:]) == pytest.approx(SIZES[layout.size], abs=0.01)
            bled = card.cut.inset(-layout.bleed, -layout.bleed)
            assert is_inside(card.ink, bled)
            # A low-ink card has no frame: the cut marks give its size.
            assert layout.low_ink or card.ink == pytest.approx(bled, abs=0.1)
        apart = -(layout.bleed + layout.gap / 2)
        cells = [card.cut.inset(apart, apart) for card in page.placed]
        assert not any(overlap(*pair) for pair in combinations(cells, 2))


def test_all_ink_is_within_a_printers_reach(sheets):
    for page in sheets.pages:
        ink = [box for box in page.ink() if box.width or box.height]
        assert [box for box in ink if not is_inside(box, reach_of(page), tolerance=0.01)] == []


def test_every_card_is_there_in_order_as_text_with_its_owners_mark(sheets):
    names = [name for page in sheets.fronts for name in page.names]
    assert names == [FACES[key].card.name for key in KEYS]
    assert all("Ana" in page.text_in(card.cut) for page in sheets.fronts for card in page.placed)
    planned = len(plan_sheets(sheets.job, sheets.layout))
    assert planned == len(sheets.fronts)
    assert planned * sheets.layout.sides == len(sheets.pages)


def test_each_back_is_behind_its_front_and_the_same_way_up(sheets):
    layout = sheets.layout
    assert len(sheets.backs) == (len(sheets.fronts) if layout.backs else 0)
    for front, back in zip(sheets.fronts, sheets.backs, strict=False):
        for face, behind in zip(front.placed, back.placed, strict=True):
            x, y = face.cut.centre
            expected = front.width - x + layout.back_offset_x, y + layout.back_offset_y
            assert behind.cut.centre == pytest.approx(expected, abs=0.01)
            assert (face.top, behind.top) in {("up", "up"), ("left", "right")}


def test_every_sheet_has_a_true_ruler_and_its_notes_clear_of_the_cuts(sheets):
    for page in sheets.fronts:
        rulers = rulers_of(page)
        assert rulers and all(abs(length_of(ruler) - 50) < 0.01 for ruler in rulers)
        for words in ("50 mm", "at 100% (actual size). Do not scale.", "Otters", "Not a legal"):
            assert words in page.text
        assert "more)" in page.text
        notes = page.ink(raw.FPDF_PAGEOBJ_TEXT)
        notes += [ruler[0] for ruler in rulers]
        in_the_way = page.cards + cut_marks_of(page)
        assert not any(overlap(note, box, 0.1) for note in notes for box in in_the_way)
        assert not any(overlap(*pair) for pair in combinations(notes, 2))


def test_every_edge_has_its_cut_shown_and_no_mark_crosses_a_card(sheets):
    for page in sheets.fronts:
        marks = cut_marks_of(page)
        assert bool(marks) == (sheets.layout.marks != "none")
        for cut in (card.cut for card in page.placed if marks):
            for x, y in product((cut.x, cut.right), (cut.y, cut.bottom)):
                here = [mark for mark in marks if overlap(mark, Box.around(x, y, 0.1))]
                assert {mark.width > mark.height for mark in here} == {True, False}
                if sheets.layout.marks == "lines":
                    assert max(mark.height for mark in here) > cut.height
                    assert max(mark.width for mark in here) > 190
            assert not any(overlap(mark, cut.inset(0.25, 0.25)) for mark in marks)


@pytest.mark.parametrize(
    ("options", "cards", "top"),
    [
        ({}, 9, "up"),
        ({"paper": "letter"}, 9, "up"),
        ({"size": "poker"}, 9, "up"),
        ({"paper": "letter", "size": "poker"}, 9, "up"),
        ({"bleed": 1}, 9, "up"),
        ({"paper": "letter", "bleed": 1}, 8, "left"),
        ({"bleed": 3}, 8, "left"),
        ({"paper": "letter", "bleed": 3}, 6, "left"),
        ({"paper": "letter", "backs": True, "back_offset_y": 1}, 9, "up"),
        ({"paper": "letter", "backs": True, "back_offset_y": 2}, 8, "left"),
    ],
)
def test_a_sheet_takes_as_many_cards_as_fit_either_way_round(options, cards, top):
    first = printed(job_of(*["otter"] * 10), **options)[0]
    assert [card.top for card in first.placed] == [top] * cards


def test_every_allowed_layout_has_room_for_cards_and_notes():
    for paper, size, gap, bleed, x, y in product(
        PAPERS, SIZES, (0, 1, 4, 7, 10), (0, 0.5, 2, 3.175, 5), (0, -6), (0, 6)
    ):
        offsets = {"backs": True, "back_offset_x": x, "back_offset_y": y}
        grid = grid_for(Layout(paper=paper, size=size, gap=gap, bleed=bleed, **offsets))
        strips = [strip.box for strip in strips_around(grid)]
        cards = [slot.inset(-bleed, -bleed) for slot in grid.fronts + grid.backs]
        assert grid.capacity >= 4 and len(strips) >= 4
        assert all(is_inside(box, grid.layout.printable, 0.001) for box in strips + cards)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"paper": "a3"}, "no paper “a3”. Choose from: a4, letter"),
        ({"size": "tarot"}, "no card size “tarot”"),
        ({"marks": "dots"}, "no kind of cut mark “dots”"),
        ({"gap": -1}, "gap must be from 0 to 10 mm"),
        ({"bleed": 5.1}, "bleed must be from 0 to 5 mm"),
        ({"bleed": math.nan}, "bleed must be"),
        ({"backs": True, "back_offset_y": math.inf}, "back offset y must be from -6 to 6"),
        ({"back_offset_x": 1}, "needs backs"),
        ({"calibration": True}, "needs backs"),
    ],
)
def test_a_bad_option_is_refused(options, message):
    with pytest.raises(InputError, match=message):
        Layout(**options)


def test_extra_sheets_have_a_ruler_and_never_shift_fronts_against_backs():
    rows = [ListRow(1, "Test Otter")]
    job = job_of(
        *KEYS,
        counters={"Fat": 110},
        slips=[Slip("Changes", rows, rows)],
        decklists=[DecklistPage("Otters", [ListSection("Main", rows)])],
        player_aid=player_aid(Format(), {}),
    )
    pages = printed(job, backs=True, calibration=True)
    assert [len(page.cards) for page in pages] == [0, 0, 9, 9, 2, 2] + [0] * 8
    assert "Calibration: back" in pages[1].text
    assert [page.ink() for page in pages[7::2]] == [[]] * 4
    for number, page in enumerate(pages[::2], 1):
        assert f"Sheet {number} of 7" in page.text and "Do not scale" in page.text
        assert length_of(rulers_of(page)[0]) == pytest.approx(50, abs=0.01)


@pytest.mark.parametrize("options", OPTIONS[::7], ids=str)
def test_counters_and_a_slip_fill_a_sheet_of_few_cards_clear_of_its_cuts(options):
    rows = [ListRow(2, "Pup")]
    job = job_of("pup", "pup", counters={"Fat": 3}, slips=[Slip("Changes", rows, rows)])
    page, *backs = printed(job, **options)
    assert len(backs) == options.get("backs", False)
    counters = [
        box for box in page.ink(raw.FPDF_PAGEOBJ_FORM) if box[2:] == pytest.approx((20, 20), 0.01)
    ]
    slip = max(page.strokes, key=lambda box: box.height)
    assert len(counters) == 3 and "Take out (2)" in page.text_in(slip)
    notes = [box for box in page.ink(raw.FPDF_PAGEOBJ_TEXT) if not is_inside(box, slip)]
    others = page.cards + cut_marks_of(page) + notes + [ruler[0] for ruler in rulers_of(page)]
    assert not any(overlap(piece, other) for piece in (slip, *counters) for other in others)
    assert not any(overlap(slip, counter) for counter in counters)


def test_each_kind_of_card_has_its_own_back():
    back = printed(job_of("otter", "probe", "pup", "otter"), backs=True)[1]
    picture = back.picture(1)
    looks = [
        ImageStat.Stat(picture.crop((c.x + 2, c.y + 2, c.right - 2, c.bottom - 2))).mean
        for c in back.cards
    ]
    assert math.dist(looks[0], looks[3]) < 2
    assert all(math.dist(*pair) > 10 for pair in combinations(looks[:3], 2))


def test_low_ink_uses_under_half_the_ink_on_both_sides():
    def ink(page):
        return 255 - ImageStat.Stat(page.picture(1).convert("L")).mean[0]

    job = job_of(*KEYS[:9])
    full, low = printed(job, backs=True), printed(job, backs=True, low_ink=True)
    assert all(ink(pale) < ink(page) / 2 for page, pale in zip(full, low, strict=True))


def test_the_file_asks_for_no_scaling_and_the_right_sides():
    fronts, both = (render_sheets(job_of("pup"), Layout(backs=b)).pdf for b in (False, True))
    assert b"/PrintScaling /None" in fronts and b"/Duplex /Simplex" in fronts
    assert b"/PrintScaling /None" in both and b"/Duplex /DuplexFlipLongEdge" in both


def test_each_face_and_picture_is_stored_once_whoever_owns_the_card(settings, tmp_path):
    settings.DATA_HOME = tmp_path
    file = BytesIO()
    Image.new("RGB", (400, 300), "orange").save(file, "PNG")
    artwork = store_artwork(BytesIO(file.getvalue()))
    faces = {key: structs.replace(face, artwork=artwork) for key, face in FACES.items()}
    proxies = [Proxy(key, OTTERS, mark) for mark in ("Ana", "Bo") for key in KEYS]
    job = replace(job_of(), proxies=proxies, faces=faces)
    pdf = render_sheets(job, Layout(backs=True)).pdf
    card_sized = re.findall(rb"/BBox \[ 0 0 178\.58\d* 249\.44\d* \]", pdf)
    assert len(card_sized) == 3 + 3 + 2  # faces, backs and marks
    assert pdf.count(b"/Subtype /Image") == 1
    assert pdf.count(b"/FontFile2") == pdf.count(b"/BaseFont") > 0
    assert b"/Subtype /Image" not in render_sheets(job, Layout(low_ink=True)).pdf


def test_the_same_job_gives_the_same_file():
    job, layout = job_of(*KEYS, counters={"Fat": 2}), Layout(backs=True, bleed=1)
    assert render_sheets(job, layout).pdf == render_sheets(job, layout).pdf


def test_users_text_stays_text():
    text = r") Tj \ <b>[Kelp] Ёж"
    job = replace(
        job_of(counters={"(a) <i>": 1}),
        proxies=[Proxy(text, PrintedDeck(text), "(<b>) \\")],
        faces={text: FACES["otter"]},
        slips=[Slip(text, [ListRow(1, text, text)], [], [text])],
    )
    pdf = render_sheets(job, Layout()).pdf
    (page,) = pages_of(pdf)
    assert page.text.count(text) == 5  # in the margin, and four times on the slip
    assert all(words in page.text for words in ("(<b>) \\", "(a)", "<i>"))
    assert PdfDocument(pdf).get_metadata_value("Title") == text


def test_a_name_that_cannot_be_printed_gives_one_warning():
    sheets = render_sheets(job_of(*KEYS, deck=PrintedDeck("鯨")), Layout())
    assert sheets.warnings == ["“鯨”: cannot print 鯨, and shows “?” instead."]


@pytest.mark.parametrize("page", [2, 3])
def test_the_preview_is_that_page_of_the_pdf(page):
    job, options = job_of(*KEYS), {"backs": True, "bleed": 3}
    preview = Image.open(BytesIO(preview_png(job, Layout(**options), page)))
    assert preview.width == pytest.approx(210 * 5, abs=1)
    pictures = [p.picture(5).resize((105, 148)) for p in printed(job, **options)]
    differences = [ImageChops.difference(preview.resize((105, 148)), p) for p in pictures]
    alike = [max(ImageStat.Stat(difference).mean) < 2 for difference in differences]
    assert alike == [number == page for number in range(1, 5)]


def test_a_page_that_is_not_there_is_refused():
    for page in (0, 2):
        with pytest.raises(InputError, match="the last is 1"):
            preview_png(job_of("pup"), Layout(), page)
    with pytest.raises(InputError, match="nothing to print"):
        render_sheets(job_of(), Layout())
