"""Plays the default bot's Main in stages: a Resource, cards, abilities, and then Swarms."""

from typing import Final

from mypy_extensions import mypyc_attr

from engine.animalia.bots import draws, valuation
from engine.animalia.bots.combat import SwarmPlanner
from engine.animalia.bots.context import BotContext, CardProfile, Power
from engine.animalia.bots.fights import has_lethal_attack
from engine.animalia.bots.payments import PaymentPlanner
from engine.animalia.cards import effects as fx
from engine.animalia.cards.abilities import Activated
from engine.animalia.cards.keywords import BABY
from engine.animalia.rules import needs as roles
from engine.animalia.rules.affordability import Bill, Picks, is_edible
from engine.animalia.rules.effects.base import CARD_IN_HAND, WINNING
from engine.animalia.rules.library import ActivatedAbility, Card
from engine.animalia.rules.needs import Need
from engine.animalia.rules.options import Option
from engine.animalia.rules.pieces import Body, Piece, Source
from engine.animalia.rules.plays import bill_to_use
from engine.animalia.rules.state import Decision
from engine.animalia.rules.turn import TO_COMBAT
from engine.core import lists

_CROWD: Final = 24  # Animalia on one side, past which one more token adds nothing

_WORTH_DOING: Final = 0.05
_TURNS_AHEAD: Final = 4  # that a Zoo must last under a card that draws every turn
_MOST_ANIMALS: Final = 200  # well short of the number at which the engine stops a game
_MOST_MOVES: Final = 300  # in one Main, so that a loop that leads nowhere ends


@mypyc_attr(acyclic=True, free_list_len=1)
class Move:
    """A possible play, with its net gain and the number of Resources that it takes."""

    def __init__(self, gain: float, resources: int, option: Option) -> None:
        self.gain = gain
        self.resources = resources
        self.option: Final = option


@mypyc_attr(acyclic=True)
class AbilityPlanner:
    """Chooses one turn's activated abilities. One not worth using is not weighed again."""

    def __init__(self, ctx: BotContext) -> None:
        self.ctx: Final = ctx
        self.view: Final = ctx.view
        self.uses: Final[list[Activated]] = []
        self.dismissed: Final[list[Power]] = []
        self.waiting: Final[list[Power]] = []  # until the cards are played
        self.resources_seen = 0
        self.held: object = None

    def before_cards(self, planner: PaymentPlanner) -> Option | None:
        """Return a use that the cards should wait for: free food, or a search for a better one."""
        ctx, view = self.ctx, self.view
        for row in (view.fields[ctx.seat], planner.ready):
            for body in row:
                if not body.card.powers:
                    continue
                for power in ctx.profiles[body.card].early_powers:
                    if self._comes_first(body, power, planner):
                        move = self._weigh(body, power, planner)
                        least = ctx.weights.search_first if power.searches else 0.0
                        if move is not None and move.gain > least:
                            self.uses.append(power.activated.ability)
                            return move.option
                        self.waiting.append(power)
        return None

    def _comes_first(self, body: Body, power: Power, planner: PaymentPlanner) -> bool:
        if power.searches:
            is_due = len(planner.ready) >= power.exhausted and not lists.has(self.waiting, power)
        else:
            is_due = self.ctx.goal is not None
        return is_due and self.view.is_usable(body, power.activated)

    def best(self, planner: PaymentPlanner) -> Option | None:
        ctx, view, ready = self.ctx, self.view, len(planner.ready)
        if ready > self.resources_seen:
            self.dismissed.clear()
        self.resources_seen = ready
        best: Move | None = None
        weighed_now: list[Activated] = []
        for body in planner.ready + planner.animals + view.fields[ctx.seat] + view.discard_users():
            if not body.card.powers:
                continue
            profile = ctx.profiles[body.card]
            for power in profile.discard_powers if body.pile else profile.powers:
                activated = power.activated
                if activated.resources > ready or lists.has(self.dismissed, power):
                    continue
                if lists.has(weighed_now, activated.ability) or not view.is_usable(body, activated):
                    continue
                weighed_now.append(activated.ability)
                move = self._weigh(body, power, planner)
                if move is None:
                    self.dismissed.append(power)
                elif best is None or move.gain > best.gain:
                    best, used = move, activated
        if best is None:
            return None
        self.uses.append(used.ability)
        return best.option

    def _weigh(self, body: Body, power: Power, planner: PaymentPlanner) -> Move | None:
        """Return the use of an ability, with its gain for each card that it exhausts."""
        ctx, activated = self.ctx, power.activated
        if sum(1 for ability in self.uses if ability is activated.ability) >= power.most_uses:
            return None
        if activated.ability is self.held:
            return None
        if power.makes_tokens and len(planner.animals) >= _CROWD:
            return None
        paid = planner.payment(activated.needs, None, bill_to_use(body, activated))
        if paid is None:
            return None
        picks, loss = paid
        if power.moves_itself:
            gain = self._gain_from_moving(body)
        else:
            gain = valuation.effects_gain(ctx, activated.steps, body, loss)
        gain -= loss + self._cost_to_source(body, activated, planner)
        if power.is_one_removal:
            gain -= CARD_IN_HAND  # a better target will come
        if gain <= 0:
            return None
        option = Option("use", body.piece, power.number, picks=picks)
        return Move(gain / max(1, power.exhausted), activated.resources, option)

    def _cost_to_source(
        self, body: Body, activated: ActivatedAbility, planner: PaymentPlanner
    ) -> float:
        if body.card.is_resource:
            return self.ctx.weights.resources / len(planner.resources) * activated.sacrifices_source
        if activated.sacrifices_source:
            return self.ctx.profiles.unit_worth(body)
        return (
            self.ctx.weights.donor
            * body.damage
            * (activated.exhausts_source and self.view.can_attack(body))
        )

    def _gain_from_moving(self, attachment: Body) -> float:
        ctx, card, host = self.ctx, attachment.card, attachment.host
        gains = [valuation.host_gain(ctx, card, body) for body in self.view.hosts(attachment)]
        now = 0.0 if host is None else valuation.host_gain(ctx, card, host)
        return max(gains, default=0.0) - now - 0.1


