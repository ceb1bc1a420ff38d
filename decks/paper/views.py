"""The pages of paper games."""

from collections.abc import Callable
from contextlib import suppress
from itertools import takewhile
from urllib.parse import parse_qsl, urlencode
from uuid import UUID

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.crypto import salted_hmac
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from cards.plugins.registry import DEFAULT_GAME
from cards.pools.lookup import OpenRelease, list_releases, open_release, release_for
from cards.web.access import designer_required
from cards.web.addresses import game_query, release_query
from cards.web.paging import page_to_show
from cards.web.rates import rate_limit
from cards.web.visit import note_game
from decks.lab.registry import setup_of
from decks.lab.simulations import find_simulation
from decks.library.loading import find_deck, requested_decks
from decks.paper.card_notes import card_notes, note_rows, notes_file
from decks.paper.finding import GameRecord, all_games, find_game, of_requested_game, own_games
from decks.paper.forms import GameForm, as_recorded, starting_with
from decks.paper.models import NOTE_LENGTH, PaperGame
from decks.paper.recording import (
    correct_game,
    name_to_type,
    nearest_name,
    record_game,
    release_to_correct,
)
from decks.paper.results import decks_of
from decks.paper.sides import ShownSide
from decks.viewers import GUEST_KEY, Viewer, viewer_of
from engine.core.errors import ConflictError, InputError, NotFoundError

GAMES_A_PAGE = 25
NOTES_ON_A_CARDS_PAGE = 20
# Past this a phone is slow to open the list, and a name is typed in full.
MOST_SUGGESTED_CARDS = 2_000


@rate_limit("paper_games", counted_by_view=True)
@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def new(request: HttpRequest, admit: Callable[[], None]) -> HttpResponse:
    decks = requested_decks(request, request.GET.getlist("deck")[:2])
    release = decks[0].release if decks else release_for(request)
    note_game(request, release.game)
    form = GameForm(request, release, starting_with(decks))
    if form.is_valid():
        key = form.cleaned_data["key"].hex
        try:
            chosen = open_release(release.game, form.cleaned_data["release"])
            game, is_new = record_game(form.entry(), chosen, _author(request, key), key, admit)
        except ConflictError:
            form.renew_key()
            form.add_error(
                None,
                "This form has already recorded a game. Send it again to record this as another, "
                "or correct the first under “Your paper games”.",
            )
        except InputError as error:
            form.add_error(None, error.message)
        else:
            if is_new:
                messages.success(request, "Recorded. Thank you for playtesting.")
            else:
                messages.info(request, "This game had been recorded already, and is counted once.")
            return redirect(game)
    return _form_page(request, form, release, None)


@require_safe
@never_cache
def from_report(request: HttpRequest, pk: UUID) -> HttpResponse:
    """Open the form with those of a report's decks that are still there to be chosen."""
    viewer = viewer_of(request)
    setup = setup_of(find_simulation(pk, viewer))
    release, decks = open_release(setup.game, setup.release), []
    for deck in decks_of(setup)[:2]:
        with suppress(NotFoundError):
            decks.append(find_deck(deck.reference, release, viewer).reference or "")
    return redirect(_form_address(decks, release_query(release.game, release.name)))


def _form_address(decks: list[str], scope: str) -> str:
    fields = [*(("deck", deck) for deck in decks), *parse_qsl(scope.removeprefix("?"))]
    return f"{reverse('paper-new')}?{urlencode(fields)}"


