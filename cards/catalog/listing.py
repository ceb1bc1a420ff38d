"""The values on a card's line in a list, on the page and in the terminal."""

from cards.catalog.fields import FieldValue, field_values
from cards.pools.resolved import PoolCard
from cards.search.fields import NumberField
from cards.search.scope import Scope
from cards.search.table import table_of


def column_labels(scope: Scope) -> list[str]:
    game = scope.pool.game
    own = [game.field_labels[field] for field in game.list_fields]
    return [*own, *(field.label for field in table_of(game).listed)]


def row_values(card: PoolCard, scope: Scope) -> list[FieldValue | None]:
    """None for a field that does not apply to the card."""
    own = map(field_values(card).get, card.game.list_fields)
    return [*own, *(_number(field, card, scope) for field in table_of(card.game).listed)]


def _number(field: NumberField, card: PoolCard, scope: Scope) -> FieldValue | None:
    if (number := field.number(card, scope)) is None:
        return None
    return FieldValue(field.label, str(number), card.sources.get(field.key, ""), "")
