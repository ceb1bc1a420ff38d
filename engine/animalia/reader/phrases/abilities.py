"""The sentences that start an ability with a trigger or a cost."""

from collections.abc import Iterator

from msgspec.structs import asdict, replace

from engine.animalia.cards import abilities as terms
from engine.animalia.cards import costs, statics, triggers
from engine.animalia.cards import effects as fx
from engine.animalia.cards.abilities import If, Later, May
from engine.animalia.cards.conditions import Done, Fits, YourTurn
from engine.animalia.cards.filters import Filter, Selection
from engine.animalia.cards.terms import terms_in, with_parts
from engine.animalia.cards.triggers import Defends, Fights
from engine.animalia.reader.assembly import passage_effects
from engine.animalia.reader.drafts import (
    AT_ONCE,
    IT,
    OWN,
    PLAIN,
    PRESENT,
    SUBJECT,
    TAKES_THE_REST,
    THEIR,
    THEY,
    UNSAID,
    Draft,
    Effects,
    Pronoun,
    Reported,
    both,
    explained,
    holds_any,
)
from engine.animalia.reader.grammar import Source, alias, lookahead, record, rule, scanner, series
from engine.animalia.reader.phrases.actions import as_price
from engine.animalia.reader.phrases.instructions import (
    concatenated,
    count_reached,
    reported,
)
from engine.animalia.reader.phrases.triggers import DECLARATIONS, Triggers

lookahead(
    "one_clause", lambda source, at: ";" not in source.words[:at] or "enters" in source.words[:at]
)
# Once fired, these resolve whether or not their card is still there.
_OUTLASTING = (*DECLARATIONS, Fights, triggers.FightEnds, triggers.Intercepted, triggers.Kills)
record("body", "<effects>", "then <effects> {plain=true}")
rule("body", "<effects> <where>", penalty=1)(
    lambda effects, where: (e := explained(effects, where)) and (("effects", e),)
)


@rule(
    "heads",
    "[for each zoowalker : {each_player=true}] [<limit:*> (, | :)] <cue:*> [: | —] , <body:*> "
    "[, [but] [only | max | limit] <limit:*> | , even if <reference:_> die|died "
    "{despite_death=true}]",
    "[for each zoowalker : {each_player=true}] <cue:*> , if <condition:gate> , then <effects> "
    "{plain=true}",
)
@rule(
    "heads",
    "<body:*> <one_clause:_> <cue:*> [, (if | as long as | while) <condition:gate> | (; | "
    ", and) <effects:sequel>] {leads=true}",
    penalty=2,
)
def _triggered(
    triggers: Triggers,
    effects: Effects,
    sequel: Effects = (),
    plain: bool = False,
    on_your_turn: bool = False,
    **more: Draft,
) -> Draft:
    is_limited = more.get("once_per_turn") or more.get("once_per_game")
    if "twice_per_turn" in more or (len(triggers) > 1 and is_limited):
        return None
    if sequel and not (
        isinstance(sequel[0], If) and holds_any(effects, fx.RemoveCounters, fx.AddCounters)
    ):
        return None
    if more.pop("leads", False) and getattr(effects[0], "target", None) == IT:
        # In "Sacrifice it when a Bird enters", the Bird has not been named yet.
        effects = (replace(effects[0], target=Pronoun("topic")), *effects[1:])
    effects += sequel
    if more.pop("despite_death", False) and not all(isinstance(t, _OUTLASTING) for t in triggers):
        return None
    if "gate" in more:
        more["condition"] = both(more.get("condition"), more.pop("gate"))
    if (
        more.get("each_player")
        and isinstance(effects[0], Reported)
        and effects[0].player in (THEIR, THEY)
    ):
        effects = (*_as_their_own(effects[0].effects), *effects[1:])
    if more.pop("is_buried", False):
        is_buried = Fits(target=SUBJECT, card=Filter(type="card", states=("buried",)))
        effects, plain = (If(condition=is_buried, effects=effects),), True
    if survivor := more.pop("survives", None):
        lives = Fits(target=SUBJECT if survivor is True else survivor, card=PRESENT)
        effects = (If(condition=lives, effects=effects),)
        if any(isinstance(when, (*DECLARATIONS, Fights)) for when in triggers):
            effects = _afterward(triggers, effects)
    is_brief = any(getattr(term, "until", "") in ("attack", "fight") for term in terms_in(effects))
    if more.pop("at_end", False) and not is_brief:
        effects = _afterward(triggers, effects)
    if on_your_turn:
        more["condition"] = both(more.get("condition"), YourTurn())
    effects = (*[AT_ONCE] * more.pop("at_once", False), *[PLAIN] * plain, *effects)
    return tuple(terms.Triggered(when=when, effects=effects, **more) for when in triggers)


