"""Shows a game as one seat may see it: a live view for bots, and a JSON snapshot."""

from collections import Counter
from collections.abc import Iterable
from typing import Any, Final

from engine.animalia.cards.abilities import Ability, Effect
from engine.animalia.cards.conditions import Condition
from engine.animalia.cards.effects import Invoke, Targeted
from engine.animalia.cards.filters import ByHowMuch, Filter
from engine.animalia.cards.statics import Limit
from engine.animalia.rules import combat, damage, invoking, lasting, matching, naming, plays, swarm
from engine.animalia.rules.affordability import Bill, Payer, Picks, is_payment
from engine.animalia.rules.context import EffectContext
from engine.animalia.rules.effects import can_act, can_complete, hosts_for, targets
from engine.animalia.rules.library import ActivatedAbility, Card
from engine.animalia.rules.needs import Needs
from engine.animalia.rules.options import Option, chosen_piece
from engine.animalia.rules.payment import spending_cost
from engine.animalia.rules.pieces import Body, Corpse, Piece, Player
from engine.animalia.rules.redealing import redealt
from engine.animalia.rules.settlement import MAX_WAVES, Settlement
from engine.animalia.rules.state import Combat, State
from engine.core import lists


class SeatView:
    """A live view of a game from one seat: its own hand, and only the size of hidden zones.

    Every pair is by seat. The lists are the game's own, to read and not to change.
    """

    def __init__(self, state: State, seat: int) -> None:
        self._state: Final = state
        self.seat: Final = seat
        self.library: Final = state.library
        self.kinds: Final = state.kinds
        first, second = state.players
        self.hand: Final = state.players[seat].hand
        self.animals: Final[tuple[list[Body], ...]] = first.animals, second.animals
        self.resources: Final[tuple[list[Body], ...]] = first.resources, second.resources
        self.fields: Final[tuple[list[Body], ...]] = first.fields, second.fields
        self.aliens: Final[tuple[list[Piece], ...]] = first.aliens, second.aliens
        self.discards: Final[tuple[list[Piece], ...]] = first.discard, second.discard
        self.corpses: Final[tuple[list[Corpse], ...]] = first.corpses, second.corpses
        self.may_play_from_piles = state.kinds.revival or state.kinds.discard_play
        self.has_cost_changes = state.kinds.cost_change
        self._has_prohibitions = state.kinds.prohibition
        self._may_have_limits = state.kinds.limit
        self.has_damage_changes = state.kinds.damage_change
        self.opponent_is_passive = state.players[1 - seat].passive

    @property
    def has_limits(self) -> bool:
        """Whether a card in play limits who may do what to whom."""
        if not self._may_have_limits:
            return False
        return any(isinstance(it, Limit) for body in self._state.ongoing for it in body.card.rules)

    @property
    def turn(self) -> int:
        return self._state.turn

    @property
    def environment(self) -> Body | None:
        return self._state.environment

    def may_play_resource(self) -> bool:
        return plays.may_play_resource(self._state)

    def zoo_size(self, seat: int) -> int:
        return len(self._state.players[seat].zoo)

    def points_in_own_zoo(self) -> int:
        """Return the Corpse Value left in this seat's Zoo, which a player knows from their list."""
        return sum(piece.card.corpse_value for piece in self._unseen_own())

    def cards_in_own_zoo(self) -> set[Card]:
        """Return the cards that are left of this seat's list."""
        return {piece.card for piece in self._unseen_own()}

    def _unseen_own(self) -> list[Piece]:
        player = self._state.players[self.seat]
        return player.zoo + player.pile("face_down") if player.aside else player.zoo

    def points_to_win(self, seat: int) -> int:
        return self.library.victory_target - self._state.players[seat].score

    def body(self, piece: Piece | None) -> Body:
        assert piece is not None
        return self._state.bodies[piece]

    def body_if_in_play(self, piece: Piece) -> Body | None:
        return self._state.bodies.get(piece)

    def power(self, use: Option) -> tuple[Body, ActivatedAbility]:
        assert use.number is not None
        return plays.power_of(self._state, chosen_piece(use), use.number)

    def guess(self, seed: int) -> State:
        """Return a whole game that looks the same from this seat, which must be the one asked."""
        assert self._state.pending is not None and self._state.pending.seat == self.seat
        return redealt(self._state, seed)

    def is_payment(self, bill: Bill, picks: Picks) -> bool:
        return is_payment(self._state, bill, picks)

    def payer(self) -> Payer:
        return Payer.of(self._state, self.seat)

    def bill(self, piece: Piece) -> Bill:
        return plays.bill_for(self._state, self.seat, piece)

    def revivable(self) -> list[Corpse]:
        return plays.revivable_corpses(self._state, self.seat)

    def bill_to_invoke(self, effect: Invoke, piece: Piece, seat: int) -> Bill:
        return invoking.bill_to_invoke(self._state, effect, piece, seat)

    def playable_discards(self) -> list[Piece]:
        return plays.playable_discards(self._state, self.seat)

    def discard_users(self) -> list[Body]:
        return plays.discard_users(self._state, self.seat)

    def is_playable(self, piece: Piece) -> bool:
        """Return whether a card can be played now, leaving its cost aside."""
        if piece.card.is_freely_played and not self._has_prohibitions:
            return not piece.card.is_resource or self.may_play_resource()
        return plays.why_not_now(self._state, Body(piece, self.seat)) is None

    def is_usable(self, body: Body, activated: ActivatedAbility) -> bool:
        return plays.is_usable(self._state, body, activated)

    @property
    def attack(self) -> Combat | None:
        return self._state.attack

    @property
    def is_own_turn(self) -> bool:
        return self._state.active == self.seat

    @property
    def lasting_cards(self) -> int:
        return len(self._state.ongoing) + len(self._state.lingering)

    @property
    def steps_this_turn(self) -> int:
        return self._state.steps_this_turn

    @property
    def waves_left(self) -> int:
        """How many more waves of triggers would end the game as a draw."""
        stack = self._state.stack if self._state.loops else []
        return MAX_WAVES - max([0, *(it.waves for it in stack if isinstance(it, Settlement))])

    @property
    def is_main(self) -> bool:
        return self._state.phase == "main"

    @property
    def is_turn_ending(self) -> bool:
        return self._state.phase == "end"

    def needs(self, piece: Piece) -> Needs:
        """Return what a card in hand costs now."""
        return lasting.cost_of(self._state, piece, self.seat)

    def context(self, source: Body, ability: Ability | None = None) -> EffectContext:
        """Return a context for the methods below, in which hidden cards are blanks."""
        ctx = EffectContext(source.controller, source, (), ability)
        ctx.viewer = self.seat
        return ctx

    def holds(self, condition: Condition, ctx: EffectContext) -> bool:
        return matching.holds(self._state, condition, self._own(ctx))

    def number(self, amount: ByHowMuch, ctx: EffectContext) -> int:
        return matching.number(self._state, amount, self._own(ctx))

    def fits(self, filter: Filter, body: Body, ctx: EffectContext) -> bool:
        return matching.fits(self._state, filter, body, self._own(ctx))

    def cards(self, filter: Filter, ctx: EffectContext) -> list[Body]:
        return matching.cards_fitting(self._state, filter, self._own(ctx))

    def referred(self, reference: str, ctx: EffectContext) -> list[Body]:
        return matching.referred(self._state, reference, self._own(ctx))

    def known_names(self, kind: str, owner: int, ctx: EffectContext) -> Counter[str]:
        """Count the names among one owner's cards, as far as this seat knows them."""
        return naming.known_names(self._state, ctx.for_seat(self.seat), kind, owner)

    def targets(self, effect: Targeted, ctx: EffectContext) -> list[Body]:
        return targets(self._state, self._own(ctx), effect)

    def can_complete(self, effect: Effect, ctx: EffectContext) -> bool:
        return can_complete(self._state, self._own(ctx), effect)

    def can_act(self, effect: Effect, ctx: EffectContext) -> bool:
        return can_act(self._state, self._own(ctx), effect)

    def _own(self, ctx: EffectContext) -> EffectContext:
        assert ctx.viewer == self.seat, "a bot may not look through the engine's own context"
        return ctx

    def damage_after_changes(self, dealer: Body, victim: Body | None, amount: int, way: str) -> int:
        return damage.after_changes(self._state, dealer, victim, amount, way, is_real=False)

    def fight_damage(self, body: Body, foe: Body | None, amount: int, dealt: bool) -> int:
        """Return what a body's own changes leave of the damage that it has `dealt`, or takes."""
        return damage.changed_by(self._state, body, foe, amount, "fights", dealt, is_real=False)

    def cost_of_paying(self, bill: Bill) -> float:
        """Estimate what either player loses by the payment that the engine would propose."""
        picks = Payer.of(self._state, bill.seat).cheapest(bill, spending_cost) or []
        paying = zip(bill.needs, picks, strict=False)
        return lists.total(
            [spending_cost(each, need) for need, sources in paying for each in sources]
        )

    def can_oppose(self, defender: Body, attacker: Body, intercepting: bool) -> bool:
        return combat.why_not_oppose(self._state, defender, attacker, intercepting) is None

    def prey_for(self, hunter: Body) -> list[Body]:
        return combat.prey_of(self._state, hunter)

    def hosts(self, subject: Body) -> list[Body]:
        return hosts_for(self._state, subject)

    def attackers_left(self) -> int | None:
        return lasting.attackers_left(self._state)

    def can_attack(self, body: Body) -> bool:
        return combat.why_not_attack(self._state, body) is None

    def can_hit(self, body: Body) -> bool:
        return combat.allows_attack(self._state, "attack", body)

    def has_defended(self, body: Body) -> bool:
        state = self._state
        return body.piece in state.defended and not combat.has_defense_left(state, body)

    def can_lead(self, body: Body) -> bool:
        return swarm.why_not_front(self._state, body) is None

    def can_follow(self, body: Body) -> bool:
        return swarm.why_not_member(self._state, body) is None


