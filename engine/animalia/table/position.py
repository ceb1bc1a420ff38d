"""The view, with what a table shows besides: the attack under way, and values that have changed."""

from typing import Any

from engine.animalia.rules.combat import Attack
from engine.animalia.rules.pieces import Body
from engine.animalia.rules.snapshot import snapshot
from engine.animalia.rules.state import State
from engine.table.record import View


def position(state: State, viewer: int | None) -> View:
    """Without a `viewer`, both hands are face up."""
    view = snapshot(state, viewer)
    for shown, player in zip(view["players"], state.players, strict=True):
        for animal, body in zip(shown["animals"], player.animals, strict=True):
            animal["printed"] = {k: v for k, v in _printed(body).items() if v != animal[k]}
    return view | {
        "victory_target": state.library.format.victory_target,
        "environment": state.environment and state.environment.piece.id,
        "attack": _attack(state),
    }


def cards_in(view: View) -> list[dict[str, Any]]:
    piles = [pile for player in view["players"] for pile in player.values()]
    return [card for pile in (view["resolving"], *piles) if isinstance(pile, list) for card in pile]


def _printed(body: Body) -> dict[str, Any]:
    card = body.card
    return {
        "damage": card.damage,
        "defense": card.defense,
        "corpse_value": card.corpse_value,
        "yield": dict(card.yields),
        "keywords": sorted(card.keywords),
        "traits": sorted(card.traits),
    }


def _attack(state: State) -> dict[str, Any] | None:
    attack = next((task for task in reversed(state.stack) if isinstance(task, Attack)), None)
    if attack is None or state.outcome is not None:
        return None
    return {
        "attacker": attack.attacker.piece.id,
        "prey": attack.prey and attack.prey.piece.id,
        "defenders": [body.piece.id for body in attack.group],
    }
