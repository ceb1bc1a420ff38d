"""The effects that an ability can have. `rules/effects.py` carries them out.

In data, `do` names the effect. Its docstring here is its help in the editor and the manual.
"""

from collections.abc import Mapping
from itertools import pairwise
from typing import Annotated, ClassVar, Literal, Self

import msgspec

from engine.animalia.cards.filters import Filter, Selection, Target, require_reference, target_words
from engine.animalia.cards.terms import Scope, Term, article, counted, signed
from engine.core.schema import Amount, Change, Count, DefinitionError, Label
from engine.core.wording import listing

FAT = "Fat"
COUNTER_BONUSES = {FAT: (0, 1), "+0/+1": (0, 1), "+1/+0": (1, 0), "+1/+1": (1, 1)}

TokenNames = Mapping[str, str]


class BaseEffect(Term, frozen=True, kw_only=True, tag_field="do"):
    """The base of all effects."""

    def words(self, tokens: TokenNames) -> str:
        """Return the effect as a phrase of rules text. `tokens` gives token names by slug."""
        raise NotImplementedError


class Targeted(BaseEffect, frozen=True, kw_only=True):
    """The base of the effects that act on cards in play."""

    target: Target

    verb: ClassVar[str] = ""
    animals_only: ClassVar[bool] = False
    # The rules allow Kill and Destroy on opposing cards alone, and sacrifice on your own.
    side: ClassVar[str | None] = None

    def checked(self, scope: Scope, path: str) -> Self:
        path = f"{path}.target"
        if not isinstance(self.target, Selection):
            require_reference(self.target, scope, path)
            if self.side == "opponent" and self.target in ("self", "paid"):
                raise DefinitionError(path, "this effect works on opposing cards only.")
        elif self.animals_only and self.target.filter.card_type != "animalia":
            raise DefinitionError(path, "this effect works on Animalia only.")
        elif self.side not in (None, self.target.filter.controller):
            raise DefinitionError(path, f"this effect needs `controller: {self.side}`.")
        return self

    def words(self, tokens: TokenNames) -> str:
        return f"{self.verb} {target_words(self.target)}"


class Draw(BaseEffect, frozen=True, kw_only=True, tag="draw"):
    """Draw `count` cards, or as many as the Zoo holds."""

    count: Count = 1

    def words(self, tokens: TokenNames) -> str:
        return f"draw {counted(self.count, 'card')}"


class Ravage(BaseEffect, frozen=True, kw_only=True, tag="ravage"):
    """Put the top `count` cards of the opposing Zoo in its discard. Nothing is collected."""

    count: Count = 1

    def words(self, tokens: TokenNames) -> str:
        return f"Ravage {self.count}"


class Reorder(BaseEffect, frozen=True, kw_only=True, tag="reorder"):
    """Look at the top `count` cards of your Zoo and put them back in any order."""

    count: Count

    def words(self, tokens: TokenNames) -> str:
        return f"see your Zoo's top {self.count} cards and return them in any order"


class Peek(BaseEffect, frozen=True, kw_only=True, tag="peek"):
    """Look at the top `count` cards of your Zoo. Any of them may go to the bottom."""

    count: Count = 1

    def words(self, tokens: TokenNames) -> str:
        if self.count == 1:
            return "see your Zoo's top card and leave it or move it to the bottom"
        return f"see your Zoo's top {self.count} cards and move any of them to the bottom"


class Search(BaseEffect, frozen=True, kw_only=True, tag="search"):
    """Take one card from your Zoo into your hand, revealed, then shuffle."""

    card: Filter

    def words(self, tokens: TokenNames) -> str:
        return f"find {self.card.one()} in your Zoo, show it, take it into hand and shuffle"


class Recover(BaseEffect, frozen=True, kw_only=True, tag="recover"):
    """Take up to `count` cards from your discard into your hand.

    With `meals`, only cards consumed to invoke this one qualify, as they were when consumed.
    """

    card: Filter = Filter(type="card")
    count: Count = 1
    meals: bool = False

    def checked(self, scope: Scope, path: str) -> Self:
        if self.meals:
            require_reference("paid", scope, f"{path}.meals")
        return self

    def words(self, tokens: TokenNames) -> str:
        cards = f"up to {self.count} {self.card.noun(plural=self.count > 1)}"
        eaten = " consumed for it" if self.meals else ""
        return f"take {cards}{eaten} from your discard into hand"


class PutBack(BaseEffect, frozen=True, kw_only=True, tag="put_back"):
    """Put `count` cards from your hand on top of your Zoo."""

    count: Count = 1

    def words(self, tokens: TokenNames) -> str:
        return f"put {counted(self.count, 'card')} from your hand on top of your Zoo"


class Ready(Targeted, frozen=True, kw_only=True, tag="ready"):
    """Ready the target. A spent attack or defense stays spent."""

    verb = "ready"


