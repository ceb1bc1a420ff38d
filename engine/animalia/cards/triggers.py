"""The triggers that fire an ability or allow an Instinct. `rules/triggering.py` queues them.

In data, `event` names the trigger. Its docstring here is its help in the editor and the manual.
"""

from functools import cached_property
from typing import ClassVar, Literal, Self

from msgspec.structs import astuple, replace

from engine.animalia.cards.filters import WHOSE, Filter, Worded, require_in_play, with_amounts
from engine.animalia.cards.keywords import counter_named
from engine.animalia.cards.terms import Scope, article, joined
from engine.core.schema import DefinitionError, Label
from engine.core.wording import with_s

_IN_COMBAT = ("attacker",)


class BaseTrigger(Worded, frozen=True, kw_only=True, tag_field="event"):
    """The base of all triggers. Each flag that is set is a fact that the event must have."""

    category = "event"
    offers: ClassVar[tuple[str, ...]] = ()

    @cached_property
    def references(self) -> tuple[str, ...]:
        """The references that the ability's effects may use, beside `self`."""
        return self.offers

    @cached_property
    def required_facts(self) -> frozenset[str]:
        values = astuple(self)
        if True not in values:
            return frozenset()
        flags = zip(self.__struct_fields__, values, strict=True)
        return frozenset(name for name, value in flags if value is True) - {"host"}

    def words(self) -> str:
        return with_amounts(self, lambda trigger: trigger.moment())

    def moment(self) -> str:
        raise NotImplementedError


class Watching(BaseTrigger, frozen=True, kw_only=True):
    """The base of triggers that happen to this card, to its `host`, or to any that `card` fits."""

    card: Filter | None = None
    host: bool = False

    category = "happening"
    happens: ClassVar[str] = ""
    # What rules text calls the card that it happens to, and the other party if there is one.
    parties: ClassVar[tuple[str, ...]] = ("subject",)
    animals_only: ClassVar[bool] = True
    # Whether it can happen to a card that was never played.
    any_zone: ClassVar[bool] = False

    @cached_property
    def is_own(self) -> bool:
        return self.card is None and not self.host

    @cached_property
    def other_party(self) -> Filter | None:
        """The filter that the other party must fit."""
        return None

    @cached_property
    def references(self) -> tuple[str, ...]:
        names = ("self", "that") if self.is_own else ("that", "other")
        return (*self.offers, *names[: len(self.parties)], "that_player")

    def checked(self, scope: Scope, path: str) -> Self:
        require_in_play(astuple(self), path)
        if self.host:
            scope.require("host", f"{path}.host")
        if self.host and self.card is not None:
            raise DefinitionError(path, "give either `card` or `host`.")
        return self

    def moment(self) -> str:
        if self.card is not None:
            return f"whenever {self.card.one()} {self.happening()}"
        return f"when {'its host' if self.host else 'this'} {self.happening()}"

    def happening(self) -> str:
        return self.happens


class Meeting(Watching, frozen=True, kw_only=True):
    """The base of triggers that have a second card in them, which must fit `other`."""

    other: Filter | None = None

    preposition: ClassVar[str] = ""

    @cached_property
    def other_party(self) -> Filter | None:
        return self.other

    def happening(self) -> str:
        return joined(self.happens, self.other and joined(self.preposition, self.other.one()))


class Invoked(Watching, frozen=True, kw_only=True, tag="invoked"):
    """The card is invoked and not cancelled."""

    happens = "is invoked"
    animals_only = False
    phrases = ("[is] [successfully] invoked|played|activated [from [your] hand]",)

    @cached_property
    def references(self) -> tuple[str, ...]:
        return (*super().references, *(["paid"] if self.is_own else []))


class Enters(Watching, frozen=True, kw_only=True, tag="enters"):
    """The card comes into play by any means."""

    happens = "enters play"
    animals_only = False
    phrases = ("enter|arrive [[into] play]", "(come | is put) into play", "come in")


class Leaves(Watching, frozen=True, kw_only=True, tag="leaves"):
    """The card leaves play by any means."""

    happens = "leaves play"
    animals_only = False
    phrases = ("leave play",)


