"""Filters, targets and amounts, which say what cards an ability is about and how many.

They share a module because each can hold the others.
"""

from collections.abc import Callable
from functools import cached_property
from typing import Any, ClassVar, Literal, Self, TypeVar, get_args

from msgspec.structs import replace

from engine.animalia.cards.format import Format
from engine.animalia.cards.keywords import counter_named, keyword_named
from engine.animalia.cards.terms import (
    CardType,
    Scope,
    Term,
    article,
    badges,
    joined,
    plural_of,
    quoted,
    terms_in,
    with_parts,
)
from engine.core.schema import (
    LARGEST_NUMBER,
    Amount,
    Change,
    Count,
    DefinitionError,
    Label,
    known_word,
)
from engine.core.wording import listing

T = TypeVar("T", bound=Term)

Among = Literal[
    "play",
    "hand",
    "zoo",
    "discard",
    "corpses",
    "archive",
    "looked",
    "affected",
    "meals",
    "died",
    "consumed",
    "invoked",
    "attackers",
    "hunters",
    "aside",
    "drawn",
    "price",
]
PILES = {
    "hand": "hand",
    "zoo": "Zoo",
    "discard": "discard",
    "corpses": "Corpse Pile",
    "archive": "Archive",
}
HIDDEN_PILES = ("hand", "zoo")
THIS_TURN = {
    "died": "that died this turn",
    "consumed": "consumed this turn",
    "invoked": "invoked this turn",
    "attackers": "declared as an attacker this turn",
    "hunters": "declared as a hunter this turn",
}
_GROUPS = THIS_TURN | {
    "looked": "among those seen",
    "affected": "among those affected",
    "meals": "consumed for this",
    "drawn": "drawn this way",
    "price": "given up as its additional cost",
    "aside": "set aside with this card",
}
WHOSE = {"you": "your", "opponent": "your opponent's", "any": "either"}

NameKind = Literal["family", "type", "yield", "resource_type", "name"]
# What a player names, and how a filter then speaks of it.
NAME_KINDS: dict[NameKind, tuple[str, str]] = {
    "family": ("a family", "of the chosen family"),
    "type": ("a card type", "of the chosen type"),
    "yield": ("a Yield", "with the chosen Yield"),
    "resource_type": ("a Resource type", "of the chosen Resource type"),
    "name": ("a card", "with the chosen name"),
}

CardState = Literal[
    "ready",
    "exhausted",
    "undamaged",
    "attacking",
    "hunting",
    "hunted",
    "blocking",
    "intercepting",
    "defending",
    "blocked",
    "unblocked",
    "fighting",
    "equipped",
    "swarming",
    "new",
    "attacked",
    "defended",
    "has_hunted",
    "has_fought",
    "has_killed",
    "has_hit",
    "was_invoked",
    "was_damaged",
    "fighting_this",
    "fought_this",
    "damaged_this",
    "present",
    "buried",
]
# The other states are adjectives.
STATE_CLAUSES = {
    "swarming": "in a Swarm",
    "new": "that entered play this turn",
    "attacked": "that attacked this turn",
    "defended": "that defended this turn",
    "has_hunted": "that Hunted this turn",
    "has_fought": "that fought this turn",
    "has_killed": "that killed an Animalia this turn",
    "has_hit": "that hit a Zoowalker this turn",
    "was_invoked": "that arrived by invocation this turn",
    "was_damaged": "that took damage this turn",
    "fighting_this": "in combat with this card",
    "fought_this": "that fought this card this turn",
    "damaged_this": "that damaged this card this turn",
    "present": "still in play",
    "buried": "lying in a discard",
}

Relation = Literal["at_least", "at_most", "exactly", "more_than", "less_than"]
StatName = Literal[
    "damage", "defense", "corpse_value", "marked_damage", "counters", "members", "cost"
]
STATS = {
    "damage": "Damage",
    "defense": "Defense",
    "corpse_value": "Corpse Value",
    "marked_damage": "marked damage",
    "members": "Swarm size",
    "cost": "cost",
}
_CURRENT_NUMBERS = ("damage", "defense", "corpse_value")
# As an adjective, a trait with one of these names would read as a Yield or a type.
_TAKEN_WORDS = {word.casefold() for word in (*Format().yields, *get_args(CardType))}


