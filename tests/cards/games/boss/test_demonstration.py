import pytest

from cards import models
from cards.draft.editing import service
from cards.draft.editing.batch import Batch, CardEdit, LayerState
from cards.draft.editing.reverts import revert
from cards.plugins.registry import GAMES
from cards.pools.lookup import open_release
from cards.pools.shipped import shipped_data
from cards.pools.store import Starter
from cards.releases.install import install_shipped_data
from cards.releases.publishing import Publication, publish, release_warnings
from decks.library.loading import starter_deck
from engine.boss.cards import KEYWORDS
from tests.cards.games.boss.helpers import draft, imported

pytestmark = pytest.mark.django_db

DECKS = ["savanna-demo", "ocean-demo", "forest-demo"]
REAL = "Name,Habitat,Power,Level,Abilities\nYeti,Tundra,6000,,Boss\nZebra,Tundra,1000,1,\n"


def apply(**parts):
    return service.apply(Batch(game="boss", **parts), None, "")


def test_every_value_is_a_proposal_and_every_card_plays():
    for card in open_release("boss").pool.cards.values():
        assert set(card.sources.values()) == {"proposal"}
        assert card.game.missing_values(card.definition) == []


def test_each_habitat_has_a_legal_deck_and_the_decks_use_every_ability():
    release = open_release("boss")
    assert list(release.starters) == DECKS
    assert all(starter_deck(one, release).verdict.legal for one in release.starters.values())
    cards = [release.card(s).definition for one in release.starters.values() for s in one.cards]
    assert len({card.habitat for card in cards}) == 3
    assert {word for card in cards for word in card.keywords} == set(KEYWORDS)


def test_no_two_games_ship_a_starter_of_one_slug():
    slugs = [starter.slug for game in GAMES for starter in shipped_data(game).starters]
    assert len(slugs) == len(set(slugs))


def test_a_wording_never_hides_an_ability_that_plays():
    apply(cards=[CardEdit(slug="goshawk", values={"free_text": "Hunt: it swoops."})])
    assert draft().card("goshawk").text == "Flight\nHunt: it swoops."


def test_an_import_says_what_stays_of_the_demonstration():
    notices = " ".join(imported(REAL)["notices"])
    assert "Demonstration cards that stay beside yours: 41" in notices
    assert "Zebra is also a demonstration card, and keeps our proposal for: Abilities" in notices
    assert list(draft().starters) == DECKS


def test_a_complete_list_retires_the_cards_and_their_decks_until_it_is_reverted():
    change = imported(REAL, complete=True, retire=True)["change"]
    in_use = [card for card in draft().pool.cards.values() if not card.definition.retired]
    assert [(card.name, card.proposed_fields) for card in in_use] == [("Yeti", []), ("Zebra", [])]
    assert draft().card("zebra").record.values["type"] == "animal"
    assert (dict(draft().starters), release_warnings(draft())) == ({}, [])
    revert("boss", change, None)
    assert sorted(draft().starters) == sorted(DECKS)


def test_the_design_page_leaves_them_out_and_the_layers_page_brings_them_back(designer_client):
    imported(REAL)
    assert "Leave them out" in designer_client.get("/design/?game=boss").text
    designer_client.post("/design/layers/?game=boss", {"layer": "proposals", "action": "off"})
    assert "Leave them out" not in designer_client.get("/design/?game=boss").text
    release = publish("boss", Publication("1.0")).open()
    assert (list(release.pool.cards), dict(release.starters)) == (["yeti", "zebra"], {})
    assert release.card("zebra").game.missing_values(release.card("zebra").definition) == []
    designer_client.post("/design/layers/?game=boss", {"layer": "proposals", "action": "on"})
    assert (len(draft().pool.cards), sorted(draft().starters)) == (43, sorted(DECKS))


def test_a_real_card_may_take_the_name_of_one_that_was_left_out():
    apply(layers=[LayerState("proposals", enabled=False)])
    imported(REAL)
    zebra = draft().pool.find("Zebra").definition
    assert (zebra.type, zebra.habitat, zebra.keywords) == ("animal", "Tundra", ())


def test_a_designers_list_stays_and_an_upgrade_brings_no_deck_back():
    apply(starters=[Starter("ocean-demo", "Mine", "", {"barracuda": 3})])
    apply(layers=[LayerState("proposals", enabled=False)])
    models.Catalog.objects.filter(game="boss").update(shipped_fingerprint="older")
    install_shipped_data()
    assert [starter.name for starter in draft().starters.values()] == ["Mine"]


def test_one_retired_card_leaves_its_deck_with_a_warning():
    apply(cards=[CardEdit(slug="zebra", values={"retired": True})])
    assert "Savanna Demo holds Zebra" in release_warnings(draft())[0]
