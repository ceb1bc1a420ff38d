"""What counts as a change, and since when."""

from io import BytesIO

import pytest
from msgspec.structs import replace

from cards.draft.editing.batch import Batch, CardEdit
from cards.draft.editing.service import apply
from cards.faces.artwork import store_artwork
from cards.models import Release
from cards.pools.lookup import open_release
from cards.pools.resolved import OtherName, ResolvedPool
from cards.pools.store import Starter, save_pool
from decks.library.loading import deck_from_text
from decks.library.saving import create_deck
from decks.viewers import Viewer
from tests.cards.draft.test_artwork import picture
from tests.cards.releases.steps import NEWT, SHIPPED, change, publish
from tests.decks.library.history.steps import edit, make
from tests.decks.printing.plans import plan, printed, slip
from tests.decks.printing.reading import pages_of, printed_names

LIST = "9 Kelp\n4 Seal\n2 Minke\n1 Male Seahorse\n2 Tuna"
SINCE = f"release=draft&since={SHIPPED}"
NOTHING = ({}, {})
pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("open_draft")]


def edit_card(slug, **parts):
    apply(Batch(cards=[CardEdit(slug=slug, **parts)]), None, "")


def reasons(answer):
    return {item["name"]: item["reason"] for item in answer["packs"][0]["changes"]["put_in"]}


def reworded_release(name):
    """The default release as an upgrade with other phrasing would have made it."""
    pool = open_release().pool
    records = [replace(c.record, text=f"Hark! {c.text}") for c in pool.cards.values()]
    row = save_pool(ResolvedPool(pool.game, pool.format_values, records))
    Release.objects.create(catalog_id="animalia", name=name, pool=row)


@pytest.mark.parametrize(
    ("values", "reason"),
    [
        ({"damage": 9}, "changed damage"),
        ({"cost": "[Tree]"}, "changed cost"),
        ({"keywords": ["Fly"]}, "changed keywords"),
        ({"abilities": []}, "changed text"),
        ({"free_text": "It barks."}, "changed text"),
        ({"artwork": "a picture"}, "changed artwork"),
        ({"name": "Grey Seal"}, "Seal is now Grey Seal"),
    ],
)
def test_a_changed_card_is_swapped_whole(api, settings, tmp_path, values, reason):
    settings.DATA_HOME = tmp_path
    if "artwork" in values:
        values = {"artwork": store_artwork(BytesIO(picture()))}
    change("seal", **values)
    answer, name = plan(api, SINCE + "&no_counters=1", LIST), values.get("name", "Seal")
    assert slip(answer) == ({"Seal": 4}, {name: 4})
    assert printed(answer) == {name: 4}
    assert reasons(answer)[name].startswith(reason)


def test_a_designers_changed_wording_counts_but_not_the_abilities_behind_it(api):
    change("minke", free_text="It sings.")
    publish("1")
    change("minke", abilities=[{"kind": "activated", "effects": [{"do": "draw"}]}])
    assert slip(plan(api, "release=draft&since=1", LIST)) == NOTHING
    change("minke", free_text="It sings loudly.")
    assert printed(plan(api, "release=draft&since=1", LIST)) == {"Minke": 2}


def test_a_changed_token_counts_and_so_does_a_card_that_quotes_it(api):
    change("seahorse", traits=["Fish", "Steed"])
    assert printed(plan(api, SINCE, LIST)) == {"Seahorse": 6}
    change("seahorse", damage=2)
    assert printed(plan(api, SINCE, LIST)) == {"Seahorse": 6, "Male Seahorse": 1}


def test_a_different_footer_does_not_count(api):
    change("orca", damage=1)
    publish("1")
    answer = plan(api, f"release=1&since={SHIPPED}", LIST)
    assert (answer["sheets"], slip(answer)) == (0, NOTHING)
    assert answer["summary"] == (
        f"Untitled deck: nothing has changed since release {SHIPPED}. There is nothing to print."
    )


