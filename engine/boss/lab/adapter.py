"""The Boss game's simulation adapter."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence

from msgspec.structs import replace

from engine.boss.cards import BossCard, CardPool, Decklist, starting_hp
from engine.boss.lab.arena import BossArena, Played
from engine.boss.lab.deck_report import ROUTES, BossReport, DeckRecord
from engine.boss.rules.setup import ENGINE_VERSION
from engine.core.wording import listing
from engine.simulation.adapter import Report, SimulationAdapter
from engine.simulation.arena import MATCHUP, Terms
from engine.simulation.summaries import percent

UNKNOWN_ABILITIES = "Its abilities are unknown, so it played with none."
_SOURCES = {"attack": "attacks", "stealth": "Stealth", "charge": "Charge"}


class BossAdapter(SimulationAdapter[Decklist, Played]):
    version = ENGINE_VERSION
    earlier_versions = (1,)
    route_words = {
        "attack": "with an attack as the last blow",
        "stealth": "with Stealth as the last blow",
        "charge": "with Charge as the last blow",
    }
    invoked_word = "placed"
    draw_words = "ended in a stalemate"

    def __init__(self, pool: CardPool) -> None:
        self.pool = pool

    def at_version(self, version: int) -> "BossAdapter":
        return _FirstVersionAdapter(self.pool) if version == _FirstVersionAdapter.version else self

    def arena(self, decks: Sequence[Decklist], seed: int, terms: Terms = MATCHUP) -> BossArena:
        return BossArena(self.pool, decks, seed, terms, self.version)

    def record(self, game: Played, seat: int) -> DeckRecord:
        return DeckRecord(game, seat)

    def uses(self, game: Played, seat: int) -> Counter[str]:
        placed = (it for it in game.state.journal or () if it.kind == "places")
        return Counter(it.piece.card.slug for it in placed if it.piece and it.seat == seat)

    def deck_report(self, deck: Decklist, place: int) -> BossReport:
        return BossReport(deck, place)

    def listed(self, deck: Decklist) -> Collection[str]:
        return {*deck.main, deck.boss}

    def involved(self, decks: Sequence[Decklist]) -> Mapping[str, str]:
        return {card.slug: card.name for card in self._cards(decks)}

    def ignored(self, decks: Sequence[Decklist]) -> list[dict[str, str]]:
        return [
            {"card": card.slug, "text": text}
            for card in self._cards(decks)
            for text in (card.free_text, UNKNOWN_ABILITIES if card.keywords is None else None)
            if text
        ]

    def what_decides(self, decks: Sequence[Decklist]) -> object:
        rules = self.pool.format
        cards = [(c.power, c.endanger_level, c.keywords or ()) for c in self._cards(decks)]
        hp = [starting_hp(self.pool.definitions[deck.boss], rules) for deck in decks]
        return decks, cards, hp, replace(rules, deck_size=1, copy_limit=1, boss_hp=1)

    def goldfish_remarks(self, deck: Report) -> list[str]:
        return [_damage("the deck", deck)]

    def matchup_remarks(self, decks: Sequence[Report], names: Sequence[str]) -> list[str]:
        return [_damage(name, deck) for name, deck in zip(names, decks, strict=True)]

    def _cards(self, decks: Sequence[Decklist]) -> list[BossCard]:
        slugs = sorted({slug for deck in decks for slug in self.listed(deck)})
        return [self.pool.definitions[slug] for slug in slugs]


class _FirstVersionAdapter(BossAdapter):
    version = 1


def _damage(subject: str, deck: Report) -> str:
    dealt = {
        route: sum(n * games for n, games in deck["measures"][f"damage_by_{route}"]["histogram"])
        for route in ROUTES.values()
    }
    if not (total := sum(dealt.values())):
        return f"The opposing Boss took no damage from {subject}."
    parts = [f"{percent(n / total)} came from {_SOURCES[route]}" for route, n in dealt.items() if n]
    return f"Of the damage that {subject} dealt, {listing(parts)}."
