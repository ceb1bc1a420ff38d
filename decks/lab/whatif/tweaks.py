"""Unsaved changes. They make a pool in memory, and nothing is written to the catalog."""

from dataclasses import dataclass, replace

import msgspec

from cards.draft.editing.checks import checked_values
from cards.plugins.game import Values
from cards.pools.lookup import OpenRelease
from cards.pools.resolved import CardRecord, PoolCard, ResolvedPool
from decks.lab.tried_cards import pool_with
from engine.core.errors import InputError
from engine.core.schema import DefinitionError

# The source of a value that is only being tried.
UNSAVED = "unsaved"


@dataclass(frozen=True)
class Tweak:
    """New values for fields of one card or, without a card, for the format's numbers."""

    card: str | None
    values: Values


def tweaked(release: OpenRelease, tweak: Tweak) -> OpenRelease:
    """Return the release with a change applied in memory. Nothing is written to the catalog."""
    pool = release.pool
    if tweak.card is None:
        _check_rules(pool, tweak.values)
        return replace(release, pool=pool_with(pool, [], pool.format_values | tweak.values))
    record = _record(release.card(tweak.card), tweak.values, pool)
    return replace(release, pool=pool_with(pool, [record], pool.format_values))


def _check_rules(pool: ResolvedPool, values: Values) -> None:
    try:
        pool.game.check_format(pool.game.parse_format(pool.format_values | values))
    except DefinitionError as error:
        raise InputError(error.code, error.reason) from None


def _record(card: PoolCard, values: Values, pool: ResolvedPool) -> CardRecord:
    game, old = pool.game, card.record
    try:
        whole = old.values | checked_values(game, card.slug, values)
        definition = game.parse_definition(whole, pool.format)
        new = game.definition_to_json(definition)
        made = {s: pool.cards[s].definition for s in game.references(new) if s in pool.cards}
        game.check_references(definition, list(made.values()))
    except DefinitionError as error:
        raise InputError(error.code, f"{card.name}: {error.reason}") from None
    moved = (field for field in values if new[field] != old.values.get(field))
    sources = old.sources | dict.fromkeys(moved, UNSAVED)
    text = game.wording(definition, made | {card.slug: definition})
    return msgspec.structs.replace(old, values=new, text=text, sources=sources)
