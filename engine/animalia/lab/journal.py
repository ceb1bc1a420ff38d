"""Reads what one deck did from a game's journal."""

from typing import Final

from mypy_extensions import mypyc_attr

from engine.animalia.cards.costs import PARAGON
from engine.animalia.rules import needs as roles
from engine.animalia.rules.library import Card
from engine.animalia.rules.needs import Need
from engine.animalia.rules.pieces import Piece
from engine.animalia.rules.state import JournalEntry
from engine.simulation.deck_report import Record
from engine.simulation.tally import Key

MILESTONES: Final = {"Large": "first_large", PARAGON: "first_paragon"}
SCORE_SOURCES: Final = {
    "scores_hunt": "score_from_hunt",
    "scores_kill": "score_from_kill",
    "scores_trophy": "score_from_fungi",
    "scores_capture": "score_from_captures",
}
BIG_DIET: Final = 4


@mypyc_attr(serializable=True)
class BigDiet:
    """One requirement of a card, for which the report counts the food that the deck produced."""

    def __init__(self, card: Card, need: Need) -> None:
        self.card, self.need = card, need

    def food_in(self, food: Card) -> int:
        """Count units of the need's one Yield, or 1 for a body that has all of its several."""
        need = self.need
        if need.role == roles.DIET_TOTAL:
            return food.yields.get(need.symbol, 0)
        return int(need.is_met_by(food.yields))


def big_diets(card: Card) -> list[BigDiet]:
    """Return all that a Large or Paragon card eats, and any other card's Diet of four or more."""
    least = 1 if MILESTONES.keys() & card.yields.keys() else BIG_DIET
    return [BigDiet(card, need) for need in card.needs if need.is_diet and need.count >= least]


class Deeds:
    """What one seat did in one game. Reading them adds to the figures of its `record`.

    `arrivals` are the bodies with Yield that it brought into play.
    """

    def __init__(self, journal: list[JournalEntry], seat: int, record: Record) -> None:
        self.measures, self.reached, self.invoked = record.measures, record.reached, record.invoked
        self.drawn: list[Piece] = []
        self.arrivals: list[Card] = []
        self.arrivals_before: dict[str, int] = {}
        self.meals: list[tuple[str, str]] = []
        self._eaten: set[Piece] = set()
        self._turn = 0
        for entry in journal:
            if entry.seat == seat:
                self._read_own(entry)
            elif entry.kind == "ravaged":
                self.measures["cards_ravaged"] += 1
            elif entry.kind == "dies_in_block":
                self.measures["blocking_deaths"] += 1

    def _read_own(self, entry: JournalEntry) -> None:
        kind, piece, measures = entry.kind, entry.piece, self.measures
        if piece is None:
            self._turn += kind == "turn"
        elif kind == "draws" or kind == "finds":
            self.drawn.append(piece)
            measures["cards_drawn"] += self._turn > 0
        elif kind == "invokes":
            self._note_invocation(piece.card)
        elif kind == "creates":
            self._note_arrival(piece.card)
        elif kind == "consumes":
            assert entry.other is not None
            self._eaten.add(piece)
            self.meals.append((entry.other.card.slug, piece.card.slug))
        elif kind == "rejects":
            self.drawn.remove(piece)
        elif kind in ("recovers", "returns", "enters"):
            self._note_recovery(piece, to_hand=kind == "recovers")
        elif kind == "spends":
            measures["score_spent"] += entry.number
        elif kind in SCORE_SOURCES:
            measures[SCORE_SOURCES[kind]] += entry.number
            if kind != "scores_capture":
                measures[
                    "fungi_sacrifices" if kind == "scores_trophy" else "victims_collected"
                ] += 1

    def _note_invocation(self, card: Card) -> None:
        if card.is_resource:
            self.measures["resources_played"] += 1
        if card.slug not in self.invoked:
            self.invoked[card.slug] = self._turn or 1
            self.arrivals_before[card.slug] = len(self.arrivals)
        self._note_arrival(card)

    def _note_arrival(self, card: Card) -> None:
        if card.yields:
            self.arrivals.append(card)
            for name in card.yields:
                if name in MILESTONES:
                    self.reached.setdefault(MILESTONES[name], self._turn or 1)

    def _note_recovery(self, piece: Piece, to_hand: bool) -> None:
        self.measures["food_recovered"] += piece in self._eaten
        self._eaten.discard(piece)
        if to_hand:
            self.measures["cards_recovered"] += 1
        else:
            self._note_arrival(piece.card)

    def drawn_slugs(self) -> list[str]:
        return [piece.card.slug for piece in self.drawn]

    def food_keys(self, deck: int, diets: list[BigDiet]) -> list[Key]:
        """Return the tally keys of its meals, and of the food that it produced for each Diet."""
        keys: list[Key] = [(deck, "ate", eater, meal) for eater, meal in self.meals]
        for index, diet in enumerate(diets):
            first, before, total = self.arrivals_before.get(diet.card.slug, -1), 0, 0
            for position, card in enumerate(self.arrivals):
                total += diet.food_in(card)
                if position < first:
                    before = total
            keys.append((deck, "food", index, total))
            if first >= 0:
                keys.append((deck, "food before", index, before))
        return keys
