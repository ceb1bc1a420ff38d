"""Users' words stay text, and a page's queries do not grow with what it shows."""

import pypdfium2
from django.db import connection
from django.test.utils import CaptureQueriesContext

from decks.library.loading import requested_deck
from decks.library.saving import fork_deck
from decks.viewers import Viewer
from tests.cards.releases.steps import SHIPPED, change, publish
from tests.decks.library.history.steps import edit, make, page, route

MARKUP = '<b>"a&b"</b>{{7}}'


def addresses(deck):
    pages = [page(deck, rest) for rest in ("history/", "details/", "?revision=1")]
    pages += ["/decks/", "/decks/?card=seal", f"/decks/compare/?from={deck.slug}@1&to={deck.slug}"]
    return [*pages, "/api/v1/decks/", route(deck, "revisions/"), route(deck, "forks/")]


def test_names_notes_and_tags_stay_text_in_pages(owner, owner_client):
    words = {"note": MARKUP, "tags": [MARKUP], "description": MARKUP}
    deck = make(owner, f"4 Seal\n1 {MARKUP}", MARKUP, "public", **words)
    owner_client.post(page(deck, "copy/"))
    edit(deck, "1 Seal", name=f"{MARKUP}!", tags=[MARKUP, "x"])
    asked = [f'/decks/?{field}=<b>"a%26b"</b>' for field in ("q", "name", "tag", "card", "author")]
    for address in [*(a for a in addresses(deck) if "/api/" not in a), *asked]:
        text = owner_client.get(address).text
        assert "&lt;b&gt;&quot;a&amp;b&quot;&lt;/b&gt;" in text, address
        assert '<b>"a' not in text, address


def test_a_name_stays_text_in_a_revisions_pdf_and_its_headers(owner, owner_client):
    deck = edit(make(owner, "1 Seal", f"{MARKUP}\r\nX-Evil: 1"), "1 Orca", name="Pod")
    answer = owner_client.get(page(deck, "proxies.pdf?revision=1"))
    with pypdfium2.PdfDocument(answer.getvalue()) as pdf:
        text = pdf[0].get_textpage().get_text_range()
    assert MARKUP in text
    assert "Seal" in text
    assert not set("<>&\r\n") & set(answer["Content-Disposition"])


def test_queries_stay_flat(owner, owner_client, django_user_model, rf):
    deck = make(owner, visibility="public")
    request = rf.get("/")
    request.user, request.session = owner, {}

    def grow(numbers):
        for n in numbers:
            user = django_user_model.objects.create_user(f"player{n}")
            fork_deck(requested_deck(request, deck.slug), Viewer(user.pk), visibility="public")
            make(owner, tags=[f"tag {n}"], pinned_release=("", SHIPPED, "0.56")[n % 3])
            edit(deck, f"{n + 1} Seal", note="More")
            change("seal", damage=20 + n)
            publish(f"1.{n}")

    def queries(address):
        owner_client.get(address)
        with CaptureQueriesContext(connection) as made:
            assert owner_client.get(address).status_code == 200
        return len(made)

    grow(range(2))
    few = {address: queries(address) for address in addresses(deck)}
    grow(range(2, 7))
    assert {address: queries(address) for address in few} == few


def test_the_food_web_of_an_older_revision_leads_back_to_that_revision(owner, owner_client):
    deck = edit(make(owner, "1 Seal"), "1 Orca")
    web = owner_client.get(f"/food-web/?deck={deck.slug}@1")
    assert f'href="/decks/{deck.slug}/?revision=1"' in web.text
