"""Each page's commands run from top to bottom, on a new site and in an empty folder."""

import io
import re
import shutil
from functools import cache

import pytest
from django.core.management import get_commands, load_command_class

from animalia_site.cli.dispatch import load_command, own_commands
from engine.core.errors import InputError
from tests.cards.games.oceans.helpers import GUIDE_PATH
from tests.docs.manual import PAGES, each_page
from tests.docs.shell import examples_in

# These need a process or a database of their own, and have tests that give them one.
ONLY_PARSED = {"serve", "worker", "backup", "restore"}
FEW_GAMES = {"games": 2, "jobs": 1}
WITH_COMMANDS = {name: page for name, page in PAGES.items() if any(examples_in(page))}


@cache
def parser_of(name):
    return load_command_class(get_commands()[name], name).create_parser("animalia", name)


@pytest.fixture
def run(db, capsys, monkeypatch, tmp_path):
    """Gives the exit status and all that was printed."""
    monkeypatch.chdir(tmp_path)

    def run(example):
        name, *arguments = example.arguments
        options = vars(parser_of(name).parse_args(arguments))
        if name in ONLY_PARSED or name not in own_commands():
            return 0, example.output
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(example.stdin.encode())))
        status, refusal = 0, ""
        try:
            load_command(name).execute(**options | (FEW_GAMES if "games" in options else {}))
        except SystemExit as stop:
            status = stop.code
        except InputError as error:
            status, refusal = 2, f"animalia: {error.message}\n"
        return status, "".join(capsys.readouterr()) + refusal

    return run


@pytest.mark.parametrize("page", WITH_COMMANDS.values(), ids=WITH_COMMANDS)
def test_the_examples_work(page, run, tmp_path):
    shutil.copy(GUIDE_PATH, tmp_path / "guide.txt")
    for name, content in page.files.items():
        (tmp_path / name).write_text(content, "utf-8")
    for example in examples_in(page):
        status, printed = run(example)
        if example.output is None:
            assert status == 0, (example.arguments, printed)
        else:
            assert printed == example.output


def test_the_guides_have_examples():
    assert {"README.md", "playtester.md", "designer.md"} <= set(WITH_COMMANDS)


@each_page
def test_a_command_in_a_sentence_has_those_options(page):
    for code in page.code:
        if mention := re.match(r"animalia ([a-z_]+)\b(.*)", code):
            known = re.findall(r"--?[a-z][\w-]*", parser_of(mention[1]).format_help())
            assert set(re.findall(r"(?<=[ \[])--?[a-z][\w-]*", mention[2])) <= set(known), code


@pytest.mark.parametrize("name", own_commands())
def test_every_command_is_in_the_manual(name):
    shown = {example.arguments[0] for page in PAGES.values() for example in examples_in(page)}
    named = {
        code.removeprefix("animalia ").split()[0] for page in PAGES.values() for code in page.code
    }
    assert name in shown | named
