"""Plays the same seeds before and after a change, and measures the difference."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from engine.core.protocol import CAPPED
from engine.simulation.adapter import AnyAdapter
from engine.simulation.arena import DECK, GOLDFISH, MATCHUP, Arena
from engine.simulation.statistics import (
    TURNS_REPORTED,
    Shift,
    judged,
    mean_count,
    mean_difference,
    share,
)
from engine.simulation.summaries import games_words
from engine.simulation.tally import Histograms, Tally

SIDES = ("before", "after")
# What a goldfish that is never won counts as.
NEVER = TURNS_REPORTED + 1
_CARDS_IN_A_SUMMARY = 2


@dataclass(frozen=True)
class Side:
    """A deck as it is on one side of a change, and the field that it plays for a win rate.

    `target` is its goldfish's passive opponent: by default, a copy of the deck.
    """

    adapter: AnyAdapter
    deck: object
    field: Sequence[object] = ()
    target: object = None

    @property
    def lineups(self) -> list[tuple[object, object]]:
        """Return the decks of its goldfish, and then those of each matchup."""
        return [(self.deck, foe) for foe in (self.target or self.deck, *self.field)]


class _SideArenas:
    """One side's arenas. The first is the goldfish's, and the others are the field's.

    Every deck is shuffled as its counterpart in `before` is.
    """

    def __init__(self, side: Side, before: Side, seed: int) -> None:
        self.adapter = adapter = side.adapter
        self.decks = [side.deck, *side.field]
        self.arenas = [
            adapter.arena(decks, seed, replace(MATCHUP if index else GOLDFISH, paired_with=old))
            for index, (decks, old) in enumerate(zip(side.lineups, before.lineups, strict=True))
        ]

    def measure(self, index: int, number: int, watched: Iterable[str]) -> dict[str, int]:
        game = self.arenas[index].play(number, watch=False)
        capped = int(game.outcome == CAPPED)
        if index:
            return {"win_rate": int(game.outcome.winner == DECK), "capped": capped}
        record, milestones = self.adapter.record(game, DECK), self.adapter.compared_milestones
        return {
            "win_turn": record.reached.get("win", NEVER),
            **{name: int(key in record.reached) for name, key in milestones.items()},
            "capped": capped,
            **{f"invoked {slug}": int(slug in record.invoked) for slug in watched},
        }


class Comparison:
    """Plays, for each number, a goldfish game on each side and, given a field, a matchup game.

    `watched` are the cards to report on, such as those that changed. A game that the change cannot
    reach is played once, and counts for both sides.
    """

    def __init__(
        self, before: Side, after: Side, seed: int = 1, watched: Iterable[str] = ()
    ) -> None:
        assert len(before.field) == len(after.field), "games are paired by opponent"
        self.sides = _SideArenas(before, before, seed), _SideArenas(after, before, seed)
        self.adapter, self.seed, self.opponents = after.adapter, seed, len(before.field)
        in_deck = {*before.adapter.listed(before.deck), *after.adapter.listed(after.deck)}
        self.watched = sorted(in_deck.intersection(watched))
        old, new = ([s.adapter.what_decides(a.decks) for a in s.arenas] for s in self.sides)
        self._reached = [was != now for was, now in zip(old, new, strict=True)]

    def play(self, number: int, tally: Tally) -> None:
        for index in self._arenas_of(number):
            before = after = self.sides[0].measure(index, number, self.watched)
            if self._reached[index]:
                after = self.sides[1].measure(index, number, self.watched)
            for name, value in before.items():
                tally["before", name, value] += 1
                tally["after", name, after[name]] += 1
                tally["difference", name, after[name] - value] += 1

    def _arenas_of(self, number: int) -> list[int]:
        """Return a number's arenas.

        Each opponent lasts two games, so that the deck has both seats against each.
        """
        return [0, 1 + number // 2 % self.opponents] if self.opponents else [0]

    def log(self, number: int) -> dict[str, Any]:
        """Log one game. They go: a goldfish before, its twin after, then a matchup and its twin."""
        side, index, game = self._place_of(number)
        about = {"number": number, "side": SIDES[side], "opponent": index - 1 if index else None}
        return self.sides[side].arenas[index].log(game) | about

    def locate(self, number: int) -> tuple[Arena[Any, Any], int]:
        side, index, game = self._place_of(number)
        return self.sides[side].arenas[index], game

    def _place_of(self, number: int) -> tuple[int, int, int]:
        game, place = divmod(number, 4 if self.opponents else 2)
        return place % 2, self._arenas_of(game)[place // 2], game

    def measures(self, tally: Tally, games: int, among: int = 1) -> dict[str, Shift]:
        """Return the shifts in speed and win rate.

        `among` is how many differences are judged together.
        """
        counts = Histograms(tally)
        reached = {"win_turn": self._reached[0]}
        reached |= {"win_rate": any(self._reached[1:])} if self.opponents else {}
        return {name: _shift(counts, name, games, can, among) for name, can in reached.items()}

    @property
    def measures_reached(self) -> int:
        """Count how many of speed and win rate the change can reach."""
        return self._reached[0] + any(self._reached[1:])

    def report(self, tally: Tally, games: int) -> dict[str, Any]:
        counts, measures = Histograms(tally), self.measures(tally, games)
        among = len(self.adapter.compared_milestones) + len(self.watched)

        def detail(name: str) -> Shift:
            return _shift(counts, name, games, self._reached[0], among)

        measures |= {name: detail(name) for name in self.adapter.compared_milestones}
        cards = {slug: detail(f"invoked {slug}") for slug in self.watched}
        return {
            "kind": "comparison",
            "games": games,
            "seed": self.seed,
            "engine_version": self.adapter.version,
            "summary": self._summary(measures, cards, games),
            "capped": capped_games(tally),
            "measures": measures,
            "cards": cards,
            "ignored": ignored_in([self]),
        }

    def _summary(self, measures: dict[str, Shift], cards: dict[str, Shift], games: int) -> str:
        sentences = [f"Bots played the same {games_words(games)} before and after."]
        speed = measures["win_turn"]
        if speed["clear"]:
            way = "later" if speed["difference"]["value"] > 0 else "sooner"
            sentences.append(f"The deck wins a goldfish {_size_words(speed, 1, 2, 'turns')} {way}.")
        else:
            sentences.append(_no_difference(speed, "speed"))
        if (rate := measures.get("win_rate")) and rate["clear"]:
            sentences.append(f"Its win rate {_shift_words(rate)}.")
        elif rate:
            sentences.append(_no_difference(rate, "win rate"))
        names = dict(named for s in self.sides for named in s.adapter.involved(s.decks).items())
        used = self.adapter.invoked_word
        clear = [slug for slug, card in cards.items() if card["clear"]]
        clear.sort(key=lambda slug: -abs(cards[slug]["difference"]["value"]))
        sentences += [
            f"The share of games with {names[slug]} {used} {_shift_words(cards[slug])}."
            for slug in clear[:_CARDS_IN_A_SUMMARY]
        ]
        return " ".join(sentences)


def capped_games(tally: Tally) -> int:
    return sum(tally[side, "capped", 1] for side in SIDES)


def ignored_in(comparisons: Iterable[Comparison]) -> list[dict[str, str]]:
    sides = (side for comparison in comparisons for side in comparison.sides)
    texts = (text for side in sides for text in side.adapter.ignored(side.decks))
    return list({(text["card"], text["text"]): text for text in texts}.values())


def _shift(counts: Histograms, name: str, games: int, can_differ: bool, among: int) -> Shift:
    sides = {
        side: mean_count(counts[side, name])
        if name == "win_turn"
        else share(counts[side, name].get(1, 0), games)
        for side in SIDES
    }
    difference = mean_difference(counts["difference", name]) if can_differ else None
    shift, most = judged(difference, games, among), NEVER - 1 if name == "win_turn" else 1.0
    # After a handful of games, the normal interval is wider than any difference could be.
    possible = {end: max(-most, min(value, most)) for end, value in shift["difference"].items()}
    return sides | shift | {"difference": possible}


def _no_difference(shift: Shift, what: str) -> str:
    if shift["verdict"] == "same":
        return f"Its {what} is the same: nothing that it depends on differs."
    return f"There is no clear difference in {what}."


def _size_words(shift: Shift, scale: int, digits: int, unit: str) -> str:
    """Describe the size of a difference whose interval lies to one side of 0."""
    difference = shift["difference"]
    low, high = sorted(abs(difference[end]) * scale for end in ("low", "high"))
    value = abs(difference["value"]) * scale
    return f"{value:.{digits}f} {unit} (95% interval: {low:.{digits}f} to {high:.{digits}f})"


def _shift_words(shift: Shift) -> str:
    way = "rises" if shift["difference"]["value"] > 0 else "falls"
    before, after = shift["before"]["value"], shift["after"]["value"]
    return f"{way} from {before:.0%} to {after:.0%}, by {_size_words(shift, 100, 1, 'points')}"
