"""Animalia's search filters. The parser, help page, filter panel and autocomplete read them."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial

from cards.games.animalia.catalog import ANIMALIA
from cards.games.animalia.food_web.relation import food_relation
from cards.names import fold, name_key
from cards.pools.resolved import PoolCard, ResolvedPool
from cards.search import table
from cards.search.fields import (
    WHOLE_NUMBER,
    BadValueError,
    ChoiceField,
    Field,
    NumberField,
    RelatedCardsField,
    WordsField,
    flag,
    unknown_value,
)
from cards.search.indexes import Bits, Postings
from cards.search.scope import SearchScope
from cards.search.syntax import Term
from cards.search.table import SearchTable
from engine.animalia.cards.costs import SPECIAL_SYMBOLS, CostColumn, parse_cost
from engine.animalia.cards.keywords import keywords_of, split_keyword

_format = ANIMALIA.format_of
_WANTED_COLUMN = re.compile(r"([0-9]{1,9})? ?(?:\[([^\[\]]+)\]|([^\[\]]+))")
_PRINTED_COLUMN = re.compile(r"([0-9]*)\[")


class CostField(NumberField, ChoiceField):
    """Finds costs: a number compares their size, and symbols ask for such a column."""

    control = "choices"

    def values(self, scope: SearchScope) -> Sequence[str]:
        card_format = _format(scope.pool)
        return [*card_format.resource_types, *card_format.yields, *SPECIAL_SYMBOLS]

    def match(self, term: Term, scope: SearchScope) -> Bits:
        if term.operator == ":" and not WHOLE_NUMBER.fullmatch(fold(term.value)):
            return self.having(term.value, scope)
        try:
            return super().match(term, scope)
        except BadValueError as error:
            raise BadValueError(f"{error.fault} For a symbol, write cost:kelp.") from None

    def having(self, value: str, scope: SearchScope) -> Bits:
        columns = scope.per_pool((self, "columns"), lambda: _columns_by_card(scope))
        found = scope.everything
        for symbols, least in self._wanted(value, scope).items():
            found &= columns.any_of(
                c for c in columns if c.count >= least and symbols.issubset(c.symbols)
            )
        return found

    def _wanted(self, value: str, scope: SearchScope) -> Counter[frozenset[str]]:
        # A designer's Yield may have a name that reads like a count, such as 3D.
        if symbol := self._symbols(scope).get(name_key(value)):
            return Counter([frozenset([symbol])])
        wanted: Counter[frozenset[str]] = Counter()
        for text in re.split(r"(?<=\]) ?(?=.)", fold(value)):
            column = _WANTED_COLUMN.fullmatch(text)
            if column is None:
                raise BadValueError(f"“{value}” is no cost. Write kelp, 2[Kelp] or aquatic+bird.")
            words = (column[2] or column[3]).split("+")
            wanted[frozenset(self._symbol(word, scope) for word in words)] += int(column[1] or 1)
        return wanted

    def _symbols(self, scope: SearchScope) -> dict[str, str]:
        return scope.per_pool(self.key, lambda: {name_key(s): s for s in self.values(scope)})

    def _symbol(self, word: str, scope: SearchScope) -> str:
        symbols, key = self._symbols(scope), name_key(word)
        if symbol := symbols.get(key) or symbols.get(scope.pool.game.old_words.get(key, "")):
            return symbol
        raise unknown_value("cost symbol", word, self.values(scope))


def _columns_by_card(scope: SearchScope) -> Postings[CostColumn]:
    card_format = _format(scope.pool)
    return scope.postings(lambda card: parse_cost(card.values["cost"] or "", card_format), ["cost"])


def _cost_size(card: PoolCard) -> int | None:
    cost = card.record.values["cost"]
    return None if cost is None else sum(int(n or 1) for n in _PRINTED_COLUMN.findall(cost))


_TYPE_LINE_FIELDS = ("type", "basic", "token", "family", "resource_types", "traits")


def _type_line(card: PoolCard) -> list[str | None]:
    values = card.record.values
    return [
        card.game.type_labels.get(values["type"]),
        "Basic" if values["basic"] else None,
        "Token" if values["token"] else None,
        values["family"],
        *(values["resource_types"] or ()),
        *(values["traits"] or ()),
    ]


def _type_words(pool: ResolvedPool) -> list[str]:
    return [*pool.game.type_labels.values(), "Basic", "Token", *_format(pool).resource_types]


def _keywords(card: PoolCard) -> set[str]:
    printed = card.record.values["keywords"] or ()
    return {*printed, *(split_keyword(keyword)[0] for keyword in printed)}


_EATS = (
    "Cards whose cost the named card can help pay, as printed: by its Yield (any share of a total, "
    "but the whole of a column such as [Small+Aquatic]), as Blood, as a Baby of their species, as "
    "a Paragon offering, or as a Resource of the type asked for. Tokens count as food."
)
_FEEDS = (
    "Cards that can help pay for the named card: the reverse of eats:. Any, Corpse and plain "
    "sacrifices link nothing, since nearly every card would do. Nor do unknown values, the costs "
    "of abilities, or what only an effect grants, such as a Penguin Chick's species."
)
_BASIC = flag("a Basic Resource", table.value_of("basic"))

_OWN: dict[str, Callable[..., Field]] = {
    "type": partial(WordsField, read=_type_line, known=_type_words, depends_on=_TYPE_LINE_FIELDS),
    "yield": partial(
        WordsField,
        read=table.each_of("yield"),
        known=lambda pool: _format(pool).yields,
        depends_on=("yield",),
    ),
    "keywords": partial(
        WordsField,
        read=_keywords,
        known=lambda pool: keywords_of(_format(pool)),
        depends_on=("keywords",),
    ),
    "cost": partial(CostField, read=_cost_size, depends_on=("cost",)),
}

_FILTERS: Sequence[Field] = (
    *table.field_filters(ANIMALIA, _OWN, first=list(_OWN)),
    *table.name_and_text("krill", '"draw a card"'),
    RelatedCardsField(
        ("eats",),
        "Eats",
        _EATS,
        'eats:"Ice Krill"',
        related=lambda pool, card: food_relation(pool).eaters(card),
    ),
    RelatedCardsField(
        ("feeds",),
        "Feeds",
        _FEEDS,
        "feeds:Orca",
        related=lambda pool, card: food_relation(pool).foods(card),
    ),
    table.kinds({"token": table.TOKEN, **table.STATES, "basic": _BASIC}),
    table.HAS,
    table.PLAYS,
    table.in_deck("whales"),
    table.changed_since("0.56"),
    *table.gaps(proposed="damage", unknown="cost"),
    table.source("rulebook"),
    table.SET,
)

SEARCH = SearchTable(
    _FILTERS,
    placeholder="krill, or y:aquatic dmg>=3",
    syntax=table.syntax_help(
        word="krill",
        looked_in="the type line, Yield or text",
        phrase="draw a card",
        name="Ice Krill",
        terms=(
            "y:aquatic dmg>=3",
            "kw:dive or kw:fly",
            "-kw:dive",
            "y:aquatic (f:penguin or cv<2)",
        ),
        comparison="dmg>def",
    ),
    rewritten={"free": "cost=0"},
)
