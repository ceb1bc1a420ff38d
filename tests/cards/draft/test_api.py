import json
import uuid

import pytest

from cards.pools.draft_state import draft_revision
from tests.cards.draft.helpers import NEWT, draft, set_values, shown

pytestmark = pytest.mark.django_db

DRAFT = "/api/v1/draft/"
ORCA = f"{DRAFT}cards/orca/"
WHY = {"reason": "Playtest."}
BASED = WHY | {"based_on": 0}
RULING = {"cards": ["orca", "seal"], "text": "It swims."} | WHY
NO_ID = uuid.UUID(int=1)
WRITES = [
    ("patch", ""),
    ("post", "cards/"),
    ("patch", "cards/orca/"),
    ("post", "rulings/"),
    ("put", f"rulings/{NO_ID}/"),
    ("delete", f"rulings/{NO_ID}/"),
    ("post", "changes/"),
    ("post", "changes/preview/"),
    ("post", f"changes/{NO_ID}/revert/"),
]


@pytest.mark.parametrize(("method", "route"), WRITES)
def test_only_a_designers_token_writes(api, owner_api, designer_client, method, route):
    callers = (api, designer_client, owner_api)
    statuses = [getattr(caller, method)(DRAFT + route).status_code for caller in callers]
    assert statuses == [401, 401, 403]


@pytest.mark.parametrize(("method", "route"), WRITES)
@pytest.mark.parametrize("body", [[], "text", {"nonsense": 1}])
def test_a_body_of_the_wrong_shape_is_refused(designer_api, method, route, body):
    response = getattr(designer_api, method)(DRAFT + route, body)
    assert (response.status_code, response.json()["code"]) == (400, "invalid_request")


@pytest.mark.parametrize("route", ["", "cards/orca/", "cards/orca/history/", "changes/"])
@pytest.mark.usefixtures("open_draft")
def test_anyone_reads(api, route):
    assert api.get(DRAFT + route).status_code == 200
    assert api.get(f"{DRAFT}{route}?game=chess").json()["code"] == "unknown_game"


@pytest.mark.parametrize("slug", ["nobody", "a%00b", "Orca"])
def test_an_unknown_card_is_not_found(designer_api, slug):
    url = f"{DRAFT}cards/{slug}/"
    assert designer_api.get(url).status_code == 404
    assert designer_api.get(f"{url}history/").status_code == 404
    assert designer_api.patch(url, BASED | {"values": {"damage": 1}}).status_code == 404


@pytest.mark.usefixtures("open_draft")
def test_an_edit_shows_in_the_card_its_history_and_the_log(designer, designer_api, api):
    names = [{"name": "Schwertwal", "language": "de"}]
    printings = [{"set_code": "ANM", "number": "7", "name": ""}]
    body = {"values": {"damage": 11}, "names": names, "printings": printings}
    change = designer_api.patch(ORCA, BASED | body).json()["change"]
    assert (change["author"], change["reason"]) == (designer.username, "Playtest.")
    card = api.get(ORCA).json()
    assert (card["revision"], card["card"]["damage"]) == (1, 11)
    assert (card["names"], card["printings"]) == (names, printings)
    assert card["overrides"][0]["values"] == {"damage": 11}
    [entry] = api.get(f"{ORCA}history/").json()
    damage = entry["differences"][0]
    assert (damage["after"], damage["source_before"]) == (11, "proposal")
    assert api.get(f"{DRAFT}changes/").json()["results"] == [change | {"reverted_by": None}]


def test_a_stale_edit_is_a_conflict_that_says_what_changed(designer, designer_api):
    designer_api.patch(ORCA, BASED | {"values": {"damage": 11}})
    response = designer_api.patch(ORCA, BASED | {"values": {"defense": 12}})
    problem = response.json()
    assert (response.status_code, problem["code"], problem["revision"]) == (409, "edit_conflict", 1)
    assert f"Orca: {designer.username} set damage in edits to 11." in problem["detail"]
    assert shown("orca", "defense")[1] == "proposal"


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (WHY | {"values": {"damage": 1}}, "based_on"),
        ({"based_on": 0, "values": {"damage": 1}}, "reason"),
        (BASED | {"damage": 1}, "damage: There is no such field"),
        (BASED | {"values": {"damge": 1}}, "Did you mean damage"),
        (BASED | {"values": {"damage": "1"}}, "Expected `int"),
        (BASED | {"values": {"damage": 10**30}}, "damage"),
        (BASED | {"values": {"\ud800": 1}}, "broken"),
        (BASED | {"values": {"artwork": "a" * 64}}, "uploaded picture"),
        (BASED | {"values": {"damage": 1}, "layer": "rulebook"}, "reserved"),
        (BASED | {"values": {"damage": 1}, "layer": "my layer"}, "layer's name"),
        (BASED | {"values": {"damage": 1}, "based_on": 10**30}, "no revision"),
        (BASED | {"names": [{"name": "Wal", "lang": "de"}]}, "names.0.lang"),
        (BASED | {"reset": ["damge"]}, "Did you mean damage"),
        (BASED | {"\ud800": 1}, "no such field"),
    ],
    ids=ascii,
)
def test_a_bad_edit_names_its_cause(designer_api, body, cause):
    response = designer_api.patch(ORCA, json.dumps(body), content_type="application/json")
    assert response.status_code == 400
    assert cause in response.json()["detail"]
    assert draft_revision("animalia") == 0


