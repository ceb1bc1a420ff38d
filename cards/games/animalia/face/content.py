"""The words and symbols of an Animalia face, with marks on proposed and partly known values."""

import re
from collections.abc import Iterator, Sequence
from typing import TypeAlias

from cards.faces.face import FaceOf
from cards.faces.fonts import Font
from cards.faces.primitives import GREY, INK, Colour, Symbol
from cards.faces.text import (
    SEPARATOR,
    SPACE,
    Badge,
    Blank,
    Bubble,
    Mark,
    Paragraph,
    Piece,
    Words,
    replace_notation,
)
from cards.games.animalia.catalog import ANIMALIA
from cards.games.animalia.face.bubbles import Stack
from cards.games.animalia.face.spelling import respelled
from cards.games.animalia.face.symbols import INVOKED, Symbols
from cards.sources import PARTIAL, PROPOSAL
from engine.animalia.cards.costs import parse_cost
from engine.animalia.cards.definition import ANY_NUMBER, CardDefinition, field_value, value_fields
from engine.animalia.cards.format import Format
from engine.animalia.cards.keywords import reminder
from engine.core.schema import PROPOSAL_MARK

AnimaliaFace: TypeAlias = FaceOf[CardDefinition, Format]

PARTIAL_MARK = "*"

_MARKS = {PROPOSAL: PROPOSAL_MARK, PARTIAL: PARTIAL_MARK}
_STATS = ("corpse_value", "damage", "defense")
_TYPE_NAMES = {"deckend": "Alien Deck marker", "trophy": "Trophy token"}
_LABELS = ("family", "species", "traits")
_WHEN_INVOKED = "When this is invoked"
_NOTATION = re.compile(rf"((?<!\S)[1-9][0-9]{{0,2}})?\[([^\[\]]+)\]|{PROPOSAL_MARK}")


def with_symbols(text: str, symbols: Symbols, colour: Colour = INK) -> list[Piece]:
    """Turn text such as "2[Kelp]: Draw a card." into words and badges."""
    return replace_notation(text, _NOTATION, lambda match: _drawn(match, symbols), colour)


def _drawn(match: re.Match[str], symbols: Symbols) -> list[Piece]:
    if match[0] == PROPOSAL_MARK:
        return [Mark(PROPOSAL_MARK)]
    first, *others = names = [name.strip() for name in match[2].split("+")]
    if not all(name in symbols for name in names):
        return []
    pieces: list[Piece] = [Badge(symbols[first], int(match[1] or 1))]
    for name in others:
        pieces += [Words("+", Font.BOLD), Badge(symbols[name])]
    return pieces


