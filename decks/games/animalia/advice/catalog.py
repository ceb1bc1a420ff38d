"""What the advice keeps of a pool. It compiles only the cards that it is asked about."""

from collections.abc import Iterable
from weakref import WeakKeyDictionary

import msgspec

from cards.games.animalia.catalog import ANIMALIA
from cards.pools.resolved import PoolCard, ResolvedPool
from decks.games.animalia.advice.kinds import Kind
from decks.games.animalia.advice.opponents import Opponents
from decks.games.animalia.advice.tags import TagIndex
from decks.games.animalia.advice.vocabulary import UNSTATED, has_new_keywords, has_new_terms
from engine.animalia.cards.abilities import Ability
from engine.animalia.cards.definition import CardDefinition
from engine.animalia.cards.keywords import BABY
from engine.animalia.cards.pool import CardPool
from engine.animalia.cards.terms import terms_in
from engine.animalia.cards.wording import tokens_made
from engine.animalia.rules.compiled import Card

_STRANGER = CardDefinition(slug="stranger", name="an opposing Animalia", type="animalia")


class Catalog:
    """What the advice needs to know of a pool. Cards are compiled when first asked for."""

    def __init__(self, pool: ResolvedPool) -> None:
        self.cards = pool.cards
        self.format = ANIMALIA.format_of(pool)
        self.opponents = Opponents()
        self.index = TagIndex(self.format)
        self._kinds: dict[str, Kind] = {}
        parsed: dict[tuple[bytes, bool], tuple[Ability, ...]] = {}
        core = []
        for card in pool.cards.values():
            values = card.record.values
            # Many cards have the same abilities, and parsing them is the slow part.
            key = msgspec.json.encode(values.get("abilities")), values.get("type") == "animalia"
            if key not in parsed:
                parsed[key] = ANIMALIA.definition_of(card).abilities or ()
                self.opponents.consider(parsed[key], on_animal=key[1])
            self.index.add(card, parsed[key])
            if BABY in (values.get("yield") or ()) or BABY in (values.get("keywords") or ()):
                self.opponents.baby_species.add(values.get("species") or card.name)
            if values.get("basic") or values.get("type") == "deckend":
                core.append(card.slug)
        # All that compiling a card looks up: the Basics, whose costs and abilities it may inherit.
        self.core = CardPool(self._with_tokens(core), self.format)
        basics = (basic.abilities or () for basic in self.core.basics.values())
        self.basic_abilities = [ability for abilities in basics for ability in abilities]
        self.deckend = self.kind(self.core.deckend.slug) if self.core.deckend else None
        # Stands for every Animalia that could be taken or copied from the opponent.
        self.stranger = Kind(Card(_STRANGER, self.core), frozenset({"species"}))

    def kind(self, slug: str) -> Kind:
        if slug not in self._kinds:
            self._kinds.setdefault(slug, self._compiled(self.cards[slug]))
        return self._kinds[slug]

    def _compiled(self, card: PoolCard) -> Kind:
        definition = ANIMALIA.definition_of(card)
        compiled = Card(definition, self.core)
        terms = list(terms_in(compiled.abilities))
        unknown, proposed = set(card.unknown_fields), set(card.proposed_fields)
        worded = bool(definition.free_text)
        for kind in () if definition.basic else definition.resource_types or ():
            if basic := self.core.basics.get(kind):
                unknown |= {"abilities"}.intersection(self.cards[basic.slug].unknown_fields)
                proposed |= {"abilities", "cost"} & set(self.cards[basic.slug].proposed_fields)
                worded |= bool(basic.free_text)
        if any(isinstance(term, UNSTATED) for term in terms):
            unknown.add("abilities")
        if any(ability.proposed for ability in compiled.abilities):
            proposed.add("abilities")
        unread = worded or has_new_terms(terms) or has_new_keywords(compiled.keywords)
        unread |= definition.type is None
        return Kind(compiled, frozenset(unknown), frozenset(proposed), unread=unread)

    def _with_tokens(self, slugs: Iterable[str]) -> list[CardDefinition]:
        found: dict[str, CardDefinition] = {}
        waiting = list(slugs)
        for slug in waiting:
            if slug not in found:
                found[slug] = ANIMALIA.definition_of(self.cards[slug])
                waiting += tokens_made(found[slug].abilities)
        return list(found.values())


_catalogs: WeakKeyDictionary[ResolvedPool, Catalog] = WeakKeyDictionary()


def catalog_of(pool: ResolvedPool) -> Catalog:
    if pool not in _catalogs:
        _catalogs[pool] = Catalog(pool)
    return _catalogs[pool]
