from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand

from animalia_site.accounts.links import reset_path
from animalia_site.accounts.models import User
from animalia_site.accounts.people import find_user
from animalia_site.environment import is_origin
from engine.core.errors import InputError, NotFoundError


class Command(BaseCommand):
    help = "Print a one-time link that sets a new password."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("user", metavar="USER", nargs="?", help="by default, the site's owner")
        parser.add_argument(
            "--url",
            default=settings.PUBLIC_URL or "http://127.0.0.1:8000",
            help="the site's address (default: %(default)s)",
        )

    def handle(self, *, user: str | None, url: str, **options: Any) -> str:
        if not is_origin(site := url.rstrip("/")):
            raise InputError("bad_usage", f"--url must look like http://HOST:PORT, not {url!r}.")
        return site + reset_path(_owner() if user is None else find_user(user))


def _owner() -> User:
    if owner := User.objects.filter(role=User.Role.OWNER).first():
        return owner
    message = "The site has no owner yet. `animalia serve` prints a link that creates one."
    raise NotFoundError("unknown_user", message)