class Consumed(Watching, frozen=True, kw_only=True, tag="consumed"):
    """The Animalia is given up to pay a cost. A watcher must itself stay in play.

    `diet_only` leaves out Any, sacrifices and Babies. `paying_for` describes the other party: the
    card that was invoked or activated. `invocation_only` and `activation_only` keep to one.
    Playing an Alien is both.
    """

    diet_only: bool = False
    invocation_only: bool = False
    activation_only: bool = False
    paying_for: Filter | None = None

    parties = ("meal", "eater")
    phrases = (
        "[is] sacrificed <to_pay_for:*> (<one:paying_for> | <bare:paying_for>)",
        "[is] consumed [(as | for | to pay [for] | to satisfy | as part of) [a] [ordinary] "
        "diet {diet_only=true}] "
        "[<to_pay_for:*> <one:paying_for> | in a invocation {invocation_only=true} | "
        "in a activation {activation_only=true}]",
    )

    @cached_property
    def other_party(self) -> Filter | None:
        return self.paying_for

    def happening(self) -> str:
        alone, verb = "", "for"
        if self.invocation_only:
            alone, verb = "in an invocation", "to invoke"
        elif self.activation_only:
            alone, verb = "in an activation", "to activate"
        purpose = f"{verb} {self.paying_for.one()}" if self.paying_for else alone
        return joined("is consumed", self.diet_only and "as Diet", purpose)

    def checked(self, scope: Scope, path: str) -> Self:
        if self.invocation_only and self.activation_only:
            raise DefinitionError(f"{path}.activation_only", "this rules out `invocation_only`.")
        return super().checked(scope, path)


class Sacrificed(Watching, frozen=True, kw_only=True, tag="sacrificed"):
    """The card is sacrificed, by an effect or for a cost other than Diet and Any.

    `unconsumed` leaves out an Animalia that pays a cost, for which `consumed` fires too.
    """

    unconsumed: bool = False

    animals_only = False
    phrases = ("[is] sacrificed [but not consumed {unconsumed=true}]",)

    def happening(self) -> str:
        return joined("is sacrificed", self.unconsumed and "but not consumed")


class GivesBlood(Meeting, frozen=True, kw_only=True, tag="gives_blood"):
    """The Animalia is exhausted to pay Blood. The other party is the card that it pays for."""

    happens = "pays Blood"
    preposition = "for"
    parties = ("donor", "eater")
    phrases = (
        "(pay | give | supply | is (exhausted | used) (for | as | to pay|supply [for])) [a] "
        "<blood:_> [cost|payment] [for <one:other>]",
    )


class WouldDie(Watching, frozen=True, kw_only=True, tag="would_die"):
    """The Animalia is about to die, and the ability resolves first.

    It does not die if it has then left play or been spared. `by_removal` needs a Kill or a Destroy.
    """

    in_fight: bool = False
    in_hunt: bool = False
    by_removal: bool = False

    parties = ("victim",)
    phrases = (
        "would (die | be knocked out | be (killed or destroyed | destroyed or killed) "
        "{by_removal=true}) [<how_it_died:*>]",
    )

    def happening(self) -> str:
        return joined(
            "would be Killed or Destroyed" if self.by_removal else "would die",
            *_manner(self.in_fight, self.in_hunt),
        )


class Dies(Watching, frozen=True, kw_only=True, tag="dies"):
    """The Animalia dies. A watcher must itself survive. The other party is its killer in a fight.

    `in_fight` needs a fight death, `in_hunt` one in a Hunt, and `by_this` one that this caused.
    `collected` needs it to go to a Corpse Pile, and `uncollected` not to.
    """

    in_fight: bool = False
    by_this: bool = False
    in_hunt: bool = False
    collected: bool = False
    uncollected: bool = False

    offers = ("foes",)
    parties = ("victim", "killer")
    phrases = (
        "die [fighting this {by_this=true}] [<how_it_died:*>] [and is collected "
        "{collected=true} | ((and | but) is not | without being) collected {uncollected=true}] "
        "[and this survive]",
        "is killed|destroyed <how_it_died:*>",
    )

    def checked(self, scope: Scope, path: str) -> Self:
        if self.by_this and self.card is None:
            raise DefinitionError(f"{path}.by_this", "this needs `card`, to describe the victim.")
        if self.collected and self.uncollected:
            raise DefinitionError(path, "leave out both flags to allow either.")
        return super().checked(scope, path)

    def happening(self) -> str:
        manner = _manner(self.in_fight and not self.by_this, self.in_hunt)
        survives = self.card and "and this survives"
        fate = "and is collected" if self.collected else self.uncollected and "but is not collected"
        return joined("dies", self.by_this and "fighting this", *manner, fate, survives)


