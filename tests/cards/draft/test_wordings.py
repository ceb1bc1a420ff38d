"""A saved wording is read and played, and never disagrees with its abilities unnoticed."""

import json
import random

import pytest
from django.core.management import call_command

from cards.draft.editing.batch import Batch, CardEdit, LayerState
from cards.draft.editing.service import preview
from cards.files.export import export_cards
from cards.pools.draft_state import card_state, draft_revision, refresh_draft
from cards.pools.lookup import open_release
from engine.animalia import load_pool
from engine.animalia.cards.wording import ignored_text
from engine.core.errors import InputError
from tests.cards import helpers
from tests.cards.draft.helpers import NEWT, change, draft, edit, set_values, shown, undo
from tests.cards.files.helpers import imported, previewed
from tests.cards.helpers import DRAW
from tests.cards.releases.steps import publish

pytestmark = pytest.mark.django_db

ONE, THREE = (f"When this card is invoked, draw {n}." for n in ("a card", "three cards"))
ODD = "When this card dies, sing to the moon."
MOUSE = "When this card is invoked, create a 1/1 Vole token."
QUEUE = "/design/wordings/"


def newt(text, name="Newt", layer="edits", **values):
    whole = NEWT | {"name": name, "cost": "[Kelp]", "corpse_value": 1, "free_text": text}
    return edit(layer=layer, values=whole | values)


def plays(slug="newt"):
    card = draft().cards[slug]
    return card.coverage.plays, card.game.played_text(card)


def played(slug="newt"):
    share, text = plays(slug)
    assert share == "all"
    return text


def voles():
    return [card for card in draft().cards.values() if card.name == "Vole"]


def saved_before_readings(slug, **values):
    helpers.edit(slug, values)
    refresh_draft("animalia")


def test_an_imported_wording_plays_and_follows_its_cell(tmp_path, capsys):
    sheet = tmp_path / "cards.csv"
    for text, drawn in ((ONE, "draw a card"), (THREE, "draw 3 cards")):
        sheet.write_text(f'name,text\nSeal,"{text}"\n')
        call_command("import_cards", str(sheet), "--apply")
        capsys.readouterr()
        call_command("search", '!"Seal"', "--release", "draft", "--json")
        (card,) = json.loads(capsys.readouterr().out)
        assert (card["text"], card["plays"], card["unread"]) == (text, "all", [])
        assert drawn in card["played_text"]


def test_the_api_reads_a_wording_and_says_what_is_left(designer_api):
    body = {"values": {"free_text": f"{ONE}\n{ODD}"}, "reason": "Try.", "based_on": 0}
    designer_api.patch("/api/v1/draft/cards/seal/", body, format="json")
    found = designer_api.get("/api/v1/cards/", {"release": "draft", "q": "plays:part"}).json()
    (card,) = found["results"]
    assert (card["slug"], [part["text"] for part in card["unread"]]) == ("seal", [ODD])
    assert "draw a card" in card["played_text"] and card["unread"][0]["reason"]
    seal = load_pool({"cards": [card]}).definitions["seal"]
    assert ignored_text([seal]) == [{"card": "seal", "text": ODD}]


@pytest.mark.parametrize("left_out", [{"slug"}, {"slug", "reading", "keywords"}])
def test_a_card_that_is_sent_back_with_a_new_wording_is_read(left_out):
    newt(f"Fly\n{MOUSE}")
    values = draft().cards["newt"].record.values | {"free_text": THREE}
    edit("newt", values={field: v for field, v in values.items() if field not in left_out})
    assert played() == "When this is invoked, draw 3 cards." and voles() == []


def test_a_new_number_in_a_shipped_cards_text_is_played():
    slug = "burning-tumbleweed"
    text = draft().cards[slug].text
    set_values(slug, free_text=text.replace("Ravage 1", "Ravage 3"))
    assert "Ravage 3" in played(slug) and "Ravage 1" not in played(slug)
    set_values(slug, free_text=ODD)
    assert plays(slug)[0] == "none" and "Ravage" not in plays(slug)[1]
    edit(slug, reset=["free_text"])
    assert played(slug) == text


