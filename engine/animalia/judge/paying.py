"""Pays with the cards that a step lists, through the engine's own step-by-step payment."""

from engine.animalia.cards.costs import SACRIFICE_RESOURCE
from engine.animalia.judge.references import Reference
from engine.animalia.judge.table import RefusedError, Table
from engine.animalia.rules.decisions import DONE, Option
from engine.animalia.rules.needs import POOLED_ROLES
from engine.animalia.rules.payment import PAY, PICK_BY_HAND, Payment
from engine.animalia.rules.pieces import Source
from engine.animalia.rules.purse import NO_HOST_LEFT, Offers, Picks, Purse, complete, unavailable


def pay(table: Table, paying: list[str] | None, sacrificing: list[str] | None) -> None:
    """What a step does not list is paid as the engine proposes."""
    decision = table.state.pending
    payment = decision and decision.detail
    if not isinstance(payment, Payment):
        if paying or sacrificing:
            raise RefusedError("there is nothing to pay with those")
    elif paying is None and sacrificing is None:
        table.apply(PAY)
    else:
        _enter(table, payment, _assignment(table, payment, paying, sacrificing))


def _assignment(
    table: Table, payment: Payment, paying: list[str] | None, sacrificing: list[str] | None
) -> Picks:
    needs, purse = payment.bill.needs, Purse.of(table.state, payment.bill.seat)
    offers = [purse.offers(payment.bill, need) for need in needs]
    groups = []
    for texts, sacrifices in ((paying, False), (sacrificing, True)):
        indexes = [i for i, n in enumerate(needs) if (n.role == SACRIFICE_RESOURCE) == sacrifices]
        if texts is not None:
            listed = _sources(table, table.naming.parse_all(texts), [offers[i] for i in indexes])
            groups.append((listed, indexes))
            for index in indexes:
                offers[index] = {s: offers[index][s] for s in listed if s in offers[index]}
    picks = complete(needs, offers, [[] for _ in needs])
    if picks is None:
        raise RefusedError(f"those do not pay {' '.join(need.words() for need in needs)}")
    for listed, indexes in groups:
        for source in listed:
            if not any(source in picks[index] for index in indexes):
                _overpay(table, payment, source, offers, picks)
    if not payment.bill.leaves_needed(picks):
        raise RefusedError(NO_HOST_LEFT)
    return picks


def _sources(table: Table, references: list[Reference], offers: list[Offers]) -> list[Source]:
    usable = {source.piece: source for offered in offers for source in offered}
    sources: list[Source] = []
    for reference in references:
        fitting = [usable[p.piece] for p in table.existing(reference) if p.piece in usable]
        unused = [source for source in fitting if source not in sources]
        if not unused:
            trouble = "cannot pay twice" if fitting else "cannot pay any part of this cost"
            raise RefusedError(f"{reference.text} {trouble}")
        sources.append(unused[0])
    return sources


def _overpay(
    table: Table, payment: Payment, source: Source, offers: list[Offers], picks: Picks
) -> None:
    needs = payment.bill.needs
    for need, offered, chosen in zip(needs, offers, picks, strict=True):
        is_free = source not in unavailable(need, needs, picks)
        if need.role in POOLED_ROLES and source in offered and is_free:
            chosen.append(source)
            return
    raise RefusedError(f"{table.naming.name(source.piece)} is more than the cost takes")


def _enter(table: Table, payment: Payment, picks: Picks) -> None:
    table.apply(PICK_BY_HAND)
    for index, sources in enumerate(picks):
        for source in sources:
            table.apply(Option("choose", source.piece))
        if payment in table.state.stack and payment.picking == index:
            table.apply(DONE)
