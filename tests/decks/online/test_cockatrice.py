import io
import re
from xml.etree import ElementTree

import pytest
from django.core.management import call_command

from cards.faces.images import image_path
from decks.exports.formats import FORMATS
from decks.library.loading import any_deck
from tests.cards.draft.helpers import NEWT, edit, set_values
from tests.cards.helpers import DRAW
from tests.decks.helpers import default_release, read
from tests.decks.online.tables import by_name, database, fetch, look_alike, shows_swatch

pytestmark = pytest.mark.django_db

SCHEMA_ORDER = re.compile(r"name text prop set (related )*(token )?tablerow")


def related(card):
    return {one.text: one.attrib for one in card.iter("related")}


@pytest.mark.parametrize("release", ["0.56", "0.56-playtest.1"])
def test_it_keeps_to_the_schema(client, release):
    root = database(client, release)
    assert (root.tag, root.attrib) == ("cockatrice_carddatabase", {"version": "4"})
    assert [part.tag for part in root] == ["info", "sets", "cards"]
    assert root.findtext("info/sourceVersion") == release
    cards = by_name(root)
    assert len(cards) == len(root.find("cards")) > 80
    assert len({card.find("set").get("uuid") for card in cards.values()}) == len(cards)
    for card in cards.values():
        assert SCHEMA_ORDER.fullmatch(" ".join(part.tag for part in card))
        assert card.findtext("set") == root.findtext("sets/set/name")
        assert all(cards[name].findtext("token") == "1" for name in related(card))


def test_every_card_goes_by_the_name_that_a_cod_deck_gives_it(client):
    release = default_release()
    everything = read("\n".join(f"1 {slug}" for slug in release.pool.cards))
    cod = ElementTree.fromstring(FORMATS["cod"].write(everything))
    cards = by_name(database(client))
    assert len(cards) == len(release.pool.cards)
    listed = {card.get("name") for card in cod.iter("card")}
    assert listed <= cards.keys() and len(listed) > 80
    for slug in release.starters:
        cod = ElementTree.fromstring(FORMATS["cod"].write(any_deck(slug, release)))
        assert all(cards[card.get("name")].find("token") is None for card in cod.iter("card"))


def test_every_address_answers_with_its_own_card(client, swatches):
    release = default_release()
    for name, card in by_name(database(client)).items():
        assert shows_swatch(fetch(client, card.find("set").get("picurl")), release, name), name


def test_a_picture_is_the_cards_face(client):
    release = default_release()
    picture = fetch(client, by_name(database(client))["Orca"].find("set").get("picurl"))
    face = fetch(client, image_path(release, release.card("orca")))
    assert picture.mode == "RGB" and look_alike(picture, face)


def test_cards_name_their_tokens_and_rows(client):
    cards = by_name(database(client))
    assert related(cards["Kelp"]) == {"Plankton Biomass": {}}
    assert related(cards["Rabbit"]) == {"rabbit-token": {}}
    assert related(cards["Breeding Program"]) == {"Alien Deckend": {"exclude": "exclude"}}
    assert related(cards["Orca"]) == {}
    rows = [cards[n].findtext("tablerow") for n in ("Kelp", "Alien Streets", "Orca", "Peer Review")]
    assert rows == ["0", "1", "2", "3"]


@pytest.mark.parametrize(("counts", "written"), [([3], "3"), ([2, 4], "x=2")])
@pytest.mark.usefixtures("open_draft")
def test_a_relation_says_how_many(client, counts, written):
    effects = [{"do": "create", "tokens": ["car"], "count": count} for count in counts]
    set_values("seal", abilities=[DRAW | {"effects": effects}])
    assert related(by_name(database(client, "draft"))["Seal"]) == {"Car": {"count": written}}


def test_a_proposal_is_marked_and_an_unknown_value_is_not_made_up(client):
    proposed, unknown = (by_name(database(client, r))["Orca"] for r in ("0.56-playtest.1", "0.56"))
    assert (proposed.findtext("prop/pt"), unknown.findtext("prop/pt")) == ("5/5", "?/?")
    assert "Damage: 5†" in proposed.findtext("text") and "Damage: ?" in unknown.findtext("text")
    assert "†" not in ElementTree.tostring(unknown, encoding="unicode")
    cards = by_name(database(client))
    for name, card in cards.items():
        if default_release().pool.find(name).proposed_fields:
            assert "not the game's own" in card.findtext("text"), name


@pytest.mark.usefixtures("open_draft")
def test_a_designers_words_stay_text(client):
    edit(values=NEWT | {"name": "Newt <b> & Żaba", "free_text": "One ]]> two.\n<three/>"})
    card = by_name(database(client, "draft"))["Newt <b> & Żaba"]
    assert "One ]]> two.\n<three/>" in card.findtext("text")


def test_the_page_the_api_and_the_command_give_one_file(client, api, settings, tmp_path):
    settings.PUBLIC_URL = "https://cards.example"
    file, link = tmp_path / "cards.xml", "/releases/0.56/cockatrice.xml"
    call_command("export_cockatrice", "--release=0.56", "-o", file, stderr=io.StringIO())
    page = client.get(link)
    assert page.content == api.get(f"/api/v1{link}").content == file.read_bytes()
    assert page["Content-Disposition"] == 'attachment; filename="animalia-0.56.xml"'
    assert link in client.get("/releases/0.56/online/").text
    assert "/releases/0.56/online/" in client.get("/releases/0.56/").text
    assert api.get("/api/v1/releases/9/cockatrice.xml").json()["code"] == "unknown_release"
