"""Searches a position for a lap: moves that use nothing up, gain something, and can be repeated."""

from typing import Final

from engine.animalia.rules import machine
from engine.animalia.rules.affordability import Bill
from engine.animalia.rules.library import Card
from engine.animalia.rules.needs import Need
from engine.animalia.rules.options import CANCEL, Option
from engine.animalia.rules.payment import PAY, spending_cost
from engine.animalia.rules.pieces import Body, Source
from engine.animalia.rules.plays import bill_to_use
from engine.animalia.rules.state import Decision, State
from engine.animalia.rules.stock import DAMAGE, POINTS, RAVAGED, Stock
from engine.animalia.rules.turn import TO_COMBAT, OpenDecision
from engine.animalia.rules.view import SeatView
from engine.core import lists

WINNING_GAINS: Final = (POINTS, RAVAGED, DAMAGE)
_MOST_MOVES: Final = 7
_MOST_POSITIONS: Final = 80
_MOST_FAILURES: Final = 16  # sequences that look free but cannot be repeated
_MOST_WAYS: Final = 4  # to answer one decision within a move
_MOST_BRANCHINGS: Final = 4  # within one move
_MOST_ANSWERS: Final = 400  # within one move
_FEWEST_LAPS: Final = 3  # after which the game may end


class Move:
    """A play, use or attack, named by its cards so that it fits any lap.

    `meal` is the card to pay with if possible, and `answers` are for the decisions that follow.
    """

    def __init__(self, name: object, meal: Card | None, answers: list[object]) -> None:
        self.name: Final = name
        self.meal: Final = meal
        self.answers: Final = answers

    def option(self, view: SeatView, decision: Decision) -> Option | None:
        """Return this move as an answer in Main or Combat, if it can be made."""
        found = next((it for it in decision.options if _name(view, it) == self.name), None)
        return found if found is None or self.meal is None else _paid(view, found, self.meal)

    def answer(self, view: SeatView, decision: Decision, given: int) -> Option | None:
        """Return the answer to a decision within the move, after `given` others."""
        for name in self.answers[given:] + self.answers[:given]:
            for option in decision.options:
                if _name(view, option) == name:
                    return option
        return None


class Lap:
    """The `moves` to repeat, after those of the `opening`. `cards` acted in it."""

    def __init__(
        self, opening: list[Move], moves: list[Move], grown: list[str], cards: list[Card]
    ) -> None:
        self.opening: Final = opening
        self.moves: Final = moves
        self.grown: Final = grown
        self.cards: Final = cards
        self.draws = False  # from its player's Zoo

    @property
    def can_win(self) -> bool:
        return any(name in WINNING_GAINS for name in self.grown)


def _name(view: SeatView, option: Option) -> object:
    piece = option.piece
    number = None if piece is not None and option.text else option.number
    body = None if piece is None else view.body_if_in_play(piece)
    place = None if body is None else (body.controller == view.seat, body.exhausted)
    is_held = piece is not None and lists.has(view.hand, piece)
    return option.verb, None if piece is None else piece.card, number, option.text, place, is_held


def _bill(view: SeatView, move: Option) -> Bill | None:
    if move.verb == "use":
        body, activated = view.power(move)
        return bill_to_use(body, activated)
    if move.verb == "play" and move.piece is not None and move.piece.card.sponsor is None:
        return view.bill(move.piece)
    return None


def _paid(view: SeatView, move: Option, meal: Card) -> Option:
    def cost(source: Source, need: Need) -> float:
        return 0.0 if source.piece.card is meal else spending_cost(source, need)

    bill = _bill(view, move)
    picks = None if bill is None else view.payer().cheapest(bill, cost)
    return (
        move
        if bill is None or not picks or not view.is_payment(bill, picks)
        else move.paid_with(picks)
    )


class _Position:
    def __init__(
        self, state: State, seat: int, last: "_Position | None", move: Move | None
    ) -> None:
        self.state: Final = state
        self.stock: Final = Stock(state, seat)
        self.earlier: Final[list[_Position]] = [] if last is None else [*last.earlier, last]
        self.moves: Final[list[Move]] = [] if last is None or move is None else [*last.moves, move]


