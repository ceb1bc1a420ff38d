"""Has a bot notice that it holds a loop, and play it for as long as that gains anything."""

from typing import Final, cast

from mypy_extensions import mypyc_attr

from engine.animalia.bots.context import BotContext
from engine.animalia.bots.fights import has_lethal_attack
from engine.animalia.bots.loops.laps import Lap, LapSearch, Move
from engine.animalia.bots.loops.prepared import LAPS
from engine.animalia.bots.loops.survey import Survey
from engine.animalia.cards.abilities import Activated
from engine.animalia.rules.library import Card, Library
from engine.animalia.rules.machine import MAX_STEPS_A_TURN
from engine.animalia.rules.options import Option
from engine.animalia.rules.payment import PAY
from engine.animalia.rules.pieces import Body
from engine.animalia.rules.state import Decision
from engine.animalia.rules.stock import loop_of
from engine.animalia.rules.view import SeatView
from engine.core import lists
from engine.core.protocol import Loop

_MOST_SETS: Final = 16
_FEW_SETS: Final = 3  # that are tried before a game. Any more wait until a player holds them.
_MOST_SEARCHES: Final = 4  # in Main, and one more in Combat
_LAPS_OF_A_KNOWN_LOOP: Final = 4
_MOST_LAPS: Final = 120
_MOST_LAPS_THAT_CANNOT_WIN: Final = 30
# Enough attackers to Ravage a whole Zoo. Each more one makes every step of the game slower.
_MOST_ANIMALS: Final = 80
_USES_A_CHECK: Final = 5
_MOVES_A_USE: Final = 4
_SPARE_CARDS: Final = 6  # of the Zoo, for one more lap


