"""What a designer's own card leaves empty is no gap, unless play needs it."""

import pytest

from cards.draft.editing.batch import Batch, CardEdit
from cards.draft.editing.service import apply
from cards.faces.face import face_of
from cards.faces.raster import render_pdf
from cards.pools.lookup import open_release
from tests.decks.printing.reading import pages_of

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("open_draft")]

BODY = {"type": "animalia", "damage": 1, "defense": 2, "corpse_value": 1, "yield": {"Small": 1}}
OPTIONAL = ("Keywords", "Abilities", "Family", "Species", "Traits")


def made(**values):
    apply(Batch(cards=[CardEdit(values={"name": "Dik-dik"} | values)]), None, "")
    return open_release(name="draft").card("dik-dik")


def printed(slug, release="draft"):
    opened = open_release(name=release)
    (page,) = pages_of(render_pdf(face_of(opened, opened.card(slug))))
    return page.text


def rows(client):
    return client.get("/cards/dik-dik/?release=draft").context["fields"]


@pytest.mark.parametrize(
    "values",
    [
        BODY | {"cost": "[Bush]"},
        BODY | {"token": True},
        {"type": "resource", "cost": "", "resource_types": ["Bush"]},
    ],
)
def test_empty_optional_fields_show_as_nothing(client, values):
    assert made(**values).unknown_fields == []
    assert not [label for label in OPTIONAL if label in printed("dik-dik")]
    assert not [name for name, row in rows(client).items() if row.source == "unknown"]
    assert "Dik-dik" not in client.get("/cards/gaps/?release=draft").text
    assert "No text is known" not in client.get("/cards/dik-dik/?release=draft").text


def test_values_that_play_needs_stay_gaps(client):
    assert made(**BODY | {"defense": None}).unknown_fields == ["cost", "defense"]
    assert "Dik-dik" in client.get("/cards/gaps/?release=draft").text
    assert "COST UNKNOWN" in printed("dik-dik")
    assert [rows(client)[name].source for name in ("cost", "defense")] == ["unknown"] * 2


def test_a_card_of_the_rulebook_keeps_its_gaps_when_a_designer_edits_it():
    edit = CardEdit(slug="orca", values={"name": "Killer Whale"}, drop_proposals=True)
    orca = apply(Batch(cards=[edit]), None, "").pool.cards["orca"]
    assert "traits" in orca.unknown_fields
    assert "Traits" in printed("orca")


@pytest.mark.parametrize("release", ["0.56", "0.56-playtest.1"])
def test_no_shipped_card_omits_a_field(release):
    assert not [c for c in open_release(name=release).pool.cards.values() if c.omitted_fields]