@pytest.mark.parametrize("blank", ["", None])
def test_deleting_the_wording_deletes_the_ability(blank):
    set_values("burning-tumbleweed", free_text=draft().cards["burning-tumbleweed"].text)
    set_values("burning-tumbleweed", free_text=blank)
    assert shown("burning-tumbleweed", "abilities") == ([], "edits")


@pytest.mark.parametrize("replace", [False, True])
def test_deleting_a_sheets_text_deletes_its_abilities_whoever_gave_them(replace):
    imported(f'name,text\nSeal,"{MOUSE}"\nOrca,"{ODD}"', layer=["base"])
    set_values("orca", "base", abilities=[DRAW], reading={"by": "hand"})
    imported("name,text\nSeal,-\nOrca,-", layer=["sheet"], replace=replace)
    assert shown("seal", "abilities") == shown("orca", "abilities") == ([], "sheet")


def test_entered_abilities_print_once_their_wording_is_emptied_by_an_edit():
    newt(ODD, abilities=[DRAW], reading={"by": "hand"})
    set_values("newt", free_text="")
    assert "draw 2 cards" in draft().cards["newt"].text == played()


def test_keywords_come_and_go_with_the_text_but_the_cards_own_stay():
    newt("Fly, Hunt", keywords=["Hunt"])
    assert shown("newt", "keywords")[0] == ["Hunt", "Fly"]
    set_values("newt", keywords=["Hunt", "Fly", "Dive"])
    set_values("newt", free_text=ONE)
    assert shown("newt", "keywords")[0] == ["Hunt", "Dive"]


def test_a_wording_and_its_abilities_follow_their_layer():
    newt(ONE)
    set_values("newt", layer="trial", free_text=THREE)
    assert "draw 3 cards" in played()
    change(layer_order=["trial", "edits"])
    assert "draw a card" in played()
    change(layer_order=["edits", "trial"], layers=[LayerState("trial", False)])
    set_values("newt", layer="trial", free_text="Fly")
    assert "draw a card" in played()
    change(layers=[LayerState("trial")])
    assert played() == "Fly"


def test_abilities_entered_under_a_wording_are_flagged_until_vouched_for():
    newt(ONE)
    set_values("newt", abilities=[DRAW])
    share, text = plays()
    assert share == "part" and "draw 2 cards" in text
    edit("newt", confirm=["abilities"])
    assert played() == text
    set_values("newt", reading={"by": "approximation"})
    assert plays() == ("part", text)
    set_values("newt", reading={"by": "reader"})
    assert "draw a card" in played()


def test_a_designers_abilities_outlast_only_a_wording_that_is_not_read():
    imported([{"name": "Seal", "text": ODD}], layer=["sheet"])
    set_values("seal", abilities=[DRAW], reading={"by": "hand"})
    own = played("seal")
    imported([{"name": "Seal", "text": ODD}], layer=["sheet"], replace=True)
    assert played("seal") == own
    imported([{"name": "Seal", "text": "Sing to the sun."}], layer=["sheet"])
    assert plays("seal") == ("part", own)
    imported([{"name": "Seal", "text": ONE}], layer=["sheet"])
    assert "draw a card" in played("seal")


@pytest.mark.parametrize("replace", [False, True])
def test_a_sheets_unedited_abilities_do_not_hold_back_its_edited_text(replace):
    newt(ONE)
    row = {"name": "Seal", "abilities": shown("newt", "abilities")[0]}
    for text in (ONE, THREE):
        imported([row | {"free_text": text}], layer=["sheet"], replace=replace)
    assert "draw 3 cards" in played("seal")


def test_a_wording_survives_the_renaming_of_the_cards_that_it_names():
    newt("When Newt is invoked, search your deck for a card named Seal and put it into your hand.")
    set_values("newt", name="Eft")
    set_values("seal", name="Harbour Seal")
    assert "Harbour Seal" in played()


