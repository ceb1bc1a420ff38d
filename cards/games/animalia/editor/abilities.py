"""The abilities of the card form, which travel as JSON in a hidden control."""

from typing import Any

import msgspec

from cards.games.animalia.catalog import ANIMALIA
from cards.pools.resolved import ResolvedPool
from engine.animalia.cards.abilities import Ability
from engine.animalia.cards.filters import REFERENCE_SOURCES
from engine.animalia.cards.terms import Scope, check_all
from engine.animalia.cards.wording import ability_text, tokens_made
from engine.core.errors import InputError
from engine.core.schema import DefinitionError, convert

_ANYWHERE = frozenset({*REFERENCE_SOURCES, "invocation"})


def read_abilities(text: str, _: object = None) -> list[Any]:
    try:
        return msgspec.json.decode(text or "[]", type=list[Any])
    except (msgspec.DecodeError, RecursionError) as error:
        raise InputError("invalid_request", "The abilities could not be read.") from error


def same_abilities(text: str) -> str:
    """One spelling, so that a detail which was switched on and off again is no change."""
    try:
        abilities = convert(read_abilities(text), tuple[Ability, ...], "")
    except InputError:
        return text
    return msgspec.json.encode(abilities).decode()


def wordings(text: str, pool: ResolvedPool) -> list[str]:
    try:
        abilities = read_abilities(text)
    except InputError:
        return []
    return [_wording(raw, pool) for raw in abilities]


def _wording(raw: object, pool: ResolvedPool) -> str:
    """Each ability on its own, so that one unfinished does not blank the rest."""
    try:
        typed = convert([raw], tuple[Ability, ...], "")
        (ability,) = check_all(typed, Scope(ANIMALIA.format_of(pool), _ANYWHERE), "")
    except DefinitionError:
        return ""
    made = (slug for slug in tokens_made(ability) if slug in pool.cards)
    return ability_text(ability, {slug: ANIMALIA.definition_of(pool.cards[slug]) for slug in made})