@mypyc_attr(acyclic=True)
class LoopPlayer:
    """One bot's loops: those that it has `met`, and the one that it is playing."""

    def __init__(self, ctx: BotContext) -> None:
        self.ctx: Final = ctx
        self.view: Final = ctx.view
        self.suspects: Final = _suspects_in_game(ctx.view)
        self.met: Final[list[Loop]] = []
        self.lap: Lap | None = None
        self.searches = 0  # this turn
        self.answers_tried = 0
        self._held: list[frozenset[Card]] | None = None  # the loops whose cards it has this turn
        self._looked_at: object = None
        self._next_check = _USES_A_CHECK
        self._ready = -1, -1  # Resources and other cards, at the last check
        self._moves: list[Move] = []  # that are left of a lap, the next one last
        self._move: Move | None = None
        self._given = self._laps = 0

    def is_playing(self) -> bool:
        return self.lap is not None

    def begin_turn(self) -> None:
        self.lap = self._held = self._looked_at = None
        self.searches, self._next_check, self._ready = 0, _USES_A_CHECK, (-1, -1)

    def move(self, decision: Decision, uses: list[Activated], moves: int) -> Option | None:
        """Return a loop's next move in Main or Combat, after these uses and so many moves."""
        if not self.is_playing() and self.searches < _MOST_SEARCHES + (decision.kind == "combat"):
            if len(self.suspects) > 0:
                self._look_for_known(decision)
            if not self.is_playing() and len(uses) + moves // _MOVES_A_USE >= self._next_check:
                self._look_for_unknown(uses, moves)
        if (lap := self.lap) is None:
            return None
        if self._laps < 0:
            self._laps = moves // len(lap.moves)  # which a person may have played already
        if not self._moves and self._wants_another(lap):
            self._moves, self._laps = lap.moves[::-1], self._laps + 1
        self._move, self._given = self._moves.pop() if self._moves else None, 0
        option = None if self._move is None else self._move.option(self.view, decision)
        if option is None:
            self.lap = None
        return option

    def answer(self, decision: Decision) -> Option | None:
        """Return the answer that the lap has for a decision within its move."""
        if self._move is None:
            return None
        if decision.kind == "pay":
            return PAY
        self._given += 1
        return self._move.answer(self.view, decision, self._given - 1)

    def _look_for_known(self, decision: Decision) -> None:
        view, seat = self.view, self.ctx.seat
        if self._held is None:
            bodies = view.animals[seat] + view.fields[seat] + view.resources[seat]
            pieces = [body.piece for body in bodies] + view.hand + view.discards[seat]
            cards = frozenset([it.card for it in pieces if it.card in self.suspects])
            self._held = _loops_among(cards, view.library)
        if not (held := self._held):
            return
        bodies = view.animals[seat] + view.fields[seat] + view.resources[seat]
        in_play = sum(any(it.piece.card in known for known in held) for it in bodies)
        if (facts := (in_play, len(view.resources[seat]), decision.kind)) != self._looked_at:
            self._looked_at = facts
            for known in held[:_MOST_SEARCHES]:
                if not self.is_playing():
                    self._search(sorted(known, key=lambda card: card.slug), known)

    def _look_for_unknown(self, uses: list[Activated], moves: int) -> None:
        """Search if several moves have exhausted nothing, as a loop of many cards would."""
        view, seat = self.view, self.ctx.seat
        others = view.animals[seat] + view.fields[seat]
        resources, rest = self._ready
        self._ready = _ready_among(view.resources[seat]), _ready_among(others)
        self._next_check += _USES_A_CHECK
        is_explained = len(self.met) > 0 and self.met[-1].turn == view.turn
        if 0 <= resources <= self._ready[0] and rest <= self._ready[1] and not is_explained:
            bodies = others + view.resources[seat]
            used = [it for it in bodies if any(lists.has(uses, p.ability) for p in it.card.powers)]
            cards = [body.piece.card for body in used]
            # Most of those moves were plays.
            pieces = view.hand + view.discards[seat] if moves > 2 * len(uses) else []
            self._search(cards + [piece.card for piece in pieces], None)

    def _search(self, cards: list[Card], known: frozenset[Card] | None) -> None:
        view = self.view
        self.searches += 1
        if len(view.animals[self.ctx.seat]) > _MOST_ANIMALS // 2:
            return
        basics = [it.card for it in view.resources[self.ctx.seat] if known and it.card.basic]
        laps = LAPS if known is None else _LAPS_OF_A_KNOWN_LOOP
        search = LapSearch(view.guess(-1), cards + basics, laps, not view.is_main)
        lap = self.lap = search.best()
        self.answers_tried += search.answers_tried
        if lap is not None:
            self._moves, self._laps = lap.opening[::-1], -1
            self.met.append(loop_of(lap.cards if known is None else cards, lap.grown, view.turn))
            # One that has been played to its end is not begun again.
            self.searches = max(self.searches, _MOST_SEARCHES - 1)

    def _wants_another(self, lap: Lap) -> bool:
        view, seat = self.view, self.ctx.seat
        if self._laps >= (_MOST_LAPS if lap.can_win else _MOST_LAPS_THAT_CANNOT_WIN):
            return False
        is_crowded = len(view.animals[seat]) >= _MOST_ANIMALS
        if is_crowded or view.steps_this_turn > MAX_STEPS_A_TURN // 2:
            return False
        if lap.draws and view.zoo_size(seat) <= _SPARE_CARDS + view.library.draws:
            return False
        return not (view.is_main and has_lethal_attack(self.ctx))


def _ready_among(bodies: list[Body]) -> int:
    return sum(not body.exhausted for body in bodies)


def _suspects_in_game(view: SeatView) -> frozenset[Card]:
    """Return the cards that might be part of a loop. In most games there are none."""
    kinds = view.kinds
    if kinds.suspects is None:
        survey = Survey(kinds.cards, view.library, _FEW_SETS)
        is_clear = survey.is_complete and not survey.sets
        kinds.suspects = frozenset([] if is_clear else survey.suspects)
    return cast(frozenset[Card], kinds.suspects)


def _loops_among(cards: frozenset[Card], library: Library) -> list[frozenset[Card]]:
    key = "loops", cards
    if key not in library.memory:
        survey = Survey(sorted(cards, key=lambda card: card.slug), library, _MOST_SETS)
        library.memory[key] = survey.sets
    return cast(list[frozenset[Card]], library.memory[key])
