"""What the eye sees: frames, symbols, ink, bleed and backs, measured in pixels."""

import os
from functools import partial
from io import BytesIO
from itertools import combinations
from pathlib import Path
from typing import get_args

import pytest
from PIL import Image, ImageChops, ImageStat

from cards.faces.face import RENDERER_VERSION
from cards.faces.icons import drawings_in, outline
from cards.faces.layout import TYPE_ICON
from cards.faces.painting import OWNER_MARK, draw_back, draw_face, draw_owner_mark
from cards.faces.pen import Pen, new_pdf
from cards.faces.placeholders import (
    SCENES,
    Placeholder,
    draw_figure,
    draw_scene,
    figures,
    placed,
    placeholders,
)
from cards.faces.primitives import CARD, GREY, Box
from cards.faces.raster import pixels
from cards.faces.text import Badge
from cards.games.animalia.face.design import FACE
from cards.games.animalia.face.frames import frame_of
from cards.games.animalia.face.symbols import GAME_SYMBOLS, INVOKED
from cards.games.boss.face.design import FACE as BOSS_FACE
from engine.animalia.cards.format import Format
from engine.animalia.cards.terms import CardType
from tests.decks.printing.made_up import boss_face, made_up_card, made_up_face, oceans_face
from tests.decks.printing.reading import is_inside, pages_of

SAMPLES = Path(__file__).with_name(f"look-{RENDERER_VERSION}.png")
BACKS = FACE.backs
OTHER_TYPES = [name for name in get_args(CardType) if name != "animalia"]


def pdf_of(drawing, margin=0):
    output = BytesIO()
    with new_pdf(output, CARD.width + 2 * margin, CARD.height + 2 * margin) as canvas:
        canvas.translate(margin * 72 / 25.4, margin * 72 / 25.4)
        drawing(Pen(canvas, CARD.height))
    return output.getvalue()


def seen(drawing, per_mm=5, margin=0):
    image = pixels(pdf_of(drawing, margin), per_mm)
    return Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB")


def face(of, **options):
    return partial(draw_face, face=of, **options)


def ink_of(image):
    return 1 - ImageStat.Stat(image.convert("L")).mean[0] / 255


def shape_in(image, box, per_mm):
    """What stands out from the corner's grey, whatever the colours were."""
    edges = (box.x, box.y, box.right, box.bottom)
    grey = image.crop([round(edge * per_mm) for edge in edges]).convert("L")
    ground = grey.getpixel((0, 0))
    return {at for at, level in enumerate(grey.tobytes()) if abs(level - ground) > 70}


def most_alike(shapes):
    pairs = combinations(shapes.items(), 2)
    return max((len(a & b) / len(a | b), one, other) for (one, a), (other, b) in pairs)


def test_symbols_differ_in_shape_without_their_colour_or_name():
    shapes = {}
    for symbol in (*GAME_SYMBOLS, INVOKED):
        badge = Badge(symbol._replace(captioned=False))
        image = seen(partial(badge.draw, x=0, baseline=22, size=60), 2)
        shapes[symbol.name] = shape_in(image, Box.around(13.8, 14.7, 16), 2)
    assert all(len(shape) > 100 for shape in shapes.values())
    assert most_alike(shapes)[0] < 0.8, most_alike(shapes)


def test_every_type_and_kind_of_resource_has_its_own_frame_also_in_greyscale():
    faces = {name: made_up_card(name) for name in OTHER_TYPES}
    faces |= {r: made_up_card("resource", resource_types=[r]) for r in Format().resource_types}
    faces |= {"animalia": made_up_face(), "token": made_up_face(token=True)}
    images = {name: seen(face(of)) for name, of in faces.items()}
    assert len({image.getpixel((5, 100)) for image in images.values()}) == len(faces)
    shapes = {name: shape_in(image, TYPE_ICON, 5) for name, image in images.items()}
    assert most_alike(shapes)[0] < 0.8, most_alike(shapes)


def test_the_foot_shows_the_affiliation_of_all_but_animalia():
    def corners(of):
        image = seen(face(of))
        return [image.getpixel(at) for at in ((5, 100), (5, 400), (310, 400))]

    bush, tree = (
        corners(made_up_card("resource", resource_types=[r]))[0] for r in ("Bush", "Tree")
    )
    event = corners(made_up_card("event"))[0]
    assert corners(made_up_card("event", cost="[Bush] [Tree] [Any]")) == [event, bush, tree]
    assert corners(made_up_card("resource", resource_types=["Bush", "Tree"])) == [bush, bush, tree]
    assert len(set(corners(made_up_face(cost="[Bush] [Tree]")))) == 1


def test_low_ink_says_the_same_with_under_a_third_of_the_ink():
    full, low = (face(made_up_face(options={"low_ink": low})) for low in (False, True))
    assert pages_of(pdf_of(low))[0].text == pages_of(pdf_of(full))[0].text
    assert ink_of(seen(low)) < ink_of(seen(full)) / 3
    for back in BACKS:
        full, low = (partial(draw_back, back=back, low_ink=low) for low in (False, True))
        assert ink_of(seen(low)) < ink_of(seen(full)) / 8


