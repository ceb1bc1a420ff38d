"""The kinds of ability that a card can have, and which types of card can have each.

In data, `kind` names the ability. Its docstring here is its help in the editor and the manual.
"""

from typing import Literal, Self

from msgspec.structs import replace

from engine.animalia.cards import costs, triggers
from engine.animalia.cards.effects import Effects, TokenNames, effects_words
from engine.animalia.cards.filters import Filter, require_reference
from engine.animalia.cards.keywords import BIOMASS, EVASION_ANSWERS, RULE_KEYWORDS
from engine.animalia.cards.terms import Scope, Term, badges, sentence, signed, terms_in
from engine.animalia.cards.triggers import Condition, InPlay, Trigger
from engine.core.schema import Amount, Change, Count, DefinitionError, Label, known_word
from engine.core.wording import listing

_ONCE = " Once a turn."
_GRANTABLE = [keyword for keyword in RULE_KEYWORDS if keyword != BIOMASS]


class BaseAbility(Term, frozen=True, kw_only=True, tag_field="kind"):
    """The base of all abilities.

    `proposed` marks one that is, in whole or part, a stand-in for an unknown one.
    """

    proposed: bool = False

    def words(self, tokens: TokenNames) -> str:
        """Return the ability's rules text. `tokens` gives each token's name by its slug."""
        raise NotImplementedError


class OnResolve(BaseAbility, frozen=True, kw_only=True, tag="effect"):
    """What an Event, Ability, Instinct or Alien does when it is played in Main."""

    effects: Effects

    def scope_within(self, scope: Scope) -> Scope:
        return Scope(scope.format, frozenset({"paid"}))

    def words(self, tokens: TokenNames) -> str:
        return sentence(effects_words(self.effects, tokens))


class Triggered(BaseAbility, frozen=True, kw_only=True, tag="triggered"):
    """Happens `when` its trigger fires, provided that `condition` holds at that moment.

    An `optional` one may be declined, which does not use up `once_per_turn`. With `each_player`,
    both players have it as their own, and `once_per_turn` is one offer each, taken or not. With
    `shared`, it fires once for a player, however many of their cards have it.
    """

    when: Trigger
    condition: Condition | None = None
    effects: Effects
    optional: bool = False
    once_per_turn: bool = False
    each_player: bool = False
    shared: bool = False

    def scope_within(self, scope: Scope) -> Scope:
        return scope.with_references(*self.when.references)

    def words(self, tokens: TokenNames) -> str:
        condition = f"if {self.condition.words()}, " if self.condition else ""
        may = "you may " if self.optional else ""
        text = sentence(
            f"{self.when.words()}, {condition}{may}{effects_words(self.effects, tokens)}"
        )
        text += _ONCE if self.once_per_turn else ""
        text += " This fires once, however many of your cards have it." if self.shared else ""
        return f"For each player: {text}" if self.each_player else text


class Activated(BaseAbility, frozen=True, kw_only=True, tag="activated"):
    """Used in your Main. Pay `cost`, and exhaust `exhaust_count` Animalia that fit `exhaust`."""

    cost: str = ""
    exhaust: Filter | None = None
    exhaust_count: Count = 1
    effects: Effects
    once_per_turn: bool = False

    def scope_within(self, scope: Scope) -> Scope:
        return scope.with_references("paid")

    def checked(self, scope: Scope, path: str) -> Self:
        if self.exhaust is None and self.exhaust_count != 1:
            raise DefinitionError(f"{path}.exhaust_count", "this needs `exhaust`.")
        if self.exhaust is not None:
            _require_own_animals(self.exhaust, f"{path}.exhaust")
        columns = costs.parse_cost(self.cost, scope.format, f"{path}.cost", activation=True)
        return replace(self, cost=costs.format_cost(columns))

    def words(self, tokens: TokenNames) -> str:
        price = [self.cost] if self.cost else []
        if self.exhaust is not None:
            price.append(f"Exhaust {self.exhaust.several(self.exhaust_count)}")
        text = sentence(effects_words(self.effects, tokens))
        return f"{', '.join(price) or 'In your Main'}: {text}{_ONCE if self.once_per_turn else ''}"


