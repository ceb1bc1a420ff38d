"""Works out the odds of having drawn some cards by each turn, on either seat."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import combinations
from typing import Annotated, Literal, NamedTuple

import msgspec
from django.conf import settings
from django.http import HttpRequest

from cards.games.animalia.catalog import ANIMALIA
from cards.search.matching import search
from cards.web.shapes import about
from decks.games.animalia.analysis.figures import contents_of
from decks.games.animalia.analysis.probability import Chances, DrawGoal, with_separate_cards
from decks.lab.charts.shares import as_float
from decks.library.loading import LoadedDeck
from decks.validation.names import card_named
from engine.animalia.cards.format import Format
from engine.core.errors import InputError, over_limit
from engine.core.wording import listing

Seat = Literal["first", "second"]
Overlap = Literal["separate", "shared"]

SEATS: tuple[Seat, ...] = ("first", "second")
MOST_GROUPS = 6
MOST_TURNS = 30
DEFAULT_TURN = 3
# The answer runs at least this far, so that it draws a curve.
FEWEST_TURNS = 10


class CardGroup(NamedTuple):
    """`at_least` so many of the cards that are named in `cards` or found by the query `q`."""

    at_least: int
    cards: Sequence[str]
    q: str
    # What an error calls it.
    number: int


class FoundGroup(msgspec.Struct, frozen=True):
    at_least: int
    label: str
    copies: int
    cards: Annotated[dict[str, int], about("Its copies in the Zoo, by slug.")]


class Chance(msgspec.Struct, frozen=True):
    value: float
    exact: Annotated[str, about("A fraction in lowest terms.")]


class SeatOdds(msgspec.Struct, frozen=True):
    cards: Annotated[int, about("In the hand by then, if none is played.")]
    keep: Annotated[Chance, about("Without a mulligan.")]
    mulligan: Annotated[Chance, about("Keeping every card of the groups, redrawing all others.")]


class TurnOdds(msgspec.Struct, frozen=True):
    """The odds by one turn, on each seat. Turn 0 is the opening hand."""

    turn: int
    first: SeatOdds
    second: SeatOdds

    @property
    def by_seat(self) -> dict[Seat, SeatOdds]:
        return {"first": self.first, "second": self.second}


class Odds(TurnOdds, frozen=True):
    """The odds by the turn that was asked for, and by every other."""

    release: str
    zoo_size: int
    question: str
    groups: list[FoundGroup]
    overlap: Overlap
    notes: list[str]
    by_turn: Annotated[list[TurnOdds], about("From turn 0 to `turn`, or to 10 at least.")]


def odds_of(
    deck: LoadedDeck,
    groups: Sequence[CardGroup],
    turn: int = DEFAULT_TURN,
    overlap: Overlap = "separate",
    request: HttpRequest | None = None,
) -> Odds:
    """Return the odds of meeting every group. `request` limits the decks that `in:` may read."""
    zoo = _zoo_of(deck)
    if not groups:
        raise InputError("invalid_request", "Pick some cards, or type a search.")
    size, card_format = sum(zoo.values()), ANIMALIA.format_of(deck.release.pool)
    found = [_find(deck, zoo, group, request) for group in groups]
    goals = [DrawGoal(group.at_least, frozenset(group.cards)) for group in found]
    turns = range(max(turn, FEWEST_TURNS) + 1)
    hand = card_format.hand_size
    most_seen = hand + max(draws_by(card_format, seat, turns[-1]) for seat in SEATS)
    chances = Chances(
        zoo, with_separate_cards(goals) if overlap == "separate" else goals, most_seen
    )

    def on_seat(seat: Seat, turn: int) -> SeatOdds:
        draws = draws_by(card_format, seat, turn)
        keep, mulligan = chances.keeping(hand, draws), chances.redrawing(hand, draws)
        return SeatOdds(min(hand + draws, size), _chance(keep), _chance(mulligan))

    by_turn = [TurnOdds(n, on_seat("first", n), on_seat("second", n)) for n in turns]
    return Odds(
        **msgspec.structs.asdict(by_turn[turn]),
        release=deck.release.name,
        zoo_size=size,
        question=listing([group.label for group in found]),
        groups=found,
        overlap=overlap,
        notes=_group_notes(found, overlap) + _search_notes(deck, zoo, groups),
        by_turn=by_turn,
    )


def draws_by(card_format: Format, seat: Seat, turn: int) -> int:
    """Count the cards that a seat has drawn in its own turns, including this one."""
    if seat == "first" and turn:
        return card_format.first_turn_draws + card_format.draws * (turn - 1)
    return card_format.draws * turn


def _zoo_of(deck: LoadedDeck) -> dict[str, int]:
    deck.require_readable()
    zoo = {held.card.slug: held.copies for held in contents_of(deck).zoo if held.card}
    if not zoo:
        raise InputError("empty_decklist", f"{deck.name} has no cards to draw.")
    if sum(zoo.values()) > (limit := settings.LIMITS.odds_cards):
        raise over_limit(f"Odds are worked out for a Zoo of at most {limit:,} cards.", limit)
    return zoo


def _find(
    deck: LoadedDeck, zoo: dict[str, int], group: CardGroup, request: HttpRequest | None
) -> FoundGroup:
    if not group.cards and not group.q:
        raise InputError("invalid_request", f"Group {group.number} needs cards or a search.")
    try:
        picked = list(dict.fromkeys(card_named(name, deck.release.pool) for name in group.cards))
        searched = search(deck.release, group.q, request) if group.q else ()
    except InputError as error:
        raise InputError(error.code, f"Group {group.number}: {error}", **error.details) from None
    slugs = {card.slug for card in (*picked, *searched)}
    cards = {slug: copies for slug, copies in zoo.items() if slug in slugs}
    names = [card.name for card in picked] + [f"“{group.q}”"] * bool(group.q)
    of = " of" if group.q or len(names) > 1 else ""
    label = f"{group.at_least}{of} {listing(names, 'or')}"
    return FoundGroup(group.at_least, label, sum(cards.values()), cards)


def _group_notes(groups: Sequence[FoundGroup], overlap: Overlap) -> list[str]:
    notes = [
        f"The Zoo holds {f'only {group.copies}' if group.copies else 'no card'} for {group.label}."
        for group in groups
        if group.copies < group.at_least
    ]
    if any(one.cards.keys() & other.cards.keys() for one, other in combinations(groups, 2)):
        counts = "for one of them only" if overlap == "separate" else "for each of them"
        notes.append(f"Some cards are in several groups. A drawn card counts {counts}.")
    return notes


def _search_notes(deck: LoadedDeck, zoo: dict[str, int], groups: Sequence[CardGroup]) -> list[str]:
    if not any(group.q for group in groups):
        return []
    cards = [deck.release.pool.cards[slug] for slug in zoo]
    notes = []
    if unknown := [card.name for card in cards if card.unknown_fields]:
        notes.append(
            "A search cannot read an unknown value, so it may have misjudged "
            f"{listing(unknown, 'or')}."
        )
    if any(card.proposed_fields for card in cards):
        notes.append("A search reads proposed values as they stand, and this Zoo has some.")
    return notes


def _chance(share: Fraction) -> Chance:
    return Chance(as_float(share), f"{share.numerator}/{share.denominator}")