def test_a_confirmed_proposal_does_not_count(api):
    cards = [c for c in open_release().pool.cards.values() if c.proposed_fields]
    edits = [CardEdit(slug=card.slug, confirm=card.proposed_fields) for card in cards]
    apply(Batch(cards=edits), None, "")
    draft = open_release(name="draft")
    assert not any(draft.card(card.slug).proposed_fields for card in cards)
    assert any(draft.card(card.slug).text != card.text for card in cards)
    assert slip(plan(api, f"all=true&{SINCE}")) == NOTHING


def test_our_own_rewording_does_not_count(api):
    reworded_release("1")
    assert open_release(name="1").card("seal").text != open_release().card("seal").text
    assert slip(plan(api, f"all=true&release=1&since={SHIPPED}")) == NOTHING


def test_a_designer_typing_out_our_wording_does_not_count(api):
    change("seal", free_text=open_release().card("seal").text)
    assert slip(plan(api, SINCE, LIST)) == NOTHING


def test_a_translation_counts_only_in_its_language(api):
    edit_card("seal", names=[OtherName("Robbe", "de")])
    assert slip(plan(api, SINCE, LIST)) == NOTHING
    assert printed(plan(api, f"{SINCE}&language=de", LIST)) == {"Seal": 4}
    address = f"/api/v1/proxies/?{SINCE}&language=de"
    assert "Robbe" in pages_of(api.post(address, LIST, content_type="text/plain").content)[0].text


def test_a_release_since_another_has_its_new_changed_and_retired_cards(api):
    change(**NEWT)
    change("seal", damage=9)
    change("orca", retired=True)
    assert slip(plan(api, f"all=true&{SINCE}")) == ({"Orca": 1, "Seal": 1}, {"Newt": 1, "Seal": 1})
    assert slip(plan(api, f"q=newt&copies=2&{SINCE}")) == ({}, {"Newt": 2})


def test_a_starter_is_compared_with_its_list_in_that_release(api):
    whales = open_release().starters["whales"]
    more_kelp = Starter("whales", "Whales", "", {**whales.cards, "kelp": 20})
    apply(Batch(starters=[more_kelp]), None, "")
    assert slip(plan(api, f"deck=whales&{SINCE}")) == ({}, {"Kelp": 2})


def test_since_a_revision_only_added_copies_and_their_tokens_print(owner, owner_api):
    deck = make(owner, "9 Kelp\n2 Seal\n1 Male Seahorse")
    edit(deck, "7 Kelp\n3 Seal\n1 Fungi")
    assert slip(plan(owner_api, f"deck={deck.slug}&since=@1&count=Plankton=9")) == (
        {"Kelp": 2, "Male Seahorse": 1, "Seahorse": 6},
        {"Seal": 1, "Fungi": 1, "Corpse Trophy": 6},
    )
    pdf = owner_api.get(f"/api/v1/decks/{deck.slug}/proxies.pdf?since=@1&no_basics=1").content
    assert printed_names(pdf) == {"Seal": 1, "Corpse Trophy": 6}
    text = pages_of(pdf)[-1].text
    assert all(words in text for words in ("Male Seahorse", "Fungi", "since revision 1"))


def test_taking_cards_out_prints_a_slip_alone(owner, owner_api):
    deck = make(owner, "2 Seal")
    edit(deck, "1 Seal")
    (page,) = pages_of(owner_api.get(f"/api/v1/decks/{deck.slug}/proxies.pdf?since=@1").content)
    assert (page.cards, "Seal" in page.text) == ([], True)


def test_a_revision_stands_for_its_cards_as_they_were_then(owner, owner_api):
    deck = make(owner, LIST)
    change("seal", damage=9)
    publish("1")
    assert printed(plan(owner_api, f"deck={deck.slug}&since=@1")) == {"Seal": 4}
    assert slip(plan(owner_api, f"deck={deck.slug}&since=1@1")) == NOTHING


def test_a_revision_saved_in_the_draft_notices_its_cards_and_tokens_move(owner, owner_api):
    deck = create_deck(deck_from_text(LIST, open_release(name="draft")), Viewer(owner.pk))
    change("seal", damage=9)
    change("seahorse", traits=["Steed"])
    answer = plan(owner_api, f"deck={deck.slug}&since=@1&release=draft")
    assert printed(answer) == {"Seal": 4, "Seahorse": 6}
