"""Compiles a pool's definitions into cards for play, and refuses decks that cannot be played."""

from collections.abc import Callable, Hashable, Iterable
from copy import copy
from dataclasses import dataclass
from functools import lru_cache
from sys import intern
from typing import Any, Final, TypeVar

from msgspec.structs import replace
from mypy_extensions import mypyc_attr

from engine.animalia.cards import abilities as kinds
from engine.animalia.cards import costs, keywords, statics, triggers
from engine.animalia.cards.abilities import Ability, Effect
from engine.animalia.cards.conditions import Done
from engine.animalia.cards.definition import CardDefinition, missing_values
from engine.animalia.cards.effects import Boost, CountDown, Kill, Swap, Targeted
from engine.animalia.cards.filters import Computed, Filter, reads_numbers
from engine.animalia.cards.placement import stays_in_play
from engine.animalia.cards.pool import CardPool, Decklist
from engine.animalia.cards.statics import Lasting, Static
from engine.animalia.cards.terms import terms_in
from engine.animalia.cards.wording import ability_text, token_name, tokens_made
from engine.animalia.rules.needs import EXHAUST_ANIMAL, Need, Needs, needs_of
from engine.core.deck_checks import check_counts, known_card, refuse_incomplete
from engine.core.errors import InputError

A = TypeVar("A")

_OWN_EQUIPMENT: Final = statics.Attachment(to=Filter(controller="you"))

# Of the rules and the bots. Raise it whenever a seed would give another game.
ENGINE_VERSION: Final = 2

_SCORE_TOKEN: Final = CardDefinition(slug="trophy", name="trophy", type="trophy", token=True)
# What Neurotoxin does as an attack ends.
POISON: Final = Kill(target="foes", as_fight=True)
# The bans that must be known before any Environment is applied.
SHELTERS: Final = frozenset({"be_affected_by_environments", "be_weakened_by_environments"})


@dataclass(frozen=True, slots=True, eq=False)
class ActivatedAbility:
    """An activated ability with its cost parsed. `steps` are its price, and then its effects.

    One that `is_limited` has a price, a condition or a number of uses.
    """

    ability: kinds.Activated
    steps: tuple[Effect, ...]
    text: str
    needs: Needs
    resources: int
    exhausts_source: bool
    sacrifices_source: bool
    same_for_all_sources: bool
    is_limited: bool


