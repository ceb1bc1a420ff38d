"""Forms and breaks up Swarms: bodies that act as one unit, with the front's values and wounds."""

from dataclasses import dataclass

from mypy_extensions import mypyc_attr

from engine.animalia.cards.keywords import BABY, SWARM
from engine.animalia.cards.triggers import JoinsSwarm
from engine.animalia.rules.matching import is_equipped
from engine.animalia.rules.options import Option, choices
from engine.animalia.rules.pieces import Body, are_kin
from engine.animalia.rules.state import Decision, State, Task
from engine.animalia.rules.triggering import announce
from engine.animalia.rules.twins import Mutable, Twins


def why_not_member(state: State, body: Body) -> str | None:
    if not body.families:
        return "it has no family"
    if BABY in body.keywords:
        return "a Baby cannot join a Swarm"
    if body.card.food_only:
        return "a food-only copy cannot join a Swarm"
    if body.is_banned("swarm"):
        return "an effect forbids it to Swarm"
    if body.sponsor is not None:
        return f"it is {body.sponsor.mark}"
    return "it carries Equipment" if is_equipped(state, body) else None


def why_not_front(state: State, body: Body) -> str | None:
    return why_not_member(state, body) if SWARM in body.keywords else "it does not have Swarm"


def why_not_join(state: State, front: Body, body: Body) -> str | None:
    if body.front is not None or body is front:
        return "it is in a Swarm already"
    if not are_kin(body, front):
        return "it is not of the front's family"
    return why_not_member(state, body) or why_not_front(state, front)


def recruits(state: State, front: Body) -> list[Body]:
    animals = state.players[front.controller].animals
    return [body for body in animals if why_not_join(state, front, body) is None]


def swarm_options(state: State, seat: int) -> list[Option]:
    return [
        Option(verb, body.piece)
        for body in state.players[seat].animals
        for verb in ("separate", "lead", "stack")
        if allows_arranging(state, verb, body)
    ]


def allows_arranging(state: State, verb: str, body: Body) -> bool:
    if verb == "separate":
        return bool(body.rear) or body.front is not None
    if SWARM not in body.keywords or why_not_front(state, body):
        return False
    if verb == "lead":
        return body.front is not None
    animals = state.players[body.controller].animals
    return body.front is None and any(why_not_join(state, body, b) is None for b in animals)


def join(state: State, front: Body, unit: Body) -> None:
    """Put a unit behind a front. What any member had spent or suffered, the whole now has."""
    members = (*front.unit(), *unit.unit())
    _form(state, members, front.wounds + unit.wounds)
    front.set_exhausted(any(member.exhausted for member in members))
    pieces = [member.piece for member in members]
    for allowance in (state.attacked, state.defended):
        if not allowance.isdisjoint(pieces):
            allowance.update(pieces)
    state.note("stacks", front.controller, unit.piece, other=front.piece)


def lead(state: State, body: Body) -> None:
    """Make a member the front of its Swarm."""
    members = body.unit()
    _form(state, (body, *(other for other in members if other is not body)), members[0].wounds)
    _hand_over(state, members[0], body)
    state.note("leads", body.controller, body.piece)


def separate(state: State, body: Body) -> None:
    """Take one member out of its Swarm. Wounds stay with the front, even if that is the one."""
    state.note("separates", body.controller, body.piece)
    if body.front is None:
        regroup(state, body, wounds=0)
    else:
        drop_rear(state, body)
        body.front = None


def drop_rear(state: State, body: Body) -> None:
    assert body.front is not None
    body.front.rear = tuple(member for member in body.front.rear if member is not body)
    state.stale = True


def regroup(state: State, former_front: Body, wounds: int) -> None:
    """Put the rest of a Swarm under a new front if it has one, and otherwise scatter it."""
    rest = former_front.rear
    scatter(state, former_front)
    front = next((body for body in rest if SWARM in body.keywords), None)
    if front is not None and len(rest) > 1:
        _form(state, (front, *(body for body in rest if body is not front)), wounds)
        _hand_over(state, former_front, front)
        state.stack.append(ChooseFront(front))
    elif rest and not former_front.in_play:
        _hand_over(state, former_front, rest[0])


def _hand_over(state: State, old: Body, new: Body) -> None:
    """Give `new` the unit's part in the attack under way, and the boosts that last for it."""
    if old is new or state.library.is_version_1:
        return
    new.boosts += tuple(boost for boost in old.boosts if boost.is_for_combat)
    old.boosts = tuple(boost for boost in old.boosts if not boost.is_for_combat)
    for task in state.stack:
        task.follow_swarm(old, new)
    for ctx in state.waiting_triggers:
        ctx.follow_swarm(old, new)


def scatter(state: State, front: Body) -> None:
    for member in front.rear:
        member.front = None
    front.rear = ()
    state.stale = True


def _form(state: State, members: tuple[Body, ...], wounds: int) -> None:
    front = members[0]
    for member in members:
        member.front, member.rear, member.wounds = front, (), 0
    front.front, front.rear, front.wounds = None, members[1:], wounds
    state.stale = True


@mypyc_attr(acyclic=True)
class ChooseRecruit(Task):
    """Asks who goes behind a front."""

    def __init__(self, front: Body) -> None:
        self.front = front

    def copied(self, twins: Twins) -> Mutable:
        return ChooseRecruit(twins.of(self.front))

    def advance(self, state: State) -> Decision:
        options = choices([body.piece for body in recruits(state, self.front)])
        return Decision(self.front.controller, "recruit", options, self.front.piece)

    def answer(self, state: State, option: Option) -> None:
        state.finish(self)
        recruit = state.chosen_body(option)
        announce(state, JoinsSwarm, recruit, self.front)
        join(state, self.front, recruit)


@dataclass(slots=True, eq=False)
class ChooseFront(Task):
    """Asks who leads a Swarm that lost its front: the stand-in, another member, or nobody."""

    stand_in: Body

    def copied(self, twins: Twins) -> Mutable:
        return ChooseFront(twins.of(self.stand_in))

    def advance(self, state: State) -> Decision | None:
        if not self.stand_in.in_play or not self.stand_in.rear:
            state.finish(self)
            return None
        fronts = [body.piece for body in self.stand_in.unit() if SWARM in body.keywords]
        options = [*choices(fronts), Option("scatter")]
        return Decision(self.stand_in.controller, "new_front", options)

    def answer(self, state: State, option: Option) -> None:
        state.finish(self)
        if option.piece is None:
            self.stand_in.wounds = 0
            scatter(state, self.stand_in)
        else:
            lead(state, state.chosen_body(option))
