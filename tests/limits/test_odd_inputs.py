"""Inputs that once broke a reader or were misread, and the fuzzer's own checks on its seeds."""

import json

import pytest

from cards.files.reading.reader import read_card_files
from cards.files.reading.rows import Upload
from cards.names import normalized
from tests.limits.readers import READERS, release
from tests.limits.seeds import SEEDS

pytestmark = pytest.mark.django_db


def read(content, game):
    text = content if isinstance(content, str) else json.dumps(content)
    return read_card_files([Upload("cards", text.encode())], release(game).pool)[0]


@pytest.mark.parametrize("reader", READERS)
def test_the_fuzzers_checks_hold_for_its_seeds(reader):
    for seed in SEEDS[reader]:
        READERS[reader](seed, "animalia")


@pytest.mark.parametrize("odd", ["\ud800", "\0"], ids=["surrogate", "nul"])
def test_a_character_that_cannot_be_stored_is_refused_in_keys_and_formats_too(odd):
    exported = {"pool_hash": "", "cards": [{"name": "Orca"}]}
    for game, document in [
        ("animalia", exported | {"format": {odd: 1}}),
        ("animalia", exported | {"format": {"yields": [odd]}}),
        ("animalia", [{"name": "Orca", "sources": {odd: "proposal"}}]),
        ("animalia", [{"name": "Orca", "sources": json.dumps({"damage": odd})}]),
        ("oceans", [{"name": "Eel", "icon_notes": {odd: "fed"}}]),
    ]:
        [fault] = read(document, game).faults
        assert "cannot be stored" in fault.cause


def test_numbers_of_oceans_as_a_spreadsheet_writes_them():
    [row] = read("Name,Migrate,Forage\nEel,1.0E+01,-1.0", "oceans").rows
    assert (row.values["migrate"], row.values["forage"]) == (10, "-1")
    assert read([{"name": "Eel", "forage": -1}], "oceans").rows[0].values["forage"] == "-1"


def test_a_plus_sign_that_a_spreadsheet_may_have_dropped_is_pointed_out():
    files = [Upload("a", b"Name,Attack\nEel,+2"), Upload("b", b"Name,Attack\nEel,2")]
    first, second = read_card_files(files, release("oceans").pool)
    assert not first.notices
    assert "The Attack of Eel was +2" in second.notices[0]


def test_text_is_normalized_on_both_sides_of_a_long_run_of_symbols():
    assert normalized("NFC", f"e\u0301{'→' * 200}e\u0301") == f"é{'→' * 200}é"
