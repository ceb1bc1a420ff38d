"""The embedded typefaces: FiraGO, then the site's fallback fonts for what it lacks."""

import re
import unicodedata
from enum import StrEnum
from functools import cache, lru_cache
from io import BytesIO
from itertools import groupby
from pathlib import Path

import pymupdf_fonts
from django.conf import settings
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from cards.faces.face import font_digest

MISSING_GLYPH = "?"
_NO_BREAK = "\N{NO-BREAK SPACE}"
_MOST_GLYPHS_NAMED = 10
# reportlab sets one glyph after another, which would misspell the scripts of India, Tibet, Myanmar
# and Cambodia, whose letters join and change places.
_SHAPED = re.compile("[\u0900-\u0dff\u0f00-\u109f\u1780-\u17ff]")

Fallbacks = tuple[Path, ...]


class Font(StrEnum):
    REGULAR = "figo"
    BOLD = "figbo"


def font_name(font: Font) -> str:
    """Return the name that reportlab knows the font by."""
    return str(_loaded(font).fontName)


def runs(text: str, font: Font) -> list[tuple[str, str]]:
    """Split the text into stretches of one font, as pairs of the font's name and the text."""
    return _runs(text, font, _fallbacks_for(text))


def width_in_ems(text: str, font: Font) -> float:
    return _width(text, font, _fallbacks_for(text))


def printable(text: str) -> str:
    """Return the text as it is set: a character that every font lacks shows as a question mark."""
    if text.isascii() and text.isprintable():
        return text
    return "".join(part for _, part in runs(text, Font.REGULAR))


def missing_glyphs(text: str) -> list[str]:
    fallbacks = _fallbacks_for(text)
    return sorted(c for c in set(_visible(text)) if not _font_with(c, Font.REGULAR, fallbacks))


def glyph_warnings(text: str) -> list[str]:
    if not (missing := missing_glyphs(text)):
        return []
    shown = " ".join(missing[:_MOST_GLYPHS_NAMED])
    unread = (path.name for path in settings.FALLBACK_FONTS if not _loaded_file(path))
    causes = "".join(f" The fallback font {name} cannot be read or embedded." for name in unread)
    return [f"cannot print {shown}, and shows “{MISSING_GLYPH}” instead.{causes}"]


def _fallbacks_for(text: str) -> Fallbacks:
    return () if text.isascii() else settings.FALLBACK_FONTS


@lru_cache(maxsize=8192)
def _width(text: str, font: Font, fallbacks: Fallbacks) -> float:
    return sum(pdfmetrics.stringWidth(part, name, 1) for name, part in _runs(text, font, fallbacks))


@lru_cache(maxsize=8192)
def _runs(text: str, font: Font, fallbacks: Fallbacks) -> list[tuple[str, str]]:
    own = font_name(font)
    if text.isascii() and text.isprintable():
        return [(own, text)]
    found = ((_font_with(char, font, fallbacks), char) for char in _visible(text))
    glyphs = ((name, char) if name else (own, MISSING_GLYPH) for name, char in found)
    stretches = groupby(glyphs, key=lambda glyph: glyph[0])
    return [(name, "".join(char for _, char in stretch)) for name, stretch in stretches]


def _visible(text: str) -> str:
    if text.isascii() and text.isprintable():
        return text
    spaced = (
        " " if char.isspace() and char != _NO_BREAK else char
        for char in unicodedata.normalize("NFC", text)
    )
    return "".join(char for char in spaced if unicodedata.category(char) not in ("Cc", "Cf"))


@lru_cache(maxsize=65536)
def _font_with(char: str, font: Font, fallbacks: Fallbacks) -> str:
    # Hebrew or Arabic would be spelt backwards.
    if unicodedata.bidirectional(char) in ("R", "AL") or _SHAPED.match(char):
        return ""
    if all(ord(char) in _loaded(weight).face.charToGlyph for weight in Font):
        return font_name(font)
    usable = filter(None, map(_loaded_file, fallbacks))
    return next((str(f.fontName) for f in usable if f.face.charToGlyph.get(ord(char))), "")


@cache
def _loaded(font: Font) -> TTFont:
    return _registered(font.value, pymupdf_fonts.myfont(font.value))


@cache
def _loaded_file(path: Path) -> TTFont | None:
    try:
        return _registered(f"fallback-{font_digest(path)}", path.read_bytes())
    except Exception:
        # A damaged font fails in whichever way its first bad table leads to.
        return None


def _registered(name: str, content: bytes) -> TTFont:
    loaded = TTFont(name, BytesIO(content), asciiReadable=False)
    # reportlab would set one font in place of another that calls itself the same.
    loaded.face.name += f"-{name}".encode()
    pdfmetrics.registerFont(loaded)
    return loaded
