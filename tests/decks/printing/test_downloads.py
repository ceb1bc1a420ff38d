from collections import Counter

import pytest

from tests.decks.printing.reading import pages_of, printed_names

ROUTES = ["/decks/{}/proxies.pdf", "/api/v1/decks/{}/proxies.pdf"]


def post(api, text, query="", **options):
    return api.post(f"/api/v1/proxies/{query}", text, content_type="text/plain", **options)


def save(api, name, visibility):
    deck = {"name": name, "list": "2 Seal", "visibility": visibility}
    return api.post("/api/v1/decks/", deck).json()["slug"]


@pytest.mark.parametrize("route", ROUTES)
@pytest.mark.parametrize(("query", "width"), [("", 210), ("?paper=letter", 215.9)])
def test_a_starter_downloads_on_either_paper(api, route, query, width):
    response = api.get(route.format("whales") + query)
    pages = pages_of(response.content)
    assert (len(pages), round(pages[0].width, 1)) == (int(response["Animalia-Sheets"]), width)
    assert sum(len(page.cards) for page in pages) > 74
    assert (response["Content-Type"], response["Animalia-Legal"]) == ("application/pdf", "true")
    assert response["Content-Disposition"].startswith('attachment; filename="whales')


@pytest.mark.parametrize("accept", ["application/pdf", "application/json", "*/*"])
def test_a_posted_list_prints_without_a_token(api, accept):
    response = post(api, "5 Seal", headers={"Accept": accept})
    assert printed_names(response.content) == {"Seal": 5, "Alien Deckend": 1}
    assert response["Animalia-Legal"] == "false"
    assert "Not a legal deck: Seal has 5 copies" in pages_of(response.content)[0].text


def test_the_paper_holds_what_the_plan_lists(api):
    query = "?deck=whales&deck=bears&owner=Ann&count=Plankton=3&decklist=true&aid=true"
    plan = api.get(f"/api/v1/proxies/plan/{query}").json()
    pdf = api.get(f"/api/v1/proxies/{query}").content
    expected = Counter()
    for item in (item for pack in plan["packs"] for item in pack["items"]):
        expected[item["name"]] += item["copies"] * (item["part"] != "counter")
    assert printed_names(pdf) == +expected
    pages = pages_of(pdf)
    assert len(pages) == plan["pages"]
    whales = sum(item["copies"] for item in plan["packs"][0]["items"] if item["part"] != "counter")
    cards = [page.text_in(card).split() for page in pages for card in page.cards]
    assert ["Ann" in words for words in cards] == [True] * whales + [False] * (len(cards) - whales)
    assert "Whales (Ann)" in " ".join(page.text for page in pages[-3:])


def test_a_preview_is_a_picture_of_the_page_asked_for(api):
    address = "/api/v1/proxies/preview.png?q=krill&copies=3&page="
    first, second, beyond = (api.get(address + page) for page in ("1", "2", "9"))
    assert (first["Content-Type"], first.content != second.content) == ("image/png", True)
    assert (beyond.status_code, beyond.json()["option"]) == (400, "page")


@pytest.mark.parametrize(
    ("text", "query", "status", "code"),
    [
        ("2 Humpbak", "", 400, "unknown_card"),
        ("1 Kelp", "?paper=a3", 400, "unknown_paper"),
        ("1 Kelp", "?release=9", 404, "unknown_release"),
        ("999 Kelp\n999 Bush\n999 Tree", "", 400, "print_job_too_large"),
        ("1 Kelp", "?since=@1", 400, "bad_print_option"),
        ("1 Kelp", "?since=@printed", 400, "unsaved_deck"),
        ("1 Kelp", "?since=0.56-playtest.1", 409, "nothing_changed"),
        ("1 Kelp", "?count=Planktn=1", 400, "unknown_token"),
        ("1 Kelp", "?count=Seal=1", 400, "unknown_token"),
        ("1 Kelp", "?language=de", 400, "unknown_language"),
        ("1 Kelp", "?q=seal", 400, "mixed_subjects"),
        ("1 Kelp", "?copies=2", 400, "bad_print_option"),
        ("1 Kelp", "?owner=A&owner=B", 400, "bad_print_option"),
        ("1 Kelp", "?count=Fat=999&count=Score 1=999&count=Score 5=9", 400, "print_job_too_large"),
        ("Maybeboard\n1 Kelp", "", 400, "empty_deck"),
    ],
)
def test_a_refusal_is_a_problem(api, text, query, status, code):
    response = post(api, text, query, headers={"Accept": "application/pdf"})
    assert response["Content-Type"] == "application/problem+json"
    assert (response.status_code, response.json()["code"]) == (status, code)


def test_a_private_deck_prints_for_its_owner_alone(api, owner_api, stranger_api):
    slug = save(owner_api, "Mine", "private")
    page, route = (route.format(slug) for route in ROUTES)
    assert printed_names(owner_api.get(route).content)["Seal"] == 2
    refused = [stranger_api.get(route), api.get(route), api.get(page)]
    assert [response.status_code for response in refused] == [404] * 3


def test_a_decks_name_stays_text_in_the_header_and_on_the_sheet(api, owner_api):
    name = 'Киты "<b>"; ../x'
    response = api.get(ROUTES[0].format(save(owner_api, name, "public")))
    assert response["Content-Disposition"] == (
        "attachment; filename*=utf-8''%D0%BA%D0%B8%D1%82%D1%8B-b-x-a4.pdf"
    )
    assert name in pages_of(response.content)[0].text


def test_the_schema_describes_both_routes(api):
    paths = api.get("/api/v1/schema/", headers={"Accept": "application/json"}).json()["paths"]
    posting = paths["/api/v1/proxies/"]["post"]
    assert {"text/plain", "multipart/form-data"} <= set(posting["requestBody"]["content"])
    for operation in (posting, paths["/api/v1/decks/{slug}/proxies.pdf"]["get"]):
        assert list(operation["responses"]["200"]["content"]) == ["application/pdf"]
