import json
import re
from io import StringIO

import pytest
from django.core.management import call_command

from engine.core.errors import InputError
from tests.docs.manual import text_of

MANUAL = text_of("judge.md")
TABLE = """
name: case
cards:
  Brute: 3/3, value 2, Hunt
A:
  hand: [Bull Kelp, Ice Krill]
  play: [Brute, {card: Kelp, exhausted: true}]
B:
  play: [Seal]
"""


@pytest.fixture
def judge(db, tmp_path):
    def run(content, *options):
        path, output = tmp_path / "case.yaml", StringIO()
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        try:
            call_command("judge", str(path), *options, stdout=output, stderr=StringIO())
        except SystemExit as stop:
            return stop.code, output.getvalue()
        return 0, output.getvalue()

    return run


@pytest.mark.parametrize("example", re.findall(r"```yaml\n(.*?)```", MANUAL, re.DOTALL))
def test_the_manuals_examples_hold(judge, example):
    assert judge(example)[0] == 0


def test_without_expectations_it_says_what_happens(judge):
    status, output = judge(TABLE + "steps: [{hunt: Brute, target: Seal}]")
    assert status == 0
    assert "B collects Brute from the Hunt, worth 2." in output
    assert "play: Seal, 3/4, 3 marked" in output
    assert "not the game's own values: Ice Krill (corpse_value" in output
    assert "As expected" not in output


def test_a_question_may_end_on_an_open_choice(judge):
    status, output = judge(TABLE + "steps: [{play: Bull Kelp}]")
    assert status == 0
    assert "A is asked: Use the ability of Bull Kelp? Options: Yes; No." in output


@pytest.mark.parametrize(
    ("ending", "failure"),
    [
        ("expect: {A: {score: 1}}", "A.score: expected 1, but it is 0"),
        ("expect: {A: {hand: [Ice Krill]}}", "A.hand: expected [Ice Krill], but it is [Bull"),
        ("expect: {A: {hand: [2 Ice Krill]}}", "A.hand"),
        ("expect: {A: {hand: 0}}", "A.hand: expected 0 cards"),
        ("expect: {A: {animals: []}}", "A.animals"),
        ("expect: {Seal: {stats: 3/5}}", "Seal.stats: expected 3/5, but it is 3/4"),
        ("expect: {Seal: {exhausted: true}}", "Seal.exhausted"),
        ("expect: {Kelp: {exhausted: false}}", "Kelp.exhausted"),
        ("expect: {Seal: {keywords: []}}", "Seal.keywords"),
        ("expect: {Seal: {zone: discard}}", "but it is B's play"),
        ("expect: {Seal: {zone: gone}}", "but it is B's play"),
        ("expect: {Orca: {stats: 1/1}}", "Orca: there is none in play"),
        ("expect: {Ice Krill: {zone: hand, stats: 1/1}}", "not in play"),
        ("expect: {winner: A}", "but it is undecided"),
        ("expect: {triggered: [Seal]}", "triggered"),
        ("steps: [{play: Ice Krill}]", "not enough to pay 2[Kelp]"),
        ("steps: [{attack: Brute, refused: true}]", "should be refused"),
        ("steps: [{play: Ice Krill, refused: exhausted}]", "not for “exhausted”"),
        ("steps: [{attack: Brute, by: B}]", "It is A's decision"),
        ("steps: [{block: Seal}]", "Nothing asks for this choice"),
        ("steps: [{attack: Brute}, {choose: Seal}]", "Nothing asks for this choice"),
        ("steps: [{play: Bull Kelp}, {attack: Brute}]", "does not fit"),
        ("steps: [{play: Bull Kelp}]\nexpect: {A: {score: 0}}", "A choice is missing"),
    ],
)
def test_a_wrong_scenario_fails_and_says_why(judge, ending, failure):
    status, output = judge(TABLE + ending, "--json")
    answer = json.loads(output)
    assert (status, answer["passed"]) == (1, False)
    assert failure in answer["scenarios"][0]["failures"][0]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "no scenario"),
        (b"\x00\x01\x02", "binary data"),
        ("just words", "Expected `object`"),
        ("A: {hand: [Kelp}", "line 1"),
        ("name: a\nname: b", "line 2: name is given twice"),
        ("[" * 100 + "]" * 100, "nests"),
        ("A:\n\thand: []", "spaces, not tabs"),
        ("a: &a [*a]", "values"),
        ("a: !!python/name:os.system", "tags"),
        ("#" * 300_000, "256 KB"),
        (TABLE + "expects: {}", "unknown field `expects`"),
        (TABLE + "expect: {A: {scor: 1}}", "unknown field `scor`"),
        (TABLE + "expect: {A: {hand: }}", "A.hand: this has no value"),
        (TABLE + "expect: {Seal: {}}", "nothing is expected"),
        (TABLE + "expect: {winer: A}", "No card is named “winer”"),
        (TABLE + "steps: [{play: Ice Kril, refused: true}]", "Did you mean Ice Krill"),
        (TABLE + "steps: [{play: Ice Krill, pay: Klep, refused: true}]", "Klep"),
        (TABLE + "steps: [{play: Orca, refused: true}]", "no Orca in the game"),
        (TABLE + "steps: [{play: Kelp, attack: Brute}]", "does one thing"),
        (TABLE + "steps: [{attack: Brute, target: Seal}]", "`target` does not go with `attack`"),
        (TABLE + "steps: [play Kelp]", "is no step"),
        ("cards: {Seal: 1/1}", "put it under `changes`"),
        ("cards: {Bat: '1/1, Flying'}", "cards.Bat.keywords: “Flying”"),
        ("rules: {victory: 30}", "unknown field `victory`"),
        ("A: {hand: [Car]}", "exists only in play"),
        ("A: {hand: [{card: Seal, exhausted: true}]}", "is not in play"),
        ("A: {play: [Bird Flu]}", "does not stay in play"),
        ("A: {play: [Zoo]}\nB: {play: [Desert]}", "only one Environment"),
        ("A: {play: [Sardine, {card: Herring, behind: Sardine}]}", "not of the front's family"),
        ("A: {play: [Foraging Harness]}", "without a host"),
        ("A: {zoo: [999 Kelp, 999 Bush, 999 Tree, 999 Seal]}", "3,000 cards at most"),
    ],
)
def test_a_file_that_cannot_be_used_is_refused_with_its_cause(judge, content, cause):
    with pytest.raises(InputError, match=r"case\.yaml") as refusal:
        judge(content)
    assert cause in str(refusal.value)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_it_reads_files_as_windows_saves_them(judge, encoding):
    text = "A:\r\n  play: [Crèche]\r\nexpect:\r\n  A: {fields: [creche]}\r\n"
    assert judge(text.encode(encoding))[0] == 0


def test_it_reads_a_scenario_pasted_from_a_chat(judge):
    assert judge("```yaml\nA:\u00a0{play: [Seal]}\nexpect: {A: {animals: 1}}\n```\n")[0] == 0


def test_a_card_that_lacks_values_plays_once_the_scenario_supplies_them(judge):
    with pytest.raises(InputError) as refusal:
        judge("A: {play: [Orca]}", "--release", "0.56")
    assert refusal.value.code == "incomplete_card"
    supplied = "changes: {Orca: '5/9, value 4'}\nA: {play: [Orca]}\nexpect: {Orca: {stats: 5/9}}"
    assert judge(supplied, "--release", "0.56")[0] == 0


def test_it_names_text_that_it_does_not_play(judge):
    _, output = judge("changes: {Seal: {free_text: Claps.}}\nA: {play: [Seal]}")
    assert "Not played, on seal: “Claps.”" in output
