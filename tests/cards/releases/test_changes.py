import pytest

from cards.pools.differences import compare_cards, compare_pools
from tests.cards.helpers import DRAW, otter, pool_of, stack

PROPOSED = ("proposals", {"defense": 3})


def found(before, after):
    return [
        (c.field, c.before.marked, c.after.marked, c.nature) for c in compare_cards(before, after)
    ]


@pytest.mark.parametrize(
    ("before", "after", "expected"),
    [
        ([], [("edits", {"damage": 5})], ("damage", "2", "5", "game")),
        ([], [("edits", {"damage": None})], ("damage", "2", "unknown", "game")),
        ([], [("edits", {"defense": 0})], ("defense", "unknown", "0", "filled")),
        ([], [("edits", {"keywords": []})], ("keywords", "unknown", "none", "filled")),
        ([], [PROPOSED], ("defense", "unknown", "3†", "proposal")),
        ([PROPOSED], [], ("defense", "3†", "unknown", "proposal")),
        ([PROPOSED], [PROPOSED, ("edits", {"defense": 4})], ("defense", "3†", "4", "filled")),
        ([PROPOSED], [PROPOSED, ("edits", {"defense": 3})], ("defense", "3†", "3", "filled")),
        ([], [("edits", {"copy_limit": 0})], ("copy_limit", "not set", "0", "game")),
        ([], [("edits", {"name": "Sea Otter"})], ("name", "Otter", "Sea Otter", "game")),
        ([], [("edits", {"free_text": "Floats."})], ("free_text", "unknown", "Floats.", "filled")),
        (
            [("edits", {"free_text": "Floats."})],
            [("edits", {"free_text": "Sinks."})],
            ("free_text", "Floats.", "Sinks.", "game"),
        ),
    ],
)
def test_each_change_is_told_once_with_whose_value_it_was(before, after, expected):
    assert found(otter(*before), otter(*after)) == [expected]


def test_a_value_that_only_moves_between_layers_is_no_change():
    assert not found(otter(), otter(("edits", {"damage": 2})))
    assert not found(otter(("a", {"damage": 7})), otter(("b", {"damage": 7})))


def test_abilities_are_shown_in_words():
    edit = ("edits", {"abilities": [DRAW]})
    changes = found(otter(keywords=["Dive"]), otter(edit, keywords=["Dive"]))
    assert changes == [("abilities", "unknown", otter(edit).text, "filled")]


def test_pools_differ_by_identity_and_not_by_name():
    before = pool_of(stack("a", "Ant"), stack("b", "Bee"), stack("c", "Cod"), stack("e", "Eel"))
    after = pool_of(
        *(stack("a", "Bee"), stack("c", "Cod", retired=True), stack("d", "Ant"), stack("e", "Eel")),
        victory_target=30,
    )
    changes = compare_pools(before, after)
    assert [card.slug for card in (*changes.added, *changes.removed)] == ["d", "b"]
    assert [change.after.slug for change in (*changes.renamed, *changes.retired)] == ["a", "c"]
    assert [(c.field, c.before.value, c.after.value) for c in changes.format] == [
        ("victory_target", 40, 30)
    ]
    assert changes.slugs == set("abcd")
    assert not compare_pools(after, after)
