from cards.draft.editing.batch import Batch, CardEdit
from cards.draft.editing.reverts import revert
from cards.draft.editing.service import apply
from cards.pools.lookup import open_release

NEWT = {"name": "Newt", "type": "animalia", "damage": 1, "defense": 2, "yield": {"Small": 1}}


def change(author=None, reason="Testing.", **batch):
    return apply(Batch(**batch), author, reason)


def edit(slug="", *, author=None, reason="Testing.", based_on=None, **card):
    return change(author, reason, cards=[CardEdit(slug=slug, **card)], based_on=based_on)


def set_values(slug, layer="edits", **values):
    return edit(slug, layer=layer, values=values)


def undo(applied, author=None, **options):
    return revert("animalia", applied.change.uuid, author, "Changed my mind.", **options)


def draft():
    return open_release(name="draft").pool


def shown(slug, field):
    card = draft().cards[slug]
    return card.record.values[field], card.sources.get(field)
