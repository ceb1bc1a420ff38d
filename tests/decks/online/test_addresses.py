"""That the pictures' addresses last, cost little, and are explained."""

import io
import shutil

import pytest
from django.core.management import call_command
from PIL import Image

from cards.faces.artwork import artwork_file, store_artwork
from cards.faces.images import image_path
from cards.pools.draft_state import FORMER_DRAFTS_KEPT
from cards.pools.lookup import open_release
from cards.pools.store import forget_pools
from decks.online import pictures
from decks.online.models import KeptPicture
from decks.online.reach import PictureHost
from tests.cards.draft.helpers import NEWT, edit, set_values, undo
from tests.decks.helpers import read
from tests.decks.online.tables import by_name, database, fetch, look_alike, saved_object, slot_of

pytestmark = pytest.mark.django_db


@pytest.fixture
def drawn(monkeypatch):
    """The digests of the pictures that were drawn."""
    digests, compose = [], pictures._compose
    monkeypatch.setattr(
        pictures, "_compose", lambda kept, faces: digests.append(kept.pk) or compose(kept, faces)
    )
    return digests


def draft_picture(client, name):
    return by_name(database(client, "draft"))[name].find("set").get("picurl")


def draft_alien():
    card = saved_object(read("1 Breeding Program", open_release(name="draft")))["ObjectStates"][0]
    return card, *card["CustomDeck"].values()


def test_a_sheet_outlasts_the_draft_and_the_cache(client, home):
    set_values("breeding-program", name="Breeding Program", free_text="As it was.")
    draft = open_release(name="draft")
    before = fetch(client, image_path(draft, draft.card("breeding-program"))).copy()
    card, sheet = draft_alien()
    for number in range(FORMER_DRAFTS_KEPT + 2):
        set_values("breeding-program", free_text=f"Change {number}.")
    forget_pools()
    shutil.rmtree(home / "faces")
    assert look_alike(slot_of(card, fetch(client, sheet["FaceURL"]), sheet), before)
    card, changed = draft_alien()
    assert changed["FaceURL"] != sheet["FaceURL"]
    assert not look_alike(slot_of(card, fetch(client, changed["FaceURL"]), changed), before)


@pytest.mark.usefixtures("open_draft")
def test_only_a_changed_card_moves_and_a_withdrawn_one_still_answers(client, home):
    added = edit(values=NEWT)
    newt, orca, seal = (draft_picture(client, name) for name in ("Newt", "Orca", "Seal"))
    undo(added)
    set_values("orca", damage=9)
    assert draft_picture(client, "Seal") == seal
    assert not look_alike(fetch(client, draft_picture(client, "Orca")), fetch(client, orca))
    assert fetch(client, newt).size == (630, 880)


@pytest.mark.usefixtures("open_draft")
def test_an_export_draws_nothing_and_a_picture_is_drawn_once(client, home, drawn):
    address = draft_picture(client, "Orca")
    kept = KeptPicture.objects.count()
    assert (draft_picture(client, "Orca"), list(home.iterdir())) == (address, [])
    answers = [client.get(f"{address}?again={number}") for number in range(3)]
    assert (len(drawn), KeptPicture.objects.count()) == (1, kept)
    assert {answer["Cache-Control"] for answer in answers} == {
        "public, max-age=31536000, immutable"
    }
    assert not answers[0].cookies


def test_an_address_that_no_export_gave_draws_and_stores_nothing(client, home, drawn):
    assert client.get(f"/online/{'0' * 20}.jpg").status_code == 404
    assert (drawn, list(home.iterdir())) == ([], [])


@pytest.mark.usefixtures("open_draft")
def test_missing_artwork_shows_once_it_is_restored(client, home, drawn):
    Image.new("RGB", (60, 40), "red").save(file := io.BytesIO(), "PNG")
    digest = store_artwork(io.BytesIO(file.getvalue()))
    set_values("orca", artwork=digest)
    artwork_file(digest).unlink()
    address = draft_picture(client, "Orca")
    without = fetch(client, address)
    assert (client.get(address)["Cache-Control"], len(drawn)) == ("no-store", 1)
    store_artwork(io.BytesIO(file.getvalue()))
    assert not look_alike(fetch(client, address), without)


@pytest.mark.parametrize(
    ("reach", "hosts"),
    [
        ("loopback", "localhost:8000 a.localhost localhost. 127.0.0.2 [::1]:80 0.0.0.0"),
        ("loopback", "[::ffff:127.0.0.1] LOCALHOST"),
        ("private", "192.168.1.20:8000 10.0.0.5 172.16.0.1 100.64.0.1 [fd00::1] [fe80::1]"),
        ("private", "laptop:8000 laptop.local den.home.arpa cards.internal"),
        ("public", "cards.example localhost.example 172.32.0.1 [2600::1]:8000"),
    ],
)
def test_an_address_is_judged_by_its_host(reach, hosts):
    judged = [PictureHost(f"http://{host}") for host in hosts.split()]
    assert {(one.reach, bool(one.warning)) for one in judged} == {(reach, reach != "public")}


@pytest.mark.parametrize(
    ("public_url", "origin", "reach", "warning"),
    [
        ("", "http://localhost:8123", "loopback", "works only on the computer"),
        ("http://10.0.0.5:8000", "http://10.0.0.5:8000", "private", "is a private address"),
        ("https://cards.example", "https://cards.example", "public", ""),
    ],
)
def test_pages_routes_and_commands_say_who_can_reach_the_pictures(
    client, settings, public_url, origin, reach, warning
):
    settings.PUBLIC_URL, settings.ALLOWED_HOSTS = public_url, ["localhost"]
    client.defaults["HTTP_HOST"] = "localhost:8123"
    for file in ("decks/whales/export/?format=tts", "releases/0.56/cockatrice.xml"):
        answer = client.get(f"/api/v1/{file}")
        assert answer["Animalia-Picture-Reach"] == reach
        assert f'"{origin}/online/' in answer.text
    said = [client.get(page).text for page in ("/decks/whales/online/", "/releases/0.56/online/")]
    for command in (["export_deck", "whales", "--format=tts"], ["export_cockatrice"]):
        call_command(*command, stdout=(out := io.StringIO()), stderr=(told := io.StringIO()))
        assert f'"{public_url or "http://127.0.0.1:8000"}/online/' in out.getvalue()
        said.append(told.getvalue())
    for text in said:
        assert "every player must be able to reach" in text and warning in text
        assert ("ANIMALIA_PUBLIC_URL" in text) == bool(warning)
    assert ("only local" in client.get("/decks/whales/").text) == bool(warning)
