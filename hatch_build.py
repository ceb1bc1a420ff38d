"""The build hook: compiles the engine where a C compiler is at hand, and puts it in the wheel."""

import os
import runpy
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class CompileEngine(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        # In the checkout, the next install finds the build and need not compile.
        root = Path(self.root)
        if not os.access(root / "engine" / "compiled", os.W_OK):
            self._copy = TemporaryDirectory()
            root = Path(self._copy.name)
            shutil.copytree(
                Path(self.root, "engine"), root / "engine", copy_function=shutil.copyfile
            )
            (root / "engine" / "compiled").chmod(0o700)
        subprocess.run([sys.executable, "-m", "engine.compiled.build"], cwd=root, check=True)
        build = runpy.run_path(str(root / "engine" / "compiled" / "loading.py"))["build_folder"]()
        if version != "editable" and build.is_dir():
            build_data["force_include"][str(build)] = build.relative_to(root).as_posix()
            build_data.update(pure_python=False, infer_tag=True)
