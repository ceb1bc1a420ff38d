"""Whose card it is. The mark is drawn over a face, so that decks can share the stored face."""

from cards.faces.colours import INK, WHITE
from cards.faces.flow import fit
from cards.faces.fonts import Font
from cards.faces.measures import Box
from cards.faces.pen import Pen
from cards.faces.pieces import Words

OWNER_MARK = Box(32, 10.4, 27.6, 3.3)


def draw_owner_mark(pen: Pen, mark: str) -> list[str]:
    """Returns a warning if the mark could not be shown in full."""
    if not mark.strip():
        return []
    pen.fill(OWNER_MARK, WHITE, 1)
    box = OWNER_MARK.inset(1, 0)
    block = fit([[Words(mark, Font.BOLD)]], box, 7, 5.5, Words("…", Font.BOLD, INK))
    block.draw_in_middle(pen, box)
    return [f"The owner's mark “{mark}” is too long."] if block.shortened else []
