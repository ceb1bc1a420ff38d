"""Computes the pool that unsaved edits lead to, resolving only the cards that they can affect."""

from collections.abc import Hashable, Iterator, Mapping

from cards.draft.editing.batch import Fault, Hidden, fault_from
from cards.draft.editing.draft_changes import DraftChanges
from cards.names import name_key
from cards.plugins.game import Definition, Values
from cards.pools.draft_settings import LAYERS
from cards.pools.draft_state import LayerState
from cards.pools.layering import FlatCard, Named, PresentNames, flatten
from cards.pools.resolved import PoolCard, ResolvedPool
from engine.core.errors import InputError


def resolve(draft: DraftChanges) -> ResolvedPool:
    """Return the new pool. A card at fault stays as it was, and is added to `draft.faults`."""
    return _Resolver(draft).pool()


def touched_cards(draft: DraftChanges) -> set[str]:
    """Load the cards that are edited or lie in a layer that has moved, and return their slugs."""
    return {*draft.edited, *draft.load_layers(_moved_layers(draft))}


def hidden_values(draft: DraftChanges) -> list[Hidden]:
    """Return the newly written values that do not show, checking each as if it did."""
    layers, hidden = draft.layers, []
    for slug in draft.edited:
        if slug not in draft.consequences and (found := list(_hidden(draft, slug, layers))):
            hidden += found
            for layer in {value.layer for value in found}:
                _check_as_top(draft, slug, layer)
    return hidden


class _Resolver:
    def __init__(self, draft: DraftChanges) -> None:
        self.draft, self.game, self.before = draft, draft.game, draft.before.cards
        self.format = self.game.parse_format(draft.format_values)
        self.cards = dict(self.before)
        self.parsed: dict[str, Definition] = {}

    def pool(self) -> ResolvedPool:
        slugs = self._affected()
        flat = self._parse(slugs)
        named: dict[str, Named] = {**self.cards, **{card.stack.slug: card for card in flat}}
        flat += self._parse((self._referring_to(slugs) | self._naming_cards(slugs, named)) - slugs)
        names = PresentNames((named | {card.stack.slug: card for card in flat}).values())
        for card in flat:
            self._add_card(card, names)
        self._refuse_clashing_names([card.stack.slug for card in flat])
        return ResolvedPool(self.game, self.draft.format_values, self.cards.values())

    def _affected(self) -> set[str]:
        """Return the slugs of the cards that the edits, layers and format touch directly."""
        if self.format != self.draft.before.format:
            self.game.check_format(self.format)
        slugs = touched_cards(self.draft)
        format_values = self.game.format_to_json(self.format)
        if _word_lists_changed(self.draft.before.format_values, format_values):
            slugs |= self.before.keys()
        return slugs

    def _referring_to(self, slugs: set[str]) -> set[str]:
        known = (self.before[slug] for slug in slugs if slug in self.before)
        wanted = {card.slug for card in known if self.game.can_be_referred_to(card.record.values)}
        cards = self.before.values() if wanted else ()
        return {c.slug for c in cards if wanted.intersection(self.game.references(c.record.values))}

    def _naming_cards(self, slugs: set[str], named: Mapping[str, Named]) -> set[str]:
        """Return the cards that may ask for a name or group which has changed.

        What a card first asked for is not kept, only the present name of the card that it meant.
        """
        sides = ((self.before.get(slug), named.get(slug)) for slug in slugs)
        changed = (pair for pair in sides if self._known_as(pair[0]) != self._known_as(pair[1]))
        words = {word for pair in changed for card in pair if card for word in self._words(card)}
        if not (keys := set(map(name_key, words))):
            return set()
        former = (card for card in self.before.values() if card.other_names)
        keys |= {c.name_key for c in former if not keys.isdisjoint(map(name_key, c.other_names))}
        return {
            slug
            for slug, card in self.before.items()
            if not keys.isdisjoint(map(name_key, self.game.words_that_may_be_names(card.values)))
        }

    def _words(self, card: Named) -> list[str]:
        return [card.name, *card.other_names, *self.game.group_names(card.values)]

    def _known_as(self, card: Named | None) -> tuple[object, ...]:
        return (card.name, *card.other_names, self.game.kinship(card.values)) if card else ()

    def _parse(self, slugs: set[str]) -> list[FlatCard]:
        self.draft.load(slugs)
        layers, valid = self.draft.layers, []
        for slug in sorted(slugs):
            card = flatten(self.game, self.draft.stack(slug, layers))
            if not card.exists:
                self.cards.pop(slug, None)
                continue
            try:
                self.parsed[slug] = card.parse(self.format)
                valid.append(card)
            except InputError as error:
                self.draft.faults.append(fault_from(error, slug))
        return valid

    def _add_card(self, card: FlatCard, names: PresentNames) -> None:
        """Put a parsed card in the new pool, with its text and references worked out."""
        slug = card.stack.slug
        definition = self.parsed[slug]
        others = {
            other: self.parsed.get(other) or self.cards[other].definition
            for other in self.game.references(card.values)
            if other in self.parsed or other in self.cards
        }
        record = card.record(others | {slug: definition}, names)
        try:
            if self.game.references(record.values):
                self.game.check_references(definition, list(others.values()))
        except InputError as error:
            self.draft.faults.append(fault_from(error, slug))
            return
        if slug not in self.before or self.before[slug].record != record:
            self.cards[slug] = PoolCard(record, self.game, self.format)

    def _refuse_clashing_names(self, slugs: list[str]) -> None:
        """Refuse each card that gains another's name. Shipped data may hold older clashes."""
        resolved = (self.cards[slug] for slug in slugs if slug in self.cards)
        gains = {c.slug: _names(c).keys() - _names(self.before.get(c.slug)) for c in resolved}
        if not any(gains.values()):
            return
        owners = {
            name: card
            for card in self.cards.values()
            for name in _names(card)
            if name not in gains.get(card.slug, ())
        }
        for slug, names in gains.items():
            card = self.cards[slug]
            for name in sorted(names, key=lambda name: name[1]):
                if (owner := owners.setdefault(name, card)) is not card:
                    self._refuse_name(card, _names(card)[name], owner)
                    break

    def _refuse_name(self, card: PoolCard, name: str, owner: PoolCard) -> None:
        field = "name" if name == card.name else "names"
        message = f"“{name}” is already a name of the card {owner.name} ({owner.slug})."
        self.draft.faults.append(Fault(card.slug, field, message, "name_taken"))
        if card.slug in self.before:
            self.cards[card.slug] = self.before[card.slug]
        else:
            del self.cards[card.slug]


