"""The stored setup of a simulation: all that it is run with, checked before any game."""

from collections.abc import Sequence
from typing import Any, Literal, Self

import msgspec
from django.conf import settings

from cards.plugins.registry import DEFAULT_GAME, find_game
from cards.pools.resolved import ResolvedPool
from cards.pools.store import keep_in_memory, load_pool
from decks.lab.caveats import caveats
from decks.lab.interface import LABS, Lab
from decks.library.loading import LoadedDeck
from decks.seeds import check_seed
from engine.core.errors import InputError, NotFoundError, over_limit
from engine.simulation.bench import Bench
from engine.simulation.plans import Goldfish, Matchup
from engine.simulation.round_robin import RoundRobin
from engine.simulation.runner import Plan

Seat = Literal["both", "first", "second"]
Report = dict[str, Any]

SEATS = {"both": "seats alternated", "first": "going first", "second": "going second"}
DEFAULT_GAMES = 1_000
GAMES_A_PAIR = 100
DEFAULT_SEED = 1


class Options(msgspec.Struct, frozen=True):
    """The stored options.

    `seat` and `mulligan` are for a goldfish, and `bots` for a matchup. A new kind keeps its own
    options as fields of its setup.
    """

    games: int = DEFAULT_GAMES
    seed: int = DEFAULT_SEED
    seat: Seat = "both"
    mulligan: bool = True
    bots: tuple[str, ...] = ("default", "default")


class PlayedDeck(msgspec.Struct, frozen=True):
    """A deck's list as it was when the simulation was asked for."""

    name: str
    slug: str | None
    is_starter: bool
    cards: dict[str, int]
    problems: list[str]
    revision: int | None = None

    @classmethod
    def of(cls, deck: LoadedDeck) -> Self:
        deck.require_readable()
        if not deck.verdict.copies:
            raise InputError("empty_decklist", f"{deck.name} has no cards to play.")
        return cls(
            deck.name,
            deck.slug,
            deck.starter is not None,
            dict(sorted(deck.verdict.copies.items())),
            [problem.message for problem in deck.verdict.problems],
            deck.revision.number if deck.revision else None,
        )

    def for_engine(self, pool: ResolvedPool) -> Any:
        """Return the engine's decklist, sorted so that a seed's games ignore the list's order."""
        return LABS.of(pool.game).decklist(self.name, dict(sorted(self.cards.items())), pool)


class Setup(msgspec.Struct, frozen=True, kw_only=True, tag_field="kind"):
    """The fields that every kind of simulation stores. A subclass's `tag` is its kind's name."""

    release: str
    pool_hash: str
    options: Options
    decks: list[PlayedDeck]
    engine_version: int
    game: str = DEFAULT_GAME

    @classmethod
    def of(cls, decks: Sequence[LoadedDeck], options: Options, **more: Any) -> Self:
        """The decks are in one release. The engine refuses here what it cannot play."""
        release = decks[0].release
        setup = cls(
            game=release.game,
            engine_version=LABS.of(release.pool.game).engine_version,
            release=release.name,
            pool_hash=keep_in_memory(release.pool).hash,
            options=options,
            decks=[PlayedDeck.of(deck) for deck in decks],
            **more,
        )
        setup.check()
        return setup

    @property
    def kind(self) -> str:
        return str(self.__struct_config__.tag)

    @property
    def lab(self) -> Lab:
        return LABS.of(find_game(self.game))

    @property
    def is_current(self) -> bool:
        """Return whether today's engine can play the same games."""
        bench = self.lab.bench_type
        return self.engine_version in (bench.version, *bench.earlier_versions)

    @property
    def pool(self) -> ResolvedPool:
        return load_pool(self.pool_hash)

    @property
    def pool_hashes(self) -> list[str]:
        """Return every stored pool that its report needs."""
        return [self.pool_hash]

    @property
    def games(self) -> int:
        """Return how many numbered games its plan is run for."""
        return self.options.games

    @property
    def log_count(self) -> int:
        return self.games

    @property
    def is_private(self) -> bool:
        """Return whether its report is its author's alone, whichever decks it shows."""
        return False

    @property
    def warnings(self) -> list[str]:
        return [
            f"{deck.name} is not legal, and is played anyway. {' '.join(deck.problems)}"
            for deck in self.decks
            if deck.problems
        ]

    def plan(self) -> Plan:
        raise NotImplementedError

    def completed(self, report: Report) -> Report:
        """Add to the engine's report what only the catalog knows."""
        return report | {
            "release": self.release,
            "pool_hash": self.pool_hash,
            "lists": msgspec.to_builtins(self.decks),
            "warnings": self.warnings,
            **caveats(self.pool, self.engine_decks()),
        }

    def bench(self) -> Bench:
        return self.lab.bench(self.pool).at_version(self.engine_version)

    def engine_decks(self) -> list[object]:
        return [deck.for_engine(self.pool) for deck in self.decks]

    def check_game_number(self, number: int) -> None:
        if not 0 <= number < self.log_count:
            last = self.log_count - 1
            message = f"There is no game {number}: they are numbered from 0 to {last}."
            raise NotFoundError("unknown_game_number", message)

    def check(self) -> None:
        if self.options.games < 1:
            raise InputError("bad_option", "A simulation needs at least 1 game.")
        check_seed(self.options.seed)
        self.plan()
        if self.games > (limit := settings.LIMITS.games):
            message = f"A simulation can have at most {limit:,} games, and this has {self.games:,}."
            raise over_limit(message, limit)


class GoldfishSetup(Setup, frozen=True, kw_only=True, tag="goldfish"):
    """A goldfish's setup. A second deck is the passive opponent's."""

    def plan(self) -> Plan:
        deck, *opponent = self.engine_decks()
        options = self.options
        against = opponent[0] if opponent else None
        return Goldfish(self.bench(), deck, against, options.seed, options.seat, options.mulligan)


class MatchupSetup(Setup, frozen=True, kw_only=True, tag="matchup"):
    def plan(self) -> Plan:
        names, options = [deck.name for deck in self.decks], self.options
        return Matchup(self.bench(), self.engine_decks(), names, options.seed, options.bots)


class RoundRobinSetup(Setup, frozen=True, kw_only=True, tag="round_robin"):
    """A round robin's setup. `options.games` is for each pair of decks."""

    @property
    def games(self) -> int:
        return self.options.games * len(self.decks) * (len(self.decks) - 1) // 2

    def plan(self) -> Plan:
        names = [deck.name for deck in self.decks]
        return RoundRobin(self.bench(), self.engine_decks(), names, self.options.seed)
