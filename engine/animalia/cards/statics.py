"""The abilities that hold for as long as their card is in play, and contain no effects.

`rules/characteristics.py` applies `Static`, and `rules/lasting.py` the others.
"""

from functools import cached_property
from typing import ClassVar, Literal, NamedTuple, Self

from msgspec.structs import replace

from engine.animalia.cards import costs
from engine.animalia.cards.conditions import Condition
from engine.animalia.cards.effects import TokenNames
from engine.animalia.cards.effects.bodies import direction
from engine.animalia.cards.filters import (
    ByHowMuch,
    Filter,
    HowMany,
    HowMuch,
    Worded,
    require_in_play,
    with_amounts,
)
from engine.animalia.cards.keywords import BIOMASS, EVASION_ANSWERS, counter_bonus, counter_named
from engine.animalia.cards.keywords import keyword_named as any_keyword
from engine.animalia.cards.terms import Role, Scope, badges, counted, joined, sentence, signed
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


class BaseAbility(Worded, frozen=True, kw_only=True, tag_field="kind"):
    """The base of all abilities. `role` says what one means for deck advice, beside its effects.

    `proposed` marks one that is, in whole or part, a stand-in for an unknown one.
    """

    proposed: bool = False

    category = "ability"
    role: ClassVar[Role]

    def words(self, tokens: TokenNames) -> str:
        """Return the ability's rules text. `tokens` gives each token's name by its slug."""
        raise NotImplementedError


class Lasting(BaseAbility, frozen=True, kw_only=True):
    """The base of the abilities that apply all the time, or while `condition` holds."""

    condition: Condition | None = None

    category = "law"

    def words(self, tokens: TokenNames) -> str:
        claim = with_amounts(self, lambda ability: ability.statement(tokens))
        return sentence(joined(self.condition and f"while {self.condition.words()},", claim))

    def statement(self, tokens: TokenNames) -> str:
        raise NotImplementedError

    def worth(self, damage: int) -> float:
        """Estimate, in points of Damage, what it gives the player or the card that it applies to.

        `damage` is that card's Damage. For `Static`, the bot adds the numbers and keywords.
        """
        raise NotImplementedError


class Affecting(Lasting, frozen=True, kw_only=True):
    """The base of the lasting abilities that say something of the cards that they `affect`."""

    affects: Literal["self", "host"] | Filter

    category = "predicate"
    animals_only: ClassVar[bool] = True

    def checked(self, scope: Scope, path: str) -> Self:
        require_in_play((self.affects,), f"{path}.affects")
        if isinstance(self.affects, str):
            scope.require(self.affects, f"{path}.affects")
        elif self.animals_only and self.affects.card_type != "animalia":
            raise DefinitionError(f"{path}.affects", "only Animalia can be affected.")
        return self

    def statement(self, tokens: TokenNames) -> str:
        if isinstance(self.affects, Filter):
            return f"{self.affects.each()} {self.predicate(tokens)}"
        return f"{'this' if self.affects == 'self' else 'its host'} {self.predicate(tokens)}"

    def predicate(self, tokens: TokenNames) -> str:
        raise NotImplementedError


class Conduct(NamedTuple):
    """Something that an Animalia can be forbidden or allowed.

    Its worth to the Animalia is `flat`, plus `share` of its Damage. `party` introduces the other
    card in a `Limit`, and is None where there is none.
    """

    words: str
    phrase: str
    flat: float
    share: float = 0.0
    party: str | None = None


