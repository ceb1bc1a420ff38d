"""Filters and targets, which say what cards an ability is about."""

from typing import Literal, Self

from msgspec.structs import replace

from engine.animalia.cards.keywords import keyword_named
from engine.animalia.cards.terms import CardType, Scope, Term, article, badges
from engine.core.schema import Amount, Count, DefinitionError, Label
from engine.core.wording import listing


class Filter(Term, frozen=True, kw_only=True):
    """Describes cards. Every field that is given must hold; `{}` is any Animalia.

    `type` is a card type, or `card` for all of them; it is `resource` when `resource_type` or
    `basic` is given, and otherwise `animalia`. `other` leaves out the card with the ability.
    `yields`, `traits` and `keywords` need all that they list. `same_family` and
    `with_this_ability` compare with the card that has the ability. `damaged` means marked damage.
    One filter of `any_of` must hold, and none of `none_of`; those inner filters assume no type.
    """

    type: CardType | Literal["card"] | None = None
    controller: Literal["you", "opponent", "any"] = "any"
    other: bool = False
    name: Label | None = None
    yields: tuple[Label, ...] = ()
    traits: tuple[Label, ...] = ()
    keywords: tuple[Label, ...] = ()
    family: Label | None = None
    same_family: bool = False
    with_this_ability: bool = False
    resource_type: Label | None = None
    basic: bool | None = None
    token: bool | None = None
    max_damage: Amount | None = None
    max_defense: Amount | None = None
    damaged: bool = False
    any_of: tuple["Filter", ...] = ()
    none_of: tuple["Filter", ...] = ()

    @property
    def card_type(self) -> str:
        if self.type is not None:
            return self.type
        return "animalia" if self.resource_type is None and self.basic is None else "resource"

    def checked(self, scope: Scope, path: str) -> Self:
        format = scope.format
        return replace(
            self,
            yields=tuple(format.yield_named(word, f"{path}.yields") for word in self.yields),
            keywords=tuple(keyword_named(k, format, f"{path}.keywords") for k in self.keywords),
            resource_type=self.resource_type
            and format.resource_type_named(self.resource_type, f"{path}.resource_type"),
        )

    def one(self) -> str:
        return f"another {self.noun()}" if self.other else article(self.noun())

    def several(self, count: int | str) -> str:
        if count == 1:
            return self.one()
        return f"{count} {'other ' if self.other else ''}{self.noun(plural=True)}"

    def each(self) -> str:
        return f"each {'other ' if self.other else ''}{self.noun()}"

    def noun(self, plural: bool = False) -> str:
        head = "card" if self.card_type == "card" else self.card_type.capitalize()
        if plural and self.card_type not in ("animalia", "equipment"):
            head = "Abilities" if head == "Ability" else f"{head}s"
        words = [
            "opposing" if self.controller == "opponent" else "",
            *self._adjectives(),
            head,
            "you control" if self.controller == "you" else "",
            *self._clauses(),
        ]
        return " ".join(word for word in words if word)

    def _adjectives(self) -> list[str]:
        return [
            "damaged" if self.damaged else "",
            {True: "token", False: "non-token", None: ""}[self.token],
            {True: "Basic", False: "non-basic", None: ""}[self.basic],
            badges(self.yields),
            *self.traits,
            self.resource_type or "",
        ]

    def _clauses(self) -> list[str]:
        having = [
            *self.keywords,
            *([f"Damage {self.max_damage} or less"] if self.max_damage is not None else []),
            *([f"Defense {self.max_defense} or less"] if self.max_defense is not None else []),
            *(["this ability"] if self.with_this_ability else []),
        ]
        return [
            f"named {self.name}" if self.name else "",
            f"of the {self.family} family" if self.family else "",
            "of this one's family" if self.same_family else "",
            f"with {listing(having)}" if having else "",
            _alternatives("with", self.any_of),
            _alternatives("without", self.none_of),
        ]

    def _property(self) -> str:
        """Word this filter as a property that a card has, for use inside another filter."""
        if self == Filter(yields=self.yields, traits=self.traits, keywords=self.keywords):
            parts = [badges(self.yields), *(f"the {t} trait" for t in self.traits), *self.keywords]
            if any(parts):
                return " and ".join(part for part in parts if part)
        return f"being {self.one()}"


def _alternatives(preposition: str, filters: tuple[Filter, ...]) -> str:
    if not filters:
        return ""
    return f"{preposition} {listing([inner._property() for inner in filters], 'or')}"


class Selection(Term, frozen=True, kw_only=True):
    """Cards in play for an effect to act on: `choose` picks `count` of them, `all` takes every one.

    A Swarm is one card here, with the properties of its front.
    """

    choose: Filter | None = None
    all: Filter | None = None
    count: Count = 1

    @property
    def filter(self) -> Filter:
        return self.choose or self.all or Filter()

    def checked(self, scope: Scope, path: str) -> Self:
        if (self.choose is None) == (self.all is None):
            raise DefinitionError(path, "give either `choose` or `all`.")
        if self.all is not None and self.count != 1:
            raise DefinitionError(f"{path}.count", "`all` takes no count.")
        return self

    def words(self) -> str:
        if self.all is None:
            return self.filter.several(self.count)
        return "the active Environment" if self.all == THE_ENVIRONMENT else self.all.each()


THE_ENVIRONMENT = Filter(type="environment")

Reference = Literal["self", "that", "host", "attacker", "foes", "paid"]
Target = Reference | Selection

REFERENCE_SOURCES = {
    "self": "The card that has the ability, while it is in play.",
    "that": "The card that a trigger's `card` filter matched, or the target of a Hunt.",
    "host": "What this card is attached to.",
    "attacker": "In a combat trigger: the attacker or hunter.",
    "foes": "In `attack_ends`: the Animalia that fought this one.",
    "paid": "The Animalia consumed or exhausted to invoke this card or use this ability.",
}
_REFERENCE_WORDS = {
    "self": "this card",
    "that": "that card",
    "host": "its host",
    "attacker": "the attacker",
    "foes": "each Animalia that fought it",
    "paid": "the Animalia that paid for this",
}


def target_words(target: Target) -> str:
    return _REFERENCE_WORDS[target] if isinstance(target, str) else target.words()


def require_reference(reference: str, scope: Scope, path: str) -> None:
    if reference not in scope.references:
        raise DefinitionError(path, f"this ability has no “{reference}” to refer to.")
