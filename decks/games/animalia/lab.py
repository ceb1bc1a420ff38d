"""Animalia in the lab: its measures, its report's own figures, and changes in words."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from cards.files.reading.cells import split_stats
from cards.files.reading.values import Blank
from cards.games.animalia.catalog import ANIMALIA
from cards.games.animalia.files.cells import COST_FIELDS, AnimaliaCells
from cards.games.animalia.files.symbols import cost_text
from cards.plugins.game import Values
from cards.pools.resolved import PoolCard, ResolvedPool
from cards.tabular.cells import CellError
from decks.lab.charts.histograms import Histogram, histogram_of
from decks.lab.charts.shares import amount, percent
from decks.lab.core.interface import WIN, Lab, Measure
from decks.lab.reports.deck_figures import (
    CardRow,
    DeckFigures,
    Distribution,
    Share,
    counts_of,
    distribution_rows,
    interval_row,
)
from decks.lab.reports.full_report import INTERVAL, card_label, spread, with_margin
from decks.lab.reports.view import CsvRow, TextTable
from decks.lab.whatif.verbs import BETWEEN_PARTS, Verbs
from engine.animalia.cards.costs import CostColumn, parse_cost
from engine.animalia.cards.pool import Decklist
from engine.animalia.lab.adapter import AnimaliaAdapter
from engine.animalia.rules.library import Library
from engine.core.schema import PROPOSAL_MARK

MILESTONES = (
    Measure("first_large", "First Large", "The turn when it first had a Large Animalia in play."),
    Measure(
        "first_paragon", "First Paragon", "The turn when it first had a Paragon Animalia in play."
    ),
    WIN,
)
ROUTES = {"corpse": "Corpse Value", "zoo": "Empty Zoo", "alien": "Alien sequence"}
_GROUPS = {
    "Score": [
        ("score", "Final score", "The value of its Corpse Pile at the end."),
        ("score_from_hunt", "Score from Hunt", "Points for victims of Hunts, on either side."),
        ("score_from_kill", "Score from Kill", "Points for victims of a Kill effect."),
        ("score_from_fungi", "Score from Fungi", "Points for trophies, which Fungi makes."),
        ("score_from_captures", "Score from captures", "Points for Animalia taken by direct hits."),
        ("score_spent", "Score spent", "Points given up by paying with Corpses."),
    ],
    "Deaths": [
        (
            "blocking_deaths",
            "Blocking deaths",
            "Opposing Animalia that died in an ordinary block, which scores nothing.",
        ),
        (
            "victims_collected",
            "Victims collected",
            "Opposing Animalia that it scored by Hunt or Kill.",
        ),
        ("cards_archived", "Cards archived", "Cards that it spent from its Corpse Pile, for good."),
    ],
    "Zoo and draws": [
        ("turns", "Turns played", "Its own turns, up to the end of the game."),
        ("cards_ravaged", "Cards Ravaged", "Cards Ravaged from the opposing Zoo, captured or not."),
        ("zoo_left", "Own Zoo left", "Cards in its own Zoo at the end."),
        ("opposing_zoo_left", "Opposing Zoo left", "Cards in the opposing Zoo at the end."),
        ("cards_drawn", "Cards drawn", "Cards drawn or searched for, after the opening hand."),
        ("hand_left", "Hand left", "Cards in its hand at the end."),
    ],
    "Shortages": [
        (
            "unplayable_hands",
            "Unplayable hands",
            "Turns when it played no card but a Resource, and held no other that it could pay for.",
        ),
        (
            "resource_shortages",
            "Resource shortages",
            "Turns when a card in hand needed more Resources than it had in play, ready or not.",
        ),
        (
            "food_shortages",
            "Food shortages",
            "Turns when a card in hand lacked its Diet, Blood, Corpses or an Animalia to offer.",
        ),
    ],
    "Resources and recovery": [
        ("resources_played", "Resources played", "Resource cards that it put into play."),
        ("fungi_sacrifices", "Fungi sacrifices", "Sacrifices that it turned into trophies."),
        ("food_recovered", "Food recovered", "Consumed cards that came back from its discard."),
        ("cards_recovered", "Cards recovered", "Cards of any kind taken from its discard to hand."),
    ],
}
GROUPS = {title: [Measure(*row) for row in rows] for title, rows in _GROUPS.items()}
_MOST_MEALS = 4
_NONE_OF = re.compile(r"(?:no|0) (\D+)", re.IGNORECASE)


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

    def own_tables(self) -> list[TextTable]:
        return [_diets(self), _meals(self), _held(self)]

    def own_figures(self) -> Iterator[CsvRow]:
        for diet in self.diets:
            for name, food in (("produced", diet.produced), ("produced_before_first", diet.before)):
                yield from distribution_rows(f"{name} {diet.requirement}", food, diet.card.name)
        for eater, _, meals in self.eaters:
            yield from (CsvRow("meals", m.times, card=eater.name, detail=m.name) for m in meals)

    def card_figures(self, row: CardRow) -> Iterator[CsvRow]:
        name, numbers = row.card.name, row.numbers
        for key in ("drawn", "invoked", "stuck"):
            if numbers[key]:
                yield interval_row(key, numbers[key], card=name)
        yield CsvRow("stuck_turns", numbers["stuck_turns"], card=name)
        for held in numbers["held_by"]:
            yield CsvRow("held_by", held["share"], card=name, detail=held["requirement"])


def _diets(deck: AnimaliaFigures) -> TextTable:
    rows = [
        [diet.card.name, diet.requirement, *spread(diet.produced)[:2], *spread(diet.before)[:2]]
        for diet in deck.diets
    ]
    headers = ["Big Diet", "Needs", "Made", INTERVAL, "Before", INTERVAL]
    note = "That food made in a whole game, and before the card was first invoked."
    return TextTable(headers, rows, note, words=(0, 1))


def _meals(deck: AnimaliaFigures) -> TextTable:
    rows = []
    for card, a_game, meals in deck.eaters:
        menu = [f"{meal.name} {percent(meal.share)}" for meal in meals[:_MOST_MEALS]]
        menu += [f"{len(meals) - _MOST_MEALS} more"] if len(meals) > _MOST_MEALS else []
        rows.append([card.name, amount(a_game), ", ".join(menu)])
    return TextTable(["Who ate what", "A game", "Meals"], rows, words=(0, 2))


def _held(deck: AnimaliaFigures) -> TextTable:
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
    return TextTable(["Card", "Drawn", "Invoked", "Stuck", "Held by"], rows, note, words=(0, 4))


class AnimaliaVerbs(Verbs):
    """Reads changes to Animalia's cards: "Blue Whale needs 12 Plankton", "Orca is 6/5"."""

    examples = ("Blue Whale needs 12 Plankton", "Orca: damage = 6", "victory at 30")
    help_template = "games/animalia/report/changes.html"
    has_example = "“has 6 damage”, or “gains Hunt” for a keyword"
    words = (*Verbs.words, "also needs", "needs", "costs")
    rules = {
        "victory_target": "victory victoryscore victorypoints win target",
        "hand_size": "hand openinghand startinghand",
        "draws": "draw drawsaturn drawsperturn",
        "first_turn_draws": "firstturndraw",
        "resource_plays": "resourcesaturn resourcesperturn",
        "main_size": "maindeck maindecksize decksize",
        "alien_size": "aliendeck aliendecksize",
        "copy_limit": "copies maxcopies",
    }

    def __init__(self, card: PoolCard, pool: ResolvedPool) -> None:
        super().__init__(card, pool)
        self.format = ANIMALIA.format_of(pool)
        self.fields = AnimaliaCells(self.format)

    @classmethod
    def optional_fields(cls, values: Values) -> list[str]:
        return ["copy_limit"]

    def read(self, field: str, text: str) -> Values:
        if field == "stats":
            damage, defense = split_stats(text)
            return self.set("damage", damage) | self.set("defense", defense)
        value = self.fields.read(field, text)
        if value is None or isinstance(value, Blank):
            raise CellError("Games need a known value.")
        if field in COST_FIELDS:
            return {"cost": cost_text(self._with_part(field, value))}
        return {field: value}

    def keywords(self, text: str) -> list[str]:
        return self.fields.keywords.read(text)

    def described_as(self, text: str) -> Values:
        return self.set("stats", text.removeprefix("a "))

    def costs(self, text: str) -> Values:
        return self.set("cost", text)

    def needs(self, text: str) -> Values:
        """Set new counts for the columns that it names. The others stay."""
        columns = {_key(column): column for column in self._cost()}
        for column in self._counts(text):
            if _key(column) not in columns:
                raise CellError(
                    f"{self.name} costs {self.values['cost'] or 'nothing'}, with no "
                    f"[{'+'.join(column.symbols)}]. Write “also needs” to add to that, "
                    "or “costs” to replace it all.",
                    "ambiguous_value",
                )
            columns[_key(column)] = columns[_key(column)]._replace(count=column.count)
        return {"cost": cost_text(list(columns.values()))}

    def also_needs(self, text: str) -> Values:
        return {"cost": cost_text([*self._cost(), *self._columns(text)])}

    def _cost(self) -> tuple[CostColumn, ...]:
        if self.values["cost"] is None:
            raise CellError(f"The cost of {self.name} is unknown. Give all of it with “costs”.")
        return parse_cost(self.values["cost"], self.format)

    def _counts(self, text: str) -> list[CostColumn]:
        """Read counts that, unlike a cost's, can be 0, as in "no Kelp and 2 Plankton"."""
        parts = BETWEEN_PARTS.split(text)
        dropped = [self._columns(said[1]) for said in map(_NONE_OF.fullmatch, parts) if said]
        rest = ", ".join(part for part in parts if not _NONE_OF.fullmatch(part))
        if re.search(r"(?<!\d)0", rest) or any(len(columns) > 1 for columns in dropped):
            raise CellError("Write it like “needs no Kelp, 2 Plankton”.", "ambiguous_value")
        zeros = [columns[0]._replace(count=0) for columns in dropped]
        return [*zeros, *(self._columns(rest) if rest else ())]

    def _columns(self, text: str) -> tuple[CostColumn, ...]:
        if not (columns := parse_cost(cost_text(self.fields.symbols.cost(text)), self.format)):
            raise CellError("Say of what, as in “needs 2 Kelp”, or write “costs nothing”.")
        return columns

    def _with_part(self, field: str, columns: list[CostColumn]) -> list[CostColumn]:
        """Replace the cost's Diet or its Resources, and leave the other as it is."""
        if field == "cost":
            return columns
        part = self.format.yields if field == "diet" else self.format.resource_types
        if any(column.symbols[0] not in part for column in columns):
            raise CellError(
                "That is not all in this part of the cost. Give the whole with “costs”."
            )
        kept = [column for column in self._cost() if column.symbols[0] not in part]
        return [*kept, *columns] if field == "diet" else [*columns, *kept]


