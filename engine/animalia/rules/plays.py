"""Starts the plays of Main, cards and activated abilities: what is allowed, and at what cost."""

from dataclasses import dataclass
from typing import Final

from mypy_extensions import mypyc_attr

from engine.animalia.cards import costs
from engine.animalia.cards.abilities import Activated
from engine.animalia.cards.keywords import BABY
from engine.animalia.rules import lasting
from engine.animalia.rules import needs as roles
from engine.animalia.rules.affordability import Bill, Payer, Picks, is_edible, is_payment
from engine.animalia.rules.context import EffectContext, viewpoint
from engine.animalia.rules.effects import (
    ALWAYS_POSSIBLE,
    any_can_act,
    can_pay,
    first_targets,
    hosts_for,
)
from engine.animalia.rules.instincts import why_not_allowed
from engine.animalia.rules.invocation import Invocation
from engine.animalia.rules.library import ActivatedAbility, Card
from engine.animalia.rules.matching import holds
from engine.animalia.rules.needs import Need, Needs, merged, waivers
from engine.animalia.rules.options import CANCEL, Option, chosen_piece
from engine.animalia.rules.payment import PaidAction, charge
from engine.animalia.rules.pieces import Body, Corpse, Piece
from engine.animalia.rules.resolution import begin_resolution
from engine.animalia.rules.solver import solve
from engine.animalia.rules.state import Decision, State, Task
from engine.animalia.rules.twins import Mutable, Twins
from engine.core import lists

UNAFFORDABLE: Final = "it cannot be paid for"


def play_options(state: State, payer: Payer) -> list[Option]:
    """Return an option for each card that the player can play now.

    The verb `play` pays the printed cost, and `grow` consumes a Baby of the species instead.
    """
    player = payer.player
    revivable = [corpse.piece for corpse in revivable_corpses(state, player.seat)]
    revivable += playable_discards(state, player.seat)
    options = []
    verdicts: dict[tuple[Card, Piece | None], bool] = {}
    for piece in (*player.hand, *player.aliens[:1], *revivable):
        key = (piece.card, piece if piece in revivable else None)
        if key not in verdicts:
            verdicts[key] = why_not_play(state, payer, piece) is None
        if verdicts[key]:
            options.append(Option("play", piece))
    if any(BABY in body.keywords for body in player.animals):
        pieces = (*player.hand, *revivable)
        options += [Option("grow", piece) for piece in pieces if _can_grow(state, payer, piece)]
    return options


def allows_play(state: State, piece: Piece, picks: Picks | None, *, from_baby: bool) -> bool:
    """Return whether the card can be played now, with `picks` as the payment if given."""
    seat = state.active
    if not is_at_hand(state, seat, piece):
        return False
    if from_baby and not _can_grow(state, Payer.of(state, seat), piece):
        return False
    if picks is None:
        return from_baby or why_not_play(state, Payer.of(state, seat), piece) is None
    bill = bill_for(state, seat, piece, from_baby=from_baby)
    if piece.card.sponsor is not None or why_not_now(state, bill.subject):
        return False
    return is_payment(state, bill, picks)


def is_at_hand(state: State, seat: int, piece: Piece) -> bool:
    """Return whether a card is in hand, the next Alien, or may be played from its pile."""
    player = state.players[seat]
    if lists.has(player.hand, piece) or piece in player.aliens[:1]:
        return True
    if lasting.discard_permit(state, piece, seat) is not None:
        return True
    return any(entry.piece is piece for entry in revivable_corpses(state, seat))


def playable_discards(state: State, seat: int) -> list[Piece]:
    """Return the cards that an ability lets a player play from their discard."""
    if not state.kinds.discard_play:
        return []
    discard = state.players[seat].discard
    return [piece for piece in discard if lasting.discard_permit(state, piece, seat) is not None]


def _can_grow(state: State, payer: Payer, piece: Piece) -> bool:
    card = piece.card
    permit = lasting.discard_permit(state, piece, payer.player.seat)
    if permit is not None and permit[2].plus:
        return False
    return (
        card.is_animal
        and card.species != ""
        and bool(payer.supply(roles.baby_of(card.species)))
        and why_not_allowed(state, Body(piece, payer.player.seat)) is None
    )


