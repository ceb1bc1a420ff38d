import json
from dataclasses import replace

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command

from cards.draft.editing.reverts import revert
from cards.pools.draft_state import changes as history
from cards.pools.lookup import open_release
from cards.pools.shipped import shipped_data, shipped_fingerprint
from cards.releases import install
from decks import urls
from decks.library.starters import ROUTE_WORDS
from engine.core.errors import InputError
from tests.cards.releases.steps import NEWT, change, changes, publish
from tests.decks.helpers import FIVE_SEALS, LEGAL, SAMPLES, read, save

PAGE = "/design/starters/"
CARDS = {"kelp": 66, "seal": 4, "breeding-program": 3}


def starters():
    return open_release(name="draft").starters


def put(api, slug="whales", **body):
    return api.put(f"/api/v1/draft/starters/{slug}/", {"list": LEGAL} | body)


def test_a_real_list_replaces_the_reconstruction_in_the_draft_only(designer_api, client):
    answer = put(designer_api)
    assert (answer.status_code, answer.json()["name"], answer.json()["notes"]) == (
        200,
        "Whales",
        "",
    )
    assert starters()["whales"].cards == CARDS
    assert "reconstruction" not in client.get("/decks/whales/?release=draft").text.lower()
    assert "reconstruction" in client.get("/decks/whales/").text
    [news] = changes(designer_api)["starters"]
    assert (news["change"], news["reconstruction"]) == ("real_list", False)
    assert {"slug": "minke", "name": "Minke", "after": 0}.items() <= next(
        card for card in news["cards"] if card["slug"] == "minke"
    ).items()
    publish("1")
    assert "reconstruction" not in client.get("/decks/whales/").text.lower()


def test_no_page_speaks_of_reconstructions_once_all_are_replaced(designer_api, client):
    for slug in starters():
        put(designer_api, slug)
    publish("1")
    assert all("reconstruction" not in client.get(page).text.lower() for page in ("/", "/decks/"))


@pytest.mark.parametrize("slug", ["whales", "seal-club"])
def test_the_change_has_an_author_happens_once_and_can_be_reverted(designer_api, designer, slug):
    before = starters()
    put(designer_api, slug)
    put(designer_api, slug, list="\n".join(reversed(LEGAL.splitlines())))
    [made] = history("animalia")
    assert made.author == designer
    revert("animalia", made.uuid, designer)
    assert list(starters().items()) == list(before.items())


def test_real_lists_survive_an_upgrade_that_replaces_our_own(designer_api, monkeypatch):
    put(designer_api)
    put(designer_api, "seal-club")
    data = shipped_data("animalia")
    newer = tuple(replace(starter, cards={"kelp": 70}) for starter in data.starters)
    monkeypatch.setattr(install, "shipped_data", lambda _: replace(data, starters=newer))
    monkeypatch.setattr(
        install,
        "shipped_fingerprint",
        lambda game: "newer" if game == "animalia" else shipped_fingerprint(game),
    )
    install.install_shipped_data()
    lists = [starters()[slug].cards for slug in ("whales", "seal-club", "bears")]
    assert lists == [CARDS, CARDS, {"kelp": 70}]


@pytest.mark.parametrize(
    ("slug", "text", "code"),
    [
        ("whales", "4 Sael\n66 Kelp", "unknown_card"),
        ("whales", "1.5 Seal\n66 Kelp", "unreadable_line"),
        ("whales", "# nothing", "empty_decklist"),
        ("Whales", LEGAL, "bad_starter_slug"),
        ("a" * 51, LEGAL, "bad_starter_slug"),
        ("new", LEGAL, "slug_taken"),
    ],
)
def test_a_refused_list_changes_nothing(designer_api, slug, text, code):
    before = starters()
    assert put(designer_api, slug, list=text).json()["code"] == code
    assert starters() == before


def test_a_starter_hides_no_saved_deck_and_no_route(designer_api, owner):
    assert put(designer_api, save(owner).slug).json()["code"] == "slug_taken"
    routes = [str(route.pattern).split("/") for route in urls.pages + urls.api]
    words = {route[1] for route in routes if route[0] == "decks" and route[1][:1].isalpha()}
    assert words == set(ROUTE_WORDS)


