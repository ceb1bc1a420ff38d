"""Who may sign up: anyone, or only the holder of an invitation."""

import secrets
from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.urls import reverse
from django.utils import timezone

from animalia_site.accounts.models import Invitation, SitePolicy, User, digest_of
from animalia_site.accounts.people import add_user
from engine.core.errors import NotFoundError

INVITATION_LIFETIME = timedelta(days=7)


def is_sign_up_open() -> bool:
    return SitePolicy.current().sign_up_open


def set_sign_up_open(is_open: bool) -> None:
    SitePolicy.objects.update_or_create(pk=1, defaults={"sign_up_open": is_open})


def invite(role: str, note: str = "") -> str:
    """The path of a new invitation. Only its digest is kept, so it cannot be shown again."""
    key, now = secrets.token_hex(16), timezone.now()
    Invitation.objects.filter(expires__lte=now).delete()
    expires = now + INVITATION_LIFETIME
    Invitation.objects.create(digest=digest_of(key), role=role, note=note, expires=expires)
    return reverse("accept-invitation", args=[key])


def open_invitations() -> QuerySet[Invitation]:
    return Invitation.objects.filter(expires__gt=timezone.now())


def find_invitation(key: str) -> Invitation:
    if invitation := open_invitations().filter(digest=digest_of(key)).first():
        return invitation
    raise _spent()


@transaction.atomic
def accept(invitation: Invitation, user: User) -> User:
    withdraw(invitation.pk)
    user.role = invitation.role
    return add_user(user)


def withdraw(pk: int) -> None:
    if not open_invitations().filter(pk=pk).delete()[0]:
        raise _spent()


def _spent() -> NotFoundError:
    message = "This invitation is incomplete, used, withdrawn or over a week old."
    return NotFoundError("bad_link", f"{message} The site's owner can make another.")
