"""The readout of each kind of simulation."""

from decks.models import Simulation
from decks.playtests.full_readout import GoldfishReadout, MatchupReadout, RoundRobinReadout
from decks.playtests.kinds import setup_of
from decks.playtests.readout import Readout
from decks.playtests.setups import Report, Setup
from decks.whatif.readouts import ComparisonReadout, ImpactReadout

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
