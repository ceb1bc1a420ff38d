"""Lists the lines of play that the expert weighs. A line is a few answers in a row."""

from typing import Final

from engine.animalia.bots.fights import Fighter, strongest_first
from engine.animalia.bots.payments import PaymentPlanner
from engine.animalia.bots.players import DefaultBot
from engine.animalia.cards.keywords import HUNT
from engine.animalia.rules.affordability import Bill, Picks, fate
from engine.animalia.rules.combat import Attack
from engine.animalia.rules.options import CANCEL, DONE, END_TURN, Option
from engine.animalia.rules.payment import PAY, PICK_BY_HAND, Payment
from engine.animalia.rules.pieces import Body, Piece, Source
from engine.animalia.rules.plays import bill_to_use
from engine.animalia.rules.state import Decision
from engine.animalia.rules.turn import TO_COMBAT
from engine.animalia.rules.view import SeatView
from engine.core import lists

_MOST_LINES: Final = 14
_MOST_OF_A_KIND: Final = 4
_MOST_PAYMENTS: Final = 2

Step = tuple[str, Option]  # the kind of decision, and its answer


class Line:
    """Some answers, after which the default bot plays on.

    For the rest of that turn it leaves alone the card or ability that is `held`.
    """

    def __init__(self, steps: list[Step], held: object = None) -> None:
        self.steps: Final = steps
        self.held: Final = held


def lines_at(
    decision: Decision, guide: DefaultBot, planned: Option, fresh: DefaultBot
) -> list[Line]:
    """Return the lines worth weighing. The first is the guide's, which has chosen `planned`.

    `fresh` is the guide's successor from before that choice.
    """
    kind = decision.kind
    if kind == "main":
        found = _main_lines(decision, guide, planned, fresh)
    elif kind == "combat":
        found = _attack_lines(guide, planned)
    elif kind == "block" or kind == "intercept":
        found = _defense_lines(decision, guide)
    elif kind == "mulligan":
        found = _mulligan_lines(decision, guide)
    elif kind == "pay":
        found = _payment_lines(decision, guide)
    else:
        others = [it for it in decision.options if it != CANCEL]
        found = [Line([(kind, it)]) for it in _unlike(guide.ctx.view, [planned, *others])]
    lines: list[Line] = []
    for line in found:
        is_new = not any(line.steps == it.steps and line.held is it.held for it in lines)
        if is_new and len(lines) < _MOST_LINES and decision.allows(line.steps[0][1]):
            lines.append(line)
    return lines


def _likeness(view: SeatView, piece: Piece | None) -> object:
    """Return what is the same for two cards between which there is nothing to choose."""
    body = None if piece is None else view.body_if_in_play(piece)
    if body is None:
        return None if piece is None else (piece.card, piece.owner)
    numbers = body.damage, body.defense - body.wounds, len(body.keywords)
    state = body.exhausted, body.front is None, body.entered_turn == view.turn
    return body.card, body.controller, numbers, state


def _unlike(view: SeatView, options: list[Option]) -> list[Option]:
    firsts: dict[object, Option] = {}
    for it in options:
        firsts.setdefault((it.verb, it.number, _likeness(view, it.piece)), it)
    return list(firsts.values())


def _unlike_bodies(view: SeatView, bodies: list[Body]) -> list[Body]:
    firsts: dict[object, Body] = {}
    for body in bodies:
        firsts.setdefault(_likeness(view, body.piece), body)
    return list(firsts.values())


def _main_lines(
    decision: Decision, guide: DefaultBot, planned: Option, fresh: DefaultBot
) -> list[Line]:
    """Return every play and use, the guide's move left out or paid otherwise, and Swarms."""
    view = guide.ctx.view
    lines = [Line([("main", planned)])]
    if planned.verb == "stack" and guide.main.swarming.recruit is not None:
        lines[0].steps.append(("recruit", Option("choose", guide.main.swarming.recruit.piece)))
    if planned.verb in ("play", "grow", "use"):
        held = _subject_of(view, planned)
        without = fresh.successor()
        without.main.hold(held)
        lines.append(Line([("main", without.choose(decision))], held))
        lines += [Line([("main", it)]) for it in _paid_otherwise(guide, planned)]
    moves = [it for it in decision.options if it.verb in ("play", "grow", "use")]
    for move in _unlike(view, [planned, *moves])[1:]:
        lines.append(Line([("main", move.paid_with(_payment(guide, move, [])))]))
    if planned.verb in ("play", "grow", "use"):
        return lines
    lines.append(Line([("main", TO_COMBAT)]))
    animals = view.animals[view.seat]
    if rear := [Option("separate", body.piece) for body in animals if body.front is not None]:
        lines.append(Line([("main", it) for it in [*rear, TO_COMBAT]]))
    for stack in _unlike(view, [it for it in decision.options if it.verb == "stack"]):
        family = view.body(stack.piece).card.family
        kin = sum(1 for body in animals if body.card.family == family and body.front is None)
        lines.append(Line([("main", it) for it in [stack] * max(1, kin - 1) + [TO_COMBAT]]))
    return lines


def _subject_of(view: SeatView, move: Option) -> object:
    assert move.piece is not None
    return view.power(move)[1].ability if move.verb == "use" else move.piece.card


def _payment(guide: DefaultBot, move: Option, spared: list[Source]) -> Picks | None:
    """Return the guide's payment for a move, or None to leave it to the engine's proposal."""
    ctx, piece = guide.ctx, move.piece
    assert piece is not None
    if move.verb == "grow" or (move.verb == "play" and piece.card.sponsor is not None):
        return None
    if move.verb == "use":
        body, activated = ctx.view.power(move)
        return _picks_for(guide, bill_to_use(body, activated), spared)
    return _picks_for(guide, ctx.view.bill(piece), spared)


