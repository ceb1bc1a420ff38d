import io
import json
from pathlib import Path

import pytest
from django.core.management import call_command

from decks.models import PrintRecord
from engine.core.errors import InputError
from tests.decks.printing.reading import pages_of, printed_names


@pytest.fixture(autouse=True)
def folder(db, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


def proxies(*arguments, output="out.pdf"):
    call_command("proxies", *arguments, "-o", output)
    return Path(output).read_bytes()


def test_it_prints_a_starter(capsys):
    pages = pages_of(proxies("whales", "--paper", "Letter", "--no-tokens", "--no-counters"))
    assert (len(pages), round(pages[0].width, 1)) == (9, 215.9)
    assert capsys.readouterr() == (
        "Wrote out.pdf: 74 cards on 9 Letter sheets. Print at 100% (actual size).\n",
        "",
    )


def test_a_dry_run_counts_the_sheets_that_then_print(folder, capsys):
    options = ["--search", "krill", "--copies", "3", "--aid", "--bleed", "3", "--backs"]
    call_command("proxies", *options, "--dry-run", "--json")
    plan = json.loads(capsys.readouterr().out)
    assert (plan["file"], list(folder.iterdir())) == (None, [])
    assert len(pages_of(proxies(*options))) == plan["pages"] == 2 * plan["sheets"]


def test_a_file_marked_as_printed_then_gives_only_its_changes(capsys):
    Path("mine.txt").write_text("2 Seal\n1 Minke")
    proxies("mine.txt", "--mark-printed")
    Path("out.pdf").write_text("before")
    capsys.readouterr()
    assert proxies("./mine.txt", "--since", "@printed") == b"before"
    told = capsys.readouterr().out
    assert "mine: nothing has changed since it was marked as printed on" in told
    assert "out.pdf was not written" in told
    Path("mine.txt").write_text("3 Seal")
    assert printed_names(proxies("mine.txt", "--since", "@printed")) == {"Seal": 1}
    told = capsys.readouterr().out
    assert "Take out 1 Minke (no longer needed)\n  Put in 1 Seal (more copies)" in told


def test_a_users_record_is_the_one_that_the_site_keeps(owner_api, capsys):
    call_command("proxies", "whales", "--mark-printed", "--user", "owner")
    assert owner_api.get("/api/v1/decks/whales/printed/").status_code == 200
    with pytest.raises(InputError, match="You have not marked Whales as printed"):
        proxies("whales", "--since", "@printed")


@pytest.mark.parametrize(
    ("arguments", "code"),
    [
        ("whales", "no_output"),
        ("-o out.pdf", "nothing_to_print"),
        ("whales -o out.pdf --paper a3", "unknown_paper"),
        ("whales -o out.pdf --since 9", "unknown_release"),
        ("whales -o out.pdf --all", "mixed_subjects"),
        ("whales -o out.pdf --user nobody", "unknown_user"),
        ("whales --dry-run --mark-printed", "bad_print_option"),
        ("whales - -o out.pdf --mark-printed", "unsaved_deck"),
        ("whales -o missing/out.pdf --mark-printed", "unwritable_file"),
    ],
)
def test_a_refusal_writes_and_marks_nothing(folder, monkeypatch, arguments, code):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(b"1 Kelp")))
    with pytest.raises(InputError) as caught:
        call_command("proxies", *arguments.split())
    assert caught.value.code == code
    assert (list(folder.iterdir()), PrintRecord.objects.count()) == ([], 0)


def test_each_of_several_decks_gets_its_cards_and_a_deckend(monkeypatch):
    Path("mine.txt").write_text("2 Seal")
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(b"1 Kelp")))
    names = printed_names(proxies("mine.txt", "-", "-"))
    assert names == {"Seal": 2, "Kelp": 2, "Alien Deckend": 3, "Plankton Biomass": 12}


def test_an_illegal_deck_prints_with_every_problem_as_a_warning(capsys):
    Path("mine.txt").write_text("5 Seal")
    assert printed_names(proxies("mine.txt"))["Seal"] == 5
    assert capsys.readouterr().err.count("Warning: mine: Not a legal deck: ") == 3


def test_the_rulebooks_release_prints_without_proposals():
    Path("mine.txt").write_text("1 Orca")
    assert "†" in pages_of(proxies("mine.txt"))[0].text
    assert "†" not in pages_of(proxies("mine.txt", "--release", "0.56"))[0].text


def test_an_unknown_card_is_reported_and_the_old_file_kept():
    Path("typo.txt").write_text("4 Kelp\n2 Humpbak")
    Path("out.pdf").write_text("before")
    with pytest.raises(InputError, match=r"typo: Line 2: .*Humpbak.*Did you mean Humpback"):
        proxies("whales", "typo.txt")
    assert Path("out.pdf").read_text() == "before"


def test_a_write_that_fails_leaves_the_old_file_and_nothing_else(folder, monkeypatch):
    def disk_full(descriptor):
        raise OSError(28, "No space left on device")

    Path("out.pdf").write_text("before")
    monkeypatch.setattr("os.fsync", disk_full)
    with pytest.raises(InputError, match=r"Cannot write out\.pdf: No space left"):
        proxies("whales")
    assert {path.name: path.read_text() for path in folder.iterdir()} == {"out.pdf": "before"}


@pytest.mark.parametrize("output", ["missing/out.pdf", ".", "mine.txt", "./mine.txt"])
def test_a_bad_output_is_refused_and_the_list_survives(output):
    Path("mine.txt").write_text("1 Kelp")
    with pytest.raises(InputError) as caught:
        proxies("mine.txt", output=output)
    assert caught.value.code == "unwritable_file"
    assert Path("mine.txt").read_text() == "1 Kelp"


def test_a_changed_card_has_one_line(capsys):
    call_command("proxies", "whales", "--since", "0.56", "--dry-run")
    (line,) = (line for line in capsys.readouterr().out.splitlines() if "Minke" in line)
    assert line.startswith("  Replace 4 Minke (changed ")
