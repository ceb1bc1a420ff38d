"""A form that is sent twice acts once, and gets the same answer both times."""

import re
from copy import deepcopy
from datetime import timedelta
from io import BytesIO

import pytest
from django.apps import apps
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from django.urls import resolve
from PIL import Image

from animalia_site.accounts.links import claim_link
from animalia_site.accounts.models import Invitation, User
from animalia_site.submissions import middleware
from animalia_site.submissions.models import Submission
from cards.files.importing.remembered_sheets import RememberedSheet, save_sheet
from tests.cards.draft.forms import form_in
from tests.cards.draft.helpers import set_values
from tests.site.accounts.helpers import PASSWORD, is_signed_in, shown_secret
from tests.site.privacy import routes
from tests.site.privacy.test_private_decks import request_of
from tests.site.privacy.visits import _filled, undone
from tests.site.privacy.world import OPEN_LIST, World

pytestmark = pytest.mark.django_db

NEW_USER = {"username": "ada", "password1": PASSWORD, "password2": PASSWORD}
NEW_PASSWORD = {"new_password1": PASSWORD + "!", "new_password2": PASSWORD + "!"}
NEW_CARD = {"name": "Newt", "type": "animalia"}
CARD_FILE = b"name,damage\nSeal,7\n"


def page_form(address, **fields):
    return lambda browser: form_in(browser.get(address)) | fields


def picture(_):
    Image.new("RGB", (40, 40)).save(file := BytesIO(), "PNG")
    return {"picture": SimpleUploadedFile("art.png", file.getvalue())}


def previewed_import(browser):
    def form():
        return {"file": SimpleUploadedFile("cards.csv", CARD_FILE), "layer": "edits"}

    page = browser.post("/design/import/", form(), headers={"X-CSRFToken": token_of(browser)})
    return form() | {"preview": re.search(r'name="preview" value="(\w+)"', page.text)[1]}


def remembered_sheet(_):
    save_sheet("animalia", RememberedSheet("Pond", "edits"), None)
    return {"sheet": "Pond"}


def wording(browser):
    set_values("minke", free_text="It sings.")
    return form_in(browser.get("/design/wordings/")) | {"by": "hand"}


# Each page route that takes a POST, as (address, fields or a function that gives them). Those of
# the privacy tables are added below. The world's first user sends them, as the site's owner.
FORMS = [
    ("/accounts/", {"name": "Bot"}),
    ("/accounts/password/", {"old_password": PASSWORD} | NEW_PASSWORD),
    ("/accounts/tokens/revoke/", {"name": "Old"}),
    ("/accounts/logout/", {}),
    ("/accounts/people/", {"role": "player"}),
    ("/accounts/people/{stranger}/", {"action": "reset"}),
    ("/accounts/people/signup/", {"state": "closed"}),
    ("/accounts/people/draft/", {"readers": "members"}),
    ("/accounts/invitations/{invitation}/withdraw/", {}),
    ("/design/new/", page_form("/design/new/", **NEW_CARD)),
    ("/design/new/preview/", page_form("/design/new/", **NEW_CARD)),
    ("/design/cards/orca/", page_form("/design/cards/orca/", damage="3")),
    ("/design/cards/orca/preview/", page_form("/design/cards/orca/")),
    ("/lab/what-if/editor/orca/", page_form("/design/cards/orca/", damage="3")),
    ("/design/artwork/", picture),
    ("/design/layers/", {"layer": "trial", "action": "create"}),
    ("/design/format/", page_form("/design/format/", victory_target="30")),
    ("/design/changes/{change}/revert/", {}),
    ("/design/import/", previewed_import),
    ("/design/import/forget/", remembered_sheet),
    ("/design/wordings/", wording),
    ("/design/publish/", page_form("/design/publish/", name="0.57")),
    ("/design/starters/", page_form("/design/starters/", name="S", slug="s", list=OPEN_LIST)),
    ("/releases/0.56/default/", {}),
    ("/decks/new/", page_form("/decks/new/", list=OPEN_LIST, name="New")),
    ("/decks/new/read/", {"text": OPEN_LIST}),
    ("/lab/impact/", {"games": 1}),
    ("/lab/impact/draft/", {"from": "{release}"}),
    ("/lab/paper/new/", page_form("/lab/paper/new/", result="0", route="", first="")),
    (
        "/lab/paper/{paper_game}/correct/",
        page_form("/lab/paper/new/", result="0", route="", first=""),
    ),
    ("/lab/paper/{paper_game}/delete/", {}),
    ("/play/start/scenario/", {"scenario": "name: Empty\n", "opponent": "default", "seat": 0}),
]
GUESTS_FORMS = [
    ("/accounts/signup/", NEW_USER),
    ("/accounts/login/", {"username": "owner", "password": PASSWORD}),
    ("{join}", NEW_USER),
    ("{claim}", NEW_USER),
    ("{reset}", NEW_PASSWORD),
    ("/decks/whales/copy/", {}),
]
_ROWS = [*routes.READS, *routes.WRITES, *routes.LISTS, *routes.NEAR, *routes.APART]
FORMS += [
    (address, body or {})
    for method, address, body in map(request_of, [*routes.READS, *routes.WRITES])
    if method == "POST" and not address.startswith("/api/")
]


