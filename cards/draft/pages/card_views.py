"""The card editor's page, its live preview and its artwork upload."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from cards.catalog.history import recent_changes
from cards.draft.editing import service
from cards.draft.editing.demonstration import has_proposals_to_drop
from cards.draft.pages.card_editor import CardEditor
from cards.draft.pages.card_fields import EDITORS
from cards.draft.pages.card_preview import form_notes, hidden_warning, preview_context
from cards.faces.artwork import store_artwork
from cards.faces.images import image_path
from cards.faces.proofs import card_warnings
from cards.web.access import designer_required
from cards.web.design_pages import author_of, design_url, game_of
from cards.web.rates import rate_limit
from engine.core.errors import ConflictError, InputError


@never_cache
@designer_required
@require_http_methods(["GET", "HEAD", "POST"])
def card_form(request: HttpRequest, slug: str = "") -> HttpResponseBase:
    game = game_of(request)
    if request.method != "POST":
        editor = CardEditor(game, slug)
        return _page(request, editor, {"notes": form_notes(editor)})
    editor = CardEditor(game, slug, request.POST)
    try:
        return _save(request, editor)
    except ConflictError as error:
        return _conflict(request, editor, error)
    except InputError as error:
        return _refusal(request, editor, error.message)


@rate_limit("previews")
@designer_required
@require_POST
def card_preview(request: HttpRequest, slug: str = "") -> HttpResponse:
    editor = CardEditor(game_of(request), slug, request.POST)
    return render(request, "draft/card_preview.html", preview_context(editor))


@rate_limit("previews", "POST")
@designer_required
@require_POST
def upload_artwork(request: HttpRequest) -> HttpResponse:
    """Store a picture and answer with its digest. No card has it until the form is saved."""
    picture = request.FILES.get("picture")
    if picture is None:
        raise InputError("invalid_request", "No picture was sent.")
    return HttpResponse(store_artwork(picture), content_type="text/plain")


def _save(request: HttpRequest, editor: CardEditor) -> HttpResponseBase:
    batch = editor.batch()
    if batch is None:
        return _refusal(request, editor, "")
    applied = service.apply(batch, author_of(request), editor.form.cleaned_data["reason"])
    if applied.change:
        messages.success(request, "Saved in the draft.")
    else:
        messages.info(request, "Nothing was changed.")
    for hidden in applied.hidden:
        messages.warning(request, hidden_warning(hidden, applied.pool))
    if applied.slugs[0] not in applied.pool.cards:
        return redirect(design_url(request, "design-home"))
    return redirect(design_url(request, "design-card", applied.slugs[0]))


def _refusal(request: HttpRequest, editor: CardEditor, cause: str) -> HttpResponse:
    context = preview_context(editor)
    if not context.get("is_stale"):
        editor.form.add_error(None, cause)
        context["notes"] = form_notes(editor)
    return _page(request, editor, context | {"is_refused": True}, status=400)


def _conflict(request: HttpRequest, editor: CardEditor, error: ConflictError) -> HttpResponse:
    theirs = recent_changes(editor.draft.game, editor.slug, editor.seen.revision)
    editor = editor.rebased()
    context = preview_context(editor) | {"conflict": error.message, "theirs": theirs}
    return _page(request, editor, context, status=409)


def _page(
    request: HttpRequest, editor: CardEditor, context: dict[str, Any], status: int = 200
) -> HttpResponse:
    card, pool = editor.card, editor.draft.pool
    page = {
        "card": card,
        "image": image_path(editor.draft, card) if card else "",
        "warnings": card_warnings(editor.draft, card) if card else [],
        "form": editor.form,
        "rows": editor.form.rows,
        "lists": editor.lists.formsets,
        "seen": editor.seen.signed(),
        **EDITORS.of(pool.game).menus(pool),
        "may_drop_proposals": card and has_proposals_to_drop(card),
        "game": editor.draft.game,
    }
    return render(request, "draft/card.html", page | context, status=status)
