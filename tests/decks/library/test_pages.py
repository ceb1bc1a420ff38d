from django.test import Client

from tests.decks.helpers import LEGAL, save


def post(client, address="/decks/new/", text=LEGAL, **fields):
    form = {"name": "Colony", "visibility": "private", "revision": 1, "list": text}
    return client.post(address, form | fields)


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