def test_a_card_is_added_never_deleted_and_its_adding_reverted(designer_api):
    response = designer_api.post(f"{DRAFT}cards/", WHY | {"values": NEWT})
    assert (response.status_code, response.json()["cards"]) == (201, ["newt"])
    assert designer_api.delete(f"{DRAFT}cards/newt/").status_code == 405
    added = response.json()["change"]["id"]
    revert = designer_api.post(f"{DRAFT}changes/{added}/revert/", WHY).json()["change"]
    assert (revert["kind"], revert["reverts"]) == ("revert", added)
    assert designer_api.get(f"{DRAFT}cards/newt/").json()["card"] is None
    assert designer_api.post(f"{DRAFT}changes/{NO_ID}/revert/", WHY).status_code == 404


def test_the_format_and_layers_change_together(designer_api):
    layers = [{"name": "a"}, {"name": "b", "enabled": False}]
    body = {"format": {"draws": 3}, "layers": layers, "layer_order": ["b", "a"]}
    assert designer_api.patch(DRAFT, BASED | body).status_code == 200
    state = designer_api.get(DRAFT).json()
    assert state["format"]["draws"] == 3
    order = [(layer["name"], layer["enabled"]) for layer in state["layers"]]
    assert order == [("proposals", True), ("b", False), ("a", True)]


def test_a_ruling_is_added_rewritten_and_removed(designer_api):
    def texts():
        seal = designer_api.get("/api/v1/cards/seal/?release=draft").json()
        return [one["text"] for one in seal["rulings"]]

    [ruling] = designer_api.post(f"{DRAFT}rulings/", RULING).json()["rulings"]
    url = f"{DRAFT}rulings/{ruling}/"
    [listed] = designer_api.get(ORCA).json()["rulings"]
    assert (listed["id"], sorted(listed["cards"])) == (ruling, ["orca", "seal"])
    assert texts() == ["It swims."]
    assert designer_api.put(url, RULING | {"text": "It dives.", "based_on": 1}).status_code == 200
    assert designer_api.put(url, RULING | {"based_on": 1}).status_code == 409
    assert texts() == ["It dives."]
    assert designer_api.delete(f"{url}?reason=Outdated").status_code == 200
    assert texts() == []
    assert designer_api.delete(f"{url}?reason=Again").status_code == 404


@pytest.mark.parametrize("bad", [{"cards": ["nobody"]}, {"kind": "rumour"}, {"date": "soon"}])
def test_a_bad_ruling_is_refused(designer_api, bad):
    assert designer_api.post(f"{DRAFT}rulings/", RULING | bad).status_code == 400


def test_a_batch_is_previewed_then_applied_whole_or_not_at_all(designer_api):
    good = [{"slug": "orca", "values": {"damage": 11}}, {"values": NEWT}]
    bad = [*good, {"slug": "seal", "values": {"cost": "?"}}]
    body = {"cards": bad, "format": {"draws": 3}}
    seen = designer_api.post(f"{DRAFT}changes/preview/", body).json()
    assert (seen["added"], seen["changed"][0]["card"]) == (["newt"], "orca")
    assert (seen["faults"][0]["edit"], seen["format"][0]["after"]) == (2, 3)
    assert designer_api.post(f"{DRAFT}changes/", BASED | body).json()["errors"] == seen["faults"]
    assert "newt" not in draft().cards
    applied = designer_api.post(f"{DRAFT}changes/", BASED | {"cards": good}).json()
    assert applied["change"]["summary"] == "Added Newt; changed Orca"


@pytest.mark.parametrize("size", [1, 12])
def test_history_queries_stay_flat(api, django_assert_max_num_queries, size):
    for damage in range(size):
        set_values("orca", damage=damage)
    for route in ("changes/", "cards/orca/history/"):
        with django_assert_max_num_queries(7):
            api.get(DRAFT + route)
