"""The Boss game's construction rules. The numbers come from the release's format."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from cards.games.boss.catalog import BOSS
from cards.pools.resolved import PoolCard, ResolvedPool
from decks.decklist import DeckEntry, Zone
from decks.games.boss.advice import advise
from decks.games.boss.habitats import habitat_key, is_boss
from decks.validation.dialect import Dialect
from decks.validation.interface import Advice, Construction, DeckProblem, ZoneRule, problem_with


class BossConstruction(Construction):
    zones: Mapping[Zone, ZoneRule] = {
        "main": ZoneRule("Main Deck", "main_size", "is not a Boss: it belongs in the Main Deck."),
        "boss": ZoneRule("Boss slot", "boss_count", "is a Boss: it stays outside the Main Deck."),
    }
    dialect = Dialect(
        side="boss",
        headings={"boss": "Boss", "main": "Main Deck"},
        side_meaning="as the Boss",
        side_labels="boss bosses bosscard bosszone bossanimal commander leader",
        group_labels="(endanger)?levels?",
        example="3 Barracuda",
        stand_in_comment="From {}, a model-made demonstration deck, not the game's own list.",
        side_is_slot=True,
    )
    copies_counted_in = "a deck"

    def sizes(self, pool: ResolvedPool) -> dict[Zone, int]:
        return {"main": BOSS.format_of(pool).deck_size, "boss": 1}

    def home_zone(self, card: PoolCard) -> Zone:
        return "boss" if is_boss(card) else "main"

    def copy_limit(self, card: PoolCard, pool: ResolvedPool) -> int | None:
        """Return the limit. A Boss has none, since `boss_count` reports a second copy."""
        return None if is_boss(card) else BOSS.format_of(pool).copy_limit

    def own_problems(
        self, entries: Sequence[DeckEntry], pool: ResolvedPool
    ) -> Iterator[DeckProblem]:
        held = [(e, card) for e in entries if (card := pool.cards.get(e.card or ""))]
        held = [(entry, card) for entry, card in held if habitat_key(card)]
        if not held:
            return
        model, whose = _habitat_model(held)
        told = set()
        for entry, card in held:
            if habitat_key(card) != habitat_key(model) and card.slug not in told:
                told.add(card.slug)
                theirs, wanted = (BOSS.definition_of(one).habitat for one in (card, model))
                predicate = f"has the Habitat {theirs}, but {whose} {wanted}: all must share one."
                yield problem_with(entry, "mixed_habitat", predicate)

    def advise(self, copies: Mapping[str, int], pool: ResolvedPool, whole: bool) -> list[Advice]:
        return advise(copies, pool, whole)


def _habitat_model(held: list[tuple[DeckEntry, PoolCard]]) -> tuple[PoolCard, str]:
    """Return a card of the Habitat that the rest should have, so that few need to go."""
    bosses = [card for _, card in held if is_boss(card)]
    animals = {card for _, card in held if not is_boss(card)}
    animals_agree = len(animals) > 1 and len(set(map(habitat_key, animals))) == 1
    if len(set(map(habitat_key, bosses))) == 1 and not animals_agree:
        return bosses[0], "the Boss has"
    copies: Counter[str] = Counter()
    for entry, card in held:
        copies[habitat_key(card)] += entry.count
    commonest = max(copies, key=lambda habitat: copies[habitat])
    return next(card for _, card in held if habitat_key(card) == commonest), "the deck has"


CONSTRUCTION = BossConstruction()
