"""Lists the kinds of run, and opens a stored simulation as its kind's setup or report view."""

import msgspec

from decks.lab.core.setups import Setup
from decks.lab.kinds import comparison, goldfish, impact, matchup, round_robin
from decks.lab.reports.view import ReportView
from decks.models import Simulation

# In the order of the launcher's forms.
KINDS = {
    kind.name: kind
    for kind in (
        goldfish.KIND,
        matchup.KIND,
        round_robin.KIND,
        comparison.KIND,
        impact.KIND,
    )
}


def setup_of(simulation: Simulation) -> Setup:
    return msgspec.convert(simulation.setup, KINDS[simulation.kind].setup)


def view_of(simulation: Simulation) -> ReportView:
    return KINDS[simulation.kind].view(setup_of(simulation), simulation.report or {})
