"""The abilities that have effects, and the effects that hold other effects or abilities.

They share a module because each can hold the other. In data, `kind` names an ability and `do` an
effect. A docstring here is the term's help in the editor and the manual.
"""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import Annotated, Literal, Self

import msgspec
from msgspec.structs import replace

from engine.animalia.cards import costs, statics, triggers
from engine.animalia.cards import effects as fx
from engine.animalia.cards.conditions import Condition, Done
from engine.animalia.cards.effects import DURATIONS, BaseEffect, Duration, Targeted, TokenNames
from engine.animalia.cards.effects.base import check_duration
from engine.animalia.cards.effects.bodies import direction
from engine.animalia.cards.filters import (
    REFERENCE_WORDS,
    Computed,
    Filter,
    Reference,
    Selection,
    require_in_play,
    target_words,
    with_amounts,
)
from engine.animalia.cards.statics import Affecting, BaseAbility, Static
from engine.animalia.cards.terms import Scope, joined, quoted, sentence, terms_in
from engine.animalia.cards.triggers import Trigger
from engine.core.schema import Count, DefinitionError, Label
from engine.core.wording import listing, with_s

MOST_MODES = 6


class Compound(BaseEffect, frozen=True, kw_only=True):
    """The base of the effects that decide which other effects happen."""

    role = "neutral"

    @property
    def inner(self) -> "tuple[Effect, ...]":
        raise NotImplementedError

    def introduces(self) -> tuple[str, ...]:
        return ("done", *introduced_by(self.inner))


class Block(Compound, frozen=True, kw_only=True):
    """The base of the compound effects that hold one list of `effects`."""

    effects: "Effects"

    @property
    def inner(self) -> "tuple[Effect, ...]":
        return self.effects


class ChooseOne(Compound, frozen=True, kw_only=True, tag="choose_one"):
    """Do one of `options`. One that could do nothing cannot be chosen."""

    options: Annotated[tuple["Effect", ...], msgspec.Meta(min_length=2)]

    @property
    def inner(self) -> "tuple[Effect, ...]":
        return self.options

    def instruction(self, tokens: TokenNames) -> str:
        parts = [
            _grouped(option.effects, tokens)
            if isinstance(option, Together)
            else _enclosed((option,), tokens, plain=_is_short(option, tokens))
            for option in self.options
        ]
        return f"either {listing(parts, 'or')}"


class ChooseSeveral(Block, frozen=True, kw_only=True, tag="choose_several"):
    """Choose `count` different ones of `effects`, or with `up_to` from one to that many.

    They then happen in the order given. One that could do nothing cannot be chosen.
    """

    count: Count = 2
    up_to: bool = False

    def checked(self, scope: Scope, path: str) -> Self:
        if not 2 <= self.count < len(self.effects) + self.up_to:
            raise DefinitionError(f"{path}.count", "this must be 2 or more, and leave a choice.")
        if len(self.effects) > MOST_MODES:
            raise DefinitionError(f"{path}.effects", f"give at most {MOST_MODES}.")
        return self

    def modes(self, number: int) -> "tuple[Effect, ...]":
        """Return the effects that an answer's digits name: 13 is the first and the third."""
        return tuple(self.effects[int(digit) - 1] for digit in str(number))

    def instruction(self, tokens: TokenNames) -> str:
        parts = [
            _quotation(mode.effects if isinstance(mode, Together) else (mode,), tokens)
            for mode in self.effects
        ]
        return f"choose {'1 to ' * self.up_to}{self.count} of these: {listing(parts, 'or')}"


class Together(Block, frozen=True, kw_only=True, tag="together"):
    """Do all of `effects`, as one option of a choice."""

    def instruction(self, tokens: TokenNames) -> str:
        return _enclosed(self.effects, tokens)


class May(Block, frozen=True, kw_only=True, tag="may"):
    """You choose whether to do `effects`. You cannot, unless the first can be done in full."""

    def instruction(self, tokens: TokenNames) -> str:
        return f"you may {_optional_words(self.effects, tokens)}"


