"""Reverting a change that later work depends on."""

import random
import re
from html import unescape

import pytest

from cards.draft.editing.batch import CardEdit, LayerState, RulingEdit
from cards.draft.editing.reverts import revert
from cards.files.importing.wordings import waiting_wordings
from cards.pools import draft_state
from cards.pools.draft_state import refresh_draft
from cards.pools.lookup import open_release
from cards.pools.resolved import OtherName
from cards.pools.store import Starter
from cards.releases.publishing import needs_baseline
from engine.core.errors import ConflictError
from tests.cards.draft.forms import form_in
from tests.cards.draft.helpers import NEWT, change, draft, edit, set_values, shown, undo
from tests.cards.draft.test_changes import everything
from tests.cards.files.helpers import imported
from tests.cards.helpers import DRAW, publish

pytestmark = pytest.mark.django_db

LOG = "/design/changes/"
JSON = re.compile(r"""[\[{]["'{]|\[\]|\b(null|true|false)\b""")
PUP = NEWT | {"name": "Pup", "token": True}
MAKES_PUPS = DRAW | {"effects": [{"do": "create", "tokens": ["pup"]}]}


def card(slug="", layer="edits", **values):
    return {"cards": [CardEdit(slug=slug, layer=layer, values=values)]}


def with_proposed_ability():
    return next(
        card
        for card in draft().cards.values()
        if card.sources.get("abilities") == "proposal" and card.record.values["abilities"]
        if not card.is_token
    )


def import_wording(name, text="It does something."):
    return imported([{"name": name, "text": text}])["change"]


def agree(slug):
    edit(slug, values={"reading": {"by": "hand"}}, reason="Checked against the wording.")


def words_of(response):
    return unescape(re.sub(r"<[^>]+>", " ", response.text))


@pytest.mark.parametrize("is_new", [False, True])
def test_the_log_offers_to_revert_an_import_with_its_confirmation(designer_client, is_new):
    before, old = everything(), with_proposed_ability()
    name, slug = ("Quokka", "quokka") if is_new else (old.name, old.slug)
    address = f"{LOG}{import_wording(name)}/revert/"
    agree(slug)
    confirmed = everything()
    offer = designer_client.post(address, follow=True)
    assert "1 later change depends" in offer.text and "Checked against the wording" in offer.text
    assert everything() == confirmed and not JSON.search(words_of(offer))

    log = designer_client.post(address, form_in(offer), follow=True)
    assert everything() == before and not needs_baseline("animalia")
    assert log.text.count("Reverted by no. 3") == 2 and not JSON.search(words_of(log))

    log = designer_client.post(
        f"{LOG}{draft_state.changes('animalia')[0].uuid}/revert/", follow=True
    )
    assert everything() == confirmed and needs_baseline("animalia")
    assert re.findall(r"Reverted by no. \d", log.text) == ["Reverted by no. 4"]


def test_the_api_lists_dependents_and_reverts_only_those_that_were_seen(designer_api):
    before, old = everything(), with_proposed_ability()
    address = f"/api/v1/draft/changes/{import_wording(old.name)}/revert/"
    agree(old.slug)
    offer = designer_api.post(address, {"reason": "No."}).json()
    assert (offer["code"], [d["revision"] for d in offer["dependents"]]) == ("revert_conflict", [2])
    assert not JSON.search(offer["detail"])
    set_values(old.slug, abilities=[DRAW])
    order = {"reason": "No.", "with_dependents": True}
    assert designer_api.post(address, order | {"based_on": offer["revision"]}).status_code == 409
    made = designer_api.post(address, order | {"based_on": 3}).json()["change"]
    assert made["also_reverts"] == [2, 3] and everything() == before
    log = designer_api.get("/api/v1/draft/changes/").json()["results"]
    assert [entry["reverted_by"] for entry in log] == [None, *[made["id"]] * 3]


DEPENDENT = {
    "overwritten": [card("orca", damage=1), card("orca", damage=2)],
    "set to the same again": [card("orca", damage=n) for n in (1, 2, 1)],
    "abilities for a wording": [card("orca", free_text="W."), card("orca", abilities=[DRAW])],
    "a wording for abilities": [card("orca", abilities=[DRAW]), card("orca", "b", free_text="W.")],
    "abilities for a type": [card("mayfly", type="event"), card("mayfly", abilities=[])],
    "a new card renamed above": [card(**NEWT), card("newt", "b", name="Eft")],
    "a ruling on a new card": [card(**NEWT), {"rulings": [RulingEdit(cards=["newt"], text="R.")]}],
    "a starter with a new card": [card(**NEWT), {"starters": [Starter("p", "P", "", {"newt": 4})]}],
    "a token in use": [card(**PUP), card("orca", abilities=[MAKES_PUPS])],
    "a keyword in use, and its edit": [
        {"format": {"print_only_keywords": ["Glow"]}},
        card(**NEWT, keywords=["Glow"]),
        card("newt", damage=5),
    ],
    "a number set again": [{"format": {"draws": 3}}, {"format": {"draws": 4}}],
}


