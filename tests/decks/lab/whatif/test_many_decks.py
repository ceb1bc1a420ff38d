"""An impact on more decks than one request surveys."""

from unittest.mock import patch

import pytest

from cards.pools.lookup import open_release
from decks.lab import jobs
from decks.lab.core.setups import Options
from decks.lab.registry import setup_of
from decks.lab.whatif import survey
from decks.lab.whatif.contrast import Contrast
from decks.lab.whatif.impact_setup import ImpactSetup
from decks.library.saving import delete_deck, update_deck
from decks.models import Simulation
from decks.validation.legality import Legality
from decks.viewers import Viewer
from tests.cards.draft.helpers import set_values
from tests.decks.helpers import ALIENS, save

IMPACT = "/api/v1/impact/"
TRIED = {"changes": ["Minke copy limit 3", "Minke has 9 damage"]}
TO_DRAFT = {"from": "0.56-playtest.1", "to": "draft"}
STARTERS = 6


@pytest.fixture
def oldest(stranger):
    """The only one of 18 public decks that holds Minke, and the last to be listed."""
    deck = save(stranger, f"66 Kelp\n4 Minke\n{ALIENS}", "Pod", "public")
    for number in range(17):
        save(stranger, name=f"Colony {number}", visibility="public")
    return deck


def names(answer):
    return [deck["name"] for deck in answer["decks"]]


def test_the_pages_of_a_listing_add_up_and_say_what_they_lack(oldest, designer_api):
    first = designer_api.get(IMPACT, TRIED).json()
    second = designer_api.get(first["next"]).json()
    whole = designer_api.get(IMPACT, TRIED | {"page_size": 200}).json()
    assert names(first) + names(second) == names(whole) and len(names(whole)) == STARTERS + 18
    assert [page["left_out"] for page in (first, second, whole)] == [6, 0, 0]
    assert [page["other_decks"]["become_illegal"] for page in (first, second)] == [1, 0]
    assert "On later pages: 6 decks more." in first["summary"]
    assert "No longer legal: Pod." in second["summary"] and second["next"] is None


@pytest.mark.parametrize(("changes", "games"), [(TRIED["changes"], 24), (["copy limit 3"], 1)])
def test_a_request_surveys_one_page_and_a_worker_the_rest(oldest, api, finish, changes, games):
    with patch.object(survey, "findings_of", wraps=survey.findings_of) as surveyed:
        started = api.post(IMPACT, {"changes": changes, "games": 1}).json()
    assert (surveyed.call_count, started["games"]) == (STARTERS + 12, 24)
    done = finish()
    assert len(names(done.report)) == STARTERS + 18 and done.games_done == done.games == games
    assert not done.report["decks"][-1]["legal_after"]


def test_a_survey_in_steps_chooses_the_decks_that_one_step_does(oldest, api, set_limits):
    set_limits(impact_decks_played=8)
    api.post(IMPACT, {"changes": ["Minke has 9 damage"], "games": 1})
    with patch.object(jobs, "TURN_SECONDS", 0):
        jobs.work_once(lambda: None)
        assert not setup_of(Simulation.objects.get()).is_ready
        jobs.work_once(lambda: None)
    stepped, release = setup_of(Simulation.objects.get()), open_release()
    contrast = Contrast.of(release, release, ["Minke has 9 damage"])
    scope = survey.scope_of(release, Viewer().owns, counts_others=False)
    with patch("decks.lab.whatif.impact_setup.DECKS_A_REQUEST", 200):
        at_once = ImpactSetup.surveying(contrast, scope, Options(1))
    assert stepped.is_ready and stepped.entries == at_once.entries
    assert len(stepped.decks) == 8 and stepped.decks[-1].name == "Pod"


def test_a_deck_that_is_hidden_before_its_turn_closes_the_report(oldest, stranger, owner_api, api):
    address = owner_api.post(IMPACT, TRIED | {"games": 1}).json()["url"]
    assert api.get(address).status_code == 200
    update_deck(oldest.slug, Viewer(stranger.pk), visibility="private")
    assert api.get(address).status_code == 404


def test_a_deck_that_is_deleted_before_its_turn_is_passed_over(oldest, stranger, owner_api, finish):
    owner_api.post(IMPACT, TRIED | {"games": 1})
    delete_deck(oldest.slug, Viewer(stranger.pk))
    assert len(names(finish().report)) == STARTERS + 17


def test_decks_that_wait_cannot_take_a_guest_past_the_limit(oldest, api):
    order = {"changes": ["Minke copy limit 3"], "games": 2001}
    assert api.post(IMPACT, order).status_code == 400


def test_the_publish_page_keeps_its_job_and_shows_the_survey_once_it_is_whole(
    oldest, designer_client
):
    set_values("minke", retired=True)
    assert "Not looked at yet: 6 decks" in designer_client.post("/lab/impact/draft/", TO_DRAFT).text
    progress = f"/lab/impact/draft/{Simulation.objects.get().pk}/?preparing"
    assert "HX-Retarget" not in designer_client.get(progress)
    with patch.object(jobs, "TURN_SECONDS", 600):
        jobs.work_once(lambda: None)
    assert "Pod" in designer_client.get(progress).text
    assert "Pod" in designer_client.post("/lab/impact/draft/", TO_DRAFT).text
    assert Simulation.objects.count() == 1


def test_no_other_list_is_read_for_a_change_that_cannot_make_one_illegal(oldest, designer_api):
    with patch.object(Legality, "allows") as judged:
        answer = designer_api.get(IMPACT, {"changes": ["Minke has 9 damage", "victory at 30"]})
    assert answer.json()["other_decks"]["count"] == 6 and not judged.called
