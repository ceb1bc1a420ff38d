"""The load benchmark's clients. Each asks again as soon as it has its answer."""

import json
import time
from abc import ABC, abstractmethod
from collections import Counter, defaultdict
from contextlib import closing
from http.client import HTTPConnection, HTTPException
from http.cookies import SimpleCookie
from random import Random
from typing import Any, NamedTuple
from urllib.parse import urlencode

PATIENCE_SECONDS = 60
LONGEST_WAIT_SECONDS = 1
NEW_DECK_SHARE = 0.25
TERMS = ["t:animalia", "kw:hunt", "-kw:dive", "y:aquatic", "cost:kelp", "o:draw", "dmg>=2", "a"]
ANIMALS = ["Seal", "Orca", "Minke", "Sardine"]
STARTERS = ["whales", "bears", "herbivore", "socialite", "fish-day", "dragonfly-wood-frog"]

Cards = tuple[tuple[str, int], ...]


class Save(NamedTuple):
    slug: str
    revision: int
    name: str
    cards: Cards


class RefusedError(Exception):
    """The server asked for a wait."""


class WrongAnswerError(Exception):
    pass


class Client(ABC):
    # With how often each is chosen.
    KINDS = {"search": 14, "save": 5, "print": 1}
    search_path: str
    print_path: str

    def __init__(self, port: int, number: int) -> None:
        self.port = port
        self.number = number
        self.rng = Random(number)
        self.headers: dict[str, str] = {}
        self.cookies = SimpleCookie()
        self.seconds: dict[str, list[float]] = defaultdict(list)
        self.refusals: Counter[str] = Counter()
        self.faults: list[str] = []
        self.saves: list[Save] = []

    def work_until(self, end: float) -> None:
        tasks = {"search": self._search, "save": self._save, "print": self._print}
        while (start := time.monotonic()) < end:
            [kind] = self.rng.choices(list(self.KINDS), list(self.KINDS.values()))
            try:
                tasks[kind]()
                self.seconds[kind].append(time.monotonic() - start)
            except RefusedError:
                self.refusals[kind] += 1
                time.sleep(LONGEST_WAIT_SECONDS)
            except (WrongAnswerError, HTTPException, OSError) as error:
                self.faults.append(f"{kind}: {error!r}")

    @abstractmethod
    def send_deck(self, name: str, text: str, last: Save | None) -> tuple[str, int]:
        """Makes a deck, or changes that of `last`. It gives the slug and the revision."""

    def request(self, method: str, path: str, body: str = "", media_type: str = "") -> bytes:
        cookies = "; ".join(f"{name}={cookie.value}" for name, cookie in self.cookies.items())
        headers = self.headers | {"Cookie": cookies, "Content-Type": media_type}
        with closing(HTTPConnection("127.0.0.1", self.port, PATIENCE_SECONDS)) as connection:
            connection.request(method, path, body, {k: v for k, v in headers.items() if v})
            response = connection.getresponse()
            content = response.read()
        for cookie in response.headers.get_all("Set-Cookie", []):
            self.cookies.load(cookie)
        if response.status == 429 and response.getheader("Retry-After"):
            raise RefusedError
        if response.status >= 300:
            raise WrongAnswerError(response.status, content[:200])
        return content

    def _search(self) -> None:
        query = " ".join(self.rng.sample(TERMS, self.rng.randint(1, 3)))
        self.request("GET", f"{self.search_path}?{urlencode({'q': query})}")

    def _save(self) -> None:
        last = self.saves[-1] if self.saves and self.rng.random() > NEW_DECK_SHARE else None
        name = f"Deck {self.number}.{len(self.saves)}"
        animals = [(animal, self.rng.randint(1, 4)) for animal in self.rng.sample(ANIMALS, 3)]
        cards = (("Kelp", self.rng.randint(50, 66)), *animals)
        text = "".join(f"{count} {card}\n" for card, count in cards)
        self.saves.append(Save(*self.send_deck(name, text, last), name, tuple(sorted(cards))))

    def _print(self) -> None:
        slug = self.rng.choice([*STARTERS, *(save.slug for save in self.saves[-6:])])
        pdf = self.request("GET", self.print_path.format(slug))
        if not (pdf.startswith(b"%PDF") and pdf.rstrip().endswith(b"%%EOF")):
            raise WrongAnswerError("not a whole PDF", pdf[:200])


class ApiClient(Client):
    search_path = "/api/v1/cards/"
    print_path = "/api/v1/decks/{}/proxies.pdf"

    def __init__(self, port: int, number: int, token: str) -> None:
        super().__init__(port, number)
        self.headers["Authorization"] = f"Token {token}"

    def json(self, method: str, path: str, body: object = None) -> Any:
        text = json.dumps(body) if body else ""
        return json.loads(self.request(method, path, text, "application/json"))

    def send_deck(self, name: str, text: str, last: Save | None) -> tuple[str, int]:
        deck = {"name": name, "list": text}
        if last:
            path = f"/api/v1/decks/{last.slug}/"
            saved = self.json("PATCH", path, deck | {"revision": last.revision})
        else:
            saved = self.json("POST", "/api/v1/decks/", deck)
        return saved["slug"], saved["revision"]


class Guest(Client):
    """Uses the pages without an account, and saves as the builder's script does."""

    search_path = "/cards/"
    print_path = "/decks/{}/proxies.pdf"

    def send_deck(self, name: str, text: str, last: Save | None) -> tuple[str, int]:
        if "X-CSRFToken" not in self.headers:
            self.request("GET", "/decks/new/")
            self.headers |= {"X-CSRFToken": self.cookies["csrftoken"].value, "HX-Request": "true"}
        path, revision = (f"/decks/{last.slug}/", last.revision) if last else ("/decks/new/", 1)
        form = urlencode(
            {"name": name, "list": text, "visibility": "private", "revision": revision}
        )
        saved = json.loads(self.request("POST", path, form, "application/x-www-form-urlencoded"))
        if saved["state"] != "saved":
            raise WrongAnswerError(saved["state"])
        return saved["path"].split("/")[2], saved["revision"]
