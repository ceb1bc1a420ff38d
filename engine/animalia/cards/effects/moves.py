"""The effects that move cards between zones, or look at them."""

from typing import Literal, Self

from msgspec.structs import replace

from engine.animalia.cards import costs
from engine.animalia.cards.effects.base import BaseEffect, Targeted, TokenNames
from engine.animalia.cards.filters import (
    WHOSE,
    Distinct,
    Filter,
    HowMany,
    Selection,
    placed_words,
    require_in_play,
    target_words,
)
from engine.animalia.cards.terms import Scope, counted, joined
from engine.core.schema import Amount, Count, DefinitionError

_CARDS = ("affected", "that_much")
_PLACES = {
    "hand": "into hand",
    "play": "into play",
    "top": "on top of its owner's Zoo",
    "bottom": "on the bottom of its owner's Zoo",
    "discard": "into its owner's discard",
    "archive": "into the Archive",
    "corpses": "into your Corpse Pile",
}


class Draw(BaseEffect, frozen=True, kw_only=True, tag="draw"):
    """Draw `count` cards, or as many as the Zoo holds. Later effects find them `among: drawn`."""

    count: HowMany = 1

    role = "neutral"
    leaves = ("drawn",)
    phrases = ("draw [<cards:count> | <number:count> [more]]",)

    def instruction(self, tokens: TokenNames) -> str:
        return f"draw {counted(self.count, 'card')}"


class Ravage(BaseEffect, frozen=True, kw_only=True, tag="ravage"):
    """Put the top `count` cards of the opposing Zoo, or of your `own`, in its discard.

    Nothing is collected, unless it `captures` the Animalia as a hit does.
    """

    count: HowMany = 1
    own: bool = False
    captures: bool = False

    role = "pays"
    leaves = _CARDS
    phrases = (
        "ravage (<number:count> | <number:count> card | [card] equal to <amount:count> | "
        "(<number:count> more|additional | a additional [<number:count>]) [card] {captures=more}) "
        "[(from | off | of | against) (<opponents:_> | "
        "the defending) zoo | "
        "against <opponent:_>] [<capturing:_> {captures=true}]",
        "ravage (<opponent:_> | <opponents:_> zoo) [for | by] <number:count>",
        "ravage (<number:count> | <cards:count>) (from | of | against) (your [own] | "
        "their own) zoo "
        "{own=true}",
        "ravage (<number:count> | <cards:count>) (from | of | off) their zoo {own=their}",
        "ravage (yourself | your own zoo) [for | by] <number:count> {own=true}",
        "ravage the top (card | <number:count> card) "
        "of (<opponents:_> | (your [own] | their own) {own=true}) zoo",
        "deal <damage:count> [directly] to <opponent:_>",
    )

    def checked(self, scope: Scope, path: str) -> Self:
        if self.own and self.captures:
            raise DefinitionError(f"{path}.captures", "you cannot capture your own cards.")
        return self

    def instruction(self, tokens: TokenNames) -> str:
        own = self.own and "from your own Zoo"
        return joined(f"Ravage {self.count}", own, self.captures and "with capture")


class Reorder(BaseEffect, frozen=True, kw_only=True, tag="reorder"):
    """Look at the top `count` cards of your Zoo and put them back in any order."""

    count: HowMany

    role = "neutral"
    phrases = (
        "see your zoo 's top <number:count> card and return them in any order",
        "[look at and] reorder|rearrange the top <number:count> [card] of your zoo",
    )

    def instruction(self, tokens: TokenNames) -> str:
        return f"see your Zoo's top {self.count} cards and return them in any order"


class Peek(BaseEffect, frozen=True, kw_only=True, tag="peek"):
    """Look at the top `count` cards of your Zoo. Any of them may go to the bottom."""

    count: HowMany = 1

    role = "neutral"
    phrases = (
        "see your zoo 's top card and leave it or move it to the bottom",
        "see your zoo 's top <number:count> card and move any of them to the bottom",
    )

    def instruction(self, tokens: TokenNames) -> str:
        if self.count == 1:
            return "see your Zoo's top card and leave it or move it to the bottom"
        return f"see your Zoo's top {self.count} cards and move any of them to the bottom"


