"""Sets people's results beside the bots' figures for the same question, and never adds them."""

from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from statistics import median_low
from typing import Annotated, Any, Self, TypeVar
from uuid import UUID

from cards.pools.lookup import OpenRelease
from cards.web.shapes import about
from decks.lab.core.interface import LABS
from decks.lab.core.setups import Options, Setup
from decks.lab.registry import setup_of
from decks.lab.simulations import own_simulations
from decks.library.loading import LoadedDeck
from decks.models import Simulation
from decks.paper.counting import (
    CountedGame,
    PaperRate,
    finished,
    first_player_wins,
    from_the_side_of,
    games_with,
    wins,
)
from decks.paper.endings import wins_in
from decks.paper.models import PaperGame
from decks.paper.sides import KnownDeck, list_digest
from decks.viewers import Viewer
from engine.core.errors import ConflictError
from engine.simulation.statistics import share

K = TypeVar("K", bound=Hashable)
# Of each kind, the most played.
MOST_ROWS = 20
HEAD_TO_HEAD = ("matchup", "round_robin")
REPORTS_SEARCHED = 50
DeckPair = tuple[KnownDeck, KnownDeck]


@dataclass(frozen=True)
class PaperFigure:
    """People's result, beside the bots'. `deck` and `opponent` are a slug or SLUG@N."""

    measure: str
    label: str
    people: PaperRate | None
    bots: PaperRate | None = None
    deck: str | None = None
    opponent: str | None = None
    release: Annotated[str | None, about("Given among `others`.")] = None
    report: Annotated[UUID | None, about("The simulation behind a pair's `bots`.")] = None


@dataclass(frozen=True)
class PaperResults:
    """People's results. All but `others` are of games with the very lists and cards in question."""

    release: str
    games: Annotated[int, about("People's finished games with these very lists and cards.")]
    median_turns: int | None
    overall: list[PaperFigure]
    pairs: list[PaperFigure]
    others: Annotated[list[PaperFigure], about("Games with other lists or cards.")]

    @classmethod
    def of(cls, release: str, games: Sequence[CountedGame], *parts: Iterable[PaperFigure]) -> Self:
        turns = [game.turns for game in games if game.turns]
        counted = ([figure for figure in part if figure.people] for part in parts)
        return cls(release, len(games), median_low(turns) if turns else None, *counted)


def results_in(release: OpenRelease, viewer: Viewer) -> PaperResults:
    LABS.of(release.pool.game)
    every = finished(PaperGame.objects.filter(catalog=release.game), viewer)
    pool = release.pool.hash
    games, elsewhere = _split(every, lambda game: game.pool == pool)
    sides = _known_sides(games)
    by_deck = _grouped(sides, lambda side: side.deck)
    overall = [
        PaperFigure("wins", deck.label, wins(group), deck=deck.reference)
        for deck, group in by_deck
        if deck
    ]
    overall.append(PaperFigure("first_player_wins", "The first player", first_player_wins(games)))
    once = (side for side in sides if side.opponent and _is_in_order(side))
    pairs = _pairs(once, release, viewer, lambda a, b: f"{a.label} against {b.label}")
    others = _versions(_known_sides(elsewhere), None, release.name, pool, by_opponent=False)
    return PaperResults.of(release.name, games, overall, pairs, others)