class Measured(Term, frozen=True, kw_only=True):
    """The base of the terms that read one number of a card."""

    stat: StatName
    counter: Label | None = None

    def checked(self, scope: Scope, path: str) -> Self:
        if self.counter is None:
            return self
        if self.stat != "counters":
            raise DefinitionError(f"{path}.counter", "this needs `stat: counters`.")
        return replace(self, counter=counter_named(self.counter, f"{path}.counter"))

    def stat_words(self) -> str:
        return STATS.get(self.stat) or joined(self.counter, "counters")


class Comparison(Measured, frozen=True, kw_only=True):
    """Compares a card's `stat` with `value`. For `counters`, `counter` names one kind.

    A card's `cost` is the number of its printed symbols, where those of one body count as one.
    """

    relation: Relation = "at_least"
    value: "HowMuch"

    def words(self) -> str:
        bound = f"{self.relation.replace('_', ' ')} {self.value}"
        if self.stat == "counters":
            return f"{bound} {self.stat_words()}"
        return f"{self.stat_words()} {bound}"


class Filter(Term, frozen=True, kw_only=True):
    """Describes cards. Every field that is given must hold; `{}` is any Animalia in play.

    `type` is a card type, or `card` for all of them; it is `resource` when `resource_type` or
    `basic` is given, and otherwise `animalia`. `other` leaves out the card with the ability.
    `yields`, `traits`, `keywords`, `states` and `compare` need all that they list. `kind` is a
    family, trait, species or name. `same_family`, `same_name` and `with_this_ability` compare with
    the card that has the ability, and `family_of` with another. `besides` leaves out another.
    `damaged` means marked damage, `costing` a symbol in the printed cost, and `against` a card that
    this one is in combat with. One filter of `any_of` must hold, and none of `none_of`; those inner
    filters assume no type. `chosen` needs what this card last named, with a `name` effect.

    `among` says where to look: in play, in a pile of the `controller`, among the cards that an
    earlier effect `looked` at or `affected`, among this card's `meals`, among those that it
    has set `aside`, that the last draw has `drawn` or that paid its additional cost (`price`),
    or in this turn's events.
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
    kind: Label | None = None
    same_name: bool = False
    costing: Label | None = None
    states: tuple[CardState, ...] = ()
    compare: tuple[Comparison, ...] = ()
    against: "Filter | None" = None
    family_of: "Reference | None" = None
    besides: "Reference | None" = None
    among: Among = "play"
    chosen: NameKind | None = None

    @cached_property
    def needs_position(self) -> bool:
        """Whether it tests more than a card's own values."""
        return bool(self.states or self.compare or self.against or self.family_of or self.besides)

    @cached_property
    def card_type(self) -> str:
        if self.type is not None:
            return self.type
        return "animalia" if self.resource_type is None and self.basic is None else "resource"

    def checked(self, scope: Scope, path: str) -> Self:
        format = scope.format
        if self.among in ("looked", "affected", "drawn", "meals", "price"):
            is_paid = self.among in ("meals", "price")
            scope.require("paid" if is_paid else self.among, f"{path}.among")
        if self.family_of == "self":
            return replace(self, same_family=True, family_of=None).checked(scope, path)
        if self.besides == "self":
            return replace(self, other=True, besides=None).checked(scope, path)
        for name in ("family_of", "besides"):
            if reference := getattr(self, name):
                scope.require(reference, f"{path}.{name}")
        if self.kind is not None and self.card_type != "animalia":
            raise DefinitionError(f"{path}.kind", "only an Animalia has a kind.")
        require_in_play((*self.any_of, *self.none_of, self.against), path)
        symbols = (*format.resource_types, *format.yields, "Any", "Blood", "Corpse")
        return replace(
            self,
            yields=tuple(format.yield_named(word, f"{path}.yields") for word in self.yields),
            keywords=tuple(keyword_named(k, format, f"{path}.keywords") for k in self.keywords),
            resource_type=self.resource_type
            and format.resource_type_named(self.resource_type, f"{path}.resource_type"),
            costing=self.costing
            and known_word(self.costing, symbols, "cost symbol", f"{path}.costing"),
        )

    def one(self) -> str:
        return f"another {self.noun()}" if self.other else article(self.noun())

    def several(self, count: object) -> str:
        if count == 1:
            return self.one()
        return f"{count} {self.plural()}"

    def plural(self) -> str:
        return joined(self.other and "other", self.noun(plural=True))

    def each(self) -> str:
        return joined("each", self.other and "other", self.noun())

    def noun(self, plural: bool = False) -> str:
        head = self.kind or ("card" if self.card_type == "card" else self.card_type.capitalize())
        head = plural_of(head) if plural else head
        side = None if self.among in PILES else self.controller
        return joined(
            side == "opponent" and "opposing",
            *self._adjectives(),
            head,
            side == "you" and "you control",
            *self._clauses(),
            self.among in PILES and f"in {WHOSE[self.controller]} {PILES[self.among]}",
            _GROUPS.get(self.among),
        )

    def _adjectives(self) -> list[str]:
        return [
            *(state for state in self.states if state not in STATE_CLAUSES),
            "damaged" if self.damaged else "",
            {True: "token", False: "non-token", None: ""}[self.token],
            {True: "Basic", False: "non-basic", None: ""}[self.basic],
            badges(self.yields),
            *(trait for trait in self.traits if self._is_adjective(trait)),
            self.resource_type or "",
        ]

    def _is_adjective(self, trait: str) -> bool:
        return self.kind is None and trait.casefold() not in _TAKEN_WORDS

    def _clauses(self) -> list[str]:
        having = [
            *self.keywords,
            *(f"the {trait} trait" for trait in self.traits if not self._is_adjective(trait)),
            *([f"Damage {self.max_damage} or less"] if self.max_damage is not None else []),
            *([f"Defense {self.max_defense} or less"] if self.max_defense is not None else []),
            *(comparison.words() for comparison in self.compare),
            *([f"[{self.costing}] in its cost"] if self.costing else []),
            *(["this one's name"] if self.same_name else []),
            *(["this ability"] if self.with_this_ability else []),
        ]
        return [
            f"other than {REFERENCE_WORDS[self.besides]}" if self.besides else "",
            f"named {self.name}" if self.name else "",
            f"of the {self.family} family" if self.family else "",
            "of this one's family" if self.same_family else "",
            f"of the same family as {REFERENCE_WORDS[self.family_of]}" if self.family_of else "",
            NAME_KINDS[self.chosen][1] if self.chosen else "",
            f"with {listing(having)}" if having else "",
            _alternatives("with", "that is", self.any_of),
            _alternatives("without", "that is not", self.none_of),
            *(STATE_CLAUSES.get(state, "") for state in self.states),
            f"in combat with {quoted(self.against.one())}" if self.against else "",
        ]

    def _property(self) -> str | None:
        """Word this filter as a thing that a card has, if it asks for exactly one."""
        parts = [*map("[{}]".format, self.yields), *map("the {} trait".format, self.traits)]
        parts += self.keywords
        is_plain = self == Filter(yields=self.yields, traits=self.traits, keywords=self.keywords)
        return parts[0] if is_plain and len(parts) == 1 else None