Ban = Literal[
    "attack",
    "defend",
    "be_hunted",
    "attack_directly",
    "hunt",
    "block",
    "intercept",
    "be_blocked",
    "be_intercepted",
    "be_blocked_by_one",
    "be_blocked_by_several",
    "be_targeted",
    "be_killed",
    "be_destroyed",
    "be_exhausted",
    "be_moved",
    "be_affected_by_environments",
    "be_weakened_by_environments",
    "be_poisoned",
    "be_collected",
    "be_consumed",
    "be_equipped",
    "pay_blood",
    "swarm",
    "ready",
    "use_abilities",
    "be_sacrificed",
    "change_control",
]
# A phrase that starts with "be" may share that word, as in "be Hunted or blocked".
BANS: dict[Ban, Conduct] = {
    "attack": Conduct("attack", "attack | declare [a] attack", 0, -1),
    "attack_directly": Conduct(
        "attack directly",
        "attack (directly | <zoowalker:_> [directly]) | make direct attack",
        0,
        -0.8,
    ),
    "hunt": Conduct("Hunt", "hunt | declare [a] hunt", 0, -0.2, ""),
    "defend": Conduct("block or intercept", "defend [against]", -0.3, 0, ""),
    "block": Conduct("block", "block", -0.3, 0, ""),
    "intercept": Conduct("intercept", "intercept [hunt] | ambush", -0.1, 0, ""),
    "be_hunted": Conduct(
        "be Hunted",
        "be (hunted | [chosen|picked as] (the target of [a] hunt | [a] hunt target) | "
        "targeted by [a] hunt)",
        *(0.3, 0, "by"),
    ),
    "be_blocked": Conduct("be blocked", "be blocked", 0, 0.5, "by"),
    "be_intercepted": Conduct("be intercepted", "be intercepted|ambushed", 0, 0.1, "by"),
    "be_blocked_by_one": Conduct(
        "be blocked by only one Animalia",
        "be blocked (by (only 1 | a single | just 1 | fewer than 2) animalia | "
        "except by 2 or more [animalia])",
        *(0, 0.25),
    ),
    "be_blocked_by_several": Conduct(
        "be blocked by more than one Animalia",
        "be blocked by (more than 1 | 2 or more) animalia|blocker",
        *(0, 0.1),
    ),
    "be_targeted": Conduct("be targeted", "be targeted|chosen", 0.4, 0, "by"),
    "be_killed": Conduct("be Killed", "be killed", 0.3, 0, "by"),
    "be_destroyed": Conduct("be Destroyed", "be destroyed", 0.2, 0, "by"),
    "be_exhausted": Conduct("be exhausted", "be exhausted", 0.1, 0, "by"),
    "be_moved": Conduct("be returned to hand", "be returned to [<owners:_>] hand", 0.1, 0, "by"),
    "be_affected_by_environments": Conduct(
        "be affected by Environments", "be affected by <environments:_>", 0.1
    ),
    "be_weakened_by_environments": Conduct(
        "lose Damage or Defense to Environments",
        "lose damage or defense to|from <environments:_>",
        0.1,
    ),
    "be_poisoned": Conduct("die of Neurotoxin", "die of neurotoxin", 0.1),
    "be_collected": Conduct("be collected", "be collected|captured", 0.6),
    "be_consumed": Conduct("be consumed", "be consumed", -0.8),
    "be_sacrificed": Conduct("be sacrificed", "be sacrificed", -0.1),
    "change_control": Conduct("change control", "change control|side | be stolen", 0.1),
    "be_equipped": Conduct("carry Equipment", "carry|hold|wear equipment | be equipped", -0.1),
    "pay_blood": Conduct(
        "pay Blood", "(pay | supply | give | be used|exhausted (for | as | to pay)) <blood:_>", -0.1
    ),
    "swarm": Conduct("join a Swarm", "[form or] join|form [a] swarm | swarm", -0.1),
    "ready": Conduct(
        "ready in Refresh",
        "ready (in | during) [your | <controllers:_> | the] refresh [step|phase]",
        *(-0.3, -0.7),
    ),
    "use_abilities": Conduct(
        "use activated abilities",
        "(use [its | their] activated | activate [its | their]) ability",
        -0.2,
    ),
}

