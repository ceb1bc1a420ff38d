"""The benchmarks that lean on a card's JSON or a table's still run. Their times are not judged."""

import subprocess
import sys
from pathlib import Path

import pytest


@pytest.mark.thorough
@pytest.mark.parametrize(("name", "last_row"), [("search", "running, 20"), ("tables", "undo")])
def test_a_benchmark_runs_on_a_tiny_sample(name, last_row):
    command = [sys.executable, "-m", f"benchmarks.{name}", "5"]
    output = subprocess.check_output(command, cwd=Path(__file__).parents[1], text=True)
    assert output.splitlines()[-1].startswith(last_row)
