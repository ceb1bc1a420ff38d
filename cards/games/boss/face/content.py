"""What a Boss game face says, with a mark on each proposal and a blank for each unknown."""

import re
from typing import NamedTuple

from cards.faces.colours import GREY
from cards.faces.flow import Paragraph
from cards.faces.fonts import Font
from cards.faces.pieces import Blank, Mark, Piece, Words
from cards.games.boss.face import BossFace
from cards.sources import PROPOSAL
from engine.boss.cards import starting_hp
from engine.core.schema import PROPOSAL_MARK

_DOT = "checkbox-blank-circle"
_TYPES = {"animal": "Animal", "boss": "Boss"}


class Stat(NamedTuple):
    label: str
    value: int | None
    mark: str
    # An icon to count the value out in, and how many places the row has.
    pip: str = ""
    places: int = 0


class Content:
    def __init__(self, face: BossFace) -> None:
        self._face = face
        self._card = face.card

    @property
    def name(self) -> str:
        """Set close in the name's own type, a mark would read as a last letter t."""
        return "\N{NO-BREAK SPACE}".join(filter(None, [self._card.name, self._mark("name")]))

    @property
    def type_line(self) -> Paragraph:
        card = self._card
        habitat: list[Piece] = [Words("Habitat", colour=GREY), Blank(7)]
        if card.habitat:
            habitat = [Words(card.habitat, Font.BOLD), *self._marked("habitat")]
        kind: list[Piece] = [Words("Type", colour=GREY), Blank(4)]
        if card.type:
            kind = [Words(_TYPES[card.type]), *self._marked("type")]
        return [*habitat, Words(" · ", colour=GREY), *kind]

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
        """In full, and short."""
        if PROPOSAL not in self._face.sources.values():
            return "", ""
        short = f"{PROPOSAL_MARK} proposed"
        return f"{short}{' card' * bool(self._mark('name'))}, not the game’s own", short

    def _rule(self, line: str) -> Paragraph:
        """The card's own abilities are bold, in a designer's wording too."""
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
