"""Decides what becomes of the cards whose rows were deleted from a living sheet."""

from collections.abc import Collection, Mapping
from enum import Enum

from cards.draft.editing.draft_changes import DraftChanges
from cards.draft.editing.edits import released_cards
from cards.files.importing.remembered_sheets import Rows, SheetRow
from cards.models import DRAFT, Ruling
from cards.pools.deck_access import decks_for
from cards.pools.draft_state import CardState, DraftCard
from cards.pools.lookup import open_release
from cards.pools.resolved import ResolvedPool


class Fate(Enum):
    REMOVED = "It leaves the draft."
    RETIRED = "It is retired."
    KEPT = "You chose to keep it."
    ELSEWHERE = "Another sheet lists it."
    NEEDED = "It is a token that other cards make."


def fates(
    deleted: Rows,
    draft: ResolvedPool,
    stored: Mapping[str, DraftCard],
    layer: str,
    kept: Collection[str],
    elsewhere: Collection[str],
) -> dict[str, Fate]:
    """Return each card's fate. It is removed only if nothing but the sheet would be lost."""
    found = dict.fromkeys(deleted.keys() & set(kept), Fate.KEPT)
    found |= dict.fromkeys(deleted.keys() & set(elsewhere), Fate.ELSEWHERE)
    going = deleted.keys() - found.keys()
    if tokens := {slug for slug in going if draft.cards[slug].is_token}:
        staying = (card.record.values for slug, card in draft.cards.items() if slug not in going)
        made = {slug for values in staying for slug in draft.game.references(values)}
        found |= dict.fromkeys(tokens & made, Fate.NEEDED)
        going -= made
    computed = draft.game.computed_fields
    own = {s for s in going if _is_only_the_sheets(deleted[s], stored[s].state, layer, computed)}
    removed = own - _in_use(draft.game.slug, own) if own else set()
    return found | {slug: Fate.REMOVED if slug in removed else Fate.RETIRED for slug in going}


def _is_only_the_sheets(
    row: SheetRow, state: CardState, layer: str, computed: Collection[str]
) -> bool:
    if not row.is_added or list(state.overrides) != [layer] or state.printings:
        return False
    values = {f: value for f, value in state.overrides[layer].values.items() if f not in computed}
    return values == row.written and not any(other.language for other in state.names)


def _in_use(game: str, slugs: set[str]) -> set[str]:
    """Return those of the cards that a release, a deck or a ruling has."""
    ruled = Ruling.objects.filter(cards__catalog=game).values_list("cards__slug", flat=True)
    in_decks = decks_for(None, open_release(game, DRAFT)).cards_in_any_deck()
    return {*released_cards(DraftChanges(game), slugs), *ruled, *in_decks}
