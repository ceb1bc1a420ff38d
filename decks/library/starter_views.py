"""The page on which a designer replaces a starter's list or adds a starter."""

from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from cards.models import DRAFT
from cards.plugins.registry import find_game
from cards.pools.draft_state import draft_revision
from cards.pools.lookup import OpenRelease, open_release
from cards.web.access import designer_required
from cards.web.addresses import go_to
from decks.library import listing
from decks.library.loading import (
    LoadedDeck,
    deck_from_bytes,
    deck_from_text,
    no_such_deck,
    starter_deck,
)
from decks.library.starters import SLUG_LENGTH, StarterEdit, save_starter
from decks.lists.limits import max_bytes
from decks.models import NAME_LENGTH
from decks.validation.interface import CONSTRUCTIONS, require_decks
from engine.core.errors import ConflictError, InputError


class StarterForm(forms.Form):
    name = forms.CharField(max_length=NAME_LENGTH)
    slug = forms.CharField(max_length=SLUG_LENGTH, help_text="For its address, as in fish-day.")
    list = forms.CharField(
        required=False,
        strip=False,
        widget=forms.Textarea({"rows": 12, "spellcheck": "false"}),
    )
    file = forms.FileField(
        required=False,
        label="Or a file",
        help_text="Text, CSV, XLSX, ODS or .cod. It replaces the text.",
    )
    encoding = forms.CharField(
        required=False,
        label="The file's encoding",
        help_text="If names look wrong: mac-roman, say.",
    )
    notes = forms.CharField(required=False, widget=forms.Textarea({"rows": 3}))
    revision = forms.IntegerField(min_value=0, max_value=2**31 - 1)


@designer_required
@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def starter_page(request: HttpRequest) -> HttpResponse:
    game = find_game(request.GET.get("game")).slug
    # Read before the draft, so that a change in between is a conflict and is not lost.
    revision, draft = draft_revision(game), require_decks(open_release(game, DRAFT))
    chosen = _chosen(request.GET.get("starter"), draft)
    form, status = _form(request, chosen), 400 if request.method == "POST" else 200
    example = CONSTRUCTIONS.of(draft.pool.game).dialect.example
    form.fields["list"].help_text = f"One card a line, as in “{example}”."
    if form.is_valid():
        try:
            return _save(request, _edit(form.cleaned_data, draft, is_new=chosen is None))
        except InputError as error:
            form.add_error(None, error.message)
            status = 409 if isinstance(error, ConflictError) else 400
    # Only the author who has been told of a conflict moves on to the new revision.
    shown = revision if status != 400 else request.POST.get("revision", revision)
    context = {"form": form, "chosen": chosen, "revision": shown, "decks": listing.starters(draft)}
    return render(request, "library/starters.html", context, status=status)


def _chosen(slug: str | None, draft: OpenRelease) -> LoadedDeck | None:
    if slug and slug not in draft.starters:
        raise no_such_deck(slug)
    return starter_deck(draft.starters[slug], draft) if slug else None


def _form(request: HttpRequest, chosen: LoadedDeck | None) -> StarterForm:
    data, files = (request.POST, request.FILES) if request.method == "POST" else (None, None)
    form = StarterForm(data, files, initial=_initial(chosen))
    form.fields["slug"].disabled = chosen is not None
    return form


def _initial(deck: LoadedDeck | None) -> dict[str, Any]:
    """Fill in the form, but never with a reconstruction's list: one click would make it real."""
    if deck is None or deck.starter is None:
        return {}
    own = {} if deck.starter.shipped else {"list": deck.text, "notes": deck.starter.notes}
    return {"slug": deck.slug, "name": deck.name} | own


def _edit(fields: dict[str, Any], draft: OpenRelease, is_new: bool) -> StarterEdit:
    if is_new and (taken := draft.starters.get(fields["slug"])):
        message = f"{taken.name} has this slug. Choose another, or replace that starter's list."
        raise InputError("slug_taken", message)
    if upload := fields["file"]:
        source = deck_from_bytes(upload.read(max_bytes() + 1), draft, fields["encoding"] or None)
    else:
        source = deck_from_text(fields["list"], draft)
    return StarterEdit(fields["slug"], source, fields["name"], fields["notes"], fields["revision"])


def _save(request: HttpRequest, edit: StarterEdit) -> HttpResponse:
    deck = save_starter(edit, request.user)
    messages.success(request, f"{deck.name} is saved in the draft. Publish to give it to players.")
    if problems := [problem.message for problem in deck.verdict.problems]:
        messages.warning(request, f"It is not legal. {' '.join(problems[:5])}")
    for notice in edit.source.verdict.notices[:5]:
        messages.info(request, notice)
    return go_to(request, reverse("design-starters"))
