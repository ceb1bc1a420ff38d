"""Chooses the form of an answer by the request's `Accept` header."""

from rest_framework.negotiation import DefaultContentNegotiation
from rest_framework.request import Request

from animalia_site.problems import CONTENT_TYPE


class ContentNegotiation(DefaultContentNegotiation):
    """A client that accepts problems in JSON accepts a successful answer in JSON too."""

    def get_accept_list(self, request: Request) -> list[str]:
        accepted = super().get_accept_list(request)
        types = {each.partition(";")[0].strip().lower() for each in accepted}
        return [*accepted, "*/*"] if CONTENT_TYPE in types else accepted