def _as_their_own(draft: Draft) -> Draft:
    """Read "their" as "your", for the player whose own ability it is."""
    if isinstance(draft, fx.Ravage) and draft.own == THEIR:
        return replace(draft, own=True)
    return OWN if draft == THEIR else with_parts(draft, _as_their_own)


def _afterward(occasions: Triggers, effects: Effects) -> Effects:
    """Put effects off until a fight is over, or for an attacker until its whole attack is."""
    is_fight = any(isinstance(when, Defends | Fights) for when in occasions)
    return Later(at="fight_end" if is_fight else "attack_end", effects=effects), TAKES_THE_REST


@rule(
    "heads",
    "[<limit:*> ,] (if | when | the first time {once_per_game=true}) <occasion> "
    "[(and | while) <condition>] , <in_its_place:effects>",
    "play|use [<self:_> | it] [only] (if | when) <occasion> (. | : | —) <in_its_place:effects>",
    "the first time (<occasion> (each | this) game | (each | this) game [that] <occasion>) "
    ", <in_its_place:effects> {once_per_game=true}",
    "the first time (<occasion> (each | in a) turn | (each | in a) turn [that] <occasion>) , "
    "<in_its_place:effects> {once_per_turn=true} {first_only=true}",
)
def _replaces_death(occasion: Triggers, effects: Effects, **limit: Draft) -> Draft:
    if limit.pop("on_your_turn", False):
        limit["condition"] = both(limit.get("condition"), YourTurn())
    when = occasion[0]
    if len(occasion) > 1 or not isinstance(when, triggers.WouldDie) or "twice_per_turn" in limit:
        return None
    effects = _sparing(effects, (IT, "self") if when.is_own else (IT,))
    return (terms.Triggered(when=when, effects=effects, **limit),)


def _sparing(effects: Effects, subjects: Effects) -> Effects:
    """Add the step that keeps a card from dying, unless it leaves. A price must be paid for it."""
    last, spare = effects[-1], fx.Spare(target=_VICTIM)
    if isinstance(last, May | If):
        return (*effects[:-1], replace(last, effects=_sparing(last.effects, subjects)))
    if any(isinstance(effect, fx.Moving) and effect.target in subjects for effect in effects):
        return effects
    is_price = isinstance(last, fx.Sacrifice | fx.Consume | fx.Moving | fx.Pay | fx.RemoveCounters)
    is_price |= isinstance(getattr(last, "target", None), Selection)
    return (*effects, If(condition=Done(), effects=(spare,)) if is_price else spare)


@rule("open", "the next time <occasion> <until> , <in_its_place:effects>")
def _replaces_next_death(occasion: Triggers, until: Draft, effects: Effects) -> Draft:
    found = _replaces_death(occasion, effects)
    return found and (terms.Establish(ability=found[0], until=until, once=True),)


@rule(
    "heads",
    "each zoowalker <told:effects> at the (start|beginning | end {ends=true}) of their turn",
)
def _each_in_their_turn(effects: Effects, ends: bool = False) -> Effects:
    when = (triggers.TurnEnds if ends else triggers.TurnStarts)(whose="each")
    return (terms.Triggered(when=when, effects=reported(THEIR, effects)),)


_VICTIM: Draft = Pronoun("victim")
alias("in_its_place", "<effects> instead | instead , <effects>")
rule("in_its_place", "you may instead <effects>")(lambda effects: (May(effects=effects),))
rule("in_its_place", "<deeds:first> instead , (and | then) <effects:rest>")(concatenated)
rule("in_its_place", "you may <deeds:price> instead , (and | to | then) <effects>")(
    lambda price, effects: (May(effects=price + effects),)
)
rule("in_its_place", "you may <deeds:price> . if you do , <in_its_place:effects>")(
    lambda price, effects: (May(effects=as_price(price)), If(condition=Done(), effects=effects))
)


