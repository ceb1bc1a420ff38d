"""The position at the end of a scenario, in a few lines."""

from collections import Counter

from engine.animalia.judge.references import Naming, Place, places
from engine.animalia.rules.narration import ending
from engine.animalia.rules.pieces import Body
from engine.animalia.rules.state import State
from engine.core.protocol import SEATS

_ZONES = ("play", "resolving", "hand", "discard", "corpses", "archive", "used_aliens")


def entry_words(naming: Naming, place: Place) -> str:
    name = naming.name(place.piece)
    if place.worth is not None:
        return f"{name} worth {place.worth}"
    return f"{name} token" if place.piece.card.token and place.zone == "play" else name


def position_lines(state: State, naming: Naming) -> list[str]:
    lines = [ending(state.outcome)] if state.outcome else []
    everything = list(places(state))
    for player in state.players:
        lines.append(f"{SEATS[player.seat]}: score {player.score}, Zoo {len(player.zoo)}")
        for zone in _ZONES:
            here = [p for p in everything if p.seat == player.seat and p.zone == zone]
            counts = Counter(_described(state, naming, place) for place in here)
            cards = [words if n == 1 else f"{n} {words}" for words, n in counts.items()]
            if cards:
                lines.append(f"  {zone.replace('_', ' ')}: {'; '.join(cards)}")
    return lines


def _described(state: State, naming: Naming, place: Place) -> str:
    body = state.bodies.get(place.piece)
    return ", ".join([entry_words(naming, place), *(_condition(body, naming) if body else ())])


def _condition(body: Body, naming: Naming) -> list[str]:
    notes = [
        f"{body.damage}/{body.defense}" if body.card.type == "animalia" and not body.front else "",
        f"behind {naming.name(body.front.piece)}" if body.front else "",
        f"on {naming.name(body.host.piece)}" if body.host else "",
        f"{body.wounds} marked" if body.wounds else "",
        *(f"{count} {counter}" for counter, count in body.counters.items()),
        body.sponsor.mark if body.sponsor else "",
        "exhausted" if body.exhausted else "",
    ]
    return [note for note in notes if note]
