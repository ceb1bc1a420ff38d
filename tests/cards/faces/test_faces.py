from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cards.faces.face import face_of
from cards.faces.layout import SMALLEST_RULES_SIZE
from cards.faces.painting import OWNER_MARK
from cards.faces.placeholders import placeholders
from cards.faces.primitives import CARD
from cards.faces.raster import render_pdf
from cards.games.animalia.face.frames import frame_of, placeholder_of
from cards.games.animalia.face.painter import PLATES, AnimaliaPainter
from cards.pools.lookup import OpenRelease
from cards.pools.shipped import shipped_pool
from engine.animalia.cards.format import Format
from tests.decks.printing.made_up import made_up_face
from tests.decks.printing.reading import is_inside, letters_of, overlap, pages_of


def page_of(face):
    (page,) = pages_of(render_pdf(face))
    return page


def rules_box(face):
    return next(
        region.box for region in AnimaliaPainter(face).regions if region.name == "rules text"
    )


def strays(face, page):
    """The letters that are in no box, or too near the cut."""
    layout = AnimaliaPainter(face)
    boxes = [region.box for region in layout.regions] + [layout.cost_box, PLATES]
    return [
        letter
        for letter, ink in page.letters
        if not any(is_inside(ink, box) for box in boxes) or not is_inside(ink, CARD.inset(3, 3))
    ]


def shipped_faces(name):
    release = OpenRelease("animalia", name, shipped_pool("animalia", name))
    return [face_of(release, card) for card in release.pool.cards.values()]


@pytest.fixture(scope="module", params=["0.56", "0.56-playtest.1"])
def shipped(request):
    faces = shipped_faces(request.param)
    assert len(faces) > 80
    return [(face, page_of(face)) for face in faces]


def test_no_shipped_card_has_text_outside_its_box(shipped):
    for face, page in shipped:
        assert strays(face, page) == [], face.card.slug


def test_nothing_is_drawn_beyond_a_shipped_cards_edge(shipped):
    for face, page in shipped:
        assert all(is_inside(ink, CARD) for ink in page.ink()), face.card.slug


def test_no_boxes_overlap_on_a_shipped_card(shipped):
    for face, _ in shipped:
        boxes = [region.box for region in AnimaliaPainter(face).regions]
        boxes += [PLATES] if face.card.type == "animalia" else []
        assert not any(overlap(*pair) for pair in combinations(boxes, 2)), face.card.slug


def test_every_shipped_card_shows_all_its_text_at_a_readable_size(shipped):
    for face, page in shipped:
        assert AnimaliaPainter(face).faults == []
        assert face.card.name in page.text
        assert face.release in page.text
        assert min(page.type_sizes) >= 4.5, face.card.slug
        rules = letters_of(page.text_in(rules_box(face)))
        keywords = face.card.keywords or ()
        lines = (line for line in face.text.splitlines() if line != ", ".join(keywords))
        for line in (*keywords, *lines):
            assert letters_of(line) in rules, face.card.slug


def test_a_shipped_card_leaves_the_place_of_the_owners_mark_free(shipped):
    for face, page in shipped:
        assert not overlap(AnimaliaPainter(face).cost_box, OWNER_MARK), face.card.slug
        assert page.text_in(OWNER_MARK) == "", face.card.slug


def test_every_shipped_animal_has_a_figure_of_its_own_kind(shipped):
    for face, _ in shipped:
        if face.card.type == "animalia":
            placeholder = placeholder_of(face.card, frame_of(face.card, []))
            assert placeholder in placeholders()["animalia"].values(), face.card.slug


def test_a_shipped_card_has_the_mark_and_its_legend_exactly_if_it_has_a_proposal(shipped):
    for face, page in shipped:
        proposed = "proposal" in face.sources.values()
        assert ("† proposed" in page.text) == proposed, face.card.slug
        assert ("†" in page.text) == proposed, face.card.slug


