"""The play pages: the lobby, the forms that start a game, the table, the replay and their pictures.

Once a table or replay is open, its script calls the routes of `api.py`.
"""

from typing import Any, NamedTuple
from uuid import UUID

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.crypto import constant_time_compare
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRedirect

from cards.faces import images
from cards.faces.face import screen_face
from cards.faces.images import portrait_path
from cards.models import DRAFT, Release
from cards.plugins.registry import find_game
from cards.pools.draft_access import draft_is_closed, may_read_draft
from cards.pools.lookup import OpenRelease, list_releases, open_release, release_for
from cards.pools.store import load_pool
from cards.web.addresses import go_to, is_htmx, release_query
from cards.web.forms import CheckedForm
from cards.web.paging import page_to_show
from cards.web.rates import rate_limit
from cards.web.visit import note_game
from decks.library import listing
from decks.library.listing import own_decks, public_decks_of_others
from decks.library.loading import LoadedDeck, requested_deck, requested_decks, saved_deck
from decks.library.pins import switchable_releases
from decks.play import playing, starting
from decks.play.hotseat import cover_hands, seats_present
from decks.play.interface import SCENARIOS, TABLES
from decks.play.models import Table
from decks.play.printed_cards import image_key
from decks.play.replays import find_replay
from decks.play.storage import find_table, own_tables
from decks.seeds import MAX_SEED
from decks.viewers import author_of, viewer_of

GAMES_A_PAGE = 10
# The lobby lists the most recently changed. Any other deck has its own Play button.
MOST_DECKS = 30
# A picture's address outlives a change to the way faces are drawn, so it is not kept for good.
_FOR_A_DAY = "public, max-age=86400"


class SeatForm(CheckedForm):
    opponent = forms.CharField(max_length=20)
    seat = forms.IntegerField(min_value=0, max_value=1)


class StartForm(CheckedForm):
    deck = forms.CharField(label="Your deck")
    opposing_deck = forms.CharField(required=False)
    opponent = forms.CharField(max_length=20)
    first = forms.IntegerField(min_value=0, max_value=1, required=False)
    seed = forms.IntegerField(min_value=0, max_value=MAX_SEED, required=False)


class ScenarioForm(SeatForm):
    scenario = forms.CharField(strip=False)


class FrameForm(CheckedForm):
    frame = forms.IntegerField(min_value=0, required=False)


class DeckChoice(NamedTuple):
    reference: str | None
    name: str
    portrait: str | None


@require_safe
@never_cache
def lobby(request: HttpRequest) -> HttpResponse:
    viewer, named = viewer_of(request), request.GET.get("deck")
    chosen = requested_deck(request, named) if named else None
    release = chosen.release if chosen else release_for(request)
    TABLES.of(release.pool.game)
    note_game(request, release.game)
    own = [saved_deck(row, release) for row in own_decks(release, viewer).revisions[:MOST_DECKS]]
    starters = listing.starters(release)
    decks = [*own, *starters]
    if chosen and chosen.reference not in [deck.reference for deck in decks]:
        decks.insert(0, chosen)
    playable = (deck for deck in decks if deck.verdict.copies and not deck.verdict.unreadable)
    first = chosen or next(playable, None) or next(iter(decks), None)
    public = public_decks_of_others(release, viewer).revisions.values_list("deck__slug", "name")
    context = {
        "release": release,
        "releases": switchable_releases(chosen) if chosen else list_releases(release.game),
        "choices": [_deck_choice(deck) for deck in decks],
        "public": public[:MOST_DECKS],
        "chosen": first and first.reference,
        "opposing": next((d.slug for d in starters if first and d.slug != first.slug), ""),
        "has_scenarios": bool(SCENARIOS.find(release.pool.game)),
        "release_query": release_query(release.game, release.name),
        "max_seed": MAX_SEED,
        "page": page_to_show(request, own_tables(viewer, release.game), GAMES_A_PAGE),
    }
    return render(request, "play/lobby.html", context)


def _deck_choice(deck: LoadedDeck) -> DeckChoice:
    known = deck.release.pool.cards
    cards = [card for entry in deck.decklist.entries if (card := known.get(entry.card or ""))]
    cover = max(cards, key=TABLES.of(deck.release.pool.game).prominence, default=None)
    name = f"{deck.name}, revision {deck.old_revision}" if deck.old_revision else deck.name
    return DeckChoice(deck.reference, name, portrait_path(deck.release, cover) if cover else None)


@rate_limit("tables", "POST")
@require_POST
def from_decks(request: HttpRequest) -> HttpResponse:
    TABLES.of(release_for(request).pool.game)
    given = StartForm(request.POST).checked()
    named = [name for name in (given.pop("deck"), given.pop("opposing_deck")) if name]
    decks = requested_decks(request, named)
    return _go_to_table(request, starting.start_table(decks, author_of(request), **given))


