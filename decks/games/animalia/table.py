"""Animalia's `GameTable`: how its games are dealt, and what is printed on their cards."""

from collections.abc import Mapping
from typing import Any

import msgspec

from cards.games.animalia.catalog import ANIMALIA
from cards.pools.resolved import ResolvedPool
from decks.games.animalia.scenarios import deal_scenario
from decks.lab.core.tried_cards import TriedCards
from decks.play.interface import GameTable, Opening
from decks.play.printed_cards import IMAGES, PrintedCards, printed_card
from engine.animalia.cards.definition import CardDefinition, definition_to_json
from engine.animalia.cards.pool import Decklist
from engine.animalia.cards.wording import ignored_text, rules_text
from engine.animalia.judge.cards import places
from engine.animalia.rules.library import ENGINE_VERSION, Library
from engine.animalia.rules.setup import Dealer
from engine.animalia.rules.state import State
from engine.animalia.table.display import cards_in
from engine.animalia.table.session import AnimaliaSession

_VALUES = ("name", "type", "cost", "damage", "defense", "corpse_value", "yield", "keywords")
_TROPHY = CardDefinition(slug="trophy", name="Trophy", type="trophy", token=True)


def _deal(opening: Opening, passive: int | None) -> State:
    pool = opening.cards.resolved()
    if opening.scenario is not None:
        return deal_scenario(opening.scenario, pool, passive, opening.engine_version)
    decks = [msgspec.convert(seat.deck, Decklist) for seat in opening.seats]
    library = Library(ANIMALIA.engine_pool_of(pool), opening.engine_version)
    dealer = Dealer(library, decks, msgspec.convert(opening.paired_with, list[Decklist]))
    dealer.require_zoos()
    return dealer.deal(
        opening.seed,
        first=opening.first,
        passive=passive,
        mulligans=opening.mulligans,
        keep_journal=True,
    )


def _printed_cards(state: State, cards: TriedCards) -> PrintedCards:
    """Describe every card of a newly dealt game, and the tokens that they make."""
    pool, library = cards.resolved(), state.library
    slugs = {place.piece.card.slug for place in places(state)} - {library.trophy.slug}
    printed = {}
    for card in (_TROPHY, *library.involved(sorted(slugs))):
        known = pool.cards.get(card.slug)
        if known is None or ANIMALIA.definition_of(known) != card:
            printed[card.slug] = _printed_from_definition(card, library.pool.definitions, pool)
        else:
            printed[card.slug] = printed_card(known, _VALUES, cards, ignored=_ignored(card))
    return printed


def _printed_from_definition(
    card: CardDefinition, others: Mapping[str, CardDefinition], pool: ResolvedPool
) -> dict[str, Any]:
    """Describe a card that the pool lacks, such as a trophy or one that a scenario made up."""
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


TABLE = GameTable[State](
    engine_version=ENGINE_VERSION,
    steps_of_a_move=("waiver", "pay", "source"),
    deal=_deal,
    new_session=AnimaliaSession,
    printed_cards=_printed_cards,
    cards_in=cards_in,
    copies=lambda deck: {**deck["main"], **deck["aliens"]},
    prominence=lambda card: ANIMALIA.definition_of(card).corpse_value or 0,
)