class If(Block, frozen=True, kw_only=True, tag="if"):
    """Do `effects` if `condition` holds at that moment, and if not do `otherwise`."""

    condition: Condition
    otherwise: tuple["Effect", ...] = ()

    @property
    def inner(self) -> "tuple[Effect, ...]":
        return (*self.effects, *self.otherwise)

    def instruction(self, tokens: TokenNames) -> str:
        words = f"if {self.condition.words()}, {_enclosed(self.effects, tokens)}"
        return (
            f"{words}; otherwise, {_enclosed(self.otherwise, tokens)}" if self.otherwise else words
        )


class Have(Block, frozen=True, kw_only=True, tag="have"):
    """Another `player` does `effects`, and is their "you". For `each`, the active one goes first.

    `that_player` is the one whom the trigger is about, and `controller` and `owner` are those of
    the card `of`.
    """

    player: Literal["opponent", "each", "that_player", "controller", "owner"]
    of: Reference | None = None

    def checked(self, scope: Scope, path: str) -> Self:
        if (self.player in ("controller", "owner")) != (self.of is not None):
            raise DefinitionError(f"{path}.of", "this goes with `player: controller` or `owner`.")
        if self.of is not None or self.player == "that_player":
            scope.require(self.of or self.player, path)
        return self

    def instruction(self, tokens: TokenNames) -> str:
        names = {"opponent": "your opponent", "each": "each player", "that_player": "that player"}
        who = f"the {self.player} of {REFERENCE_WORDS[self.of]}" if self.of else names[self.player]
        only = self.effects[0] if len(self.effects) == 1 else None
        deed = only.effects[0] if isinstance(only, May) and len(only.effects) == 1 else only
        if deed is None or not _can_be_reported(deed):
            return f"{who} does this: {_quotation(self.effects, tokens)}"
        verb, _, rest = deed.words(tokens).partition(" ")
        rest = re.sub(r"\byou(r)?\b", lambda match: "their" if match[1] else "they", rest)
        return f"{who} {f'may {verb}' if isinstance(only, May) else with_s(verb)} {rest}"


def _can_be_reported(effect: "Effect") -> bool:
    """Return whether an effect reads well, and means the same, in the third person."""
    if not isinstance(effect, fx.Draw | fx.Sacrifice | fx.Discard | fx.Exhaust | fx.Ready | fx.Pay):
        return False
    filters = [term for term in terms_in(effect) if isinstance(term, Filter | Computed)]
    return all(
        isinstance(term, Filter) and term.controller == "you" and not (term.any_of or term.none_of)
        for term in filters
    ) and isinstance(getattr(effect, "target", Selection()), Selection)


LATER = {
    "turn_end": "as this turn ends",
    "attack_end": "as this attack ends",
    "fight_end": "as this fight ends",
    "your_next_turn": "as your next turn starts",
    "end_of_your_next_turn": "as your next turn ends",
}


class Later(Block, frozen=True, kw_only=True, tag="later"):
    """Do `effects` once, `at` a later moment. They refer to the same cards as they would now."""

    at: Literal["turn_end", "attack_end", "fight_end", "your_next_turn", "end_of_your_next_turn"]

    def introduces(self) -> tuple[str, ...]:
        return ("done",)

    def checked(self, scope: Scope, path: str) -> Self:
        if self.at in ("attack_end", "fight_end"):
            scope.require("attacker", f"{path}.at")
        if any(isinstance(term, fx.Cancel) for term in terms_in(self.effects)):
            raise DefinitionError(f"{path}.effects", "it will be too late to cancel a card.")
        return self

    def instruction(self, tokens: TokenNames) -> str:
        return f"{LATER[self.at]}, {_enclosed(self.effects, tokens)}"


