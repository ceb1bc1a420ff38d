"""Instructions that move cards or look for them: "return it to your hand", "search your Zoo"."""

import re

from msgspec.structs import replace

from engine.animalia.cards import effects as fx
from engine.animalia.cards.abilities import ChooseOne
from engine.animalia.cards.filters import THE_ENVIRONMENT, THE_REST, Filter, Selection
from engine.animalia.reader.drafts import (
    FIELD,
    IT,
    OWN,
    THEM,
    UNSAID,
    Draft,
    Effects,
    merged,
    refined,
)
from engine.animalia.reader.grammar import alias, lookahead, record, rule
from engine.animalia.reader.phrases.targets import some_of_them, top_cards
from engine.core.schema import LARGEST_NUMBER

record(
    "place",
    "(to | into | in) your hand {to=hand} {yours=true}",
    "(to | into | in | :) [<owners:_> | =the | their | <opponents:_> | "
    "<controllers:_>] hand {to=hand}",
    "to your hand , whoever own it {to=hand} {yours=certain}",
    "(into | to | in) <field:_> [under your control] [, exhausted {exhausted=true} | ready] "
    "[under your control] [, without paying] {to=play}",
    "(on | onto | to | at) (the top {to=top} | the bottom {to=bottom}) [of [<owners:_> | "
    "<whose:_> | "
    "<controllers:_> | that | =the] zoo] [in (any {order=any} | [a] random {order=random} | the "
    "same) order]",
    "back [on top [of <whose:_> zoo]] [in (any {order=any} | the same) order] {to=top}",
    "(to | into | in) [<owners:_> | <whose:_> | =the] (discard [pile] | graveyard) {to=discard}",
    "(to | into | in) the archive {to=archive} | (to | into | in) your corpse pile {to=corpses}",
    "(into | to) <field:_> [exhausted {exhausted=true}] under <owners:_> control "
    "[, exhausted {exhausted=true}] {to=play} {for_owner=true}",
    "into your corpse pile , scoring at most <integer:max_value> for each {to=corpses}",
    "(to | into | in) (=yours | your own) <after_corpse_pile:_> {to=corpses}",
)
lookahead("after_zoo", lambda source, at: "zoo" in source.words[:at])
lookahead("after_corpse_pile", lambda source, at: "corpse" in source.words[:at])


@rule("placement", "<target> [back] <place:*>")
def moved(target: Draft, to: Draft, yours: Draft = False, **how: Draft) -> Draft:
    is_search = isinstance(target, Selection) and target.is_choice and target.filter.among == "zoo"
    is_search = is_search and "invoked" not in how
    if is_search and target.filter.controller in ("you", OWN) and to in ("hand", "play"):
        card = replace(target.filter, among="play", controller="any")
        return fx.Search(
            card=card,
            count=target.count,
            up_to=target.up_to,
            to=to,
            distinct=target.distinct,
            **how,
        )
    if to == "hand":
        return fx.ReturnToHand(target=target, yours=yours)
    if to == "discard":
        is_bare = isinstance(target, Selection) and target.filter.among == "play"
        return fx.Discard(target=refined(target, Filter(among=FIELD)) if is_bare else target)
    return fx.Move(target=target, to=to, **how)


alias("move_verb", "put|return|move|take|add|place|send|bring|bounce|get|fetch|retrieve")

rule(
    "deed_list",
    "<move_verb:_> <placement:first> [=, <placement:second>] , and <placement:last>",
    "<move_verb:_> <placement:first> =, <placement:last>",
)(lambda **moves: tuple(moves.values()))
alias("action", "<move_verb:_> [back] <placement>")


@rule("deed_list", "<move_verb:_> <placement:move> with <counters:*> [on it|them]")
def _arrives_with(move: Draft, **counters: Draft) -> Effects | None:
    is_arrival = getattr(move, "to", "") == "play"
    return (move, fx.AddCounters(target=IT, on_entry=True, **counters)) if is_arrival else None


@rule(
    "deed_list",
    "find <selection:cards> in your zoo , show it|them , "
    "(<move_verb:_> it|them <place:*> and shuffle | shuffle and put it|them <place:*>)",
)
@rule("deed_list", "fetch|tutor <selection:cards> [from your zoo] <place:*>")
def _fetch_to(cards: Selection, **place: Draft) -> Draft:
    search = _search(cards)
    return search and (search, moved(IT, **place))


rule("action", "discard <target> [to (<owners:_> | your) discard [pile]]")(fx.Discard)
lookahead("says_target", lambda source, at: source.word(at) == "target")
rule("action", "discard <says_target:_> <selection:target> {to=discard}", penalty=-1)(moved)


