"""Compiles the present source, unless that is done already: python -m engine.compiled.build

If it cannot, it leaves the source to be interpreted, and says why unless it is given --quiet.
"""

import io
import os
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import chdir, redirect_stdout
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, cast

from filelock import FileLock
from mypyc.build import mypycify
from setuptools import Distribution, Extension
from setuptools.command.build_ext import build_ext
from setuptools.errors import CCompilerError, ExecError, PlatformError

from engine.compiled import loading

# Level 1 compiles in two thirds of the time, and games lose a twentieth.
OPTIMISATION = "2"
# mypyc makes errors of warnings, and each compiler has new ones. A fused multiply-add, the default
# on Arm, rounds differently from Python, and a bot would then choose differently. The last
# two make calls between files, and into Python, direct.
UNIX_FLAGS = ["-w", "-ffp-contract=off", "-fvisibility=hidden", "-fno-plt"]
# So that going back to a branch, or undoing an edit, compiles nothing.
BUILDS_KEPT = 4


class BuildError(Exception):
    """The reason why there is no build."""


def ensure_built() -> None:
    loading.BUILDS.mkdir(exist_ok=True)
    with FileLock(loading.BUILDS / "lock"):
        folder = loading.build_folder()
        if folder.is_dir():
            return
        with TemporaryDirectory(dir=loading.BUILDS) as name:
            scratch = Path(name)
            _require_compiler(scratch)
            print("Compiling the engine, which takes a minute or so.", flush=True)
            _compile(_translate(scratch), scratch / "built", scratch)
            if loading.build_folder() != folder:
                raise BuildError("its source changed meanwhile.")
            (scratch / "built").rename(folder)
        builds = sorted(loading.BUILDS.glob("*/"), key=lambda path: path.stat().st_mtime)
        for older in builds[:-BUILDS_KEPT]:
            shutil.rmtree(older, ignore_errors=True)


def _require_compiler(scratch: Path) -> None:
    probe = scratch / "probe.c"
    probe.write_text("#include <Python.h>\nPyMODINIT_FUNC PyInit_probe(void) { return NULL; }\n")
    try:
        _compile([Extension("probe", [str(probe)])], scratch, scratch)
    except BuildError as error:
        raise BuildError("it needs a C compiler and Python's header files.") from error


def _translate(scratch: Path) -> list[Extension]:
    """Turn the source into C: one library, and for each module a stub that imports it."""
    root = loading.ENGINE.parent
    paths = [str(path.relative_to(root)) for path in loading.sources(loading.COMPILED)]
    # The project's own settings for mypy need Django.
    options = ["--config-file=", "--follow-imports=silent", f"--cache-dir={scratch / 'mypy'}"]
    with chdir(root), redirect_stdout(io.StringIO()) as messages:
        try:
            extensions = mypycify(
                options + paths,
                opt_level=OPTIMISATION,
                debug_level="0",
                target_dir=str(scratch / "c"),
                multi_file=True,  # a single file takes over twice as long
                group_name="engine_games",
            )
        except SystemExit:
            lines = messages.getvalue().splitlines()
            errors = [line for line in lines if ": warning: " not in line]
            raise BuildError("\n".join(["mypyc refuses its source.", *errors])) from None
    for extension in extensions:
        if "-Werror" in extension.extra_compile_args:
            extension.extra_compile_args = extension.extra_compile_args + UNIX_FLAGS
    return cast(list[Extension], extensions)


class _BuildOnAllCores(build_ext):
    """setuptools compiles one extension's files in turn, and nearly all are in one extension."""

    def build_extension(self, ext: Extension) -> None:
        def compile_file(source: str | os.PathLike[str]) -> Any:
            return self.compiler.compile(
                [source],
                output_dir=self.build_temp,
                include_dirs=ext.include_dirs,
                extra_postargs=ext.extra_compile_args,
            )

        first, *others = ext.sources
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            ext.extra_objects = list(chain(*pool.map(compile_file, others)))
        ext.sources = [first]
        super().build_extension(ext)


def _compile(extensions: list[Extension], target: Path, scratch: Path) -> None:
    distribution = Distribution({"ext_modules": extensions})
    command = _BuildOnAllCores(distribution)
    command.build_lib, command.build_temp, command.parallel = str(target), str(scratch), True
    try:
        command.ensure_finalized()
        command.run()
    except (CCompilerError, ExecError, PlatformError) as error:
        raise BuildError(f"the C compiler failed: {error}") from error


def main() -> None:
    if loading.is_switched_off():
        return
    try:
        ensure_built()
    except (BuildError, OSError) as error:
        if "--quiet" not in sys.argv:
            print(f"The engine is not compiled, so games are slower: {error}", file=sys.stderr)


if __name__ == "__main__":
    main()
