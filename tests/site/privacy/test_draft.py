"""The draft shows to designers alone, until the owner opens it or it is the default."""

import re
from dataclasses import replace
from importlib import import_module

import pytest
from django.apps import apps
from django.test import Client

from animalia_site.accounts.draft_readers import set_draft_readers
from animalia_site.accounts.models import User
from cards.draft.editing.batch import RulingEdit
from cards.faces.images import image_path
from cards.models import Catalog
from cards.pools.draft_access import draft_reader
from cards.pools.lookup import open_release
from cards.releases.publishing import Publication, publish
from decks.lab.kinds.goldfish import GoldfishSetup
from decks.lab.simulations import start_simulation
from decks.library.loading import deck_from_text, find_deck
from decks.library.saving import create_deck, update_deck
from decks.library.starters import StarterEdit, save_starter
from decks.models import Deck
from decks.paper.recording import Entry, GivenDeck, correct_game, record_game
from decks.play import playing
from decks.play.starting import start_table
from decks.viewers import Viewer
from tests.cards.draft.helpers import NEWT, change, edit, set_values
from tests.effort import THOROUGH
from tests.site.privacy.routes import APART, LISTS, NEAR, READS
from tests.site.privacy.test_private_decks import request_of
from tests.site.privacy.visits import undone, visit
from tests.site.privacy.world import OPEN_LIST, World

pytestmark = pytest.mark.django_db

# An unreleased card, a new wording, a ruling, a starter, a reason and its author.
SECRETS = ["quagga", "veiledtext", "veiledruling", "veiledstarter", "veiledreason", "veiledauthor"]
QUAGGA = NEWT | {"name": "Quagga", "cost": "[Kelp]", "corpse_value": 1}
DRAFT_LIST = "66 Kelp\n4 Quagga"
OUTSIDERS = ["owner", *(["anonymous"] if THOROUGH else [])]
# A sample hand, and the paper form's key, are new each time.
UNSTEADY = re.compile(r"^/healthz|^/decks/.*/numbers/|^/lab/paper/(new|.*/correct)/")
BY_NAME = [
    "GET /cards/quagga/",
    "GET /cards/?q=changed:draft",
    "GET /cards/?q=Quaga",
    "GET /search/complete/?typed=quag",
    "GET /api/v1/cards/quagga/",
    "GET /api/v1/cards/named/?fuzzy=quagga",
    "GET /api/v1/card-lookup/?name=quagga",
    "GET /faces/animalia/draft/quagga.00000000000000000000.png",
    "GET /faces/animalia/draft/quagga.00000000000000000000.portrait.png",
    "GET /lab/impact/?from=draft&to={release}",
    "GET /api/v1/impact/?to=draft",
    "GET /api/v1/impact/?from=draft",
    "GET /releases/{release}/changes/?from=draft",
    "GET /api/v1/releases/{release}/changes/?from=draft",
    "GET /api/v1/proxies/plan/?deck=whales&since=draft",
    "GET /decks/secret-starter/",
    ("POST /api/v1/decks/validate/", "4 Quagga\n4 Quaga"),
    ("POST /api/v1/tables/{table}/rematch/", {"release": "draft"}),
    ("PATCH /api/v1/decks/{deck}/", {"pinned_release": "draft"}),
    ("POST /api/v1/comparisons/", {"decks": ["whales"], "to": "draft", "games": 1}),
]


def write_draft():
    author = User.objects.create_user("veiledauthor", role="designer")
    edit(author=author, reason="veiledreason", values=QUAGGA)
    edit("minke", author=author, reason="veiledreason", values={"free_text": "veiledtext"})
    edit("kelp", author=author, reason="veiledreason", values={"free_text": "veiledtext"})
    change(author, rulings=[RulingEdit(cards=["minke"], text="veiledruling")])
    draft = open_release(name="draft")
    source = deck_from_text(DRAFT_LIST, draft)
    save_starter(StarterEdit("secret-starter", source, "veiledstarter"), author)
    game = Entry((GivenDeck("secret-starter"), GivenDeck("whales")), 0)
    record_game(game, open_release(name="draft"), Viewer(author.pk))
    return Viewer(author.pk), open_release(name="draft")


def draft_deck(author, draft, text=DRAFT_LIST, pin="draft"):
    source = deck_from_text(text, draft)
    return create_deck(source, author, "Trial", "public", pinned_release=pin).slug


