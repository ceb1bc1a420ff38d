import io
from pathlib import Path

import pytest
from django.core.management import call_command

from engine.errors import InputError
from tests.printing.reading import pages_of, printed_names


@pytest.fixture(autouse=True)
def folder(db, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


def proxies(*arguments, output="out.pdf"):
    call_command("proxies", *arguments, "-o", output)
    return Path(output).read_bytes()


def test_it_prints_a_starter(capsys):
    pages = pages_of(proxies("whales", "--paper", "Letter"))
    assert (len(pages), round(pages[0].width, 1)) == (9, 215.9)
    assert capsys.readouterr() == (
        "Wrote out.pdf: 74 cards on 9 Letter sheets. Print at 100% (actual size).\n",
        "",
    )


def test_each_of_several_decks_gets_its_cards_and_a_deckend(monkeypatch):
    Path("mine.txt").write_text("2 Seal")
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(b"1 Kelp")))
    names = printed_names(proxies("mine.txt", "-", "-"))
    assert names == {"Seal": 2, "Kelp": 2, "Alien Deckend": 3}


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
