from typing import Any

from django.core.management import BaseCommand

from animalia_site.operations.serving.worker import open_queue, work


class Command(BaseCommand):
    help = "Run a further worker for the site's simulations."

    def handle(self, **options: Any) -> None:
        queue = open_queue()
        self.stdout.write("Waiting for work (Ctrl-C stops it)")
        self.stdout.flush()
        work(queue)
