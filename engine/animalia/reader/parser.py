"""Finds every meaning of a row of words, under a grammar written as phrases.

    draw                a word in any of its forms; "the" and "," may be left out
    =draws              that very word
    top|bottom          one of these words
    (a b | c) [d]       one of these phrases, and an optional phrase
    <name>              a phrase of that category, whose meaning becomes the field `name`
    <name:field>        the same under another name; `_` drops it, and `*` spreads its fields
    {field=value}       sets a field

A rule's function turns the fields into a meaning, or returns None to reject them. No rule may
begin with its own category.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple, TypeVar

Fields = tuple[tuple[str, Any], ...]
# A position, the fields so far, and their penalty.
State = tuple[int, Fields, int]
# The lowest penalty of each end position and meaning.
Meanings = dict[tuple[int, Any], int]
Scanner = Callable[[Any, int], Iterable[tuple[int, Any]]]
F = TypeVar("F", bound=Callable[..., Any])

_NOTATION = re.compile(r"[()\[\]]|[^\s()\[\]]+")
_CONSTANTS = {"true": True, "false": False}
_OPTIONAL_WORDS = ("the", ",")
# In a set of first words, this stands for no word, and "<name>" for what that scanner finds.
_EMPTY = "<>"
_DEEPEST = 120


class TooIntricateError(Exception):
    """The words would take too long to parse."""


@dataclass
class Budget:
    """Counts work down, so that a text gets the same answer on any machine."""

    steps: int

    def spend(self, steps: int) -> None:
        self.steps -= steps
        if self.steps < 0:
            raise TooIntricateError


class Node:
    def match(self, parse: "Parse", states: list[State]) -> list[State]:
        raise NotImplementedError

    def firsts(self, grammar: "Grammar") -> frozenset[str]:
        raise NotImplementedError


@dataclass
class Word(Node):
    forms: frozenset[str]

    def match(self, parse: "Parse", states: list[State]) -> list[State]:
        words, forms = parse.words, self.forms
        found = [(at + 1, fields, cost) for at, fields, cost in states if words[at] in forms]
        if found:
            parse.reached = max(parse.reached, found[-1][0])
        return found

    def firsts(self, grammar: "Grammar") -> frozenset[str]:
        return self.forms


@dataclass
class Setting(Node):
    fields: Fields

    def match(self, parse: "Parse", states: list[State]) -> list[State]:
        return [(at, fields + self.fields, cost) for at, fields, cost in states]

    def firsts(self, grammar: "Grammar") -> frozenset[str]:
        return frozenset([_EMPTY])


@dataclass
class Slot(Node):
    category: str
    field: str

    def match(self, parse: "Parse", states: list[State]) -> list[State]:
        found = []
        for at, fields, cost in states:
            if meanings := parse.meanings(self.category, at):
                for (end, meaning), more in meanings.items():
                    found.append((end, fields + self._fields(meaning), cost + more))
        if found:
            parse.budget.spend(len(found))
        return found

    def _fields(self, meaning: Any) -> Fields:
        if self.field == "*":
            return tuple(meaning)
        return () if self.field == "_" else ((self.field, meaning),)

    def firsts(self, grammar: "Grammar") -> frozenset[str]:
        return grammar.firsts(self.category)


@dataclass
class Series(Node):
    parts: list[Node]

    def match(self, parse: "Parse", states: list[State]) -> list[State]:
        for part in self.parts:
            states = part.match(parse, states)
            if not states:
                break
        return states

    def firsts(self, grammar: "Grammar") -> frozenset[str]:
        words: frozenset[str] = frozenset([_EMPTY])
        for part in self.parts:
            if _EMPTY in words:
                words = words - {_EMPTY} | part.firsts(grammar)
        return words


class Choice(Node):
    def __init__(self, options: list[Node]) -> None:
        self.options = options
        self._starts: list[frozenset[str]] = []
        self._viable: dict[frozenset[str], list[Node]] = {}

    def match(self, parse: "Parse", states: list[State]) -> list[State]:
        options = self._options_for(parse, states[0][0]) if len(states) == 1 else self.options
        found = []
        for option in options:
            found += option.match(parse, states)
        return found

    def _options_for(self, parse: "Parse", at: int) -> list[Node]:
        signs = parse.signs(at)
        options = self._viable.get(signs)
        if options is None:
            if not self._starts:
                self._starts = [option.firsts(parse.grammar) for option in self.options]
            pairs = zip(self.options, self._starts, strict=True)
            options = self._viable[signs] = [o for o, first in pairs if not first.isdisjoint(signs)]
        return options

    def firsts(self, grammar: "Grammar") -> frozenset[str]:
        return frozenset().union(*(option.firsts(grammar) for option in self.options))


class Rule(NamedTuple):
    phrase: Node
    build: Callable[..., Any]
    penalty: int


class Grammar:
    """Rules and scanners by category. `forms` gives the spellings of a word."""

    def __init__(self, forms: Callable[[str], Iterable[str]]) -> None:
        self.rules: dict[str, list[Rule]] = defaultdict(list)
        self.scanners: dict[str, Scanner] = {}
        self.sorts: dict[str, str] = {}
        # The scanners that only look, and take no word.
        self.lookaheads: set[str] = set()
        self.vocabulary: set[str] = set()
        self._forms = forms
        self.firsts = cache(self._firsts)
        self.rules_for = cache(self._rules_for)
        self.scanners_for = cache(self._scanners_for)
        self._starts = cache(self._rule_starts)

    def rule(self, category: str, *phrases: str, penalty: int = 0) -> Callable[[F], F]:
        """Register the function that builds the meaning of these phrases.

        Of two meanings of a sentence, the one with the lower penalty is the usual one.
        """

        def register(build: F) -> F:
            for phrase in phrases:
                node = self._choice(iter(_NOTATION.findall(phrase)))
                self.rules[category].append(Rule(node, build, penalty))
            return build

        return register

    def alias(self, category: str, *phrases: str, penalty: int = 0) -> None:
        """Add phrases that mean what their one field does, or just True."""
        self.rule(category, *phrases, penalty=penalty)(lambda **one: next(iter(one.values()), True))

    def record(self, category: str, *phrases: str) -> None:
        """Add phrases that mean their fields, for use as `<category:*>`."""
        self.rule(category, *phrases)(lambda **fields: tuple(fields.items()))

    def series(self, category: str, item: str, separator: str) -> None:
        """Add a category for one or more of `item`, which means the tuple of them."""
        phrase = f"<{item}:first> [({separator}) <{category}:rest>]"
        self.rule(category, phrase)(lambda first, rest=(): (first, *rest))

    def scanner(self, category: str, takes_words: bool = True, sort: str = "") -> Callable[[F], F]:
        """Register a function that yields the end and meaning of what stands at a position.

        With `sort`, it is tried only on words of that sort, which the context's `sorts` gives.
        """

        def register(scan: F) -> F:
            self.scanners[category] = scan
            self.sorts[category] = sort
            self.lookaheads.update([] if takes_words else [category])
            return scan

        return register

    def _choice(self, notation: Iterator[str]) -> Node:
        options: list[list[Node]] = [[]]
        for piece in notation:
            if piece in (")", "]"):
                break
            if piece == "|":
                options.append([])
            else:
                options[-1].append(self._node(piece, notation))
        nodes = [parts[0] if len(parts) == 1 else Series(parts) for parts in options]
        return nodes[0] if len(nodes) == 1 else Choice(nodes)

    def _node(self, piece: str, notation: Iterator[str]) -> Node:
        if piece in ("(", "["):
            inner = self._choice(notation)
            return inner if piece == "(" else Choice([inner, Series([])])
        if piece[0] == "<":
            category, _, field = piece[1:-1].partition(":")
            return Slot(category, field or category)
        if piece[0] == "{":
            field, _, text = piece[1:-1].partition("=")
            is_number = text.lstrip("-").isdecimal()
            return Setting(((field, int(text) if is_number else _CONSTANTS.get(text, text)),))
        words = piece.split("|")
        forms = frozenset(f for w in words for f in ([w[1:]] if w[0] == "=" else self._forms(w)))
        self.vocabulary |= forms
        return Choice([Word(forms), Series([])]) if piece in _OPTIONAL_WORDS else Word(forms)

    def _firsts(self, category: str) -> frozenset[str]:
        if category not in self.rules and category not in self.scanners:
            raise LookupError(f"The grammar has no <{category}>.")
        scanned = [f"<{category}>"] * (category in self.scanners)
        scanned += [_EMPTY] * (category in self.lookaheads)
        return frozenset(scanned).union(*(words for _, words in self._starts(category)))

    def _rule_starts(self, category: str) -> list[tuple[Rule, frozenset[str]]]:
        return [(rule, rule.phrase.firsts(self)) for rule in self.rules.get(category, ())]

    def _scanners_for(self, sorts: tuple[str, ...]) -> list[tuple[str, Scanner]]:
        wanted = {"", *sorts}
        return [
            (category, scan)
            for category, scan in self.scanners.items()
            if category not in self.lookaheads and self.sorts[category] in wanted
        ]

    def _rules_for(self, category: str, signs: frozenset[str]) -> list[Rule]:
        return [rule for rule, words in self._starts(category) if not words.isdisjoint(signs)]


class Parse:
    """The meanings of the phrases in one row of words. Scanners are given `context`."""

    def __init__(self, grammar: Grammar, words: Sequence[str], context: Any, budget: Budget):
        self.words = [*words, ""]
        self.budget = budget
        # The number of words that some phrase could follow.
        self.reached = 0
        self.grammar, self._context = grammar, context
        self._signs: dict[int, frozenset[str]] = {}
        self._scanned: dict[tuple[str, int], Meanings] = {}
        self._known: dict[tuple[str, int], Meanings] = {}
        self._depth = 0

    def whole(self, category: str) -> dict[Any, int]:
        """Return the penalty of each meaning that accounts for every word."""
        found = self.meanings(category, 0).items()
        return {meaning: cost for (end, meaning), cost in found if end == len(self.words) - 1}

    def meanings(self, category: str, at: int) -> Meanings:
        found = self._known.get((category, at))
        if found is None:
            self._depth += 1
            if self._depth > _DEEPEST:
                raise TooIntricateError
            found = self._known[category, at] = self._search(category, at)
            self._depth -= 1
        return found

    def signs(self, at: int) -> frozenset[str]:
        """Return what a phrase could start with here: a word, a scanner's find, or nothing."""
        signs = self._signs.get(at)
        if signs is None:
            grammar, word = self.grammar, self.words[at]
            scanners = grammar.scanners_for(self._context.sorts(at))
            self.budget.spend(4 * len(scanners))
            found = [word if word in grammar.vocabulary else "", _EMPTY]
            for category, scan in scanners:
                if meanings := dict.fromkeys(scan(self._context, at), 0):
                    self._scanned[category, at] = meanings
                    found.append(f"<{category}>")
            signs = self._signs[at] = frozenset(found)
        return signs

    def _search(self, category: str, at: int) -> Meanings:
        grammar = self.grammar
        rules = grammar.rules_for(category, self.signs(at))
        if category in grammar.lookaheads:
            found = dict.fromkeys(grammar.scanners[category](self._context, at), 0)
        else:
            found = self._scanned.get((category, at), {})
        self.budget.spend(1 + len(rules))
        for phrase, build, penalty in rules:
            for end, fields, cost in phrase.match(self, [(at, (), penalty)]):
                self.budget.spend(3)
                meaning = build(**dict(fields))
                if meaning is not None and cost < found.get((end, meaning), cost + 1):
                    found[end, meaning] = cost
        return found
