"""A game's table of search filters, and the filters that all games share."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from cards.names import name_key
from cards.plugins import fields as specs
from cards.plugins.game import Game
from cards.plugins.registry import CARD_PLUGINS, GameFeature
from cards.pools.resolved import PoolCard
from cards.search.fields import (
    ChangedField,
    DeckField,
    Field,
    Flag,
    FlagField,
    NameField,
    NumberField,
    TextField,
    WordsField,
    cards_with_rulings,
    flag,
    unknown_value,
)
from cards.search.scope import SearchScope
from cards.sources import PARTIAL, PROPOSAL, RESERVED_SOURCES, UNKNOWN

BY_NAME = "name"
ASCENDING, DESCENDING = "asc", "desc"


def _text_and_kind(card: PoolCard) -> list[str]:
    return [*card.game.searchable_text(card.record.values), *card.text.splitlines()]


# Where a bare word is looked for, besides the names. No query can name it.
ANYWHERE = TextField(("",), "", "", "", read=_text_and_kind)

NAME = NameField(
    ("name", "n"), "Name", "Part of any of the card's names. With =, a whole name.", "name:a"
)
TEXT = TextField(
    ("o", "oracle", "text"),
    "Text",
    "Part of a line of the printed text.",
    "o:card",
    read=lambda card: card.text.splitlines(),
)
TOKEN = flag("made by other cards, never put in a deck", lambda card: card.is_token)
STATES = {
    "proposal": flag("has a proposed value", lambda card: PROPOSAL in card.sources.values()),
    "invented": flag("the whole card is a proposal", lambda card: card.is_invented),
    "incomplete": flag("a value is unknown, wholly or in part", lambda card: card.unknown_fields),
    "edited": flag(
        "a designer set a value", lambda card: set(card.sources.values()) - set(RESERVED_SOURCES)
    ),
    "retired": flag("no longer legal in decks", lambda card: card.record.values.get("retired")),
}
HAS = FlagField(
    ("has",),
    "Has",
    "What comes with the card.",
    "has:ruling",
    flags={
        "ruling": Flag("a clarification or erratum", cards_with_rulings),
        "artwork": flag("a picture", lambda card: card.record.artwork),
        "wording": flag("a designer's own text", lambda card: card.record.values.get("free_text")),
        "printing": flag("a place in a set", lambda card: card.record.printings),
    },
)


def _playing(share: str) -> Callable[[PoolCard], bool]:
    return lambda card: card.coverage is not None and card.coverage.plays == share


PLAYS = FlagField(
    ("plays",),
    "Plays",
    "How much of what the card says the engine plays.",
    "plays:all",
    flags={
        "all": flag("everything", _playing("all")),
        "part": flag("some of it, or an approximation", _playing("part")),
        "none": flag("nothing", _playing("none")),
    },
)
SET = WordsField(
    ("set",),
    "Set",
    "Printed in the set with that code.",
    "set:anm",
    read=lambda card: {printing.set_code for printing in card.record.printings},
)


def value_of(field: str) -> Callable[[PoolCard], Any]:
    return lambda card: card.record.values[field]


def each_of(field: str) -> Callable[[PoolCard], Sequence[str]]:
    return lambda card: card.record.values[field] or ()


def field_filters(
    game: Game, own: Mapping[str, Callable[..., Field]], first: Sequence[str] = ()
) -> list[Field]:
    """Return a filter for each searchable field of a game's table, with those in `first` first.

    `own` replaces the default for a field's kind. It is called with the filter's names, label,
    meaning and example.
    """
    return [
        (own.get(spec.name) or partial(_default_filter(spec), depends_on=(spec.name,)))(
            tuple(search.keys.split()),
            search.label or spec.label,
            search.meaning or f"The card's {spec.label}.",
            search.example,
        )
        for spec in game.fields_in_order(first)
        if (search := spec.search)
    ]


def _default_filter(spec: specs.FieldSpec) -> Callable[..., Field]:
    def described(card: PoolCard) -> list[str]:
        value = card.record.values[spec.name]
        return [] if value is None else [spec.describe(value)]

    match spec:
        case specs.Number():
            return partial(NumberField, read=value_of(spec.name))
        case specs.Words():
            return partial(WordsField, read=each_of(spec.name))
        case specs.Text():
            return partial(WordsField, read=described)
        case specs.Wording():
            return partial(TextField, read=described)
        case specs.Flag():
            return partial(WordsField, read=described, known=lambda pool: ("Yes", "No"))
        case specs.Choice(choices=choices):
            return partial(WordsField, read=described, known=lambda pool: choices.values())
    raise TypeError(f"The game must say how {spec.name} is searched.")


def name_and_text(name: str, text: str) -> list[Field]:
    return [replace(NAME, example=f"name:{name}"), replace(TEXT, example=f"o:{text}")]


def kinds(flags: dict[str, Flag], example: str = "proposal") -> Field:
    return FlagField(("is",), "Is", "A kind of card.", f"is:{example}", flags=flags)


def in_deck(starter: str) -> Field:
    meaning = "In a deck that you may see, named by the last part of its address."
    return DeckField(("in", "deck"), "In deck", meaning, f"in:{starter}")


def changed_since(release: str) -> Field:
    meaning = "New or different, compared with that release."
    return ChangedField(("changed",), "Changed since", meaning, f"changed:{release}")


def gaps(proposed: str, unknown: str) -> list[Field]:
    return [
        _fields_from([PROPOSAL], "proposed", "a proposal", proposed),
        _fields_from([UNKNOWN, PARTIAL], "unknown", "unknown, wholly or in part", unknown),
    ]


def _fields_from(sources: list[str], key: str, state: str, example: str) -> Field:
    """Return a filter that finds cards by which of their fields come from these sources."""

    def read(card: PoolCard) -> Iterator[str]:
        labels = card.game.field_labels
        return (label for field, label in labels.items() if card.sources.get(field) in sources)

    return WordsField(
        (key,),
        f"{key.capitalize()} field",
        f"That field's value is {state}.",
        f"{key}:{example}",
        read=read,
        known=lambda pool: pool.game.field_labels.values(),
    )


def source(example: str) -> Field:
    return WordsField(
        ("source", "layer"),
        "Source",
        "Some value comes from that source or layer.",
        f"source:{example}",
        read=lambda card: set(card.sources.values()),
        known=lambda pool: RESERVED_SOURCES,
    )


def syntax_help(
    *, word: str, looked_in: str, phrase: str, name: str, terms: tuple[str, ...], comparison: str
) -> dict[str, str]:
    """Return the help page's examples. `terms` show both, either, negation and brackets."""
    both, either, negation, brackets = terms
    return {
        word: f"A word: any part of a name, or a word's start in {looked_in}.",
        f'"{phrase}"': "A phrase.",
        f'!"{name}"': "The card of exactly that name.",
        both: "Both terms.",
        either: "Either term.",
        negation: "Every card that the term does not find, those with unknown values included.",
        brackets: "Brackets group terms. Without them, “or” binds last.",
        comparison: "Number fields take = != < <= > >=, against a number or each other.",
    }


