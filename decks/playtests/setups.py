"""All that a simulation is run with, checked before any game is played."""

from typing import Literal

import msgspec
from django.conf import settings

from cards.releases.resolved import ResolvedPool
from decks.construction.placement import home_zone
from decks.lists.limits import over_limit
from decks.sources import LoadedDeck
from engine.animalia.cards.decklist import Decklist
from engine.errors import InputError
from engine.simulation.goldfish import Goldfish

Seat = Literal["both", "first", "second"]

DEFAULT_GAMES = 1_000
DEFAULT_SEED = 1
# The largest whole number that every JSON reader keeps exactly.
MAX_SEED = 2**53 - 1


class Options(msgspec.Struct, frozen=True):
    games: int = DEFAULT_GAMES
    seed: int = DEFAULT_SEED
    seat: Seat = "both"
    mulligan: bool = True


class PlayedDeck(msgspec.Struct, frozen=True):
    name: str
    slug: str | None
    is_starter: bool
    cards: dict[str, int]
    problems: list[str]

    def for_engine(self, pool: ResolvedPool) -> Decklist:
        """Sorted, so that a seed gives the same games however the list was written or stored."""
        cards = sorted(self.cards.items())
        aliens = {slug: n for slug, n in cards if home_zone(pool.cards[slug]) == "alien"}
        return Decklist(main={slug: n for slug, n in cards if slug not in aliens}, aliens=aliens)


class Setup(msgspec.Struct, frozen=True):
    release: str
    options: Options
    deck: PlayedDeck
    opponent: PlayedDeck | None = None

    @property
    def decks(self) -> list[PlayedDeck]:
        return [self.deck, self.opponent] if self.opponent else [self.deck]

    @property
    def warnings(self) -> list[str]:
        return [
            f"{deck.name} is not legal, and is played anyway. {' '.join(deck.problems)}"
            for deck in self.decks
            if deck.problems
        ]

    def plan(self, pool: ResolvedPool) -> Goldfish:
        return Goldfish(
            pool.engine_pool,
            self.deck.for_engine(pool),
            opponent=self.opponent.for_engine(pool) if self.opponent else None,
            seed=self.options.seed,
            seat=self.options.seat,
            mulligan=self.options.mulligan,
        )


def goldfish_setup(deck: LoadedDeck, options: Options, opponent: LoadedDeck | None = None) -> Setup:
    _check(options)
    against = _played(opponent) if opponent else None
    setup = Setup(deck.release.name, options, _played(deck), against)
    setup.plan(deck.release.pool)  # the engine refuses here what it cannot play
    return setup


def _check(options: Options) -> None:
    if options.games < 1:
        raise InputError("bad_option", "A simulation needs at least 1 game.")
    if options.games > (limit := settings.LIMITS.games):
        raise over_limit(f"A simulation can have at most {limit:,} games.", limit)
    if not 0 <= options.seed <= MAX_SEED:
        raise InputError("bad_option", f"The seed must be from 0 to {MAX_SEED:,}.")


def _played(deck: LoadedDeck) -> PlayedDeck:
    deck.require_readable()
    if not deck.verdict.copies:
        raise InputError("empty_decklist", f"{deck.name} has no cards to play.")
    problems = [problem.message for problem in deck.verdict.problems]
    is_starter = deck.starter is not None
    return PlayedDeck(deck.name, deck.slug, is_starter, dict(deck.verdict.copies), problems)
