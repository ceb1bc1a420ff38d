"""Reads what one deck did from a game's journal, and counts it into the deck's report."""

from collections.abc import Iterable
from typing import Any

from engine.animalia.cards.costs import PARAGON
from engine.animalia.cards.pool import Decklist
from engine.animalia.lab.arena import Played
from engine.animalia.rules import needs as roles
from engine.animalia.rules.library import Card, Library
from engine.animalia.rules.needs import Need
from engine.animalia.rules.pieces import Piece
from engine.simulation.deck_report import DeckReport, Record, card_use
from engine.simulation.statistics import distribution, share
from engine.simulation.tally import Histograms, Tally

MILESTONES = {"Large": "first_large", PARAGON: "first_paragon"}
SCORE_SOURCES = {
    "scores_hunt": "score_from_hunt",
    "scores_kill": "score_from_kill",
    "scores_trophy": "score_from_fungi",
    "scores_capture": "score_from_captures",
}
MEASURES = (
    *("turns", "score", *SCORE_SOURCES.values(), "score_spent"),
    *("cards_ravaged", "zoo_left", "opposing_zoo_left", "cards_drawn", "hand_left"),
    *("unplayable_hands", "resource_shortages", "food_shortages", "resources_played"),
    *("food_recovered", "cards_recovered", "fungi_sacrifices"),
    *("blocking_deaths", "victims_collected", "cards_archived"),
)
BIG_DIET = 4

_OF_INTEREST = frozenset(
    ("turn", "draws", "finds", "rejects", "invokes", "creates", "recovers", "returns", "enters")
) | {"consumes", "spends", *SCORE_SOURCES}


class BigDiet(dict[Card, int]):
    """One requirement of a card, and the food that each card seen so far is worth to it."""

    def __init__(self, card: Card, need: Need) -> None:
        self.card, self.need = card, need

    def __missing__(self, food: Card) -> int:
        """Count units of the need's one Yield, or 1 for a body that has all of its several."""
        symbols = self.need.symbols
        if self.need.role == roles.DIET_TOTAL:
            self[food] = food.yields.get(symbols[0], 0)
        else:
            self[food] = int(all(food.yields.get(s, 0) >= symbols.count(s) for s in symbols))
        return self[food]

    def food_in(self, arrivals: Iterable[Card]) -> int:
        return sum(map(self.__getitem__, arrivals))


def big_diets(card: Card) -> list[BigDiet]:
    """Return all that a Large or Paragon card eats, and any other card's Diet of four or more."""
    least = 1 if MILESTONES.keys() & card.yields.keys() else BIG_DIET
    return [BigDiet(card, n) for n in card.needs if n.role in roles.DIET_ROLES and n.count >= least]


class DeckRecord(Record):
    """What one deck did in one game.

    `arrivals` are the bodies with Yield that it brought into play.
    """

    def __init__(self, game: Played, seat: int) -> None:
        super().__init__(MEASURES, went_first=game.first == seat)
        self.game, self.seat = game, seat
        self.drawn: list[Piece] = []
        self.arrivals: list[Card] = []
        self.arrivals_before: dict[str, int] = {}
        self.meals: list[tuple[str, str]] = []
        self._eaten: set[Piece] = set()
        self._read_journal()
        self._read_ending()

    def _read_journal(self) -> None:
        measures, turn = self.measures, 0
        for kind, seat, piece, number, other, _ in self.game.state.journal or ():
            if seat != self.seat:
                if kind == "ravaged":
                    measures["cards_ravaged"] += 1
                elif kind == "dies_in_block":
                    measures["blocking_deaths"] += 1
            elif kind not in _OF_INTEREST:
                continue
            elif piece is None:
                turn += 1
            elif kind == "draws" or kind == "finds":
                self.drawn.append(piece)
                measures["cards_drawn"] += turn > 0
            elif kind == "invokes":
                self._note_invocation(piece.card, turn or 1)
            elif kind == "creates":
                self._note_arrival(piece.card, turn or 1)
            elif kind == "consumes":
                assert other is not None
                self._eaten.add(piece)
                self.meals.append((other.card.slug, piece.card.slug))
            elif kind == "rejects":
                self.drawn.remove(piece)
            elif kind in ("recovers", "returns", "enters"):
                self._note_recovery(piece, turn or 1, to_hand=kind == "recovers")
            elif kind == "spends":
                measures["score_spent"] += number
            else:
                measures[SCORE_SOURCES[kind]] += number
                measures["victims_collected"] += kind == "scores_hunt" or kind == "scores_kill"
                measures["fungi_sacrifices"] += kind == "scores_trophy"

    def _note_invocation(self, card: Card, turn: int) -> None:
        self.measures["resources_played"] += card.type == "resource"
        if card.slug not in self.invoked:
            self.invoked[card.slug] = turn
            self.arrivals_before[card.slug] = len(self.arrivals)
        self._note_arrival(card, turn)

    def _note_arrival(self, card: Card, turn: int) -> None:
        if card.yields:
            self.arrivals.append(card)
            for name in card.yields:
                if name in MILESTONES:
                    self.reached.setdefault(MILESTONES[name], turn)

    def _note_recovery(self, piece: Piece, turn: int, to_hand: bool) -> None:
        self.measures["food_recovered"] += piece in self._eaten
        self._eaten.discard(piece)
        if to_hand:
            self.measures["cards_recovered"] += 1
        else:
            self._note_arrival(piece.card, turn)

    def _read_ending(self) -> None:
        game, seat = self.game, self.seat
        player, shortages = game.state.players[seat], game.shortages[seat]
        self.measures.update(
            turns=game.own_turns(seat),
            score=player.score,
            zoo_left=len(player.zoo),
            opposing_zoo_left=len(game.state.players[1 - seat].zoo),
            hand_left=len(player.hand),
            cards_archived=len(player.archive),
            unplayable_hands=shortages.unplayable,
            resource_shortages=shortages.resources,
            food_shortages=shortages.food,
        )
        if game.outcome.winner == seat:
            self.note_win(game.outcome.reason, game.own_turns(seat))


