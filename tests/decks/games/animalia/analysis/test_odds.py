from fractions import Fraction
from math import comb

import pytest

from decks.games.animalia.analysis.odds import CardGroup, odds_of
from tests.decks.helpers import made_up, made_up_release, read, save

KELP_AND_KRILL = [
    {"at_least": 2, "cards": ["kelp"]},
    {"cards": ["Northern Krill", "ice-krill"]},
]


def ask(api, query="", **body):
    return api.post(f"/api/v1/odds/{query}", {"deck": "whales"} | body)


def exact(answer, seat="first", way="keep"):
    return Fraction(answer[seat][way]["exact"])


@pytest.mark.parametrize(
    ("turn", "seat", "cards"),
    [(0, "first", 7), (0, "second", 7), (1, "first", 8), (1, "second", 9), (3, "first", 12)],
)
def test_two_kelp_and_a_krill_match_the_textbook_sum(api, turn, seat, cards):
    ways = sum(
        comb(18, kelp) * comb(6, krill) * comb(46, cards - kelp - krill)
        for kelp in range(2, cards)
        for krill in range(1, cards - kelp + 1)
    )
    answer = ask(api, groups=KELP_AND_KRILL, turn=turn).json()
    assert answer["question"] == "2 Kelp and 1 of Northern Krill or Ice Krill"
    assert answer[seat]["cards"] == cards
    assert exact(answer, seat) == Fraction(ways, comb(70, cards))
    assert answer[seat]["keep"]["value"] == ways / comb(70, cards)


def test_a_rejected_card_cannot_be_its_own_replacement(api):
    answer = ask(api, groups=[{"cards": ["seal"]}], turn=1).json()
    # No Seal among 14 different cards, nor in one draw from the 63 after the shuffle.
    missed = Fraction(comb(66, 14), comb(70, 14)) * Fraction(59, 63)
    assert exact(answer, way="mulligan") == 1 - missed


def test_the_hand_and_the_draws_are_the_formats():
    cards = made_up("rare"), made_up("common")
    release = made_up_release(*cards, hand_size=2, draws=3, first_turn_draws=0)
    odds = odds_of(read("1 Rare\n9 Common", release), [CardGroup(1, ["rare"], "", 1)])
    assert [Fraction(row.first.keep.exact) * 10 for row in odds.by_turn[:5]] == [2, 2, 5, 8, 10]
    assert [Fraction(row.second.keep.exact) * 10 for row in odds.by_turn[:5]] == [2, 5, 8, 10, 10]


def test_a_search_makes_a_group_of_the_zoos_cards_that_it_finds(api):
    answer = ask(api, groups=[{"q": "t:resource or t:alien", "cards": ["seal", "Seal"]}]).json()
    assert answer["groups"][0]["cards"] == {"bull-kelp": 4, "kelp": 18, "oarweed": 2, "seal": 4}
    assert "proposed values" in answer["notes"][0]


def test_a_search_names_the_cards_that_it_may_have_misjudged(api):
    body = {"list": "9 Kelp\n1 Orca", "groups": [{"q": "dmg>=3"}]}
    notes = api.post("/api/v1/odds/?release=0.56", body).json()["notes"]
    assert "A search cannot read an unknown value, so it may have misjudged Orca." in notes


@pytest.mark.parametrize(("overlap", "kelp"), [("separate", 3), ("shared", 2)])
def test_overlapping_groups_count_as_asked_and_say_so(api, overlap, kelp):
    groups = [{"at_least": 2, "cards": ["kelp"]}, {"cards": ["kelp"]}]
    answer = ask(api, groups=groups, overlap=overlap).json()
    assert exact(answer) == exact(ask(api, groups=[{"at_least": kelp, "cards": ["kelp"]}]).json())
    assert "several groups" in answer["notes"][0]


def test_a_card_that_the_zoo_lacks_is_never_drawn(api):
    answer = ask(api, groups=[{"cards": ["breeding-program"]}]).json()
    assert exact(answer) == 0
    assert answer["notes"] == ["The Zoo holds no card for 1 Breeding Program."]


@pytest.mark.parametrize(
    ("body", "code", "words"),
    [
        ({"groups": [{"cards": ["kelp"]}, {"cards": ["seel"]}]}, "unknown_card", "Group 2: No"),
        ({"groups": [{"q": "dgm>3"}]}, "bad_query", "Did you mean dmg?"),
        ({"groups": [{}]}, "invalid_request", "Group 1 needs cards"),
        ({"groups": [{"atleast": 2, "cards": ["kelp"]}]}, "invalid_request", "atleast"),
        ({"groups": []}, "invalid_request", "groups"),
        ({"groups": [{"q": "kelp"}] * 7}, "invalid_request", "6"),
        ({"groups": KELP_AND_KRILL, "turn": 31}, "invalid_request", "30"),
        ({"groups": KELP_AND_KRILL, "list": "9 Kelp"}, "invalid_request", "either"),
    ],
)
def test_a_bad_question_is_refused_with_its_cause(api, body, code, words):
    answer = ask(api, **body)
    assert (answer.status_code, answer.json()["code"]) == (400, code)
    assert words in answer.json()["detail"]


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("9 Kelp\n4 Seel", "unknown_card"),
        ("3 Breeding Program", "empty_decklist"),
        ("251 Kelp", "limit_exceeded"),
    ],
)
def test_a_zoo_that_cannot_be_counted_is_refused(api, text, code):
    answer = api.post("/api/v1/odds/", {"list": text, "groups": [{"cards": ["kelp"]}]})
    assert answer.json()["code"] == code


def test_a_private_deck_is_its_owners_alone(owner, owner_api, stranger_api):
    slug = save(owner).slug
    assert ask(owner_api, deck=slug, groups=[{"q": f"in:{slug}"}]).status_code == 200
    assert ask(stranger_api, deck=slug, groups=KELP_AND_KRILL).status_code == 404
    assert ask(stranger_api, groups=[{"q": f"in:{slug}"}]).status_code == 400
    assert stranger_api.post("/api/v1/hands/", {"deck": slug}).status_code == 404
    assert stranger_api.get(f"/api/v1/decks/{slug}/numbers/").status_code == 404