class Kills(Meeting, frozen=True, kw_only=True, tag="kills"):
    """The card causes a death, in a fight or by its Kill. It need not survive.

    `collected` needs the victim to go to a Corpse Pile.
    """

    in_fight: bool = False
    in_hunt: bool = False
    collected: bool = False

    happens = "kills"
    parties = ("killer", "victim")
    phrases = (
        "kill|defeat [<one:other> | something] [<how_it_died:*>] [and collect it {collected=true}]",
    )

    def happening(self) -> str:
        manner = _manner(self.in_fight, self.in_hunt)
        return joined(super().happening(), *manner, self.collected and "and collects it")


def _manner(in_fight: bool, in_hunt: bool) -> list[str]:
    return ["in a fight"] * in_fight + ["in a Hunt"] * in_hunt


class Attacks(Watching, frozen=True, kw_only=True, tag="attacks"):
    """The Animalia is declared as an attacker or a hunter. `directly` leaves out Hunts."""

    directly: bool = False

    offers = _IN_COMBAT
    parties = ("attacker",)
    phrases = (
        "(attack | declare a attack | is declared as a attacker) [or hunt]",
        "(attack (directly | <zoowalker:_> [directly]) | make|declare a direct attack) "
        "{directly=true}",
    )

    def happening(self) -> str:
        return joined("attacks", self.directly and "directly")


class Hunts(Watching, frozen=True, kw_only=True, tag="hunts"):
    """The Animalia declares a Hunt, on a `target` that fits at that moment."""

    target: Filter | None = None

    offers = _IN_COMBAT
    parties = ("attacker", "prey")
    phrases = ("hunt [<one:target>]", "declare a hunt [on|against|targeting <one:target>]")

    @cached_property
    def other_party(self) -> Filter | None:
        return self.target

    def happening(self) -> str:
        return joined("Hunts", self.target and self.target.one())


class Hunted(Meeting, frozen=True, kw_only=True, tag="hunted"):
    """A Hunt is declared on the Animalia. The other party is the hunter."""

    happens = "is Hunted"
    preposition = "by"
    offers = _IN_COMBAT
    parties = ("prey", "attacker")
    phrases = (
        "([is | become] hunted | (is | become) [chosen as | declared] (the target of a hunt | "
        "[a | the] hunt target) | is targeted by a hunt) [by <one:other>]",
    )


class Defends(Meeting, frozen=True, kw_only=True, tag="defends"):
    """The Animalia is about to fight as a blocker or an interceptor of the other party.

    `blocking` and `intercepting` allow only the one. With `beside`, another unit of the same group
    must fit that filter.
    """

    beside: Filter | None = None
    blocking: bool = False
    intercepting: bool = False

    offers = _IN_COMBAT
    parties = ("blocker", "attacker")
    phrases = (
        "(defend [against] | block or intercept|ambush | block {blocking=true} | "
        "intercept|ambush [a hunt] {intercepting=true}) [<one:other>] "
        "[(beside | alongside | together with) <one:beside>]",
    )

    def checked(self, scope: Scope, path: str) -> Self:
        if self.blocking and self.intercepting:
            raise DefinitionError(path, "leave out both flags to allow either.")
        return super().checked(scope, path)

    def happening(self) -> str:
        verbs = ["blocks"] * (not self.intercepting) + ["intercepts"] * (not self.blocking)
        beside = self.beside and f"beside {self.beside.one()}"
        return joined(" or ".join(verbs), self.other and self.other.one(), beside)


