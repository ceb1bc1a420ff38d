"""Checks that a deck can be played, in any game. One that is merely illegal still can."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Protocol, TypeVar

from engine.core.errors import InputError

MAX_DECK_CARDS = 2000
_NAMED_IN_A_MESSAGE = 5

T = TypeVar("T")


class Named(Protocol):
    @property
    def slug(self) -> str: ...

    @property
    def name(self) -> str: ...


def known_card(definitions: Mapping[str, T], slug: str) -> T:
    if slug not in definitions:
        raise InputError("unknown_card", f"The pool has no card “{slug}”.", card=slug)
    return definitions[slug]


def check_counts(counts: Sequence[int]) -> None:
    if any(type(count) is not int or count < 0 for count in counts):
        raise InputError("invalid_deck", "A deck's counts must be whole numbers from 0 up.")
    if sum(counts) > MAX_DECK_CARDS:
        message = f"A deck of over {MAX_DECK_CARDS:,} cards cannot be played."
        raise InputError("deck_too_large", message)


def refuse_incomplete(cards: Iterable[tuple[Named, list[str]]]) -> None:
    """Raise if any card lacks values needed for play. Each comes with the fields it lacks."""
    lacking = [(card, fields) for card, fields in cards if fields]
    if not lacking:
        return
    named = [f"{card.name} ({', '.join(fields)})" for card, fields in lacking]
    more = len(named) - _NAMED_IN_A_MESSAGE
    shown = "; ".join(named[:_NAMED_IN_A_MESSAGE]) + (f"; and {more} more" if more > 0 else "")
    raise InputError(
        "incomplete_card",
        f"Values needed for play are unknown in this release: {shown}.",
        cards={card.slug: fields for card, fields in lacking},
    )
