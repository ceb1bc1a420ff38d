"""Fields that are answered from outside a card: by a deck, another release or another card."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from cards.names import fold
from cards.pools.deck_access import decks_for
from cards.pools.differences import compare_pools
from cards.pools.lookup import list_releases, open_release
from cards.pools.resolved import PoolCard, ResolvedPool
from cards.pools.rulings import rulings_in
from cards.search.bitsets import Bits
from cards.search.fields import BadValueError, ChoiceField, Field, nearest, unknown_value
from cards.search.scope import Scope
from cards.search.syntax import Term
from engine.core.errors import NotFoundError


@dataclass(frozen=True, eq=False)
class NamingField(Field):
    """A filter whose value is a card's name."""

    def card(self, term: Term, scope: Scope) -> PoolCard:
        if card := scope.pool.find(term.value):
            return card
        near = dict.fromkeys(card.name for card in scope.pool.suggest(term.value))
        fault = f"No card in release {scope.release.name} is named “{term.value}”."
        raise BadValueError(fault, near)


@dataclass(frozen=True, eq=False)
class RelatedCardsField(NamingField):
    related: Callable[[ResolvedPool, PoolCard], Iterable[str]]

    def match(self, term: Term, scope: Scope) -> Bits:
        card = self.card(term, scope)
        return scope.per_request(
            (self, card), lambda: scope.with_slugs(self.related(scope.pool, card))
        )


@dataclass(frozen=True, eq=False)
class DeckField(ChoiceField):
    """Finds a deck's cards. It offers only starters, so that a refusal reveals nobody's deck."""

    def values(self, scope: Scope) -> Sequence[str]:
        return list(scope.release.starters)

    def having(self, value: str, scope: Scope) -> Bits:
        slug = fold(value).replace(" ", "-")
        try:
            return scope.per_request((self, slug), lambda: _cards_of_deck(slug, scope))
        except NotFoundError:
            fault = f"There is no deck “{value}”. Give the last part of the deck's address."
            raise BadValueError(fault, nearest(value, self.values(scope))) from None


def _cards_of_deck(slug: str, scope: Scope) -> Bits:
    return scope.with_slugs(decks_for(scope.request, scope.release).deck(slug).copies)


@dataclass(frozen=True, eq=False)
class ChangedField(Field):
    def values(self, scope: Scope) -> Sequence[str]:
        return list(_pools_by_release(scope))

    def match(self, term: Term, scope: Scope) -> Bits:
        pools = _pools_by_release(scope)
        names = [name for name in pools if fold(name) == fold(term.value)]
        if not names:
            raise unknown_value("release", term.value, list(pools))

        def compare() -> Bits:
            before = open_release(scope.release.game, names[0]).pool
            return scope.with_slugs(compare_pools(before, scope.pool).slugs)

        return scope.per_pool((self, pools[names[0]]), compare)


def _pools_by_release(scope: Scope) -> dict[str, str]:
    return scope.per_request(
        _pools_by_release, lambda: {r.name: r.pool_hash for r in list_releases(scope.release.game)}
    )


def cards_with_rulings(scope: Scope) -> Bits:
    def ask() -> Bits:
        return scope.with_slugs(rulings_in(scope.release.game, scope.release.name))

    return scope.per_request(cards_with_rulings, ask)