class Blocked(Meeting, frozen=True, kw_only=True, tag="blocked"):
    """The attacker is blocked, or with `intercepted` intercepted.

    With `other`, it fires for each defender that fits.
    """

    intercepted: bool = False

    preposition = "by"
    offers = (*_IN_COMBAT, "foes")
    parties = ("attacker", "blocker")
    phrases = (
        "[is | become] (blocked | intercepted|ambushed {intercepted=true}) [by <one:other>]",
    )

    @cached_property
    def required_facts(self) -> frozenset[str]:
        return frozenset({"intercepted" if self.intercepted else "blocked"})

    def happening(self) -> str:
        by = self.other and f"by {self.other.one()}"
        return joined("is intercepted" if self.intercepted else "is blocked", by)


class Unblocked(Watching, frozen=True, kw_only=True, tag="unblocked"):
    """Nothing blocks the direct attacker, and it is about to hit."""

    happens = "is not blocked"
    offers = _IN_COMBAT
    parties = ("attacker",)
    phrases = (
        "attack [<zoowalker:_> | directly] (and is not blocked | unblocked | "
        "without being blocked | and (nobody | no 1 | nothing) block [it])",
        "is not blocked | (is | go) unblocked",
    )


class Fights(Meeting, frozen=True, kw_only=True, tag="fights"):
    """The Animalia is about to fight in an attack, on either side.

    With `other`, it fires for each foe that fits.
    """

    happens = "fights"
    offers = (*_IN_COMBAT, "foes")
    parties = ("subject", "foe")
    phrases = ("[would | is about to] fight [<one:other>]",)


class Hits(Watching, frozen=True, kw_only=True, tag="hits"):
    """The attacker has dealt damage to the opposing Zoowalker."""

    happens = "hits"
    offers = (*_IN_COMBAT, "that_much")
    parties = ("attacker",)
    phrases = (
        "hit [<zoowalker:_>] [directly | unblocked | without being blocked]",
        "(deal [direct | fight | combat | attack] damage to | damage) <zoowalker:_> [directly]",
        "(deal direct damage | deal damage to <zoowalker:_> (by | with | in) a direct attack | "
        "land|score|make a direct hit)",
    )


class Captures(Meeting, frozen=True, kw_only=True, tag="captures"):
    """The attacker's hit captures an Animalia from the opposing Zoo. It fires for each one."""

    happens = "captures"
    offers = _IN_COMBAT
    parties = ("attacker", "victim")
    phrases = ("capture [<one:other>] [(with | in | from) a [direct] attack|hit]",)


class DealsDamage(Meeting, frozen=True, kw_only=True, tag="deals_damage"):
    """The card has dealt damage to an Animalia, or with `in_fight` has done so in a fight."""

    in_fight: bool = False

    happens = "wounds"
    offers = ("that_much",)
    parties = ("subject", "wounded")
    phrases = (
        "(deal [fight|combat {in_fight=true}] damage to | damage | wound) <one:other> "
        "[<in_a_fight:_> {in_fight=true}]",
        "wound [<in_a_fight:_> {in_fight=true}]",
        "deal damage <in_a_fight:_> {in_fight=true}",
    )

    def happening(self) -> str:
        return joined(super().happening(), self.in_fight and "in a fight")


class Damaged(Meeting, frozen=True, kw_only=True, tag="damaged"):
    """The Animalia has taken damage, whether or not it lived. The other party dealt it."""

    in_fight: bool = False

    happens = "is damaged"
    preposition = "by"
    offers = ("that_much",)
    parties = ("wounded", "foe")
    phrases = (
        "([is | become] damaged | (is dealt | take) [fight|combat {in_fight=true}] damage) "
        "[by|from <one:other>] [<in_a_fight:_> {in_fight=true}]",
    )

    def happening(self) -> str:
        return joined(super().happening(), self.in_fight and "in a fight")


class Prevents(Meeting, frozen=True, kw_only=True, tag="prevents"):
    """A lasting ability of the card has lessened or redirected the other party's damage taken."""

    happens = "prevents damage"
    preposition = "to"
    offers = ("that_much",)
    parties = ("subject", "wounded")
    animals_only = False
    phrases = ("prevent damage [to <one:other>]",)


