"""Animalia's construction rules. The numbers come from the release's format."""

from collections.abc import Iterable, Mapping

from cards.games.animalia.catalog import ANIMALIA
from cards.pools.resolved import PoolCard, ResolvedPool
from decks.decklist import Zone
from decks.games.animalia.analysis.advice import advise, basis_of
from decks.validation.dialect import Dialect
from decks.validation.interface import Advice, Construction, ZoneRule
from engine.animalia.cards.definition import ANY_NUMBER


class AnimaliaConstruction(Construction):
    zones: Mapping[Zone, ZoneRule] = {
        "main": ZoneRule("Main Deck", "main_size", "is not an Alien: it belongs in the Main Deck."),
        "alien": ZoneRule("Alien Deck", "alien_size", "is an Alien: it belongs in the Alien Deck."),
    }
    dialect = Dialect(
        side="alien",
        headings={"main": "Main Deck", "alien": "Alien Deck"},
        side_meaning="in the Alien Deck",
        main_labels="zoo zoodeck maindeckzoo zoomaindeck",
        side_labels="alien aliens aliendeck",
        group_labels="(basic|nonbasic)?resources?|animalia|events?|abilit(y|ies)|instincts?"
        "|environments?|habitats?|influences?|equipments?",
        example="4 Kelp",
        stand_in_comment="From a model-made reconstruction of {}, not the game's own list.",
    )
    copies_counted_in = "the Main and Alien Decks together"

    def sizes(self, pool: ResolvedPool) -> dict[Zone, int]:
        numbers = ANIMALIA.format_of(pool)
        return {"main": numbers.main_size, "alien": numbers.alien_size}

    def home_zone(self, card: PoolCard) -> Zone:
        """Return the card's zone. One of unknown type stays in the Main Deck."""
        return "alien" if ANIMALIA.definition_of(card).type == "alien" else "main"

    def copy_limit(self, card: PoolCard, pool: ResolvedPool) -> int | None:
        definition = ANIMALIA.definition_of(card)
        if definition.copy_limit is not None:
            return None if definition.copy_limit == ANY_NUMBER else definition.copy_limit
        return None if definition.basic else ANIMALIA.format_of(pool).copy_limit

    def is_listed_first(self, card: PoolCard) -> bool:
        return ANIMALIA.definition_of(card).type == "resource"

    def own_basis(self, card: PoolCard) -> None:
        """Return nothing, since the game has no problems of its own."""

    def format_basis(self, pool: ResolvedPool) -> object:
        return self.sizes(pool), ANIMALIA.format_of(pool).copy_limit

    def advise(self, copies: Mapping[str, int], pool: ResolvedPool, whole: bool) -> list[Advice]:
        return advise(copies, pool, whole=whole)

    def advise_briefly(
        self, copies: Mapping[str, int], pool: ResolvedPool, whole: bool
    ) -> list[Advice]:
        return advise(copies, pool, whole=whole, suggest=False)

    def advice_basis(self, slugs: Iterable[str], pool: ResolvedPool) -> str:
        return basis_of(slugs, pool)


CONSTRUCTION = AnimaliaConstruction()