@dataclass(frozen=True, eq=False)
class SortField(Field):
    # Each way to write a value, and the value that it stands for.
    spellings: dict[str, str]

    control = ""

    def values(self, scope: SearchScope) -> Sequence[str]:
        return list(dict.fromkeys(self.spellings.values()))

    def chosen(self, word: str, scope: SearchScope) -> str:
        if value := self.spellings.get(name_key(word)):
            return value
        raise unknown_value(self.key, word, self.values(scope))


class SearchTable:
    """A game's filters by name, with the two terms that sort instead of filtering."""

    def __init__(
        self,
        filters: Sequence[Field],
        placeholder: str = "",
        syntax: Mapping[str, str] | None = None,
        rewritten: Mapping[str, str] | None = None,
    ) -> None:
        self.placeholder = placeholder
        self.syntax = syntax or {}
        # For a word given in place of a number: the term to offer.
        self.rewritten = rewritten or {}
        self.numbers = {name: f for f in filters if isinstance(f, NumberField) for name in f.names}
        plain = (f.key for f in self.numbers.values() if f.control == "number")
        self.order = SortField(
            ("order", "sort"),
            "Order",
            "Sorts by name or by a number field. Cards without the number come last.",
            f"order:{next(plain, BY_NAME)}",
            {BY_NAME: BY_NAME} | {name_key(name): f.key for name, f in self.numbers.items()},
        )
        self.direction = SortField(
            ("direction", "dir"),
            "Direction",
            "Sorts upwards (asc, the default) or downwards (desc).",
            "direction:desc",
            dict.fromkeys([ASCENDING, "ascending"], ASCENDING)
            | dict.fromkeys([DESCENDING, "descending"], DESCENDING),
        )
        self.fields = [*filters, self.order, self.direction]
        self.by_name = {name: field for field in self.fields for name in field.names}


_TABLES = GameFeature(CARD_PLUGINS, lambda plugin: plugin.search)
_PLAIN = SearchTable([NAME, TEXT, kinds(STATES), HAS])


def search_table(game: Game) -> SearchTable:
    """Return a game's filters. One that has none of its own is searched by name and text."""
    return _TABLES.find(game) or _PLAIN
