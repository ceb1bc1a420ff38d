"""Playing a card in Main: whether it is allowed, and at what cost."""

from dataclasses import dataclass

from engine.animalia.cards import costs
from engine.animalia.cards.keywords import BABY
from engine.animalia.rules import needs as roles
from engine.animalia.rules.compiled import Card
from engine.animalia.rules.decisions import CANCEL, Decision, Option
from engine.animalia.rules.invocation import Invocation, meets_requirements
from engine.animalia.rules.needs import Need, Needs, merged, waivers
from engine.animalia.rules.payment import charge
from engine.animalia.rules.pieces import Body, Corpse, Piece
from engine.animalia.rules.purse import Bill, Picks, Purse, is_payment
from engine.animalia.rules.solver import solve
from engine.animalia.rules.state import State, Task, chosen_piece
from engine.animalia.rules.targeting import hosts_for

UNAFFORDABLE = "it cannot be paid for"


def play_options(state: State, purse: Purse) -> list[Option]:
    """`play` pays the printed cost, and `grow` gives up a Baby of the species instead."""
    player = purse.player
    revivable = [corpse.piece for corpse in revivable_corpses(state, player.seat)]
    options = []
    verdicts: dict[tuple[Card, bool], bool] = {}
    for piece in (*player.hand, *player.aliens[:1], *revivable):
        key = (piece.card, piece in revivable)
        if key not in verdicts:
            verdicts[key] = why_not_play(state, purse, piece) is None
        if verdicts[key]:
            options.append(Option("play", piece))
    if any(BABY in body.keywords for body in player.animals):
        pieces = (*player.hand, *revivable)
        options += [Option("grow", piece) for piece in pieces if _can_grow(state, purse, piece)]
    return options


def allows_play(state: State, piece: Piece, picks: Picks | None, *, from_baby: bool) -> bool:
    purse = Purse.of(state, state.active)
    if not is_at_hand(state, state.active, piece):
        return False
    if from_baby and not _can_grow(state, purse, piece):
        return False
    if picks is None:
        return from_baby or why_not_play(state, purse, piece) is None
    bill = bill_for(state, purse, piece, from_baby=from_baby)
    if piece.card.sponsor is not None or why_not_now(state, bill.subject):
        return False
    return is_payment(state, bill, picks)


def is_at_hand(state: State, seat: int, piece: Piece) -> bool:
    player = state.players[seat]
    if piece in player.hand or piece in player.aliens[:1]:
        return True
    return any(entry.piece is piece for entry in revivable_corpses(state, seat))


def _can_grow(state: State, purse: Purse, piece: Piece) -> bool:
    card = piece.card
    return (
        card.type == "animalia"
        and card.species != ""
        and bool(purse.supply(roles.baby_of(card.species)))
        and meets_requirements(state, Body(piece, purse.player.seat))
    )


def why_not_now(state: State, subject: Body) -> str | None:
    """What stops a card from being played, apart from its cost."""
    card = subject.card
    if card.type == "resource" and state.resource_plays >= state.library.format.resource_plays:
        return "this turn's Resource has been played"
    if card.type == "instinct" and card.response is not None and not card.effects:
        return "it can be played only as a response"
    replaces = card.type == "environment" and state.environment is not None
    if replaces and any(body.card.irreplaceable for body in state.influences):
        return "the active Environment cannot be replaced"
    if card.requirements and not meets_requirements(state, subject):
        return "its condition does not hold"
    if card.attachment is not None and not hosts_for(state, subject):
        return "it has nothing to attach to"
    return None


def why_not_play(state: State, purse: Purse, piece: Piece) -> str | None:
    bill = bill_for(state, purse, piece)
    if reason := why_not_now(state, bill.subject):
        return reason
    if not purse.affords(bill):
        return UNAFFORDABLE
    if piece.card.sponsor is not None and not _sponsorships(state, purse, piece):
        return "no Animalia in hand can be paid for with it, less one Diet symbol"
    return None


