"""Two decks and their bots, ready to play any numbered game of a run."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from engine.animalia.bots.appraisal import Appraisals
from engine.animalia.bots.roster import BOTS
from engine.animalia.cards.decklist import Decklist
from engine.animalia.rules import machine, narration
from engine.animalia.rules.decisions import Outcome
from engine.animalia.rules.library import Library
from engine.animalia.rules.setup import Lineup
from engine.animalia.rules.state import Entry, State
from engine.animalia.rules.story import tell
from engine.animalia.rules.view import SeatView
from engine.errors import InputError
from engine.simulation.shortages import Shortages
from engine.simulation.statistics import TURNS_REPORTED

SEATS = ("first", "second", "both")
DECK, OPPONENT = 0, 1


@dataclass(slots=True)
class Played:
    state: State
    first: int
    outcome: Outcome
    shortages: tuple[Shortages, Shortages]

    def own_turns(self, seat: int) -> int:
        return (self.state.turn + (seat == self.first)) // 2


class Arena:
    """`seat` is where the first deck sits. With `passive`, the second never draws or acts."""

    def __init__(
        self,
        library: Library,
        decks: Sequence[Decklist],
        seed: int,
        *,
        bots: Sequence[str] = ("default", "default"),
        seat: str = "both",
        mulligan: bool = True,
        passive: bool = False,
    ) -> None:
        _check_options(decks, bots, seat)
        self.decks, self.bots = tuple(decks), tuple(bots)
        self.seed, self.seat, self.mulligan, self.passive = seed, seat, mulligan, passive
        self.lineup = Lineup(library, decks)
        self.appraisals = Appraisals(library)
        self.lineup.require_zoos()

    def deal(self, number: int) -> tuple[State, int]:
        """A game that has not started to run, and its seed. The number alone decides them."""
        goes_first = self.seat == "first" or (self.seat == "both" and number % 2 == 0)
        first, seed = DECK if goes_first else OPPONENT, self.seed * 2**32 + number
        passive = OPPONENT if self.passive else None
        state = self.lineup.deal(
            seed, first=first, passive=passive, mulligans=self.mulligan, keep_journal=True
        )
        if self.passive:
            state.last_turn = 2 * TURNS_REPORTED
        return state, seed

    def play(self, number: int, *, watch: bool = True) -> Played:
        """Without `watch`, shortages are not looked for."""
        state, seed = self.deal(number)
        first = state.active
        shortages = self._run(state, seed, watch)
        assert state.outcome is not None
        return Played(state, first, state.outcome, shortages)

    def _run(self, state: State, seed: int, watch: bool) -> tuple[Shortages, Shortages]:
        bots = [
            BOTS[name](SeatView(state, seat), self.appraisals, seed)
            for seat, name in enumerate(self.bots)
        ]
        shortages = Shortages(), Shortages()
        played_on = 0
        machine.run(state)
        while (decision := state.pending) is not None:
            option = bots[decision.seat].choose(decision)
            if watch and decision.kind == "main":
                if option.piece is None:
                    player = state.players[decision.seat]
                    shortages[decision.seat].observe(player, state.turn, played_on == state.turn)
                elif option.verb in ("play", "grow") and option.piece.card.type != "resource":
                    played_on = state.turn
            machine.apply(state, option)
        return shortages

    def log(self, number: int) -> dict[str, Any]:
        """One game in words, with every card face up. Seat A is the first deck."""
        game = self.play(number, watch=False)
        turns: list[tuple[int, int | None, list[Entry]]] = [(0, None, [])]
        for entry in game.state.journal or ():
            if entry.kind == "turn":
                turns.append((entry.number, entry.seat, []))
            else:
                turns[-1][2].append(entry)
        return {
            "number": number,
            "first": game.first,
            "winner": game.outcome.winner,
            "reason": game.outcome.reason,
            "ending": narration.ending(game.outcome),
            "scores": [player.score for player in game.state.players],
            "turns": [
                {"turn": turn, "seat": seat, "lines": lines}
                for turn, seat, entries in turns
                if (lines := tell(entries))
            ],
        }


def _check_options(decks: Sequence[Decklist], bots: Sequence[str], seat: str) -> None:
    if len(decks) != 2:
        raise InputError("invalid_request", "A game takes two decks.")
    if seat not in SEATS:
        raise InputError("invalid_request", f"The seat must be one of {', '.join(SEATS)}.")
    if len(bots) != 2 or not set(bots) <= set(BOTS):
        raise InputError("unknown_bot", f"Name two bots, each one of {', '.join(BOTS)}.")
