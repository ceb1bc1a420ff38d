"""Warns of the loops among a pool's cards."""

from collections.abc import Callable

import msgspec

from engine.animalia.bots.loops.gears import Gear
from engine.animalia.bots.loops.prepared import Trial, trial_of
from engine.animalia.bots.loops.survey import Survey
from engine.animalia.cards.definition import missing_values
from engine.animalia.cards.pool import CardPool
from engine.animalia.rules.library import Card, Library
from engine.simulation.loops import loop_words

MOST_SETS = 200  # that are played, at a few hundredths of a second each
_MOST_NAMED = 20

# Returns the trial that it keeps under a key, or else the one that the function makes.
Remembering = Callable[[bytes, Callable[[], Trial]], Trial]


def _forgetting(key: bytes, work_out: Callable[[], Trial]) -> Trial:
    return work_out()


def survey_of(pool: CardPool, remembering: Remembering = _forgetting) -> Survey:
    """Survey the cards that a deck could hold and the engine could play."""
    library = Library(pool)
    slugs = [
        slug
        for slug, card in pool.definitions.items()
        if not card.retired and card.type != "deckend"
        if not any(missing_values(part) for part in library.involved([slug]))
    ]

    def trying(cards: frozenset[Card], gears: list[Gear], library: Library) -> Trial:
        played = library.involved(sorted(card.slug for card in cards))
        key = msgspec.json.encode([played, list(pool.basics.values()), pool.format])
        return remembering(key, lambda: trial_of(cards, gears, library))

    return Survey([library.card(slug) for slug in sorted(slugs)], library, MOST_SETS, trying)


def loop_warnings(pool: CardPool, remembering: Remembering = _forgetting) -> list[str]:
    survey, warnings = survey_of(pool, remembering), []
    for loop in survey.loops[:_MOST_NAMED]:
        names = [pool.definitions[slug].name for slug in loop.cards]
        warnings.append(f"Loop: {loop_words(names, loop.grows, loop.is_chain)}")
    if len(survey.loops) > _MOST_NAMED:
        warnings.append(f"In all, {len(survey.loops):,} sets of cards form a loop.")
    if not survey.is_complete:
        warnings.append(
            f"The search for loops stopped after {survey.tried:,} sets of cards, "
            "so it may have missed some."
        )
    return warnings