def test_a_change_of_type_reads_the_wording_again():
    edit(values={"name": "Gift", "type": "event", "cost": "", "free_text": "Draw two cards."})
    assert "2 cards" in played("gift")
    kind = shown("gift", "abilities")[0][0]["kind"]
    set_values("gift", type="environment")
    assert draft().hash == refresh_draft("animalia").hash
    assert not any(a["kind"] == kind for a in shown("gift", "abilities")[0])


def test_a_wording_that_comes_back_is_read_for_the_cards_present_type():
    edit(values={"name": "Gift", "type": "event", "cost": "", "free_text": "Draw two cards."})
    set_values("gift", layer="trial", free_text=ODD)
    set_values("gift", type="environment")
    change(layers=[LayerState("trial", False)])
    assert draft().cards["gift"].text == "Draw two cards." and plays("gift")[0] == "none"


@pytest.mark.parametrize(("family", "plural"), [("Zebra", "Zebras"), ("Mouse", "Mice")])
def test_a_wording_is_read_again_when_its_family_appears(family, plural):
    first = newt(f"Your {plural} get +1/+1.")
    assert plays()[0] == "none"
    edit(values=NEWT | {"name": "Newcomer", "family": family})
    assert family in played()
    undo(first)
    assert "newt" not in draft().cards and "newcomer" in draft().cards


def test_a_described_token_is_previewed_shared_and_not_passed_off():
    rows = [{"name": name, "text": MOUSE} for name in ("Seal", "Orca")]
    assert [card["name"] for card in previewed(rows)["tokens"]] == ["Vole"]
    imported(rows)
    (vole,) = voles()
    assert vole.is_token and "1/1 Vole" in played("seal") and "1/1 Vole" in played("orca")
    assert vole.proposed_fields == ["corpse_value", "yield"]
    set_values(vole.slug, layer="mine", corpse_value=1)
    assert [card.proposed_fields for card in voles()] == [["yield"]]


def test_a_none_that_the_wording_states_is_no_proposal():
    newt(MOUSE.replace("token", "token with Corpse Value 0"))
    (vole,) = voles()
    assert (vole.definition.corpse_value, vole.proposed_fields) == (0, ["yield"])
    with pytest.raises(InputError, match="wording of Newt says of this token’s Corpse Value"):
        set_values(vole.slug, corpse_value=2)


def test_tokens_of_one_name_and_different_bodies_are_two_cards():
    newt(MOUSE)
    newt(MOUSE.replace("1/1", "2/2"), name="Eft")
    assert sorted(card.definition.damage for card in voles()) == [1, 2]


def test_a_token_leaves_with_its_last_maker_or_is_retired_once_released():
    newt(MOUSE)
    set_values("seal", free_text=MOUSE)
    set_values("newt", free_text=ONE)
    assert len(voles()) == 1
    dropped = set_values("seal", free_text=ONE)
    assert voles() == []
    undo(dropped)
    publish("1")
    set_values("seal", free_text=ONE)
    assert [card.definition.retired for card in voles()] == [True]
    set_values("newt", layer="other", free_text=MOUSE)
    assert [card.definition.retired for card in voles()] == [False]


def test_a_shared_token_needs_no_one_layer_or_change():
    first = newt(MOUSE, layer="a")
    set_values("seal", layer="b", free_text=MOUSE)
    set_values("orca", layer="a", free_text=MOUSE)
    change(layers=[LayerState("a", False)])
    assert "Vole" in played("seal")
    change(layers=[LayerState("a"), LayerState("b", False)])
    undo(first)
    assert "Vole" in played("orca")
    change(replace_layers=["a"])
    assert voles() == []


def test_replacing_a_layer_with_the_same_sheet_changes_nothing():
    rows = [{"name": "Seal", "text": MOUSE}]
    imported(rows, layer=["sheet"])
    publish("1")
    assert imported(rows, layer=["sheet"], replace=True)["change"] is None