@pytest.mark.parametrize(
    "drawing",
    [face(made_up_card("event", cost="[Bush] [Tree]")), partial(draw_back, back=BACKS[0])],
    ids=["face", "back"],
)
def test_bleed_carries_the_edge_on_and_moves_nothing(drawing):
    plain, bled = (seen(partial(drawing, bleed=bleed), margin=4) for bleed in (0, 3))
    paper = Image.new("RGB", bled.size, "white")
    assert ImageChops.difference(bled, paper).getbbox() == pytest.approx((5, 5, 350, 475), abs=1)
    for corner, edge in (((7, 7), (25, 60)), ((7, 472), (25, 420)), ((347, 472), (330, 420))):
        assert bled.getpixel(corner) == plain.getpixel(edge)
    assert ImageChops.difference(plain, bled).crop((30, 30, 325, 450)).getbbox() is None


def test_each_card_has_the_back_of_its_pile():
    faces = [made_up_face(), made_up_card("alien"), made_up_card("deckend"), made_up_card("trophy")]
    assert [of.back.name for of in faces] == ["main", "alien", "alien", "token"]
    texts = [pages_of(pdf_of(partial(draw_back, back=back)))[0].text for back in BACKS]
    assert [text.split()[1] for text in texts] == ["ZOO", "ALIEN", "TOKEN"]


@pytest.mark.parametrize(
    ("mark", "shown", "fault"),
    [("Zoë", "Zoë", ""), ("W" * 40, "W…", "too long"), ("A 鯨", "A ?", "cannot print 鯨")],
)
def test_an_owners_mark_stays_in_its_place(mark, shown, fault):
    warnings = []
    (page,) = pages_of(pdf_of(lambda pen: warnings.extend(draw_owner_mark(pen, mark))))
    assert page.text.endswith(shown)
    assert all(is_inside(ink, OWNER_MARK, 0.2) for ink in page.ink())
    assert [fault in warning for warning in warnings] == [True] * bool(fault)


def test_every_placeholder_names_a_figure_and_a_scene_that_exist():
    every = [placeholder for table in placeholders().values() for placeholder in table.values()]
    assert {placeholder.scene for placeholder in every} == {"", *SCENES}
    assert all(outline(one.figure).getCode() for one in every if one.figure not in figures())
    assert set(figures()) <= {placeholder.figure for placeholder in every}


def all_figures(pen, file="art/figures.toml"):
    for index, name in enumerate(drawings_in(file)):
        box = placed(name, Box(index % 5 * 12.5, index // 5 * 12, 12, 11))
        draw_figure(pen, Placeholder(name, GREY, ""), box, low_ink=False)


def all_scenes(pen):
    for index, scene in enumerate(SCENES):
        draw_scene(pen, scene, [GREY], Box(0, index * 14.5, 63, 14.5), "seed")


def all_frames(pen):
    for index, name in enumerate(OTHER_TYPES):
        frame = frame_of(made_up_card(name).card, [])
        pen.fill(Box(0, index * 7, 40, 7), frame.colour)
        pen.icon(frame.icon, Box(45, index * 7, 7, 7), frame.colour)


def all_symbols(pen):
    for index, symbol in enumerate((*GAME_SYMBOLS, INVOKED)):
        Badge(symbol).draw(pen, index % 2 * 26, 6 + index // 2 * 7, 11)


def samples():
    text = "When this is invoked, pay [Exhaust] 2[Kelp].†\nEat a [Small+Bird] Animalia."
    unknown = dict.fromkeys(["cost", "damage", "yield", "family"])
    drawings = [
        face(made_up_face({"damage": "proposal"}, free_text=text, keywords=["Dive"])),
        face(made_up_face({"traits": "partial"}, traits=["Fish"], token=True, **unknown)),
        face(made_up_face(name="Seal", options={"low_ink": True, "translated_name": "Robbe"})),
        face(made_up_card("event", cost="2[Bush] [Tree]", free_text=text * 9)),
        face(made_up_card("resource", resource_types=["Kelp"], basic=True)),
        *(partial(draw_back, back=back) for back in BACKS),
        all_figures,
        all_scenes,
        all_frames,
        all_symbols,
        partial(all_figures, file="art/wildlife.toml"),
        face(boss_face({"power": "proposal"}, keywords=("Hunt",))),
        face(boss_face(type="boss", endanger_level=None)),
        face(boss_face(options={"extras": {"tracked HP": "6"}})),
        *(partial(draw_back, back=back) for back in BOSS_FACE.backs),
        face(oceans_face(icons=("Defensive",), attack="x2", free_text="Has [Forage 1].")),
    ]
    sheet = Image.new("RGB", (126 * len(drawings), 176))
    for index, drawing in enumerate(drawings):
        # Averaged from many pixels, so that it does not matter how a pdfium smooths edges.
        sheet.paste(seen(drawing, 10).reduce(5), (126 * index, 0))
    return sheet


def test_a_changed_look_has_a_new_renderer_version():
    today = samples()
    if os.environ.get("RECORD_LOOK") and not SAMPLES.exists():
        for old in SAMPLES.parent.glob("look-*.png"):
            old.unlink()
        today.save(SAMPLES, optimize=True)
    assert SAMPLES.exists(), "Record the new version's look: run this test with RECORD_LOOK=1."
    with Image.open(SAMPLES) as recorded:
        assert recorded.size == today.size
        difference = ImageChops.difference(today, recorded)
    most = max(high for _, high in difference.getextrema())
    advice = "The look has changed. Raise RENDERER_VERSION, or cached images will keep the old one."
    assert most <= 32, advice
    assert max(ImageStat.Stat(difference).mean) < 0.5, advice
