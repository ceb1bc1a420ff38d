"""Animalia's simulation adapter."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence

from msgspec.structs import replace

from engine.animalia.cards.pool import CardPool, Decklist
from engine.animalia.cards.wording import ignored_text
from engine.animalia.lab.arena import AnimaliaArena, Played
from engine.animalia.lab.deck_report import AnimaliaReport, DeckRecord
from engine.animalia.rules.library import ENGINE_VERSION, Library
from engine.simulation.adapter import Report, SimulationAdapter
from engine.simulation.arena import MATCHUP, Terms
from engine.simulation.summaries import percent

_OFTEN_STUCK = 0.25  # of games


class AnimaliaAdapter(SimulationAdapter[Decklist, Played]):
    version = ENGINE_VERSION
    route_words = {
        "corpse": "by Corpse Value",
        "zoo": "by emptying the opposing Zoo",
        "alien": "by the Alien sequence",
    }
    invoked_word = "invoked"
    compared_milestones = {"had_large": "first_large", "had_paragon": "first_paragon"}

    def __init__(self, pool: CardPool) -> None:
        self.library = Library(pool, self.version)

    def arena(self, decks: Sequence[Decklist], seed: int, terms: Terms = MATCHUP) -> AnimaliaArena:
        return AnimaliaArena(self.library, decks, seed, terms)

    def record(self, game: Played, seat: int) -> DeckRecord:
        return DeckRecord(game, seat)

    def uses(self, game: Played, seat: int) -> Counter[str]:
        acts = (it for it in game.state.journal or () if it.kind in ("plays", "uses"))
        return Counter(it.piece.card.slug for it in acts if it.piece and it.seat == seat)

    def deck_report(self, deck: Decklist, place: int) -> AnimaliaReport:
        return AnimaliaReport(self.library, deck, place)

    def listed(self, deck: Decklist) -> Collection[str]:
        return {*deck.main, *deck.aliens}

    def involved(self, decks: Sequence[Decklist]) -> Mapping[str, str]:
        return {card.slug: card.name for card in self.library.involved_in(decks)}

    def ignored(self, decks: Sequence[Decklist]) -> list[dict[str, str]]:
        return ignored_text(self.library.involved_in(decks))

    def what_decides(self, decks: Sequence[Decklist]) -> object:
        library = self.library
        cards = [replace(c, copy_limit=None, retired=False) for c in library.involved_in(decks)]
        return decks, cards, replace(library.format, main_size=1, alien_size=1, copy_limit=1)

    def goldfish_remarks(self, deck: Report) -> list[str]:
        milestones = (("first_large", "Large"), ("first_paragon", "Paragon"))
        had = [_had(deck["turns"][key], name) for key, name in milestones]
        return [*had, *self._bottleneck(deck, "The")]

    def matchup_remarks(self, decks: Sequence[Report], names: Sequence[str]) -> list[str]:
        return self._bottleneck(decks[-1], f"For {names[-1]}, the")

    def _bottleneck(self, deck: Report, opening: str) -> list[str]:
        """Name the card at the top of the Stuck column. Stuck turns only break a tie."""
        held = [(slug, card) for slug, card in deck["cards"].items() if card["held_by"]]
        held.sort(key=lambda entry: (-entry[1]["stuck"]["value"], -entry[1]["stuck_turns"]))
        if not held or held[0][1]["stuck"]["value"] < _OFTEN_STUCK:
            return []
        slug, card = held[0]
        mostly = "most often " if card["held_by"][1:] else ""
        return [
            f"{opening} card most often stuck in hand was {self.library.definition(slug).name}, "
            f"in {percent(card['stuck']['value'])} of games, "
            f"{mostly}for want of {card['held_by'][0]['requirement']}."
        ]


def _had(reached: Report, name: str) -> str:
    if reached["median"] is None:
        return f"It never had a {name} Animalia."
    return (
        f"It had a {name} Animalia in {percent(reached['share']['value'])} of games, "
        f"typically by turn {reached['median']}."
    )