class Look(Targeted, frozen=True, kw_only=True, tag="look"):
    """Look at cards, such as the top of a Zoo or a hand. With `reveal`, both players see them.

    Later effects find them with `among: looked`, until they are moved or chosen.
    """

    reveal: bool = False

    role = "neutral"
    any_zone = True
    leaves = ("looked",)
    phrases = (
        "(look at | peek at | reveal|show {reveal=true}) <target>",
        "reveal|show <target> to <opponent:_> {reveal=true}",
    )

    def instruction(self, tokens: TokenNames) -> str:
        return f"{'reveal' if self.reveal else 'look at'} {placed_words(self.target)}"


class RevealUntil(BaseEffect, frozen=True, kw_only=True, tag="reveal_until"):
    """Reveal your Zoo from the top until a card fits `card`.

    That one is then `affected`, and the others are `among: looked`.
    """

    card: Filter

    role = "neutral"
    leaves = ("affected", "looked")
    phrases = (
        "reveal (=cards from [the top of] your zoo | your zoo) until "
        "(you reveal|find|hit <one:card> | <one:card> (appear | is revealed))",
    )

    def checked(self, scope: Scope, path: str) -> Self:
        require_in_play((self.card,), f"{path}.card")
        return self

    def instruction(self, tokens: TokenNames) -> str:
        return f"reveal cards from your Zoo until you find {self.card.one()}"


class Search(BaseEffect, frozen=True, kw_only=True, tag="search"):
    """Take `count` cards from your Zoo, or `up_to` that many, and reveal them. Then shuffle.

    They go `to` your hand, into play (perhaps `exhausted`), on top of the Zoo or to the discard.
    With `distinct`, no two may share a name, or a family.
    """

    card: Filter
    count: HowMany = 1
    up_to: bool = False
    to: Literal["hand", "play", "top", "discard"] = "hand"
    exhausted: bool = False
    distinct: Distinct | None = None

    role = "supplies"
    leaves = _CARDS

    def checked(self, scope: Scope, path: str) -> Self:
        require_in_play((self.card,), f"{path}.card")
        if self.distinct and self.count == 1:
            raise DefinitionError(f"{path}.distinct", "this needs several cards.")
        _check_exhausted(self.exhausted, self.to, path)
        return self

    def instruction(self, tokens: TokenNames) -> str:
        cards = Selection(
            choose=self.card, count=self.count, up_to=self.up_to, distinct=self.distinct
        ).words()
        it = "it" if self.count == 1 else "them"
        verb = "take" if self.to == "hand" else "put"
        move = joined(verb, it, _PLACES[self.to], self.exhausted and "exhausted")
        if self.to == "top":
            return f"find {cards} in your Zoo, show {it}, shuffle and {move}"
        return f"find {cards} in your Zoo, show {it}, {move} and shuffle"


def _check_exhausted(exhausted: bool, to: str, path: str) -> None:
    if exhausted and to != "play":
        raise DefinitionError(f"{path}.exhausted", "this needs `to: play`.")


class Shuffle(BaseEffect, frozen=True, kw_only=True, tag="shuffle"):
    """Shuffle a `player`'s Zoo."""

    player: Literal["you", "opponent"] = "you"

    role = "neutral"
    phrases = ("shuffle [<whose:player> zoo | the zoo] [afterward | after]",)

    def instruction(self, tokens: TokenNames) -> str:
        return f"shuffle {WHOSE[self.player]} Zoo"


class Recover(BaseEffect, frozen=True, kw_only=True, tag="recover"):
    """Take up to `count` cards from your discard into your hand.

    With `meals`, only cards consumed to invoke this one qualify, as they were when consumed.
    """

    card: Filter = Filter(type="card")
    count: Count = 1
    meals: bool = False

    role = "supplies"
    leaves = _CARDS

    def checked(self, scope: Scope, path: str) -> Self:
        require_in_play((self.card,), f"{path}.card")
        if self.meals:
            scope.require("paid", f"{path}.meals")
        return self

    def instruction(self, tokens: TokenNames) -> str:
        cards = Selection(choose=self.card, count=self.count, up_to=True).words()
        return joined(
            "take", cards, self.meals and "consumed for it", "from your discard into hand"
        )


