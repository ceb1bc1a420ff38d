"""The Boss game's search filters."""

from collections.abc import Callable
from functools import partial

from cards.games.boss.catalog import BOSS
from cards.pools.resolved import PoolCard
from cards.search import table
from cards.search.fields import Field, NumberField, WordsField, flag
from cards.search.scope import SearchScope
from cards.search.table import SearchTable
from engine.boss.cards import ESCAPES, KEYWORDS


class _HpField(NumberField):
    """Finds a Boss by its own HP, or by the format's if it states none."""

    def number(self, card: PoolCard, scope: SearchScope) -> int | None:
        if card.record.values["type"] != "boss":
            return None
        return self.read(card) or BOSS.format_of(scope.pool).boss_hp


def _escapes(card: PoolCard) -> bool:
    return any(word in ESCAPES for word in card.record.values["keywords"] or ())


_OWN: dict[str, Callable[..., Field]] = {
    "keywords": partial(WordsField, read=table.each_of("keywords"), known=lambda pool: KEYWORDS),
    "hp": partial(_HpField, read=table.value_of("hp")),
}
_KINDS = {
    "escaping": flag("has Breach, Flight or Flee, which do the same", _escapes),
    "plain": flag("known to have no ability", lambda card: card.record.values["keywords"] == []),
}

SEARCH = SearchTable(
    [
        *table.field_filters(BOSS, _OWN, first=("habitat", "keywords")),
        *table.name_and_text("shark", '"enemy boss"'),
        table.kinds(_KINDS | table.STATES, "escaping"),
        table.HAS,
        table.PLAYS,
        table.in_deck("ocean-demo"),
        table.changed_since("demo.1"),
        *table.gaps(proposed="power", unknown="power"),
        table.source("proposal"),
    ],
    placeholder="shark, or h:ocean power>=3000",
    syntax=table.syntax_help(
        word="shark",
        looked_in="the type line or text",
        phrase="enemy boss",
        name="Elder Stag",
        terms=(
            "h:ocean power>=3000",
            "kw:hunt or kw:charge",
            "-kw:block",
            "t:animal (el<2 or kw:forage)",
        ),
        comparison="el!=1",
    ),
)