def _picks_for(guide: DefaultBot, bill: Bill, spared: list[Source]) -> Picks | None:
    planner = PaymentPlanner(guide.ctx, spared)
    planner.spare(spared)
    paid = planner.payment(bill.needs, guide.ctx.profiles[bill.subject.card], bill)
    return paid[0] if paid is not None and guide.ctx.view.is_payment(bill, paid[0]) else None


def _paid_otherwise(guide: DefaultBot, move: Option) -> list[Option]:
    """Return the move with payments that each spare one kind of Animalia that it would take."""
    view = guide.ctx.view
    sources = [it for picks in move.picks or [] for it in picks]
    taken = [it for it in sources if isinstance(it, Body) and it.card.is_animal]
    others = []
    for body in _unlike_bodies(view, taken)[:_MOST_PAYMENTS]:
        kind: list[Source] = [it for it in view.animals[view.seat] if it.card is body.card]
        if (picks := _payment(guide, move, kind)) is not None:
            others.append(move.paid_with(picks))
    return others


def _payment_lines(decision: Decision, guide: DefaultBot) -> list[Line]:
    """Return the proposed payment, and those that spare what it gives up, picked by hand."""
    payment = decision.detail
    assert isinstance(payment, Payment)
    bill, lines = payment.bill, [Line([("pay", PAY)])]
    lost = [
        source
        for index, picks in enumerate(payment.proposal)
        for source in picks
        if fate(source, bill.needs[index]) != "exhausted"
    ]
    for source in lost[:_MOST_PAYMENTS]:
        if (other := _picks_for(guide, bill, [source])) is not None:
            steps = [("pay", PICK_BY_HAND)]
            for picks in other:
                steps += [("source", Option("choose", it.piece)) for it in picks]
                steps.append(("source", DONE))
            lines.append(Line([*steps, ("source", PAY)]))
    return lines


def _attack_lines(guide: DefaultBot, planned: Option) -> list[Line]:
    """Return the guide's attack, all and nothing, one attacker fewer or more, and Hunts."""
    ctx, view = guide.ctx, guide.ctx.view
    lines = [Line([("combat", planned)])]
    if planned.verb == "hunt" and guide.attacks.prey is not None:
        lines[0].steps.append(("prey", Option("choose", guide.attacks.prey.piece)))
    able = [body for body in view.animals[view.seat] if view.can_attack(body)]
    armed = strongest_first([Fighter(body, ctx, True) for body in able if body.damage])
    everyone = [fighter.body for fighter in armed]
    going = [view.body(planned.piece)] if planned.verb == "attack" else []
    going += reversed(guide.attacks.queue or [])
    staying = _unlike_bodies(view, [body for body in able if not lists.has(going, body)])
    plans: list[list[Body]] = [[]]
    if staying or planned.verb == "hunt":
        plans.append(everyone[::-1])
    if len(going) > 1 and any(not body.exhausted for body in view.animals[ctx.foe]):
        plans.append(going[::-1])
    plans += [[body, *going] for body in staying[:_MOST_OF_A_KIND]]
    for guard in _unlike_bodies(view, going)[:_MOST_OF_A_KIND]:
        plans.append([body for body in going if body is not guard])
    for plan in plans:
        attacks = [Option("attack", body.piece) for body in plan]
        lines.append(Line([("combat", it) for it in [*attacks, END_TURN]]))
    hunts = []
    for hunter in _unlike_bodies(view, [body for body in able if HUNT in body.keywords]):
        weaker = [it for it in view.prey_for(hunter) if it.defense - it.wounds <= hunter.damage]
        weaker.sort(key=lambda it: -it.damage - it.corpse_value)
        for prey in _unlike_bodies(view, weaker)[: _MOST_OF_A_KIND - 1]:
            steps = [
                ("combat", Option("hunt", hunter.piece)),
                ("prey", Option("choose", prey.piece)),
            ]
            hunts.append(Line(steps))
    return lines[:3] + hunts + lines[3:]


def _defense_lines(decision: Decision, guide: DefaultBot) -> list[Line]:
    """Return the guide's group, none, each defender alone, and the strongest few together."""
    view, attack = guide.ctx.view, decision.detail
    assert isinstance(attack, Attack)
    able = [view.body(it.piece) for it in decision.options if it.piece is not None]
    groups = [[body for body in guide.defense.group if lists.has(able, body)], []]
    groups += [[body] for body in _unlike_bodies(view, able)]
    able.sort(key=lambda body: -body.damage)
    for size in range(2, min(len(able), _MOST_OF_A_KIND + 1) + 1):
        groups.append(able[:size])
        if sum(body.damage for body in able[:size]) >= attack.attacker.defense:
            break
    return [_choosing(decision.kind, [body.piece for body in group]) for group in groups]


def _mulligan_lines(decision: Decision, guide: DefaultBot) -> list[Line]:
    """Return the guide's cards to redraw, with any one card more or fewer, and none."""
    hand = [it.piece for it in decision.options if it.piece is not None]
    planned = [piece for piece in hand if lists.has(guide.redraws or [], piece)]
    changed = {(piece.card, lists.has(planned, piece)): piece for piece in hand}.values()
    sets = [[it for it in hand if lists.has(planned, it) != (it is piece)] for piece in changed]
    return [_choosing("mulligan", pieces) for pieces in [planned, *sets, []]]


def _choosing(kind: str, pieces: list[Piece]) -> Line:
    return Line([*[(kind, Option("choose", piece)) for piece in pieces], (kind, DONE)])
