"""The queue of wordings that nobody has yet held against the abilities that the engine plays."""

from dataclasses import dataclass, replace
from typing import Any

from cards.editing import service
from cards.editing.batch import DEFAULT_LAYER, Batch, CardEdit
from cards.editing.reading import card_overrides
from cards.editing.workbench import Workbench
from cards.games.animalia.catalog import ANIMALIA
from cards.games.base import Values
from cards.importing.shipped import ShippedValues, unmarked
from cards.models import DRAFT, StaleWording
from cards.releases.draft import LayerState, read_layers
from cards.releases.lookup import OpenRelease, open_release
from cards.releases.resolved import PoolCard, ResolvedPool
from cards.sources import RESERVED_SOURCES
from engine.errors import ConflictError, InputError


@dataclass(frozen=True)
class Wording:
    card: PoolCard
    # The engine's own words for what it plays, and for the proposal that the wording switched off.
    plays: str
    proposed: str


def unchecked_wordings(draft: ResolvedPool) -> list[PoolCard]:
    """Elsewhere than in Animalia, no wording stands in for abilities that play."""
    if "abilities" not in draft.game.field_labels:
        return []
    stale = dict(StaleWording.objects.filter(catalog=draft.game.slug).values_list("slug", "text"))
    return [
        card
        for card in draft.cards.values()
        if (text := card.record.values.get("free_text")) and not card.record.values.get("retired")
        if not _designers_layer(card, "abilities") or stale.get(card.slug) == text
    ]


def side_by_side(draft: ResolvedPool, cards: list[PoolCard]) -> list[Wording]:
    shipped = ShippedValues(draft)
    return [
        Wording(card, played_text(draft, card.record.values), _proposed_text(draft, shipped, card))
        for card in cards
    ]


def confirm_wording(game: str, slug: str, seen: str, author: Any, adopt: bool) -> PoolCard:
    """`seen` is the card's digest as the designer saw it. `adopt` takes our proposed abilities."""

    def unmark() -> None:
        StaleWording.objects.filter(catalog=game, slug=slug).delete()

    def work_out(bench: Workbench) -> service.Pending:
        batch = _confirming(open_release(game, DRAFT), slug, seen, adopt)
        pending = service.prepare(bench, batch, author, "Checked against the wording.")
        return replace(pending, write_also=unmark)

    return service.commit(game, work_out).pool.cards[slug]


def _confirming(draft: OpenRelease, slug: str, seen: str, adopt: bool) -> Batch:
    card = draft.card(slug)
    if card.digest != seen:
        raise ConflictError(
            "edit_conflict", f"{card.name} has changed. Reload the page to see how."
        )
    abilities = card.record.values.get("abilities") or []
    if adopt and not (abilities := ShippedValues(draft.pool).proposal(slug, "abilities")):
        raise InputError("invalid_request", f"There are no proposed abilities for {card.name}.")
    return _setting_abilities(draft.pool, card, unmarked(abilities))


def _setting_abilities(draft: ResolvedPool, card: PoolCard, abilities: Any) -> Batch:
    """Not in the wording's own layer, which the next import may replace, and never hidden."""
    game = draft.game.slug
    held = [
        o.layer for o in card_overrides(game, card.slug) if o.enabled and "abilities" in o.values
    ]
    is_off = LayerState(DEFAULT_LAYER, enabled=False) in read_layers(game)
    layer = held[-1] if held else card.sources["free_text"] if is_off else DEFAULT_LAYER
    edit = CardEdit(slug=card.slug, layer=layer, values={"abilities": abilities})
    return Batch(game=game, cards=[edit])


def _designers_layer(card: PoolCard, field: str) -> str | None:
    source = card.sources.get(field)
    return None if source in RESERVED_SOURCES else source


def _proposed_text(draft: ResolvedPool, shipped: ShippedValues, card: PoolCard) -> str:
    abilities = shipped.proposal(card.slug, "abilities")
    if not abilities or _designers_layer(card, "abilities"):
        return ""
    try:
        return played_text(draft, card.record.values | {"abilities": abilities, "keywords": None})
    except InputError:
        return ""  # The card is no longer of the type that the proposal was made for.


def played_text(draft: ResolvedPool, values: Values) -> str:
    """The engine's own words for a card with these values, whatever its wording says."""
    game = draft.game
    printed = ANIMALIA.format_of(draft).print_only_keywords
    played = [keyword for keyword in values["keywords"] or () if keyword not in printed]
    unworded = values | {"free_text": None, "keywords": played}
    definition = game.parse_definition(unworded, draft.format)
    tokens = (draft.cards[slug] for slug in game.references(values) if slug in draft.cards)
    return game.wording(definition, {token.slug: token.definition for token in tokens})