def may_play_resource(state: State) -> bool:
    left = state.library.resource_plays - state.resource_plays
    if state.kinds.allowance:
        left += lasting.allowance(state, state.active, "resource_plays")
    return left > 0


def why_not_now(state: State, subject: Body) -> str | None:
    """Return what stops a card from being played, leaving its cost aside."""
    card = subject.card
    if card.is_resource and not may_play_resource(state):
        return "this turn's Resource has been played"
    if card.is_freely_played and not state.kinds.prohibition:
        return None
    if card.type == "instinct" and (card.response or card.reactions) and not card.effects:
        return "it can be played only as a response"
    replaces = card.type == "environment" and state.environment is not None
    if replaces and any(body.card.irreplaceable for body in state.ongoing):
        return "the active Environment cannot be replaced"
    if reason := why_not_allowed(state, subject):
        return reason
    if card.attachment is not None and not hosts_for(state, subject):
        return "it has nothing to attach to"
    return None


def why_not_play(state: State, payer: Payer, piece: Piece) -> str | None:
    bill = bill_for(state, payer.player.seat, piece)
    if reason := why_not_now(state, bill.subject):
        return reason
    if not payer.affords(bill):
        return UNAFFORDABLE
    if piece.card.sponsor is not None and not _sponsorships(state, payer, piece, first_only=True):
        return "no Animalia in hand can be paid for with it, less one Diet symbol"
    return None


def bill_for(state: State, seat: int, piece: Piece, *, from_baby: bool = False) -> Bill:
    needs, corpse = _price(state, seat, piece)
    if from_baby:
        needs = (roles.baby_of(piece.card.species),)
    return invocation_bill(state, Body(piece, seat), needs, corpse, from_baby)


def invocation_bill(
    state: State, subject: Body, needs: Needs, corpse: Corpse | None, from_baby: bool = False
) -> Bill:
    """Return a card's bill, whose payment must leave it a host and its additional cost."""
    piece = subject.piece
    bill = Bill(subject.controller, needs, subject, reserved=corpse)
    if piece.card.attachment is not None and not state.library.is_version_1:
        bill.needed = tuple(member for host in hosts_for(state, subject) for member in host.unit())
    elif piece.card.price and not from_baby:
        ctx = EffectContext(subject.controller, subject, piece.card.price[:1])
        bill.needed = tuple(first_targets(state, ctx))
    return bill


def begin_play(state: State, piece: Piece, picks: Picks | None, *, from_baby: bool) -> None:
    if piece.card.sponsor is not None:
        state.stack.append(ChooseSponsored(piece))
    else:
        bill = bill_for(state, state.active, piece, from_baby=from_baby)
        corpse = bill.reserved if isinstance(bill.reserved, Corpse) else None
        permit = lasting.discard_permit(state, piece, state.active)
        charge(state, bill, Invocation(bill.subject, corpse, permit=permit), picks)


def revivable_corpses(state: State, seat: int) -> list[Corpse]:
    if not state.kinds.revival or _any_per_symbol(state, seat) is None:
        return []
    return [entry for entry in state.players[seat].corpses if entry.piece.card.is_animal]


def _any_per_symbol(state: State, seat: int) -> int | None:
    rate = None
    for body in state.ongoing:
        if body.card.revival is not None and body.controller == seat and body.front is None:
            rate = min(body.card.revival.any_per_symbol, rate or body.card.revival.any_per_symbol)
    return rate


def _price(state: State, seat: int, piece: Piece) -> tuple[Needs, Corpse | None]:
    needs = lasting.cost_of(state, piece, seat)
    if state.kinds.revival and (rate := _any_per_symbol(state, seat)):
        for corpse in state.players[seat].corpses:
            if corpse.piece is piece:
                return _revival_needs(Payer.of(state, seat), needs, rate), corpse
    if (permit := lasting.discard_permit(state, piece, seat)) is not None:
        return lasting.with_extra(state, needs, permit[2].plus), None
    return needs, None


