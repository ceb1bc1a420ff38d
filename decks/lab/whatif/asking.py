"""From a question to the simulation that answers it. Pages and API share this."""

from collections.abc import Sequence
from typing import NamedTuple

from django.conf import settings
from django.contrib.auth import get_user_model

from cards.web.access import is_designer
from decks.lab.setups import DEFAULT_GAMES, DEFAULT_SEED, Options
from decks.lab.whatif.contrast import Contrast
from decks.lab.whatif.setups import IMPACT_GAMES, ComparisonSetup, ImpactSetup
from decks.lab.whatif.survey import Survey
from decks.library.loading import LoadedDeck
from decks.viewers import Viewer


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
    """Set up a comparison or, without a deck, an impact on every deck that the viewer may see."""
    if decks:
        options = Options(games or DEFAULT_GAMES, seed)
        return Asked(ComparisonSetup.comparing(contrast, decks, options), decks)
    survey = Survey(contrast, viewer.owns)
    return Asked(impact_for(survey, viewer, games, seed), survey.saved_decks)


def impact_for(
    survey: Survey, viewer: Viewer, games: int | None = None, seed: int = DEFAULT_SEED
) -> ImpactSetup:
    """Set up an impact within the viewer's limits."""
    if viewer.user_id:
        # Only for designers: one made-up change after another would spell out a private list.
        count_others = is_designer(get_user_model().objects.get(pk=viewer.user_id))
        options = Options(games or IMPACT_GAMES, seed)
        return ImpactSetup.surveying(survey, options, count_others=count_others)
    limit = settings.LIMITS.anonymous_games
    # A guest gets fewer games each, so that their own decks play beside the starters.
    wanted = sum(d.findings.is_starter or d.is_own for d in survey.decks)
    usual = min(IMPACT_GAMES, max(1, limit // max(1, wanted)))
    return ImpactSetup.surveying(survey, Options(games or usual, seed), limit, count_others=False)