class Exhaust(Targeted, frozen=True, kw_only=True, tag="exhaust"):
    """Exhaust the target."""

    verb = "exhaust"


class Discard(Targeted, frozen=True, kw_only=True, tag="discard"):
    """Move the target from play to its owner's discard. That is no death."""

    verb = "discard"


class ReturnToHand(Targeted, frozen=True, kw_only=True, tag="return_to_hand"):
    """Move the target from play to its owner's hand. That is no death, and a token vanishes."""

    def words(self, tokens: TokenNames) -> str:
        return f"return {target_words(self.target)} to its owner's hand"


class Kill(Targeted, frozen=True, kw_only=True, tag="kill"):
    """The opposing target dies and you collect it, for at most `max_value` a body.

    With `as_fight`, it counts as a fight death caused by this card.
    """

    max_value: Amount | None = None
    as_fight: bool = False

    verb = "Kill"
    animals_only = True
    side = "opponent"

    def words(self, tokens: TokenNames) -> str:
        fight = ", as a fight death" if self.as_fight else ""
        cap = "" if self.max_value is None else f", scoring at most {self.max_value} for each"
        return f"{super().words(tokens)}{fight}{cap}"


class Destroy(Targeted, frozen=True, kw_only=True, tag="destroy"):
    """The opposing target dies, and nobody collects it."""

    verb = "Destroy"
    animals_only = True
    side = "opponent"


class Sacrifice(Targeted, frozen=True, kw_only=True, tag="sacrifice"):
    """Discard a target of your own. As an effect, this is neither a death nor a consumption."""

    verb = "sacrifice"
    side = "you"


class AddCounters(Targeted, frozen=True, kw_only=True, tag="add_counters"):
    """Put `count` counters on the target.

    `Fat`, `+0/+1`, `+1/+0` and `+1/+1` change its numbers; any other `counter` is only a tally.
    """

    counter: Label
    count: Count = 1

    def checked(self, scope: Scope, path: str) -> Self:
        if self.counter[0] in "+-−" and self.counter not in COUNTER_BONUSES:
            known = listing(list(COUNTER_BONUSES))
            raise DefinitionError(f"{path}.counter", f"the counters with a bonus are {known}.")
        counter = FAT if self.counter.casefold() == FAT.casefold() else self.counter
        return msgspec.structs.replace(super().checked(scope, path), counter=counter)

    def words(self, tokens: TokenNames) -> str:
        counters = counted(self.count, f"{self.counter} counter")
        return f"put {counters} on {target_words(self.target)}"


class CountDown(BaseEffect, frozen=True, kw_only=True, tag="count_down"):
    """Take one `counter` off this card, and discard it when none is left."""

    counter: Label

    def checked(self, scope: Scope, path: str) -> Self:
        require_reference("self", scope, path)
        return self

    def words(self, tokens: TokenNames) -> str:
        counter = article(f"{self.counter} counter")
        return f"take {counter} off this card, and discard it when none is left"


class Boost(Targeted, frozen=True, kw_only=True, tag="boost"):
    """Change the target's numbers `until` the turn, the attack or the current fight ends."""

    damage: Change = 0
    defense: Change = 0
    until: Literal["turn", "attack", "fight"] = "turn"

    animals_only = True

    def checked(self, scope: Scope, path: str) -> Self:
        if self.until != "turn":
            require_reference("attacker", scope, f"{path}.until")
        return super().checked(scope, path)

    def words(self, tokens: TokenNames) -> str:
        change = signed(self.damage, self.defense)
        return f"give {target_words(self.target)} {change} for this {self.until}"


class Attach(Targeted, frozen=True, kw_only=True, tag="attach"):
    """Attach this card to the target, which must not be its host already."""

    animals_only = True

    def words(self, tokens: TokenNames) -> str:
        return f"make {target_words(self.target)} its new host"

    def checked(self, scope: Scope, path: str) -> Self:
        require_reference("host", scope, path)
        return super().checked(scope, path)


class Create(BaseEffect, frozen=True, kw_only=True, tag="create"):
    """Put `count` of each of `tokens`, given by slug, into play together on your side.

    With `invoked`, they count as invoked. With `inherits_species`, they take the species of an
    Animalia that paid for the ability.
    """

    tokens: Annotated[tuple[Label, ...], msgspec.Meta(min_length=1)]
    count: Count = 1
    invoked: bool = False
    inherits_species: bool = False

    def checked(self, scope: Scope, path: str) -> Self:
        if self.inherits_species:
            require_reference("paid", scope, f"{path}.inherits_species")
        return self

    def words(self, tokens: TokenNames) -> str:
        made = [counted(self.count, f"{tokens.get(slug, slug)} token") for slug in self.tokens]
        species = " of the species of one that paid" if self.inherits_species else ""
        return f"{'invoke' if self.invoked else 'create'} {listing(made)}{species}"


