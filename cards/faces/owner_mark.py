"""Whose card it is. The mark is drawn over a face, so that decks can share the stored face."""

from cards.faces.colours import INK, WHITE
from cards.faces.flow import fit
from cards.faces.fonts import Font, glyph_warnings
from cards.faces.measures import Box
from cards.faces.pen import Pen
from cards.faces.pieces import Words

# The picture's top right corner, above the cost and the figure.
OWNER_MARK = Box(27.8, 10.35, 32, 3.2)

_ICON = 2.5
_PADDING = 0.9


def draw_owner_mark(pen: Pen, mark: str) -> list[str]:
    """Returns a warning for whatever it could not show in full."""
    if not mark.strip():
        return []
    beside = _ICON + 2.5 * _PADDING
    room = OWNER_MARK._replace(width=OWNER_MARK.width - beside)
    block = fit([[Words(mark, Font.BOLD)]], room, 7, 5.5, Words("…", Font.BOLD))
    width = block.width + beside
    tag = OWNER_MARK._replace(x=OWNER_MARK.right - width, width=width)
    pen.fill(tag, WHITE, tag.height / 2)
    pen.outline(tag, INK, tag.height / 2, weight=0.15)
    pen.icon("account", Box.around(tag.x + _PADDING + _ICON / 2 - 0.2, tag.centre[1], _ICON), INK)
    block.draw_in_middle(pen, tag._replace(x=tag.x + _PADDING + _ICON))
    faults = ["it is too long, so its end is left off."] * block.shortened + glyph_warnings(mark)
    return [f"The owner's mark “{mark}”: {fault}" for fault in faults]
