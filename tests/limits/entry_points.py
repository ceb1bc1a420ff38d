"""The pages, API routes and commands that take each input. Each returns the text of its answer."""

import html
import io
from contextlib import redirect_stderr, suppress
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlencode

from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command
from django.test import Client

from engine.core.errors import InputError

STARTERS = {"animalia": "whales", "boss": "forest-demo"}
CARDS = {"animalia": "kelp", "boss": "jay", "oceans": "abundance"}
BUILDER = {"name": "Deck", "visibility": "private", "revision": 1}


@dataclass
class EntryPoints:
    browser: Client
    api: Client
    folder: Path
    game: str = "animalia"

    def get(self, path, **query):
        client = self.api if path.startswith("/api/") else self.browser
        return _said(client.get(path, query | {"game": self.game}))

    def post(self, path, **form):
        client = self.api if path.startswith("/api/") else self.browser
        return _said(client.post(self._address(path), form))

    def send(self, path, body, method="post", **query):
        """Bytes go as they are, and anything else as JSON."""
        kind = "application/octet-stream" if isinstance(body, bytes) else "application/json"
        return _said(getattr(self.api, method)(self._address(path, **query), body, kind))

    def run(self, *arguments):
        said = io.StringIO()
        try:
            with suppress(SystemExit), redirect_stderr(said):
                call_command(*map(str, arguments), f"--game={self.game}", stdout=said, stderr=said)
        except InputError as error:
            return error.message
        return said.getvalue()

    def file(self, data, name="input"):
        (self.folder / name).write_bytes(data)
        return self.folder / name

    def for_decklist_file(self, data):
        path, starter = self.file(data), STARTERS[self.game]
        for route in ("decks/validate", "decks/convert", "proxies", "proxies/plan"):
            yield route, self.send(f"/api/v1/{route}/", data)
        yield "validate a form", self.post("/api/v1/decks/validate/", file=upload(data))
        yield "read a file", self.post("/decks/new/read/", file=upload(data))
        form = {"name": "New", "slug": "new", "revision": 0, "file": upload(data)}
        yield "starters' page", self.post("/design/starters/", **form)
        for command in ("validate", "export_deck", "import_deck", "goldfish", "whatif"):
            yield command, self.run(command, path)
        for command in ("matchup", "round_robin"):
            yield command, self.run(command, starter, path)
        yield "proxies command", self.run("proxies", path, "-o", self.folder / "out.pdf")

    def for_decklist(self, text, own_deck):
        yield from self.for_decklist_file(text.encode())
        deck = {"list": text}
        yield "save", self.send("/api/v1/decks/", deck)
        yield "change", self.send(f"/api/v1/decks/{own_deck}/", deck, "patch")
        yield "starter", self.send("/api/v1/draft/starters/new/", deck, "put")
        yield "simulate", self.send("/api/v1/simulations/", {"kind": "goldfish", "decks": [deck]})
        for route in ("tables", "comparisons"):
            yield route, self.send(f"/api/v1/{route}/", {"decks": [deck]})
        yield "paste", self.post("/decks/new/read/", text=text)
        yield "builder", self.post("/decks/new/", **BUILDER, **deck)
        yield "merge", self.post("/decks/new/", **BUILDER, list="", change=f"merge:{text}")
        if self.game == "animalia":
            yield "numbers", self.send("/api/v1/numbers/", text.encode())
            yield "hands", self.send("/api/v1/hands/", deck)
            yield "odds", self.send("/api/v1/odds/", deck | {"groups": [{"q": "seal"}]})

    def for_card_file(self, data, name):
        yield "command", self.run("import_cards", self.file(data, name))
        for path in ("/api/v1/draft/imports/", "/design/import/"):
            yield path, self.post(path, file=upload(data, name))

    def for_query(self, query):
        paths = ["/api/v1/cards/", "/cards/"]
        if self.game in STARTERS:
            paths += ["/decks/new/cards/", "/print/", "/api/v1/proxies/plan/"]
            yield "proxies", self.run("proxies", f"--search={query}", "--dry-run")
        if self.game == "animalia":
            paths += ["/food-web/", "/api/v1/food-web/"]
            yield "odds", self.send("/api/v1/odds/", {"deck": "whales", "groups": [{"q": query}]})
        if self.game == "oceans":
            paths += ["/reference-sheet.pdf", "/api/v1/reference-sheet.pdf"]
        for path in paths:
            yield path, self.get(path, q=query)
        yield "command", self.run("search", query)

    def for_picture(self, data):
        path = f"/api/v1/draft/cards/{CARDS[self.game]}/artwork/"
        yield "API", self.send(path, data, "put")
        yield "page", self.post("/design/artwork/", picture=upload(data))

    def for_print_job(self, text, own_deck):
        self.send(f"/api/v1/decks/{own_deck}/", {"list": text}, "patch")
        yield "list", self.send("/api/v1/proxies/", text.encode())
        for path in ("/api/v1/decks/{}/proxies.pdf", "/decks/{}/proxies.pdf", "/decks/{}/print/"):
            yield path, self.get(path.format(own_deck))
        for path in ("/api/v1/proxies/", "/api/v1/proxies/preview.png", "/print/proxies.pdf"):
            yield path, self.get(path, deck=own_deck)
        yield "command", self.run("proxies", own_deck, "-o", self.folder / "out.pdf")

    def for_games(self, games):
        deck, options = STARTERS[self.game], {"games": games, "seed": 1}
        forms = options | {"seat": "both", "bot": "default", "opposing_bot": "default"}
        for kind, decks in (("goldfish", [deck]), ("matchup", [deck] * 2)):
            asked = options | {"kind": kind, "decks": decks}
            yield kind, self.send("/api/v1/simulations/", asked)
            yield f"{kind} page", self.post(f"/lab/{kind}/", decks=decks, **forms)
        yield "deck page", self.post(f"/decks/{deck}/goldfish/", **forms)
        pair = [deck, {"animalia": "bears", "boss": "ocean-demo"}[self.game]]
        asked = options | {"kind": "round_robin", "decks": pair}
        yield "round robin", self.send("/api/v1/simulations/", asked)
        yield "round robin page", self.post("/lab/round-robin/", decks=pair, **forms)
        yield "comparison", self.send("/api/v1/comparisons/", options | {"decks": pair})
        sides = dict(zip(("from", "to"), pair, strict=True))
        yield "comparison page", self.post("/lab/what-if/decks/", **sides, **options)
        change = {"animalia": "Orca: damage = 1", "boss": "Jay: power = 5"}[self.game]
        yield "impact", self.send("/api/v1/impact/", options | {"changes": [change]})

    def commands_for_games(self, games):
        deck, option = STARTERS[self.game], f"--games={games}"
        yield "goldfish", self.run("goldfish", deck, option)
        yield "matchup", self.run("matchup", deck, deck, option)
        yield "round_robin", self.run("round_robin", option)

    def for_scenario(self, text):
        yield "command", self.run("judge", self.file(text.encode()))
        yield "API", self.send("/api/v1/tables/", {"scenario": text})
        yield "page", self.post("/play/start/scenario/", scenario=text, opponent="default", seat=0)

    def _address(self, path, **query):
        return f"{path}?{urlencode(query | {'game': self.game})}"


def all_say(words, answers):
    silent = [f"{entry_point}: {said[:400]}" for entry_point, said in answers if words not in said]
    assert not silent, "\n".join([f"These do not say {words!r}:", *silent])


def upload(data, name="input"):
    return SimpleUploadedFile(name, data)


def _said(response):
    assert response.status_code < 500
    body = response.getvalue()
    return f"{response.status_code} {html.unescape(body.decode(errors='replace'))}"
