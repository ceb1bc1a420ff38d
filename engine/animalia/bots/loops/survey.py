"""Looks through some cards for loops of up to three, which no deck need hold yet."""

from collections.abc import Callable
from typing import Final

from engine.animalia.bots.loops.gears import Gear
from engine.animalia.bots.loops.prepared import NO_LOOP, Trial, trial_of
from engine.animalia.bots.loops.suspects import MOST_CARDS, Suspects, passengers
from engine.animalia.rules.library import Card, Library
from engine.core.protocol import Loop

Trying = Callable[[frozenset[Card], list[Gear], Library], Trial]

_SETS_A_TRIAL: Final = 100  # as most suspects are cleared by their numbers alone


class Survey:
    """The `loops` among some cards. It `is_complete` unless there were over `most` sets to try.

    A set that holds a smaller loop is not tried.
    """

    def __init__(
        self, cards: list[Card], library: Library, most: int, trying: Trying = trial_of
    ) -> None:
        basics = [library.card(basic.slug) for basic in library.pool.basics.values()]
        suspects = Suspects([it for it in cards if not (it.basic or it.token)] + basics, library)
        self.suspects: Final = [gear.owner for gear in suspects.givers if not gear.owner.basic]
        waiting = suspects.sets(_SETS_A_TRIAL * most)
        self.sets: Final[list[frozenset[Card]]] = []
        self.loops: Final[list[Loop]] = []
        self.tried = 0
        idle: set[frozenset[Card]] = set()
        self.is_complete = len(waiting) < _SETS_A_TRIAL * most
        for size in range(1, MOST_CARDS + 1):
            for suspect in list({it: None for it in waiting if len(it) == size}):
                if any(known <= suspect for known in self.sets):
                    continue
                gears = suspects.steady_gears(suspect)
                trial = NO_LOOP
                # A passenger matters only to a lap that the others can repeat without it.
                rest = suspect.difference(passengers(suspect, gears))
                if suspect <= {gear.owner for gear in gears} and (rest == suspect or rest in idle):
                    if self.tried == most:
                        self.is_complete = False
                        return
                    self.tried += 1
                    trial = trying(suspect, gears, library)
                if trial.loop is not None:
                    self.sets.append(suspect)
                    self.loops.append(trial.loop)
                elif size < MOST_CARDS:
                    idle.update([suspect] if trial.has_idle_lap else [])
                    # One more card may pay what is missing, or make something of an idle lap.
                    partners = suspects.partners(suspect, must_help=not trial.has_idle_lap)
                    waiting += [suspect | {card} for card in partners]