Permit = Literal[
    "strike_first",
    "kill_by_any_damage",
    "overflow",
    "attack_twice",
    "defend_twice",
    "block_twice",
    "block_freely",
    "defend_freely",
    "defend_exhausted",
    "answer_fly",
    "answer_dive",
    "answer_burrow",
    "be_consumed_at_once",
    "must_attack",
    "lure",
    "must_hunt",
    "must_block",
    "must_be_blocked",
    "carry_two",
    "archived",
]
_EACH_TURN = "(each | per | a | every) turn"
_TWICE = (
    "(twice | [up to] 2 time | [against] ((a | 1) additional | [up to] 2) "
    f"(time | attacker | attack | animalia)) [{_EACH_TURN}]"
)
_FREELY = f"[against] any number of time|attacker|attack [{_EACH_TURN}]"
_ANSWERS = (
    "can|may block [(and | or) intercept|ambush] ((animalia|attacker with {0} | {0} "
    "[animalia|attacker]) [as though|if it (had {0} | was <yield_name:_>)] | "
    "as though|if (it | they) had {0})"
)
PERMITS: dict[Permit, Conduct] = {
    "strike_first": Conduct(
        "strikes first",
        "(strike | hit | deal [its | their] [fight|combat] damage) first "
        "[<in_a_fight:_>] | deal [its | their] [fight|combat] damage before "
        "(its opponent | the other animalia) [do] [<in_a_fight:_>]",
        *(0, 0.35),
    ),
    "kill_by_any_damage": Conduct("makes any damage lethal", "make any damage lethal", 1.5),
    "overflow": Conduct("hits with its excess damage", "hit with its excess damage", 0, 0.2),
    "attack_twice": Conduct(
        "can attack twice a turn",
        f"can|may (attack (twice | 2 time | a additional time) | make a second attack) "
        f"({_EACH_TURN} | (during | in) each (combat | of your turn))",
        0,
        0.9,
    ),
    "defend_twice": Conduct(
        "can defend twice a turn",
        f"can|may (defend | block or intercept|ambush) {_TWICE}",
        0.6,
    ),
    "block_twice": Conduct("can block twice a turn", f"can|may block {_TWICE}", 0.6),
    "block_freely": Conduct("can block any number of times", f"can|may block {_FREELY}", 0.8),
    "defend_freely": Conduct(
        "can defend any number of times",
        f"can|may (defend | block or intercept|ambush) {_FREELY}",
        0.9,
    ),
    "defend_exhausted": Conduct(
        "can defend while exhausted",
        "can|may (defend | block [(or | and) intercept|ambush]) [even] (while | when | if) "
        "[it is] exhausted",
        0.5,
    ),
    "answer_fly": Conduct("can block Animalia with Fly", _ANSWERS.format("fly"), 0.3),
    "answer_dive": Conduct("can block Animalia with Dive", _ANSWERS.format("dive"), 0.3),
    "answer_burrow": Conduct("can block Animalia with Burrow", _ANSWERS.format("burrow"), 0.3),
    "be_consumed_at_once": Conduct(
        "can be consumed on the turn it arrives",
        "can|may be consumed (immediately | right away | on its|their entry turn | "
        "[on | in | during] "
        "the [same] turn [that] it|they "
        "(arrive | enter [play] | come into play | is invoked|played))",
        0.5,
    ),
    "must_attack": Conduct(
        "must attack if able",
        "must attack [each|every turn] [if able | if it can] | attack each|every turn|combat if "
        "able",
        -0.4,
    ),
    "lure": Conduct(
        "must be Hunted before others",
        "must be hunted [if able] (before [your | any] other [animalia] | first) | must be hunted "
        "if able",
        0.2,
    ),
    "carry_two": Conduct("can carry two Equipment", "can|may carry [up to] 2 equipment", 0.2),
    "archived": Conduct(
        "goes to the Archive in place of the discard",
        "go to the archive (in place | instead) of the discard",
        -0.1,
    ),
    "must_hunt": Conduct("must Hunt if able", "must hunt [each turn] [if able | if it can]", -0.4),
    "must_block": Conduct("must block if able", "must block [if able | if it can]", -0.5),
    "must_be_blocked": Conduct("must be blocked if able", "must be blocked [if able]", 0, 0.1),
}


