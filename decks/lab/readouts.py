"""The readout of each kind of simulation."""

from decks.lab.full_readout import GoldfishReadout, MatchupReadout, RoundRobinReadout
from decks.lab.kinds import setup_of
from decks.lab.readout import Readout
from decks.lab.setups import Report, Setup
from decks.lab.whatif.readouts import ComparisonReadout, ImpactReadout
from decks.models import Simulation

READOUTS: dict[str, type[Readout]] = {
    "goldfish": GoldfishReadout,
    "matchup": MatchupReadout,
    "round_robin": RoundRobinReadout,
    "comparison": ComparisonReadout,
    "impact": ImpactReadout,
}


def readout_for(setup: Setup, report: Report) -> Readout:
    return READOUTS[setup.kind](setup, report)


def readout_of(simulation: Simulation) -> Readout:
    return readout_for(setup_of(simulation), simulation.report or {})
