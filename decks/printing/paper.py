"""Where cards lie on a sheet, in millimetres."""

from dataclasses import dataclass

from cards.faces.measures import CARD, Box
from engine.errors import InputError

COLUMNS = ROWS = 3
CARDS_PER_SHEET = COLUMNS * ROWS

# Home printers cannot reach the outer quarter inch, and viewers shrink a page that has ink there.
SAFE_MARGIN = 6.35


@dataclass(frozen=True)
class Paper:
    name: str
    width: float
    height: float

    @property
    def printable(self) -> Box:
        return Box(0, 0, self.width, self.height).inset(SAFE_MARGIN, SAFE_MARGIN)

    @property
    def grid(self) -> Box:
        """The cards touch, so that neighbours share a cut."""
        width, height = COLUMNS * CARD.width, ROWS * CARD.height
        return Box((self.width - width) / 2, (self.height - height) / 2, width, height)

    def slot(self, index: int) -> Box:
        row, column = divmod(index, COLUMNS)
        return CARD._replace(x=self.grid.x + column * CARD.width, y=self.grid.y + row * CARD.height)


PAPERS = {"a4": Paper("A4", 210, 297), "letter": Paper("Letter", 215.9, 279.4)}
DEFAULT_PAPER = "a4"


def find_paper(name: str | None) -> Paper:
    if paper := PAPERS.get((name or DEFAULT_PAPER).lower()):
        return paper
    message = f"There is no paper “{name}”. Choose from: {', '.join(PAPERS)}."
    raise InputError("unknown_paper", message, choices=list(PAPERS))
