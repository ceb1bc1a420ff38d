"""A deck's Numbers page. Its address holds the odds asked for and the sample hand."""

from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from cards.web.rates import rate_limit
from decks.games.animalia.numbers.offered import with_numbers
from decks.games.animalia.numbers.panels import exposure_chart, hand_panel, odds_panel, web_panel
from decks.games.animalia.numbers.profile import Profile
from decks.games.animalia.numbers.questions import GROUP_NUMBERS, groups_used
from decks.library.loading import visible_deck
from decks.library.pins import switchable_releases

_KEPT = ("game", "release", "revision")


@rate_limit("previews")
@require_safe
@never_cache
def numbers(request: HttpRequest, slug: str) -> HttpResponse:
    deck = with_numbers(visible_deck(request, slug))
    context = {
        "deck": deck,
        "scope": deck.scope,
        "kept": [(key, value) for key in _KEPT if (value := request.GET.get(key))],
    }
    match request.headers.get("HX-Target"):
        case "odds-answer":
            part = {"panel": odds_panel(request, deck)}
            return _part(request, "games/animalia/numbers/odds_answer.html", context | part)
        case "hand-table":
            part = {"panel": hand_panel(request, deck)}
            return _part(request, "games/animalia/numbers/hand.html", context | part)
    profile, odds, hand = Profile(deck), odds_panel(request, deck), hand_panel(request, deck)
    context |= {
        "release": deck.release,
        "releases": switchable_releases(deck),
        "profile": profile,
        "exposure_chart": exposure_chart(profile.exposure),
        "odds_panel": odds,
        "hand_panel": hand,
        "web_panel": web_panel(deck),
    }
    is_refused = odds.get("is_refused") or hand.get("is_refused")
    return render(
        request, "games/animalia/numbers/page.html", context, status=400 if is_refused else 200
    )


def _part(request: HttpRequest, template: str, context: dict[str, object]) -> HttpResponse:
    response = render(request, template, context | {"is_update": True})
    response["HX-Replace-Url"] = f"{request.path}?{_tidy_query(request)}"
    return response


def _tidy_query(request: HttpRequest) -> str:
    """Return the query string without empty fields, unused groups and repeated values."""
    asked = request.GET
    unused = [f"n{n}" for n in GROUP_NUMBERS if n not in groups_used(asked)]
    pairs = ((key, value) for key, values in asked.lists() for value in values)
    return urlencode([pair for pair in dict.fromkeys(pairs) if pair[1] and pair[0] not in unused])
