"""Takes a card that has been paid for through the response window and into play."""

from typing import Final

from mypy_extensions import mypyc_attr

from engine.animalia.cards.keywords import FAT
from engine.animalia.cards.statics import DiscardPlay
from engine.animalia.cards.triggers import Invoked
from engine.animalia.rules import lasting, zones
from engine.animalia.rules.context import EffectContext, viewpoint
from engine.animalia.rules.deaths import queue_board_check
from engine.animalia.rules.effects import first_targets, hosts_for
from engine.animalia.rules.instincts import (
    PASS,
    DiscardAfterUse,
    InstinctPlay,
    can_play_instinct,
    instinct_bill,
    spend_card,
)
from engine.animalia.rules.library import paying
from engine.animalia.rules.matching import fits
from engine.animalia.rules.options import Option, choices, chosen_piece
from engine.animalia.rules.payment import PaidAction, charge
from engine.animalia.rules.pieces import Body, Corpse, Piece
from engine.animalia.rules.resolution import begin_resolution
from engine.animalia.rules.state import Decision, State
from engine.animalia.rules.triggering import announce, queue_entry_triggers
from engine.animalia.rules.twins import Mutable, Twins
from engine.core import lists

_UNANSWERABLE: Final = ("resource", "deckend")


@mypyc_attr(acyclic=True)
class Invocation(PaidAction):
    """A paid card on its way into play: open to one response, then resolved or cancelled.

    `subject` stands in for the card, which is in a pile, the next Alien, or `corpse`. `permit` is
    what allows it from the discard.
    """

    def __init__(
        self,
        subject: Body,
        corpse: Corpse | None = None,
        sponsor: Piece | None = None,
        permit: tuple[Piece, int, DiscardPlay] | None = None,
    ) -> None:
        super().__init__()
        self.subject = subject
        self.corpse = corpse
        self.sponsor = sponsor
        self.permit = permit
        self.stage = "announce"
        self.price: EffectContext | None = None

    def copied(self, twins: Twins) -> Mutable:
        twin = Invocation(twins.of(self.subject), self.corpse, self.sponsor, self.permit)
        return twin.as_far_as(self, twins)

    def as_far_as(self, original: "Invocation", twins: Twins) -> PaidAction:
        self.stage, self.price = original.stage, twins.optional(original.price)
        return self.with_receipts_of(original, twins)

    def advance(self, state: State) -> Decision | None:
        seat, piece = self.subject.controller, self.subject.piece
        if self.stage == "announce":
            if self._is_gone(state):
                state.finish(self)
                return None
            self._announce(state)
            if piece.card.price:
                steps = paying(piece.card.price, ())
                self.price = EffectContext(seat, self.subject, steps, None, self.receipt)
                queue_board_check(state)
                begin_resolution(state, self.price)
                return None
        if self.price is not None and not self.price.done:
            self._cancel(state)
            return None
        if self.stage == "window":
            responses = self._responses(state)
            if responses or state.asks_forced_choices:
                return Decision(1 - seat, "respond", [*responses, PASS], piece)
        self.stage = "resolve"
        if state.cancelled and not piece.card.uncancellable:
            self._cancel(state)
        elif piece.card.attachment is None:
            self._resolve(state, None)
        elif hosts := hosts_for(state, self.subject):
            return Decision(seat, "host", choices([host.piece for host in hosts]), piece)
        else:
            self._cancel(state)
        return None

    def answer(self, state: State, option: Option) -> None:
        if self.stage == "resolve":
            self._resolve(state, state.chosen_body(option))
        elif option == PASS:
            self.stage = "resolve"
        else:
            instinct = Body(chosen_piece(option), 1 - self.subject.controller)
            response = instinct.card.response
            assert response is not None
            ctx = EffectContext(instinct.controller, instinct, response.effects, response)
            ctx.that = self.subject
            charge(state, instinct_bill(state, instinct), InstinctResponse(ctx, self))

    def targets(self, state: State) -> list[Body]:
        subject = self.subject
        effects = (*subject.card.price, *subject.card.effects)
        return first_targets(state, EffectContext(subject.controller, subject, effects))

    def cards_being_played(self) -> list[Piece]:
        return [self.subject.piece] if self.sponsor is None else [self.sponsor, self.subject.piece]

    def _is_gone(self, state: State) -> bool:
        """Return whether a death that the payment caused has taken the card out of reach."""
        player = state.players[self.subject.controller]
        if lists.has(player.hand, self.subject.piece) or self.subject.piece in player.aliens:
            return False
        return zones.locate(state, self.subject) is None

    def _announce(self, state: State) -> None:
        player = state.players[self.subject.controller]
        for piece in self.cards_being_played():
            if self.corpse is not None:
                zones.remove_corpse(player, self.corpse)
                state.note("revives", player.seat, piece, self.corpse.value)
            elif lists.has(player.hand, piece):
                lists.remove(player.hand, piece)
            elif piece in player.aliens:
                player.aliens.remove(piece)
            else:
                zones.take_from_pile(state, Body(piece, player.seat))
            state.in_flight.append(piece)
            state.note("plays", player.seat, piece)
            lasting.use_cost_changes(state, piece, player.seat)
        if self.permit is not None:
            state.used.add(self.permit)
        if self.subject.card.is_resource:
            state.resource_plays += 1
        self.stage = "resolve" if self.subject.card.type in _UNANSWERABLE else "window"

    def _responses(self, state: State) -> list[Option]:
        responder = state.players[1 - self.subject.controller]
        return [
            Option("play", piece)
            for piece in responder.hand
            if piece.card.response is not None
            and not responder.passive
            and self._can_answer(state, Body(piece, responder.seat))
        ]

    def _can_answer(self, state: State, instinct: Body) -> bool:
        seat, response = instinct.controller, instinct.card.response
        assert response is not None
        ctx = viewpoint(instinct)
        is_meant = any(
            fits(state, response.to, Body(p, 1 - seat), ctx) for p in self.cards_being_played()
        )
        return is_meant and can_play_instinct(state, instinct)

    def _cancel(self, state: State) -> None:
        state.finish(self)
        to_hand, state.cancelled = state.cancelled == "hand", ""
        for piece in self.cards_being_played():
            state.note("cancelled", self.subject.controller, piece)
            spend_card(state, piece, to_hand)

    def _resolve(self, state: State, host: Body | None) -> None:
        state.finish(self)
        state.cancelled = ""
        subject, card = self.subject, self.subject.card
        state.note("invokes", subject.controller, subject.piece)
        if card.lasting:
            subject = self._arrive(state, host)
        else:
            state.stack.append(DiscardAfterUse(subject.piece))
            if not state.library.is_version_1:
                announce(state, Invoked, subject)
        state.history.append(("invoked", subject))
        if card.effects:
            ctx = EffectContext(subject.controller, subject, card.effects, None, self.receipt)
            begin_resolution(state, ctx)
            if card.lasting or self.sponsor is not None:
                queue_board_check(state)
        if self.sponsor is not None:
            state.note("invokes", subject.controller, self.sponsor)
            state.stack.append(DiscardAfterUse(self.sponsor))
            source = Body(self.sponsor, subject.controller)
            receipt = self.receipt if state.library.is_version_1 else self.sponsors_receipt
            ctx = EffectContext(subject.controller, source, source.card.effects, None, receipt)
            begin_resolution(state, ctx)

    def _arrive(self, state: State, host: Body | None) -> Body:
        seat, piece = self.subject.controller, self.subject.piece
        state.in_flight.remove(piece)
        body = zones.enter_play(state, piece, seat)
        if host is not None:
            body.host = host
            state.note("attaches", seat, piece, other=host.piece)
        if self.sponsor is not None:
            body.sponsor = self.sponsor.card.sponsor
        fat = sum(meal.counters.get(FAT, 0) for meal in self.receipt.diet)
        if fat and piece.card.is_animal:
            body.add_counters(FAT, fat)
            state.stale = True
            state.note_counters(body, FAT, fat)
        if self.corpse is not None:
            zones.collect(state, seat, None, self.corpse.value, "revival")
        queue_entry_triggers(state, [body], invoked=True, receipt=self.receipt)
        return body


@mypyc_attr(acyclic=True)
class InstinctResponse(InstinctPlay):
    """An Instinct that answers an invocation, and so closes its window."""

    def __init__(self, ctx: EffectContext, answered: Invocation) -> None:
        super().__init__(ctx)
        self.answered = answered

    def copied(self, twins: Twins) -> Mutable:
        twin = InstinctResponse(twins.of(self.ctx), twins.of(self.answered))
        return twin.with_receipts_of(self, twins)

    def advance(self, state: State) -> None:
        self.answered.stage = "resolve"
        InstinctPlay.advance(self, state)