def _names(card: PoolCard | None) -> dict[tuple[Hashable, str], str]:
    """Return a card's names, under keys that clash only where names must differ.

    A token may share a card's name, and so may the card's later versions.
    """
    if card is None:
        return {}
    group = card.game.name_group(card.record.values)
    others = {(group, name_key(name)): name for name in card.other_names}
    return others | {(group, card.name_key): card.name}


def _moved_layers(draft: DraftChanges) -> set[str]:
    """Return the layers that were switched, or changed places with another."""
    before = [name for name, enabled in draft.setting_before(LAYERS) if enabled]
    after = [name for name, enabled in draft.layers if enabled]
    stayed = ([n for n in before if n in after], [n for n in after if n in before])
    return {*before} ^ {*after} | {old for old, new in zip(*stayed, strict=True) if old != new}


def _word_lists_changed(before: Values, after: Values) -> bool:
    """Return whether a word list changed other than by appending, which affects no card."""
    lists = ((before[key], words) for key, words in after.items() if isinstance(words, list))
    return any(new[: len(old)] != old for old, new in lists)


def _hidden(draft: DraftChanges, slug: str, layers: list[LayerState]) -> Iterator[Hidden]:
    before, after = draft.cards[slug].state.overrides, draft.state(slug).overrides
    decided_by: dict[str, str] = {}
    for name, enabled in reversed(layers):
        for field, value in after[name].values.items() if name in after else ():
            by = decided_by.setdefault(field, name) if enabled else name
            is_new = name not in before or before[name].values.get(field, ...) != value
            if is_new and field not in draft.game.computed_fields and (by != name or not enabled):
                yield Hidden(slug, field, name, by)


def _check_as_top(draft: DraftChanges, slug: str, layer: str) -> None:
    below = draft.layers[: [name for name, _ in draft.layers].index(layer)]
    card = flatten(draft.game, draft.stack(slug, [*below, LayerState(layer)]))
    card.values.setdefault("name", slug)
    try:
        card.parse(draft.game.parse_format(draft.format_values))
    except InputError as error:
        draft.faults.append(fault_from(error, slug))
