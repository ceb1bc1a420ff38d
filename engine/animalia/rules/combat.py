"""Combat: who may attack and defend, and an attack from its declaration to its last triggers.

Each `why_not_` function returns the reason against a move, or None if the move is allowed.
"""

from dataclasses import dataclass
from typing import Final

from mypy_extensions import mypyc_attr

from engine.animalia.cards import triggers
from engine.animalia.cards.keywords import AMBUSH, BABY, EVASION_ANSWERS, HUNT, PROWL
from engine.animalia.rules import damage, lasting, triggering, zones
from engine.animalia.rules.deaths import begin_deaths
from engine.animalia.rules.options import DONE, NO, Option, choices
from engine.animalia.rules.pieces import Body, Piece
from engine.animalia.rules.settlement import Settlement
from engine.animalia.rules.state import Combat, Decision, State, Task
from engine.animalia.rules.twins import Mutable, Twins
from engine.core import lists

_EVASIONS: Final[tuple[str, ...]] = tuple(EVASION_ANSWERS)


def _why_not_fight(body: Body, even_exhausted: bool = False) -> str | None:
    if body.exhausted and not even_exhausted:
        return "it is exhausted"
    if body.front is not None:
        return "it is a rear member of a Swarm"
    return "it is a food-only copy" if body.card.food_only else None


def why_not_attack(state: State, body: Body) -> str | None:
    if state.turn == 1:
        return "nobody attacks on the first turn of the game"
    if body.piece in state.attacked and not _has_second(state, body, "attack_twice"):
        return "it has attacked this turn"
    if BABY in body.keywords:
        return "a Baby cannot attack"
    if body.is_banned("attack"):
        return "an effect forbids it to attack"
    is_new = state.kinds.attack_cap and body.piece not in state.attacked
    if is_new and lasting.attackers_left(state) == 0:
        return "an effect allows no more attackers this turn"
    return _why_not_fight(body)


def _has_second(state: State, body: Body, permit: str) -> bool:
    return permit in body.permits and (body.piece, permit) not in state.repeats


def _use_allowance(state: State, unit: Body, spent: set[Piece], permit: str) -> None:
    for member in unit.unit():
        if member.piece in spent:
            state.repeats.add((member.piece, permit))
        spent.add(member.piece)


def has_defense_left(state: State, body: Body) -> bool:
    if body.piece not in state.defended or body.is_permitted("defend_freely"):
        return True
    is_hunt = state.attack is not None and state.attack.prey is not None
    if body.is_permitted("block_freely") and not is_hunt:
        return True
    has_two = body.is_permitted("defend_twice") or (
        body.is_permitted("block_twice") and not is_hunt
    )
    return has_two and (body.piece, "defend_twice") not in state.repeats


def why_not_prey(state: State, body: Body, hunter: Body) -> str | None:
    if body.front is not None:
        return "it is a rear member of a Swarm"
    if body.card.food_only:
        return "it is a food-only copy"
    if not (body.bans or hunter.bans or state.kinds.limit):
        return None
    if lasting.forbids(state, body, "be_hunted", hunter):
        return "an effect protects it from Hunts"
    return "an effect forbids this Hunt" if lasting.forbids(state, hunter, "hunt", body) else None


def prey_of(state: State, hunter: Body) -> list[Body]:
    foes = state.players[1 - hunter.controller].animals
    prey = [body for body in foes if why_not_prey(state, body, hunter) is None]
    return [body for body in prey if body.is_permitted("lure")] or prey


def attack_options(state: State) -> list[Option]:
    return [
        Option(verb, body.piece)
        for body in state.players[state.active].animals
        for verb in ("attack", "hunt")
        if allows_attack(state, verb, body)
    ]


def allows_attack(state: State, verb: str, body: Body) -> bool:
    if why_not_attack(state, body) is not None:
        return False
    if verb == "attack":
        return not body.is_banned("attack_directly") and not (
            body.permits and must_hunt(state, body)
        )
    foes = state.players[1 - body.controller].animals
    return HUNT in body.keywords and any(not why_not_prey(state, foe, body) for foe in foes)


def must_attack(state: State, body: Body) -> bool:
    is_bound = body.is_permitted("must_attack") and body.piece not in state.attacked
    return is_bound and allows_attack(state, "attack", body)


def must_hunt(state: State, body: Body) -> bool:
    is_bound = body.is_permitted("must_hunt") and body.piece not in state.attacked
    return is_bound and allows_attack(state, "hunt", body)