@pytest.fixture(scope="module")
def world(django_db_setup, django_db_blocker):
    with django_db_blocker.unblock(), undone():
        world = World()
        world.places["change"] = set_values("seal", damage=9).change.uuid
        world.places["stranger"] = User.objects.get(username="stranger").pk
        world.places["claim"] = claim_link("")
        User.objects.filter(role="owner").update(role="designer")
        yield world


@pytest.fixture(autouse=True)
def owner(world, settings, monkeypatch):
    # Simulations stay queued: playing them would show nothing more.
    monkeypatch.setattr("decks.lab.tasks.wake_a_worker", lambda: None)
    settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
    owner = User.objects.get(username="owner")
    owner.set_password(PASSWORD)
    owner.save()
    owner.issue_token("Old")
    return owner


@pytest.fixture
def guest():
    return Client(enforce_csrf_checks=True)


@pytest.fixture
def boss(owner):
    User.objects.filter(pk=owner.pk).update(role="owner")
    browser = Client(enforce_csrf_checks=True)
    browser.force_login(owner)
    return browser


def token_of(browser):
    """As a page that was just opened has it."""
    return form_in(browser.get("/accounts/login/"))["csrfmiddlewaretoken"]


def filled_in(browser, fields):
    given = fields(browser) if callable(fields) else fields
    return given | {"csrfmiddlewaretoken": token_of(browser)}


def send(browser, address, form):
    for value in form.values():
        if hasattr(value, "seek"):
            value.seek(0)
    return browser.post(address, form)


def stored():
    return {model._meta.label: list(model._base_manager.values()) for model in changeable()}


def changeable():
    return (m for m in apps.get_models() if m._meta.model_name not in ("definition", "pool"))


def as_received(response):
    cookies = {name: cookie.value for name, cookie in response.cookies.items()}
    return response.status_code, response.get("Location"), response.content, cookies


def check_double_click(world, browser, address, fields):
    """The browser drops the first answer, with its cookies."""
    address, form = _filled(address, world), filled_in(browser, _filled(fields, world))
    cookies = deepcopy(browser.cookies)
    first = send(browser, address, form)
    assert first.status_code < 400
    once, browser.cookies = stored(), cookies
    assert as_received(send(browser, address, form)) == as_received(first)
    assert stored() == once


@pytest.mark.parametrize(("address", "fields"), FORMS, ids=[address for address, _ in FORMS])
def test_a_double_click_acts_once(world, boss, address, fields):
    check_double_click(world, boss, address, fields)


@pytest.mark.parametrize(("address", "fields"), GUESTS_FORMS, ids=[a for a, _ in GUESTS_FORMS])
def test_a_guests_double_click_acts_once(world, guest, address, fields):
    check_double_click(world, guest, address, fields)
    assert guest.cookies["animalia_session"].value


