"""Parses a query into a tree. The game's filters decide what a field and its value mean."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from django.conf import settings

from cards.names import fold
from engine.core.errors import InputError

EXACT_NAME = "!"

# Phones and word processors swap these in. One character for one, so positions hold.
_PLAIN = str.maketrans(
    dict.fromkeys("“”„«»", '"')
    | dict.fromkeys("‘’", "'")
    | dict.fromkeys("‐‑‒–—―−", "-")
    | dict(zip("：（）＜＞＝", ":()<>=", strict=True))
)
_SPELT_OUT = {"≥": ">=", "≤": "<=", "≠": "!="}
_TOKEN = re.compile(
    r"""(?P<mark>[()-])
      | (?:(?P<field>\w+)(?P<operator>:|\s*(?:[<>!]=|[<>=≥≤≠])\s*) | (?P<exact>!))?
        (?P<value>"[^"]*"? | (?<=[:=])'[^"]*?'(?![^\s()]) | [^\s"()]*)""",
    re.VERBOSE,
)
_JOINING_WORDS = ("or", "and")
_FOREIGN_WORDS = {"not": "-", "|": "or ", "||": "or ", "&&": ""}


class Span(NamedTuple):
    start: int
    end: int


@dataclass(frozen=True)
class Term:
    """One term, such as `dmg>=3`. A bare word or phrase has neither field nor operator."""

    field: str
    operator: str
    value: str
    span: Span
    field_span: Span
    value_span: Span


@dataclass(frozen=True)
class Not:
    part: "Node"
    span: Span


@dataclass(frozen=True)
class AllOf:
    parts: tuple["Node", ...]
    span: Span


@dataclass(frozen=True)
class AnyOf:
    parts: tuple["Node", ...]
    span: Span


Node: TypeAlias = Term | Not | AllOf | AnyOf


class _Token(NamedTuple):
    # "(", ")", "-", "or", "and", "term" or "end".
    kind: str
    span: Span
    term: Term | None = None


def parse_query(query: str) -> AllOf | AnyOf:
    check_length(query)
    return _Parser(query).whole()


def check_length(query: str) -> None:
    limit = settings.LIMITS.query_length
    if len(query) > limit:
        message = f"The query has {len(query):,} characters; the limit is {limit:,}."
        raise InputError("query_too_long", message, limit=limit)


def bad_query(query: str, span: Span, fault: str, instead: Iterable[str] = ()) -> InputError:
    """Return the error for a span of a query. Each of `instead` gives a corrected query."""
    options = list(instead)
    hint = f" Did you mean {' or '.join(options)}?" if options else ""
    return InputError(
        "bad_query",
        f"At character {span.start + 1}: {fault}{hint}",
        position=span.start + 1,
        length=span.end - span.start,
        suggestions=[query[: span.start] + option + query[span.end :] for option in options],
    )


def marked(query: str, error: InputError) -> tuple[str, str, str] | None:
    """Return the query before, at and after the fault, if the error has a place in it."""
    position, length = error.details.get("position"), error.details.get("length")
    if not (isinstance(position, int) and isinstance(length, int)):
        return None
    start = position - 1
    return query[:start], query[start : start + length], query[start + length :]


def quoted(value: str) -> str:
    """Return a value as a query must spell it. Quotation marks in it never count in a match."""
    plain = " ".join(value.translate(_PLAIN).replace('"', " ").split())
    return plain if re.fullmatch(r"\w[\w.+\[\]'-]*", plain) else f'"{plain}"'


def plain_marks(query: str) -> str:
    return query.translate(_PLAIN)