class Intercepted(Watching, frozen=True, kw_only=True, tag="intercepted"):
    """The Animalia has fought as an interceptor, whether or not it lived."""

    offers = _IN_COMBAT
    parties = ("blocker",)
    phrases = ("have fought as a interceptor",)

    def moment(self) -> str:
        return f"after {_subject(self)} has fought as an interceptor"


class FightEnds(Watching, frozen=True, kw_only=True, tag="fight_ends"):
    """The Animalia has fought in an attack, and the deaths of that fight are settled.

    A Hunt has not yet gone on. `survived` needs the Animalia to have lived.
    """

    survived: bool = False

    offers = (*_IN_COMBAT, "foes")
    phrases = ("survive (a fight | fighting) {survived=true}", "finish a fight")

    def happening(self) -> str:
        return "survives a fight" if self.survived else "finishes a fight"


class AttackEnds(Watching, frozen=True, kw_only=True, tag="attack_ends"):
    """An attack in which the Animalia fought is over, whether or not it lived.

    `survived` needs it to have lived, and `won_hunt` to be a hunter that outlived its target.
    `part` names what it was doing.
    """

    won_hunt: bool = False
    survived: bool = False
    part: Literal["attacking", "hunting", "hunted", "blocking", "intercepting"] | None = None

    offers = (*_IN_COMBAT, "foes")
    phrases = (
        "fought [and lived {survived=true}] [while <part>]",
        "outlived its target {won_hunt=true}",
        "survive combat {survived=true}",
        "survive (being hunted {part=hunted} | [a] block|blocking {part=blocking}) {survived=true}",
        "(win | complete | finish) a [successful] hunt {won_hunt=true}",
        "(successfully hunt | hunt successfully) {won_hunt=true}",
    )

    def checked(self, scope: Scope, path: str) -> Self:
        implied = replace(self, survived=False, part=None) if self.won_hunt else self
        return Watching.checked(implied, scope, path)

    @cached_property
    def required_facts(self) -> frozenset[str]:
        return super().required_facts.union([self.part] if self.part else [])

    def moment(self) -> str:
        if self.won_hunt:
            return f"after a Hunt in which {_subject(self)} outlived its target"
        how = joined(self.survived and "and lived", self.part and f"while {self.part}")
        return joined(f"after an attack in which {_subject(self)} fought", how)


def _subject(trigger: Watching) -> str:
    return trigger.card.one() if trigger.card else "its host" if trigger.host else "this"


class BecomesExhausted(Watching, frozen=True, kw_only=True, tag="exhausted"):
    """The card is exhausted: to attack, for a cost, or by an effect."""

    happens = "becomes exhausted"
    animals_only = False
    phrases = ("become|is exhausted",)


class BecomesReady(Watching, frozen=True, kw_only=True, tag="readied"):
    """The exhausted card is readied, in Refresh or by an effect."""

    happens = "becomes ready"
    animals_only = False
    phrases = ("become ready | is readied | =readies",)


class GainsCounters(Watching, frozen=True, kw_only=True, tag="gains_counters"):
    """An effect puts one or more counters on the card. `counter` names one kind."""

    counter: Label | None = None

    offers = ("that_much",)
    animals_only = False
    phrases = ("gain|get|receive (a | 1 or more) [<counter>] counter",)

    def checked(self, scope: Scope, path: str) -> Self:
        counter = self.counter and counter_named(self.counter, f"{path}.counter")
        return replace(super().checked(scope, path), counter=counter)

    @cached_property
    def required_facts(self) -> frozenset[str]:
        return frozenset([self.counter] if self.counter else [])

    def happening(self) -> str:
        return f"gains {article(joined(self.counter, 'counter'))}"


class JoinsSwarm(Watching, frozen=True, kw_only=True, tag="joins_swarm"):
    """The Animalia is stacked behind the other party. Its own ability fires as it joins."""

    happens = "joins a Swarm"
    parties = ("subject", "front")
    phrases = ("join a swarm",)


class Ravaged(Watching, frozen=True, kw_only=True, tag="ravaged"):
    """The card is Ravaged from a Zoo. Its own ability fires from wherever it went."""

    happens = "is Ravaged"
    any_zone = True
    animals_only = False
    phrases = ("[is] ravaged [from a zoo]",)


