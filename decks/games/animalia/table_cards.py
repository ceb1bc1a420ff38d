"""What is printed on the cards of an Animalia game, tokens and a scenario's inventions included."""

from collections.abc import Mapping
from typing import Any

from cards.games.animalia.catalog import ANIMALIA
from cards.pools.resolved import ResolvedPool
from decks.lab.tried_cards import Cards
from decks.play.printed import IMAGES, Printed, as_printed
from engine.animalia.cards.definition import CardDefinition, definition_to_json
from engine.animalia.cards.wording import ignored_text, rules_text
from engine.animalia.judge.references import places
from engine.animalia.rules.state import State

_VALUES = ("name", "type", "cost", "damage", "defense", "corpse_value", "yield", "keywords")
_TROPHY = CardDefinition(slug="trophy", name="Trophy", type="trophy", token=True)


def _involved(state: State) -> list[CardDefinition]:
    """Every card of a game that has just been dealt, and the tokens that they make."""
    library = state.library
    slugs = {place.piece.card.slug for place in places(state)} - {library.trophy.slug}
    return library.involved(sorted(slugs))


def printed_cards(state: State, cards: Cards) -> Printed:
    pool = cards.resolved()
    printed = {}
    for card in (_TROPHY, *_involved(state)):
        known = pool.cards.get(card.slug)
        if known is None or ANIMALIA.definition_of(known) != card:
            printed[card.slug] = _made_up(card, state.library.pool.definitions, pool)
        else:
            printed[card.slug] = as_printed(known, _VALUES, cards, ignored=_ignored(card))
    return printed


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
