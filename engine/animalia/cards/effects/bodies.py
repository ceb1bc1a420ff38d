"""The effects that change or remove cards in play."""

from typing import Literal, Self

from msgspec.structs import replace

from engine.animalia.cards.effects.base import (
    DURATIONS,
    BaseEffect,
    Duration,
    Targeted,
    TokenNames,
    check_duration,
)
from engine.animalia.cards.filters import (
    REFERENCE_WORDS,
    ByHowMuch,
    Computed,
    HowMany,
    Reference,
    Selection,
    placed_words,
    target_words,
)
from engine.animalia.cards.keywords import counter_bonus, counter_named
from engine.animalia.cards.terms import Scope, article, counted, joined, signed
from engine.core.schema import Amount, DefinitionError, Label


class Choose(Targeted, frozen=True, kw_only=True, tag="choose"):
    """Choose the target, for later effects to use as `affected`."""

    role = "neutral"
    verb = "choose"
    any_zone = True
    phrases = ("choose|pick|select <target>", "=target <selection:target>")

    def instruction(self, tokens: TokenNames) -> str:
        return f"choose {placed_words(self.target)}"


class Ready(Targeted, frozen=True, kw_only=True, tag="ready"):
    """Ready the target. A spent attack or defense stays spent."""

    role = "neutral"
    verb = "ready"
    favours = 1
    phrases = ("ready|refresh <target> [again]",)


class Exhaust(Targeted, frozen=True, kw_only=True, tag="exhaust"):
    """Exhaust the target."""

    role = "neutral"
    verb = "exhaust"
    favours = -1
    counts_cards = True
    phrases = ("exhaust <target>", "turn <target> sideways")

    def instruction(self, tokens: TokenNames) -> str:
        # Said without a side, this could be taken for a price.
        cards = (
            self.target.filter
            if isinstance(self.target, Selection) and not self.target.pick
            else None
        )
        is_open = cards and (cards.card_type, cards.controller) == ("resource", "any")
        return joined(super().instruction(tokens), is_open and "on either side")


class SkipReady(Targeted, frozen=True, kw_only=True, tag="skip_ready"):
    """The target does not ready in its controller's next Refresh."""

    role = "neutral"
    favours = -1
    phrases = ("make <target> skip its next refresh",)

    def instruction(self, tokens: TokenNames) -> str:
        return f"make {target_words(self.target)} skip its next Refresh"


class Renew(Targeted, frozen=True, kw_only=True, tag="renew"):
    """Give the target back its `allowance` for this turn. It must still be ready to use it."""

    allowance: Literal["attack", "defense"] = "attack"

    role = "neutral"
    animals_only = True
    favours = 1
    phrases = (
        "renew|restore|reset the (attack | defense {allowance=defense}) allowance of <target>",
        "renew|restore|reset <possessor:target> (attack | defense {allowance=defense}) allowance",
    )

    def instruction(self, tokens: TokenNames) -> str:
        return f"renew the {self.allowance} allowance of {target_words(self.target)}"


class Removal(Targeted, frozen=True, kw_only=True):
    """The base of the removals, of which several in a row happen at the same moment."""

    favours = -1
    counts_cards = True


class Kill(Removal, frozen=True, kw_only=True, tag="kill"):
    """The opposing target dies and you collect it, for at most `max_value` a body.

    With `as_fight`, it counts as a fight death caused by this card.
    """

    max_value: Amount | None = None
    as_fight: bool = False

    role = "pays"
    verb = "Kill"
    animals_only = True
    side = "opponent"
    phrases = (
        "kill <target> [, as a fight death {as_fight=true}] "
        "[, scoring at most <integer:max_value> for each] [and collect it|them]",
    )

    def instruction(self, tokens: TokenNames) -> str:
        fight = ", as a fight death" if self.as_fight else ""
        cap = "" if self.max_value is None else f", scoring at most {self.max_value} for each"
        return f"{super().instruction(tokens)}{fight}{cap}"


class Destroy(Removal, frozen=True, kw_only=True, tag="destroy"):
    """The opposing target dies, and nobody collects it."""

    role = "neutral"
    verb = "Destroy"
    animals_only = True
    side = "opponent"
    phrases = ("destroy <target>",)


class Sacrifice(Removal, frozen=True, kw_only=True, tag="sacrifice"):
    """Discard a target of your own. As an effect, this is neither a death nor a consumption."""

    role = "neutral"
    verb = "sacrifice"
    side = "you"
    favours = 0
    phrases = ("sacrifice <target>",)


class Consume(Targeted, frozen=True, kw_only=True, tag="consume"):
    """Consume an Animalia of your own that is old enough. It counts as `paid`, but not as Diet."""

    role = "pays"
    verb = "consume"
    animals_only = True
    side = "you"
    counts_cards = True
    phrases = ("consume <target>",)