def _alternatives(having: str, being: str, filters: tuple[Filter, ...]) -> str:
    if not filters:
        return ""
    properties = [words for inner in filters if (words := inner._property())]
    if len(properties) == len(filters):
        return f"{having} {listing(properties, 'or')}"
    typed = [f if f.type or f.kind else replace(f, type="card") for f in filters]
    return f"{being} {listing([quoted(inner.one()) for inner in typed], 'or')}"


def require_in_play(filters: tuple[object, ...], path: str) -> None:
    """Refuse `among` on filters that test a given card, and so look nowhere."""
    if any(isinstance(filter, Filter) and filter.among != "play" for filter in filters):
        raise DefinitionError(path, "a filter here cannot say where to look with `among`.")


Distinct = Literal["name", "family"]
_DISTINCT = {"name": "names", "family": "families"}


class Selection(Term, frozen=True, kw_only=True):
    """Cards for an effect to act on: `choose` picks `count` of them, and `all` takes every one.

    With `up_to`, fewer will do. `pick` takes them at random, from the top of a Zoo, or from those
    with the greatest or least of a number. With `distinct`, no two that are chosen may share a
    name, or a family. A Swarm is one card, with the properties of its front.
    `total` caps one number of the chosen cards, added up.
    """

    choose: Filter | None = None
    all: Filter | None = None
    count: "HowMany" = 1
    up_to: bool = False
    pick: (
        Literal[
            "random",
            "top",
            "greatest_damage",
            "greatest_defense",
            "greatest_corpse_value",
            "least_damage",
            "least_defense",
            "least_corpse_value",
        ]
        | None
    ) = None
    distinct: Distinct | None = None
    total: Comparison | None = None

    @cached_property
    def filter(self) -> Filter:
        return self.choose or self.all or Filter()

    @cached_property
    def is_choice(self) -> bool:
        return self.choose is not None and self.pick not in ("random", "top")

    def checked(self, scope: Scope, path: str) -> Self:
        filter = self.filter
        if (self.choose is None) == (self.all is None):
            raise DefinitionError(path, "give either `choose` or `all`.")
        if self.all is not None and self.count != 1:
            raise DefinitionError(f"{path}.count", "`all` takes no count.")
        if not self.is_choice and self.up_to:
            raise DefinitionError(f"{path}.up_to", "nobody chooses these cards.")
        if self.distinct and (self.pick or self.all or self.count == 1):
            raise DefinitionError(f"{path}.distinct", "this needs a free choice of several cards.")
        if self.total and (self.distinct or self.pick or not self.up_to or self.count == 1):
            raise DefinitionError(f"{path}.total", "this needs a free choice of up to several.")
        if self.total and (self.total.relation != "at_most" or self.total.stat == "counters"):
            raise DefinitionError(f"{path}.total", "this needs `relation: at_most`, on a stat.")
        if self.all is not None and self.pick in ("random", "top"):
            raise DefinitionError(f"{path}.pick", "this needs `choose`.")
        if self.pick == "top" and filter not in (top_of("you"), top_of("opponent")):
            raise DefinitionError(f"{path}.pick", "`top` takes any card of one player's Zoo.")
        if filter.among in THIS_TURN:
            raise DefinitionError(path, "this turn's events can be counted, but not acted on.")
        is_hidden = filter.among in HIDDEN_PILES and (filter.among, filter.controller) != _OWN_HAND
        if is_hidden and self.is_choice:
            raise DefinitionError(path, "these cards are hidden. Look at them or search first.")
        return self

    def words(self) -> str:
        filter = self.filter
        if self.pick == "top":
            cards = "card" if self.count == 1 else f"{self.count} cards"
            return f"the top {cards} of {WHOSE[filter.controller]} Zoo"
        if self == THE_REST:
            return "the rest"
        if self == Selection(all=THE_ENVIRONMENT):
            return "the active Environment"
        if self.all is not None:
            words = filter.each()
        elif self.up_to and self.count == LARGEST_NUMBER:
            words = f"any number of {filter.plural()}"
        elif self.up_to:
            noun = filter.noun(plural=self.count != 1)
            words = joined(f"up to {self.count}", filter.other and "other", noun)
        else:
            words = filter.several(self.count)
        if self.total:
            return f"{words} whose combined {self.total.stat_words()} is at most {self.total.value}"
        if self.distinct:
            return f"{words} with different {_DISTINCT[self.distinct]}"
        if self.pick is None or self.pick == "random":
            return joined(words, self.pick and "at random")
        extreme, _, stat = self.pick.partition("_")
        return f"{words} that has the {extreme} {STATS[stat]}"