class Grant(Targeted, frozen=True, kw_only=True, tag="grant"):
    """The target has `ability` as its own, `until` a moment.

    To give it a keyword or a limit, grant a static ability that affects `self`.
    """

    ability: "Granted"
    until: Duration = "turn"

    role = "changes"
    animals_only = True

    @property
    def favour(self) -> int:
        ability = self.ability
        if not isinstance(ability, Affecting):
            return 1
        worth = ability.worth(2)
        if isinstance(ability, Static):
            worth += len(ability.keywords) - len(ability.loses) - len(ability.no_evasion)
            worth += direction(ability.damage) + direction(ability.defense)
        return (worth > 0) - (worth < 0)

    def scope_of(self, field: str, scope: Scope) -> Scope:
        return _recipients_scope(field, scope)

    def checked(self, scope: Scope, path: str) -> Self:
        check_duration(self.until, scope, path)
        _check_granted(self.ability, f"{path}.ability")
        return super().checked(scope, path)

    def instruction(self, tokens: TokenNames) -> str:
        target, until, ability = target_words(self.target), DURATIONS[self.until][0], self.ability
        if _is_plain_predicate(ability):
            assert isinstance(ability, Affecting)
            return f"{until}, {target} {ability.predicate(tokens)}"
        return f"give {target} {quoted(ability.words(tokens))} {until}"


def _is_plain_predicate(ability: "Granted") -> bool:
    if not isinstance(ability, Affecting) or ability.affects != "self" or ability.condition:
        return False
    has_numbers = isinstance(ability, Static) and bool(ability.damage or ability.defense)
    return not has_numbers and len(list(terms_in(ability))) == 1


class Establish(BaseEffect, frozen=True, kw_only=True, tag="establish"):
    """You have `ability` `until` a moment, as if from a card in play. `once` allows one use."""

    ability: "Granted"
    until: Duration = "turn"
    once: bool = False

    role = "neutral"

    def scope_of(self, field: str, scope: Scope) -> Scope:
        return Scope(scope.format)

    def checked(self, scope: Scope, path: str) -> Self:
        check_duration(self.until, scope, path)
        ability, where = self.ability, f"{path}.ability"
        is_own = isinstance(ability, Triggered) and getattr(ability.when, "is_own", False)
        if is_own or isinstance(ability, Activated):
            raise DefinitionError(where, "this ability needs a card to be on.")
        if self.once and not isinstance(ability, Triggered | statics.CostChange | statics.Arrival):
            raise DefinitionError(f"{path}.once", "this ability is not used up.")
        return self

    def instruction(self, tokens: TokenNames) -> str:
        ability = quoted(self.ability.words(tokens))
        return joined("you have", ability, DURATIONS[self.until][0], self.once and "for one use")


def _check_granted(ability: "Granted", path: str) -> None:
    terms = list(terms_in(ability))
    named = {None, *(term.what for term in terms if isinstance(term, fx.Name))}
    wanted = {term.chosen for term in terms if isinstance(term, Filter)}
    wanted |= {"family" for term in terms if isinstance(term, Static) and term.chosen_family}
    if not wanted <= named:
        raise DefinitionError(path, "a granted ability does not know what this card named.")
    before_play = statics.Arrival | statics.CostChange | statics.DiscardPlay
    if isinstance(ability, before_play) and ability.affects == "self":
        raise DefinitionError(path, "a card in play has arrived and been paid for already.")


def _recipients_scope(field: str, scope: Scope) -> Scope:
    """Keep a granted ability from referring to the card or the effect that grants it."""
    return Scope(scope.format, frozenset({"self"})) if field == "ability" else scope


def introduced_by(effects: "Sequence[Effect]") -> tuple[str, ...]:
    return tuple(reference for effect in effects for reference in effect.introduces())


def are_one_batch(first: "Effect", second: "Effect") -> bool:
    """Return whether two effects in a row happen at the same moment, as removals do."""
    return isinstance(first, fx.Removal) and isinstance(second, fx.Removal)


