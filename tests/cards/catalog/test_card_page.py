import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils.html import strip_tags

from cards.draft.editing.batch import Batch, CardEdit
from cards.draft.editing.service import apply
from cards.models import Release
from cards.pools.draft_state import LayerState
from cards.pools.store import forget_pools
from cards.releases.publishing import Publication, publish
from decks.library.saving import update_deck
from decks.viewers import Viewer
from tests.decks.helpers import read, save

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("open_draft")]


def change(author, reason="", layer="edits", slug="seal", **values):
    apply(Batch(cards=[CardEdit(slug=slug, layer=layer, values=values)]), author, reason)


def section(client, name, slug="seal", **params):
    page = client.get(f"/cards/{slug}/", params).text
    found = re.search(rf'<section id="{name}">(.*?)</section>', page, re.DOTALL)
    return " ".join(strip_tags(found[1]).split()) if found else None


def test_keywords_have_reminders_and_terms_link_to_the_glossary(client):
    page = client.get("/cards/seal/?release=0.56").text
    assert "<b>Ambush</b> It may intercept a Hunt" in page
    assert 'href="/glossary/?release=0.56#fat"' in page
    assert 'href="/glossary/?release=0.56#symbol-large"' in page


def test_it_lists_what_it_eats_and_what_eats_it(client):
    assert "2 Small+Aquatic Adélie Penguin" in section(client, "eats")
    assert "Orca" in section(client, "eaten")
    assert "Adélie" not in section(client, "eats", release="0.56")
    assert section(client, "eats", "plankton-biomass") is None


def test_tokens_and_their_makers_lead_to_each_other(client):
    assert "Plankton Biomass" in section(client, "tokens", "oarweed")
    assert "Bull Kelp, Kelp, Oarweed" in section(client, "makers", "plankton-biomass")
    assert "Fungi" in section(client, "makers", "corpse-trophy")
    assert section(client, "tokens") is None


def test_only_starters_and_public_decks_are_listed_even_to_the_owner(client, owner):
    for visibility in ("private", "unlisted", "public"):
        save(owner, "3 Seal", f"My {visibility} deck", visibility)
    save(owner, "3 Leopard Seal\nMaybeboard\n1 Seal", "Undecided", "public")
    dropped = save(owner, "3 Seal", "Dropped", "public")
    update_deck(dropped.slug, Viewer(owner.pk), source=read("3 Orca"))
    client.force_login(owner)
    listed = "Decks 4 in Whales Starter 4 in Bears Starter 3 in My public deck"
    assert section(client, "decks") == listed


def test_overrides_say_which_are_hidden_or_switched_off(client, designer):
    change(designer, "Too weak.", "low", damage=7, defense=8)
    change(designer, "Too strong.", "high", damage=6)
    change(designer, "An idea.", "idle", defense=9)
    apply(Batch(layers=[LayerState("idle", False)]), designer, "")
    text = section(client, "overrides", release="draft")
    assert re.search("idle Switched off .*Defense 9 An idea. .*high .*Damage 6 Too strong.", text)
    assert "Damage 7 Hidden by high" in text
    assert text.count("Hidden by") == 1
    assert "Too weak." in text


def test_history_gives_author_reason_and_differences(client, designer):
    change(designer, "Too weak.", damage=7)
    publish(None, Publication("1.0"), designer)
    change(designer, "Too strong.", damage=6)
    assert re.search(
        f"by {designer.username} .*Too strong. Damage 7 →became 6 .*Release 1.0 .*"
        "Too weak. Damage 3 →became 7 .*Release 0.56-playtest.1 .*Release 0.56 The card was added",
        section(client, "history", release="draft"),
    )


def test_an_old_release_shows_nothing_that_came_later(client, designer):
    change(designer, "The first reason.", damage=71)
    publish(None, Publication("1.0"), designer)
    change(designer, "The second reason.", damage=83, name="Walrus")
    change(designer, "", slug="herring", name="Kipper")
    publish(None, Publication("2.0"), designer)
    first, shipped = (client.get("/cards/seal/", {"release": r}).text for r in ("1.0", "0.56"))
    assert "The first reason." in section(client, "overrides", release="1.0")
    assert "different in 2.0; the draft." in section(client, "history", release="1.0")
    assert not re.search(r"second reason|Walrus|Kipper|\b83\b", strip_tags(first))
    assert not re.search(r"first reason|Walrus|\b71\b", strip_tags(shipped))


def test_a_release_shipped_by_an_upgrade_is_no_step_in_the_sites_own_line(client, designer):
    change(designer, damage=7)
    publish(None, Publication("1.0"), designer)
    shipped = Release.objects.get(name="0.56")
    Release.objects.create(catalog=shipped.catalog, name="0.57", pool=shipped.pool, shipped=True)
    assert "Release 0.57" not in section(client, "history", release="draft")
    assert "Release 1.0" not in section(client, "history", release="0.57")


def test_a_long_history_can_be_read_to_its_start(client, designer):
    for damage in range(10, 27):
        change(designer, damage=damage)
    assert "Damage 3 →became 10" not in section(client, "history", release="draft")
    assert "Damage 3 →became 10" in section(client, "history", release="draft", history=2)


def test_only_designers_get_an_edit_link(client, owner, designer):
    for user, expected in ((owner, False), (designer, True)):
        client.force_login(user)
        assert ("/design/cards/seal/" in client.get("/cards/seal/").text) == expected


@pytest.mark.usefixtures("open_draft")
def test_queries_stay_flat(client, owner, designer):
    def queries_after(rounds):
        for number in rounds:
            change(designer, "Why.", f"layer-{number}", damage=number)
            publish(None, Publication(f"1.{number}"), designer)
            save(owner, "3 Seal", visibility="public")
        forget_pools()
        with CaptureQueriesContext(connection) as queries:
            assert client.get("/cards/seal/?release=draft").status_code == 200
        return len(queries)

    assert queries_after([10]) == queries_after(range(11, 21))


def test_overrides_give_readings_and_abilities_in_words(client, designer):
    change(designer, free_text="When this dies, create a 1/1 Grub token.")
    text = section(client, "overrides", release="draft")
    assert re.search("Reading .* read as “When this .*dies, create .*1/1 Grub", text)
    grub = re.search(r"/cards/(grub[\w-]+)/", client.get("/cards/seal/?release=draft").text)[1]
    texts = [text, section(client, "overrides", grub, release="draft") or ""]

    abilities = client.get("/api/v1/cards/seal/?release=draft").json()["abilities"]
    own = {"free_text": "Hum.", "abilities": abilities, "reading": {"by": "approximation"}}
    change(designer, slug="minke", **own)
    texts.append(section(client, "overrides", "minke", release="draft"))
    assert "Reading Marked the abilities as an approximation" in texts[-1]
    publish(None, Publication("1.0"), designer)
    texts.append(section(client, "overrides", "minke", release="1.0"))
    assert all(re.search("Abilities When .*1/1 Grub", text) for text in texts[-2:])
    assert not re.search(f"[{{}}]|{grub}|Described", " ".join(texts))