class Copy(Targeted, frozen=True, kw_only=True, tag="copy"):
    """Create `count` token copies of the target as printed, less its Paragon Yield.

    A `food_only` copy is Biomass without numbers, keywords or abilities, gone when the turn ends.
    """

    count: Count = 1
    food_only: bool = False

    animals_only = True

    def words(self, tokens: TokenNames) -> str:
        kind = "food-only Biomass" if self.food_only else "token"
        copies = f"a {kind} copy" if self.count == 1 else f"{self.count} {kind} copies"
        lasting = "; gone when the turn ends" if self.food_only else ""
        return f"create {copies} of {target_words(self.target)} (never [Paragon]{lasting})"


class Raid(BaseEffect, frozen=True, kw_only=True, tag="raid"):
    """A `token` arrives attacking the active player, under the other's control, then leaves."""

    token: Label

    def words(self, tokens: TokenNames) -> str:
        token = article(f"{tokens.get(self.token, self.token)} token")
        return f"{token} attacks the active player on the other's behalf, then leaves play"


class Trophy(BaseEffect, frozen=True, kw_only=True, tag="trophy"):
    """Add a token worth `value` to your Corpse Pile."""

    value: Amount = 1

    def words(self, tokens: TokenNames) -> str:
        return f"add a trophy worth {self.value} to your Corpse Pile"


class Swap(BaseEffect, frozen=True, kw_only=True, tag="swap"):
    """Discard a Resource of yours (`out`) and put one from your discard (`back`) in its place.

    The newcomer is exhausted if the other was. It is not invoked, and is no Resource play.
    """

    out: Filter
    back: Filter

    def checked(self, scope: Scope, path: str) -> Self:
        if (self.out.card_type, self.back.card_type) != ("resource", "resource"):
            raise DefinitionError(path, "`out` and `back` must both describe Resources.")
        return self

    def words(self, tokens: TokenNames) -> str:
        return (
            f"trade {self.out.one()} of yours for {self.back.one()} in your discard, "
            "which arrives exhausted if the other was"
        )


class Cancel(BaseEffect, frozen=True, kw_only=True, tag="cancel"):
    """In a response: the answered card is discarded, or used if an Alien. Its costs stay paid."""

    def checked(self, scope: Scope, path: str) -> Self:
        require_reference("invocation", scope, path)
        return self

    def words(self, tokens: TokenNames) -> str:
        return "cancel it, with no refund"


class ReverseAliens(BaseEffect, frozen=True, kw_only=True, tag="reverse_aliens"):
    """Reverse the order of your unused Aliens. The final marker stays last."""

    def words(self, tokens: TokenNames) -> str:
        return "turn the order of your unused Aliens around"


class Win(BaseEffect, frozen=True, kw_only=True, tag="win"):
    """You win once this action has settled."""

    def words(self, tokens: TokenNames) -> str:
        return "you win the game"


class ChooseOne(BaseEffect, frozen=True, kw_only=True, tag="choose_one"):
    """Do one of `options`. One that could do nothing cannot be chosen."""

    options: Annotated[tuple["Effect", ...], msgspec.Meta(min_length=2)]

    def words(self, tokens: TokenNames) -> str:
        return f"either {listing([option.words(tokens) for option in self.options], 'or')}"


class UnstatedEffect(BaseEffect, frozen=True, kw_only=True, tag="unstated"):
    """An effect of which only a `hint` is known. The card prints, but cannot be played."""

    hint: Label

    def words(self, tokens: TokenNames) -> str:
        return f"{self.hint} (details unknown)"


Effect = (
    Draw
    | Ravage
    | Reorder
    | Peek
    | Search
    | Recover
    | PutBack
    | Ready
    | Exhaust
    | Discard
    | ReturnToHand
    | Kill
    | Destroy
    | Sacrifice
    | AddCounters
    | CountDown
    | Boost
    | Attach
    | Create
    | Copy
    | Raid
    | Trophy
    | Swap
    | Cancel
    | ReverseAliens
    | Win
    | ChooseOne
    | UnstatedEffect
)
Effects = Annotated[tuple[Effect, ...], msgspec.Meta(min_length=1)]


def are_one_batch(first: Effect, second: Effect) -> bool:
    """Return whether two effects in a row happen at the same moment, as removals do."""
    return all(isinstance(effect, Kill | Destroy | Sacrifice) for effect in (first, second))


def effects_words(effects: tuple[Effect, ...], tokens: TokenNames) -> str:
    words = effects[0].words(tokens)
    for before, effect in pairwise(effects):
        words += f"{' and' if are_one_batch(before, effect) else ', then'} {effect.words(tokens)}"
    return words
