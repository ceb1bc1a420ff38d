"""Asks for a payment and spends it. All of it is chosen and checked before anything moves."""

from typing import Final

from mypy_extensions import mypyc_attr

from engine.animalia.cards import costs, triggers
from engine.animalia.rules import needs as roles
from engine.animalia.rules import swarm, zones
from engine.animalia.rules.affordability import (
    Bill,
    Payer,
    Picks,
    complete,
    fate,
    is_unavailable,
    units_for,
)
from engine.animalia.rules.deaths import consume, queue_board_check
from engine.animalia.rules.needs import Need
from engine.animalia.rules.options import CANCEL, DONE, Option
from engine.animalia.rules.pieces import Body, Corpse, Receipt, Source, twin_source
from engine.animalia.rules.state import Decision, State, Task
from engine.animalia.rules.triggering import announce, announce_for
from engine.animalia.rules.twins import Mutable, Twins

PAY: Final = Option("pay")
PICK_BY_HAND: Final = Option("pick_by_hand")

_SACRIFICES: Final = (costs.ANIMALIA, costs.PARAGON, costs.SACRIFICE_RESOURCE)


@mypyc_attr(acyclic=True)
class PaidAction(Task):
    """The base of the tasks that run once their cost is paid."""

    def __init__(self) -> None:
        self.receipt = Receipt()
        self.sponsors_receipt: Receipt | None = None

    def with_receipts_of(self, original: "PaidAction", twins: Twins) -> "PaidAction":
        self.receipt = twins.of(original.receipt)
        self.sponsors_receipt = twins.optional(original.sponsors_receipt)
        return self

    def may_back_out(self) -> bool:
        return True

    def targets(self, state: State) -> list[Body]:
        """Return the cards in play that it could act on. A proposed payment tries to spare one."""
        return []


def charge(state: State, bill: Bill, action: PaidAction, picks: Picks | None = None) -> None:
    """Ask for a payment, or pay at once if the bill is free or checked `picks` are given."""
    if bill.needs and picks is None:
        state.stack.append(Payment(bill, action))
    else:
        _commit(state, bill, picks or [], action)


def spending_cost(source: Source, need: Need) -> float:
    """Estimate what spending a source costs its player, without knowing their plans."""
    if isinstance(source, Corpse):
        return 0.2 + 4 * source.value
    card = source.card
    if card.is_resource:
        return 0.3 + 0.05 * (card.versatility - source.exhausted)
    if card.food_only:
        return 0.1
    paragon = 20 if costs.PARAGON in source.yields else 0
    return card.damage + card.defense + paragon + (0 if card.token else 2)


@mypyc_attr(acyclic=True)
class Payment(Task):
    """Proposes a payment. The player takes it, backs out, or picks sources a need at a time."""

    def __init__(self, bill: Bill, action: PaidAction) -> None:
        self.bill = bill
        self.action = action
        self.chosen: Picks = [[] for _ in bill.needs]
        self.proposal: Picks = []
        self.picking: int | None = None

    def copied(self, twins: Twins) -> Mutable:
        twin = Payment(twins.of(self.bill), twins.of(self.action))
        twin.chosen = [[twin_source(it, twins) for it in picks] for picks in self.chosen]
        twin.proposal = [[twin_source(it, twins) for it in picks] for picks in self.proposal]
        twin.picking = self.picking
        return twin

    def advance(self, state: State) -> Decision | None:
        payer = Payer.of(state, self.bill.seat)
        self.proposal = self._propose(state, payer)
        if self.picking is None:
            return self._ask("pay", [PAY, PICK_BY_HAND])
        if self.picking == len(self.bill.needs):
            self.answer(state, PAY)
            return None
        return self._ask_for_source(payer, self.picking)

    def _propose(self, state: State, payer: Payer) -> Picks:
        bill, proposal = self.bill, None
        if not (bill.needed or bill.reserved or state.library.is_version_1):
            sparing = bill.sparing(None, tuple(self.action.targets(state)))
            proposal = payer.cheapest(sparing, spending_cost, self.chosen)
        proposal = proposal or payer.cheapest(bill, spending_cost, self.chosen)
        assert proposal is not None, "only what can be paid for is offered"
        return proposal

    def _ask_for_source(self, payer: Payer, index: int) -> Decision | None:
        need = self.bill.needs[index]
        met = len(self.chosen[index]) == len(self.proposal[index])
        # A total may be overpaid on purpose, to pass on Fat or to fire a trigger.
        sources = [] if met and need.role not in roles.POOLED_ROLES else self._usable(payer, index)
        if met and not sources:
            self.picking = index + 1
            return None
        options = [Option("choose", source.piece) for source in sources]
        return self._ask("source", [*options, *([DONE] if met else []), PAY])

    def _usable(self, payer: Payer, index: int) -> list[Source]:
        """Return the sources for one need that leave the rest of the bill payable."""
        needs = self.bill.needs
        offers = [payer.offers(self.bill, need) for need in needs]
        verdicts: dict[object, bool] = {}
        usable = []
        for source in offers[index]:
            if is_unavailable(source, needs[index], needs, self.chosen):
                continue
            in_swarm = isinstance(source, Body) and (source.front or source.rear)
            is_special = in_swarm or source in self.bill.needed
            kind = source if is_special else tuple(offered.get(source) for offered in offers)
            if kind not in verdicts:
                trial = [[*p, source] if i == index else p for i, p in enumerate(self.chosen)]
                if self.bill.needed:
                    verdicts[kind] = payer.cheapest(self.bill, spending_cost, trial) is not None
                else:
                    verdicts[kind] = complete(needs, offers, trial) is not None
            if verdicts[kind]:
                usable.append(source)
        return usable

    def _ask(self, kind: str, options: list[Option]) -> Decision:
        if self.action.may_back_out():
            options.append(CANCEL)
        return Decision(self.bill.seat, kind, options, self.bill.subject.piece, self)

    def answer(self, state: State, option: Option) -> None:
        if option in (PAY, CANCEL):
            state.finish(self)
            if option == PAY:
                _commit(state, self.bill, self.proposal, self.action)
        elif self.picking is None:
            self.picking = 0
        elif option == DONE:
            self.picking += 1
        else:
            corpses = state.players[self.bill.seat].corpses
            corpse = next((entry for entry in corpses if entry.piece is option.piece), None)
            self.chosen[self.picking].append(corpse or state.chosen_body(option))