@rule(
    "in_its_place",
    "it (do not [die] | survive) [instead]",
    "[instead] it (stay|remain in play | survive) [, exhausted {exhausted=true}] "
    "[, with (its | all) damage removed|cleared|healed] [instead]",
)
def _lives_on(exhausted: bool = False) -> Effects:
    return (fx.Heal(target=IT), *[fx.Exhaust(target=IT)] * exhausted)


record(
    "toll",
    "[pay | spend] <symbols:cost> | pay|spend <payment_symbols:cost>",
    "exhaust and sacrifice (<self:_> | it) {exhaust=true} {sacrifice=true}",
    "(exhaust [<self:_> | <not_worn:_> it] | =t) {exhaust=true} | (sacrifice | "
    "<not_animalia:_> discard) "
    "(<self:_> | <not_worn:_> it) {sacrifice=true}",
    "sacrifice {sacrifice=true} | turn (<self:_> | it) sideways {exhaust=true}",
    "(in | during) your main [step|phase]",
    "<limit:*>",
)
rule("toll", "<deeds:price>", penalty=1)(lambda price: (("price", as_price(price)),))


# "Discard this:" on an Animalia would mean from the hand.
lookahead("not_animalia", lambda source, at: source.card.type != "animalia")
lookahead("not_worn", lambda source, at: source.card.type != "equipment")
rule("toll", "exhaust <self:_> and <selection:cards>", penalty=-1)(
    lambda cards: (("exhaust", True), ("price", as_price((fx.Exhaust(target=cards),))))
)
series("tolls", "toll", "=, [and] | and | + | , then")


@rule("heads", "<tolls> (: | —) <body:*> [, [only] <limit:*>]")
@rule(
    "heads",
    "[<own_time:*> (, | :)] [you may|can] <tolls> [<own_time:*>] to <body:*> [, <own_time:*>]",
    "[<own_time:*> (, | :)] you can <tolls> ; <body:*>",
    "<own_time:*> (, | :) [you may|can] <tolls> (: | —) <body:*>",
    "<is_paid:_> <tolls> , and <body:*>",
    penalty=3,
)
def _activated(tolls: Draft, effects: Effects, plain: bool = False, **limits: Draft) -> Draft:
    symbols, price = [], []
    for name, value in (field for toll in tolls for field in toll):
        if name == "price":
            price += value
        elif name in ("cost", "exhaust", "sacrifice"):
            own = {"exhaust": costs.EXHAUST, "sacrifice": costs.SACRIFICE_THIS}
            symbols.append(f"[{own[name]}]" if name in own else value)
        else:
            limits[name] = value
    limits.pop("on_your_turn", None)
    if price and _exhausts_animals(price[0]):
        donors = price.pop(0).target
        limits |= {"exhaust": donors.choose, "exhaust_count": donors.count}
    return (terms.Activated(cost=" ".join(symbols), price=tuple(price), effects=effects, **limits),)


lookahead(
    "is_paid",
    lambda source, at: (
        source.words[at : at + 1] == ["pay"] or source.words[at : at + 2] == ["exhaust", "this"]
    ),
)


def _exhausts_animals(effect: Draft) -> bool:
    if not (isinstance(effect, fx.Exhaust) and isinstance(cards := effect.target, Selection)):
        return False
    is_plain = (
        cards == Selection(choose=cards.choose, count=cards.count) and type(cards.count) is int
    )
    return is_plain and cards.filter.type == "animalia" and cards.filter.controller != "opponent"


record(
    "own_time",
    "<limit:*> [, (during | in | on) your (main [step|phase] | turn)]",
    "(during | in | on) your (main [step|phase] | turn)",
)


@rule(
    "heads",
    "<limit:*> [, during|in|on your (main [step|phase] | turn)] , you may|can <effects>",
    penalty=4,
)
@rule("heads", "during|in your main [step|phase] , you may|can <effects>", penalty=4)
def _free_ability(effects: Effects, on_your_turn: bool = False, **limit: Draft) -> Effects:
    return (terms.Activated(effects=effects, **limit),)