def effects_words(effects: "Sequence[Effect]", tokens: TokenNames) -> str:
    """Word effects in order, less the last full stop. A compound one gets its own sentence."""
    words = effects[0].words(tokens)
    for before, effect in pairwise(effects):
        # Right after another "if", an "if not" would read as its other branch.
        is_apart = isinstance(before, If) and not before.otherwise and tests_done(effect)
        phrase = _grouped((effect,), tokens) if is_apart else effect.words(tokens)
        if _stands_alone(before) or _stands_alone(effect):
            words += f". {sentence(phrase)[:-1]}"
        else:
            words += f"{' and' if are_one_batch(before, effect) else ', then'} {phrase}"
    return words


def tests_done(effect: "Effect") -> bool:
    return isinstance(effect, If) and isinstance(effect.condition, Done)


def _stands_alone(effect: "Effect") -> bool:
    return isinstance(effect, Compound | Grant | Establish)


def _quotation(effects: "Sequence[Effect]", tokens: TokenNames) -> str:
    return quoted(sentence(effects_words(effects, tokens)))


def _grouped(effects: "Sequence[Effect]", tokens: TokenNames) -> str:
    return f"do this: {_quotation(effects, tokens)}"


def _enclosed(effects: "Sequence[Effect]", tokens: TokenNames, plain: bool = True) -> str:
    """Word effects for use inside another, in quotation marks where their end would be unclear."""
    is_one = len(effects) == 1 and isinstance(effects[0], Grant)
    if plain and (is_one or not any(map(_stands_alone, effects))):
        return effects_words(effects, tokens)
    return _grouped(effects, tokens)


def _about_trigger(words: str, effects: "Sequence[Effect]", when: Trigger | None = None) -> str:
    """Spell out "that card" where it could be taken for a card that was named later."""
    is_watcher = isinstance(when, triggers.Watching) and not when.is_own
    has_rival = is_watcher and isinstance(when, triggers.Watching) and when.other_party is not None
    leaves_cards = any(
        isinstance(term, fx.Draw) or "affected" in term.introduces() for term in terms_in(effects)
    )
    is_group = isinstance(when, triggers.Blocked) and when.other is None
    # What needs a card in play would be taken to mean the killer or the eater.
    is_gone = (
        is_watcher
        and isinstance(when, triggers.Dies | triggers.Consumed)
        and any(
            isinstance(term, Targeted) and term.target == "that" and not term.any_zone
            for term in terms_in(effects)
        )
    )
    is_unclear = has_rival or leaves_cards or is_group or is_gone
    is_either = getattr(when, "whose", None) == "each" or getattr(when, "player", None) == "any"
    if not is_either or sum(isinstance(term, Have) for term in terms_in(effects)) > 1:
        words = words.replace("hat player", "he trigger's player")
    return words.replace(REFERENCE_WORDS["that"], "the trigger's card") if is_unclear else words


def _is_short(effect: "Effect", tokens: TokenNames) -> bool:
    return not re.search(r",| or ", effect.words(tokens))


def _optional_words(effects: "Sequence[Effect]", tokens: TokenNames) -> str:
    """Word effects to follow "you may", which only an instruction can."""
    is_statement = isinstance(effects[0], Grant | fx.Raid | fx.Win)
    return _enclosed(effects, tokens, plain=not is_statement)


class OnResolve(BaseAbility, frozen=True, kw_only=True, tag="effect"):
    """What an Event, Ability, Instinct or Alien does when it is played in Main."""

    effects: "Effects"

    role = "neutral"

    def scope_within(self, scope: Scope) -> Scope:
        return Scope(scope.format, frozenset({"paid"}) | scope.references & {"host"})

    def words(self, tokens: TokenNames) -> str:
        return sentence(effects_words(self.effects, tokens))


class Limited(BaseAbility, frozen=True, kw_only=True):
    """The base of the abilities that can be limited to once a turn or once a game."""

    role = "neutral"

    once_per_turn: bool = False
    once_per_game: bool = False

    def _limit_words(self) -> str:
        return joined(self.once_per_turn and "Once a turn.", self.once_per_game and "Once a game.")


