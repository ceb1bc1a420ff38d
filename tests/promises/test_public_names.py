"""Nothing public is removed, retyped or newly required. `make promises` records what is new."""

import os
from pathlib import Path

import pytest
import yaml

from tests.promises import openapi, surfaces

KEPT = Path(__file__).with_name("public")
RECORDING = bool(os.environ.get("RECORD_PROMISES"))
# libyaml reads the schema ten times faster, where it is there.
LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def test_the_api_keeps_its_schema():
    file, present = KEPT / "openapi.yaml", openapi.current_schema()
    assert list(openapi.breaks(yaml.load(file.read_text("utf-8"), LOADER), present)) == []
    if RECORDING:
        file.write_text(yaml.safe_dump(present, allow_unicode=True, sort_keys=False), "utf-8")


@pytest.mark.parametrize("name", ["pages", "commands", "variables", "python", "open_objects"])
def test_a_list_only_grows(db, name):
    file, present = KEPT / f"{name}.txt", sorted(set(getattr(surfaces, name)()))
    promised = file.read_text("utf-8").splitlines()
    assert promised
    assert list(surfaces.breaks(promised, present)) == []
    if RECORDING:
        file.write_text("".join(f"{line}\n" for line in present), "utf-8")
