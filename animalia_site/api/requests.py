"""How the API reads a request: its token, its JSON and its `Accept` header."""

from typing import Any

from rest_framework import authentication, parsers
from rest_framework.exceptions import AuthenticationFailed, ParseError
from rest_framework.negotiation import DefaultContentNegotiation
from rest_framework.request import Request

from animalia_site.accounts.models import ApiToken, User, digest_of
from animalia_site.problems import CONTENT_TYPE


class TokenAuthentication(authentication.TokenAuthentication):
    """Reads `Authorization: Token ...`, and finds the token by its digest."""

    def authenticate(self, request: Request) -> tuple[Any, Any] | None:
        # Taken for a guest, this caller would leave in public what they meant to be their own.
        if request.headers.get("Authorization", "").lower().startswith("bearer "):
            raise AuthenticationFailed("Write `Authorization: Token ...`, and not `Bearer`.")
        return super().authenticate(request)

    def authenticate_credentials(self, key: str) -> tuple[User, ApiToken]:
        tokens = ApiToken.objects.select_related("user").filter(user__is_active=True)
        token = tokens.filter(digest=digest_of(key)).first()
        if token is None:
            raise AuthenticationFailed("This token is not valid. Your account page makes one.")
        token.note_use()
        return token.user, token


class ContentNegotiation(DefaultContentNegotiation):
    """Answers in JSON also a client that accepts only `application/problem+json`."""

    def get_accept_list(self, request: Request) -> list[str]:
        accepted = super().get_accept_list(request)
        types = {each.partition(";")[0].strip().lower() for each in accepted}
        return [*accepted, "*/*"] if CONTENT_TYPE in types else accepted


class JSONParser(parsers.JSONParser):
    def parse(self, *args: Any, **kwargs: Any) -> Any:
        try:
            return super().parse(*args, **kwargs)
        except RecursionError as error:
            raise ParseError("The JSON is nested too deeply.") from error
