"""The public face of a Boss game. `engine.core.protocol.Playable` says what its methods do."""

from collections.abc import Sequence
from copy import copy
from typing import Any, Self

import msgspec

from engine.boss.cards import CardPool, Decklist, definition_to_json, parse_definition, parse_format
from engine.boss.rules import machine, narration
from engine.boss.rules.setup import Lineup
from engine.boss.rules.view import snapshot
from engine.core.protocol import Option, Outcome, Pending, Playable, checked_seat
from engine.core.releases import Source, read_release
from engine.core.saves import Saved, read_saved


def load_pool(source: Source) -> CardPool:
    """The cards of a release, from the path of its JSON or from that JSON already parsed."""
    release = read_release(source)
    format = parse_format(release.format)
    return CardPool(map(parse_definition, release.cards), format)


class Game(Playable):
    def __init__(
        self, pool: CardPool, decks: Sequence[Decklist], *, seed: int, first: int | None = None
    ) -> None:
        own = [Decklist(dict(deck.main), deck.boss) for deck in decks]
        self._record = Saved.of_new_game(own, seed, first)
        self._lineup = Lineup(pool, own)
        self._state = self._lineup.deal(seed, first=first, keep_journal=True)
        machine.start(self._state)

    @property
    def pending(self) -> Pending | None:
        state = self._state
        if (decision := state.pending) is None:
            return None
        options = tuple(
            Option(o.id, narration.label(state, o), o.piece.id if o.piece else None)
            for o in decision.options
        )
        return Pending(decision.seat, decision.kind, narration.question(state, decision), options)

    @property
    def outcome(self) -> Outcome | None:
        return self._state.outcome

    def apply(self, answer: Option | str) -> None:
        wanted = answer.id if isinstance(answer, Option) else answer
        machine.apply(self._state, machine.option_with_id(self._state, wanted))
        self._record.answers.append(wanted)

    def concede(self, seat: int) -> None:
        machine.concede(self._state, checked_seat(seat))
        self._record.conceded = seat

    def view(self, seat: int) -> dict[str, Any]:
        return snapshot(self._state, checked_seat(seat))

    def log(self, seat: int) -> list[str]:
        viewer = checked_seat(seat)
        return [narration.narrate(entry, viewer) for entry in self._state.journal or ()]

    def copy(self) -> Self:
        twin = copy(self)
        twin._state, twin._record = self._state.copy(), self._record.copy()
        return twin

    def save(self) -> str:
        pool = {
            "format": msgspec.to_builtins(self._state.format),
            "cards": [definition_to_json(card) for card in self._lineup.involved],
        }
        return self._record.to_text(pool, self._state.check())

    @classmethod
    def load(cls, text: str) -> Self:
        saved = read_saved(text, Saved[Decklist])
        game = cls(load_pool(saved.pool), saved.decks, seed=saved.seed, first=saved.first)
        saved.replay(game, game._state.check)
        return game
