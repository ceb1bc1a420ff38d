"""Sets people's results beside the bots' figures for the same question, and never adds them."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from statistics import median_low
from typing import Self, TypeVar
from uuid import UUID

from cards.pools.lookup import OpenRelease
from decks.lab.interface import LABS
from decks.lab.kinds import setup_of
from decks.library.loading import LoadedDeck
from decks.models import Simulation
from decks.paper.bots import HEAD_TO_HEAD, Pair, bots_wins, decks_of, own_reports_on
from decks.paper.counting import (
    Played,
    Rate,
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


@dataclass(frozen=True)
class Figure:
    """`deck` and `opponent` are a slug or SLUG@N, and `report` is where `bots` comes from."""

    measure: str
    label: str
    people: Rate | None
    bots: Rate | None = None
    deck: str | None = None
    opponent: str | None = None
    release: str | None = None
    report: UUID | None = None


@dataclass(frozen=True)
class Results:
    """All but `others` are of games with the very lists and cards in question."""

    release: str
    games: int
    median_turns: int | None
    overall: list[Figure]
    pairs: list[Figure]
    others: list[Figure]

    @classmethod
    def of(cls, release: str, games: Sequence[Played], *parts: Iterable[Figure]) -> Self:
        turns = [game.turns for game in games if game.turns]
        counted = ([figure for figure in part if figure.people] for part in parts)
        return cls(release, len(games), median_low(turns) if turns else None, *counted)


def results_in(release: OpenRelease, viewer: Viewer) -> Results:
    LABS.of(release.pool.game)
    every = finished(PaperGame.objects.filter(catalog=release.game), viewer)
    pool = release.pool.hash
    games, elsewhere = _split(every, lambda game: game.pool == pool)
    sides = _known_sides(games)
    by_deck = _grouped(sides, lambda side: side.deck)
    overall = [
        Figure("wins", _label(deck), wins(group), deck=deck.reference)
        for deck, group in by_deck
        if deck
    ]
    overall.append(Figure("first_player_wins", "The first player", first_player_wins(games)))
    once = (side for side in sides if side.opponent and _is_in_order(side))
    pairs = _pairs(once, release, viewer, lambda *pair: " against ".join(map(_label, pair)))
    others = _versions(_known_sides(elsewhere), None, release.name, pool, by_opponent=False)
    return Results.of(release.name, games, overall, pairs, others)


def results_of(deck: LoadedDeck, viewer: Viewer) -> Results:
    slug, release = deck.slug or "", deck.release
    revision = deck.revision.number if deck.revision else None
    this = KnownDeck(slug, list_digest(deck.verdict.copies), deck.name, revision)
    every = from_the_side_of(
        slug, finished(games_with([slug]).filter(catalog=release.game), viewer, [slug])
    )
    games, elsewhere = _split(every, lambda g: (g.deck, g.pool) == (this, release.pool.hash))
    rivals = [game for game in games if not game.is_mirror]
    overall = [
        Figure("wins", "Against all decks", wins(games)),
        Figure("wins_going_first", "Going first", wins(g for g in games if g.went_first)),
        Figure("wins_going_second", "Going second", wins(g for g in games if g.turned.went_first)),
        Figure(
            "first_player_wins",
            "The first player, in a mirror",
            first_player_wins(game for game in games if game.is_mirror),
        ),
    ]
    named, unnamed = _split(rivals, lambda game: game.opponent is not None)
    pairs = _pairs(named, release, viewer, lambda _, opponent: f"Against {_label(opponent)}")
    pairs.append(Figure("wins", "Against other decks", wins(unnamed)))
    parts = [[replace(figure, deck=this.reference) for figure in part] for part in (overall, pairs)]
    others = _versions(elsewhere, [this], release.name, release.pool.hash, by_opponent=False)
    return Results.of(release.name, games, *parts, others)


def results_beside(simulation: Simulation, viewer: Viewer) -> Results:
    """Count people's games between a report's decks, afresh each time."""
    setup, report = setup_of(simulation), simulation.report
    if simulation.kind not in HEAD_TO_HEAD or report is None:
        message = "People's results stand beside a finished matchup or round robin."
        raise ConflictError("no_report", message)
    decks = decks_of(setup)
    slugs = {deck.slug for deck in decks}
    pairings = list(combinations(enumerate(decks), 2))
    asked = list(combinations(decks, 2))
    every = finished(games_with(slugs).filter(catalog=setup.game), viewer, slugs)
    games: list[Played] = []
    elsewhere: list[Played] = []
    pairs = []
    for game in every:
        if side := _facing(game, asked):
            is_same = game.pool == setup.pool_hash and (side.deck, side.opponent) in asked
            (games if is_same else elsewhere).append(side)
    for (place, deck), (other, opponent) in pairings:
        met = [game for game in games if (game.deck, game.opponent) == (deck, opponent)]
        bots = bots_wins(setup, report, place, other)
        label = f"{deck.name} against {opponent.name}"
        named = deck.reference, opponent.reference
        pairs.append(Figure("wins", label, wins(met), bots, *named, report=simulation.pk))
    overall = []
    # A round robin's totals weigh its pairs evenly, and people's games do not.
    if simulation.kind == "matchup":
        bots = Rate(setup.games, None, report["first_player_win_rate"])
        overall = [Figure("first_player_wins", "The first player", first_player_wins(games), bots)]
        for route, words in wins_in(setup.game).items():
            count = sum(numbers["routes"].get(route, 0) for numbers in report["decks"])
            bots = Rate(setup.games, count, share(count, setup.games))
            people = Rate.of(game.route == route for game in games if game.route)
            if people and (people.count or count):
                overall.append(Figure(f"ended_by_{route}", f"Ended by {words}", people, bots))
    others = _versions(elsewhere, decks, setup.release, setup.pool_hash, by_opponent=True)
    return Results.of(setup.release, games, overall, pairs, others)


def _known_sides(games: Iterable[Played]) -> list[Played]:
    sides = (side for game in games if not game.is_mirror for side in (game, game.turned))
    return [side for side in sides if side.deck]


def _facing(game: Played, pairs: Sequence[Pair]) -> Played | None:
    """Return the game from the side that makes it one of the pairs: by list if it can, else by
    deck.
    """
    sides = (game, game.turned)
    slugs = [(deck.slug, opponent.slug) for deck, opponent in pairs]
    by_list = (side for side in sides if (side.deck, side.opponent) in pairs)
    by_deck = (
        s for s in sides if s.deck and s.opponent and (s.deck.slug, s.opponent.slug) in slugs
    )
    return next(by_list, None) or next(by_deck, None)


def _pairs(
    games: Iterable[Played],
    release: OpenRelease,
    viewer: Viewer,
    label: Callable[[KnownDeck, KnownDeck], str],
) -> list[Figure]:
    grouped = _grouped(games, lambda game: (game.deck, game.opponent))
    met = {(deck, other): group for (deck, other), group in grouped if deck and other}
    reports = own_reports_on(met, release.pool.hash, viewer)
    figures = []
    for pair, group in met.items():
        bots, report = reports.get(pair, (None, None))
        named = pair[0].reference, pair[1].reference
        figures.append(Figure("wins", label(*pair), wins(group), bots, *named, report=report))
    return figures


def _versions(
    games: Iterable[Played],
    current: Sequence[KnownDeck] | None,
    release: str,
    pool: str,
    *,
    by_opponent: bool,
) -> list[Figure]:
    """Count games of the same decks with other lists or other cards, each kind by itself."""

    def label(deck: KnownDeck) -> str:
        is_told_apart = deck.revision or current is None or deck in current
        return _label(deck) if is_told_apart else f"{deck.name} (another list)"

    def version(game: Played) -> tuple[KnownDeck | None, KnownDeck | None, str, bool]:
        return game.deck, game.opponent if by_opponent else None, game.release, game.pool == pool

    figures = []
    for (deck, opponent, name, same_cards), group in _grouped(games, version):
        names = [label(each) for each in (deck, opponent) if each]
        where = name if same_cards else _release_words(name, release)
        figure = Figure("wins", f"{' against '.join(names)}, in {where}", wins(group), release=name)
        references = [each.reference if each else None for each in (deck, opponent)]
        figures.append(replace(figure, deck=references[0], opponent=references[1]))
    return figures


def _release_words(name: str, current: str) -> str:
    return f"{name} with other cards" if name == current else name


def _label(deck: KnownDeck) -> str:
    return f"{deck.name} (revision {deck.revision})" if deck.revision else deck.name


def _is_in_order(game: Played) -> bool:
    """Return true for one of a game's two sides, the same for every game of those lists."""
    own, other = ((deck.slug, deck.cards) for deck in (game.deck, game.opponent) if deck)
    return own < other


def _grouped(games: Iterable[Played], key: Callable[[Played], K]) -> list[tuple[K, list[Played]]]:
    groups = defaultdict(list)
    for game in games:
        groups[key(game)].append(game)
    return sorted(groups.items(), key=lambda group: -len(group[1]))[:MOST_ROWS]


def _split(
    games: Sequence[Played], test: Callable[[Played], bool]
) -> tuple[list[Played], list[Played]]:
    return [game for game in games if test(game)], [game for game in games if not test(game)]