def top_of(controller: Literal["you", "opponent"]) -> Filter:
    return Filter(type="card", controller=controller, among="zoo")


_OWN_HAND = ("hand", "you")
THE_ENVIRONMENT = Filter(type="environment")
THE_REST = Selection(all=Filter(type="card", among="looked"))

Reference = Literal["self", "that", "host", "attacker", "foes", "paid", "other", "affected"]
Target = Reference | Selection

REFERENCE_SOURCES = {
    "self": "The card that has the ability.",
    "that": "The card that a trigger watched. In a card's own trigger: the other party to it.",
    "other": "In a trigger that watches another card: the other party, such as that card's prey.",
    "host": "What this card is attached to.",
    "attacker": "In a combat trigger: the attacker or hunter.",
    "foes": "The Animalia that fight or fought the subject of a combat or death trigger.",
    "paid": "The Animalia consumed or exhausted to invoke this card or use this ability.",
    "affected": "The cards that an earlier effect last chose, found or created.",
}
REFERENCE_WORDS = {
    "self": "this card",
    "that": "that card",
    "other": "the other party",
    "host": "its host",
    "attacker": "the attacker",
    "foes": "each Animalia that fought it",
    "paid": "the Animalia that paid for this",
    "affected": "the affected card",
}


def target_words(target: Target) -> str:
    return REFERENCE_WORDS[target] if isinstance(target, str) else target.words()