def results_of(deck: LoadedDeck, viewer: Viewer) -> PaperResults:
    slug, release = deck.slug or "", deck.release
    revision = deck.revision.number if deck.revision else None
    this = KnownDeck(slug, list_digest(deck.verdict.copies), deck.name, revision)
    every = from_the_side_of(
        slug, finished(games_with([slug]).filter(catalog=release.game), viewer, [slug])
    )
    games, elsewhere = _split(every, lambda g: (g.deck, g.pool) == (this, release.pool.hash))
    rivals = [game for game in games if not game.is_mirror]
    overall = [
        PaperFigure("wins", "Against all decks", wins(games)),
        PaperFigure("wins_going_first", "Going first", wins(g for g in games if g.went_first)),
        PaperFigure(
            "wins_going_second", "Going second", wins(g for g in games if g.turned.went_first)
        ),
        PaperFigure(
            "first_player_wins",
            "The first player, in a mirror",
            first_player_wins(game for game in games if game.is_mirror),
        ),
    ]
    named, unnamed = _split(rivals, lambda game: game.opponent is not None)
    pairs = _pairs(named, release, viewer, lambda _, opponent: f"Against {opponent.label}")
    pairs.append(PaperFigure("wins", "Against other decks", wins(unnamed)))
    parts = [[replace(figure, deck=this.reference) for figure in part] for part in (overall, pairs)]
    others = _versions(elsewhere, [this], release.name, release.pool.hash, by_opponent=False)
    return PaperResults.of(release.name, games, *parts, others)


def results_beside(simulation: Simulation, viewer: Viewer) -> PaperResults:
    """Count people's games between a report's decks, afresh each time."""
    setup, report = setup_of(simulation), simulation.report
    if simulation.kind not in HEAD_TO_HEAD or report is None:
        message = "People's results stand beside a finished matchup or round robin."
        raise ConflictError("no_report", message)
    decks = decks_of(setup)
    slugs = {deck.slug for deck in decks}
    asked = list(combinations(decks, 2))
    every = finished(games_with(slugs).filter(catalog=setup.game), viewer, slugs)
    games: list[CountedGame] = []
    elsewhere: list[CountedGame] = []
    pairs = []
    for game in every:
        if side := _facing(game, asked):
            is_same = game.pool == setup.pool_hash and (side.deck, side.opponent) in asked
            (games if is_same else elsewhere).append(side)
    for (place, deck), (other, opponent) in combinations(enumerate(decks), 2):
        met = [game for game in games if (game.deck, game.opponent) == (deck, opponent)]
        bots = _bots_wins(setup, report, place, other)
        label = f"{deck.name} against {opponent.name}"
        named = deck.reference, opponent.reference
        pairs.append(PaperFigure("wins", label, wins(met), bots, *named, report=simulation.pk))
    overall = []
    # A round robin's totals weigh its pairs evenly, and people's games do not.
    if simulation.kind == "matchup":
        bots = PaperRate(setup.games, None, report["first_player_win_rate"])
        overall = [
            PaperFigure("first_player_wins", "The first player", first_player_wins(games), bots)
        ]
        for route, words in wins_in(setup.game).items():
            count = sum(numbers["routes"].get(route, 0) for numbers in report["decks"])
            bots = PaperRate(setup.games, count, share(count, setup.games))
            people = PaperRate.of(game.route == route for game in games if game.route)
            if people and (people.count or count):
                overall.append(PaperFigure(f"ended_by_{route}", f"Ended by {words}", people, bots))
    others = _versions(elsewhere, decks, setup.release, setup.pool_hash, by_opponent=True)
    return PaperResults.of(setup.release, games, overall, pairs, others)


def _known_sides(games: Iterable[CountedGame]) -> list[CountedGame]:
    sides = (side for game in games if not game.is_mirror for side in (game, game.turned))
    return [side for side in sides if side.deck]


def _facing(game: CountedGame, pairs: Sequence[DeckPair]) -> CountedGame | None:
    """Turn a game to the side that makes it one of the pairs, by list or else by deck."""
    sides = (game, game.turned)
    slugs = [(deck.slug, opponent.slug) for deck, opponent in pairs]
    by_list = (side for side in sides if (side.deck, side.opponent) in pairs)
    by_deck = (
        s for s in sides if s.deck and s.opponent and (s.deck.slug, s.opponent.slug) in slugs
    )
    return next(by_list, None) or next(by_deck, None)