@mypyc_attr(serializable=True)
class Card:
    """A definition prepared for play: costs parsed, keywords expanded, abilities sorted by kind.

    It never changes, and all games of a pool share it. `profile` is what the bots have worked out
    about it. Its words are interned, which makes them quicker to compare.
    """

    def __init__(self, definition: CardDefinition, pool: CardPool) -> None:
        self.slug = definition.slug
        self.name = definition.name
        self.type = intern(definition.type or "")
        self.is_animal = self.type == "animalia"
        self.is_resource = self.type == "resource"
        self.token = definition.token
        self.basic = bool(definition.basic)
        self.resource_types = _words(definition.resource_types)
        self.damage = definition.damage or 0
        self.defense = definition.defense or 0
        self.corpse_value = definition.corpse_value or 0
        self.yields = {intern(name): n for name, n in (definition.yields or {}).items()}
        self.keywords = _words(definition.keywords)
        self.traits = _words(definition.traits)
        self.family = intern(definition.family or "")
        self.families = frozenset([self.family] if self.family else [])
        self.species = definition.name if definition.species is None else definition.species
        self.food_only = False
        self.profile: object = None
        self._pool = pool
        self._variants: dict[Hashable, Card] = {}
        if keywords.BABY in self.yields or keywords.BABY in self.keywords:
            self.keywords |= {keywords.BABY}
            self.yields = {keywords.BABY: 1} | self.yields
        basics = _inherited_basics(definition, pool)
        self.needs = _invocation_needs(definition, basics, pool)
        self.lasting = stays_in_play(definition.type, definition.abilities or ())
        inherited = [ability for basic in basics for ability in basic.abilities or ()]
        self._sort_abilities((*(definition.abilities or ()), *inherited), definition.keywords or ())

    def _sort_abilities(self, own: tuple[Ability, ...], from_keywords: Iterable[str]) -> None:
        self.own_abilities = own
        self.abilities = abilities = (*own, *filter(None, map(_keyword_ability, from_keywords)))
        self.statics = _all(abilities, Static)
        counted = [static.per for static in self.statics if static.per is not None]
        self.counted = [(filter.card_type, filter.same_family) for filter in counted]
        self.reads_wounds = any(isinstance(t, Filter) and t.damaged for t in terms_in(self.statics))
        self.countdowns = {it.counter for it in terms_in(abilities) if isinstance(it, CountDown)}
        self.late_statics = tuple(filter(_is_late, self.statics))
        self.powers = tuple(
            _compile_activated(ability, self._pool) for ability in _all(abilities, kinds.Activated)
        )
        self.discard_activated = tuple(
            it for it in self.powers if isinstance(it.ability, kinds.DiscardActivated)
        )
        self.activated = tuple(it for it in self.powers if it not in self.discard_activated)
        self.versatility = len(self.activated) + len(self.needs)
        self.requirements = _all(abilities, statics.Requirement)
        self.effects: tuple[Effect, ...] = tuple(
            effect for ability in _all(abilities, kinds.OnResolve) for effect in ability.effects
        )
        self.price = tuple(e for ability in _all(abilities, kinds.ExtraCost) for e in ability.price)
        self.reads_price = bool(self.price) and any(
            isinstance(term, Filter) and term.among == "price" for term in terms_in(self.effects)
        )
        self.response = _first(abilities, kinds.Response)
        self.reactions = _all(abilities, kinds.Reaction)
        self.sponsor = _first(abilities, kinds.Sponsor)
        self.revival = _first(abilities, statics.Revival)
        self.cheat_death = _first(abilities, statics.CheatDeath)
        self.irreplaceable = bool(_all(abilities, statics.Irreplaceable))
        self.uncancellable = bool(_all(abilities, statics.Uncancellable))
        self.attachment = _first(abilities, statics.Attachment)
        if self.type == "equipment" and self.attachment is None:
            self.attachment = _OWN_EQUIPMENT
        is_restricted = self.requirements or self.price or self.attachment
        self.is_freely_played = not is_restricted and self.type not in ("instinct", "environment")
        self.rules = tuple(a for a in _all(abilities, Lasting) if not isinstance(a, Static))
        # All by type of trigger. Watchers fire on what happens to other cards, or to the game.
        self.own_triggers: dict[type, list[kinds.Triggered]] = {}
        self.host_triggers: dict[type, list[kinds.Triggered]] = {}
        self.watchers: dict[type, list[kinds.Triggered]] = {}
        self.discard_watchers: dict[type, list[kinds.Triggered]] = {}
        for triggered in _all(abilities, kinds.Triggered):
            when = triggered.when
            is_buried = isinstance(triggered, kinds.FromDiscard)
            table = self.discard_watchers if is_buried else self.watchers
            if isinstance(when, triggers.Watching) and when.card is None:
                table = self.host_triggers if when.host else self.own_triggers
            table.setdefault(type(when), []).append(triggered)
        self.volatile = any(map(_is_volatile, self.statics)) or bool(_all(abilities, kinds.Bestow))
        self.ongoing = bool(
            self.statics or self.watchers or self.rules or self.revival or self.irreplaceable
        )

    def _variant(self, key: Hashable, change: Callable[["Card"], None]) -> "Card":
        """Return a changed copy of this card. It is cached, so that many games need few cards."""
        if (variant := self._variants.get(key)) is None:
            variant = self._variants[key] = copy(self)
            variant._variants, variant.profile = {key: variant}, None
            change(variant)
        return variant

    def with_abilities(self, own: tuple[Ability, ...], keywords: frozenset[str]) -> "Card":
        """Return this card with these abilities, and those that these keywords stand for."""
        standing = _standing_for_abilities(keywords)
        if own == self.own_abilities and standing == _standing_for_abilities(self.keywords):
            return self
        return self._variant((own, standing), lambda card: card._take_on(own, standing))

    def _take_on(self, own: tuple[Ability, ...], standing: tuple[str, ...]) -> None:
        # Abilities are told apart by identity, which must not depend on who granted one first.
        printed = {ability: ability for ability in self.own_abilities}
        self._sort_abilities(tuple(printed.get(it) or replace(it) for it in own), standing)

    def as_copy(self) -> "Card":
        return self._variant("copy", Card._become_copy)

    def as_food(self) -> "Card":
        return self.as_copy()._variant("food", Card._become_food)

    def of_species(self, species: str) -> "Card":
        return self._variant(f"of {species}", lambda card: setattr(card, "species", species))

    def _become_copy(self) -> None:
        self.token = True
        self.yields = {name: n for name, n in self.yields.items() if name != costs.PARAGON}
        self.traits = self.traits - {costs.PARAGON, "Apex"}

    def _become_food(self) -> None:
        self.food_only = True
        self.damage = self.defense = self.corpse_value = 0
        self.keywords = frozenset({keywords.BIOMASS})
        self._sort_abilities((), ())

    def __repr__(self) -> str:
        return f"<Card {self.slug}>"


def _words(words: Iterable[str] | None) -> frozenset[str]:
    return frozenset([intern(word) for word in words or ()])


