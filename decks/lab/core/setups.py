"""The stored setup of a simulation: all that it is run with, checked before any game."""

import os
import time
from collections.abc import Callable, Sequence
from typing import Any, ClassVar, Generic, Literal, NamedTuple, Self, TypeVar, cast

import msgspec
from django.conf import settings

from cards.plugins.registry import find_game
from cards.pools.lookup import OpenRelease
from cards.pools.resolved import ResolvedPool
from cards.pools.store import keep_in_memory, load_pool
from decks.lab.core.interface import LABS, Lab
from decks.library.loading import LoadedDeck
from decks.seeds import check_seed
from engine.core.errors import InputError, NotFoundError, over_limit
from engine.simulation.adapter import AnyAdapter
from engine.simulation.arena import EXPERT
from engine.simulation.runner import Plan, run
from engine.simulation.second_opinion import Reviewable, SecondOpinion

Seat = Literal["both", "first", "second"]
Report = dict[str, Any]

SEAT_WORDS = {"both": "seats alternated", "first": "going first", "second": "going second"}
DEFAULT_GAMES = 1_000
DEFAULT_SEED = 1
SECOND_OPINION_GAMES = 40
_MOST_OPINION_GAMES = 100
# Few, since each takes seconds.
EXPERT_CHUNK_GAMES = 2