class _Parser:
    def __init__(self, query: str) -> None:
        self._query = query
        self._tokens = [*_without_dashes(list(_tokens(query)))]
        self._tokens.append(_Token("end", Span(len(query), len(query))))
        self._tokens.reverse()

    @property
    def _next(self) -> _Token:
        return self._tokens[-1]

    def whole(self) -> AllOf | AnyOf:
        if self._next.kind == "end":
            return AllOf((), Span(0, 0))
        tree = self._any_of(None, depth=0)
        if self._next.kind == ")":
            raise self._fault(self._next, "This bracket closes nothing.")
        return tree

    def _any_of(self, after: _Token | None, depth: int) -> AllOf | AnyOf:
        parts = [self._all_of(after, depth)]
        while self._next.kind == "or":
            parts.append(self._all_of(self._tokens.pop(), depth))
        span = Span(parts[0].span.start, parts[-1].span.end)
        return AnyOf(tuple(parts), span) if len(parts) > 1 else parts[0]

    def _all_of(self, after: _Token | None, depth: int) -> AllOf:
        parts = [self._operand(after, depth)]
        while self._next.kind not in ("or", ")", "end"):
            joined = self._tokens.pop() if self._next.kind == "and" else None
            parts.append(self._operand(joined, depth))
        return AllOf(tuple(parts), Span(parts[0].span.start, parts[-1].span.end))

    def _operand(self, after: _Token | None, depth: int) -> Node:
        token = self._tokens.pop()
        if token.term:
            return token.term
        if token.kind not in ("-", "("):
            raise self._missing_term(after, token)
        if depth >= (limit := settings.LIMITS.query_nesting):
            error = self._fault(token, f"Brackets and minus signs can be nested {limit} deep.")
            error.details["limit"] = limit
            raise error
        if token.kind == "(":
            return self._group(token, depth + 1)
        if self._next.span.start > token.span.end:
            raise self._fault(token, "To exclude a term, put the minus sign right against it.")
        part = self._operand(token, depth + 1)
        return Not(part, Span(token.span.start, part.span.end))

    def _group(self, opening: _Token, depth: int) -> Node:
        inner = self._any_of(opening, depth)
        if self._next.kind != ")":
            raise self._fault(opening, "This bracket is never closed.")
        return AllOf((inner,), Span(opening.span.start, self._tokens.pop().span.end))

    def _missing_term(self, after: _Token | None, found: _Token) -> InputError:
        if after:
            return self._fault(after, f"“{after.kind}” needs a term after it.")
        if found.kind == ")":
            return self._fault(found, "This bracket closes nothing.")
        fault = f"“{found.kind}” needs a term before it. In quotation marks it is a plain word."
        return self._fault(found, fault)

    def _fault(self, token: _Token, fault: str) -> InputError:
        return bad_query(self._query, token.span, fault)


def _tokens(query: str) -> Iterator[_Token]:
    for match in _TOKEN.finditer(plain_marks(query)):
        span, word = Span(*match.span()), match[0].lower()
        if match["mark"] or word in _JOINING_WORDS:
            yield _Token(word, span)
        elif word in _FOREIGN_WORDS:
            fault = f"“{match[0]}” is no operator here. Use a space, “or”, or a minus sign."
            rest = query[span.end :].strip()
            instead = [_FOREIGN_WORDS[word] + rest] if rest else []
            raise bad_query(query, Span(span.start, len(query)), fault, instead)
        elif word:
            yield _Token("term", span, _term(query, match))


def _term(query: str, match: re.Match[str]) -> Term:
    span, value_span = Span(*match.span()), Span(*match.span("value"))
    operator = (match["operator"] or match["exact"] or "").strip()
    value = _unquoted(query, match["value"], value_span, has_field=bool(match["field"]))
    if operator and not value.strip():
        raise bad_query(query, span, f"“{match[0].strip()}” needs a value right after it.")
    field_span = Span(span.start, span.start + len(match["field"] or ""))
    field = fold(match["field"] or "")
    return Term(field, _SPELT_OUT.get(operator, operator), value, span, field_span, value_span)


def _unquoted(query: str, value: str, span: Span, *, has_field: bool) -> str:
    if value.startswith('"') and value.count('"') == 1:
        raise bad_query(query, span, "This quotation mark is never closed.")
    if value.startswith('"') or (has_field and re.fullmatch("'.*'", value, re.DOTALL)):
        return value[1:-1]
    # Searching for these as text would look like an honest empty result.
    if re.search("[:<>=≥≤≠]", value):
        fault = f"“{value}” cannot be read. A term has one field, one operator and one value, "
        raise bad_query(query, span, fault + "as in dmg>=3. Other text needs quotation marks.")
    if value.startswith("/") or "*" in value:
        fault = "Search has no patterns or wildcards: a part of a word is enough. "
        raise bad_query(query, span, fault + "Use quotation marks to look for this as text.")
    return value


def _without_dashes(tokens: list[_Token]) -> Iterator[_Token]:
    """Leave out the dash of a name such as CAWP - California Wolf Project."""
    for index, token in enumerate(tokens):
        beside = tokens[index - 1 : index + 2 : 2] if token.kind == "-" and index else []
        between_words = len(beside) == 2 and all(t.term and not t.term.operator for t in beside)
        if not (between_words and beside[1].span.start > token.span.end):
            yield token
