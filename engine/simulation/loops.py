"""Counts the loops that games met, and words them for the top of a report."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from engine.core.protocol import Loop
from engine.core.wording import listing
from engine.simulation.tally import Tally

GAMES, FIRST = "loop", "loop at"


def count_loops(loops: Iterable[Loop], number: int, tally: Tally) -> None:
    """Count one game's loops. `number` is that of its log, and is kept for a tally's first."""
    latest_first = sorted(loops, key=lambda loop: -loop.turn)
    for cards, loop in {" ".join(it.cards): it for it in latest_first}.items():
        if (GAMES, cards) not in tally:
            tally[FIRST, cards, number, loop.turn, ",".join(loop.grows), int(loop.is_chain)] = 1
        tally[GAMES, cards] += 1


def loops_in(tally: Tally, names: Mapping[str, str]) -> list[dict[str, Any]]:
    """Return each loop with the first game that met it, the commonest first."""
    firsts = {key[1]: key for key in sorted((k for k in tally if k[0] == FIRST), reverse=True)}
    loops = []
    for _, cards, number, turn, grown, is_chain in firsts.values():
        slugs, grows = str(cards).split(), [name for name in str(grown).split(",") if name]
        loops.append(
            {
                "cards": slugs,
                "game": number,
                "turn": turn,
                "games": tally[GAMES, cards],
                "grows": grows,
                "text": loop_words([names[slug] for slug in slugs], grows, bool(is_chain)),
            }
        )
    return commonest_first(loops)


def commonest_first(loops: Iterable[dict[str, Any]]) -> list[dict[str, Any]]:
    return sorted(loops, key=lambda loop: (-loop["games"], loop["cards"]))


def loop_words(names: Sequence[str], grows: Sequence[str], is_chain: bool) -> str:
    cards = listing(sorted(names))
    if is_chain:
        loop = f"The triggers of {cards} can go on without end"
    else:
        loop = f"{cards} can be used again and again in one turn, for free"
    return f"{loop}. Each round brings more {listing(list(grows))}." if grows else f"{loop}."
