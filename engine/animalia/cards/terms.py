"""The base class of the ability vocabulary, whose terms check and word themselves."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, ClassVar, Literal, NamedTuple, Self, TypeVar, cast

import msgspec

from engine.animalia.cards.format import Format
from engine.core.schema import DefinitionError, Record
from engine.core.wording import with_s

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

# What a term means for deck advice, apart from the terms inside it. It `supplies` if it can bring
# a card into play or back from a pile. It `changes` an Animalia's Yield, traits or keywords. It
# `pays` if it alters a cost or what a Resource pays, consumes a card or fills a Corpse Pile. The
# advice ignores time, numbers and counters, so a term that touches only those is `neutral`.
Role = Literal["supplies", "changes", "pays", "neutral"]

IRREGULAR_PLURALS = {"mouse": "mice", "goose": "geese", "louse": "lice", "ox": "oxen"}
IRREGULAR_PLURALS |= {"wolf": "wolves", "calf": "calves", "larva": "larvae"}
_UNCHANGED = ("Animalia", "Equipment", "fish", "Deer", "deer", "Sheep", "Moose", "Bison", "Krill")

T = TypeVar("T")


class Scope(NamedTuple):
    """What a term is checked against: the format, and the target words that its ability allows."""

    format: Format
    references: frozenset[str] = frozenset()

    def with_references(self, *references: str) -> "Scope":
        return Scope(self.format, self.references.union(references))

    def require(self, reference: str, path: str) -> None:
        if reference not in self.references:
            raise DefinitionError(path, f"this ability has no “{reference}” to refer to.")


class Term(Record, frozen=True, kw_only=True, dict=True):
    """The base of every ability, trigger, condition, effect, amount and filter.

    `phrases` are the ways to say it in English, in the notation of `reader/parser.py`, and
    `category` is the part of the grammar that they belong to. `prepared` is a quicker form of the
    term, once the rules have made one. It is no field, so it is never compared, copied or saved.
    """

    category: ClassVar[str] = ""
    phrases: ClassVar[tuple[str, ...]] = ()
    prepared: ClassVar[object] = None

    def keep_prepared(self, form: T) -> T:
        vars(self)["prepared"] = form
        return form

    def checked(self, scope: Scope, path: str) -> Self:
        """Return this term with canonical spelling, or refuse it if it could not be played."""
        return self

    def scope_within(self, scope: Scope) -> Scope:
        """Return the scope in which this term and the terms inside it are checked."""
        return scope

    def scope_of(self, field: str, scope: Scope) -> Scope:
        """Return the scope of one field, where that differs from the term's."""
        return scope

    def introduces(self) -> tuple[str, ...]:
        """Return the references that the terms after this one in a list may use."""
        return ()


def check_all(value: T, scope: Scope, path: str) -> T:
    """Check every term in `value`, innermost first, and return it with canonical spelling."""
    if isinstance(value, tuple):
        items = []
        for index, item in enumerate(value):
            items.append(check_all(item, scope, f"{path}[{index}]"))
            if isinstance(item, Term):
                scope = scope.with_references(*item.introduces())
        return cast(T, tuple(items))
    if not isinstance(value, Term):
        return value
    scope = value.scope_within(scope)
    parts: dict[str, Any] = {
        name: check_all(part, value.scope_of(name, scope), f"{path}.{written}")
        for name, written in zip(
            value.__struct_fields__, value.__struct_encode_fields__, strict=True
        )
        if (part := getattr(value, name)) and isinstance(part, tuple | Term)
    }
    return msgspec.structs.replace(value, **parts).checked(scope, path)


def terms_in(value: object) -> Iterator[Term]:
    """Yield every term in `value`, at any depth."""
    if isinstance(value, Term):
        yield value
        value = msgspec.structs.astuple(value)
    if isinstance(value, tuple):
        for part in value:
            if part and isinstance(part, tuple | Term):
                yield from terms_in(part)


def with_parts(value: T, change: Callable[[Any], Any]) -> T:
    """Return a term or a tuple with `change` applied to each of its fields or items."""
    if isinstance(value, tuple):
        return cast(T, tuple(map(change, value)))
    if not isinstance(value, Term):
        return value
    parts = {name: change(part) for name, part in msgspec.structs.asdict(value).items() if part}
    return msgspec.structs.replace(value, **parts)


def article(noun: str) -> str:
    return f"{'an' if noun.lstrip('[')[:1].lower() in tuple('aeiou') else 'a'} {noun}"


def counted(count: object, noun: str) -> str:
    return article(noun) if count == 1 else f"{count} {noun}s"


def plural_of(noun: str) -> str:
    first, space, last = noun.rpartition(" ")
    if irregular := IRREGULAR_PLURALS.get(last.casefold()):
        return f"{first}{space}{last[0]}{irregular[1:]}"
    return noun if noun.endswith(_UNCHANGED) else with_s(noun)


def signed(damage: object, defense: object) -> str:
    return f"{damage:+}/{defense:+}".replace("-", "−")


def badges(symbols: Sequence[str]) -> str:
    return " ".join(f"[{symbol}]" for symbol in symbols)


def sentence(words: str) -> str:
    return f"{words[:1].upper()}{words[1:]}."


def quoted(words: str) -> str:
    return f"“{words}”"


def joined(*parts: object) -> str:
    """Join the parts that are words with spaces, and leave out those that are empty or false."""
    return " ".join(part for part in parts if part and isinstance(part, str))
