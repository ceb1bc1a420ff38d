"""The generated wording of terms that one phrase of their own cannot build."""

from msgspec.structs import asdict, replace

from engine.animalia.cards import abilities as terms
from engine.animalia.cards import effects as fx
from engine.animalia.cards.filters import Comparison, Computed, Filter, Selection
from engine.animalia.reader.drafts import FIELD, Draft, Effects, refined
from engine.animalia.reader.grammar import record, rule, series


@rule("heads", "while <self:_> is in your discard [pile] : <heads>")
def _used_from_discard(heads: Effects) -> Effects | None:
    if not all(type(head) is terms.Activated for head in heads):
        return None
    return tuple(terms.DiscardActivated(**asdict(head)) for head in heads)


rule(
    "clause",
    "(of | with) the (chosen | named) (family {chosen=family} | [card] type {chosen=type} | "
    "yield {chosen=yield} | resource type {chosen=resource_type} | name {chosen=name})",
)(Filter)
rule("granted_family", "the (<family:name> | <new_name:name>) family")(lambda name: (name,))
rule("clause", "(set aside with | under) <self:_> {among=aside}")(Filter)
record(
    "place",
    "(into | to) <field:_> [exhausted {exhausted=true}] under <owners:_> control {to=play} "
    "{for_owner=true}",
)


series("quoted_modes", "quoted_effects", "=, [or] | or")


@rule("open", "choose [1 to {up_to=true}] <integer:count> of these : <quoted_modes:modes>")
def _several_modes(modes: tuple[Effects, ...], **how: Draft) -> Effects:
    """Keep each mode apart, or assembly would take it to go on from the one before."""
    effects = tuple(terms.Together(effects=mode) for mode in modes)
    return (terms.ChooseSeveral(effects=effects, **how),)


rule("action", "remove <target> from combat", penalty=2)(fx.Withdraw)
record("from_what", "(in | during) (=hunts | a hunt) [from <party:other>] {only=hunts}")
record("to_what", "(in | during) (=hunts | a hunt) [to <party:other>] {only=hunts}")
rule(
    "clause",
    "drawn this way {among=drawn} | given up as its additional cost {among=price}",
)(Filter)
record("place", "into your corpse pile , scoring at most <integer:max_value> for each {to=corpses}")


@rule(
    "amount",
    "[<integer:times> time | half [of] {per=2}] <measure> [divided by <integer:per>] , "
    "round|rounded up [, (plus <integer:plus> | minus <integer:minus>)] [<cap:*>]",
)
def _rounded_up(measure: Computed, minus: int = 0, **fields: int) -> Computed:
    return replace(measure, round_up=True, **fields, **({"plus": -minus} if minus else {}))