class Triggered(Limited, frozen=True, kw_only=True, tag="triggered"):
    """Happens `when` its trigger fires, provided that `condition` holds at that moment.

    An `optional` one may be declined, which does not use up `once_per_turn`. With `each_player`,
    both players have it as their own, and `once_per_turn` is one offer each, taken or not. With
    `shared`, it fires once for a player, however many of their cards have it. With
    `first_only`, the first occasion uses up the limit, even if nothing comes of it.
    """

    when: Trigger
    condition: Condition | None = None
    effects: "Effects"
    optional: bool = False
    each_player: bool = False
    shared: bool = False
    first_only: bool = False

    def scope_within(self, scope: Scope) -> Scope:
        return scope.with_references(*self.when.references)

    def checked(self, scope: Scope, path: str) -> Self:
        if isinstance(self.when, triggers.Pause):
            raise DefinitionError(f"{path}.when", "only an Instinct can be played at a pause.")
        if self.first_only and not (self.once_per_turn or self.once_per_game):
            raise DefinitionError(f"{path}.first_only", "this needs a limit for a turn or a game.")
        return self

    def words(self, tokens: TokenNames) -> str:
        if self.optional:
            effects = f"you may {_optional_words(self.effects, tokens)}"
        else:
            # A first "if" or "you may" would otherwise read as the whole ability's.
            first = self.effects[0]
            is_whole = len(self.effects) == 1 or self.once_per_turn or self.once_per_game
            is_unclear = isinstance(first, If) or (is_whole and isinstance(first, May))
            effects = joined(is_unclear and "then", effects_words(self.effects, tokens))
            if self.condition:
                effects = joined(is_unclear and "then", _enclosed(self.effects, tokens))
        condition = self.condition and f"if {self.condition.words()},"
        effects = _about_trigger(joined(condition, effects), self.effects, self.when)
        return joined(
            self.each_player and "For each player:",
            sentence(joined(f"{self.when.words()},", effects)),
            self._limit_words(),
            self.first_only and "Only the first time counts.",
            self.shared and "This fires once, however many of your cards have it.",
        )


class FromDiscard(Triggered, frozen=True, kw_only=True, tag="from_discard"):
    """A triggered ability that works while this card is in your discard, and not in play."""

    def checked(self, scope: Scope, path: str) -> Self:
        if isinstance(self.when, triggers.Watching) and self.when.card is None:
            raise DefinitionError(f"{path}.when", "give `card`, to say what it watches.")
        if self.each_player or self.shared:
            raise DefinitionError(path, "a card in the discard works alone, and for its owner.")
        return super().checked(scope, path)

    def words(self, tokens: TokenNames) -> str:
        return f"While this is in your discard: {super().words(tokens)}"


class Activated(Limited, frozen=True, kw_only=True, tag="activated"):
    """Used in your Main, while `condition` holds.

    Pay `cost`, exhaust `exhaust_count` Animalia that fit `exhaust`, and do all of `price`.
    `twice_per_turn` allows two uses where `once_per_turn` allows one.
    """

    cost: str = ""
    exhaust: Filter | None = None
    exhaust_count: Count = 1
    effects: "Effects"
    price: tuple["Price", ...] = ()
    condition: Condition | None = None
    twice_per_turn: bool = False

    def scope_of(self, field: str, scope: Scope) -> Scope:
        if field != "effects":
            return scope
        return scope.with_references("paid", *{*introduced_by(self.price)} - {"done"})

    def checked(self, scope: Scope, path: str) -> Self:
        if self.exhaust is None and self.exhaust_count != 1:
            raise DefinitionError(f"{path}.exhaust_count", "this needs `exhaust`.")
        if self.exhaust is not None:
            statics.require_own_animals(self.exhaust, f"{path}.exhaust")
        columns = costs.parse_cost(self.cost, scope.format, f"{path}.cost", activation=True)
        return replace(
            self, cost=costs.format_cost(columns), price=_checked_price(self.price, f"{path}.price")
        )

    def words(self, tokens: TokenNames) -> str:
        price = [self.cost] if self.cost else []
        if self.exhaust is not None:
            donors = Selection(choose=self.exhaust, count=self.exhaust_count)
            price.append(sentence(fx.Exhaust(target=donors).words(tokens))[:-1])
        price += [sentence(effect.words(tokens))[:-1] for effect in self.price]
        return joined(
            f"{', '.join(price) or 'In your Main'}:",
            sentence(effects_words(self.effects, tokens)),
            self.condition and f"Use this only if {self.condition.words()}.",
            self.twice_per_turn and "Twice a turn.",
            self._limit_words(),
        )


