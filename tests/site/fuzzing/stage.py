"""A site with one of everything in each game, so that a made-up request can name real things."""

from dataclasses import dataclass
from io import BytesIO

from PIL import Image
from rest_framework.test import APIClient

from animalia_site.accounts.models import User
from cards.files.importing.remembered_sheets import RememberedSheet, save_sheet
from tests.cards.games.oceans.helpers import import_guide

API = "/api/v1/"
GAMES = {
    "animalia": {"card": "orca", "starters": ["whales", "bears"], "values": {"damage": 9}},
    "boss": {"card": "zebra", "starters": ["savanna-demo", "ocean-demo"], "values": {"power": 9}},
    "oceans": {"card": "ambush", "starters": ["whales", "bears"], "values": {"migrate": 9}},
}
_NO_SUCH_ID = "0b0f8c1e-6d0a-4a3e-9a55-3f6f2a7c9d10"


@dataclass
class Things:
    """What one game has. Oceans has no decks, so there those name nothing."""

    game: str
    card: str
    starters: list
    values: dict
    release: str = ""
    revision: int = 0
    change: str = ""
    ruling: str = ""
    section: str = "none"
    deck: str = "none"
    decklist: str = "1 Ambush"
    simulation: str = _NO_SUCH_ID
    table: str = _NO_SUCH_ID
    step: int = 0
    option: str = "done"
    paper_game: str = _NO_SUCH_ID


class Stage:
    """A guest can see the deck, the simulation and the table too."""

    def __init__(self):
        designer = User.objects.create_user("fuzzer", role="designer")
        self.headers = {"Authorization": f"Token {designer.issue_token()}"}
        self._designer, self._guest = APIClient(headers=self.headers), APIClient()
        import_guide()
        self.things = {game: Things(game, **known) for game, known in GAMES.items()}
        for things in self.things.values():
            self._game = things.game
            self._edit_the_draft(things)
            if things.game == "oceans":
                things.section = self._call("get", "rules/")[0]["slug"]
            else:
                self._play(things)

    def _edit_the_draft(self, things):
        things.release = self._call("get", "releases/")[0]["name"]
        ruling = {"cards": [things.card], "text": "It is ready at once.", "reason": "Asked."}
        applied = self._call("post", "draft/rulings/", ruling)
        things.ruling, things.change = applied["rulings"][0], applied["change"]["id"]
        things.revision = applied["revision"]
        save_sheet(things.game, RememberedSheet("cards", "edits"), None)

    def _play(self, things):
        things.decklist = self._call("get", f"decks/{things.starters[0]}/")["list"]
        things.deck = self._call("post", "decks/", {"list": things.decklist})["slug"]
        self._call("patch", f"decks/{things.deck}/", {"visibility": "public"})
        self._call("put", f"decks/{things.deck}/printed/")
        decks = {"decks": things.starters}
        matchup = decks | {"kind": "matchup", "games": 2}
        things.simulation = self._call("post", "simulations/", matchup, self._guest)["id"]
        paper_game = decks | {"winner": 0, "card_notes": [{"card": things.card, "note": "Slow"}]}
        things.paper_game = self._call("post", "paper-games/", paper_game)["id"]
        table = self._call("post", "tables/", decks | {"seed": 1}, self._guest)
        first = {"step": 0, "option": table["pending"]["options"][-1]["id"]}
        table = self._call("post", f"tables/{table['id']}/answers/", first)
        things.table, things.step = table["id"], table["step"]
        things.option = table["pending"]["options"][0]["id"]

    def _call(self, method, path, body=None, client=None):
        response = getattr(client or self._designer, method)(f"{API}{path}?game={self._game}", body)
        assert response.status_code < 300, response.content
        return response.json()


def picture():
    file = BytesIO()
    Image.new("RGB", (64, 64), "teal").save(file, "PNG")
    return file.getvalue()
