"""The effects that make tokens, score, pay, or act on the game itself."""

from typing import Annotated, Self

import msgspec

from engine.animalia.cards import costs
from engine.animalia.cards.effects.base import BaseEffect, Targeted, TokenNames
from engine.animalia.cards.filters import NAME_KINDS, HowMany, HowMuch, NameKind, target_words
from engine.animalia.cards.terms import Scope, article, counted, joined
from engine.core.schema import Label
from engine.core.wording import listing


class Create(BaseEffect, frozen=True, kw_only=True, tag="create"):
    """Put `count` of each of `tokens`, given by slug, into play together on your side.

    With `invoked`, they count as invoked. With `inherits_species`, they take the species of an
    Animalia that paid for the ability. They may arrive `exhausted`.
    """

    tokens: Annotated[tuple[Label, ...], msgspec.Meta(min_length=1)]
    count: HowMany = 1
    invoked: bool = False
    inherits_species: bool = False
    exhausted: bool = False

    role = "supplies"
    leaves = ("affected",)
    phrases = (
        "(create | make | spawn | summon | get | =invoke|=invokes {invoked=true}) <tokens:*> "
        "[of the species of 1 that paid {inherits_species=true}] "
        "[under your control | on your side] "
        "[, [which arrive|enter] exhausted {exhausted=true}]",
        "put <tokens:*> (into play | onto the battlefield|field) "
        "[under your control | on your side] [exhausted {exhausted=true}]",
    )

    def checked(self, scope: Scope, path: str) -> Self:
        if self.inherits_species:
            scope.require("paid", f"{path}.inherits_species")
        return self

    def instruction(self, tokens: TokenNames) -> str:
        made = [counted(self.count, f"{tokens.get(slug, slug)} token") for slug in self.tokens]
        return joined(
            "invoke" if self.invoked else "create",
            listing(made),
            self.inherits_species and "of the species of one that paid",
            self.exhausted and "exhausted",
        )


class Copy(Targeted, frozen=True, kw_only=True, tag="copy"):
    """Create `count` token copies of the target as printed, less its Paragon Yield.

    A `food_only` copy is Biomass without numbers, keywords or abilities, gone when the turn ends.
    """

    count: HowMany = 1
    food_only: bool = False

    role = "supplies"
    animals_only = True
    any_zone = True
    leaves = ("affected",)
    phrases = (
        "create|make <number:count> ([token] copy [token] | token that is [a] copy | "
        "food only [biomass] [token] copy {food_only=true}) of <target> "
        "[under your control]",
    )

    def instruction(self, tokens: TokenNames) -> str:
        kind = "food-only Biomass" if self.food_only else "token"
        copies = f"a {kind} copy" if self.count == 1 else f"{self.count} {kind} copies"
        lasting = "; gone when the turn ends" if self.food_only else ""
        return f"create {copies} of {target_words(self.target)} (never [Paragon]{lasting})"


class Raid(BaseEffect, frozen=True, kw_only=True, tag="raid"):
    """A `token` arrives attacking the active player, under the other's control, then leaves."""

    token: Label

    role = "supplies"
    phrases = ("a <token> attack the active zoowalker on the other 's behalf , then leave play",)

    def instruction(self, tokens: TokenNames) -> str:
        token = article(f"{tokens.get(self.token, self.token)} token")
        return f"{token} attacks the active player on the other's behalf, then leaves play"


class Trophy(BaseEffect, frozen=True, kw_only=True, tag="trophy"):
    """Add `count` tokens to your Corpse Pile, each worth `value`."""

    value: HowMuch = 1
    count: HowMany = 1

    role = "pays"
    phrases = (
        "create|add|put|gain|get|make|score <number:count> [x] <trophy:value> [each] "
        "[(to | in | into) your corpse pile]",
        "gain|score (<number:value> (corpse value | point) | corpse value equal to <amount:value>)",
    )

    def instruction(self, tokens: TokenNames) -> str:
        trophies = "a trophy" if self.count == 1 else f"{self.count} trophies"
        return f"add {trophies} worth {self.value} to your Corpse Pile"


