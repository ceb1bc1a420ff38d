"""Combat: who may attack and defend, and an attack from its declaration to its last triggers.

Each `why_not_` function returns the reason against a move, or None if the move is allowed.
"""

from dataclasses import dataclass, field

from engine.animalia.cards.keywords import AMBUSH, BABY, EVASION_ANSWERS, HUNT, PROWL
from engine.animalia.rules import triggering, zones
from engine.animalia.rules.deaths import begin_deaths, is_lethal, unit_deaths
from engine.animalia.rules.pieces import Body
from engine.animalia.rules.resolution import Settlement
from engine.animalia.rules.state import DONE, Decision, Option, State, Task, choices


def _why_not_fight(body: Body) -> str | None:
    if body.exhausted:
        return "it is exhausted"
    if body.front is not None:
        return "it is a rear member of a Swarm"
    return "it is a food-only copy" if body.card.food_only else None


def why_not_attack(state: State, body: Body) -> str | None:
    if state.turn == 1:
        return "nobody attacks on the first turn of the game"
    if body.piece in state.attacked:
        return "it has attacked this turn"
    if BABY in body.keywords:
        return "a Baby cannot attack"
    if "attack" in body.bans:
        return "an effect forbids it to attack"
    return _why_not_fight(body)


def why_not_prey(body: Body) -> str | None:
    if body.front is not None:
        return "it is a rear member of a Swarm"
    if body.card.food_only:
        return "it is a food-only copy"
    return "an effect protects it from Hunts" if "be_hunted" in body.bans else None


def prey_of(state: State, seat: int) -> list[Body]:
    return [body for body in state.players[1 - seat].animals if why_not_prey(body) is None]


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
    foes = state.players[1 - body.controller].animals
    return verb == "attack" or (HUNT in body.keywords and not all(map(why_not_prey, foes)))


def why_not_defend(state: State, body: Body, attacker: Body, prey: Body | None) -> str | None:
    """Return why a body cannot block, or cannot intercept the Hunt on `prey`; None if it can."""
    if body is prey:
        return "it is the target of the Hunt"
    if prey is not None and AMBUSH not in body.keywords:
        return "it does not have Ambush"
    if body.piece in state.defended:
        return "it has defended this turn"
    if "defend" in body.bans:
        return "an effect forbids it to defend"
    evasion = unanswered_evasion(body, attacker)
    return _why_not_fight(body) or (evasion and f"it has no answer to {evasion}")


def unanswered_evasion(defender: Body, attacker: Body) -> str | None:
    for keyword, answer in EVASION_ANSWERS.items():
        evades = keyword in attacker.keywords and keyword not in attacker.no_evasion
        if evades and keyword not in defender.keywords and answer not in defender.yields:
            return keyword
    return None


def declare_attack(state: State, attacker: Body, prey: Body | None) -> None:
    state.attacked.update(member.piece for member in attacker.unit())
    if PROWL not in attacker.keywords:
        attacker.set_exhausted(True)
    if prey is None:
        state.note("attacks", attacker.controller, attacker.piece)
    else:
        state.note("hunts", attacker.controller, attacker.piece, other=prey.piece)
    triggering.queue_attack_triggers(state, attacker, prey)
    state.stack.append(Attack(attacker, prey))
    if state.waiting_triggers:
        state.stack.append(Settlement())


def begin_raid(state: State, raider: Body) -> None:
    """Start a raiding token's attack. It is not declared, so it fires no attack triggers."""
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
    """Asks which Animalia a hunter Hunts."""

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
            members = (foe,) if state.library.is_version_1 else foe.unit()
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
            triggering.queue_defense_triggers(state, self.attacker, self.group)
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
        if state.waiting_triggers:
            state.stack.append(Settlement())

    def _aftermath(self, state: State) -> None:
        self.stage = "clean_up"
        prey, won = self.prey, False
        if prey is not None and self.reached_prey:
            won = not prey.in_play if state.library.is_version_1 else prey.died
        triggering.queue_attack_end_triggers(
            state, self.attacker, self.fought, won and self.attacker.in_play
        )
        if state.waiting_triggers:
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
    """One fight of an attack.

    The attacker shares out its Damage, one defender at a time, and then all strike at once.
    """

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
            triggering.queue_interception_triggers(state, attacker, self.defenders)
        end_boosts(state, "fight")
        state.stack.append(Settlement())
        begin_deaths(state, deaths)


def _wound(state: State, body: Body, amount: int, dealer: Body) -> None:
    body.wounds += amount
    if state.statics:
        state.touch(body)  # what a body cannot do may depend on its wounds
    state.note("wounds", dealer.controller, dealer.piece, amount, body.piece)
