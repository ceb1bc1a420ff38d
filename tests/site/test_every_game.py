"""No page or route assumes Animalia: each works for a game, or says that the game lacks it."""

import re
from collections import deque
from dataclasses import replace
from html import unescape
from urllib.parse import parse_qs, urlsplit

import pytest
from django.urls import URLResolver, get_resolver, resolve
from django.utils.html import strip_tags

from cards.plugins.registry import CARD_PLUGINS, DEFAULT_GAME, GAMES
from decks.plugins import DECK_PLUGINS

pytestmark = pytest.mark.django_db

OTHER_GAMES = [slug for slug in GAMES if slug != DEFAULT_GAME]
ANIMALIA_WORDS = re.compile(r"\b(Zoo|Aliens?|Corpse|Yields?|Paragon|Kelp|Minke|Orca)\b")
_LINK = re.compile(r'(?:href|src)="([/?][^"#]*)')
_SAME_FOR_ALL = ("/static/", "/accounts/", "/api/v1/docs/", "/api/v1/schema/")
_VISITS_A_ROUTE = 2


def plain_routes(patterns, prefix="/"):
    for pattern in patterns:
        path = prefix + str(pattern.pattern)
        if isinstance(pattern, URLResolver):
            yield from plain_routes(pattern.url_patterns, path)
        elif "<" not in path and "^" not in path and not path.startswith(_SAME_FOR_ALL):
            yield path


def crawl(client, start):
    """A few pages of every route that links lead to, each with the page that linked to it."""
    waiting, seen, visits = deque([(start, "")]), {start}, {}
    while waiting:
        address, source = waiting.popleft()
        route = resolve(urlsplit(address).path).route
        visits[route] = visits.get(route, 0) + 1
        if visits[route] > _VISITS_A_ROUTE:
            continue
        response = client.get(address, follow=True)
        yield address, source, response
        if response["Content-Type"].startswith("text/html"):
            for link in map(unescape, _LINK.findall(_without_other_games(response.text))):
                link = urlsplit(address).path + link if link.startswith("?") else link
                if link not in seen and not link.startswith(_SAME_FOR_ALL):
                    seen.add(link)
                    waiting.append((link, address))


def _without_other_games(page):
    return re.sub(r'<nav[^>]*"Other games">.*?</nav>', "", page, flags=re.DOTALL)


@pytest.mark.parametrize("game", OTHER_GAMES)
def test_links_stay_in_the_game_and_lead_somewhere(designer_client, game):
    faults, pages = [], 0
    for address, source, response in crawl(designer_client, f"/?game={game}"):
        if response.status_code != 200:
            faults.append(f"{source} links to {address}: {response.status_code}")
        elif response["Content-Type"].startswith("text/html") and "<html" in response.text:
            pages += 1
            if f'class="wordmark" href="/?game={game}' not in response.text:
                faults.append(f"{source} links to {address}, which leaves the game")
            elif word := ANIMALIA_WORDS.search(strip_tags(response.text)):
                faults.append(f"{address} says {word[0]}")
    assert not faults, "\n".join(faults)
    assert pages > 15


@pytest.mark.parametrize("game", OTHER_GAMES)
def test_no_route_fails_for_the_game(designer_client, game):
    designer_client.raise_request_exception = False
    routes = list(plain_routes(get_resolver().url_patterns))
    assert len(routes) > 50
    for method in ("GET", "POST"):
        answers = {p: designer_client.generic(method, f"{p}?game={game}") for p in routes}
        assert [path for path, answer in answers.items() if answer.status_code >= 500] == []


def test_a_part_that_a_game_lacks_is_not_linked(designer_client, monkeypatch):
    def linked():
        paths = ("cards", "cards/gaps", "cards/zebra", "releases/draft", "design")
        pages = "".join(designer_client.get(f"/{path}/?game=boss").text for path in paths)
        features = r'href="/(print|design/new|design/import|design/cards|cards/export|cards/gaps\.)'
        return set(re.findall(features, pages))

    assert len(linked()) == 6
    monkeypatch.setitem(
        CARD_PLUGINS, "boss", replace(CARD_PLUGINS["boss"], editor=None, files=None)
    )
    monkeypatch.setitem(DECK_PLUGINS, "boss", replace(DECK_PLUGINS["boss"], printing=None))
    assert linked() == set()


@pytest.mark.parametrize(
    ("path", "lacks"),
    [
        ("/decks/", "no construction rules"),
        ("/decks/new/", "no construction rules"),
        ("/play/", "no base rules"),
        ("/lab/", "no base rules"),
    ],
)
def test_oceans_says_what_it_lacks_where_one_would_look(client, path, lacks):
    text = client.get(f"{path}?game=oceans").text
    assert lacks in text
    assert 'href="/cards/?game=oceans"' in text


def test_animalia_names_the_other_games_in_its_footer_alone(client):
    page = client.get("/cards/").text
    linked = {parse_qs(urlsplit(link).query).get("game", [""])[0] for link in _LINK.findall(page)}
    assert linked - {"", DEFAULT_GAME} == set(OTHER_GAMES)
    assert not any(f"game={slug}" in _without_other_games(page) for slug in OTHER_GAMES)