class Pay(BaseEffect, frozen=True, kw_only=True, tag="pay"):
    """Pay `cost`, if you can. A `done` condition after it says whether you did."""

    cost: Label

    role = "pays"
    phrases = ("pay|spend [a additional] <payment_symbols:cost>",)

    def checked(self, scope: Scope, path: str) -> Self:
        columns = costs.parse_cost(self.cost, scope.format, f"{path}.cost")
        return msgspec.structs.replace(self, cost=costs.format_cost(columns))

    def instruction(self, tokens: TokenNames) -> str:
        return f"pay {self.cost}"


class FlipCoin(BaseEffect, frozen=True, kw_only=True, tag="flip_coin"):
    """Flip a coin. A `done` condition after it holds on heads."""

    role = "neutral"
    phrases = ("flip|toss a coin [for heads]",)

    def instruction(self, tokens: TokenNames) -> str:
        return "flip a coin for heads"


class Name(BaseEffect, frozen=True, kw_only=True, tag="name"):
    """Name a family, a card type, a Yield, a Resource type or a card, for filters with `chosen`.

    It holds for the rest of the ability, and for this card's other abilities while it is in play.
    """

    what: NameKind

    role = "neutral"
    phrases = (
        "name|choose a (family {what=family} | card type {what=type} | yield {what=yield} | "
        "resource type {what=resource_type} | card name {what=name})",
        "name a card {what=name}",
    )

    def instruction(self, tokens: TokenNames) -> str:
        return f"name {NAME_KINDS[self.what][0]}"


class Cancel(BaseEffect, frozen=True, kw_only=True, tag="cancel"):
    """In a response: the answered card is discarded, or used if an Alien. Its costs stay paid.

    With `to_hand`, a Main Deck card goes back to its owner's hand instead.
    """

    to_hand: bool = False

    role = "neutral"
    phrases = (
        "(it | that card|animalia|event | the|that invocation) is cancelled|countered",
        "cancel|counter|negate (it | [that | the] invocation | that card|animalia|event) "
        "[, with no refund] [, (and return it | returning it) to <owners:_> hand {to_hand=true}]",
    )

    def checked(self, scope: Scope, path: str) -> Self:
        scope.require("invocation", path)
        return self

    def instruction(self, tokens: TokenNames) -> str:
        back = ", returning it to its owner's hand" if self.to_hand else ""
        return f"cancel it, with no refund{back}"


class EndAttack(BaseEffect, frozen=True, kw_only=True, tag="end_attack"):
    """End the attack or Hunt under way, with no more fights and no hit. It stays spent."""

    role = "neutral"
    phrases = (
        "end|cancel|stop|negate (the | that | this) attack|hunt [(without | with no) [a] fight]",
        "(the | that | this) attack|hunt [just] (end | is cancelled | is over | "
        "fail) [immediately] "
        "[(without | with no) [a] fight]",
        "remove (the attacker | the hunter) from combat",
    )

    def checked(self, scope: Scope, path: str) -> Self:
        scope.require("attacker", path)
        return self

    def instruction(self, tokens: TokenNames) -> str:
        return "end the attack"


class PreventHit(BaseEffect, frozen=True, kw_only=True, tag="prevent_hit"):
    """Prevent the next `amount` damage that attackers would deal to you this turn."""

    amount: HowMany = 1

    role = "neutral"
    phrases = ("prevent the next <damage:amount> [[that] would be] [dealt] to you this turn",)

    def instruction(self, tokens: TokenNames) -> str:
        return f"prevent the next {self.amount} damage to you this turn"


class Win(BaseEffect, frozen=True, kw_only=True, tag="win"):
    """You win once this action has settled."""

    role = "neutral"
    phrases = ("win [the game]",)

    def instruction(self, tokens: TokenNames) -> str:
        return "you win the game"


class UnstatedEffect(BaseEffect, frozen=True, kw_only=True, tag="unstated"):
    """An effect of which only a `hint` is known. The card prints, but cannot be played."""

    hint: Label

    role = "neutral"

    def instruction(self, tokens: TokenNames) -> str:
        return f"{self.hint} (details unknown)"
