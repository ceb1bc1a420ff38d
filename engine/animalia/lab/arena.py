"""Deals, plays and tells a numbered game of Animalia."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from engine.animalia.bots.context import CardProfiles
from engine.animalia.bots.playout import play_out
from engine.animalia.bots.roster import BOTS
from engine.animalia.cards.pool import Decklist
from engine.animalia.lab.shortages import Shortages, ShortageWatcher
from engine.animalia.rules import narration
from engine.animalia.rules.library import Library
from engine.animalia.rules.setup import Dealer
from engine.animalia.rules.state import State
from engine.animalia.rules.view import SeatView
from engine.core.protocol import Loop, Outcome
from engine.simulation.arena import (
    GOLDFISH_LAST_TURN,
    MATCHUP,
    OPPONENT,
    Arena,
    Terms,
    log_heading,
    logged_turns,
)


@dataclass(slots=True)
class Played:
    state: State
    first: int
    outcome: Outcome
    shortages: tuple[Shortages, Shortages]
    loops: Sequence[Loop]

    def own_turns(self, seat: int) -> int:
        return (self.state.turn + (seat == self.first)) // 2


class AnimaliaArena(Arena[Decklist, Played]):
    def __init__(
        self, library: Library, decks: Sequence[Decklist], seed: int, terms: Terms = MATCHUP
    ) -> None:
        super().__init__(decks, seed, terms)
        self.dealer = Dealer(library, decks, self.paired_with)
        self.profiles = CardProfiles(library)
        self.dealer.require_zoos()

    def deal(self, number: int) -> tuple[State, int]:
        first, seed = self.first_and_seed(number)
        passive = OPPONENT if self.passive else None
        state = self.dealer.deal(
            seed, first=first, passive=passive, mulligans=self.mulligan, keep_journal=True
        )
        if self.passive:
            state.last_turn = GOLDFISH_LAST_TURN
        return state, seed

    def play(self, number: int, *, watch: bool = True) -> Played:
        """Play a game. Without `watch`, shortages are not looked for."""
        state, seed = self.deal(number)
        first = state.active
        bots = [
            BOTS[name](SeatView(state, seat), self.profiles, seed)
            for seat, name in enumerate(self.bots)
        ]
        watcher = ShortageWatcher()
        outcome = play_out(state, bots, watcher if watch else None)
        loops = [*state.loops, *bots[0].loops_met(), *bots[1].loops_met()]
        return Played(state, first, outcome, watcher.by_seat, loops)

    def log(self, number: int) -> dict[str, Any]:
        game = self.play(number, watch=False)
        return log_heading(number, game) | {
            "ending": narration.ending(game.outcome),
            "scores": [player.score for player in game.state.players],
            "turns": logged_turns(game.state.journal or (), narration.readable_log),
        }
