"""Made the three format-1 files beside it: `python -m tests.promises.stored.make_format_1 FOLDER`.

Those files stand for sites in use, so never replace them. Every value here is invented.
"""

# ruff: noqa: E402
import io
import json
import lzma
import os
import sqlite3
import sys
import tempfile
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path
from unittest import mock

import django

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

from django.apps import apps
from django.contrib.auth.hashers import PBKDF2PasswordHasher
from django.contrib.sessions.models import Session
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client, override_settings
from PIL import Image
from rest_framework.test import APIClient

from animalia_site.accounts import links
from animalia_site.accounts.models import Invitation, User
from cards.faces.artwork import store_artwork
from decks.lab import leases
from decks.models import Chunk
from tests.inside import inside, run_inside
from tests.processes import Installation
from tests.promises.stored.format_1 import PASSWORD, answer_to, lasting_part

FAR_OFF = datetime(2999, 1, 1, tzinfo=UTC)
ROLES = {"Olga": "owner", "Dée": "designer", "Παύλος": "player"}
POD = "# For Friday\n62 Kelp\n4 Minke\n4 Seal\n3 Breeding Program"
GUIDE = Path(__file__).parents[2] / "cards" / "games" / "oceans" / "guide.txt"
# Nothing in the product writes to these.
UNUSED = {"auth.Group", "axes.AccessFailureLog", "axes.AccessLog", "axes.AccessAttemptExpiration"}


class Api:
    def __init__(self, token):
        self.client = APIClient(headers={"Authorization": f"Token {token}"})

    def __call__(self, method, path, body=None, **options):
        response = getattr(self.client, method)(f"/api/v1/{path}", body, **options)
        assert response.status_code < 300, (path, response.content)
        return response.json() if "json" in response.get("Content-Type", "") else None

    def edit(self, slug, game="animalia", **fields):
        revision = self("get", f"draft/?game={game}")["revision"]
        body = fields | {"reason": "After Friday’s games.", "based_on": revision}
        return self("patch", f"draft/cards/{slug}/?game={game}", body)

    def import_file(self, name, text, game="animalia", **options):
        def send(**more):
            form = {"file": SimpleUploadedFile(name, text.encode()), **options, **more}
            return self("post", f"draft/imports/?game={game}", form, format="multipart")

        assert send(preview=send()["preview"])["applied"]


def add_people():
    users = {name: User.objects.create_user(name, role=role) for name, role in ROLES.items()}
    User.objects.update(password=PBKDF2PasswordHasher().encode(PASSWORD, "s" * 22, iterations=9))
    # The next id is then not the highest in use plus one.
    gone = User.objects.create_user("gone")
    last_user_id = gone.pk
    gone.delete()
    signed_in = Client()
    signed_in.force_login(User.objects.get(username="Olga"))
    Client().post("/accounts/login/", {"username": "nobody", "password": "wrong"})
    return {
        "tokens": {user.role: user.issue_token("laptop") for user in users.values()},
        "last_user_id": last_user_id,
        "owner_session": signed_in.session.session_key,
        "invitation": links.invite("designer", "For Ines"),
    }


def design_animalia(api):
    picture = io.BytesIO()
    Image.new("RGB", (60, 40), (200, 30, 90)).save(picture, "PNG")
    artwork = store_artwork(io.BytesIO(picture.getvalue()))
    api.edit(
        "seal",
        values={"damage": 9, "yield": {"Small": 2, "Aquatic": 1, "Bird": 1}, "artwork": artwork},
        names=[{"name": "Φώκια", "language": "el"}],
        printings=[{"set_code": "PT1", "number": "7"}],
    )
    heron = {"name": "Paper Heron", "type": "animalia", "cost": "[Kelp]", "damage": 1}
    api("post", "draft/cards/", {"values": heron, "reason": "A trial.", "layer": "trials"})
    api.edit("minke", values={"free_text": "Sings."}, confirm=["abilities"])
    sheet = "id,name,Bite,free_text\nW-1,Minke,6,Sings twice.\n"
    api.import_file("whales.csv", sheet, map="Bite=damage")
    ruling = {"cards": ["seal"], "text": "A Seal may bask.", "date": "2026-12-01"}
    api("post", "draft/rulings/", ruling | {"reason": "Asked twice."})
    api("put", "draft/starters/pod/", {"name": "Pod", "list": POD})
    numbers = {"format": {"victory_target": 35}, "reason": "Shorter games."}
    api("patch", "draft/", numbers | {"based_on": api("get", "draft/")["revision"]})
    api("post", "releases/", {"name": "club.1", "notes": "Seals bite.\nMinkes sing."})
    mistake = api.edit("orca", values={"damage": 1})["change"]["id"]
    api("post", f"draft/changes/{mistake}/revert/", {"reason": "A slip."})
    last_change = api.edit("seal", values={"damage": 8})["change"]["id"]
    return {"artwork": artwork, "last_change": last_change}


def design_other_games(api):
    api.edit("elder-stag", "boss", values={"power": 7000})
    api("post", "releases/?game=boss", {"name": "club.1"})
    api.import_file("guide.txt", GUIDE.read_text("utf-8"), "oceans")
    api("post", "releases/?game=oceans", {"name": "club.1"})


