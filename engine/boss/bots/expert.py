"""The expert, which plays each move out in guesses at the hidden cards and takes the best."""

from typing import Final

from engine.boss.bots.players import DefaultBot
from engine.boss.bots.tactics import worth
from engine.boss.rules import machine
from engine.boss.rules.state import CANCEL, DECLARATIONS, Decision, Option, Player, State
from engine.boss.rules.view import SeatView
from engine.search import racing, reasons

_WORK: Final = 40_000  # answers. Each later decision of a turn has less to take its part from.
_MOST_LINES: Final = 16
_HP_SHARE: Final = 0.3  # of a playout's result. A close game tells less than a clear one.
_TURNS_TO_HURRY: Final = 40

Line = list[Option]


class ExpertBot:
    """Overrules the default bot where playing the game out finds something better."""

    def __init__(self, view: SeatView, seed: int = 0) -> None:
        self.view: Final = view
        self.seed: Final = seed
        self._declaring: Line = []  # the rest of an attack or a Hunt
        self._search: Search | None = None

    def choose(self, decision: Decision) -> Option:
        if self._declaring and decision.kind in DECLARATIONS:
            return self._declaring.pop(0)
        search = self._search = Search(self.view, self.seed)
        search.decide()
        first, *rest = search.lines[search.verdict.best]
        self._declaring = [option for option in rest if option.piece is not None]
        return first

    def reason(self) -> str:
        """Say why it made its last choice, which must not have been answered yet."""
        search = self._search
        if search is None or len(search.lines) < 2:
            return reasons.ONLY_CHOICE
        return reasons.reason_for(search.verdict, search.sequel)


class Search:
    """Plays one decision's lines out. It reads the game only through its seat's guesses."""

    def __init__(self, view: SeatView, seed: int) -> None:
        self.view: Final = view
        self.seed: Final = seed
        self.first_guess: Final = self._guess(0)
        self.lines: Final = _lines(self.first_guess)
        self.verdict = racing.Verdict(0, 0, 0.0)

    def decide(self) -> None:
        if len(self.lines) > 1:
            made = self.first_guess.answers_this_turn
            budget = racing.budget_from(_WORK * 64 // (64 + made * made))
            self.verdict = racing.race(len(self.lines), self.play, budget)

    def _guess(self, deal: int) -> State:
        return self.view.guess(racing.deal_seed(self.seed, self.view.turn, deal))

    def play(self, line: int, deal: int) -> tuple[float, int]:
        """Return how well the game ends after a line, and the answers that it took."""
        state = self._guess(deal)
        work = _play(state, self.view.seat, self.lines[line], state.last_turn)
        assert state.outcome is not None
        own, foe = state.players[self.view.seat], state.players[1 - self.view.seat]
        won = float(state.outcome.winner == own.seat)
        if foe.passive:
            return won * _TURNS_TO_HURRY / (_TURNS_TO_HURRY + state.turn - self.view.turn), work
        lead = (1 + own.hp / own.starting_hp - foe.hp / foe.starting_hp) / 2
        result = 0.5 if state.outcome.winner is None else won
        return (1 - _HP_SHARE) * result + _HP_SHARE * lead, work

    def sequel(self, line: int, deal: int) -> tuple[bool, dict[str, float]]:
        state, seat = self._guess(deal), self.view.seat
        _play(state, self.view.seat, self.lines[line], state.turn + (state.active == seat))
        own, foe = state.players[seat], state.players[1 - seat]
        return state.outcome is not None and state.outcome.winner == seat, {
            "does more damage to the opposing Boss": -2.0 * foe.hp,
            "protects your Boss better": 2.0 * own.hp,
            "leaves you the stronger animals": _strength(own),
            "costs your opponent more animals": -_strength(foe),
        }


def _strength(player: Player) -> float:
    return sum(worth(piece.card) for piece in player.animals) / 50


def _play(state: State, seat: int, line: Line, last_turn: int) -> int:
    """Play a line, and have default bots play on through a turn. Return the number of answers."""
    waiting, answers = line[::-1], 0
    bots = [DefaultBot(SeatView(state, 0)), DefaultBot(SeatView(state, 1))]
    while (decision := state.pending) is not None and state.turn <= last_turn:
        is_due = waiting and decision.seat == seat and waiting[-1] in decision.options
        machine.apply(state, waiting.pop() if is_due else bots[decision.seat].choose(decision))
        answers += 1
    return answers


def _lines(state: State) -> list[Line]:
    """Return the default bot's move and then the others, each with all that declares it."""
    decision = state.pending
    assert decision is not None
    lines = [_default_move(state.copy(), decision.seat)]
    if decision.kind != "prepare":
        lines += _moves(state)
    else:
        stop = decision.options[-1]
        # The default bot would take a move back, so Prepare ends after one.
        moves = [[*it, stop] if it[0].verb == "move" else it for it in _moves(state)]
        lines += [[stop], *sorted(moves, key=lambda it: it[0].verb != "hunt")]
    unlike: dict[object, Line] = {}
    for line in lines:
        unlike.setdefault(tuple(_likeness(state, option) for option in line), line)
    return list(unlike.values())[:_MOST_LINES]


def _likeness(state: State, option: Option) -> object:
    """Return what is the same for two answers between which there is nothing to choose."""
    piece, zone, zones = option.piece, option.zone, state.player.zones
    is_empty_side = zone is not None and zone != 1 and zones[zone] is None
    card = piece.card if piece is not None and option.verb == "place" else piece
    return option.verb, card, -1 if is_empty_side else zone


def _default_move(state: State, seat: int) -> Line:
    bot, line = DefaultBot(SeatView(state, seat)), list[Option]()
    while (decision := state.pending) is not None and (not line or decision.kind in DECLARATIONS):
        line.append(bot.choose(decision))
        machine.apply(state, line[-1])
    return line


def _moves(state: State) -> list[Line]:
    """Return every whole move, but for attacks that fall short and teams in another order."""
    decision, team = state.pending, state.attackers
    assert decision is not None
    moves = []
    for option in decision.options:
        piece = option.piece
        if option.verb in ("attack", "join", "hunt"):
            if option.verb != "join" or (piece is not None and piece.id > team[-1].id):
                twin = state.copy()
                machine.apply(twin, option)
                moves += [[option, *rest] for rest in _moves(twin)]
        elif decision.kind == "attack" and piece is not None:
            if piece.card.power <= sum(it.card.power for it in team):
                moves.append([option])
        elif option != CANCEL:
            moves.append([option])
    return moves
