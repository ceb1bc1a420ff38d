"""Strict reading of fixture files: whatever could be misread is an error that names the file."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from cards.plugins.game import Values
from engine.core.errors import InputError
from engine.core.yaml_text import read_documents

T = TypeVar("T")

_SLUG = re.compile(r"[a-z0-9]+(-[a-z0-9]+)*")


class FixtureError(InputError):
    def __init__(self, path: Path, fault: str) -> None:
        super().__init__("bad_fixture", f"{path}: {fault}")


def read_text(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8-sig")
    except (OSError, UnicodeDecodeError) as error:
        raise FixtureError(path, f"it cannot be read as UTF-8 text ({error})") from error


def read_yaml(path: Path, shape: type[T]) -> T:
    text = read_text(path)
    try:
        documents = read_documents(text) or [{}]
        return msgspec.convert(documents[0] if len(documents) == 1 else documents, shape)
    except (InputError, msgspec.ValidationError) as error:
        raise FixtureError(path, str(error)) from error


def read_cards(folder: Path) -> Iterator[tuple[Path, str, Values]]:
    """Yield the file, slug and fields of each card in a folder's files."""
    first_seen: dict[str, Path] = {}
    for path in sorted(folder.glob("*.yaml")):
        for slug, entry in read_yaml(path, dict[str, dict[str, Any]]).items():
            if not _SLUG.fullmatch(slug):
                raise FixtureError(path, f"“{slug}” is not a slug")
            if first_seen.setdefault(slug, path) != path:
                raise FixtureError(path, f"{slug} is also in {first_seen[slug].name}")
            yield path, slug, entry
