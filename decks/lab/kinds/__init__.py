"""The kinds of run, one a module. `decks/lab/registry.py` lists them."""

import msgspec

from decks.lab.kinds import comparison, goldfish, impact, matchup, round_robin
from decks.lab.setups import Setup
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
