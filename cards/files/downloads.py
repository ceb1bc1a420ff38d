"""Answers a request for a release's cards as a file."""

from django.http import HttpRequest, HttpResponse
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_safe

from cards.files.export import CONTENT_TYPES, export_cards
from cards.pools.lookup import OpenRelease, release_for
from cards.web.rates import rate_limit
from engine.core.errors import NotFoundError


@rate_limit("downloads")
@require_safe
def export_page(request: HttpRequest, kind: str) -> HttpResponse:
    return export_download(release_for(request), kind)


def export_download(release: OpenRelease, kind: str) -> HttpResponse:
    check_kind(kind, tuple(CONTENT_TYPES))
    return download(export_cards(release.pool, kind, release.name), release, "", kind)


def check_kind(kind: str, kinds: tuple[str, ...]) -> None:
    if kind not in kinds:
        message = f"There is no “{kind}” download. Choose from: {', '.join(kinds)}."
        raise NotFoundError("unknown_format", message, choices=list(kinds))


def download(data: bytes, release: OpenRelease, suffix: str, kind: str) -> HttpResponse:
    name = f"{release.game}-{release.name}{suffix}.{kind}"
    headers = {"Content-Disposition": content_disposition_header(True, name)}
    return HttpResponse(data, content_type=CONTENT_TYPES[kind], headers=headers)
