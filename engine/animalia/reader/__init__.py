"""Reads English rules text into abilities.

`text.py` runs the steps. `words.py` and `sentences.py` cut the text up, and `parser.py` finds each
sentence's meanings under the rules in `phrases/`. `passages.py` groups the sentences of one
ability, and `interpretation.py` makes that ability with `assembly.py` and `binding/`, unless
`doubts.py` objects.
"""

from typing import NamedTuple

from engine.animalia.cards.abilities import Ability
from engine.animalia.cards.definition import CardDefinition
from engine.animalia.cards.reading import WORD_FIELDS, Unread
from engine.animalia.reader.lexicon import Lexicon
from engine.animalia.reader.parser import Budget
from engine.animalia.reader.rewording import suggestion
from engine.animalia.reader.text import TextReader

__all__ = ["Lexicon", "TextReading", "Unread", "read_text"]

# The work that one text may take: about half a second.
_STEPS = 250_000


class TextReading(NamedTuple):
    """What a text gives its card. `tokens` are the new token cards that it describes.

    A token's Corpse Value and Yield are None where the text leaves them out.
    """

    abilities: tuple[Ability, ...]
    keywords: tuple[str, ...]
    resource_types: tuple[str, ...]
    traits: tuple[str, ...]
    tokens: tuple[CardDefinition, ...]
    unread: tuple[Unread, ...]


def read_text(text: str, card: CardDefinition, lexicon: Lexicon) -> TextReading:
    """Read a text for a card, whose name, type and family it may use. No text makes this fail."""
    reader = TextReader(card, lexicon, Budget(_STEPS))
    passages = reader.passages(text)
    abilities = tuple(ability for passage in passages for ability in passage.abilities)
    tokens = reader.tokens.needed_by(abilities)
    keywords, resource_types, traits = (
        tuple(dict.fromkeys(word for p in passages for word in getattr(p.printed, field)))
        for field in WORD_FIELDS
    )
    unread = tuple(
        Unread(text[p.span], p.reason, suggestion(reader, text[p.span], p.reason))
        for p in passages
        if p.reason
    )
    return TextReading(abilities, keywords, resource_types, traits, (*tokens.values(),), unread)
