"""From a question to the simulation that answers it. Pages and API share this."""

from collections.abc import Sequence
from typing import NamedTuple

from django.conf import settings

from decks.playtests.setups import DEFAULT_GAMES, DEFAULT_SEED, Options
from decks.sources import LoadedDeck
from decks.viewers import Viewer
from decks.whatif.contrast import Contrast
from decks.whatif.setups import IMPACT_GAMES, ComparisonSetup, ImpactSetup
from decks.whatif.survey import Survey


class Asked(NamedTuple):
    """With the decks that its report shows."""

    setup: ComparisonSetup | ImpactSetup
    decks: Sequence[LoadedDeck]


def ask(
    contrast: Contrast,
    decks: Sequence[LoadedDeck],
    viewer: Viewer,
    games: int | None = None,
    seed: int = DEFAULT_SEED,
) -> Asked:
    """Without a deck, the question is about every deck that is listed for the viewer."""
    if decks:
        options = Options(games or DEFAULT_GAMES, seed)
        return Asked(ComparisonSetup.comparing(contrast, decks, options), decks)
    survey = Survey(contrast, viewer.owns)
    setup = impact_for(survey, viewer, Options(games or IMPACT_GAMES, seed))
    return Asked(setup, survey.saved_decks)


def impact_for(survey: Survey, viewer: Viewer, options: Options) -> ImpactSetup:
    most_games = None if viewer.user_id else settings.LIMITS.anonymous_games
    return ImpactSetup.surveying(survey, options, most_games)
