"""Deals sample hands. The engine plays a real game against a copy, and both seats pass."""

from collections.abc import Collection
from typing import Annotated, Any

from msgspec import Struct

from cards.games.animalia.catalog import ANIMALIA
from cards.web.shapes import about
from decks.games.animalia.analysis.figures import CardCopies, contents_of, size_of
from decks.games.animalia.analysis.odds import Seat
from decks.library.loading import LoadedDeck
from engine.animalia import Decklist, Game, InputError, Pending, load_pool

_OWN_SEAT = 0


class Dealt(Struct, frozen=True):
    card: str
    name: str


class Draw(Struct, frozen=True):
    turn: int
    cards: list[Dealt]


class SampleHand(Struct, frozen=True):
    """An opening hand, its mulligan and the draws after it."""

    release: str
    seed: int
    seat: Seat
    opening: list[Dealt]
    redraw: Annotated[list[int], about("Places in `opening`, from 1.")]
    kept: list[Dealt]
    replacements: list[Dealt]
    draws: list[Draw]
    aliens: Annotated[list[Dealt], about("The Alien Deck, in its shuffled order.")]
    zoo_size: Annotated[int, about("After the draws.")]
    ended: Annotated[bool, about("An empty Zoo has ended the game.")]

    @property
    def rejected(self) -> list[Dealt]:
        return [self.opening[place - 1] for place in self.redraw]


def deal(
    deck: LoadedDeck, seed: int, seat: Seat = "first", redraw: Collection[int] = (), turns: int = 0
) -> SampleHand:
    game = _new_game(deck, seed, seat)
    opening = _pile(game, "hand")[: ANIMALIA.format_of(deck.release.pool).hand_size]
    _check_places(redraw, len(opening))
    _mulligan(game, [opening[place - 1]["id"] for place in sorted(redraw)])
    # The engine runs on to the first decision, so the hand may hold the first draw already.
    start = _dealt(_pile(game, "hand")[: len(opening)])
    kept = len(opening) - len(redraw)
    draws = _draws(game, seat, turns, len(start))
    zoo_size = size_of(contents_of(deck).zoo) - len(start) - sum(len(d.cards) for d in draws)
    return SampleHand(
        release=deck.release.name,
        seed=seed,
        seat=seat,
        opening=_dealt(opening),
        redraw=sorted(redraw),
        kept=start[:kept],
        replacements=start[kept:],
        draws=draws,
        aliens=_dealt(_pile(game, "aliens")),
        zoo_size=zoo_size,
        ended=zoo_size == 0 or len(draws) < turns,
    )


def _new_game(deck: LoadedDeck, seed: int, seat: Seat) -> Game:
    """Start a game with blank cards. Nothing is played, and real values may be unknown."""
    deck.require_readable()
    zoo, aliens = contents_of(deck)
    if not zoo:
        raise InputError("empty_decklist", f"{deck.name} has no cards to draw.")
    cards = _blanks(zoo, "event") + _blanks(aliens, "alien")
    pool = load_pool({"cards": cards, "format": deck.release.pool.format_values})
    decklist = Decklist(_counts(zoo), _counts(aliens))
    first = _OWN_SEAT if seat == "first" else 1 - _OWN_SEAT
    return Game(pool, [decklist, decklist], seed=seed, first=first)


def _blanks(held: list[CardCopies], card_type: str) -> list[dict[str, str]]:
    cards = (one.card for one in held if one.card)
    return [{"slug": c.slug, "name": c.name, "type": card_type, "cost": "[Any]"} for c in cards]


def _counts(held: list[CardCopies]) -> dict[str, int]:
    return {one.card.slug: one.copies for one in held if one.card}


def _mulligan(game: Game, rejected: list[int]) -> None:
    while (pending := game.pending) and pending.kind == "mulligan":
        card = rejected.pop(0) if rejected and pending.seat == _OWN_SEAT else None
        _choose(game, pending, card)


def _check_places(redraw: Collection[int], cards: int) -> None:
    if stray := [place for place in redraw if not 1 <= place <= cards]:
        message = f"The opening hand has {cards} cards, so there is no card {stray[0]} to redraw."
        raise InputError("invalid_request", message)
    if len(set(redraw)) < len(redraw):
        raise InputError("invalid_request", "A card can be redrawn only once.")


def _draws(game: Game, seat: Seat, turns: int, held: int) -> list[Draw]:
    draws = []
    for turn in range(1, turns + 1):
        games_turn = 2 * turn - (seat == "first")
        while (pending := game.pending) and game.view(_OWN_SEAT)["turn"] < games_turn:
            _choose(game, pending, None)
        if game.view(_OWN_SEAT)["turn"] < games_turn:
            break
        new = _dealt(_pile(game, "hand")[held:])
        held += len(new)
        draws.append(Draw(turn, new))
    return draws


def _choose(game: Game, pending: Pending, card: int | None) -> None:
    """Choose the option about a card or, with None, the one that moves the game on."""
    game.apply(next(option for option in reversed(pending.options) if option.card == card))


def _pile(game: Game, name: str) -> list[dict[str, Any]]:
    return list(game.view(_OWN_SEAT)["players"][_OWN_SEAT][name])


def _dealt(cards: list[dict[str, Any]]) -> list[Dealt]:
    return [Dealt(card["slug"], card["name"]) for card in cards]
