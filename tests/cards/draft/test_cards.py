import pytest

from cards import models, urls
from cards.catalog.history import recent_changes
from cards.draft.editing.batch import Batch, CardEdit, Hidden, LayerState
from cards.draft.editing.edits import ROUTE_WORDS
from cards.draft.editing.service import preview
from cards.pools import draft_state
from cards.pools.lookup import open_release
from cards.pools.resolved import OtherName, Printing
from engine.core.errors import InputError
from tests.cards.draft.helpers import NEWT, change, draft, edit, set_values, shown, undo
from tests.cards.helpers import DRAW, publish

pytestmark = pytest.mark.django_db


def refused(action, *args, **kwargs):
    before = draft().hash, models.Change.objects.count(), draft_state.layers("animalia")
    with pytest.raises(InputError) as caught:
        action(*args, **kwargs)
    assert (draft().hash, models.Change.objects.count(), draft_state.layers("animalia")) == before
    return caught.value


def first_card(wanted):
    return next(card for card in draft().cards.values() if wanted(card))


def test_an_edit_replaces_a_proposal_in_the_draft_alone(designer):
    default = open_release().pool.hash
    applied = edit("orca", values={"damage": 11}, author=designer, reason="Too weak.")
    assert shown("orca", "damage") == (11, "edits")
    assert shown("orca", "defense")[1] == "proposal"
    assert open_release().pool.hash == default
    assert (applied.change.author, applied.change.summary) == (designer, "Changed Orca")
    [override] = draft_state.card_overrides("animalia", "orca")
    assert (override.values, override.reason) == ({"damage": 11}, "Too weak.")
    assert override.author == designer.username
    [entry] = recent_changes("animalia", "orca")
    assert [(one.field, one.after.value) for one in entry.differences] == [("damage", 11)]


def test_the_same_edit_again_writes_nothing():
    first = set_values("orca", damage=11, keywords=("Hunt",))
    again = edit("orca", values={"damage": 11, "keywords": ["Hunt"]}, reason="Another reason.")
    assert (again.change, again.revision, again.pool.hash) == (None, 1, first.pool.hash)


def test_a_reset_gives_the_proposal_back():
    before = draft().hash
    set_values("orca", damage=11)
    assert edit("orca", reset=["damage"]).pool.hash == before


def test_a_preview_lists_every_fault_and_writes_nothing():
    edits = [
        CardEdit(slug="orca", values={"cost": "[Kelpp]"}),
        CardEdit(values=NEWT),
        CardEdit(slug="seal", values={"damage": -1}),
        CardEdit(slug="nobody", values={"damage": 1}),
    ]
    result = preview(Batch(cards=edits))
    faults = [(fault.edit, fault.slug, fault.field) for fault in result.faults]
    assert faults == [(0, "orca", "cost"), (2, "seal", "damage"), (3, "nobody", "")]
    assert "newt" in result.pool.cards
    assert "newt" not in draft().cards
    assert len(refused(change, cards=edits).details["errors"]) == 3


@pytest.mark.parametrize(
    ("values", "field"),
    [
        ({"damge": None}, "damge"),
        ({"Damage": 1}, "Damage"),
        ({"slug": "other"}, "slug"),
        ({"damage": True}, "damage"),
        ({"damage": float("nan")}, "damage"),
        ({"name": None}, "name"),
        ({"name": 5}, "name"),
        ({"name": " ... "}, "name"),
        ({"name": "Two\nlines"}, "name"),
        ({"free_text": "a\x00b"}, "free_text"),
        ({"free_text": "\ud800"}, "free_text"),
        ({"free_text": "a" * 10_001}, "free_text"),
        ({"artwork": "../picture"}, "artwork"),
        ({"type": "event"}, "yield"),
        ({"abilities": [DRAW | {"effects": [{"do": "create", "tokens": ["seal"]}]}]}, "abilities"),
    ],
)
def test_a_bad_value_is_refused_by_its_field(values, field):
    assert refused(edit, "orca", values=values).details["errors"][0]["field"] == field


@pytest.mark.parametrize("layer", ["rulebook", "Proposal", "proposals", "partial", "UNKNOWN"])
def test_no_layer_passes_for_a_shipped_source(layer):
    assert refused(set_values, "orca", layer, damage=1).code == "reserved_layer"


@pytest.mark.parametrize(
    ("name", "slug"),
    [
        ("Grown’s  Crèche!", "growns-creche"),
        ("Косатка", "kosatka"),
        ("シャチ", "shiyachi"),
        ("Straße & Ø", "strasse-o"),
        ("Named", "named-card"),
        ("+", "card"),
        ("Орка+", "orka"),
        ("Orca+", "orca-2"),
        ("x" * 200, "x" * 80),
    ],
)
def test_a_new_card_gets_a_slug(name, slug):
    assert edit(values=NEWT | {"name": name}).slugs == [slug]
    assert draft().find(name).slug == slug


