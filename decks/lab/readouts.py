"""Lists the kinds of run, and opens a stored simulation as its kind's setup or report view."""

from decks.lab.kinds import KINDS, setup_of
from decks.lab.reports.view import ReportView
from decks.models import Simulation


def readout_of(simulation: Simulation) -> ReportView:
    return KINDS[simulation.kind].view(setup_of(simulation), simulation.report or {})
