"""PDF drawing operators as text, in points.

reportlab's path and text objects write the same, and would double the time that a kit takes.
`glyphs` and `end_form` read reportlab's private state, since the public calls cost a tenth more
time each. tests/cards/faces/test_operators.py holds both to what the public calls draw.
"""

import zlib
from functools import lru_cache
from typing import Any
from weakref import WeakKeyDictionary

from reportlab.pdfbase import pdfdoc, pdfmetrics
from reportlab.pdfgen.canvas import Canvas

from cards.faces.colours import Colour

# How far from a corner the control points of a quarter circle lie, as a share of its radius.
_CORNER_PULL = 0.4472
# Each document numbers its glyphs in its own way, and most words come on many cards.
_GLYPHS: WeakKeyDictionary[Canvas, dict[tuple[str, float, str], str]] = WeakKeyDictionary()


@lru_cache(maxsize=1024)
def rgb(colour: Colour) -> str:
    return " ".join(f"{part:.3f}" for part in colour)


# Panels, plates and bubbles lie in the same places on most cards.
@lru_cache(maxsize=128)
def rectangle(x: float, y: float, width: float, height: float, radius: float = 0) -> str:
    if not radius:
        return f"{x:.3f} {y:.3f} {width:.3f} {height:.3f} re"
    x0, x1, x2, x3, x4, x5 = _stops(x, x + width, radius)
    y0, y1, y2, y3, y4, y5 = _stops(y, y + height, radius)
    return (
        f"{x2} {y0} m {x3} {y0} l {x4} {y0} {x5} {y1} {x5} {y2} c "
        f"{x5} {y3} l {x5} {y4} {x4} {y5} {x3} {y5} c "
        f"{x2} {y5} l {x1} {y5} {x0} {y4} {x0} {y3} c "
        f"{x0} {y2} l {x0} {y1} {x1} {y0} {x2} {y0} c h"
    )


def glyphs(canvas: Canvas, font_name: str, size: float, text: str) -> str:
    """Shows the text, and has the document embed its glyphs. In hex, no text can be an operator."""
    known = _GLYPHS.get(canvas) or _GLYPHS.setdefault(canvas, {})
    key = font_name, size, text
    if key not in known:
        font: Any = pdfmetrics.getFont(font_name)
        document = canvas._doc  # type: ignore[attr-defined]
        known[key] = " ".join(
            [
                f"{font.getSubsetInternalName(subset, document)} {size:.3f} Tf <{codes.hex()}> Tj"
                for subset, codes in font.splitString(text, document)
            ]
        )
    return known[key]


def end_form(canvas: Canvas) -> None:
    """As `Canvas.endForm`, less its slow text codec, its slow packing and its obsolete ProcSet."""
    inner: Any = canvas
    packed = zlib.compress("\n".join(inner._code).encode("ascii") + b"\n", level=1)
    inner._code.clear()
    used: dict[str, Any] = {"Font": pdfdoc.PDFObjectReference(pdfdoc.BasicFonts)}
    if inner._formsinuse:
        used["XObject"] = inner._doc.xobjDict(dict.fromkeys(inner._formsinuse))
        inner._formsinuse = []
    contents = pdfdoc.PDFStream(pdfdoc.PDFDictionary({"Filter": "/FlateDecode"}), packed)
    canvas.endForm(Contents=contents, Resources=pdfdoc.PDFDictionary(used))


def _stops(low: float, high: float, radius: float) -> list[str]:
    """Along one side: its ends, the corners' control points, and where the corners begin."""
    pull = radius * _CORNER_PULL
    near = f"{low:.2f} {low + pull:.2f} {low + radius:.2f}"
    return f"{near} {high - radius:.2f} {high - pull:.2f} {high:.2f}".split()
