"""Runs every scenario in this folder as a test under its own name."""

import pytest

from tests.rules.scenarios import all_scenarios, findings


@pytest.mark.parametrize("scenario", all_scenarios(), ids=lambda scenario: scenario.name)
def test_scenario(scenario):
    for finding in findings(scenario):
        assert finding.checks, f"{finding.name} expects nothing"
        assert finding.passed, "\n".join([finding.name, *finding.log, *finding.failures])