def why_not_defend(state: State, body: Body, attacker: Body, prey: Body | None) -> str | None:
    """Return why a body cannot block, or cannot intercept the Hunt on `prey`; None if it can."""
    if body is prey:
        return "it is the target of the Hunt"
    if prey is not None and AMBUSH not in body.keywords:
        return "it does not have Ambush"
    if not has_defense_left(state, body):
        return "it has defended this turn"
    unfit = _why_not_fight(body, even_exhausted=body.is_permitted("defend_exhausted"))
    return unfit or why_not_oppose(state, body, attacker, prey is not None)


def why_not_oppose(state: State, body: Body, attacker: Body, intercepting: bool) -> str | None:
    """Return what keeps a fit defender from this attacker, or None if nothing does."""
    own, theirs = ("intercept", "be_intercepted") if intercepting else ("block", "be_blocked")
    if body.bans or attacker.bans or state.kinds.limit:
        if any(lasting.forbids(state, body, ban, attacker) for ban in ("defend", own)):
            return "an effect forbids it to defend"
        if lasting.forbids(state, attacker, theirs, body):
            return "an effect keeps it from this attacker"
    for keyword in _EVASIONS:
        evades = keyword in attacker.keywords and keyword not in attacker.no_evasion
        if evades and not _answers(body, keyword):
            return f"it has no answer to {keyword}"
    return None


def _answers(defender: Body, keyword: str) -> bool:
    if keyword in defender.keywords or EVASION_ANSWERS[keyword] in defender.yields:
        return True
    return bool(defender.permits) and f"answer_{keyword.lower()}" in defender.permits


def declare_attack(state: State, attacker: Body, prey: Body | None) -> None:
    _use_allowance(state, attacker, state.attacked, "attack_twice")
    if PROWL not in attacker.keywords and not _has_second(state, attacker, "attack_twice"):
        zones.exhaust(state, attacker)
    state.history.append(("attackers", attacker))
    if prey is None:
        state.note("attacks", attacker.controller, attacker.piece)
    else:
        state.note("hunts", attacker.controller, attacker.piece, other=prey.piece)
        state.history.append(("hunters", attacker))
    state.attack = Attack(attacker, prey)
    state.stack.append(state.attack)
    triggering.queue_attack_triggers(state, attacker, prey)
    _settle(state)


def _settle(state: State) -> None:
    """Settle the triggers that wait, and the values that depend on who is in combat."""
    if state.waiting_triggers or state.volatile:
        state.stack.append(Settlement())


def begin_raid(state: State, raider: Body) -> None:
    """Start a raiding token's attack. It is not declared, so it fires no attack triggers."""
    if raider.in_play:
        state.note("attacks", raider.controller, raider.piece)
        state.attack = Attack(raider, None, is_raid=True)
        state.stack.append(state.attack)


def _end_combat_changes(state: State) -> None:
    zones.end_changes(state, lambda change: change.is_for_combat)


@mypyc_attr(acyclic=True)
class ChoosePrey(Task):
    """Asks which Animalia a hunter Hunts."""

    def __init__(self, hunter: Body) -> None:
        self.hunter = hunter

    def copied(self, twins: Twins) -> Mutable:
        return ChoosePrey(twins.of(self.hunter))

    def advance(self, state: State) -> Decision:
        seat = self.hunter.controller
        options = choices([body.piece for body in prey_of(state, self.hunter)])
        return Decision(seat, "prey", options, self.hunter.piece)

    def answer(self, state: State, option: Option) -> None:
        state.finish(self)
        declare_attack(state, self.hunter, state.chosen_body(option))