class DiscardActivated(Activated, frozen=True, kw_only=True, tag="activated_from_discard"):
    """An activated ability that is used while this card is in your discard, and not in play."""

    def checked(self, scope: Scope, path: str) -> Self:
        columns = costs.parse_cost(self.cost, scope.format, f"{path}.cost", activation=True)
        if any(column.symbols[0] in costs.ACTIVATION_SYMBOLS for column in columns):
            raise DefinitionError(f"{path}.cost", "only a card in play can pay with itself.")
        if self.twice_per_turn:
            raise DefinitionError(f"{path}.twice_per_turn", "this needs a card in play.")
        return super().checked(scope, path)

    def words(self, tokens: TokenNames) -> str:
        return f"While this is in your discard: {super().words(tokens)}"


def _checked_price(price: "tuple[Price, ...]", path: str) -> "tuple[Price, ...]":
    """Check a price. As a cost, the sacrifice of a chosen Animalia is its consumption."""
    for effect in price:
        cards = getattr(effect, "target", None)
        if effect == fx.Discard(target="self"):
            raise DefinitionError(path, "a card in play is given up by sacrificing it.")
        if isinstance(cards, Selection) and (cards.distinct or cards.total):
            raise DefinitionError(path, "a cost cannot ask for cards that differ or add up.")
        if isinstance(cards, Selection) and cards.filter.controller == "any":
            raise DefinitionError(path, "say whose cards are given up, with `controller`.")
    return tuple(
        fx.Consume(target=part.target)
        if isinstance(part, fx.Sacrifice)
        and isinstance(part.target, Selection)
        and part.target.filter.card_type == "animalia"
        else part
        for part in price
    )


class ExtraCost(BaseAbility, frozen=True, kw_only=True, tag="extra_cost"):
    """To play this card you must also do all of `price`, after paying its cost."""

    price: Annotated[tuple["Price", ...], msgspec.Meta(min_length=1)]

    role = "neutral"

    def scope_within(self, scope: Scope) -> Scope:
        return Scope(scope.format)

    def checked(self, scope: Scope, path: str) -> Self:
        return replace(self, price=_checked_price(self.price, f"{path}.price"))

    def words(self, tokens: TokenNames) -> str:
        return f"As an additional cost, {effects_words(self.price, tokens)}."


class Response(BaseAbility, frozen=True, kw_only=True, tag="response"):
    """An Instinct's answer to an opposing card that fits `to`, once that card is paid for.

    Resources, the final Alien marker and responses themselves are never answered.
    """

    to: Filter = Filter(type="card")
    effects: "Effects"

    role = "neutral"

    def scope_within(self, scope: Scope) -> Scope:
        return Scope(scope.format, frozenset({"paid", "invocation", "that"}))

    def scope_of(self, field: str, scope: Scope) -> Scope:
        return Scope(scope.format) if field == "to" else scope

    def checked(self, scope: Scope, path: str) -> Self:
        require_in_play((self.to,), f"{path}.to")
        return self

    def words(self, tokens: TokenNames) -> str:
        card = with_amounts(self, lambda response: response.to.one())
        card = "a non-Resource card" if self.to == Filter(type="card") else card
        effects = sentence(_about_trigger(effects_words(self.effects, tokens), self.effects))
        return f"Play this when your opponent has paid for {card}. {effects}"


