from fractions import Fraction
from math import comb

import msgspec

from cards.pools.lookup import open_release
from decks.games.animalia.analysis.api import HAND_EXAMPLES, LIST_EXAMPLE, ODDS_EXAMPLES
from decks.games.animalia.analysis.numbers import DeckNumbers, numbers_of
from tests.decks.helpers import made_up, made_up_release, read


def numbers(text, release=None):
    return numbers_of(
        read(text, open_release(name=release) if isinstance(release, str) else release)
    )


def rows(balances):
    return {row.label: (row.supply.value, row.demand.value, row.largest) for row in balances}


def row(balances, label):
    return next(one for one in balances if one.label == label)


def animal(slug, corpse_value=0, cost="", **yields):
    return made_up(slug, type="animalia", corpse_value=corpse_value, cost=cost, **{"yield": yields})


def test_types_count_the_zoo_and_leave_out_aliens_and_the_maybe_pile():
    found = numbers("5 Kelp\n2 Bamboo\n4 Seal\n3 Breeding Program\nMaybeboard\n2 Orca\n1 Seel")
    assert [(t.label, t.copies.value) for t in found.types] == [("Resource", 7), ("Animalia", 4)]
    assert (found.zoo_size, found.aliens) == (11, 3)


def test_a_resource_supplies_each_of_its_types_and_a_cost_counts_for_each_copy():
    supplies = numbers("5 Bush\n2 Bamboo\n3 Moose\n1 Reindeer\n2 Fungi")
    assert rows(supplies.resources) == {"Bush": (7, 15, 4), "Tree": (2, 10, 3), "Fungi": (2, 0, 0)}
    assert [(cost.label, cost.demand.value) for cost in supplies.other_costs] == [("Animalia", 2)]


def test_a_total_counts_units_of_yield_and_a_stacked_column_counts_bodies():
    release = made_up_release(
        animal("krill", Plankton=2),
        animal("fish", Small=1, Aquatic=3),
        animal("vole", Small=1),
        animal("whale", cost="6[Plankton] 2[Small+Aquatic] [Aquatic+Small] [Blood] [Bird]"),
    )
    assert rows(numbers("4 Krill\n3 Fish\n1 Vole\n2 Whale", release).yields) == {
        "Plankton": (8, 12, 6),
        "Small+Aquatic": (3, 6, 3),
        "Blood": (6, 2, 1),
        "Bird": (0, 2, 1),
        "Aquatic": (9, 0, 0),
        "Small": (4, 0, 0),
    }


def test_tokens_are_named_beside_the_supply():
    plankton = row(numbers("9 Bull Kelp\n1 Minke").yields, "Plankton")
    assert (plankton.supply.value, plankton.demand.value) == (0, 6)
    assert [token.card for token in plankton.tokens] == ["plankton-biomass"]


def test_the_aliens_and_their_deckend_ask_for_four_paragons():
    assert rows(numbers("2 Orca\n3 Breeding Program").yields)["Paragon"] == (2, 4, 1)


def test_an_unknown_cost_leaves_the_demand_unknown():
    demand = row(numbers("4 Ice Krill\n2 Pufferfish", "0.56").resources, "Kelp").demand
    assert (demand.value, demand.at_least) == (None, 8)
    assert [(part.card, part.copies) for part in demand.unknown] == [("pufferfish", 2)]


def test_an_unknown_yield_leaves_the_supply_unknown():
    release = made_up_release(animal("krill", Plankton=2), made_up("blob", type="animalia"))
    supply = row(numbers("4 Krill\n1 Blob", release).yields, "Plankton").supply
    assert (supply.value, supply.at_least) == (None, 8)


def test_a_misspelt_card_could_be_anything():
    found = numbers("9 Kelp\n4 Seel")
    assert [(t.type, t.copies.value) for t in found.types] == [("resource", 9), (None, 4)]
    assert rows(found.resources) == {"Kelp": (None, None, 0)}
    assert found.exposure.total.value is None


def test_the_proposed_part_of_a_figure_is_kept_apart():
    total = numbers("4 Seal\n2 Orca").exposure.total
    orca = open_release().card("orca").definition.corpse_value
    assert (total.value, total.proposed) == (12 + 2 * orca, 2 * orca)
    assert {part.card: part.proposed for part in total.cards} == {"orca": True, "seal": False}


