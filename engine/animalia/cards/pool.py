"""What a game is set up from: a pool of cards with its format, and decklists."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from engine.animalia.cards.definition import CardDefinition
from engine.animalia.cards.format import Format
from engine.animalia.cards.wording import tokens_made
from engine.core.schema import DefinitionError


class CardPool:
    """The checked card definitions of a release, by slug.

    A pool never changes, so any number of games can share it.
    """

    def __init__(self, definitions: Iterable[CardDefinition], format: Format) -> None:
        self.format = format
        self.definitions: dict[str, CardDefinition] = {}
        self.basics: dict[str, CardDefinition] = {}
        self.deckend: CardDefinition | None = None
        for card in sorted(definitions, key=lambda card: card.slug):
            self._add(card)
        for card in self.definitions.values():
            self._check_tokens(card)

    def _add(self, card: CardDefinition) -> None:
        if card.slug in self.definitions:
            raise DefinitionError(f"{card.slug}.slug", "two cards have this slug.")
        self.definitions[card.slug] = card
        if card.retired:
            return
        if card.type == "deckend" and self.deckend is None:
            self.deckend = card
        if card.basic and card.resource_types and len(card.resource_types) == 1:
            kind = card.resource_types[0]
            if kind not in self.basics or card.name == kind:
                self.basics[kind] = card

    def _check_tokens(self, card: CardDefinition) -> None:
        for index, ability in enumerate(card.abilities or ()):
            for slug in tokens_made(ability):
                token = self.definitions.get(slug)
                if token is None or not token.token or token.type != "animalia":
                    path = f"{card.slug}.abilities[{index}]"
                    raise DefinitionError(path, f"“{slug}” is not the slug of an Animalia token.")


@dataclass(frozen=True)
class Decklist:
    """A deck: how many of each card, by slug, its Main Deck and its Alien Deck hold."""

    main: Mapping[str, int]
    aliens: Mapping[str, int]
