"""Measures and draws the Boss game's cards and its HP tracker."""

import math
import re
from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from cards.faces import layout
from cards.faces.face import FaceOf
from cards.faces.fonts import Font
from cards.faces.layout import PANEL, PANEL_CORNER, RULES_SIZE, TEXT
from cards.faces.painting import Painter, draw_blank, draw_number
from cards.faces.pen import Pen, Style
from cards.faces.placeholders import Placeholder, placed, placeholder_named
from cards.faces.primitives import CARD, GREY, INK, WHITE, Box, Colour
from cards.faces.text import SEPARATOR, Blank, Mark, Paragraph, Piece, Words
from cards.games.boss.catalog import BOSS
from cards.games.boss.face.habitats import NO_HABITAT, landscape_of
from cards.sources import PROPOSAL
from engine.boss.cards import BossCard, Format, starting_hp
from engine.core.schema import PROPOSAL_MARK

BossFace: TypeAlias = FaceOf[BossCard, Format]

_DOT = "checkbox-blank-circle"


class Stat(NamedTuple):
    label: str
    value: int | None
    mark: str
    # An icon to count the value out in, and how many places the row has.
    pip: str = ""
    places: int = 0


class BossContent:
    """The words of a face, with a mark on each proposal and a blank for each unknown value."""

    def __init__(self, face: BossFace) -> None:
        self._face = face
        self._card = face.card

    @property
    def name(self) -> str:
        """The name and its mark, set apart: in the name's type a † would read as a letter t."""
        return "\N{NO-BREAK SPACE}".join(filter(None, [self._card.name, self._mark("name")]))

    @property
    def type_line(self) -> Paragraph:
        card = self._card
        habitat: list[Piece] = [Words("Habitat", colour=GREY), Blank(7)]
        if card.habitat:
            habitat = [Words(card.habitat, Font.BOLD), *self._marked("habitat")]
        kind: list[Piece] = [Words("Type", colour=GREY), Blank(4)]
        if card.type:
            kind = [Words(BOSS.type_labels[card.type]), *self._marked("type")]
        return [*habitat, SEPARATOR, *kind]

    @property
    def stats(self) -> list[Stat]:
        card, card_format, stats = self._card, self._face.format, []
        if card.type != "boss" or card.endanger_level is not None:
            level, cap = card.endanger_level, card_format.endanger_cap
            stats.append(Stat("Endanger Level", level, self._mark("endanger_level"), _DOT, cap))
        if card.type == "boss" or card.hp is not None:
            hp = starting_hp(card, card_format)
            stats.append(Stat("HP", hp, self._mark("hp"), "heart", hp))
        return [*stats, Stat("Power", card.power, self._mark("power"))]

    @property
    def rules(self) -> list[Paragraph]:
        card = self._card
        rules = [self._rule(line) for line in self._face.text.splitlines() if line.strip()]
        if rules and card.free_text:
            rules[-1] = [*rules[-1], *self._marked("free_text")]
        elif card.keywords is None:
            rules.append([Words("Abilities", colour=GREY), Blank(13)])
        elif not card.keywords:
            rules.append([Words("No abilities.", colour=GREY), *self._marked("keywords")])
        return [*rules, *[[Words("Retired: not legal in a deck.", Font.BOLD)]] * card.retired]

    @property
    def legends(self) -> tuple[str, str]:
        """The footer's explanation of the marks, in full and short."""
        if PROPOSAL not in self._face.sources.values():
            return "", ""
        short = f"{PROPOSAL_MARK} proposed"
        return f"{short}{' card' * bool(self._mark('name'))}, not the game’s own", short

    def _rule(self, line: str) -> Paragraph:
        """Set a line with the card's own abilities in bold, in a designer's wording too."""
        if not self._card.keywords:
            return [Words(line)]
        pieces: list[Piece] = []
        for place, text in enumerate(re.split(rf"\b({'|'.join(self._card.keywords)})\b", line)):
            if place % 2:
                pieces += [Words(text, Font.BOLD), *self._marked("keywords")]
            elif text:
                pieces.append(Words(text))
        return pieces

    def _mark(self, field: str) -> str:
        return PROPOSAL_MARK if self._face.sources.get(field) == PROPOSAL else ""

    def _marked(self, field: str) -> list[Piece]:
        return [Mark(PROPOSAL_MARK)] if self._mark(field) else []


