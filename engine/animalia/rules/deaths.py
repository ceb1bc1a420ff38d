"""Removes Animalia that are consumed or die, and checks the board for those that must."""

from mypy_extensions import mypyc_attr

from engine.animalia.cards.keywords import BABY, SWARM
from engine.animalia.cards.triggers import Collected
from engine.animalia.rules import swarm, zones
from engine.animalia.rules.affordability import is_edible
from engine.animalia.rules.context import viewpoint
from engine.animalia.rules.matching import cards_fitting
from engine.animalia.rules.options import NO, Option, choices
from engine.animalia.rules.pieces import Body, Receipt, are_kin
from engine.animalia.rules.state import Death, Decision, State, Task
from engine.animalia.rules.triggering import (
    announce,
    queue_consumption_triggers,
    queue_death_triggers,
    queue_last_chances,
)
from engine.animalia.rules.twins import Mutable, Twins


def consume(state: State, receipts: list[tuple[Receipt, Body]]) -> None:
    """Consume at once all the Animalia on these receipts, each given with the card it pays for.

    They leave play without dying, and their triggers wait for the next settlement.
    """
    zones.leave_play(state, [body for receipt, _ in receipts for body in receipt.consumed])
    for receipt, paid_for in receipts:
        for body in receipt.consumed:
            state.note("consumes", body.controller, body.piece, other=paid_for.piece)
            zones.bury(state, body)
            state.history.append(("consumed", body))
            queue_consumption_triggers(state, body, diet=body in receipt.diet, paid_for=paid_for)


def is_lethal(body: Body) -> bool:
    return body.wounds >= body.defense and body.front is None and not body.card.food_only


def unit_deaths(
    unit: Body,
    via: str | None = None,
    max_value: int | None = None,
    in_fight: bool = False,
    killers: tuple[Body, ...] = (),
    slayer: Body | None = None,
) -> list[Death]:
    return [Death(member, via, max_value, in_fight, killers, slayer) for member in unit.unit()]


def begin_deaths(state: State, deaths: list[Death]) -> None:
    """Schedule a batch of deaths, which happen at the same moment."""
    deaths = [death for death in deaths if not death.body.dying]
    if not deaths:
        return
    in_hunt = state.attack is not None and state.attack.prey is not None
    for death in deaths:
        death.body.dying = True
        death.in_hunt = in_hunt and death.in_fight
        queue_last_chances(state, death)
    cheats = [d.body for d in deaths if d.body.card.cheat_death and d.body.front is None]
    if len(cheats) > 1:
        own = [body for body in cheats if body.controller == state.active]
        cheats = own + [body for body in cheats if body.controller != state.active]
    state.stack.append(Deaths(deaths, cheats))


@mypyc_attr(acyclic=True)
class Deaths(Task):
    """Offers each controller the chance to cheat death, then removes the whole batch at once."""

    def __init__(self, deaths: list[Death], may_cheat: list[Body]) -> None:
        self.deaths = deaths
        self.may_cheat = may_cheat
        self.saved: list[Body] = []

    def copied(self, twins: Twins) -> Mutable:
        twin = Deaths(twins.listed(self.deaths), twins.listed(self.may_cheat))
        twin.saved = twins.listed(self.saved)
        return twin

    def advance(self, state: State) -> Decision | None:
        while self.may_cheat:
            body = self.may_cheat[0]
            if body.in_play and body.dying and (meals := self._meals_for(state, body)):
                options = [*choices([meal.piece for meal in meals]), NO]
                return Decision(body.controller, "cheat_death", options, body.piece)
            del self.may_cheat[0]
        state.finish(self)
        self._remove(state)
        return None

    def _meals_for(self, state: State, body: Body) -> list[Body]:
        ability = body.card.cheat_death
        if ability is None:
            return []
        return [
            meal
            for meal in cards_fitting(state, ability.consume, viewpoint(body, ability))
            if meal is not body and meal not in self.saved and is_edible(meal, state.turn)
        ]

    def answer(self, state: State, option: Option) -> None:
        body = self.may_cheat.pop(0)
        if option != NO:
            self.saved.append(body)
            consume(state, [(Receipt(consumed=[state.chosen_body(option)]), body)])

    def _remove(self, state: State) -> None:
        deaths = [death for death in self.deaths if death.body.in_play and death.body.dying]
        zones.leave_play(state, [death.body for death in deaths])
        for death in deaths:
            body = death.body
            if body in self.saved:
                zones.enter_play(state, body.piece, body.controller)
                state.note("returns", body.controller, body.piece)
            else:
                _finish_death(state, death)


def _finish_death(state: State, death: Death) -> None:
    body = death.body
    body.died = True
    kind = "dies" if not death.in_fight else "dies_fighting" if death.via else "dies_in_block"
    state.note(kind, body.controller, body.piece)
    state.deaths.append(death)
    state.history.append(("died", body))
    if death.via is None or not death.is_collected():
        zones.bury(state, body)
        return
    value = body.corpse_value
    if death.max_value is not None:
        value = min(value, death.max_value)
    zones.collect(state, 1 - body.controller, body.piece, value, death.via)
    announce(state, Collected, body)


def queue_board_check(state: State) -> None:
    """Schedule a board check within an action. It runs after any tasks that are added later."""
    if not state.library.is_version_1:
        state.stack.append(BoardCheck())


@mypyc_attr(acyclic=True)
class BoardCheck(Task):
    """Corrects the board in the middle of an action.

    Deaths happen at once, but their triggers wait for the settlement that ends the action.
    """

    def __init__(self, has_corrected: bool = False) -> None:
        self.has_corrected = has_corrected

    def copied(self, twins: Twins) -> Mutable:
        return BoardCheck(self.has_corrected)

    def advance(self, state: State) -> None:
        if correct_board(state):
            self.has_corrected = True
            return
        state.finish(self)
        if self.has_corrected:
            queue_death_triggers(state)


def needs_correcting(state: State) -> bool:
    return any(
        is_lethal(body) or (body.rear and _misfits(body))
        for player in state.players
        for body in player.animals
    )


def correct_board(state: State) -> bool:
    """Break up an illegal Swarm or start lethal damage's deaths. Return whether there was any."""
    dying: list[Death] | None = None
    for player in state.players:
        for body in player.animals:
            if body.rear and _break_illegal_swarm(state, body):
                return True
            if body.wounds >= body.defense and is_lethal(body) and not body.dying:
                dying = (dying or []) + unit_deaths(body)
    if dying is not None:
        begin_deaths(state, dying)
    return dying is not None


def _misfits(front: Body) -> list[Body]:
    babies = [member for member in front.unit() if BABY in member.keywords]
    strangers = [member for member in front.rear if not are_kin(member, front)]
    return babies + (strangers if SWARM in front.keywords else [front])


def _break_illegal_swarm(state: State, front: Body) -> bool:
    if misfits := _misfits(front):
        swarm.separate(state, misfits[0])
    return bool(misfits)
