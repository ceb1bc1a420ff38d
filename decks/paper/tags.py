"""Template tags that show people's results on the lab's pages."""

from typing import Any

from django import template

from cards.pools.lookup import OpenRelease
from cards.web.addresses import release_query
from decks.lab.core.setups import DEFAULT_GAMES, DEFAULT_SEED
from decks.lab.registry import setup_of
from decks.library.loading import LoadedDeck
from decks.models import Simulation
from decks.paper.results import HEAD_TO_HEAD, results_beside, results_in, results_of
from decks.viewers import viewer_of

register = template.Library()

Context = template.RequestContext

_MATCHUP = {
    "games": DEFAULT_GAMES,
    "seed": DEFAULT_SEED,
    "bot": "default",
    "opposing_bot": "default",
}


@register.inclusion_tag("paper/results.html", takes_context=True)
def paper_results(
    context: Context, release: OpenRelease, deck: LoadedDeck | None
) -> dict[str, Any]:
    viewer = viewer_of(context.request)
    return _scopes(context, release.game, release.name) | {
        "results": results_of(deck, viewer) if deck else results_in(release, viewer),
        "deck": deck and deck.reference,
        "subject": "of this list" if deck else "",
        "matchup": _MATCHUP,
    }


@register.inclusion_tag("paper/results.html", takes_context=True)
def paper_results_beside(context: Context, simulation: Simulation) -> dict[str, Any]:
    if simulation.kind not in HEAD_TO_HEAD:
        return {}
    setup = setup_of(simulation)
    return _scopes(context, setup.game, setup.release) | {
        "results": results_beside(simulation, viewer_of(context.request)),
        "matchup_id": simulation.pk if simulation.kind == "matchup" else None,
        "subject": "between these lists",
    }


def _scopes(context: Context, game: str, release: str) -> dict[str, Any]:
    return {"game_scope": context.get("game_scope"), "release_scope": release_query(game, release)}