class AnimaliaContent:
    def __init__(self, face: AnimaliaFace) -> None:
        self._face = face
        self._card = card = face.card
        self._symbols = Symbols(face.format.resource_types, face.format.yields)
        self._columns = parse_cost(card.cost or "", face.format)
        # A wording that was published unread keeps its look.
        self.text = respelled(face.text, face.format) if card.reading else face.text
        # A card whose type is unknown shows whatever else is known of it.
        known = (
            f for f in value_fields("animalia") if field_value(card, f) not in (None, "", (), {})
        )
        self._fields = {*value_fields(card.type), *known} - {*face.without}

    def mark(self, field: str) -> str:
        return _MARKS.get(self._face.sources.get(field, ""), "")

    def needs_blank(self, field: str) -> bool:
        """Return whether there is something left for the player to write in."""
        unknown = field_value(self._card, field) is None
        return field in self._fields and (unknown or self.mark(field) == PARTIAL_MARK)

    @property
    def name(self) -> str:
        return self._card.name + self.mark("name")

    @property
    def affiliation(self) -> list[Symbol]:
        """The symbols of a Resource's types, or of the Resources in a cost. Animalia have none."""
        paid = [] if self._card.type == "animalia" else [c.symbols[0] for c in self._columns]
        names = dict.fromkeys([*(self._card.resource_types or ()), *paid])
        return [self._symbols[name] for name in names if name in self._face.format.resource_types]

    @property
    def cost_stacks(self) -> list[Stack]:
        stacks = [
            Stack(tuple(self._symbols[name] for name in column.symbols), column.count)
            for column in self._columns
        ]
        if not self._has_cost or not self.needs_blank("cost"):
            return stacks
        return [*stacks, *[Stack(())] * (1 if stacks else 2)]

    @property
    def cost_label(self) -> Paragraph:
        if not self._has_cost:
            return []
        label = {None: "COST UNKNOWN", "": "NO COST"}.get(self._card.cost, "COST")
        return [Words(label, Font.BOLD), *self._marked("cost")]

    @property
    def cost_in_words(self) -> Paragraph:
        return [Words(self._card.cost or "", Font.BOLD), SPACE, *self._blank("cost")]

    @property
    def type_line(self) -> Paragraph:
        line = list(self._type())
        labels = map(self._label, ("family", "species"))
        for part in (self._resource_types(), self._traits(), *labels):
            if part:
                line += [SEPARATOR, *part]
        return line

    def yield_line(self, *, as_bubbles: bool) -> Paragraph:
        if "yield" not in self._fields:
            return []
        line: list[Piece] = [Words("Yield", Font.BOLD), *self._marked("yield"), SPACE]
        for name, count in (self._card.yields or {}).items():
            line += [(Bubble if as_bubbles else Badge)(self._symbols[name], count), SPACE]
        return [*line, *(self._blank("yield") or ([] if self._card.yields else [Words("none")]))]

    @property
    def stats(self) -> list[tuple[str, str, int | None]]:
        """Each number's field, label and value."""
        shown = (field for field in _STATS if field in self._fields)
        return [(f, ANIMALIA.label_of(f), field_value(self._card, f)) for f in shown]

    def rules(self, *, with_reminders: bool = False) -> list[Paragraph]:
        lines = [line for line in self.text.splitlines() if line.strip()]
        words = self._card.keywords or ()
        if lines and lines[0] == ", ".join(words):
            del lines[0]
        elif reading := self._card.reading:
            # The wording prints those that it lists itself.
            words = tuple(word for word in words if word not in reading.keywords)
        keywords = self._explained_keywords(words) if with_reminders else [self._keywords(words)]
        paragraphs = [*keywords, *map(self._rule, lines), *self._remarks()]
        return [paragraph for paragraph in paragraphs if paragraph]

    def _rule(self, line: str) -> Paragraph:
        mark: list[Piece] = [Badge(INVOKED), SPACE] if line.startswith(_WHEN_INVOKED) else []
        return [*mark, *with_symbols(line, self._symbols)]

    def _explained_keywords(self, keywords: Sequence[str]) -> list[Paragraph]:
        return [
            [Words(word, Font.BOLD), *self._marked("keywords"), *self._reminder(word)]
            for word in keywords
        ]

    def _reminder(self, keyword: str) -> Paragraph:
        text = reminder(keyword)
        return with_symbols(f" ({text})", self._symbols, GREY) if text else []

    @property
    def legend(self) -> str:
        """The footer's explanation of the marks.

        A proposal that takes no room, such as "no traits", is named if no other has a mark.
        """
        if self.mark("name") == PROPOSAL_MARK:
            return f"{PROPOSAL_MARK} proposed card, not the game’s own"
        proposed = sorted(field for field in self._fields if self.mark(field) == PROPOSAL_MARK)
        partial = any(self.mark(field) == PARTIAL_MARK for field in self._fields)
        in_part = f"{PARTIAL_MARK} known only in part" if partial else ""
        if not proposed and not any(ability.proposed for ability in self._card.abilities or ()):
            return in_part
        if partial:
            return f"{PROPOSAL_MARK} proposed  {in_part}"
        if proposed and all(map(self._is_implied, proposed)):
            return f"{PROPOSAL_MARK} proposed: {', '.join(proposed)}"
        return f"{PROPOSAL_MARK} proposed, not the game’s own"

    @property
    def short_legend(self) -> str:
        """The legend to use beside a release's long name."""
        meanings = {PROPOSAL_MARK: "proposed", PARTIAL_MARK: "in part"}
        return " ".join(f"{mark} {word}" for mark, word in meanings.items() if mark in self.legend)

    def _is_implied(self, field: str) -> bool:
        value = field_value(self._card, field)
        if field == "species" and value == self._card.name:
            return True
        return field in ("keywords", *_LABELS) and not value

    @property
    def _has_cost(self) -> bool:
        """Whether the face shows a cost. Tokens are created, not paid for."""
        card = self._card
        return bool(card.cost) or not card.token or card.type == "deckend"

    def _type(self) -> Iterator[Piece]:
        card = self._card
        if card.type is None:
            yield from (Words("Type ", Font.BOLD), Blank(6))
            return
        if card.type == "resource" and (card.basic or self.mark("basic")):
            yield Words("Basic" if card.basic else "Non-basic", Font.BOLD)
            yield from (*self._marked("basic"), SPACE)
        name = card.type.capitalize() + (" token" if card.token else "")
        yield from (Words(_TYPE_NAMES.get(card.type, name), Font.BOLD), *self._marked("type"))

    def _resource_types(self) -> list[Piece]:
        line: list[Piece] = []
        for name in self._card.resource_types or ():
            line += [SPACE] if line else []
            line.append(Badge(self._symbols[name]))
        marked = self._marked("resource_types") if line else []
        return [*line, *marked, *self._blank("resource_types")]

    def _traits(self) -> list[Piece]:
        traits = self._card.traits
        return [Words(", ".join(traits)), *self._marked("traits")] if traits else []

    def _label(self, field: str) -> list[Piece]:
        value = field_value(self._card, field)
        if not value or self._is_implied(field):
            return []
        return [Words(f"{value}\N{NO-BREAK SPACE}{field}"), *self._marked(field)]

    def _keywords(self, keywords: Sequence[str]) -> Paragraph:
        listed = ", ".join(keywords)
        return [Words(listed, Font.BOLD), *self._marked("keywords")] if keywords else []

    def _remarks(self) -> Iterator[Paragraph]:
        if (limit := self._card.copy_limit) is not None:
            copies = "any number" if limit == ANY_NUMBER else limit
            yield [Words(f"Copies allowed in a deck: {copies}.", colour=GREY)]
        if self._card.retired:
            yield [Words("Retired: not legal in a deck.", Font.BOLD)]
        powers = ("keywords",) if self._card.free_text else ("keywords", "abilities")
        if "abilities" in powers and self._is_proposed_as_none("abilities"):
            text = "No other abilities." if self._face.text else "No abilities."
            yield [Words(text, colour=GREY), *self._marked("abilities")]
        yield [piece for field in (*powers, *_LABELS) for piece in self._write_in(field)]

    def _is_proposed_as_none(self, field: str) -> bool:
        return self.mark(field) == PROPOSAL_MARK and not field_value(self._card, field)

    def _write_in(self, field: str) -> list[Piece]:
        if not self.needs_blank(field):
            return []
        is_partial = field_value(self._card, field)
        label = f"More\N{NO-BREAK SPACE}{field}" if is_partial else field.capitalize()
        return [Words(label, colour=GREY), *self._marked(field), Blank(5.5), SPACE]

    def _marked(self, field: str) -> list[Piece]:
        mark = self.mark(field)
        return [Mark(mark)] if mark else []

    def _blank(self, field: str) -> list[Piece]:
        ems = 3 if field_value(self._card, field) else 8
        return [Blank(ems)] if self.needs_blank(field) else []
