"""The expert, which plays each line out in guesses at the hidden cards and takes the best."""

from typing import Final

from engine.animalia.bots import outlook
from engine.animalia.bots.context import CardProfiles
from engine.animalia.bots.lines import Line, Step, lines_at
from engine.animalia.bots.players import Bot, DefaultBot
from engine.animalia.rules import machine
from engine.animalia.rules.options import Option
from engine.animalia.rules.pieces import Body, Player, Source
from engine.animalia.rules.state import Decision, State
from engine.animalia.rules.view import SeatView
from engine.core import lists
from engine.core.protocol import Loop
from engine.search import racing, reasons

_WORK_A_TURN: Final = 4_500_000  # about half a second
_HORIZON: Final = 5  # turns, counting both players'
_LATER: Final = 0.8  # the weight of all later outlooks against one turn's
_OPENING: Final = 4  # turns, before which the network can tell little
_MULLIGAN_SHARE: Final = 2  # budgets, since that one decision is about a whole hand
_STEPS_A_TRY: Final = 20  # what one answer costs in the search for a loop
_TURNS_TO_HURRY: Final = 40
_LOOPING: Final = "It is part of a loop that you can repeat."


class ExpertBot(Bot):
    """Overrules the default bot, its guide, where looking ahead finds something better."""

    def __init__(self, view: SeatView, profiles: CardProfiles, seed: int = 0) -> None:
        self.view: Final = view
        self.seed: Final = seed
        self.guide = DefaultBot(view, profiles)
        # The rest of a choice that is made in steps.
        self.script = Script([])
        self.turn = view.turn
        self.work = 0  # this turn
        self.search: Search | None = None
        self.met: Final[list[Loop]] = []  # by earlier guides

    def choose(self, decision: Decision) -> Option:
        fresh, planned = self.guide.successor(), self.guide.choose(decision)
        option = self.script.answer(decision) or self._best(decision, fresh, planned)
        self._note(option, self.guide if option == planned else fresh)
        return option

    def follow(self, decision: Decision, option: Option) -> None:
        fresh, planned = self.guide.successor(), self.guide.choose(decision)
        self._note(option, self.guide if option == planned else fresh)

    def _best(self, decision: Decision, fresh: DefaultBot, planned: Option) -> Option:
        self.search = None
        is_looping = self.guide.loops.is_playing()
        lines = [] if is_looping else lines_at(decision, self.guide, planned, fresh)
        if len(lines) < 2:
            return planned
        search = self.search = Search(fresh, lines, self.seed)
        search.verdict = racing.race(len(lines), search.play, self._budget())
        self.work += search.work
        first, *rest = lines[search.verdict.best].steps
        self.script = Script([step for step in rest if not _is_open(step[0])], decision)
        return first[1]

    def reason(self) -> str:
        """Say why it made its last choice, which must not have been answered yet."""
        if self.search is None:
            return _LOOPING if self.guide.loops.is_playing() else reasons.ONLY_CHOICE
        return reasons.reason_for(self.search.verdict, self.search.sequel)

    def loops_met(self) -> list[Loop]:
        return self.met + self.guide.loops_met()

    def rest(self) -> None:
        self.work = 0

    def _budget(self) -> int:
        if self.turn != self.view.turn:
            self.turn, self.work = self.view.turn, 0
        budget = racing.budget_from(_WORK_A_TURN - self.work)
        return budget if self.turn else _MULLIGAN_SHARE * budget

    def _note(self, option: Option, guide: DefaultBot) -> None:
        if guide is not self.guide:
            self.met.extend(self.guide.loops_met())
            self.guide = guide
            guide.main.count(option)


def _is_open(kind: str) -> bool:
    return kind == "main" or kind == "combat"


class Script:
    """Gives a line's answers as their decisions come, and skips those that no longer fit.

    An answer in Main or Combat waits for its moment. Any other belongs to the choice in hand.
    """

    def __init__(self, steps: list[Step], begun_at: Decision | None = None) -> None:
        self.steps: Final = steps[::-1]
        self.detail: Final = None if begun_at is None else begun_at.detail

    def answer(self, decision: Decision) -> Option | None:
        while self.steps:
            kind, option = self.steps[-1]
            if kind != decision.kind and _is_open(kind):
                return None
            self.steps.pop()
            is_due = kind == decision.kind and (
                self.detail is None or self.detail is decision.detail
            )
            if is_due and decision.allows(option):
                return option
        return None


