"""Runs every scenario in this folder as a test under its own name."""

from functools import cache
from pathlib import Path

import pytest

from cards.releases.shipped import shipped_pool
from cards.rules_questions import slug_finder
from engine.animalia.judge.hearing import hear
from engine.animalia.judge.scenario import read_scenarios

FOLDER = Path(__file__).parent


@cache
def scenarios():
    paths = sorted(FOLDER.rglob("*.yaml"))
    return [scenario for path in paths for scenario in read_scenarios(path.read_text("utf-8"))]


def findings(scenario):
    pool = shipped_pool("animalia", "0.56-playtest.1")
    return hear(scenario, pool.engine_pool, slug_finder(pool))


@pytest.mark.parametrize("scenario", scenarios(), ids=lambda scenario: scenario.name)
def test_scenario(scenario):
    for finding in findings(scenario):
        assert finding.checks, f"{finding.name} expects nothing"
        assert finding.passed, "\n".join([finding.name, *finding.log, *finding.failures])
