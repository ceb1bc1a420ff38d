"""That work does not grow with a site's decks and releases, and that no cache goes stale."""

import json
from random import Random
from unittest.mock import patch

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from cards.catalog import history
from cards.draft.editing import resolving
from cards.faces.face import screen_face
from cards.faces.images import image_path
from cards.pools.lookup import card_path, open_release
from cards.pools.memo import forget_results
from decks.games.animalia.analysis import advice, food_chain, pool_index
from decks.games.animalia.analysis.pool_index import UNREAD_RULES
from decks.lab.core.tried_cards import pool_with
from decks.library.display import COVER_CARDS, GroupedDeck
from decks.library.listing import starters
from decks.models import Simulation
from tests.cards.draft.helpers import NEWT, change, draft, edit, set_values
from tests.cards.releases.steps import publish
from tests.decks.games.animalia.analysis.random_decks import pool_of, random_deck, random_pool
from tests.decks.helpers import default_release, save


def queries_of(client, address):
    with CaptureQueriesContext(connection) as made:
        assert client.get(address).status_code == 200
    return len(made)


@pytest.mark.parametrize(
    "address", ["/decks/", "/api/v1/decks/", "/lab/impact/", "/releases/", "/cards/kelp/"]
)
def test_more_decks_and_releases_take_no_more_queries(client, owner, address):
    def grow(numbers):
        for number in numbers:
            set_values("seal", damage=10 + number)
            publish(f"1.{number}")
            save(owner, f"{60 + number} Kelp\n4 Seal", visibility="public")
        client.get(address)
        return queries_of(client, address)

    default_release()  # It is kept for other tests, and so must not be one of these.
    assert grow(range(2)) == grow(range(2, 6))


@pytest.mark.usefixtures("open_draft")
def test_an_impact_advises_only_the_decks_that_a_change_can_reach(api, owner):
    for copies in range(60, 65):
        save(owner, f"{copies} Kelp\n4 Seal", visibility="public")
    set_values("blue-whale", cost="12[Plankton]")
    with patch.object(advice, "supply_of", wraps=advice.supply_of) as advised:
        for _ in range(2):
            answer = api.get("/api/v1/impact/", {"from": "0.56-playtest.1", "to": "draft"})
    assert len(answer.json()["decks"]) == 11
    assert advised.call_count == 2  # Whales, on each side


def test_the_basis_of_advice_follows_tokens_rules_and_what_opponents_can_do():
    def basis():
        return advice.basis_of(["kelp", "seal"], draft())

    seen = [basis()]
    edit(values=NEWT)
    assert basis() == seen[0]
    token = next(
        card.slug for card in draft().cards.values() if card.is_token and card.values["damage"]
    )
    for step in (
        lambda: set_values("seal", damage=19),
        lambda: set_values(token, damage=19),
        lambda: change(format={"alien_size": 2}),
        lambda: set_values("newt", keywords=["Baby"]),
    ):
        step()
        assert basis() not in seen
        seen.append(basis())


@pytest.mark.parametrize("seed", range(24))
def test_remembered_brief_advice_says_what_full_advice_does_in_a_smaller_pool(seed):
    random, pool = Random(seed), random_pool(seed)
    copies = random_deck(pool, random)
    spare = [c for c in pool.cards.values() if not (c.slug in copies or c.is_token)]
    dropped = random.choice([card for card in spare if not card.definition.basic] or [None])
    kept = [card.definition for card in pool.cards.values() if card is not dropped]
    for one in (pool_of([card.definition for card in pool.cards.values()]), pool_of(kept)):
        brief, full = (advice.advise(copies, one, suggest=suggest) for suggest in (False, True))
        assert [(a.code, a.card, a.message) for a in brief] == [
            (a.code, a.card, a.message) for a in full
        ]


