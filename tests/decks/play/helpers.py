"""A client for one table, over the API."""

from decks.play.models import Table
from decks.play.playing import forget_tables

TABLES = "/api/v1/tables/"
SALMON = "A: {hand: [Salmon, Minke], play: [2 Kelp, Sardine, Herring]}"


class Seat:
    """`table` is the last one that the server gave, and `heard` is all that it ever said."""

    def __init__(self, api, response):
        assert response.status_code == 201, response.text
        self.api, self.table, self.heard = api, response.json(), [response.text]
        self.path = f"{TABLES}{self.table['id']}/"

    def get(self, route=""):
        return self._hear(self.api.get(self.path + route))

    def post(self, route, **body):
        return self._hear(self.api.post(self.path + route, body))

    def attempt(self, route, step, option):
        """Only an answer takes the option."""
        return self.post(route, step=step, **{"option": option} if route == "answers/" else {})

    def act(self, route, **body):
        response = self.post(route, step=self.table["step"], **body)
        assert response.status_code == 200, response.text
        self.table = response.json()
        return self.table

    def answer(self, option):
        return self.act("answers/", option=option)

    def click(self, *labels):
        for label in labels:
            self.answer(next(o["id"] for o in self.options if o["label"].startswith(label)))
        return self.table

    def follow_hints(self, count=2000):
        for _ in range(count):
            if self.table["outcome"] is None:
                self.answer(self.get("hint/").json()["option"]["id"])
        return self.table

    def after_restart(self):
        forget_tables()
        return self.get().json()

    def id_of(self, name):
        piles = [pile for side in self.table["view"]["players"] for pile in side.values()]
        cards = [card for pile in piles if isinstance(pile, list) for card in pile]
        return next(card["id"] for card in cards if card["name"] == name)

    @property
    def pending(self):
        return self.table["pending"]

    @property
    def options(self):
        return self.pending["options"]

    @property
    def row(self):
        return Table.objects.get(pk=self.table["id"])

    def _hear(self, response):
        self.heard.append(response.text)
        return response


def sit(api, query="", **body):
    decks = {} if "scenario" in body else {"decks": ["whales", "bears"], "seed": 1}
    return Seat(api, api.post(TABLES + query, decks | body))


def api_of_page(page):
    """The address that a table page's script calls."""
    return page.replace("/play/", TABLES)


def post_json(client, path, **body):
    return client.post(path, body, content_type="application/json")


def refusal(response):
    return response.status_code, response.json()["code"]


def game_of(table):
    """All that two tables of one game have in common."""
    return {name: table[name] for name in ("view", "pending", "log", "outcome", "cards")}
