"""The Boss game's field table."""

from dataclasses import dataclass

from cards.games.boss.catalog import BOSS
from cards.pools.resolved import PoolCard
from cards.search import common
from cards.search.fields import NumberField, WordsField, flag
from cards.search.help import syntax_help
from cards.search.scope import Scope
from cards.search.table import FieldTable
from engine.boss.cards import ESCAPES, KEYWORDS


@dataclass(frozen=True, eq=False)
class _HpField(NumberField):
    """A Boss that states no HP is found by the format's."""

    def number(self, card: PoolCard, scope: Scope) -> int | None:
        if card.record.values["type"] != "boss":
            return None
        return self.read(card) or BOSS.format_of(scope.pool).boss_hp


def _escapes(card: PoolCard) -> bool:
    return any(word in ESCAPES for word in card.record.values["keywords"] or ())


_HP = _HpField(
    ("hp",), "HP", "The HP that a Boss starts with.", "hp>=6", read=common.value_of("hp")
)
_KINDS = {
    "escaping": flag("has Breach, Flight or Flee, which do the same", _escapes),
    "plain": flag("known to have no ability", lambda card: card.record.values["keywords"] == []),
}

SEARCH = FieldTable(
    [
        WordsField(
            ("h", "habitat"),
            "Habitat",
            "Of that Habitat.",
            "h:ocean",
            read=lambda card: [card.record.values["habitat"]],
        ),
        WordsField(
            ("kw", "keyword", "keywords", "ability"),
            "Ability",
            "Has that ability.",
            "kw:block",
            read=common.each_of("keywords"),
            known=lambda pool: KEYWORDS,
        ),
        WordsField(
            ("t", "type"),
            "Type",
            "An animal or a Boss.",
            "t:boss",
            read=lambda card: [BOSS.type_labels.get(card.record.values["type"])],
            known=lambda pool: BOSS.type_labels.values(),
        ),
        common.number(("power", "pow", "p"), "Power", "power>=3000", "power"),
        common.number(
            ("el", "endanger", "level", "endanger_level"),
            "Endanger Level",
            "el<=2",
            "endanger_level",
        ),
        _HP,
        *common.name_and_text("shark", '"enemy boss"'),
        common.kinds(_KINDS | common.STATES, "escaping"),
        common.HAS,
        common.in_deck("ocean-demo"),
        common.changed_since("demo.1"),
        *common.gaps(proposed="power", unknown="power"),
        common.source("proposal"),
    ],
    listed=[_HP],
    placeholder="shark, or h:ocean power>=3000",
    syntax=syntax_help(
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