class Response(BaseAbility, frozen=True, kw_only=True, tag="response"):
    """An Instinct's answer to an opposing card that fits `to`, once that card is paid for.

    Resources, the final Alien marker and responses themselves are never answered.
    """

    to: Filter = Filter(type="card")
    effects: Effects

    def scope_within(self, scope: Scope) -> Scope:
        return Scope(scope.format, frozenset({"paid", "invocation"}))

    def words(self, tokens: TokenNames) -> str:
        card = "a non-Resource card" if self.to == Filter(type="card") else self.to.one()
        effects = sentence(effects_words(self.effects, tokens))
        return f"Play this when your opponent has paid for {card}. {effects}"


class Static(BaseAbility, frozen=True, kw_only=True, tag="static"):
    """Changes the Animalia that it `affects` for as long as this card is in play.

    `damage` and `defense` are added, once for each card that fits `per` if that is given. With
    `floor`, they are applied last and leave at least 0/1. `keywords`, `yields` and `traits` are
    granted, `loses` removes keywords, and `no_evasion` keeps a keyword but ends its evasion.
    `corpse_value` replaces the printed one. Only `cannot` may depend on Damage, Defense or wounds.
    """

    affects: Literal["self", "host"] | Filter
    damage: Change = 0
    defense: Change = 0
    per: Filter | None = None
    floor: bool = False
    keywords: tuple[Label, ...] = ()
    yields: tuple[Label, ...] = ()
    traits: tuple[Label, ...] = ()
    loses: tuple[Label, ...] = ()
    no_evasion: tuple[Label, ...] = ()
    corpse_value: Amount | None = None
    cannot: tuple[Literal["attack", "defend", "be_hunted"], ...] = ()

    def checked(self, scope: Scope, path: str) -> Self:
        if isinstance(self.affects, str):
            require_reference(self.affects, scope, f"{path}.affects")
        elif self.affects.card_type != "animalia":
            raise DefinitionError(f"{path}.affects", "only Animalia can be affected.")
        if not self._changes():
            raise DefinitionError(path, "this static ability changes nothing.")
        if _reads_numbers((self.affects, self.per)) and replace(self, cannot=())._changes():
            raise DefinitionError(path, "only `cannot` may depend on Damage, Defense or wounds.")

        def named(field: str, choices: list[str]) -> tuple[str, ...]:
            words: tuple[str, ...] = getattr(self, field)
            return tuple(known_word(w, choices, "keyword here", f"{path}.{field}") for w in words)

        return replace(
            self,
            keywords=named("keywords", _GRANTABLE),
            loses=named("loses", _GRANTABLE),
            no_evasion=named("no_evasion", list(EVASION_ANSWERS)),
            yields=tuple(scope.format.yield_named(w, f"{path}.yields") for w in self.yields),
        )

    def words(self, tokens: TokenNames) -> str:
        if isinstance(self.affects, Filter):
            if not replace(self, cannot=())._changes():
                other = "other " if self.affects.other else ""
                return sentence(f"no {other}{self.affects.noun()} can {self._bans()}")
            subject = self.affects.each()
        else:
            subject = "this" if self.affects == "self" else "its host"
        return sentence(f"{subject} {listing(self._changes())}")

    def _bans(self) -> str:
        words = {"attack": "attack", "defend": "block or intercept", "be_hunted": "be Hunted"}
        return listing([words[ban] for ban in self.cannot], "or")

    def _changes(self) -> list[str]:
        per = f" for {self.per.each()}" if self.per else ""
        floor = ", down to 0/1 at worst" if self.floor else ""
        gains = [*(f"the {t} trait" for t in self.traits), badges(self.yields), *self.keywords]
        changes = [
            (self.damage or self.defense)
            and f"gets {signed(self.damage, self.defense)}{per}{floor}",
            any(gains) and f"has {listing([gain for gain in gains if gain])}",
            self.loses and f"loses {listing(self.loses)}",
            self.no_evasion and f"gets no evasion from {listing(self.no_evasion, 'or')}",
            self.corpse_value is not None and f"has Corpse Value {self.corpse_value}",
            self.cannot and f"cannot {self._bans()}",
        ]
        return [change for change in changes if isinstance(change, str)]


