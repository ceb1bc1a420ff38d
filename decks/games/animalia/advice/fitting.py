"""Whether a kind of card could ever fit a filter. The engine's test needs a moment of a game."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from decks.games.animalia.advice.kinds import Grants, Kind
from engine.animalia.cards.abilities import Ability
from engine.animalia.cards.filters import Filter

# True: always. False: never. None: it may, or it is not known.
Answer = bool | None


class Asker(NamedTuple):
    """The card that has a cost or filter, and the ability that holds it."""

    kind: Kind
    ability: Ability | None = None


class Subject(NamedTuple):
    """One of your cards, with all that it might be granted and the keywords that it might lose."""

    kind: Kind
    grants: Grants
    losable: Collection[str]


def may_fit(filter: Filter, subject: Subject, asker: Asker) -> bool:
    """Return whether a card could match a filter at any moment of any game.

    The engine's own test needs a game in progress. `other` is left to the caller, who knows how
    many copies there are.
    """
    if filter.card_type not in ("card", subject.kind.card.type):
        return False
    return False not in _answers(filter, subject, asker)


def _answers(filter: Filter, subject: Subject, asker: Asker) -> Iterator[Answer]:
    kind, grants, losable = subject
    card, unknown = kind.card, kind.unknown
    yield filter.controller != "opponent"
    for word in filter.yields:
        yield word in card.yields or _perhaps(word in grants.yields or "yield" in unknown)
    for word in filter.traits:
        yield word in card.traits or _perhaps(word in grants.traits or "traits" in unknown)
    for word in filter.keywords:
        if word in card.keywords:
            yield None if word in losable else True
        else:
            yield _perhaps(word in grants.keywords or "keywords" in unknown)
    if filter.resource_type:
        yield filter.resource_type in card.resource_types or _perhaps("resource_types" in unknown)
    if filter.name:
        yield filter.name == card.name
    if filter.family:
        yield None if "family" in unknown else filter.family == card.family
    if filter.same_family:
        yield share_family(kind, asker.kind)
    if filter.basic is not None:
        yield None if "basic" in unknown else filter.basic == card.basic
    if filter.token is not None:
        yield filter.token == card.token
    if filter.with_this_ability:
        yield _perhaps(asker.ability in card.abilities or "abilities" in unknown)
    if filter.other or filter.damaged or (filter.max_damage, filter.max_defense) != (None, None):
        yield None
    if filter.any_of:
        yield _fits_one(filter.any_of, subject, asker)
    if filter.none_of:
        barred = _fits_one(filter.none_of, subject, asker)
        yield None if barred is None else not barred


def share_family(one: Kind, other: Kind) -> Answer:
    known = [kind.card.family for kind in (one, other) if "family" not in kind.unknown]
    if not all(known):
        return False
    return known[0] == known[1] if len(known) == 2 else None


def _fits_one(filters: tuple[Filter, ...], subject: Subject, asker: Asker) -> Answer:
    best: Answer = False
    for inner in filters:
        if inner.type in (None, "card", subject.kind.card.type):
            answers = set(_answers(inner, subject, asker))
            if answers == {True}:
                return True
            best = best if False in answers else None
    return best


def _perhaps(possible: bool) -> Answer:
    return None if possible else False
