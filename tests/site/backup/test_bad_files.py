"""Each is refused by the check that comes before any change, with its cause."""

import os
import random
from zipfile import ZIP_BZIP2, ZipFile

import pytest

from animalia_site.operations.backup.format import MANIFEST
from animalia_site.operations.backup.reading import open_backup
from engine.core.errors import InputError
from tests.inside import run_inside
from tests.promises.stored.format_1 import BACKUP
from tests.site.backup.helpers import MADE, Forgery, rows_of

DECKS, PICTURE = "tables/decks_deck.jsonl", f"artwork/{MADE['artwork']}.jpg"
WHOLE = BACKUP.read_bytes()
FAULTS = {
    "is in format 2, from a newer": lambda f: f.manifest.update(format=2, tables="another shape"),
    "there is no format 0": lambda f: f.manifest.update(format=0),
    "manifest cannot be read": lambda f: f.manifest.pop("tables"),
    "needs the migration 'cards.9999'": lambda f: f.manifest["migrations"].append(
        ["cards", "9999"]
    ),
    "has gaps": lambda f: f.manifest["migrations"].remove(["cards", "0001_initial"]),
    "'decks_deck' does not match": lambda f: f.manifest["tables"]["decks_deck"]["columns"].pop(),
    "'decks_chunk' does not match": lambda f: f.manifest["tables"].pop("decks_chunk"),
    "jpg' is missing": lambda f: f.files.pop(PICTURE),
    "jsonl' is missing": lambda f: f.manifest["files"].pop(DECKS),
    "jpg has changed": lambda f: f.files.update({PICTURE: b"another"}),
    "holds '../secret-key'": lambda f: f.put("../secret-key", b"x"),
    "holds 'artwork/../": lambda f: f.put(f"artwork/../{PICTURE}", b"x"),
    "holds '/artwork": lambda f: f.put(f"/{PICTURE}", b"x"),
    "has 0 of 4 rows": lambda f: f.put(DECKS, b""),
    "line 1 of tables/decks_deck": lambda f: f.change_first_row("decks_deck", revision="2"),
    "timezone": lambda f: f.change_first_row("decks_deck", created="2026-01-01T00:00:00"),
    "ANIMALIA_MAX_BACKUP_EXPANSION": lambda f: f.put(DECKS, bytes(4_000_000)),
    "ANIMALIA_MAX_BACKUP_ITEM_BYTES": lambda f: f.put(DECKS, b" " * 300_000),
}


def refusal(path):
    with pytest.raises(InputError) as raised, open_backup(path):
        pass
    return raised.value.message


@pytest.mark.parametrize("cause", FAULTS)
def test_a_fault_inside_is_named(tmp_path, set_limits, cause):
    set_limits(backup_expansion=15, backup_item_bytes=200_000)
    forgery = Forgery()
    FAULTS[cause](forgery)
    assert cause in refusal(forgery.save(tmp_path / "bad.zip"))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "is empty"),
        (b"4 Seal\n", "is not a ZIP file"),
        (b"SQLite format 3\0" + bytes(99), "is an SQLite database"),
        (WHOLE[: len(WHOLE) // 2], "cut short"),
        (WHOLE[:-1], "cut short"),
        (b"PK\5\6" + bytes(18), f"has no {MANIFEST}"),
    ],
    ids=range(6),
)
def test_another_kind_of_file_is_named(tmp_path, content, cause):
    (tmp_path / "file").write_bytes(content)
    assert cause in refusal(tmp_path / "file")


def test_a_repeated_member_and_unbounded_packing_are_refused(tmp_path):
    forgery = Forgery()
    with ZipFile(forgery.save(tmp_path / "a.zip"), "a") as archive, pytest.warns(UserWarning):
        archive.writestr(DECKS, b"")
    assert "repeated" in refusal(tmp_path / "a.zip")
    forgery.files.clear()
    assert "Deflate" in refusal(forgery.save(tmp_path / "b.zip", ZIP_BZIP2))


def test_a_flipped_bit_is_refused_or_changes_nothing(tmp_path):
    """BIT_FLIPS=2000 makes it the long run. Half land in the index at the end of the file."""
    path, whole, chance = tmp_path / "flipped.zip", Forgery(), random.Random(1)
    for number in range(int(os.environ.get("BIT_FLIPS", 4))):
        content = bytearray(WHOLE)
        content[-chance.randint(1, 4_000 if number % 2 else len(WHOLE))] ^= 1 << chance.randrange(8)
        path.write_bytes(content)
        try:
            with open_backup(path) as backup:
                assert {name: backup.read(name) for name in backup.manifest.files} == whole.files
        except InputError as error:
            assert str(path) in error.message


def test_the_command_checks_before_it_touches_the_site(fresh, tmp_path):
    (tmp_path / "short.zip").write_bytes(WHOLE[:-100])
    for name, cause in [("short.zip", "is damaged"), ("absent.zip", "No such file")]:
        result = run_inside(fresh, "restore", tmp_path / name, "--overwrite")
        assert (result.returncode, cause in result.stderr) == (2, True)
    assert rows_of(fresh) is None
