"""Indexes a pool for the advice: its compiled cards, its search tags and what opponents can do."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

import msgspec

from cards.games.animalia.catalog import ANIMALIA
from cards.pools.resolved import PoolCard, ResolvedPool, cached_per_pool
from cards.sources import PARTIAL, UNKNOWN
from decks.games.animalia.analysis.card_model import NO_GRANTS, SUPPLYING, CardModel, Grants
from decks.games.animalia.analysis.known_terms import UNSTATED, has_new_keywords, has_new_terms
from engine.animalia.cards import costs
from engine.animalia.cards import effects as fx
from engine.animalia.cards.abilities import Ability, Triggered
from engine.animalia.cards.definition import CardDefinition
from engine.animalia.cards.filters import Filter, Selection
from engine.animalia.cards.format import Format
from engine.animalia.cards.keywords import BABY
from engine.animalia.cards.pool import CardPool
from engine.animalia.cards.statics import Attachment, Static
from engine.animalia.cards.terms import Term, terms_in
from engine.animalia.cards.wording import tokens_made
from engine.animalia.rules import needs as roles
from engine.animalia.rules.library import Card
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

_OPPOSING_ANIMAL = CardDefinition(slug="stranger", name="an opposing Animalia", type="animalia")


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
            matching = set.intersection(*(set(self._slugs.get(tag, ())) for tag in search))
            makers = {maker for slug in matching for maker in self._slugs.get(("makes", slug), ())}
            granters = {s for _, word in search for s in self._slugs.get(("grants", word), ())}
            found = [one for group in (matching, makers, granters) for one in self._cheapest(group)]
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
    of_type = () if filter.card_type == "card" else (("type", filter.card_type),)
    outer = (*of_type, *_filter_tags(filter, source))
    searches = [outer + _filter_tags(inner, source) for inner in filter.any_of] or [outer]
    return [search or ANIMALS for search in searches]


def _filter_tags(filter: Filter, source: Card) -> Search:
    tags = [("yield", word) for word in filter.yields]
    tags += [("traits", word) for word in filter.traits]
    tags += [("keywords", word) for word in filter.keywords]
    tags += [("family", source.family)] if filter.same_family else []
    named = {"name": filter.name, "family": filter.family, "resource_types": filter.resource_type}
    return (*tags, *((field, word) for field, word in named.items() if word))


@dataclass
class Opponents:
    """What any opponent, with any of the pool's cards, could do for a deck."""

    # What opposing cards can give your Animalia, and the effects that they can resolve for you.
    grants: Grants = NO_GRANTS
    gifts: dict[fx.BaseEffect, None] = field(default_factory=dict)
    # The keywords that some card takes away.
    losable: set[str] = field(default_factory=set)
    # What an Animalia taken from the opponent could be or do, beyond being a meal.
    baby_species: set[str] = field(default_factory=set)
    any_baby: bool = False
    swaps: bool = False
    # Some card uses a term that the advice does not know.
    unforeseeable: bool = False

    def consider(self, abilities: tuple[Ability, ...], on_animal: bool) -> None:
        terms = list(terms_in(abilities))
        self.unforeseeable |= has_new_terms(terms)
        for term in terms:
            if isinstance(term, Static):
                self.losable.update(term.loses)
                if _crosses_the_table(term, terms):
                    self.grants = self.grants.joined(Grants.of(term))
            elif isinstance(term, fx.Raid):
                self.gifts[term] = None
            elif isinstance(term, Triggered) and term.each_player:
                self.gifts |= {e: None for e in terms_in(term) if isinstance(e, SUPPLYING)}
        if on_animal:
            self.swaps |= any(isinstance(term, fx.Swap) for term in terms)
            self.any_baby |= any(map(_makes_any_baby, terms))


def _crosses_the_table(static: Static, card_terms: Iterable[Term]) -> bool:
    if isinstance(static.affects, Filter):
        return static.affects.controller != "you"
    return static.affects == "host" and any(map(_attaches_across, card_terms))


def _attaches_across(term: Term) -> bool:
    if isinstance(term, fx.Attach):
        return not isinstance(term.target, Selection) or term.target.filter.controller != "you"
    return isinstance(term, Attachment) and term.to.controller != "you"


def _makes_any_baby(term: Term) -> bool:
    if isinstance(term, Static):
        return BABY in term.keywords
    return isinstance(term, fx.Create) and term.inherits_species


class PoolIndex:
    """What the advice needs to know of a pool. Cards are compiled when first asked for."""

    def __init__(self, pool: ResolvedPool) -> None:
        self.cards = pool.cards
        self.format = ANIMALIA.format_of(pool)
        self.opponents = Opponents()
        self.tags = TagIndex(self.format)
        self._models: dict[str, CardModel] = {}
        parsed: dict[tuple[bytes, bool], tuple[Ability, ...]] = {}
        core = []
        for card in pool.cards.values():
            values = card.record.values
            # Many cards have the same abilities, and parsing them is the slow part.
            key = msgspec.json.encode(values.get("abilities")), values.get("type") == "animalia"
            if key not in parsed:
                parsed[key] = ANIMALIA.definition_of(card).abilities or ()
                self.opponents.consider(parsed[key], on_animal=key[1])
            self.tags.add(card, parsed[key])
            if BABY in (values.get("yield") or ()) or BABY in (values.get("keywords") or ()):
                self.opponents.baby_species.add(values.get("species") or card.name)
            if values.get("basic") or values.get("type") == "deckend":
                core.append(card.slug)
        # All that compiling a card looks up: the Basics, whose costs and abilities it may inherit.
        self.core = CardPool(self._with_tokens(core), self.format)
        basics = (basic.abilities or () for basic in self.core.basics.values())
        self.basic_abilities = [ability for abilities in basics for ability in abilities]
        self.deckend = self.model(self.core.deckend.slug) if self.core.deckend else None
        # Stands for every Animalia that could be taken or copied from the opponent.
        self.opposing_animal = CardModel(Card(_OPPOSING_ANIMAL, self.core), frozenset({"species"}))

    def model(self, slug: str) -> CardModel:
        if slug not in self._models:
            self._models.setdefault(slug, self._compiled(self.cards[slug]))
        return self._models[slug]

    def _compiled(self, card: PoolCard) -> CardModel:
        definition = ANIMALIA.definition_of(card)
        compiled = Card(definition, self.core)
        terms = list(terms_in(compiled.abilities))
        unknown, proposed = set(card.unknown_fields), set(card.proposed_fields)
        worded = bool(definition.free_text)
        for name in () if definition.basic else definition.resource_types or ():
            if basic := self.core.basics.get(name):
                unknown |= {"abilities"}.intersection(self.cards[basic.slug].unknown_fields)
                proposed |= {"abilities", "cost"} & set(self.cards[basic.slug].proposed_fields)
                worded |= bool(basic.free_text)
        if any(isinstance(term, UNSTATED) for term in terms):
            unknown.add("abilities")
        if any(ability.proposed for ability in compiled.abilities):
            proposed.add("abilities")
        unread = worded or has_new_terms(terms) or has_new_keywords(compiled.keywords)
        unread |= definition.type is None
        return CardModel(compiled, frozenset(unknown), frozenset(proposed), unread=unread)

    def _with_tokens(self, slugs: Iterable[str]) -> list[CardDefinition]:
        found: dict[str, CardDefinition] = {}
        waiting = list(slugs)
        for slug in waiting:
            if slug not in found:
                found[slug] = ANIMALIA.definition_of(self.cards[slug])
                waiting += tokens_made(found[slug].abilities)
        return list(found.values())


index_of = cached_per_pool(PoolIndex)
