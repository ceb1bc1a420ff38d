"""Reads the wordings of one change, against the cards as that change leaves them."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping
from functools import cached_property
from itertools import chain, count
from typing import TYPE_CHECKING, Any

import msgspec
from msgspec.structs import replace

from cards.games.animalia.catalog import ANIMALIA, TOKEN_BODY
from cards.games.animalia.layered_readings import TOKEN_DEFAULTS
from cards.names import name_key
from cards.plugins.game import DESCRIBED, Values
from cards.pools.resolved import ARTWORK
from engine.animalia.cards.definition import CardDefinition
from engine.animalia.cards.format import Format
from engine.animalia.cards.reading import WORD_FIELDS, Reading
from engine.animalia.cards.wording import tokens_made
from engine.core.errors import InputError

if TYPE_CHECKING:
    from engine.animalia.reader import Lexicon


class BatchReader:
    """Reads wordings into stored readings, and collects the tokens that they describe."""

    def __init__(
        self,
        cards: Iterable[CardDefinition],
        card_format: Format,
        holder: Callable[[str], Values],
        former_names: Callable[[], Mapping[str, Collection[str]]] = dict,
    ) -> None:
        """`cards` and `former_names`, by slug, are not looked at before the first wording is read.

        `holder` gives the values of the card that has a slug, shown or not. They are empty if none.
        """
        self._given, self._format, self._holder = cards, card_format, holder
        self._given_names = former_names
        # By slug, what a layer holds of each token.
        self.tokens: dict[str, Values] = {}

    def read(self, values: Values, old: Values) -> Values:
        """Return the reading of the wording among a card's values, as JSON. It replaces `old`."""
        # Building the grammar is too slow for start-up.
        from engine.animalia.reader import read_text

        wording = values["free_text"]
        found = read_text(wording, self._subject(values), self._lexicon)
        made = ANIMALIA.references(old)
        described = {token.slug for token in found.tokens}.union(tokens_made(found.abilities))
        spare = [slug for slug in made if slug not in described and self._holder(slug)]
        earlier = self.descriptions(values | {"free_text": old["wording"]}) if spare else {}
        slugs: dict[str, str] = {}
        for token in found.tokens:
            description = _with_slugs(_description(token), slugs)
            stated = _stated(description, wording)
            # A token that is described as before stays, with what a designer has added to it.
            is_as_before = any(said | {"name": token.name} == stated for said in earlier.values())
            kept = spare if is_as_before and token.slug not in made else []
            slug = self._slug_for(stated, token.slug, kept)
            slugs[token.slug] = slug
            self.tokens[slug] = self.tokens.get(slug, {}) | description
        words = {field: getattr(found, field) for field in WORD_FIELDS}
        reading = Reading(
            by="reader", wording=wording, abilities=found.abilities, unread=found.unread, **words
        )
        stored: Values = _with_slugs(as_json(reading), slugs)
        return stored

    def descriptions(self, values: Values) -> dict[str, Values]:
        """Return what a card's wording states of each token, by the slug that a new one gets."""
        from engine.animalia.reader import read_text

        wording = values["free_text"]
        found = read_text(wording, self._subject(values), self._lexicon_without_bodies)
        return {token.slug: _stated(_description(token), wording) for token in found.tokens}

    @cached_property
    def _former_names(self) -> Mapping[str, Collection[str]]:
        return self._given_names()

    @cached_property
    def _cards(self) -> list[CardDefinition]:
        return list(self._given)

    @cached_property
    def _renamed(self) -> list[CardDefinition]:
        """The cards under each former name that is free. Resolving makes it the present one."""
        taken = {name_key(card.name) for card in self._cards}
        return [
            replace(card, name=name)
            for card in self._cards
            for name in self._former_names.get(card.slug, ())
            if card.token or name_key(name) not in taken
        ]

    @cached_property
    def _lexicon(self) -> "Lexicon":
        from engine.animalia.reader import Lexicon

        return Lexicon([*self._cards, *self._renamed], self._format)

    @cached_property
    def _lexicon_without_bodies(self) -> "Lexicon":
        """A lexicon in which no token fits a description, so that each is returned as new."""
        from engine.animalia.reader import Lexicon

        cards = [*self._cards, *self._renamed]
        return Lexicon([replace(c, damage=None) if c.token else c for c in cards], self._format)

    def _subject(self, values: Values) -> CardDefinition:
        """Return the card that a wording is for. If it is at fault, saving it will say so."""
        bare = {field: values[field] for field in ("slug", "name", "type") if values.get(field)}
        card = definition_or_none(values | {"abilities": None}, self._format)
        card = card or msgspec.convert({"name": values["slug"]} | bare, CardDefinition)
        if card.slug not in self._former_names:
            return card
        # A wording may still call its card by a former name.
        names = [card.name, *(one.name for one in self._renamed if one.slug == card.slug)]
        used = [name for name in names if _mentions(values["free_text"], name)]
        return replace(card, name=max(used, key=len, default=card.name))

    def _slug_for(self, stated: Values, usual: str, kept: Iterable[str]) -> str:
        """Return the first slug that is free, or whose card is as described or only has more."""
        slugs = chain(kept, [usual], (f"{number}-{usual}" for number in count(2)))
        return next(slug for slug in slugs if self._fits(slug, stated))

    def _fits(self, slug: str, stated: Values) -> bool:
        if not (card := self._holder(slug)):
            return True
        names = (card["name"], *self._former_names.get(slug, ()))
        return stated["name"] in names and not contradictions(card, stated)


