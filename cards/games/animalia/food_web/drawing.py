"""Lays out a food web for its SVG template: in bands for a wide screen, a column for a phone."""

import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from math import ceil, sqrt
from typing import NamedTuple

from reportlab.pdfbase.pdfmetrics import stringWidth

from cards.faces.icons import svg_outline
from cards.faces.primitives import Symbol
from cards.games.animalia.catalog import ANIMALIA
from cards.games.animalia.face.symbols import Symbols
from cards.games.animalia.food_web.relation import Requirement
from cards.games.animalia.food_web.web import Flow, Group, Member, Web
from cards.pools.resolved import ResolvedPool
from engine.core.schema import PROPOSAL_MARK

FONT_SIZE = 12.5
CHIP_HEIGHT = 24
ICON_STEP = 21
TITLE_HEIGHT = 28
_GAP = 4
_PADDING = 9
_LONGEST_NAME = 200
_WIDE, _NARROW = 1200, 360
_MARGIN, _BOX_GAP, _MOST_LINES = 36, 16, 9
_WIDE_CURVES, _NARROW_CURVES = 100, 24
_GUTTER = 52
_SWEEPS = 2
_NO_SYMBOL = "#7c8378"


@dataclass
class Chip:
    """One card's name in a box. Its position is within that box."""

    member: Member
    label: str
    width: int
    # The keys by which the page's script links chips, with a mark on each that is a proposal.
    needs: str
    supplies: str
    x: int = 0
    y: int = 0

    @property
    def text_x(self) -> int:
        return self.width // 2


