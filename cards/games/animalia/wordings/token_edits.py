"""Lets a designer add to a token that wordings describe, but not contradict them."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping

from cards.draft.editing.batch import Fault
from cards.games.animalia.catalog import ANIMALIA
from cards.games.animalia.wordings.batch_reader import contradictions, definition_or_none
from cards.games.animalia.wordings.change import WordingChange
from cards.plugins.game import Values
from cards.pools.layering import flatten
from engine.core.wording import listing

_MOST_NAMED = 5


def settle_token(change: WordingChange, token: str, makers: Mapping[str, set[str]]) -> set[str]:
    """Refuse an edit of a described token that contradicts the wording of one of its `makers`.

    A revert or a switched layer is no edit. The cards that it leaves contradicted are returned,
    to be read again.
    """
    by_field: dict[str, list[str]] = defaultdict(list)
    for slug, made in sorted(makers.items()):
        if token in made and slug not in change.fresh:
            for field in dict.fromkeys(_contradicted(change, token, slug, made)):
                by_field[field].append(slug)
    if token not in change.edited:
        return {slug for slugs in by_field.values() for slug in slugs}
    for field, slugs in by_field.items():
        message = _refusal(field, [change.draft.name_of(slug) for slug in slugs])
        change.draft.faults.append(Fault(token, field, message, "token_described"))
    return set()


def _contradicted(
    change: WordingChange, token: str, maker: str, made: Collection[str]
) -> Iterator[str]:
    """Yield the token's fields that agreed with a card's wording, and no longer do."""
    draft = change.draft
    draft.load([maker])
    card, stored = change.showing(maker), draft.cards[token].stack(change.layers_before)
    before = _checked(change, token, flatten(ANIMALIA, stored).values)
    after = _checked(change, token, change.showing(token))
    if not (before and after and card.get("free_text")):
        return
    for usual, said in change.descriptions(maker).items():
        is_another = usual != token and usual in made
        if said["name"] in stored.names and not is_another:
            old = contradictions(before, said)
            if not {"damage", "defense"}.intersection(old):
                yield from (field for field in contradictions(after, said) if field not in old)


def _checked(change: WordingChange, slug: str, values: Values) -> Values:
    """Return values in their one spelling, or none if they are at fault, which saving will say."""
    card = definition_or_none(values | {"slug": slug}, change.format)
    return ANIMALIA.definition_to_json(card) if card else {}


def _refusal(field: str, names: list[str]) -> str:
    more = [f"{len(names) - _MOST_NAMED:,} more"] if len(names) > _MOST_NAMED else []
    cards = listing([*names[:_MOST_NAMED], *more])
    if field == "token":
        return f"This must stay a token, because the wording of {cards} makes it."
    return (
        f"This contradicts what the wording of {cards} says of this token’s "
        f"{ANIMALIA.label_of(field)}. Change it there, and the card makes the new token."
    )
