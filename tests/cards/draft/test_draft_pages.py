import uuid

import pytest

from cards.draft import urls
from cards.draft.editing import service
from cards.draft.editing.batch import Batch, CardEdit
from cards.pools import draft_state
from cards.pools.lookup import open_release
from tests.cards.draft.forms import form_in, submit

LAYERS, FORMAT = "/design/layers/", "/design/format/"


def draft():
    return open_release(name="draft")


def damage():
    return draft().card("orca").record.values["damage"]


def set_damage(value, layer="edits", author=None, reason=""):
    edit = CardEdit(slug="orca", layer=layer, values={"damage": value})
    return service.apply(Batch(cards=[edit]), author, reason).change


@pytest.mark.parametrize("route", urls.pages, ids=lambda route: route.name)
def test_only_designers_get_in(client, stranger, route):
    path = f"/{route.pattern}".replace("<slug:slug>", "orca")
    path = path.replace("<uuid:change>", str(uuid.uuid4()))
    assert client.get(path).url.startswith("/accounts/login/")
    assert client.post(path).status_code == 403
    client.force_login(stranger)
    assert (client.get(path).status_code, client.post(path).status_code) == (403, 403)


def test_home_shows_what_differs_and_finds_a_card(designer_client):
    assert not designer_client.get("/design/").context["changes"]
    set_damage(11)
    assert "→ <span>11</span>" in designer_client.get("/design/").text
    assert designer_client.get("/design/?card=ice+kril").url == "/design/cards/ice-krill/"
    assert "No card is named" in designer_client.get("/design/?card=zzz").text


def test_layers_are_created_reordered_and_switched(designer_client):
    set_damage(11)
    designer_client.post(LAYERS, {"layer": "balance", "action": "create"})
    set_damage(12, "balance")
    for name, action, expected in [
        ("balance", "lower", 11),
        ("balance", "lower", 11),
        ("edits", "off", 12),
        ("edits", "on", 11),
        ("balance", "raise", 12),
    ]:
        designer_client.post(LAYERS, {"layer": name, "action": action})
        assert damage() == expected


@pytest.mark.parametrize("name", ["", "rulebook", "Proposals", "two words", "EDITS"])
def test_a_bad_name_for_a_layer_is_refused(designer_client, name):
    set_damage(11)
    response = designer_client.post(LAYERS, {"layer": name, "action": "create"})
    assert response.status_code == 400
    assert name.lower() in response.context["refusal"].lower()


def test_the_format_saves_what_changed_and_refuses_what_breaks_cards(designer_client):
    assert submit(designer_client, FORMAT).status_code == 302
    assert submit(designer_client, FORMAT, victory_target="0").status_code == 400
    assert (
        "Plankton"
        in submit(designer_client, FORMAT, yields="Small").context["form"].errors["__all__"][0]
    )
    assert not draft_state.changes("animalia")
    submit(designer_client, FORMAT, victory_target="30", print_only_keywords="Glow, Sing")
    card_format = draft().pool.format
    assert (card_format.victory_target, card_format.print_only_keywords) == (30, ("Glow", "Sing"))


def test_a_conflict_over_the_format_keeps_both_designers_numbers(designer_client):
    form = form_in(designer_client.get(FORMAT)) | {"draws": "3"}
    service.apply(Batch(format={"draws": 4, "hand_size": 5}), None, "")
    response = designer_client.post(FORMAT, form)
    assert "Draws a turn is now 4." in response.text
    designer_client.post(FORMAT, form_in(response))
    assert (draft().pool.format.draws, draft().pool.format.hand_size) == (3, 5)


def test_the_log_names_the_author_and_reverts(designer_client, designer):
    before = damage()
    change = set_damage(11, author=designer, reason="<b>bold</b>")
    text = designer_client.get("/design/changes/").text
    assert "· designer ·" in text and "&lt;b&gt;bold" in text
    assert "Orca: set damage in edits to 11" in text
    designer_client.post(f"/design/changes/{change.uuid}/revert/")
    assert damage() == before


def test_the_log_shows_typed_values_as_text(designer_client):
    service.apply(Batch(cards=[CardEdit(slug="orca", values={"family": "<i>"})]), None, "")
    assert "&lt;i&gt;" in designer_client.get("/design/changes/").text
