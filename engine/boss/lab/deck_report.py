"""Reads what one deck did from a Boss game's journal, and counts it into the deck's report."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from engine.boss.cards import Decklist
from engine.boss.lab.arena import Played
from engine.boss.rules.state import JournalEntry, Piece
from engine.simulation.deck_report import DeckReport, Record, card_use
from engine.simulation.statistics import mean_count, share
from engine.simulation.tally import Histograms, Tally

# By the journal's word for that damage. A win's route is that of the last point.
ROUTES = {"hits": "attack", "stealth": "stealth", "charge": "charge"}
MILESTONES = ("first_damage", "deck_empty")
MEASURES = (
    *("damage", *(f"damage_by_{route}" for route in ROUTES.values()), "hp_left"),
    *("defeats_by_attack", "defeats_by_hunt", "animals_lost", "team_ups", "boss_attacks"),
    *("blocks", "escapes", "forages"),
    *("turns", "animals_placed", "animals_replaced", "cards_drawn", "deck_left", "hand_left"),
)
# Counted for each card. Every member of a Team Up has a part in what it does.
DEEDS = ("damage", "defeats", "lost")

_DEFEATS = {"defeats": "defeats_by_attack", "hunts": "defeats_by_hunt"}


class DeckRecord(Record):
    def __init__(self, game: Played, seat: int) -> None:
        super().__init__(MEASURES, went_first=game.first == seat)
        self.drawn: list[str] = []
        self.deeds: Counter[tuple[str, str]] = Counter()
        self._player = player = game.state.players[seat]
        self._deck_size = sum(game.decks[seat].main.values())
        self._team: tuple[Piece, ...] = ()
        self._last_blow = ""
        self.invoked[player.boss.card.slug] = 1
        active = None
        for entry in game.state.journal or ():
            active = entry.seat if entry.kind == "turn" else active
            if entry.seat == seat:
                self._note(entry, on_own_turn=active == seat)
            elif entry.kind in _DEFEATS and entry.piece:
                self.measures["animals_lost"] += 1
                self._credit("lost", [entry.piece])
        self.measures.update(
            hp_left=player.hp, deck_left=len(player.deck), hand_left=len(player.hand)
        )
        if game.outcome.winner == seat:
            self.note_win(self._last_blow, self._turn)

    @property
    def _turn(self) -> int:
        return max(1, self.measures["turns"])

    def _note(self, entry: JournalEntry, on_own_turn: bool) -> None:
        kind, piece, measures = entry.kind, entry.piece, self.measures
        if piece is None:
            measures["turns"] += kind == "turn"
        elif kind == "draws":
            self._note_draw(piece)
        elif kind == "places":
            measures["animals_placed"] += 1
            self.invoked.setdefault(piece.card.slug, self._turn)
        elif kind in ("discards", "escapes"):
            # On its own turn, only a replacement makes an animal leave.
            measures["animals_replaced"] += on_own_turn
            measures["escapes"] += kind == "escapes"
        elif kind == "attacks":
            self._team = entry.others
            measures["team_ups"] += len(entry.others) > 1
            measures["boss_attacks"] += self._player.boss in entry.others
        elif kind in _DEFEATS:
            measures[_DEFEATS[kind]] += 1
            self._credit("defeats", entry.others)
        elif kind in ROUTES:
            self._note_damage(ROUTES[kind], self._team if kind == "hits" else [piece])
        elif kind in ("blocks", "forages"):
            measures[kind] += 1

    def _note_draw(self, piece: Piece) -> None:
        self.drawn.append(piece.card.slug)
        self.measures["cards_drawn"] += self.measures["turns"] > 0
        if len(self.drawn) == self._deck_size:
            self.reached["deck_empty"] = self._turn

    def _note_damage(self, route: str, by: Iterable[Piece]) -> None:
        self.measures["damage"] += 1
        self.measures[f"damage_by_{route}"] += 1
        self.reached.setdefault("first_damage", self._turn)
        self._last_blow = route
        self._credit("damage", by)

    def _credit(self, deed: str, pieces: Iterable[Piece]) -> None:
        """Credit each card with a deed. Two copies in one Team Up count once."""
        self.deeds.update({(deed, piece.card.slug) for piece in pieces})


class BossReport(DeckReport[Played]):
    routes = tuple(ROUTES.values())
    milestones = MILESTONES
    measures = MEASURES

    def __init__(self, deck: Decklist, place: int) -> None:
        super().__init__(place)
        self.boss, self.slugs = deck.boss, sorted({*deck.main, deck.boss})

    def count(self, game: Played, seat: int, tally: Tally) -> None:
        record = DeckRecord(game, seat)
        tally.update(record.common_keys(self.place, record.drawn))
        tally.update((self.place, "deed", *deed, n) for deed, n in record.deeds.items())

    def own_figures(self, tally: Tally, counts: Histograms, games: int) -> dict[str, Any]:
        cards = {slug: self._card(slug, tally, counts, games) for slug in self.slugs}
        return {"boss": self.boss, "cards": cards}

    def _card(self, slug: str, tally: Tally, counts: Histograms, games: int) -> dict[str, Any]:
        deeds = {deed: counts["deed", deed, slug] for deed in DEEDS}
        return {
            "drawn": None if slug == self.boss else share(tally["drawn", slug], games),
            **card_use(slug, counts, games),
            **{deed: mean_count(n | {0: games - sum(n.values())}) for deed, n in deeds.items()},
        }
