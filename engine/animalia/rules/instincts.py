"""Plays Instincts outside Main, and holds the steps that they share with other cards."""

from dataclasses import dataclass
from typing import Final

from mypy_extensions import mypyc_attr

from engine.animalia.cards.abilities import Reaction
from engine.animalia.cards.triggers import Invoked, Pause
from engine.animalia.rules import lasting, zones
from engine.animalia.rules.affordability import Bill, Payer
from engine.animalia.rules.context import EffectContext, viewpoint
from engine.animalia.rules.deaths import queue_board_check
from engine.animalia.rules.effects import any_can_act, can_pay
from engine.animalia.rules.library import paying
from engine.animalia.rules.matching import holds
from engine.animalia.rules.options import Option
from engine.animalia.rules.payment import PaidAction, charge
from engine.animalia.rules.pieces import Body, Piece
from engine.animalia.rules.resolution import begin_resolution
from engine.animalia.rules.state import Decision, State, Task
from engine.animalia.rules.triggering import announce
from engine.animalia.rules.twins import Mutable, Twins

PASS: Final = Option("pass")


def why_not_allowed(state: State, subject: Body) -> str | None:
    """Return what a card's own terms, or an ability in play, say against playing it now."""
    card = subject.card
    for requirement in card.requirements:
        if not holds(state, requirement.condition, viewpoint(subject)):
            return "its condition does not hold"
    if card.price and not can_pay(state, viewpoint(subject), card.price, subject):
        return "its additional cost cannot be paid"
    return "an effect forbids it" if lasting.is_prohibited(state, subject) else None


def instinct_bill(state: State, instinct: Body) -> Bill:
    seat = instinct.controller
    return Bill(seat, lasting.cost_of(state, instinct.piece, seat), instinct)


def can_play_instinct(state: State, instinct: Body) -> bool:
    payer = Payer.of(state, instinct.controller)
    return not why_not_allowed(state, instinct) and payer.affords(instinct_bill(state, instinct))


@mypyc_attr(acyclic=True)
class InstinctPlay(PaidAction):
    """An Instinct that has been paid for, outside Main. Nothing answers it."""

    def __init__(self, ctx: EffectContext) -> None:
        super().__init__()
        self.ctx = ctx

    def advance(self, state: State) -> None:
        state.finish(self)
        ctx, instinct = self.ctx, self.ctx.source
        seat, piece = ctx.seat, instinct.piece
        state.players[seat].hand.remove(piece)
        state.in_flight.append(piece)
        state.note("plays", seat, piece)
        state.note("invokes", seat, piece)
        state.history.append(("invoked", instinct))
        lasting.use_cost_changes(state, piece, seat)
        if not state.library.is_version_1:
            announce(state, Invoked, instinct)
        queue_board_check(state)
        state.stack.append(DiscardAfterUse(piece))
        ctx.receipt, ctx.effects = self.receipt, paying(piece.card.price, ctx.effects)
        begin_resolution(state, ctx)

    def cards_being_played(self) -> list[Piece]:
        return [self.ctx.source.piece]

    def follow_swarm(self, old: Body, new: Body) -> None:
        self.ctx.follow_swarm(old, new)


@mypyc_attr(acyclic=True)
class DiscardAfterUse(Task):
    """Discards a single-use card after its effects, which therefore cannot find it there."""

    def __init__(self, piece: Piece) -> None:
        self.piece = piece

    def copied(self, twins: Twins) -> Mutable:
        return DiscardAfterUse(self.piece)

    def advance(self, state: State) -> None:
        state.finish(self)
        spend_card(state, self.piece)


def spend_card(state: State, piece: Piece, to_hand: bool = False) -> None:
    state.in_flight.remove(piece)
    if to_hand and piece.card.type != "alien":
        state.players[piece.owner].hand.append(piece)
    else:
        zones.discard(state, piece)


@dataclass(slots=True, eq=False)
class Offer(Task):
    """Lets a player play one of the Instincts that can react to what has just happened."""

    reactions: list[EffectContext]
    moment: str = ""

    def copied(self, twins: Twins) -> Mutable:
        return Offer(twins.listed(self.reactions), self.moment)

    def advance(self, state: State) -> Decision | None:
        seat = self.reactions[0].seat
        hand, able = state.players[seat].hand, dict[Piece, EffectContext]()
        for ctx in self.reactions:
            is_of_use = ctx.source.piece in hand and any_can_act(state, ctx)
            if is_of_use and can_play_instinct(state, ctx.source):
                able.setdefault(ctx.source.piece, ctx)
        if not able:
            state.finish(self)
            return None
        self.reactions = list(able.values())
        self.moment = self._moment(state)
        cause = state.attack.attacker if state.attack else self.reactions[0].that
        options = [*(Option("play", piece) for piece in able), PASS]
        return Decision(seat, "respond", options, cause.piece if cause else None, self)

    def _moment(self, state: State) -> str:
        """Say what the first of the Instincts reacts to."""
        reaction, attack = self.reactions[0].ability, state.attack
        assert isinstance(reaction, Reaction)
        if not isinstance(reaction.when, Pause):
            return reaction.when.words().replace("whenever", "now that", 1)
        if attack is not None:
            return "before the fight" if attack.is_answered else "before defenders are chosen"
        return "as the turn ends" if state.phase == "end" else "as Main starts"

    def answer(self, state: State, option: Option) -> None:
        if option == PASS:
            state.finish(self)
        else:
            ctx = next(ctx for ctx in self.reactions if ctx.source.piece is option.piece)
            charge(state, instinct_bill(state, ctx.source), OfferTaken(ctx, self))

    def follow_swarm(self, old: Body, new: Body) -> None:
        for ctx in self.reactions:
            ctx.follow_swarm(old, new)


class OfferTaken(InstinctPlay):
    """An Instinct that was offered. The offer stands until it is paid for."""

    def __init__(self, ctx: EffectContext, offer: Offer) -> None:
        super().__init__(ctx)
        self.offer = offer

    def copied(self, twins: Twins) -> Mutable:
        return OfferTaken(twins.of(self.ctx), twins.of(self.offer)).with_receipts_of(self, twins)

    def advance(self, state: State) -> None:
        state.finish(self.offer)
        InstinctPlay.advance(self, state)
