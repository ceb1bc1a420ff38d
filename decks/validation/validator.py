"""Checks a deck against its game's construction rules, and gives the verdict."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from cards.pools.lookup import OpenRelease
from cards.pools.resolved import PoolCard, ResolvedPool
from decks.decklist import DeckEntry, Decklist, Unreadable, Zone, quoted
from decks.validation.interface import (
    CONSTRUCTIONS,
    Advice,
    Construction,
    DeckProblem,
    problem_with,
)
from decks.validation.names import near_cards

# With one of these, part of the list is missing from the verdict's zones.
UNREADABLE_CODES = ("unknown_card", "unreadable_line", "not_in_release")


class Size(NamedTuple):
    """A zone's size against what it should be. `cards` includes the `unknown` ones."""

    label: str
    cards: int
    needed: int
    unknown: int

    @property
    def short_label(self) -> str:
        return self.label.split()[0]


@dataclass(frozen=True)
class Verdict:
    """The result of checking a deck."""

    release: str
    zones: dict[Zone, dict[str, int]]
    # What the release lacks is in no zone, but fills a place, so that one typo is one problem.
    unknown: dict[Zone, list[DeckEntry]]
    problems: list[DeckProblem]
    # What was assumed or set aside while reading the list.
    notices: list[str]
    pool: ResolvedPool = field(compare=False)

    @cached_property
    def advice(self) -> list[Advice]:
        whole = not self.unreadable
        return CONSTRUCTIONS.of(self.pool.game).advise(self.copies, self.pool, whole)

    @property
    def brief_advice(self) -> list[Advice]:
        """The advice, for a reader of its messages alone."""
        whole = not self.unreadable
        return CONSTRUCTIONS.of(self.pool.game).advise_briefly(self.copies, self.pool, whole)

    @property
    def advice_basis(self) -> object:
        """A value that two verdicts share only if their `brief_advice` is the same."""
        copies = self.copies
        basis = CONSTRUCTIONS.of(self.pool.game).advice_basis(copies, self.pool)
        return basis, copies, not self.unreadable

    @property
    def unreadable(self) -> list[DeckProblem]:
        return [problem for problem in self.problems if problem.code in UNREADABLE_CODES]

    @property
    def legal(self) -> bool:
        return not self.problems

    @property
    def copies(self) -> Counter[str]:
        """The copies of each card, in all counted zones together."""
        return _together(self.zones)

    @cached_property
    def sizes(self) -> dict[Zone, Size]:
        rules = CONSTRUCTIONS.of(self.pool.game)
        needed, sizes = rules.sizes(self.pool), {}
        for zone, rule in rules.zones.items():
            unknown = sum(entry.count for entry in self.unknown[zone])
            cards = sum(self.zones[zone].values()) + unknown
            sizes[zone] = Size(rule.label, cards, needed[zone], unknown)
        return sizes


def check_deck(decklist: Decklist, release: OpenRelease) -> Verdict:
    """Find every problem: those of single cards in the list's order, then the decks' sizes."""
    pool, rules = release.pool, CONSTRUCTIONS.of(release.pool.game)
    entries = [entry for entry in decklist.entries if entry.zone != "maybe"]
    zones = _zones(entries, pool, rules)
    problems = [*map(_unreadable, decklist.unreadable), *_card_problems(entries, release)]
    problems += rules.own_problems(entries, pool)
    problems.sort(key=lambda problem: problem.line or 0)
    notices = decklist.notices + _set_aside(decklist)
    unknown = _place_unknown(zones, entries, pool, rules)
    verdict = Verdict(release.name, zones, unknown, problems, notices, pool)
    wrong = [
        _wrong_size(rules.zones[zone].size_code, size)
        for zone, size in verdict.sizes.items()
        if size.cards != size.needed
    ]
    return replace(verdict, problems=problems + wrong)


def copies_in(decklist: Decklist, pool: ResolvedPool) -> Counter[str]:
    """Return a verdict's `copies`, without checking the deck."""
    entries = [entry for entry in decklist.entries if entry.zone != "maybe"]
    return _together(_zones(entries, pool, CONSTRUCTIONS.of(pool.game)))


def _together(zones: dict[Zone, dict[str, int]]) -> Counter[str]:
    copies: Counter[str] = Counter()
    for zone in zones.values():
        copies.update(zone)
    return +copies


