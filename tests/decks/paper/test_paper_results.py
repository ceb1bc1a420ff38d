import pytest

from decks.lab.core.setups import play
from decks.lab.registry import setup_of
from decks.library.saving import update_deck
from decks.models import Deck, Simulation
from decks.viewers import Viewer
from tests.decks.helpers import FIVE_SEALS, read, save

RESULTS = "/api/v1/paper-results/"


def words(page):
    return " ".join(page.text.split())


def counts(figures):
    return {f["label"]: (f["people"]["count"], f["people"]["games"]) for f in figures}


def simulate(api, kind, *decks, **options):
    body = {"kind": kind, "decks": decks, "games": 4} | options
    simulation = Simulation.objects.get(pk=api.post("/api/v1/simulations/", body).json()["id"])
    simulation.report, simulation.status = play(setup_of(simulation)), "done"
    simulation.save()
    return simulation


@pytest.fixture
def evening(record, stranger_api):
    record("whales", "bears", first=0, route="corpse", turns=8)
    record("whales", "bears", first=1, route="zoo", turns=10)
    record("bears", "whales", by=stranger_api, winner=1, first=0, route="corpse", turns=30)
    record("bears", "whales", winner=None, route="draw")
    record("whales", "bears", winner=None, route="unfinished", first=0)
    record("whales", {"name": "Typed name"}, winner=1, first=0)
    record("whales", "whales", winner=1, first=1)


def test_a_decks_games_are_counted_from_its_side(evening, api, client):
    results = api.get(f"{RESULTS}?deck=whales").json()
    assert (results["games"], results["median_turns"]) == (6, 10)
    assert counts(results["overall"]) == {
        "Against all decks": (3, 5),
        "Going first": (1, 2),
        "Going second": (2, 2),
        "The first player, in a mirror": (1, 1),
    }
    assert counts(results["pairs"]) == {"Against Bears": (3, 4), "Against other decks": (0, 1)}
    # Wilson's interval for 3 of 4.
    share = {"value": 0.75, "low": 0.3006, "high": 0.9544}
    assert results["pairs"][0]["people"]["share"] == pytest.approx(share, abs=1e-4)
    page = client.get("/decks/whales/playtest/").text
    assert "30% to 95%" in page
    assert "Typed name" not in page


def test_the_lab_counts_each_game_once(evening, api):
    results = api.get(RESULTS).json()
    assert counts(results["overall"]) == {
        "Whales": (3, 5),
        "Bears": (0, 4),
        "The first player": (2, 5),
    }
    assert counts(results["pairs"]) == {"Bears against Whales": (0, 4)}
    elsewhere = api.get(f"{RESULTS}?release=0.56").json()
    assert (elsewhere["games"], elsewhere["overall"], elsewhere["pairs"]) == (0, [], [])
    assert counts(elsewhere["others"]) == {
        "Whales, in 0.56-playtest.1": (3, 5),
        "Bears, in 0.56-playtest.1": (0, 4),
    }


def test_people_stand_beside_a_report_and_leave_it_alone(record, owner_api, client):
    simulation = simulate(owner_api, "matchup", "bears", "whales")
    address = f"/api/v1/simulations/{simulation.pk}/"
    before = owner_api.get(address).json()
    assert "Nobody has recorded" in client.get(simulation.get_absolute_url()).text
    record("whales", "bears", first=0, route="alien")
    record("whales", "fish-day")
    beside = owner_api.get(f"{address}paper-results/").json()
    assert counts(beside["pairs"]) == {"Bears against Whales": (0, 1)}
    bots = beside["pairs"][0]["bots"]
    assert (bots["games"], bots["share"]) == (4, before["report"]["decks"][0]["win_rate"])
    assert counts(beside["overall"])["Ended by Alien sequence"] == (1, 1)
    assert "People recorded 1 finished game" in words(client.get(simulation.get_absolute_url()))
    assert owner_api.get(address).json() == before


