import json
import os
import signal
from importlib.metadata import version

import pytest

from tests.inside import run_inside
from tests.processes import Installation, finish

pytestmark = pytest.mark.usefixtures("own_databases")


def assert_refused(result, cause):
    assert result.returncode == 2
    assert len(result.stderr.splitlines()) == 1, result.stderr
    assert cause in result.stderr


def test_help_lists_our_commands_and_writes_nothing(fresh):
    listed = {line.split()[0] for line in fresh.run().stdout.splitlines() if line.startswith("  ")}
    ours = {"search", "validate", "goldfish", "proxies", "serve", "worker", "token", "migrate"}
    assert ours <= listed
    assert "makemigrations" not in listed
    assert not fresh.home.exists()


def test_a_commands_help_leaves_out_djangos_options(installed):
    text = run_inside(installed, "help", "validate").stdout
    assert "--release" in text
    assert "--pythonpath" not in text


def test_version_is_ours(installed):
    assert run_inside(installed, "--version").stdout.strip() == version("animalia-workshop")


@pytest.mark.parametrize(
    ("arguments", "code", "cause"),
    [
        (["valdate"], "unknown_command", "Did you mean validate?"),
        (["validate"], "bad_usage", "DECK"),
        (["validate", "whales", "--release", "9"], "unknown_release", "0.56"),
    ],
)
def test_unusable_input_is_one_line_and_one_problem(installed, arguments, code, cause):
    result = run_inside(installed, *arguments, "--json")
    assert_refused(result, cause)
    assert json.loads(result.stdout)["code"] == code


def test_a_missing_file_is_named(installed):
    result = run_inside(installed, "validate", "absent.txt")
    assert_refused(result, "absent.txt")
    assert result.stdout == ""


def test_an_illegal_deck_exits_with_1_and_a_pipe_gets_utf8_whatever_the_locale(installed):
    (installed.folder / "short.txt").write_text("9 creche\n")
    ascii_only = {"PYTHONIOENCODING": "ascii"}
    result = installed.run("validate", "short.txt", env=ascii_only, encoding="utf-8")
    assert (result.returncode, "Crèche" in result.stdout) == (1, True)


def test_a_query_may_start_with_a_hyphen(installed):
    result = run_inside(installed, "search", "-kw:dive", "--json")
    assert "bad_usage" not in result.stdout
    assert json.loads(result.stdout) is not None


def test_an_unwritable_data_folder_is_named(fresh):
    fresh.home.write_text("a file is in the way")
    assert_refused(fresh.run("search", "krill"), f"data folder {fresh.home}")


def test_a_bad_database_url_is_refused_without_showing_it(fresh):
    result = fresh.run("search", "krill", env={"DATABASE_URL": "mysql://me:hunter2@db/cards"})
    assert_refused(result, "DATABASE_URL must look like")
    assert "hunter2" not in result.stderr


def test_a_database_that_does_not_answer_is_named(tmp_path):
    absent = Installation(tmp_path, f"postgres:///cards?host={tmp_path}")
    assert_refused(run_inside(absent, "search", "krill"), "database cards")


def test_a_queue_that_does_not_answer_is_named(installed):
    url = f"unix://{installed.folder}/absent.sock"
    assert_refused(installed.run("worker", env={"REDIS_URL": url}), "task queue")


def test_a_closed_pipe_ends_quietly(installed):
    reader, writer = os.pipe()
    os.close(reader)
    result = installed.run("search", "", stdout=writer)
    os.close(writer)
    assert (result.returncode, result.stderr) == (141, "")


def test_ctrl_c_ends_quietly(installed):
    pipe = installed.folder / "slow-deck"
    os.mkfifo(pipe)
    process = installed.start("validate", pipe.name)
    # Opening returns only once the command is reading.
    with pipe.open("w"):
        process.send_signal(signal.SIGINT)
        result = finish(process)
    assert (result.returncode, result.stderr) == (130, "")


def test_a_faulty_preview_is_one_json_value(installed, tmp_path):
    (sheet := tmp_path / "cards.csv").write_text("Name,Damage\nOrca,lots")
    result = installed.run("import_cards", str(sheet), "--json")
    problem = json.loads(result.stdout)
    assert (result.returncode, problem["code"]) == (2, "invalid_import")
    assert problem["report"]["errors"][0]["column"] == "Damage"