def _all(abilities: tuple[Ability, ...], kind: type[A]) -> tuple[A, ...]:
    return tuple(ability for ability in abilities if isinstance(ability, kind))


def _first(abilities: tuple[Ability, ...], kind: type[A]) -> A | None:
    return next(iter(_all(abilities, kind)), None)


def _only_forbids(static: Static) -> bool:
    return replace(static, cannot=(), can=(), proposed=False) == Static(affects=static.affects)


def _is_late(static: Static) -> bool:
    """Return whether a static ability must wait for the numbers that the others leave."""
    return reads_numbers(static) and not _only_forbids(static)


def _is_volatile(static: Static) -> bool:
    """Return whether what a static ability does can change without any card entering or leaving."""
    changes_abilities = (
        static.blank
        or static.extra_yields
        or static.grants_families
        or static.keywords_of
        or _standing_for_abilities(frozenset(static.keywords + static.loses))
    )
    is_shelter = not SHELTERS.isdisjoint(static.cannot)
    if changes_abilities or is_shelter or static.condition or _is_late(static):
        return True
    return any(
        isinstance(term, Computed)
        or (isinstance(term, Filter) and _is_changeable(term, _only_forbids(static)))
        for term in terms_in(static)
    )


def _is_changeable(filter: Filter, wounds_are_followed: bool) -> bool:
    by_wounds = filter.damaged and not wounds_are_followed
    return by_wounds or filter.needs_position or filter.among != "play"


@lru_cache(maxsize=1024)
def _standing_for_abilities(words: frozenset[str]) -> tuple[str, ...]:
    return tuple(word for word in sorted(words) if _keyword_ability(word) is not None)


def paying(price: tuple[Effect, ...], effects: tuple[Effect, ...]) -> tuple[Effect, ...]:
    """Return the effects with a price before them. Each part goes on only if the last was done."""
    for part in reversed(price):
        effects = (part, kinds.If(condition=Done(), effects=effects)) if effects else (part,)
    return effects


def _inherited_basics(card: CardDefinition, pool: CardPool) -> list[CardDefinition]:
    if card.basic:
        return []
    return [pool.basics[kind] for kind in card.resource_types or () if kind in pool.basics]


def _invocation_needs(card: CardDefinition, basics: list[CardDefinition], pool: CardPool) -> Needs:
    """Return a card's cost. A Resource costs at least what the Basics of its types do."""
    counts: dict[tuple[str, ...], int] = {}
    for source in (card, *basics):
        for column in costs.parse_cost(source.cost or "", pool.format):
            counts[column.symbols] = max(column.count, counts.get(column.symbols, 0))
    return needs_of([costs.CostColumn(*entry) for entry in counts.items()], pool.format)


def _compile_activated(ability: kinds.Activated, pool: CardPool) -> ActivatedAbility:
    columns = costs.parse_cost(ability.cost, pool.format, activation=True)
    needs = needs_of(columns, pool.format)
    if ability.exhaust is not None:
        needs = (Need(EXHAUST_ANIMAL, ability.exhaust_count, filter=ability.exhaust), *needs)
    symbols = [column.symbols[0] for column in columns]
    exhausts, sacrifices = costs.EXHAUST in symbols, costs.SACRIFICE_THIS in symbols
    refers_to_source = ability.condition or any(
        isinstance(term, Targeted | Swap) or (isinstance(term, Filter) and term.other)
        for term in terms_in(ability)
    )
    spends_source = bool(needs) and (exhausts or sacrifices)
    text = ability_text(ability, pool.definitions)
    is_same = not (refers_to_source or spends_source)
    steps = paying(ability.price, ability.effects)
    resources = sum(need.count for need in needs if need.is_resource)
    is_counted = ability.once_per_turn or ability.once_per_game or ability.twice_per_turn
    is_limited = bool(is_counted or ability.price or ability.condition)
    return ActivatedAbility(
        ability, steps, text, needs, resources, exhausts, sacrifices, is_same, is_limited
    )


def _keyword_ability(keyword: str) -> Ability | None:
    """Return the ability that a keyword stands for, if it stands for one."""
    name, number = keywords.split_keyword(keyword)
    if keyword == keywords.PACK_TACTICS:
        pack = Filter(controller="you", other=True, same_family=True)
        return Static(affects="self", damage=1, defense=1, per=pack)
    if keyword == keywords.NEUROTOXIN:
        return kinds.Triggered(when=triggers.AttackEnds(), effects=(POISON,))
    if name == keywords.VENOM and number is not None:
        weaken = Boost(target="attacker", damage=-number, until="attack")
        return kinds.Triggered(when=triggers.Intercepted(), effects=(weaken,))
    return None


