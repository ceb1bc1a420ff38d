"""Steps through a game: a table's from what it showed, and a simulation's by playing it."""

from abc import ABC, abstractmethod
from bisect import bisect_left
from collections.abc import Callable, Collection
from functools import lru_cache
from threading import Lock
from typing import Any
from uuid import UUID

import msgspec

from cards.plugins.registry import find_game
from decks.lab.core.tried_cards import TriedCards
from decks.lab.registry import setup_of, view_of
from decks.lab.simulations import find_simulation
from decks.lab.whatif.setups import WhatIfSetup
from decks.models import Simulation
from decks.play.interface import BOT, SCENARIOS, Opening, Seat, opening_of, players_of
from decks.play.models import Table
from decks.play.playing import replay_session
from decks.play.printed_cards import PrintedCards, visible_cards
from decks.play.responses import (
    Frame,
    FrameIndex,
    ListedFrame,
    TakeOverChoices,
    log_to_json,
    seats_to_json,
)
from decks.play.storage import find_table, load_moments, load_view
from decks.thinking import WHOLE_GAMES
from decks.viewers import Viewer
from engine.core.errors import InputError, NotFoundError
from engine.simulation.arena import EXPERT
from engine.table.record import ONLOOKER, Moment, View
from engine.table.session import HUMAN, PASSIVE, GameSession, TableOutcome

_SIMULATED_GAMES_IN_MEMORY = 4
# With people in both seats, a session plays only the recorded answers.
_NO_BOTS = (HUMAN, HUMAN)


def without_hands(view: View) -> View:
    return view | {"players": [player | {"hand": None} for player in view["players"]]}


class Replay(ABC):
    """A game as numbered frames, one for each visible change."""

    # Whether two people are still playing it, and must not see each other's hands.
    hides_hands = False
    opening: Opening
    players: tuple[str, str]
    printed: PrintedCards
    moments: list[Moment]
    outcome: TableOutcome | None

    @abstractmethod
    def view_at(self, frame: int) -> View: ...

    @abstractmethod
    def state_at(self, frame: int) -> Any:
        """Return the engine's state, by playing the game again. A newer engine may refuse."""

    def viewer_of(self, view: View) -> int | None:
        """Return the viewer whose hand and log a frame may show."""
        seat: int | None = view["seat"]
        return seat

    @property
    def count(self) -> int:
        return self.moments[-1].frame + 1

    def index(self) -> FrameIndex:
        firsts = {moment.frame: moment for moment in reversed(self.moments)}
        frames: list[ListedFrame] = [
            {"number": number, "turn": m.turn, "active": m.active, "phase": m.phase}
            for number, m in sorted(firsts.items())
        ]
        return {"count": self.count, "frames": frames}

    def frame(self, number: int) -> Frame:
        moments, view = self.moments_to(number), self.view_at(number)
        viewer = self.viewer_of(view)
        if viewer != view["seat"]:
            view = without_hands(view)
        return {
            "number": number,
            "count": self.count,
            "game": self.opening.game,
            "release": self.opening.cards.release,
            "seats": seats_to_json(self.opening, self.players),
            "view": view,
            "cards": visible_cards(self.printed, self.opening.game_table.cards_in(view)),
            "log": log_to_json(moments, viewer, len(moments) - 1),
            "outcome": self.outcome if self._is_the_end(number) else None,
            "take_over": self.take_over_choices(number),
        }

    def scenario(self, frame: int) -> str:
        """Write a frame as a judge scenario. A concession gives the position that was given up."""
        scenarios = SCENARIOS.of(find_game(self.opening.game))
        is_conceded = self.outcome is not None and self.outcome["reason"] == "concession"
        frame -= is_conceded and self._is_the_end(frame)
        viewer = self.viewer_of(self.view_at(frame))
        return scenarios.write(self.state_at(frame), viewer, self.opening.cards)

    def moments_to(self, frame: int) -> list[Moment]:
        """Return the moments up to the first that shows this frame, so no choice is half made."""
        if not 0 <= frame < self.count:
            message = f"There is no frame {frame}: they are numbered from 0 to {self.count - 1}."
            raise NotFoundError("unknown_frame", message)
        return self.moments[: bisect_left(self.moments, frame, key=lambda m: m.frame) + 1]

    def take_over_choices(self, frame: int) -> TakeOverChoices | None:
        """Return the seats and opponents with which a game can go on from this frame.

        A seat whose hand was hidden stays the computer's, and a passive one stays passive.
        """
        if self._is_the_end(frame):
            return None
        if PASSIVE in self.players:
            return {"seats": [1 - self.players.index(PASSIVE)], "opponents": [PASSIVE]}
        if self.hides_hands:
            return {"seats": [0, 1], "opponents": [HUMAN]}
        bots = [EXPERT, BOT] if EXPERT in self.players else [BOT, EXPERT]
        if self.players.count(HUMAN) == 1:
            return {"seats": [self.players.index(HUMAN)], "opponents": bots}
        opponents = [HUMAN, *bots] if HUMAN in self.players else [*bots, HUMAN]
        return {"seats": [0, 1], "opponents": opponents}

    def _is_the_end(self, frame: int) -> bool:
        return self.outcome is not None and frame == self.count - 1