def test_a_cover_is_the_most_prominent_of_the_pictured_cards():
    for grouped in map(GroupedDeck, starters(default_release())):
        ranked = sorted(grouped.pictured, key=lambda row: -grouped.display.prominence(row.card))
        assert grouped.cover == ranked[:COVER_CARDS]


def test_every_release_is_on_one_page_and_the_draft_on_the_first(designer_client):
    for number in range(10):
        publish(f"1.{number}")
    first, second = (
        [release.name for release, _ in designer_client.get(address).context["rows"]]
        for address in ("/releases/", "/releases/?page=2")
    )
    assert first == [*(f"1.{number}" for number in reversed(range(10))), "draft"]
    assert second == ["0.56-playtest.1", "0.56"]


@pytest.mark.parametrize("name", ["1.0", "SLUG", "0" * 20])
def test_a_cards_addresses_are_those_of_the_routes(name):
    publish(name)
    release = open_release(name=name)
    card = release.card("blue-whale")
    parts = [release.game, name, card.slug, screen_face(release, card).digest]
    assert image_path(release, card) == reverse("card-image", args=parts)
    assert card_path(release, card) == f"/cards/blue-whale/?release={name}"


def test_logs_are_stored_packed_and_plain_ones_still_open():
    logs = [{"number": number, "lines": ["Socialité draws a card."] * 200} for number in range(20)]
    Simulation.objects.create(kind="goldfish", setup={}, games=20, logs=logs)
    assert Simulation.objects.get().logs == logs
    with connection.cursor() as cursor:
        cursor.execute("SELECT LENGTH(CAST(logs AS TEXT)) FROM decks_simulation")
        assert cursor.fetchone()[0] < len(json.dumps(logs)) / 10
        cursor.execute("UPDATE decks_simulation SET logs = %s", [json.dumps(logs[:2])])
    assert Simulation.objects.get().logs == logs[:2]


@pytest.mark.parametrize("seed", range(12))
def test_advice_reads_none_of_the_rules_that_its_basis_leaves_out(seed):
    pool = random_pool(seed)
    copies = random_deck(pool, Random(seed))
    other = pool_with(pool, [], pool.format_values | dict.fromkeys(UNREAD_RULES, 1))
    given = advice.advise(copies, pool, suggest=False)
    forget_results()
    assert advice.advise(copies, other, suggest=False) == given


def test_a_new_card_resolves_only_the_cards_that_may_ask_for_its_name():
    with patch.object(resolving, "flatten", wraps=resolving.flatten) as resolved:
        edit(values=NEWT)
    assert {call.args[1].slug for call in resolved.call_args_list} == {"newt"}


def test_a_cards_history_reads_few_pools_and_misses_no_release():
    for number in range(12):
        set_values("seal", damage=10 + number)
        if number in (4, 8):
            set_values("minke", damage=9 if number == 4 else 8)
        publish(f"1.{number}")
    release = open_release()
    with patch.object(history, "_digests_in", wraps=history._digests_in) as read:
        steps = history.card_history(release, release.card("minke")).steps
    assert [step.release.name for step in steps if step.release][:2] == ["1.8", "1.4"]
    # The ends of six stretches: three, and one for each shipped release and the draft.
    assert sum(len(call.args[0]) for call in read.call_args_list) == 2 * 6


@pytest.mark.parametrize("seed", range(40))
def test_the_opposing_abilities_that_advice_skips_would_add_nothing(seed):
    pool = random_pool(seed)
    index = pool_index.PoolIndex(pool)
    deck = {index.model(slug): n for slug, n in random_deck(pool, Random(seed)).items()}
    helped = food_chain.with_opponents(food_chain.supply_of(index, deck))
    every = (ability._replace(is_self_contained=False) for ability in index.opponents.abilities)
    index.opponents.abilities = dict.fromkeys(every)
    again = food_chain.with_opponents(helped)
    for part in ("played", "recovered", "fetched", "allowed"):
        assert getattr(again, part) == getattr(helped, part)
    assert again.counts.keys() == helped.counts.keys()