alias("play_this", "[you may|can] (play | invoke | use | activate) [<self:_> | it]")


@rule(
    "heads",
    "as a additional cost [to invoke|play|activate (<self:_> | it)] , [you must] <effects:price>",
    "<deeds:price> as a additional cost [to invoke|play|activate (<self:_> | it)]",
    "(additional cost : | to invoke|play <self:_> , [you must] also) <run:price>",
)
def _extra_cost(price: Effects) -> Effects:
    return (terms.ExtraCost(price=as_price(price)),)


rule("heads", "when you play this in main : <effects>", penalty=-1)(
    lambda effects: (terms.OnResolve(effects=effects),)
)
rule(
    "heads", "<unprovided:_> <decrees:first> (; | , and) <is_triggered:_> <heads:rest>", penalty=5
)(lambda first, rest: first + rest)
lookahead("unprovided", lambda source, at: source.word(at) not in ("while", "as", "if", "during"))
lookahead(
    "is_triggered", lambda source, at: source.word(at) in ("when", "whenever", "at", "remove")
)


@rule(
    "heads", "(while | if) (<self:_> | it) is in your (discard [pile] | graveyard) (: | =,) <heads>"
)
def _from_discard(heads: Effects) -> Effects | None:
    kinds: Draft = {terms.Triggered: terms.FromDiscard, terms.Activated: terms.DiscardActivated}
    if not all(type(head) in kinds for head in heads):
        return None
    return tuple(kinds[type(head)](**asdict(head)) for head in heads)


rule("heads", "<ability> [<where>]")(lambda ability, where=None: explained((ability,), where))
alias("heads", "<decrees>")


@rule(
    "heads",
    "if this would die , you may consume <one:consume> instead [<where>] . "
    "it then return ready and unhurt , as a new arrival",
)
def _cheat_death(consume: Filter, where: Draft = None) -> Draft:
    return explained((statics.CheatDeath(consume=replace(consume, other=False)),), where)


@rule(
    "heads",
    "you may invoke animalia card out of your corpse pile ; each leave a trophy of the same score "
    "behind . pay [<integer:any_per_symbol>] <special_symbol> for each resource symbol that you "
    "cannot meet",
)
def _revival(special_symbol: str, any_per_symbol: int = 1) -> Draft:
    return (
        (statics.Revival(any_per_symbol=any_per_symbol),) if special_symbol == costs.ANY else None
    )


@rule(
    "heads",
    "invoke a animalia from hand , less 1 diet symbol . it is <mark> and have : "
    "“ as each turn start , [then] <passage> [.] ”",
)
def _sponsor(mark: str, passage: Draft) -> Draft:
    upkeep = passage_effects(passage)
    return upkeep and (terms.Sponsor(mark=mark, upkeep=upkeep),)


@scanner("mark")
def _mark(source: Source, at: int) -> Iterator[tuple[int, str]]:
    if source.word(at).isalpha():
        yield at + 1, source.typed(at, at + 1)


@rule(
    "heads",
    "(destroy {kind=Destroy} | kill {kind=Kill}) (any | each | every) <nominals:other> "
    "(damaged by <self:_> | [that] <self:_> (damage | deal damage to))",
)
def _deadly(kind: str, other: Filter) -> Effects:
    effect = getattr(fx, kind)(target="that")
    return (terms.Triggered(when=triggers.DealsDamage(other=other), effects=(effect,)),)


@rule(
    "heads",
    "(discard|sacrifice|destroy (<self:_> | it) after | [<self:_> | "
    "it] last [for]) <integer:turns> of your turn",
    "discard|sacrifice <self:_> at the end of your <nth_turn:turns>",
    "at the end of your <nth_turn:turns> , discard|sacrifice (<self:_> | it)",
)
def _expires(turns: int) -> Effects:
    return (
        statics.Arrival(affects="self", counter="turn", count=turns),
        terms.Triggered(when=triggers.TurnEnds(), effects=(fx.CountDown(counter="turn"),)),
    )