def test_a_token_gives_way_to_the_card_of_its_name():
    edits = [CardEdit(values=NEWT | {"token": True}), CardEdit(values=NEWT)]
    assert change(cards=edits).slugs == ["newt-token", "newt"]


@pytest.mark.parametrize("slug", ["orca", "named", "Newt", "a--b", "a\x00"])
def test_a_chosen_slug_must_be_free_and_well_formed(slug):
    assert refused(edit, slug, new=True, values=NEWT).code == "invalid_slug"


def test_no_fixed_route_hides_a_slug():
    routes = [str(route.pattern).split("/") for route in [*urls.pages, *urls.api]]
    words = {parts[parts.index("cards") + 1] for parts in routes if "cards" in parts[:-1]}
    assert {"named"} <= {word for word in words if word.replace("-", "").isalnum()} <= ROUTE_WORDS


def test_a_renamed_card_keeps_its_slug_and_every_former_name():
    set_values("orca", name="Sea Wolf")
    set_values("orca", name="Blackfish")
    assert {draft().find(name).slug for name in ("Orca", "Sea Wolf", "Blackfish")} == {"orca"}
    assert draft().cards["orca"].name == "Blackfish"


@pytest.mark.parametrize(
    "card",
    [
        {"slug": "orca", "values": {"name": "SÉAL"}},
        {"slug": "orca", "values": {"name": "Minke Whale"}},
        {"slug": "orca", "names": [OtherName("Seal", "de")]},
        {"slug": "orca", "printings": [Printing("A", "1", "Seal")]},
        {"values": NEWT | {"name": "seal"}},
    ],
)
def test_a_name_of_another_card_is_refused(card):
    assert refused(edit, **card).code == "name_taken"


def test_two_new_cards_cannot_share_a_name():
    assert refused(change, cards=[CardEdit(values=NEWT)] * 2).code == "name_taken"


def test_translations_and_printings_find_the_card():
    names = [OtherName("Schwertwal", "de"), OtherName("Orca", "es"), OtherName("Orca", "it")]
    edit("orca", names=names, printings=[Printing("ANM", "7", "Sea Wolf")])
    card = draft().find("schwertwal")
    assert card is draft().find("sea wolf")
    assert card.record.translations == draft_state.card_state("animalia", "orca").names
    assert set(card.record.translations) == set(names)
    assert "language" in refused(edit, "orca", names=[OtherName("Wal", "German!")]).message


def test_a_release_keeps_its_picture():
    set_values("orca", artwork="a" * 64)
    publish("1")
    set_values("orca", artwork="b" * 64)
    assert open_release(name="1").card("orca").record.artwork == "a" * 64
    assert draft().cards["orca"].record.artwork == "b" * 64
    assert set_values("orca", artwork=None).pool.cards["orca"].record.artwork == ""


def test_confirming_makes_a_proposal_the_designers_own():
    damage, _ = shown("orca", "damage")
    edit("orca", confirm=["damage"])
    assert shown("orca", "damage") == (damage, "edits")
    assert "no value to confirm" in refused(edit, "orca", confirm=["basic"]).message


def test_confirmed_abilities_lose_their_mark():
    card = first_card(lambda card: "†" in card.text)
    after = edit(card.slug, confirm=["abilities"]).pool.cards[card.slug]
    assert (after.text, after.sources["abilities"]) == (card.text.replace("†", ""), "edits")


def test_rulebook_abilities_play_under_a_wording_only_if_confirmed_with_it():
    card = first_card(
        lambda card: card.sources.get("abilities") == "rulebook" and card.definition.abilities
    )
    worded = set_values(card.slug, free_text="Mine.")
    assert not worded.pool.cards[card.slug].definition.abilities
    # There is nothing to confirm now, and the text must not come to pass as played.
    assert edit(card.slug, confirm=["abilities"]).change is None
    undo(worded)
    after = edit(card.slug, values={"free_text": "Mine."}, confirm=["abilities"]).pool.cards[
        card.slug
    ]
    assert not after.has_unchecked_abilities
    assert after.definition.abilities == card.definition.abilities


def test_confirming_under_a_wording_does_not_revive_proposed_abilities():
    card = first_card(lambda card: "†" in card.text and "abilities" not in card.record.known_parts)
    edit(card.slug, values={"free_text": "Mine."}, confirm=["abilities"])
    assert shown(card.slug, "abilities") == ([], "edits")


def test_proposals_can_be_dropped_and_brought_back():
    before = draft().hash
    edit("orca", drop_proposals=True)
    assert shown("orca", "damage") == (None, "unknown")
    assert edit("orca", drop_proposals=False).pool.hash == before


