"""Runs and records a game of Animalia at a table. Its answers and checksums are stored formats."""

from collections.abc import Iterator, Sequence
from zlib import crc32

import msgspec

from engine.animalia.bots.context import CardProfiles
from engine.animalia.bots.players import Bot
from engine.animalia.bots.roster import BOTS
from engine.animalia.rules import machine
from engine.animalia.rules.narration import ending, readable_log
from engine.animalia.rules.options import DONE, END_TURN, Option
from engine.animalia.rules.pieces import Source
from engine.animalia.rules.state import JournalEntry, State
from engine.animalia.rules.turn import OpenDecision
from engine.animalia.rules.view import SeatView
from engine.animalia.table.display import position, question
from engine.animalia.table.hints import TurnSoFar, hint_for
from engine.core.protocol import Outcome, option_with_id
from engine.table.record import View, mismatch
from engine.table.session import PASSIVE, GameSession, Hint, MomentAndView, TableDecision

_DOING_NOTHING = {"main": END_TURN, "combat": END_TURN, "mulligan": DONE}


class AnimaliaSession(GameSession[State, Option]):
    closing_answer = DONE.id

    def __init__(self, state: State, players: Sequence[str], seed: int = 0) -> None:
        super().__init__(state, players)
        self.appraisals, self._seed = CardProfiles(state.library), seed
        self._bots = {seat: self._new_bot(seat) for seat in (0, 1) if seat not in self._people}
        self._so_far = TurnSoFar()
        machine.run(state)

    def question(self) -> TableDecision | None:
        return question(self.state, self.view)

    def hint(self) -> Hint:
        return hint_for(self.state, self.appraisals, self._so_far)

    def answer(self, ids: Sequence[str]) -> Iterator[MomentAndView]:
        for bot in self._bots.values():
            bot.rest()
        return super().answer(ids)

    def _describe_outcome(self, outcome: Outcome) -> str:
        return ending(outcome)

    def _play(self, option: Option) -> str:
        decision = self.state.pending
        if decision is not None and decision.kind == "main" and decision.seat in self._people:
            self._so_far.note(self.state, option)
        machine.apply(self.state, option)
        return encode_answer(option)

    def _bots_choice(self) -> Option:
        decision = self.state.pending
        assert decision is not None
        if self._players[decision.seat] == PASSIVE and decision.kind in _DOING_NOTHING:
            return _DOING_NOTHING[decision.kind]
        return self._bots[decision.seat].choose(decision)

    def _may_show(self) -> bool:
        # That a bot is asked anything else can betray its hand, as a chance to respond does.
        return isinstance(self.state.pending, OpenDecision)

    def position(self, viewer: int | None) -> View:
        return position(self.state, viewer)

    def _narrate(self, entries: list[JournalEntry], viewer: int | None) -> list[str]:
        return readable_log(entries, viewer)

    def _checksum(self) -> int:
        return checksum(self.state)

    def _recorded_option(self, answer: str) -> Option:
        """Return the recorded option. A bot follows it, to rebuild the plan that it had."""
        decision, option = self.state.pending, decode_answer(self.state, answer)
        if decision is not None and decision.seat in self._bots:
            self._bots[decision.seat].follow(decision, option)
        return option

    def _new_bot(self, seat: int) -> Bot:
        name = "default" if self._players[seat] == PASSIVE else self._players[seat]
        return BOTS[name](SeatView(self.state, seat), self.appraisals, self._seed)


def encode_answer(option: Option) -> str:
    """Return the option's id, with a bot's payment need by need: `play:12=3,4;7`."""
    if option.picks is None:
        return option.id
    needs = (",".join(str(source.piece.id) for source in picks) for picks in option.picks)
    return f"{option.id}={';'.join(needs)}"


def decode_answer(state: State, answer: str) -> Option:
    """Return the option that `encode_answer` wrote. Applying it checks the payment."""
    id, has_picks, needs = answer.partition("=")
    option = option_with_id(state.pending, id)
    if not has_picks:
        return option
    sources: dict[str, Source] = {str(piece.id): body for piece, body in state.bodies.items()}
    sources |= {str(entry.piece.id): entry for entry in state.players[state.active].corpses}
    try:
        picks = [[sources[id] for id in need.split(",") if id] for need in needs.split(";")]
    except KeyError:
        raise mismatch() from None
    return option.paid_with(picks if needs else [])


def checksum(state: State) -> int:
    """Return a checksum of the position, hidden cards too."""
    decision = state.pending
    facts: list[object] = [state.turn, decision and (decision.seat, decision.kind)]
    for player in state.players:
        piles = (player.zoo, player.hand, player.discard, player.aliens)
        facts += [player.score, *([piece.id for piece in pile] for pile in piles)]
        facts += [
            (b.piece.id, b.exhausted, b.damage, b.defense, b.wounds, sorted(b.counters.items()))
            for b in (*player.resources, *player.animals, *player.fields)
        ]
    return crc32(msgspec.json.encode(facts))
