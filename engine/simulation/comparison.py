"""What if: the same seeds played before and after a change, and the difference between them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from engine.animalia.cards.decklist import Decklist
from engine.animalia.cards.pool import CardPool
from engine.animalia.cards.wording import ignored_text
from engine.animalia.rules.decisions import CAPPED
from engine.animalia.rules.library import Library
from engine.simulation import ENGINE_VERSION
from engine.simulation.arena import DECK, Arena
from engine.simulation.deck_record import DeckRecord
from engine.simulation.statistics import TURNS_REPORTED, mean, mean_difference, share
from engine.simulation.summaries import games_words
from engine.simulation.tally import Histograms, Tally

_SIDES = ("before", "after")
_NEVER = TURNS_REPORTED + 1
_IN_TURNS = ("win_turn",)


@dataclass(frozen=True)
class Side:
    """A deck as it is on one side of a change, and the field that it plays for a win rate.

    `target` is the Zoo that its goldfish hits score from: by default, a copy of the deck.
    """

    pool: CardPool
    deck: Decklist
    field: Sequence[Decklist] = ()
    target: Decklist | None = None


class _Trials:
    def __init__(self, side: Side, seed: int) -> None:
        self.library = Library(side.pool)
        self.decks = [side.deck, *side.field]
        decks = (side.deck, side.target or side.deck)
        self.goldfish = Arena(self.library, decks, seed, passive=True)
        self.matchups = [Arena(self.library, (side.deck, foe), seed) for foe in side.field]

    def measure(self, number: int, watched: Iterable[str]) -> dict[str, int]:
        game = self.goldfish.play(number, watch=False)
        record = DeckRecord(game, DECK)
        values = {
            "win_turn": record.reached.get("win", _NEVER),
            "had_large": int("first_large" in record.reached),
            "had_paragon": int("first_paragon" in record.reached),
            "capped": int(game.outcome == CAPPED),
        }
        values |= {f"invoked {slug}": int(slug in record.invoked) for slug in watched}
        if self.matchups:
            # Each opponent in turn for two games, so that the deck has both seats against each.
            arena = self.matchups[number // 2 % len(self.matchups)]
            outcome = arena.play(number, watch=False).outcome
            values["win_rate"] = int(outcome.winner == DECK)
            values["capped"] += outcome == CAPPED
        return values


class Comparison:
    """Each number is a goldfish game on each side and, given a field, a matchup game too.

    `watched` are the cards to report on, such as those that changed.
    """

    def __init__(
        self, before: Side, after: Side, seed: int = 1, watched: Iterable[str] = ()
    ) -> None:
        assert len(before.field) == len(after.field), "games are paired by opponent"
        self.trials = _Trials(before, seed), _Trials(after, seed)
        self.seed = seed
        in_deck = {*before.deck.main, *before.deck.aliens, *after.deck.main, *after.deck.aliens}
        self.watched = sorted(in_deck.intersection(watched))

    def play(self, number: int, tally: Tally) -> None:
        before, after = (trials.measure(number, self.watched) for trials in self.trials)
        for name, value in before.items():
            tally["before", name, value] += 1
            tally["after", name, after[name]] += 1
            tally["difference", name, after[name] - value] += 1

    def log(self, number: int) -> dict[str, Any]:
        """Goldfish games: even numbers before the change, and each next one its twin after it."""
        game, side = divmod(number, 2)
        return self.trials[side].goldfish.log(game) | {"number": number, "side": _SIDES[side]}

    def report(self, tally: Tally, games: int) -> dict[str, Any]:
        counts = Histograms(tally)
        names = ["win_turn", "had_large", "had_paragon"]
        names += ["win_rate"] if self.trials[0].matchups else []
        measures = {name: _measure(counts, name, games) for name in names}
        capped = (n * count for side in _SIDES for n, count in counts[side, "capped"].items())
        ignored = [
            text for t in self.trials for text in ignored_text(t.library.involved_in(t.decks))
        ]
        cards = {slug: _measure(counts, f"invoked {slug}", games) for slug in self.watched}
        return {
            "kind": "comparison",
            "games": games,
            "seed": self.seed,
            "engine_version": ENGINE_VERSION,
            "summary": self._summary(measures, cards, games),
            "capped": sum(capped),
            "measures": measures,
            "cards": cards,
            "ignored": list({(text["card"], text["text"]): text for text in ignored}.values()),
        }

    def _summary(self, measures: dict[str, Any], cards: dict[str, Any], games: int) -> str:
        sentences = [f"Bots played the same {games_words(games)} before and after."]
        speed = measures["win_turn"]
        if speed["clear"]:
            way = "later" if speed["difference"]["value"] > 0 else "sooner"
            sentences.append(f"The deck wins a goldfish {_size(speed, 1, 2, 'turns')} {way}.")
        else:
            sentences.append("There is no clear difference in speed.")
        if (rate := measures.get("win_rate")) and rate["clear"]:
            sentences.append(f"Its win rate {_shift(rate)}.")
        elif rate:
            sentences.append("There is no clear difference in win rate.")
        names = self.trials[0].library.pool.definitions | self.trials[1].library.pool.definitions
        clear = [(slug, card) for slug, card in cards.items() if card["clear"]]
        for slug, card in sorted(clear, key=lambda entry: -abs(entry[1]["difference"]["value"]))[
            :2
        ]:
            sentences.append(f"The share of games with {names[slug].name} invoked {_shift(card)}.")
        return " ".join(sentences)


def _measure(counts: Histograms, name: str, games: int) -> dict[str, Any]:
    sides = {
        side: mean(counts[side, name])
        if name in _IN_TURNS
        else share(counts[side, name].get(1, 0), games)
        for side in _SIDES
    }
    difference = mean_difference(counts["difference", name])
    clear = difference["low"] > 0 or difference["high"] < 0
    return sides | {"difference": difference, "clear": clear}


def _size(measure: dict[str, Any], scale: int, digits: int, unit: str) -> str:
    difference = measure["difference"]
    low, high = sorted(abs(difference[end]) * scale for end in ("low", "high"))
    value = abs(difference["value"]) * scale
    return f"{value:.{digits}f} {unit} (95% interval: {low:.{digits}f} to {high:.{digits}f})"


def _shift(measure: dict[str, Any]) -> str:
    way = "rises" if measure["difference"]["value"] > 0 else "falls"
    before, after = (measure[side]["value"] for side in _SIDES)
    return f"{way} from {before:.0%} to {after:.0%}, by {_size(measure, 100, 1, 'points')}"