class Static(Affecting, frozen=True, kw_only=True, tag="static"):
    """Changes the Animalia that it `affects`, for as long as this card is in play.

    `base_damage` and `base_defense` replace the printed numbers. `damage` and `defense` are added,
    once for each card that fits `per` if that is given. With `floor`, they are applied last and
    leave at least 0/1. `swapped` exchanges the two. `corpse_value` replaces the printed one, and
    `value_change` is added to it. `keywords`, `yields` and `traits` are granted, and each of
    `extra_yields` adds a unit. `loses` removes keywords and `loses_yields` Yields. `no_evasion`
    keeps a keyword but ends its evasion. `blank` takes away its own keywords, or its abilities too.
    `families`, and with `chosen_family` the one that this card named, are added to its own.
    It gains the printed keywords of the cards that fit `keywords_of`, except Baby and Biomass.
    """

    damage: ByHowMuch = 0
    defense: ByHowMuch = 0
    per: Filter | None = None
    floor: bool = False
    keywords: tuple[Label, ...] = ()
    yields: tuple[Label, ...] = ()
    traits: tuple[Label, ...] = ()
    loses: tuple[Label, ...] = ()
    no_evasion: tuple[Label, ...] = ()
    corpse_value: Amount | None = None
    cannot: tuple[Ban, ...] = ()
    can: tuple[Permit, ...] = ()
    base_damage: HowMuch | None = None
    base_defense: HowMuch | None = None
    swapped: bool = False
    value_change: ByHowMuch = 0
    extra_yields: tuple[Label, ...] = ()
    loses_yields: tuple[Label, ...] = ()
    blank: Literal["keywords", "abilities"] | None = None
    families: tuple[Label, ...] = ()
    chosen_family: bool = False
    keywords_of: Filter | None = None

    role = "changes"
    phrases = (
        "[get | gain | have] [a additional | another] <change:*> [<floor:_> {floor=true}]",
        "have|gain|get <grants:*>",
        "(count as | is|become [also]) <identities:*> [as well | too | in addition]",
        "lose <losses:*>",
        "lose all [its | their] [other] (keyword {blank=keywords} | ability {blank=abilities} | "
        "(keyword and ability | ability and keyword) {blank=abilities})",
        "get no evasion from <keywords_or:no_evasion>",
        "(have [a] corpse value [of] | is worth) <integer:corpse_value> [corpse value]",
        "have <integer:corpse_value> corpse value",
        "have|get|gain <signed:value_change> corpse value",
        "is worth <more_or_less:value_change> [corpse value | point]",
        "have <more_or_less:value_change> corpse value",
        "(have base [damage and defense | stats] | become [a] | is [a]) <base:*>",
        "have [base] (damage <size:base_damage> | defense <size:base_defense>)",
        "have its|their damage and defense swapped|switched {swapped=true}",
        "have|gain|provide|supply|yield <extra_yield:extra_yields>",
        "<permit:can>",
        "have the keyword of <each:keywords_of>",
        "belong to (<granted_family:families> | the chosen family {chosen_family=true}) "
        "[in addition to its|their other family]",
    )

    def checked(self, scope: Scope, path: str) -> Self:
        if not (self.changes_numbers or self._changes()):
            raise DefinitionError(path, "this static ability changes nothing.")
        format = scope.format

        def keywords(field: str) -> tuple[str, ...]:
            where = f"{path}.{field}"
            plain = replace(format, print_only_keywords=())
            words = tuple(any_keyword(word, plain, where) for word in getattr(self, field))
            if BIOMASS in words:
                raise DefinitionError(where, f"{BIOMASS} is not a keyword that can change.")
            return words

        def yields(field: str) -> tuple[str, ...]:
            return tuple(format.yield_named(w, f"{path}.{field}") for w in getattr(self, field))

        where = f"{path}.no_evasion"
        evasions = (known_word(w, EVASION_ANSWERS, "keyword here", where) for w in self.no_evasion)
        return replace(
            super().checked(scope, path),
            keywords=keywords("keywords"),
            loses=keywords("loses"),
            no_evasion=tuple(evasions),
            **{field: yields(field) for field in ("yields", "extra_yields", "loses_yields")},
        )

    @cached_property
    def changes_numbers(self) -> bool:
        is_set = (self.corpse_value, self.base_damage, self.base_defense) != (None, None, None)
        return is_set or bool(self.damage or self.defense or self.value_change or self.swapped)

    @cached_property
    def grants(self) -> bool:
        words = self.keywords or self.yields or self.traits or self.keywords_of
        return bool(words) or self.grants_families

    @cached_property
    def takes_away(self) -> bool:
        return bool(self.loses or self.no_evasion or self.loses_yields)

    @cached_property
    def grants_families(self) -> bool:
        return bool(self.families) or self.chosen_family

    def words(self, tokens: TokenNames) -> str:
        counts_nothing = self.per and not (self.damage or self.defense)
        return replace(self, per=None).words(tokens) if counts_nothing else super().words(tokens)

    def statement(self, tokens: TokenNames) -> str:
        if isinstance(self.affects, Filter) and not replace(self, cannot=())._changes():
            other = self.affects.other and "other"
            return joined("no", other, self.affects.noun(), "can", self._bans())
        return super().statement(tokens)

    def predicate(self, tokens: TokenNames) -> str:
        return listing(self._changes())

    def _bans(self) -> str:
        return listing([BANS[ban].words for ban in self.cannot], "or")

    def _changes(self) -> list[str]:
        per = f" for {self.per.each()}" if self.per else ""
        floor = ", down to 0/1 at worst" if self.floor else ""
        gains = [*(f"the {t} trait" for t in self.traits), badges(self.yields), *self.keywords]
        losses = [*map("[{}]".format, self.loses_yields), *self.loses]
        changes = [
            self.blank and f"loses all {self.blank}",
            self.base_damage is not None and f"has base Damage {self.base_damage}",
            self.base_defense is not None and f"has base Defense {self.base_defense}",
            (self.damage or self.defense)
            and f"gets {signed(self.damage, self.defense)}{per}{floor}",
            self.swapped and "has its Damage and Defense swapped",
            any(gains) and f"has {listing([gain for gain in gains if gain])}",
            *(f"supplies 1 more [{name}]" for name in self.extra_yields),
            *(f"also belongs to the {name} family" for name in self.families),
            self.keywords_of and f"has the keywords of {self.keywords_of.each()}",
            self.chosen_family and "also belongs to the chosen family",
            losses and f"loses {listing(losses)}",
            self.no_evasion and f"gets no evasion from {listing(self.no_evasion, 'or')}",
            self.corpse_value is not None and f"has Corpse Value {self.corpse_value}",
            self.value_change and f"gets {self.value_change:+} Corpse Value".replace("-", "−"),
            *(PERMITS[permit].words for permit in self.can),
            self.cannot and f"cannot {self._bans()}",
        ]
        return [change for change in changes if isinstance(change, str)]

    def worth(self, damage: int) -> float:
        conduct = [*(BANS[ban] for ban in self.cannot), *(PERMITS[permit] for permit in self.can)]
        worth = sum([each.flat + each.share * damage for each in conduct], 0.0)
        worth += 0.4 * (len(self.extra_yields) - len(self.loses_yields))
        worth += 0.2 * self.grants_families + 0.5 * bool(self.keywords_of)
        return worth - 0.2 * direction(self.value_change) - 0.8 * bool(self.blank)


