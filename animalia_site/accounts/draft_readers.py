"""The owner's choice of who reads the drafts, applied to every request."""

from collections.abc import Callable
from functools import cache

from django.http import HttpRequest, HttpResponseBase

from animalia_site.accounts.models import DraftReaders, SitePolicy
from cards.pools.draft_access import draft_reader
from cards.web.access import is_designer


def set_draft_readers(readers: str) -> None:
    SitePolicy.objects.update_or_create(pk=1, defaults={"draft_readers": readers})


class DraftReaderMiddleware:
    """Makes the visitor the draft's reader. Nothing is looked up until a view asks."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        # The API replaces `request.user` with the token's user. The session's counts as well,
        # because pages link to the API for JSON and Markdown.
        signed_in, readers = request.user, cache(lambda: SitePolicy.current().draft_readers)

        def is_admitted() -> bool:
            user = request.user if request.user.is_authenticated else signed_in
            if is_designer(user) or readers() == DraftReaders.EVERYONE:
                return True
            return user.is_authenticated and readers() == DraftReaders.MEMBERS

        with draft_reader(is_admitted):
            return self.get_response(request)
