"""One-time links: invitations, the claim to a new site, and password resets."""

import secrets
from datetime import timedelta

from django.contrib.auth.tokens import default_token_generator
from django.core.signing import BadSignature, TimestampSigner
from django.db import IntegrityError, transaction
from django.db.models import QuerySet
from django.urls import reverse
from django.utils import timezone

from animalia_site.accounts.models import Invitation, SitePolicy, User, digest_of
from animalia_site.accounts.people import add_user, check_active
from engine.core.errors import NotFoundError

INVITATION_LIFETIME = timedelta(days=7)
_CLAIM_LIFETIME = timedelta(days=1)


def is_sign_up_open() -> bool:
    return SitePolicy.current().sign_up_open


def set_sign_up_open(is_open: bool) -> None:
    SitePolicy.objects.update_or_create(pk=1, defaults={"sign_up_open": is_open})


def invite(role: str, note: str = "") -> str:
    """Create an invitation and return its path.

    Only its digest is kept, so it cannot be shown again.
    """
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
def accept_invitation(invitation: Invitation, user: User) -> User:
    withdraw_invitation(invitation.pk)
    user.role = invitation.role
    return add_user(user)


def withdraw_invitation(pk: int) -> None:
    if not open_invitations().filter(pk=pk).delete()[0]:
        raise _spent()


def _spent() -> NotFoundError:
    message = "This invitation is incomplete, used, withdrawn or over a week old."
    return NotFoundError("bad_link", f"{message} The site's owner can make another.")


def has_owner() -> bool:
    return User.objects.filter(role=User.Role.OWNER).exists()


def claim_link(site_url: str) -> str:
    key = _claim_signer().sign("key")
    # Not reversed, which would load every view into a process that serves none.
    return f"{site_url.rstrip('/')}/accounts/owner/{key}/"


def check_claim(key: str) -> None:
    if has_owner():
        raise _already_owned()
    try:
        _claim_signer().unsign(key, max_age=_CLAIM_LIFETIME)
    except BadSignature as error:
        message = "This link is incomplete or over a day old. `animalia serve` prints a new one."
        raise NotFoundError("bad_link", message) from error


def make_owner(user: User) -> User:
    """Make a user the owner. The database decides between two claims at once."""
    user.role = User.Role.OWNER
    try:
        with transaction.atomic():
            user.save(update_fields=["role"])
    except IntegrityError as error:
        raise _already_owned() from error
    return user


@transaction.atomic
def add_owner(user: User) -> User:
    return make_owner(add_user(user))


def _claim_signer() -> TimestampSigner:
    return TimestampSigner(salt="animalia.owner", sep=".")


def _already_owned() -> NotFoundError:
    return NotFoundError("bad_link", "This link has been used: the site has its owner.")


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