class Discarded(Watching, frozen=True, kw_only=True, tag="discarded"):
    """The card is discarded from a hand. Its own ability fires from the discard."""

    happens = "is discarded from hand"
    any_zone = True
    animals_only = False
    phrases = ("[is] discarded from [your | a] hand",)


class Collected(Watching, frozen=True, kw_only=True, tag="collected"):
    """The Animalia goes to a Corpse Pile, from play or from a Zoo. It is still its own side's."""

    happens = "is collected"
    any_zone = True
    phrases = (
        "[is] collected",
        "(is put into | enter | go to) a corpse pile",
    )


class PlayerEvent(BaseTrigger, frozen=True, kw_only=True):
    """The base of triggers that happen to a `player`."""

    player: Literal["you", "opponent", "any"] = "you"

    offers: ClassVar[tuple[str, ...]] = ("that_player",)
    does: ClassVar[tuple[str, str]]

    def moment(self) -> str:
        verb, rest = self.does
        if self.player == "you":
            return joined("whenever you", verb, rest)
        who = "your opponent" if self.player == "opponent" else "a player"
        return joined("whenever", who, with_s(verb), rest)


class Draws(PlayerEvent, frozen=True, kw_only=True, tag="draws"):
    """The player draws a card. It fires for each one, and with `extra` not in the Draw step."""

    extra: bool = False

    does = ("draw", "a card")
    phrases = (
        "<player> draw [a card] [(outside [of] | other than in|during) [your | their | the] draw "
        "[step|phase] {extra=true}]",
    )

    def moment(self) -> str:
        return joined(super().moment(), self.extra and "outside the Draw step")


class Ravages(PlayerEvent, frozen=True, kw_only=True, tag="ravages"):
    """The player Ravages one or more cards of the opposing Zoo, by a hit or an effect."""

    offers = ("that_player", "that_much")
    does = ("Ravage", "")
    phrases = ("<player> ravage [1 or more card]",)


class Searches(PlayerEvent, frozen=True, kw_only=True, tag="searches"):
    """The player searches their Zoo."""

    does = ("search", "a Zoo")
    phrases = ("<player> search your|their|a zoo",)


class SpendsCorpse(PlayerEvent, frozen=True, kw_only=True, tag="spends_corpse"):
    """The player pays with an entry of their Corpse Pile. It fires for each one."""

    does = ("spend", "a Corpse entry")
    phrases = ("<player> spend a <entry:_> [from your|their corpse pile]",)


class CorpseAdded(PlayerEvent, frozen=True, kw_only=True, tag="corpse_added"):
    """The Corpse Pile of the `player` gains an entry, whatever it is worth."""

    player: Literal["you", "opponent", "any"] = "any"

    phrases = (
        "<whose_or_any:player> corpse pile gain a <entry:_>",
        "a [new] <entry:_> (enter | is (added to | put into | created in)) "
        "<whose_or_any:player> corpse pile",
        "a [new] corpse [entry] is created",
        "<player> (gain | score | collect | add) a [new] (corpse [entry] | entry) "
        "[to your|their corpse pile]",
    )

    def moment(self) -> str:
        return f"whenever {WHOSE[self.player]} Corpse Pile gains an entry"


class TurnStep(BaseTrigger, frozen=True, kw_only=True):
    """The base of triggers at a point of the turn. `whose` says which turns."""

    whose: Literal["your", "each", "opposing"] = "your"

    category = "step"
    offers = ("that_player",)

    def turn_words(self, noun: str = "turn") -> str:
        return f"each opposing {noun}" if self.whose == "opposing" else f"{self.whose} {noun}"


class TurnStarts(TurnStep, frozen=True, kw_only=True, tag="turn_starts"):
    """A turn starts, before anything is readied."""

    phrases = (
        "[at | on] the start|beginning of <which_turns:whose> (turn | upkeep | start [step])",
        "as|when <which_turns:whose> turn start|begin",
        "at|during <which_turns:whose> start [step|phase]",
    )

    def moment(self) -> str:
        return f"as {self.turn_words()} starts"