class PutBack(BaseEffect, frozen=True, kw_only=True, tag="put_back"):
    """Put `count` cards from your hand on top of your Zoo."""

    count: Count = 1

    role = "neutral"

    def instruction(self, tokens: TokenNames) -> str:
        return f"put {counted(self.count, 'card')} from your hand on top of your Zoo"


class Moving(Targeted, frozen=True, kw_only=True):
    """The base of the effects that move cards from any zone. None of them is a death."""

    any_zone = True
    favours = -1
    counts_cards = True

    def checked(self, scope: Scope, path: str) -> Self:
        if isinstance(self.target, Selection) and self.target.filter.among == "archive":
            raise DefinitionError(f"{path}.target", "no card ever leaves the Archive.")
        return super().checked(scope, path)


class Discard(Moving, frozen=True, kw_only=True, tag="discard"):
    """Move the target from play or from any pile to its owner's discard. That is no death."""

    role = "neutral"
    verb = "discard"

    def instruction(self, tokens: TokenNames) -> str:
        return f"discard {placed_words(self.target)}"


class ReturnToHand(Moving, frozen=True, kw_only=True, tag="return_to_hand"):
    """Move the target to its owner's hand, or to `yours`. That is no death. A token vanishes."""

    yours: bool = False

    role = "supplies"

    @property
    def favour(self) -> int:
        return 1 if self.yours else -1

    def instruction(self, tokens: TokenNames) -> str:
        hand = "your hand, whoever owns it" if self.yours else "its owner's hand"
        return f"return {target_words(self.target)} to {hand}"


class Move(Moving, frozen=True, kw_only=True, tag="move"):
    """Put the target into play on your side, into its owner's Zoo, the Archive or your Corpse Pile.

    A card that is put into play may arrive `exhausted`, or count as `invoked`. One that is
    `shuffled` goes anywhere in the Zoo. `order` is how several lie on the top or the bottom.
    With `for_owner`, it enters play on its owner's side. A Corpse entry scores at most `max_value`.
    """

    to: Literal["play", "top", "bottom", "shuffled", "archive", "corpses"]
    exhausted: bool = False
    order: Literal["same", "any", "random"] = "same"
    invoked: bool = False
    for_owner: bool = False
    max_value: Amount | None = None

    role = "supplies"

    @property
    def favour(self) -> int:
        return 1 if self.to == "play" else 0

    def checked(self, scope: Scope, path: str) -> Self:
        _check_exhausted(self.exhausted, self.to, path)
        if self.invoked and self.to != "play":
            raise DefinitionError(f"{path}.invoked", "this needs `to: play`.")
        if self.max_value is not None and self.to != "corpses":
            raise DefinitionError(f"{path}.max_value", "this needs `to: corpses`.")
        if self.for_owner and (self.invoked or self.to != "play"):
            raise DefinitionError(f"{path}.for_owner", "this needs `to: play`, and no `invoked`.")
        if self.order != "same" and self.to not in ("top", "bottom"):
            raise DefinitionError(f"{path}.order", "this needs `to: top` or `to: bottom`.")
        if isinstance(self.target, Selection) and self.target.filter.among == self.to == "play":
            raise DefinitionError(f"{path}.target", "say which pile the card comes from.")
        return super().checked(scope, path)

    def instruction(self, tokens: TokenNames) -> str:
        cards = placed_words(self.target)
        if self.to == "shuffled":
            return f"shuffle {cards} into its owner's Zoo"
        if self.invoked:
            return joined("invoke", cards, self.exhausted and "exhausted", "without paying")
        if self.max_value is not None:
            return f"put {cards} {_PLACES[self.to]}, scoring at most {self.max_value} for each"
        order = self.order != "same" and f"in {self.order} order"
        side = self.for_owner and "under its owner's control"
        return joined("put", cards, _PLACES[self.to], self.exhausted and "exhausted", side, order)


