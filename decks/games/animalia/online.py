"""Animalia in Tabletop Simulator and Cockatrice."""

from collections import Counter
from collections.abc import Iterator, Mapping

from cards.catalog.display import field_values
from cards.games.animalia.catalog import ANIMALIA
from cards.games.animalia.tokens import token_index
from cards.pools.resolved import PoolCard, ResolvedPool
from decks.games.animalia.printing.tokens import deckends, tokens_for
from decks.library.loading import LoadedDeck
from decks.online.interface import Online, Pile, labelled, marked
from engine.animalia.cards.costs import parse_cost
from engine.animalia.cards.effects import Create
from engine.animalia.cards.placement import SINGLE_USE_TYPES
from engine.animalia.cards.terms import terms_in

_VALUES = ("cost", "damage", "defense", "corpse_value", "yield")
_TABLE_ROWS: dict[str | None, int] = {"resource": 0, "animalia": 2}
_TABLE_ROWS |= dict.fromkeys(SINGLE_USE_TYPES, 3)
_OTHER_ROW = 1


class AnimaliaOnline(Online):
    set_code = "ANIMALIA"
    contents = "cards and tokens"
    sideboard_step = "The Aliens are its sideboard."
    cockatrice_step = (
        "In a game, right-click a card to make its tokens, or an Alien to make the Alien Deckend."
    )
    tabletop_step = (
        "Shuffle the Zoo and the Aliens. "
        "The Alien Deckend is never shuffled: it goes after the last Alien."
    )

    def piles(self, deck: LoadedDeck, listed: Mapping[str, Counter[str]]) -> list[Pile]:
        """Return the piles. The Deckend has its own, as the Aliens are shuffled and it never is."""
        markers = Counter(deckends(deck.release.pool))
        tokens = tokens_for(deck) | listed["token"]
        return [
            Pile("Zoo", listed["main"], is_face_up=False),
            Pile("Aliens", listed["alien"]),
            Pile("Alien Deckend", markers),
            Pile("Tokens", Counter({slug: n for slug, n in tokens.items() if not markers[slug]})),
        ]

    def values(self, card: PoolCard, pool: ResolvedPool) -> list[str]:
        return labelled(card, (field for field in _VALUES if self.applies(field, card)))

    def applies(self, field: str, card: PoolCard) -> bool:
        """Leave out a token's cost: tokens are created, not paid for."""
        return field != "cost" or not card.is_token or bool(ANIMALIA.definition_of(card).cost)

    def properties(self, card: PoolCard, pool: ResolvedPool) -> dict[str, str]:
        own, properties = ANIMALIA.definition_of(card), {}
        if own.cost:
            properties["manacost"] = marked(field_values(card)["cost"])
        if own.cost is not None and "cost" not in card.unknown_fields:
            columns = parse_cost(own.cost, ANIMALIA.format_of(pool))
            properties["cmc"] = str(sum(column.count for column in columns))
        if own.type == "animalia":
            # Bare numbers, because Cockatrice adds to them in play. The text has the marks.
            numbers = (own.damage, own.defense)
            properties["pt"] = "/".join("?" if n is None else str(n) for n in numbers)
        return properties

    def related(self, card: PoolCard, pool: ResolvedPool) -> Iterator[tuple[str, dict[str, str]]]:
        for slug in token_index(pool).made_by.get(card.slug, ()):
            yield slug, _count_of(slug, card)
        # A .cod deck cannot hold the Deckend, so it is made from any Alien.
        if ANIMALIA.definition_of(card).type == "alien":
            yield from ((slug, {"exclude": "exclude"}) for slug in deckends(pool))

    def table_row(self, card: PoolCard) -> int:
        return _TABLE_ROWS.get(ANIMALIA.definition_of(card).type, _OTHER_ROW)


def _count_of(token: str, maker: PoolCard) -> dict[str, str]:
    """Return the attribute for how many tokens a card makes. With "x", Cockatrice asks."""
    terms = terms_in(ANIMALIA.definition_of(maker).abilities)
    making = [term for term in terms if isinstance(term, Create) and token in term.tokens]
    fixed = [t.count * t.tokens.count(token) for t in making if isinstance(t.count, int)]
    least = min(fixed, default=1)
    if len(set(fixed)) > 1 or len(fixed) < len(making):
        return {"count": f"x={least}"}
    return {"count": str(least)} if least > 1 else {}


ONLINE = AnimaliaOnline()
