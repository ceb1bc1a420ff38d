"""Using an activated ability in Main."""

from dataclasses import dataclass

from engine.animalia.rules.compiled import Power
from engine.animalia.rules.decisions import Option
from engine.animalia.rules.payment import Purchase, charge
from engine.animalia.rules.pieces import Body
from engine.animalia.rules.plays import UNAFFORDABLE
from engine.animalia.rules.purse import Bill, Picks, Purse, is_edible, is_payment
from engine.animalia.rules.resolution import begin_resolution
from engine.animalia.rules.state import Cue, State
from engine.animalia.rules.targeting import any_can_act, first_targets


def activation_options(state: State, purse: Purse) -> list[Option]:
    player = purse.player
    options = []
    # Twenty equal Resources, or two hundred equal tokens, are worked out once.
    verdicts: dict[Power, bool] = {}
    for body in (*player.resources, *player.animals, *player.fields):
        for number, power in enumerate(body.card.powers, 1):
            if _why_not_by_source(state, body, power):
                continue
            allowed = verdicts.get(power) if power.same_for_all_sources else None
            if allowed is None:
                allowed = verdicts[power] = _why_not_by_board(state, purse, body, power) is None
            if allowed:
                options.append(Option("use", body.piece, number))
    return options


def allows_use(state: State, body: Body, power: Power, picks: Picks | None) -> bool:
    if picks is None:
        return why_not_use(state, Purse.of(state, body.controller), body, power) is None
    return is_usable(state, body, power) and is_payment(state, bill_to_use(body, power), picks)


def is_usable(state: State, body: Body, power: Power) -> bool:
    """Apart from its cost."""
    return _why_not_by_source(state, body, power) is None and _has_work(state, body, power)


def why_not_use(state: State, purse: Purse, body: Body, power: Power) -> str | None:
    return _why_not_by_source(state, body, power) or _why_not_by_board(state, purse, body, power)


def _why_not_by_source(state: State, body: Body, power: Power) -> str | None:
    if body.front is not None:
        return "a rear member's abilities are inactive"
    if power.exhausts_source and body.exhausted:
        return "it is exhausted"
    if power.ability.once_per_turn and (body.piece, body.controller, power.ability) in state.used:
        return "it has been used this turn"
    if power.sacrifices_source and body.card.type == "animalia" and not is_edible(body, state.turn):
        return "it cannot be consumed on the turn it arrived"
    return None


def _why_not_by_board(state: State, purse: Purse, body: Body, power: Power) -> str | None:
    if not purse.affords(bill_to_use(body, power)):
        return UNAFFORDABLE
    return None if _has_work(state, body, power) else "it has nothing to act on"


def _has_work(state: State, body: Body, power: Power) -> bool:
    cue = Cue(body.controller, body, power.ability.effects, power.ability)
    return any_can_act(state, cue)


def bill_to_use(body: Body, power: Power) -> Bill:
    return Bill(body.controller, power.needs, body, power.exhausts_source, power.sacrifices_source)


def begin_activation(state: State, body: Body, power: Power, picks: Picks | None) -> None:
    charge(state, bill_to_use(body, power), Activation(body, power), picks)


@dataclass(slots=True, eq=False)
class Activation(Purchase):
    source: Body
    power: Power

    def targets(self, state: State) -> list[Body]:
        source, ability = self.source, self.power.ability
        return first_targets(state, Cue(source.controller, source, ability.effects, ability))

    def advance(self, state: State) -> None:
        state.finish(self)
        source, ability = self.source, self.power.ability
        if ability.once_per_turn:
            state.used.add((source.piece, source.controller, ability))
        state.note("uses", source.controller, source.piece)
        cue = Cue(source.controller, source, ability.effects, ability, self.receipt)
        begin_resolution(state, cue)