class Requirement(BaseAbility, frozen=True, kw_only=True, tag="requirement"):
    """This card can be played only while `condition` holds."""

    condition: InPlay

    def words(self, tokens: TokenNames) -> str:
        return f"Play this only if {self.condition.words()}."


class Attachment(BaseAbility, frozen=True, kw_only=True, tag="attachment"):
    """This card needs a host that fits `to`, and enters play attached to it.

    It is discarded when the host leaves, unless it `outlives_host`. Equipment needs no such
    ability to attach to one of your Animalia.
    """

    to: Filter
    outlives_host: bool = False

    def checked(self, scope: Scope, path: str) -> Self:
        if self.to.card_type != "animalia":
            raise DefinitionError(f"{path}.to", "only an Animalia can be a host.")
        return self

    def words(self, tokens: TokenNames) -> str:
        stays = " It stays in play when its host leaves." if self.outlives_host else ""
        return f"Play this onto {self.to.one()}.{stays}"


class Irreplaceable(BaseAbility, frozen=True, kw_only=True, tag="irreplaceable"):
    """While this is in play, no Environment can replace the active one. Effects can discard it."""

    def words(self, tokens: TokenNames) -> str:
        return "No Environment can be played over the active one."


class CheatDeath(BaseAbility, frozen=True, kw_only=True, tag="cheat_death"):
    """When this Animalia would die, you may `consume` another of yours instead.

    It then returns as a new arrival, ready and unhurt, without firing entry triggers.
    """

    consume: Filter

    def checked(self, scope: Scope, path: str) -> Self:
        _require_own_animals(self.consume, f"{path}.consume")
        return self

    def words(self, tokens: TokenNames) -> str:
        meal = replace(self.consume, other=True).one()
        return (
            f"If this would die, you may consume {meal} instead. "
            "It then returns ready and unhurt, as a new arrival."
        )


class Revival(BaseAbility, frozen=True, kw_only=True, tag="revival"):
    """You may invoke Animalia cards from your Corpse Pile, each leaving a token of its score.

    Every Resource symbol that your ready Resources cannot pay costs `any_per_symbol` Any instead.
    """

    any_per_symbol: Count = 2

    def words(self, tokens: TokenNames) -> str:
        price = costs.format_cost([costs.CostColumn((costs.ANY,), self.any_per_symbol)])
        return (
            "You may invoke Animalia cards out of your Corpse Pile; each leaves a trophy of the "
            f"same score behind. Pay {price} for each Resource symbol that you cannot meet."
        )


class Sponsor(BaseAbility, frozen=True, kw_only=True, tag="sponsor"):
    """This single-use card is played together with an Animalia from hand, less one Diet symbol.

    Both costs are paid at once. The Animalia carries `mark`, cannot Swarm, and its controller
    resolves `upkeep` as each turn starts.
    """

    mark: Label
    upkeep: Effects

    def scope_within(self, scope: Scope) -> Scope:
        return Scope(scope.format, frozenset({"self"}))

    def words(self, tokens: TokenNames) -> str:
        return (
            f"Invoke an Animalia from hand, less one Diet symbol. It is {self.mark} and has: "
            f"“As each turn starts, {effects_words(self.upkeep, tokens)}.”"
        )


class UnstatedAbility(BaseAbility, frozen=True, kw_only=True, tag="unstated"):
    """An ability of which only a `hint` is known. The card prints, but cannot be played."""

    hint: Label

    def words(self, tokens: TokenNames) -> str:
        return sentence(f"{self.hint} (details unknown)")


