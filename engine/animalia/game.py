"""Animalia's Python API. `engine.core.game.BaseGame` has the public methods of `Game`."""

from collections.abc import Sequence
from typing import Any, Self
from zlib import crc32

import msgspec

from engine.animalia.cards.definition import definition_to_json, parse_definition
from engine.animalia.cards.format import parse_format
from engine.animalia.cards.pool import CardPool, Decklist
from engine.animalia.rules import machine, narration
from engine.animalia.rules.library import ENGINE_VERSION, Library
from engine.animalia.rules.setup import Dealer
from engine.animalia.rules.state import Decision, JournalEntry, State
from engine.animalia.rules.view import snapshot
from engine.core.game import BaseGame, ReleaseSource, Save, new_save, read_release, read_save
from engine.core.protocol import Option, Pending, option_with_id


def load_pool(source: ReleaseSource) -> CardPool:
    """Read a release's cards from the path of its JSON, or from the parsed JSON."""
    release = read_release(source)
    format = parse_format(release.format)
    return CardPool((parse_definition(card, format) for card in release.cards), format)


class Game(BaseGame[State, Decklist]):
    """A game of Animalia, which starts at its first mulligan."""

    def __init__(
        self,
        pool: CardPool,
        decks: Sequence[Decklist],
        *,
        seed: int,
        first: int | None = None,
        _engine_version: int = ENGINE_VERSION,
    ) -> None:
        copies = [Decklist(dict(deck.main), dict(deck.aliens)) for deck in decks]
        save = new_save(copies, seed, first, _engine_version)
        lineup = Dealer(Library(pool, _engine_version), copies)
        super().__init__(lineup.deal(seed, first=first, keep_journal=True), save)
        machine.run(self._state)

    @classmethod
    def load(cls, text: str) -> Self:
        save = read_save(text, Save[Decklist])
        version, pool = save.checked_engine_version(ENGINE_VERSION), load_pool(save.pool)
        game = cls(pool, save.decks, seed=save.seed, first=save.first, _engine_version=version)
        return game._replay(save)

    def _describe(self, decision: Decision) -> Pending:
        options = tuple(
            Option(o.id, narration.label(decision, o), o.piece.id if o.piece else None)
            for o in decision.options
        )
        return Pending(decision.seat, decision.kind, narration.question(decision), options)

    def _apply(self, id: str) -> None:
        machine.apply(self._state, option_with_id(self._state.pending, id))

    def _view(self, seat: int) -> dict[str, Any]:
        return snapshot(self._state, seat)

    def _narrate(self, entry: JournalEntry, viewer: int) -> str:
        return narration.narrate(entry, viewer)

    def _copy_state(self) -> State:
        return self._state.copy()

    def _pool_to_json(self) -> dict[str, Any]:
        library = self._state.library
        return {
            "format": msgspec.to_builtins(library.format),
            "cards": [definition_to_json(card) for card in library.involved_in(self._save.decks)],
        }

    def _checksum(self) -> int:
        facts: list[object] = [self._state.turn]
        for player in self._state.players:
            in_play = [body.piece for body in (*player.resources, *player.animals, *player.fields)]
            zones = (player.zoo, player.hand, player.discard, in_play)
            facts += [player.score, *(sorted(piece.id for piece in zone) for zone in zones)]
        return crc32(repr(facts).encode())
