"""Keeps a card in the draft for each token that a wording describes, while something makes it.

Such a token is held by every layer that makes it, so that any of them can be switched off alone.
"""

from collections.abc import Collection, Iterator, Mapping

from cards.draft.editing.draft_changes import DraftChanges
from cards.draft.editing.edits import released_cards
from cards.games.animalia.catalog import ANIMALIA
from cards.games.animalia.layered_readings import reading_in
from cards.plugins.game import DESCRIBED, Values
from cards.pools.draft_state import CardState, DraftCard
from cards.pools.layering import apply_layers


class DescribedTokens:
    def __init__(self, draft: DraftChanges, edited: Collection[str]) -> None:
        """`edited` has the slugs of the cards that the designer edits in this change."""
        self._draft, self._edited = draft, edited
        self._new: dict[str, Values] = {}

    @property
    def added(self) -> list[Values]:
        return list(self._new.values())

    def update(self, new: Mapping[str, Values]) -> None:
        """Put each described token into the layers that make it. The reader made the `new`."""
        self._new |= new
        for layer in self._changed_layers():
            waiting = [slug for slug in self._makers(layer) for slug in self._made(slug, layer)]
            seen = set()
            while waiting:
                if (slug := waiting.pop()) not in seen:
                    seen.add(slug)
                    self._draft.load([slug])
                    if self._put(slug, layer):
                        waiting += self._made(slug, layer)

    def is_described(self, slug: str) -> bool:
        return bool(_descriptions(self._draft.state(slug)))

    def complete_renamed(self) -> None:
        """Put a whole token into a layer that renames it. A name alone would outlast the rest."""
        draft = self._draft
        for slug in (slug for slug in self._edited if slug in draft.cards):
            described = _descriptions(draft.state(slug))
            for layer, entry in draft.state(slug).overrides.items() if described else ():
                if layer not in described and entry.values.get("name"):
                    shown = apply_layers(ANIMALIA, draft.stack(slug)).values
                    fields = {f for values in described.values() for f in values} - {DESCRIBED}
                    whole = {field: shown[field] for field in sorted(fields & shown.keys())}
                    draft.put(slug, layer, whole | entry.values)

    def remove_unmade(self) -> None:
        """Take each described token out of the layers that no longer make it.

        One that was released is retired instead, and one that the designer edits becomes theirs.
        """
        draft = self._draft
        unmade = [(slug, layer) for layer in self._changed_layers() for slug in self._unmade(layer)]
        released = set(released_cards(draft, {slug for slug, _ in unmade}))
        for slug, layer in unmade:
            overrides = draft.state(slug).overrides
            is_last = not any(o.values.get("name") for n, o in overrides.items() if n != layer)
            if slug in self._edited:
                draft.put(slug, layer, {}, without=[DESCRIBED])
            elif is_last and slug in released:
                draft.put(slug, layer, {"retired": True})
            else:
                draft.put(slug, layer, {}, without=overrides[layer].values)

    def _put(self, slug: str, layer: str) -> bool:
        """Make a layer hold a token, and return False if no wording described it."""
        draft = self._draft
        states = [draft.state(slug), draft.cards[slug].state] if slug in draft.cards else []
        held = [_descriptions(state) for state in states]
        values = next((one[layer] for one in held if layer in one), None)
        own = values or {}
        if slug in self._new:
            values = self._new[slug] | own
            draft.cards.setdefault(slug, DraftCard(slug))
        elif not (values := values or next((v for one in held for v in one.values()), None)):
            return False
        # The description must not cover what a designer has added in a lower layer.
        shown = {} if own else apply_layers(ANIMALIA, draft.stack(slug)).values
        values = {field: shown.get(field, value) for field, value in values.items()}
        draft.put(slug, layer, values | self._entry(slug, layer))
        for other, values in _descriptions(draft.state(slug)).items():
            if values.get("retired") and slug not in self._edited:
                draft.put(slug, other, {}, without=["retired"] if other == layer else values)
        return True

    def _unmade(self, layer: str) -> list[str]:
        made: set[str] = set()
        waiting = self._makers(layer)
        while waiting:
            new = set(self._made(waiting.pop(), layer)) - made
            made |= new
            waiting += new
        held = (slug for slug in self._draft.cards if self._entry(slug, layer).get(DESCRIBED))
        return sorted(set(held) - made)

    def _makers(self, layer: str) -> list[str]:
        """Return the cards of a layer, without the described tokens."""
        self._draft.load_layers([layer])
        entries = ((slug, self._entry(slug, layer)) for slug in self._draft.cards)
        return [slug for slug, values in entries if values and not values.get(DESCRIBED)]

    def _made(self, slug: str, layer: str) -> list[str]:
        return _references(self._entry(slug, layer))

    def _entry(self, slug: str, layer: str) -> Values:
        return _values_in(self._draft.state(slug), layer) if slug in self._draft.cards else {}

    def _changed_layers(self) -> list[str]:
        """Return the layers in which a described token, or what makes any token, has changed."""
        return sorted({layer for slug in self._draft.edited for layer in self._changes_of(slug)})

    def _changes_of(self, slug: str) -> Iterator[str]:
        before, after = self._draft.cards[slug].state, self._draft.state(slug)
        for layer in {*before.overrides, *after.overrides}:
            old, new = _values_in(before, layer), _values_in(after, layer)
            if old.get(DESCRIBED) or new.get(DESCRIBED):
                is_changed = old != new
            else:
                # Going through a layer is slow, and a card's own numbers make no token.
                makes_any = _references(old) or _references(new)
                is_changed = bool(makes_any) and _without_numbers(old) != _without_numbers(new)
            if is_changed:
                yield layer


def _without_numbers(values: Values) -> Values:
    return {field: value for field, value in values.items() if type(value) is not int}


def _values_in(state: CardState, layer: str) -> Values:
    return state.overrides[layer].values if layer in state.overrides else {}


def _descriptions(state: CardState) -> dict[str, Values]:
    return {layer: e.values for layer, e in state.overrides.items() if e.values.get(DESCRIBED)}


def _references(values: Values) -> list[str]:
    return ANIMALIA.references(values) + ANIMALIA.references(reading_in(values))