class Limit(Affecting, frozen=True, kw_only=True, tag="limit"):
    """The Animalia that it `affects` `cannot` do a thing where the other card fits `other`."""

    cannot: Ban
    other: Filter

    role = "neutral"

    def checked(self, scope: Scope, path: str) -> Self:
        require_in_play((self.other,), f"{path}.other")
        if BANS[self.cannot].party is None:
            raise DefinitionError(f"{path}.cannot", "no other card takes part in this.")
        return super().checked(scope, path)

    def predicate(self, tokens: TokenNames) -> str:
        ban = BANS[self.cannot]
        return joined("cannot", ban.words, ban.party, self.other.one())

    def worth(self, damage: int) -> float:
        ban = BANS[self.cannot]
        return 0.5 * (ban.flat + ban.share * damage)


class DamageChange(Affecting, frozen=True, kw_only=True, tag="damage_change"):
    """Changes the damage that the Animalia it `affects` takes, or with `dealt` deals.

    `change` is added each time, or the damage is `doubled`. With neither, all is prevented. `only`
    limits it to fights, those of Hunts, effects, or hits on a Zoowalker. `other` is the other card.
    With `once_per_turn`, only the first damage of a turn is changed. With `spread`, a negative
    `change` is all that is prevented in a turn, however many blows it takes to use up, and
    `per_fight` renews that for each fight. Damage that is `redirected` goes to this card instead.
    """

    dealt: bool = False
    change: Change | None = None
    doubled: bool = False
    only: Literal["fights", "hunts", "effects", "hits"] | None = None
    other: Filter | None = None
    once_per_turn: bool = False
    spread: bool = False
    per_fight: bool = False
    redirected: bool = False

    role = "neutral"
    phrases = (
        "take <changed_damage:*> [<from_what:*>] [<first_time:_> {once_per_turn=true}]",
        "(cannot (be damaged | be dealt damage | take damage) | is immune to damage) "
        "[<from_what:*>]",
        "deal|do <changed_damage:*> [<to_what:*>] [<first_time:_> {once_per_turn=true}] "
        "{dealt=true}",
        "ravage <more_or_less:change> [card] [<on_a_hit:_>] {dealt=true} {only=hits}",
        "ignore the first <fewer:change> damage [<from_what:*>] [[that] it (take | would take) | "
        "dealt to it] (each turn | <each_fight:*>) {spread=true}",
        "pass its damage [<from_what:*>] to <self:_> [<first_time:_> {once_per_turn=true}] "
        "{redirected=true}",
    )

    def checked(self, scope: Scope, path: str) -> Self:
        require_in_play((self.other,), f"{path}.other")
        if self.change == 0:
            raise DefinitionError(f"{path}.change", "leave this out to prevent all the damage.")
        if self.doubled and self.change is not None:
            raise DefinitionError(f"{path}.doubled", "give either this or `change`.")
        if self.spread and (self.dealt or self.once_per_turn or (self.change or 0) >= 0):
            raise DefinitionError(f"{path}.spread", "this needs less damage taken, at any time.")
        if self.per_fight and not (self.spread and self.only == "fights"):
            raise DefinitionError(f"{path}.per_fight", "this needs `spread` and `only: fights`.")
        if self.redirected:
            scope.require("self", f"{path}.redirected")
            if self.affects == "self" or self.dealt or self.change or self.doubled:
                raise DefinitionError(f"{path}.redirected", "this moves all that another takes.")
        if self.only == "hits" and (self.other or not self.dealt):
            raise DefinitionError(f"{path}.only", "a hit is dealt, and to no card.")
        return super().checked(scope, path)

    def applied_to(self, damage: int) -> int:
        if self.change is not None:
            return max(0, damage + self.change)
        return min(2 * damage, LARGEST_NUMBER) if self.doubled else 0

    def predicate(self, tokens: TokenNames) -> str:
        amount = _more_or_less(self.change) if self.change else "double" if self.doubled else "no"
        ways = {"fights": "in fights", "effects": "by effects", "hits": "to Zoowalkers", None: ""}
        ways["hunts"] = "in Hunts"
        verb = f"{'deals' if self.dealt else 'takes'} {amount} damage"
        spread = self.spread and f"ignores the first {-(self.change or 0)} damage"
        return joined(
            spread or (verb if not self.redirected else "passes its damage"),
            not self.per_fight and ways[self.only],
            self.other and f"{'to' if self.dealt else 'from'} {self.other.one()}",
            self.redirected and "to this card",
            self.once_per_turn and "the first time each turn",
            self.spread and ("in each fight" if self.per_fight else "each turn"),
        )

    def worth(self, damage: int) -> float:
        usual = damage if self.dealt else 4
        change = self.change or self.applied_to(usual) - usual
        reach = 0.5 if self.other or self.redirected or self.only not in (None, "fights") else 1.0
        return reach * (1.2 * change if self.dealt else -0.6 * change)


