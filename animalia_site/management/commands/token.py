from argparse import ArgumentParser
from typing import Any

from django.core.exceptions import ValidationError
from django.core.management import BaseCommand
from django.db import transaction

from animalia_site.accounts.models import User
from engine.errors import InputError, NotFoundError


class Command(BaseCommand):
    help = "Print a new API token for a user."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("user", metavar="USER", help="the user's name")
        parser.add_argument("--create", action="store_true", help="add the user if need be")
        parser.add_argument("--designer", action="store_true", help="make the user a designer")

    @transaction.atomic
    def handle(self, *, user: str, create: bool, designer: bool, **options: Any) -> str:
        account = _find(_checked(user), create=create)
        if designer and not account.is_designer:
            account.role = User.Role.DESIGNER
            account.save(update_fields=["role"])
        return account.issue_token()


def _checked(name: str) -> str:
    name = User.normalize_username(name)
    try:
        User._meta.get_field("username").clean(name, None)
    except ValidationError as error:
        message = f"{name!r} cannot be a user's name: use 1 to 150 letters, digits and @.+-_"
        raise InputError("bad_user_name", message) from error
    return name


def _find(name: str, *, create: bool) -> User:
    if account := User.objects.filter(username=name).first():
        return account
    if not create:
        raise NotFoundError("unknown_user", f"There is no user {name!r}. --create adds one.")
    return User.objects.create_user(name)
