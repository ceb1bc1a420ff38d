"""Links that set a new password. Each is signed over the old one, so it works once."""

from django.contrib.auth.tokens import default_token_generator
from django.urls import reverse

from animalia_site.accounts.models import User
from animalia_site.accounts.people import check_active
from engine.core.errors import NotFoundError


def reset_path(user: User) -> str:
    check_active(user)
    return reverse("reset-password", args=[user.pk, default_token_generator.make_token(user)])


def user_of_link(pk: int, key: str) -> User:
    user = User.objects.filter(pk=pk, is_active=True).first()
    if user is None or not default_token_generator.check_token(user, key):
        message = (
            "This link is incomplete, used or over a day old. The site's owner can make another."
        )
        raise NotFoundError("bad_link", message)
    return user
