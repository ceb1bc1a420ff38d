"""Conditions: "you control two or more Birds", "it is exhausted", "you have the higher score"."""

from msgspec.structs import replace

from engine.animalia.cards.conditions import Combined, Compare, Done, Fits, InPlay, YourTurn
from engine.animalia.cards.filters import THE_ENVIRONMENT, CardCount, Filter, Score, Stat, ThatMuch
from engine.animalia.reader.binding.mentions import PARTICIPLES
from engine.animalia.reader.drafts import (
    ANY_ANIMAL,
    ANY_CARD,
    BURIED,
    DEFENDER,
    FIELD,
    IT,
    OWN,
    SURVIVOR,
    THEIR,
    Draft,
    Pronoun,
    explained,
    merged,
)
from engine.animalia.reader.grammar import alias, lookahead, record, rule
from engine.animalia.reader.phrases.amounts import corpse_entries
from engine.animalia.reader.phrases.nouns import ONE_SUCH, so_affected

_PAST = ("was", "were", "had")
_SIDES = {"you": "opponent", "opponent": "you"}


def negation(condition: Draft) -> Draft:
    return replace(condition, negated=not condition.negated)


record(
    "quantified",
    "<one:card> {value=1}",
    "(no | 0 | none of) <nominals:card> {value=1} {relation=less_than}",
    "(<bound:*> | <several:value>) [of] <nominals:card>",
    "=any <nominals:card> {value=1}",
)
record("quantified", "<unnamed:*>")
rule(
    "unnamed",
    "<after_a_verb:_> (<fixed_bound:*> | <several:value> | (=1 | =any | none {relation=less_than}) "
    "{value=1}) "
    "<ends_phrase:_>",
    penalty=4,
)(lambda **how_many: (("card", ONE_SUCH), *how_many.items()))
lookahead(
    "after_a_verb",
    lambda source, at: source.word(at - 1) in ("control", "controls", "took", *PARTICIPLES),
)
rule("unnamed", "(anything | something | nothing {relation=less_than}) {value=1}")(
    lambda **how_many: (("card", ANY_CARD), *how_many.items())
)
alias("lacks", "do not | not")


def _count(
    card: Filter, value: Draft, relation: Draft = "at_least", negated: bool = False
) -> Draft:
    """Return the condition that a number of cards fit, as `InPlay` where that can say it."""
    if relation in ("more_than", "at_most") and isinstance(value, int):
        relation, value = "at_least" if relation == "more_than" else "less_than", value + 1
    is_simple = relation in ("at_least", "less_than") and isinstance(value, int) and value > 0
    if is_simple and card.among in ("play", FIELD):
        return InPlay(card=card, count=value, negated=negated != (relation == "less_than"))
    return Compare(amount=CardCount(card=card), relation=relation, value=value, negated=negated)


@rule(
    "fact",
    "<player:controller> [do not {negated=true}] [already | also] (control | have) <quantified:*> "
    "[out]",
    "there is <quantified:*> [out | active]",
    "(nobody | no 1 | no zoowalker) control <quantified:*> {negated=true}",
    "<quantified:*> have <possessions:place>",
    "<quantified:*> is [in|on <field:_> | active | out]",
    "<quantified:*> (is|was [not {negated=true}] | [have] [been]) <whereabouts:place>",
    "<player:controller> ([have [not {negated=true}]] <deed:place> | did not <undone:place> "
    "{negated=true}) <quantified:*> [this turn]",
    "<whose_or_any:controller> <pile_place:place> (have | contain | hold) <quantified:*> [in it]",
    "(you | it | <self:_>) consumed <quantified:*> <for_this:place>",
    "you fed (it | <self:_>) <quantified:*> {meals=true}",
)
def cards_exist(
    card: Filter, controller: Draft = "any", place: Filter = ANY_ANIMAL, **how_many: Draft
) -> Draft:
    if how_many.pop("meals", False):
        place = Filter(among="meals")
    if card.among not in ("play", FIELD) and card.controller == OWN:
        card = replace(card, controller="any" if controller != "any" else OWN)
    card = merged(merged(card, Filter(controller=controller)), place)
    return card and _count(card, **how_many)


@rule("whereabouts", "<clause>")
def _whereabouts(clause: Filter) -> Filter | None:
    return clause if clause.among not in ("play", FIELD) else None


rule("whereabouts", "died this|that turn {among=died} | attacked [this turn] {among=attackers}")(
    Filter
)


