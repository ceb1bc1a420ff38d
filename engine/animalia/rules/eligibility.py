"""Who may attack, be Hunted, block and intercept. Each test gives its reason for a no."""

from engine.animalia.cards.keywords import AMBUSH, BABY, EVASION_ANSWERS, HUNT
from engine.animalia.rules.decisions import Option
from engine.animalia.rules.pieces import Body
from engine.animalia.rules.state import State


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
    """As a blocker, or as an interceptor when `prey` is being Hunted."""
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