class SetAside(Moving, frozen=True, kw_only=True, tag="set_aside"):
    """Set the target aside, which is no death. This card's filters find it `among: aside`.

    Nobody may look at one that is `face_down`. With `until_leaves`, a card in play returns to its
    owner's side once this card has left play. A token vanishes.
    """

    face_down: bool = False
    until_leaves: bool = False

    role = "supplies"
    phrases = (
        "(set aside <target> | set <target> aside) [face down {face_down=true}] "
        "[until <self:_> leave play {until_leaves=true}]",
        "put <target> [face down {face_down=true}] under <self:_>",
    )

    def checked(self, scope: Scope, path: str) -> Self:
        if self.until_leaves:
            scope.require("self", f"{path}.until_leaves")
            among = self.target.filter.among if isinstance(self.target, Selection) else "play"
            if self.target == "self" or among not in ("play", "affected"):
                raise DefinitionError(f"{path}.until_leaves", "this needs another card in play.")
        return super().checked(scope, path)

    def instruction(self, tokens: TokenNames) -> str:
        until = self.until_leaves and "until this leaves play"
        return joined("set aside", placed_words(self.target), self.face_down and "face down", until)


class Invoke(Targeted, frozen=True, kw_only=True, tag="invoke"):
    """Pay for the target, which is in a pile, and invoke it. What enters play is then `affected`.

    `ignoring` leaves out its Resource symbols, at `most` that many, or its Diet. `plus` is paid
    in addition. A card that cannot be paid for cannot be chosen.
    """

    ignoring: Literal["resources", "diet"] | None = None
    most: Count | None = None
    plus: str = ""

    role = "supplies"
    any_zone = True
    favours = 1
    leaves = ("affected",)
    phrases = (
        "invoke <target> , ((by paying | paying | at) its cost | "
        "without paying its (diet {ignoring=diet} | resource symbol|requirement "
        "{ignoring=resources}) | ignoring up to <integer:most> resource symbol [in its cost] "
        "{ignoring=resources}) [, (plus | and paying) <symbols:plus> [in addition]]",
    )

    def checked(self, scope: Scope, path: str) -> Self:
        if self.most and self.ignoring != "resources":
            raise DefinitionError(f"{path}.most", "this needs `ignoring: resources`.")
        if isinstance(self.target, Selection):
            cards = self.target.filter
            if cards.among in ("play", "archive"):
                raise DefinitionError(f"{path}.target", "say which pile the card comes from.")
            if cards.card_type in ("resource", "alien"):
                raise DefinitionError(f"{path}.target", "no effect invokes this type of card.")
        plus = costs.format_cost(costs.parse_cost(self.plus, scope.format, f"{path}.plus"))
        return replace(super().checked(scope, path), plus=plus)

    def instruction(self, tokens: TokenNames) -> str:
        price = {
            None: "by paying its cost",
            "resources": "without paying its Resource symbols",
            "diet": "without paying its Diet",
        }[self.ignoring]
        if self.most:
            price = f"ignoring up to {self.most} Resource symbol{'s' * (self.most > 1)}"
        plus = self.plus and f"and paying {self.plus} in addition"
        return joined("invoke", target_words(self.target), price, plus)


class Swap(BaseEffect, frozen=True, kw_only=True, tag="swap"):
    """Discard a Resource of yours (`out`) and put one from your discard (`back`) in its place.

    The newcomer is exhausted if the other was. It is not invoked, and is no Resource play.
    """

    out: Filter
    back: Filter

    role = "supplies"
    phrases = (
        "trade <one:out> =of =yours for <one:back> in your discard , "
        "which arrive exhausted if the other was",
    )

    def checked(self, scope: Scope, path: str) -> Self:
        require_in_play((self.out, self.back), path)
        if (self.out.card_type, self.back.card_type) != ("resource", "resource"):
            raise DefinitionError(path, "`out` and `back` must both describe Resources.")
        return self

    def instruction(self, tokens: TokenNames) -> str:
        return (
            f"trade {self.out.one()} of yours for {self.back.one()} in your discard, "
            "which arrives exhausted if the other was"
        )


class ReverseAliens(BaseEffect, frozen=True, kw_only=True, tag="reverse_aliens"):
    """Reverse the order of your unused Aliens. The final marker stays last."""

    role = "neutral"
    phrases = (
        "turn the order of your unused alien around",
        "reverse [the order of] your (unused|remaining alien [card] | alien zoo)",
    )

    def instruction(self, tokens: TokenNames) -> str:
        return "turn the order of your unused Aliens around"
