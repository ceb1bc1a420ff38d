"""Deaths, all of a batch at once, after their controllers have had the chance to cheat them."""

from dataclasses import dataclass, field

from engine.animalia.rules import zones
from engine.animalia.rules.consumption import consume
from engine.animalia.rules.decisions import NO, Decision, Option, choices
from engine.animalia.rules.matching import bodies_fitting
from engine.animalia.rules.pieces import Body, Receipt
from engine.animalia.rules.purse import is_edible
from engine.animalia.rules.state import Death, State, Task


def is_lethal(body: Body) -> bool:
    return body.wounds >= body.defense and body.front is None and not body.card.food_only


def unit_deaths(
    unit: Body,
    via: str | None = None,
    max_value: int | None = None,
    in_fight: bool = False,
    killers: tuple[Body, ...] = (),
) -> list[Death]:
    return [Death(member, via, max_value, in_fight, killers) for member in unit.unit()]


def begin_deaths(state: State, deaths: list[Death]) -> None:
    if not deaths:
        return
    cheats = [d.body for d in deaths if d.body.card.cheat_death and d.body.front is None]
    cheats.sort(key=lambda body: body.controller != state.active)
    state.stack.append(Deaths(deaths, cheats))


@dataclass(slots=True, eq=False)
class Deaths(Task):
    deaths: list[Death]
    may_cheat: list[Body]
    saved: list[Body] = field(default_factory=list)

    def advance(self, state: State) -> Decision | None:
        while self.may_cheat:
            body = self.may_cheat[0]
            if body.in_play and (meals := self._meals_for(state, body)):
                options = [*choices([meal.piece for meal in meals]), NO]
                return Decision(body.controller, "cheat_death", options, body.piece)
            del self.may_cheat[0]
        state.finish(self)
        self._remove(state)
        return None

    def _meals_for(self, state: State, body: Body) -> list[Body]:
        ability = body.card.cheat_death
        assert ability is not None
        return [
            meal
            for meal in bodies_fitting(state, ability.consume, body.controller, body, ability)
            if meal is not body and meal not in self.saved and is_edible(meal, state.turn)
        ]

    def answer(self, state: State, option: Option) -> None:
        body = self.may_cheat.pop(0)
        if option != NO:
            self.saved.append(body)
            consume(state, [(Receipt(consumed=[state.chosen_body(option)]), body)])

    def _remove(self, state: State) -> None:
        deaths = [death for death in self.deaths if death.body.in_play]
        zones.leave_play(state, [death.body for death in deaths])
        for death in deaths:
            body = death.body
            if body in self.saved:
                zones.enter_play(state, body.piece, body.controller)
                state.note("returns", body.controller, body.piece)
            else:
                _bury(state, death)


def _bury(state: State, death: Death) -> None:
    body = death.body
    body.died = True
    kind = "dies" if not death.in_fight else "dies_fighting" if death.via else "dies_in_block"
    state.note(kind, body.controller, body.piece)
    state.deaths.append(death)
    if death.via is None:
        zones.discard(state, body.piece)
        return
    value = body.corpse_value
    if death.max_value is not None:
        value = min(value, death.max_value)
    zones.collect(state, 1 - body.controller, body.piece, value, death.via)
