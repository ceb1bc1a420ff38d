"""Main, in stages: a Resource, then cards, then abilities with what is left, then Swarms."""

from typing import NamedTuple

from engine.animalia.bots import forced_draws, valuation
from engine.animalia.bots.appraisal import Profile
from engine.animalia.bots.finishing import has_lethal_attack
from engine.animalia.bots.larder import Larder
from engine.animalia.bots.mind import Mind
from engine.animalia.bots.powers import PowerUse
from engine.animalia.bots.race import WINNING
from engine.animalia.bots.swarming import Swarming
from engine.animalia.cards.keywords import BABY
from engine.animalia.rules import needs as roles
from engine.animalia.rules.compiled import Card
from engine.animalia.rules.decisions import Decision, Option
from engine.animalia.rules.open_decisions import TO_COMBAT
from engine.animalia.rules.pieces import Body, Piece, Source
from engine.animalia.rules.purse import Bill, Picks

_ALIEN_PROGRESS = 18.0  # for the last stage, and a share of it for each earlier one
_ALIEN_IN_REACH = 12.0
_COSTLY_RESOURCE = 2.0  # its ability is taken to be better than a free one's
_WORTH_DOING = 0.05
_TURNS_AHEAD = 4  # that a Zoo must last under a card that draws every turn
_MOST_MOVES = 300  # in one Main, so that a loop that leads nowhere ends
_LEAST_GROWTH = 0.12  # so that no card is spent on eating its equal


class Move(NamedTuple):
    gain: float
    resources: int
    option: Option


