import json

import pytest
from django.core.management import call_command
from django.test import Client

from decks.lab.charts.shares import percent
from decks.lab.kinds.goldfish import GoldfishSetup
from decks.lab.serializers import SimulationSerializer
from decks.library.listing import starters
from decks.models import Simulation
from engine.core.errors import InputError
from tests.decks.helpers import (
    ALIENS,
    FIVE_SEALS,
    LEGAL,
    default_release,
    save,
)

SIMULATIONS = "/api/v1/simulations/"
OPTIONS = {"games": 4, "seed": 1, "seat": "both", "mulligan": "on"}


def start(api, deck="whales", query="", **fields):
    return api.post(SIMULATIONS + query, {"kind": "goldfish", "decks": [deck], "games": 4} | fields)


def without_timing(report):
    return {key: value for key, value in report.items() if key != "timing"}


@pytest.fixture
def goldfish(capsys):
    def run(*arguments):
        call_command("goldfish", "--games", "4", "--jobs", "1", *map(str, arguments))
        return capsys.readouterr()

    return run


def test_the_api_and_the_command_give_the_same_report(api, goldfish):
    answer = start(api, seed=7)
    stored = api.get(answer.json()["url"]).json()
    assert (answer.status_code, stored["status"], stored["games_done"]) == (201, "done", 4)
    assert set(stored) == set(SimulationSerializer().fields)
    report = json.loads(goldfish("whales", "--seed", 7, "--json").out)
    assert without_timing(report) == without_timing(stored["report"])
    assert (report["kind"], report["games"], report["seed"]) == ("goldfish", 4, 7)
    assert report["pool_hash"] == default_release().pool.hash


def test_the_order_of_a_list_does_not_change_its_games(api):
    lines = ["50 Kelp", "4 Minke", "4 Ice Krill", "4 Sardine", "4 Seal", "4 Herring", ALIENS]
    first, second = (start(api, {"list": "\n".join(o)}).json() for o in (lines, lines[::-1]))
    assert without_timing(first["report"]) == without_timing(second["report"])


@pytest.mark.parametrize(
    "option", [["--seed", 2], ["--seat", "second"], ["--no-mulligan"], ["--opponent", "bears"]]
)
def test_each_option_changes_the_games(goldfish, option):
    plain, changed = (json.loads(goldfish("whales", "--json", *o).out) for o in ([], option))
    assert plain["decks"] != changed["decks"]


def test_the_command_prints_tables_and_warns_of_an_illegal_deck(goldfish, tmp_path):
    (tmp_path / "seals.txt").write_text(FIVE_SEALS)
    printed = goldfish(tmp_path / "seals.txt")
    assert "Warning: seals is not legal" in printed.err
    assert all(words in printed.out for words in ("5 Seal", "Median turn", "Proposed values"))


@pytest.mark.parametrize("option", [["--games", 0], ["--jobs", 0], ["--seed", -1]])
def test_the_command_refuses_a_bad_option(goldfish, option):
    with pytest.raises(InputError, match=r"at least 1|from 0"):
        goldfish("whales", *option)


def test_a_report_counts_the_proposals_of_its_cards_and_their_tokens(api):
    slugs = ("kelp", "plankton-biomass", "seal", "breeding-program", "alien-deckend")
    cards = [default_release().pool.cards[slug] for slug in slugs]
    proposed = sum(list(card.sources.values()).count("proposal") for card in cards)
    counts = start(api, {"list": LEGAL}).json()["report"]["proposals"]
    assert (counts["values"], counts["of_cards"]) == (proposed, len(slugs))


@pytest.mark.parametrize(
    ("arguments", "status", "code"),
    [
        ({"deck": "no-such-deck"}, 404, "unknown_deck"),
        ({"deck": {"list": "4 Walrus"}}, 400, "unknown_card"),
        ({"deck": {"list": ""}}, 400, "empty_decklist"),
        ({"deck": {"list": "66 Kelp\n4 Orca"}, "query": "?release=0.56"}, 400, "incomplete_card"),
        ({"deck": 7}, 400, "invalid_request"),
        ({"decks": ["whales", "bears"]}, 400, "invalid_request"),
        ({"kind": "solitaire"}, 400, "invalid_request"),
        ({"games": 0}, 400, "invalid_request"),
        ({"games": 2001}, 400, "limit_exceeded"),
    ],
)
def test_what_cannot_be_played_is_refused_before_it_is_queued(api, arguments, status, code):
    answer = start(api, **arguments)
    assert (answer.status_code, answer.json()["code"]) == (status, code)
    assert not Simulation.objects.exists()


def test_a_token_raises_the_limit_on_games(api, owner_api, set_limits):
    set_limits(anonymous_games=2, games=4)
    answers = [start(api, games=3), start(owner_api, games=4), start(owner_api, games=5)]
    assert [answer.status_code for answer in answers] == [400, 201, 400]


def test_guests_share_a_rate_limit_between_pages_and_api(api, owner_api, client, set_limits):
    set_limits(anonymous_simulations_an_hour=1)
    assert start(api).status_code == start(owner_api).status_code == 201
    refused = start(api)
    assert (refused.status_code, int(refused["Retry-After"]) > 0) == (429, True)
    assert "simulations an hour" in client.post("/decks/whales/goldfish/", OPTIONS).text


def test_a_private_decks_report_is_its_owners(owner, owner_api, stranger_api, api):
    slug = save(owner).slug
    assert start(stranger_api, slug).status_code == 404
    for deck in (slug, {"list": LEGAL}):
        answer = start(owner_api, deck)
        statuses = [c.get(answer["Location"]).status_code for c in (owner_api, stranger_api, api)]
        assert statuses == [200, 404, 404]
        assert Client().get(answer.json()["page_url"]).status_code == 404


def test_a_report_turns_private_with_its_deck_and_outlasts_it(owner, owner_api, api):
    slug = save(owner, visibility="public").slug
    address = start(owner_api, slug)["Location"]
    before = api.get(address).json()
    owner_api.patch(f"/api/v1/decks/{slug}/", {"visibility": "private", "list": "4 Kelp"})
    owner_api.delete(f"/api/v1/decks/{slug}/")
    assert api.get(address).status_code == 404
    assert owner_api.get(address).json() == before


def test_a_built_deck_is_played_and_keeps_a_link_to_its_report(client):
    form = {"name": "Seals", "visibility": "private", "revision": 0, "list": FIVE_SEALS}
    page = client.post(client.post("/decks/new/", form).url + "goldfish/", OPTIONS, follow=True)
    simulation = Simulation.objects.get()
    assert page.context["view"].report == simulation.report
    assert "Seals is not legal, and is played anyway" in page.text
    assert sum(ending.games for ending in page.context["view"].endings) == 4
    deck_page = client.get(simulation.decks.get().get_absolute_url())
    assert simulation.get_absolute_url() in deck_page.text


def test_only_never_and_always_round_to_the_ends():
    shares = (0, 0.001, 0.5, 0.999, 1)
    assert [percent(share) for share in shares] == ["0%", "<1%", "50%", ">99%", "100%"]


def test_a_kinds_own_option_becomes_a_field_of_its_setup(api):
    class Sampled(GoldfishSetup, frozen=True, kw_only=True, tag="sampled"):
        hands: int

    setup = Sampled.of(list(starters(default_release()))[:1], games=3, seat="first", hands=5)
    assert (setup.hands, setup.options.games, setup.options.seat) == (5, 3, "first")