def test_a_pair_has_the_viewers_own_report_on_the_same_cards(record, owner_api, stranger_api):
    def bots(api):
        return api.get(f"{RESULTS}?deck=whales").json()["pairs"][0]["bots"]

    record("whales", "bears")
    simulate(owner_api, "matchup", "whales", "bears", bots=["random", "default"])
    simulate(owner_api, "matchup", "whales", "fish-day")
    assert bots(owner_api) is None
    simulation = simulate(owner_api, "round_robin", "bears", "fish-day", "whales", games=2)
    assert bots(owner_api)["share"] == simulation.report["decks"][2]["against"][0]
    assert bots(stranger_api) is None
    beside = owner_api.get(f"/api/v1/simulations/{simulation.pk}/paper-results/").json()
    assert counts(beside["pairs"]) == {"Bears against Whales": (0, 1)}


def test_another_list_is_counted_apart_and_a_mere_rename_is_not(record, owner, owner_api):
    slug, author = save(owner).slug, Viewer(owner.pk)
    record(slug, "bears")
    update_deck(slug, author, name="Renamed")
    record("bears", slug)
    update_deck(slug, author, source=read(FIVE_SEALS))
    record(slug, "bears")
    results = owner_api.get(f"{RESULTS}?deck={slug}").json()
    assert counts(results["pairs"]) == {"Against Bears": (1, 1)}
    assert counts(results["others"]) == {"Renamed (revision 2), in 0.56-playtest.1": (1, 2)}
    assert owner_api.get(f"{RESULTS}?deck={slug}@1").json()["games"] == 2
    simulation = simulate(owner_api, "matchup", slug, "bears", games=1)
    beside = owner_api.get(f"/api/v1/simulations/{simulation.pk}/paper-results/").json()
    assert list(counts(beside["pairs"]).values()) == [(1, 1)]
    assert list(counts(beside["others"]).values()) == [(1, 2)]


def test_a_report_on_two_revisions_counts_only_games_between_them(record, owner, owner_api):
    slug = save(owner).slug
    update_deck(slug, Viewer(owner.pk), source=read(FIVE_SEALS))
    record(slug, slug, first=0)
    record(slug, f"{slug}@1", first=1)
    simulation = simulate(owner_api, "matchup", f"{slug}@1", slug, games=1)
    beside = owner_api.get(f"/api/v1/simulations/{simulation.pk}/paper-results/").json()
    assert (beside["games"], counts(beside["overall"])) == (1, {"The first player": (0, 1)})


def test_an_unlisted_deck_is_named_only_to_those_with_its_link(
    record, owner, stranger_api, designer_api, api
):
    slug = save(owner, name="Hush", visibility="unlisted").slug
    made = record("whales", slug, by=stranger_api)
    assert made["decks"][1]["slug"] == slug
    assert api.get(f"{RESULTS}?deck={slug}").json()["games"] == 1
    for path in (RESULTS, f"{RESULTS}?deck=whales", made["url"]):
        assert "hush" not in designer_api.get(path).text.lower()
    Deck.objects.update(visibility="public")
    assert "Against Hush (revision 1)" in api.get(f"{RESULTS}?deck=whales").text


def test_the_lab_asks_no_more_for_more_games(record, client, django_assert_max_num_queries):
    for _ in range(12):
        record()
    with django_assert_max_num_queries(11):
        assert "0 of 12" in words(client.get("/lab/"))


def test_games_from_before_a_deck_was_shared_stay_its_owners(record, owner, owner_api, api):
    slug = save(owner).slug
    record(slug, "bears")
    update_deck(slug, Viewer(owner.pk), visibility="public")
    assert owner_api.get(f"{RESULTS}?deck={slug}").json()["games"] == 1
    seen = api.get(f"{RESULTS}?deck={slug}").json()
    assert (seen["games"], seen["others"]) == (0, [])
    bears = api.get(f"{RESULTS}?deck=bears").json()
    assert counts(bears["pairs"]) == {"Against other decks": (0, 1)}


def test_a_report_opens_the_form_with_the_decks_that_are_left(owner, owner_api, client):
    deck = save(owner, visibility="public")
    simulation = simulate(owner_api, "matchup", "bears", deck.slug, games=1)
    address = f"{simulation.get_absolute_url()}paper/"

    def chosen():
        form = client.get(address, follow=True).context["form"]
        return form["deck"].value(), form["opponent"].value()

    assert chosen() == ("bears", deck.slug)
    Deck.objects.all().delete()
    assert chosen() == ("bears", None)