class Options(msgspec.Struct, frozen=True):
    """The stored options.

    `seat` and `mulligan` are for a goldfish, and `bots` for a matchup or round robin. The expert
    plays `second_opinion` of the games again. A new kind keeps its options as fields of its setup.
    """

    games: int = DEFAULT_GAMES
    seed: int = DEFAULT_SEED
    seat: Seat = "both"
    mulligan: bool = True
    bots: tuple[str, ...] = ("default", "default")
    second_opinion: int = 0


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
    game: str

    # If its plan is `Reviewable`, how many games the expert plays for each number.
    games_an_opinion: ClassVar[int] = 0

    @classmethod
    def of(cls, decks: Sequence[LoadedDeck], **given: Any) -> Self:
        """Return the checked setup of some decks, which are all in one release.

        `given` holds fields of `Options`, and the kind's own.
        """
        shared = {name: given.pop(name) for name in Options.__struct_fields__ if name in given}
        played = [PlayedDeck.of(deck) for deck in decks]
        return cls.create(decks[0].release, Options(**shared), played, **given)

    @classmethod
    def create(
        cls, release: OpenRelease, options: Options, decks: list[PlayedDeck], **more: Any
    ) -> Self:
        """Return a checked setup. `more` holds the kind's own fields, and `decks` may be empty."""
        setup = cls(
            game=release.game,
            engine_version=LABS.of(release.pool.game).engine_version,
            release=release.name,
            pool_hash=keep_in_memory(release.pool).hash,
            options=options,
            decks=decks,
            **more,
        )
        setup.check_new()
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
        adapter = self.lab.adapter_type
        return self.engine_version in (adapter.version, *adapter.earlier_versions)

    @property
    def pool(self) -> ResolvedPool:
        return load_pool(self.pool_hash)

    @property
    def played_pool(self) -> ResolvedPool:
        """Return the cards that the report is about, with any unsaved changes."""
        return self.pool

    @property
    def played_decks(self) -> list[PlayedDeck]:
        """Return every list that plays with those cards, opponents included."""
        return self.decks

    @property
    def pool_hashes(self) -> list[str]:
        """Return every stored pool that its report needs."""
        return [self.pool_hash]

    @property
    def games(self) -> int:
        """Return how many numbered games its report is of."""
        return self.options.games

    @property
    def games_to_run(self) -> int:
        return self.games + self.options.second_opinion

    @property
    def has_expert(self) -> bool:
        """Return whether the expert plays its numbered games."""
        return EXPERT in self.options.bots

    @property
    def expert_games(self) -> int:
        return self.games * self.has_expert + self.options.second_opinion * self.games_an_opinion

    @property
    def may_ask_expert(self) -> bool:
        return (
            self.games_an_opinion > 0 and not self.expert_games and "default" in self.options.bots
        )

    def with_second_opinion(self, games: int | None = None) -> Self:
        """Return the checked setup in which the expert also plays some games, on today's engine."""
        if not self.may_ask_expert:
            kinds = "the default bot's matchup, goldfish, or what-if of one deck"
            raise InputError("bad_option", f"A second opinion is for {kinds}.")
        if games is not None and games < 1:
            raise InputError("bad_option", "A second opinion needs at least 1 game.")
        usual = min(SECOND_OPINION_GAMES, _MOST_OPINION_GAMES // self.games_an_opinion)
        sample = min(games or usual, self.games)
        options = msgspec.structs.replace(self.options, second_opinion=sample)
        setup = msgspec.structs.replace(
            self, options=options, engine_version=self.lab.engine_version
        )
        setup.check_numbers()
        return setup

    @property
    def log_count(self) -> int:
        return self.games

    @property
    def is_private(self) -> bool:
        """Return whether its report is its author's alone, whichever decks it shows."""
        return False

    @property
    def unchosen_decks(self) -> list[str | None] | None:
        """Return the slugs of the saved decks in a report that finds its decks by itself."""
        return None

    @property
    def warnings(self) -> list[str]:
        return [
            f"{deck.name} is not legal, and is played anyway. {' '.join(deck.problems)}"
            for deck in self.decks
            if deck.problems
        ]

    @property
    def is_ready(self) -> bool:
        """Return whether its games can start. Until then, a worker calls `advanced`."""
        return True

    @property
    def found_decks(self) -> list[int]:
        """Return the ids of the saved decks in a new report that finds its decks by itself."""
        return []

    def advanced(self) -> Self:
        """Return the setup after a little more of the work that was too slow for a request."""
        return self

    def plan(self) -> Plan:
        """Return the engine's plan, which plays the games and counts them into a report."""
        raise NotImplementedError

    def plan_to_run(self) -> Plan:
        """Return the plan for `games_to_run`."""
        plan, sample = self.plan(), self.options.second_opinion
        return SecondOpinion(cast(Reviewable, plan), self.games, sample) if sample else plan

    def about(self) -> Report:
        """Return the kind's own parts of the report that are known before any game."""
        return {}

    def completed(self, report: Report) -> Report:
        """Add to the engine's report what only the catalog knows."""
        return report | {
            "release": self.release,
            "pool_hash": self.pool_hash,
            **self.about(),
            "lists": msgspec.to_builtins(self.decks),
            "warnings": self.warnings,
            **_caveats(self.played_pool, self.played_decks),
        }

    def adapter(self) -> AnyAdapter:
        return self.lab.adapter(self.pool).at_version(self.engine_version)

    def engine_decks(self) -> list[object]:
        return [deck.for_engine(self.pool) for deck in self.decks]

    def check_game_number(self, number: int) -> None:
        if not 0 <= number < self.log_count:
            last = self.log_count - 1
            message = f"There is no game {number}: they are numbered from 0 to {last}."
            raise NotFoundError("unknown_game_number", message)

    def check(self) -> None:
        """Refuse bad options, too many games and whatever the engine cannot play."""
        self.check_numbers()
        self.plan()

    def check_new(self) -> None:
        """Check a setup that was just made. A kind that has tried its decks can do less."""
        self.check()

    def check_numbers(self) -> None:
        if self.options.games < 1:
            raise InputError("bad_option", "A simulation needs at least 1 game.")
        check_seed(self.options.seed)
        if self.games > (limit := settings.LIMITS.games):
            message = f"A simulation can have at most {limit:,} games, and this has {self.games:,}."
            raise over_limit(message, limit)
        if self.expert_games > (limit := settings.LIMITS.expert_games):
            message = f"The expert plays at most {limit:,} games of a simulation."
            raise over_limit(f"{message} This has {self.expert_games:,}.", limit)


AnySetup = TypeVar("AnySetup", bound=Setup, covariant=True)


class Run(NamedTuple, Generic[AnySetup]):
    """A setup that is ready to start, with the decks that its report shows."""

    setup: AnySetup
    decks: Sequence[LoadedDeck]


def _caveats(pool: ResolvedPool, decks: Sequence[PlayedDeck]) -> dict[str, Any]:
    """Count the proposed values and list the unchecked abilities that a report rests on.

    Each distinct card counts once, and so does each token that the decks can make.
    """
    involved = LABS.of(pool.game).adapter(pool).involved([d.for_engine(pool) for d in decks])
    cards = [pool.cards[slug] for slug in involved]
    return {
        "proposals": {
            "values": sum(len(card.proposed_fields) for card in cards),
            "cards": sum(bool(card.proposed_fields) for card in cards),
            "of_cards": len(cards),
        },
        "unchecked": sorted(card.slug for card in cards if card.has_unchecked_abilities),
    }


def play(setup: Setup, jobs: int = 1, on_progress: Callable[[int], None] | None = None) -> Report:
    """Play all of a setup's games at once, as the commands do, and return the report."""
    started = _cpu_seconds()
    slow = setup.games if setup.has_expert else setup.options.second_opinion
    chunk = EXPERT_CHUNK_GAMES * setup.games_to_run // slow if slow else None
    report = run(setup.plan_to_run(), setup.games_to_run, jobs, on_progress, chunk)
    return finished_report(setup, report, _cpu_seconds() - started)


def finished_report(setup: Setup, report: Report, cpu_seconds: float) -> Report:
    return setup.completed(report) | {"timing": {"cpu_seconds": round(cpu_seconds, 3)}}


def _cpu_seconds() -> float:
    """Return the CPU time of this process and its finished children."""
    times = os.times()
    return time.process_time() + times.children_user + times.children_system