class LapSearch:
    """Tries the moves of some cards, shortest sequences first, in a game that it may change.

    A sequence that leaves the player with all that they had is a lap if it can be played `laps`
    times more. `chain_in` is a game in which a move set off an endless chain of triggers.
    """

    def __init__(self, state: State, cards: list[Card], laps: int, enters_combat: bool) -> None:
        assert state.pending is not None
        self.seat: Final = state.pending.seat
        self.start: Final = state
        self.cards: Final = cards
        self.laps: Final = laps
        self.enters_combat: Final = enters_combat
        self.answers_tried = self.failures = 0
        self.has_idle_lap = False  # one that gains nothing
        self.chain_in: State | None = None

    def best(self) -> Lap | None:
        """Return the first lap that can win a game, or else the first of all."""
        positions, found = [_Position(self.start, self.seat, None, None)], None
        seen: set[object] = set()
        for position in positions:
            is_spent = len(positions) >= _MOST_POSITIONS or len(position.moves) >= _MOST_MOVES
            if is_spent or self.chain_in is not None:
                break
            for move, state in self._sequels(position.state):
                reached = _Position(state, self.seat, position, move)
                if (lap := self._lap_to(reached, found is not None)) is not None:
                    if lap.can_win:
                        return lap
                    found = lap
                stock = reached.stock
                facts = frozenset(stock.held.items()), tuple(stock.gains.values())
                if facts not in seen and state.outcome is None:
                    seen.add(facts)
                    positions.append(reached)
        return found

    def _lap_to(self, position: _Position, must_win: bool) -> Lap | None:
        for start in range(len(position.earlier) - 1, -1, -1):
            stock = position.earlier[start].stock
            if position.stock.covers(stock):
                grown = position.stock.grown_since(stock)
                is_wanted = any(it in WINNING_GAINS for it in grown) if must_win else bool(grown)
                if is_wanted and self.failures < _MOST_FAILURES:
                    if (lap := self._confirmed(position, start)) is not None:
                        return lap
                    self.failures += 1
                self.has_idle_lap |= not grown
        return None

    def _confirmed(self, position: _Position, start: int) -> Lap | None:
        """Play the moves since `start` again and again, and see what still grows at the end."""
        state, moves = position.state.copy(), position.moves[start:]
        state.journal = []
        stocks = [position.stock]
        while len(stocks) <= self.laps and not _is_over(state):
            if not all(self._replay(state, move) for move in moves):
                break
            stocks.append(Stock(state, self.seat))
            if not _is_over(state) and not stocks[-1].covers(position.stock):
                return None
        is_enough = len(stocks) > (_FEWEST_LAPS if _is_over(state) else self.laps)
        if not is_enough or not (grown := stocks[-1].grown_since(stocks[-3])):
            return None
        acts = [it.piece for it in state.journal if it.kind in ("plays", "uses", "triggers")]
        cards = list({piece.card: None for piece in acts if piece is not None})
        lap = Lap(position.moves[:start], moves, grown, cards)
        lap.draws = len(state.players[self.seat].zoo) < len(position.state.players[self.seat].zoo)
        return lap

    def _replay(self, state: State, move: Move) -> bool:
        view, decision = SeatView(state, self.seat), state.pending
        if decision is None or (option := move.option(view, decision)) is None:
            return False
        self._apply(state, option)
        for given in range(_MOST_ANSWERS):
            if (decision := self._own_decision(state)) is None:
                return True
            self._apply(state, move.answer(view, decision, given) or decision.options[0])
        return False

    def _apply(self, state: State, option: Option) -> None:
        self.answers_tried += 1
        machine.apply(state, option)

    def _own_decision(self, state: State) -> Decision | None:
        """Return the next decision within a move. The opponent declines whatever they can."""
        while (decision := state.pending) is not None and not isinstance(decision, OpenDecision):
            if decision.kind == "pay":
                self._apply(state, PAY)
            elif decision.seat != self.seat:
                self._apply(state, decision.options[-1])
            else:
                return decision
        return None

    def _sequels(self, state: State) -> list[tuple[Move, State]]:
        """Return each way to make a move, with the game once it has settled."""
        view, decision = SeatView(state, self.seat), state.pending
        assert decision is not None
        sequels: list[tuple[Move, State]] = []
        for name, option in _unlike(
            view, [it for it in decision.options if self._is_tried(view, it)]
        ):
            for meal in _meals(view, option):
                twin = state.copy()
                first = option if meal is None else _paid(SeatView(twin, self.seat), option, meal)
                self._apply(twin, first)
                self._branch(twin, Move(name, meal, []), 0, sequels)
        return sequels

    def _is_tried(self, view: SeatView, move: Option) -> bool:
        if move.piece is None or move.verb in ("attack", "hunt"):
            return self.enters_combat and (move == TO_COMBAT or move.verb == "attack")
        card, body = move.piece.card, view.body_if_in_play(move.piece)
        has_gift = body is not None and len(body.card.powers) > len(card.powers)
        is_ours = card.token or has_gift or lists.has(self.cards, card)
        return move.verb in ("play", "use") and is_ours

    def _branch(
        self, state: State, move: Move, branchings: int, sequels: list[tuple[Move, State]]
    ) -> None:
        """Finish a move in each way. Past a few decisions it answers as it did before."""
        view = SeatView(state, self.seat)
        for _ in range(_MOST_ANSWERS):
            decision = self._own_decision(state)
            if len(state.loops) > len(self.start.loops):
                self.chain_in = self.chain_in or state
                return
            if decision is None:
                sequels.append((move, state))
                return
            ways = _unlike(view, [it for it in decision.options if it != CANCEL])[:_MOST_WAYS]
            if branchings >= _MOST_BRANCHINGS or len(ways) == 1 or decision.kind == "order":
                self._apply(state, move.answer(view, decision, 0) or ways[0][1])
                continue
            for name, option in ways:
                twin = state.copy()
                self._apply(twin, option)
                longer = Move(move.name, move.meal, [*move.answers, name])
                self._branch(twin, longer, branchings + len(ways) // 2, sequels)
            return


def _is_over(state: State) -> bool:
    return state.outcome is not None


def _unlike(view: SeatView, options: list[Option]) -> list[tuple[object, Option]]:
    firsts: dict[object, Option] = {}
    for option in options:
        firsts.setdefault(_name(view, option), option)
    return list(firsts.items())


def _meals(view: SeatView, move: Option) -> list[Card | None]:
    """Return None for the proposed payment, and each other Animalia that could be given up."""
    meals: list[Card | None] = [None]
    bill = _bill(view, move)
    if bill is not None and not all(need.is_resource for need in bill.needs):
        payer = view.payer()
        proposed = [
            it.piece.card for picks in payer.cheapest(bill, spending_cost) or [] for it in picks
        ]
        for need in bill.needs:
            for source in payer.offers(bill, need):
                card = source.piece.card
                is_other = not (lists.has(meals, card) or lists.has(proposed, card))
                if isinstance(source, Body) and card.is_animal and is_other:
                    meals.append(card)
    return meals[:_MOST_WAYS]
