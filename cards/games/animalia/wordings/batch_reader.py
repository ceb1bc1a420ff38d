"""Reads the wordings of one change, against the cards as that change leaves them."""

from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from itertools import chain, count
from typing import TYPE_CHECKING, Any

import msgspec

from cards.games.animalia.catalog import ANIMALIA, TOKEN_BODY
from cards.games.animalia.layered_readings import TOKEN_DEFAULTS
from cards.plugins.game import DESCRIBED, Values
from cards.pools.resolved import ARTWORK
from engine.animalia.cards.definition import CardDefinition
from engine.animalia.cards.format import Format
from engine.animalia.cards.reading import WORD_FIELDS, Reading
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
    ) -> None:
        """`cards` is not looked at before the first wording is read.

        `holder` gives the values of the card that has a slug, shown or not. They are empty if none.
        """
        self._cards, self._format, self._holder = cards, card_format, holder
        # By slug, what a layer holds of each token.
        self.tokens: dict[str, Values] = {}

    def read(self, values: Values) -> Values:
        """Return the reading of the wording among a card's values, as JSON."""
        # Building the grammar is too slow for start-up.
        from engine.animalia.reader import read_text

        wording = values["free_text"]
        found = read_text(wording, self._subject(values), self._lexicon)
        slugs: dict[str, str] = {}
        for token in found.tokens:
            description = _with_slugs(_description(token), slugs)
            slug = slugs[token.slug] = self._slug_for(description, token.slug)
            self.tokens[slug] = self.tokens.get(slug, {}) | description
        words = {field: getattr(found, field) for field in WORD_FIELDS}
        reading = Reading(
            by="reader", wording=wording, abilities=found.abilities, unread=found.unread, **words
        )
        stored: Values = _with_slugs(as_json(reading), slugs)
        return stored

    @cached_property
    def _lexicon(self) -> "Lexicon":
        from engine.animalia.reader import Lexicon

        return Lexicon(self._cards, self._format)

    def _subject(self, values: Values) -> CardDefinition:
        """Return the card that a wording is for. If it is at fault, saving it will say so."""
        bare = {field: values[field] for field in ("slug", "name", "type") if values.get(field)}
        card = definition_or_none(values | {"abilities": None}, self._format)
        return card or msgspec.convert({"name": values["slug"]} | bare, CardDefinition)

    def _slug_for(self, description: Values, usual: str) -> str:
        """Return the first slug that is free, or whose card is as described."""
        slugs = chain([usual], (f"{number}-{usual}" for number in count(2)))
        return next(s for s in slugs if not (held := self._holder(s)) or _fits(held, description))


def _description(token: CardDefinition) -> Values:
    """Return what a layer holds of a new token: only what the wording states."""
    unstated = ANIMALIA.definition_to_json(ANIMALIA.blank_card())
    unstated |= dict.fromkeys(TOKEN_DEFAULTS)
    values = ANIMALIA.definition_to_json(token)
    stated = {f: v for f, v in values.items() if v is not None and v != unstated[f]}
    return {f: v for f, v in stated.items() if f != "slug"} | {"name": token.name, DESCRIBED: True}


def _fits(card: Values, description: Values) -> bool:
    said = (
        f for f in ("name", "token", *TOKEN_BODY) if f in description or f not in TOKEN_DEFAULTS
    )
    return all((card.get(field) or None) == (description.get(field) or None) for field in said)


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
