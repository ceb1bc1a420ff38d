"""A full report's tables for the terminal. Each fits in 80 columns."""

from collections.abc import Iterator, Sequence

from decks.lab.charts.histograms import sparkline
from decks.lab.charts.shares import amount, amount_span, percent, percent_span
from decks.lab.deck_figures import CardRow, DeckFigures, Distribution, Share, counts_of
from decks.lab.rows import Table
from engine.core.schema import PROPOSAL_MARK

INTERVAL = "95% interval"
_BAR = 20
_CROSSTABLE_COLUMNS = 8


def shares(title: str, rows: Sequence[tuple[str, Share]], what: str = "Games") -> Table:
    cells = [[label, *_share(share), _bar(share)] for label, share in rows]
    return Table([title, what, INTERVAL, ""], cells, words=(0, 3))


def standings(ranked: Sequence[DeckFigures], first_player: Share) -> Table:
    rates = [(f"{n} {deck.name}", deck.numbers["win_rate"]) for n, deck in enumerate(ranked, 1)]
    return shares("Against the field", [*rates, ("The first player", first_player)], "Wins")


def crosstable(rows: Sequence[tuple[DeckFigures, list[Share | None]]]) -> Iterator[Table]:
    """Yield the win rates pair by pair, split into as many tables as the width needs."""
    margin = max(s["high"] - s["low"] for _, against in rows for s in against if s) / 2
    note = f"Each row's wins against each deck, good to about {margin * 100:.0f} points either way."
    for start in range(0, len(rows), _CROSSTABLE_COLUMNS):
        part = range(start, min(start + _CROSSTABLE_COLUMNS, len(rows)))
        cells = [
            [f"{n} {deck.name}", *(_value(against[place]) for place in part)]
            for n, (deck, against) in enumerate(rows, 1)
        ]
        yield Table(["Pair by pair", *(f"v {place + 1}".rjust(5) for place in part)], cells, note)


def speeds(ranked: Sequence[DeckFigures], has_more: bool) -> Table:
    rows = [
        [
            deck.name,
            *(str(turns["median"] or "-") for _, turns in deck.milestones),
            *(f"{wins:,}" for _, wins, _ in deck.routes),
        ]
        for deck in ranked
    ]
    lab = ranked[0].lab
    labels = (*(milestone.label for milestone in lab.milestones), *lab.routes.values())
    headers = [label.replace(" ", "\n") for label in labels]
    more = " --details adds each deck's full report." if has_more else ""
    return Table(["Speed and routes", *headers], rows, f"Median turns, then wins by route.{more}")


def of_deck(deck: DeckFigures, named: bool) -> list[Table]:
    first, *rest = (
        *(_milestones(deck), _seats(deck), _measures(deck)),
        *(*deck.own_tables(), _by_turn(deck)),
    )
    return [first._replace(heading=deck.name if named else ""), *rest]


def _milestones(deck: DeckFigures) -> Table:
    rows = [
        [milestone.label, *_share(turns["share"]), *spread(turns)[2:]]
        for milestone, turns in deck.milestones
    ]
    headers = ["Milestone", "Games", INTERVAL, "Median turn", "Distribution"]
    note = "Turns are the deck's own, in the games that got there."
    return Table(headers, rows, note, words=(0, 4))


def _seats(deck: DeckFigures) -> Table:
    rows = [[f"Going {went}", *_share(won), *spread(turn)[:2]] for went, won, turn in deck.seats]
    return Table(["Seat", "Wins", INTERVAL, "Mean winning turn", INTERVAL], rows)


def _measures(deck: DeckFigures) -> Table:
    rows = [[m.label, *spread(deck.numbers["measures"][m.key])] for m in deck.lab.measures]
    note = deck.lab.measures_note
    return Table(["In a game", "Mean", INTERVAL, "Median", "Distribution"], rows, note, (0, 4))


def _by_turn(deck: DeckFigures) -> Table:
    rows = [[card_label(row), *map(percent, row.by_turn)] for row in deck.cards]
    return Table([f"{deck.lab.invoked_label} by turn", *map(str, deck.turns)], rows)


def card_label(row: CardRow) -> str:
    return f"{row.copies:2} {row.card.name}{PROPOSAL_MARK if row.card.proposed_fields else ''}"


def _value(share: Share | None) -> str:
    return percent(share["value"]) if share else "-"


def _share(share: Share) -> tuple[str, str]:
    return percent(share["value"]), percent_span(share)


def with_margin(share: Share | None) -> str:
    if share is None:
        return "-    "
    margin = max(share["high"] - share["value"], share["value"] - share["low"])
    return f"{_value(share)} ±{max(1, round(margin * 100)):<2}"


def _bar(share: Share) -> str:
    return "█" * round(share["value"] * _BAR)


def spread(numbers: Distribution | None) -> tuple[str, str, str, str]:
    """Return a distribution's mean, the mean's interval, its median and a sparkline."""
    if not numbers or not numbers["mean"]:
        return "-", "-", "-", ""
    mean, shape = numbers["mean"], sparkline(counts_of(numbers))
    return amount(mean["value"]), amount_span(mean), str(numbers["median"]), shape
