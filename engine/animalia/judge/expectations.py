"""Compares a position with what a scenario expects of it."""

from collections.abc import Iterator
from typing import Any, Literal

import msgspec

from engine.animalia.judge.cards import CardReference, Place, places
from engine.animalia.judge.game import ScenarioGame
from engine.animalia.judge.position import place_words
from engine.animalia.judge.scenario import Seat, invalid, shaped
from engine.animalia.rules.narration import QUESTIONS
from engine.animalia.rules.pieces import Body
from engine.animalia.rules.solver import solve
from engine.core.protocol import SEATS
from engine.core.schema import Record

Contents = int | list[str] | None
_ROWS = {"animals": "animalia", "resources": "resource"}
_IN_ORDER = ("zoo_top", "zoo_bottom", "aliens")


class SideExpected(Record, frozen=True, kw_only=True):
    score: int | None = None
    hand: Contents = None
    animals: Contents = None
    resources: Contents = None
    fields: Contents = None
    exhausted: Contents = None
    discard: Contents = None
    corpses: Contents = None
    archive: Contents = None
    aside: Contents = None
    aliens: Contents = None
    used_aliens: Contents = None
    zoo: Contents = None
    zoo_top: list[str] | None = None
    zoo_bottom: list[str] | None = None


class CardExpected(Record, frozen=True, kw_only=True):
    zone: str | None = None
    owner: Seat | None = None
    stats: str | None = None
    marked: int | None = None
    value: int | None = None
    exhausted: bool | None = None
    new: bool | None = None
    attacked: bool | None = None
    defended: bool | None = None
    keywords: list[str] | None = None
    yields: list[str] | None = msgspec.field(default=None, name="yield")
    traits: list[str] | None = None
    counters: dict[str, int] | None = None
    species: str | None = None
    swarm: int | None = None
    attached_to: str | None = None


class GameExpected(Record, frozen=True, kw_only=True):
    a: SideExpected | None = msgspec.field(default=None, name="A")
    b: SideExpected | None = msgspec.field(default=None, name="B")
    winner: Literal["A", "B", "nobody", "undecided"] | None = None
    reason: str | None = None
    turn: int | None = None
    active: Seat | None = None
    phase: str | None = None
    asked: str | None = None
    triggered: list[str] | None = None


def unmet(game: ScenarioGame, raw: dict[str, Any]) -> list[str]:
    """Return a line for each expectation that fails. A key that is not the game's names a card."""
    _refuse_blanks(raw, "")
    keys = GameExpected.__struct_encode_fields__
    expected: GameExpected = shaped({k: v for k, v in raw.items() if k in keys}, GameExpected, "")
    failures = list(_check_game(game, expected))
    for seat, side in enumerate((expected.a, expected.b)):
        failures += _check_side(game, seat, side) if side else []
    for name, fields in raw.items():
        if name not in keys:
            reference = game.names.parse_one(name)
            failures += _check_card(game, reference, shaped(fields, CardExpected, name))
    return failures


def _refuse_blanks(raw: dict[str, Any], path: str) -> None:
    """Refuse an expectation without a value, which would always hold."""
    if not raw:
        raise invalid(path, "nothing is expected here.")
    for key, value in raw.items():
        where = f"{path}.{key}".lstrip(".")
        if value is None:
            raise invalid(where, "this has no value. For an empty zone, write [].")
        if isinstance(value, dict) and key != "counters":
            _refuse_blanks(value, where)


def _differences(subject: str, expected: Record, actual: dict[str, Any]) -> Iterator[str]:
    for key, wanted in msgspec.to_builtins(expected).items():
        wanted = sorted(wanted) if isinstance(wanted, list) else wanted
        if key in actual and wanted != actual[key]:
            yield f"{subject}{key}: expected {_shown(wanted)}, but it is {_shown(actual[key])}"


def _shown(value: object) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(str, value))}]"
    return str(value).lower() if isinstance(value, bool) else str(value)


def _check_game(game: ScenarioGame, expected: GameExpected) -> Iterator[str]:
    state, outcome = game.state, game.state.outcome
    if expected.asked not in (None, "nothing", *QUESTIONS):
        raise invalid("asked", f"use nothing, or one of: {', '.join(QUESTIONS)}.")
    winner = "undecided" if outcome is None else "nobody"
    actual = {
        "winner": SEATS[outcome.winner] if outcome and outcome.winner is not None else winner,
        "reason": outcome.reason if outcome else "undecided",
        "turn": state.turn,
        "active": SEATS[state.active],
        "phase": state.phase,
        "asked": state.pending.kind if state.pending else "nothing",
    }
    yield from _differences("", expected, actual)
    if expected.triggered is not None:
        fired = [e for e in state.journal or () if e.kind == "triggers"]
        sources = [Place(e.piece, e.seat, "play") for e in fired if e.piece is not None]
        yield from _check_contents(game, "triggered", expected.triggered, sources, in_order=True)


