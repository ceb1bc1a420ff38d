"""The faces of the Boss game and of Oceans."""

from io import BytesIO
from itertools import combinations
from random import Random

import pytest
from msgspec.structs import replace
from PIL import Image

from cards.faces.artwork import store_artwork
from cards.faces.face import FACES, face_of
from cards.faces.icons import outline
from cards.faces.images import image_path, portrait_path
from cards.faces.layout import PANEL
from cards.faces.primitives import CARD, Colour
from cards.faces.raster import pixels, render_pdf
from cards.games.boss.face.habitats import APART, LANDSCAPES, colour_codes, distance
from cards.games.boss.face.painter import PLATES
from cards.games.oceans.schema import ICONS
from cards.plugins.registry import GAMES
from cards.pools.lookup import open_release
from engine.boss.cards import KEYWORDS
from tests.decks.printing.made_up import boss_face, oceans_face
from tests.decks.printing.reading import is_inside, letters_of, pages_of

DEMO = ["Forest", "Ocean", "Savanna"]


def page_of(face):
    return pages_of(render_pdf(face))[0]


def faults(face):
    return face.design.painter(face).faults


def numbers_on(face):
    return letters_of(page_of(face).text_in(PLATES))


@pytest.mark.django_db
@pytest.mark.parametrize(("game", "slug"), [("boss", "elder-stag"), ("oceans", "ambush")])
def test_every_shipped_card_fits_and_has_an_image(client, game, slug):
    release = open_release(game)
    assert [f for card in release.pool.cards.values() for f in faults(face_of(release, card))] == []
    for path, size in ((image_path, (630, 880)), (portrait_path, (250, 200))):
        answer = client.get(path(release, release.card(slug)))
        assert Image.open(BytesIO(answer.content)).size == size


def test_no_two_games_share_the_name_of_a_back():
    names = [back.name for game in GAMES.values() for back in FACES.of(game).backs]
    assert len(names) == len(set(names)) > 3


@pytest.mark.parametrize("low_ink", [False, True])
def test_an_animal_states_its_habitat_numbers_and_abilities(low_ink):
    face = boss_face(options={"low_ink": low_ink}, keywords=("Forage",))
    text = page_of(face).text
    assert "Forest · Animal" in text and "Forage (" in text and "BOSS" not in text
    assert numbers_on(face) == "EndangerLevel2Power3000"
    assert face.back.caption == "DECK"


@pytest.mark.parametrize(("hp", "shown"), [(None, 6), (12, 12)])
def test_a_boss_is_marked_and_has_its_own_hp_or_the_formats(hp, shown):
    face = boss_face(type="boss", endanger_level=None, hp=hp)
    assert "BOSS" in page_of(face).text and face.back.caption == "BOSS"
    assert numbers_on(face) == f"HP{shown}Power3000"


def test_unknown_values_are_blanks_and_zero_is_a_number():
    unknown = boss_face(**dict.fromkeys(["type", "habitat", "power", "endanger_level", "keywords"]))
    assert numbers_on(unknown) == "EndangerLevelPower"
    assert "Habitat·TypeAbilities" in letters_of(page_of(unknown).text)
    assert numbers_on(boss_face(power=0, endanger_level=0)) == "EndangerLevel0Power0"


def test_only_proposed_values_are_marked():
    assert "†" not in page_of(boss_face(keywords=("Hunt",))).text
    face = boss_face({"power": "proposal", "keywords": "proposal"}, keywords=("Hunt",))
    assert numbers_on(face) == "EndangerLevel2Power3000†"
    text = letters_of(page_of(face).text)
    assert "Hunt†" in text and "†proposed," in text and text.count("†") == 3


def test_a_designers_wording_prints_as_typed():
    text = page_of(boss_face(keywords=("Hunt",), free_text="Hunt twice (once [Kelp]).")).text
    assert "Hunt twice (once [Kelp])." in text and "Prepare" not in text


def test_every_ability_fits_on_one_card():
    assert faults(boss_face(keywords=tuple(KEYWORDS)[:6])) == []


@pytest.mark.parametrize("made", [boss_face, oceans_face])
def test_text_that_does_not_fit_is_visibly_cut_and_reported(made):
    face = made(free_text="A long rule. " * 300)
    page = page_of(face)
    assert "(see the card’s page)" in page.text
    assert faults(face) == ["the rules text does not fit, so its end is left off."]
    assert all(is_inside(ink, CARD.inset(3, 3)) for _, ink in page.letters)


@pytest.mark.parametrize(("hp", "steps"), [(3, "321"), (42, "40302010987654321")])
def test_a_tracker_can_show_every_hp(hp, steps):
    page = page_of(boss_face(options={"extras": {"tracked HP": str(hp)}}))
    assert letters_of(page.text_in(PANEL._replace(height=62))) == steps


def test_common_habitats_have_their_natural_colours_whatever_else_is_there():
    codes = colour_codes([*DEMO, "Dark Forest", "Sea", "Aaa", "Deserts"])
    assert {name.lower(): codes[name.lower()] for name in DEMO} == colour_codes(DEMO)
    strongest = {name: max(zip(Colour.of(c), "rgb", strict=True))[1] for name, c in codes.items()}
    natural = ["forest", "dark forest", "ocean", "sea", "deserts"]
    assert [strongest[name] for name in natural] == ["g", "g", "b", "b", "r"]
    assert all(outline(landscape.icon).getCode() for landscape in LANDSCAPES.values())


def test_any_twenty_habitats_are_told_apart_in_any_order_or_case():
    rng = Random(9)
    for _ in range(10):
        names = [
            *rng.sample(sorted(LANDSCAPES), 10),
            *(f"Zone {rng.random()}" for _ in range(10)),
        ]
        codes = colour_codes(names)
        assert min(distance(*pair) for pair in combinations(codes.values(), 2)) >= APART
        assert colour_codes([name.upper() for name in reversed(names)]) == codes


def test_a_habitat_of_any_name_keeps_its_colour():
    assert colour_codes(["Moon"])["moon"] == colour_codes([*DEMO, "Moon"])["moon"] == "ac2a9f"


def test_an_oceans_face_has_its_numbers_icons_set_and_text():
    text = "Gets [+2 Attack] and [Can’t forage], not [Kelp]."
    notes = {"Event": "at times"}
    face = oceans_face(attack="x2", gain="?", icons=ICONS, icon_notes=notes, free_text=text)
    shown = letters_of(page_of(face).text)
    expected = ["Deep trait · Test set", "2 Migrate", "x2 Attack", "? Gain", "77 Resolution"]
    expected += [*ICONS, "(at times)", "Gets +2 Attack and Can’t forage, not [Kelp]."]
    assert [words for words in expected if letters_of(words) not in shown] == []
    assert "Defense" not in shown and faults(face) == []


def test_a_scenario_has_no_blanks_for_a_deep_cards_numbers():
    unknown = {"migrate": None, "resolution": None}
    assert "Migrate" in page_of(oceans_face(**unknown)).text
    assert "Migrate" not in page_of(oceans_face(type="scenario", **unknown)).text


@pytest.mark.parametrize("made", [boss_face, oceans_face])
def test_artwork_takes_the_figures_place(made, settings, tmp_path):
    settings.DATA_HOME = tmp_path
    file = BytesIO()
    Image.new("RGB", (600, 400), "magenta").save(file, "PNG")
    face = replace(made(), artwork=store_artwork(BytesIO(file.getvalue())))
    assert pixels(render_pdf(face), 2).getpixel((63, 60))[:3] == pytest.approx((255, 0, 255), abs=8)
