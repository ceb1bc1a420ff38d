"""The site has no default password: whoever can read the server's output becomes its owner."""

from datetime import timedelta

from django.core.signing import BadSignature, TimestampSigner
from django.db import IntegrityError, transaction

from animalia_site.accounts.models import User
from animalia_site.accounts.people import add_user
from engine.core.errors import NotFoundError

_SALT = "animalia.owner"
_LIFETIME = timedelta(days=1)


def has_owner() -> bool:
    return User.objects.filter(role=User.Role.OWNER).exists()


def claim_link(site_url: str) -> str:
    key = TimestampSigner(salt=_SALT, sep=".").sign("key")
    # Not reversed, which would load every view into a process that serves none.
    return f"{site_url.rstrip('/')}/accounts/owner/{key}/"


def check_claim(key: str) -> None:
    if has_owner():
        raise _already_owned()
    try:
        TimestampSigner(salt=_SALT, sep=".").unsign(key, max_age=_LIFETIME)
    except BadSignature as error:
        message = "This link is incomplete or over a day old. `animalia serve` prints a new one."
        raise NotFoundError("bad_link", message) from error


def make_owner(user: User) -> User:
    """The database decides between two claims at once."""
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


def _already_owned() -> NotFoundError:
    return NotFoundError("bad_link", "This link has been used: the site has its owner.")
