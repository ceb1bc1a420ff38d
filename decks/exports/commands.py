"""What the commands that write a file share."""

from argparse import ArgumentParser
from pathlib import Path

from cards.commands import ReleaseCommand
from cards.faces.files import write_whole
from decks.online.reach import PictureHost
from engine.core.errors import InputError


def write_output(path: Path, content: bytes) -> None:
    """Write the file that a command was asked for, or refuse with the system's reason."""
    try:
        write_whole(path, content)
    except OSError as error:
        raise InputError("unwritable_file", f"Cannot write {path}: {error.strerror}.") from None


class ExportCommand(ReleaseCommand):
    offers_json = False

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "-o", "--output", type=Path, metavar="FILE", help="(default: standard output)"
        )
        super().add_arguments(parser)

    def write_file(self, path: Path | None, text: str) -> None:
        if path is None or path == Path("-"):
            self._write_out(text)
        else:
            write_output(path, text.encode())

    def tell_of_pictures(self, host: PictureHost) -> None:
        self.stderr.write(host.explanation, str)
        if host.warning:
            self.warn(host.warning)

    def warn(self, warning: str) -> None:
        self.stderr.write(f"Warning: {warning}", str)

    def _write_out(self, text: str) -> None:
        """Print a file's content as UTF-8, whatever the terminal's encoding."""
        if buffer := getattr(self.stdout, "buffer", None):
            buffer.write(text.encode())
            buffer.flush()
        else:
            self.stdout.write(text, ending="")