class Reaction(BaseAbility, frozen=True, kw_only=True, tag="reaction"):
    """This Instinct may be played from hand `when` its trigger fires, as in an attack.

    It comes after the triggered abilities of that moment, and nothing answers it.
    """

    when: Trigger
    effects: "Effects"

    role = "neutral"

    def scope_within(self, scope: Scope) -> Scope:
        return Scope(scope.format, frozenset({"paid", *self.when.references}))

    def checked(self, scope: Scope, path: str) -> Self:
        if isinstance(self.when, triggers.Watching) and self.when.card is None:
            raise DefinitionError(f"{path}.when", "give `card`, to say what it watches.")
        return self

    def words(self, tokens: TokenNames) -> str:
        effects = _about_trigger(effects_words(self.effects, tokens), self.effects, self.when)
        # A card in hand has nothing to survive.
        when = self.when.words().removesuffix(" and this survives")
        return f"Play this {when}. {sentence(effects)}"


class Bestow(Affecting, frozen=True, kw_only=True, tag="bestow"):
    """The Animalia that it `affects` have `ability` as their own."""

    ability: "Triggered | Activated"

    role = "changes"

    def scope_of(self, field: str, scope: Scope) -> Scope:
        return _recipients_scope(field, scope)

    def checked(self, scope: Scope, path: str) -> Self:
        _check_granted(self.ability, f"{path}.ability")
        return super().checked(scope, path)

    def predicate(self, tokens: TokenNames) -> str:
        return f"has {quoted(self.ability.words(tokens))}"

    def worth(self, damage: int) -> float:
        return 1.0


class Sponsor(BaseAbility, frozen=True, kw_only=True, tag="sponsor"):
    """This single-use card is played together with an Animalia from hand, less one Diet symbol.

    Both costs are paid at once. The Animalia carries `mark`, cannot Swarm, and its controller
    resolves `upkeep` as each turn starts.
    """

    mark: Label
    upkeep: "Effects"

    role = "pays"

    def scope_within(self, scope: Scope) -> Scope:
        return Scope(scope.format, frozenset({"self"}))

    def words(self, tokens: TokenNames) -> str:
        upkeep = Triggered(when=triggers.TurnStarts(whose="each"), effects=self.upkeep)
        return (
            f"Invoke an Animalia from hand, less one Diet symbol. It is {self.mark} and has: "
            f"{quoted(upkeep.words(tokens))}"
        )


Effect = (
    fx.SimpleEffect
    | ChooseOne
    | ChooseSeveral
    | Together
    | May
    | If
    | Have
    | Later
    | Grant
    | Establish
)
Effects = Annotated[tuple[Effect, ...], msgspec.Meta(min_length=1)]
# What a player can be asked to give up for a card or an ability.
Price = (
    fx.Discard
    | fx.Sacrifice
    | fx.Consume
    | fx.Exhaust
    | fx.RemoveCounters
    | fx.ReturnToHand
    | fx.Move
    | fx.SetAside
    | fx.Look
    | fx.Ravage
    | fx.Damage
    | fx.AddCounters
)
Granted = (
    Triggered
    | Activated
    | Static
    | statics.Limit
    | statics.DamageChange
    | statics.Arrival
    | statics.CostChange
    | statics.DiscardPlay
    | statics.Allowance
    | statics.AttackCap
    | statics.Exposure
    | statics.Prohibition
)
Ability = (
    OnResolve
    | Granted
    | FromDiscard
    | DiscardActivated
    | Bestow
    | Response
    | Reaction
    | ExtraCost
    | statics.Requirement
    | statics.Attachment
    | statics.Uncancellable
    | statics.Irreplaceable
    | statics.CheatDeath
    | statics.Revival
    | Sponsor
    | statics.UnstatedAbility
)
