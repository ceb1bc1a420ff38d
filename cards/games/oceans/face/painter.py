"""Measures and draws an Oceans face: name, water, type and set, icons, text, numbers, footer."""

import re

from cards.faces import layout
from cards.faces.face import FaceOf
from cards.faces.fonts import Font
from cards.faces.layout import PANEL, PANEL_CORNER, RULES_SIZE, TEXT
from cards.faces.painting import Painter, draw_blank
from cards.faces.pen import Pen, Style
from cards.faces.placeholders import Placeholder, placed
from cards.faces.primitives import GREY, WHITE, Box, Colour, Symbol
from cards.faces.text import (
    SEPARATOR,
    SPACE,
    Badge,
    Blank,
    Paragraph,
    Piece,
    Words,
    replace_notation,
)
from cards.games.oceans.catalog import OCEANS
from cards.games.oceans.schema import (
    DEEP_NUMBERS,
    SCENARIO_RATINGS,
    STATS,
    OceansCard,
    OceansFormat,
)

_LOOKS = {
    "Migrate": ("swap-vertical-bold", "1f6fb2"),
    "Forage": ("fish", "2a7040"),
    "Attack": ("sword", "a52a2f"),
    "Defense": ("shield", "8a5a12"),
    "Gain": ("plus-thick", "1f5c8c"),
    "Aggressive": ("fire", "a52a2f"),
    "Complex": ("puzzle", "57307e"),
    "Resolution": ("sort-numeric-ascending", "566070"),
    "Event": ("lightning-bolt", "8a5a12"),
    "Defensive": ("shield-half-full", "8a5a12"),
    "Can't forage": ("fish-off", "2a7040"),
    "Can't attack": ("cancel", "a52a2f"),
    "Left arrow": ("arrow-left-bold", "566070"),
    "Right arrow": ("arrow-right-bold", "566070"),
    "Left + right arrows": ("arrow-left-right-bold", "566070"),
    "Double left + right arrows": ("arrow-expand-horizontal", "566070"),
}
_BRACKETED = re.compile(r"\[([^\[\]]{1,30})\]")
# Such as "Attack", "Forage 5" or "+2 Attack".
_TOKEN = re.compile(r"(?:[+\-−x]?\d+ )?(?P<name>.+?)(?: [+\-−x]?\d+)?")

_FRAMES = {
    "trait": ("14305c", "jellyfish"),
    "event": ("4a2a72", "lightning-bolt"),
    "scenario": ("0d6a6e", "waves"),
}
_UNKNOWN_TYPE = ("666b6f", "help")
_PLATES = TEXT._replace(y=PANEL.bottom - 10.4, height=9)
_WIDEST_PLATE = 17
_GAP = 0.9
_TALLEST_PICTURE = 36
# Any lower, and the text has its room.
_LOWEST_PICTURE = 8
_TALLEST_FIGURE = 22
_LEGEND = "reference card", "reference"


def _symbol(name: str, caption: str = "") -> Symbol:
    icon, code = _LOOKS[name]
    return Symbol(caption or name, icon, Colour.of(code), solid=False, captioned=True)


def _numbers(card: OceansCard) -> list[tuple[Symbol, str]]:
    """Return the card's numbers with their symbols.

    A number that every Deep card has is empty where it is unknown.
    """
    first, last = DEEP_NUMBERS
    values = {field: getattr(card, field) for field in (first, *STATS, *SCENARIO_RATINGS, last)}
    return [
        (_symbol(OCEANS.field_labels[field]), "" if value is None else str(value))
        for field, value in values.items()
        if value is not None or (field in DEEP_NUMBERS and card.type != "scenario")
    ]


def _type_line(card: OceansCard) -> Paragraph:
    kind = OCEANS.type_line({"type": card.type, "version": card.version})
    origin: list[Piece] = [Words(card.set)] if card.set else [Words("Set", colour=GREY), Blank(6)]
    return [Words(kind, Font.BOLD), SEPARATOR, *origin]