def _revival_needs(payer: Payer, needs: Needs, any_per_symbol: int) -> Needs:
    """Return a revived card's cost: symbols that ready Resources cannot pay turn into Any."""
    payable: list[Need] = []
    missing = 0
    for need in needs:
        if need.is_resource:
            earlier = [(other.count, payer.supply(other)) for other in payable]
            count = min(need.count, len(payer.supply(need)))
            while solve([*earlier, (count, payer.supply(need))]) is None:
                count -= 1
            payable.append(Need(need.role, count, need.symbols))
            missing += need.count - count
    others = [need for need in needs if not need.is_resource]
    return merged([*payable, *others, Need(costs.ANY, missing * any_per_symbol, (costs.ANY,))])


def _sponsorships(
    state: State, payer: Payer, sponsor: Piece, first_only: bool = False
) -> dict[Option, Bill]:
    """Return the payable joint bill for each Animalia in hand and Diet symbol to waive."""
    seat = payer.player.seat
    sponsor_body = None if state.library.is_version_1 else Body(sponsor, seat)
    bills = {}
    own_cost = lasting.cost_of(state, sponsor, seat)
    for piece in payer.player.hand:
        if not piece.card.is_animal:
            continue
        subject = Body(piece, seat)
        for number, (words, needs) in enumerate(waivers(lasting.cost_of(state, piece, seat)), 1):
            bill = Bill(seat, merged([*own_cost, *needs]), subject, sponsor=sponsor_body)
            if payer.affords(bill) and not why_not_allowed(state, subject):
                bills[Option("waive", piece, number, words)] = bill
                if first_only:
                    return bills
    return bills


@dataclass(slots=True, eq=False)
class ChooseSponsored(Task):
    """Asks which Animalia comes with a sponsoring card, and without which symbol."""

    sponsor: Piece

    def copied(self, twins: Twins) -> Mutable:
        return ChooseSponsored(self.sponsor)

    def advance(self, state: State) -> Decision:
        options = _sponsorships(state, Payer.of(state, state.active), self.sponsor)
        return Decision(state.active, "waiver", [*options, CANCEL], self.sponsor)

    def answer(self, state: State, option: Option) -> None:
        state.finish(self)
        if option != CANCEL:
            bill = _sponsorships(state, Payer.of(state, state.active), self.sponsor)[option]
            subject = Body(chosen_piece(option), state.active)
            charge(state, bill, Invocation(subject, sponsor=self.sponsor))


def activation_options(state: State, payer: Payer) -> list[Option]:
    """Return an option for each activated ability that the player can use now."""
    player = payer.player
    options = []
    # Twenty equal Resources, or two hundred equal tokens, are worked out once.
    verdicts: dict[ActivatedAbility, bool] = {}
    buried = discard_users(state, player.seat)
    for body in (*player.resources, *player.animals, *player.fields, *buried):
        for number, activated in enumerate(body.usable(), 1):
            if _why_not_by_source(state, body, activated):
                continue
            allowed = verdicts.get(activated) if activated.same_for_all_sources else None
            if allowed is None:
                allowed = verdicts[activated] = (
                    _why_not_by_board(state, payer, body, activated) is None
                )
            if allowed:
                options.append(Option("use", body.piece, number))
    return options


def discard_users(state: State, seat: int) -> list[Body]:
    """Return stand-ins for the cards in a discard that have an ability to use there."""
    if not state.kinds.discard_activated:
        return []
    discard = state.players[seat].discard
    return [Body(piece, seat, pile="discard") for piece in discard if piece.card.discard_activated]


def user_of(state: State, piece: Piece) -> Body | None:
    """Return a card in play, or a stand-in for one that has an ability to use from its discard."""
    if (body := state.bodies.get(piece)) is not None:
        return body
    return next((it for it in discard_users(state, piece.owner) if it.piece is piece), None)


def power_of(state: State, piece: Piece, number: int) -> tuple[Body, ActivatedAbility]:
    """Return the card and the ability that an option to use one names."""
    body = user_of(state, piece)
    assert body is not None
    return body, body.usable()[number - 1]


def allows_use(state: State, body: Body, activated: ActivatedAbility, picks: Picks | None) -> bool:
    """Return whether the ability can be used now, with `picks` as the payment if given."""
    if picks is None:
        return why_not_use(state, Payer.of(state, body.controller), body, activated) is None
    return is_usable(state, body, activated) and is_payment(
        state, bill_to_use(body, activated), picks
    )


