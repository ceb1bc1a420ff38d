"""A private deck shows to its owner alone, and only they can change it.

Others must get the very answer that they would get if the deck had never been made. That catches
what a search for its words would miss: a count, a card in a picture, a 403 in place of a 404.
"""

import pytest
from django.core.cache import cache
from django.db.models import Q
from django.urls import URLResolver, get_resolver, resolve

from decks.library.loading import LoadedDeck
from decks.models import Deck, Owned, Simulation
from tests.effort import THOROUGH
from tests.site.privacy.routes import APART, LISTS, NEAR, READS, WRITES
from tests.site.privacy.visits import undone, visit
from tests.site.privacy.world import World

pytestmark = pytest.mark.django_db

OTHERS = ["site-owner", *(["guest", "anonymous", "stranger", "designer"] if THOROUGH else [])]
# These tell a designer how many decks a change breaks, private ones included.
COUNTED = [("GET", "/lab/impact/"), ("GET", "/api/v1/impact/?changes=copy+limit+3")]


@pytest.fixture(scope="module")
def world(django_db_setup, django_db_blocker):
    cache.clear()
    with django_db_blocker.unblock(), undone():
        yield World()


def request_of(row):
    line, body = (row, None) if isinstance(row, str) else row
    return (*line.split(), body)


def each(rows):
    requests = [request_of(row) for row in rows]
    return pytest.mark.parametrize("asked", requests, ids=[" ".join(r[:2]) for r in requests])


def kept_from_others(world, asked):
    """The owner goes first, to fill any cache that others could then be served from."""
    owners = visit(world, "owner", *asked)
    answers = {viewer: visit(world, viewer, *asked) for viewer in OTHERS}
    with undone():
        world.forget_secrets()
        for viewer, answer in answers.items():
            assert not answer.secrets, f"{viewer} sees {answer.secrets}"
            assert not answer.changed, f"{viewer} changes a deck"
            if viewer in ("site-owner", "designer") and asked[:2] in COUNTED:
                continue
            without = visit(world, viewer, *asked)
            assert (answer.status, answer.text) == (without.status, without.text), (
                f"{viewer} can tell"
            )
    return owners, answers


def check_refused(world, asked):
    owners, answers = kept_from_others(world, asked)
    assert owners.status < 400
    assert {answer.status for answer in answers.values()} <= {400, 401, 404}
    return owners


def check_not_shared_by_caches(answer):
    control, vary = answer.headers.get("Cache-Control", ""), answer.headers.get("Vary", "")
    assert "public" not in control
    assert "private" in control or "Cookie" in vary or "Authorization" in vary


def route_names(patterns):
    for pattern in patterns:
        is_group = isinstance(pattern, URLResolver)
        yield from route_names(pattern.url_patterns) if is_group else [pattern.name]


def test_the_table_has_every_route(world):
    rows = map(request_of, [*READS, *WRITES, *LISTS, *NEAR, *APART])
    paths = (address.format(**world.places).partition("?")[0] for _, address, _ in rows)
    names = list(route_names(get_resolver().url_patterns))
    assert len(names) == len(set(names) - {None}), "Each route needs a name of its own."
    missing = set(names) - {resolve(path).url_name for path in paths}
    assert not missing, "Add a row for each of these to tests/site/privacy/routes.py."


@each(READS)
def test_only_the_owner_reads(world, asked):
    check_not_shared_by_caches(check_refused(world, asked))


@each(WRITES)
def test_only_the_owner_writes(world, asked):
    assert check_refused(world, asked).changed
    with undone():
        Deck.objects.update(visibility="public", shared_from=1)
        for viewer in OTHERS:
            answer = visit(world, viewer, *asked)
            assert (answer.status in (401, 403), answer.changed) == (True, False), viewer


@each(LISTS)
def test_only_the_owners_lists_include_it(world, asked):
    owners, _ = kept_from_others(world, asked)
    check_not_shared_by_caches(owners)
    with undone():
        world.forget_secrets()
        assert owners.status == 200
        assert owners.text != visit(world, "owner", *asked).text


@each(NEAR)
def test_what_is_public_tells_nothing_of_it(world, asked):
    _, answers = kept_from_others(world, asked)
    is_private = "{guests}" in asked[1] or "{nobodys}" in asked[1]
    assert answers["site-owner"].status == (404 if is_private else 200)


@each(APART)
def test_no_other_route_shows_it(world, asked):
    for viewer in ["owner", *OTHERS]:
        answer = visit(world, viewer, *asked)
        assert (answer.secrets, answer.changed) == ([], False), viewer
        assert answer.status != 405


@pytest.mark.parametrize(
    ("address", "words"),
    [
        ("/decks/{deck}/history/", ["hushname", "hushnote"]),
        ("/decks/{deck}/proxies.pdf", ["hushname"]),
        ("/decks/export/", ["hushname", "hushcomment"]),
        ("/simulations/{report}/", ["hushname"]),
        ("/api/v1/decks/{deck}/", ["hushname", "hushtag", "hushdescription", "hushcomment"]),
    ],
)
def test_the_search_for_secrets_finds_them_in_the_owners_answers(world, address, words):
    assert set(words) <= set(visit(world, "owner", "GET", address).secrets)


@pytest.mark.parametrize(
    ("guard", "broken", "row"),
    [
        ((LoadedDeck, "is_visible_to"), lambda *_: True, "GET /decks/{deck}/proxies.pdf"),
        ((LoadedDeck, "is_visible_to"), lambda *_: True, "GET /api/v1/cards/?q=in:{deck}"),
        ((Owned, "is_owned_by"), lambda *_: True, "GET /decks/{shared}/history/"),
        (
            ("decks.library.listing.public_decks",),
            lambda _: ~Q(pk=None),
            "GET /api/v1/decks/?tag=hushtag",
        ),
        (("decks.catalog_access.public_decks",), lambda _: ~Q(pk=None), "GET /cards/minke/"),
        (
            ("decks.lab.simulations._visible",),
            lambda _: Simulation.objects,
            "GET /api/v1/simulations/{report}/",
        ),
    ],
)
def test_a_broken_guard_is_caught(world, monkeypatch, guard, broken, row):
    monkeypatch.setattr(*guard, broken)
    with pytest.raises(AssertionError, match=r"sees|can tell"):
        kept_from_others(world, request_of(row))
