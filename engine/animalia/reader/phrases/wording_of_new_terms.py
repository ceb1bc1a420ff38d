"""The generated wording of terms that one phrase of their own cannot build."""

from msgspec.structs import asdict

from engine.animalia.cards import abilities as terms
from engine.animalia.cards.filters import Filter
from engine.animalia.reader.drafts import Effects
from engine.animalia.reader.grammar import rule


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
