"""Invoking cards by an effect, at a changed price, or from the discard."""

from engine.animalia.cards import effects as fx
from engine.animalia.cards.filters import Filter, Selection
from engine.animalia.cards.statics import DiscardPlay
from engine.animalia.reader.drafts import Amendment, Draft, merged
from engine.animalia.reader.grammar import alias, record, rule

alias("its_cost", "(its | their | all its) [normal | usual | other | printed] cost")
alias("resource_part", "resource [symbol | requirement | cost] [in <its_cost:_>]")
record(
    "in_full",
    ", ([by] paying | for | at) (<its_cost:_> [as normal|usual] [plus <symbols:plus>] | "
    "[a additional] <symbols:plus> in addition [to <its_cost:_>])",
)
record(
    "in_part",
    ", (without paying | ignoring) [its | their | any] (diet [cost | requirement] "
    "{ignoring=diet} | "
    "<resource_part:_> {ignoring=resources})",
    ", paying only (its | their) (diet {ignoring=resources} | <resource_part:_> {ignoring=diet})",
    ", (ignoring | without paying) [up to] <integer:most> [of its] <resource_part:_> "
    "{ignoring=resources}",
)


@rule("action", "invoke <target> [<in_full:*> | <in_part:*>]", penalty=1)
def _invoke(target: Draft, **price: Draft) -> fx.Invoke | None:
    is_in_a_pile = not isinstance(target, Selection) or target.filter.among != "play"
    return fx.Invoke(target=target, **price) if is_in_a_pile and target != "self" else None


rule(
    "action",
    "(you | you must) still pay [for] (<its_cost:_> | [its | their] (diet | <resource_part:_>))",
    "(<its_cost:_> | its diet) must still be paid",
)(lambda: Amendment((fx.Invoke,)))

alias("your_discard", "(your | <owners:_> | =the) (discard [pile] | graveyard)")


@rule(
    "laws",
    "you can|may invoke|play (<self:affects> | <every:affects>) "
    "from <your_discard:_> [<in_full:*>]",
    "<self:affects> can|may be invoked|played from <your_discard:_> [<in_full:*>]",
)
def _from_the_discard(affects: Draft, **price: Draft) -> Draft:
    cards = affects if affects == "self" else merged(affects, Filter(controller="you"))
    return cards and (DiscardPlay(affects=cards, **price),)


@rule(
    "laws",
    "(you {side=you} | each zoowalker {side=any}) "
    "can|may invoke|play <one:card> from (your | their) "
    "[own] (discard [pile] | graveyard) [once] ((each | per | a) turn | (on | during | in) each of "
    "your|their turn) [<in_full:*>]",
)
def _one_a_turn(side: Draft, card: Filter, **price: Draft) -> Draft:
    cards = merged(card, Filter(controller=side))
    return cards and (DiscardPlay(affects=cards, once_per_turn=True, **price),)
