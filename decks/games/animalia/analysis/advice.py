"""Gives advice on a deck: what it can never do, and which cards would help.

It says nothing that a game could prove false. `food_chain` works out the deck's `supply`,
`findings` lists the `requirements` which that leaves unmet, and `advice_text` words them.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from itertools import chain, islice, zip_longest

from cards.pools.memo import Memo
from cards.pools.resolved import ResolvedPool, content_hash
from decks.games.animalia.analysis import advice_text
from decks.games.animalia.analysis.card_model import CardModel, Requester
from decks.games.animalia.analysis.findings import (
    UNPAYABLE,
    UNPLAYABLE,
    Finding,
    doubtful_cards,
    findings_in,
    food_rests_on_proposals,
    is_foreseeable,
    missing_resources,
    offerings_for_a_win,
    resources_rest_on_proposals,
    rests_on_proposals,
    stuck_suppliers,
)
from decks.games.animalia.analysis.food_chain import supply_of, with_copies, with_opponents
from decks.games.animalia.analysis.pool_index import index_of
from decks.games.animalia.analysis.requirements import CostColumn, Requirement
from decks.games.animalia.analysis.supply import Supply
from decks.validation.interface import Advice, copy_limit
from engine.animalia.rules.needs import RESOURCE, Need

MISSING_RESOURCE = "missing_resource"
FEW_PARAGONS = "few_paragons"
NEEDS_OPPONENT = "needs_opponent"
UNCHECKED = "unchecked"

MOST_DIFFERENT_CARDS = 200
MOST_SUGGESTIONS = 4
_TRIALS_A_REQUIREMENT = 8
_TRIALS_A_DECK = 60

_given: Memo[tuple[Advice, ...]] = Memo(2_000)


def advise(
    copies: Mapping[str, int], pool: ResolvedPool, *, whole: bool = True, suggest: bool = True
) -> list[Advice]:
    """Return the advice for a deck's copies by slug, Main and Alien Decks together.

    `whole` is false for a list with unknown cards or unreadable lines. Advice that does not
    `suggest` cards depends on little of the pool, so most changes to it leave that remembered.
    """
    slugs = sorted(slug for slug, count in copies.items() if count > 0)
    if len(slugs) > MOST_DIFFERENT_CARDS:
        message = f"A list of over {MOST_DIFFERENT_CARDS} different cards gets no advice."
        return [Advice(UNCHECKED, message)]
    known = [slug for slug in slugs if slug in pool.cards]
    if not known:
        return []
    index, whole = index_of(pool), whole and known == slugs

    def work_out() -> tuple[Advice, ...]:
        supply = supply_of(index, {index.model(slug): copies[slug] for slug in known})
        suggester = _Suggester(supply, pool) if suggest else None
        return tuple(_Advisor(supply, suggester, whole).advice())

    basis = pool.hash if suggest else basis_of(known, pool)
    key = content_hash([basis, whole, {slug: copies[slug] for slug in known}])
    return list(_given.get(key, work_out))


def basis_of(slugs: Iterable[str], pool: ResolvedPool) -> str:
    """Return a hash of all in the pool that advice on these cards depends on, if none suggests."""
    return content_hash([index_of(pool).background, sorted(pool.cards[s].digest for s in slugs)])


class _Advisor:
    """Decides which findings are certain enough to report, and turns them into advice."""

    def __init__(self, supply: Supply, suggester: "_Suggester | None", whole: bool) -> None:
        self.supply = supply
        self.whole = whole
        self.doubts = doubtful_cards(supply)
        self.suggester = suggester

    @cached_property
    def helped(self) -> Supply:
        """The deck's supply with everything that an opponent could add to it."""
        return with_opponents(self.supply)

    @cached_property
    def help_is_known(self) -> bool:
        return is_foreseeable(self.helped)

    def advice(self) -> Iterator[Advice]:
        findings = sorted(findings_in(self.supply), key=self._urgency)
        offerings = offerings_for_a_win(self.supply)
        too_few = offerings if offerings and not offerings.is_met(self.supply) else None
        yield from self._on_resources()
        if self.whole and not self.doubts:
            yield from self._on_cards(findings)
            yield from [self._on_offerings(too_few)] if too_few else []
        elif findings or too_few:
            suspects = [finding.model for finding in findings]
            message = advice_text.for_unchecked(self.doubts, self.whole, suspects, bool(too_few))
            yield Advice(UNCHECKED, message)

    def _urgency(self, finding: Finding) -> tuple[bool, bool]:
        """Sort unplayable cards first, starting with those that break the food chain."""
        follows = any(k is not finding.model for k in stuck_suppliers(finding.lacks, self.supply))
        return finding.code not in (UNPAYABLE, UNPLAYABLE), follows

    def _on_resources(self) -> Iterator[Advice]:
        missing = missing_resources(self.supply)
        could_be_one = any(model.card.type in ("resource", "") for model in self.doubts)
        if missing and self.whole and not could_be_one:
            requesters = [model for models in missing.values() for model in models]
            requirements: list[Requirement] = [
                CostColumn(Requester(models[0]), Need(RESOURCE, 1, (name,)))
                for name, models in missing.items()
            ]
            proposed = resources_rest_on_proposals(requesters, self.supply)
            message = advice_text.for_missing_resource(missing)
            helpers = self._helpers(requirements)
            yield Advice(MISSING_RESOURCE, message, None, helpers).marked(proposed)

    def _on_cards(self, findings: Iterable[Finding]) -> Iterator[Advice]:
        groups: dict[tuple[str, CardModel], list[Finding]] = defaultdict(list)
        for finding in findings:
            code = finding.code if self._is_beyond_help(finding) else NEEDS_OPPONENT
            groups[code, finding.model].append(finding)
        for (code, model), group in groups.items():
            message = " ".join(advice_text.for_finding(f, self.supply, self.helped) for f in group)
            message += advice_text.for_opponent(self.supply) if code == NEEDS_OPPONENT else ""
            helpers = self._helpers([lack for one in group for lack in one.lacks])
            proposed = any(rests_on_proposals(one, self.supply) for one in group)
            yield Advice(code, message, model.card.slug, helpers).marked(proposed)

    def _helpers(self, requirements: list[Requirement]) -> tuple[str, ...]:
        return self.suggester.helpers(requirements) if self.suggester else ()

    def _is_beyond_help(self, finding: Finding) -> bool:
        return self.help_is_known and finding.holds_in(self.helped)

    def _on_offerings(self, offerings: CostColumn) -> Advice:
        message = advice_text.for_offerings(offerings, self.supply, self.helped)
        proposed = food_rests_on_proposals(self.supply)
        helpers = self._helpers([offerings])
        return Advice(FEW_PARAGONS, message, None, helpers).marked(proposed)