@rule(
    "fact",
    "you (<participle:verb> | took {verb=taken} | chose {verb=chosen}) <quantified:*> [this way]",
    "<quantified:*> was <participle:verb> this way",
    "(none | nothing | no 1) was <participle:verb> [this way] {relation=less_than} {value=1}",
    penalty=2,
)
def _were_affected(verb: str, card: Filter = ANY_CARD, **how_many: Draft) -> Draft:
    if card == ONE_SUCH and verb == "removed":
        return None
    cards = so_affected(verb)
    cards = cards and merged(ANY_CARD if card == ONE_SUCH else card, cards)
    return cards and _count(cards, **how_many)


rule("fact", "you removed <fixed_bound:*> [[<counter:_>] counter] [this way]", penalty=1)(
    lambda **bound: Compare(amount=ThatMuch(), **bound)
)
rule("fact", "you drew <fixed_bound:*> [card] [this way]")(
    lambda **bound: _count(Filter(type="card", among="drawn"), **bound)
)
rule("fact", "there (is|was not (=1 | =any) | was none) {negated=true}")(Done)
rule("fact", "(1 | any) of them is <description:card>")(
    lambda card: (cards := merged(card, Filter(among="affected"))) and _count(cards, 1)
)


@rule("fact", "<one:card> is <state>", penalty=2)
def _some_is(card: Filter, state: Draft) -> Draft:
    is_lasting = state in ("ready", "exhausted") and card.controller != "any"
    return _count(merged(card, Filter(states=(state,))), 1) if is_lasting else None


@rule(
    "fact", "(they | both | those animalia) [all] (share a | is (of | from | in) the same) family"
)
def _are_kin() -> Combined:
    cards = Filter(among="affected")
    kin = CardCount(card=replace(cards, family_of="affected"))
    one_family = Compare(amount=CardCount(card=cards, families=True), relation="exactly", value=1)
    return Combined(conditions=(Compare(amount=kin, value=2), one_family))


@rule("fact", "(<self:_> | <in_a_step:_> it) is in your (discard [pile] | graveyard)")
def _is_buried() -> Fits:
    return Fits(target=BURIED, card=Filter(type="card", states=("buried",)))


lookahead("in_a_step", lambda source, at: source.word(0) == "at")


rule("pile_place", "<pile:among>")(Filter)
rule("for_this", "(to invoke|play | for | to pay for) (it | <self:_>) {among=meals}")(Filter)
rule(
    "deed",
    "consumed {among=consumed} | invoked|played {among=invoked}",
    "attacked with {among=attackers} | hunted with {among=hunters}",
)(Filter)
rule(
    "undone",
    "consume {among=consumed} | invoke|play {among=invoked}",
    "attack with {among=attackers} | hunt with {among=hunters}",
)(Filter)


@rule(
    "fact",
    "<player:controller> [have [not {negated=true}]] "
    "(attacked {among=attackers} | (hunted | declared a hunt) {among=hunters}) [this turn]",
    "<player:controller> (did not (attack {among=attackers} | hunt {among=hunters}) | [have] "
    "(declared|made no) (attack {among=attackers} | hunt {among=hunters})) [this turn] "
    "{negated=true}",
    "no (attack {among=attackers} | hunt {among=hunters}) (was | have been) declared "
    "this|that turn {negated=true}",
)
def _has_attacked(negated: bool = False, **where: Draft) -> Draft:
    return _count(Filter(**where), 1, negated=negated)


@rule("fact", "<whose:controller> <pile:among> is [not {negated=true}] empty")
def _is_empty(negated: bool = False, **where: Draft) -> Draft:
    return _count(Filter(type="card", **where), 1, "less_than", negated)


@rule(
    "fact",
    "<player:controller> have <fixed_bound:*> <entry:_> [in your|their corpse pile]",
    "<whose:controller> corpse pile (have | contain | hold) <fixed_bound:*> <entry:_>",
    "there is <fixed_bound:*> <entry:_> in <whose:controller> corpse pile",
)
def _entries(controller: Draft, **how_many: Draft) -> Draft:
    return _count(corpse_entries(controller).card, **how_many)


@rule(
    "fact",
    "(<nominals:card> | =the <nominals:card>) is [not {negated=true}] "
    "(active | in play | the [active | current] environment)",
    "the (active | current | =the) environment is [not {negated=true}] <description:card>",
    penalty=1,
)
def _is_active(card: Filter, negated: bool = False) -> Draft:
    card = merged(card, THE_ENVIRONMENT)
    return card and InPlay(card=card, negated=negated)


alias("comparative", "(more | a higher|greater) {is=more_than} | (less | a lower) {is=less_than}")