def test_dropping_every_proposal_leaves_the_rulebooks_facts():
    pool = change(cards=[CardEdit(slug=slug, drop_proposals=True) for slug in draft().cards]).pool
    facts = open_release(name="0.56").pool.cards
    assert [pool.cards[slug].record for slug in facts] == [card.record for card in facts.values()]


def test_an_invented_card_keeps_its_proposals_until_its_name_is_confirmed():
    slug = first_card(lambda card: card.is_invented).slug
    assert edit(slug, drop_proposals=True).change is None
    card = edit(slug, confirm=["name"], drop_proposals=True).pool.cards[slug]
    assert (card.is_invented, card.proposed_fields) == (False, [])


def test_a_token_s_new_numbers_reach_the_text_of_its_makers():
    makes = DRAW | {"effects": [{"do": "create", "tokens": ["newt"]}]}
    token = CardEdit(values=NEWT | {"token": True})
    change(cards=[CardEdit(slug="orca", values={"abilities": [makes]}), token])
    assert "7/2 Eft" in set_values("newt", damage=7, name="Eft").pool.cards["orca"].text
    assert refused(set_values, "newt", token=False).details["errors"][0]["card"] == "orca"


def test_a_value_under_a_higher_layer_is_reported_and_still_checked():
    change(layers=[LayerState("low"), LayerState("high")])
    set_values("orca", "high", cost="[Kelp]")
    assert set_values("orca", "LOW", cost="[Bush]").hidden == [
        Hidden("orca", "cost", "low", "high")
    ]
    assert "Bsh" in refused(set_values, "orca", "low", cost="[Bsh]").message


def test_layers_are_reordered_and_switched_off():
    set_values("orca", "a", damage=1)
    set_values("orca", "b", damage=2)
    change(layer_order=["b", "a"])
    assert shown("orca", "damage") == (1, "a")
    change(layers=[LayerState("a", False)])
    assert shown("orca", "damage") == (2, "b")
    change(layers=[LayerState("b", False), LayerState("proposals", False)])
    assert draft().hash == open_release(name="0.56").pool.hash
    assert refused(change, layer_order=["a"]).code == "invalid_layer_order"


def test_a_card_in_a_layer_that_is_off_is_not_added_twice():
    change(layers=[LayerState("later", False)])
    assert edit(layer="later", values=NEWT).hidden
    assert edit(layer="later", values=NEWT).change is None


def test_replacing_a_layer_retires_the_released_cards_that_it_drops():
    change(cards=[CardEdit(values=NEWT), CardEdit(slug="orca", values={"damage": 11})])
    publish("1")
    edit(values=NEWT | {"name": "Eft"})
    replacement = {
        "replace_layers": ["edits"],
        "cards": [CardEdit(slug="seal", values={"damage": 9})],
    }
    change(**replacement)
    assert (shown("newt", "retired")[0], shown("newt", "defense")[0]) == (True, 2)
    assert "eft" not in draft().cards
    assert shown("orca", "damage")[1] == "proposal"
    assert change(**replacement).change is None


def test_a_released_card_cannot_be_removed():
    edit(values=NEWT)
    publish("1")
    assert refused(edit, "newt", reset=["name"]).code == "card_was_released"


@pytest.mark.usefixtures("open_draft")
def test_retirement_and_copy_limits_reach_deck_checks(api):
    set_values("orca", retired=True)
    set_values("seal", copy_limit=1)
    url = "/api/v1/decks/validate/?release=draft"
    problems = api.post(url, "1 Orca\n2 Seal", content_type="text/plain").json()["problems"]
    assert {"retired_card", "too_many_copies"} <= {problem["code"] for problem in problems}


@pytest.mark.parametrize(
    "values",
    [
        {"draws": -1},
        {"draws": True},
        {"mana": None},
        {"hand_size": 71},
        {"yields": ["Small"]},
        {"print_only_keywords": ["hunt"]},
        {"print_only_keywords": ["Glow", "glow"]},
        {"resource_types": ["Kelp", "Bush", "Tree", "Fungi", "Bird"]},
        {"resource_types": ["Kelp", "Bush", "Tree", "Fungi", "A+B"]},
    ],
)
def test_a_bad_format_is_refused(values):
    assert refused(change, format=values).details["path"] == f"format.{next(iter(values))}"


def test_a_new_word_can_be_used_at_once_and_not_removed_while_in_use():
    yields = [*draft().format.yields, "Spiny"]
    spiny = CardEdit(values=NEWT | {"yield": {"spiny": 1}})
    change(format={"yields": yields, "victory_target": 30}, cards=[spiny])
    assert (shown("newt", "yield")[0], draft().format.victory_target) == ({"Spiny": 1}, 30)
    assert refused(change, format={"yields": None}).details["errors"][0]["card"] == "newt"
    assert change(format={"victory_target": None}).pool.format.victory_target == 40