def report_on(slug, author, draft):
    decks = [find_deck(slug, draft, author)]
    return start_simulation(GoldfishSetup.of(decks, games=1), decks, author).pk


@pytest.fixture(scope="module")
def world(django_db_setup, django_db_blocker):
    with django_db_blocker.unblock(), undone():
        yield World()


@pytest.fixture
def owner(world):
    """The player who owns the world's decks."""
    return User.objects.get(username="owner")


@pytest.fixture
def designer(world):
    return User.objects.get(username="designer")


def in_the_draft(asked):
    method, address, body = asked
    if "{release}" in address:
        return method, address.replace("{release}", "draft"), body
    return method, f"{address}{'&' if '?' in address else '?'}release=draft", body


def is_quick(asked):
    return THOROUGH or not re.search(r"\.(pdf|png)|/frames/|/replay/", asked[1])


def test_no_route_tells_an_outsider_that_the_draft_has_changed(world):
    rows = filter(is_quick, map(request_of, [*READS, *LISTS, *NEAR, *APART]))
    reads = [asked for asked in rows if asked[0] == "GET" and not UNSTEADY.search(asked[1])]
    requests = [*reads, *map(in_the_draft, reads), *map(request_of, BY_NAME)]

    def answers():
        return {
            (viewer, str(asked)): (answer.status, answer.text)
            for viewer in OUTSIDERS
            for asked in requests
            for answer in [visit(world, viewer, *asked)]
        }

    before = answers()
    draft_deck(*write_draft())
    after = answers()
    for asked in before:
        assert before[asked] == after[asked], asked


def test_a_designers_decks_and_reports_show_nothing_of_the_draft(world, monkeypatch):
    author, draft = write_draft()
    pinned = draft_deck(author, draft)
    unpinned = draft_deck(author, draft, OPEN_LIST, pin="")
    formerly_pinned = draft_deck(author, draft)
    update_deck(formerly_pinned, author, source=deck_from_text("9 Kelp", open_release()))
    update_deck(formerly_pinned, author, pinned_release="")
    monkeypatch.setattr(world, "secrets", set(SECRETS) - {"veiledauthor"})
    rows = list(filter(is_quick, map(request_of, [*READS, *LISTS, *NEAR])))
    places = {"report": report_on("secret-starter", author, draft), "shared": formerly_pinned}
    seen = {"owner": set(), "designer": set()}
    for deck, words in ((pinned, "{deck}|{report}|{shared}"), (unpinned, "{deck}")):
        monkeypatch.setattr(world, "places", world.places | places | {"deck": deck})
        for asked in (row for row in rows if re.search(words, str(row))):
            assert not visit(world, "owner", *asked).secrets, asked
        for address in ("/decks/{deck}/", "/simulations/{report}/", "/decks/{shared}/history/"):
            for viewer in seen:
                seen[viewer] |= set(visit(world, viewer, "GET", address).secrets)
    assert seen == {"owner": set(), "designer": {"quagga", "veiledtext", "veiledstarter"}}


@pytest.mark.parametrize(
    ("readers", "admitted"),
    [
        (None, ["designer", "site-owner"]),
        ("members", ["stranger", "designer", "site-owner"]),
        ("everyone", ["anonymous", "guest", "stranger", "designer", "site-owner"]),
    ],
)
@pytest.mark.parametrize(
    "address", ["/cards/?release=draft", "/api/v1/releases/draft/cards/", "/api/v1/draft/changes/"]
)
def test_the_owner_chooses_who_reads(world, address, readers, admitted):
    if readers:
        owner = Client()
        owner.force_login(User.objects.get(username="site-owner"))
        assert owner.post("/accounts/people/draft/", {"readers": readers}).status_code == 302
    viewers = ["anonymous", "guest", "stranger", "designer", "site-owner"]
    statuses = {viewer: visit(world, viewer, "GET", address).status for viewer in viewers}
    assert [viewer for viewer in viewers if statuses[viewer] == 200] == admitted
    assert set(statuses.values()) <= {200, 401, 403}


def test_a_player_cannot_open_it(client, owner):
    client.force_login(owner)
    assert client.post("/accounts/people/draft/", {"readers": "everyone"}).status_code == 403
    assert client.get("/cards/?release=draft").status_code == 403


