"""The public face of a game. docs/python-api.md is its manual."""

from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass
from typing import Any, Literal
from zlib import crc32

import msgspec

from engine.animalia.cards.decklist import Decklist
from engine.animalia.cards.pool import CardPool
from engine.animalia.loading import load_pool, pool_to_json
from engine.animalia.rules import machine, narration
from engine.animalia.rules.cloning import clone
from engine.animalia.rules.decisions import Outcome
from engine.animalia.rules.library import Library
from engine.animalia.rules.setup import Lineup
from engine.animalia.rules.snapshot import snapshot
from engine.errors import InputError


@dataclass(frozen=True)
class Option:
    """One legal answer. `card` is the id, as in a view, of the card that it is about."""

    id: str
    label: str
    card: int | None


@dataclass(frozen=True)
class Pending:
    """The decision that a game is waiting for. Only `seat` may be shown its options."""

    seat: int
    kind: str
    prompt: str
    options: tuple[Option, ...]


class _Saved(msgspec.Struct):
    """A game is saved as what replays it, so that the engine's state is never a stored format."""

    version: Literal[1]
    pool: dict[str, Any]
    decks: tuple[Decklist, Decklist]
    seed: int
    first: Literal[0, 1] | None
    answers: list[str]
    conceded: Literal[0, 1] | None
    check: int


class Game:
    """A game between seats 0 and 1. The same seed and answers always give the same game."""

    def __init__(
        self, pool: CardPool, decks: Sequence[Decklist], *, seed: int, first: int | None = None
    ) -> None:
        if len(decks) != 2:
            raise InputError("invalid_request", "A game takes two decks.")
        if type(seed) is not int:
            raise InputError("invalid_request", "The seed must be a whole number.")
        self._decks = [Decklist(dict(deck.main), dict(deck.aliens)) for deck in decks]
        self._seed = seed
        self._first = None if first is None else _checked_seat(first)
        self._answers: list[str] = []
        self._conceded: int | None = None
        self._state = Lineup(Library(pool), decks).deal(seed, first=first, keep_journal=True)
        machine.run(self._state)

    @property
    def pending(self) -> Pending | None:
        """None once the game is over."""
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
        """None while the game runs."""
        return self._state.outcome

    def apply(self, answer: Option | str) -> None:
        """Answers with an option or its id. An illegal answer is refused and changes nothing."""
        wanted = answer.id if isinstance(answer, Option) else answer
        machine.apply(self._state, machine.option_with_id(self._state, wanted))
        self._answers.append(wanted)

    def concede(self, seat: int) -> None:
        """Either seat may, whoever's decision is pending."""
        machine.concede(self._state, _checked_seat(seat))
        self._conceded = seat

    def view(self, seat: int) -> dict[str, Any]:
        """What that seat can see, as JSON-ready values."""
        return snapshot(self._state, _checked_seat(seat))

    def log(self, seat: int) -> list[str]:
        """What has happened so far, in sentences that name no card hidden from that seat."""
        viewer = _checked_seat(seat)
        return [narration.narrate(entry, viewer) for entry in self._state.journal or ()]

    def copy(self) -> "Game":
        twin = copy(self)
        twin._state, twin._answers = clone(self._state), self._answers[:]
        return twin

    def save(self) -> str:
        """JSON that holds the cards too. It reveals every hidden card to whoever reads it."""
        library = self._state.library
        saved = {
            "version": 1,
            "pool": pool_to_json(library.involved_in(self._decks), library.format),
            "decks": self._decks,
            "seed": self._seed,
            "first": self._first,
            "answers": self._answers,
            "conceded": self._conceded,
            "check": self._check(),
        }
        return msgspec.json.encode(saved).decode()

    @classmethod
    def load(cls, text: str) -> "Game":
        try:
            saved = msgspec.json.decode(text, type=_Saved)
        except (ValueError, RecursionError) as error:
            raise InputError("invalid_save", f"This is not a saved game: {error}.") from None
        game = cls(load_pool(saved.pool), saved.decks, seed=saved.seed, first=saved.first)
        try:
            for answer in saved.answers:
                game.apply(answer)
            if saved.conceded is not None:
                game.concede(saved.conceded)
        except InputError:
            raise _mismatch(len(game._answers) + 1) from None
        if game._check() != saved.check:
            raise _mismatch(len(game._answers))
        return game

    def _check(self) -> int:
        """Where every card is, so that a replay that went another way cannot pass unnoticed."""
        facts: list[object] = [self._state.turn]
        for player in self._state.players:
            in_play = [body.piece for body in (*player.resources, *player.animals, *player.fields)]
            zones = (player.zoo, player.hand, player.discard, in_play)
            facts += [player.score, *(sorted(piece.id for piece in zone) for zone in zones)]
        return crc32(repr(facts).encode())


def _checked_seat(seat: int) -> int:
    if type(seat) is not int or seat not in (0, 1):
        raise InputError("invalid_request", f"The seats are 0 and 1, not {seat!r}.")
    return seat


def _mismatch(answer: int) -> InputError:
    message = f"The saved game does not replay as it was played, by answer {answer}."
    return InputError("replay_mismatch", message)
