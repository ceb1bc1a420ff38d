from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand

from animalia_site.operations.backup.reading import open_backup
from animalia_site.operations.backup.restoring import restore


class Command(BaseCommand):
    help = "Bring a site back from a backup, on either database."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", metavar="FILE", type=Path, help="what `animalia backup` wrote")
        action = parser.add_mutually_exclusive_group()
        action.add_argument("--check", action="store_true", help="only check the file")
        action.add_argument(
            "--overwrite",
            action="store_true",
            help="replace a site that has data, after keeping a backup of it",
        )

    def handle(self, *, file: Path, check: bool, overwrite: bool, **options: Any) -> str:
        with open_backup(file) as backup:
            if not check:
                restore(backup, overwrite=overwrite, tell=self.stderr.write)
        manifest, done = backup.manifest, "Checked" if check else "Restored"
        return f"{done} the backup of {manifest.created:%Y-%m-%d %H:%M %Z}: {manifest.contents}."
