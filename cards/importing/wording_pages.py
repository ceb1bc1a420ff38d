"""The page of the wording queue."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from cards.editing.access import designer_required
from cards.games.animalia.catalog import ANIMALIA
from cards.importing.wordings import confirm_wording, side_by_side, unchecked_wordings
from cards.models import DRAFT
from cards.paging import page_of
from cards.releases.lookup import open_release

_PAGE_SIZE = 40


@designer_required
@require_http_methods(["GET", "HEAD", "POST"])
def wording_queue(request: HttpRequest) -> HttpResponse:
    draft = open_release(request.GET.get("game"), DRAFT)
    ANIMALIA.require(draft.pool.game)
    if request.method == "POST":
        return _confirm(request, draft.game)
    page = page_of(unchecked_wordings(draft.pool), request.GET, _PAGE_SIZE)
    context = {"page": page, "wordings": side_by_side(draft.pool, list(page))}
    return render(request, "design/import_wordings.html", context)


def _confirm(request: HttpRequest, game: str) -> HttpResponse:
    form = request.POST
    slug, seen = form.get("card", ""), form.get("seen", "")
    card = confirm_wording(game, slug, seen, request.user, "adopt" in form)
    if "HX-Request" in request.headers:
        left = len(unchecked_wordings(open_release(game, DRAFT).pool))
        return render(request, "design/import_wording_done.html", {"card": card, "left": left})
    messages.success(request, f"{card.name} is checked.")
    return redirect("design-wordings")
