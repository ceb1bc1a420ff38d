"""The one grammar, which the files of `phrases/` fill, and what its scanners are given."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from itertools import pairwise
from typing import Any

from engine.animalia.cards.definition import CardDefinition
from engine.animalia.cards.keywords import counter_bonus, counter_named
from engine.animalia.reader.lexicon import Lexicon, Names
from engine.animalia.reader.parser import Grammar
from engine.animalia.reader.words import CLOSE_QUOTE, OPEN_QUOTE, Token, forms, words_of

# The name for counters that a card uses without naming them.
_TALLY = "tally"
GRAMMAR = Grammar(forms)
rule, alias, record = GRAMMAR.rule, GRAMMAR.alias, GRAMMAR.record
series, scanner = GRAMMAR.series, GRAMMAR.scanner


def lookahead(category: str, test: Callable[["Source", int], bool]) -> None:
    """Add a category that takes no word, and matches where a test holds."""
    scanner(category, takes_words=False)(lambda source, at: [(at, True)] * test(source, at))


def unknown_words(words: Sequence[str], lexicons: Sequence[Lexicon]) -> Iterator[int]:
    """Yield the place of each word that is in neither the grammar nor a name."""
    for at, word in enumerate(words):
        is_counter = words[at + 1 : at + 2] in (["counter"], ["counters"])
        is_plain = word.isalpha() and len(word) > 1 and not is_counter
        if is_plain and word not in GRAMMAR.vocabulary and not any(x.has(word) for x in lexicons):
            yield at


class Source:
    """One sentence as it was typed, on its card."""

    def __init__(
        self, text: str, tokens: Sequence[Token], card: CardDefinition, lexicons: Sequence[Lexicon]
    ) -> None:
        self.words = [token.word for token in tokens]
        self.card, self.lexicons = card, lexicons
        self.text, self._tokens = text, tokens

    def word(self, at: int) -> str:
        return self.words[at] if 0 <= at < len(self.words) else ""

    def sorts(self, at: int) -> tuple[str, ...]:
        """Return which sorts of scanner could find something that starts with a word."""
        word = self.word(at)
        is_number = bool(word) and (word[0] in "+-0123456789" or word[0] in "xyz")
        sorts = ("name",) * (word in self._name_words or word[:1] == "[")
        return sorts + ("number",) * is_number + ("first",) * (at == 0)

    def is_quoted(self, at: int) -> bool:
        """Return whether a word is in an ability that another card may be given."""
        return self.words[:at].count(OPEN_QUOTE) > self.words[:at].count(CLOSE_QUOTE)

    def typed(self, start: int, end: int) -> str:
        return self.text[self._tokens[start].start : self._tokens[end - 1].end]

    @cached_property
    def only_counter(self) -> str | None:
        """The name of a counter, if the whole text speaks of no other."""
        words = words_of(self.text)
        before = {a for a, b in pairwise(words) if b in ("counter", "counters")}
        names = {name for name in before if name.isalpha() or any(counter_bonus(name))}
        names -= GRAMMAR.vocabulary - {"fat", "turn", "time"}
        if not names and any(map(str.isdecimal, before)) and "remove" in words:
            return _TALLY
        return counter_named(names.pop(), "") if len(names) == 1 else None

    @cached_property
    def unknown(self) -> list[int]:
        return list(unknown_words(self.words, self.lexicons))

    @cached_property
    def own_name(self) -> list[str]:
        return list(words_of(self.card.name))

    @cached_property
    def own_words(self) -> set[str]:
        """The words of the card's name, family and species that mean nothing to the grammar."""
        card = self.card
        words = {*self.own_name, *words_of(card.family or ""), *words_of(card.species or "")}
        return {word for word in words if word == "hunter" or word not in GRAMMAR.vocabulary}

    def names(self, table: str, at: int) -> list[tuple[int, Any, bool]]:
        """Return the end, value and plurality of each name in one table of the lexicons."""
        if self.word(at) not in self._name_words:
            return []
        found: dict[int, tuple[int, Any, bool]] = {}
        for lexicon in self.lexicons:
            names: Names[Any] = getattr(lexicon, table)
            for name in names.at(self.words, at):
                found.setdefault(name[0], name)
        return list(found.values())

    @cached_property
    def _name_words(self) -> set[str]:
        return {word for word in set(self.words) if any(x.has(word) for x in self.lexicons)}
