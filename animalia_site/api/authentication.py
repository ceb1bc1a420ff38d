from rest_framework import authentication
from rest_framework.exceptions import AuthenticationFailed

from animalia_site.accounts.models import ApiToken, User


class TokenAuthentication(authentication.TokenAuthentication):
    """`Authorization: Token ...`, looked up by the token's digest."""

    def authenticate_credentials(self, key: str) -> tuple[User, ApiToken]:
        tokens = ApiToken.objects.select_related("user").filter(user__is_active=True)
        token = tokens.filter(digest=ApiToken.digest_of(key)).first()
        if token is None:
            raise AuthenticationFailed("This token is not valid. `animalia token` makes one.")
        return token.user, token