@mypyc_attr(acyclic=True, free_list_len=1)
class Attack(Combat):
    """Runs an attack or a Hunt.

    `fought` pairs each body that was at a front in a fight with every member of the unit it faced.
    """

    def __init__(self, attacker: Body, prey: Body | None, is_raid: bool = False) -> None:
        super().__init__(attacker, prey)
        self.is_raid = is_raid
        self.stage = "defend"
        self.fought: list[tuple[Body, Body]] = []
        self.reached_prey = False

    def copied(self, twins: Twins) -> Mutable:
        twin = Attack(twins.of(self.attacker), twins.optional(self.prey), self.is_raid)
        twin.group, twin.facing = twins.listed(self.group), twins.listed(self.facing)
        twin.is_answered, twin.is_ended = self.is_answered, self.is_ended
        twin.withdrawn, twin.stage = twins.tupled(self.withdrawn), self.stage
        twin.fought = [(twins.of(body), twins.of(foe)) for body, foe in self.fought]
        twin.reached_prey = self.reached_prey
        return twin

    def advance(self, state: State) -> Decision | None:
        if self.stage == "defend":
            return self._ask_for_defenders(state)
        if self.stage == "strike":
            self._strike(state)
        elif self.stage == "aftermath":
            self._aftermath(state)
        else:
            self._clean_up(state)
        return None

    def follow_swarm(self, old: Body, new: Body) -> None:
        self.attacker = self.attacker.or_new_front(old, new)
        self.prey = self.prey and self.prey.or_new_front(old, new)
        self.group = [body.or_new_front(old, new) for body in self.group]
        self.facing[:] = [body.or_new_front(old, new) for body in self.facing]

    def record_fight(self, state: State, defenders: list[Body]) -> None:
        attacker = self.attacker
        self.reached_prey = self.prey in defenders
        sides = [(attacker, body) for body in defenders] + [(body, attacker) for body in defenders]
        for body, foe in sides:
            members = (foe,) if state.library.is_version_1 else foe.unit()
            self.fought += [(body, member) for member in members]

    def group_sizes(self) -> tuple[int, int | None]:
        """Return the fewest and the most units that may defend together, if any do."""
        bans = self.attacker.bans if self.prey is None else ()
        return 1 + ("be_blocked_by_one" in bans), 1 if "be_blocked_by_several" in bans else None

    def _ask_for_defenders(self, state: State) -> Decision | None:
        defender = state.players[1 - self.attacker.controller]
        able = [
            body.piece
            for body in defender.animals
            if (not body.exhausted or body.permits) and not lists.has(self.group, body)
            if not why_not_defend(state, body, self.attacker, self.prey)
        ]
        stop = DONE
        if self.attacker.bans:
            fewest, most = self.group_sizes()
            room = len(able) + len(self.group) if most is None else most
            if room < fewest or len(self.group) == most:
                able = []
            stop = NO if 0 < len(self.group) < fewest else DONE
        if (able or state.asks_forced_choices) and self._goes_on() and not defender.passive:
            if self.prey is None and (bound := self._bound_to_block(state, able)):
                return Decision(defender.seat, "block", choices(bound), self.attacker.piece, self)
            kind = "block" if self.prey is None else "intercept"
            options = [*choices(able), stop]
            return Decision(defender.seat, kind, options, self.attacker.piece, self)
        self.answer(state, DONE)
        return None

    def _bound_to_block(self, state: State, able: list[Piece]) -> list[Piece]:
        """Return those of which one more must block, or none if the player may stop."""
        if not state.volatile and not state.statics:
            return []
        if bound := [piece for piece in able if "must_block" in state.bodies[piece].permits]:
            return bound
        is_due = self.attacker.is_permitted("must_be_blocked") or any(
            body.is_permitted("must_block") for body in self.group
        )
        return able if is_due and len(self.group) < self.group_sizes()[0] else []

    def answer(self, state: State, option: Option) -> None:
        if option == NO:
            self.group.clear()  # too few to block, so none does
        elif option != DONE:
            self.group.append(state.chosen_body(option))
            return
        self.stage = "aftermath" if self.group and self.prey is None else "strike"
        self.is_answered = True
        if self.group:
            self.facing = self.group.copy()
            for body in self.group:
                kind = "blocks" if self.prey is None else "intercepts"
                state.note(kind, body.controller, body.piece, other=self.attacker.piece)
            triggering.queue_defense_triggers(state, self)
            self._fight(state, self.group)
        elif self.prey is None and self._goes_on():
            triggering.announce(state, triggers.Unblocked, self.attacker)
            _settle(state)

    def _goes_on(self) -> bool:
        is_whole = self.attacker.in_play and (self.prey is None or self.prey.in_play)
        return is_whole and not self.is_ended

    def _strike(self, state: State) -> None:
        self.stage = "aftermath"
        if not self._goes_on():
            return
        if self.prey is not None:
            self._fight(state, [self.prey.front or self.prey])
            return
        attacker = self.attacker
        damage.hit(state, attacker, attacker.damage)
        state.stack.append(Settlement())

    def _fight(self, state: State, defenders: list[Body]) -> None:
        for body in defenders:
            _use_allowance(state, body, state.defended, "defend_twice")
        self.facing = defenders.copy()
        state.stack.append(Fight(self, defenders[:]))
        triggering.queue_fight_triggers(state, self)
        _settle(state)

    def _aftermath(self, state: State) -> None:
        self.stage = "clean_up"
        prey, won = self.prey, False
        if prey is not None and self.reached_prey:
            won = not prey.in_play if state.library.is_version_1 else prey.died
        triggering.queue_attack_end_triggers(
            state, self, self.fought, won and self.attacker.in_play
        )
        triggering.queue_delayed(state, "attack_end")
        if state.waiting_triggers:
            state.stack.append(Settlement())

    def _clean_up(self, state: State) -> None:
        if state.delayed:
            triggering.queue_delayed(state, "fight_end")
            triggering.queue_delayed(state, "attack_end")
            if state.waiting_triggers:
                state.stack.append(Settlement())
                return
        state.finish(self)
        state.attack = None
        if state.has_timed_changes:
            _end_combat_changes(state)
        if self.is_raid and self.attacker.in_play:
            zones.discard_from_play(state, [self.attacker])
        if state.stale:
            state.stack.append(Settlement())


