"""The cards that a scenario plays with, and the names by which it refers to them."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import msgspec

from engine.animalia.cards.definition import CardDefinition, definition_to_json, parse_definition
from engine.animalia.cards.format import Format, current_name, parse_format
from engine.animalia.cards.pool import CardPool
from engine.animalia.judge.scenario import Scenario, invalid
from engine.animalia.rules.library import ENGINE_VERSION, Card, Library, require_complete
from engine.animalia.rules.pieces import Piece
from engine.animalia.rules.state import State
from engine.core.errors import InputError, NotFoundError
from engine.core.protocol import SEATS

# Finds a catalog card's slug by any of its names, or raises NotFoundError, with suggestions.
SlugLookup = Callable[[str], str]

BLANK = CardDefinition(slug="scenario-blank", name="Blank", type="event", cost="")
MADE_UP = "made-up-"
_PLAIN_ANIMAL = {"damage": 1, "defense": 1, "corpse_value": 0, "yield": {}}
_STATS = re.compile(r"([0-9]{1,3}) ?/ ?([0-9]{1,3})")
_LABELLED = re.compile(r"(cost|value|family|species|trait) +(.+)", re.IGNORECASE)
_COUNTED = re.compile(r"(?:([0-9]{1,3}) +)?(.+)")

TROPHY = "trophy"

_REFERENCE = re.compile(
    r"(?:(?P<count>[1-9][0-9]{0,2})x? +)?(?:(?P<seat>[AB])['’]s +)?(?P<name>.+?)"
    r"(?: +(?P<kind>token|card))?(?: +worth +(?P<worth>[0-9]{1,3}))?"
)


class ScenarioCards:
    """The cards of a scenario: the catalog's, its changes to them, and made-up ones."""

    def __init__(
        self, scenario: Scenario, pool: CardPool, lookup: SlugLookup, version: int = ENGINE_VERSION
    ) -> None:
        self._lookup = lookup
        self._made_up = {BLANK.name.casefold(): BLANK.slug}
        self._tokens = tokens_by_name(pool)
        self._namesakes = {s for slugs in self._tokens.values() if len(slugs) > 1 for s in slugs}
        self._format = parse_format(msgspec.to_builtins(pool.format) | scenario.rules)
        for number, name in enumerate(scenario.cards, 1):
            self._claim(name, f"{MADE_UP}{number}")
        self._definitions = pool.definitions | {BLANK.slug: BLANK}
        for name, fields in scenario.cards.items():
            self._define(f"cards.{name}", {"slug": self.slug(name), "name": name}, fields)
        for name, fields in scenario.changes.items():
            printed = definition_to_json(self._definitions[self.slug(name)])
            self._define(f"changes.{name}", printed, fields)
        self.library = Library(CardPool(self._definitions.values(), self._format), version)

    def slug(self, name: str) -> str:
        if name in self._namesakes:
            return name
        return self._made_up.get(name.casefold()) or self._lookup(name)

    def card(self, slug: str) -> Card:
        require_complete(self.library.involved([slug]))
        return self.library.card(slug)

    def tokens_named(self, name: str) -> tuple[str, ...]:
        """Return the slugs of the tokens that share a card's name. A slug names one alone."""
        slug = self.slug(name)
        if name in self._namesakes or slug not in self._definitions:
            return (slug,)
        own = [f"{slug}-token"] if f"{slug}-token" in self._definitions else []
        same = self._tokens.get(self._definitions[slug].name.casefold(), [])
        return tuple(dict.fromkeys(own + same))

    def only_token(self, slugs: tuple[str, ...]) -> str:
        if len(slugs) > 1:
            cards = (self._definitions[slug] for slug in slugs)
            each = ", ".join(f"{card.slug} ({card.damage}/{card.defense})" for card in cards)
            raise invalid("", f"several tokens have this name. Write one of their slugs: {each}.")
        return slugs[0]

    def is_name(self, name: str) -> bool:
        try:
            self.slug(name)
        except NotFoundError:
            return False
        return True

    def _claim(self, name: str, slug: str) -> None:
        if self.is_name(name):
            reason = "that name is taken. To alter a catalog card, put it under `changes`."
            raise invalid(f"cards.{name}", reason)
        self._made_up[name.casefold()] = slug

    def _define(self, path: str, base: dict[str, Any], written: str | dict[str, Any]) -> None:
        fields = {"is": written} if isinstance(written, str) else dict(written)
        fields = _shorthand(str(fields.pop("is", "")), self._format) | fields
        slug: str = base["slug"]
        if "type" not in base:
            is_animal = fields.get("type", "animalia") == "animalia"
            base = {"type": "animalia", "cost": ""} | (_PLAIN_ANIMAL if is_animal else {}) | base
        raw = base | self._with_slugs(fields) | {"slug": slug}
        try:
            self._definitions[slug] = parse_definition(raw, self._format)
        except InputError as error:
            raise InputError(error.code, path + error.message.removeprefix(slug)) from None

    def _with_slugs(self, value: Any, key: str = "") -> Any:
        """Replace token names by slugs, since an author does not know a made-up token's slug."""
        if isinstance(value, dict):
            return {name: self._with_slugs(item, name) for name, item in value.items()}
        if isinstance(value, list):
            return [self._with_slugs(item, key) for item in value]
        if key in ("token", "tokens") and isinstance(value, str) and self.is_name(value):
            return self.only_token(self.tokens_named(value) or (self.slug(value),))
        return value