Ability = (
    OnResolve
    | Triggered
    | Activated
    | Response
    | Static
    | Requirement
    | Attachment
    | Irreplaceable
    | CheatDeath
    | Revival
    | Sponsor
    | UnstatedAbility
)


def _require_own_animals(filter: Filter, path: str) -> None:
    if filter.card_type != "animalia" or filter.controller != "you":
        raise DefinitionError(path, "this takes your own Animalia: give `controller: you`.")


def _reads_numbers(value: object) -> bool:
    """Return whether any filter in `value` depends on Damage, Defense or wounds."""
    return any(
        term.damaged or term.max_damage is not None or term.max_defense is not None
        for term in terms_in(value)
        if isinstance(term, Filter)
    )


SINGLE_USE_TYPES = ("event", "ability", "instinct", "alien", "deckend")
_ACTS_IN_PLAY = (
    Triggered,
    Activated,
    Static,
    Attachment,
    Irreplaceable,
    Revival,
)
_TYPES_FOR: dict[type, tuple[str, ...]] = {
    OnResolve: SINGLE_USE_TYPES,
    Response: ("instinct",),
    Sponsor: ("event", "ability"),
    CheatDeath: ("animalia",),
    Attachment: ("event", "ability", "habitat", "influence", "equipment", "alien"),
}
_COMBAT_TRIGGERS = (
    triggers.Attacks,
    triggers.Hunts,
    triggers.Defends,
    triggers.Intercepted,
    triggers.AttackEnds,
)
_AT_MOST_ONE = (Response, Sponsor, Attachment, CheatDeath)


def stays_in_play(card_type: str | None, abilities: tuple[Ability, ...]) -> bool:
    """Return whether a card stays in play after it resolves.

    An Alien does if it has something to do there, and an Event if it attaches.
    """
    if card_type == "alien":
        return any(isinstance(ability, _ACTS_IN_PLAY) for ability in abilities)
    return card_type not in SINGLE_USE_TYPES or _attaches(abilities)


def references_of(card_type: str | None, abilities: tuple[Ability, ...]) -> frozenset[str]:
    """Return the target words that every ability of such a card may use."""
    has_host = card_type == "equipment" or _attaches(abilities)
    return frozenset({"self", "host"} if has_host else {"self"})


def check_placement(card_type: str | None, abilities: tuple[Ability, ...], path: str) -> None:
    """Refuse an ability that could never act on this type of card."""
    if card_type is None:
        return
    for index, ability in enumerate(abilities):
        if reason := _why_not_placed(card_type, ability, abilities[:index], abilities):
            raise DefinitionError(f"{path}[{index}]", reason)


def _why_not_placed(
    card_type: str, ability: Ability, earlier: tuple[Ability, ...], abilities: tuple[Ability, ...]
) -> str | None:
    types = _TYPES_FOR.get(type(ability))
    if types is not None and card_type not in types:
        return f"this kind of ability needs a card of type {' or '.join(types)}."
    if isinstance(ability, _ACTS_IN_PLAY) and not stays_in_play(card_type, abilities):
        return f"a card of type {card_type} does not stay in play, so this would never act."
    if card_type != "animalia" and _needs_animalia(ability):
        return "only an Animalia can have this ability."
    if isinstance(ability, _AT_MOST_ONE) and any(type(a) is type(ability) for a in earlier):
        return "a card can have only one ability of this kind."
    return None


def _needs_animalia(ability: Ability) -> bool:
    if isinstance(ability, Static):
        return ability.affects == "self"
    if not isinstance(ability, Triggered):
        return False
    if isinstance(ability.when, triggers.Consumed | triggers.Dies):
        return ability.when.card is None
    return isinstance(ability.when, _COMBAT_TRIGGERS)


def _attaches(abilities: tuple[Ability, ...]) -> bool:
    return any(isinstance(ability, Attachment) for ability in abilities)
