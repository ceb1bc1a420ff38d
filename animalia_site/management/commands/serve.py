from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand
from django.db import connections

from animalia_site.accounts.ownership import claim_link, has_owner
from animalia_site.serving.address import Address, free_address
from animalia_site.serving.server import serve
from animalia_site.serving.worker import open_queue
from engine.errors import InputError
from engine.simulation.runner import core_count

MOST_WORKERS_UNASKED = 4


class Command(BaseCommand):
    help = "Run the web site and its workers."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--host",
            default="127.0.0.1",
            help="0.0.0.0 lets other machines in (default: %(default)s)",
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

    def handle(self, *, host: str, port: int, workers: int, **options: Any) -> None:
        if not 0 <= workers <= core_count():
            raise InputError("bad_option", f"--workers can be 0 to {core_count()}, one a core.")
        open_queue()
        address = free_address(host, port)
        owner_link = None if has_owner() else claim_link(settings.PUBLIC_URL or address.url)
        connections.close_all()
        serve(address, workers, on_ready=lambda: self._announce(address, owner_link))

    def _announce(self, address: Address, owner_link: str | None) -> None:
        self.stdout.write(f"Animalia Workshop is at {address.url} (Ctrl-C stops it)")
        self.stdout.write(f"Data folder: {settings.DATA_HOME}")
        if owner_link:
            self.stdout.write(f"To edit cards, create the owner's account at {owner_link}")
        self.stdout.flush()
