"""A refusal names its cause and a way on, and keeps what was typed."""

from django.test import Client

from tests.cards.draft.forms import form_in
from tests.cards.draft.helpers import shown
from tests.site.accounts.helpers import PASSWORD, browser_of, person

HTMX = {"HX-Request": "true"}
HERE = "http://testserver"


def test_a_save_after_the_sign_in_lapsed_can_be_sent_again():
    browser = Client(enforce_csrf_checks=True, headers={"Host": "testserver", "Origin": HERE})
    browser.force_login(person("ada", "designer"))
    form = form_in(browser.get("/design/cards/orca/")) | {"damage": "11", "reason": '"<b>'}
    del browser.cookies["animalia_session"]

    refused = browser.post("/design/cards/orca/", form)
    assert refused.status_code == 403
    assert "no longer signed in" in refused.text
    sign_in_form = form_in(browser.get("/accounts/login/"))
    browser.post("/accounts/login/", sign_in_form | {"username": "ada", "password": PASSWORD})

    # Without scripts, the kept form still has the token from before the sign-in.
    expired = browser.post("/design/cards/orca/", form_in(refused))
    assert "The form has expired" in expired.text
    assert form_in(expired)["reason"] == '"<b>'
    assert browser.post("/design/cards/orca/", form_in(expired)).status_code == 302
    assert shown("orca", "damage") == (11, "edits")


def test_a_script_is_told_and_gets_no_sign_in_page(client):
    for address in ("/design/import/", "/design/cards/orca/preview/", "/design/artwork/"):
        answer = client.post(address, headers=HTMX)
        assert answer.status_code == 403
        assert answer.text.startswith('<p class="notice error"')
        assert "no longer signed in" in answer.text


def test_a_form_from_another_site_is_not_offered_again():
    browser = Client(enforce_csrf_checks=True, headers={"Origin": "https://elsewhere.example"})
    refused = browser.post("/design/layers/", {"layer": "planted"})
    assert refused.status_code == 403
    assert "planted" not in refused.text


def test_a_password_is_never_put_back_on_a_page(client):
    refused = client.post("/accounts/password/", {"old_password": PASSWORD})
    assert refused.status_code == 403
    assert PASSWORD not in refused.text


def test_a_player_who_opens_import_learns_why_and_can_go_back(ada):
    headers = {"Host": "testserver", "Referer": f"{HERE}/cards/gaps/"}
    page = browser_of(ada).get("/design/import/", headers=headers)
    assert page.status_code == 403
    assert "Only a designer may do this" in page.text
    assert f'href="{HERE}/cards/gaps/">Back' in page.text


def test_no_way_back_leads_to_another_site(client):
    page = client.get("/nowhere/", headers={"Referer": "https://elsewhere.example/"})
    assert "elsewhere" not in page.text


def test_a_guest_who_opens_the_draft_is_offered_a_sign_in(client):
    page = client.get("/cards/?release=draft")
    assert 'href="/accounts/login/?next=/cards/%3Frelease%3Ddraft"' in page.text
