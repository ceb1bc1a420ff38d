"""The what-if pages. Each starts a simulation, whose own page shows the report."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from cards.draft.editing import service
from cards.draft.editing.faults import refusal
from cards.draft.pages.card_editor import CardEditor
from cards.draft.pages.card_fields import EDITORS
from cards.models import DRAFT
from cards.pools.lookup import OpenRelease, list_releases, release_for
from cards.pools.resolved import PoolCard
from cards.releases.comparison import compare_releases
from cards.web.access import designer_required
from cards.web.design_pages import game_of
from cards.web.rates import rate_limit
from decks.lab.choosing import require_lab
from decks.lab.interface import LABS
from decks.lab.report_views import start_and_show
from decks.lab.setups import DEFAULT_GAMES
from decks.lab.whatif.asking import ask, impact_for
from decks.lab.whatif.contrast import Contrast
from decks.lab.whatif.forms import ChangeForm, GamesForm
from decks.lab.whatif.readouts import ImpactReadout
from decks.lab.whatif.setups import IMPACT_GAMES
from decks.lab.whatif.survey import Survey
from decks.library.listing import deck_choices
from decks.library.loading import find_deck, requested_decks
from decks.viewers import viewer_of
from engine.core.errors import InputError, NotFoundError

# A larger pool's names would outweigh the page. Any of them can still be typed.
_MOST_SUGGESTED = 1_000
_SWITCH = ("off", "on")

get_or_post = require_http_methods(["GET", "HEAD", "POST"])


@rate_limit("simulations", "POST")
@get_or_post
@never_cache
def try_a_change(request: HttpRequest) -> HttpResponse:
    release = release_for(request)
    verbs = LABS.of(release.pool.game).verbs
    card, lookup_error = _named_card(request, release)
    data = request.POST if request.method == "POST" else None
    form = ChangeForm(data, release, card, {"changes": "\n".join(request.GET.getlist("change"))})
    if form.is_valid() and not lookup_error:
        try:
            contrast = Contrast.of(release, release, form.sentences, form.tweaks)
            return _start(request, contrast, form.cleaned_data)
        except InputError as error:
            form.add_error(None, error.message)
    pool = release.pool
    menus = EDITORS.of(pool.game).menus(pool) if "abilities" in form.fields else {}
    context = _games_context(request, release) | {
        "form": form,
        "release": release,
        "card": card,
        "lookup_error": lookup_error,
        "names": pool.cards.values() if len(pool.cards) <= _MOST_SUGGESTED else (),
        "rules": [
            (name.replace("_", " "), _SWITCH[value] if isinstance(value, bool) else value)
            for name, value in pool.format_values.items()
            if isinstance(value, int)
        ],
        "help_template": verbs.help_template,
        "rule_example": verbs.examples[-1],
        "vocabulary": menus.get("vocabulary"),
    }
    status = 404 if lookup_error else 400 if form.errors else 200
    return render(request, "lab/whatif/change.html", context, status=status)


@rate_limit("simulations", "POST")
@require_POST
def compare_decks(request: HttpRequest) -> HttpResponse:
    require_lab(request)
    asked = GamesForm(request.POST).checked()
    decks = requested_decks(request, [request.POST.get(side, "") for side in ("from", "to")])
    contrast = Contrast.of(decks[0].release, decks[0].release)
    return start_and_show(
        request, *ask(contrast, decks, viewer_of(request), asked["games"], asked["seed"])
    )


@rate_limit("simulations", "POST")
@rate_limit("impact_listings", "GET")
@get_or_post
@never_cache
def impact(request: HttpRequest) -> HttpResponse:
    """Show what a release does to every deck.

    Without `to`, that is the draft if it has changes, and otherwise the default release.
    """
    require_lab(request)
    releases = list_releases(request.GET.get("game"))
    name, since = request.GET.get("to"), request.GET.get("from", "")
    newest = DRAFT if releases[-1].is_draft else release_for(request).name
    comparison = compare_releases(releases, name or newest, since)
    if not (name or comparison.cards or comparison.starters):
        comparison = compare_releases(releases, release_for(request).name, since)
    after = comparison.opened_after
    contrast = Contrast.of(comparison.opened_before or after, after)
    form = GamesForm(request.POST if request.method == "POST" else None, label_suffix="")
    if form.is_valid():
        try:
            return _start(request, contrast, form.cleaned_data)
        except InputError as error:
            form.add_error(None, error.message)
    viewer = viewer_of(request)
    setup = impact_for(Survey(contrast, viewer.owns), viewer)
    context = _games_context(request, after) | {
        "form": form,
        "releases": releases,
        "sides": [("from", contrast.before.name), ("to", after.name)],
        "readout": ImpactReadout(setup, {}),
    }
    return render(request, "lab/whatif/impact.html", context, status=400 if form.errors else 200)


@rate_limit("simulations", "POST")
@designer_required
@require_POST
def try_the_editor(request: HttpRequest, slug: str) -> HttpResponse:
    """Take the card editor's form, and try on every deck what Save would do."""
    require_lab(request)
    editor = CardEditor(game_of(request), slug, request.POST)
    if (batch := editor.batch()) is None:
        faults = (text for texts in editor.form.errors.values() for text in map(str, texts))
        message = " ".join(["Correct what the editor has marked, and try again.", *faults])
        raise InputError("invalid_request", message)
    preview = service.preview(batch)
    if preview.faults:
        raise refusal(preview.faults)
    contrast = Contrast.with_pool(editor.draft, preview.pool)
    return start_and_show(request, *ask(contrast, [], viewer_of(request)))


def _named_card(request: HttpRequest, release: OpenRelease) -> tuple[PoolCard | None, str]:
    name = request.GET.get("card", "").strip()
    try:
        return (release.pool.cards.get(name) or release.guess(name)) if name else None, ""
    except NotFoundError as error:
        return None, error.message


def _start(request: HttpRequest, contrast: Contrast, asked: dict[str, Any]) -> HttpResponse:
    viewer = viewer_of(request)
    decks = [find_deck(asked["deck"], contrast.saved, viewer)] if asked["deck"] else []
    return start_and_show(request, *ask(contrast, decks, viewer, asked["games"], asked["seed"]))


def _games_context(request: HttpRequest, release: OpenRelease) -> dict[str, object]:
    choices = deck_choices(request)
    # An impact's release is its `to`, which need not be the request's.
    choices["Starters"] = [(slug, starter.name) for slug, starter in release.starters.items()]
    chosen = request.GET.get("deck", "")
    if chosen and not any(chosen == slug for group in choices.values() for slug, _ in group):
        deck = find_deck(chosen, release, viewer_of(request))
        revision = f", revision {deck.old_revision}" if deck.old_revision else ""
        choices = {"This deck": [(chosen, deck.name + revision)]} | choices
    return {
        "choices": choices,
        "chosen": request.POST.get("deck", chosen),
        "usual_games": {"every": IMPACT_GAMES, "one": DEFAULT_GAMES},
    }
