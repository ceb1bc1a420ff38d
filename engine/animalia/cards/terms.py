"""The base class of the ability vocabulary, whose terms check and word themselves."""

from collections.abc import Iterator, Sequence
from typing import Any, Literal, NamedTuple, Self, TypeVar, cast

import msgspec

from engine.animalia.cards.format import Format
from engine.core.schema import Record

CardType = Literal[
    "resource",
    "animalia",
    "event",
    "ability",
    "instinct",
    "environment",
    "habitat",
    "influence",
    "equipment",
    "alien",
    "deckend",
    "trophy",
]

T = TypeVar("T")


class Scope(NamedTuple):
    """What a term is checked against: the format, and the target words that its ability allows."""

    format: Format
    references: frozenset[str] = frozenset()

    def with_references(self, *references: str) -> "Scope":
        return Scope(self.format, self.references.union(references))


class Term(Record, frozen=True, kw_only=True):
    """The base of every ability, trigger, condition, effect and filter."""

    def checked(self, scope: Scope, path: str) -> Self:
        """Return this term with canonical spelling, or refuse it if it could not be played."""
        return self

    def scope_within(self, scope: Scope) -> Scope:
        """Return the scope in which this term and the terms inside it are checked."""
        return scope


def check_all(value: T, scope: Scope, path: str) -> T:
    """Check every term in `value`, innermost first, and return it with canonical spelling."""
    if isinstance(value, tuple):
        return cast(T, tuple(check_all(v, scope, f"{path}[{i}]") for i, v in enumerate(value)))
    if not isinstance(value, Term):
        return value
    scope = value.scope_within(scope)
    parts: dict[str, Any] = {
        name: check_all(getattr(value, name), scope, f"{path}.{written}")
        for name, written in zip(
            value.__struct_fields__, value.__struct_encode_fields__, strict=True
        )
    }
    return msgspec.structs.replace(value, **parts).checked(scope, path)


def terms_in(value: object) -> Iterator[Term]:
    """Yield every term in `value`, at any depth."""
    if isinstance(value, Term):
        yield value
        value = msgspec.structs.astuple(value)
    if isinstance(value, tuple):
        for part in value:
            yield from terms_in(part)


def article(noun: str) -> str:
    return f"{'an' if noun.lstrip('[')[:1].lower() in tuple('aeiou') else 'a'} {noun}"


def counted(count: int, noun: str) -> str:
    return article(noun) if count == 1 else f"{count} {noun}s"


def signed(damage: int, defense: int) -> str:
    return f"{damage:+d}/{defense:+d}".replace("-", "−")


def badges(symbols: Sequence[str]) -> str:
    return " ".join(f"[{symbol}]" for symbol in symbols)


def sentence(words: str) -> str:
    return f"{words[:1].upper()}{words[1:]}."
