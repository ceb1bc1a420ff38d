"""Gives advice on a deck of the Boss game. It says nothing that a game could prove false."""

from collections.abc import Iterator, Mapping

from cards.games.boss.catalog import BOSS
from cards.pools.resolved import PoolCard, ResolvedPool
from decks.games.boss.habitats import habitat_key, is_boss
from decks.validation.interface import Advice, is_proposed
from engine.boss.cards import CHARGE, STEALTH, ZONES, missing_values

MOST_NAMED = 3


def advise(copies: Mapping[str, int], pool: ResolvedPool, whole: bool) -> list[Advice]:
    held = {pool.cards[slug]: count for slug, count in sorted(copies.items()) if slug in pool.cards}
    advice = [found for card in held for found in _about_card(card, pool)]
    animals = sum(count for card, count in held.items() if not is_boss(card))
    # A deck that is still being built would be told of every Boss.
    if whole and animals >= BOSS.format_of(pool).deck_size:
        advice += _about_reach(held, pool)
    return advice


def strongest_attack(held: Mapping[PoolCard, int], pool: ResolvedPool) -> int | None:
    """Return the power of the best Team Up under the Endanger cap, or None if unknown."""
    cards = [(BOSS.definition_of(card), count) for card, count in held.items()]
    if not cards or any(missing_values(card) for card, _ in cards):
        return None
    cap = BOSS.format_of(pool).endanger_cap
    # The most power, by the number of animals and the sum of their levels.
    best = {(0, 0): 0}
    for card, count in cards:
        for _ in range(0 if card.type == "boss" else min(count, len(ZONES))):
            for (animals, levels), power in list(best.items()):
                team = (animals + 1, levels + (card.endanger_level or 0))
                if team[0] <= len(ZONES) and team[1] <= cap:
                    best[team] = max(best.get(team, 0), power + (card.power or 0))
    boss = max((card.power or 0 for card, _ in cards if card.type == "boss"), default=0)
    # The Boss attacks only while the centre is empty.
    return max(power + boss * (animals < len(ZONES)) for (animals, _), power in best.items())


def _about_card(card: PoolCard, pool: ResolvedPool) -> Iterator[Advice]:
    if not habitat_key(card):
        message = f"The Habitat of {card.name} is unknown, so it was not checked."
        yield Advice("unknown_habitat", message, card.slug)
    level, cap = BOSS.definition_of(card).endanger_level, BOSS.format_of(pool).endanger_cap
    if not is_boss(card) and level is not None and level > cap:
        message = f"{card.name} can never be placed: its Endanger Level is {level}, the cap {cap}."
        yield Advice("unplayable", message, card.slug).marked(is_proposed(card, "endanger_level"))


def _about_reach(held: Mapping[PoolCard, int], pool: ResolvedPool) -> list[Advice]:
    if (attack := strongest_attack(held, pool)) is None:
        return []
    bosses = (card for card in pool.cards.values() if is_boss(card) and not card.definition.retired)
    beyond = [card for card in bosses if (BOSS.definition_of(card).power or 0) > attack]
    if not beyond:
        return []
    named = [f"{card.name} ({BOSS.definition_of(card).power})" for card in beyond[:MOST_NAMED]]
    more = f" and {len(beyond) - MOST_NAMED} more" if len(beyond) > MOST_NAMED else ""
    abilities = {word for card in held for word in BOSS.definition_of(card).keywords or ()}
    ways = " and ".join(word for word in (STEALTH, CHARGE) if word in abilities)
    message = (
        f"The deck's strongest Team Up has {attack} power, too little to hit "
        f"{', '.join(named)}{more}. "
        + (f"That leaves only {ways}." if ways else "It has no Stealth or Charge either.")
    )
    proposed = any(is_proposed(card, "power", "endanger_level") for card in (*held, *beyond))
    return [Advice("boss_out_of_reach", message).marked(proposed)]
