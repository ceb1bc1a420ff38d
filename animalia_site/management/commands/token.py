from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand
from django.db import transaction

from animalia_site.accounts import people
from animalia_site.accounts.models import ApiToken, User
from engine.core.errors import InputError


class Command(BaseCommand):
    help = "Print a new API token for a user, or list or revoke theirs."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("user", metavar="USER", help="the user's name")
        parser.add_argument("--create", action="store_true", help="add the user if need be")
        parser.add_argument("--designer", action="store_true", help="make the user a designer")
        action = parser.add_mutually_exclusive_group()
        action.add_argument("--name", default="", help="what the new token is for")
        action.add_argument("--list", action="store_true", help="list the user's tokens instead")
        action.add_argument(
            "--revoke", metavar="NAME", help="revoke the token of this name instead"
        )

    @transaction.atomic
    def handle(self, *, user: str, create: bool, designer: bool, **options: Any) -> str:
        if not options["list"] and options["revoke"] is None:
            return _prepared(user, create=create, designer=designer).issue_token(options["name"])
        if create or designer:
            raise InputError("bad_usage", "--create and --designer go only with a new token.")
        account = people.find_user(user)
        if options["list"]:
            return "\n".join(map(_describe, account.tokens.all()))
        account.revoke_token(options["revoke"])
        return f"Revoked {options['revoke']}."


def _prepared(name: str, *, create: bool, designer: bool) -> User:
    if create and not User.objects.named(name).exists():
        newcomer = User(username=people.free_name(name))
        newcomer.set_unusable_password()
        people.add_user(newcomer)
    user = people.find_user(name, hint="--create adds one.")
    people.check_active(user)
    if designer and not user.is_designer:
        people.set_role(user, User.Role.DESIGNER)
    return user


def _describe(token: ApiToken) -> str:
    used = f"last used {token.last_used}" if token.last_used else "never used"
    return f"{token.name}\tmade {token.created:%Y-%m-%d}\t{used}"
