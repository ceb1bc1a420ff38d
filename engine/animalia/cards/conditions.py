"""The conditions that an ability or an effect can depend on. `rules/matching.py` tests them.

In data, `check` names the condition. Its docstring here is its help in the editor and the manual.
"""

from typing import Annotated, Literal, Self

import msgspec
from msgspec.structs import replace

from engine.animalia.cards.filters import (
    REFERENCE_WORDS,
    THE_ENVIRONMENT,
    Computed,
    Filter,
    HowMuch,
    Quantity,
    Reference,
    Relation,
    Worded,
    require_in_play,
    with_amounts,
)
from engine.animalia.cards.terms import Scope, joined, quoted
from engine.core.schema import Count


class BaseCondition(Worded, frozen=True, kw_only=True, tag_field="check"):
    """The base of all conditions. A `negated` one holds when it otherwise would not."""

    negated: bool = False

    category = "fact"

    def words(self) -> str:
        return with_amounts(self, lambda condition: condition.claim())

    def claim(self) -> str:
        raise NotImplementedError

    @property
    def _is(self) -> str:
        return "is not" if self.negated else "is"


class InPlay(BaseCondition, frozen=True, kw_only=True, tag="in_play"):
    """At least `count` cards in play fit `card`. Each member of a Swarm counts."""

    card: Filter
    count: Count = 1

    def checked(self, scope: Scope, path: str) -> Self:
        require_in_play((self.card,), f"{path}.card")
        return self

    def claim(self) -> str:
        if self.card == THE_ENVIRONMENT and self.count == 1:
            return f"{'no' if self.negated else 'an'} Environment is active"
        if self.negated:
            count: object = "no" if self.count == 1 else f"fewer than {self.count}"
        else:
            count = 1 if self.count == 1 else f"{self.count} or more"
        if self.card.controller == "you":
            return f"you control {replace(self.card, controller='any').several(count)}"
        return f"{self.card.several(count)} {'is' if count == 1 else 'are'} in play"


class Compare(BaseCondition, frozen=True, kw_only=True, tag="compare"):
    """An `amount` stands in this `relation` to `value`."""

    amount: Quantity
    relation: Relation = "at_least"
    value: HowMuch

    spells_amounts = True
    phrases = ("<amount> is [not {negated=true}] <bound:*>",)

    def claim(self) -> str:
        value = self.value.words() if isinstance(self.value, Computed) else self.value
        return f"{self.amount.words()} {self._is} {self.relation.replace('_', ' ')} {value}"


class Fits(BaseCondition, frozen=True, kw_only=True, tag="fits"):
    """One of the cards that `target` names fits `card`. One that left play is as it last was."""

    target: Reference
    card: Filter

    phrases = ("<reference:target> is [not {negated=true}] <description:card>",)

    def checked(self, scope: Scope, path: str) -> Self:
        scope.require(self.target, f"{path}.target")
        require_in_play((self.card,), f"{path}.card")
        return self

    def claim(self) -> str:
        return f"{REFERENCE_WORDS[self.target]} {self._is} {self.card.one()}"


class MealsShareFamily(BaseCondition, frozen=True, kw_only=True, tag="meals_share_family"):
    """Two or more Animalia paid this card's Diet, all of one family."""

    phrases = (
        "(its | all its | both [its]) meals was [not {negated=true}] [all] "
        "of (1 | the same) family",
        "(its | all its | both [its]) meals share|shared a family",
    )

    def checked(self, scope: Scope, path: str) -> Self:
        scope.require("paid", path)
        return self

    def claim(self) -> str:
        return joined("its meals were", self.negated and "not", "all of one family")


class YourTurn(BaseCondition, frozen=True, kw_only=True, tag="your_turn"):
    """It is your turn."""

    phrases = (
        "it is [not {negated=true}] your turn",
        "it is <opponents:_> turn {negated=true}",
    )

    def claim(self) -> str:
        return f"it {self._is} your turn"


class Done(BaseCondition, frozen=True, kw_only=True, tag="done"):
    """The effect before this one was carried out in full, or a coin came up heads."""

    phrases = (
        "you|they do|did [not {negated=true}] [so]",
        "you|they cannot [do so] {negated=true}",
        "so | (not | there is none) {negated=true}",
        "[it is] (heads | tails {negated=true})",
        "you (win | lose {negated=true}) the flip|toss",
    )

    def checked(self, scope: Scope, path: str) -> Self:
        scope.require("done", path)
        return self

    def claim(self) -> str:
        return "not" if self.negated else "so"


Fact = InPlay | Compare | Fits | MealsShareFamily | YourTurn | Done


class Combined(BaseCondition, frozen=True, kw_only=True, tag="combined"):
    """All of `conditions` hold, or with `need: any` at least one."""

    conditions: Annotated[tuple[Fact, ...], msgspec.Meta(min_length=2)]
    need: Literal["all", "any"] = "all"

    def claim(self) -> str:
        parts = [quoted(condition.words()) for condition in self.conditions]
        words = (" and " if self.need == "all" else " or ").join(parts)
        return joined(self.negated and "it is false that", words)


Condition = Fact | Combined