class GroupBox:
    """One group of cards, with its title on the lower edge, where its food enters."""

    def __init__(self, group: Group, symbols: list[Symbol], chips: list[Chip]) -> None:
        self.group = group
        self.chips = chips
        self.colour = f"#{symbols[-1].colour.code}" if symbols else _NO_SYMBOL
        self._symbols = symbols[:3]
        self.title = _shortened(group.title.replace("+", " + "))
        self.title_width = round(_text_width(self.title) * 1.08) + 24
        self.title_width += ICON_STEP * len(self._symbols)
        self.x = self.y = self.width = self.height = 0

    @property
    def title_x(self) -> int:
        return (self.width - self.title_width) // 2

    @property
    def text_x(self) -> int:
        return (self.width + ICON_STEP * len(self._symbols) - 6 * bool(self._symbols)) // 2

    @property
    def icons(self) -> list[tuple[str, str, int]]:
        """The name, colour and x of each icon in the title."""
        return [
            (symbol.icon, f"#{symbol.colour.code}", self.title_x + 14 + ICON_STEP * place)
            for place, symbol in enumerate(self._symbols)
        ]

    @property
    def centre(self) -> int:
        return self.x + self.width // 2

    @property
    def bottom(self) -> int:
        return self.y + self.height

    def width_for(self, most_lines: int) -> int:
        """Return the least width at which the chips take at most that many lines."""
        widths = [chip.width for chip in self.chips]
        inner = max(*widths, self.title_width, sum(widths) // most_lines)
        while len(_lines(self.chips, inner)) > most_lines:
            inner += 6
        return inner + 2 * _PADDING

    def fill(self, width: int) -> None:
        """Set the box's size, and place its chips in centred lines."""
        lines = _lines(self.chips, width - 2 * _PADDING)
        for number, line in enumerate(lines):
            x = (width - sum(chip.width + _GAP for chip in line) + _GAP) // 2
            for chip in line:
                chip.x, chip.y = x, _PADDING + number * (CHIP_HEIGHT + _GAP)
                x += chip.width + _GAP
        self.width = width
        self.height = _PADDING + len(lines) * (CHIP_HEIGHT + _GAP) + TITLE_HEIGHT // 2 + _GAP


def _boxes(web: Web, pool: ResolvedPool) -> dict[Group, GroupBox]:
    symbols = _symbols_of(pool)
    needs = dict.fromkeys(need for member in web.members for need in member.needs)
    keys = {need: str(number) for number, need in enumerate(needs)}
    return {
        group: GroupBox(
            group,
            [symbols[name] for name in group.symbols],
            [_chip(member, keys) for member in group.members],
        )
        for group in web.groups
    }


def _chip(member: Member, keys: dict[Requirement, str]) -> Chip:
    def keys_of(needs: Iterable[Requirement], proposed: frozenset[Requirement]) -> str:
        return " ".join(keys[need] + PROPOSAL_MARK * (need in proposed) for need in needs)

    copies = f"{member.copies}× " if member.copies else ""
    label = copies + _shortened(member.card.name + _distinction(member))
    width = round(_text_width(label + PROPOSAL_MARK * member.is_proposed)) + 16
    needs = keys_of(member.needs, member.proposed_needs)
    return Chip(member, label, width, needs, keys_of(member.supplies, member.proposed_supplies))


def _distinction(member: Member) -> str:
    """Return the keyword that tells tokens of one name apart: the last word of their slug."""
    if not member.card.is_token:
        return ""
    ending = member.card.slug.rpartition("-")[2]
    keywords = member.card.record.values.get("keywords") or ()
    named = [word for word in keywords if word.lower() == ending and word not in member.card.name]
    return f" ({named[0]})" if named else ""


def _lines(chips: Sequence[Chip], width: int) -> list[list[Chip]]:
    lines: list[list[Chip]] = []
    room = 0
    for chip in chips:
        if chip.width > room:
            lines.append([])
            room = width
        lines[-1].append(chip)
        room -= chip.width + _GAP
    return lines


def _shortened(text: str) -> str:
    if _text_width(text) <= _LONGEST_NAME:
        return text
    text = text[:60]
    while _text_width(text) > _LONGEST_NAME - FONT_SIZE:
        text = text[:-1]
    return f"{text.rstrip()}…"


def _text_width(text: str) -> float:
    """Measure a text in Helvetica or Arial, which the style sheet asks for."""
    wide = sum(unicodedata.east_asian_width(letter) in "WF" for letter in text)
    return float(stringWidth(text, "Helvetica", FONT_SIZE)) + wide * FONT_SIZE * 0.3


class Band(NamedTuple):
    level: int
    y: int
    height: int


class Curve(NamedTuple):
    flow: Flow
    colour: str
    path: str

    @property
    def thickness(self) -> float:
        return round(min(9, 0.4 + 1.3 * sqrt(self.flow.cards)), 1)


@dataclass(frozen=True)
class Layout:
    name: str
    width: int
    bands: Sequence[Band]
    boxes: Sequence[GroupBox]
    curves: Sequence[Curve]

    @property
    def height(self) -> int:
        return sum(band.height for band in self.bands)


Shelf = list[GroupBox]
Boxes = dict[Group, GroupBox]
Neighbours = dict[GroupBox, list[tuple[GroupBox, float]]]


def wide_layout(web: Web, pool: ResolvedPool) -> Layout:
    boxes = _boxes(web, pool)
    flows = _flows_to_draw(web, _WIDE_CURVES)
    levels = [_shelves(level) for level in _by_level(boxes)]
    _shorten_curves([shelf for level in levels for shelf in level], _neighbours(boxes, flows))
    bands = list(_stack(levels, above=38, below=46))
    curves = [Curve(f, boxes[f.target].colour, _rising_path(f, boxes, flows)) for f in flows]
    return Layout("wide", _WIDE, bands, list(boxes.values()), curves)


def narrow_layout(web: Web, pool: ResolvedPool) -> Layout:
    boxes = _boxes(web, pool)
    for box in boxes.values():
        box.x = _GUTTER
        box.fill(_NARROW - _GUTTER - 24)
    bands = list(_stack([[[box] for box in level] for level in _by_level(boxes)], 14, 20))
    flows = _flows_to_draw(web, _NARROW_CURVES)
    curves = [Curve(f, boxes[f.target].colour, _side_path(f, boxes)) for f in flows]
    return Layout("narrow", _NARROW, bands, list(boxes.values()), curves)


def _flows_to_draw(web: Web, most: int) -> list[Flow]:
    """Return each group's share of `most` flows, the thickest first, since more are a tangle.

    Flows that do not go up a level show only when a card is picked out.
    """
    flows = [flow for flow in web.flows if flow.source.level < flow.target.level]
    if len(flows) <= most:
        return flows
    arriving: dict[Group, list[Flow]] = {}
    for flow in sorted(flows, key=lambda flow: -flow.cards):
        arriving.setdefault(flow.target, []).append(flow)
    return [flow for some in arriving.values() for flow in some[: max(1, most // len(arriving))]]


def _by_level(boxes: Boxes) -> list[list[GroupBox]]:
    return [list(level) for _, level in groupby(boxes.values(), lambda box: box.group.level)]


def _shelves(boxes: Sequence[GroupBox]) -> list[Shelf]:
    """Fit a level's boxes across the page in as few lines as will do, or else in several rows."""
    room = _WIDE - 2 * _MARGIN
    fewest = max(2, ceil(sqrt(max(len(box.chips) for box in boxes))))
    for lines in range(fewest, max(fewest, _MOST_LINES) + 1):
        for box in boxes:
            box.fill(min(room, box.width_for(lines)))
        if _span(boxes) <= room:
            break
    shelves: list[Shelf] = [[]]
    for box in boxes:
        if _span([*shelves[-1], box]) > room:
            shelves.append([])
        shelves[-1].append(box)
    return shelves


def _span(boxes: Sequence[GroupBox]) -> int:
    return sum(box.width + _BOX_GAP for box in boxes) - _BOX_GAP


def _neighbours(boxes: Boxes, flows: Sequence[Flow]) -> Neighbours:
    neighbours: Neighbours = {box: [] for box in boxes.values()}
    for flow in flows:
        source, target, pull = boxes[flow.source], boxes[flow.target], sqrt(flow.cards)
        neighbours[source].append((target, pull))
        neighbours[target].append((source, pull))
    return neighbours


def _shorten_curves(shelves: Sequence[Shelf], neighbours: Neighbours) -> None:
    """Move one box at a time along its shelf, to wherever the curves come out shortest."""
    for shelf in shelves:
        _space_evenly(shelf)
    for shelf in [*shelves, *reversed(shelves)] * _SWEEPS:
        for box in list(shelf):
            others = [other for other in shelf if other is not box]
            orders = ([*others[:place], box, *others[place:]] for place in range(len(shelf)))
            shelf[:] = min(orders, key=lambda order: _curve_length(order, neighbours))
        _space_evenly(shelf)


def _curve_length(shelf: Shelf, neighbours: Neighbours) -> float:
    _space_evenly(shelf)
    return sum(
        pull * (box.centre - other.centre) ** 2 for box in shelf for other, pull in neighbours[box]
    )


def _space_evenly(shelf: Shelf) -> None:
    spare = (_WIDE - 2 * _MARGIN - _span(shelf)) // (len(shelf) + 1)
    x = _MARGIN + spare
    for box in shelf:
        box.x = x
        x += box.width + _BOX_GAP + spare


def _stack(levels: Iterable[Sequence[Shelf]], above: int, below: int) -> Iterator[Band]:
    """Set each box's height on the page, with the highest level first, and yield the bands."""
    y = 0
    for shelves in reversed(list(levels)):
        top = y
        for shelf in shelves:
            y += above + max(box.height for box in shelf)
            for box in shelf:
                box.y = y - box.height
            y += below
        y += 6
        yield Band(shelves[0][0].group.level, top, y - top)


def _rising_path(flow: Flow, boxes: Boxes, flows: Sequence[Flow]) -> str:
    """Return the path from a food's box to its eaters' title. Ends fan out, to cross less."""
    source, target = boxes[flow.source], boxes[flow.target]
    leaving = [other for other in flows if other.source is flow.source]
    arriving = [other for other in flows if other.target is flow.target]
    x1 = source.centre + _end_offset(
        flow, leaving, lambda f: boxes[f.target].centre, source.width - 40
    )
    x2 = target.centre + _end_offset(flow, arriving, lambda f: boxes[f.source].centre, 44)
    y1, y2 = source.y, target.bottom + TITLE_HEIGHT // 2 - 2
    bend = min((y1 - y2) * 0.6, 130)
    return f"M{x1} {y1}C{x1} {y1 - bend:.0f} {x2} {y2 + bend:.0f} {x2} {y2}"


def _end_offset(flow: Flow, among: list[Flow], far_end: Callable[[Flow], int], width: int) -> int:
    place = sorted(among, key=far_end).index(flow)
    return round(width * ((place + 0.5) / len(among) - 0.5))


def _side_path(flow: Flow, boxes: Boxes) -> str:
    y1, y2 = boxes[flow.source].y + 16, boxes[flow.target].bottom - 14
    reach = _GUTTER - min(64, 6 + 1.7 * sqrt(y1 - y2))
    return f"M{_GUTTER} {y1}C{reach:.0f} {y1} {reach:.0f} {y2} {_GUTTER} {y2}"


def drawings(web: Web, pool: ResolvedPool) -> list[Layout]:
    return [wide_layout(web, pool), narrow_layout(web, pool)]


def icons(web: Web, pool: ResolvedPool) -> dict[str, str]:
    """Return the outline of each icon that the drawings use, by its name."""
    symbols = _symbols_of(pool)
    used = {symbols[name].icon for group in web.groups for name in group.symbols}
    return {icon: svg_outline(icon) for icon in sorted(used)}


def _symbols_of(pool: ResolvedPool) -> Symbols:
    card_format = ANIMALIA.format_of(pool)
    return Symbols(card_format.resource_types, card_format.yields)