class MainStarts(TurnStep, frozen=True, kw_only=True, tag="main_starts"):
    """Main starts, after the Draw step."""

    phrases = (
        "at the start|beginning of <which_turns:whose> main [step|phase]",
        "as|when <which_turns:whose> main [step|phase] start|begin",
    )

    def moment(self) -> str:
        return f"as {self.turn_words('Main')} starts"


class CombatStarts(TurnStep, frozen=True, kw_only=True, tag="combat_starts"):
    """Main is over and Combat starts, even if the player ends the turn without attacking."""

    phrases = (
        "at the start|beginning of <which_turns:whose> combat [step|phase]",
        "at the start|beginning of combat on|in|during <which_turns:whose> turn",
        "as|when <which_turns:whose> combat start|begin",
    )

    def moment(self) -> str:
        return f"as {self.turn_words('Combat')} starts"


class TurnEnds(TurnStep, frozen=True, kw_only=True, tag="turn_ends"):
    """A turn ends, before damage is cleared."""

    phrases = (
        "[at | on] the end of <which_turns:whose> turn",
        "as|when <which_turns:whose> turn end",
        "(at | during | at the beginning|start of) <which_turns:whose> end [step|phase]",
    )

    def moment(self) -> str:
        return f"as {self.turn_words()} ends"


class Pause(TurnStep, frozen=True, kw_only=True, tag="pause"):
    """For Instincts: after an attack is declared, and again before each of its fights.

    Without `in_combat`, also as Main starts and as the turn ends. With `before_fight`, only once
    the defenders are known, and with `after_blocks` only if they are blockers.
    """

    in_combat: bool = False
    before_fight: bool = False
    after_blocks: bool = False

    category = "pause"
    phrases = (
        "[at any time|point] during|on|in <which_turns:whose> turn",
        "[at any time|point] during|in <which_turns:whose> combat [step|phase] {in_combat=true}",
        "(after (blocker is | =blocks are) declared {after_blocks=true} | before a fight "
        "[with blocker {after_blocks=true}]) (during|in <which_turns:whose> "
        "combat | {whose=each}) {in_combat=true} {before_fight=true}",
        "after you (declare =blockers | declare a block | block) {whose=opposing} "
        "{in_combat=true} {before_fight=true} {after_blocks=true}",
        "[[at] any time|point] during|in (combat | a|any attack) {whose=each} {in_combat=true}",
        "during|in combat on|in <which_turns:whose> turn {in_combat=true}",
        "([at] any time | anytime) {whose=each}",
    )

    @cached_property
    def references(self) -> tuple[str, ...]:
        return (*self.offers, *_IN_COMBAT) if self.in_combat else self.offers

    def checked(self, scope: Scope, path: str) -> Self:
        if self.before_fight and not self.in_combat:
            raise DefinitionError(f"{path}.before_fight", "this needs `in_combat`.")
        if self.after_blocks and not self.before_fight:
            raise DefinitionError(f"{path}.after_blocks", "this needs `before_fight`.")
        return self

    def moment(self) -> str:
        during = f"during {self.turn_words('Combat' if self.in_combat else 'turn')}"
        return joined(
            self.before_fight and "before a fight", self.after_blocks and "with blockers", during
        )


class UnstatedTrigger(BaseTrigger, frozen=True, kw_only=True, tag="unstated"):
    """A moment of which only a `hint` is known. The card prints, but cannot be played."""

    hint: Label = "at an unknown moment"

    def moment(self) -> str:
        return self.hint


Trigger = (
    Invoked
    | Enters
    | Leaves
    | Consumed
    | Sacrificed
    | GivesBlood
    | WouldDie
    | Dies
    | Kills
    | Attacks
    | Hunts
    | Hunted
    | Defends
    | Blocked
    | Unblocked
    | Fights
    | Hits
    | Captures
    | DealsDamage
    | Damaged
    | Prevents
    | Intercepted
    | FightEnds
    | AttackEnds
    | BecomesExhausted
    | BecomesReady
    | GainsCounters
    | JoinsSwarm
    | Ravaged
    | Discarded
    | Collected
    | Draws
    | Ravages
    | Searches
    | SpendsCorpse
    | CorpseAdded
    | TurnStarts
    | MainStarts
    | CombatStarts
    | TurnEnds
    | Pause
    | UnstatedTrigger
)
