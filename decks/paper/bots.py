"""The bots' figures for a pair of lists, read from finished reports."""

from collections.abc import Collection
from typing import Any
from uuid import UUID

from decks.lab.kinds import setup_of
from decks.lab.setups import Options, Setup
from decks.lab.simulations import own_simulations
from decks.models import Simulation
from decks.paper.counting import Rate
from decks.paper.sides import KnownDeck, list_digest
from decks.viewers import Viewer

HEAD_TO_HEAD = ("matchup", "round_robin")
REPORTS_SEARCHED = 50

Pair = tuple[KnownDeck, KnownDeck]


def decks_of(setup: Setup) -> list[KnownDeck]:
    return [
        KnownDeck(deck.slug or "", list_digest(deck.cards), deck.name, deck.revision)
        for deck in setup.decks
    ]


def bots_wins(setup: Setup, report: dict[str, Any], place: int, opponent: int) -> Rate:
    numbers, games = report["decks"][place], setup.options.games
    if setup.kind == "matchup":
        return Rate(games, numbers["wins"], numbers["win_rate"])
    return Rate(games, None, numbers["against"][opponent])


def own_reports_on(
    pairs: Collection[Pair], pool: str, viewer: Viewer
) -> dict[Pair, tuple[Rate, UUID]]:
    """Find the bots' win rate for each pair.

    It comes from the viewer's latest report with the default bots, these very lists and these
    cards.
    """
    found: dict[Pair, tuple[Rate, UUID]] = {}
    done = own_simulations(viewer).filter(
        kind__in=HEAD_TO_HEAD, status=Simulation.Status.DONE, held_pools__pool=pool
    )
    for simulation in done.defer("report")[:REPORTS_SEARCHED] if pairs else ():
        setup = setup_of(simulation)
        if setup.options.bots != Options().bots:
            continue
        places = {deck: place for place, deck in enumerate(decks_of(setup))}
        for deck, opponent in pairs:
            if deck in places and opponent in places and (deck, opponent) not in found:
                rate = bots_wins(setup, simulation.report or {}, places[deck], places[opponent])
                found[deck, opponent] = rate, simulation.pk
    return found
