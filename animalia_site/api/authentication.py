from typing import Any

from rest_framework import authentication
from rest_framework.exceptions import AuthenticationFailed
from rest_framework.request import Request

from animalia_site.accounts.models import ApiToken, User, digest_of


class TokenAuthentication(authentication.TokenAuthentication):
    """`Authorization: Token ...`, looked up by the token's digest."""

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
