"""What a designer may not do to Animalia's format."""

import re
from collections.abc import Iterable

from engine.animalia.cards.costs import ACTIVATION_SYMBOLS, SPECIAL_SYMBOLS
from engine.animalia.cards.format import FORMER_YIELD_NAMES, Format
from engine.animalia.cards.keywords import ABILITY_KEYWORDS, RULE_KEYWORDS, split_keyword
from engine.core.schema import DefinitionError

# Costs and lists of words are written with these.
_NOTATION = re.compile(r"[\[\]+,;]")


def check_format(card_format: Format) -> None:
    if card_format.hand_size > card_format.main_size:
        raise DefinitionError("format.hand_size", "a hand cannot be larger than the main deck.")
    for field in ("yields", "resource_types"):
        _check_rulebook_words_stay(card_format, field)
    symbols = {*SPECIAL_SYMBOLS, *ACTIVATION_SYMBOLS, *FORMER_YIELD_NAMES} - {*Format().yields}
    _check_words("yields", card_format.yields, [*symbols, *Format().resource_types])
    _check_words("resource_types", card_format.resource_types, [*symbols, *card_format.yields])
    _check_words("print_only_keywords", card_format.print_only_keywords, [])
    _check_keywords_only_print(card_format.print_only_keywords)


def _check_rulebook_words_stay(card_format: Format, field: str) -> None:
    for word in getattr(Format(), field):
        if word not in getattr(card_format, field):
            raise DefinitionError(f"format.{field}", f"the rules use {word}, so it must stay.")


def _check_words(field: str, words: Iterable[str], others: Iterable[str]) -> None:
    taken = {word.casefold() for word in others}
    for word in words:
        if word != " ".join(word.split()) or _NOTATION.search(word) or not word.isprintable():
            reason = f"“{word}” has stray spaces, an unprintable character or one of [ ] + , ;"
            raise DefinitionError(f"format.{field}", reason)
        if word.casefold() in taken:
            raise DefinitionError(f"format.{field}", f"“{word}” already has a meaning.")
        taken.add(word.casefold())


def _check_keywords_only_print(words: Iterable[str]) -> None:
    played = {keyword.casefold() for keyword in [*RULE_KEYWORDS, *ABILITY_KEYWORDS]}
    for word in words:
        if word.casefold() in played or split_keyword(word)[0].casefold() in played:
            reason = f"the engine plays “{word}”, so it cannot be print-only."
            raise DefinitionError("format.print_only_keywords", reason)