alias("results", "<all_changes>")
rule("results", "enter [play] with <counters:*> [on it]")(
    lambda **counters: (fx.AddCounters(target=IT, on_entry=True, **counters),)
)
alias("this_one", "<self:_> | <host:_> | it")
record(
    "meeting",
    "that (fight {kind=Fights} | (fought | survive a fight with {lives=true}) "
    "{kind=Fights} {late=fight_end} | "
    "block or is blocked by {kind=Blocking} | consume {kind=Consumed} | block {kind=Blocked} | "
    "hunt {kind=Hunted} | (damage | deal damage to) {kind=Damaged}) <this_one:_> "
    "[and survive {late=fight_end} {lives=true}]",
    "([that] <this_one:_> (damage | deal damage to) | (damaged | dealt damage) by <this_one:_>) "
    "[<in_a_fight:_> {in_fight=true}] {kind=DealsDamage}",
    "[that] <this_one:_> fight {kind=Fights}",
    "blocked or intercepted by <self:_> {kind=Defends}",
    "(blocked by <self:_> | [that] <this_one:_> block) {kind=Defends} {blocking=true}",
    "invoked (by consuming | with | using) <self:_> {kind=Consumed} {invocation_only=true}",
)


@rule(
    "heads",
    "[any | each | every | a] <nominals:other> <meeting:*> <results:effects> "
    "[(afterward | after the fight) {late=fight_end} | after (combat | the attack) "
    "{late=attack_end} | first] [, even if <reference:_> die|died]",
    penalty=1,
)
def _whoever_meets(
    other: Filter, kind: str, effects: Effects, late: Draft = None, **flags: bool
) -> Draft:
    lives = flags.pop("lives", False) and holds_any(effects, fx.Moving)
    if kind == "Blocking" and not lives:
        blocked = _whoever_meets(other, "Blocked", effects, late)
        return blocked and blocked + _whoever_meets(other, "Defends", effects, late, blocking=True)
    if kind == "Blocking" or any(getattr(effect, "until", "") == UNSAID for effect in effects):
        return None
    is_group = (
        kind in ("Fights", "Blocked")
        and not lives
        and other
        in (
            Filter(type="animalia"),
            Filter(type="animalia", controller="opponent"),
        )
    )
    effects = tuple(replace(effect, target="foes" if is_group else "that") for effect in effects)
    party = {"paying_for" if kind == "Consumed" else "other": None if is_group else other}
    when = getattr(triggers, kind)(**party, **flags)
    if lives:
        effects = (If(condition=Fits(target="that", card=PRESENT), effects=effects),)
    effects = (Later(at=late, effects=effects),) if late else effects
    return (terms.Triggered(when=when, effects=effects),)


@rule(
    "heads",
    "(when | once) (it | <self:_>) (have | reach) <integer:value> [or more] <only_counter:counter> "
    "[[<counter:_>] counter [on it]] , <effects>",
)
def _counts_up(value: int, counter: str, effects: Effects) -> Effects:
    when, is_reached = (
        triggers.GainsCounters(counter=counter),
        count_reached(counter, effects, value),
    )
    return (terms.Triggered(when=when, condition=is_reached, effects=effects),)


@rule(
    "nth_turn",
    "(second {nth=2} | third {nth=3} | fourth {nth=4} | fifth {nth=5}) turn "
    "[with (<self:_> | it) (in play | active) | after (this 1 | playing|invoking it) {later=1}]",
)
def _nth_turn(nth: int, later: int = 0) -> int:
    return nth + later


@rule(
    "heads",
    "you may choose not to ready (<self:_> | it) [(during | in) [your] refresh [step|phase]]",
    "you may leave (<self:_> | it) exhausted (during | in) [your] refresh [step|phase]",
)
def _may_stay_exhausted() -> Effects:
    is_exhausted = Fits(target="self", card=Filter(type="card", states=("exhausted",)))
    skip = May(effects=(fx.SkipReady(target="self"),))
    return (terms.Triggered(when=triggers.TurnStarts(), condition=is_exhausted, effects=(skip,)),)


@rule("heads", "<law> , (and | then) <effects> [instead]", penalty=2)
def _prevents_at_a_price(law: Draft, effects: Effects) -> Effects | None:
    """Read "prevent that damage and exhaust it" as a lasting ability and a trigger on its use."""
    if not (isinstance(law, statics.DamageChange) and law.affects == "self" and not law.dealt):
        return None
    return terms.Triggered(when=triggers.Prevents(), effects=effects), law
