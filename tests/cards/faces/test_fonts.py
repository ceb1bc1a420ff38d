import os
from pathlib import Path

import pytest
from django.core.exceptions import ImproperlyConfigured
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

from animalia_site.environment import fallback_fonts
from cards.faces.raster import render_pdf
from cards.games.animalia.face.painter import AnimaliaPainter
from tests.decks.printing.made_up import made_up_face
from tests.decks.printing.reading import is_inside, pages_of


def font_with(letters, path):
    """Each letter is a square."""
    square = TTGlyphPen(None)
    square.moveTo((100, 0))
    for corner in ((100, 700), (900, 700), (900, 0)):
        square.lineTo(corner)
    square.closePath()
    glyphs = dict.fromkeys([".notdef", "square"], square.glyph())
    font = FontBuilder(1000)
    font.setupGlyphOrder(list(glyphs))
    font.setupCharacterMap(dict.fromkeys(map(ord, letters), "square"))
    font.setupGlyf(glyphs)
    font.setupHorizontalMetrics(dict.fromkeys(glyphs, (1000, 100)))
    font.setupHorizontalHeader(ascent=800, descent=-200)
    font.setupNameTable({"familyName": "Squares", "styleName": "Regular", "psName": "Squares"})
    font.setupOS2(fsType=0)
    font.setupPost()
    font.save(path)
    return path


def page_of(face):
    return pages_of(render_pdf(face))[0]


def test_a_character_that_the_font_lacks_gives_a_warning():
    face = made_up_face(name="Whale 鯨")
    assert "Whale ?" in page_of(face).text
    assert AnimaliaPainter(face).faults == ["cannot print 鯨, and shows “?” instead."]


@pytest.mark.parametrize("name", ["לוויתן", "حوت", "तिमि"])
def test_a_script_that_would_be_misspelt_gives_a_warning(name, settings, tmp_path):
    settings.FALLBACK_FONTS = (font_with(name, tmp_path / "all.ttf"),)
    assert "cannot print" in AnimaliaPainter(made_up_face(name=name)).faults[0]


def test_fallback_fonts_supply_what_is_missing_as_selectable_text(settings, tmp_path):
    face = made_up_face(name="Whale 鯨고 é", free_text="鯨" * 60 + " 海")
    before = face.digest
    settings.FALLBACK_FONTS = (font_with("鯨", tmp_path / "a"), font_with("고", tmp_path / "b"))
    page, layout = page_of(face), AnimaliaPainter(face)
    assert "Whale 鯨고 é" in page.text
    whales = [ink for letter, ink in page.letters if letter == "鯨"][1:]
    assert [is_inside(ink, layout.rules.box) for ink in whales] == [True] * 60
    assert layout.faults == ["cannot print 海, and shows “?” instead."]
    assert face.digest != before


def test_a_damaged_fallback_font_is_named_in_the_warning(settings, tmp_path):
    path = font_with("鯨", tmp_path / "cut.ttf")
    path.write_bytes(path.read_bytes()[:90])
    settings.FALLBACK_FONTS = (path,)
    (warning,) = AnimaliaPainter(made_up_face(name="鯨")).faults
    assert warning.endswith("The fallback font cut.ttf cannot be read or embedded.")


def test_the_setting_lists_font_files(monkeypatch, tmp_path):
    paths = (font_with("a", tmp_path / "a.ttf"), font_with("b", tmp_path / "b.ttf"))
    monkeypatch.setenv("ANIMALIA_FALLBACK_FONTS", os.pathsep.join(map(str, paths)))
    assert fallback_fonts() == paths


@pytest.mark.parametrize(
    ("path", "cause"),
    [("missing.ttf", "cannot be read"), (Path(__file__), "not a TrueType font")],
)
def test_the_setting_refuses_other_files(monkeypatch, tmp_path, path, cause):
    monkeypatch.setenv("ANIMALIA_FALLBACK_FONTS", str(tmp_path / path))
    with pytest.raises(ImproperlyConfigured, match=cause):
        fallback_fonts()
