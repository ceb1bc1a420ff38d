"""One attack, from its declaration through its fights to the triggers that follow it."""

from dataclasses import dataclass, field

from engine.animalia.cards.keywords import PROWL
from engine.animalia.rules import events, zones
from engine.animalia.rules.deaths import begin_deaths, is_lethal, unit_deaths
from engine.animalia.rules.decisions import DONE, Decision, Option, choices
from engine.animalia.rules.eligibility import prey_of, why_not_defend
from engine.animalia.rules.pieces import Body
from engine.animalia.rules.settlement import Settlement
from engine.animalia.rules.state import State, Task


def declare_attack(state: State, attacker: Body, prey: Body | None) -> None:
    state.attacked.update(member.piece for member in attacker.unit())
    if PROWL not in attacker.keywords:
        attacker.set_exhausted(True)
    if prey is None:
        state.note("attacks", attacker.controller, attacker.piece)
    else:
        state.note("hunts", attacker.controller, attacker.piece, other=prey.piece)
    events.announce_attack(state, attacker, prey)
    state.stack.append(Attack(attacker, prey))
    if state.cues:
        state.stack.append(Settlement())


def begin_raid(state: State, raider: Body) -> None:
    """The raider was never declared, so it fires no triggers for attacking."""
    if raider.in_play:
        state.note("attacks", raider.controller, raider.piece)
        state.stack.append(Attack(raider, None, is_raid=True))


def end_boosts(state: State, until: str) -> None:
    for body in state.players[0].animals + state.players[1].animals:
        if body.boosts:
            body.boosts = tuple(b for b in body.boosts if until not in (b.until, "turn"))
            state.stale = True


@dataclass(slots=True, eq=False)
class ChoosePrey(Task):
    hunter: Body

    def advance(self, state: State) -> Decision:
        seat = self.hunter.controller
        options = choices([body.piece for body in prey_of(state, seat)])
        return Decision(seat, "prey", options, self.hunter.piece)

    def answer(self, state: State, option: Option) -> None:
        state.finish(self)
        declare_attack(state, self.hunter, state.chosen_body(option))


@dataclass(slots=True, eq=False)
class Attack(Task):
    """An attack on a player, or with `prey` a Hunt. `group` blocks or intercepts it.

    `attacker`, `prey` and `group` are units, each named by its present front. `fought` pairs each
    body that was at a front in a fight with every member of the unit that it faced.
    """

    attacker: Body
    prey: Body | None
    is_raid: bool = False
    stage: str = "defend"
    group: list[Body] = field(default_factory=list)
    fought: list[tuple[Body, Body]] = field(default_factory=list)
    reached_prey: bool = False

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

    def record_fight(self, state: State, defenders: list[Body]) -> None:
        attacker = self.attacker
        self.reached_prey = self.prey in defenders
        sides = [(attacker, body) for body in defenders] + [(body, attacker) for body in defenders]
        for body, foe in sides:
            members = (foe,) if state.library.first_rules else foe.unit()
            self.fought += [(body, member) for member in members]

    def _ask_for_defenders(self, state: State) -> Decision | None:
        defender = state.players[1 - self.attacker.controller]
        able = [
            body.piece
            for body in defender.animals
            if body not in self.group and not why_not_defend(state, body, self.attacker, self.prey)
        ]
        if (able or state.asks_forced_choices) and self._goes_on() and not defender.passive:
            kind = "block" if self.prey is None else "intercept"
            return Decision(defender.seat, kind, [*choices(able), DONE], self.attacker.piece, self)
        self.answer(state, DONE)
        return None

    def answer(self, state: State, option: Option) -> None:
        if option != DONE:
            self.group.append(state.chosen_body(option))
            return
        self.stage = "aftermath" if self.group and self.prey is None else "strike"
        if self.group:
            for body in self.group:
                kind = "blocks" if self.prey is None else "intercepts"
                state.note(kind, body.controller, body.piece, other=self.attacker.piece)
            events.announce_defense(state, self.attacker, self.group)
            self._fight(state, self.group)

    def _goes_on(self) -> bool:
        return self.attacker.in_play and (self.prey is None or self.prey.in_play)

    def _strike(self, state: State) -> None:
        self.stage = "aftermath"
        if not self._goes_on():
            return
        if self.prey is not None:
            self._fight(state, [self.prey.front or self.prey])
            return
        attacker = self.attacker
        state.note("hits", attacker.controller, attacker.piece, attacker.damage)
        zones.ravage(state, 1 - attacker.controller, attacker.damage, capturing=True)
        state.stack.append(Settlement())

    def _fight(self, state: State, defenders: list[Body]) -> None:
        state.defended.update(member.piece for body in defenders for member in body.unit())
        state.stack.append(Fight(self, defenders[:]))
        if state.cues:
            state.stack.append(Settlement())

    def _aftermath(self, state: State) -> None:
        self.stage = "clean_up"
        prey, won = self.prey, False
        if prey is not None and self.reached_prey:
            won = not prey.in_play if state.library.first_rules else prey.died
        events.announce_attack_end(state, self.attacker, self.fought, won and self.attacker.in_play)
        if state.cues:
            state.stack.append(Settlement())

    def _clean_up(self, state: State) -> None:
        state.finish(self)
        end_boosts(state, "fight")
        end_boosts(state, "attack")
        if self.is_raid and self.attacker.in_play:
            zones.discard_from_play(state, [self.attacker])
        if state.stale:
            state.stack.append(Settlement())


@dataclass(slots=True, eq=False)
class Fight(Task):
    """The attacker shares out its Damage, one defender at a time, and then all strike at once."""

    attack: Attack
    defenders: list[Body]
    shares: list[int] = field(default_factory=list)

    def advance(self, state: State) -> Decision | None:
        attacker = self.attack.attacker
        self.defenders = [body for body in self.defenders if body.in_play]
        if not self.defenders or not attacker.in_play:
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
        via = None if self.attack.prey is None else "hunt"
        deaths = []
        for defender, share in zip(self.defenders, self.shares, strict=True):
            _wound(state, defender, share, attacker)
            _wound(state, attacker, defender.damage, defender)
            if is_lethal(defender):
                deaths += unit_deaths(defender, via, in_fight=True, killers=(attacker,))
        if is_lethal(attacker):
            killers = tuple(body for body in self.defenders if body.damage)
            deaths += unit_deaths(attacker, via, in_fight=True, killers=killers)
        self.attack.record_fight(state, self.defenders)
        if via and self.defenders[0] in self.attack.group:
            events.announce_interception(state, attacker, self.defenders)
        end_boosts(state, "fight")
        state.stack.append(Settlement())
        begin_deaths(state, deaths)


def _wound(state: State, body: Body, amount: int, dealer: Body) -> None:
    body.wounds += amount
    if state.statics:
        state.touch(body)  # what a body cannot do may depend on its wounds
    state.note("wounds", dealer.controller, dealer.piece, amount, body.piece)
