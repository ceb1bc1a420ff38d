"""The Boss game's `GameTable`: how its games are dealt, and what is printed on their cards."""

import msgspec

from cards.games.boss.catalog import BOSS
from cards.games.boss.face.design import COLOUR, FACE
from cards.pools.resolved import PoolCard
from decks.games.boss.habitats import is_boss
from decks.lab.core.tried_cards import TriedCards
from decks.play.interface import GameTable, Opening
from decks.play.printed_cards import PrintedCards, printed_card
from engine.boss.cards import Decklist
from engine.boss.rules.setup import ENGINE_VERSION, Dealer
from engine.boss.rules.state import DECLARATIONS, State
from engine.boss.table import BossSession, cards_in

_VALUES = ("name", "type", "habitat", "power", "endanger_level", "keywords")


def _deal(opening: Opening, passive: int | None) -> State:
    decks = [msgspec.convert(seat.deck, Decklist) for seat in opening.seats]
    pool = BOSS.engine_pool_of(opening.cards.resolved())
    paired_with = msgspec.convert(opening.paired_with, list[Decklist])
    dealer = Dealer(pool, decks, paired_with, opening.engine_version)
    return dealer.deal(opening.seed, first=opening.first, passive=passive, keep_journal=True)


def _printed_cards(state: State, cards: TriedCards) -> PrintedCards:
    pool = cards.resolved()
    slugs = {piece.card.slug for p in state.players for piece in (p.boss, *p.hand, *p.deck)}
    return {
        card.slug: printed_card(card, _VALUES, cards, ignored=_ignored(card))
        | {"colour": FACE.extras(card, pool)[COLOUR]}
        for card in (pool.cards[slug] for slug in sorted(slugs))
    }


def _ignored(card: PoolCard) -> list[str]:
    return [text] if (text := card.definition.free_text) else []


TABLE = GameTable[State](
    engine_version=ENGINE_VERSION,
    steps_of_a_move=DECLARATIONS,
    deal=_deal,
    new_session=BossSession,
    printed_cards=_printed_cards,
    cards_in=cards_in,
    copies=lambda deck: {**deck["main"], deck["boss"]: 1},
    prominence=is_boss,
)
