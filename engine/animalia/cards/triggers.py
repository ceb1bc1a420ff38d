"""The triggers that fire an ability (`event` in data), and its conditions (`check`)."""

from typing import ClassVar, Literal, Self

from msgspec.structs import replace

from engine.animalia.cards.filters import THE_ENVIRONMENT, Filter, require_reference
from engine.animalia.cards.terms import Scope, Term
from engine.core.schema import Count, DefinitionError, Label


class BaseTrigger(Term, frozen=True, kw_only=True, tag_field="event"):
    """The base of all triggers."""

    offers: ClassVar[tuple[str, ...]] = ()

    @property
    def references(self) -> tuple[str, ...]:
        """The target words that the ability's effects may use, beside `self`."""
        return self.offers

    def words(self) -> str:
        raise NotImplementedError


class Watching(BaseTrigger, frozen=True, kw_only=True):
    """The base of triggers that happen to this card, or to any that `card` describes."""

    card: Filter | None = None

    happens: ClassVar[str] = ""

    @property
    def references(self) -> tuple[str, ...]:
        return self.offers if self.card is None else ("that",)

    def words(self) -> str:
        subject = "when this" if self.card is None else f"whenever {self.card.one()}"
        return f"{subject} {self.happens}"


class Invoked(Watching, frozen=True, kw_only=True, tag="invoked"):
    """This card, or one that `card` describes, is invoked and not cancelled."""

    offers = ("paid",)
    happens = "is invoked"


class Enters(Watching, frozen=True, kw_only=True, tag="enters"):
    """This card, or one that `card` describes, comes into play by any means."""

    happens = "enters play"


class Consumed(Watching, frozen=True, kw_only=True, tag="consumed"):
    """This Animalia, or one that `card` describes, is given up to pay a cost.

    `diet_only` leaves out Any, sacrifices and Babies. `paying_for` describes the card that was
    invoked or activated. A watcher must itself stay in play.
    """

    diet_only: bool = False
    paying_for: Filter | None = None

    happens = "is consumed"

    def words(self) -> str:
        diet = " as Diet" if self.diet_only else ""
        purpose = f" for {self.paying_for.one()}" if self.paying_for else ""
        return f"{super().words()}{diet}{purpose}"


class Dies(Watching, frozen=True, kw_only=True, tag="dies"):
    """This Animalia, or one that `card` describes, dies. A watcher must itself survive.

    `in_fight` needs a fight death, and `by_this` one that this Animalia caused.
    """

    in_fight: bool = False
    by_this: bool = False

    happens = "dies"

    def checked(self, scope: Scope, path: str) -> Self:
        if self.by_this and self.card is None:
            raise DefinitionError(f"{path}.by_this", "this needs `card`, to describe the victim.")
        return self

    def words(self) -> str:
        how = " fighting this" if self.by_this else " in a fight" if self.in_fight else ""
        survives = " and this survives" if self.card else ""
        return f"{super().words()}{how}{survives}"


class Attacks(BaseTrigger, frozen=True, kw_only=True, tag="attacks"):
    """This Animalia is declared as an attacker or a hunter."""

    offers = ("attacker",)

    def words(self) -> str:
        return "when this attacks"


class Hunts(BaseTrigger, frozen=True, kw_only=True, tag="hunts"):
    """This Animalia declares a Hunt, on a `target` that fits at that moment."""

    target: Filter | None = None

    offers = ("attacker", "that")

    def words(self) -> str:
        return f"when this Hunts {self.target.one()}" if self.target else "when this Hunts"


class Defends(BaseTrigger, frozen=True, kw_only=True, tag="defends"):
    """This Animalia is about to fight as a blocker or an interceptor.

    With `beside`, another unit of the same group must fit that filter.
    """

    beside: Filter | None = None

    offers = ("attacker",)

    def words(self) -> str:
        beside = f" beside {self.beside.one()}" if self.beside else ""
        return f"when this blocks or intercepts{beside}"


class Intercepted(BaseTrigger, frozen=True, kw_only=True, tag="intercepted"):
    """This Animalia has fought as an interceptor, whether or not it lived."""

    offers = ("attacker",)

    def words(self) -> str:
        return "after this has fought as an interceptor"


class AttackEnds(BaseTrigger, frozen=True, kw_only=True, tag="attack_ends"):
    """An attack in which this Animalia fought is over, whether or not it lived.

    `won_hunt` needs it to be a hunter that outlived its target.
    """

    won_hunt: bool = False

    offers = ("attacker", "foes")

    def words(self) -> str:
        if self.won_hunt:
            return "after a Hunt in which this outlived its target"
        return "after an attack in which this fought"


class CorpseAdded(BaseTrigger, frozen=True, kw_only=True, tag="corpse_added"):
    """Either Corpse Pile gains an entry, whatever it is worth."""

    def words(self) -> str:
        return "whenever either Corpse Pile gains an entry"


class TurnStep(BaseTrigger, frozen=True, kw_only=True):
    whose: Literal["your", "each", "opposing"] = "your"

    def turn_words(self) -> str:
        return "each opposing turn" if self.whose == "opposing" else f"{self.whose} turn"


class TurnStarts(TurnStep, frozen=True, kw_only=True, tag="turn_starts"):
    """A turn starts, before anything is readied."""

    def words(self) -> str:
        return f"as {self.turn_words()} starts"


class TurnEnds(TurnStep, frozen=True, kw_only=True, tag="turn_ends"):
    """A turn ends, before damage is cleared."""

    def words(self) -> str:
        return f"as {self.turn_words()} ends"


class UnstatedTrigger(BaseTrigger, frozen=True, kw_only=True, tag="unstated"):
    """A moment of which only a `hint` is known. The card prints, but cannot be played."""

    hint: Label = "at an unknown moment"

    def words(self) -> str:
        return self.hint


Trigger = (
    Invoked
    | Enters
    | Consumed
    | Dies
    | Attacks
    | Hunts
    | Defends
    | Intercepted
    | AttackEnds
    | CorpseAdded
    | TurnStarts
    | TurnEnds
    | UnstatedTrigger
)


class InPlay(Term, frozen=True, kw_only=True, tag_field="check", tag="in_play"):
    """At least `count` cards in play fit `card`. Each member of a Swarm counts."""

    card: Filter
    count: Count = 1

    def words(self) -> str:
        if self.card == THE_ENVIRONMENT:
            return "an Environment is active"
        count = 1 if self.count == 1 else f"{self.count} or more"
        if self.card.controller == "you":
            return f"you control {replace(self.card, controller='any').several(count)}"
        return f"{self.card.several(count)} {'is' if count == 1 else 'are'} in play"


class MealsShareFamily(
    Term, frozen=True, kw_only=True, tag_field="check", tag="meals_share_family"
):
    """Two or more Animalia paid this card's Diet, all of one family."""

    def checked(self, scope: Scope, path: str) -> Self:
        require_reference("paid", scope, path)
        return self

    def words(self) -> str:
        return "its meals were all of one family"


Condition = InPlay | MealsShareFamily
