"""Gives advice on a deck: what it can never do, and which cards would help.

It says nothing that a game could prove false. `food_chain` works out the deck's `supply`,
`findings` lists the `requirements` which that leaves unmet, and `advice_text` words them.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property

from cards.pools.resolved import ResolvedPool
from decks.games.animalia.advice import certainty, wording
from decks.games.animalia.advice.catalog import catalog_of
from decks.games.animalia.advice.findings import (
    UNPAYABLE,
    UNPLAYABLE,
    Finding,
    findings_in,
    missing_resources,
    offerings_for_a_win,
    stuck_suppliers,
)
from decks.games.animalia.advice.fitting import Asker
from decks.games.animalia.advice.kinds import Kind
from decks.games.animalia.advice.reach import reach_of, with_opponents
from decks.games.animalia.advice.suggestions import Suggester
from decks.games.animalia.advice.supply import Supply
from decks.games.animalia.advice.wants import Column, Want
from decks.validation.advice import ON_PROPOSALS, Advice
from engine.animalia.rules.needs import RESOURCE, Need

MISSING_RESOURCE = "missing_resource"
FEW_PARAGONS = "few_paragons"
NEEDS_OPPONENT = "needs_opponent"
UNCHECKED = "unchecked"

MOST_DIFFERENT_CARDS = 200


def advise(copies: Mapping[str, int], pool: ResolvedPool, *, whole: bool = True) -> list[Advice]:
    """Return the advice for a deck's copies by slug, Main and Alien Decks together.

    `whole` is false for a list with unknown cards or unreadable lines.
    """
    slugs = sorted(slug for slug, count in copies.items() if count > 0)
    if len(slugs) > MOST_DIFFERENT_CARDS:
        message = f"A list of over {MOST_DIFFERENT_CARDS} different cards gets no advice."
        return [Advice(UNCHECKED, message)]
    known = [slug for slug in slugs if slug in pool.cards]
    if not known:
        return []
    catalog = catalog_of(pool)
    deck = {catalog.kind(slug): copies[slug] for slug in known}
    return list(_Advisor(reach_of(catalog, deck), pool, whole and known == slugs).advice())


class _Advisor:
    """Decides which findings are certain enough to report, and turns them into advice."""

    def __init__(self, supply: Supply, pool: ResolvedPool, whole: bool) -> None:
        self.supply = supply
        self.whole = whole
        self.doubts = certainty.doubtful_cards(supply)
        self.suggester = Suggester(supply, pool)

    @cached_property
    def helped(self) -> Supply:
        """The deck's supply with everything that an opponent could add to it."""
        return with_opponents(self.supply)

    @cached_property
    def help_is_known(self) -> bool:
        return certainty.is_foreseeable(self.helped)

    def advice(self) -> Iterator[Advice]:
        findings = sorted(findings_in(self.supply), key=self._urgency)
        offerings = offerings_for_a_win(self.supply)
        too_few = offerings if offerings and not offerings.is_met(self.supply) else None
        yield from self._on_resources()
        if self.whole and not self.doubts:
            yield from self._on_cards(findings)
            yield from [self._on_offerings(too_few)] if too_few else []
        elif findings or too_few:
            suspects = [finding.kind for finding in findings]
            message = wording.unchecked_words(self.doubts, self.whole, suspects, bool(too_few))
            yield Advice(UNCHECKED, message)

    def _urgency(self, finding: Finding) -> tuple[bool, bool]:
        """Sort unplayable cards first, starting with those that break the food chain."""
        follows = any(k is not finding.kind for k in stuck_suppliers(finding.lacks, self.supply))
        return finding.code not in (UNPAYABLE, UNPLAYABLE), follows

    def _on_resources(self) -> Iterator[Advice]:
        missing = missing_resources(self.supply)
        could_be_one = any(kind.card.type in ("resource", "") for kind in self.doubts)
        if missing and self.whole and not could_be_one:
            askers = [kind for kinds in missing.values() for kind in kinds]
            wants: list[Want] = [
                Column(Asker(kinds[0]), Need(RESOURCE, 1, (name,)))
                for name, kinds in missing.items()
            ]
            proposed = certainty.resources_rest_on_proposals(askers, self.supply)
            message = wording.missing_resource_words(missing)
            yield self._advice(MISSING_RESOURCE, message, None, wants, proposed)

    def _on_cards(self, findings: Iterable[Finding]) -> Iterator[Advice]:
        groups: dict[tuple[str, Kind], list[Finding]] = defaultdict(list)
        for finding in findings:
            code = finding.code if self._is_beyond_help(finding) else NEEDS_OPPONENT
            groups[code, finding.kind].append(finding)
        for (code, kind), group in groups.items():
            message = " ".join(wording.finding_words(f, self.supply, self.helped) for f in group)
            message += wording.opponent_words(self.supply) if code == NEEDS_OPPONENT else ""
            wants = [want for finding in group for want in finding.lacks]
            proposed = any(certainty.rests_on_proposals(one, self.supply) for one in group)
            yield self._advice(code, message, kind.card.slug, wants, proposed)

    def _is_beyond_help(self, finding: Finding) -> bool:
        return self.help_is_known and finding.holds_in(self.helped)

    def _on_offerings(self, offerings: Column) -> Advice:
        message = wording.offerings_words(offerings, self.supply, self.helped)
        proposed = certainty.food_rests_on_proposals(self.supply)
        return self._advice(FEW_PARAGONS, message, None, [offerings], proposed)

    def _advice(
        self, code: str, message: str, card: str | None, wants: list[Want], proposed: bool
    ) -> Advice:
        message += ON_PROPOSALS if proposed else ""
        return Advice(code, message, card, self.suggester.helpers(wants), proposed)
