"""The kinds of simulation, as they are stored."""

import msgspec

from decks.lab.setups import GoldfishSetup, MatchupSetup, RoundRobinSetup, Setup
from decks.lab.whatif.setups import ComparisonSetup, ImpactSetup
from decks.models import Simulation

KINDS: dict[str, type[Setup]] = {
    "goldfish": GoldfishSetup,
    "matchup": MatchupSetup,
    "round_robin": RoundRobinSetup,
    "comparison": ComparisonSetup,
    "impact": ImpactSetup,
}


def setup_of(simulation: Simulation) -> Setup:
    return msgspec.convert(simulation.setup, KINDS[simulation.kind])
