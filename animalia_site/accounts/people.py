"""Adding users, finding them, and what the owner can change about them."""

from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction
from django.db.models import Q

from animalia_site.accounts.models import User
from animalia_site.accounts.names import name_key, name_shape
from engine.core.errors import ConflictError, InputError, NotFoundError


def free_name(name: str) -> str:
    """Return the name as it would be stored, or refuse one that is invalid or taken."""
    name = User.normalize_username(name)
    try:
        User._meta.get_field("username").clean(name, None)
    except ValidationError as error:
        raise _bad_name(name) from error
    key, shape = name_key(name), name_shape(name)
    if not any(map(str.isalnum, shape)):
        raise _bad_name(name)
    if User.objects.filter(Q(name_key=key) | Q(name_shape=shape)).exists():
        raise _name_taken()
    return name


def add_user(user: User) -> User:
    """Save a new user. The database decides between two people who ask for one name at once."""
    try:
        with transaction.atomic():
            user.save()
    except IntegrityError as error:
        raise _name_taken() from error
    return user


def find_user(name: str, hint: str = "") -> User:
    if user := User.objects.named(name).first():
        return user
    raise NotFoundError("unknown_user", f"There is no user {name!r}. {hint}".strip())


def check_active(user: User) -> None:
    if not user.is_active:
        message = f"{user.username} is deactivated. The owner can undo that on the People page."
        raise InputError("inactive_user", message)


def set_role(user: User, role: str) -> None:
    _change(user, role=role)


def set_active(user: User, active: bool) -> None:
    _change(user, is_active=active)


@transaction.atomic
def hand_over(owner: User, heir: User) -> None:
    """Make another user the owner. The old owner stays a designer."""
    if not heir.has_usable_password():
        message = f"{heir.username} has no password yet, so could not sign in as the owner."
        raise InputError("no_password", message)
    owners = User.objects.filter(pk=owner.pk, role=User.Role.OWNER)
    heirs = User.objects.filter(pk=heir.pk, is_active=True).exclude(pk=owner.pk)
    if not (owners.update(role=User.Role.DESIGNER) and heirs.update(role=User.Role.OWNER)):
        raise ConflictError(
            "not_handed_over", "Only its owner can hand the site to an active user."
        )


def _change(user: User, **values: object) -> None:
    """Update a user other than the owner, without whom nobody could run the site."""
    if not User.objects.filter(pk=user.pk).exclude(role=User.Role.OWNER).update(**values):
        raise InputError("is_owner", "The owner stays active and the owner until they hand over.")
    user.refresh_from_db()


def _bad_name(name: str) -> InputError:
    message = f"{name!r} cannot be a user's name: use 1 to 150 letters and digits, with @.+-_"
    return InputError("bad_user_name", message)


def _name_taken() -> InputError:
    return ConflictError("name_taken", "This name is taken, or looks too much like one that is.")
