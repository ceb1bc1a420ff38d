"""Plays the same seeds before and after a change, and measures the difference."""

from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, replace
from typing import Any, Self

from engine.core.protocol import CAPPED
from engine.simulation.adapter import AnyAdapter
from engine.simulation.arena import DECK, GOLDFISH, MATCHUP, Arena, Played
from engine.simulation.loops import count_loops, loops_in
from engine.simulation.runner import located_log
from engine.simulation.second_opinion import Claim, Observed, sign_of
from engine.simulation.statistics import (
    NEVER,
    Shift,
    judged,
    mean_count,
    mean_difference,
    share,
)
from engine.simulation.summaries import games_words
from engine.simulation.tally import Histograms, Tally

SIDES = ("before", "after")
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

    def with_expert(self) -> Self:
        twin = copy(self)
        twin.arenas = [arena.with_expert() for arena in self.arenas]
        return twin

    def measure(self, index: int, game: Played, watched: Iterable[str]) -> dict[str, int]:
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
        for place, index in enumerate(self._arenas_of(number)):
            games = self._twins(index, number)
            before, after = (
                s.measure(index, g, self.watched) for s, g in zip(self.sides, games, strict=True)
            )
            for side, game in enumerate(games):
                if game.loops and (self._reached[index] or not side):
                    log = (number * (2 if self.opponents else 1) + place) * 2 + side
                    count_loops(game.loops, log, tally)
            for name, value in before.items():
                tally["before", name, value] += 1
                tally["after", name, after[name]] += 1
                tally["difference", name, after[name] - value] += 1

    def _twins(self, index: int, number: int) -> tuple[Played, Played]:
        before = self.sides[0].arenas[index].play(number, watch=False)
        if not self._reached[index]:
            return before, before
        return before, self.sides[1].arenas[index].play(number, watch=False)

    def with_expert(self) -> Self:
        twin = copy(self)
        twin.sides = self.sides[0].with_expert(), self.sides[1].with_expert()
        return twin

    def observe(self, number: int) -> Observed:
        """Return the shifts of one number's games, and the uses in its last one."""
        shifts = {}
        for index in self._arenas_of(number):
            games, name = self._twins(index, number), "win_rate" if index else "win_turn"
            was, now = (
                s.measure(index, g, ())[name] for s, g in zip(self.sides, games, strict=True)
            )
            shifts[name] = now - was
        used, listed = (
            self.adapter.uses(games[1], DECK),
            self.adapter.listed(self.sides[1].decks[0]),
        )
        return Observed(shifts, {(DECK, slug): used.get(slug, 0) for slug in listed})

    def claims(self, report: Mapping[str, Any]) -> dict[str, Claim]:
        words = {
            "win_turn": ("The shift in the goldfish's win", "turns"),
            "win_rate": ("The shift in win rate", "points"),
        }
        shifts = {name: report["measures"].get(name) for name in words}
        return {
            name: Claim(*words[name], sign_of(shift["difference"]) if shift["clear"] else 0)
            for name, shift in shifts.items()
            if shift and shift["verdict"] != "same"
        }

    def card_label(self, deck: int, slug: str) -> str:
        return self.names[slug]

    @property
    def names(self) -> dict[str, str]:
        return dict(named for s in self.sides for named in s.adapter.involved(s.decks).items())

    def _arenas_of(self, number: int) -> list[int]:
        """Return a number's arenas.

        Each opponent lasts two games, so that the deck has both seats against each.
        """
        return [0, 1 + number // 2 % self.opponents] if self.opponents else [0]

    def log(self, number: int) -> dict[str, Any]:
        """Log one game. They go: a goldfish before, its twin after, then a matchup and its twin."""
        return located_log(self, number)

    def locate(self, number: int) -> tuple[Arena[Any, Any], int, dict[str, Any]]:
        game, place = divmod(number, 4 if self.opponents else 2)
        side, index = place % 2, self._arenas_of(game)[place // 2]
        about = {"number": number, "side": SIDES[side], "opponent": index - 1 if index else None}
        return self.sides[side].arenas[index], game, about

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
            "loops": loops_in(tally, self.names),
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
        names, used = self.names, self.adapter.invoked_word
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
