"""Finds the cards that might help, by their printed words. `suggestions.py` tries them out."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from cards.pools.resolved import PoolCard
from cards.sources import PARTIAL, UNKNOWN
from engine.animalia.cards import costs
from engine.animalia.cards.abilities import Ability, Static
from engine.animalia.cards.filters import Filter
from engine.animalia.cards.format import Format
from engine.animalia.cards.wording import tokens_made
from engine.animalia.rules import needs as roles
from engine.animalia.rules.compiled import Card
from engine.animalia.rules.needs import Need, Needs, needs_of

# A field and a word in it. A search finds the cards that have all of its tags.
Tag = tuple[str, str]
Search = tuple[Tag, ...]

ANIMALS: Search = (("type", "animalia"),)
RESOURCES: Search = (("type", "resource"),)

_LIST_FIELDS = ("yield", "traits", "keywords", "resource_types")
_WORD_FIELDS = ("type", "family", "name")
# A large pool has more answers than are worth looking at.
_MOST_FOUND = 300
_MOST_OF_ONE_COST = 6


class Candidate(NamedTuple):
    slug: str
    needs: Needs
    rank: tuple[bool, bool, int, bool]


class TagIndex:
    """Finds the cards that might help a deck, by their printed words."""

    def __init__(self, card_format: Format) -> None:
        self._format = card_format
        self._slugs: dict[Tag, list[str]] = defaultdict(list)
        self._candidates: dict[str, Candidate] = {}
        self._needs: dict[str, Needs] = {}
        self._found: dict[Search, list[Candidate]] = {}

    def add(self, card: PoolCard, abilities: tuple[Ability, ...]) -> None:
        values = card.record.values
        cost = values.get("cost") or ""
        if cost not in self._needs:
            self._needs[cost] = needs_of(costs.parse_cost(cost, self._format), self._format)
        needs = self._needs[cost]
        tags = [(field, word) for field in _LIST_FIELDS for word in values.get(field) or ()]
        tags += [(field, values[field]) for field in _WORD_FIELDS if values.get(field)]
        tags += [("cost", symbol) for need in needs for symbol in need.symbols]
        for tag in (*tags, *_ability_tags(abilities)):
            self._slugs[tag].append(card.slug)
        cost_is_known = card.sources.get("cost", UNKNOWN) not in (UNKNOWN, PARTIAL)
        if cost_is_known and not (card.is_token or values.get("retired")):
            price = sum(need.count for need in needs)
            rank = card.is_invented, values.get("type") == "alien", price, not values.get("basic")
            self._candidates[card.slug] = Candidate(card.slug, needs, rank)

    def find(self, search: Search) -> list[Candidate]:
        """Return the cards that match, then makers of matching tokens, then granters of a tag."""
        if search not in self._found:
            fitting = set.intersection(*(set(self._slugs.get(tag, ())) for tag in search))
            makers = {maker for slug in fitting for maker in self._slugs.get(("makes", slug), ())}
            granters = {s for _, word in search for s in self._slugs.get(("grants", word), ())}
            found = [one for group in (fitting, makers, granters) for one in self._cheapest(group)]
            self._found[search] = found
        return self._found[search]

    def _cheapest(self, slugs: set[str]) -> list[Candidate]:
        candidates = [self._candidates[slug] for slug in slugs if slug in self._candidates]
        seen: Counter[Needs] = Counter()
        kept = []
        for candidate in sorted(candidates, key=lambda one: (one.rank, one.slug)):
            seen[candidate.needs] += 1
            if seen[candidate.needs] <= _MOST_OF_ONE_COST:
                kept.append(candidate)
            if len(kept) == _MOST_FOUND:
                break
        return kept


def _ability_tags(abilities: tuple[Ability, ...]) -> Iterator[Tag]:
    for ability in abilities:
        if isinstance(ability, Static):
            yield from (("grants", w) for w in ability.yields + ability.traits + ability.keywords)
        else:
            yield from (("makes", slug) for slug in tokens_made(ability))


def searches_for_need(need: Need, source: Card) -> list[Search]:
    if need.filter is not None:
        return searches_for_filter(need.filter, source)
    if need.role == roles.RESOURCE:
        return [(("resource_types", need.symbols[0]),)]
    if need.role in (*roles.DIET_ROLES, costs.PARAGON):
        return [tuple(("yield", symbol) for symbol in need.symbols)]
    return [RESOURCES if need.role in (costs.ANY, costs.SACRIFICE_RESOURCE) else ANIMALS]


def searches_for_filter(filter: Filter, source: Card) -> list[Search]:
    kind = () if filter.card_type == "card" else (("type", filter.card_type),)
    outer = (*kind, *_filter_tags(filter, source))
    searches = [outer + _filter_tags(inner, source) for inner in filter.any_of] or [outer]
    return [search or ANIMALS for search in searches]


def _filter_tags(filter: Filter, source: Card) -> Search:
    tags = [("yield", word) for word in filter.yields]
    tags += [("traits", word) for word in filter.traits]
    tags += [("keywords", word) for word in filter.keywords]
    tags += [("family", source.family)] if filter.same_family else []
    named = {"name": filter.name, "family": filter.family, "resource_types": filter.resource_type}
    return (*tags, *((field, word) for field, word in named.items() if word))