class AnimaliaReport(DeckReport[Played]):
    routes = ("corpse", "zoo", "alien")
    milestones = tuple(MILESTONES.values())
    measures = MEASURES

    def __init__(self, library: Library, deck: Decklist, place: int) -> None:
        super().__init__(place)
        self.cards = [library.card(slug) for slug in sorted({*deck.main, *deck.aliens})]
        self.diets = [diet for card in self.cards for diet in big_diets(card)]

    def count(self, game: Played, seat: int, tally: Tally) -> None:
        record, deck, shortages = DeckRecord(game, seat), self.place, game.shortages[seat]
        keys = record.common_keys(deck, (piece.card.slug for piece in record.drawn))
        keys += [(deck, "stuck", card.slug, turns) for card, turns in shortages.stuck.items()]
        keys += [(deck, "ate", eater, meal) for eater, meal in record.meals]
        for index, diet in enumerate(self.diets):
            keys.append((deck, "food", index, diet.food_in(record.arrivals)))
            if (before := record.arrivals_before.get(diet.card.slug)) is not None:
                keys.append((deck, "food before", index, diet.food_in(record.arrivals[:before])))
        tally.update(keys)
        for (card, need), turns in shortages.held_by.items():
            tally[deck, "held by", card.slug, card.needs.index(need)] += turns

    def own_figures(self, tally: Tally, counts: Histograms, games: int) -> dict[str, Any]:
        return {
            "diets": [
                {
                    "card": diet.card.slug,
                    "requirement": diet.need.words(),
                    "yield": "+".join(diet.need.symbols),
                    "needs": diet.need.count,
                    "produced": distribution(counts["food", index]),
                    "produced_before_first": distribution(counts["food before", index]),
                }
                for index, diet in enumerate(self.diets)
            ],
            "meals": _meals(tally),
            "cards": {card.slug: _card(card, tally, counts, games) for card in self.cards},
        }


def _meals(tally: Tally) -> list[dict[str, Any]]:
    return [
        {"card": key[1], "meal": key[2], "count": tally[key]}
        for key in sorted(key for key in tally if key[0] == "ate")
    ]


def _card(card: Card, tally: Tally, counts: Histograms, games: int) -> dict[str, Any]:
    stuck, held_by = counts["stuck", card.slug], counts["held by", card.slug]
    stuck_turns = sum(turns * count for turns, count in stuck.items())
    in_zoo = card.type != "alien"
    return {
        "drawn": share(tally["drawn", card.slug], games) if in_zoo else None,
        **card_use(card.slug, counts, games),
        "stuck": share(sum(stuck.values()), games) if in_zoo else None,
        "stuck_turns": round(stuck_turns / games, 2),
        "held_by": [
            {"requirement": card.needs[index].words(), "share": round(turns / stuck_turns, 4)}
            for index, turns in sorted(held_by.items(), key=lambda held: (-held[1], held[0]))
        ],
    }
