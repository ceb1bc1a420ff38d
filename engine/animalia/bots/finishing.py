"""Seeing that the game can be won by attacking now, whatever the defender does."""

from engine.animalia.bots.fights import Fighter, can_defend, strongest_first
from engine.animalia.bots.mind import Mind


def has_lethal_attack(mind: Mind) -> bool:
    """Whether the Damage that no choice of blocks can stop would empty the opposing Zoo."""
    view = mind.view
    mine, zoo = view.animals[mind.seat], view.zoo_size(mind.foe)
    if sum([body.damage for body in mine]) < zoo:
        return False
    foes = view.animals[mind.foe]
    blockers = [Fighter(b, mind) for b in foes if can_defend(b) and not view.has_defended(b)]
    through, blocked = 0, 0
    for attacker in strongest_first([Fighter(b, mind) for b in mine if view.can_attack(b)]):
        if blocked < len(blockers) and any(blocker.can_stop(attacker) for blocker in blockers):
            blocked += 1
        else:
            through += attacker.damage
    return through >= zoo
