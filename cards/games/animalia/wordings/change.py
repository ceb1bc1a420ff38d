"""A change to the draft, as the code that reads its wordings sees it."""

from collections.abc import Collection, Iterator
from typing import Any

from cards.draft.editing.draft_changes import DraftChanges
from cards.draft.editing.resolving import touched_cards
from cards.games.animalia.catalog import ANIMALIA
from cards.games.animalia.layered_readings import reading_in
from cards.games.animalia.wordings.batch_reader import BatchReader, definition_or_none
from cards.games.animalia.wordings.described_tokens import DescribedTokens
from cards.plugins.game import Values
from cards.pools.draft_settings import LAYERS
from cards.pools.draft_state import LayerState
from cards.pools.layering import FlatCard, apply_layers, flatten
from engine.animalia.cards.definition import CardDefinition


class WordingChange:
    def __init__(self, draft: DraftChanges, edited: Collection[str]) -> None:
        """`edited` has the slugs of the cards that the designer edits."""
        self.draft, self.edited = draft, edited
        self.layers_before = [LayerState(*layer) for layer in draft.setting_before(LAYERS)]
        self.format = ANIMALIA.parse_format(draft.format_values)
        self.touched = sorted(touched_cards(draft) | draft.states.keys())
        self.tokens = DescribedTokens(draft, edited)
        # The cards whose showing wording has been read in this change.
        self.fresh: set[str] = set()
        self._reader = self._new_reader()

    def read(self, card: FlatCard, wording: str) -> Values:
        values = flatten(ANIMALIA, card.stack).values
        values |= {"slug": card.stack.slug, "free_text": wording}
        return self._reader.read(values, self.reading_before(card.stack.slug))

    def descriptions(self, slug: str) -> dict[str, Values]:
        return self._reader.descriptions(self.showing(slug) | {"slug": slug})

    def end_round(self) -> None:
        """Add the tokens described so far. Later wordings are read against the cards as now."""
        self.tokens.update(self._reader.tokens)
        self._reader = self._new_reader()

    def layered(self, slug: str, switched_on: str = "") -> FlatCard:
        """Return a card as its layers state it, with no reading and no proposal applied."""
        layers = [LayerState(name, on or name == switched_on) for name, on in self.draft.layers]
        return apply_layers(ANIMALIA, self.draft.stack(slug, layers))

    def showing(self, slug: str) -> Values:
        return flatten(ANIMALIA, self.draft.stack(slug)).values

    def before(self, slug: str, field: str) -> Any:
        card = self.draft.before.cards.get(slug)
        return card.record.values[field] if card else None

    def reading_before(self, slug: str) -> Values:
        card = self.draft.before.cards.get(slug)
        return reading_in(card.record.values) if card else {}

    def _new_reader(self) -> BatchReader:
        return BatchReader(self._definitions(), self.format, self._holder, self._former_names)

    def _former_names(self) -> dict[str, list[str]]:
        """Return by slug the names that designers' renames have replaced."""
        draft, found = self.draft, {}
        slugs = {slug for slug, card in draft.before.cards.items() if card.other_names}
        draft.load(slugs)
        for slug in slugs.union(self.touched):
            stack = draft.stack(slug)
            levels = [level.values.get("name") for level in (stack.base, *stack.patches) if level]
            *replaced, present = list(filter(None, levels)) or [""]
            listed = (other.name for other in draft.state(slug).names if not other.language)
            if names := {*replaced, *listed} - {present}:
                found[slug] = sorted(names)
        return found

    def _holder(self, slug: str) -> Values:
        """Return the values of the card with this slug, as if every layer were on."""
        self.draft.load([slug])
        if slug not in self.draft.cards:
            return {}
        layers = [LayerState(name) for name, _ in self.draft.layers]
        card = flatten(ANIMALIA, self.draft.stack(slug, layers))
        return card.values if card.exists else {}

    def _definitions(self) -> Iterator[CardDefinition]:
        """Yield the draft's cards as they are by now, without those at fault."""
        slugs, stored = {*self.touched, *self.draft.states}, self.draft.before.cards
        yield from (ANIMALIA.definition_of(c) for slug, c in stored.items() if slug not in slugs)
        for slug in sorted(slugs):
            values = self.showing(slug) | {"slug": slug}
            card = definition_or_none(values, self.format)
            if card := card or definition_or_none(values | {"abilities": None}, self.format):
                yield card