@rate_limit("tables", "POST")
@require_POST
def from_scenario(request: HttpRequest) -> HttpResponse:
    given = ScenarioForm(request.POST).checked()
    text, release = given.pop("scenario"), release_for(request)
    table = starting.start_from_scenario(text, release, author_of(request), **given)
    return _go_to_table(request, table)


@rate_limit("tables", "POST")
@require_POST
def rematch(request: HttpRequest, pk: UUID) -> HttpResponse:
    table = find_table(pk, viewer_of(request))
    release = request.POST.get("release")
    return _go_to_table(request, starting.rematch(table, author_of(request), release))


@rate_limit("tables", "POST")
@require_POST
def take_over(
    request: HttpRequest, pk: UUID, frame: int, number: int | None = None
) -> HttpResponse:
    replay = find_replay(pk, number, viewer_of(request), seats_present(request))
    seating = SeatForm(request.POST).checked()
    return _go_to_table(request, starting.take_over(replay, frame, author_of(request), **seating))


def _go_to_table(request: HttpRequest, table: Table) -> HttpResponse:
    address = reverse("play-table", args=[table.pk])
    return HttpResponseClientRedirect(address) if is_htmx(request) else redirect(address)


@require_safe
@never_cache
def table_page(request: HttpRequest, pk: UUID) -> HttpResponse:
    table = find_table(pk, viewer_of(request))
    context = {
        "title": table.title,
        "table": cover_hands(playing.show(table), seats_present(request)),
        "base": request.path,
        "api": reverse("api-table-detail", args=[pk]),
        "way_out": {"path": reverse("play"), "label": "Your games"},
    }
    return _render_board(request, "play/table.html", table.game, context)


@require_POST
def delete(request: HttpRequest, pk: UUID) -> HttpResponse:
    find_table(pk, viewer_of(request)).delete()
    return go_to(request, reverse("play"))


@rate_limit("previews")
@require_safe
@never_cache
def replay_page(request: HttpRequest, pk: UUID, number: int | None = None) -> HttpResponse:
    """Show a table's replay or, given a `number`, that of a simulation's game."""
    replay = find_replay(pk, number, viewer_of(request), seats_present(request))
    # An undo can shorten a game after its address was copied.
    first = min(FrameForm(request.GET).checked()["frame"] or 0, replay.count - 1)
    if number is None:
        base = reverse("play-table", args=[pk])
        frames = reverse("api-table-frames", args=[pk])
        way_out = {"path": base, "label": "The table"}
    else:
        base = reverse("simulation-game", args=[pk, number])
        frames = reverse("api-simulation-frames", args=[pk, number])
        way_out = {"path": reverse("simulation-detail", args=[pk]), "label": "The report"}
    context = {
        "title": " against ".join(seat.name for seat in replay.opening.seats),
        "index": replay.index(),
        "frame": replay.frame(first),
        "hides_hands": replay.hides_hands,
        "base": base,
        "api": frames.removesuffix("frames/"),
        "way_out": way_out,
    }
    return _render_board(request, "play/replay.html", replay.opening.game, context)


def _render_board(
    request: HttpRequest, template: str, game: str, context: dict[str, Any]
) -> HttpResponse:
    note_game(request, game)
    board = {
        "board": f"games/{game}/table.html",
        "game_script": f"play/{game}/game.js",
        "has_draft": may_read_draft(game),
        "has_scenarios": bool(SCENARIOS.find(find_game(game))),
    }
    return render(request, template, context | board)


@require_safe
def card_image(
    request: HttpRequest, pool_hash: str, release: str, slug: str, portrait: bool = False
) -> HttpResponse:
    """Serve a card's picture as a table's own pool has it, which the draft may have left behind.

    Any card of a published pool is open. One of a draft's is open to its readers, or by its key.
    """
    pool = load_pool(pool_hash)
    game = pool.game.slug
    is_open = Release.objects.filter(pool=pool_hash).exclude(name=DRAFT).exists()
    is_open |= constant_time_compare(request.GET.get("key", ""), image_key(request.path))
    if not (is_open or may_read_draft(game)):
        raise draft_is_closed()
    name = DRAFT if release == DRAFT else open_release(game, release).name
    as_then = OpenRelease(game, name, pool)
    face = screen_face(as_then, as_then.card(slug))
    is_whole = not face.lacks_artwork
    image = images.portrait_image(face) if portrait else images.face_image(face)
    caching = _FOR_A_DAY if is_whole and is_open else "no-store"
    return HttpResponse(image, content_type="image/png", headers={"Cache-Control": caching})
