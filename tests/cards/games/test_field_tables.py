"""A game's field table matches its cards, and each kind of field works with no more said."""

import pytest

from cards.draft.card_controls import control_kinds
from cards.files.reading.values import CellReader
from cards.games.animalia.catalog import Animalia
from cards.plugins.fields import Choice, Flag, Number, Search, Special, Text, Wording, Words
from cards.plugins.registry import GAMES
from cards.search.scope import SearchScope
from cards.search.syntax import parse_query
from cards.search.table import field_filters
from tests.cards.helpers import release_of, stack

SEARCH = Search("x", "x:1")


def game_with(field):
    return type("OneField", (Animalia,), {"field_table": [field]})()


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_table_has_each_field_of_the_definition_once(game):
    defined = game.definition_to_json(game.blank_card()).keys() - {"slug", *game.computed_fields}
    assert sorted(field.name for field in game.field_table) == sorted(defined)


@pytest.mark.parametrize(
    ("field", "typed", "value", "other", "term"),
    [
        (Number("damage", "X", search=SEARCH), "0", 0, 2, "x<1"),
        (Number("copy_limit", "X", search=SEARCH, optional=True), "0", 0, None, "x<1"),
        (Text("family", "X", search=SEARCH), "Sea Otter", "Sea Otter", "Seal", "x:otter"),
        (Wording("free_text", "X", search=SEARCH), "It swims.", "It swims.", None, "x:wim"),
        (Words("traits", "X", search=SEARCH), "Shy, Wet", ["Shy", "Wet"], ["Dry"], "x:wet"),
        (Flag("basic", "X", search=SEARCH), "No", False, None, "x:no"),
        (Flag("retired", "X", search=SEARCH, optional=True), "yes", True, False, "x:yes"),
        (Choice("species", "X", {"a": "Ant", "b": "Bee"}, search=SEARCH), "a", "a", "b", "x:ant"),
    ],
)
def test_a_kind_has_a_control_a_cell_reader_and_a_filter(field, typed, value, other, term):
    game = game_with(field)
    release = release_of(
        stack("found", "Found", **{field.name: value}),
        stack("other", "Other", **{field.name: other}),
    )
    assert control_kinds(game, {})[field.name].read(typed, release.pool) == value
    assert CellReader(game, {}).read(field.name, typed) == value
    (search_filter,), scope = field_filters(game, {}), SearchScope(release)
    assert search_filter.match(parse_query(term).parts[0], scope) == scope.with_slugs(["found"])


@pytest.mark.parametrize("feature", [control_kinds, CellReader, field_filters])
def test_a_special_field_has_no_default(feature):
    with pytest.raises(TypeError, match="cost"):
        feature(game_with(Special("cost", "Cost", search=SEARCH)), {})
