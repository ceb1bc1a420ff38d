"""Where a web's boxes and curves go: in bands for a wide screen, in one column for a phone."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from math import ceil, sqrt
from typing import NamedTuple

from cards.games.animalia.food_web.boxes import TITLE_HEIGHT, Box, box_of
from cards.games.animalia.food_web.web import Flow, Group, Web

_WIDE, _NARROW = 1200, 360
_MARGIN, _BOX_GAP, _MOST_LINES = 36, 16, 9
_WIDE_CURVES, _NARROW_CURVES = 100, 24
_GUTTER = 52
_SWEEPS = 2


class Band(NamedTuple):
    level: int
    y: int
    height: int


class Curve(NamedTuple):
    flow: Flow
    path: str

    @property
    def thickness(self) -> float:
        return round(min(9, 0.4 + 1.3 * sqrt(self.flow.cards)), 1)


@dataclass(frozen=True)
class Layout:
    name: str
    width: int
    height: int
    bands: Sequence[Band]
    boxes: Sequence[Box]
    curves: Sequence[Curve]


Shelf = list[Box]
Boxes = dict[Group, Box]
Neighbours = dict[Box, list[tuple[Box, float]]]


def wide_layout(web: Web) -> Layout:
    boxes = {group: box_of(group) for group in web.groups}
    flows = _strongest(_rising(web), _WIDE_CURVES)
    levels = [_shelves(level) for level in _by_level(boxes)]
    _shorten_curves([shelf for level in levels for shelf in level], _neighbours(boxes, flows))
    bands = list(_stack(levels, above=38, below=46))
    curves = [Curve(f, _rising_path(f, boxes, flows)) for f in flows]
    return Layout("wide", _WIDE, _height(bands), bands, list(boxes.values()), curves)


def narrow_layout(web: Web) -> Layout:
    boxes = {group: box_of(group) for group in web.groups}
    for box in boxes.values():
        box.x = _GUTTER
        box.fill(_NARROW - _GUTTER - 24)
    bands = list(_stack([[[box] for box in level] for level in _by_level(boxes)], 14, 20))
    flows = _strongest(_rising(web), _NARROW_CURVES)
    curves = [Curve(flow, _side_path(boxes[flow.source], boxes[flow.target])) for flow in flows]
    return Layout("narrow", _NARROW, _height(bands), bands, list(boxes.values()), curves)


def _rising(web: Web) -> list[Flow]:
    """Return the flows that go up a level. The others show only when a card is picked out."""
    return [flow for flow in web.flows if flow.source.level < flow.target.level]


def _strongest(flows: Sequence[Flow], most: int) -> list[Flow]:
    """Return each group's share of `most` flows, the thickest first, since more are a tangle."""
    if len(flows) <= most:
        return list(flows)
    arriving: dict[Group, list[Flow]] = {}
    for flow in sorted(flows, key=lambda flow: -flow.cards):
        arriving.setdefault(flow.target, []).append(flow)
    return [flow for some in arriving.values() for flow in some[: max(1, most // len(arriving))]]


def _by_level(boxes: Boxes) -> list[list[Box]]:
    return [list(level) for _, level in groupby(boxes.values(), lambda box: box.group.level)]


def _shelves(boxes: Sequence[Box]) -> list[Shelf]:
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


def _span(boxes: Sequence[Box]) -> int:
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


def _height(bands: Sequence[Band]) -> int:
    return sum(band.height for band in bands)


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


def _side_path(source: Box, target: Box) -> str:
    y1, y2 = source.y + 16, target.bottom - 14
    reach = _GUTTER - min(64, 6 + 1.7 * sqrt(y1 - y2))
    return f"M{_GUTTER} {y1}C{reach:.0f} {y1} {reach:.0f} {y2} {_GUTTER} {y2}"
