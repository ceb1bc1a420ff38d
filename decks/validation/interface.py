"""Defines a game's construction rules, and the problems and advice that they give."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated, NamedTuple, Protocol, Self

import msgspec

from cards.plugins.registry import GameFeature
from cards.pools.lookup import OpenRelease
from cards.pools.resolved import PoolCard, ResolvedPool
from cards.sources import PROPOSAL
from cards.web.shapes import about
from decks.decklist import DeckEntry, Zone
from decks.plugins import DECK_PLUGINS
from decks.validation.dialect import Dialect

ON_PROPOSALS = " This rests on proposed values."


class Advice(msgspec.Struct, frozen=True):
    """A warning about a deck, which never makes it illegal. There is one for each code and card."""

    code: Annotated[str, about("Such as `unpayable`.")]
    message: str
    card: Annotated[str | None, about("The card's slug; null if it is about the deck.")] = None
    suggestions: Annotated[tuple[str, ...], about("The slugs of cards that would help.")] = ()
    proposed: Annotated[bool, about("It rests on proposed values, as the message says.")] = False

    def marked(self, proposed: bool) -> Self:
        """Return the advice, saying that it rests on proposed values if it does."""
        if not proposed:
            return self
        return msgspec.structs.replace(self, message=self.message + ON_PROPOSALS, proposed=True)

    @property
    def finding(self) -> str:
        """The message without its last sentence on proposals, which a page marks itself."""
        return self.message.removesuffix(ON_PROPOSALS)


def is_proposed(card: PoolCard, *fields: str) -> bool:
    return any(card.sources.get(field) == PROPOSAL for field in fields)


class DeckProblem(msgspec.Struct, frozen=True):
    """One reason why a deck is not legal."""

    code: str
    message: str
    card: Annotated[str | None, about("The card's slug.")] = None
    line: Annotated[int | None, about("Of the list as it was sent.")] = None
    text: Annotated[str | None, about("The unknown name or the unreadable line.")] = None
    suggestions: Annotated[tuple[str, ...], about("Names that an unknown one may mean.")] = ()

    def __str__(self) -> str:
        return f"Line {self.line}: {self.message}" if self.line else self.message


def problem_with(entry: DeckEntry, code: str, predicate: str) -> DeckProblem:
    return DeckProblem(code, f"{entry.name} {predicate}", entry.card, entry.line)


class ZoneRule(NamedTuple):
    """A counted zone. Its size is exact, and any other size is a problem with the code given."""

    label: str
    size_code: str
    # Follows the name of a card that belongs here and was put elsewhere.
    belonging: str


class Construction(Protocol):
    """One game's rules for building a deck."""

    # "main", and the zone that is the dialect's `side`.
    zones: Mapping[Zone, ZoneRule]
    dialect: Dialect
    # Ends "at most 4 may be in".
    copies_counted_in: str

    def sizes(self, pool: ResolvedPool) -> dict[Zone, int]: ...

    def home_zone(self, card: PoolCard) -> Zone: ...

    def copy_limit(self, card: PoolCard, pool: ResolvedPool) -> int | None:
        """Return the most copies allowed, or None for any number."""

    def is_listed_first(self, card: PoolCard) -> bool:
        """Return whether a card comes before the others of its zone in a written list."""
        return False

    def own_problems(
        self, entries: Sequence[DeckEntry], pool: ResolvedPool
    ) -> Iterable[DeckProblem]:
        """Return what is wrong with the counted entries besides sizes, zones and copies."""
        return ()

    def own_basis(self, card: PoolCard) -> object:
        """Return all of a card that `own_problems` depends on. Less spares an impact some work."""
        return card.digest

    def format_basis(self, pool: ResolvedPool) -> object:
        """Return all of the format that these rules depend on."""
        return pool.format_values

    def advise(self, copies: Mapping[str, int], pool: ResolvedPool, whole: bool) -> list[Advice]:
        """Return advice. `whole` is false for a list with unknown cards or lines."""

    def advise_briefly(
        self, copies: Mapping[str, int], pool: ResolvedPool, whole: bool
    ) -> list[Advice]:
        """Return the same advice, with its suggestions left out if that is quicker."""
        return self.advise(copies, pool, whole)

    def advice_basis(self, slugs: Iterable[str], pool: ResolvedPool) -> str:
        """Return a hash of all in the pool that the brief advice on these cards depends on."""
        return pool.hash


CONSTRUCTIONS = GameFeature(
    DECK_PLUGINS,
    lambda plugin: plugin.construction,
    lacking="has no construction rules, so there are no decks to build, check or save. "
    "You can browse and search its cards instead.",
)


def require_decks(release: OpenRelease) -> OpenRelease:
    """Return the release, or refuse if its game has no decks."""
    CONSTRUCTIONS.of(release.pool.game)
    return release


def home_zone(card: PoolCard | None) -> Zone:
    """Return the zone that a card's type puts it in. An unknown card goes in the Main Deck."""
    return CONSTRUCTIONS.of(card.game).home_zone(card) if card else "main"


def copy_limit(card: PoolCard, pool: ResolvedPool) -> int | None:
    """Return how many copies the counted zones may hold together, or None for any number."""
    return CONSTRUCTIONS.of(pool.game).copy_limit(card, pool)
