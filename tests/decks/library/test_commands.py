import io
import json

import pytest
from django.core.management import call_command

from engine.core.errors import InputError
from tests.decks.helpers import FIVE_SEALS, LEGAL, SAMPLES


@pytest.fixture
def run(capsys, monkeypatch):
    """Gives a command's exit status, standard output and standard error."""

    def run(*arguments, stdin=""):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(stdin.encode())))
        status = 0
        try:
            call_command(*map(str, arguments))
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return run


def test_validate_answers_with_its_exit_status(run):
    assert run("validate", "whales")[0] == run("validate", SAMPLES / "plain.txt")[0] == 0
    status, out, _ = run("validate", "-", stdin=FIVE_SEALS)
    assert status == 1
    assert "Line 2: Seal has 5 copies" in out


def test_json_is_alone_on_standard_output(run):
    _, out, err = run("validate", SAMPLES / "notepad-1252.txt", "--json")
    assert json.loads(out)["legal"]
    assert "Windows-1252" in err


def test_a_file_wins_over_a_slug_and_a_folder_does_not(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "whales").write_text("4 Kelp")
    (tmp_path / "bears").mkdir()
    assert (run("validate", "whales")[0], run("validate", "bears")[0]) == (1, 0)


@pytest.mark.parametrize(
    ("deck", "code"),
    [
        ("nowhere.txt", "missing_file"),
        ("whale", "unknown_deck"),
        ("x" * 5000, "unknown_deck"),
        (SAMPLES, "unreadable_file"),
        ("-", "empty_decklist"),
    ],
    ids=range(5),
)
def test_a_deck_that_is_not_there_is_a_clear_error(run, deck, code):
    with pytest.raises(InputError) as caught:
        run("validate", deck)
    assert caught.value.code == code


def test_an_imported_deck_is_exported_by_its_slug(run, client, tmp_path):
    slug = run("import_deck", SAMPLES / "cockatrice.cod")[1].strip()
    assert "Colony" in client.get(f"/decks/{slug}/").text
    run("export_deck", slug, "--format", "text", "-o", tmp_path / "out.txt")
    written = (tmp_path / "out.txt").read_text("utf-8")
    assert written == run("export_deck", SAMPLES / "chat.txt", "--format", "text")[1]
    assert "3 Crèche\n" in written


def test_an_import_as_json_is_the_deck(run):
    deck = json.loads(run("import_deck", "-", "--json", stdin=LEGAL)[1])
    assert (deck["visibility"], deck["legal"]) == ("unlisted", True)


def test_an_export_to_nowhere_is_a_clear_error(run, tmp_path):
    with pytest.raises(InputError, match="Cannot write"):
        run("export_deck", "whales", "-o", tmp_path / "no" / "out.txt")
