"""The base of each kind's report view, and the tables, rows and logs that it gives."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, ClassVar, NamedTuple

from cards.pools.resolved import PoolCard, ResolvedPool
from decks.lab.core.setups import PlayedDeck, Report, Setup
from engine.core.protocol import SEATS
from engine.core.wording import in_one_line, listing
from engine.simulation.summaries import distinct_names, games_words

UNCHECKED = "(It played abilities that nobody has checked against its text.)"
_MOST_NAMED = 5


class TextTable(NamedTuple):
    """A table for the terminal.

    The first header is its title, and columns in `words` are not numbers.
    """

    headers: Sequence[str]
    rows: Sequence[Sequence[str]]
    note: str = ""
    words: Sequence[int] = (0,)
    # Opens a new part of the report.
    heading: str = ""


class CsvRow(NamedTuple):
    """A row of the CSV. `at` is a turn, or the count that a histogram's bar stands for."""

    measure: str
    value: float | str | None = None
    low: float | None = None
    high: float | None = None
    deck: str = ""
    card: str = ""
    detail: str = ""
    at: int | None = None


@dataclass(frozen=True)
class GameLog:
    """One game of a simulation, ready to be shown."""

    log: Mapping[str, Any]
    players: tuple[str, str]
    score_word: str

    @property
    def number(self) -> int:
        return int(self.log["number"])

    @property
    def seats(self) -> list[tuple[str, str, int]]:
        """Return each seat's letter, deck and final score."""
        return list(zip(SEATS, self.players, self.log["scores"], strict=True))

    @property
    def first(self) -> str:
        return self.players[int(self.log["first"])]

    @property
    def ending(self) -> str:
        winner, words = self.log["winner"], str(self.log["ending"])
        return words if winner is None else self.players[winner] + words.removeprefix(SEATS[winner])

    @property
    def length(self) -> int:
        """Return how many turns the player who moved last had."""
        return _own(self.log["turns"][-1]["turn"])

    @property
    def turns(self) -> list[tuple[str, int | None, list[str]]]:
        """Return each turn's heading, seat and lines. The opening hands have no seat."""
        return [(self._heading(turn), turn["seat"], turn["lines"]) for turn in self.log["turns"]]

    def _heading(self, turn: Mapping[str, Any]) -> str:
        if (seat := turn["seat"]) is None:
            return "Opening hands"
        letter = f" ({SEATS[seat]})"
        return f"Turn {_own(turn['turn'])}: {self.players[seat].removesuffix(letter)}{letter}"


def _own(turn_of_game: int) -> int:
    return (turn_of_game + 1) // 2


