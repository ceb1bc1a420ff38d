"""Oceans' search filters."""

from collections.abc import Callable, Sequence
from functools import partial

from cards.games.oceans.catalog import OCEANS
from cards.games.oceans.schema import BASE_SET, ICONS, SCENARIO_RATINGS, STATS, VARIES, parse_stat
from cards.names import fold, name_key
from cards.pools.resolved import PoolCard
from cards.reference.search import MentionField, NoteField, having
from cards.search import table
from cards.search.fields import (
    WHOLE_NUMBER,
    BadValueError,
    ChoiceField,
    Field,
    FlagField,
    NumberField,
    WordsField,
    flag,
)
from cards.search.indexes import Bits, Postings
from cards.search.scope import SearchScope
from cards.search.syntax import Term
from cards.search.table import SearchTable
from engine.core.schema import DefinitionError

ANY = "any"
_NUMBERED_ICONS = (*STATS, *SCENARIO_RATINGS)


class StatField(NumberField, ChoiceField):
    """Compares whole numbers. ?, x2 and +2 are no amounts, and are asked for as printed."""

    control = "number"

    def number(self, card: PoolCard, scope: SearchScope) -> int | None:
        value = self.read(card)
        return value if isinstance(value, int) else None

    def values(self, scope: SearchScope) -> Sequence[str]:
        return [ANY, *sorted(value for value in self._printed(scope) if isinstance(value, str))]

    def match(self, term: Term, scope: SearchScope) -> Bits:
        if WHOLE_NUMBER.fullmatch(fold(term.value)):
            return super().match(term, scope)
        found = self.having(term.value, scope)
        if term.operator == "!=":
            return self.having(ANY, scope) ^ found
        if term.operator not in (":", "="):
            raise BadValueError(f"Only a whole number can follow {term.operator}.")
        return found

    def having(self, value: str, scope: SearchScope) -> Bits:
        printed = self._printed(scope)
        if fold(value) == ANY:
            return printed.any_of(own for own in printed if own is not None)
        try:
            return printed.any_of([parse_stat(value, self.key)])
        except DefinitionError:
            fault = f"{self.label} takes a whole number, another number field, any, ?, x2 or +2."
            raise BadValueError(fault) from None

    def _printed(self, scope: SearchScope) -> Postings[int | str | None]:
        return scope.per_pool(
            (self, "printed"), lambda: scope.postings(lambda card: [self.read(card)])
        )


class IconField(WordsField):
    """Finds icons, by a whole name first: the Attack icon is the opposite of Can't attack."""

    def having(self, value: str, scope: SearchScope, *, whole: bool = False) -> Bits:
        key = name_key(value)
        if key in ("arrow", "arrows"):
            return super().having("arrow", scope) | super().having("arrows", scope)
        return super().having(value, scope, whole=whole or key in map(name_key, self.values(scope)))


def _icons(card: PoolCard) -> list[str]:
    values = card.record.values
    numbered = (name.capitalize() for name in _NUMBERED_ICONS if values[name] is not None)
    return [*values["icons"], *numbered]


def _type_words(card: PoolCard) -> list[str]:
    label = OCEANS.type_labels.get(card.record.values["type"], "")
    return [label, "Deep"] if label.startswith("Deep") else [label]


_OWN: dict[str, Callable[..., Field]] = {
    "type": partial(
        WordsField, read=_type_words, known=lambda pool: ["Deep", *OCEANS.type_labels.values()]
    ),
    "icons": partial(
        IconField, read=_icons, known=lambda pool: [*ICONS, *map(str.capitalize, _NUMBERED_ICONS)]
    ),
    "set": partial(
        WordsField, read=lambda card: [card.record.values["set"]], known=lambda pool: [BASE_SET]
    ),
    **{name: partial(StatField, read=table.value_of(name)) for name in _NUMBERED_ICONS},
}
_FIRST = ("type", "icons", "set", "migrate", "resolution", "attack", "defense")
_KINDS = {
    "promo": flag(
        "not of the base game", lambda card: card.record.values["set"] not in (BASE_SET, None)
    ),
    "variable": flag(
        "has a value of ?", lambda card: any(card.record.values[s] == VARIES for s in STATS)
    ),
    "version": flag("shares its name with another card", table.value_of("version")),
    "edited": table.STATES["edited"],
    "retired": flag("withdrawn by a designer", table.value_of("retired")),
}

SEARCH = SearchTable(
    [
        *table.field_filters(OCEANS, _OWN, _FIRST),
        *table.name_and_text("kraken", "reef"),
        NoteField(
            ("ruling", "r", "rulings"),
            "Ruling",
            "Part of a ruling or an erratum.",
            "ruling:overpopulate",
            read=lambda entry: [*entry.errata, *entry.rulings],
        ),
        NoteField(
            ("errata", "e", "erratum"),
            "Errata",
            "Part of an erratum.",
            "errata:resolution",
            read=lambda entry: entry.errata,
        ),
        MentionField(
            ("mentions",),
            "Mentions",
            "Its text, rulings or errata name that card.",
            'mentions:"Bubble Net"',
            related=lambda book, named: [entry.card for entry in book.mentioned_by(named.card)],
        ),
        MentionField(
            ("mentionedby", "mentioned_by"),
            "Mentioned by",
            "That card's text, rulings or errata name it.",
            "mentionedby:Behemoth",
            related=lambda book, named: book.mentions(named.texts, named.card),
        ),
        FlagField(
            ("has",),
            "Has",
            "What comes with the card.",
            "has:errata",
            flags={
                "errata": having("an erratum", lambda entry: entry.errata),
                "ruling": having("a ruling or erratum", lambda e: e.rulings or e.errata),
                "text": flag("rules text", lambda card: card.text),
                "artwork": table.HAS.flags["artwork"],
            },
        ),
        table.kinds(_KINDS, "promo"),
        table.changed_since("facts"),
        table.source("rulebook"),
    ],
    placeholder="kraken, or icon:defensive migrate<=2",
    syntax=table.syntax_help(
        word="kraken",
        looked_in="the type, icons, set or text",
        phrase="deep trait",
        name="Bubble Net",
        terms=(
            "icon:defensive migrate<=2",
            "icon:attack or icon:forage",
            "-icon:defensive",
            "t:deep (attack>5 or defense>5)",
        ),
        comparison="attack>defense",
    ),
)
