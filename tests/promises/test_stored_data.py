"""What version 0.1 stored opens whole, from its backup and from its database."""

import pytest
from django.contrib.auth.hashers import PBKDF2PasswordHasher
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection, transaction
from django.test import Client
from PIL import Image

from animalia_site.accounts.models import User
from animalia_site.operations.database.setup import prepare
from cards.faces.artwork import artwork_file
from cards.files.importing.wordings import waiting_wordings
from cards.pools.lookup import open_release
from cards.pools.resolved import ResolvedPool
from decks.lab.jobs import work_once
from tests.inside import inside
from tests.processes import Installation, new_installation
from tests.promises.stored import format_1
from tests.site.backup.helpers import MADE, Forgery, api_of


@pytest.fixture(scope="module", params=["backup", "database"])
def opened(request, populated, tmp_path_factory, own_databases):
    folder = tmp_path_factory.mktemp(request.param)
    if request.param == "database":
        format_1.unpack_data_folder(folder / "home")
        with inside(installation := Installation(folder)):
            prepare(upgrade=True)
        yield installation
        return
    with new_installation(folder, populated) as installation:
        yield installation


@pytest.fixture(autouse=True)
def site(opened):
    """Each test's changes are taken back."""
    with inside(opened), transaction.atomic():
        yield
        transaction.set_rollback(True)


def get(path, role="player"):
    return format_1.answer_to(path, MADE["tokens"][role])


def browser(session):
    return Client(headers={"Cookie": f"animalia_session={MADE[session]}"})


def assert_holds(now, then, where):
    """Fields may have been added since."""
    if isinstance(then, dict):
        for key, value in then.items():
            assert key in now, f"{where}: {key} is gone"
            assert_holds(now[key], value, f"{where} {key}")
    elif isinstance(then, list):
        assert len(now) == len(then), where
        for index, pair in enumerate(zip(now, then, strict=True)):
            assert_holds(*pair, f"{where} {index}")
    else:
        assert now == then, where


def test_the_api_still_answers_all_that_it_did():
    for role, answers in MADE["answers"].items():
        for path, then in answers.items():
            assert_holds(get(path, role), then, path)


def test_no_table_has_lost_rows():
    tables = dict(Forgery().manifest["tables"])
    # Its rows put wordings in the queue, where they now stand for want of a reading.
    marked = {row["slug"] for row in Forgery().rows("cards_stalewording")}
    assert len(marked) == tables.pop("cards_stalewording")["rows"]
    assert marked <= {card.slug for card in waiting_wordings(open_release(None, "draft").pool)}
    with connection.cursor() as cursor:
        for name, table in tables.items():
            cursor.execute(f"SELECT count(*) FROM {name}")
            assert cursor.fetchone()[0] >= table["rows"], name


def test_every_release_has_the_cards_that_its_hash_names():
    stored = {
        (row["catalog_id"], row["name"]): row["pool_id"] for row in Forgery().rows("cards_release")
    }
    for (game, name), pool_hash in stored.items():
        pool = open_release(game, name).pool
        records = [card.record for card in pool.cards.values()]
        assert (
            name == "draft"
            or ResolvedPool(pool.game, pool.format_values, records).hash == pool_hash
        )
    assert {open_release(game).name for game, _ in stored} == {"club.1"}
    assert open_release().pool.format.victory_target == 35


def test_people_keep_their_passwords_sessions_and_invitation():
    assert PBKDF2PasswordHasher().verify(
        format_1.PASSWORD, User.objects.get(username="Dée").password
    )
    assert "For Ines" in browser("owner_session").get("/accounts/people/").text
    assert Client().get(MADE["invitation"]).status_code == 200
    assert Client().get("/accounts/signup/").status_code == 403
    assert User.objects.create_user("next").pk > MADE["last_user_id"]


def test_a_guests_deck_is_theirs_alone():
    assert "A guest’s" in browser("guest_session").get(f"/decks/{MADE['guest_deck']}/").text
    assert Client().get(f"/decks/{MADE['guest_deck']}/").status_code == 404


def test_a_card_has_its_artwork_and_an_exported_picture_its_address():
    assert open_release().card("seal").record.artwork == MADE["artwork"]
    with Image.open(artwork_file(MADE["artwork"])) as picture:
        assert picture.getpixel((30, 20)) == pytest.approx((200, 30, 90), abs=3)
    back = next(row for row in Forgery().rows("online_keptpicture") if row["back"])
    assert Client().get(f"/online/{back['digest']}.jpg").status_code == 200


def test_the_draft_can_be_taken_back_and_remembers_its_imports():
    assert [card.slug for card in waiting_wordings(open_release(None, "draft").pool)] == ["minke"]
    assert get("cards/seal/?release=draft", "designer")["damage"] == 8
    designer = api_of("designer")
    designer.post(f"/api/v1/draft/changes/{MADE['last_change']}/revert/", {"reason": "No."})
    assert get("cards/seal/?release=draft", "designer")["damage"] == 9

    def send(**more):
        sheet = SimpleUploadedFile("a.csv", b"id,name,Bite\nW-1,Little Whale,3\n")
        return designer.post("/api/v1/draft/imports/", {"file": sheet, **more}, format="multipart")

    send(preview=send().json()["preview"])
    minke = get("cards/minke/?release=draft", "designer")
    assert (minke["name"], minke["damage"]) == ("Little Whale", 3)


def test_a_deck_goes_back_to_its_first_revision():
    deck = api_of("player").post(f"/api/v1/decks/{MADE['deck']}/revisions/1/restore/").json()
    assert (deck["revision"], deck["zones"]["main"]) == (3, {"kelp": 62, "minke": 4, "seal": 4})


def test_an_unfinished_game_and_simulation_go_on():
    """A later engine that disagrees may end them instead. This test must then say so."""
    table = get(f"tables/{MADE['table']}/")
    answer = {"step": table["step"], "option": table["pending"]["options"][-1]["id"]}
    after = api_of("player").post(f"/api/v1/tables/{MADE['table']}/answers/", answer).json()
    assert after["step"] > table["step"] > 0
    work_once(call_for_help=lambda: None)
    assert get(f"simulations/{MADE['unfinished_report']}/")["report"]["games"] == 2
