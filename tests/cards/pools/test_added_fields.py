"""A field that a game gains stays out of a pool's hash while it holds its default."""

import msgspec
import pytest

from cards.games.animalia.catalog import Animalia
from cards.plugins.fields import Number, Words
from cards.pools.layering import Base, CardStack, Patch, resolve_pool
from cards.pools.resolved import ResolvedPool, content_hash, format_hash
from cards.pools.shipped import shipped_data, shipped_pool
from engine.animalia.cards.definition import CardDefinition
from engine.animalia.cards.format import Format
from engine.core.schema import DefinitionError

ADDED = {"speed": None, "size": 3, "habits": [], "weight": None}


class LaterCard(CardDefinition, frozen=True, kw_only=True):
    speed: int | None = None
    size: int = 3
    habits: tuple[str, ...] = ()
    weight: int | None = None


class LaterFormat(Format, frozen=True, kw_only=True):
    mulligans: int = 1
    time_limit: int | None = 30


class LaterAnimalia(Animalia):
    definition_type = LaterCard
    format_type = LaterFormat
    field_table = (
        *Animalia.field_table,
        Number("speed", "Speed", optional=True, types=["animalia"]),
        Number("size", "Size", optional=True),
        Words("habits", "Habits", optional=True),
        Number("weight", "Weight", types=["animalia"]),
    )

    def parse_definition(self, values, card_format):
        added = {name: value for name, value in values.items() if name in ADDED}
        earlier = {name: value for name, value in values.items() if name not in ADDED}
        card = super().parse_definition(earlier, card_format)
        return LaterCard(**msgspec.structs.asdict(card), **added)


LATER = LaterAnimalia()


def later_pool(settings=None, **orca):
    """Release 0.56 as a later program resolves it, with these settings and values for the Orca."""
    data = shipped_data("animalia")
    edits = (Patch("edits", orca),) if orca else ()
    stacks = [
        CardStack(s.slug, s.base, edits if s.slug == "orca" else (), s.other_names)
        for s in data.stacks
    ]
    return resolve_pool(LATER, data.format | (settings or {}), stacks)


def test_new_fields_and_settings_leave_a_published_hash_as_it_is():
    pool = later_pool()
    orca = pool.cards["orca"]
    assert (orca.record.values["size"], orca.sources["weight"]) == (3, "unknown")
    assert pool.format_values["mulligans"] == 1
    assert pool.hash == shipped_pool("animalia", "0.56").hash


def test_a_new_setting_leaves_an_exported_formats_hash_as_it_is():
    exported = content_hash(shipped_pool("animalia", "0.56").format_values)
    assert format_hash(LATER, later_pool().format_values) == exported
    assert format_hash(LATER, later_pool({"mulligans": 2}).format_values) != exported


@pytest.mark.parametrize("setting", [{"mulligans": 0}, {"time_limit": None}])
def test_a_new_setting_counts_once_it_leaves_its_default(setting):
    assert later_pool(setting).hash != later_pool().hash


@pytest.mark.parametrize(
    ("field", "one", "other"), [("speed", 0, 1), ("size", 3, 4), ("habits", [], ["Shy"])]
)
def test_a_new_field_counts_once_it_leaves_its_default(field, one, other):
    assert later_pool(**{field: one}).hash != later_pool(**{field: other}).hash


def test_a_card_stored_before_a_field_was_added_reads_like_a_new_one():
    stored = shipped_pool("animalia", "0.56")
    records = [card.record for card in stored.cards.values()]
    pool = ResolvedPool(LATER, stored.format_values, records)
    assert pool.cards["orca"].record == later_pool().cards["orca"].record
    assert pool.hash == stored.hash


def test_an_optional_field_is_refused_on_a_type_that_lacks_it():
    storm = CardStack("storm", Base({"name": "Storm", "type": "event", "speed": 0}))
    with pytest.raises(DefinitionError, match="a card of type event has no speed"):
        resolve_pool(LATER, {}, [storm])