class MainPhase:
    """One turn's Main. A stage is gone back to only when there is something new to work with."""

    def __init__(self, mind: Mind) -> None:
        self.mind = mind
        self.view = mind.view
        self.powers = PowerUse(mind)
        self.swarming = Swarming(mind)
        self.kept: list[Source] | None = None
        self.cards_done_at: tuple[int, int, int] | None = None
        self.goal_chosen_at = -1
        self.moves = 0

    def choose(self, decision: Decision) -> Option:
        mind, view = self.mind, self.view
        if len(view.hand) > self.goal_chosen_at or mind.goal is None or self._goal_is_gone():
            mind.choose_goal()
        self.goal_chosen_at = len(view.hand)
        if option := self._resource(patient=True):
            return option
        self.moves += 1
        if self.moves > _MOST_MOVES or has_lethal_attack(mind):
            return TO_COMBAT
        if self.kept is None:
            self.kept = self._kept_for_response()
        larder = Larder(mind, self.kept)
        if option := self.powers.free_food(larder):
            return option
        if self._has_news(larder) and (option := self._card(decision, larder)):
            return option
        self.cards_done_at = self._stock(larder)
        option = self._resource(patient=False) or self.powers.best(larder)
        return option or self.swarming.next_move() or TO_COMBAT

    def _goal_is_gone(self) -> bool:
        goal = self.mind.goal
        return goal is not None and all(piece.card is not goal.card for piece in self.view.hand)

    def _stock(self, larder: Larder) -> tuple[int, int, int]:
        return len(self.view.hand), len(larder.ready), len(larder.resources)

    def _has_news(self, larder: Larder) -> bool:
        before = self.cards_done_at
        return before is None or any(map(int.__gt__, self._stock(larder), before))

    def _resource(self, patient: bool) -> Option | None:
        """While `patient`, one that readies another on arrival waits until something is spent."""
        mind, view = self.mind, self.view
        if not view.may_play_resource():
            return None
        pieces = {p.card: p for p in view.hand if p.card.type == "resource"}
        best: Move | None = None
        for card, piece in pieces.items():
            move = self._resource_move(piece, alone=len(pieces) == 1)
            if move and (best is None or move.gain > best.gain):
                best, profile = move, mind.profiles[card]
        if best is None:
            return None
        owned = view.resources[mind.seat]
        waits = profile.readies_on_arrival and owned and not any(b.exhausted for b in owned)
        return None if patient and (waits or best.option.picks) else best.option

    def _resource_move(self, piece: Piece, alone: bool) -> Move | None:
        mind, card = self.mind, piece.card
        if card.requirements and not self.view.is_playable(piece):
            return None
        if alone and not card.needs:
            return Move(1.0, 0, Option("play", piece))
        owned = len(self.view.resources[mind.seat])
        gain = 12.0 / (3 + owned) + mind.resource_demand(card) + 0.01 * len(card.powers)
        if mind.profiles[card].readies_on_arrival:
            gain += 0.5 if owned else -0.1
        if not card.needs:
            return Move(gain, 0, Option("play", piece))
        paid = Larder(mind, []).payment(card.needs)
        gain += _COSTLY_RESOURCE * bool(card.powers)
        if paid is None or gain <= paid[1]:
            return None
        return Move(gain - paid[1], 0, Option("play", piece, picks=paid[0]))

    def _kept_for_response(self) -> list[Source]:
        """Resources stay exhausted through the opposing turn, so an Instinct's are set aside."""
        view = self.view
        if view.opponent_is_passive or len(view.resources[self.mind.foe]) < 2:
            return []
        for piece in view.hand:
            if piece.card.response and (paid := Larder(self.mind, []).payment(piece.card.needs)):
                sources = [source for picks in paid[0] for source in picks]
                if len(view.resources[self.mind.seat]) >= 2 * len(sources):
                    return sources
        return []

    def _card(self, decision: Decision, larder: Larder) -> Option | None:
        view = self.view
        moves = []
        known: dict[Card, Move | None] = {}
        babies = {b.card.species for b in larder.animals if BABY in b.keywords}
        for piece in (*view.hand, *view.aliens[self.mind.seat][:1]):
            card = piece.card
            if card.type == "resource":
                continue
            if card not in known:
                grown = card.species in babies and self._grown(piece, larder)
                known[card] = grown or self._move(piece, decision, larder)
            if move := known[card]:
                moves.append(move)
        for corpse in view.revivable():
            if move := self._paid_move(corpse.piece, larder, view.bill(corpse.piece)):
                moves.append(move)
        return _first_of_best_set(moves, len(larder.ready)).option if moves else None

    def _grown(self, piece: Piece, larder: Larder) -> Move | None:
        profile = self.mind.profiles[piece.card]
        paid = larder.payment((roles.baby_of(piece.card.species),), profile)
        if paid is None or not profile.is_animal or profile.price < 2 or piece.card.requirements:
            return None
        return Move(profile.worth, 0, Option("grow", piece, picks=paid[0]))

    def _move(self, piece: Piece, decision: Decision, larder: Larder) -> Move | None:
        profile = self.mind.profiles[piece.card]
        if profile.resources > len(larder.ready):
            return None
        if piece.card.sponsor is not None:
            option = Option("play", piece)
            return Move(2.0, profile.slots, option) if decision.allows(option) else None
        if profile.diet and not larder.may_feed(profile):
            return self._fed_by_tokens(profile, larder)
        return self._paid_move(piece, larder, None) or self._fed_by_tokens(profile, larder)

    def _paid_move(self, piece: Piece, larder: Larder, bill: Bill | None) -> Move | None:
        mind, card = self.mind, piece.card
        profile = mind.profiles[card]
        paid = larder.payment(bill.needs if bill else card.needs, profile, bill)
        if paid is None or (profile.is_conditional and not self.view.is_playable(piece)):
            return None
        picks, loss = paid
        if card.attachment is not None and not self.view.bill(piece).leaves_needed(picks):
            return None
        if self._draws_too_many(piece, bill.needs if bill else card.needs, picks):
            return None
        if profile.is_animal:
            gain = profile.worth + (profile is not mind.goal and mind.food_worth(card.yields))
            if profile.arrivals:
                gain += valuation.arrival_gain(mind, Body(piece, mind.seat))
        else:
            gain = self._gain_from(Body(piece, mind.seat), loss)
        if gain - loss < _WORTH_DOING + _LEAST_GROWTH * loss:
            return None
        return Move(
            gain - loss, min(profile.slots, len(larder.ready)), Option("play", piece, picks=picks)
        )

    def _draws_too_many(self, piece: Piece, needs: roles.Needs, picks: Picks) -> bool:
        mind, view = self.mind, self.view
        if piece.card.watchers and (a_turn := forced_draws.each_turn(piece.card)):
            others = (*view.animals[mind.seat], *view.fields[mind.seat], *view.resources[mind.seat])
            a_turn += sum(forced_draws.each_turn(body.card) for body in others)
            if not mind.race.can_spare_cards(_TURNS_AHEAD * a_turn):
                return True
        if view.zoo_size(mind.seat) > forced_draws.THIN_ZOO:
            return False
        count = forced_draws.on_playing(mind, Body(piece, mind.seat))
        for need, sources in zip(needs, picks, strict=True):
            count += sum(forced_draws.on_paying(s, need) for s in sources if isinstance(s, Body))
        return mind.race.dies_of_drawing(count)

    def _gain_from(self, subject: Body, loss: float) -> float:
        mind, view, card = self.mind, self.view, subject.card
        gain = valuation.effects_gain(mind, card.effects, subject, loss)
        if card.lasting:
            gain += valuation.lasting_gain(mind, subject) + valuation.arrival_gain(mind, subject)
        elif card.type != "alien" and any(map(valuation.removes_animals, card.effects)):
            gain -= valuation.CARD_IN_HAND  # a better target will come
        if card.attachment is not None:
            gain += max(valuation.host_gain(mind, card, host) for host in view.hosts(subject))
        if card.type == "environment" and view.environment is not None:
            gain -= valuation.lasting_gain(mind, view.environment) + _WORTH_DOING
        return gain + self._alien_progress() if card.type == "alien" else gain

    def _alien_progress(self) -> float:
        """Decisive once there are Paragons enough for the rest of the sequence."""
        mind, view = self.mind, self.view
        stages = len(view.aliens[mind.seat])
        in_play = sum(mind.profiles[b.card].is_paragon for b in view.animals[mind.seat])
        in_hand = sum(mind.profiles[piece.card].is_paragon for piece in view.hand)
        if in_play >= stages:
            return WINNING / 2
        spare = in_play + in_hand - stages
        return _ALIEN_PROGRESS / stages + _ALIEN_IN_REACH * max(0, min(spare + 2, 2))

    def _fed_by_tokens(self, profile: Profile, larder: Larder) -> Move | None:
        """The first step to a card that tokens made this turn would finish feeding."""
        need = profile.total
        if need is None or not (maker := self.powers.food_maker(larder)):
            return None
        body, number, each_use, token = maker
        if need.symbols[0] not in token.yields:
            return None
        missing = need.count - larder.units(need)
        uses = -(-missing // token.yields[need.symbols[0]])
        if uses <= 0 or profile.slots + uses * each_use.count > len(larder.ready):
            return None
        making = roles.Need(each_use.role, uses * each_use.count, each_use.symbols)
        rest = roles.Need(need.role, need.count - missing, need.symbols)
        needs = [making, *(rest if n is need else n for n in profile.card.needs)]
        paid = larder.payment(tuple(n for n in needs if n.count), profile)
        if paid is None or profile.worth <= paid[1] or not profile.is_animal:
            return None
        option = Option("use", body.piece, number, picks=[paid[0][0][: each_use.count]])
        return Move(profile.worth - paid[1], profile.slots + making.count, option)


def _first_of_best_set(moves: list[Move], resources: int) -> Move:
    """The best move of the set that makes most of the ready Resources."""
    moves.sort(key=lambda move: -move.gain)
    if sum([move.resources for move in moves]) <= resources:
        return moves[0]
    # By Resources spent: the best total, and the first move of the set that reaches it.
    best = {0: (0.0, moves[0])}
    for move in reversed(moves):
        for spent, (total, _) in list(best.items()):
            cost = spent + move.resources
            if cost <= resources and (cost not in best or total + move.gain > best[cost][0]):
                best[cost] = (total + move.gain, move)
    return max(best.values(), key=lambda entry: entry[0])[1]
