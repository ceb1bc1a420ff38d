"""Counts what holds cards in hand, as each Main ends.

A card is stuck when all that its player has could not pay for it, with every Resource counted as
ready. So a card that the bot merely passed over is not.
"""

from typing import Final

from engine.animalia.bots.playout import Watcher
from engine.animalia.cards import costs
from engine.animalia.rules import needs as roles
from engine.animalia.rules.affordability import Offers, assign, units_for
from engine.animalia.rules.library import Card
from engine.animalia.rules.needs import Need, Needs
from engine.animalia.rules.options import Option
from engine.animalia.rules.pieces import Body, Player, Source
from engine.animalia.rules.state import Decision, State
from engine.core import lists
from engine.simulation.tally import Key

_RESOURCE_ROLES: Final = (roles.RESOURCE, costs.ANY, costs.SACRIFICE_RESOURCE)


class Stuck:
    """The turns for which one card was stuck, and those for which each need held it."""

    def __init__(self, card: Card) -> None:
        self.turns = 0
        self.held_by = [0] * len(card.needs)


class Shortages:
    """One seat's counts of turns in one game."""

    def __init__(self) -> None:
        self.unplayable = 0
        self.resources = 0
        self.food = 0
        self.stuck: dict[Card, Stuck] = {}

    def observe(self, player: Player, turn: int, played_a_card: bool) -> None:
        lacks_resources = lacks_food = has_free_card = False
        cards: list[Card] = []
        for piece in player.hand:
            card = piece.card
            if (card.is_resource and not card.needs) or lists.has(cards, card):
                continue
            cards.append(card)
            unmet = _unmet(player, card.needs, turn)
            if not unmet:
                has_free_card |= not card.is_resource
                continue
            if (stuck := self.stuck.get(card)) is None:
                stuck = self.stuck[card] = Stuck(card)
            stuck.turns += 1
            for index in unmet:
                stuck.held_by[index] = stuck.held_by[index] + 1
                if card.needs[index].role in _RESOURCE_ROLES:
                    lacks_resources = True
                else:
                    lacks_food = True
        self.resources += lacks_resources
        self.food += lacks_food
        self.unplayable += not (played_a_card or has_free_card)

    def stuck_keys(self, deck: int) -> list[Key]:
        return [(deck, "stuck", card.slug, stuck.turns) for card, stuck in self.stuck.items()]

    def held_counts(self, deck: int) -> list[tuple[Key, int]]:
        return [
            ((deck, "held by", card.slug, index), turns)
            for card, stuck in self.stuck.items()
            for index, turns in enumerate(stuck.held_by)
            if turns
        ]


class ShortageWatcher(Watcher):
    def __init__(self) -> None:
        self.by_seat = Shortages(), Shortages()
        self._played_on = 0

    def see(self, state: State, decision: Decision, option: Option) -> None:
        if decision.kind != "main":
            return
        if option.piece is None:
            shortages = self.by_seat[1] if decision.seat else self.by_seat[0]
            played = self._played_on == state.turn
            shortages.observe(state.players[decision.seat], state.turn, played)
        elif option.verb in ("play", "grow") and not option.piece.card.is_resource:
            self._played_on = state.turn


def _unmet(player: Player, needs: Needs, turn: int) -> list[int]:
    """Return the positions of the needs that cannot be met."""
    unmet = [index for index, need in enumerate(needs) if not _has_enough(player, need, turn)]
    if not unmet and len(needs) > 1 and _may_compete(player, needs, turn):
        return _crowded_out(player, needs, turn)
    return unmet


def _may_compete(player: Player, needs: Needs, turn: int) -> bool:
    """Test quickly whether one need could take what another wants. A yes may be wrong, a no never.

    A Resource and a Diet, the usual cost, cannot. Nor can needs with sources to spare.
    """
    if len(needs) == 2 and needs[0].is_resource and needs[1].is_diet:
        return False
    taken = needs[0].count
    for need in needs[1:]:
        taken += need.count
        if sum(1 for source in _sources(player, need) if _units(source, need, turn)) < taken:
            return True
    return any(need.is_donation for need in needs)


def _crowded_out(player: Player, needs: Needs, turn: int) -> list[int]:
    """Find the first need that those before it leave nothing for, since no source pays twice."""
    demands = [(need.count, _offers(player, need, turn)) for need in needs]
    for end in range(2, len(needs) + 1):
        if assign(needs[:end], demands[:end]) is None:
            return [end - 1]
    return []


def _sources(player: Player, need: Need) -> list[Source]:
    sources: list[Source] = []
    if need.role in _RESOURCE_ROLES:
        sources += player.resources
    if not need.is_resource:
        sources += player.animals
        if not need.is_diet:
            sources += player.corpses
    return sources


def _units(source: Source, need: Need, turn: int) -> int:
    if isinstance(source, Body) and source.card.is_resource:
        return int(not need.is_resource or need.symbol in source.card.resource_types)
    return units_for(source, need, turn)


def _offers(player: Player, need: Need, turn: int) -> Offers:
    return {source: n for source in _sources(player, need) if (n := _units(source, need, turn))}


def _has_enough(player: Player, need: Need, turn: int) -> bool:
    if need.is_resource:
        return sum(_units(body, need, turn) for body in player.resources) >= need.count
    if need.is_diet:
        return sum(units_for(body, need, turn) for body in player.animals) >= need.count
    return sum(_units(source, need, turn) for source in _sources(player, need)) >= need.count
