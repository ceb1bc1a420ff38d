"""Deals, plays and tells a numbered Boss game."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from engine.boss.bots.roster import play_out
from engine.boss.cards import CardPool, Decklist
from engine.boss.rules import narration
from engine.boss.rules.setup import Dealer
from engine.boss.rules.state import State
from engine.core.protocol import Loop, Outcome
from engine.simulation.arena import (
    GOLDFISH_LAST_TURN,
    OPPONENT,
    Arena,
    Terms,
    log_heading,
    logged_turns,
)


class Played(NamedTuple):
    state: State
    first: int
    outcome: Outcome
    decks: Sequence[Decklist]
    # No Boss card can undo a rest, so nothing can be repeated for a gain.
    loops: Sequence[Loop] = ()


class BossArena(Arena[Decklist, Played]):
    def __init__(
        self, pool: CardPool, decks: Sequence[Decklist], seed: int, terms: Terms, version: int
    ) -> None:
        super().__init__(decks, seed, terms)
        self.dealer = Dealer(pool, decks, self.paired_with, version)

    def deal(self, number: int) -> tuple[State, int]:
        first, seed = self.first_and_seed(number)
        passive = OPPONENT if self.passive else None
        state = self.dealer.deal(seed, first=first, passive=passive, keep_journal=True)
        if self.passive:
            state.last_turn = GOLDFISH_LAST_TURN
        return state, seed

    def play(self, number: int, *, watch: bool = True) -> Played:
        state, seed = self.deal(number)
        first = state.active
        return Played(state, first, play_out(state, self.bots, seed), self.decks)

    def log(self, number: int) -> dict[str, Any]:
        """Log one game. A seat's score is its own Boss's HP."""
        game = self.play(number)
        return log_heading(number, game) | {
            "ending": narration.ending(game.outcome),
            "scores": [player.hp for player in game.state.players],
            "turns": logged_turns(game.state.journal or (), narration.readable_log),
        }
