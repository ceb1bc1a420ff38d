import pytest
from django.test import Client

from animalia_site.accounts import links, people
from animalia_site.accounts.models import Invitation, User
from engine.core.errors import InputError
from tests.site.accounts.helpers import browser_of, is_signed_in, person, sign_in


def act(client, user, action, **fields):
    return client.post(f"/accounts/people/{user.pk}/", {"action": action} | fields)


def roles():
    return dict(User.objects.filter(is_active=True).values_list("username", "role"))


def test_a_new_role_holds_at_once(boss, ada):
    hers = browser_of(ada)
    act(boss, ada, "role", role="designer")
    assert hers.get("/design/").status_code == 200
    act(boss, ada, "role", role="player")
    assert hers.get("/design/").status_code == 403
    assert act(boss, ada, "role", role="owner").status_code == 400


def test_deactivating_stops_session_password_and_token_until_it_is_undone(boss, ada, api):
    hers, token = browser_of(ada), {"Authorization": f"Token {ada.issue_token()}"}
    act(boss, ada, "deactivate")
    assert not is_signed_in(hers)
    assert "deactivated" in sign_in(Client()).text
    assert api.get("/api/v1/decks/", headers=token).status_code == 401
    assert act(boss, ada, "reset").status_code == 400
    act(boss, ada, "reactivate")
    assert sign_in(Client()).status_code == 302
    assert api.get("/api/v1/decks/", headers=token).status_code == 200


def test_the_site_never_loses_its_owner(boss, ada, stranger):
    owner, gone = User.objects.get(role="owner"), person("gone")
    act(boss, gone, "deactivate")
    for action in ("deactivate", "role", "hand-over"):
        act(boss, owner, action, role="player")
    with pytest.raises(InputError):
        people.set_active(owner, False)
    assert "no password" in act(boss, stranger, "hand-over").text
    assert act(boss, gone, "hand-over").status_code == 409
    assert roles() == {"boss": "owner", "ada": "player", "stranger": "player"}
    act(boss, ada, "hand-over")
    assert roles() == {"boss": "designer", "ada": "owner", "stranger": "player"}


@pytest.mark.parametrize(("role", "status"), [(None, 302), ("player", 403), ("designer", 403)])
def test_only_the_owner_manages_people(ada, role, status):
    client = browser_of(person("eve", role)) if role else Client()
    links.invite("player")
    before = roles()
    answers = [
        client.get("/accounts/people/"),
        client.get(f"/accounts/people/{ada.pk}/"),
        client.post("/accounts/people/", {"role": "designer"}),
        client.post("/accounts/people/signup/", {"state": "closed"}),
        client.post(f"/accounts/invitations/{Invitation.objects.get().pk}/withdraw/"),
        *(
            act(client, ada, a, role="designer")
            for a in ("role", "reset", "deactivate", "hand-over")
        ),
    ]
    # Only a page that is read sends a guest on to sign in: a form would lose its fields.
    assert [answer.status_code for answer in answers] == [status] * 2 + [403] * 7
    assert (roles(), Invitation.objects.count(), links.is_sign_up_open()) == (before, 1, True)


def test_people_are_paged_and_found_by_name(boss, django_assert_max_num_queries):
    for number in range(60):
        User.objects.create_user(f"Tester{number:02}")
    with django_assert_max_num_queries(6):
        assert "Tester59" not in boss.get("/accounts/people/").text
    assert "Tester59" in boss.get("/accounts/people/?page=2").text
    assert "10 accounts" in boss.get("/accounts/people/?q=TESTER5%00&page=x").text
