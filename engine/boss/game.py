"""The Boss game's Python API. `engine.core.game.BaseGame` has the public methods of `Game`."""

from collections.abc import Sequence
from typing import Any, Self

import msgspec

from engine.boss.cards import CardPool, Decklist, definition_to_json, parse_definition, parse_format
from engine.boss.rules import machine, narration
from engine.boss.rules.setup import ENGINE_VERSION, Dealer
from engine.boss.rules.state import Decision, JournalEntry, State
from engine.boss.rules.view import snapshot
from engine.core.game import BaseGame, ReleaseSource, Save, new_save, read_release, read_save
from engine.core.protocol import Option, Pending, option_with_id


def load_pool(source: ReleaseSource) -> CardPool:
    """Read a release's cards from the path of its JSON, or from the parsed JSON."""
    release = read_release(source)
    format = parse_format(release.format)
    return CardPool(map(parse_definition, release.cards), format)


class Game(BaseGame[State, Decklist]):
    """A Boss game, which starts at the first player's Prepare Phase."""

    def __init__(
        self,
        pool: CardPool,
        decks: Sequence[Decklist],
        *,
        seed: int,
        first: int | None = None,
        _engine_version: int = ENGINE_VERSION,
    ) -> None:
        copies = [Decklist(dict(deck.main), deck.boss) for deck in decks]
        save = new_save(copies, seed, first, _engine_version)
        self._lineup = Dealer(pool, copies, version=_engine_version)
        super().__init__(self._lineup.deal(seed, first=first, keep_journal=True), save)
        machine.start(self._state)

    @classmethod
    def load(cls, text: str) -> Self:
        save = read_save(text, Save[Decklist])
        version, pool = save.checked_engine_version(ENGINE_VERSION), load_pool(save.pool)
        game = cls(pool, save.decks, seed=save.seed, first=save.first, _engine_version=version)
        return game._replay(save)

    def _describe(self, decision: Decision) -> Pending:
        state = self._state
        options = tuple(
            Option(o.id, narration.label(state, o), o.piece.id if o.piece else None)
            for o in decision.options
        )
        return Pending(decision.seat, decision.kind, narration.question(state, decision), options)

    def _apply(self, id: str) -> None:
        machine.apply(self._state, option_with_id(self._state.pending, id))

    def _view(self, seat: int) -> dict[str, Any]:
        return snapshot(self._state, seat)

    def _narrate(self, entry: JournalEntry, viewer: int) -> str:
        return narration.narrate(entry, viewer)

    def _copy_state(self) -> State:
        return self._state.copy()

    def _pool_to_json(self) -> dict[str, Any]:
        return {
            "format": msgspec.to_builtins(self._state.format),
            "cards": [definition_to_json(card) for card in self._lineup.involved],
        }

    def _checksum(self) -> int:
        return self._state.checksum()