@dataclass(frozen=True)
class ReportView:
    """Shows one kind of report on the page, in the terminal and as CSV.

    `report` is empty until the games are played, so `title` and `conditions` must not need it.
    """

    setup: Setup
    report: Report = field(default_factory=dict)
    # For a report too long to show whole: the indexes of the decks to show in detail.
    focus: tuple[int, ...] = ()

    label: ClassVar[str]
    # The report page's body. It gets `view`, and may link a stylesheet of its own.
    template: ClassVar[str]
    # What the page can show before the games are played, or without them.
    early_template: ClassVar[str] = ""
    # Whether the page offers the way back to the first deck, and its proxies.
    offers_deck: ClassVar[bool] = False

    @property
    def title(self) -> str:
        raise NotImplementedError

    @property
    def conditions(self) -> list[str]:
        """Describe what was played, apart from the seed and the release."""
        return [games_words(self.setup.games)]

    def tables(self) -> Iterable[TextTable]:
        """Return the report's tables for the terminal."""
        raise NotImplementedError

    def figures(self) -> Iterable[CsvRow]:
        """Return the report's rows for the CSV."""
        raise NotImplementedError

    def players(self, log: Mapping[str, Any]) -> tuple[str, str]:
        """Name the decks in seats A and B of one game."""
        return self.names[0], self.names[-1]

    def game_log(self, log: Mapping[str, Any]) -> GameLog:
        return GameLog(log, self.players(log), self.setup.lab.score_word)

    @cached_property
    def names(self) -> list[str]:
        """Return the names of the setup's decks, told apart where two are alike."""
        return distinct_names([deck.name for deck in self.setup.decks])

    @cached_property
    def pool(self) -> ResolvedPool:
        return self.setup.played_pool

    def card(self, slug: str) -> PoolCard:
        """Return a card as it was when the games were played."""
        return self.pool.cards[slug]

    @property
    def lists(self) -> list[tuple[str, PlayedDeck, list[tuple[int, PoolCard]]]]:
        """Return each deck's name, record and cards, with their copies."""
        return [
            (name, deck, [(deck.cards[slug], self.card(slug)) for slug in sorted(deck.cards)])
            for name, deck in zip(self.names, self.setup.decks, strict=True)
        ]

    @property
    def byline(self) -> str:
        setup = self.setup
        reviewed = ["with a second opinion"] if setup.options.second_opinion else []
        return ", ".join(
            [*self.conditions, *reviewed, f"seed {setup.options.seed}", f"release {setup.release}"]
        )

    @property
    def loops(self) -> list[tuple[str, int, int]]:
        """Return each loop in words, with the first game that met it and that game's own turn."""
        return [
            (
                f"{it['text']} That happened in {games_words(it['games'])}.",
                it["game"],
                _own(it["turn"]),
            )
            for it in self.report.get("loops", ())
        ]

    @property
    def opinion_table(self) -> TextTable:
        """Return the cards that the expert used much more or less than the default bot."""
        cards = self.report.get("second_opinion", {}).get("cards", ())
        rows = [
            [
                it["label"],
                f"{it['default']:.1f}",
                f"{it['expert']:.1f}",
                "Clear" if it["clear"] else "Possible",
            ]
            for it in cards
        ]
        note = "A card's plays and the uses of its abilities. A possible difference may be chance."
        return TextTable(["Uses a game", "Default bot", "Expert", "Difference"], rows, note, (0, 3))

    @property
    def proposals(self) -> str:
        counts = self.report["proposals"]
        if not counts["values"]:
            return "No value on these cards is a proposal."
        return (
            f"Proposed values: {counts['values']:,}, on {counts['cards']:,} of the "
            f"{counts['of_cards']:,} different {self.setup.lab.counted_cards}. They are "
            "model-made stand-ins, so this result may not hold for the game's own cards."
        )

    @property
    def caveats(self) -> str:
        lines = self.report["ignored"]
        ignored = self._naming(line["card"] for line in lines if "approximation" not in line)
        close = self._naming(line["card"] for line in lines if "approximation" in line)
        sentences = [f"Text was ignored on {ignored}."] if ignored else []
        sentences += [f"The designer's approximation played on {close}."] if close else []
        text = " ".join(sentences) or "No card text was ignored."
        return f"Bots played these games, not people. {self.proposals} {text}"

    @cached_property
    def ignored(self) -> list[tuple[str, str, str]]:
        """Each unplayed text, between its card's name and a note on what played in its place."""
        lines = self.report["ignored"]
        # A card's wording comes after its print-only keywords.
        wordings = {line["card"]: line for line in lines}
        rows = []
        for line in lines:
            slug, note = line["card"], ""
            if "approximation" in line:
                played = in_one_line(line["approximation"]) or "no ability."
                note = f"The designer's approximation played: {played}"
            elif slug in self.report["unchecked"] and line is wordings[slug]:
                note = UNCHECKED
            rows.append((self.card(slug).name, line["text"], note))
        return sorted(rows, key=lambda row: row[0])

    def _naming(self, slugs: Iterable[str]) -> str:
        names = sorted({self.card(slug).name for slug in slugs})
        more = len(names) - _MOST_NAMED
        named = [*names[:_MOST_NAMED], f"{more} more cards"] if more > 1 else names
        return listing(named) if names else ""
