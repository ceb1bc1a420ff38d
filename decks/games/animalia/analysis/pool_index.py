"""Indexes a pool for the advice: its compiled cards, its search tags and what opponents can do."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import NamedTuple

import msgspec

from cards.games.animalia.catalog import ANIMALIA
from cards.pools.memo import Memo
from cards.pools.resolved import PoolCard, ResolvedPool, cached_per_pool, content_hash
from cards.sources import PARTIAL, UNKNOWN
from decks.games.animalia.analysis.card_model import (
    CardModel,
    can_add_to_supply,
    hosts_of,
    is_self_contained,
)
from engine.animalia.cards import costs
from engine.animalia.cards import effects as fx
from engine.animalia.cards.abilities import Ability
from engine.animalia.cards.definition import CardDefinition, is_unstated
from engine.animalia.cards.filters import Filter
from engine.animalia.cards.format import Format
from engine.animalia.cards.keywords import BABY
from engine.animalia.cards.pool import CardPool
from engine.animalia.cards.reading import unread_text
from engine.animalia.cards.statics import Static
from engine.animalia.cards.terms import terms_in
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
_WORD_FIELDS = ("type", "family", "species", "name")
_KIND_FIELDS = ("family", "traits", "species", "name")
# A large pool has more answers than are worth looking at.
_MOST_FOUND = 300
_MOST_OF_ONE_COST = 6

# The advice ignores luck and the length of a game, and only its suggestions mind a deck's limits.
UNREAD_RULES = (
    *("main_size", "copy_limit", "victory_target", "hand_size"),
    *("draws", "first_turn_draws", "resource_plays"),
)

_STRANGER = CardDefinition(slug="stranger", name="an unknown Animalia", type="animalia")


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
    for term in terms_in(abilities):
        if isinstance(term, Static):
            given = term.yields + term.extra_yields + term.traits + term.keywords
            yield from (("grants", word) for word in given)
    yield from (("makes", slug) for slug in tokens_made(abilities))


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
    inner = [search for one in filter.any_of for search in _ways_to_match(one, source)] or [()]
    return [of_type + a + b or ANIMALS for a in _ways_to_match(filter, source) for b in inner]


def _ways_to_match(filter: Filter, source: Card) -> list[Search]:
    tags = _filter_tags(filter, source)
    return [(*tags, (field, filter.kind)) for field in _KIND_FIELDS] if filter.kind else [tags]


def _filter_tags(filter: Filter, source: Card) -> Search:
    tags = [("yield", word) for word in filter.yields]
    tags += [("traits", word) for word in filter.traits]
    tags += [("keywords", word) for word in filter.keywords]
    tags += [("family", source.family)] if filter.same_family else []
    tags += [("name", source.name)] if filter.same_name else []
    tags += [("cost", filter.costing)] if filter.costing else []
    named = {"name": filter.name, "family": filter.family, "resource_types": filter.resource_type}
    return (*tags, *((field, word) for field, word in named.items() if word))


class PoolAbility(NamedTuple):
    """An ability that an opposing card may have, and what that card could be attached to."""

    ability: Ability
    on_animal: bool
    hosts: Filter
    is_self_contained: bool


@dataclass
class Opponents:
    """What any opponent, with any of the pool's cards, could do for a deck."""

    abilities: dict[PoolAbility, None] = field(default_factory=dict)
    # The species of the pool's Babies, and whether a token can be given any other.
    baby_species: set[str] = field(default_factory=set)
    passes_on_species: bool = False
    # A card can change sides, and take along what was granted or attached to it.
    changes_control: bool = False

    def include(self, other: "Opponents") -> None:
        self.abilities |= other.abilities
        self.passes_on_species |= other.passes_on_species
        self.changes_control |= other.changes_control

    def as_json(self) -> object:
        lists = {"abilities": list(self.abilities), "baby_species": sorted(self.baby_species)}
        return msgspec.to_builtins(vars(self) | lists)


