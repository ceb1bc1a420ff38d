"""Decks as they are played on both sides of a change, or the reason why one cannot be."""

from typing import NamedTuple

import msgspec

from cards.releases.resolved import ResolvedPool
from decks.playtests.setups import PlayedDeck
from decks.sources import LoadedDeck, starter_deck
from decks.whatif.contrast import Contrast
from engine.animalia.rules.library import Library
from engine.errors import InputError
from engine.simulation.arena import Arena
from engine.simulation.comparison import Comparison, Side

Pools = tuple[ResolvedPool, ResolvedPool]


class Pair(msgspec.Struct, frozen=True):
    before: PlayedDeck
    after: PlayedDeck


class Field(NamedTuple):
    """The starters that both sides can play, and the names of the rest."""

    pairs: list[Pair]
    left_out: list[str]


def pair_of(contrast: Contrast, before: LoadedDeck, after: LoadedDeck) -> Pair:
    """Refuses a deck that cannot be played, and names the side."""
    was, now = contrast.labels
    return Pair(_playable(before, was), _playable(after, now))


def field_of(contrast: Contrast) -> Field:
    field = Field([], [])
    before, after = contrast.releases
    for slug, latest in {**before.starters, **after.starters}.items():
        if slug not in before.starters or slug not in after.starters:
            field.left_out.append(latest.name)
            continue
        try:
            old, new = (starter_deck(side.starters[slug], side) for side in (before, after))
            field.pairs.append(pair_of(contrast, old, new))
        except InputError:
            field.left_out.append(latest.name)
    return field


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
        old.engine_pool, pair.before.for_engine(old), [foe.before.for_engine(old) for foe in foes]
    )
    after = Side(
        new.engine_pool,
        pair.after.for_engine(new),
        [foe.after.for_engine(new) for foe in foes],
        target.for_engine(new),
    )
    return Comparison(before, after, seed, watched)


def _playable(deck: LoadedDeck, where: str) -> PlayedDeck:
    try:
        played = PlayedDeck.of(deck)
        _check(played, deck.release.pool)
    except InputError as error:
        message = f"{deck.name} cannot be played in {where}. {error.message}"
        raise InputError(error.code, message, **error.details) from None
    return played


def _check(deck: PlayedDeck, pool: ResolvedPool) -> None:
    Arena(Library(pool.engine_pool), [deck.for_engine(pool)] * 2, seed=0)


def _plays_in(deck: PlayedDeck, pool: ResolvedPool) -> bool:
    if not deck.cards.keys() <= pool.cards.keys():
        return False
    try:
        _check(deck, pool)
    except InputError:
        return False
    return True
