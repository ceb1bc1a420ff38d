"""The what-if pages, and the publish page's impact. Each starts a comparison or an impact."""

from functools import partial
from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe
from django_htmx.http import reswap, retarget

from cards.draft.card_controls import EDITORS
from cards.draft.card_form import CardEditor
from cards.draft.editing import service
from cards.draft.editing.batch import refusal
from cards.models import DRAFT
from cards.pools.lookup import OpenRelease, list_releases, open_release, release_for
from cards.pools.resolved import PoolCard
from cards.releases.comparison import compare_releases
from cards.web.access import designer_required
from cards.web.paging import page_to_show
from cards.web.rates import rate_limit
from cards.web.visit import game_of
from decks.lab import leases
from decks.lab.core.interface import LABS, require_lab
from decks.lab.core.setups import DEFAULT_GAMES, Run, Setup
from decks.lab.kinds.comparison import what_if_run
from decks.lab.kinds.impact import IMPACT_GAMES, ImpactView, impact_page, impact_run
from decks.lab.registry import view_of
from decks.lab.simulations import find_simulation, own_simulations, start_simulation
from decks.lab.views import progress_context, start_and_show
from decks.lab.whatif.contrast import Contrast
from decks.lab.whatif.forms import ChangeForm, GamesForm
from decks.lab.whatif.impact_setup import ImpactSetup
from decks.library.listing import deck_choices
from decks.library.loading import find_deck, requested_decks
from decks.models import Simulation
from decks.viewers import Viewer, viewer_of
from engine.core.errors import InputError, NotFoundError

# A larger pool's names would outweigh the page. Any of them can still be typed.
_MOST_SUGGESTED = 1_000
_SWITCH = ("off", "on")
get_or_post = require_http_methods(["GET", "HEAD", "POST"])
_LOOKED_THROUGH = 5
_LAST_JOB = "impact_of_draft"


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
            contrast = Contrast.of(release, release, form.sentences, form.card_changes)
            return _start(request, contrast, form.cleaned_data)
        except InputError as error:
            form.add_error(None, error.message)
    pool = release.pool
    panel = EDITORS.of(pool.game).rules if "abilities" in form.fields else None
    menus = panel.menus(pool) if panel else {}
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
    run = what_if_run(contrast, decks, viewer_of(request), asked["games"], asked["seed"])
    return start_and_show(request, run)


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
    setup, page = impact_page(contrast, viewer_of(request), partial(page_to_show, request))
    context = _games_context(request, after) | {
        "page": page,
        "form": form,
        "releases": releases,
        "sides": [("from", contrast.before.name), ("to", after.name)],
        "view": ImpactView(setup),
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
    return start_and_show(request, impact_run(contrast, viewer_of(request)))


def _named_card(request: HttpRequest, release: OpenRelease) -> tuple[PoolCard | None, str]:
    name = request.GET.get("card", "").strip()
    try:
        return (release.pool.cards.get(name) or release.guess(name)) if name else None, ""
    except NotFoundError as error:
        return None, error.message


def _start(request: HttpRequest, contrast: Contrast, asked: dict[str, Any]) -> HttpResponse:
    viewer = viewer_of(request)
    decks = [find_deck(asked["deck"], contrast.saved, viewer)] if asked["deck"] else []
    run = what_if_run(contrast, decks, viewer, asked["games"], asked["seed"])
    return start_and_show(request, run)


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


@rate_limit("simulations", "POST")
@designer_required
@require_POST
def impact_of_draft(request: HttpRequest) -> HttpResponse:
    """Show the draft's findings on the publish page, and queue its games.

    A reload finds the same job again.
    """
    game, viewer = request.GET.get("game"), viewer_of(request)
    contrast = Contrast.of(open_release(game, request.POST.get("from")), open_release(game, DRAFT))
    run = impact_run(contrast, viewer)
    return _publish_section(request, _earlier(run, viewer) or _start_afresh(request, run, viewer))


@require_safe
@never_cache
def impact_progress(request: HttpRequest, pk: UUID) -> HttpResponse:
    """Show the job's progress, until its survey or its report can replace the whole section."""
    simulation = find_simulation(pk, viewer_of(request))
    if simulation.kind != "impact":
        raise NotFoundError("unknown_simulation", f"Simulation {pk} is no impact report.")
    if context := progress_context(request, simulation):
        return render(request, "lab/whatif/publish_progress.html", context)
    return reswap(retarget(_publish_section(request, simulation), "#deck-impact"), "innerHTML")


def _earlier(run: Run[ImpactSetup], viewer: Viewer) -> Simulation | None:
    of_use = (*Simulation.PENDING, Simulation.Status.DONE)
    recent = own_simulations(viewer).filter(kind="impact", status__in=of_use)
    latest = recent.values("pk")[:_LOOKED_THROUGH]
    return recent.filter(pk__in=latest, setup__fingerprint=run.setup.fingerprint).first()


def _start_afresh(request: HttpRequest, run: Run[Setup], viewer: Viewer) -> Simulation:
    """Start a job and cancel the page's last, which was for an older draft and would slow it."""
    simulation = start_simulation(*run, viewer)
    if outdated := request.session.get(_LAST_JOB):
        leases.end(UUID(outdated), Simulation.Status.CANCELLED)
    request.session[_LAST_JOB] = str(simulation.pk)
    return simulation


def _publish_section(request: HttpRequest, simulation: Simulation) -> HttpResponse:
    view = view_of(simulation)
    context = {"simulation": simulation, "view": view, "setup": view.setup}
    return render(request, "lab/whatif/publish_part.html", context)
