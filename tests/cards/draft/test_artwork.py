import json
from io import BytesIO, StringIO

import pytest
from django.core.management import call_command
from PIL import Image

from cards.faces.artwork import artwork_file, store_artwork
from cards.pools import draft_state
from cards.pools.lookup import open_release
from engine.core.errors import InputError
from tests.cards.draft.forms import form_in, submit

RED = (200, 30, 30)
ORCA = "/api/v1/draft/cards/orca/artwork/"


@pytest.fixture(autouse=True)
def home(settings, tmp_path):
    settings.DATA_HOME = tmp_path
    return tmp_path


def picture(kind="PNG", mode="RGB", colour=RED, size=(300, 200), **options):
    output = BytesIO()
    Image.new(mode, size, colour).save(output, kind, **options)
    return output.getvalue()


def stored(content):
    with Image.open(artwork_file(store_artwork(BytesIO(content)))) as image:
        return image.copy()


def put(api, content, path=ORCA):
    return api.put(path, content, content_type="image/png")


def in_the_picture(response):
    return Image.open(BytesIO(response.content)).getpixel((580, 130))[:3]


@pytest.mark.parametrize(
    ("content", "colour"),
    [
        *((picture(kind), RED) for kind in ("PNG", "JPEG", "WEBP", "GIF", "TIFF", "BMP")),
        (picture(mode="RGBA", colour=(0, 0, 0, 0)), (255, 255, 255)),
        (picture(mode="P", colour=0, transparency=0), (255, 255, 255)),
        (picture(mode="I;16", colour=32768), (128, 128, 128)),
        (picture("JPEG", "CMYK", (55, 225, 225, 0)), RED),
        (picture("JPEG", icc_profile=b"broken"), RED),
    ],
    ids=lambda value: "" if isinstance(value, bytes) else None,
)
def test_pictures_keep_their_colour(content, colour):
    assert stored(content).getpixel((5, 5)) == pytest.approx(colour, abs=4)


def test_a_photograph_is_turned_upright_shrunk_and_stripped(home):
    exif = Image.Exif()
    exif.update({0x0112: 6, 0x010E: "secret"})
    image = stored(picture("JPEG", size=(3200, 400), exif=exif, comment="secret") + b"secret")
    assert image.size == (200, 1600)
    assert b"secret" not in next(home.glob("artwork/*")).read_bytes()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "not a PNG"),
        (b"<svg xmlns='http://www.w3.org/2000/svg'/>", "not a PNG"),
        (picture("EPS", size=(2, 2)), "not a PNG"),
        (picture()[:200], "damaged"),
        (picture("JPEG")[:900], "damaged"),
        (picture(mode="1", colour=0, size=(400, 400)), "100,000 pixels"),
        (picture("BMP"), "50,000 bytes"),
    ],
    ids=lambda value: "" if isinstance(value, bytes) else None,
)
def test_a_bad_file_is_refused_with_its_cause(set_limits, home, content, cause):
    set_limits(artwork_bytes=50_000, artwork_pixels=100_000)
    with pytest.raises(InputError, match=cause):
        store_artwork(BytesIO(content))
    assert not list(home.iterdir())


@pytest.mark.usefixtures("open_draft")
def test_the_face_shows_it_at_a_new_address_until_it_is_removed(designer_api, client):
    plain = client.get("/api/v1/cards/orca/?release=draft").json()["image_url"]
    url = put(designer_api, picture()).json()["image_url"]
    assert url != plain
    assert in_the_picture(client.get(url)) == pytest.approx(RED, abs=4)
    assert designer_api.delete(ORCA).json() == {"artwork": None, "image_url": plain, "warnings": []}


def test_the_same_picture_again_is_no_change_in_either_kind_of_request(designer_api):
    first = put(designer_api, picture()).json()
    assert designer_api.put(ORCA, {"file": BytesIO(picture())}, format="multipart").json() == first
    assert len(draft_state.changes("animalia")) == 1


def test_the_api_refuses_strangers_unknown_cards_and_other_files(api, stranger_api, designer_api):
    assert [put(caller, picture()).status_code for caller in (api, stranger_api)] == [401, 403]
    assert put(designer_api, picture(), ORCA.replace("orca", "nobody")).status_code == 404
    assert put(designer_api, b"").json()["code"] == "unreadable_artwork"


def test_a_pdf_holds_a_shared_picture_once(designer_api):
    for slug in ("orca", "seal"):
        digest = put(designer_api, picture(), ORCA.replace("orca", slug)).json()["artwork"]
    decklist = "4 Orca\n4 Seal\n4 Kelp"
    pdf = designer_api.post("/api/v1/proxies/?release=draft", decklist, content_type="text/plain")
    assert pdf.content.count(artwork_file(digest).read_bytes()) == 1


def test_a_face_without_its_lost_picture_is_not_kept(designer_api, client):
    answer = put(designer_api, picture()).json()
    artwork_file(answer["artwork"]).unlink()
    assert client.get(answer["image_url"])["Cache-Control"] == "no-store"
    store_artwork(BytesIO(picture()))
    assert in_the_picture(client.get(answer["image_url"])) == pytest.approx(RED, abs=4)


def test_the_form_uploads_first_and_sets_it_on_saving(designer_client):
    digest = designer_client.post("/design/artwork/", {"picture": BytesIO(picture())}).text
    assert not draft_state.changes("animalia")
    submit(designer_client, "/design/cards/orca/", artwork=digest)
    assert open_release(name="draft").card("orca").record.artwork == digest


@pytest.mark.parametrize(("size", "ppi"), [((120, 80), 52), ((1600, 150), 98), ((300, 900), 131)])
def test_a_small_picture_is_warned_of_on_upload_and_before_printing(
    designer_api, designer_client, size, ppi
):
    (warning,) = put(designer_api, picture(size=size)).json()["warnings"]
    assert f"{size[0]} × {size[1]} pixels, so it prints blurred, at about {ppi} ppi" in warning
    for page in ("/design/cards/orca/", "/design/faces/"):
        assert f"about {ppi} ppi" in designer_client.get(page).text
    for options, is_warned in (([], True), (["--low-ink"], False)):
        arguments = ["--search", "orca", "--release", "draft", "--dry-run", "--json", *options]
        call_command("proxies", *arguments, stdout=(output := StringIO()))
        assert (warning in json.loads(output.getvalue())["warnings"]) == is_warned


def test_a_large_enough_picture_is_not_warned_of(designer_api):
    assert put(designer_api, picture(size=(350, 240))).json()["warnings"] == []


def test_the_editor_warns_of_a_small_picture_before_it_is_saved(designer_client):
    small = BytesIO(picture(size=(120, 80)))
    digest = designer_client.post("/design/artwork/", {"picture": small}).text
    form = form_in(designer_client.get("/design/cards/orca/")) | {"artwork": digest}
    assert "about 52 ppi" in designer_client.post("/design/cards/orca/preview/", form).text
