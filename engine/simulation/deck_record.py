"""What one deck did in one game, read from the game's journal."""

from engine.animalia.cards.costs import PARAGON
from engine.animalia.rules import needs as roles
from engine.animalia.rules.compiled import Card
from engine.animalia.rules.needs import Need
from engine.animalia.rules.pieces import Piece
from engine.simulation.arena import Played
from engine.simulation.tally import Tally

MILESTONES = {"Large": "first_large", PARAGON: "first_paragon"}
SCORE_SOURCES = {
    "scores_hunt": "score_from_hunt",
    "scores_kill": "score_from_kill",
    "scores_trophy": "score_from_trophies",
    "scores_capture": "score_from_captures",
}
MEASURES = (
    *("turns", "score", *SCORE_SOURCES.values(), "cards_ravaged", "zoo_left", "opposing_zoo_left"),
    *("unplayable_hands", "resource_shortages", "food_shortages", "food_recovered"),
    *("blocking_deaths", "victims_collected", "cards_archived"),
)
BIG_DIET = 4

_OF_INTEREST = frozenset(
    ("turn", "draws", "finds", "rejects", "invokes", "creates", "recovers", *SCORE_SOURCES)
)


def big_diets(card: Card) -> list[Need]:
    return [n for n in card.needs if n.role == roles.DIET_TOTAL and n.count >= BIG_DIET]


class DeckRecord:
    """Turns are the deck's own. `food` is the Yield that it brought into play, by kind."""

    def __init__(self, game: Played, seat: int) -> None:
        self.game, self.seat = game, seat
        self.measures = dict.fromkeys(MEASURES, 0)
        self.reached: dict[str, int] = {}
        self.invoked: dict[str, int] = {}
        self.drawn: list[Piece] = []
        self.food: dict[str, int] = {}
        self.food_before: dict[tuple[str, str], int] = {}
        self._read_journal()
        self._read_ending()

    def _read_journal(self) -> None:
        measures, turn = self.measures, 0
        for kind, seat, piece, number, _ in self.game.state.journal or ():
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
            elif kind == "invokes" or kind == "creates":
                self._note_arrival(piece.card, max(turn, 1), kind == "invokes")
            elif kind == "rejects":
                self.drawn.remove(piece)
            elif kind == "recovers":
                measures["food_recovered"] += piece.card.type == "animalia"
            else:
                measures[SCORE_SOURCES[kind]] += number
                measures["victims_collected"] += kind == "scores_hunt" or kind == "scores_kill"

    def _note_arrival(self, card: Card, turn: int, invoked: bool) -> None:
        if invoked and card.slug not in self.invoked:
            self.invoked[card.slug] = turn
            for need in big_diets(card):
                self.food_before[card.slug, need.symbols[0]] = self.food.get(need.symbols[0], 0)
        for name, units in card.yields.items():
            self.food[name] = self.food.get(name, 0) + units
            if name in MILESTONES:
                self.reached.setdefault(MILESTONES[name], turn)

    def _read_ending(self) -> None:
        game, seat = self.game, self.seat
        player, shortages = game.state.players[seat], game.shortages[seat]
        self.measures.update(
            turns=game.own_turns(seat),
            score=player.score,
            zoo_left=len(player.zoo),
            opposing_zoo_left=len(game.state.players[1 - seat].zoo),
            cards_archived=len(player.archive),
            unplayable_hands=shortages.unplayable,
            resource_shortages=shortages.resources,
            food_shortages=shortages.food,
        )
        if game.outcome.winner == seat:
            self.reached["win"] = max(1, game.own_turns(seat))

    def count_into(self, tally: Tally) -> None:
        game, seat = self.game, self.seat
        shortages = game.shortages[seat]
        keys: list[tuple[str | int, ...]] = [(seat, name, n) for name, n in self.measures.items()]
        keys += [(seat, "reached", name, turn) for name, turn in self.reached.items()]
        keys += [(seat, "invoked", slug, turn) for slug, turn in self.invoked.items()]
        keys += [(seat, "drawn", slug) for slug in {piece.card.slug for piece in self.drawn}]
        keys += [(seat, "stuck", card.slug, turns) for card, turns in shortages.stuck.items()]
        keys += [(seat, "food", name, units) for name, units in self.food.items()]
        keys += [(seat, "food before", *diet, units) for diet, units in self.food_before.items()]
        went = "first" if game.first == seat else "second"
        keys.append((seat, "went", went))
        if game.outcome.winner == seat:
            keys += [(seat, "route", game.outcome.reason), (seat, "won going", went)]
        tally.update(keys)
        for (card, need), turns in shortages.held_by.items():
            tally[seat, "held by", card.slug, card.needs.index(need)] += turns
