"""Where cards lie on a sheet.

Every page is upright. Where a sheet takes more cards sideways, the cards turn and the page does
not: so a file never mixes orientations, and every sheet flips on its long edge.
"""

from dataclasses import dataclass
from itertools import product

from cards.faces.measures import Box
from decks.printing.sheets.paper import Layout

# Two opposite margins must be this wide within the printer's reach, for the ruler and the notes.
NOTE_ROOM = 3.35

_ROUNDING = 1e-6


@dataclass(frozen=True)
class Grid:
    layout: Layout
    columns: int
    rows: int
    sideways: bool

    @property
    def capacity(self) -> int:
        return self.columns * self.rows

    @property
    def spacing(self) -> float:
        """From one card's cut to the next. At 0 neighbours share a cut."""
        return self.layout.gap + 2 * self.layout.bleed

    @property
    def cuts(self) -> Box:
        """From the first cut to the last."""
        width, height = self._card
        across = self.columns * (width + self.spacing) - self.spacing
        down = self.rows * (height + self.spacing) - self.spacing
        x, y = self.layout.page.centre
        return Box(x - across / 2, y - down / 2, across, down)

    @property
    def inked(self) -> Box:
        return self.cuts.inset(-self.layout.bleed, -self.layout.bleed)

    @property
    def fronts(self) -> list[Box]:
        (width, height), (x, y, _, _) = self._card, self.cuts
        across, down = width + self.spacing, height + self.spacing
        return [
            Box(x + column * across, y + row * down, width, height)
            for row, column in product(range(self.rows), range(self.columns))
        ]

    @property
    def backs(self) -> list[Box]:
        return [behind(front, self.layout) for front in self.fronts]

    @property
    def has_room_beside(self) -> bool:
        return self._spare[0] >= NOTE_ROOM

    @property
    def has_room_above(self) -> bool:
        return self._spare[1] >= NOTE_ROOM

    @property
    def fits(self) -> bool:
        across, down = self._spare
        backs_fit = across >= abs(self.layout.back_offset_x)
        backs_fit &= down >= abs(self.layout.back_offset_y)
        return backs_fit and (self.has_room_beside or self.has_room_above)

    @property
    def _spare(self) -> tuple[float, float]:
        inked, printable = self.inked, self.layout.printable
        return inked.x - printable.x + _ROUNDING, inked.y - printable.y + _ROUNDING

    @property
    def _card(self) -> tuple[float, float]:
        _, width, height = self.layout.card
        return (height, width) if self.sideways else (width, height)


def grid_for(layout: Layout) -> Grid:
    """The grid that takes most cards. Of equals, the upright one."""
    shapes = product((False, True), range(1, 5), range(1, 5))
    grids = (Grid(layout, columns, rows, sideways) for sideways, columns, rows in shapes)
    return max((grid for grid in grids if grid.fits), key=lambda grid: grid.capacity)


def behind(front: Box, layout: Layout) -> Box:
    """The same place on the other side of the sheet."""
    x = layout.sheet.width - front.right + layout.back_offset_x
    return front._replace(x=x, y=front.y + layout.back_offset_y)