def test_a_shipped_card_that_is_known_in_part_says_so(shipped):
    for face, page in shipped:
        partial = "partial" in face.sources.values()
        assert ("* known only in part" in page.text) == partial, face.card.slug
        assert (page.text.count("*") > 1) == partial, face.card.slug


@pytest.mark.parametrize(
    ("field", "value", "shown"),
    [
        ("name", "Test Otter", "TestOtter†"),
        ("type", "animalia", "Animalia†"),
        ("cost", "[Kelp]", "COST†"),
        ("cost", "", "NOCOST†"),
        ("damage", 3, "3†"),
        ("defense", 0, "0†"),
        ("corpse_value", 5, "5†"),
        ("yield", {"Small": 1}, "Yield†"),
        ("keywords", ["Hunt"], "Hunt†"),
        ("abilities", [], "Noabilities.†"),
        ("family", "Otter", "Otterfamily†"),
        ("species", "Otter", "Otterspecies†"),
        ("traits", ["Mammal"], "Mammal†"),
    ],
)
def test_a_proposed_value_carries_the_mark(field, value, shown):
    text = letters_of(page_of(made_up_face({field: "proposal"}, **{field: value})).text)
    assert shown in text
    assert text.count("†") == 2


def test_a_proposal_that_takes_no_room_is_named_in_the_legend():
    face = made_up_face({"traits": "proposal", "species": "proposal"}, species="Test Otter")
    assert "† proposed: species, traits" in page_of(face).text


def test_an_unknown_number_is_a_blank_and_not_a_zero():
    known, unknown = page_of(made_up_face(damage=0)), page_of(made_up_face(damage=None))
    assert "0" in known.text_in(PLATES)
    assert "0" not in unknown.text_in(PLATES)
    assert len(unknown.strokes) == len(known.strokes) + 1


def test_an_unknown_cost_differs_from_none():
    assert "COST UNKNOWN" in page_of(made_up_face(cost=None)).text
    assert "NO COST" in page_of(made_up_face(cost="")).text


def test_a_compound_column_is_stacked_with_its_count_in_front():
    face = made_up_face(cost="[Kelp] 7[Small+Bird]")
    in_cost = [
        (c, ink)
        for c, ink in page_of(face).letters
        if is_inside(ink, AnimaliaPainter(face).cost_box)
    ]
    kelp, count, small, bird = (dict(in_cost)[letter] for letter in "K7SB")
    assert kelp.right < count.x < count.right < min(small.x, bird.x)
    assert small.bottom < bird.y
    assert abs(small.x - bird.x) < 2


def test_a_cost_too_long_for_bubbles_is_written_out():
    cost = "2[Kelp] 2[Bush] 2[Tree] 2[Fungi] 2[Small] 2[Large] 2[Huge]"
    assert cost in page_of(made_up_face(cost=cost)).text


def test_the_shipped_wording_of_an_invocation_gets_its_mark():
    faces = {face.card.slug: face for face in shipped_faces("0.56-playtest.1")}
    assert b"icon-invoked" in render_pdf(faces["minke"])
    assert b"icon-invoked" not in render_pdf(faces["orca"])


def test_symbols_that_a_format_adds_print_by_name():
    card_format = Format(resource_types=("Kelp", "Coral"), yields=("Small", "Aquatic", "Spiny"))
    face = made_up_face(card_format=card_format, cost="[Coral]", free_text="Eat [Spiny].")
    assert "Coral" in page_of(face).text
    assert "EatSpiny." in letters_of(page_of(face).text)


def test_longer_text_is_set_smaller_and_stays_whole():
    face = made_up_face(free_text="Draw a card and put it back. " * 14 + "The end.")
    (rules,) = (
        region.block for region in AnimaliaPainter(face).regions if region.name == "rules text"
    )
    assert SMALLEST_RULES_SIZE <= rules.size < 7.5
    assert "The end." in page_of(face).text
    assert AnimaliaPainter(face).faults == []