def _icon_line(card: OceansCard) -> Paragraph:
    line: list[Piece] = []
    for icon in card.icons:
        note = [Words(f"({card.icon_notes[icon]}) ")] if icon in card.icon_notes else []
        line += [Badge(_symbol(icon)), SPACE, *note]
    return line


def _rules(card: OceansCard, text: str) -> list[Paragraph]:
    lines = filter(str.strip, text.splitlines())
    paragraphs = [replace_notation(line, _BRACKETED, _badge) for line in lines]
    return [*paragraphs, *[[Words("Retired.", Font.BOLD)]] * card.retired]


def _badge(bracketed: re.Match[str]) -> Paragraph:
    token = _TOKEN.fullmatch(bracketed[1].replace("’", "'"))
    if token and token["name"] in _LOOKS:
        return [Badge(_symbol(token["name"], bracketed[1]))]
    return []


class OceansPainter(Painter):
    def __init__(self, face: FaceOf[OceansCard, OceansFormat]) -> None:
        card = face.card
        code, icon = _FRAMES.get(card.type or "", _UNKNOWN_TYPE)
        super().__init__(face, Colour.of(code), icon)
        self.labels = [card.set, *card.icon_notes.values()]
        self._numbers = _numbers(card)
        type_line = layout.band("type line", _type_line(card), 7.5, 7)
        icons = layout.band("row of icons", _icon_line(card), 8.5, 14, padding=2.2)
        rules = _rules(card, face.text)
        bottom = _PLATES.y if self._numbers else PANEL.bottom
        room = bottom - PANEL.y - type_line.box.height - icons.box.height
        spare = room - layout.height_of(rules, RULES_SIZE)
        height = min(spare, _TALLEST_PICTURE) if rules else spare
        self._picture = PANEL._replace(height=height if height >= _LOWEST_PICTURE else 0)
        self._type_line = type_line.below(self._picture)
        icons = icons.below(self._type_line.box)
        self.regions = [
            *layout.name_regions(face, card.name),
            self._type_line,
            icons,
            layout.rules_between(rules, icons.box.bottom, bottom),
            *layout.footer_regions(face, *_LEGEND),
        ]

    @property
    def placeholder(self) -> Placeholder:
        return Placeholder(self.icon, self.colour, "sea")

    def draw(self, pen: Pen, bleed: float) -> None:
        picture = self._picture
        self.draw_frame(pen, WHITE, bleed)
        with pen.clipped(PANEL, PANEL_CORNER):
            if picture.height:
                room = Box.around(*picture.centre, min(_TALLEST_FIGURE, picture.height - 2))
                self.draw_picture(pen, picture, placed(self.icon, room))
            self.draw_band(pen, self._type_line)
        self.draw_type_icon(pen)
        self.draw_text(pen)
        count = len(self._numbers)
        for place, (symbol, value) in enumerate(self._numbers):
            step = min(_WIDEST_PLATE, _PLATES.width / count) + _GAP / count
            x = _PLATES.centre[0] - (count * step - _GAP) / 2 + place * step
            plate = _PLATES._replace(x=x, width=step - _GAP)
            self.draw_plate(pen, plate, symbol.colour)
            _draw_stat(pen, symbol, value, plate)


def _draw_stat(pen: Pen, symbol: Symbol, value: str, plate: Box) -> None:
    side, y = min(4.4, plate.width * 0.36), plate.y + 3.4
    pen.icon(symbol.icon, Box.around(plate.x + plate.width * 0.27, y, side), symbol.colour)
    x, width = plate.x + plate.width * 0.7, plate.width * 0.48
    if value:
        pen.centred(value, x, y, Style(14, Font.BOLD).shrunk_to(value, width))
    else:
        draw_blank(pen, x - width / 2, x + width / 2, y + 2)
    label = Style(6).shrunk_to(symbol.name, plate.width - 1)
    pen.centred(symbol.name, plate.centre[0], plate.bottom - 1.7, label)
