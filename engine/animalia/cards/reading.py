"""How a designer's wording relates to the abilities that games play.

A `Reading` repeats the wording and the abilities that it was made for. So when either changes,
by whatever route, the reading no longer holds and the wording counts as not played.
"""

from typing import TYPE_CHECKING, Literal, TypeAlias

from engine.animalia.cards.abilities import Ability
from engine.animalia.cards.keywords import reminder
from engine.core.schema import Label, Record

if TYPE_CHECKING:
    from engine.animalia.cards.definition import CardDefinition

# Where the abilities come from: the reader, a designer who says that they agree with the wording,
# one who says that they only come close to it, or one who entered them and has said neither.
Origin: TypeAlias = Literal["reader", "hand", "approximation", "unchecked"]
Plays: TypeAlias = Literal["all", "part", "none"]

# The lists of a card that its wording can add to.
WORD_FIELDS = ("keywords", "resource_types", "traits")

NOT_READ = "This wording has not been read."
UNCHECKED = "The card plays abilities that nobody has checked against this wording."
APPROXIMATED = "The designer's approximation plays in its place."
PRINT_ONLY = "This keyword only prints."


class Unread(Record, frozen=True):
    """Text that is not played, as it was typed. `suggestion` is a rewording that would be."""

    text: str
    reason: str
    suggestion: str = ""


class Reading(Record, frozen=True, kw_only=True):
    """The record that these abilities stand for this wording.

    An edit gives `by` alone, and saving the card fills in the rest.
    """

    by: Origin
    wording: str = ""
    abilities: tuple[Ability, ...] = ()
    unread: tuple[Unread, ...] = ()
    # What the wording gives the card besides abilities.
    keywords: tuple[Label, ...] = ()
    resource_types: tuple[Label, ...] = ()
    traits: tuple[Label, ...] = ()


def current_reading(card: "CardDefinition") -> Reading | None:
    """Return the card's reading, if the card still has its wording and all that it gives."""
    reading = card.reading
    if not (reading and card.free_text and reading.wording == card.free_text):
        return None
    if reading.by == "unchecked":
        return None
    has_words = all(set(getattr(reading, f)) <= set(getattr(card, f) or ()) for f in WORD_FIELDS)
    return reading if has_words and reading.abilities == (card.abilities or ()) else None


def is_unchecked(card: "CardDefinition") -> bool:
    """Return whether the card has a wording that no reading ties to its abilities."""
    return bool(card.free_text) and current_reading(card) is None


def is_approximated(card: "CardDefinition") -> bool:
    reading = current_reading(card)
    return reading is not None and reading.by == "approximation"


def unread_wording(card: "CardDefinition") -> tuple[Unread, ...]:
    """Return the parts of the card's wording that are not known to play as written."""
    if not card.free_text:
        return ()
    reading = current_reading(card)
    if reading is None:
        return (Unread(card.free_text, UNCHECKED if card.abilities else NOT_READ),)
    if reading.by == "approximation":
        return (Unread(card.free_text, APPROXIMATED),)
    return reading.unread


def unread_text(card: "CardDefinition") -> tuple[Unread, ...]:
    """Return all that prints on the card and is not played: keywords, and then wording."""
    printed = (word for word in card.keywords or () if reminder(word) is None)
    return (*(Unread(word, PRINT_ONLY) for word in printed), *unread_wording(card))


def plays(card: "CardDefinition") -> Plays:
    """Return how much of what the card says the engine plays."""
    if not unread_text(card):
        return "all"
    reading = current_reading(card)
    if card.abilities or (reading and (reading.resource_types or reading.traits)):
        return "part"
    # Keywords that a wording leaves out are no part of that wording.
    keywords = (reading.keywords if reading else ()) if unread_wording(card) else card.keywords
    return "part" if any(map(reminder, keywords or ())) else "none"