def placed_words(target: Target) -> str:
    """Word a target of an effect that could as well take a card from a pile."""
    cards = target.filter if isinstance(target, Selection) else None
    is_unclear = cards and (cards.among, cards.controller) == ("play", "any")
    is_named = target == Selection(all=THE_ENVIRONMENT)
    return joined(target_words(target), is_unclear and not is_named and "from play")


def check_target(target: Target, scope: Scope, path: str) -> None:
    if isinstance(target, str):
        scope.require(target, path)


class Computed(Term, frozen=True, kw_only=True, tag_field="measure"):
    """The base of the amounts that are worked out in play.

    The measure is divided by `per`, rounding down unless `round_up`, and multiplied by `times`.
    Then `plus` is added, and `at_most` caps it. With `negative`, it lowers Damage or Defense.
    """

    times: Count = 1
    per: Count = 1
    plus: Change = 0
    at_most: Count | None = None
    negative: bool = False
    round_up: bool = False

    category = "measure"

    def checked(self, scope: Scope, path: str) -> Self:
        if self.round_up and self.per == 1:
            raise DefinitionError(f"{path}.round_up", "this needs `per`.")
        if self.negative and not path.endswith((".damage", ".defense", ".value_change")):
            raise DefinitionError(f"{path}.negative", "this amount cannot be negative.")
        return self

    def measure_words(self) -> str:
        raise NotImplementedError

    def words(self) -> str:
        return joined(
            self.times > 1 and f"{self.times} times",
            self.measure_words(),
            self.per > 1 and f"divided by {self.per}",
            self.round_up and "rounded up",
            self.plus and f"{'plus' if self.plus > 0 else 'minus'} {abs(self.plus)}",
            self.at_most and f"up to {self.at_most}",
        )


class CardCount(Computed, frozen=True, kw_only=True, tag="cards"):
    """How many cards fit `card`, or with `families` how many families they have among them.

    `names` counts their different names. Each member of a Swarm counts.
    """

    card: Filter
    families: bool = False
    names: bool = False

    phrases = (
        "(the number of | how many) <nominals:card>",
        "the number of [different] family (among | of) <nominals:card> {families=true}",
        "the number of [different] name among <nominals:card> {names=true}",
    )

    def checked(self, scope: Scope, path: str) -> Self:
        if self.families and self.names:
            raise DefinitionError(f"{path}.names", "give either this or `families`.")
        return super().checked(scope, path)

    def measure_words(self) -> str:
        kinds = "families among" if self.families else self.names and "names among"
        return joined("the number of", kinds, self.card.plural())


