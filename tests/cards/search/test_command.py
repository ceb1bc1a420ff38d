import json
from io import StringIO

import pytest
from django.core.management import call_command

from engine.core.errors import InputError


def run(*arguments):
    output = StringIO()
    call_command("search", *arguments, stdout=output)
    return output.getvalue()


def test_the_command_marks_proposals_and_unknowns(db):
    assert run("orca").splitlines()[1].count("†") >= 3
    assert run("orca", "--release", "0.56").splitlines()[1].split().count("?") == 3


def test_the_command_gives_a_list_of_cards_as_json(db):
    assert [card["name"] for card in json.loads(run("ice", "krill", "--json"))] == ["Ice Krill"]
    assert json.loads(run("zzz", "--json")) == []


def test_the_command_offers_near_matches(db):
    assert "Did you mean Humpback?" in run("humpbak")


def test_a_query_may_start_with_a_dash(db):
    divers, others, everything = (json.loads(run(q, "--json")) for q in ("kw:dive", "-kw:dive", ""))
    assert 0 < len(divers) == len(everything) - len(others)


def test_a_bad_query_is_pointed_at(db):
    with pytest.raises(InputError) as caught:
        run("t:animalia", "dgm>3")
    assert caught.value.message.splitlines() == [
        "At character 12: There is no field “dgm”. Did you mean dmg?",
        "  t:animalia dgm>3",
        "             ^^^",
    ]
