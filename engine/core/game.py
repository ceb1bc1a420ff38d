"""The base of every game's Python API: the `Game` class, its saves, and reading a release.

docs/programmers/python-api.md is the manual.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from os import PathLike
from pathlib import Path
from typing import Any, Generic, Literal, Self, TypeVar

import msgspec
from msgspec.structs import replace

from engine.core.errors import InputError
from engine.core.protocol import GameState, Option, Outcome, Pending, concede
from engine.core.schema import convert

Deck = TypeVar("Deck")
State = TypeVar("State", bound=GameState)
ReleaseSource = Mapping[str, Any] | str | PathLike[str]

# What the API adds to a definition for people to read.
_DISPLAY_FIELDS = (
    *("game", "text", "rulings", "url", "image_url", "sources", "other_names"),
    *("plays", "played_text", "unread"),
)


class Save(msgspec.Struct, Generic[Deck], kw_only=True):
    """A saved game: what replays it, so that an engine's state is never a stored format.

    `check` is a checksum of the final position, which catches a replay that went another way.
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

    def checked_engine_version(self, latest: int) -> int:
        if not 1 <= self.engine_version <= latest:
            message = f"This game was saved by engine {self.engine_version}, and this is {latest}."
            raise InputError("invalid_save", message)
        return self.engine_version


def new_save(
    decks: list[Deck], seed: int, first: int | None, engine_version: int = 1
) -> Save[Deck]:
    """Check a new game's arguments and begin its save. `save` adds the pool and the checksum."""
    if len(decks) != 2:
        raise InputError("invalid_request", "A game takes two decks.")
    if type(seed) is not int:
        raise InputError("invalid_request", "The seed must be a whole number.")
    return Save(
        version=1,
        pool={},
        decks=(decks[0], decks[1]),
        seed=seed,
        first=None if first is None else _checked_seat(first),
        answers=[],
        conceded=None,
        check=0,
        engine_version=engine_version,
    )


def read_save(text: str, shape: type[Save[Deck]]) -> Save[Deck]:
    try:
        saved = msgspec.json.decode(text, type=shape)
    except (ValueError, RecursionError) as error:
        raise InputError("invalid_save", f"This is not a saved game: {error}.") from None
    if not {saved.first, saved.conceded} <= {0, 1, None}:
        raise InputError("invalid_save", "This is not a saved game: its seats are not 0 and 1.")
    return saved


class BaseGame(ABC, Generic[State, Deck]):
    """A game between seats 0 and 1. A subclass is made as `Game(pool, decks, *, seed, first=None)`.

    The same seed and answers always give the same game. A refused call changes nothing.
    """

    def __init__(self, state: State, save: Save[Deck]) -> None:
        self._state = state
        self._save = save

    @property
    def pending(self) -> Pending | None:
        """The decision to be made, or None once the game is over."""
        decision = self._state.pending
        return None if decision is None else self._describe(decision)

    @property
    def outcome(self) -> Outcome | None:
        """How the game ended, or None while it runs."""
        return self._state.outcome

    def apply(self, answer: Option | str) -> None:
        """Answer the pending decision with an option or its id."""
        id = answer.id if isinstance(answer, Option) else answer
        self._apply(id)
        self._save.answers.append(id)

    def concede(self, seat: int) -> None:
        """End the game as a loss for this seat, whoever's decision is pending."""
        concede(self._state, _checked_seat(seat))
        self._save.conceded = seat

    def view(self, seat: int) -> dict[str, Any]:
        """Return what this seat can see, as JSON-ready values."""
        return self._view(_checked_seat(seat))

    def log(self, seat: int) -> list[str]:
        """Return what has happened, in sentences that name no card hidden from this seat."""
        viewer = _checked_seat(seat)
        return [self._narrate(entry, viewer) for entry in self._state.journal or ()]

    def copy(self) -> Self:
        """Return an independent game. This works at any decision."""
        twin = object.__new__(type(self))
        twin._state = self._copy_state()
        twin._save = replace(self._save, answers=self._save.answers[:])
        return twin

    def __deepcopy__(self, memo: object) -> Self:
        return self.copy()

    def __reduce__(self) -> tuple[Callable[[str], Self], tuple[str]]:
        return self.load, (self.save(),)

    def save(self) -> str:
        """Return the game and its cards as JSON. It reveals every hidden card to its reader."""
        save = replace(self._save, pool=self._pool_to_json(), check=self._checksum())
        return msgspec.json.encode(save).decode()

    @classmethod
    @abstractmethod
    def load(cls, text: str) -> Self:
        """Replay what `save` wrote."""

    def _replay(self, save: Save[Deck]) -> Self:
        """Play a save's answers in a game that has just been dealt from it."""
        try:
            for answer in save.answers:
                self.apply(answer)
            if save.conceded is not None:
                self.concede(save.conceded)
        except InputError:
            raise _mismatch(len(self._save.answers) + 1) from None
        if self._checksum() != save.check:
            raise _mismatch(len(save.answers))
        return self

    @abstractmethod
    def _describe(self, decision: Any) -> Pending: ...

    @abstractmethod
    def _apply(self, id: str) -> None: ...

    @abstractmethod
    def _view(self, seat: int) -> dict[str, Any]: ...

    @abstractmethod
    def _narrate(self, entry: Any, viewer: int) -> str: ...

    @abstractmethod
    def _copy_state(self) -> State: ...

    @abstractmethod
    def _pool_to_json(self) -> dict[str, Any]:
        """Return the format and the cards that this game can involve, as `load_pool` reads them."""

    @abstractmethod
    def _checksum(self) -> int:
        """Return a checksum of the position. Saves store it, so it must not change."""


def _checked_seat(seat: int) -> int:
    if type(seat) is not int or seat not in (0, 1):
        raise InputError("invalid_request", f"The seats are 0 and 1, not {seat!r}.")
    return seat


def _mismatch(answer: int) -> InputError:
    message = f"The saved game does not replay as it was played, by answer {answer}."
    return InputError("replay_mismatch", message)


class Release(msgspec.Struct):
    cards: list[dict[str, Any]]
    format: dict[str, Any] = {}


def read_release(source: ReleaseSource) -> Release:
    """Read a release's format and definitions from the path of its JSON, or the parsed JSON."""
    raw = dict(source) if isinstance(source, Mapping) else _read_json(Path(source))
    release = convert(raw, Release, "")
    cards = [{k: v for k, v in card.items() if k not in _DISPLAY_FIELDS} for card in release.cards]
    return Release(cards, release.format)


def _read_json(path: Path) -> object:
    try:
        return msgspec.json.decode(path.read_text(encoding="utf-8-sig"))
    except OSError as error:
        raise InputError("unreadable_file", f"Cannot read {path}: {error.strerror}.") from None
    except (ValueError, RecursionError) as error:
        raise InputError("unreadable_file", f"{path} is not JSON in UTF-8: {error}.") from None