def _check_side(game: ScenarioGame, seat: int, expected: SideExpected) -> Iterator[str]:
    prefix = f"{SEATS[seat]}."
    yield from _differences(prefix, expected, {"score": game.state.players[seat].score})
    for key, wanted in msgspec.to_builtins(expected).items():
        if key != "score":
            found = _contents(game, seat, key, wanted)
            yield from _check_contents(game, prefix + key, wanted, found, key in _IN_ORDER)


def _contents(game: ScenarioGame, seat: int, key: str, wanted: Any) -> list[Place]:
    own = [place for place in places(game.state) if place.seat == seat]
    if key in ("zoo_top", "zoo_bottom"):
        zoo = [place for place in own if place.zone == "zoo"]
        count = len(game.names.parse_all(wanted))
        if not count:
            raise invalid(key, "list at least one card.")
        return zoo[:count] if key == "zoo_top" else zoo[-count:]
    in_play = [place for place in own if place.zone == "play"]
    if key == "exhausted":
        return [place for place in in_play if game.state.bodies[place.piece].exhausted]
    if key in _ROWS:
        return [place for place in in_play if place.piece.card.type == _ROWS[key]]
    if key == "fields":
        return [place for place in in_play if place.piece.card.type not in _ROWS.values()]
    return [place for place in own if place.zone == key]


def _check_contents(
    game: ScenarioGame, subject: str, wanted: int | list[str], found: list[Place], in_order: bool
) -> Iterator[str]:
    if isinstance(wanted, int):
        if wanted != len(found):
            yield f"{subject}: expected {wanted} cards, but there are {len(found)}"
        return
    references, fits = game.names.parse_all(wanted), game.names.fits
    if len(references) != len(found):
        agrees = False
    elif in_order:
        agrees = all(map(fits, references, found))
    else:
        pairing = [(1, {p.piece: 1 for p in found if fits(r, p)}) for r in references]
        agrees = solve(pairing) is not None
    if not agrees:
        actual = [place_words(game.names, place) for place in found]
        yield f"{subject}: expected {_shown(wanted)}, but it is {_shown(actual)}"


def _check_card(
    game: ScenarioGame, reference: CardReference, expected: CardExpected
) -> Iterator[str]:
    """Check the cards of one name: all of them if a zone is expected, else those in play."""
    found = game.names.find(game.state, reference)
    if expected.zone is None:
        found = [place for place in found if place.zone == "play"]
    if not found and expected != CardExpected(zone="gone"):
        yield f"{reference.text}: there is none {'anywhere' if expected.zone else 'in play'}"
    for place in found:
        subject = f"{game.names.name(place.piece)}."
        body = game.state.bodies.get(place.piece)
        actual = _whereabouts(place, expected.zone) | (_values(game, body) if body else {})
        if body is not None and expected.attached_to is not None:
            actual["attached_to"] = _host(game, body, expected.attached_to)
        asked = dict.fromkeys(msgspec.to_builtins(expected), "not in play")
        yield from _differences(subject, expected, asked | actual)


def _whereabouts(place: Place, wanted: str | None) -> dict[str, Any]:
    zone = place.zone if wanted == place.zone else f"{SEATS[place.seat]}'s {place.zone}"
    worth = {} if place.worth is None else {"value": place.worth}
    return {"zone": zone, "owner": SEATS[place.piece.owner], **worth}


def _values(game: ScenarioGame, body: Body) -> dict[str, Any]:
    state, piece = game.state, body.piece
    return {
        "stats": f"{body.damage}/{body.defense}",
        "marked": body.wounds,
        "value": body.corpse_value,
        "exhausted": body.exhausted,
        "new": body.entered_turn == state.turn,
        "attacked": piece in state.attacked,
        "defended": piece in state.defended,
        "keywords": sorted(body.keywords),
        "yield": sorted(name if n == 1 else f"{n} {name}" for name, n in body.yields.items()),
        "traits": sorted(body.traits),
        "counters": body.counters,
        "species": body.card.species,
        "swarm": len(body.unit()),
    }


def _host(game: ScenarioGame, body: Body, wanted: str) -> str:
    """Return the host's name, spelt as the scenario spells it if that is the one it means."""
    if body.host is None:
        return "nothing"
    host = body.host.piece
    if wanted != "nothing":
        meant = game.names.find(game.state, game.names.parse_one(wanted))
        if host in [place.piece for place in meant]:
            return wanted
    return game.names.name(host)
