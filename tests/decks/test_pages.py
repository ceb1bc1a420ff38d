import pytest
from django.test import Client

from decks.models import Deck
from tests.decks.helpers import FIVE_SEALS, LEGAL, save

HTMX = {"HX-Request": "true"}


def post(client, address="/decks/new/", text=LEGAL, headers=None, **fields):
    form = {"name": "Colony", "visibility": "private", "revision": 1, "list": text}
    return client.post(address, form | fields, headers=headers)


def shown(client, address):
    return client.get(address).context["draft"].text


def test_a_starter_says_that_it_is_a_reconstruction_and_cannot_be_changed(client):
    assert "reconstruction is model-made" in client.get("/decks/whales/").text
    assert post(client, "/decks/whales/").status_code == 403
    assert client.post("/decks/whales/delete/").status_code == 403


def test_a_guest_copies_a_starter_and_alone_can_see_it(client):
    address = client.post("/decks/whales/copy/").url
    assert "4 Seal\n" in shown(client, address)
    assert address in client.get("/decks/").text
    other = Client()
    other.post("/decks/bears/copy/")
    for visitor in (other, Client()):
        assert address not in visitor.get("/decks/").text
        answers = [visitor.get(address), post(visitor, address)]
        answers += [visitor.post(f"{address}{verb}/") for verb in ("copy", "delete", "goldfish")]
        assert {answer.status_code for answer in answers} == {404}


def test_a_guest_keeps_their_deck_on_signing_in(client, owner):
    address = post(client).url
    client.force_login(owner)
    assert "4 Seal" in shown(client, address)


def test_a_strangers_public_deck_can_be_read_and_copied_only(client, owner):
    address = save(owner, visibility="public").get_absolute_url()
    assert address in client.get("/decks/").text
    assert "Copy and edit" in client.get(address).text
    assert post(client, address).status_code == client.post(f"{address}delete/").status_code == 403
    assert "4 Seal" in shown(client, client.post(f"{address}copy/").url)


def test_the_verdict_follows_a_change_and_nothing_is_saved_yet(client):
    answer = post(client, change="add:seal", headers=HTMX)
    assert "Seal has 5 copies, but at most 4" in answer.text
    assert "Unsaved changes" in answer.text
    assert not Deck.objects.exists()


@pytest.mark.parametrize(
    ("text", "change", "expected"),
    [
        ("", "add:seal", "1 Seal\n"),
        ("2 Seal\n2 seal", "remove:seal", "3 Seal\n"),
        ("1 Seal\n1 Kelp", "remove:seal", "1 Kelp\n"),
        ("1 Kelp", "remove:seal", "1 Kelp\n"),
        ("1 Seal\nMaybe\n1 Seal", "remove:seal", "Maybeboard\n1 Seal\n"),
    ],
)
def test_copies_are_added_and_removed(client, text, change, expected):
    assert post(client, text=text, change=change).context["draft"].text == expected


@pytest.mark.parametrize(
    "text",
    [
        FIVE_SEALS.replace("65", "66"),
        LEGAL.replace("Seal", "Seall"),
        f"{LEGAL}\n2 Penguin Chick",
        f"{LEGAL}\n1.5 Orca",
        "66 Kelp\nAliens\n3 Breeding Program\n4 Seal",
    ],
)
def test_the_first_remedy_offered_mends_the_deck(client, text):
    _, remedies = post(client, text=text, action="check").context["sheet"].problems[0]
    mended = post(client, text=text, change=remedies[0].change).context["draft"]
    assert mended.text == "66 Kelp\n4 Seal\n\n3 Breeding Program\n"


def test_a_stale_save_is_a_conflict_that_loses_neither_list(client):
    address = post(client).url
    post(client, address, FIVE_SEALS)
    answer = post(client, address, "7 Bush")
    assert answer.status_code == 409
    assert "7 Bush</textarea>" in answer.text
    assert "5 Seal" in shown(client, address)


def test_a_conflict_is_settled_by_a_new_deck_or_by_replacing_that_revision(client):
    address = post(client).url
    post(client, address, FIVE_SEALS)
    assert shown(client, post(client, address, "7 Bush", action="save-as-new").url) == "7 Bush\n"
    post(client, address, "8 Bush", overwrite=2)
    assert post(client, address, "9 Bush", overwrite=2).status_code == 409
    assert shown(client, address) == "8 Bush\n"


@pytest.mark.parametrize(
    "fields",
    [{"text": "1000 Kelp"}, {"visibility": "x"}, {"change": "add:walrus"}, {"change": "x"}],
)
def test_a_refused_form_comes_back_with_its_text(client, fields):
    answer = post(client, **fields)
    assert answer.status_code == 400
    assert f"{fields.get('text', LEGAL)}</textarea>" in answer.text
    assert not Deck.objects.exists()


def test_a_deck_is_deleted(client):
    address = post(client).url
    assert "“Colony” is deleted." in client.post(f"{address}delete/", follow=True).text
    assert client.get(address).status_code == 404


def test_the_chosen_release_is_kept(client):
    address = post(client, "/decks/new/?release=0.56").url
    assert address.endswith("/?release=0.56")
    assert 'name="release" value="0.56"' in client.get(address).text


def test_a_users_text_stays_text(client):
    markup = '</textarea><i id="mine">'
    address = post(
        client, text=f"4 Kelp\n2 a{markup}\n{markup}", name=markup, visibility="public"
    ).url
    for page in (client.get(address), Client().get(address), client.get("/decks/")):
        assert "&lt;/textarea&gt;&lt;i" in page.text
        assert "<i id" not in page.text


def test_the_search_offers_deck_cards_only(client):
    def found(query):
        results = client.get("/decks/new/cards/", {"q": query}).context["results"]
        return [card.slug for card, _ in results]

    assert "emperor-penguin" in found("penguin")
    assert "penguin-chick" not in found("penguin")
    assert found("humpbak") == ["humpback"]
    assert "1,000" in client.get("/decks/new/cards/", {"q": "x" * 1001}).text