def test_a_draft_that_is_the_default_is_read_by_anyone(client):
    write_draft()
    catalog = Catalog.objects.get(game="animalia")
    catalog.chosen_default = catalog.releases.get(name="draft")
    catalog.save()
    assert client.get("/api/v1/cards/quagga/?release=draft").json()["name"] == "Quagga"
    assert client.get("/api/v1/draft/changes/").status_code == 200
    assert client.get("/api/v1/draft/changes/?game=boss").status_code == 401


def test_a_published_card_keeps_the_changes_behind_it_to_designers(client, designer_client):
    write_draft()
    edit("minke", reason="The final wording.", values={"free_text": "It sings."})
    publish("animalia", Publication("0.57"), None)
    shown = client.get("/cards/minke/").text
    to_designer = designer_client.get("/cards/minke/").text
    assert "It sings." in shown
    for word in ("veiledtext", "veiledreason", "veiledauthor"):
        assert (word in shown, word in to_designer) == (False, True), word


def test_a_designers_browser_can_follow_links_to_the_api(designer_client):
    answer = designer_client.get("/api/v1/releases/draft/changes/?format=markdown")
    assert answer.status_code == 200
    assert "Cookie" in answer["Vary"]


def test_an_image_address_opens_its_own_card_and_no_other(client):
    author, draft = write_draft()
    address = image_path(draft, draft.card("quagga"))
    assert client.get(address)["Content-Type"] == "image/png"
    assert client.get(re.sub(r"\.\w{20}\.", f".{'0' * 20}.", address)).status_code == 403

    table = start_table([find_deck("secret-starter", draft, author)], author, seed=1)
    address = playing.answer(table, 0, "done")["cards"]["kelp"]["image_url"]
    assert client.get(address)["Content-Type"] == "image/png"
    for guess in (address, address.replace("/draft/", "/0.56/"), address.partition("?")[0]):
        assert client.get(guess.replace("kelp", "quagga")).status_code == 403


def test_what_a_player_made_while_it_was_open_stays_theirs(client, owner):
    set_values("seal", damage=9)
    set_draft_readers("members")
    player, draft = Viewer(owner.pk), open_release(name="draft")
    deck = draft_deck(player, draft, OPEN_LIST)
    report = report_on(deck, player, draft)
    table = start_table([find_deck(deck, draft, player)], player, seed=1)
    entry = Entry((GivenDeck(deck), GivenDeck("whales")), 0)
    game = record_game(entry, draft, player)[0]
    set_draft_readers("designers")
    write_draft()

    client.force_login(owner)
    for address in (
        *(f"/decks/{deck}/{tab}" for tab in ("", "history/", "details/", "print/", "playtest/")),
        f"/simulations/{report}/",
        f"/simulations/{report}/games/0/replay/",
        f"/play/{table.pk}/",
        f"/lab/paper/{game.pk}/",
        f"/lab/paper/{game.pk}/correct/",
        "/decks/",
    ):
        page = client.get(address)
        assert page.status_code == 200, address
        assert not [word for word in SECRETS if word in page.text.lower()], address
    assert "release=draft" not in client.get(f"/lab/paper/{game.pk}/").text
    assert "Since revision" not in client.get(f"/decks/{deck}/print/").text
    assert "not open to you" in client.get(f"/decks/{deck}/").text
    with draft_reader(lambda: False):
        update_deck(deck, player, name="Renamed", pinned_release="draft")
        correct_game(game, replace(entry, winner=1), "draft", player)
    game.refresh_from_db()
    assert (game.winner, game.release, game.pool_id) == (1, "draft", draft.pool.hash)


def test_an_upgrade_finds_the_revisions_that_were_pinned_to_the_draft(client):
    author, draft = write_draft()
    deck = draft_deck(author, draft)
    update_deck(deck, author, source=deck_from_text("9 Kelp", open_release()), pinned_release="")
    Deck.objects.update(last_pinned_to_draft=0)
    assert client.get(f"/decks/{deck}/?revision=1").status_code == 200
    import_module("decks.migrations.0005_last_pinned_to_draft").note_pinned_revisions(apps, None)
    assert client.get(f"/decks/{deck}/?revision=1").status_code == 404
    assert client.get(f"/decks/{deck}/").status_code == 200