@mypyc_attr(acyclic=True)
class Fight(Task):
    """One fight of an attack.

    The attacker shares out its Damage, one defender at a time, and then all strike at once.
    """

    def __init__(self, attack: Attack, defenders: list[Body]) -> None:
        self.attack = attack
        self.defenders = defenders
        self.shares: list[int] = []

    def copied(self, twins: Twins) -> Mutable:
        twin = Fight(twins.of(self.attack), twins.listed(self.defenders))
        twin.shares = self.shares.copy()
        return twin

    def advance(self, state: State) -> Decision | None:
        attacker = self.attack.attacker
        self.defenders = [b for b in self.defenders if b.in_play and b in self.attack.facing]
        if not self.defenders or not attacker.in_play or self.attack.is_ended:
            state.finish(self)
            return None
        left = attacker.damage - sum(self.shares)
        if len(self.shares) < len(self.defenders) - 1:
            piece = self.defenders[len(self.shares)].piece
            options = [Option("assign", piece, amount) for amount in range(left + 1)]
            return Decision(attacker.controller, "split", options, attacker.piece, self)
        self.shares.append(left)
        state.finish(self)
        self._clash(state, attacker)
        return None

    def answer(self, state: State, option: Option) -> None:
        assert option.number is not None
        self.shares.append(option.number)

    def follow_swarm(self, old: Body, new: Body) -> None:
        self.defenders = [body.or_new_front(old, new) for body in self.defenders]

    def _clash(self, state: State, attacker: Body) -> None:
        attack = self.attack
        via = None if attack.prey is None else "hunt"
        shares = {body: self.shares[index] for index, body in enumerate(self.defenders)}
        deaths = damage.clash(state, attacker, shares, via)
        if attacker.is_permitted("overflow") and attack.prey is None:
            excess = sum(body.wounds - body.defense for body in self.defenders)
            if excess > 0:
                damage.hit(state, attacker, excess)
        attack.record_fight(state, self.defenders)
        if via and self.defenders[0] in attack.group:
            for interceptor in self.defenders:
                triggering.announce(state, triggers.Intercepted, interceptor)
        fighters = (attacker, *self.defenders)
        if state.has_timed_changes:
            # The target of a Hunt keeps what it has for its fight while others intercept.
            waiting = () if attack.prey is None or attack.prey in fighters else attack.prey.boosts
            zones.end_changes(state, lambda it: it.until == "fight" and it not in waiting)
        is_heeded = any(triggers.FightEnds in body.card.own_triggers for body in fighters)
        if is_heeded or state.delayed or state.kinds.has(triggers.FightEnds):
            state.stack.append(AfterFight(attacker, self.defenders))
        state.stack.append(Settlement())
        begin_deaths(state, deaths)


@dataclass(slots=True, eq=False)
class AfterFight(Task):
    """Fires what waits for the end of a fight, once its deaths are settled."""

    attacker: Body
    defenders: list[Body]

    def copied(self, twins: Twins) -> Mutable:
        return AfterFight(twins.of(self.attacker), twins.listed(self.defenders))

    def advance(self, state: State) -> None:
        state.finish(self)
        triggering.queue_fight_end_triggers(state, self.attacker, self.defenders)
        if state.waiting_triggers:
            state.stack.append(Settlement())
