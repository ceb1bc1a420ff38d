"""The pool that a workbench comes to. Only the cards that a change can affect are resolved."""

from collections.abc import Iterable, Iterator, Mapping

from cards.draft.editing.batch import Fault, Hidden
from cards.draft.editing.faults import fault_from
from cards.draft.editing.workbench import Workbench
from cards.names import name_key
from cards.plugins.game import Definition, Values
from cards.pools.draft_settings import LAYERS
from cards.pools.draft_state import LayerState
from cards.pools.layering import FlatCard, flatten
from cards.pools.renames import Named, PresentNames
from cards.pools.resolved import PoolCard, ResolvedPool
from engine.core.errors import InputError


def resolve(bench: Workbench) -> ResolvedPool:
    """Adds what it finds to the workbench's faults. A card at fault stays as it was."""
    return _Resolution(bench).pool()


def hidden_values(bench: Workbench) -> list[Hidden]:
    """The newly written values that do not show, each checked as if it did."""
    layers, hidden = bench.layers, []
    for slug in bench.edited:
        if found := list(_hidden(bench, slug, layers)):
            hidden += found
            for layer in {value.layer for value in found}:
                _check_as_top(bench, slug, layer)
    return hidden


class _Resolution:
    def __init__(self, bench: Workbench) -> None:
        self.bench, self.game, self.before = bench, bench.game, bench.before.cards
        self.format = self.game.parse_format(bench.format_values)
        self.cards = dict(self.before)
        self.parsed: dict[str, Definition] = {}

    def pool(self) -> ResolvedPool:
        slugs = self._affected()
        flat = self._parse(slugs)
        named: dict[str, Named] = {**self.cards, **{card.stack.slug: card for card in flat}}
        flat += self._parse((self._referring_to(slugs) | self._naming(slugs, named)) - slugs)
        names = PresentNames(named.values())
        for card in flat:
            self._word(card, names)
        self._refuse_clashing_names([card.stack.slug for card in flat])
        return ResolvedPool(self.game, self.bench.format_values, self.cards.values())

    def _affected(self) -> set[str]:
        if self.format != self.bench.before.format:
            self.game.check_format(self.format)
        slugs = {*self.bench.edited, *self.bench.load_layers(_moved_layers(self.bench))}
        if _words_shift(self.bench.before.format_values, self.game.format_to_json(self.format)):
            slugs |= self.before.keys()
        return slugs

    def _referring_to(self, slugs: set[str]) -> set[str]:
        known = (self.before[slug] for slug in slugs if slug in self.before)
        wanted = {card.slug for card in known if self.game.can_be_referred_to(card.record.values)}
        cards = self.before.values() if wanted else ()
        return {c.slug for c in cards if wanted.intersection(self.game.references(c.record.values))}

    def _naming(self, slugs: set[str], named: Mapping[str, Named]) -> set[str]:
        """If any name has moved, all that name a card: what they first asked for is not kept."""
        if all(_known_as(self.before.get(slug)) == _known_as(named.get(slug)) for slug in slugs):
            return set()
        return {
            s for s, card in self.before.items() if self.game.names_asked_for(card.record.values)
        }

    def _parse(self, slugs: set[str]) -> list[FlatCard]:
        self.bench.load(slugs)
        layers, valid = self.bench.layers, []
        for slug in sorted(slugs):
            card = flatten(self.game, self.bench.stack(slug, layers))
            if not card.exists:
                self.cards.pop(slug, None)
                continue
            try:
                self.parsed[slug] = card.parse(self.format)
                valid.append(card)
            except InputError as error:
                self.bench.faults.append(fault_from(error, slug))
        return valid

    def _word(self, card: FlatCard, names: PresentNames) -> None:
        slug = card.stack.slug
        definition = self.parsed[slug]
        others = dict(self._definitions(self.game.references(card.values)))
        record = card.record(others | {slug: definition}, names)
        try:
            if self.game.references(record.values):
                self.game.check_references(definition, list(others.values()))
        except InputError as error:
            self.bench.faults.append(fault_from(error, slug))
            return
        if slug not in self.before or self.before[slug].record != record:
            self.cards[slug] = PoolCard(record, self.game, self.format)

    def _definitions(self, slugs: Iterable[str]) -> Iterator[tuple[str, Definition]]:
        for slug in slugs:
            if slug in self.parsed:
                yield slug, self.parsed[slug]
            elif slug in self.cards:
                yield slug, self.cards[slug].definition

    def _refuse_clashing_names(self, slugs: list[str]) -> None:
        """Only a name that a card gains can clash: shipped data may have brought older ones."""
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
            for name in sorted(names):
                if (owner := owners.setdefault(name, card)) is not card:
                    self._refuse_name(card, _names(card)[name], owner)
                    break

    def _refuse_name(self, card: PoolCard, name: str, owner: PoolCard) -> None:
        field = "name" if name == card.name else "names"
        message = f"“{name}” is already a name of the card {owner.name} ({owner.slug})."
        self.bench.faults.append(Fault(card.slug, field, message, "name_taken"))
        if card.slug in self.before:
            self.cards[card.slug] = self.before[card.slug]
        else:
            del self.cards[card.slug]


def _known_as(card: Named | None) -> tuple[str, ...]:
    return (card.name, *card.other_names) if card else ()


def _names(card: PoolCard | None) -> dict[tuple[bool, int, str], str]:
    """A token may share a card's name, and so may the card's later versions."""
    if card is None:
        return {}
    group = (card.is_token, card.record.values.get("version") or 1)
    others = {(*group, name_key(name)): name for name in card.other_names}
    return others | {(*group, card.name_key): card.name}


def _moved_layers(bench: Workbench) -> set[str]:
    """Those that were switched, or changed places with another."""
    before = [name for name, enabled in bench.part_before(LAYERS) if enabled]
    after = [name for name, enabled in bench.layers if enabled]
    stayed = ([n for n in before if n in after], [n for n in after if n in before])
    return {*before} ^ {*after} | {old for old, new in zip(*stayed, strict=True) if old != new}


def _words_shift(before: Values, after: Values) -> bool:
    """Numbers and appended words leave every card as it is."""
    lists = ((before[key], words) for key, words in after.items() if isinstance(words, list))
    return any(new[: len(old)] != old for old, new in lists)


def _hidden(bench: Workbench, slug: str, layers: list[LayerState]) -> Iterator[Hidden]:
    before, after = bench.cards[slug].state.overrides, bench.state(slug).overrides
    decided_by: dict[str, str] = {}
    for name, enabled in reversed(layers):
        for field, value in after[name].values.items() if name in after else ():
            by = decided_by.setdefault(field, name) if enabled else name
            is_new = name not in before or before[name].values.get(field, ...) != value
            if is_new and (by != name or not enabled):
                yield Hidden(slug, field, name, by)


def _check_as_top(bench: Workbench, slug: str, layer: str) -> None:
    below = bench.layers[: [name for name, _ in bench.layers].index(layer)]
    card = flatten(bench.game, bench.stack(slug, [*below, LayerState(layer)]))
    card.values.setdefault("name", slug)
    try:
        card.parse(bench.game.parse_format(bench.format_values))
    except InputError as error:
        bench.faults.append(fault_from(error, slug))
