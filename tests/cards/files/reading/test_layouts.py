import pytest

from tests.cards.files.reading.samples import fault, read, values

pytestmark = pytest.mark.django_db

CHANGES = [
    {"card": "Orca", "field": "attack", "value": 9, "reason": "Too weak."},
    {"card": "Seal", "field": "defense", "from": 2, "to": 7},
    {"card": "Orca", "field": "corpseValue", "op": "set", "value": 1},
]
CHANGE_LOG = "Card,Stat,Old,New\nOrca,Attack,5,9\nSeal,Defense,2,7\nOrca,Carcass,5,1\n"


@pytest.mark.parametrize("content", [{"name": "Balance", "changes": CHANGES}, CHANGE_LOG])
def test_a_list_of_changes_is_read_card_by_card(content):
    assert values(content) == {"orca": {"damage": 9, "corpse_value": 1}, "seal": {"defense": 7}}


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ({"field": "defense", "value": "many"}, "not a whole number"),
        ({"field": "defense", "op": "add", "value": 1}, "can only set"),
        ({"field": "attack", "value": 8}, "already on row 1"),
        ({"field": "defense", "value": 1, "to": 2}, "more than one"),
        ({"value": 1}, "which field"),
    ],
)
def test_a_bad_change_is_refused_on_its_own_row(row, cause):
    found = fault([*CHANGES, {"card": "Orca"} | row])
    assert found.place.row == 4
    assert cause in found.cause


def test_numbered_columns_are_read_together():
    sheet = (
        "Name,Cost 1,Cost 2,Cost 3,Yield1,Yield2,Keyword #1,Keyword #2,Ability 1,Ability 2\n"
        'Orca,2x Kelp,Small,Aquatic,Large,Bird,"Dive, Hunt",Fly,Rest.,Draw.\n'
        "Seal,Kelp,?,,Small,-,-,-,,\n"
    )
    assert values(sheet) == {
        "orca": {
            "cost": "2[Kelp] [Small] [Aquatic]",
            "yield": {"Large": 1, "Bird": 1},
            "keywords": ["Dive", "Hunt", "Fly"],
            "free_text": "Rest.\nDraw.",
        },
        "seal": {"cost": None, "yield": {"Small": 1}, "keywords": []},
    }


def test_a_numbered_column_beside_the_plain_one_is_not_added_to_it():
    assert values("Name,Cost,Cost 1\nOrca,Kelp,Grass\n") == {"orca": {"cost": "[Kelp]"}}


def test_a_layer_that_the_file_switches_off_is_left_out():
    on = {"name": "now", "enabled": True, "cards": {"Orca": {"attack": 9}}}
    off = {"name": "idea", "enabled": False, "cards": {"Seal": {"attack": 7}}}
    assert values({"layers": [on, off]}) == {"orca": {"damage": 9}}
    assert "“idea” is switched off" in read({"layers": [on, off]}).notices[0]
