"""Every number of a full report as a row for the CSV. Measures are named as in the JSON."""

from collections.abc import Iterator, Sequence

from decks.playtests.deck_figures import CardRow, DeckFigures, Distribution, Share
from decks.playtests.measures import MEASURES, ROUTES
from decks.playtests.readout import Figure
from decks.playtests.setups import Report
from engine.simulation.statistics import share


def of_report(report: Report, decks: Sequence[DeckFigures]) -> Iterator[Figure]:
    yield from (Figure("", ending, report[ending]) for ending in ("draws", "capped"))
    yield _ranged(Figure("", "first_player_win_rate", None), report["first_player_win_rate"])
    for deck in decks:
        for other, rate in zip(decks, deck.numbers.get("against", ()), strict=False):
            if rate:
                yield _ranged(Figure(deck.name, "against", None, detail=other.name), rate)
        yield from (figure._replace(deck=deck.name) for figure in _of_deck(deck))


def _of_deck(deck: DeckFigures) -> Iterator[Figure]:
    numbers = deck.numbers
    yield from (Figure("", key, numbers[key]) for key in ("games", "wins"))
    yield _ranged(_row("win_rate"), numbers["win_rate"])
    for went, rate, turn in deck.seats:
        yield _ranged(_row(f"win_rate_going_{went}"), rate)
        yield from _distribution(_row(f"win_turn_going_{went}"), turn)
    for route in ROUTES:
        yield Figure("", "routes", numbers["routes"][route], detail=route)
        yield _ranged(_row("route_shares", detail=route), numbers["route_shares"][route])
    for milestone, turns in deck.milestones:
        yield _ranged(_row(milestone.key, detail="share"), turns["share"])
        yield from _distribution(_row(milestone.key), turns)
        yield from _curve(_row(milestone.key, detail="by_turn"), turns["by_turn"], deck)
    for measure in MEASURES:
        yield from _distribution(_row(measure.key), numbers["measures"][measure.key])
    for diet in deck.diets:
        for name, food in (("produced", diet.produced), ("produced_before_first", diet.before)):
            yield from _distribution(_row(f"{name} {diet.requirement}", diet.card.name), food)
    for eater, _, meals in deck.eaters:
        yield from (Figure("", "meals", m.times, card=eater.name, detail=m.name) for m in meals)
    for row in deck.cards:
        yield from _of_card(row, deck)


def _of_card(row: CardRow, deck: DeckFigures) -> Iterator[Figure]:
    name, numbers = row.card.name, row.numbers
    for key in ("drawn", "invoked", "stuck"):
        if numbers[key]:
            yield _ranged(_row(key, name), numbers[key])
    yield Figure("", "stuck_turns", numbers["stuck_turns"], card=name)
    for held in numbers["held_by"]:
        yield Figure("", "held_by", held["share"], card=name, detail=held["requirement"])
    yield from _curve(_row("invoked_by_turn", name), numbers["invoked_by_turn"], deck)


def _row(measure: str, card: str = "", detail: str = "") -> Figure:
    return Figure("", measure, None, card=card, detail=detail)


def _ranged(row: Figure, interval: Share) -> Figure:
    return row._replace(value=interval["value"], low=interval["low"], high=interval["high"])


def _distribution(row: Figure, numbers: Distribution | None) -> Iterator[Figure]:
    if numbers and numbers["mean"]:
        yield _ranged(row._replace(detail="mean"), numbers["mean"])
        yield row._replace(detail="median", value=numbers["median"])
        for at, games in numbers["histogram"]:
            yield row._replace(detail="histogram", at=at, value=games)


def _curve(row: Figure, shares: Sequence[float], deck: DeckFigures) -> Iterator[Figure]:
    games = deck.numbers["games"]
    for turn, value in enumerate(shares[: deck.last_turn], 1):
        interval = share(round(value * games), games) | {"value": value}
        yield _ranged(row._replace(at=turn), interval)
