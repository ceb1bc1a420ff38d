"""Holds a change to the draft in memory until it is written."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from typing import Any

import msgspec

from cards import models
from cards.draft.editing.batch import Fault
from cards.names import SLUG
from cards.plugins.game import Values
from cards.plugins.registry import find_game
from cards.pools.draft_settings import FORMAT, LAYERS, read_setting
from cards.pools.draft_state import CardState, DraftCard, LayerEntry, LayerState, read_cards
from cards.pools.layering import CardStack, flatten
from cards.pools.store import load_pool


class DraftChanges:
    """Unsaved edits on top of the stored draft.

    It reads only the cards and settings that it is asked for, and writes nothing. A setting is
    anything but a card: see `cards.pools.draft_settings`.
    """

    def __init__(self, game: str) -> None:
        self.game = find_game(game)
        self.catalog = models.Catalog.objects.get(game=self.game.slug)
        self._pools = self._read_pools()
        self.before = load_pool(self._pools[models.DRAFT])
        # By slug: the cards as they are stored, and the new state of those that were edited.
        self.cards: dict[str, DraftCard] = {}
        self.states: dict[str, CardState] = {}
        self.faults: list[Fault] = []
        # Of the edited cards, those that only follow from other edits, as a described token does.
        self.consequences: set[str] = set()
        self._settings_before: dict[str, Any] = {}
        self._settings: dict[str, Any] = {}

    def is_current(self) -> bool:
        """Return whether nothing was changed or published since this object was made."""
        unchanged = models.Catalog.objects.filter(
            pk=self.catalog.pk, revision=self.catalog.revision
        )
        return unchanged.exists() and self._read_pools() == self._pools

    def _read_pools(self) -> dict[str, str]:
        return dict(self.catalog.releases.values_list("name", "pool"))

    def reset(self) -> None:
        """Discard the edits and faults, keeping what was read."""
        self.states.clear()
        self.faults.clear()
        self.consequences.clear()
        self._settings.clear()

    def load(self, slugs: Iterable[str]) -> None:
        """Read these cards into `cards`. Unknown slugs are skipped."""
        wanted = {slug for slug in slugs if slug not in self.cards and SLUG.fullmatch(slug)}
        if wanted:
            self.cards |= read_cards(self.catalog.game, wanted)

    def load_layers(self, names: Iterable[str]) -> set[str]:
        """Load the cards that these layers override, and return their slugs."""
        rows = models.Override.objects.filter(layer__catalog=self.catalog, layer__name__in=names)
        slugs = set(rows.values_list("card__slug", flat=True))
        self.load(slugs)
        return slugs

    def state(self, slug: str) -> CardState:
        return self.states[slug] if slug in self.states else self.cards[slug].state

    def put(self, slug: str, layer: str, values: Values, without: Collection[str] = ()) -> None:
        """Drop some of a card's values from a layer, and set others. Its reason stays."""
        state, stored = self.state(slug), self.cards[slug].state.overrides.get(layer)
        entry = state.overrides.get(layer, LayerEntry({}))
        new = {name: v for name, v in entry.values.items() if name not in without} | values
        if new == entry.values:
            return
        overrides = {name: other for name, other in state.overrides.items() if name != layer}
        if new:
            overrides[layer] = LayerEntry(new, entry.reason)
        if stored and stored.values == new:
            overrides[layer] = stored
        self.states[slug] = msgspec.structs.replace(state, overrides=overrides)

    def stack(self, slug: str, layers: Iterable[LayerState] | None = None) -> CardStack:
        """Return the edited card's values layer by layer."""
        card = replace(self.cards[slug], state=self.state(slug))
        return card.stack(list(self.layers if layers is None else layers))

    def has_card(self, slug: str, layers: Iterable[LayerState] | None = None) -> bool:
        """Return whether the edited card is in the draft, with these layers or the draft's own."""
        return flatten(self.game, self.stack(slug, layers)).exists

    def name_of(self, slug: str) -> str:
        card = self.before.cards.get(slug)
        return card.name if card else slug

    @property
    def edited(self) -> list[str]:
        """The slugs of the cards whose state differs from the stored one."""
        return [slug for slug, state in self.states.items() if state != self.cards[slug].state]

    def setting_before(self, key: str) -> Any:
        if key not in self._settings_before:
            self._settings_before[key] = read_setting(self.catalog, key)
        return self._settings_before[key]

    def setting(self, key: str) -> Any:
        return self._settings[key] if key in self._settings else self.setting_before(key)

    def set_setting(self, key: str, value: Any) -> None:
        self._settings[key] = value

    @property
    def changed_settings(self) -> dict[str, list[Any]]:
        """`[before, after]` of each setting that differs, by key."""
        pairs = {key: [self.setting_before(key), value] for key, value in self._settings.items()}
        return {key: pair for key, pair in pairs.items() if pair[0] != pair[1]}

    @property
    def changes_nothing(self) -> bool:
        return not (self.edited or self.changed_settings)

    @property
    def layers(self) -> list[LayerState]:
        return [LayerState(*layer) for layer in self.setting(LAYERS)]

    @layers.setter
    def layers(self, layers: Iterable[LayerState]) -> None:
        self.set_setting(LAYERS, [list(layer) for layer in layers])

    @property
    def format_values(self) -> Values:
        edits = self.catalog.format_edits | {
            key.removeprefix(FORMAT): value
            for key, value in self._settings.items()
            if key.startswith(FORMAT)
        }
        return {**self.catalog.format, **{k: v for k, v in edits.items() if v is not None}}