@rule(
    "fact",
    "<player> (control | have) (<comparative:relation> | (at least <integer:by> | <integer:by> "
    "[or more]) more {relation=at_least}) <nominals:card> than <player:rival> [do | "
    "control | have]",
)
def _more_cards(player: Draft, relation: Draft, card: Filter, rival: Draft, by: int = 0) -> Draft:
    if {player, rival} not in ({"you", other} for other in ("opponent", THEIR, DEFENDER)):
        return None
    mine, theirs = (CardCount(card=replace(card, controller=side)) for side in (player, rival))
    return Compare(amount=mine, relation=relation, value=replace(theirs, plus=by))


alias("points", "corpse value | point | score")


@rule(
    "fact",
    "<player> have <comparative:relation> <points:_> [in your|their corpse pile] than "
    "<player:_> [do | have]",
    "<whose:player> (score | corpse (value | pile [value | total])) is [worth] "
    "((more|greater|higher|larger|bigger) {relation=more_than} | less|lower|smaller "
    "{relation=less_than}) than (=yours | =theirs | <whose:_> [score | corpse value|pile])",
    "<player> is (ahead {relation=more_than} | behind {relation=less_than}) [on|in <points:_>]",
)
def _scores(player: Draft, relation: Draft) -> Draft:
    rival: Draft = "you" if player == THEIR else _SIDES.get(player)
    return rival and Compare(
        amount=Score(player=player), relation=relation, value=Score(player=rival)
    )


@rule(
    "fact",
    "<player> have <fixed_bound:*> <points:_> [in your|their corpse pile]",
    "<player> have [a] <points:_> [of] <fixed_bound:*>",
    "<whose:player> corpse pile (is [worth | at] | total | "
    "(have | hold) [a] [total] [corpse] value "
    "[of]) <fixed_bound:*> [<points:_>]",
    "<whose:player> corpse pile (have | hold | contain) <fixed_bound:*> <points:_>",
    "<whose:player> corpse (pile value|total | total) is <fixed_bound:*>",
)
def _score_is(player: Draft, **bound: Draft) -> Compare:
    return Compare(amount=Score(player=player), **bound)


rule("fact", "<amount> is <integer:value> {relation=exactly}")(Compare)


@rule(
    "has",
    "(have|had | do|did not have {negated=true}) <possessions:card>",
    "carry|wear|hold <worn:card>",
    "(have|had no | lack) <having:card> {negated=true}",
    "[did|have not {negated=true}] <history:card>",
    "is|was <doing:card>",
    "did not <not_done:card> [this turn] {negated=true}",
    "<did_nothing:card> this turn {negated=true}",
)
@rule("is_or_has", "is|was [not {negated=true}] <description:card>")
def _has(card: Filter, negated: bool = False) -> Draft:
    return Fits(target=IT, card=merged(ANY_CARD, card), negated=negated)


alias("is_or_has", "<has>")
lookahead("is_past", lambda source, at: source.word(at) in _PAST)
lookahead("is_present", lambda source, at: source.word(at) not in _PAST)


@rule("fact", "<reference:target> <is_past:_> <is_or_has:test>")
def _was(target: Draft, test: Fits) -> Fits:
    """Let "it was" mean a card that is gone, if there is one."""
    is_loose = isinstance(target, Pronoun) and target.role in ("it", "that") and not target.verb
    return replace(test, target=replace(target, role="was") if is_loose else target)


rule("fact", "<reference:target> <is_present:_> <has>")(
    lambda target, has: replace(has, target=target)
)


@rule(
    "condition",
    "<reference:target> <is_or_has:first> (and | but | or {need=any}) <is_or_has:last>",
    penalty=1,
)
def _two_facts(target: Draft, need: Draft = "all", **facts: Fits) -> Combined:
    return Combined(conditions=tuple(replace(f, target=target) for f in facts.values()), need=need)


rule("worn", "[a | any] equipment")(lambda: Filter(states=("equipped",)))
rule(
    "not_done",
    "attack [or hunt] {state=attacked} | hunt {state=has_hunted} | fight {state=has_fought}",
    "kill [anything | a animalia] {state=has_killed} | defend {state=defended}",
    "take [any] damage {state=was_damaged}",
)(lambda state: Filter(states=(state,)))
rule(
    "did_nothing",
    "[have] killed (nothing | no animalia) {state=has_killed}",
    "(took | have taken | was dealt) no damage {state=was_damaged}",
)(lambda state: Filter(states=(state,)))
rule("history", "was invoked|played this turn")(lambda: Filter(states=("was_invoked",)))
rule("history", "<past:state> | (=attack (this | during your) turn | =attacked) {state=attacked}")(
    lambda state: Filter(states=(state,))
)


@rule("doing", "<state> <one:against>", "(being hunted {state=hunted}) by <one:against>")
def _doing(state: Draft, against: Filter) -> Filter | None:
    is_combat = state in ("hunting", "blocking", "intercepting", "fighting", "hunted")
    return engaged(state, against) if is_combat else None


