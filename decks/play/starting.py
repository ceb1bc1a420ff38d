"""Starts tables: from decks, from a scenario, as a rematch, or from another game's position.

The forms and serializers have already checked the ranges of seats and seeds.
"""

import secrets
from collections.abc import Sequence

import msgspec
from django.conf import settings
from django.db import transaction
from msgspec.structs import replace

from cards.plugins.registry import find_game
from cards.pools.lookup import OpenRelease, open_release
from decks.lab.core.setups import PlayedDeck
from decks.lab.core.tried_cards import TriedCards
from decks.library.loading import LoadedDeck, deck_from_copies
from decks.play.interface import (
    BOT,
    OPPONENTS,
    SCENARIOS,
    TABLES,
    Opening,
    Seat,
    opening_of,
    players_by_seat,
)
from decks.play.models import Table
from decks.play.playing import LoadedGame, check_in
from decks.play.replays import Replay
from decks.play.storage import record, status_fields
from decks.thinking import MOVES
from decks.viewers import Viewer
from engine.core.errors import ConflictError, InputError, over_limit
from engine.core.protocol import SEATS
from engine.simulation.arena import EXPERT

# Too many to search for the one that deals a given opening hand.
_SECRET_SEED_BITS = 128


def start_table(
    decks: Sequence[LoadedDeck],
    author: Viewer,
    *,
    opponent: str = BOT,
    seed: int | None = None,
    first: int | None = None,
    seat: int = 0,
) -> Table:
    """Start a game of two decks of one release, by seat. A single deck plays a copy of itself."""
    release = decks[0].release
    seats, warnings = _seats([decks[0], decks[-1]])
    opening = Opening(
        game=release.game,
        cards=TriedCards.of(release, release.pool),
        seats=seats,
        seed=secrets.randbits(_SECRET_SEED_BITS) if seed is None else seed,
        shows_seed=seed is not None,
        first=first,
        warnings=warnings,
        engine_version=TABLES.of(release.pool.game).engine_version,
    )
    return _create_table(opening, author, seat, opponent)


def start_from_scenario(
    text: str, release: OpenRelease, author: Viewer, *, opponent: str = BOT, seat: int = 0
) -> Table:
    scenarios = SCENARIOS.of(release.pool.game)
    if len(text.encode()) > (limit := settings.LIMITS.scenario_bytes):
        raise over_limit(f"A scenario can be at most {limit / 1024:g} KB.", limit)
    text = text.replace("\r\n", "\n")  # as a browser's form sends it
    unplayed = "The scenario's steps are not played: it starts from its position."
    opening = Opening(
        game=release.game,
        cards=TriedCards.of(release, release.pool),
        seats=(Seat(f"Player {SEATS[0]}"), Seat(f"Player {SEATS[1]}")),
        scenario=text,
        warnings=(unplayed,) if scenarios.has_script(text) else (),
        engine_version=TABLES.of(release.pool.game).engine_version,
    )
    return _create_table(opening, author, seat, opponent)


def rematch(table: Table, author: Viewer, release_name: str | None = None) -> Table:
    """Start again with the same lists and seed, and the same cards unless a release is named."""
    opening = opening_of(table)
    opening = replace(opening, engine_version=opening.game_table.engine_version)
    if release_name:
        release = open_release(opening.game, release_name)
        opening = replace(opening, cards=TriedCards.of(release, release.pool))
        if opening.scenario is None:
            seats, warnings = _seats([_deck_in(release, seat) for seat in opening.seats])
            pairs = zip(opening.seats, seats, strict=True)
            one, other = (replace(was, deck=now.deck) for was, now in pairs)
            opening = replace(opening, seats=(one, other), warnings=warnings)
    return _create_table(opening, author, table.seat, table.opponent)


def take_over(
    replay: Replay, frame: int, author: Viewer, seat: int | None = None, opponent: str | None = None
) -> Table:
    """Start a table from a frame, by default in the seat that is to move, if it may be taken."""
    choices = replay.take_over_choices(frame)
    if choices is None:
        message = "The game is over at that position. Choose an earlier one."
        raise ConflictError("game_over", message)
    moments = replay.moments_to(frame)
    seats, opponents = choices["seats"], choices["opponents"]
    if seat is None:
        to_move = moments[-1].active if moments[-1].asked is None else moments[-1].asked
        seat = to_move if to_move in seats else seats[0]
    opponent = opponent or opponents[0]
    if seat not in seats:
        raise InputError("bad_option", f"Only seat {seats[0]} of this game can be taken over.")
    if opponent not in opponents:
        raise InputError("bad_option", f"The opponent here can be: {', '.join(opponents)}.")
    replay.state_at(frame)  # refuses a game that this engine would play differently
    answers = [answer for moment in moments for answer in moment.answers]
    return _create_table(replay.opening, author, seat, opponent, answers)


def _create_table(
    opening: Opening, author: Viewer, seat: int, opponent: str, answers: Sequence[str] = ()
) -> Table:
    if opponent not in OPPONENTS:
        raise InputError("bad_option", f"The opponent is one of: {', '.join(OPPONENTS)}.")
    players = players_by_seat(seat, opponent)
    state = opening.deal(players)
    cards = opening.game_table.printed_cards(state, opening.cards)
    session = opening.session(state, players)
    with (
        MOVES.turn(opponent == EXPERT),
        record(session.start(answers)) as new,
        transaction.atomic(),
    ):
        table = Table.objects.create(
            title=_title(opening),
            release=opening.cards.release,
            pool_id=opening.cards.pool_hash,
            opponent=opponent,
            seat=seat,
            opening=msgspec.to_builtins(opening),
            cards=cards,
            **status_fields(session),
            **author.as_owner(),
        )
        new.save(table, 0)
    check_in(table, LoadedGame(new.moments, session))
    return table


def _title(opening: Opening) -> str:
    if opening.scenario is not None:
        return f"From {SCENARIOS.of(find_game(opening.game)).name_of(opening.scenario)}"
    return " against ".join(seat.name for seat in opening.seats)


def _seats(decks: Sequence[LoadedDeck]) -> tuple[tuple[Seat, Seat], tuple[str, ...]]:
    """Return the decks' seats and warnings. A warning names no card, as one deck is hidden."""
    played = [PlayedDeck.of(deck) for deck in decks]
    pool = decks[0].release.pool
    one, other = (Seat(d.name, d.slug, msgspec.to_builtins(d.for_engine(pool))) for d in played)
    warnings = (f"{d.name} is not legal, and is played anyway." for d in played if d.problems)
    return (one, other), tuple(dict.fromkeys(warnings))


def _deck_in(release: OpenRelease, seat: Seat) -> LoadedDeck:
    assert seat.deck is not None
    return deck_from_copies(seat.name, TABLES.of(release.pool.game).copies(seat.deck), release)
