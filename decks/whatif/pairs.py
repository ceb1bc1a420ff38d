"""Decks as they are played on both sides of a change, or the reason why one cannot be."""

import msgspec

from cards.games.animalia.catalog import ANIMALIA
from cards.releases.resolved import ResolvedPool
from decks.listing import starters
from decks.playtests.setups import PlayedDeck
from decks.sources import LoadedDeck
from decks.whatif.contrast import Contrast, seen_in
from engine.animalia.cards.decklist import Decklist
from engine.animalia.rules.library import Library
from engine.errors import InputError
from engine.simulation.arena import Arena
from engine.simulation.comparison import Comparison, Side, what_decides

Pools = tuple[ResolvedPool, ResolvedPool]


class Pair(msgspec.Struct, frozen=True):
    before: PlayedDeck
    after: PlayedDeck


class Pairing:
    """Checks many decks against one change, and compiles each card once for them all.

    `field` holds the later side's starters that both sides can play, and `not_in_field` names
    the rest.
    """

    def __init__(self, contrast: Contrast) -> None:
        self._labels = contrast.labels
        self._pools = contrast.before.pool, contrast.after.pool
        self._libraries = [Library(ANIMALIA.engine_pool_of(pool)) for pool in self._pools]
        self.field: list[Pair] = []
        self.not_in_field: list[str] = []
        for deck in starters(contrast.after):
            try:
                self.field.append(self.pair(seen_in(deck, contrast.before), deck))
            except InputError:
                self.not_in_field.append(deck.name)
        self._changed_foes = list(filter(self._differs, self.field))

    def pair(self, before: LoadedDeck, after: LoadedDeck) -> Pair:
        """Refuses a deck that cannot be played, and names the side."""
        return Pair(self._playable(before, 0), self._playable(after, 1))

    def can_differ(self, pair: Pair) -> bool:
        return bool(opponents_of(pair, self._changed_foes)) or self._differs(pair)

    def _differs(self, pair: Pair) -> bool:
        sides = zip((pair.before, pair.after), self._pools, self._libraries, strict=True)
        old, new = (what_decides(library, [deck.for_engine(pool)]) for deck, pool, library in sides)
        return old != new

    def _playable(self, deck: LoadedDeck, side: int) -> PlayedDeck:
        try:
            played = PlayedDeck.of(deck)
            _check(played.for_engine(self._pools[side]), self._libraries[side])
        except InputError as error:
            message = f"{deck.name} cannot be played in {self._labels[side]}. {error.message}"
            raise InputError(error.code, message, **error.details) from None
        return played


def opponents_of(pair: Pair, field: list[Pair]) -> list[Pair]:
    """A starter does not play itself. Two decks that are compared meet the same field."""
    is_one_starter = pair.after.is_starter and pair.before.slug == pair.after.slug
    return [foe for foe in field if not (is_one_starter and foe.after.slug == pair.after.slug)]


def comparison_of(
    pair: Pair, field: list[Pair], pools: Pools, seed: int, watched: tuple[str, ...] = ()
) -> Comparison:
    """Both goldfish score from the first list if they can, so that only the deck differs."""
    (old, new), foes = pools, opponents_of(pair, field)
    target = pair.before if _plays_in(pair.before, new) else pair.after
    before = Side(
        ANIMALIA.engine_pool_of(old),
        pair.before.for_engine(old),
        [foe.before.for_engine(old) for foe in foes],
    )
    after = Side(
        ANIMALIA.engine_pool_of(new),
        pair.after.for_engine(new),
        [foe.after.for_engine(new) for foe in foes],
        target.for_engine(new),
    )
    return Comparison(before, after, seed, watched)


def _check(deck: Decklist, library: Library) -> None:
    Arena(library, [deck, deck], seed=0)


def _plays_in(deck: PlayedDeck, pool: ResolvedPool) -> bool:
    if not deck.cards.keys() <= pool.cards.keys():
        return False
    try:
        _check(deck.for_engine(pool), Library(ANIMALIA.engine_pool_of(pool)))
    except InputError:
        return False
    return True
