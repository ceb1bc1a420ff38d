"""The base classes of effects, and how long an effect can last."""

from collections.abc import Mapping
from typing import ClassVar, Literal, Self

from engine.animalia.cards.filters import (
    Selection,
    Target,
    Worded,
    check_target,
    target_words,
    with_amounts,
)
from engine.animalia.cards.terms import Role, Scope
from engine.core.schema import DefinitionError

TokenNames = Mapping[str, str]

Duration = Literal[
    "turn",
    "attack",
    "fight",
    "your_next_turn",
    "end_of_your_next_turn",
    "during_your_next_turn",
    "during_opposing_turn",
    "this_leaves",
    "this_is_lost",
    "always",
]
# Those that end with the card that gave them.
WHILE_IN_PLAY = ("this_leaves", "this_is_lost")
# Each duration's words, and then the other ways to say it.
DURATIONS: dict[Duration, tuple[str, str]] = {
    "turn": (
        "for this turn",
        "[for | for the rest of | during] =this turn | for the rest of the turn | "
        "until the end [of the|this turn | of turn | of your turn | step] | until this|the turn "
        "end | until eot",
    ),
    "attack": (
        "for this attack",
        "(for | during | in | through | for the rest of | until the end of) "
        "this|that|the attack|hunt | =this attack|hunt | until this|that|the attack|hunt end | "
        "until the attack|hunt is over",
    ),
    "fight": (
        "for this fight",
        "(for | during | in | until the end of) this|that|the fight|block|interception | "
        "=this fight | until this|that|the fight end",
    ),
    "your_next_turn": (
        "until your next turn",
        "until [the start|beginning of] your next (turn [begin|start] | start) | "
        "until the end of <opponents:_> next turn",
    ),
    "end_of_your_next_turn": (
        "until your next turn ends",
        "until the end of your next turn | until your next turn end",
    ),
    "during_your_next_turn": ("during your next turn", "[during | on | in] your next turn"),
    "during_opposing_turn": (
        "during your opponent's next turn",
        "during|on|in <opponents:_> next turn",
    ),
    "this_leaves": (
        "until this leaves play",
        "until <self:_> leave play | (while | [for] as long as) <self:_> remain|stay|is in play",
    ),
    "this_is_lost": (
        "for as long as you control this",
        "(while | [for] as long as) you control <self:_>",
    ),
    "always": (
        "permanently",
        "permanently | for good | for the rest of the game | for as long as it remain in play",
    ),
}


def check_duration(until: Duration, scope: Scope, path: str) -> None:
    if until in ("attack", "fight"):
        scope.require("attacker", f"{path}.until")
    elif until in WHILE_IN_PLAY:
        scope.require("self", f"{path}.until")


class BaseEffect(Worded, frozen=True, kw_only=True, tag_field="do"):
    """The base of all effects. `role` says what an effect means for deck advice."""

    category = "action"
    role: ClassVar[Role]
    # What it leaves for later effects, beside whether it was done.
    leaves: ClassVar[tuple[str, ...]] = ()

    def introduces(self) -> tuple[str, ...]:
        return ("done", *self.leaves)

    def words(self, tokens: TokenNames) -> str:
        """Return the effect as a phrase of rules text. `tokens` gives token names by slug."""
        return with_amounts(self, lambda effect: effect.instruction(tokens))

    def instruction(self, tokens: TokenNames) -> str:
        raise NotImplementedError


class Targeted(BaseEffect, frozen=True, kw_only=True):
    """The base of the effects that act on cards, which are in play unless `any_zone` is set."""

    target: Target

    verb: ClassVar[str] = ""
    animals_only: ClassVar[bool] = False
    any_zone: ClassVar[bool] = False
    # The rules allow Kill and Destroy on opposing cards alone, and sacrifice on your own.
    side: ClassVar[str | None] = None
    # Whether "that many" is then the number of cards that it acted on.
    counts_cards: ClassVar[bool] = False
    # 1 if a player wants it for their own cards, and -1 if for the opponent's.
    favours: ClassVar[int] = 0

    @property
    def favour(self) -> int:
        return self.favours

    def introduces(self) -> tuple[str, ...]:
        selects = ["affected"] * isinstance(self.target, Selection)
        return (*super().introduces(), *selects, *["that_much"] * self.counts_cards)

    def checked(self, scope: Scope, path: str) -> Self:
        path = f"{path}.target"
        check_target(self.target, scope, path)
        if not isinstance(self.target, Selection):
            if self.side == "opponent" and self.target in ("self", "paid"):
                raise DefinitionError(path, "this effect works on opposing cards only.")
        elif self.animals_only and self.target.filter.card_type != "animalia":
            raise DefinitionError(path, "this effect works on Animalia only.")
        elif self.side not in (None, self.target.filter.controller):
            whose = "your own" if self.side == "you" else "opposing"
            reason = f"this effect works on {whose} cards only: it needs `controller: {self.side}`."
            raise DefinitionError(path, reason)
        elif not self.any_zone and self.target.filter.among not in ("play", "affected"):
            raise DefinitionError(path, "this effect works on cards in play only.")
        return self

    def instruction(self, tokens: TokenNames) -> str:
        return f"{self.verb} {target_words(self.target)}"