def _more_or_less(change: int) -> str:
    return f"{abs(change)} {'more' if change > 0 else 'less'}"


class Arrival(Affecting, frozen=True, kw_only=True, tag="arrival"):
    """The cards that it `affects` enter play `exhausted`, or with `count` of a `counter`.

    With `invoked`, it passes over those that are created or put into play.
    """

    exhausted: bool = False
    counter: Label | None = None
    count: HowMany = 1
    invoked: bool = False

    role = "neutral"
    animals_only = False
    phrases = (
        "(enter|arrive [play | the field] | come (into play | in)) [exhausted {exhausted=true}] "
        "[[and] with <counters:*> [on it|them]] [when invoked {invoked=true}]",
    )

    def scope_within(self, scope: Scope) -> Scope:
        return scope.with_references("paid") if self.affects == "self" else scope

    def checked(self, scope: Scope, path: str) -> Self:
        if self.affects == "host":
            raise DefinitionError(f"{path}.affects", "a host is in play already.")
        if self.counter is None and (not self.exhausted or self.count != 1):
            raise DefinitionError(path, "give a `counter`, or `exhausted` alone.")
        counter = self.counter and counter_named(self.counter, f"{path}.counter")
        return replace(super().checked(scope, path), counter=counter)

    def predicate(self, tokens: TokenNames) -> str:
        counters = self.counter and f"with {counted(self.count, f'{self.counter} counter')}"
        return joined(
            "enters play", self.exhausted and "exhausted", counters, self.invoked and "when invoked"
        )

    def worth(self, damage: int) -> float:
        bonus = counter_bonus(self.counter or "")
        counters = direction(self.count) * (1.6 * bonus[0] + 0.5 * bonus[1])
        return counters - self.exhausted * (0.3 + 0.3 * damage)


class CostChange(Affecting, frozen=True, kw_only=True, tag="cost_change"):
    """The cards that it `affects` cost the symbols of `cost` less to invoke, or `more`.

    It does so `count` times. Without `cost`, it takes off the Resource symbol that the player is
    shortest of, or else an Any. `keeps_one` leaves at least one of the symbol. With
    `once_per_turn`, only a player's first such card of a turn is changed.
    """

    cost: str = ""
    more: bool = False
    count: HowMany = 1
    keeps_one: bool = False
    once_per_turn: bool = False

    role = "pays"
    animals_only = False

    def checked(self, scope: Scope, path: str) -> Self:
        if self.affects == "host":
            raise DefinitionError(f"{path}.affects", "a host is in play already.")
        if self.more and (self.keeps_one or not self.cost):
            raise DefinitionError(f"{path}.more", "this needs `cost`, and no `keeps_one`.")
        columns = costs.parse_cost(self.cost, scope.format, f"{path}.cost")
        return replace(super().checked(scope, path), cost=costs.format_cost(columns))

    def predicate(self, tokens: TokenNames) -> str:
        return joined(
            f"costs {self.cost or '1 Resource'} {'more' if self.more else 'less'} to invoke",
            self.count != 1 and f"{self.count} times",
            self.keeps_one and "to a minimum of 1",
            self.once_per_turn and "the first time each turn",
        )

    def worth(self, damage: int) -> float:
        return -1.0 if self.more else 1.0


