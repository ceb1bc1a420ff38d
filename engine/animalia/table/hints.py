"""Works out what the expert would answer in a person's place."""

from dataclasses import dataclass, field

from engine.animalia.bots.context import CardProfiles
from engine.animalia.bots.expert import ExpertBot, picked_in
from engine.animalia.cards.abilities import Activated
from engine.animalia.rules import machine
from engine.animalia.rules.affordability import Bill, Picks, fate, is_payment
from engine.animalia.rules.options import CANCEL, DONE, Option
from engine.animalia.rules.payment import PAY, PICK_BY_HAND, Payment
from engine.animalia.rules.pieces import Source
from engine.animalia.rules.state import State
from engine.animalia.rules.turn import OpenDecision
from engine.animalia.rules.view import SeatView
from engine.animalia.table.display import option_to_json
from engine.core.protocol import option_with_id
from engine.table.session import Hint

_MADE_IN_STEPS = ("mulligan", "block", "intercept", "split")
_CHEAPEST = "Nothing cheaper pays for it."


@dataclass
class TurnSoFar:
    """What a person has done in one Main, so that hints keep to the bot's limits for a turn."""

    turn: int = 0
    # For each move, the ability that it used, if any.
    moves: list[Activated | None] = field(default_factory=list)

    def note(self, state: State, move: Option) -> None:
        if self.turn != state.turn:
            self.turn, self.moves = state.turn, []
        view = SeatView(state, state.active)
        self.moves.append(view.power(move)[1].ability if move.verb == "use" else None)

    def before_the_last(self) -> "TurnSoFar":
        return TurnSoFar(self.turn, self.moves[:-1])

    def expert_for(self, state: State, seat: int, profiles: CardProfiles) -> ExpertBot:
        bot = ExpertBot(SeatView(state, seat), profiles)
        if self.turn == state.turn:
            bot.guide.main.moves = len(self.moves)
            bot.guide.main.abilities.uses.extend(filter(None, self.moves))
        return bot


def hint_for(game: State, profiles: CardProfiles, so_far: TurnSoFar) -> Hint:
    """Ask a new expert, since the person need not have followed the last one's plan."""
    state = game.copy()
    assert state.pending is not None
    if isinstance(state.stack[-1], Payment):
        return _payment_hint(state, profiles, so_far.before_the_last())
    in_steps = state.pending.kind in _MADE_IN_STEPS
    task, steps, payment, reason = state.stack[-1], [], [], ""
    bot = so_far.expert_for(state, state.pending.seat, profiles)
    while (decision := state.pending) is not None and state.stack[-1] is task:
        choice = bot.choose(decision)
        reason = reason or bot.reason()
        steps.append(option_to_json(decision, option_with_id(decision, choice.id)))
        payment += [source.piece.id for picks in choice.picks or () for source in picks]
        if not in_steps:
            break
        machine.apply(state, choice)
    return {"option": steps[0], "steps": steps, "payment": payment, "reason": reason}


def _payment_hint(state: State, profiles: CardProfiles, so_far: TurnSoFar) -> Hint:
    """Return the steps to the payment that this play's hint named, or else to the proposed one."""
    payment, steps = state.stack[-1], []
    assert isinstance(payment, Payment)
    wanted, reason = _experts_payment(state, payment, profiles, so_far) or (
        payment.proposal,
        _CHEAPEST,
    )
    while (decision := state.pending) is not None and state.stack[-1] is payment:
        option = _step_towards(payment, wanted)
        steps.append(option_to_json(decision, option))
        machine.apply(state, option)
    fates = _fates(payment.bill, payment.proposal)
    return {
        "option": steps[0],
        "steps": steps,
        "payment": [source.piece.id for source, _ in fates],
        "fates": [{"card": source.piece.id, "fate": name} for source, name in fates],
        "reason": reason,
    }


def _experts_payment(
    state: State, payment: Payment, profiles: CardProfiles, so_far: TurnSoFar
) -> tuple[Picks, str] | None:
    """Return the expert's payment for this play and its reason, if it would make the play.

    Nothing has moved since Main, so it names again the move that it named there.
    """
    bill, earlier = payment.bill, state.copy()
    if earlier.pending is None or not earlier.pending.allows(CANCEL):
        return None
    machine.apply(earlier, CANCEL)
    if not isinstance(earlier.pending, OpenDecision) or earlier.pending.seat != bill.seat:
        return None
    bot = so_far.expert_for(earlier, bill.seat, profiles)
    move = picked_in(state, bot.choose(earlier.pending))
    if move.piece is None or move.piece.card is not bill.subject.card:
        return None
    if move.picks is None or not is_payment(state, bill, move.picks):
        return None
    pairs = zip(payment.chosen, move.picks, strict=True)
    is_on_the_way = all(set(chosen) <= set(picks) for chosen, picks in pairs)
    return (move.picks, bot.reason()) if is_on_the_way else None


def _step_towards(payment: Payment, wanted: Picks) -> Option:
    if set(_fates(payment.bill, payment.proposal)) == set(_fates(payment.bill, wanted)):
        return PAY
    if payment.picking is None:
        return PICK_BY_HAND
    missing = [s for s in wanted[payment.picking] if s not in payment.chosen[payment.picking]]
    return Option("choose", missing[0].piece) if missing else DONE


def _fates(bill: Bill, picks: Picks) -> list[tuple[Source, str]]:
    paying = zip(bill.needs, picks, strict=True)
    return [(source, fate(source, need)) for need, sources in paying for source in sources]
