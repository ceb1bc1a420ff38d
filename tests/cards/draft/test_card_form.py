import json

import pytest

from cards.draft.editing import service
from cards.draft.editing.batch import Batch, CardEdit, LayerState, RulingEdit
from cards.pools import draft_state
from cards.pools.lookup import open_release
from cards.pools.resolved import OtherName, Printing
from cards.pools.rulings import rulings_in
from tests.cards.draft.forms import form_in, submit

ORCA = "/design/cards/orca/"


def drafted(slug="orca"):
    return open_release(name="draft").card(slug)


def value_and_source(field, slug="orca"):
    card = drafted(slug)
    return card.record.values[field], card.sources.get(field)


def edit(slug="orca", author=None, **details):
    service.apply(Batch(cards=[CardEdit(slug=slug, **details)]), author, "")


def notes(response):
    return response.context["notes"]


def test_no_untouched_form_changes_anything(designer_client):
    edit(values={"free_text": " Two\n\nlines ", "traits": ["Black, white"]}, names=[OtherName("O")])
    service.apply(Batch(rulings=[RulingEdit(cards=["orca"], text="One.\nTwo.")]), None, "")
    revision, cards = (
        draft_state.draft_revision("animalia"),
        open_release(name="draft").pool.cards,
    )
    one_of_each_type = {card.record.values["type"]: slug for slug, card in cards.items()}
    for slug in ("orca", *one_of_each_type.values()):
        assert submit(designer_client, f"/design/cards/{slug}/").status_code == 302
    assert draft_state.draft_revision("animalia") == revision


def test_only_the_changed_field_becomes_the_designers(designer_client):
    submit(designer_client, ORCA, damage="11", reason="Too weak")
    assert value_and_source("damage") == (11, "edits")
    assert (drafted().sources["defense"], drafted().sources["cost"]) == ("proposal", "rulebook")
    change = draft_state.changes("animalia")[0]
    assert (change.author_name, change.reason) == ("designer", "Too weak")


@pytest.mark.parametrize(
    ("typed", "field", "outcome"),
    [
        ({"cost": "kelp, kelp, small+aquatic"}, "cost", ("2[Kelp] [Small+Aquatic]", "edits")),
        ({"yield": "Plankton x2"}, "yield", ({"Plankton": 2}, "edits")),
        ({"keywords": "fly,  hunt,"}, "keywords", (["Fly", "Hunt"], "edits")),
        ({"keywords-mark": "none"}, "keywords", ([], "edits")),
        ({"family": "-"}, "family", ("", "edits")),
        ({"cost": "?", "drop_proposals": "on"}, "cost", (None, "unknown")),
        ({"cost": ""}, "cost", ("", "edits")),
        ({"copy_limit": "0"}, "copy_limit", (0, "edits")),
        ({"retired": "on"}, "retired", (True, "edits")),
        ({"free_text": "A\r\nB"}, "free_text", ("A\nB", "edits")),
        ({"cost-mark": "unknown", "drop_proposals": "on"}, "cost", (None, "unknown")),
    ],
)
def test_it_reads_what_was_typed(designer_client, typed, field, outcome):
    submit(designer_client, ORCA, typed)
    assert value_and_source(field) == outcome


def test_confirming_keeps_the_value_and_dropping_brings_the_proposal_back(designer_client):
    proposed = drafted().record.values["damage"]
    submit(designer_client, ORCA, {"damage-mark": "confirm"})
    assert value_and_source("damage") == (proposed, "edits")
    submit(designer_client, ORCA, {"damage-mark": "reset"})
    assert value_and_source("damage") == (proposed, "proposal")


@pytest.mark.parametrize(
    ("field", "text", "cause"),
    [
        ("damage", "3.5", "whole number"),
        ("damage", "", "whole number"),
        ("keywords", "Hunt, Dvie", "Dive?"),
        ("cost", "[Kepl]", "Kelp"),
        ("name", "", "needs a name"),
        ("name", "Seal", "Seal"),
        ("family", "a\0b", "Null"),
        ("abilities", "[", "could not be read"),
        ("artwork", "0" * 64, "not on the server"),
    ],
)
def test_an_error_stands_beside_its_field_and_nothing_is_lost(designer_client, field, text, cause):
    response = submit(designer_client, ORCA, {"defense": "12", field: text})
    assert response.status_code == 400
    assert cause in notes(response)["errors"][field][0]
    assert form_in(response)["defense"] == "12"
    assert not draft_state.changes("animalia")