class DiscardPlay(Affecting, frozen=True, kw_only=True, tag="discard_play"):
    """The cards that it `affects` can be played from their owner's discard, as if from hand.

    `plus` is paid in addition. With `once_per_turn`, it allows each player one card a turn.
    """

    plus: str = ""
    once_per_turn: bool = False

    role = "supplies"
    animals_only = False
    phrases = (
        "can|may be invoked|played from (your | <owners:_>) discard [pile] "
        "[by paying <symbols:plus> in addition] [, but only 1 card each turn {once_per_turn=true}]",
    )

    def checked(self, scope: Scope, path: str) -> Self:
        if self.affects == "host":
            raise DefinitionError(f"{path}.affects", "a host is in play already.")
        plus = costs.format_cost(costs.parse_cost(self.plus, scope.format, f"{path}.plus"))
        return replace(super().checked(scope, path), plus=plus)

    def predicate(self, tokens: TokenNames) -> str:
        return joined(
            "can be invoked from its owner's discard",
            self.plus and f"by paying {self.plus} in addition",
            self.once_per_turn and "but only one card each turn",
        )

    def worth(self, damage: int) -> float:
        return 2.0


_WHO = {"you": "you", "opponent": "your opponent", "any": "each player"}


class Allowance(Lasting, frozen=True, kw_only=True, tag="allowance"):
    """Adds `change` to a `player`'s draws in each Draw step, or to their Resource plays."""

    player: Literal["you", "opponent", "any"] = "you"
    of: Literal["draws", "resource_plays"]
    change: Change = 1

    role = "neutral"
    phrases = (
        "[<players:player>] draw <more_or_less:change> card "
        "(in | during | at) (each [of your|their] | your | their | the) draw [step|phase] "
        "{of=draws}",
        "[<players:player>] draw <more_or_less:change> card (each | per) turn {of=draws}",
        "(in | during) (each | your | their) draw [step|phase] , [<players:player>] draw "
        "<more_or_less:change> card {of=draws}",
        "[<players:player>] may|can play <more_or_less:change> resource [card] "
        "[(each | per | a) turn | (on | during | in) [each of] your|their turn|main] "
        "{of=resource_plays}",
    )

    def checked(self, scope: Scope, path: str) -> Self:
        if self.change == 0:
            raise DefinitionError(f"{path}.change", "this changes nothing.")
        return self

    def statement(self, tokens: TokenNames) -> str:
        who = _WHO[self.player]
        amount, plural = _more_or_less(self.change), "s" * (abs(self.change) > 1)
        if self.of == "resource_plays":
            return f"{who} may play {amount} Resource{plural} each turn"
        return f"{who} draw{'s' * (who != 'you')} {amount} card{plural} in each Draw step"

    def worth(self, damage: int) -> float:
        return self.change * (3.0 if self.of == "draws" else 1.5)


class AttackCap(Lasting, frozen=True, kw_only=True, tag="attack_cap"):
    """A `player` can attack or Hunt with at `most` this many Animalia in a turn."""

    player: Literal["you", "opponent", "any"] = "any"
    most: Count

    role = "neutral"
    phrases = (
        "<players:player> (cannot attack with more than | can|may attack with (no more than | at "
        "most | only | a maximum of) | can|may only attack with) <integer:most> animalia "
        "(each | per | a) turn",
        "(no more than | at most | only) <integer:most> animalia can|may attack (each | per | a) "
        "turn",
    )

    def statement(self, tokens: TokenNames) -> str:
        return f"{_WHO[self.player]} can attack with at most {self.most} Animalia each turn"

    def worth(self, damage: int) -> float:
        return -3.0 / self.most


class Exposure(Lasting, frozen=True, kw_only=True, tag="exposure"):
    """Both players can see a `player`'s hand, or the top card of their Zoo."""

    player: Literal["you", "opponent", "any"] = "you"
    of: Literal["hand", "top"]

    role = "neutral"
    phrases = (
        "[<players:player>] play with (your|their hand {of=hand} | "
        "the top card of your|their zoo {of=top}) revealed",
    )

    def statement(self, tokens: TokenNames) -> str:
        verb, own = ("play", "your") if self.player == "you" else ("plays", "their")
        cards = f"{own} hand" if self.of == "hand" else f"the top card of {own} Zoo"
        return f"{_WHO[self.player]} {verb} with {cards} revealed"

    def worth(self, damage: int) -> float:
        return -0.3


