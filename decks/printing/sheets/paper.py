"""The paper options, in millimetres."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple

from cards.faces.measures import CARD, Box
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
DEFAULT_PAPER = "a4"


@dataclass(frozen=True, kw_only=True)
class Layout:
    paper: str = DEFAULT_PAPER
    size: str = "standard"
    marks: str = "marks"
    # White paper between neighbours, beyond any bleed.
    gap: float = 0
    bleed: float = 0
    low_ink: bool = False
    backs: bool = False
    # How far the backs move right and down, as seen from the back.
    back_offset_x: float = 0
    back_offset_y: float = 0
    calibration: bool = False

    def __post_init__(self) -> None:
        _check_choice("paper", "paper", self.paper, PAPERS)
        _check_choice("size", "card size", self.size, SIZES)
        _check_choice("marks", "kind of cut mark", self.marks, MARKS)
        _check_length("gap", self.gap, 0, MOST_GAP)
        _check_length("bleed", self.bleed, 0, MOST_BLEED)
        _check_length("back_offset_x", self.back_offset_x, -MOST_OFFSET, MOST_OFFSET)
        _check_length("back_offset_y", self.back_offset_y, -MOST_OFFSET, MOST_OFFSET)
        if (self.back_offset_x or self.back_offset_y or self.calibration) and not self.backs:
            message = "A back offset or a calibration page needs backs. Ask for backs too."
            raise InputError("bad_print_option", message, option="backs")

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
        """With backs every sheet takes two pages, so that none can shift those after it."""
        return 2 if self.backs else 1


def _check_choice(option: str, noun: str, value: str, choices: Collection[str]) -> None:
    if value not in choices:
        code = "unknown_paper" if option == "paper" else "bad_print_option"
        message = f"There is no {noun} “{value}”. Choose from: {', '.join(choices)}."
        raise InputError(code, message, option=option, choices=list(choices))


def _check_length(option: str, value: float, least: float, most: float) -> None:
    if not least <= value <= most:
        name = option.replace("_", " ")
        message = f"The {name} must be from {least} to {most} mm, and is {value:g}."
        raise InputError("bad_print_option", message, option=option)