class Search:
    """Plays one decision's lines out. It reads the game only through its seat's guesses."""

    def __init__(self, guide: DefaultBot, lines: list[Line], seed: int) -> None:
        self.guide: Final = guide
        self.view: Final = guide.ctx.view
        self.profiles: Final = guide.ctx.profiles
        self.lines: Final = lines
        self.seed: Final = seed
        self.verdict = racing.Verdict(0, 0, 0.0)
        self.work = 0
        self._deal = -1
        self._dealt: State | None = None

    def play(self, line: int, deal: int) -> tuple[float, int]:
        """Return how good a line proves on one deal, and the work that finding it took."""
        playout = self.playout(line, deal)
        worth = self._speed(playout) if self.view.opponent_is_passive else self._chance(playout)
        self.work += playout.work
        return worth, playout.work

    def _speed(self, playout: "Playout") -> float:
        while playout.next_turn():
            pass
        turns = playout.state.turn - self.view.turn
        won = _result(playout.state, self.view.seat, 0.0)
        return won * _TURNS_TO_HURRY / (_TURNS_TO_HURRY + turns)

    def _chance(self, playout: "Playout") -> float:
        """Return the chance to win, as a blend of the outlooks of the next few turns.

        A near one varies least from deal to deal, and a far one depends least on the network.
        """
        state, seat = playout.state, self.view.seat
        last, chance, left = max(state.turn, _OPENING) + _HORIZON, 0.0, 1.0
        while playout.next_turn():
            if state.turn > _OPENING:
                share = left if state.turn >= last else left * (1 - _LATER)
                chance += share * outlook.chance_to_win(state, seat, self.profiles)
                left -= share
            if state.turn >= last:
                return chance
        return chance + left * _result(state, seat, 0.5)

    def sequel(self, line: int, deal: int) -> tuple[bool, dict[str, float]]:
        playout, seat = self.playout(line, deal), self.view.seat
        state = playout.state
        while playout.next_turn() and state.active != seat:
            pass
        own, foe = state.players[seat], state.players[1 - seat]
        return state.outcome is not None and state.outcome.winner == seat, {
            "scores more points": float(own.score),
            "gives up fewer points": -float(foe.score),
            "leaves you the stronger Animalia": self._strength(own),
            "costs your opponent more Animalia": -self._strength(foe),
            "leaves you more cards": float(len(own.hand)),
            "gives you more Resources": 2.0 * len(own.resources),
        }

    def _strength(self, player: Player) -> float:
        return 0.5 * lists.total([self.profiles.unit_worth(body) for body in player.units()])

    def playout(self, line: int, deal: int) -> "Playout":
        if self._dealt is None or deal != self._deal:
            seed = racing.deal_seed(self.seed, self.view.turn, deal)
            self._deal, self._dealt = deal, self.view.guess(seed)
        return Playout(self._dealt.copy(), self.guide, self.lines[line])


def _result(state: State, seat: int, undecided: float) -> float:
    assert state.outcome is not None
    winner = state.outcome.winner
    return undecided if winner is None else float(winner == seat)


class Playout:
    """A guessed game in which one line is played, and then the default bots play on.

    `work` counts the engine's steps, each by the size of the table.
    """

    def __init__(self, state: State, guide: DefaultBot, line: Line) -> None:
        self.state: Final = state
        self.seat: Final = guide.ctx.seat
        self.work = 0
        own = guide.successor(SeatView(state, self.seat))
        own.main.hold(line.held)
        foe = DefaultBot(SeatView(state, 1 - self.seat), guide.ctx.profiles)
        self.bots: Final = [foe, own] if self.seat else [own, foe]
        steps = [(kind, picked_in(state, option)) for kind, option in line.steps]
        own.main.count(steps[0][1])
        self.script: Final = Script(steps, state.pending)

    def next_turn(self) -> bool:
        """Play until a later turn's Main begins, and return whether the game got that far."""
        state = self.state
        turn = state.turn
        while (decision := state.pending) is not None:
            if state.turn > turn and decision.kind == "main":
                return True
            option = self.script.answer(decision) if decision.seat == self.seat else None
            bot = self.bots[decision.seat]
            steps = state.steps_this_turn + _STEPS_A_TRY * bot.loops.answers_tried
            machine.apply(state, option or bot.choose(decision))
            steps = state.steps_this_turn + _STEPS_A_TRY * bot.loops.answers_tried - steps
            size = len(state.bodies) * (2 if state.volatile else 1)
            self.work += max(1, steps) * (10 + size)
        return False


def picked_in(state: State, option: Option) -> Option:
    """Return an option whose payment names this copy's cards."""
    if option.picks is None:
        return option
    picks: list[list[Source]] = [
        [state.bodies[it.piece] if isinstance(it, Body) else it for it in sources]
        for sources in option.picks
    ]
    return option.paid_with(picks)
