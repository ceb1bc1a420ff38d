"""A deck played by the default bot against an opponent that keeps its hand and does nothing."""

from typing import Any

from engine.animalia.bots.playout import play_out
from engine.animalia.bots.roster import default_bot
from engine.animalia.cards.decklist import Decklist
from engine.animalia.cards.pool import CardPool
from engine.animalia.cards.wording import ignored_text
from engine.animalia.rules.decisions import CAPPED
from engine.animalia.rules.library import Library
from engine.animalia.rules.setup import Lineup
from engine.animalia.rules.state import State
from engine.errors import InputError
from engine.simulation.deck_tally import TURNS_REPORTED, count_deck, deck_report
from engine.simulation.runner import Tally, game_seed
from engine.simulation.statistics import share

SEATS = ("first", "second", "both")
_DECK, _OPPONENT = 0, 1
_ROUTE_WORDS = {
    "corpse": "by Corpse Value",
    "zoo": "by emptying the opposing Zoo",
    "alien": "by the Alien sequence",
}


class Goldfish:
    def __init__(
        self,
        pool: CardPool,
        deck: Decklist,
        opponent: Decklist | None = None,
        seed: int = 1,
        seat: str = "both",
        mulligan: bool = True,
    ) -> None:
        if seat not in SEATS:
            raise InputError("invalid_request", f"The seat must be one of {', '.join(SEATS)}.")
        self.deck = deck
        self.lineup = Lineup(Library(pool), (deck, opponent or deck))
        self.seed, self.seat, self.mulligan = seed, seat, mulligan
        for zoo, whose in zip(self.lineup.zoos, ("deck", "opposing deck"), strict=True):
            if len(zoo) <= pool.format.hand_size:
                message = f"The {whose} needs more Main Deck cards than an opening hand takes."
                raise InputError("deck_too_small", message)

    def deal(self, number: int) -> State:
        goes_first = self.seat == "first" or (self.seat == "both" and number % 2 == 0)
        state = self.lineup.deal(
            game_seed(self.seed, number),
            first=_DECK if goes_first else _OPPONENT,
            passive=_OPPONENT,
            mulligans=self.mulligan,
            keep_journal=True,
        )
        state.last_turn = 2 * TURNS_REPORTED
        return state

    def play(self, number: int, tally: Tally) -> None:
        state = self.deal(number)
        first = state.active
        outcome = play_out(state, (default_bot, default_bot))
        count_deck(state, _DECK, tally)
        if outcome.winner is None:
            tally["capped" if outcome == CAPPED else "draws",] += 1
        elif outcome.winner == first:
            tally["first player wins",] += 1

    def report(self, tally: Tally, games: int) -> dict[str, Any]:
        deck = deck_report(tally, _DECK, [*self.deck.main, *self.deck.aliens], games)
        capped, draws = tally["capped",], tally["draws",]
        return {
            "kind": "goldfish",
            "games": games,
            "seed": self.seed,
            "summary": _summary(deck, games, losses=games - deck["wins"] - capped - draws),
            "draws": draws,
            "capped": capped,
            "first_player_win_rate": share(tally["first player wins",], games),
            "decks": [deck],
            "ignored": ignored_text(self.lineup.library.involved_in([self.deck])),
        }


def _summary(deck: dict[str, Any], games: int, losses: int) -> str:
    turns, routes = deck["turns"], deck["routes"]
    played = f"{games:,} game{'' if games == 1 else 's'}"
    sentences = [f"A bot won {deck['wins']:,} of {played} against a passive opponent."]
    if deck["wins"]:
        route = _ROUTE_WORDS[max(routes, key=routes.get)]
        sentences.append(f"The median win came on turn {turns['win']['median']}, mostly {route}.")
    if losses:
        sentences.append(f"It lost {losses:,}.")
    for key, name in (("first_large", "Large"), ("first_paragon", "Paragon")):
        reached = turns[key]
        if reached["median"] is None:
            sentences.append(f"It never invoked a {name} Animalia.")
        else:
            sentences.append(
                f"It invoked a {name} Animalia in {reached['share']['value']:.0%} of games, "
                f"typically by turn {reached['median']}."
            )
    return " ".join(sentences)
