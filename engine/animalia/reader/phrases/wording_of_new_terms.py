"""The generated wording of terms that one phrase of their own cannot build."""

from msgspec.structs import asdict

from engine.animalia.cards import abilities as terms
from engine.animalia.cards import effects as fx
from engine.animalia.cards.filters import Filter
from engine.animalia.reader.drafts import Draft, Effects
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
rule(
    "place",
    "(into | to) <field:_> [exhausted {exhausted=true}] under <owners:_> control {to=play} "
    "{for_owner=true}",
)(lambda **fields: tuple(fields.items()))


series("quoted_modes", "quoted_effects", "=, [or] | or")


@rule("open", "choose [1 to {up_to=true}] <integer:count> of these : <quoted_modes:modes>")
def _several_modes(modes: tuple[Effects, ...], **how: Draft) -> Effects:
    """Keep each mode apart, or assembly would take it to go on from the one before."""
    effects = tuple(terms.Together(effects=mode) for mode in modes)
    return (terms.ChooseSeveral(effects=effects, **how),)


rule("action", "remove <target> from combat", penalty=2)(fx.Withdraw)
record("from_what", "(in | during) (=hunts | a hunt) [from <party:other>] {only=hunts}")
record("to_what", "(in | during) (=hunts | a hunt) [to <party:other>] {only=hunts}")