# Each edit makes a new pool, with nearly all of the last one's abilities.
_opponents: Memo[Opponents] = Memo(10_000)


def _opponent_with(abilities: tuple[Ability, ...], on_animal: bool) -> Opponents:
    opponent = Opponents()
    for ability in filter(can_add_to_supply, abilities):
        held = PoolAbility(ability, on_animal, hosts_of(abilities), is_self_contained(ability))
        opponent.abilities[held] = None
        for term in terms_in(ability):
            opponent.passes_on_species |= isinstance(term, fx.Create) and term.inherits_species
            opponent.changes_control |= isinstance(term, fx.GainControl)
    return opponent


class PoolIndex:
    """What the advice needs to know of a pool. Cards are compiled when first asked for."""

    def __init__(self, pool: ResolvedPool) -> None:
        self.cards = pool.cards
        self.format = ANIMALIA.format_of(pool)
        self.opponents = Opponents()
        self._models: dict[str, CardModel] = {}
        self._abilities: dict[str, tuple[Ability, ...]] = {}
        parsed: dict[tuple[bytes, bool], tuple[Ability, ...]] = {}
        core: dict[str, None] = {}
        for card in pool.cards.values():
            values = card.record.values
            # Many cards have the same abilities, and parsing them is the slow part.
            key = msgspec.json.encode(values.get("abilities")), values.get("type") == "animalia"
            if key not in parsed:
                parsed[key] = ANIMALIA.definition_of(card).abilities or ()
                held = parsed[key], key[1]
                self.opponents.include(_opponents.get(held, partial(_opponent_with, *held)))
            self._abilities[card.slug] = parsed[key]
            if BABY in (values.get("yield") or ()) or BABY in (values.get("keywords") or ()):
                self.opponents.baby_species.add(values.get("species") or card.name)
            if values.get("basic") or values.get("type") == "deckend":
                core[card.slug] = None
        # All that compiling a card looks up: the Basics, whose costs and abilities it may inherit.
        self.core = CardPool(self._with_tokens(core), self.format)
        basics = (basic.abilities or () for basic in self.core.basics.values())
        self.basic_abilities = [ability for abilities in basics for ability in abilities]
        self.deckend = self.model(self.core.deckend.slug) if self.core.deckend else None
        # Stands for any Animalia, such as one that is taken or copied from the opponent.
        unknown = frozenset({"name", "family", "species"})
        self.stranger = CardModel(Card(_STRANGER, self.core), unknown)
        shared = [card.digest for card in pool.cards.values() if card.is_token or card.slug in core]
        rules = {name: v for name, v in pool.format_values.items() if name not in UNREAD_RULES}
        # A hash of all that a deck's advice depends on, but for its own cards and the suggestions.
        self.background = content_hash([rules, shared, self.opponents.as_json()])

    @cached_property
    def tags(self) -> TagIndex:
        tags = TagIndex(self.format)
        for slug, abilities in self._abilities.items():
            tags.add(self.cards[slug], abilities)
        return tags

    def model(self, slug: str) -> CardModel:
        if slug not in self._models:
            self._models.setdefault(slug, self._compiled(self.cards[slug]))
        return self._models[slug]

    def _compiled(self, card: PoolCard) -> CardModel:
        definition = ANIMALIA.definition_of(card)
        compiled = Card(definition, self.core)
        unknown, proposed = set(card.unknown_fields), set(card.proposed_fields)
        unread = definition.type is None or bool(unread_text(definition))
        for name in () if definition.basic else definition.resource_types or ():
            if basic := self.core.basics.get(name):
                unknown |= {"abilities"}.intersection(self.cards[basic.slug].unknown_fields)
                proposed |= {"abilities", "cost"} & set(self.cards[basic.slug].proposed_fields)
                unread |= bool(unread_text(basic))
        if is_unstated(compiled.abilities):
            unknown.add("abilities")
        if any(ability.proposed for ability in compiled.abilities):
            proposed.add("abilities")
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