@rule("action", "mill (<cards:count> | <number:count>) {controller=miller}")
@rule(
    "action",
    "mill (<opponent:_> {controller=opponent} | yourself {controller=own}) [for] "
    "<number:count> [card]",
    "mill (<cards:count> | <number:count>) from (your [own] {controller=own} | "
    "<opponents:_> {controller=opponent}) zoo",
    "mill (<cards:count> | <number:count>) <then_uses_discard:_> {controller=own}",
    penalty=-1,
)
def _mill(controller: Draft, count: Draft) -> fx.Discard:
    return fx.Discard(target=top_cards(controller, count))


lookahead(
    "then_uses_discard", lambda source, at: "from your discard" in " ".join(source.words[at:])
)
rule("action", "mill <selection:target>")(
    lambda target: (
        fx.Discard(target=target)
        if target.pick == "top" and target.filter.controller != OWN
        else None
    )
)
rule("action", "remove (the (active | current) | =the) environment")(
    lambda: fx.Discard(target=Selection(all=THE_ENVIRONMENT))
)


@rule("action", "draw (<one:card> | a random <nominals:card>) [from your zoo]", penalty=1)
def _draw_of_a_kind(card: Filter) -> Draft:
    in_zoo = merged(card, Filter(controller=OWN, among="zoo"))
    is_plain = card.type == "card" and in_zoo == Filter(type="card", controller=OWN, among="zoo")
    return (
        None
        if is_plain or card.other or not in_zoo
        else fx.ReturnToHand(target=Selection(choose=in_zoo, pick="random"))
    )


@rule("action", "<move_verb:_> <selection:meals> from your discard [pile] (to | into) [your] hand")
def _recover_meals(meals: Draft) -> Draft:
    if meals.filter.among != "meals" or not meals.is_choice:
        return None
    if meals.distinct or not meals.up_to:
        return moved(meals, "hand")
    return fx.Recover(card=replace(meals.filter, among="play"), count=meals.count, meals=True)


rule("placement", "<target> back (in | from) your discard [pile] <place:*>")(
    lambda target, **place: (
        (
            isinstance(target, Selection)
            and moved(refined(target, Filter(controller="you", among="discard")), **place)
        )
        or None
    )
)
rule(
    "action",
    "(archive | exile | banish) <target> {to=archive} | remove <target> from the game {to=archive}",
    "shuffle <target> [back] into ([<owners:_> | <whose:_> | =the] zoo | <after_zoo:_> it) "
    "{to=shuffled}",
    "bottom <target> {to=bottom} | bounce <target> {to=hand}",
    "(keep | take | recover | retrieve | get back | take back) <target> {to=hand} {yours=true}",
    "(=summon | revive | resurrect) <target> [, exhausted {exhausted=true}] {to=play}",
    "invoke|play <target> [exhausted {exhausted=true}] , without paying {to=play} {invoked=true}",
    "collect <collectable:target> [into your corpse pile] [, [each] (at | for) (a maximum of | "
    "at most | no more than) <integer:max_value> [corpse value] [each]] {to=corpses}",
    "draw <collectable:target> {to=hand} {yours=true}",
    "leave <target> on top {to=top}",
)(moved)


@rule("collectable", "<selection>")
def _shown(selection: Selection) -> Selection | None:
    return selection if selection.filter.among in (THEM, "affected") else None


@rule("action", "discard (<number:count> | <cards:count>) [at random {pick=random}]", penalty=1)
def _discard_some(**how: Draft) -> fx.Discard:
    return fx.Discard(target=Selection(choose=Filter(type="card"), **how))


@rule("action", "put <cards:count> from your hand [back] on top of your zoo", penalty=-1)
def _put_back(count: Draft) -> Draft:
    return fx.PutBack(count=count) if isinstance(count, int) else None


@rule(
    "action",
    "take up to <integer:count> [other {other=true}] <nominals:card> "
    "[consumed for it {meals=true}] "
    "from your discard into hand",
    penalty=-1,
)
def _recover(card: Filter, other: bool = False, **fields: Draft) -> Draft:
    return fx.Recover(card=replace(card, other=other or card.other), **fields)


@rule(
    "action",
    "(search [through] | look through) [your|their] zoo [for] <selection:cards>",
    "(find | fetch | get | tutor [for] | search [for]) <selection:cards> (in | from) "
    "your|their zoo",
    "(search for | tutor [for]) <selection:cards>",
)
def _search(cards: Selection) -> Draft:
    if cards.choose is None or cards.pick or cards.filter.among != "play":
        return None
    return fx.Search(
        card=cards.choose, count=cards.count, up_to=cards.up_to, to=UNSAID, distinct=cards.distinct
    )


rule("action", "(reorder | rearrange) <reference:target> [in any order] {to=top} {order=any}")(
    moved
)
rule("action", "return <reference:target> in any order {to=top} {order=any}")(moved)


