"""The cards of the draft that cannot be printed in full."""

from typing import Any

from django.core.paginator import Page
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from cards.faces.proofs import proof_of
from cards.models import DRAFT
from cards.pools.lookup import open_release
from cards.web.access import designer_required
from cards.web.design_pages import game_of
from cards.web.paging import page_of
from cards.web.rates import rate_limit

_CARDS_A_PAGE = 100


@rate_limit("previews")
@designer_required
@require_safe
@never_cache
def faces_page(request: HttpRequest) -> HttpResponse:
    """Each request checks some more cards, and the page asks again until none is left."""
    proof = proof_of(open_release(game_of(request), DRAFT))
    page: Page[Any] = page_of(proof.misprints, request.GET, _CARDS_A_PAGE)
    return render(request, "draft/faces.html", {"proof": proof, "page": page})
