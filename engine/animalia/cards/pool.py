"""The cards and format that a game is played with."""

from collections.abc import Iterable

from engine.animalia.cards.definition import CardDefinition
from engine.animalia.cards.format import Format
from engine.animalia.cards.wording import tokens_made
from engine.core.schema import DefinitionError


class CardPool:
    """Checked definitions by slug. A pool never changes, and any number of games share it."""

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