def _author(request: HttpRequest, key: str) -> Viewer:
    """Return who records the game.

    A new guest is named after the form, so that both taps of a double tap are one guest.
    """
    if not request.user.is_authenticated:
        request.session.setdefault(GUEST_KEY, salted_hmac(__name__, key).hexdigest()[:32])
    return viewer_of(request)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def correct(request: HttpRequest, pk: UUID) -> HttpResponse:
    record = GameRecord(game := find_game(request, pk), viewer_of(request))
    if not record.is_own:
        raise PermissionDenied("Only whoever recorded a game can correct it.")
    # The form offers the decks of the game that its address names.
    if request.method == "GET" and (request.GET.get("game") or DEFAULT_GAME) != game.catalog_id:
        return redirect(f"{request.path}?game={game.catalog_id}")
    release = release_to_correct(game, game.release)
    form = GameForm(request, release, as_recorded(record))
    if form.is_valid():
        try:
            correct_game(game, form.entry(), form.cleaned_data["release"], record.viewer)
        except InputError as error:
            form.add_error(None, error.message)
        else:
            messages.success(request, "Corrected.")
            return redirect(game)
    return _form_page(request, form, release, game)


def _form_page(
    request: HttpRequest, form: GameForm, release: OpenRelease, game: PaperGame | None
) -> HttpResponse:
    pool = release.pool
    cards = pool.cards.values() if len(pool.cards) <= MOST_SUGGESTED_CARDS else ()
    context = {
        "form": form,
        "game": game,
        "card_names": sorted(name_to_type(card, pool) for card in cards),
        "note_length": NOTE_LENGTH,
    }
    return render(request, "paper/form.html", context, status=400 if form.errors else 200)


@require_safe
@never_cache
def detail(request: HttpRequest, pk: UUID) -> HttpResponse:
    record = GameRecord(find_game(request, pk), viewer_of(request))
    decks = [side.deck.reference if side.deck else "" for side in record.sides]
    again = _form_address(list(takewhile(bool, decks)), record.release_query)
    context = {"record": record, "again": again, "sides": _with_suggestions(record)}
    return render(request, "paper/game.html", context)


def _with_suggestions(record: GameRecord) -> list[tuple[ShownSide, str | None]]:
    """Pair each side with the deck that its typed name may mean, for the author to correct."""
    if not (record.is_own and any(side.typed for side in record.sides)):
        return [(side, None) for side in record.sides]
    releases = {release.name: release for release in list_releases(record.game.catalog_id)}
    release = releases.get(record.game.release)
    return [
        (side, nearest_name(side.typed, release.open(), record.viewer) if release else None)
        for side in record.sides
    ]


@require_POST
def delete(request: HttpRequest, pk: UUID) -> HttpResponse:
    game = find_game(request, pk)
    game.delete()
    messages.success(request, "The game and its notes are deleted.")
    page = reverse("paper-games" if game.is_owned_by(viewer_of(request)) else "design-paper")
    return redirect(page + game_query(game.catalog_id))


@require_safe
@never_cache
def own(request: HttpRequest) -> HttpResponse:
    return _list(request, "paper/own.html", own_games(viewer_of(request)))


@require_safe
@never_cache
@designer_required
def everyones(request: HttpRequest) -> HttpResponse:
    # By arrival, so that junk cannot hide behind an old date.
    return _list(request, "paper/all.html", all_games().order_by("-created"))


def _list(request: HttpRequest, template: str, games: QuerySet[PaperGame]) -> HttpResponse:
    page = page_to_show(request, of_requested_game(games, request), GAMES_A_PAGE)
    records = [GameRecord(game, viewer_of(request)) for game in page]
    return render(request, template, {"page": page, "records": records})


@require_safe
@never_cache
@designer_required
def notes_on_card(request: HttpRequest, slug: str) -> HttpResponse:
    """Render the notes for the card's page, which cannot import decks and so fetches them."""
    release = release_for(request)
    notes = card_notes(release, slug)
    context = {
        "slug": slug,
        "release": release,
        "count": notes.count(),
        "notes": note_rows(notes[:NOTES_ON_A_CARDS_PAGE], release, viewer_of(request)),
    }
    return render(request, "paper/card_notes.html", context)


@rate_limit("downloads")
@require_safe
@designer_required
def download_notes(request: HttpRequest, kind: str) -> HttpResponse:
    return notes_file(release_for(request), request.GET.get("card"), viewer_of(request), kind)