@rule("deed_list", "scry <integer:count>")
def _scry(count: int) -> Effects:
    if count == 1:
        return (fx.Peek(),)
    unwanted = some_of_them(count=LARGEST_NUMBER, up_to=True)
    look = fx.Look(target=top_cards(OWN, count))
    return look, moved(unwanted, "bottom"), moved(THE_REST, "top", order="any")


@rule("action", "(reveal | show you) <whose:controller> hand")
def _reveal_hand(controller: Draft) -> fx.Look:
    hand = Filter(type="card", controller=controller, among="hand")
    return fx.Look(target=Selection(all=hand), reveal=True)


rule("action", "take|get <selection> back from your discard [pile]")(
    lambda selection: moved(refined(selection, Filter(controller="you", among="discard")), "hand")
)
rule("action", "reveal|show", penalty=3)(lambda: fx.Look(target=IT, reveal=True))
rule("action", "(return | add | put) <place:*>", penalty=3)(lambda **place: moved(IT, **place))
rule("action", "keep <target> in [your] hand {to=hand} {yours=true}")(moved)
rule("going", "<selection:target> [go] [back] <place:*>")(
    lambda target, **place: moved(target, **place) if _is_seen(target) else None
)
rule("deed_list", "<going:first> (=, [and] | and | ;) <going:last>", penalty=2)(
    lambda **moves: tuple(moves.values())
)


def _is_seen(cards: Draft) -> bool:
    return cards == THE_REST or (isinstance(cards, Selection) and cards.filter.among == THEM)


rule("action", "shuffle <target> back [in] {to=shuffled}")(moved)
rule("action", "leave it|them (where it|they is | there)")(lambda: moved(IT, "top"))


@rule(
    "deed_list",
    "search your (zoo (or | and / or) [your] discard [pile] | discard [pile] or [your] zoo) for "
    "<selection:cards> [, reveal it] , [and] <move_verb:_> it <place:*>",
)
def _from_zoo_or_discard(cards: Selection, **place: Draft) -> Draft:
    piles = [refined(cards, Filter(controller="you", among=pile)) for pile in ("zoo", "discard")]
    is_plain = cards.choose and cards.count == 1 and all(piles) and place["to"] in ("hand", "play")
    return (ChooseOne(options=tuple(moved(it, **place) for it in piles)),) if is_plain else None


@rule(
    "deed_list",
    "search your zoo for <selection:cards> [, reveal them] , [and] put 1 [of them] <placed:first> "
    ", and the other <placed:last>",
)
def _search_for_two_places(cards: Selection, first: Draft, last: Draft) -> Draft:
    one = refined(replace(cards, count=1), Filter(controller="you", among="zoo"))
    searches = tuple(moved(one, **dict(place)) for place in (first, last)) if one else ()
    is_plain = cards.count == 2 and not cards.distinct
    return searches if is_plain and {*map(type, searches)} == {fx.Search} else None


record("placed", "<place:*>")


# Cards that are set aside

_SETS_ASIDE = re.compile(r"\b(aside|(under|beneath|underneath) (?!your|its|their|an? ))", re.I)
lookahead("keeps_cards", lambda source, at: bool(_SETS_ASIDE.search(source.text)))
lookahead("brings_back", lambda source, at: "return it" in source.text.casefold())
alias("under", "under | beneath | underneath")
rule(
    "action",
    "put <target> [face down {face_down=true}] <under:_> (<self:_> | it) [face down "
    "{face_down=true}] [, out of play]",
    "set <target> aside , out of play",
    "<brings_back:_> remove <target> from play",
    "(exile | archive | banish | remove) <target> [from play] until (<self:_> | it) leave play "
    "{until_leaves=true}",
)(fx.SetAside)
rule("clause", "<keeps_cards:_> <under:_> <this:traits> {among=aside}")(Filter)
rule("clause", "set aside with <self:_> {among=aside}")(Filter)
rule("whereabouts", "<keeps_cards:_> <under:_> <this:traits> {among=aside}")(Filter)


@rule(
    "selection",
    "<keeps_cards:_> (=the | all [the]) (tucked | stored | hidden | set aside | cached) card",
    "<keeps_cards:_> =the card|animalia <under:_> (<self:_> | it)",
)
@rule("selection", "<keeps_cards:_> (that | those) card|animalia", penalty=5)
def _set_aside() -> Selection:
    return Selection(all=Filter(type="card", among="aside"))


rule(
    "deed_list",
    "<keeps_cards:_> return <reference:target> with <counters:*> [on it|them]",
    penalty=4,
)(lambda target, **counters: _arrives_with(moved(target, "play"), **counters))