def _pairs(
    games: Iterable[CountedGame],
    release: OpenRelease,
    viewer: Viewer,
    label: Callable[[KnownDeck, KnownDeck], str],
) -> list[PaperFigure]:
    grouped = _grouped(games, lambda game: (game.deck, game.opponent))
    met = {(deck, other): group for (deck, other), group in grouped if deck and other}
    reports = _own_reports_on(met, release.pool.hash, viewer)
    figures = []
    for pair, group in met.items():
        bots, report = reports.get(pair, (None, None))
        named = pair[0].reference, pair[1].reference
        figures.append(PaperFigure("wins", label(*pair), wins(group), bots, *named, report=report))
    return figures


def _versions(
    games: Iterable[CountedGame],
    current: Sequence[KnownDeck] | None,
    release: str,
    pool: str,
    *,
    by_opponent: bool,
) -> list[PaperFigure]:
    """Count games of the same decks with other lists or other cards, each kind by itself."""

    def label(deck: KnownDeck) -> str:
        is_told_apart = deck.revision or current is None or deck in current
        return deck.label if is_told_apart else f"{deck.name} (another list)"

    def version(game: CountedGame) -> tuple[KnownDeck | None, KnownDeck | None, str, bool]:
        return game.deck, game.opponent if by_opponent else None, game.release, game.pool == pool

    figures = []
    for (deck, opponent, name, same_cards), group in _grouped(games, version):
        names = [label(each) for each in (deck, opponent) if each]
        cards = " with other cards" if name == release and not same_cards else ""
        words = f"{' against '.join(names)}, in {name}{cards}"
        named = deck.reference if deck else None, opponent.reference if opponent else None
        figures.append(PaperFigure("wins", words, wins(group), None, *named, release=name))
    return figures


def _is_in_order(game: CountedGame) -> bool:
    """Return true for one of a game's two sides, the same for every game of those lists."""
    own, other = ((deck.slug, deck.cards) for deck in (game.deck, game.opponent) if deck)
    return own < other


def _grouped(
    games: Iterable[CountedGame], key: Callable[[CountedGame], K]
) -> list[tuple[K, list[CountedGame]]]:
    groups = defaultdict(list)
    for game in games:
        groups[key(game)].append(game)
    return sorted(groups.items(), key=lambda group: -len(group[1]))[:MOST_ROWS]


def _split(
    games: Sequence[CountedGame], test: Callable[[CountedGame], bool]
) -> tuple[list[CountedGame], list[CountedGame]]:
    return [game for game in games if test(game)], [game for game in games if not test(game)]


def decks_of(setup: Setup) -> list[KnownDeck]:
    return [
        KnownDeck(deck.slug or "", list_digest(deck.cards), deck.name, deck.revision)
        for deck in setup.decks
    ]


def _bots_wins(setup: Setup, report: dict[str, Any], place: int, opponent: int) -> PaperRate:
    numbers, games = report["decks"][place], setup.options.games
    if setup.kind == "matchup":
        return PaperRate(games, numbers["wins"], numbers["win_rate"])
    return PaperRate(games, None, numbers["against"][opponent])


def _own_reports_on(
    pairs: Collection[DeckPair], pool: str, viewer: Viewer
) -> dict[DeckPair, tuple[PaperRate, UUID]]:
    """Find the bots' win rate for each pair.

    It comes from the viewer's latest report with the default bots, these very lists and these
    cards.
    """
    found: dict[DeckPair, tuple[PaperRate, UUID]] = {}
    done = own_simulations(viewer).filter(
        kind__in=HEAD_TO_HEAD, status=Simulation.Status.DONE, held_pools__pool=pool
    )
    for simulation in done.defer("report")[:REPORTS_SEARCHED] if pairs else ():
        setup = setup_of(simulation)
        if setup.options.bots != Options().bots:
            continue
        places = {deck: place for place, deck in enumerate(decks_of(setup))}
        for deck, opponent in pairs:
            if deck in places and opponent in places and (deck, opponent) not in found:
                rate = _bots_wins(setup, simulation.report or {}, places[deck], places[opponent])
                found[deck, opponent] = rate, simulation.pk
    return found