PLATES = TEXT._replace(y=PANEL.bottom - 11.8, height=10.4)
HEART = Colour.of("b3262e")

_GAP = 1.2
_NUMBER = Style(19, Font.BOLD)
_LABEL = Style(6, Font.BOLD)
_PIP = 2.7
_MOST_PIPS = 8
_NUMBER_BESIDE_PIPS = 7.5


def draw_plates(pen: Pen, stats: Sequence[Stat], colour: Colour, low_ink: bool) -> None:
    """Draw the numbers along the bottom: Endanger Level or HP, and then power."""
    width = (PLATES.width + _GAP) / len(stats) - _GAP
    for place, stat in enumerate(stats):
        plate = PLATES._replace(x=PLATES.x + place * (width + _GAP), width=width)
        foot = plate._replace(y=plate.bottom - 3, height=3)
        if not low_ink:
            with pen.clipped(plate, 1.4):
                pen.fill(plate, WHITE)
                pen.fill(foot, colour)
        pen.outline(plate, colour, 1.4, weight=0.35)
        label = _LABEL._replace(colour=INK if low_ink else WHITE)
        pen.centred(stat.label, *foot.centre, label.shrunk_to(stat.label, width - 1))
        room = plate._replace(height=plate.height - foot.height).inset(1.2, 0)
        if len(stats) < 3 and stat.value and 0 < stat.value <= stat.places <= _MOST_PIPS:
            pips = room._replace(
                x=room.x + _NUMBER_BESIDE_PIPS, width=room.width - _NUMBER_BESIDE_PIPS
            )
            _draw_pips(pen, stat, stat.value, pips, HEART if stat.pip == "heart" else colour)
            room = room._replace(width=_NUMBER_BESIDE_PIPS)
        if stat.value is None:
            draw_blank(pen, room.x + 2, room.right - 2, room.bottom - 1.2)
        else:
            draw_number(pen, stat.value, stat.mark, room, _NUMBER, mark_size=8, mark_drop=-0.4)


def _draw_pips(pen: Pen, stat: Stat, filled: int, room: Box, colour: Colour) -> None:
    side = min(_PIP, room.width / stat.places)
    for place in range(stat.places):
        pip = Box.around(room.x + (place + 0.5) * side, room.centre[1], side)
        if place < filled:
            pen.icon(stat.pip, pip, colour)
        else:
            pen.icon(f"{stat.pip}-outline", pip, colour.tint(0.55))


_GOLD = Colour.of("f0c654")
_TALLEST_PICTURE = 39
_LOWEST_PICTURE = 14
_LARGEST_FIGURE = Box(0, 0, 44, 28)
# Clear of the owner's mark.
_RIBBON = Box(PANEL.x, PANEL.y + 1.6, 22, 6.2)


