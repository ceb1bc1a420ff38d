import re
from io import StringIO

from django.core.management import call_command
from django.test import Client

from animalia_site.accounts.models import User

PASSWORD = "kelp feeds the krill"
NEW_PASSWORD = "krill feeds the minke"


def person(name, role="player"):
    return User.objects.create_user(name, password=PASSWORD, role=role)


def browser_of(user):
    client = Client()
    client.force_login(user)
    return client


def sign_up(client, name="ada", address="/accounts/signup/", password=PASSWORD, **fields):
    form = {"username": name, "password1": password, "password2": password}
    return client.post(address, form | fields)


def sign_in(client, name="ada", password=PASSWORD, **options):
    return client.post("/accounts/login/", {"username": name, "password": password}, **options)


def is_signed_in(client):
    return client.get("/accounts/").status_code == 200


def shown_secret(response):
    assert "no-store" in response["Cache-Control"]
    return re.search(r'id="secret" value="([^"]+)"', response.text)[1]


def run(*arguments):
    output = StringIO()
    call_command(*arguments, stdout=output)
    return output.getvalue().removesuffix("\n")
