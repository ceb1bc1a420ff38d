import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.animalia.cards.costs import CostColumn, format_cost, parse_cost
from engine.animalia.cards.format import Format
from engine.core.schema import DefinitionError

FORMAT = Format()


def test_it_reads_counts_and_compound_columns():
    assert parse_cost("2[Kelp] [Aquatic+Bird] [Aquatic]", FORMAT) == (
        CostColumn(("Kelp",), 2),
        CostColumn(("Aquatic", "Bird"), 1),
        CostColumn(("Aquatic",), 1),
    )


@pytest.mark.parametrize(
    ("typed", "canonical"),
    [
        ("", ""),
        ("[kelp][KELP]", "2[Kelp]"),
        ("[Small + Aquatic] [Aquatic+Small]", "2[Small+Aquatic]"),
        ("[Apex] [titan+Insect]", "[Paragon] [Giant+Insect]"),
        ("[Plankton+Plankton]", "[Plankton+Plankton]"),
    ],
)
def test_it_has_one_canonical_spelling(typed, canonical):
    assert format_cost(parse_cost(typed, FORMAT)) == canonical


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("[Klep]", "Did you mean Kelp"),
        ("Kelp", "cannot read “Kelp”"),
        ("[Kelp] 2", "cannot read “2”"),
        ("[Kelp+Small]", "only Yields can share"),
        ("[Blood+Small]", "only Yields can share"),
        ("0[Kelp]", "from 1 to 999"),
        ("1000[Kelp]", "from 1 to 999"),
        ("[]", "not a known cost symbol"),
        ("[Exhaust]", "not a known cost symbol"),
    ],
)
def test_it_refuses_what_it_cannot_read(typed, cause):
    with pytest.raises(DefinitionError, match=cause):
        parse_cost(typed, FORMAT)


@given(st.lists(st.sampled_from([*"[]+ 129", "Kelp", "Small", "Apex", "[Bird]", "[Any]"])))
def test_any_text_is_refused_or_survives_a_round_trip(parts):
    try:
        columns = parse_cost("".join(parts), FORMAT)
    except DefinitionError as error:
        assert error.path == "cost"
    else:
        assert parse_cost(format_cost(columns), FORMAT) == columns