def tokens_by_name(pool: CardPool) -> dict[str, list[str]]:
    """Return the slugs of the tokens of each name. Two wordings can describe two of one name."""
    slugs: dict[str, list[str]] = {}
    for card in pool.definitions.values():
        if card.token:
            slugs.setdefault(card.name.casefold(), []).append(card.slug)
    return slugs


def _shorthand(text: str, format: Format) -> dict[str, Any]:
    """Parse `5/7, value 4, Hunt, Large` into fields. A word that is nothing else is a keyword."""
    fields: dict[str, Any] = {}
    yields = {name.casefold() for name in format.yields}
    for part in filter(None, (part.strip() for part in text.split(","))):
        counted = _COUNTED.fullmatch(part)
        if stats := _STATS.fullmatch(part):
            fields["damage"], fields["defense"] = int(stats[1]), int(stats[2])
        elif labelled := _LABELLED.fullmatch(part):
            _add_labelled(fields, labelled[1].lower(), labelled[2])
        elif part.casefold() == "token":
            fields["token"] = True
        elif counted and current_name(counted[2]).casefold() in yields:
            units = fields.setdefault("yield", {})
            units[counted[2]] = units.get(counted[2], 0) + int(counted[1] or 1)
        else:
            fields.setdefault("keywords", []).append(part)
    return fields


def _add_labelled(fields: dict[str, Any], label: str, value: str) -> None:
    if label == "trait":
        fields.setdefault("traits", []).append(value)
    elif label == "value":
        fields["corpse_value"] = int(value) if re.fullmatch("[0-9]{1,9}", value) else value
    else:
        fields[label] = value


def is_plain_name(name: str) -> bool:
    """Return whether no part of a name would be read as a count, a side, a kind or a worth."""
    match = _REFERENCE.fullmatch(name)
    return match is not None and match["name"] == name


class Place(NamedTuple):
    """Where a piece is. `worth` is its score, if that is a Corpse Pile."""

    piece: Piece
    seat: int
    zone: str
    worth: int | None = None


def places(state: State) -> Iterator[Place]:
    """Yield the place of every piece: those in play first, and the Zoos last, each from its top."""
    for body in state.bodies.values():
        yield Place(body.piece, body.controller, "play")
    yield from (Place(piece, piece.owner, "resolving") for piece in state.in_flight)
    for player in state.players:
        for entry in player.corpses:
            yield Place(entry.piece, player.seat, "corpses", entry.value)
        for zone in ("hand", "discard", "archive", "aliens", "used_aliens"):
            yield from (Place(piece, player.seat, zone) for piece in getattr(player, zone))
        yield from (Place(piece, player.seat, "aside") for piece in player.aside)
    for player in state.players:
        yield from (Place(piece, player.seat, "zoo") for piece in reversed(player.zoo))


@dataclass(frozen=True)
class CardReference:
    """A parsed card name. It means a labelled piece, or every piece that fits it."""

    text: str
    slug: str
    label: str | None = None
    seat: int | None = None
    token: bool | None = None
    worth: int | None = None
    # The slugs of the tokens that have the same name.
    tokens: tuple[str, ...] = ()


@dataclass
class CardNames:
    """Reads and writes card names: `Seal`, `3 Kelp`, `B's Seal`, `Rabbit token`, or a label."""

    cards: ScenarioCards
    labels: dict[str, Piece] = field(default_factory=dict)

    def add_label(self, label: str, piece: Piece) -> None:
        if label in self.labels or label == TROPHY or self.cards.is_name(label):
            raise invalid("", f"the label “{label}” already names something else.")
        self.labels[label] = piece

    def parse(self, text: str) -> list[CardReference]:
        """Return one reference for each card that the text counts."""
        match = _REFERENCE.fullmatch(" ".join(text.split()))
        if match is None:
            raise invalid("", "a card's name is empty.")
        name, kind = match["name"], match["kind"]
        label = name if name in self.labels else None
        tokens: tuple[str, ...] = ()
        if label is not None:
            slug = self.labels[label].card.slug
        elif name.casefold() == TROPHY:
            slug = TROPHY
        else:
            slug, tokens = self.cards.slug(name), self.cards.tokens_named(name)
            if self.cards.library.definition(slug).type == "trophy":
                slug = TROPHY
        reference = CardReference(
            text[match.start("seat" if match["seat"] else "name") :],
            slug,
            label,
            SEATS.index(match["seat"]) if match["seat"] else None,
            None if kind is None else kind == "token",
            None if match["worth"] is None else int(match["worth"]),
            tokens,
        )
        return [reference] * int(match["count"] or 1)

    def parse_all(self, texts: list[str]) -> list[CardReference]:
        return [reference for text in texts for reference in self.parse(text)]

    def parse_one(self, text: str) -> CardReference:
        references = self.parse(text)
        if len(references) > 1:
            raise invalid("", f"“{text}” counts several cards where one is wanted.")
        return references[0]

    def fits(self, reference: CardReference, place: Place) -> bool:
        card = place.piece.card
        if reference.label is not None and place.piece is not self.labels[reference.label]:
            return False
        return (
            card.slug in (reference.slug, *reference.tokens)
            and reference.seat in (None, place.seat)
            and reference.token in (None, card.token)
            and reference.worth in (None, place.worth)
        )

    def find(self, state: State, reference: CardReference) -> list[Place]:
        return [place for place in places(state) if self.fits(reference, place)]

    def name(self, piece: Piece) -> str:
        label = next((label for label, known in self.labels.items() if known is piece), None)
        return piece.card.name if label is None else f"{piece.card.name} ({label})"