def build_decks(api):
    details = {"name": "Pod 🐋", "description": 'A "quick" one\\u0000.', "tags": ["sea", "fast"]}
    deck = api("post", "decks/", details | {"list": POD, "visibility": "public"})["slug"]
    orcas = POD.replace("62 Kelp", "60 Kelp\n2 Orca")
    api("patch", f"decks/{deck}/", {"list": orcas, "note": "Orcas in.", "revision": 1})
    api("put", f"decks/{deck}/printed/")
    guest = Client()
    form = {"name": "A guest’s", "visibility": "private", "revision": 1, "list": POD}
    return {
        "deck": deck,
        "fork": api("post", f"decks/{deck}/forks/", {"name": "Secret pod"})["slug"],
        "boss_deck": api("post", "decks/forest-demo/forks/?game=boss", {})["slug"],
        "guest_deck": guest.post("/decks/new/", form).url.split("/")[2],
        "guest_session": guest.session.session_key,
    }


def play(api, deck):
    def simulate(kind, decks, query=""):
        body = {"kind": kind, "decks": decks, "games": 2, "seed": 1}
        return api("post", f"simulations/{query}", body)["id"]

    def table(decks, answers, query=""):
        shown = api("post", f"tables/{query}", {"decks": decks, "opponent": "default", "seed": 1})
        for _ in range(answers):
            answer = {"step": shown["step"], "option": shown["pending"]["options"][-1]["id"]}
            shown = api("post", f"tables/{shown['id']}/answers/", answer)
        return shown

    ended = table(["forest-demo", "ocean-demo"], 1, "?game=boss")
    api("post", f"tables/{ended['id']}/concede/", {"step": ended["step"]})
    notes = {"notes": "Close.", "card_notes": [{"card": "seal", "note": "Too strong."}]}
    paper = {"decks": [deck, {"name": "Frogs"}], "first": 1, "winner": 0, "route": "corpse"}
    made = {
        "report": simulate("goldfish", [deck]),
        "boss_report": simulate("matchup", ["forest-demo", "ocean-demo"], "?game=boss"),
        "comparison": api(
            "post",
            "comparisons/",
            {"from": "club.1", "to": "draft", "decks": [deck], "games": 2, "seed": 1},
        )["id"],
        "table": table([deck, "bears"], 2)["id"],
        "ended_table": ended["id"],
        "paper_game": api("post", "paper-games/", paper | notes | {"turns": 11})["id"],
    }
    api("get", f"decks/{deck}/export/?format=tts")
    with mock.patch("decks.lab.jobs.work_once"):
        made["unfinished_report"] = simulate("goldfish", ["whales"])
    # As a worker that died leaves it.
    leases.claim()
    Chunk.objects.update(expires=datetime.now(UTC))
    return made


def addresses(made):
    """By the role that asks."""
    player = """
        decks/{deck}/ decks/{deck}/revisions/ decks/{deck}/printed/ decks/{fork}/
        decks/{boss_deck}/ decks/pod/ simulations/{report}/ simulations/{report}/games/0/
        simulations/{boss_report}/ simulations/{comparison}/ tables/{ended_table}/
        tables/{ended_table}/frames/ paper-games/{paper_game}/
    """
    designer = """
        cards/seal/ cards/minke/ cards/paper-heron/ releases/club.1/ draft/changes/
        draft/cards/seal/history/ card-notes/ cards/elder-stag/?game=boss
        releases/club.1/?game=boss cards/glass-eel/?game=oceans rules/?game=oceans
        releases/club.1/?game=oceans
    """
    asked = {"player": player, "designer": designer}
    return {role: paths.format(**made).split() for role, paths in asked.items()}


def populate():
    made = add_people()
    designer, player = (Api(made["tokens"][role]) for role in ("designer", "player"))
    made |= design_animalia(designer)
    design_other_games(designer)
    made |= build_decks(player)
    made |= play(player, made["deck"])
    links.set_sign_up_open(False)
    Session.objects.update(expire_date=FAR_OFF)
    Invitation.objects.update(expires=FAR_OFF)
    made["answers"] = {
        role: {path: lasting_part(answer_to(path, made["tokens"][role])) for path in paths}
        for role, paths in addresses(made).items()
    }
    empty = {m._meta.label for m in apps.get_models() if not m._base_manager.exists()}
    assert empty <= UNUSED, empty
    return made


def make(folder, scratch):
    site = Installation(scratch)
    run_inside(site, "search", "").check_returncode()
    with inside(site), override_settings(ALLOWED_HOSTS=["testserver"]):
        made = populate()
    run_inside(site, "backup", folder / "format-1.zip").check_returncode()
    with closing(sqlite3.connect(site.home / "animalia.sqlite3")) as database:
        database.execute("VACUUM INTO ?", [str(scratch / "copy")])
    (folder / "format-1.sqlite3.xz").write_bytes(lzma.compress((scratch / "copy").read_bytes()))
    (folder / "format-1.json").write_bytes(json.dumps(made, ensure_ascii=False).encode() + b"\n")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        make(Path(sys.argv[1]), Path(scratch))