@pytest.mark.parametrize("case", DEPENDENT)
def test_dependents_go_all_together_or_not_at_all(case):
    set_values("seal", damage=8)
    first, *later = [change(**batch) for batch in DEPENDENT[case]]
    set_values("seal", damage=9)
    after = everything()
    with pytest.raises(ConflictError) as refusal:
        undo(first)
    listed = [entry["revision"] for entry in refusal.value.details["dependents"]]
    assert listed == [one.revision for one in later] and everything() == after
    reverted = undo(first, with_dependents=True)
    shipped = shipped_digests()
    assert {s for s in draft().cards if draft().cards[s].digest != shipped.get(s)} == {"seal"}
    assert shown("seal", "damage") == (9, "edits")
    undo(reverted)
    assert everything()[:2] == after[:2]


def shipped_digests():
    return {slug: card.digest for slug, card in open_release().pool.cards.items()}


def test_a_change_that_took_a_freed_name_is_a_dependent():
    edit("seal", names=[OtherName("Robbe")])
    freed = edit("seal", names=[])
    taken = edit(values=NEWT | {"name": "Robbe"})
    assert undo(freed, with_dependents=True).change.also_reverts == [taken.revision]
    assert draft().find("Robbe").slug == "seal"


def test_a_card_does_not_vanish_with_the_last_of_its_names():
    edit(layer="file", values=NEWT)
    renamed = set_values("newt", name="Eft")
    edit("newt", layer="file", reset=["name"])
    undo(renamed, with_dependents=True)
    assert draft().cards["newt"].name == "Newt"


def test_a_dependent_that_was_reverted_is_not_in_the_way():
    before = everything()
    first = set_values("orca", damage=1)
    undo(set_values("orca", damage=2))
    assert undo(first).change.also_reverts == [] and everything() == before


def test_reverting_twice_leaves_later_work_alone():
    first = set_values("orca", damage=1)
    undo(first)
    set_values("orca", damage=1)
    assert undo(first).change is None and shown("orca", "damage") == (1, "edits")


def test_a_revert_names_the_cards_that_do_not_go_back():
    first = change(cards=[CardEdit(values=NEWT), CardEdit(slug="orca", values={"damage": 1})])
    set_values("orca", defense=12)
    set_values("newt", defense=12)
    publish("1")
    assert undo(first).notes == [
        "Retired instead of removed, having been in a release: Newt.",
        "Later changes to Orca do not depend on it, and are kept.",
    ]


def test_a_restored_wording_is_checked_only_if_it_was():
    import_wording("Orca", "One.")
    agree("orca")
    second, third = import_wording("Orca", "Two."), import_wording("Orca", "Three.")
    revert("animalia", third, None)
    assert [card.slug for card in waiting_wordings(draft())] == ["orca"]
    revert("animalia", second, None)
    assert not waiting_wordings(draft())


@pytest.mark.parametrize("seed", range(3))
def test_a_revert_never_pairs_a_wording_with_abilities_that_it_never_had(seed):
    slug, chance, made, reverts = with_proposed_ability().slug, random.Random(seed), [], 0
    batches = [
        *(card(slug, layer, free_text=text) for layer in "ab" for text in ("One.", "Two.")),
        *(card(slug, "edits", abilities=abilities) for abilities in ([], [DRAW])),
        {"cards": [CardEdit(slug=slug, confirm=["abilities"])]},
        {"replace_layers": ["a"]},
        card(slug, family="Phocid"),
    ]

    def pair():
        return repr([shown(slug, field)[0] for field in ("free_text", "abilities")])

    change(layers=[LayerState("a"), LayerState("b"), LayerState("edits")])
    had = {pair()}
    for _ in range(25):
        if made and chance.random() < 0.4:
            applied = undo(chance.choice(made), with_dependents=True)
            assert pair() in had
            reverts += bool(applied.change)
        else:
            applied = change(**chance.choice(batches))
            had.add(pair())
        made += [applied] if applied.change else []
    assert reverts > 2 and draft().hash == refresh_draft("animalia").hash


def test_no_page_shows_a_value_as_json(designer_client):
    values = {"abilities": [DRAW], "keywords": [], "yield": {"Small": 2}, "retired": True}
    first = edit("orca", values=values | {"traits": ["Big", "Wet"], "artwork": "a" * 64})
    with pytest.raises(ConflictError) as refusal:
        edit("orca", values={"damage": 1}, based_on=0)
    assert not JSON.search(refusal.value.message)
    told = words_of(designer_client.get(LOG))
    assert "draw 2 cards" in told and "2[Small]" in told and "Big, Wet" in told
    pages = [LOG, "/design/", "/design/publish/", "/cards/orca/?release=draft"]
    for page in (*pages, f"{LOG}{first.change.uuid}/revert/"):
        assert not JSON.search(words_of(designer_client.get(page))), page


def test_a_cards_history_marks_what_had_been_reverted(designer_client):
    first = set_values("orca", damage=11)
    publish("1")
    undo(first)
    assert ">Reverted<" in designer_client.get("/cards/orca/?release=draft").text
    assert ">Reverted<" not in designer_client.get("/cards/orca/?release=1").text