def test_a_proposed_cost_is_kept_apart_from_a_stated_one():
    kelp = row(numbers("4 Ice Krill\n3 Herring").resources, "Kelp")
    assert kelp.demand.at_least - kelp.demand.proposed == 8
    assert {part.card: part.proposed for part in kelp.demand.cards} == {
        "herring": True,
        "ice-krill": False,
    }


def test_an_unknown_corpse_value_is_not_taken_for_nothing():
    exposure = numbers("60 Kelp\n4 Seal\n2 Orca", "0.56").exposure
    assert (exposure.total.value, exposure.total.at_least) == (None, 12)
    assert (exposure.per_damage, exposure.target_by_damage) == (None, None)
    assert [(worth.corpse_value, worth.copies.value) for worth in exposure.by_value] == [(3, 4)]


def test_direct_hits_collect_the_formats_target_with_exact_odds():
    cards = animal("big", 5), animal("nil", 0), made_up("rock")
    release = made_up_release(*cards, victory_target=10, hand_size=2)
    exposure = numbers("2 Big\n3 Nil\n5 Rock", release).exposure
    assert (exposure.total.value, exposure.per_damage) == (10, 1)
    assert exposure.target_by_damage == [float(Fraction(comb(n, 2), 45)) for n in range(9)]
    assert exposure.even_chance_at == 8


def test_a_zoo_over_the_limit_keeps_its_totals(set_limits):
    set_limits(odds_cards=10)
    exposure = numbers("9 Kelp\n4 Seal").exposure
    assert (exposure.total.value, exposure.target_by_damage) == (12, None)


def test_the_route_gives_what_the_schema_describes_and_the_decks_food_web(api):
    answer = api.get("/api/v1/decks/bears/numbers/").json()
    assert msgspec.to_builtins(msgspec.convert(answer, DeckNumbers)) == answer
    assert api.get(answer["food_web_url"]).json()["deck"] == "bears"


def test_the_numbers_of_the_example_list(api):
    bushes = {"card": "bush", "name": "Bush", "copies": 9, "each": 1, "proposed": False}
    nine = {"value": 9, "at_least": 9, "proposed": 0, "cards": [bushes], "unknown": []}
    nothing = {"value": 0, "at_least": 0, "proposed": 0, "cards": [], "unknown": []}
    answer = api.post("/api/v1/numbers/", LIST_EXAMPLE.value, content_type="text/plain")
    assert answer.json() == {
        "release": "0.56-playtest.1",
        "zoo_size": 9,
        "aliens": 0,
        "unread_lines": [],
        "types": [{"type": "resource", "label": "Resource", "copies": nine}],
        "resources": [
            {
                "label": "Bush",
                "supply": nine,
                "demand": nothing,
                "largest": 0,
                "largest_is_proposed": False,
                "tokens": [],
            }
        ],
        "yields": [],
        "other_costs": [],
        "exposure": {
            "total": nothing,
            "per_damage": 0.0,
            "victory_target": 40,
            "by_value": [],
            "target_by_damage": [0.0, 0.0, 0.0],
            "even_chance_at": None,
        },
        "food_web_url": None,
    }


def test_the_odds_of_the_examples(api):
    one_seal, another = (api.post("/api/v1/odds/", one.value) for one in ODDS_EXAMPLES)
    seat = {
        "cards": 7,
        "keep": {"value": 0.1, "exact": "1/10"},
        "mulligan": {"value": 0.2, "exact": "1/5"},
    }
    opening = {"turn": 0, "first": seat, "second": seat}
    answer = one_seal.json()
    assert answer.pop("by_turn")[0] == opening
    assert answer == opening | {
        "release": "0.56-playtest.1",
        "zoo_size": 70,
        "question": "1 Seal",
        "groups": [{"at_least": 1, "label": "1 Seal", "copies": 1, "cards": {"seal": 1}}],
        "overlap": "separate",
        "notes": [],
    }
    assert another.status_code == 200


def test_the_hands_of_the_examples(api):
    of_kelp, another = (api.post("/api/v1/hands/", one.value) for one in HAND_EXAMPLES)
    kelp = {"card": "kelp", "name": "Kelp"}
    assert of_kelp.json() == {
        "release": "0.56-playtest.1",
        "seed": 7,
        "seat": "first",
        "opening": [kelp] * 7,
        "redraw": [1, 4],
        "kept": [kelp] * 5,
        "replacements": [kelp] * 2,
        "draws": [{"turn": 1, "cards": [kelp]}],
        "aliens": [],
        "zoo_size": 62,
        "ended": False,
    }
    assert another.status_code == 200