def snapshot(state: State, seat: int | None) -> dict[str, Any]:
    """Return the game as one seat sees it, ready for JSON. With no seat, both hands show."""
    return {
        "seat": seat,
        "turn": state.turn,
        "active": state.active,
        "phase": state.phase,
        "resolving": _cards(state.in_flight),
        "players": [_player_to_json(state, p, own=seat in (p.seat, None)) for p in state.players],
    }


def _player_to_json(state: State, player: Player, own: bool) -> dict[str, Any]:
    # Few games have these, so they are left out while empty.
    rare = {"aside": _cards(player.pile("aside")), "face_down": len(player.pile("face_down"))}
    if state.kinds.exposure:
        rare["revealed_top"] = _cards(lasting.exposed(state, player.seat, "top"))
        rare["revealed_hand"] = [] if own else _cards(lasting.exposed(state, player.seat, "hand"))
    return {key: value for key, value in rare.items() if value} | {
        "score": player.score,
        "zoo_size": len(player.zoo),
        "hand_size": len(player.hand),
        "hand": _cards(player.hand) if own else None,
        "resources": [_body_to_json(body) for body in player.resources],
        "animals": [_body_to_json(body) | _animal_to_json(state, body) for body in player.animals],
        "fields": [_body_to_json(body) for body in player.fields],
        "discard": _cards(player.discard),
        "corpses": [card_to_json(entry.piece) | {"value": entry.value} for entry in player.corpses],
        "archive": _cards(player.archive),
        "aliens": _cards(player.aliens),
        "used_aliens": _cards(player.used_aliens),
    }


def _cards(pieces: Iterable[Piece]) -> list[dict[str, Any]]:
    return [card_to_json(piece) for piece in pieces]


def card_to_json(piece: Piece) -> dict[str, Any]:
    card = piece.card
    return {
        "id": piece.id,
        "slug": card.slug,
        "name": card.name,
        "owner": piece.owner,
        "token": card.token,
    }


def _body_to_json(body: Body) -> dict[str, Any]:
    return card_to_json(body.piece) | {
        "exhausted": body.exhausted,
        "counters": dict(body.counters),
        "attached_to": body.host and body.host.piece.id,
    }


def _animal_to_json(state: State, body: Body) -> dict[str, Any]:
    return {
        "damage": body.damage,
        "defense": body.defense,
        "marked_damage": body.wounds,
        "corpse_value": body.corpse_value,
        "yield": dict(body.yields),
        "keywords": sorted(body.keywords),
        "traits": sorted(body.traits),
        "species": body.card.species,
        "food_only": body.card.food_only,
        "mark": body.sponsor and body.sponsor.mark,
        "behind": body.front and body.front.piece.id,
        "new": body.entered_turn == state.turn,
        "attacked": body.piece in state.attacked,
        "defended": body.piece in state.defended,
    }
