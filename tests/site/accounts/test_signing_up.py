from datetime import timedelta
from unittest import mock

import pytest
from django.apps import apps
from django.test import Client
from django.utils import timezone

from animalia_site.accounts.models import Invitation, User
from decks.models import Deck, Owned, Simulation
from tests.site.accounts.helpers import is_signed_in, person, shown_secret, sign_in, sign_up

TAKEN = "This name is taken"


def make_as_guest(client):
    deck = client.post("/decks/whales/copy/").url
    return [deck, client.post(f"{deck}goldfish/", {"games": 2, "seed": 1, "seat": "both"}).url]


def statuses(client, addresses):
    return {client.get(address).status_code for address in addresses}


@pytest.mark.parametrize("has_account", [False, True])
def test_a_guests_decks_and_reports_move_into_the_account(client, has_account):
    other_guest, elsewhere = Client(), Client()
    theirs, mine = make_as_guest(other_guest), make_as_guest(client)
    edited = Deck.objects.first().updated
    if has_account:
        person("ada")
    (sign_in if has_account else sign_up)(client)
    sign_in(elsewhere)
    assert statuses(client, mine) == statuses(elsewhere, mine) == {200}
    assert (statuses(client, theirs), statuses(other_guest, theirs)) == ({404}, {200})
    assert Deck.objects.get(owner__username="ada", guest="").updated == edited
    assert Simulation.objects.filter(owner__username="ada", guest="").count() == 1
    client.post("/accounts/logout/")
    assert statuses(client, mine) == {404}


def test_whatever_a_guest_can_have_is_owned_and_so_moves():
    with_guests = [model for model in apps.get_models() if hasattr(model, "guest")]
    assert with_guests
    assert all(issubclass(model, Owned) for model in with_guests)


def test_a_failed_attempt_or_a_stray_sign_out_costs_a_guest_nothing(client, ada):
    mine = make_as_guest(client)
    sign_up(client, "ada")
    sign_in(client, password="wrong")
    client.post("/accounts/logout/")
    assert statuses(client, mine) == {200}
    assert Deck.objects.get().owner is None


def test_signing_up_makes_a_player_whatever_the_form_says(client):
    assert sign_up(client, role="owner", next="/cards/?q=orca").url == "/cards/?q=orca"
    assert is_signed_in(client)
    assert User.objects.get().role == "player"


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("ada", "ADA"),
        ("ada", "ａｄａ"),
        ("ada", "\N{CYRILLIC SMALL LETTER A}da"),
        ("ada", "ada\N{HANGUL FILLER}"),
        ("Zoë", "ZOE\N{COMBINING DIAERESIS}"),
        ("Zoë", "Zo\N{CYRILLIC SMALL LETTER IO}"),
        ("straße", "STRASSE"),
        ("ned", "\N{GREEK CAPITAL LETTER NU}ed"),
        ("ivan", "\N{CYRILLIC CAPITAL LETTER BYELORUSSIAN-UKRAINIAN I}van"),
        ("alice", "AIice"),
        ("bob", "B0B"),
        ("Наташа", "наташа"),
        ("Οδυσσεύς", "ΟΔΥΣΣΕΎΣ"),
    ],
)
def test_names_that_differ_by_case_or_look_alikes_are_one_name(client, first, second):
    person(first)
    assert TAKEN in sign_up(client, second).text
    assert User.objects.count() == 1


def test_names_that_look_different_are_different():
    names = [
        "ada",
        "ada2",
        "a.da",
        "Zoe",
        "Zoë",
        "Наташа",
        "Natasha",
        "海豹",
        "海豚",
        "سارة",
        "민수",
    ]
    assert [sign_up(Client(), name).status_code for name in names] == [302] * len(names)


@pytest.mark.parametrize("name", ["", "a b", "<b>", "a\0", "a" * 151, "\N{HANGUL FILLER}", "..."])
def test_a_bad_name_is_refused_beside_its_field(client, name):
    assert 'id="id_username_error"' in sign_up(client, name).text
    assert not User.objects.exists()


def test_of_two_sign_ups_at_once_one_gets_the_name(client, ada):
    with mock.patch("animalia_site.accounts.forms.free_name", side_effect=str):
        answer = sign_up(client, "ADA")
    assert "This name is taken" in answer.text and User.objects.count() == 1


def test_one_address_cannot_make_accounts_without_end(set_limits):
    set_limits(sign_ups_an_hour=2)
    assert [sign_up(Client(), name).status_code for name in "aabc"] == [302, 200, 302, 429]


def invite(boss, role="player"):
    return shown_secret(boss.post("/accounts/people/", {"role": role, "note": "<i>Ada</i>"}))


def test_closed_sign_up_lets_in_only_the_invited_and_each_once(client, boss):
    boss.post("/accounts/people/signup/", {"state": "closed"})
    assert client.get("/accounts/signup/").status_code == sign_up(client).status_code == 403
    assert "/accounts/signup/" not in client.get("/accounts/login/").text
    link, mine = invite(boss, "designer"), make_as_guest(client)
    assert link.split("/")[-2] not in str(Invitation.objects.values().get())
    assert "&lt;i&gt;Ada" in boss.get("/accounts/people/").text
    assert TAKEN in sign_up(client, "Boss", link).text
    sign_up(client, "ada", link)
    assert statuses(client, [*mine, "/design/"]) == {200}
    assert sign_up(Client(), "eve", link).status_code == 404
    boss.post("/accounts/people/signup/", {"state": "open"})
    assert sign_up(Client(), "eve").status_code == 302


def test_a_withdrawn_or_old_invitation_lets_nobody_in(client, boss):
    withdrawn = invite(boss)
    boss.post(f"/accounts/invitations/{Invitation.objects.get().pk}/withdraw/")
    assert sign_up(client, "ada", withdrawn).status_code == 404
    link = invite(boss)
    with mock.patch("django.utils.timezone.now", return_value=timezone.now() + timedelta(days=8)):
        assert sign_up(client, "ada", link).status_code == 404
    assert client.get(link).status_code == 200


def test_nobody_is_invited_as_the_owner(boss):
    assert "valid choice" in boss.post("/accounts/people/", {"role": "owner"}).text
    assert not Invitation.objects.exists()
