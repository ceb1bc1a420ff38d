from io import StringIO

import pytest
from django.core.management import call_command

from animalia_site.accounts.models import ApiToken, User
from engine.errors import InputError

pytestmark = pytest.mark.django_db


def token(*arguments):
    output = StringIO()
    call_command("token", *arguments, stdout=output)
    [line] = output.getvalue().splitlines()
    return line


def save_deck(api, secret):
    deck = {"name": "Mine", "list": "4 Seal"}
    return api.post("/api/v1/decks/", deck, headers={"Authorization": f"Token {secret}"})


def test_a_new_token_works_and_so_does_the_old_one(api):
    secrets = [token("ada", "--create"), token("ada", "--create")]
    assert [save_deck(api, secret).status_code for secret in secrets] == [201, 201]
    assert User.objects.get().role == "player"


def test_what_is_stored_cannot_be_used_as_a_token(api):
    secret = token("ada", "--create")
    assert secret not in str(ApiToken.objects.values().get())
    response = save_deck(api, ApiToken.objects.get().digest)
    assert (response.status_code, response["WWW-Authenticate"]) == (401, "Token")
    assert response.json()["code"] == "authentication_failed"


def test_an_inactive_users_token_is_refused(api):
    secret = token("ada", "--create")
    User.objects.update(is_active=False)
    assert save_deck(api, secret).status_code == 401


def test_a_designer_stays_one():
    token("ada", "--create", "--designer")
    token("ada")
    user = User.objects.get()
    assert user.role == "designer"
    assert not user.has_usable_password()


@pytest.mark.parametrize(
    ("arguments", "code"),
    [
        (["ada"], "unknown_user"),
        (["", "--create"], "bad_user_name"),
        (["a b", "--create"], "bad_user_name"),
        (["a" * 151, "--create"], "bad_user_name"),
    ],
)
def test_a_bad_user_is_refused(arguments, code):
    with pytest.raises(InputError) as refusal:
        token(*arguments)
    assert refusal.value.code == code
    assert not User.objects.exists()