@mypyc_attr(serializable=True)
class Kinds:
    """The kinds of term on a game's cards. No other is looked for.

    Those that the rules ask about most often have an attribute.
    """

    def __init__(self, cards: list[Card], more: frozenset[type] = frozenset()) -> None:
        # A card's own trigger is found on that card, so only triggers that watch others count.
        found = (term for card in cards for term in terms_in(card.abilities))
        terms = more.union(type(it) for it in found if not getattr(it, "is_own", False))
        self.cards = cards
        self.terms = terms
        self.suspects: object = None  # which of the cards the bots think may loop
        self.allowance = statics.Allowance in terms
        self.arrival = statics.Arrival in terms
        self.attack_cap = statics.AttackCap in terms
        self.cost_change = statics.CostChange in terms
        self.damage_change = statics.DamageChange in terms
        self.discard_play = statics.DiscardPlay in terms
        self.exposure = statics.Exposure in terms
        self.limit = statics.Limit in terms
        self.prohibition = statics.Prohibition in terms
        self.revival = statics.Revival in terms
        self.discard_activated = kinds.DiscardActivated in terms
        self.from_discard = kinds.FromDiscard in terms
        self.reaction = kinds.Reaction in terms
        self.pause = triggers.Pause in terms
        self.draws = triggers.Draws in terms
        self.becomes_exhausted = triggers.BecomesExhausted in terms

    def has(self, kind: type) -> bool:
        return kind in self.terms


@mypyc_attr(serializable=True)
class Library:
    """A pool's compiled cards, and the engine version that its games are played by.

    A stored game is its answers, which replay only under the rules that asked for them. So each
    correction since version 1 tests `is_version_1`, and leaves those games as they were.
    """

    def __init__(self, pool: CardPool, version: int = ENGINE_VERSION) -> None:
        self.pool = pool
        self.is_version_1 = version == 1
        self.format = pool.format
        # Read at nearly every step, and quicker to read here.
        self.victory_target = pool.format.victory_target
        self.draws = pool.format.draws
        self.resource_plays = pool.format.resource_plays
        self.trophy = Card(_SCORE_TOKEN, pool)
        self._cards: dict[str, Card] = {}
        self.memory: dict[object, Any] = {}  # of what the search for loops has worked out
        self.token_names = {slug: token_name(c) for slug, c in pool.definitions.items() if c.token}

    def card(self, slug: str) -> Card:
        card = self._cards.get(slug)
        if card is None:
            card = self._cards[slug] = Card(self.definition(slug), self.pool)
        return card

    def kinds_of(self, slugs: Iterable[str]) -> Kinds:
        """Return the kinds of term that a game of these cards must look for."""
        return Kinds([self.card(definition.slug) for definition in self.involved(slugs)])

    def definition(self, slug: str) -> CardDefinition:
        return known_card(self.pool.definitions, slug)

    def involved(self, slugs: Iterable[str]) -> list[CardDefinition]:
        """Return these cards, the Basics they inherit from, and all the tokens that they make."""
        found: dict[str, CardDefinition] = {}
        waiting = list(slugs)
        for slug in waiting:
            if slug not in found:
                card = found[slug] = self.definition(slug)
                basics = (self.pool.basics.get(kind) for kind in card.resource_types or ())
                waiting += [basic.slug for basic in basics if basic is not None]
                waiting += tokens_made(card.abilities)
        return list(found.values())

    def involved_in(self, decks: Iterable[Decklist]) -> list[CardDefinition]:
        slugs = [slug for deck in decks for slug in (*deck.main, *deck.aliens)]
        return self.involved([*slugs, self.pool.deckend.slug] if self.pool.deckend else slugs)

    def check_decks(self, decks: Iterable[Decklist]) -> None:
        """Refuse decks that cannot be played. An illegal size or number of copies passes."""
        decks = list(decks)
        require_complete(self.involved_in(decks))
        for deck in decks:
            self._check_zone(deck.main, aliens=False)
            self._check_zone(deck.aliens, aliens=True)
            check_counts([*deck.main.values(), *deck.aliens.values()])

    def _check_zone(self, slugs: Iterable[str], aliens: bool) -> None:
        for card in map(self.definition, slugs):
            if card.token:
                message = f"{card.name} is a token, and no deck can hold it."
                raise InputError("not_a_deck_card", message, card=card.slug)
            if (card.type == "alien") != aliens:
                message = (
                    f"{card.name} cannot be played from the {'Alien' if aliens else 'Main'} Deck."
                )
                raise InputError("wrong_zone", message, card=card.slug)


def require_complete(cards: Iterable[CardDefinition]) -> None:
    refuse_incomplete((card, missing_values(card)) for card in cards)
