import re

import pytest

from cards.draft.editing import service
from cards.draft.editing.batch import Batch
from tests.cards.draft.forms import form_in, submit
from tests.cards.games.boss.helpers import draft

NEW = "/design/new/?game=boss"
FORMAT = "/design/format/?game=boss"


def form_of(slug):
    return f"/design/cards/{slug}/?game=boss"


@pytest.mark.parametrize("slug", ["goshawk", "ancient-whale"])
def test_an_untouched_form_changes_nothing(designer_client, slug):
    before = draft().pool.hash
    assert submit(designer_client, form_of(slug)).url == form_of(slug)
    assert draft().pool.hash == before


def test_a_new_card(designer_client):
    submit(designer_client, NEW, name="Cod", habitat="ocean", power="2,000", endanger_level="1")
    cod = draft().card("cod")
    assert (cod.type_line, cod.definition.power) == ("Animal — Ocean", 2000)
    assert (cod.definition.keywords, cod.unknown_fields) == ((), [])


def test_a_change_of_type_clears_what_the_new_one_lacks(designer_client):
    submit(designer_client, form_of("zebra"), type="boss", hp="8", keywords="hunt/stealth")
    zebra = draft().card("zebra").definition
    assert (zebra.hp, zebra.endanger_level, zebra.keywords) == (8, None, ("Hunt", "Stealth"))
    submit(designer_client, form_of("zebra"), type="animal")
    zebra = draft().card("zebra").definition
    assert (zebra.hp, zebra.endanger_level) == (None, 2)


def test_the_preview_draws_the_face_or_places_the_faults(designer_client):
    typed, preview = form_in(designer_client.get(NEW)), "/design/new/preview/?game=boss"
    drawn = designer_client.post(preview, typed | {"name": "Cod"})
    assert "data:image/png" in drawn.text
    assert "Power, Endanger Level" in drawn.text
    refused = designer_client.post(preview, typed | {"power": "x", "keywords": "Boss"})
    assert set(refused.context["notes"]["errors"]) == {"name", "power", "keywords"}


def test_the_format_and_its_changelog(designer_client):
    form = form_in(designer_client.get(FORMAT))
    del form["first_turn_attack"]
    designer_client.post(FORMAT, form | {"boss_hp": "8", "reshuffle": "on"})
    changes = designer_client.get("/api/v1/releases/draft/changes/?game=boss").json()["markdown"]
    assert changes.splitlines()[0] == "## Boss game draft, since demo.1"
    assert changes.splitlines()[-3:] == [
        "- Boss HP 6 → 8",
        "- Reshuffle an empty deck No → Yes",
        "- Attack on the first turn Yes → No",
    ]
    assert "larger than the deck" in submit(designer_client, FORMAT, hand_size="16").text


def test_anothers_switch_is_kept_after_a_conflict(designer_client):
    form = form_in(designer_client.get(FORMAT)) | {"boss_hp": "8"}
    service.apply(Batch(game="boss", format={"boss_hp": 7, "reshuffle": True}), None, "")
    held_back = designer_client.post(FORMAT, form)
    assert "Reshuffle an empty deck is now on." in held_back.text
    designer_client.post(FORMAT, form_in(held_back))
    assert (draft().pool.format.boss_hp, draft().pool.format.reshuffle) == (8, True)


def test_the_api_edits_a_card_and_refuses_animalias_fields(designer_api):
    def patch(**values):
        body = {"values": values, "reason": "Playtest.", "based_on": 0}
        path = "/api/v1/draft/cards/zebra/?game=boss"
        return designer_api.patch(path, body, content_type="application/json")

    for wrong in ({"damage": 3}, {"hp": 3}, {"keywords": ["Dive"]}, {"habitat": "A\nB"}):
        assert patch(**wrong).json()["errors"][0]["field"] == next(iter(wrong))
    assert patch(power=4000, keywords=["hunt"]).status_code == 200
    assert draft().card("zebra").text.startswith("Hunt (")


@pytest.mark.parametrize(
    "page", ["", "new/", "cards/zebra/", "layers/", "format/", "starters/", "changes/", "publish/"]
)
def test_every_design_link_keeps_the_game(designer_client, page):
    text = designer_client.get(f"/design/{page}?game=boss").text
    addresses = re.findall(r'(?:href|action|hx-post)="(/design/[^"]*)"', text)
    assert addresses
    assert [address for address in addresses if "game=boss" not in address] == []