def _commit(state: State, bill: Bill, picks: Picks, action: PaidAction) -> None:
    """Spend the picked sources, and schedule the action that they pay for."""
    state.stack.append(action)
    receipt = action.receipt
    sponsors = action.sponsors_receipt = Receipt() if bill.sponsor else receipt
    sacrificed: list[Body] = []
    if bill.exhausts_subject:
        _exhaust(state, bill.subject)
    if bill.sacrifices_subject:
        is_animal = bill.subject.card.is_animal
        (receipt.consumed if is_animal else sacrificed).append(bill.subject)
    if bill.sacrifices_subject or bill.takes_any(picks):
        queue_board_check(state)
    for index, need in enumerate(bill.needs):
        sources = picks[index]
        shared = _sponsors_share(state, bill.sponsor, need, sources) if bill.sponsor else None
        for source in sources:
            if isinstance(source, Corpse):
                _spend_corpse(state, bill.seat, source)
            elif need.is_resource:
                _exhaust(state, source)
            elif fate(source, need) == "sacrificed":
                sacrificed.append(source)
            elif shared is not None and source in shared:
                _use_body(state, source, need, sponsors)
            else:
                _use_body(state, source, need, receipt)
            if need.role == costs.BLOOD and isinstance(source, Body):
                announce(state, triggers.GivesBlood, source, bill.subject)
    if sacrificed:
        zones.discard_from_play(state, sacrificed)
    if bill.sponsor is not None:
        consume(state, [(sponsors, bill.sponsor), (receipt, bill.subject)])
    elif receipt.consumed:
        consume(state, [(receipt, bill.subject)])
    if sacrificed or receipt.consumed or bill.sponsor:
        for body in _sacrifices(bill, picks):
            facts = ["unconsumed"] * (body not in receipt.consumed)
            announce(state, triggers.Sacrificed, body, facts=facts)


def _sacrifices(bill: Bill, picks: Picks) -> list[Body]:
    bodies = [bill.subject] if bill.sacrifices_subject else []
    for index, need in enumerate(bill.needs):
        if need.role in _SACRIFICES:
            bodies += [source for source in picks[index] if isinstance(source, Body)]
    return bodies


def _sponsors_share(state: State, sponsor: Body, need: Need, sources: list[Source]) -> list[Source]:
    """Return the sources of a joint need that pay the sponsor's own cost. Animalia go last."""
    owed = sum(
        own.count
        for own in sponsor.card.needs
        if (own.role, own.symbols) == (need.role, need.symbols)
    )
    share = []
    for source in sorted(sources, key=lambda source: fate(source, need) == "consumed"):
        if owed > 0:
            share.append(source)
            owed -= units_for(source, need, state.turn)
    return share


def _use_body(state: State, body: Body, need: Need, receipt: Receipt) -> None:
    if fate(body, need) == "exhausted":
        _exhaust(state, body)
        if not body.card.is_resource:
            receipt.donors += (body,)
    else:
        if need.role in (costs.ANIMALIA, costs.PARAGON) and body.front is not None:
            swarm.separate(state, body)
        receipt.consumed.append(body)
        if need.is_diet:
            receipt.diet += (body,)


def _exhaust(state: State, body: Body) -> None:
    zones.exhaust(state, body)
    state.note("exhausts", body.controller, body.piece)


def _spend_corpse(state: State, seat: int, corpse: Corpse) -> None:
    player = state.players[seat]
    zones.remove_corpse(player, corpse)
    if not corpse.piece.card.token:
        player.archive.append(corpse.piece)
    state.note("spends", seat, corpse.piece, corpse.value)
    announce_for(state, triggers.SpendsCorpse, seat)
