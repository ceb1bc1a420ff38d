"""The names, families and traits by which abilities look for cards, and how they follow renames."""

import re
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any

import msgspec
from msgspec.structs import replace

from cards.plugins.game import Values
from engine.animalia.cards.abilities import Ability
from engine.animalia.cards.definition import CardDefinition
from engine.animalia.cards.filters import Filter
from engine.animalia.cards.statics import Static
from engine.animalia.cards.terms import Term, terms_in, with_parts

if TYPE_CHECKING:
    from cards.pools.layering import PresentNames

_NAME_OR_KIND = re.compile(rb'"(?:name|kind)":("(?:[^"\\]|\\.)*")')


def filters_in(values: Values) -> list[Filter]:
    """Return a valid card's filters, or none if it is plain that they ask for no word."""
    return [term for term in _terms_with_words(values) if isinstance(term, Filter)]


def words_asked_for(values: Values) -> set[str]:
    """Return the names, kinds, families and traits that a valid card's abilities look for."""
    words = (w for f in filters_in(values) for w in (f.name, f.kind, f.family, *f.traits))
    return set(filter(None, words))


def names_and_kinds(values: Values) -> list[str]:
    """Return every `name` and `kind` in a card's abilities, tags included, without parsing them."""
    written = msgspec.json.encode(values.get("abilities"))
    return list(map(msgspec.json.decode, _NAME_OR_KIND.findall(written)))


def group_names(values: Values) -> set[str]:
    """Return a card's family, species and traits."""
    words = [values.get("family"), values.get("species"), *(values.get("traits") or ())]
    return set(filter(None, words))


def words_answered(cards: Iterable[Values]) -> set[str]:
    """Return every word by which an ability can find one of these valid cards."""
    words: set[str] = set()
    for values in cards:
        words |= {*group_names(values), values["name"]}
        statics = (term for term in _terms_with_words(values) if isinstance(term, Static))
        words.update(trait for static in statics for trait in static.traits)
    return words


def with_present_names(card: CardDefinition, names: "PresentNames") -> CardDefinition:
    def renamed(value: Any) -> Any:
        value = with_parts(value, renamed)
        if not isinstance(value, Filter):
            return value
        name, kind = value.name, value.kind
        return replace(
            value, name=name and names.of(name), kind=kind and _present_kind(kind, names)
        )

    abilities = renamed(card.abilities)
    reading = card.reading and replace(card.reading, abilities=abilities or ())
    species = _present_kind(card.species, names) if card.token and card.species else card.species
    return replace(card, abilities=abilities, reading=reading, species=species)


def _present_kind(word: str, names: "PresentNames") -> str:
    """Return a renamed card's present name, unless the word is still a family, species or trait."""
    present = names.of(word)
    if present == word:
        return word
    cards = [card.values for card in names.cards]
    # A card with no species goes by its name, so the species of its young is renamed with it.
    if any(c["name"] == present and c.get("species") is None and not c.get("token") for c in cards):
        cards = [card | {"species": None} if card.get("token") else card for card in cards]
    return word if any(word in group_names(card) for card in cards) else present


def _terms_with_words(values: Values) -> Iterator[Term]:
    abilities = values.get("abilities") or ()
    # Looking is far quicker than parsing. Each ability has a `kind` of its own, as its tag.
    written = msgspec.json.encode(abilities)
    has_word = any(key in written for key in (b'"name"', b'"family"', b'"traits"'))
    if has_word or written.count(b'"kind"') > len(abilities):
        yield from terms_in(msgspec.convert(abilities, tuple[Ability, ...]))
