import pytest

from cards.pools.shipped import shipped_data, shipped_pool
from engine.core.errors import InputError
from tests.cards.helpers import DRAW, HINT, OTTER, PROPOSED_DRAW, RELEASES, SMALL_GAME


def test_the_rulebook_release_holds_nothing_of_ours():
    for card in shipped_pool("animalia", "0.56").cards.values():
        assert set(card.sources.values()) <= {"rulebook", "partial", "unknown"}, card
        assert "†" not in card.text, card


def test_the_playtest_release_keeps_every_stated_value():
    playtest = shipped_pool("animalia", "0.56-playtest.1").cards
    for slug, card in shipped_pool("animalia", "0.56").cards.items():
        stated = [field for field, source in card.sources.items() if source == "rulebook"]
        for field in stated:
            assert playtest[slug].record.values[field] == card.record.values[field], (slug, field)
            assert playtest[slug].sources[field] == "rulebook"


def test_an_unknown_release_names_the_choices():
    with pytest.raises(InputError, match=r"0\.56, 0\.56-playtest\.1"):
        shipped_pool("animalia", "0.57")


def test_an_invented_card_exists_only_under_its_layer(ship):
    ship()
    assert list(shipped_pool("animalia", "1.0").cards) == ["kelp", "otter"]
    assert list(shipped_pool("animalia", "1.0-play").cards) == ["kelp", "newt", "otter"]


def test_a_starter_adds_up_its_lines_under_any_name(ship):
    ship({"starters/river.txt": "\ufeff2 Otter\r\n\r\n1 lutra \r\n"})
    assert shipped_data("animalia").starters[0].cards == {"otter": 3}


def proposing(field, known, proposed):
    return {
        "cards/a.yaml": {"otter": OTTER | {field: known, "partial": [field]}},
        "proposals/a.yaml": {"otter": {field: proposed}},
    }


@pytest.mark.parametrize(
    ("field", "known", "proposed"),
    [
        ("yield", {"Apex": 1}, {"Paragon": 1, "Large": 1}),
        ("cost", "[Large+Aquatic]", "[Kelp] 2[Aquatic+Large]"),
        ("keywords", ["Dive"], ["Hunt", "dive"]),
        ("abilities", [DRAW, HINT], [DRAW, PROPOSED_DRAW]),
    ],
)
def test_a_proposal_may_add_to_a_known_part(ship, field, known, proposed):
    ship(proposing(field, known, proposed))
    assert shipped_pool("animalia", "1.0-play").cards["otter"].proposed_fields == [field]


@pytest.mark.parametrize(
    ("field", "known", "proposed"),
    [
        ("yield", {"Small": 2}, {"Small": 1, "Aquatic": 1}),
        ("yield", {"Small": 1}, None),
        ("cost", "2[Kelp]", "[Kelp] 3[Tree]"),
        ("keywords", ["Dive"], ["Hunt"]),
        ("damage", 3, 2),
        ("abilities", [DRAW], [PROPOSED_DRAW]),
    ],
)
def test_a_proposal_must_keep_the_known_part(ship, field, known, proposed):
    ship(proposing(field, known, proposed))
    with pytest.raises(InputError, match=f"otter: the proposal for {field} drops"):
        shipped_data("animalia")


def manifest(**changes):
    return {"releases.yaml": SMALL_GAME["releases.yaml"] | changes}


@pytest.mark.parametrize(
    ("changes", "fault"),
    [
        ({"proposals/a.yaml": {"otter": {"damage": 2}}}, "the rulebook states damage"),
        ({"proposals/a.yaml": {"oter": {"damage": 2}}}, "oter: there is no such card"),
        ({"proposals/a.yaml": {"kelp": {"damage": 2}}}, "damage does not apply"),
        ({"proposals/a.yaml": {"otter": {"abilities": [DRAW]}}}, "needs `proposed: true`"),
        ({"proposals/a.yaml": {"otter": {"defence": 2}}}, "defence"),
        ({"cards/c.yaml": {"otter": OTTER}}, "c.yaml: otter is also in a.yaml"),
        ({"cards/c.yaml": "a: {name: A}\na: {name: B}"}, "line 2: a is given twice"),
        ({"cards/c.yaml": "A b: {name: A}"}, "is not a slug"),
        ({"cards/c.yaml": "a: {name: A, partial: [cost]}"}, "cost is called partial"),
        ({"cards/c.yaml": "a: {name: A, also_named: B}"}, "also_named"),
        ({"cards/c.yaml": "a: ["}, "c.yaml"),
        ({"cards/c.yaml": b"a: {name: Cr\xe8che}"}, "UTF-8"),
        ({"starters/river.txt": "4 Oter"}, "river.txt: line 1"),
        ({"starters.yaml": {"lake": {"name": "Lake"}}}, "lake.txt"),
        (manifest(default="2.0"), "is not a release"),
        (manifest(releases=[*RELEASES, {"name": "draft"}]), "reserved"),
        (manifest(releases=[{"name": "1.0-play", "layers": ["x"]}]), "only shipped layer"),
    ],
)
def test_a_faulty_fixture_is_refused_with_its_cause(ship, changes, fault):
    ship(changes)
    with pytest.raises(InputError, match=fault):
        shipped_data("animalia")
