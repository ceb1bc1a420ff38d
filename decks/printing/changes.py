"""What to take out of a printed kit, and what to put in, to make it another."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from msgspec.structs import replace

from cards.faces.face import face_of
from cards.games.animalia.catalog import ANIMALIA
from cards.releases.lookup import OpenRelease
from cards.releases.resolved import PoolCard, ResolvedPool
from decks.printing.kit import Item, Kit
from engine.animalia.cards.definition import field_value, value_fields
from engine.animalia.cards.wording import tokens_made
from engine.schema import PROPOSAL_MARK


class Swap(NamedTuple):
    """`item.copies` is how many move."""

    item: Item
    reason: str


@dataclass(frozen=True)
class Changes:
    # Such as "release 0.56", to follow "since".
    since: str
    take_out: list[Swap]
    put_in: list[Swap]

    def __bool__(self) -> bool:
        return bool(self.take_out or self.put_in)


def changes_between(before: Kit, after: Kit, since: str, language: str = "") -> Changes:
    old, new = ({item.key: item for item in kit.items} for kit in (before, after))
    outdated = {
        key: reason
        for key, item in new.items()
        if key in old and (reason := _why_outdated(old[key], item, before, after, language))
    }
    take_out = _moves(old, new, outdated, "no longer needed", "fewer copies")
    put_in = _moves(new, old, outdated, "new", "more copies")
    return Changes(since, list(take_out), list(put_in))


def _moves(
    these: dict[str, Item], others: dict[str, Item], outdated: dict[str, str], only: str, more: str
) -> Iterator[Swap]:
    for key, item in these.items():
        if key in outdated or key not in others:
            yield Swap(item, outdated.get(key, only))
        elif (extra := item.copies - others[key].copies) > 0:
            yield Swap(item._replace(copies=extra), more)


def _why_outdated(old: Item, new: Item, before: Kit, after: Kit, language: str) -> str:
    """Only what a player would read differently: never a footer, a source or our own phrasing."""
    then, now = old.card, new.card
    if then is None or now is None or then.digest == now.digest:
        return ""
    labels = now.game.field_labels
    fields = [labels.get(field, field) for field in _changed_values(then, now)]
    fields += ["text"] * (not _says_the_same(then, now, before.pool, after.pool))
    fields += ["artwork"] * (then.record.artwork != now.record.artwork)
    if language and _name_in(language, then, before) != _name_in(language, now, after):
        fields.append("translated name")
    reasons = [f"{then.name} is now {now.name}"] * (then.name != now.name)
    reasons += [f"changed {', '.join(fields).lower()}"] * bool(fields)
    return "; ".join(reasons)


def _name_in(language: str, card: PoolCard, kit: Kit) -> str:
    release = OpenRelease(card.game.slug, "", kit.pool)
    return face_of(release, card, language=language).translated_name


def _changed_values(then: PoolCard, now: PoolCard) -> list[str]:
    fields = [
        *value_fields(ANIMALIA.definition_of(then).type),
        *value_fields(ANIMALIA.definition_of(now).type),
    ]
    fields += [
        "token",
        "copy_limit",
        *(() if ANIMALIA.definition_of(now).type else value_fields("animalia")),
    ]
    return [
        field
        for field in dict.fromkeys(fields)
        if field not in ("name", "abilities") and _value(then, field) != _value(now, field)
    ]


def _value(card: PoolCard, field: str) -> object:
    """Order says nothing, and nor do labels that a face shows as blank either way."""
    value = field_value(ANIMALIA.definition_of(card), field)
    if field == "species" and value == card.name:
        return None
    if field in ("keywords", "traits", "family", "species") and not value:
        return None
    return frozenset(value) if isinstance(value, tuple) else value


def _says_the_same(then: PoolCard, now: PoolCard, old: ResolvedPool, new: ResolvedPool) -> bool:
    if _words(then) == _words(now):
        return True
    if then.definition.free_text or now.definition.free_text:
        return False
    return _meaning(then, old) == _meaning(now, new)


def _words(card: PoolCard) -> list[str]:
    return card.text.replace(PROPOSAL_MARK, "").split()


def _meaning(card: PoolCard, pool: ResolvedPool) -> tuple[Any, ...]:
    """All that generated text is made from: it also gives a token's name and numbers."""
    abilities = ANIMALIA.definition_of(card).abilities or ()
    tokens = [
        ANIMALIA.definition_of(pool.cards[slug])
        for slug in tokens_made(abilities)
        if slug in pool.cards
    ]
    return (
        [replace(ability, proposed=False) for ability in abilities],
        [(token.name, token.damage, token.defense) for token in tokens],
    )
