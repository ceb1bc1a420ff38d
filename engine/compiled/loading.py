"""Finds the build that was made from exactly this source, and serves its modules to `import`.

A build lies in a folder named by a digest of its source. After an edit no such folder exists, so
the source is interpreted until it is compiled again.
"""

import hashlib
import os
import sys
from collections.abc import Iterable, Sequence
from importlib.machinery import EXTENSION_SUFFIXES, ModuleSpec
from importlib.util import spec_from_file_location
from pathlib import Path
from types import ModuleType

ENGINE = Path(__file__).parents[1]
BUILDS = ENGINE / "compiled" / "builds"
# It names the Python version and the platform.
SUFFIX = EXTENSION_SUFFIXES[0]

COMPILED = (
    *(
        "*/rules/**/*.py",
        "*/bots/**/*.py",
        "*/reader/parser.py",
    ),
    *("core/chance.py", "core/lists.py", "animalia/lab/journal.py", "animalia/lab/shortages.py"),
)
# What compiled code imports: its types and constants are built in. Card definitions stay
# interpreted, because a compiled msgspec struct silently loses its bounds.
BUILT_IN = (
    *("core/*.py", "*/cards/**/*.py", "*/cards.py"),
    *("compiled/*.py", "search/*.py", "simulation/*.py"),
)


def sources(patterns: Iterable[str]) -> list[Path]:
    found = (path for pattern in patterns for path in ENGINE.glob(pattern))
    # An editor's lock file, such as .#state.py, is no module.
    return sorted(path for path in found if path.stem.isidentifier())


def build_folder() -> Path:
    """Return where the build of the present source lies, if there is one."""
    digest = hashlib.sha256(SUFFIX.encode())
    for path in sources(COMPILED + BUILT_IN):
        digest.update(path.relative_to(ENGINE).as_posix().encode() + b"\0" + path.read_bytes())
    return BUILDS / digest.hexdigest()[:16]


def is_switched_off() -> bool:
    return os.environ.get("ANIMALIA_ENGINE") == "interpreted"


class BuildFinder:
    """An import hook for the modules of one build."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if not name.startswith("engine"):
            return None
        stem = self.folder.joinpath(*name.split("."))
        for binary in (stem.with_name(stem.name + SUFFIX), stem / f"__init__{SUFFIX}"):
            if binary.exists():
                return spec_from_file_location(name, binary)
        return None


def prefer_compiled() -> None:
    if not is_switched_off() and (folder := build_folder()).is_dir():
        sys.meta_path.insert(0, BuildFinder(folder))


def is_compiled() -> bool:
    return any(isinstance(finder, BuildFinder) for finder in sys.meta_path)


def why_games_are_slower() -> str | None:
    """Return a notice for whoever runs the source without having asked to."""
    if is_compiled() or is_switched_off():
        return None
    if any(BUILDS.glob("*/engine/")):
        return "Games are slower, as the engine has changed since it was compiled: make compile."
    return (
        "Games are slower, with the same results, as the engine is not compiled. "
        "Install a C compiler and Python's header files, and then this program again."
    )