def test_a_token_does_not_take_the_slug_of_a_card_that_is_switched_off():
    slug = next(
        s
        for s in preview(
            Batch(cards=[CardEdit(slug="seal", values={"free_text": MOUSE})])
        ).pool.cards
        if "vole" in s
    )
    edit(slug, new=True, layer="off", values=NEWT)
    change(layers=[LayerState("off", False)])
    set_values("seal", free_text=MOUSE)
    assert voles()[0].slug != slug and list(card_state("animalia", slug).overrides) == ["off"]


def test_a_shared_token_is_no_conflict():
    seen = draft_revision("animalia")
    set_values("seal", layer="a", free_text=MOUSE)
    edit("orca", values={"free_text": MOUSE}, based_on=seen)
    assert "Vole" in played("orca")


@pytest.mark.parametrize("kind", ["json", "csv"])
def test_an_export_brings_its_readings_to_another_draft(kind):
    made = [
        newt(MOUSE),
        set_values("seal", free_text=ODD, abilities=[DRAW], reading={"by": "hand"}),
    ]
    made.append(newt(ODD, name="Eft", abilities=[DRAW], reading={"by": "approximation"}))
    before = [plays(slug) for slug in ("newt", "seal", "eft")]
    exported = export_cards(draft(), kind, "draft")
    assert imported(exported)["change"] is None
    for applied in reversed(made):
        undo(applied)
    imported(exported, replace=True)
    assert [plays(slug) for slug in ("newt", "seal", "eft")] == before
    assert shown("eft", "reading")[0]["by"] == "approximation" and len(voles()) == 1


@pytest.mark.parametrize("kind", ["json", "csv", "xlsx"])
def test_what_a_wording_gave_stays_the_wordings_in_another_draft(kind):
    made = newt(f"Fly\n{MOUSE}", keywords=["Hunt"])
    exported = export_cards(draft(), kind, "draft")
    undo(made)
    imported(exported, replace=True)
    assert [card.proposed_fields for card in voles()] == [["corpse_value", "yield"]]
    set_values("newt", free_text=ODD)
    assert plays() == ("none", "Hunt") and voles() == []


@pytest.mark.parametrize("replace", [False, True])
def test_only_the_text_of_an_export_needs_editing(replace):
    newt(f"Fly\n{MOUSE}", keywords=["Hunt"])
    exported = json.loads(export_cards(draft(), "json", "draft"))
    next(card for card in exported["cards"] if card["slug"] == "newt")["free_text"] = THREE
    imported(exported, replace=replace)
    assert played() == "Hunt\nWhen this is invoked, draw 3 cards."


@pytest.mark.parametrize("seed", range(3))
def test_no_order_of_changes_lets_print_and_play_disagree(seed):
    chance, made = random.Random(seed), []
    says = {ONE: "draw a card", THREE: "draw 3 cards", MOUSE: "1/1 Vole"}
    values = [*({"free_text": text} for text in (*says, ODD, "")), {"abilities": [DRAW]}]
    change(layers=[LayerState("a"), LayerState("b")])
    for _ in range(40):
        slug, layer = chance.choice(["seal", "orca"]), chance.choice("ab")
        others = [
            {"layers": [LayerState(layer, chance.random() < 0.6)]},
            {"layer_order": chance.sample("ab", 2)},
            {"replace_layers": [layer]},
            {"cards": [CardEdit(slug=slug, layer=layer, reset=["free_text"])]},
        ]
        if (roll := chance.random()) < 0.2 and made:
            applied = undo(chance.choice(made), with_dependents=True)
        elif roll < 0.45:
            applied = change(**chance.choice(others))
        else:
            applied = set_values(slug, layer, **chance.choice(values))
        made += [applied] if applied.change else []
        for slug in ("seal", "orca"):
            wording, (share, text) = shown(slug, "free_text")[0], plays(slug)
            if wording and "draw 2 cards" not in text:
                assert (share == "all") == (wording in says) and says.get(wording, "") in text
            elif wording:
                assert share == "part"
        stated = [card_state("animalia", slug).overrides.values() for slug in ("seal", "orca")]
        is_described = any(e.values.get("free_text") == MOUSE for one in stated for e in one)
        assert len(voles()) <= is_described
    assert draft().hash == refresh_draft("animalia").hash


