"""The embedded typeface, FiraGO: it covers accented Latin, Greek, Cyrillic and the minus sign."""

import unicodedata
from enum import Enum
from functools import cache, lru_cache
from io import BytesIO

import pymupdf_fonts
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

MISSING_GLYPH = "?"
_NO_BREAK = "\N{NO-BREAK SPACE}"


class Font(Enum):
    REGULAR = "figo"
    BOLD = "figbo"


@cache
def _loaded(font: Font) -> TTFont:
    loaded = TTFont(font.value, BytesIO(pymupdf_fonts.myfont(font.value)), asciiReadable=False)
    pdfmetrics.registerFont(loaded)
    return loaded


def font_name(font: Font) -> str:
    """The name that reportlab knows the font by."""
    return str(_loaded(font).fontName)


@lru_cache(maxsize=8192)
def width_in_ems(text: str, font: Font) -> float:
    return float(_loaded(font).stringWidth(printable(text), 1))


def printable(text: str) -> str:
    """The text as it is set: a character that the font lacks shows as a question mark."""
    return "".join(char if _has_glyph(char) else MISSING_GLYPH for char in _visible(text))


def missing_glyphs(text: str) -> list[str]:
    return sorted({char for char in _visible(text) if not _has_glyph(char)})


def _visible(text: str) -> str:
    if text.isascii() and text.isprintable():
        return text
    spaced = (
        " " if char.isspace() and char != _NO_BREAK else char
        for char in unicodedata.normalize("NFC", text)
    )
    return "".join(char for char in spaced if unicodedata.category(char) not in ("Cc", "Cf"))


@cache
def _has_glyph(char: str) -> bool:
    # reportlab sets one glyph after another, which would spell Hebrew or Arabic backwards.
    if unicodedata.bidirectional(char) in ("R", "AL"):
        return False
    return all(ord(char) in _loaded(font).face.charToGlyph for font in Font)