def _zones(
    entries: list[DeckEntry], pool: ResolvedPool, rules: Construction
) -> dict[Zone, dict[str, int]]:
    zones: dict[Zone, Counter[str]] = {zone: Counter() for zone in rules.zones}
    for entry in entries:
        card = pool.cards.get(entry.card or "")
        if card and not card.is_token:
            zones[entry.zone or rules.home_zone(card)][card.slug] += entry.count
    return {zone: dict(cards) for zone, cards in zones.items()}


def _card_problems(entries: list[DeckEntry], release: OpenRelease) -> Iterator[DeckProblem]:
    near, rules = near_cards(Decklist(entries), release.pool), CONSTRUCTIONS.of(release.pool.game)
    by_card: dict[str, list[DeckEntry]] = defaultdict(list)
    for entry in entries:
        by_card[entry.key].append(entry)
    for lines in by_card.values():
        first = lines[0]
        card = release.pool.cards.get(first.card or "")
        if first.card is None:
            yield from (_unknown(entry, near.get(entry.name, [])) for entry in lines)
        elif card is None:
            yield problem_with(first, "not_in_release", f"is not in release {release.name}.")
        elif card.is_token:
            yield problem_with(
                first, "not_a_deck_card", "is a token. Tokens stay outside both decks."
            )
        else:
            yield from _rule_problems(card, lines, release, rules)


def _rule_problems(
    card: PoolCard, lines: list[DeckEntry], release: OpenRelease, rules: Construction
) -> Iterator[DeckProblem]:
    if card.definition.retired:
        yield problem_with(lines[0], "retired_card", f"is retired in release {release.name}.")
    limit = rules.copy_limit(card, release.pool)
    if limit is not None and sum(entry.count for entry in lines) > limit:
        yield _too_many(lines, limit, rules)
    home = rules.home_zone(card)
    for entry in lines:
        if entry.zone not in (None, home):
            yield problem_with(entry, "wrong_zone", rules.zones[home].belonging)


def _too_many(lines: list[DeckEntry], limit: int, rules: Construction) -> DeckProblem:
    copies = 0
    over = next(entry for entry in lines if (copies := copies + entry.count) > limit)
    total = sum(entry.count for entry in lines)
    spread = f" over {len(lines)} lines" if len(lines) > 1 else ""
    amount = f"{total} {'copy' if total == 1 else 'copies'}{spread}"
    rule = f"at most {limit} may be in {rules.copies_counted_in}"
    return problem_with(over, "too_many_copies", f"has {amount}, but {rule}.")


def _unknown(entry: DeckEntry, cards: list[PoolCard]) -> DeckProblem:
    near = tuple(card.name for card in cards[:3])
    hint = f" Did you mean {' or '.join(near)}?" if near else ""
    message = f"No card is named {quoted(entry.name)}.{hint}"
    return DeckProblem("unknown_card", message, line=entry.line, text=entry.name, suggestions=near)


def _unreadable(line: Unreadable) -> DeckProblem:
    message = f"{quoted(line.text)} cannot be read: {line.reason}."
    return DeckProblem("unreadable_line", message, line=line.line, text=line.text)


def _place_unknown(
    zones: dict[Zone, dict[str, int]],
    entries: list[DeckEntry],
    pool: ResolvedPool,
    rules: Construction,
) -> dict[Zone, list[DeckEntry]]:
    """Place the cards that the release lacks. One with no stated zone takes the first with room."""
    room = {zone: size - sum(zones[zone].values()) for zone, size in rules.sizes(pool).items()}
    placed: dict[Zone, list[DeckEntry]] = {zone: [] for zone in room}
    lacking = (entry for entry in entries if entry.card not in pool.cards)
    for entry in sorted(lacking, key=lambda entry: (entry.zone is None, -entry.count)):
        fits = [zone for zone in room if entry.count <= room[zone]]
        zone = entry.zone or (fits[0] if fits else "main")
        room[zone] -= entry.count
        placed[zone].append(entry)
    return placed


def _wrong_size(code: str, size: Size) -> DeckProblem:
    short = size.needed - size.cards
    fix = f"add {short}" if short > 0 else f"take out {-short}"
    cards = f"{size.cards} {'card' if size.cards == 1 else 'cards'}"
    cards += f", counting {size.unknown} that this release lacks," if size.unknown else ""
    message = f"The {size.label} has {cards} and needs exactly {size.needed}: {fix}."
    return DeckProblem(code, message)


def _set_aside(decklist: Decklist) -> list[str]:
    aside = [f"{entry.count} {entry.name}" for entry in decklist.entries if entry.zone == "maybe"]
    return [f"Set aside and not counted: {', '.join(aside)}."] if aside else []
