"""Pairs each deck's lists on the two sides of a change, or says why it cannot be played."""

from collections.abc import Iterable

import msgspec

from cards.pools.memo import Memo
from cards.pools.resolved import ResolvedPool, content_hash
from decks.lab.core.interface import LABS
from decks.lab.core.setups import PlayedDeck
from decks.lab.whatif.contrast import Contrast
from decks.library.listing import starters
from decks.library.loading import LoadedDeck, seen_in
from engine.core.errors import InputError

_tried: Memo[None] = Memo(2_000)
_differing: Memo[bool] = Memo(1_000)


class Pair(msgspec.Struct, frozen=True):
    before: PlayedDeck
    after: PlayedDeck


class Pairing:
    """Checks many decks against one change, and compiles each card once for them all.

    `field` holds the later side's starters that both sides can play, and `not_in_field` names
    the rest. A contrast that was read back from a setup has no starters, and is given its field.
    """

    def __init__(self, contrast: Contrast, field: Iterable[Pair] = ()) -> None:
        self._labels = contrast.labels
        self._pools = contrast.before.pool, contrast.after.pool
        self._adapters = [LABS.of(pool.game).adapter(pool) for pool in self._pools]
        self.field = list(field)
        self.not_in_field: list[str] = []
        for deck in starters(contrast.after):
            try:
                self.field.append(self.pair(seen_in(deck, contrast.before), deck))
            except InputError:
                self.not_in_field.append(deck.name)
        self._changed_foes = list(filter(self._differs, self.field))

    def pair(self, before: LoadedDeck, after: LoadedDeck) -> Pair:
        """Pair two lists. Refuse one that cannot be played, and name its side."""
        return Pair(self._playable(before, 0), self._playable(after, 1))

    def can_differ(self, pair: Pair) -> bool:
        return bool(opponents_of(pair, self._changed_foes)) or self._differs(pair)

    def _differs(self, pair: Pair) -> bool:
        key = self._key(pair.before, 0), self._key(pair.after, 1)
        return _differing.get(key, lambda: self._compare(pair))

    def _compare(self, pair: Pair) -> bool:
        sides = zip((pair.before, pair.after), self._pools, self._adapters, strict=True)
        old, new = (adapter.what_decides([deck.for_engine(pool)]) for deck, pool, adapter in sides)
        return old != new

    def _playable(self, deck: LoadedDeck, side: int) -> PlayedDeck:
        try:
            played = PlayedDeck.of(deck)
            # A refusal is raised, and so not remembered.
            _tried.get(self._key(played, side), lambda: self._try(played, side))
        except InputError as error:
            cause = error.message.removeprefix(f"{deck.name}: ")
            message = f"{deck.name} cannot be played in {self._labels[side]}. {cause}"
            raise InputError(error.code, message, **error.details) from None
        return played

    def _try(self, deck: PlayedDeck, side: int) -> None:
        self._adapters[side].arena([deck.for_engine(self._pools[side])] * 2, seed=0)

    def _key(self, deck: PlayedDeck, side: int) -> str:
        return content_hash([self._pools[side].hash, deck])


def opponents_of(pair: Pair, field: list[Pair]) -> list[Pair]:
    """Return the field that a pair plays.

    A starter does not play itself. Two decks that are compared meet the same field.
    """
    is_one_starter = pair.after.is_starter and pair.before.slug == pair.after.slug
    return [foe for foe in field if not (is_one_starter and foe.after.slug == pair.after.slug)]


def refusal_to_play(deck: PlayedDeck, pool: ResolvedPool) -> InputError | None:
    try:
        LABS.of(pool.game).adapter(pool).arena([deck.for_engine(pool)] * 2, seed=0)
    except InputError as refusal:
        return refusal
    return None