def contradictions(token: Values, stated: Values) -> list[str]:
    """Return the fields in which a token is not as stated. Its lists may hold more."""

    def agrees(value: Any, said: Any) -> bool:
        if isinstance(said, list):
            return all(item in (value or ()) for item in said)
        return (value or None) == (said or None)

    fields = (field for field in ("token", *TOKEN_BODY) if field in stated)
    return [field for field in fields if not agrees(token.get(field), stated[field])]


def _stated(description: Values, wording: str) -> Values:
    """Return a description without the family that the reader only took from the token's name."""
    family = description.get("family") or ""
    is_inferred = family in description["name"] and not _mentions(wording, "family")
    return {f: value for f, value in description.items() if f != "family" or not is_inferred}


def _mentions(wording: str, words: str) -> bool:
    return bool(re.search(rf"(?<!\w){re.escape(words)}(?!\w)", wording, re.IGNORECASE))


def _description(token: CardDefinition) -> Values:
    """Return what a layer holds of a new token: only what the wording states."""
    unstated = ANIMALIA.definition_to_json(ANIMALIA.blank_card())
    unstated |= dict.fromkeys(TOKEN_DEFAULTS)
    values = ANIMALIA.definition_to_json(token)
    stated = {f: v for f, v in values.items() if v is not None and v != unstated[f]}
    return {f: v for f, v in stated.items() if f != "slug"} | {"name": token.name, DESCRIBED: True}


def _with_slugs(value: Any, slugs: Mapping[str, str]) -> Any:
    """Return JSON with some tokens' slugs replaced. Each ends in a digest, so is nothing else."""
    if isinstance(value, dict) and slugs:
        return {key: _with_slugs(part, slugs) for key, part in value.items()}
    if isinstance(value, list):
        return [_with_slugs(part, slugs) for part in value]
    return slugs.get(value, value) if isinstance(value, str) else value


def definition_or_none(values: Values, card_format: Format) -> CardDefinition | None:
    """Return the card that a layer's values make, without its reading, or None if at fault."""
    kept = {f: value for f, value in values.items() if f not in ("reading", DESCRIBED, ARTWORK)}
    try:
        return ANIMALIA.parse_definition(kept, card_format)
    except InputError:
        return None


def words_of(reading: Values) -> Values:
    return {field: reading[field] for field in WORD_FIELDS if field in reading}


def as_json(value: object) -> Any:
    return msgspec.json.decode(msgspec.json.encode(value))