@mypyc_attr(acyclic=True)
class MainPhase:
    """Plays one turn's Main. It returns to a stage only when it has something new to use."""

    def __init__(self, ctx: BotContext) -> None:
        self.ctx: Final = ctx
        self.view: Final = ctx.view
        self.abilities: Final = AbilityPlanner(ctx)
        self.swarming: Final = SwarmPlanner(ctx)
        self.kept: list[Source] | None = None
        self.cards_done_at = -1, -1, -1
        self.goal_chosen_at = -1
        self.moves = 0
        self.declined: Final[list[Card]] = []  # until there is more to pay with
        self.declined_for: CardProfile | None = None  # the goal at the time
        self.means = -1, -1, -1
        self.spare_worth = 0.0  # of a ready Resource that no card takes
        self.held: object = None

    def hold(self, held: object) -> None:
        """Leave a card, or an activated ability, alone for this turn."""
        self.held = self.abilities.held = held

    def count(self, move: Option) -> None:
        """Count a move that somebody else chose towards this turn's limits."""
        self.moves += 1
        if move.verb == "use":
            self.abilities.uses.append(self.view.power(move)[1].ability)

    def choose(self, decision: Decision) -> Option:
        ctx, view = self.ctx, self.view
        if len(view.hand) > self.goal_chosen_at or ctx.goal is None or self._goal_is_gone():
            ctx.choose_goal()
        if self.goal_chosen_at < 0:
            ctx.judge_guards()
        self.goal_chosen_at = len(view.hand)
        if option := self._resource(patient=True):
            return option
        self.moves += 1
        is_full = len(view.animals[ctx.seat]) > _MOST_ANIMALS
        if self.moves > _MOST_MOVES or is_full or has_lethal_attack(ctx):
            return TO_COMBAT
        if self.kept is None:
            self.kept = self._kept_for_response()
        planner = PaymentPlanner(ctx, self.kept)
        if option := self.abilities.before_cards(planner):
            return option
        spendable = len(view.hand), len(planner.ready), len(planner.resources)
        held, ready, owned = self.cards_done_at
        has_more = spendable[0] > held or spendable[1] > ready or spendable[2] > owned
        if has_more and (option := self._card(decision, planner)):
            return option
        self.cards_done_at = spendable
        option = self._resource(patient=False) or self.abilities.best(planner)
        if option is None and (option := self.swarming.next_move()):
            # A trigger may have changed the board since the Swarms were planned.
            return option if decision.allows(option) else TO_COMBAT
        if option is None:
            ctx.choose_goal()  # for the fights until the next Main
        return option or TO_COMBAT

    def _goal_is_gone(self) -> bool:
        goal = self.ctx.goal
        return goal is not None and not any(piece.card is goal.card for piece in self.view.hand)

    def _resource(self, patient: bool) -> Option | None:
        """Choose the Resource to play, if any.

        While `patient`, one that readies another on arrival waits until something is spent.
        """
        ctx, view = self.ctx, self.view
        if not view.may_play_resource():
            return None
        pieces = _last_of_each_resource(view.hand)
        best: Move | None = None
        for piece in pieces:
            move = self._resource_move(piece, alone=len(pieces) == 1)
            if move and (best is None or move.gain > best.gain):
                best, profile = move, ctx.profiles[piece.card]
        if best is None:
            return None
        owned = view.resources[ctx.seat]
        waits = profile.readies_on_arrival and owned and not any(b.exhausted for b in owned)
        return None if patient and (waits or best.option.picks) else best.option

    def _resource_move(self, piece: Piece, alone: bool) -> Move | None:
        ctx, card = self.ctx, piece.card
        if card is self.held or not self.view.is_playable(piece):
            return None
        needs = self.view.needs(piece)
        if alone and not needs:
            return Move(1.0, 0, Option("play", piece))
        owned = len(self.view.resources[ctx.seat])
        gain = 12.0 / (3 + owned) + ctx.resource_demand(card) + 0.01 * float(len(card.activated))
        if ctx.profiles[card].readies_on_arrival:
            gain += 0.5 if owned else -0.1
        if not needs:
            return Move(gain, 0, Option("play", piece))
        paid = PaymentPlanner(ctx, []).payment(needs)
        gain += ctx.weights.costly_resource if card.activated else 0.0
        gain += ctx.weights.missing_type if self._brings_missing_type(card) else 0.0
        if paid is None or gain <= paid[1] or not self._leaves_needed(piece, paid[0]):
            return None
        return Move(gain - paid[1], 0, Option("play", piece, picks=paid[0]))

    def _brings_missing_type(self, resource: Card) -> bool:
        owned = self.view.resources[self.ctx.seat]
        return any(
            need.symbol in resource.resource_types
            and not any(need.symbol in body.card.resource_types for body in owned)
            for piece in self.view.hand
            for need in self.ctx.profiles[piece.card].resource_needs
        )

    def _kept_for_response(self) -> list[Source]:
        """Return the Resources to keep for an Instinct, as spent ones stay exhausted next turn."""
        view = self.view
        if view.opponent_is_passive or len(view.resources[self.ctx.foe]) < 2:
            return []
        for piece in view.hand:
            if (piece.card.response or piece.card.reactions) and (
                paid := PaymentPlanner(self.ctx, []).payment(view.needs(piece))
            ):
                sources = [source for picks in paid[0] for source in picks]
                # A reaction may find no moment, so less of a turn is given up for it.
                share = 2 if piece.card.response else 4
                if len(view.resources[self.ctx.seat]) >= share * len(sources):
                    return sources
        return []

    def _card(self, decision: Decision, planner: PaymentPlanner) -> Option | None:
        view = self.view
        moves: list[Move] = []
        moved: list[Card] = []  # the card of each move, which serves for all its copies
        babies = [body.card.species for body in planner.animals if BABY in body.keywords]
        weighed: list[Card] = []
        self.spare_worth = self._worth_as_tokens(planner)
        self._reconsider(planner)
        for piece in view.hand + view.aliens[self.ctx.seat][:1]:
            card = piece.card
            if card.is_resource or card is self.held or lists.has(self.declined, card):
                continue
            if lists.has(weighed, card):
                move = next((moves[n] for n, other in enumerate(moved) if other is card), None)
            else:
                weighed.append(card)
                grown = self._move_from_baby(piece, planner) if card.species in babies else None
                move = grown or self._move(piece, decision, planner)
                if move is None and self.ctx.profiles[card].is_plain:
                    self.declined.append(card)
            if move is not None:
                moves.append(move)
                moved.append(card)
        if view.may_play_from_piles:
            for piece in [corpse.piece for corpse in view.revivable()] + view.playable_discards():
                if move := self._paid_move(piece, planner, view.bill(piece)):
                    moves.append(move)
        return _first_of_best_set(moves, len(planner.ready)).option if moves else None

    def _reconsider(self, planner: PaymentPlanner) -> None:
        """Weigh the declined cards again if their price or what can pay it may have changed."""
        food = sum(1 for body in planner.animals if is_edible(body, planner.turn))
        ready, had_food, had_lasting = self.means
        self.means = len(planner.ready), food, self.view.lasting_cards
        is_richer = len(planner.ready) > ready or food > had_food
        if is_richer or self.means[2] != had_lasting or self.ctx.goal is not self.declined_for:
            self.declined.clear()
            self.declined_for = self.ctx.goal

    def _worth_as_tokens(self, planner: PaymentPlanner) -> float:
        ctx = self.ctx
        for body in planner.ready:
            for power in ctx.profiles[body.card].food_powers:
                if power.food is not None and len(planner.animals) < _CROWD:
                    worth = ctx.token_worth(power.food) / power.exhausted
                    return ctx.weights.tokens_instead * worth
        return 0.0

    def _move_from_baby(self, piece: Piece, planner: PaymentPlanner) -> Move | None:
        profile = self.ctx.profiles[piece.card]
        paid = planner.payment((roles.baby_of(piece.card.species),), profile)
        if (
            paid is None
            or not profile.is_animal
            or profile.price < 2
            or not self.view.is_playable(piece)
        ):
            return None
        return Move(profile.worth, 0, Option("grow", piece, picks=paid[0]))

    def _move(self, piece: Piece, decision: Decision, planner: PaymentPlanner) -> Move | None:
        profile = self.ctx.profiles[piece.card]
        is_changed = self.view.has_cost_changes and self.view.needs(piece) is not piece.card.needs
        if is_changed and piece.card.sponsor is None:
            return self._paid_move(piece, planner, self.view.bill(piece))
        if profile.resources > len(planner.ready):
            return None
        if piece.card.sponsor is not None:
            option = Option("play", piece)
            return Move(2.0, profile.slots, option) if decision.allows(option) else None
        if not planner.has_resources_for(profile):
            return None
        is_fed = not profile.diet or planner.may_feed(profile)
        move = self._paid_move(piece, planner, None) if is_fed else None
        if move is None and profile.total is not None and profile.slots < len(planner.ready):
            return self._fed_by_tokens(profile, profile.total, planner)
        return move

    def _paid_move(self, piece: Piece, planner: PaymentPlanner, bill: Bill | None) -> Move | None:
        ctx, card = self.ctx, piece.card
        profile = ctx.profiles[card]
        paid = planner.payment(bill.needs if bill else card.needs, profile, bill)
        if paid is None or not self.view.is_playable(piece):
            return None
        picks, loss = paid
        if not self._leaves_needed(piece, picks):
            return None
        if self._draws_too_many(piece, bill.needs if bill else card.needs, picks):
            return None
        if profile.is_animal:
            gain = profile.worth + (0.0 if profile is ctx.goal else ctx.food_worth(card.yields))
            gain += self._gain_this_turn(profile) + ctx.own_guard
            if profile.arrivals:
                gain += valuation.arrival_gain(ctx, Body(piece, ctx.seat))
        else:
            gain = self._gain_from(Body(piece, ctx.seat), loss)
        if card.reads_price and isinstance(price := card.price[-1], fx.Targeted):
            scope = self.view.context(Body(piece, ctx.seat))
            gain -= valuation.effects_gain(ctx, card.effects, scope.source)
            gain += valuation.best_price(ctx, scope, price, (), self.view.targets(price, scope))[0]
            gain += valuation.effects_gain(ctx, card.price[:-1], scope.source)
        elif card.price:
            gain += valuation.effects_gain(ctx, card.price, Body(piece, ctx.seat))
        slots = min(profile.slots, len(planner.ready))
        if gain - loss < _WORTH_DOING + ctx.weights.least_growth * loss + slots * self.spare_worth:
            return None
        rank = gain - loss + ctx.weights.card_played - ctx.weights.resource_spent * slots
        return Move(max(rank, _WORTH_DOING), slots, Option("play", piece, picks=picks))

    def _gain_this_turn(self, profile: CardProfile) -> float:
        """Return what a new Animalia adds by attacking at once."""
        ctx, share = self.ctx, self.ctx.weights.attack_at_once
        if profile.evasion and not any(
            profile.evasion & ~ctx.profiles[body.card].answers == 0
            for body in self.view.animals[ctx.foe]
        ):
            share += ctx.weights.unanswered_evasion
        return share * profile.card.damage * ctx.race.hit_worth(ctx.foe)

    def _leaves_needed(self, piece: Piece, picks: Picks) -> bool:
        """Return whether a payment leaves a card its host, and what its additional cost takes."""
        return piece.card.is_freely_played or self.view.bill(piece).leaves_needed(picks)

    def _draws_too_many(self, piece: Piece, needs: roles.Needs, picks: Picks) -> bool:
        ctx, view = self.ctx, self.view
        if piece.card.watchers and (a_turn := draws.each_turn(piece.card)):
            others = (*view.animals[ctx.seat], *view.fields[ctx.seat], *view.resources[ctx.seat])
            a_turn += sum(draws.each_turn(body.card) for body in others)
            if not ctx.race.can_spare_cards(_TURNS_AHEAD * a_turn):
                return True
        if view.zoo_size(ctx.seat) > draws.THIN_ZOO:
            return False
        count = draws.on_playing(ctx, Body(piece, ctx.seat))
        for index, need in enumerate(needs):
            count += sum(draws.on_paying(it, need) for it in picks[index] if isinstance(it, Body))
        return ctx.race.dies_of_drawing(count)

    def _gain_from(self, subject: Body, loss: float) -> float:
        ctx, view, card = self.ctx, self.view, subject.card
        gain = valuation.effects_gain(ctx, card.effects, subject, loss)
        if card.lasting:
            gain += valuation.lasting_gain(ctx, subject) + valuation.arrival_gain(ctx, subject)
            gain += ctx.weights.lasting_card * (
                card.type != "environment" or view.environment is None
            )
        elif card.type != "alien" and ctx.profiles[card].is_removal:
            gain -= CARD_IN_HAND  # a better target will come
        if card.attachment is not None:
            gain += max(valuation.host_gain(ctx, card, host) for host in view.hosts(subject))
        if card.type == "environment" and view.environment is not None:
            gain -= valuation.lasting_gain(ctx, view.environment) + _WORTH_DOING
        return gain + self._alien_progress() if card.type == "alien" else gain

    def _alien_progress(self) -> float:
        """Return the worth of one Alien stage. It is decisive with Paragons enough for the rest."""
        ctx, view = self.ctx, self.view
        stages = len(view.aliens[ctx.seat])
        in_play = sum(ctx.profiles[b.card].is_paragon for b in view.animals[ctx.seat])
        in_hand = sum(ctx.profiles[piece.card].is_paragon for piece in view.hand)
        if in_play >= stages:
            return WINNING / 2
        spare = in_play + in_hand - stages
        return ctx.weights.alien_progress / stages + ctx.weights.alien_in_reach * max(
            0, min(spare + 2, 2)
        )

    def _fed_by_tokens(
        self, profile: CardProfile, need: Need, planner: PaymentPlanner
    ) -> Move | None:
        """Return the first move towards a card whose Diet new tokens would complete this turn."""
        body = next((it for it in planner.ready if self.ctx.profiles[it.card].food_powers), None)
        if body is None:
            return None
        power = self.ctx.profiles[body.card].food_powers[0]
        each_use, token = power.activated.needs[0], power.food
        if token is None or need.symbol not in token.yields:
            return None
        missing = need.count - planner.units(need)
        uses = -(-missing // token.yields[need.symbol])
        if uses <= 0 or profile.slots + uses * each_use.count > len(planner.ready):
            return None
        making = roles.Need(each_use.role, uses * each_use.count, each_use.symbols)
        rest = roles.Need(need.role, need.count - missing, need.symbols)
        needs = [making, *(rest if n is need else n for n in profile.card.needs)]
        paid = planner.payment(tuple(n for n in needs if n.count), profile)
        if paid is None or profile.worth <= paid[1] or not profile.is_animal:
            return None
        option = Option("use", body.piece, power.number, picks=[paid[0][0][: each_use.count]])
        return Move(profile.worth - paid[1], profile.slots + making.count, option)


def _last_of_each_resource(hand: list[Piece]) -> list[Piece]:
    found: list[Piece] = []
    for piece in hand:
        if piece.card.is_resource:
            place = next((n for n, other in enumerate(found) if other.card is piece.card), -1)
            if place < 0:
                found.append(piece)
            else:
                found[place] = piece
    return found


def _first_of_best_set(moves: list[Move], resources: int) -> Move:
    """Return the best move of the set of moves that makes most of the ready Resources."""
    if len(moves) == 1:
        return moves[0]
    moves = [moves[index] for index in lists.ranking([move.gain for move in moves])]
    if sum(move.resources for move in moves) <= resources:
        return moves[0]
    # For each number of Resources, the best set: its total, and the option of its first move.
    best = [Move(0.0, 0, moves[0].option)]
    for move in reversed(moves):
        for known in best.copy():
            larger = Move(known.gain + move.gain, known.resources + move.resources, move.option)
            if larger.resources <= resources:
                _keep_if_best(best, larger)
    return best[lists.best([move.gain for move in best])]


def _keep_if_best(best: list[Move], move: Move) -> None:
    for index, rival in enumerate(best):
        if rival.resources == move.resources:
            if move.gain > rival.gain:
                best[index] = move
            return
    best.append(move)
