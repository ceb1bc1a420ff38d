from argparse import ArgumentParser
from functools import partial
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand
from django.db import connections

from animalia_site.accounts.links import claim_link, has_owner
from animalia_site.operations.serving.server import Address, free_address, serve
from animalia_site.operations.serving.worker import open_queue
from engine.compiled.loading import why_games_are_slower
from engine.core.errors import InputError
from engine.simulation.runner import core_count

MOST_WORKERS_UNASKED = 4
MOST_PROCESSES = 64


class Command(BaseCommand):
    help = "Run the web site and its workers."

    def add_arguments(self, parser: ArgumentParser) -> None:
        where = parser.add_mutually_exclusive_group()
        where.add_argument(
            "--host", default="127.0.0.1", help="the address to listen on (default: %(default)s)"
        )
        where.add_argument(
            "--lan", action="store_true", help="let in phones and laptops on this network"
        )
        parser.add_argument(
            "--port", type=int, default=8000, help="0 picks a free one (default: %(default)s)"
        )
        parser.add_argument(
            "--workers",
            type=int,
            default=min(core_count(), MOST_WORKERS_UNASKED),
            metavar="N",
            help="processes that play simulations, or 0 for none (default: %(default)s)",
        )
        parser.add_argument(
            "--processes",
            type=int,
            default=1,
            metavar="N",
            help="processes that answer requests (default: %(default)s)",
        )

    def handle(
        self, *, host: str, lan: bool, port: int, workers: int, processes: int, **options: Any
    ) -> None:
        if not 0 <= workers <= core_count():
            raise InputError("bad_option", f"--workers can be 0 to {core_count()}, one a core.")
        if not 1 <= processes <= MOST_PROCESSES:
            raise InputError("bad_option", f"--processes can be 1 to {MOST_PROCESSES}.")
        if lan and (settings.PROXIES or settings.SESSION_COOKIE_SECURE):
            message = "--lan is plain HTTP. Unset ANIMALIA_PROXIES and ANIMALIA_PUBLIC_URL."
            raise InputError("bad_option", message)
        open_queue()
        address = free_address("0.0.0.0" if lan else host, port)
        owner_link = None if has_owner() else claim_link(settings.PUBLIC_URL or address.url)
        connections.close_all()
        announce = partial(self._announce, address, owner_link)
        serve(address, processes=processes, workers=workers, on_ready=announce)

    def _announce(self, address: Address, owner_link: str | None) -> None:
        self.stdout.write(f"Animalia Workshop is at {address.url} (Ctrl-C stops it)")
        if address.is_open_to_all:
            self.stdout.write("\n".join(_invitations(address)))
        self.stdout.write(f"Data folder: {settings.DATA_HOME}")
        if owner_link:
            self.stdout.write(f"To edit cards, create the owner's account at {owner_link}")
        if notice := why_games_are_slower():
            self.stdout.write(notice)
        self.stdout.flush()


def _invitations(address: Address) -> list[str]:
    urls = address.network_urls().items()
    lines = [f"Phones and laptops on this network ({adapter}) open {url}" for url, adapter in urls]
    return lines or ["This machine is on no network, so no other can reach it yet."]