def test_several_errors_show_at_once(designer_client):
    response = submit(designer_client, ORCA, cost="kepl", keywords="Dvie", damage="x")
    assert set(notes(response)["errors"]) == {"cost", "keywords", "damage"}


def test_a_new_card_is_unknown_in_all_that_was_left_empty(designer_client):
    response = submit(designer_client, "/design/new/", name="Sea Ötter", damage="2", basic="Yes")
    assert response.url == "/design/cards/sea-otter/"
    assert value_and_source("damage", "sea-otter") == (2, "edits")
    assert value_and_source("defense", "sea-otter") == (None, "unknown")


def test_a_change_of_type_clears_the_fields_that_no_longer_apply(designer_client):
    assert (
        submit(designer_client, ORCA, {"type": "event", "abilities-mark": "none"}).status_code
        == 302
    )
    assert (drafted().record.values["type"], drafted().record.values["yield"]) == ("event", None)


def test_the_preview_words_the_abilities_and_saves_nothing(designer_client, settings, tmp_path):
    settings.DATA_HOME = tmp_path
    draw = {"kind": "triggered", "when": {"event": "attacks"}, "effects": [{"do": "draw"}]}
    form = form_in(designer_client.get(ORCA)) | {"abilities": json.dumps([draw])}
    response = designer_client.post(f"{ORCA}preview/", form)
    assert "draw a card" in notes(response)["wordings"][0]
    assert "data:image/png" in response.text
    assert not draft_state.changes("animalia") and not list(tmp_path.iterdir())


def test_a_fault_in_an_ability_names_its_control(designer_client):
    ability = {"kind": "activated", "effects": [{"do": "draw", "count": 0}]}
    response = submit(designer_client, ORCA, abilities=json.dumps([ability]))
    fault = {"path": "abilities[0].effects[0].count", "reason": "Give 1 or more."}
    assert notes(response)["fault"] == fault


def test_it_says_when_a_higher_layer_hides_the_edit(designer_client):
    service.apply(Batch(layers=[LayerState("edits")]), None, "")
    edit(layer="balance", values={"damage": 1})
    response = submit(designer_client, ORCA, damage="11")
    assert "the higher layer balance" in designer_client.get(response.url).text


def test_a_conflict_shows_their_change_and_keeps_both(designer_client, django_user_model):
    form = form_in(designer_client.get(ORCA)) | {"damage": "11", "corpse_value-mark": "confirm"}
    form |= {"names-TOTAL_FORMS": "1", "names-0-name": "Mine"}
    rival = django_user_model.objects.create_user("rival", role="designer")
    theirs = {"damage": 12, "defense": 13, "corpse_value": 14}
    edit(author=rival, values=theirs, names=[OtherName("Theirs")])
    response = designer_client.post(ORCA, form)
    assert response.status_code == 409
    assert "rival" in response.text and "<span>12</span>" in response.text
    assert drafted().record.values["damage"] == 12
    assert designer_client.post(ORCA, form_in(response)).status_code == 302
    assert [drafted().record.values[field] for field in theirs] == [11, 13, 14]
    assert {"Mine", "Theirs"} <= set(drafted().other_names)


def test_an_edit_of_another_card_is_no_conflict(designer_client):
    form = form_in(designer_client.get(ORCA)) | {"damage": "11"}
    edit("seal", values={"damage": 12})
    assert designer_client.post(ORCA, form).status_code == 302


def test_names_printings_and_rulings_are_added_and_removed(designer_client):
    rows = {"names-0-name": "Schwertwal", "names-0-language": "de", "rulings-0-text": "It dives."}
    rows |= {"printings-0-set_code": "A", "printings-0-number": "7", "rulings-0-kind": "erratum"}
    lists = ("names", "printings", "rulings")
    submit(designer_client, ORCA, rows | {f"{name}-TOTAL_FORMS": "1" for name in lists})
    assert drafted().record.translations == (OtherName("Schwertwal", "de"),)
    assert drafted().record.printings == (Printing("A", "7"),)
    assert [r.text for r in rulings_in("animalia", "draft")["orca"]] == ["It dives."]
    submit(designer_client, ORCA, {f"{name}-0-DELETE": "on" for name in lists})
    assert not (drafted().record.translations or drafted().record.printings)
    assert not rulings_in("animalia", "draft")


def test_a_shared_ruling_stays_on_its_other_cards(designer_client):
    service.apply(Batch(rulings=[RulingEdit(cards=["orca", "seal"], text="Both.")]), None, "")
    submit(designer_client, ORCA, {"rulings-0-DELETE": "on"})
    assert list(rulings_in("animalia", "draft")) == ["seal"]
