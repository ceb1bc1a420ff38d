"""The page that lists the wordings which are not played in full, and offers to read them."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.defaultfilters import pluralize
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from cards.draft.editing import service
from cards.draft.editing.batch import DEFAULT_LAYER, Batch, CardEdit
from cards.files.importing.shipped import ShippedValues, unmarked
from cards.files.importing.wordings import has_unread_text, waiting_wordings
from cards.games.animalia.catalog import ANIMALIA
from cards.models import DRAFT
from cards.plugins.game import Values
from cards.pools.draft_state import LayerState, draft_revision, read_layers
from cards.pools.lookup import open_release
from cards.pools.memo import Memo
from cards.pools.resolved import PoolCard, ResolvedPool
from cards.web.access import designer_required
from cards.web.addresses import is_htmx
from cards.web.paging import page_to_show
from engine.animalia.cards.definition import is_unstated
from engine.core.errors import InputError

_PAGE_SIZE = 15
_REASONS = {
    "reader": "Read the wording.",
    "hand": "Checked against the wording.",
    "approximation": "Marked as an approximation.",
    "shipped": "Checked against the wording.",
}


class _Choice(forms.Form):
    revision = forms.IntegerField()
    # Without a card, the choice is to read all.
    card = forms.CharField(required=False)
    by = forms.ChoiceField(choices=_REASONS)


class _Row(NamedTuple):
    card: PoolCard
    plays: str
    # The card as reading it would leave it, and what it would play, if that is any different.
    read: PoolCard | None
    would_play: str
    shipped: str


# A page's wordings are read again only once the draft has changed.
_pages: Memo[list[_Row]] = Memo(8)


@designer_required
@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def wording_queue(request: HttpRequest) -> HttpResponse:
    ANIMALIA.require(open_release(request.GET.get("game"), DRAFT).pool.game)
    if request.method == "POST":
        return _choose(request)
    revision, draft = draft_revision(ANIMALIA.slug), _draft()
    waiting = waiting_wordings(draft)
    page = page_to_show(request, waiting, _PAGE_SIZE)
    shown = list(page)
    key = revision, draft.hash, *(card.slug for card in shown)
    context = {
        "page": page,
        "rows": _pages.get(key, lambda: _rows(shown, draft)),
        "revision": revision,
        "not_read": sum(not card.record.values["reading"] for card in waiting),
    }
    return render(request, "games/animalia/wordings.html", context)


def _draft() -> ResolvedPool:
    return open_release(ANIMALIA.slug, DRAFT).pool


def _rows(cards: Sequence[PoolCard], draft: ResolvedPool) -> list[_Row]:
    read = service.preview(_reading(cards)).pool
    return [_row(card, read.cards[card.slug], draft) for card in cards]


def _row(card: PoolCard, read: PoolCard, draft: ResolvedPool) -> _Row:
    is_new = read.record.values["reading"] != card.record.values["reading"]
    shipped = _shipped_abilities(card, draft) if has_unread_text(read) else None
    return _Row(
        card,
        ANIMALIA.played_text(card),
        read if is_new else None,
        ANIMALIA.played_text(read),
        ANIMALIA.describe_in_full("abilities", shipped, draft) if shipped else "",
    )


def _shipped_abilities(card: PoolCard, draft: ResolvedPool) -> Any:
    """Return the rulebook's or our proposed abilities, if the card could play them and does not."""
    shipped = ShippedValues(draft)
    abilities = shipped.fact(card.slug, "abilities") or shipped.proposal(card.slug, "abilities")
    values = card.record.values | {"abilities": abilities, "free_text": None}
    try:
        checked = ANIMALIA.parse_definition(values, ANIMALIA.format_of(draft)).abilities
    except InputError:
        return None  # The card is no longer of the type that they were made for.
    is_played = unmarked(abilities) == card.record.values["abilities"]
    return None if is_played or is_unstated(checked) else abilities


def _reading(cards: Sequence[PoolCard], based_on: int | None = None) -> Batch:
    values = {"reading": {"by": "reader"}}
    edits = [CardEdit(slug=c.slug, layer=c.sources["free_text"], values=values) for c in cards]
    return Batch(game=ANIMALIA.slug, cards=edits, based_on=based_on)


def _choose(request: HttpRequest) -> HttpResponse:
    form = _Choice(request.POST)
    if not form.is_valid():
        raise InputError("invalid_request", "The form is incomplete. Reload it.")
    slug, by, revision = (form.cleaned_data[name] for name in ("card", "by", "revision"))
    if not slug:
        messages.success(request, _read_all(request.user, revision))
        return redirect("design-wordings")
    card = open_release(ANIMALIA.slug, DRAFT).card(slug)
    applied = service.apply(_batch_for(card, by, revision), request.user, _REASONS[by])
    card = applied.pool.cards[slug]
    done = f"{card.name} is read" if by == "reader" else f"{card.name} is checked"
    done += ", and some of its text is not played." if has_unread_text(card) else "."
    if is_htmx(request):
        context = {"done": done, "left": len(waiting_wordings(applied.pool))}
        return render(request, "games/animalia/wording_done.html", context)
    messages.success(request, done)
    return redirect("design-wordings")


def _batch_for(card: PoolCard, by: str, revision: int) -> Batch:
    if not card.record.values["free_text"]:
        raise InputError("invalid_request", f"{card.name} has no wording any more.")
    if by == "reader":
        return _reading([card], revision)
    values: Values = {"reading": {"by": by}}
    if by == "shipped":
        if not (abilities := _shipped_abilities(card, _draft())):
            raise InputError("invalid_request", f"No other abilities came with {card.name}.")
        values = {"reading": {"by": "hand"}, "abilities": unmarked(abilities)}
    # Not in the wording's own layer, which the next import may replace.
    is_off = LayerState(DEFAULT_LAYER, enabled=False) in read_layers(ANIMALIA.slug)
    layer = card.sources["free_text"] if is_off else DEFAULT_LAYER
    edit = CardEdit(slug=card.slug, layer=layer, values=values)
    return Batch(game=ANIMALIA.slug, cards=[edit], based_on=revision)


def _read_all(author: Any, revision: int) -> str:
    """Read every waiting wording, except where abilities would give way to a partial reading."""
    waiting = waiting_wordings(_draft())
    unchecked = [card for card in waiting if card.has_unchecked_abilities]
    tried = service.preview(_reading(unchecked)).pool
    left = {card.slug for card in unchecked if has_unread_text(tried.cards[card.slug])}
    cards = [card for card in waiting if card.slug not in left]
    pool = service.apply(_reading(cards, revision), author, "Read the wordings.").pool
    whole = sum(not has_unread_text(pool.cards[card.slug]) for card in cards)
    done = f"Read {len(cards):,} wording{pluralize(len(cards))}: {whole:,} in full."
    kept = f" Abilities are kept on {len(left):,} that could not be read in full."
    return done + kept * bool(left)