def is_usable(state: State, body: Body, activated: ActivatedAbility) -> bool:
    """Return whether the ability can be used now, leaving its cost aside."""
    return _why_not_by_source(state, body, activated) is None and _has_something_to_act_on(
        state, body, activated
    )


def why_not_use(state: State, payer: Payer, body: Body, activated: ActivatedAbility) -> str | None:
    return _why_not_by_source(state, body, activated) or _why_not_by_board(
        state, payer, body, activated
    )


def _why_not_by_source(state: State, body: Body, activated: ActivatedAbility) -> str | None:
    if body.front is not None:
        return "a rear member's abilities are inactive"
    if activated.exhausts_source and body.exhausted:
        return "it is exhausted"
    if activated.is_limited and (reason := _why_used_up(state, body, activated.ability)):
        return reason
    if body.is_banned("use_abilities"):
        return "an effect forbids it to use abilities"
    if activated.sacrifices_source and body.is_banned("be_sacrificed"):
        return "an effect forbids it to be sacrificed"
    if activated.is_limited:
        ability = activated.ability
        if ability.condition and not holds(state, ability.condition, viewpoint(body, ability)):
            return "its condition does not hold"
        if ability.price and not _can_pay_price(state, body, activated):
            return "its price cannot be paid"
    if activated.sacrifices_source and body.card.is_animal and not is_edible(body, state.turn):
        return "it cannot be consumed on the turn it arrived"
    return None


def _why_used_up(state: State, body: Body, ability: Activated) -> str | None:
    if state.is_spent(body.piece, body.controller, ability):
        return f"it has been used this {'game' if ability.once_per_game else 'turn'}"
    if ability.twice_per_turn and state.history.count((_use_of(ability), body)) > 1:
        return "it has been used twice this turn"
    return None


def _can_pay_price(state: State, body: Body, activated: ActivatedAbility) -> bool:
    is_spent = activated.exhausts_source or activated.sacrifices_source
    ability = activated.ability
    return can_pay(state, viewpoint(body, ability), ability.price, body if is_spent else None)


def _why_not_by_board(
    state: State, payer: Payer, body: Body, activated: ActivatedAbility
) -> str | None:
    if not payer.affords(bill_to_use(body, activated)):
        return UNAFFORDABLE
    return None if _has_something_to_act_on(state, body, activated) else "it has nothing to act on"


def _has_something_to_act_on(state: State, body: Body, activated: ActivatedAbility) -> bool:
    ability = activated.ability
    # What a price will pick is not known yet, and the effects may need it.
    if ability.price or type(ability.effects[0]) in ALWAYS_POSSIBLE:
        return True
    return any_can_act(state, EffectContext(body.controller, body, ability.effects, ability))


def bill_to_use(body: Body, activated: ActivatedAbility) -> Bill:
    return Bill(
        body.controller,
        activated.needs,
        body,
        activated.exhausts_source,
        activated.sacrifices_source,
    )


def begin_activation(
    state: State, body: Body, activated: ActivatedAbility, picks: Picks | None
) -> None:
    charge(state, bill_to_use(body, activated), AbilityUse(body, activated), picks)


@mypyc_attr(acyclic=True, free_list_len=1)
class AbilityUse(PaidAction):
    """An activated ability that has been paid for and is about to resolve."""

    def __init__(self, source: Body, activated: ActivatedAbility) -> None:
        super().__init__()
        self.source = source
        self.activated = activated

    def copied(self, twins: Twins) -> Mutable:
        return AbilityUse(twins.of(self.source), self.activated).with_receipts_of(self, twins)

    def targets(self, state: State) -> list[Body]:
        source, ability = self.source, self.activated.ability
        effects = (*ability.price, *ability.effects)
        return first_targets(state, EffectContext(source.controller, source, effects, ability))

    def advance(self, state: State) -> None:
        state.finish(self)
        source, ability = self.source, self.activated.ability
        if self.activated.is_limited:
            state.spend(source.piece, source.controller, ability)
            if ability.twice_per_turn:
                state.history.append((_use_of(ability), source))
        state.note("uses", source.controller, source.piece)
        steps = self.activated.steps
        begin_resolution(
            state, EffectContext(source.controller, source, steps, ability, self.receipt)
        )


def _use_of(ability: Activated) -> str:
    """Return the deed under which the turn's history counts the uses of an ability."""
    return f"used {ability!r}"
