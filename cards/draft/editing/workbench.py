"""The draft as a change would leave it, held in memory beside the draft as it is."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from cards import models
from cards.draft.editing.batch import Fault
from cards.names import SLUG
from cards.plugins.game import Values
from cards.plugins.registry import find_game
from cards.pools.draft_settings import FORMAT, LAYERS, read_part
from cards.pools.draft_state import CardState, DraftCard, LayerState, read_cards
from cards.pools.layering import CardStack
from cards.pools.store import load_pool


class Workbench:
    """Reads only the cards and parts that it is asked for, and writes nothing."""

    def __init__(self, catalog: models.Catalog) -> None:
        self.catalog = catalog
        self.game = find_game(catalog.game)
        self._pools = self._read_pools()
        self.before = load_pool(self._pools[models.DRAFT])
        self.cards: dict[str, DraftCard] = {}
        self.states: dict[str, CardState] = {}
        self.faults: list[Fault] = []
        self._parts_before: dict[str, Any] = {}
        self._parts: dict[str, Any] = {}

    def is_current(self) -> bool:
        """Whether nothing was changed or published since the catalog's row was read."""
        unchanged = models.Catalog.objects.filter(
            pk=self.catalog.pk, revision=self.catalog.revision
        )
        return unchanged.exists() and self._read_pools() == self._pools

    def _read_pools(self) -> dict[str, str]:
        return dict(self.catalog.releases.values_list("name", "pool"))

    def load(self, slugs: Iterable[str]) -> None:
        wanted = {slug for slug in slugs if slug not in self.cards and SLUG.fullmatch(slug)}
        self.cards |= read_cards(self.catalog.game, wanted)

    def load_layers(self, names: Iterable[str]) -> set[str]:
        """Loads the cards that these layers say anything about, and gives their slugs."""
        rows = models.Override.objects.filter(layer__catalog=self.catalog, layer__name__in=names)
        slugs = set(rows.values_list("card__slug", flat=True))
        self.load(slugs)
        return slugs

    def state(self, slug: str) -> CardState:
        return self.states[slug] if slug in self.states else self.cards[slug].state

    def stack(self, slug: str, layers: Iterable[LayerState] | None = None) -> CardStack:
        card = replace(self.cards[slug], state=self.state(slug))
        return card.stack(list(self.layers if layers is None else layers))

    def name_of(self, slug: str) -> str:
        card = self.before.cards.get(slug)
        return card.name if card else slug

    @property
    def edited(self) -> list[str]:
        return [slug for slug, state in self.states.items() if state != self.cards[slug].state]

    def part_before(self, key: str) -> Any:
        if key not in self._parts_before:
            self._parts_before[key] = read_part(self.catalog, key)
        return self._parts_before[key]

    def part(self, key: str) -> Any:
        return self._parts[key] if key in self._parts else self.part_before(key)

    def set_part(self, key: str, value: Any) -> None:
        self._parts[key] = value

    @property
    def changed_parts(self) -> dict[str, list[Any]]:
        pairs = {key: [self.part_before(key), value] for key, value in self._parts.items()}
        return {key: pair for key, pair in pairs.items() if pair[0] != pair[1]}

    @property
    def changes_nothing(self) -> bool:
        return not (self.edited or self.changed_parts)

    @property
    def layers(self) -> list[LayerState]:
        return [LayerState(*layer) for layer in self.part(LAYERS)]

    @layers.setter
    def layers(self, layers: Iterable[LayerState]) -> None:
        self.set_part(LAYERS, [list(layer) for layer in layers])

    @property
    def format_values(self) -> Values:
        edits = self.catalog.format_edits | {
            key.removeprefix(FORMAT): value
            for key, value in self._parts.items()
            if key.startswith(FORMAT)
        }
        return {**self.catalog.format, **{k: v for k, v in edits.items() if v is not None}}