class Spare(Targeted, frozen=True, kw_only=True, tag="spare"):
    """The target, which is about to die, stays in play and loses its marked damage."""

    role = "neutral"
    animals_only = True
    favours = 1
    phrases = ("spare|save <target>", "prevent <possessor:target> death")

    def instruction(self, tokens: TokenNames) -> str:
        return f"spare {target_words(self.target)}"


class Damage(Targeted, frozen=True, kw_only=True, tag="damage"):
    """The card that `by` names marks `amount` damage on the target.

    Nobody collects what dies, unless it `collects` the opposing ones for you.
    """

    amount: HowMany = 1
    by: Reference | None = None
    collects: bool = False

    role = "neutral"
    animals_only = True
    favours = -1
    leaves = ("that_much",)
    phrases = (
        "deal|do <damage:amount> to <target> [, collecting what die {collects=true}]",
        "deal damage to <target> equal to <amount>",
        "have <reference:by> deal <damage:amount> to <target> "
        "[, collecting what die {collects=true}]",
    )

    def checked(self, scope: Scope, path: str) -> Self:
        if self.by is not None:
            scope.require(self.by, f"{path}.by")
        return super().checked(scope, path)

    def instruction(self, tokens: TokenNames) -> str:
        dealer = self.by and f"have {REFERENCE_WORDS[self.by]}"
        prize = ", collecting what dies" * self.collects
        return joined(dealer, f"deal {self.amount} damage to {target_words(self.target)}{prize}")


class Heal(Targeted, frozen=True, kw_only=True, tag="heal"):
    """Remove `amount` marked damage from the target, or all of it."""

    amount: HowMany | None = None

    role = "neutral"
    animals_only = True
    favours = 1
    leaves = ("that_much",)
    phrases = (
        "heal|remove|clear ([all] [marked] damage [marked] | [up to] <damage:amount>) "
        "from|on <target>",
        "heal [up to] <number:amount> from|on <target>",
        "[fully] heal <target> [fully | completely | to full [defense]]",
        "heal <target> [for|by|of] (<number:amount> | <damage:amount>)",
        "restore <number:amount> defense to <target>",
        "heal|remove|clear [all [of]] <possessor:target> [marked] damage",
    )

    def instruction(self, tokens: TokenNames) -> str:
        return f"heal {self.amount or 'all'} damage from {target_words(self.target)}"


class Prevent(Targeted, frozen=True, kw_only=True, tag="prevent"):
    """Prevent the next `amount` damage that the target would take this turn."""

    amount: HowMany = 1

    role = "neutral"
    animals_only = True
    favours = 1
    phrases = (
        "prevent the next <damage:amount> ([[that] would be] [dealt] to <target> | "
        "[that] <target> [would] take) this turn",
    )

    def instruction(self, tokens: TokenNames) -> str:
        return f"prevent the next {self.amount} damage to {target_words(self.target)} this turn"


class Fight(Targeted, frozen=True, kw_only=True, tag="fight"):
    """The Animalia that `by` names fights the target. It is no attack, and nobody collects."""

    by: Reference = "self"

    role = "neutral"
    animals_only = True
    favours = -1
    phrases = ("have|make <reference:by> fight <target>",)

    def checked(self, scope: Scope, path: str) -> Self:
        scope.require(self.by, f"{path}.by")
        return super().checked(scope, path)

    def instruction(self, tokens: TokenNames) -> str:
        return f"have {REFERENCE_WORDS[self.by]} fight {target_words(self.target)}"


class AddCounters(Targeted, frozen=True, kw_only=True, tag="add_counters"):
    """Put `count` counters on the target.

    `Fat` and names such as `+1/+1` or `-1/+0` change its numbers; any other is only a tally. With
    `on_entry`, a card that is entering play has them before anything else can happen to it.
    """

    counter: Label
    count: HowMany = 1
    on_entry: bool = False

    role = "neutral"
    phrases = (
        "put|place|add|give <counters:*> on|onto|to <target>",
        "put|place [a number of] <counter> counter on <target> equal to <amount:count>",
        "give <target> <counters:*>",
    )

    @property
    def favour(self) -> int:
        return _sign(sum(counter_bonus(self.counter)))

    def checked(self, scope: Scope, path: str) -> Self:
        if self.on_entry and self.target not in ("self", "that", "other", "affected"):
            raise DefinitionError(f"{path}.on_entry", "the target must be the card that enters.")
        counter = counter_named(self.counter, f"{path}.counter")
        return replace(super().checked(scope, path), counter=counter)

    def instruction(self, tokens: TokenNames) -> str:
        counters = counted(self.count, f"{self.counter} counter")
        if self.on_entry:
            card = "it" if self.target == "self" else target_words(self.target)
            return f"{card} enters with {counters}"
        return f"put {counters} on {target_words(self.target)}"


