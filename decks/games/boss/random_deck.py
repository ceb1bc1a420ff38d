"""Deals a random legal deck: a Boss, and a draw from the copies that its Habitat allows."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from random import Random

from cards.games.boss.catalog import BOSS
from cards.pools.resolved import PoolCard, ResolvedPool
from decks.decklist import quoted
from decks.games.boss.habitats import habitat_key, is_boss
from decks.validation.names import card_named
from decks.validation.random_decks import RandomDealer
from engine.core.chance import pick, shuffle
from engine.core.errors import InputError

MOST_REASONS = 5


def _offers(pool: ResolvedPool) -> list[tuple[str, Mapping[str, str]]]:
    names = (_name(cards) for cards in _habitats(pool).values())
    return [
        ("Any Habitat", {}),
        *((name, {"habitat": name}) for name in names),
        ("Keep my Boss", {"keep": "boss"}),
    ]


def _deal(pool: ResolvedPool, random: Random, options: Mapping[str, str]) -> dict[str, int]:
    """Deal a deck. The options are `habitat`, and `boss` by name or slug."""
    habitats = _habitats(pool)
    if chosen := options.get("habitat", "").strip():
        habitats = _only(habitats, chosen)
    boss = _boss_named(options["boss"], pool) if options.get("boss") else None
    if boss:
        if habitat_key(boss) not in habitats:
            raise _no_deck(f"{boss.name} is not of the Habitat {quoted(chosen)}.")
        habitats = {habitat_key(boss): habitats[habitat_key(boss)]}
    cards = pick(random, _sufficient(list(habitats.values()), pool))
    boss = boss or pick(random, list(filter(is_boss, cards)))
    numbers = BOSS.format_of(pool)
    each = min(numbers.copy_limit, numbers.deck_size)
    copies = [card.slug for card in cards if not is_boss(card) for _ in range(each)]
    shuffle(random, copies)
    return {boss.slug: 1, **Counter(copies[: numbers.deck_size])}


def _habitats(pool: ResolvedPool) -> dict[str, list[PoolCard]]:
    """Group the cards that can be dealt by Habitat, in an order that renames do not change."""
    habitats = defaultdict(list)
    for _, card in sorted(pool.cards.items()):
        if habitat_key(card) and not card.definition.retired:
            habitats[habitat_key(card)].append(card)
    return dict(sorted(habitats.items()))


def _name(cards: list[PoolCard]) -> str:
    return BOSS.definition_of(cards[0]).habitat or ""


def _only(habitats: dict[str, list[PoolCard]], name: str) -> dict[str, list[PoolCard]]:
    if (key := name.casefold()) in habitats:
        return {key: habitats[key]}
    choices = [_name(cards) for cards in habitats.values()]
    message = f"There is no Habitat {quoted(name)}. Choose from: {', '.join(choices) or 'none'}."
    raise InputError("unknown_habitat", message, choices=choices)


def _boss_named(name: str, pool: ResolvedPool) -> PoolCard:
    card = card_named(name, pool)
    if not is_boss(card):
        raise _no_deck(f"{card.name} is not a Boss.")
    if card.definition.retired:
        raise _no_deck(f"{card.name} is retired.")
    if not habitat_key(card):
        raise _no_deck(f"the Habitat of {card.name} is unknown.")
    return card


def _sufficient(habitats: list[list[PoolCard]], pool: ResolvedPool) -> list[list[PoolCard]]:
    if enough := [cards for cards in habitats if not _shortage(cards, pool)]:
        return enough
    reasons = [_shortage(cards, pool) for cards in habitats[:MOST_REASONS]]
    raise _no_deck(" ".join(reasons) or "no card has a Habitat.")


def _shortage(cards: list[PoolCard], pool: ResolvedPool) -> str:
    numbers = BOSS.format_of(pool)
    animals = sum(not is_boss(card) for card in cards)
    if animals == len(cards):
        return f"{_name(cards)} has no Boss."
    if (most := animals * numbers.copy_limit) < numbers.deck_size:
        return f"{_name(cards)} has animals for only {most} of the {numbers.deck_size} cards."
    return ""


def _no_deck(reason: str) -> InputError:
    return InputError("no_legal_deck", f"No legal deck can be made: {reason}")


RANDOM_DECK = RandomDealer(_offers, _deal)
