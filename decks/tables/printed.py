"""What is printed on a game's cards. A response gets only those that are in sight."""

from collections.abc import Iterable, Mapping
from typing import Any

from django.urls import reverse

from cards.games.animalia.catalog import ANIMALIA
from cards.releases.resolved import ResolvedPool
from decks.whatif.setups import Cards
from engine.animalia.cards.definition import CardDefinition, definition_to_json
from engine.animalia.cards.wording import ignored_text, rules_text
from engine.animalia.judge.references import places
from engine.animalia.rules.state import State

Printed = dict[str, dict[str, Any]]

IMAGES = {"image_url": "table-card-image", "portrait_url": "table-card-portrait"}
_VALUES = ("name", "type", "cost", "damage", "defense", "corpse_value", "yield", "keywords")
_TROPHY = CardDefinition(slug="trophy", name="Trophy", type="trophy", token=True)


def _involved(state: State) -> list[CardDefinition]:
    """Every card of a game that has just been dealt, and the tokens that they make."""
    library = state.library
    slugs = {place.piece.card.slug for place in places(state)} - {library.trophy.slug}
    return library.involved(sorted(slugs))


def printed_cards(state: State, cards: Cards) -> Printed:
    pool, tried = cards.resolved(), {record.values["slug"] for record in cards.records}
    printed = {}
    for card in (_TROPHY, *_involved(state)):
        known = pool.cards.get(card.slug)
        if known is None or ANIMALIA.definition_of(known) != card:
            printed[card.slug] = _made_up(card, state.library.pool.definitions, pool)
            continue
        address = [cards.pool_hash, cards.release, card.slug]
        printed[card.slug] = {field: known.record.values.get(field) for field in _VALUES} | {
            "type_line": known.type_line,
            "text": known.text,
            "proposed": known.proposed_fields,
            "ignored": _ignored(card),
        }
        for name, route in IMAGES.items():
            printed[card.slug][name] = None if card.slug in tried else reverse(route, args=address)
    return printed


def in_sight(printed: Printed, shown: Iterable[Mapping[str, Any]]) -> Printed:
    return {slug: printed[slug] for slug in sorted({card["slug"] for card in shown})}


def _made_up(
    card: CardDefinition, others: Mapping[str, CardDefinition], pool: ResolvedPool
) -> dict[str, Any]:
    values, base = definition_to_json(card), pool.cards.get(card.slug)
    kept = base.proposed_fields if base else []
    proposed = [f for f in kept if base and values.get(f) == base.record.values.get(f)]
    return {field: values.get(field) for field in _VALUES} | {
        "type_line": pool.game.type_line(values, proposed),
        "text": rules_text(card, others),
        "proposed": proposed,
        "ignored": _ignored(card),
        **dict.fromkeys(IMAGES),
    }


def _ignored(card: CardDefinition) -> list[str]:
    return [entry["text"] for entry in ignored_text([card])]
