"""The comparisons behind the promises tell a break from an addition."""

import pytest

from tests.promises import openapi, surfaces

GONE = object()
DECKS = "paths|/api/v1/decks/|"
SHAPES = "components|schemas|"
TEXT = {"type": "string"}
SORT = {"in": "query", "name": "sort", "schema": TEXT}


def after(place, change):
    """The breaks of today's schema, with one place changed."""
    old = openapi.current_schema()
    *steps, last = place.split("|")
    new = part = dict(old)
    for step in steps:
        part[step] = dict(part[step])
        part = part[step]
    if change is GONE:
        del part[last]
    else:
        part[last] = change(part[last]) if callable(change) else change
    return list(openapi.breaks(old, new))


@pytest.mark.parametrize(
    ("place", "change", "told"),
    [
        ("paths|/api/v1/odds/", GONE, "POST /api/v1/odds/ is gone"),
        (DECKS + "post", GONE, "POST /api/v1/decks/ is gone"),
        (DECKS + "get|operationId", "decks", "id is no longer"),
        (DECKS + "get|parameters", lambda was: was[1:], "query parameter author is gone"),
        (DECKS + "get|parameters", lambda was: [*was, SORT | {"required": True}], "sort is now"),
        (DECKS + "get|security", [{"tokenAuth": []}], "needs a token"),
        (DECKS + "post|responses|201", GONE, "201 is gone"),
        (SHAPES + "DeckProblem|properties|line", GONE, "problems[].line is gone"),
        (SHAPES + "BossCard|properties|power", GONE, "power is gone"),
        (SHAPES + "Share|properties|low", TEXT, "low is no longer number"),
        (SHAPES + "Deck|properties|name|nullable", True, "name can now be null"),
        (SHAPES + "Deck|required", lambda was: was[1:], "may now be missing"),
        (SHAPES + "VisibilityEnum|enum", lambda was: was[1:], "no longer be private"),
        (SHAPES + "NewDeckRequest|required", ["list", "name"], "body.name is now required"),
        (SHAPES + "NewDeckRequest|properties|name|maxLength", 5, "stricter maxLength"),
    ],
)
def test_a_break_of_the_schema_is_told(place, change, told):
    assert any(told in found for found in after(place, change))


@pytest.mark.parametrize(
    ("place", "change"),
    [
        ("paths|/api/v1/trades/", {"get": {}}),
        (DECKS + "get|parameters", lambda was: [SORT, *was]),
        (SHAPES + "Deck|properties|colour", TEXT),
        (SHAPES + "VisibilityEnum|enum", lambda was: [*was, "friends"]),
        (SHAPES + "NewDeckRequest|properties|colour", TEXT),
        (SHAPES + "NewDeckRequest|required", GONE),
    ],
)
def test_an_addition_to_the_schema_passes(place, change):
    assert after(place, change) == []


@pytest.mark.parametrize(
    ("present", "told"),
    [
        (["judge", "judge --json takes no value", "judge --quiet takes no value"], []),
        (["judge", "judge --json takes no value", "trade", "trade argument 1 is required"], []),
        (["judge"], ["gone: judge --json takes no value"]),
        (
            ["judge", "judge --json takes no value", "judge --game is required"],
            ["new: judge --game is required"],
        ),
    ],
)
def test_a_list_may_grow_but_demand_no_more(present, told):
    promised = ["judge", "judge --json takes no value", "judge argument 1 is required"]
    assert list(surfaces.breaks(promised, present)) == told