class Prohibition(Lasting, frozen=True, kw_only=True, tag="prohibition"):
    """No card that fits `card` can be played."""

    card: Filter

    role = "neutral"
    phrases = (
        "no <nominals:card> can|may be played|invoked",
        "<every:card> cannot be played|invoked",
    )

    def checked(self, scope: Scope, path: str) -> Self:
        require_in_play((self.card,), f"{path}.card")
        return self

    def statement(self, tokens: TokenNames) -> str:
        return joined("no", self.card.other and "other", self.card.noun(), "can be played")

    def worth(self, damage: int) -> float:
        return -2.0


class Requirement(BaseAbility, frozen=True, kw_only=True, tag="requirement"):
    """This card can be played only while `condition` holds."""

    condition: Condition

    role = "neutral"
    phrases = (
        "<play_this:_> only (if | while | as long as) <condition>",
        "(<self:_> can|may only be | <self:_> can|may be) invoked|played [only] "
        "if|while <condition>",
        "(<self:_> cannot be invoked|played | you cannot invoke|play <self:_>) unless <condition>",
    )

    def words(self, tokens: TokenNames) -> str:
        return f"Play this only if {self.condition.words()}."


class Attachment(BaseAbility, frozen=True, kw_only=True, tag="attachment"):
    """This card needs a host that fits `to`, and enters play attached to it.

    It is discarded when the host leaves, unless it `outlives_host`. Equipment needs no such
    ability to attach to one of your Animalia.
    """

    to: Filter
    outlives_host: bool = False

    role = "neutral"
    phrases = ("play <self:_> onto <one:to>",)

    def checked(self, scope: Scope, path: str) -> Self:
        require_in_play((self.to,), f"{path}.to")
        if self.to.card_type != "animalia":
            raise DefinitionError(f"{path}.to", "only an Animalia can be a host.")
        return self

    def words(self, tokens: TokenNames) -> str:
        stays = " It stays in play when its host leaves." if self.outlives_host else ""
        return f"Play this onto {with_amounts(self, lambda ability: ability.to.one())}.{stays}"


class Uncancellable(BaseAbility, frozen=True, kw_only=True, tag="uncancellable"):
    """No response can cancel this card."""

    role = "neutral"
    phrases = ("[<self:_> ['s invocation] | its invocation] cannot be cancelled|countered",)

    def words(self, tokens: TokenNames) -> str:
        return "This cannot be cancelled."


class Irreplaceable(BaseAbility, frozen=True, kw_only=True, tag="irreplaceable"):
    """While this is in play, no Environment can replace the active one. Effects can discard it."""

    role = "neutral"
    phrases = (
        "no environment can be played over the active 1",
        "[<self:_> | it | the active environment] cannot be replaced [by another environment] "
        "[while [it is] active]",
    )

    def words(self, tokens: TokenNames) -> str:
        return "No Environment can be played over the active one."


class CheatDeath(BaseAbility, frozen=True, kw_only=True, tag="cheat_death"):
    """When this Animalia would die, you may `consume` another of yours instead.

    It then returns as a new arrival, ready and unhurt, without firing entry triggers.
    """

    consume: Filter

    role = "supplies"

    def checked(self, scope: Scope, path: str) -> Self:
        require_own_animals(self.consume, f"{path}.consume")
        return self

    def words(self, tokens: TokenNames) -> str:
        meal = with_amounts(self, lambda it: f"{replace(it.consume, other=True).one()} instead")
        return (
            f"If this would die, you may consume {meal}. "
            "It then returns ready and unhurt, as a new arrival."
        )


class Revival(BaseAbility, frozen=True, kw_only=True, tag="revival"):
    """You may invoke Animalia cards from your Corpse Pile, each leaving a token of its score.

    Every Resource symbol that your ready Resources cannot pay costs `any_per_symbol` Any instead.
    """

    any_per_symbol: Count = 2

    role = "supplies"

    def words(self, tokens: TokenNames) -> str:
        price = costs.format_cost([costs.CostColumn((costs.ANY,), self.any_per_symbol)])
        return (
            "You may invoke Animalia cards out of your Corpse Pile; each leaves a trophy of the "
            f"same score behind. Pay {price} for each Resource symbol that you cannot meet."
        )


class UnstatedAbility(BaseAbility, frozen=True, kw_only=True, tag="unstated"):
    """An ability of which only a `hint` is known. The card prints, but cannot be played."""

    hint: Label

    role = "neutral"

    def words(self, tokens: TokenNames) -> str:
        return sentence(f"{self.hint} (details unknown)")


def require_own_animals(filter: Filter, path: str) -> None:
    require_in_play((filter,), path)
    if filter.card_type != "animalia" or filter.controller != "you":
        raise DefinitionError(path, "this takes your own Animalia: give `controller: you`.")
