"""Loads and counts people's finished games, with their decks as one viewer may know them."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import Annotated, NamedTuple, Self

from django.db.models import Q, QuerySet

from cards.models import DRAFT
from cards.pools.draft_access import reads_every_draft
from cards.web.shapes import about
from decks.models import Deck
from decks.paper.endings import UNFINISHED
from decks.paper.models import PaperGame, Side
from decks.paper.sides import KnownDeck, known_deck
from decks.viewers import Viewer
from engine.simulation.statistics import share


@dataclass(frozen=True)
class PaperRate:
    """How many of some games had an outcome."""

    games: int
    # A round robin's report keeps no count for a pair.
    count: int | None
    share: Annotated[dict[str, float], about("`value`, `low` and `high`, at 95%.")]

    @classmethod
    def of(cls, outcomes: Iterable[bool]) -> Self | None:
        """Count the true outcomes, or return None for no games."""
        seen = list(outcomes)
        return cls(len(seen), sum(seen), share(sum(seen), len(seen))) if seen else None


class CountedGame(NamedTuple):
    """One game from one side. A deck that the viewer may not know is None."""

    deck: KnownDeck | None
    opponent: KnownDeck | None
    won: bool
    lost: bool
    went_first: bool | None
    route: str
    turns: int | None
    release: str
    pool: str

    @property
    def is_mirror(self) -> bool:
        """Return whether one list both won and lost, which says nothing of its strength."""
        return self.deck is not None and self.deck == self.opponent

    @property
    def turned(self) -> "CountedGame":
        went_first = None if self.went_first is None else not self.went_first
        return CountedGame(self.opponent, self.deck, self.lost, self.won, went_first, *self[5:])


def games_with(slugs: Collection[str]) -> QuerySet[PaperGame]:
    sides = Side.objects.filter(Q(starter__in=slugs) | Q(deck__slug__in=slugs))
    return PaperGame.objects.filter(pk__in=sides.values("game"))


def finished(
    games: QuerySet[PaperGame], viewer: Viewer, linked: Collection[str] = ()
) -> list[CountedGame]:
    """Return the finished games, each from its author's side, the latest first."""
    if not reads_every_draft():
        # A game on the draft may name a starter that is not released.
        games = games.filter(~Q(release=DRAFT) | viewer.owns)
    sides = Side.objects.filter(game__in=games.exclude(route=UNFINISHED))
    saved = Deck.objects.filter(pk__in=sides.values("deck")).defer("description", "terms").in_bulk()
    of_side = ("starter", "deck_id", "revision", "cards", "name")
    of_game = [f"game__{name}" for name in ("winner", "first", "route", "turns", "release", "pool")]
    # Plain rows, and each deck judged once, since the lab's front page reads them all.
    ordered = sides.order_by("-game__created", "game_id", "place")
    rows = list(ordered.values_list(*of_side, *of_game))
    known = {}
    for starter, pk, revision, cards, name in {row[:5] for row in rows}:
        side = Side(starter=starter, deck=saved.get(pk), revision=revision, cards=cards, name=name)
        known[starter, pk, revision, cards, name] = known_deck(side, viewer, linked)
    played = []
    for own, other in zip(rows[::2], rows[1::2], strict=True):
        winner, first, *rest = own[5:]
        went_first = None if first is None else first == 0
        decks = known[own[:5]], known[other[:5]]
        played.append(CountedGame(*decks, winner == 0, winner == 1, went_first, *rest))
    return played


def from_the_side_of(slug: str, games: Sequence[CountedGame]) -> list[CountedGame]:
    """Turn each game to a deck's side.

    A game between two lists of the deck comes once for each. A mirror comes once.
    """
    both = (side for game in games for side in (game, game.turned)[: 2 - game.is_mirror])
    return [side for side in both if side.deck and side.deck.slug == slug]


def wins(games: Iterable[CountedGame]) -> PaperRate | None:
    return PaperRate.of(game.won for game in games if not game.is_mirror)


def first_player_wins(games: Iterable[CountedGame]) -> PaperRate | None:
    noted = (game for game in games if game.went_first is not None)
    return PaperRate.of(game.won if game.went_first else game.lost for game in noted)