def engaged(state: Draft, against: Draft) -> Filter:
    """Describe a card by its part in combat. One that hunts a Bird has that Bird as its target."""
    if state == "hunting" and against:
        against = merged(against, Filter(states=("hunted",)))
    return Filter(states=(state,) if state else (), against=against)


rule("doing", "attacking directly")(
    lambda: Filter(states=("attacking",), none_of=(Filter(states=("hunting",)),))
)


@rule(
    "fact",
    "<reference:target> (survive|survived | is still alive | (die|died | is destroyed) [this way] "
    "{negated=true})",
    "(that | =this | the damage) (kill | destroy) <reference:target> {negated=true}",
)
def _survives(target: Draft, negated: bool = False) -> Fits:
    return Fits(target=target, card=SURVIVOR, negated=negated)


rule("fact", "<reference:target> (is | remain | stay) in play")(_survives)


@rule("fact", "(<self:_> | it) is (your only | the only) <nominals:card>")
def _is_alone(card: Filter) -> InPlay:
    return InPlay(card=replace(card, other=True, controller="you"), negated=True)


rule("controlled", "<quantified:*> {controller=you}")(cards_exist)


@rule("fact", "you control both <controlled:first> and <controlled:second>", penalty=1)
@rule(
    "fact",
    "you control <controlled:first> (and | but | or {need=any}) <controlled:second>",
    penalty=5,
)
def _controls_two(need: Draft = "all", **tests: Draft) -> Draft:
    # "No Birds or Insects" is none of either.
    is_denial = need == "any" and tests["first"].negated
    return None if is_denial else Combined(conditions=tuple(tests.values()), need=need)


rule(
    "fact",
    "<after_your_deed:_> [have] (declared|made no (attack {among=attackers} | "
    "hunt {among=hunters})) this turn",
)(lambda among: _has_attacked(negated=True, controller="you", among=among))
lookahead(
    "after_your_deed",
    lambda source, at: source.word(at - 1) == "and" and "you" in source.words[:at],
)
rule("claim", "<fact:draft> [<where>]", "“ <claim:draft> ”")(explained)
for _word, _need in (("and", "all"), ("or", "any")):
    rule(f"claims_{_need}", f"<claim> [{_word} [if] <claims_{_need}:rest>]")(
        lambda claim, rest=(): (claim, *rest)
    )


@rule(
    "condition",
    "[it is false that {negated=true}] (<claims_all:claims> | <claims_any:claims> {need=any})",
)
def _combined(claims: tuple[Draft, ...], need: Draft = "all", negated: bool = False) -> Draft:
    if len(claims) > 1 and any(isinstance(claim, Combined) for claim in claims):
        return None
    if len(claims) > 1:
        return Combined(conditions=claims, need=need, negated=negated)
    return negation(claims[0]) if negated else claims[0]


rule("turn_limit", "(during | on | in) [each of] (your | <opponents:_> {negated=true}) turn")(
    YourTurn
)


@rule(
    "fact",
    "there is (<fixed_bound:*> | no {value=0} {relation=exactly} | a {value=1}) <counters_kind:*> "
    "on <reference:of>",
    "there is (<fixed_bound:*> | <integer:value>) <only_counter:counter> <ends_phrase:_> "
    "{stat=counters} {of=self}",
)
def _counters_on(value: int, relation: Draft = "at_least", **stat: Draft) -> Compare:
    return Compare(amount=Stat(**stat), relation=relation, value=value)


@rule(
    "fact",
    "there is <fixed_bound:*> [different] family among <nominals:card>",
    "<player:controller> control <bare:card> (of | from | with) <fixed_bound:*> [different] family",
    "<player:controller> control <fixed_bound:*> <nominals:card> (of | from | "
    "with) different family",
    "<player:controller> control <fixed_bound:*> different family",
    "<whose:controller> <pile_place:card> (have | hold | contain) "
    "<fixed_bound:*> [different] family",
)
def _families(card: Filter = ANY_ANIMAL, controller: Draft = "any", **bound: Draft) -> Draft:
    card = merged(card, Filter(controller=controller))
    return card and Compare(amount=CardCount(card=card, families=True), **bound)


@rule(
    "fact",
    "<player:controller> control (<fixed_bound:*> | <several:value>) "
    "<nominals:card> with different "
    "name",
    "<player:controller> control (<fixed_bound:*> | <several:value>) differently named "
    "<nominals:card>",
)
def _names(card: Filter, controller: Draft, **bound: Draft) -> Draft:
    card = merged(card, Filter(controller=controller))
    return card and Compare(amount=CardCount(card=card, names=True), **bound)
