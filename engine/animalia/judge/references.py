"""How a scenario names cards: `Seal`, `3 Kelp`, `B's Seal`, `Rabbit token`, `trophy worth 2`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from engine.animalia.judge.scenario import invalid
from engine.animalia.judge.scenario_cards import ScenarioCards
from engine.animalia.rules.pieces import Piece
from engine.animalia.rules.state import State
from engine.core.protocol import SEATS

TROPHY = "trophy"

_REFERENCE = re.compile(
    r"(?:(?P<count>[1-9][0-9]{0,2})x? +)?(?:(?P<seat>[AB])['’]s +)?(?P<name>.+?)"
    r"(?: +(?P<kind>token|card))?(?: +worth +(?P<worth>[0-9]{1,3}))?"
)


def is_plain_name(name: str) -> bool:
    """No part of it would be read as a count, a side, a kind or a worth."""
    match = _REFERENCE.fullmatch(name)
    return match is not None and match["name"] == name


class Place(NamedTuple):
    piece: Piece
    seat: int
    zone: str
    worth: int | None = None


def places(state: State) -> Iterator[Place]:
    """Where every piece is: in play first, and the Zoos last, each from its top."""
    for body in state.bodies.values():
        yield Place(body.piece, body.controller, "play")
    yield from (Place(piece, piece.owner, "resolving") for piece in state.in_flight)
    for player in state.players:
        for entry in player.corpses:
            yield Place(entry.piece, player.seat, "corpses", entry.value)
        for zone in ("hand", "discard", "archive", "aliens", "used_aliens"):
            yield from (Place(piece, player.seat, zone) for piece in getattr(player, zone))
    for player in state.players:
        yield from (Place(piece, player.seat, "zoo") for piece in reversed(player.zoo))


@dataclass(frozen=True)
class Reference:
    """A labelled piece, or every piece of a card that also fits the rest."""

    text: str
    slug: str
    label: str | None = None
    seat: int | None = None
    token: bool | None = None
    worth: int | None = None


@dataclass
class Naming:
    cards: ScenarioCards
    labels: dict[str, Piece] = field(default_factory=dict)

    def add_label(self, label: str, piece: Piece) -> None:
        if label in self.labels or label == TROPHY or self.cards.is_name(label):
            raise invalid("", f"the label “{label}” already names something else.")
        self.labels[label] = piece

    def parse(self, text: str) -> list[Reference]:
        """One reference for each card that the text counts."""
        match = _REFERENCE.fullmatch(" ".join(text.split()))
        if match is None:
            raise invalid("", "a card's name is empty.")
        name, kind = match["name"], match["kind"]
        label = name if name in self.labels else None
        if label is not None:
            slug = self.labels[label].card.slug
        elif name.casefold() == TROPHY:
            slug = TROPHY
        else:
            slug = self.cards.slug(name)
            if self.cards.library.definition(slug).type == "trophy":
                slug = TROPHY
        reference = Reference(
            text[match.start("seat" if match["seat"] else "name") :],
            slug,
            label,
            SEATS.index(match["seat"]) if match["seat"] else None,
            None if kind is None else kind == "token",
            None if match["worth"] is None else int(match["worth"]),
        )
        return [reference] * int(match["count"] or 1)

    def parse_all(self, texts: list[str]) -> list[Reference]:
        return [reference for text in texts for reference in self.parse(text)]

    def parse_one(self, text: str) -> Reference:
        references = self.parse(text)
        if len(references) > 1:
            raise invalid("", f"“{text}” counts several cards where one is wanted.")
        return references[0]

    def fits(self, reference: Reference, place: Place) -> bool:
        card = place.piece.card
        if reference.label is not None and place.piece is not self.labels[reference.label]:
            return False
        return (
            card.slug in (reference.slug, self.cards.token_slug(reference.slug))
            and reference.seat in (None, place.seat)
            and reference.token in (None, card.token)
            and reference.worth in (None, place.worth)
        )

    def find(self, state: State, reference: Reference) -> list[Place]:
        return [place for place in places(state) if self.fits(reference, place)]

    def name(self, piece: Piece) -> str:
        label = next((label for label, known in self.labels.items() if known is piece), None)
        return piece.card.name if label is None else f"{piece.card.name} ({label})"
