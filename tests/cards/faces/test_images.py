import gc
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from unittest.mock import patch

import pytest
from PIL import Image

from cards.faces import face as face_module
from cards.faces import raster
from cards.faces.images import image_path
from cards.faces.raster import render_png
from cards.pools.lookup import open_release
from tests.cards.draft.helpers import set_values
from tests.cards.releases.steps import publish
from tests.decks.printing.made_up import made_up_face


@pytest.fixture(autouse=True)
def home(settings, tmp_path):
    settings.DATA_HOME = tmp_path
    return tmp_path


@pytest.fixture
def orca(db):
    release = open_release()
    return image_path(release, release.card("orca"))


def test_an_image_is_a_card_with_round_corners_that_browsers_keep(client, orca):
    response = client.get(orca)
    image = Image.open(BytesIO(response.content))
    assert (response["Content-Type"], image.format, image.size) == ("image/png", "PNG", (630, 880))
    assert (image.getpixel((0, 0))[3], image.getpixel((315, 5))[3]) == (0, 255)
    assert response["Cache-Control"] == "public, max-age=31536000, immutable"
    assert "Cookie" not in response.get("Vary", "")


def test_the_second_request_is_answered_from_disk(client, orca, django_assert_num_queries):
    first = client.get(orca)
    with django_assert_num_queries(0):
        assert client.get(orca).content == first.content


def test_the_next_release_draws_only_the_cards_that_changed(db, client):
    def images(name):
        release = open_release(name=name)
        return [client.get(image_path(release, release.card(s))).content for s in ("orca", "seal")]

    orca, seal = images(None)
    set_values("seal", damage=9)
    publish("1.0")
    with patch.object(raster, "render_png", wraps=render_png) as drawn:
        assert [image in (orca, seal) for image in images("1.0")] == [True, False]
    assert [call.args[0].card.slug for call in drawn.call_args_list] == ["seal"]


def test_a_published_digest_does_not_open_the_closed_draft(client, orca):
    assert client.get(orca.replace(open_release().name, "draft")).status_code in (302, 403)


def test_naming_an_image_draws_nothing_and_asks_nothing(db, home, django_assert_num_queries):
    release = open_release()
    with django_assert_num_queries(0):
        paths = {image_path(release, card) for card in release.pool.cards.values()}
    assert len(paths) == len(release.pool.cards)
    assert list(home.iterdir()) == []


@pytest.mark.parametrize(
    "change",
    [{"damage": 9}, {"free_text": "Hi."}, {"release": "2"}, {"sources": {"cost": "proposal"}}],
)
def test_the_address_follows_the_face(change):
    assert made_up_face().digest == made_up_face().digest != made_up_face(**change).digest


def test_an_address_of_an_older_renderer_still_gives_its_image(client, orca, monkeypatch):
    before = client.get(orca).content
    monkeypatch.setattr(face_module, "RENDERER_VERSION", 0)
    assert client.get(orca).content == before


def test_an_old_address_that_was_never_drawn_leads_to_the_new_one(client, orca, monkeypatch):
    monkeypatch.setattr(face_module, "RENDERER_VERSION", 0)
    response = client.get(orca, follow=True)
    ((target, status),) = response.redirect_chain
    assert (status, response["Content-Type"]) == (302, "image/png")
    assert target != orca


@pytest.mark.parametrize(("old", "new"), [("orca", "nessie"), ("0.56", "9"), ("animalia", "go")])
def test_an_address_of_nothing_is_not_found(client, orca, old, new):
    assert client.get(orca.replace(old, new)).status_code == 404


def test_an_image_is_served_even_if_it_cannot_be_cached(client, orca, home, caplog):
    (home / "faces").write_text("in the way")
    assert client.get(orca).content.startswith(b"\x89PNG")
    assert "could not be cached" in caplog.text


def test_threads_draw_what_one_thread_draws():
    faces = [made_up_face(name=name) for name in ("Otter", "Кит", "Ωμέγα", "Crèche")]
    # Other tests' PDFs must not be finalised on one of these threads, outside the lock.
    gc.collect()
    alone = [render_png(face) for face in faces]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(render_png, faces * 3)) == alone * 3


def test_a_portrait_is_the_picture_alone_and_an_outdated_one_is_todays(client, orca):
    address = orca.replace(".png", ".portrait.png")
    portrait = client.get(address)
    assert Image.open(BytesIO(portrait.content)).size == (250, 200)
    assert "immutable" in portrait["Cache-Control"]
    outdated = client.get(address.replace(orca.split(".")[-2], "0" * 20))
    assert (outdated.content, outdated["Cache-Control"]) == (portrait.content, "no-store")
