"""What a designer does, through the same functions as the pages."""

from cards.draft.editing.batch import Batch, CardEdit
from cards.draft.editing.service import apply
from cards.releases import publishing

SHIPPED = "0.56-playtest.1"
NEWT = {"name": "Newt", "type": "animalia", "cost": "", "damage": 1, "defense": 1}
NEWT |= {"corpse_value": 1, "yield": {"Small": 1}}


def change(slug="", kind="edit", **values):
    return apply(Batch(cards=[CardEdit(slug=slug, values=values)], kind=kind), None, "")


def publish(name, author=None, **options):
    return publishing.publish(None, publishing.Publication(name, **options), author)


def changes(api, name="draft", **params):
    return api.get(f"/api/v1/releases/{name}/changes/", params).json()


def natures(answer):
    return {(c["slug"], f["field"]): f["nature"] for c in answer["changed"] for f in c["fields"]}