class RemoveCounters(Targeted, frozen=True, kw_only=True, tag="remove_counters"):
    """Take `count` counters off the target, or all of them. `counter` names one kind."""

    counter: Label | None = None
    count: HowMany | None = None

    role = "neutral"
    leaves = ("that_much",)
    phrases = (
        "remove|take|spend (<counters:*> | <number:count> counter | all [<counter>] counter) "
        "(from | off [of] | on) <target>",
        "remove|spend (<counters:*> | all <counter> counter) {target=self}",
        "remove (<number:count> of | all [of]) <possessor:target> [<counter>] counter",
    )

    def checked(self, scope: Scope, path: str) -> Self:
        counter = self.counter and counter_named(self.counter, f"{path}.counter")
        return replace(super().checked(scope, path), counter=counter)

    def instruction(self, tokens: TokenNames) -> str:
        counters = counted(self.count or "all", joined(self.counter, "counter"))
        return f"remove {counters} from {target_words(self.target)}"


class CountDown(BaseEffect, frozen=True, kw_only=True, tag="count_down"):
    """Take one `counter` off this card, and discard it when none is left."""

    counter: Label

    role = "neutral"
    phrases = ("take a <counter> counter off this card , and discard it when none is left",)

    def checked(self, scope: Scope, path: str) -> Self:
        scope.require("self", path)
        is_bonus = any(counter_bonus(self.counter))
        return replace(self, counter=counter_named(self.counter, path)) if is_bonus else self

    def instruction(self, tokens: TokenNames) -> str:
        counter = article(f"{self.counter} counter")
        return f"take {counter} off this card, and discard it when none is left"


class Boost(Targeted, frozen=True, kw_only=True, tag="boost"):
    """Change the target's numbers `until` a moment. Computed amounts are fixed as it resolves."""

    damage: ByHowMuch = 0
    defense: ByHowMuch = 0
    until: Duration = "turn"

    role = "neutral"
    animals_only = True

    @property
    def favour(self) -> int:
        return _sign(sum(direction(change) for change in (self.damage, self.defense)))

    def checked(self, scope: Scope, path: str) -> Self:
        check_duration(self.until, scope, path)
        return super().checked(scope, path)

    def instruction(self, tokens: TokenNames) -> str:
        change = signed(self.damage, self.defense)
        return f"give {target_words(self.target)} {change} {DURATIONS[self.until][0]}"


def direction(change: ByHowMuch) -> int:
    """Return a change, taking a computed one as 1 or -1."""
    return (-1 if change.negative else 1) if isinstance(change, Computed) else change


def _sign(number: int) -> int:
    return (number > 0) - (number < 0)


class GainControl(Targeted, frozen=True, kw_only=True, tag="gain_control"):
    """Move the opposing target to your side, `until` a moment. Its owner stays the same."""

    until: Duration = "always"

    role = "supplies"
    side = "opponent"
    favours = -1
    phrases = (
        "(gain|take control of | steal) <target> [<until>]",
        "<until> , gain|take control of <target>",
    )

    def checked(self, scope: Scope, path: str) -> Self:
        check_duration(self.until, scope, path)
        if self.until in ("during_your_next_turn", "during_opposing_turn"):
            raise DefinitionError(f"{path}.until", "control changes at once, not on a later turn.")
        return super().checked(scope, path)

    def instruction(self, tokens: TokenNames) -> str:
        until = self.until != "always" and DURATIONS[self.until][0]
        return joined(f"gain control of {target_words(self.target)}", until)


class Attach(Targeted, frozen=True, kw_only=True, tag="attach"):
    """Attach this card to the target, which must not be its host already."""

    role = "changes"
    animals_only = True
    phrases = (
        "make <target> its new host",
        "attach|move|reattach|equip (<self:_> | it) to|onto <target>",
    )

    def checked(self, scope: Scope, path: str) -> Self:
        scope.require("host", path)
        return super().checked(scope, path)

    def instruction(self, tokens: TokenNames) -> str:
        return f"make {target_words(self.target)} its new host"


class Withdraw(Targeted, frozen=True, kw_only=True, tag="withdraw"):
    """Take the target out of the attack under way. Without its attacker or its prey, that ends."""

    role = "neutral"
    animals_only = True
    phrases = ("take <target> out of combat",)

    def instruction(self, tokens: TokenNames) -> str:
        return f"take {target_words(self.target)} out of combat"


class Redirect(Targeted, frozen=True, kw_only=True, tag="redirect"):
    """The Hunt under way goes on against the target, which must be on the defending side."""

    role = "neutral"
    animals_only = True
    phrases = (
        "redirect the|that|this hunt to|onto <target>",
        "(change|switch (the|that hunt 's target | its|the target [of the|that|a hunt]) to) "
        "<target>",
        "make <target> the [new] (hunt ['s] target | target [of the|that hunt]) [instead]",
    )

    def checked(self, scope: Scope, path: str) -> Self:
        scope.require("attacker", path)
        return super().checked(scope, path)

    def instruction(self, tokens: TokenNames) -> str:
        return f"redirect the Hunt to {target_words(self.target)}"
