import pytest

from tests.cards.releases.steps import change, publish
from tests.decks.helpers import FIVE_SEALS
from tests.decks.library.history.steps import edit, make, moves


def compare(api, before, after):
    return api.get("/api/v1/decks/compare/", {"from": before, "to": after})


def test_every_pile_and_unknown_name_is_compared(owner, owner_api):
    before = make(owner, "60 Kelp\n4 Seal\n2 Unicorn\n3 Breeding Program")
    after = make(owner, "60 Kelp\n1 Seal\n1 Orca\n2 Breeding Program\n\nMaybeboard\n3 Seal")
    answer = compare(owner_api, before.slug, after.slug).json()
    assert moves(answer) == {
        ("Orca", "main"): 1,
        ("Seal", "maybe"): 3,
        ("Seal", "main"): -3,
        ("Unicorn", "main"): -2,
        ("Breeding Program", "alien"): -1,
    }
    assert answer["totals"] == {"in": 1, "out": 6, "shared": 63}
    assert [row["slug"] for row in answer["unchanged"]] == ["kelp"]


def test_making_the_swaps_turns_one_starter_into_the_other(api):
    zones, wanted = (api.get(f"/api/v1/decks/{s}/").json()["zones"] for s in ("whales", "bears"))
    answer = compare(api, "whales", "bears").json()
    for row in answer["cards_in"] + answer["cards_out"]:
        pile = zones[row["zone"]]
        pile[row["slug"]] = pile.get(row["slug"], 0) + row["after"] - row["before"]
    assert {z: {slug: n for slug, n in pile.items() if n} for z, pile in zones.items()} == wanted


def test_a_renamed_card_is_the_same_card_in_another_release(owner, owner_api):
    old = make(owner, "4 Seal", pinned_release="0.56")
    change("seal", name="Harbour Seal")
    publish("0.57")
    new = make(owner, "4 Harbour Seal")
    assert moves(compare(owner_api, old.slug, new.slug).json()) == {}


@pytest.mark.parametrize(
    "form",
    [
        "{}@1",
        " http://testserver/decks/{}/?release=0.56&revision=1#x",
        "/decks/{}/numbers/?revision=1",
    ],
)
def test_a_revision_is_named_by_number_or_link(owner, owner_client, form):
    deck = edit(make(owner), FIVE_SEALS)
    asked = {"from": "whales", "from_link": form.format(deck.slug), "to": deck.slug}
    shown = owner_client.get("/decks/compare/", asked)
    assert [row.name for row in shown.context["difference"].cards_in] == ["Seal"]
    assert f'<option value="{deck.slug}@1" selected>' in shown.text


def test_a_deck_that_is_hidden_or_missing_is_refused(owner, api, client):
    deck = make(owner)
    assert compare(api, "whales", deck.slug).status_code == 404
    assert compare(api, "whales", "").status_code == 400
    shown = client.get("/decks/compare/", {"from": "whales", "to": deck.slug})
    assert (shown.status_code, "Colony" in shown.text) == (404, False)
