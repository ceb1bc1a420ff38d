"""The readout of each kind of simulation."""

from decks.models import Simulation
from decks.playtests.full_readout import GoldfishReadout
from decks.playtests.kinds import setup_of
from decks.playtests.readout import Readout
from decks.playtests.setups import Report, Setup

READOUTS: dict[str, type[Readout]] = {
    "goldfish": GoldfishReadout,
}


def readout_for(setup: Setup, report: Report) -> Readout:
    return READOUTS[setup.kind](setup, report)


def readout_of(simulation: Simulation) -> Readout:
    return readout_for(setup_of(simulation), simulation.report or {})