def _key(column: CostColumn) -> tuple[str, ...]:
    return tuple(sorted(column.symbols))


class AnimaliaLab(Lab):
    adapter_type = AnimaliaAdapter
    figures_type = AnimaliaFigures
    verbs = AnimaliaVerbs
    milestones = MILESTONES
    measure_groups = GROUPS
    routes = ROUTES
    compared_milestones = {"had_large": "Had a Large Animalia", "had_paragon": "Had a Paragon"}
    has_mulligan = True
    sections_template = "games/animalia/report/sections.html"
    sections = {"food": "Food", "cards": "Cards"}

    endings_note = (
        "A deck wins by reaching the Corpse Value, by emptying the opposing Zoo, or by finishing "
        "its Alien sequence."
    )
    measures_note = "Unplayable hands and shortages count turns."
    goldfish_question = "How fast is it, and what gets stuck?"
    opponent_label = "Hits score from the Zoo of"
    score_word = "score"
    counted_cards = "cards and tokens"

    def adapter(self, pool: ResolvedPool) -> AnimaliaAdapter:
        return AnimaliaAdapter(ANIMALIA.engine_pool_of(pool))

    def decklist(self, name: str, copies: Mapping[str, int], pool: ResolvedPool) -> Decklist:
        cards = ANIMALIA.engine_pool_of(pool).definitions
        aliens = {slug: n for slug, n in copies.items() if cards[slug].type == "alien"}
        return Decklist({slug: n for slug, n in copies.items() if slug not in aliens}, aliens)

    def brought_in(self, slugs: Iterable[str], pool: ResolvedPool) -> Mapping[str, str]:
        """Return a list's tokens, its Deckend, and the Basics that its Resources inherit from."""
        cards = ANIMALIA.engine_pool_of(pool)
        involved = Library(cards).involved([*slugs, cards.deckend.slug] if cards.deckend else slugs)
        return {card.slug: "token" if card.token else "basic" for card in involved}


LAB: Lab = AnimaliaLab()
