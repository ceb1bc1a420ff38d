"""The names that a pool gives to rules text: its Yields, families, traits, cards and tokens."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Generic, TypeVar

from engine.animalia.cards.definition import CardDefinition
from engine.animalia.cards.filters import Filter
from engine.animalia.cards.format import FORMER_YIELD_NAMES, Format
from engine.animalia.cards.keywords import keywords_of
from engine.animalia.cards.statics import Static
from engine.animalia.cards.terms import IRREGULAR_PLURALS, terms_in
from engine.animalia.reader.words import plurals, words_of

T = TypeVar("T")

_ENDINGS = (("fe?$", "ves"), ("o$", "oes"), ("us$", "i"), ("a$", "ae"), ("ox$", "oxen"))
_OTHER_NAMES = {"flying": "Fly", "flight": "Fly", "diving": "Dive", "burrowing": "Burrow"}
_OTHER_NAMES |= {"Fungus": "Fungi", **FORMER_YIELD_NAMES}
_FIELD_TYPES = "(?:Environment|Habitat|Influence|Equipment|Event|Traits?)"
_TRAITS = re.compile(
    rf"(?:^|\. ){_FIELD_TYPES} ?[—–:-] ?([A-Z][a-z]+(?:, [A-Z][a-z]+){{0,4}})(?=\.|$)"
    r"|\b[Aa]n? ([A-Z][a-z]+) Environment",
    re.MULTILINE,
)
_OPENING_TRAITS = re.compile(r"\A\s*([A-Z][a-z]+(?:,? [A-Z][a-z]+){0,2})(?:\.\s|\n)")
# These describe a card in another way, or are rules in other games.
_NO_TRAITS = {
    *("Active", "Opposing", "Enemy", "Friendly", "New", "Environment", "Habitat", "Unique"),
    *("Legendary", "Lasting", "Permanent", "Temporary", "Ongoing", "Flash", "Quick", "Instant"),
    *("Indestructible", "Irreplaceable", "Hexproof", "Shroud", "Fragile", "Fleeting", "Fading"),
    *("Vanishing", "Ephemeral", "Limited", "Global", "Shared", "Symmetric", "Symmetrical"),
    *("Enters", "Exhausted", "Draw", "Ravage", "Scry", "Cantrip", "Shuffle", "Cycling", "Echo"),
}
_DESCRIBED_TOKEN = re.compile(r"\d/\d+ ((?:[A-Z][a-z]+ ){0,2}[A-Z][a-z]+)")


@lru_cache(maxsize=65_536)
def _forms_of(word: str) -> tuple[str, ...]:
    endings = [re.sub(old, new, word) for old, new in _ENDINGS]
    return (word, *plurals(word), *endings, IRREGULAR_PLURALS.get(word, word))


class Names(Generic[T]):
    """Finds the names that start at a word, each with whether it is written as a plural."""

    def __init__(self) -> None:
        self._entries: dict[tuple[str, ...], tuple[T, bool]] = {}
        self._longest: dict[str, int] = {}
        self.words: set[str] = set()

    def add(self, name: str, value: T) -> None:
        """Add a name, unless it is taken."""
        words = words_of(name)
        if not words or not self._entries.get(words, (value, True))[1]:
            return
        last = words[-1]
        for form in _forms_of(last):
            spelt = (*words[:-1], form)
            if spelt not in self._entries or (form == last and self._entries[spelt][1]):
                self._entries[spelt] = (value, form != last)
                self.words.update(spelt)
                self._longest[spelt[0]] = max(len(spelt), self._longest.get(spelt[0], 0))

    def at(self, words: Sequence[str], start: int) -> Iterator[tuple[int, T, bool]]:
        longest = self._longest.get(words[start], 0) if start < len(words) else 0
        for end in range(start + 1, min(start + longest, len(words)) + 1):
            if entry := self._entries.get(tuple(words[start:end])):
                yield end, *entry


class Lexicon:
    """The names of a format and of some cards. One lexicon serves any number of readings."""

    def __init__(self, cards: Iterable[CardDefinition], format: Format) -> None:
        self.format = format
        self.yields = _names(format.yields)
        self.resource_types = _names(format.resource_types)
        self.keywords = _names(tuple(keywords_of(format)))
        self.cards: Names[str] = Names()
        self.families: Names[str] = Names()
        self.traits: Names[str] = Names()
        # What a name describes when it is used as a noun.
        self.nouns: Names[Filter] = Names()
        self.tokens: dict[tuple[str, ...], list[CardDefinition]] = defaultdict(list)
        # The kinds that some Animalia belongs to without having the trait of that name.
        self.wider_than_trait: set[str] = set()
        ordered = sorted(cards, key=lambda card: (card.type != "animalia", card.slug))
        for card in ordered:
            self._add(card)
        for card in ordered:
            self._add_mentions(card)

    def _add(self, card: CardDefinition) -> None:
        self.cards.add(card.name, card.name)
        if card.family:
            self.families.add(card.family, card.family)
        for trait in card.traits or ():
            self.traits.add(trait, trait)
        if card.type != "animalia":
            self.nouns.add(card.name, Filter(type=card.type or "card", name=card.name))
            for trait in card.traits or ():
                self.nouns.add(trait, Filter(type="card", traits=(trait,)))
            return
        kinds = [kind for kind in (card.family, card.species, card.name) if kind]
        self.wider_than_trait.update(set(kinds) - set(card.traits or ()))
        for kind in (*kinds, *(card.traits or ())):
            self.nouns.add(kind, Filter(type="animalia", kind=kind))
        if card.token and not card.retired:
            self.tokens[words_of(card.name)].append(card)

    def _add_mentions(self, card: CardDefinition) -> None:
        """Add the traits that only abilities name, and the tokens and traits of unread wordings."""
        for term in terms_in(card.abilities):
            for trait in term.traits if isinstance(term, Filter | Static) else ():
                self.traits.add(trait, trait)
                self.nouns.add(trait, Filter(type="animalia", kind=trait))
        named = [" ".join(found) for found in _TRAITS.findall(card.free_text or "")]
        if card.type in ("environment", "habitat"):
            named += _OPENING_TRAITS.findall(card.free_text or "")
        for trait in sorted({*re.findall(r"\w+", " ".join(named))} - _NO_TRAITS):
            self.traits.add(trait, trait)
            self.nouns.add(trait, Filter(type="card", traits=(trait,)))
        for name in _DESCRIBED_TOKEN.findall(card.free_text or ""):
            name = name.removesuffix(" Token").removesuffix(" Animalia")
            self.nouns.add(name, Filter(type="animalia", kind=name))

    def has(self, word: str) -> bool:
        """Return whether a word is part of any name."""
        tables = (self.yields, self.resource_types, self.keywords, self.nouns, self.families)
        return any(word in table.words for table in tables)


@lru_cache(maxsize=32)
def _names(names: tuple[str, ...]) -> Names[str]:
    """Return the table of some of a format's words, with their other spellings."""
    table: Names[str] = Names()
    for name in names:
        table.add(name, name)
    for other, name in _OTHER_NAMES.items():
        if name in names:
            table.add(other, name)
    return table