class CardPainter(Painter):
    def __init__(self, face: BossFace, colour: Colour) -> None:
        self._landscape = landscape_of(face.card.habitat) if face.card.habitat else NO_HABITAT
        super().__init__(face, colour, self._landscape.icon)
        self._content = content = BossContent(face)
        self._is_boss = face.card.type == "boss"
        self.labels = [face.card.habitat]
        type_line, rules = layout.band("Habitat", content.type_line, 8.5, 7), content.rules
        spare = PLATES.y - PANEL.y - type_line.box.height - layout.height_of(rules, RULES_SIZE)
        self._picture = PANEL._replace(height=min(_TALLEST_PICTURE, max(spare, _LOWEST_PICTURE)))
        self._type_line = type_line.below(self._picture)
        self.regions = [
            *layout.name_regions(face, content.name),
            self._type_line,
            layout.rules_between(rules, self._type_line.box.bottom, PLATES.y),
            *layout.footer_regions(face, *content.legends),
        ]

    @property
    def placeholder(self) -> Placeholder:
        """The animal's figure in the Habitat's scene, wherever the animal usually lives."""
        found = placeholder_named([self.face.card.name], "wildlife", "animalia")
        plain = Placeholder("crown" if self._is_boss else "paw", self.colour, "")
        return (found or plain)._replace(scene=self._landscape.scene)

    def draw(self, pen: Pen, bleed: float) -> None:
        self.draw_frame(pen, self.colour.tint(0.93), bleed)
        with pen.clipped(PANEL, PANEL_CORNER):
            self.draw_picture(pen, self._picture, self._figure_box())
        self.draw_band(pen, self._type_line, whiteness=0.76)
        self.draw_type_icon(pen)
        if self._is_boss:
            self._draw_boss_trim(pen)
        self.draw_text(pen)
        draw_plates(pen, self._content.stats, self.colour, self.face.low_ink)

    def _figure_box(self) -> Box:
        picture = self._picture
        height = min(_LARGEST_FIGURE.height, picture.height - 5)
        box = placed(self.placeholder.figure, _LARGEST_FIGURE._replace(height=height))
        x, y = picture.centre[0] - box.width / 2, picture.bottom - 2 - (height + box.height) / 2
        return box._replace(x=x, y=y)

    def _draw_boss_trim(self, pen: Pen) -> None:
        """Draw a gold border and a ribbon, which in low ink are lines."""
        low_ink = self.face.low_ink
        line = self.colour if low_ink else _GOLD
        pen.outline(CARD.inset(1.2, 1.2), line, 1.8, weight=0.3)
        pen.outline(PANEL, line, PANEL_CORNER, weight=0.7)
        pen.fill(_RIBBON, WHITE if low_ink else _GOLD, 0.8)
        pen.outline(_RIBBON, INK, 0.8, weight=0.25)
        middle = _RIBBON.centre[1]
        pen.icon("crown", Box.around(_RIBBON.x + 3.8, middle, 5), INK)
        pen.centred("BOSS", _RIBBON.x + 13.8, middle, Style(14, Font.BOLD))


_NOTE = TEXT._replace(y=PANEL.bottom - 9.5, height=8.5)
_TRACK = TEXT._replace(y=PANEL.y + 1.8, height=_NOTE.y - PANEL.y - 1.8)
# More hearts would be smaller than a coin's edge, so a larger HP is counted in tens and ones.
_MOST_HEARTS = 30


class TrackerPainter(Painter):
    """A card that counts a Boss's HP down under a coin."""

    def __init__(self, face: BossFace, hp: int) -> None:
        super().__init__(face, HEART.shade(0.35), "heart")
        self._steps = list(range(hp, 0, -1))
        advice = f"Start with a coin on {hp}, and move it down with each damage."
        if hp > _MOST_HEARTS:
            places = (10**power for power in reversed(range(len(str(hp)))))
            self._steps = [
                n * place for place in places for n in range(9, 0, -1) if n * place <= hp
            ]
            advice = f"Start with coins that add up to {hp}, and take off 1 for each damage."
        note = [Words(f"{advice} At 0, you lose.")]
        self.regions = [
            *layout.name_regions(face, face.card.name),
            layout.fitted("note", note, _NOTE, 7.5, 6, GREY),
            *layout.footer_regions(face, "", ""),
        ]

    def draw(self, pen: Pen, bleed: float) -> None:
        self.draw_frame(pen, WHITE, bleed)
        self.draw_type_icon(pen)
        self.draw_text(pen)
        columns = max(range(1, len(self._steps) + 1), key=self._side_with)
        rows, side = math.ceil(len(self._steps) / columns), self._side_with(columns)
        for place, step in enumerate(self._steps):
            row, column = divmod(place, columns)
            x = _TRACK.x + (column + 0.5) * _TRACK.width / columns
            y = _TRACK.y + (row + 0.5) * _TRACK.height / rows
            pen.icon("heart", Box.around(x, y, side), HEART.tint(0.9 if self.face.low_ink else 0.7))
            style = Style(side * 1.15, Font.BOLD, INK).shrunk_to(str(step), side * 0.55)
            pen.centred(str(step), x, y - side * 0.02, style)

    def _side_with(self, columns: int) -> float:
        return min(_TRACK.width / columns, _TRACK.height / math.ceil(len(self._steps) / columns))