class TableReplay(Replay):
    """A table's game, from the views that it stored.

    While both seats are playing, it shows only the hand that the table itself would show: that of
    the seat being asked, if it is among the seats `present`.
    """

    def __init__(self, table: Table, present: Collection[int]) -> None:
        self._table = table
        self.moments = load_moments(table)
        self.opening, self.players = opening_of(table), players_of(table)
        self.printed, self.outcome = table.cards, table.outcome
        self.hides_hands = table.opponent == HUMAN and table.status == Table.Status.RUNNING
        asked = self.moments[-1].asked
        self._viewer = asked if asked in present else ONLOOKER

    def viewer_of(self, view: View) -> int | None:
        return self._viewer if self.hides_hands else super().viewer_of(view)

    def view_at(self, frame: int) -> View:
        return load_view(self._table, len(self.moments_to(frame)) - 1)

    def state_at(self, frame: int) -> Any:
        return replay_session(self._table, self.moments_to(frame)).state


class SimulationReplay(Replay):
    """One game of a simulation, played again with both hands shown.

    It gives a view by playing the answers up to it, so that only one position is ever held. It
    stays at the last one that was asked for, which makes a step forward cheap.
    """

    def __init__(self, pk: UUID, number: int) -> None:
        report_view = view_of(Simulation.objects.defer("tally", "logs").get(pk=pk))
        setup = report_view.setup
        arena, deal, about = setup.plan().locate(number)
        state, seed = arena.deal(deal)
        cards = TriedCards(setup.release, setup.pool_hash)
        if isinstance(setup, WhatIfSetup):
            cards = setup.before if about["side"] == "before" else setup.after
        names, decks = report_view.players(about), msgspec.to_builtins(arena.decks)
        self.opening = Opening(
            game=setup.game,
            cards=cards,
            seats=(Seat(names[0], deck=decks[0]), Seat(names[1], deck=decks[1])),
            seed=seed,
            first=state.active,
            mulligans=arena.mulligan,
            engine_version=setup.engine_version,
            paired_with=tuple(map(msgspec.to_builtins, arena.paired_with)),
        )
        self.players = arena.bots[0], PASSIVE if arena.passive else arena.bots[1]
        self.printed = self.opening.game_table.printed_cards(state, cards)
        session = self.opening.session(state, self.players, seed)
        with WHOLE_GAMES.turn(setup.has_expert):
            self.moments = [moment for moment, _ in session.start()]
        self.outcome = session.outcome_to_json()
        self._deal_again: Callable[[], Any] = lambda: arena.deal(deal)[0]
        self._lock = Lock()
        self._session: GameSession[Any, Any] | None = None
        self._played = 0

    def view_at(self, frame: int) -> View:
        moments = self.moments_to(frame)
        with self._lock:
            session, self._session = self._session, None  # an error leaves it half played
            if session is None or self._played > len(moments):
                session, self._played = self.opening.session(self._deal_again(), _NO_BOTS), 0
            if rest := moments[self._played :]:
                session.resume(rest)
            self._session, self._played = session, len(moments)
            return session.position(None)

    def state_at(self, frame: int) -> Any:
        moments = self.moments_to(frame)
        state = self.opening.deal(self.players)
        state.last_turn = self.moments[-1].turn if self._is_the_end(frame) else state.last_turn
        self.opening.session(state, _NO_BOTS).resume(moments)
        return state


# A simulation's setup never changes, and a reader asks for one game many times.
_simulation_replay = lru_cache(_SIMULATED_GAMES_IN_MEMORY)(SimulationReplay)


def find_replay(pk: UUID, number: int | None, viewer: Viewer, present: Collection[int]) -> Replay:
    """Return a table's replay or, given a `number`, that of a simulation's game."""
    if number is None:
        return TableReplay(find_table(pk, viewer), present)
    setup = setup_of(find_simulation(pk, viewer))
    setup.check_game_number(number)
    if not setup.is_current:
        message = "The engine has changed since this report. Run it again to replay its games."
        raise InputError("engine_changed", message)
    return _simulation_replay(pk, number)
