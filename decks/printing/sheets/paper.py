"""The paper options, and where they put the cards on a sheet. Lengths are in millimetres."""

from collections.abc import Mapping
from dataclasses import dataclass, field, is_dataclass
from itertools import product
from typing import Annotated, Any, Literal, NamedTuple, get_args, get_type_hints

from cards.faces.primitives import CARD, Box
from engine.core.errors import InputError

# Home printers cannot reach the outer quarter inch, and viewers shrink a page that has ink there.
SAFE_MARGIN = 6.35

MOST_GAP = 10
MOST_BLEED = 5
MOST_OFFSET = 6


class Size(NamedTuple):
    name: str
    width: float
    height: float


PAPERS = {"a4": Size("A4", 210, 297), "letter": Size("Letter", 215.9, 279.4)}
SIZES = {
    "standard": Size("63 x 88 mm", CARD.width, CARD.height),
    "poker": Size("Poker, 2.5 x 3.5 in", 63.5, 88.9),
}
MARKS = {"marks": "Cut marks", "lines": "Cut lines", "none": "None"}


@dataclass(frozen=True)
class Option:
    """Annotates a field of `Layout` or `PrintOptions`, which makes it a print option.

    The page, the API and the command all read it. The field's name is the option's name in a
    query, and the command's has hyphens: `low_ink` is `--low-ink`.
    """

    kind: Literal["flag", "choice", "length", "number", "text", "several"]
    # For the API's schema and for `--help`.
    help: str
    # For the print page.
    label: str = ""
    metavar: str = ""
    # The label of each choice, and what a refusal calls one.
    choices: Mapping[str, str] = field(default_factory=dict)
    noun: str = ""
    least: int = 0
    most: int = 0
    example: object = None

    def check(self, name: str, value: Any) -> None:
        """Refuse an unknown choice, or a length that is out of range."""
        if self.kind == "choice" and value not in self.choices:
            code = "unknown_paper" if name == "paper" else "bad_print_option"
            message = f"There is no {self.noun} “{value}”. Choose from: {', '.join(self.choices)}."
            raise InputError(code, message, option=name, choices=list(self.choices))
        if self.kind == "length" and not self.least <= value <= self.most:
            noun, span = name.replace("_", " "), f"from {self.least} to {self.most} mm"
            raise bad_option(name, f"The {noun} must be {span}, and is {value:g}.")


def options_of(record: object) -> dict[str, Option]:
    """Return the options of a dataclass by name, with those of any dataclass that it holds."""
    options: dict[str, Option] = {}
    for name, hint in get_type_hints(record, include_extras=True).items():
        options |= options_of(hint) if is_dataclass(hint) else {name: get_args(hint)[1]}
    return options


def bad_option(name: str, message: str) -> InputError:
    return InputError("bad_print_option", message, option=name)


def _choice(help: str, label: str, noun: str, choices: Mapping[str, str | Size]) -> Option:
    labels = {key: each.name if isinstance(each, Size) else each for key, each in choices.items()}
    return Option("choice", help, label, choices=labels, noun=noun)


def _length(help: str, label: str, most: int, least: int = 0) -> Option:
    return Option("length", f"millimetres {help}", label, "MM", least=least, most=most)


@dataclass(frozen=True, kw_only=True)
class Layout:
    """The paper options. Records of printing store them under these names."""

    paper: Annotated[
        str, _choice("the paper in the tray (default: a4)", "Paper", "paper", PAPERS)
    ] = "a4"
    size: Annotated[
        str, _choice("63 x 88 mm (the default) or 2.5 x 3.5 in", "Card size", "card size", SIZES)
    ] = "standard"
    marks: Annotated[
        str,
        _choice(
            "what shows where to cut (default: marks)", "Cutting guides", "kind of cut mark", MARKS
        ),
    ] = "marks"
    # White paper between neighbours, beyond any bleed.
    gap: Annotated[float, _length(f"between cards, up to {MOST_GAP}", "Gap", MOST_GAP)] = 0
    bleed: Annotated[float, _length(f"past each cut, up to {MOST_BLEED}", "Bleed", MOST_BLEED)] = 0
    low_ink: Annotated[
        bool, Option("flag", "outlines in place of colour, and no artwork", "Low ink")
    ] = False
    backs: Annotated[
        bool,
        Option(
            "flag",
            "add backs, for two-sided printing on the long edge",
            "Print backs, two-sided on the long edge",
        ),
    ] = False
    # As seen from the back.
    back_offset_x: Annotated[
        float, _length("to move the backs right", "Move right", MOST_OFFSET, -MOST_OFFSET)
    ] = 0
    back_offset_y: Annotated[
        float, _length("to move the backs down", "Move down", MOST_OFFSET, -MOST_OFFSET)
    ] = 0
    calibration: Annotated[
        bool,
        Option("flag", "add a sheet that measures the backs' offset", "Add a calibration sheet"),
    ] = False

    def __post_init__(self) -> None:
        for name, option in LAYOUT_OPTIONS.items():
            option.check(name, getattr(self, name))
        if (self.back_offset_x or self.back_offset_y or self.calibration) and not self.backs:
            message = "A back offset or a calibration page needs backs. Ask for backs too."
            raise bad_option("backs", message)

    @property
    def sheet(self) -> Size:
        return PAPERS[self.paper]

    @property
    def card(self) -> Size:
        return SIZES[self.size]

    @property
    def page(self) -> Box:
        return Box(0, 0, self.sheet.width, self.sheet.height)

    @property
    def printable(self) -> Box:
        return self.page.inset(SAFE_MARGIN, SAFE_MARGIN)

    @property
    def body(self) -> Box:
        """Where a sheet without cards has its content."""
        return self.page.inset(12, 12)._replace(height=self.sheet.height - 30)

    @property
    def sides(self) -> int:
        """The pages a sheet takes. With backs all take two, so that none shifts the next."""
        return 2 if self.backs else 1


LAYOUT_OPTIONS = options_of(Layout)


# Two opposite margins must be this wide within the printer's reach, for the ruler and the notes.
NOTE_ROOM = 3.35

_ROUNDING = 1e-6


@dataclass(frozen=True)
class Grid:
    """Where cards lie on a sheet.

    Every page is upright. Where a sheet takes more cards sideways, the cards turn and the page does
    not: so a file never mixes orientations, and every sheet flips on its long edge.
    """

    layout: Layout
    columns: int
    rows: int
    sideways: bool

    @property
    def capacity(self) -> int:
        return self.columns * self.rows

    @property
    def spacing(self) -> float:
        """The distance from one card's cut to the next. At 0 neighbours share a cut."""
        return self.layout.gap + 2 * self.layout.bleed

    @property
    def cuts(self) -> Box:
        """The box from the first cut to the last."""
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
    """Return the grid that takes most cards. Of equals, the upright one."""
    shapes = product((False, True), range(1, 5), range(1, 5))
    grids = (Grid(layout, columns, rows, sideways) for sideways, columns, rows in shapes)
    return max((grid for grid in grids if grid.fits), key=lambda grid: grid.capacity)


def behind(front: Box, layout: Layout) -> Box:
    """Return the same place on the other side of the sheet."""
    x = layout.sheet.width - front.right + layout.back_offset_x
    return front._replace(x=x, y=front.y + layout.back_offset_y)