class Stat(Computed, frozen=True, kw_only=True, tag="stat"):
    """The `stat` of the cards that `of` names, added up, or with `greatest` the largest one."""

    stat: StatName
    counter: Label | None = None
    of: Target
    greatest: bool = False

    phrases = (
        "<possessor:of> [current | total] <stat>",
        "the [total | combined | <greatest:_> {greatest=true}] <stat> (of | among) <measured:of>",
        "the [total | <greatest:_> {greatest=true}] number of <counters_kind:*> on <measured:of>",
        "the [amount of] damage [marked] on <measured:of> {stat=marked_damage}",
        "the number of member|card|animalia in <swarm:of> {stat=members}",
    )

    def checked(self, scope: Scope, path: str) -> Self:
        check_target(self.of, scope, f"{path}.of")
        if isinstance(self.of, Selection) and self.of.all is None:
            raise DefinitionError(f"{path}.of", "an amount cannot choose cards: use `all`.")
        counter = Measured(stat=self.stat, counter=self.counter).checked(scope, path).counter
        return replace(super().checked(scope, path), counter=counter)

    def measure_words(self) -> str:
        name = Measured(stat=self.stat, counter=self.counter).stat_words()
        what = f"number of {name} on" if self.stat == "counters" else f"{name} of"
        total = "greatest" if self.greatest else isinstance(self.of, Selection) and "total"
        return joined("the", total, what, target_words(self.of))


class Score(Computed, frozen=True, kw_only=True, tag="score"):
    """The total of a `player`'s Corpse Pile."""

    player: Literal["you", "opponent"] = "you"

    phrases = (
        "<whose:player> [total] (score | corpse value [total])",
        "the [total] [corpse] value (of | in) <whose:player> corpse pile",
    )

    def measure_words(self) -> str:
        return f"{WHOSE[self.player]} score"


class ThatMuch(Computed, frozen=True, kw_only=True, tag="that_much"):
    """The number of the trigger or of an earlier effect: its damage, its counters or its cards."""

    phrases = (
        "that amount|number|damage",
        "the [amount of] damage [it | that it] dealt|taken|took|prevented|healed [this way]",
        "the number of [<counter:_>] counter removed [this way]",
    )

    def checked(self, scope: Scope, path: str) -> Self:
        scope.require("that_much", path)
        return super().checked(scope, path)

    def measure_words(self) -> str:
        return "that amount"


class Letter(Computed, frozen=True, kw_only=True, tag="letter"):
    """Stands for an amount in rules text, as in "draw X cards". No stored card holds one."""

    name: str

    def __format__(self, spec: str) -> str:
        return f"{'-' if self.negative else '+'}{self.name}" if spec else self.name


Quantity = CardCount | Stat | Score | ThatMuch
HowMany = Count | Quantity
HowMuch = Amount | Quantity
ByHowMuch = Change | Quantity


class Worded(Term, frozen=True, kw_only=True):
    """The base of the terms that explain their own amounts, as in "…, where X is your score"."""

    # A comparison names its two sides outright.
    spells_amounts: ClassVar[bool] = False


def with_amounts(term: T, words: Callable[[T], str]) -> str:
    """Word a term with a letter for each computed amount, and then say what the letters are."""
    amounts: list[Computed] = []

    def lettered(value: Any) -> Any:
        if not isinstance(value, Computed):
            return value if isinstance(value, Worded) else with_parts(value, lettered)
        amount = replace(value, negative=False)
        if amount not in amounts:
            amounts.append(amount)
        return Letter(name=_letter(amounts.index(amount)), negative=value.negative)

    is_spelt = isinstance(term, Worded) and term.spells_amounts
    text = words(
        with_parts(term, (lambda part: with_parts(part, lettered)) if is_spelt else lettered)
    )
    # The list grows while it is read, as one amount's filter can hold another.
    meanings = [
        f"{_letter(index)} is {with_parts(amount, lettered).words()}"
        for index, amount in enumerate(amounts)
    ]
    return f"{text}, where {' and '.join(meanings)}" if meanings else text


def _letter(index: int) -> str:
    return "XYZ"[index] if index < 3 else f"X{index + 1}"


def reads_numbers(value: object) -> bool:
    """Return whether any term in `value` depends on a current Damage, Defense or Corpse Value."""
    return any(
        (isinstance(term, Filter) and (term.max_damage, term.max_defense) != (None, None))
        or (isinstance(term, Comparison | Stat) and term.stat in _CURRENT_NUMBERS)
        for term in terms_in(value)
    )
