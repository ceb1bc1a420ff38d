from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand

from animalia_site.operations.backup.writing import write_backup


class Command(BaseCommand):
    help = "Write the whole site to one file, even while it runs."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", metavar="FILE", type=Path, help="such as animalia.zip")

    def handle(self, *, file: Path, **options: Any) -> str:
        return f"Backed up to {file}: {write_backup(file).contents}."