def test_text_that_cannot_fit_says_so_on_the_card_and_in_a_warning():
    face = made_up_face(free_text="Draw a card and put it back. " * 200)
    page = page_of(face)
    assert "… (see the card’s page)" in page.text
    assert strays(face, page) == []
    assert AnimaliaPainter(face).faults == ["the rules text does not fit, so its end is left off."]


@pytest.mark.parametrize(
    "text",
    [
        "<b>Bold</b> &amp; <img src='x'/>",
        r"a) Tj (\051 %%EOF",
        "[Nothing] 3[4]",
        "Crèche Ωμέγα Кит −1",
    ],
)
def test_a_designers_text_prints_as_typed(text):
    face = made_up_face(name=text, free_text=text)
    assert page_of(face).text.count(text) == 2
    assert AnimaliaPainter(face).faults == []


def test_a_designers_text_does_not_hide_the_keywords_that_still_play():
    text = page_of(made_up_face(keywords=["Hunt", "Dive"], free_text="Hi.")).text
    assert text.index("Hunt (") < text.index("Dive (") < text.index("Hi.")


def test_reminders_give_way_to_a_long_text():
    face = made_up_face(keywords=["Hunt", "Dive"], free_text="Draw a card and put it back. " * 9)
    assert "Hunt, Dive Draw" in page_of(face).text


def test_a_yield_has_its_count_in_front_of_its_own_bubble():
    face = made_up_face(**{"yield": {"Small": 1, "Aquatic": 2}})
    assert (
        letters_of(page_of(face).text_in(AnimaliaPainter(face).yield_line.box))
        == "YieldSmall2Aquatic"
    )


def test_a_field_can_go_without_value_or_blank():
    face = made_up_face(damage=None, defense=None, options={"without": ("damage", "defense")})
    assert letters_of(page_of(face).text_in(PLATES)) == "5CorpseValue"


def test_a_translated_name_heads_the_card_above_its_own():
    face = made_up_face({"name": "proposal"}, options={"translated_name": "Выдра"})
    page = page_of(face)
    assert [page.text_in(region.box) for region in AnimaliaPainter(face).names] == [
        "Выдра",
        "Test Otter†",
    ]
    assert strays(face, page) == []


LABELS = st.text("WMil é-", min_size=1, max_size=200).filter(str.strip)
TEXTS = st.lists(
    st.sampled_from(["word ", "W" * 40, "[Kelp]", " 2[Aquatic] ", "\n", "\t"]), max_size=300
)
COLUMNS = [
    "[Kelp]",
    "999[Bush]",
    "[Small+Bird]",
    "3[Small+Bird+Aquatic+Huge]",
    "[Sacrifice Resource]",
]


@settings(max_examples=40)
@given(
    name=LABELS,
    translated=st.just("") | LABELS,
    family=LABELS,
    text=TEXTS.map("".join),
    cost=st.sets(st.sampled_from(COLUMNS)).map(sorted).map(" ".join),
    yields=st.dictionaries(st.sampled_from(Format().yields), st.sampled_from([1, 2, 999])),
    source=st.sampled_from(["rulebook", "proposal", "partial"]),
)
def test_any_card_keeps_its_text_in_its_boxes(name, translated, family, text, cost, yields, source):
    values = {"name": name, "family": family, "cost": cost, "yield": yields, "damage": 999}
    sources, options = dict.fromkeys(values, source), {"translated_name": translated}
    face = made_up_face(sources, "r" * 64, options=options, free_text=text, **values)
    assert strays(face, page_of(face)) == []


@pytest.mark.parametrize("length", [20, 30, 40, 55])
def test_a_long_release_name_is_whole_and_clear_of_the_legend(length):
    name = "0.57-winter-convention-playtest-second-printing-with-new-krill.2"[:length]
    layout = AnimaliaPainter(made_up_face({"damage": "proposal"}, release=name))
    assert layout.faults == []
    release, legend = layout.regions[-2:]
    assert [piece.text for piece in release.block.lines[0].pieces] == [name]
    assert legend.block.lines[0].pieces[0].text.startswith("† proposed")
    assert not overlap(release.box, legend.box)
