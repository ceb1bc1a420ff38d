"""Every number of a full report as a row for the CSV. Measures are named as in the JSON."""

from collections.abc import Iterator, Sequence

from decks.lab.deck_figures import DeckFigures, Distribution, Share
from decks.lab.rows import Figure
from decks.lab.setups import Report
from engine.simulation.statistics import share


def of_report(report: Report, decks: Sequence[DeckFigures]) -> Iterator[Figure]:
    """Yield every number of a full report as a CSV row. Measures are named as in the JSON."""
    yield from (Figure("", ending, report[ending]) for ending in ("draws", "capped"))
    yield ranged(Figure("", "first_player_win_rate", None), report["first_player_win_rate"])
    for deck in decks:
        for other, rate in zip(decks, deck.numbers.get("against", ()), strict=False):
            if rate:
                yield ranged(Figure(deck.name, "against", None, detail=other.name), rate)
        yield from (figure._replace(deck=deck.name) for figure in _of_deck(deck))


def _of_deck(deck: DeckFigures) -> Iterator[Figure]:
    numbers = deck.numbers
    yield from (Figure("", key, numbers[key]) for key in ("games", "wins"))
    yield ranged(row_for("win_rate"), numbers["win_rate"])
    for went, rate, turn in deck.seats:
        yield ranged(row_for(f"win_rate_going_{went}"), rate)
        yield from distribution(row_for(f"win_turn_going_{went}"), turn)
    for route in deck.lab.routes:
        yield Figure("", "routes", numbers["routes"][route], detail=route)
        yield ranged(row_for("route_shares", detail=route), numbers["route_shares"][route])
    for milestone, turns in deck.milestones:
        yield ranged(row_for(milestone.key, detail="share"), turns["share"])
        yield from distribution(row_for(milestone.key), turns)
        yield from _curve(row_for(milestone.key, detail="by_turn"), turns["by_turn"], deck)
    for measure in deck.lab.measures:
        yield from distribution(row_for(measure.key), numbers["measures"][measure.key])
    yield from deck.own_figures()
    for card in deck.cards:
        yield from deck.card_figures(card)
        curve = card.numbers["invoked_by_turn"]
        yield from _curve(row_for("invoked_by_turn", card.card.name), curve, deck)


def row_for(measure: str, card: str = "", detail: str = "") -> Figure:
    return Figure("", measure, None, card=card, detail=detail)


def ranged(row: Figure, interval: Share) -> Figure:
    return row._replace(value=interval["value"], low=interval["low"], high=interval["high"])


def distribution(row: Figure, numbers: Distribution | None) -> Iterator[Figure]:
    if numbers and numbers["mean"]:
        yield ranged(row._replace(detail="mean"), numbers["mean"])
        yield row._replace(detail="median", value=numbers["median"])
        for at, games in numbers["histogram"]:
            yield row._replace(detail="histogram", at=at, value=games)


def _curve(row: Figure, shares: Sequence[float], deck: DeckFigures) -> Iterator[Figure]:
    games = deck.numbers["games"]
    for turn, value in enumerate(shares[: deck.last_turn], 1):
        interval = share(round(value * games), games) | {"value": value}
        yield ranged(row._replace(at=turn), interval)