def test_the_walk_has_every_route_that_takes_a_form(world, boss):
    def name_of(address):
        return resolve(_filled(address, world).partition("?")[0]).url_name

    pages = {name_of(a): a for _, a, _ in map(request_of, _ROWS) if not a.startswith("/api/")}
    walked = {name_of(address) for address, _ in [*FORMS, *GUESTS_FORMS]}
    headers = {"X-CSRFToken": token_of(boss)}
    for name in pages.keys() - walked:
        assert boss.post(_filled(pages[name], world), headers=headers).status_code == 405, name


def test_a_guest_who_signs_up_twice_is_signed_in_with_their_decks(guest):
    deck = send(guest, "/decks/whales/copy/", filled_in(guest, {}))["Location"]
    form, cookies = filled_in(guest, NEW_USER), deepcopy(guest.cookies)
    send(guest, "/accounts/signup/", form)
    guest.cookies = cookies
    send(guest, "/accounts/signup/", form)
    assert is_signed_in(guest)
    assert guest.get(deck).status_code == 200


def test_reloading_shows_the_same_secret_which_is_not_stored(boss):
    form = filled_in(boss, {"name": "Bot"})
    secret = shown_secret(send(boss, "/accounts/", form))
    send(boss, "/decks/whales/copy/", filled_in(boss, {}))
    assert shown_secret(send(boss, "/accounts/", form)) == secret
    assert not any(secret.encode() in bytes(row.answer) for row in Submission.objects.all())


def test_a_secret_is_not_shown_again_after_signing_out(boss):
    form = filled_in(boss, {"name": "Bot"})
    secret = shown_secret(send(boss, "/accounts/", form))
    send(boss, "/accounts/logout/", filled_in(boss, {}))
    again = send(boss, "/accounts/", form)
    assert again.status_code == 403
    assert secret not in again.text


def test_a_form_on_a_page_opened_anew_acts_again(boss):
    for _ in range(2):
        send(boss, "/accounts/people/", filled_in(boss, {"role": "player", "note": "Again"}))
    assert Invitation.objects.filter(note="Again").count() == 2


def test_a_switch_can_be_set_back_from_an_old_page(boss):
    page = filled_in(boss, {})
    for state in ("closed", "open", "closed"):
        send(boss, "/accounts/people/signup/", page | {"state": state})
    assert "Sign-up is closed" in boss.get("/accounts/people/").text


def test_a_late_repeat_says_that_nothing_was_done_twice(boss, monkeypatch):
    form = filled_in(boss, {})
    deck = send(boss, "/decks/whales/copy/", form)["Location"]
    boss.get(deck)
    monkeypatch.setattr(middleware, "DOUBLE_CLICK", timedelta(seconds=-1))
    assert send(boss, "/decks/whales/copy/", form)["Location"] == deck
    assert "nothing was done twice" in boss.get(deck).text


def test_a_refused_form_is_tried_afresh(boss):
    form = filled_in(boss, {"layer": "trial", "action": "off"})
    assert send(boss, "/design/layers/", form).status_code == 400
    set_values("orca", layer="trial", damage=1)
    assert send(boss, "/design/layers/", form).status_code == 302


def test_each_repeat_of_a_wrong_password_counts(guest):
    form = filled_in(guest, {"username": "owner", "password": "wrong"})
    statuses = [send(guest, "/accounts/login/", form).status_code for _ in range(6)]
    assert statuses[-1] == 429


def test_a_form_that_never_finished_is_not_run_again_until_it_is_abandoned(boss, monkeypatch):
    form = filled_in(boss, {})
    send(boss, "/decks/whales/copy/", form)
    Submission.objects.update(answer=None)
    monkeypatch.setattr(middleware, "PATIENCE", timedelta(seconds=0.1))
    assert send(boss, "/decks/whales/copy/", form).status_code == 409
    monkeypatch.setattr(middleware, "PATIENCE", timedelta(seconds=60))
    monkeypatch.setattr(middleware, "ABANDONED_AFTER", timedelta(0))
    assert send(boss, "/decks/whales/copy/", form).status_code == 302