def bill_for(state: State, purse: Purse, piece: Piece, *, from_baby: bool = False) -> Bill:
    needs, corpse = _price(state, purse, piece)
    if from_baby:
        needs = (roles.baby_of(piece.card.species),)
    subject = Body(piece, purse.player.seat)
    bill = Bill(subject.controller, needs, subject, reserved=corpse)
    if piece.card.attachment is not None and not state.library.first_rules:
        bill.needed = tuple(member for host in hosts_for(state, subject) for member in host.unit())
    return bill


def begin_play(state: State, piece: Piece, picks: Picks | None, *, from_baby: bool) -> None:
    if piece.card.sponsor is not None:
        state.stack.append(Sponsoring(piece))
    else:
        bill = bill_for(state, Purse.of(state, state.active), piece, from_baby=from_baby)
        corpse = bill.reserved if isinstance(bill.reserved, Corpse) else None
        charge(state, bill, Invocation(bill.subject, corpse), picks)


def revivable_corpses(state: State, seat: int) -> list[Corpse]:
    if _any_per_symbol(state, seat) is None:
        return []
    return [entry for entry in state.players[seat].corpses if entry.piece.card.type == "animalia"]


def _any_per_symbol(state: State, seat: int) -> int | None:
    rate = None
    for body in state.influences:
        if body.card.revival is not None and body.controller == seat and body.front is None:
            rate = min(body.card.revival.any_per_symbol, rate or body.card.revival.any_per_symbol)
    return rate


def _price(state: State, purse: Purse, piece: Piece) -> tuple[Needs, Corpse | None]:
    rate = _any_per_symbol(state, purse.player.seat)
    if rate is not None:
        for corpse in purse.player.corpses:
            if corpse.piece is piece:
                return _revival_needs(purse, piece.card.needs, rate), corpse
    return piece.card.needs, None


def _revival_needs(purse: Purse, needs: Needs, any_per_symbol: int) -> Needs:
    """Ready Resources pay all the symbols that they can. Only the rest turn into Any."""
    payable: list[Need] = []
    missing = 0
    for need in needs:
        if need.role == roles.RESOURCE:
            earlier = [(other.count, purse.supply(other)) for other in payable]
            count = min(need.count, len(purse.supply(need)))
            while solve([*earlier, (count, purse.supply(need))]) is None:
                count -= 1
            payable.append(Need(need.role, count, need.symbols))
            missing += need.count - count
    others = [need for need in needs if need.role != roles.RESOURCE]
    return merged([*payable, *others, Need(costs.ANY, missing * any_per_symbol, (costs.ANY,))])


def _sponsorships(state: State, purse: Purse, sponsor: Piece) -> dict[Option, Bill]:
    """Each Animalia in hand and Diet symbol to waive, with the joint bill, if it can be paid."""
    seat = purse.player.seat
    payer = None if state.library.first_rules else Body(sponsor, seat)
    bills = {}
    for piece in purse.player.hand:
        if piece.card.type != "animalia":
            continue
        subject = Body(piece, seat)
        for number, (words, needs) in enumerate(waivers(piece.card.needs), 1):
            bill = Bill(seat, merged([*sponsor.card.needs, *needs]), subject, sponsor=payer)
            if purse.affords(bill) and meets_requirements(state, subject):
                bills[Option("waive", piece, number, words)] = bill
    return bills


@dataclass(slots=True, eq=False)
class Sponsoring(Task):
    """Asks which Animalia comes with a sponsoring card, and without which symbol."""

    sponsor: Piece

    def advance(self, state: State) -> Decision:
        options = _sponsorships(state, Purse.of(state, state.active), self.sponsor)
        return Decision(state.active, "waiver", [*options, CANCEL], self.sponsor)

    def answer(self, state: State, option: Option) -> None:
        state.finish(self)
        if option != CANCEL:
            bill = _sponsorships(state, Purse.of(state, state.active), self.sponsor)[option]
            subject = Body(chosen_piece(option), state.active)
            charge(state, bill, Invocation(subject, sponsor=self.sponsor))