class _Suggester:
    """Finds the cards that would help. Each is tried in the deck before it is offered."""

    def __init__(self, supply: Supply, pool: ResolvedPool) -> None:
        self._pool = pool
        self._supply = supply
        self._index = supply.index
        self._trials: dict[CardModel, Supply] = {}

    def helpers(self, requirements: list[Requirement]) -> tuple[str, ...]:
        """Return the slugs to suggest: cards that help with everything, then each in turn."""
        each = [list(islice(self._helping(one), MOST_SUGGESTIONS)) for one in requirements]
        in_turn = dict.fromkeys(model for row in zip_longest(*each) for model in row if model)
        for_all = {model for model in in_turn if all(self._helps(model, r) for r in requirements)}
        ranked = sorted(in_turn, key=lambda model: model not in for_all)
        most = max(MOST_SUGGESTIONS, len(requirements))
        return tuple(model.card.slug for model in ranked[:most])

    def _helping(self, requirement: Requirement) -> Iterator[CardModel]:
        direct = list(islice(self._candidates(requirement), _TRIALS_A_REQUIREMENT))
        # What helped earlier advice may mend the food chain further up.
        models = dict.fromkeys([*direct, *self._trials])
        return (model for model in models if self._helps(model, requirement))

    def _helps(self, model: CardModel, requirement: Requirement) -> bool:
        trial = self._trial(model)
        if trial is None or model not in trial.played:
            return False
        return requirement.available(trial) > requirement.available(self._supply)

    def _candidates(self, requirement: Requirement) -> Iterator[CardModel]:
        supply, seen = self._supply, set()
        for candidate in chain.from_iterable(map(self._index.tags.find, requirement.searches())):
            if candidate.slug not in seen and supply.affords(candidate.needs, requirement.model):
                seen.add(candidate.slug)
                model = self._index.model(candidate.slug)
                if supply.deck.get(model, 0) < self._allowed(model):
                    yield model

    def _trial(self, model: CardModel) -> Supply | None:
        if model not in self._trials and len(self._trials) < _TRIALS_A_DECK:
            self._trials[model] = with_copies(self._supply, model, self._allowed(model))
        return self._trials.get(model)

    def _allowed(self, model: CardModel) -> int:
        card_format = self._index.format
        size = card_format.alien_size if model.card.type == "alien" else card_format.main_size
        limit = copy_limit(self._pool.cards[model.card.slug], self._pool)
        return size if limit is None else min(limit, size)
