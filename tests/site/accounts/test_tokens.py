import pytest

from animalia_site.accounts.models import ApiToken, User
from engine.core.errors import InputError
from tests.site.accounts.helpers import browser_of, run, shown_secret


def token(*arguments):
    [line] = run("token", *arguments).splitlines()
    return line


def save_deck(api, secret):
    deck = {"name": "Mine", "list": "4 Seal"}
    return api.post("/api/v1/decks/", deck, headers={"Authorization": f"Token {secret}"})


def test_a_new_token_works_and_so_does_the_old_one(api):
    secrets = [token("ada", "--create"), token("ADA", "--create")]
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
        (["a\udcff", "--create"], "bad_user_name"),
        (["ada", "--create", "--name", "x" * 61], "bad_token_name"),
        (["ada", "--create", "--list"], "bad_usage"),
    ],
)
def test_a_bad_user_is_refused(arguments, code):
    with pytest.raises(InputError) as refusal:
        token(*arguments)
    assert refusal.value.code == code
    assert not User.objects.exists()


def test_a_look_alike_never_gets_the_other_users_token(ada):
    for arguments, code in [([], "unknown_user"), (["--create"], "name_taken")]:
        with pytest.raises(InputError) as refusal:
            token("\N{CYRILLIC SMALL LETTER A}da", *arguments)
        assert refusal.value.code == code


def test_the_command_names_lists_and_revokes(api, ada):
    bot, sheet = token("ada", "--name", "bot"), token("ada", "--name", "my sheet")
    save_deck(api, bot)
    listed = [line.split("\t") for line in run("token", "ada", "--list").splitlines()]
    assert [(name, used[:9]) for name, _, used in listed] == [
        ("bot", "last used"),
        ("my sheet", "never use"),
    ]
    token("ada", "--revoke", "bot")
    assert [save_deck(api, secret).status_code for secret in (bot, sheet)] == [401, 201]
    with pytest.raises(InputError, match="no token 'bot'"):
        token("ada", "--revoke", "bot")


def test_the_page_shows_a_token_once_and_only_its_user_revokes_it(api, ada, stranger):
    hers, form = browser_of(ada), {"name": '<b>"bot"'}
    secret = shown_secret(hers.post("/accounts/", form))
    page = hers.get("/accounts/").text
    assert "&lt;b&gt;&quot;bot&quot;" in page
    assert form["name"] not in page
    assert secret not in page + str(dict(hers.session)) + str(hers.cookies)
    assert "already" in hers.post("/accounts/", form).text  # As after a reload.
    assert browser_of(stranger).post("/accounts/tokens/revoke/", form).status_code == 404
    assert save_deck(api, secret).status_code == 201
    hers.post("/accounts/tokens/revoke/", form)
    assert save_deck(api, secret).status_code == 401
    assert not ApiToken.objects.exists()
