"""Resolves cards: a base version, then designers' layers, then proposals in the gaps."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Protocol

from cards.names import name_key
from cards.plugins.game import Definition, Format, Game, Values
from cards.pools.resolved import ARTWORK, CardRecord, OtherName, Printing, ResolvedPool
from cards.sources import PARTIAL, PROPOSAL, PROPOSALS_LAYER, RULEBOOK, UNKNOWN


class Named(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def other_names(self) -> Sequence[str]: ...
    @property
    def values(self) -> Values: ...


class PresentNames:
    """Finds cards' present names for the abilities that name them. The engine knows no others."""

    def __init__(self, cards: Iterable[Named]) -> None:
        self.cards = list(cards)

    def of(self, name: str) -> str:
        """Return what the card that has or had this name is called now, or in doubt the name."""
        key = name_key(name)
        meant = self._present.get(key) or self._by_other_name.get(key, set())
        return next(iter(meant)) if len(meant) == 1 else name

    @cached_property
    def _present(self) -> dict[str, set[str]]:
        return _by_key((card.name, card.name) for card in self.cards)

    @cached_property
    def _by_other_name(self) -> dict[str, set[str]]:
        return _by_key((other, card.name) for card in self.cards for other in card.other_names)


def _by_key(pairs: Iterable[tuple[str, str]]) -> dict[str, set[str]]:
    names = defaultdict(set)
    for known_as, present in pairs:
        names[name_key(known_as)].add(present)
    return names


@dataclass(frozen=True)
class Base:
    values: Values
    partial: tuple[str, ...] = ()
    lines: tuple[int, ...] = ()
    source: str = RULEBOOK

    @property
    def known(self) -> Values:
        return {name: value for name, value in self.values.items() if value is not None}


@dataclass(frozen=True)
class Patch:
    layer: str
    values: Values
    reason: str = ""


@dataclass(frozen=True)
class CardStack:
    """All that is said about one card. Patches are in layer order, lowest first."""

    slug: str
    base: Base | None = None
    patches: tuple[Patch, ...] = ()
    other_names: tuple[str, ...] = ()
    printings: tuple[Printing, ...] = ()
    translations: tuple[OtherName, ...] = ()

    @property
    def names(self) -> list[str]:
        """Every name that it has at any level, the one that shows included."""
        layers: list[Base | Patch] = [*filter(None, [self.base]), *self.patches]
        layered = [layer.values.get("name") for layer in layers]
        listed: list[Printing | OtherName] = [*self.printings, *self.translations]
        return sorted(filter(None, [*self.other_names, *layered, *(one.name for one in listed)]))


def resolve_pool(game: Game, format_values: Values, stacks: Iterable[CardStack]) -> ResolvedPool:
    """Resolve cards into a pool. The InputError for an invalid or dangling card names it."""
    card_format = game.parse_format(format_values)
    flattened = (flatten(game, stack) for stack in stacks)
    cards = [card for card in flattened if card.exists]
    definitions = {card.stack.slug: card.parse(card_format) for card in cards}
    game.engine_pool(list(definitions.values()), card_format)
    names = PresentNames(cards)
    return ResolvedPool(game, format_values, [card.record(definitions, names) for card in cards])


def flatten(game: Game, stack: CardStack) -> "FlatCard":
    """Work out a card's values, without checking the result."""
    card = apply_layers(game, stack)
    game.apply_computed(card)
    for patch in stack.patches:
        if patch.layer == PROPOSALS_LAYER:
            card.fill_gaps(patch)
    return card


def apply_layers(game: Game, stack: CardStack) -> "FlatCard":
    """Return what a card's base and the designers' layers state."""
    card = FlatCard(game, stack)
    if stack.base:
        card.overwrite(stack.base.values, stack.base.source)
        card.sources |= dict.fromkeys(stack.base.partial, PARTIAL)
    for patch in stack.patches:
        if patch.layer != PROPOSALS_LAYER:
            card.overwrite(patch.values, patch.layer)
            card.note_reason(patch)
    return card


@dataclass
class FlatCard:
    """A card's values, each from the level that decides it, not yet checked."""

    game: Game
    stack: CardStack
    values: Values = field(default_factory=dict)
    sources: dict[str, str] = field(default_factory=dict)
    reasons: dict[str, str] = field(default_factory=dict)
    known_parts: Values = field(default_factory=dict)

    @property
    def exists(self) -> bool:
        """Whether the card is in the pool. With no base, that is only while a layer names it."""
        return bool(self.stack.base or self.values.get("name"))

    @property
    def name(self) -> str:
        return str(self.values["name"])

    @property
    def other_names(self) -> tuple[str, ...]:
        """The card's other names, including any that a higher layer replaced."""
        by_key = {name_key(name): name for name in self.stack.names}
        by_key.pop(name_key(self.name), None)
        return tuple(by_key.values())

    def overwrite(self, values: Values, source: str) -> None:
        for name, value in values.items():
            if value is None:
                self.values.pop(name, None)
                self.sources.pop(name, None)
            else:
                self.values[name], self.sources[name] = value, source

    def note_reason(self, patch: Patch) -> None:
        if patch.reason:
            self.reasons[patch.layer] = patch.reason

    def fill_gaps(self, proposal: Patch) -> None:
        assumed = proposal.values | (self.stack.base.known if self.stack.base else {})
        suited = self.game.usable_proposals(self.values, assumed)
        usable = {k: v for k, v in proposal.values.items() if k in suited and self._is_gap(k)}
        self.known_parts = {name: self.values[name] for name in usable if name in self.values}
        self.overwrite(usable, PROPOSAL)
        if usable:
            self.note_reason(proposal)

    def parse(self, card_format: Format) -> Definition:
        values = _without_artwork(self.values) | {"slug": self.stack.slug}
        definition: Definition = self.game.parse_definition(values, card_format)
        self.game.check_optional_fields(values)
        return definition

    def record(self, definitions: Mapping[str, Definition], names: PresentNames) -> CardRecord:
        definition = definitions[self.stack.slug]
        if self.game.follows_renames(self.values):
            definition = self.game.with_present_names(definition, names)
        unknown = dict.fromkeys(self.game.sourced_fields(self.values), UNKNOWN)
        return CardRecord(
            values=self.game.definition_to_json(definition),
            text=self.game.wording(definition, definitions),
            sources=unknown | _without_artwork(self.sources),
            other_names=self.other_names,
            printings=tuple(sorted(self.stack.printings)),
            lines=self.stack.base.lines if self.stack.base else (),
            reasons=self.reasons,
            known_parts=self.known_parts,
            translations=tuple(sorted(self.stack.translations)),
            artwork=self.values.get(ARTWORK, ""),
            played_text=self.game.played_text_to_store(definition, definitions),
        )

    def _is_gap(self, name: str) -> bool:
        return self.sources.get(name, UNKNOWN) in (UNKNOWN, PARTIAL)


def _without_artwork(by_field: Values) -> Values:
    return {name: value for name, value in by_field.items() if name != ARTWORK}