def test_publishing_warns_of_unplayed_text_everywhere(designer_client, designer_api, capsys):
    newt(f"{ONE}\n{ODD}")
    set_values("seal", free_text=ONE)
    (warning,) = designer_api.get("/api/v1/releases/draft/changes/").json()["warnings"]
    assert warning.startswith(f"Newt has text that is not played: “{ODD}”")
    assert (
        f"Newt has text that is not played: “{ODD}”" in designer_client.get("/design/publish/").text
    )
    assert designer_api.post("/api/v1/releases/", {"name": "1"}).json()["warnings"] == [warning]
    call_command("publish", "2")
    assert f"Warning: {warning}" in capsys.readouterr().err


def test_ability_changes_are_told_in_words(designer_client, designer_api):
    newt(MOUSE)
    publish("1")
    set_values("newt", free_text=THREE)
    markdown = designer_api.get("/api/v1/releases/draft/changes/").json()["markdown"]
    assert "Abilities When" in markdown and "1/1 Vole token. → When" in markdown
    assert "read as “When" in (log := designer_client.get("/design/changes/").text)
    assert "draw 3 cards" in log and "1 ability" not in log + markdown


def test_importing_an_earlier_sheet_again_reads_it_and_keeps_entered_abilities():
    saved_before_readings("seal", free_text=ONE)
    saved_before_readings("orca", free_text=ONE, abilities=[DRAW])
    imported([{"name": name, "text": ONE} for name in ("Seal", "Orca")])
    assert "draw a card" in played("seal")
    assert plays("orca")[0] == "part" and "draw 2 cards" in plays("orca")[1]


@pytest.mark.parametrize("replace", [False, True])
@pytest.mark.parametrize("layer", ["sheet", "edits"])
def test_importing_again_reads_a_wording_whose_abilities_were_emptied(layer, replace):
    rows = [{"name": "Seal", "text": ONE}]
    imported(rows, layer=["sheet"])
    set_values("seal", layer, abilities=[])
    assert "Wordings page" in draft().cards["seal"].coverage.unread[0].reason
    imported(rows, layer=["sheet"], replace=replace)
    assert "draw a card" in played("seal")
    set_values("seal", layer, abilities=[], reading={"by": "hand"})
    imported(rows, layer=["sheet"])
    assert "draw" not in played("seal")


def test_the_queue_offers_earlier_wordings_and_leaves_releases_alone(designer_client):
    saved_before_readings("seal", free_text=ONE)
    saved_before_readings("orca", free_text=MOUSE)
    saved_before_readings("minke", free_text=ODD, abilities=[DRAW])
    released = publish("1").pool_hash
    set_values("seal", damage=9)
    assert "the wording of 3 cards" in designer_client.get("/design/").text
    page = designer_client.get(QUEUE)
    offered = {row.card.slug: row.would_play for row in page.context["rows"]}
    assert "draw a card" in offered["seal"] and "1/1 Vole" in offered["orca"]
    assert plays("seal")[0] == "part" and "draw" not in plays("seal")[1] and voles() == []
    form = {"revision": page.context["revision"], "by": "reader"}
    designer_client.post(QUEUE, form | {"card": "seal"})
    assert played("seal") == offered["seal"] and "Vole" not in plays("orca")[1]
    designer_client.post(QUEUE, form)
    assert played("orca") == offered["orca"] and "draw 2 cards" in plays("minke")[1]
    designer_client.post(QUEUE, form | {"card": "minke", "by": "approximation"})
    assert designer_client.get(QUEUE).context["rows"] == []
    assert "the wording of" not in designer_client.get("/design/").text
    assert open_release(name="1").pool.hash == released
    assert open_release(name="1").card("seal").coverage.plays == "part"
