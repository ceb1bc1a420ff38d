"""What an Animalia deck's report adds: food, and the cards that got stuck."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cards.pools.resolved import PoolCard
from decks.lab.charts.histograms import Histogram, histogram_of
from decks.lab.charts.shares import amount, percent
from decks.lab.deck_figures import CardRow, DeckFigures, Distribution, Share, counts_of
from decks.lab.full_figures import distribution, ranged, row_for
from decks.lab.full_tables import INTERVAL, card_label, spread, with_margin
from decks.lab.rows import Figure, Table
from engine.core.schema import PROPOSAL_MARK

_MOST_MEALS = 4


class Diet(NamedTuple):
    card: PoolCard
    requirement: str
    needs: int
    produced: Distribution
    before: Distribution | None
    invoked: Share

    @property
    def histogram(self) -> Histogram:
        return histogram_of(counts_of(self.produced))


class Meal(NamedTuple):
    name: str
    times: int
    share: float


class Eater(NamedTuple):
    card: PoolCard
    a_game: float
    meals: list[Meal]


class AnimaliaFigures(DeckFigures):
    """Adds food, and the cards that got stuck, to a deck's report."""

    @property
    def diets(self) -> list[Diet]:
        return [
            Diet(
                self.pool.cards[diet["card"]],
                diet["requirement"],
                diet["needs"],
                diet["produced"],
                diet["produced_before_first"],
                self.numbers["cards"][diet["card"]]["invoked"],
            )
            for diet in self.numbers["diets"]
        ]

    @property
    def eaters(self) -> list[Eater]:
        """Return the cards that ate, the hungriest first, each with its commonest meal first."""
        menus: dict[str, list[tuple[str, int]]] = defaultdict(list)
        for meal in self.numbers["meals"]:
            menus[meal["card"]].append((self.pool.cards[meal["meal"]].name, meal["count"]))
        eaters = (self._eater(slug, menu) for slug, menu in menus.items())
        return sorted(eaters, key=lambda eater: -eater.a_game)

    def _eater(self, slug: str, menu: Sequence[tuple[str, int]]) -> Eater:
        total = sum(times for _, times in menu)
        meals = [Meal(name, n, n / total) for name, n in sorted(menu, key=lambda meal: -meal[1])]
        return Eater(self.pool.cards[slug], total / self.numbers["games"], meals)

    def own_tables(self) -> list[Table]:
        return [_diets(self), _meals(self), _held(self)]

    def own_figures(self) -> Iterator[Figure]:
        for diet in self.diets:
            for name, food in (("produced", diet.produced), ("produced_before_first", diet.before)):
                yield from distribution(row_for(f"{name} {diet.requirement}", diet.card.name), food)
        for eater, _, meals in self.eaters:
            yield from (Figure("", "meals", m.times, card=eater.name, detail=m.name) for m in meals)

    def card_figures(self, row: CardRow) -> Iterator[Figure]:
        name, numbers = row.card.name, row.numbers
        for key in ("drawn", "invoked", "stuck"):
            if numbers[key]:
                yield ranged(row_for(key, name), numbers[key])
        yield Figure("", "stuck_turns", numbers["stuck_turns"], card=name)
        for held in numbers["held_by"]:
            yield Figure("", "held_by", held["share"], card=name, detail=held["requirement"])


def _diets(deck: AnimaliaFigures) -> Table:
    rows = [
        [diet.card.name, diet.requirement, *spread(diet.produced)[:2], *spread(diet.before)[:2]]
        for diet in deck.diets
    ]
    headers = ["Big Diet", "Needs", "Made", INTERVAL, "Before", INTERVAL]
    note = "That food made in a whole game, and before the card was first invoked."
    return Table(headers, rows, note, words=(0, 1))


def _meals(deck: AnimaliaFigures) -> Table:
    rows = []
    for card, a_game, meals in deck.eaters:
        menu = [f"{meal.name} {percent(meal.share)}" for meal in meals[:_MOST_MEALS]]
        menu += [f"{len(meals) - _MOST_MEALS} more"] if len(meals) > _MOST_MEALS else []
        rows.append([card.name, amount(a_game), ", ".join(menu)])
    return Table(["Who ate what", "A game", "Meals"], rows, words=(0, 2))


def _held(deck: AnimaliaFigures) -> Table:
    rows = [
        [
            card_label(row),
            *(with_margin(row.numbers[key]) for key in ("drawn", "invoked", "stuck")),
            "\n".join(
                f"{held['requirement']} {percent(held['share'])}" for held in row.numbers["held_by"]
            ),
        ]
        for row in deck.cards
    ]
    note = (
        "Shares of games, ± the wider side of the 95% interval. A stuck card could not be paid "
        f"for; each requirement has its share of those turns. {PROPOSAL_MARK} has proposed values."
    )
    return Table(["Card", "Drawn", "Invoked", "Stuck", "Held by"], rows, note, words=(0, 4))