def test_an_illegal_list_and_a_card_of_the_draft_are_taken(designer_api):
    change(**NEWT)
    answer = put(designer_api, "pond-life", list=FIVE_SEALS.replace("Seal", "Newt"))
    assert (answer.status_code, answer.json()["name"]) == (201, "Pond Life")
    assert [problem["code"] for problem in answer.json()["problems"]] == ["too_many_copies"]


def test_only_a_designer_changes_starters(api, owner_api, client):
    assert (put(api).status_code, put(owner_api).status_code) == (401, 403)
    assert client.post(PAGE).status_code == 403


def test_the_page_takes_a_file_and_tells_of_a_rival_change(designer_client, designer_api):
    def post(revision):
        upload = SimpleUploadedFile("w.csv", data)
        form = {"name": "Ocean", "file": upload, "revision": revision}
        return designer_client.post(f"{PAGE}?starter=whales", form)

    data = (SAMPLES / "excel-semicolon.csv").read_bytes()
    seen = designer_client.get(PAGE).context["revision"]
    put(designer_api)
    refused = post(seen)
    assert (refused.status_code, starters()["whales"].cards) == (409, CARDS)
    assert post(refused.context["revision"]).status_code == 302
    assert (starters()["whales"].name, starters()["whales"].cards) == (
        "Ocean",
        read(data).verdict.copies,
    )


def test_adding_on_the_page_never_replaces_and_keeps_the_text(designer_client):
    form = {"name": "Mine", "slug": "bears", "list": LEGAL, "revision": 0}
    refused = designer_client.post(PAGE, form)
    assert (refused.status_code, starters()["bears"].shipped) == (400, True)
    assert "4 Seal" in refused.text
    designer_client.post(PAGE, form | {"slug": "mine"})
    assert starters()["mine"].cards == CARDS


def test_the_command_writes_to_the_draft(designer, tmp_path, capsys):
    (path := tmp_path / "list.txt").write_text(LEGAL)
    with pytest.raises(InputError, match="never changes"):
        call_command("import_deck", path, "--starter=whales", "--release=0.56")
    call_command("import_deck", path, "--starter=whales", "--author=designer", "--json")
    deck = json.loads(capsys.readouterr().out)
    assert (deck["name"], deck["release"], deck["legal"]) == ("Whales", "draft", True)
    assert (starters()["whales"].cards, history("animalia").get().author) == (CARDS, designer)


@pytest.mark.parametrize("slug", ["values", "items"])
def test_a_starters_slug_can_be_a_word_that_templates_know(designer_api, client, slug):
    assert designer_api.put(f"/api/v1/draft/starters/{slug}/", {"list": LEGAL}).status_code < 300
    call_command("publish", "0.57")
    for page in ("/", "/releases/", f"/food-web/?{slug}=x"):
        assert "Herbivore!" in client.get(page).text


def test_a_release_without_starters_reads_the_defaults_and_says_so(api, client):
    deck = api.get("/api/v1/decks/whales/?release=0.56").json()
    assert (deck["release"], deck["zones"]["main"]["seal"]) == ("0.56", 4)
    assert deck["notices"] == [
        "Release 0.56 has no starters, so this is the list in 0.56-playtest.1."
    ]
    assert "has no starters" in client.get("/decks/whales/?release=0.56").text
    order = {"kind": "goldfish", "decks": ["whales"], "games": 1}
    assert api.post("/api/v1/simulations/?release=0.56", order).json()["code"] == "incomplete_card"


def test_publishing_names_starters_that_are_illegal_or_cannot_be_played(
    designer_api, tmp_path, capsys
):
    call_command("publish", "sound")
    assert capsys.readouterr().err == ""
    designer_api.put("/api/v1/draft/starters/bears/", {"list": "69 Kelp\n3 Breeding Program"})
    (sheet := tmp_path / "seal.csv").write_text("slug,damage\nseal,?")
    call_command("import_cards", str(sheet), "--apply")
    capsys.readouterr()
    call_command("publish", "broken", "--no-baseline")
    said = capsys.readouterr()
    assert "Published broken. " in said.out
    assert "The starter Bears is not legal. The Main Deck has 69" in said.err
    assert "The starter Whales cannot be played." in said.err
