"""The public face of an Animalia game. `engine.core.protocol.Playable` says what its methods do."""

from collections.abc import Sequence
from copy import copy
from typing import Any, Self
from zlib import crc32

from engine.animalia.cards.decklist import Decklist
from engine.animalia.cards.pool import CardPool
from engine.animalia.loading import load_pool, pool_to_json
from engine.animalia.rules import machine, narration
from engine.animalia.rules.cloning import clone
from engine.animalia.rules.library import ENGINE_VERSION, Library
from engine.animalia.rules.setup import Lineup
from engine.animalia.rules.snapshot import snapshot
from engine.core.errors import InputError
from engine.core.protocol import Option, Outcome, Pending, Playable, checked_seat
from engine.core.saves import Saved, read_saved


class Game(Playable):
    def __init__(
        self, pool: CardPool, decks: Sequence[Decklist], *, seed: int, first: int | None = None
    ) -> None:
        self._deal(pool, decks, seed, first, ENGINE_VERSION)

    def _deal(
        self, pool: CardPool, decks: Sequence[Decklist], seed: int, first: int | None, version: int
    ) -> None:
        own = [Decklist(dict(deck.main), dict(deck.aliens)) for deck in decks]
        self._record = Saved.of_new_game(own, seed, first, version)
        lineup = Lineup(Library(pool, version), own)
        self._state = lineup.deal(seed, first=first, keep_journal=True)
        machine.run(self._state)

    @property
    def pending(self) -> Pending | None:
        decision = self._state.pending
        if decision is None:
            return None
        options = tuple(
            Option(o.id, narration.label(decision, o), o.piece.id if o.piece else None)
            for o in decision.options
        )
        return Pending(decision.seat, decision.kind, narration.question(decision), options)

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
        twin._state, twin._record = clone(self._state), self._record.copy()
        return twin

    def save(self) -> str:
        library = self._state.library
        pool = pool_to_json(library.involved_in(self._record.decks), library.format)
        return self._record.to_text(pool, self._check())

    @classmethod
    def load(cls, text: str) -> Self:
        saved = read_saved(text, Saved[Decklist])
        if not 1 <= (version := saved.engine_version) <= ENGINE_VERSION:
            message = f"This game was saved by engine {version}, and this is {ENGINE_VERSION}."
            raise InputError("invalid_save", message)
        game = cls.__new__(cls)
        game._deal(load_pool(saved.pool), saved.decks, saved.seed, saved.first, version)
        saved.replay(game, game._check)
        return game

    def _check(self) -> int:
        facts: list[object] = [self._state.turn]
        for player in self._state.players:
            in_play = [body.piece for body in (*player.resources, *player.animals, *player.fields)]
            zones = (player.zoo, player.hand, player.discard, in_play)
            facts += [player.score, *(sorted(piece.id for piece in zone) for zone in zones)]
        return crc32(repr(facts).encode())
