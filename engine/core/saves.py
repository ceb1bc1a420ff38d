"""A game is saved as what replays it, so that an engine's state is never a stored format."""

from collections.abc import Callable
from typing import Any, Generic, Literal, TypeVar

import msgspec

from engine.core.errors import InputError
from engine.core.protocol import Playable, checked_seat

Deck = TypeVar("Deck")


class Saved(msgspec.Struct, Generic[Deck], kw_only=True):
    """`check` is of the final position, so that a replay that went another way is noticed.

    `version` is this format's, and `engine_version` that of the rules which the game is played by.
    """

    version: Literal[1]
    pool: dict[str, Any]
    decks: tuple[Deck, Deck]
    seed: int
    first: int | None
    answers: list[str]
    conceded: int | None
    check: int
    engine_version: int = 1

    @classmethod
    def of_new_game(
        cls, decks: list[Deck], seed: int, first: int | None, engine_version: int = 1
    ) -> "Saved[Deck]":
        """The pool and the check are left for `to_text`."""
        if len(decks) != 2:
            raise InputError("invalid_request", "A game takes two decks.")
        if type(seed) is not int:
            raise InputError("invalid_request", "The seed must be a whole number.")
        return cls(
            version=1,
            pool={},
            decks=(decks[0], decks[1]),
            seed=seed,
            first=None if first is None else checked_seat(first),
            answers=[],
            conceded=None,
            check=0,
            engine_version=engine_version,
        )

    def copy(self) -> "Saved[Deck]":
        return msgspec.structs.replace(self, answers=self.answers[:])

    def to_text(self, pool: dict[str, Any], check: int) -> str:
        return msgspec.json.encode(msgspec.structs.replace(self, pool=pool, check=check)).decode()

    def replay(self, game: Playable, check: Callable[[], int]) -> None:
        """`game` has just been dealt from this, and `check` reads its position."""
        given = 0
        try:
            for answer in self.answers:
                game.apply(answer)
                given += 1
            if self.conceded is not None:
                game.concede(self.conceded)
        except InputError:
            raise _mismatch(given + 1) from None
        if check() != self.check:
            raise _mismatch(given)


def read_saved(text: str, shape: type[Saved[Deck]]) -> Saved[Deck]:
    try:
        saved = msgspec.json.decode(text, type=shape)
    except (ValueError, RecursionError) as error:
        raise InputError("invalid_save", f"This is not a saved game: {error}.") from None
    if not {saved.first, saved.conceded} <= {0, 1, None}:
        raise InputError("invalid_save", "This is not a saved game: its seats are not 0 and 1.")
    return saved


def _mismatch(answer: int) -> InputError:
    message = f"The saved game does not replay as it was played, by answer {answer}."
    return InputError("replay_mismatch", message)
