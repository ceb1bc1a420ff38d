"""The scenarios cover every listed case, and notice the loss of any shipped ability."""

import re
from collections import defaultdict
from pathlib import Path

import pytest
from msgspec.structs import replace

from engine.animalia.cards.keywords import ABILITY_KEYWORDS, split_keyword
from engine.animalia.cards.pool import CardPool
from engine.core.errors import InputError
from tests.engine.shipped import playtest_pool
from tests.rules.scenarios import all_scenarios, findings

CASES = {
    **{"deck": 7, "setup": 3, "turn": 8, "pay": 27, "resource": 11, "baby": 5, "fat": 7},
    **{"trigger": 11, "instinct": 6, "combat": 10, "hunt": 16, "evasion": 5, "swarm": 13},
    **{"corpse": 12, "env": 16, "field": 11, "alien": 10, "species": 12, "win": 6},
}


def test_every_case_is_a_scenario_or_a_test_under_its_id():
    covered = {scenario.name.split()[0] for scenario in all_scenarios()}
    for path in Path(__file__).parents[1].rglob("test_*.py"):
        ids = re.findall(r'(?:def test_|")([a-z]+)[_-]([0-9]{2})[_"]', path.read_text("utf-8"))
        covered |= {f"{topic}-{number}" for topic, number in ids}
    wanted = {f"{topic}-{n:02}" for topic, count in CASES.items() for n in range(1, count + 1)}
    assert wanted - covered == set()


def weakened_cards():
    """Each shipped card less one ability, or less one keyword that stands for an ability."""
    for card in playtest_pool().definitions.values():
        for index in range(len(card.abilities or ())):
            rest = card.abilities[:index] + card.abilities[index + 1 :]
            yield pytest.param(replace(card, abilities=rest), id=f"{card.slug} ability {index + 1}")
        for keyword in card.keywords or ():
            if split_keyword(keyword)[0] in ABILITY_KEYWORDS:
                rest = tuple(other for other in card.keywords if other != keyword)
                yield pytest.param(replace(card, keywords=rest), id=f"{card.slug} {keyword}")


@pytest.fixture(scope="module")
def passing_scenarios_with():
    by_card = defaultdict(list)
    for scenario in all_scenarios():
        heard = findings(scenario)
        if all(finding.passed for finding in heard):
            for slug in heard[0].cards:
                by_card[slug].append(scenario)
    return by_card


@pytest.mark.parametrize("card", list(weakened_cards()))
@pytest.mark.thorough
def test_some_scenario_fails_without_the_ability(card, passing_scenarios_with):
    shipped = playtest_pool()
    pool = CardPool((shipped.definitions | {card.slug: card}).values(), shipped.format)

    def fails(scenario):
        try:
            return not all(finding.passed for finding in findings(scenario, pool))
        except InputError:
            return True

    assert any(map(fails, passing_scenarios_with[card.slug]))
