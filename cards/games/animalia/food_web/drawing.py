"""Lays out a food web for its SVG template: in bands for a wide screen, a column for a phone."""

from collections.abc import Iterable
from functools import cache
from typing import Any

from cards.faces.colours import Colour
from cards.faces.icons import outline
from cards.games.animalia.catalog import ANIMALIA
from cards.games.animalia.face.symbols import Symbols
from cards.games.animalia.food_web.boxes import ICON_STEP, Box, Chip
from cards.games.animalia.food_web.layout import Layout, narrow_layout, wide_layout
from cards.games.animalia.food_web.payments import Requirement
from cards.games.animalia.food_web.web import Group, Web
from cards.pools.resolved import ResolvedPool
from engine.core.schema import PROPOSAL_MARK

_NO_SYMBOL = "#7c8378"
_PDF_TO_SVG = {"m": "M", "l": "L", "c": "C", "h": "Z", "n": ""}


def drawings(web: Web, pool: ResolvedPool) -> list[dict[str, Any]]:
    """Return the wide and the narrow drawing, with their colours and the keys that link chips."""
    builder = _DrawingBuilder(web, _symbols_of(pool))
    return [builder.drawing(layout) for layout in (wide_layout(web), narrow_layout(web))]


def icons(web: Web, pool: ResolvedPool) -> dict[str, str]:
    """Return the outline of each icon that the drawings use, by its name."""
    symbols = _symbols_of(pool)
    used = {symbols[name].icon for group in web.groups for name in group.symbols}
    return {icon: _svg_path(icon) for icon in sorted(used)}


def _symbols_of(pool: ResolvedPool) -> Symbols:
    card_format = ANIMALIA.format_of(pool)
    return Symbols(card_format.resource_types, card_format.yields)


class _DrawingBuilder:
    def __init__(self, web: Web, symbols: Symbols) -> None:
        self.symbols = symbols
        needs = dict.fromkeys(need for member in web.members for need in member.needs)
        self.keys = {need: str(number) for number, need in enumerate(needs)}

    def drawing(self, layout: Layout) -> dict[str, Any]:
        return {
            "layout": layout,
            "boxes": [self._box(box) for box in reversed(layout.boxes)],
            "curves": [(curve, self._colour(curve.flow.target)) for curve in layout.curves],
        }

    def _box(self, box: Box) -> dict[str, Any]:
        left = (box.width - box.title_width) // 2
        shown = [self.symbols[name] for name in box.group.symbols[:3]]
        return {
            "box": box,
            "colour": self._colour(box.group),
            "title_x": left,
            "text_x": (box.width + ICON_STEP * len(shown) - 6 * bool(shown)) // 2,
            "icons": [
                (symbol.icon, _hex(symbol.colour), left + 14 + ICON_STEP * place)
                for place, symbol in enumerate(shown)
            ],
            "chips": [self._chip(chip) for chip in box.chips],
        }

    def _chip(self, chip: Chip) -> dict[str, Any]:
        member = chip.member
        return {
            "chip": chip,
            "card": member.card,
            "text_x": chip.width // 2,
            "needs": self._keys(member.needs, member.proposed_needs),
            "supplies": self._keys(member.supplies, member.proposed_supplies),
        }

    def _keys(self, needs: Iterable[Requirement], proposed: frozenset[Requirement]) -> str:
        return " ".join(self.keys[need] + PROPOSAL_MARK * (need in proposed) for need in needs)

    def _colour(self, group: Group) -> str:
        return _hex(self.symbols[group.symbols[-1]].colour) if group.symbols else _NO_SYMBOL


def _hex(colour: Colour) -> str:
    return "#" + bytes(round(part * 255) for part in colour).hex()


@cache
def _svg_path(icon: str) -> str:
    """Convert a face's icon to SVG, which puts each operator before its numbers, unlike PDF."""
    steps: list[str] = []
    numbers: list[str] = []
    for word in outline(icon).getCode().split():
        if word in _PDF_TO_SVG:
            steps.append(_PDF_TO_SVG[word] + " ".join(numbers))
            numbers = []
        else:
            numbers.append(word)
    return "".join(steps)
