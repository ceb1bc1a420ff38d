"""Draws pools and decks for self-play: starters, random lists, and cards read from English."""

import io
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from multiprocessing import get_context
from pathlib import Path
from random import Random
from typing import TypeVar

from django.core.management import call_command
from django.db import transaction

import benchmarks.throwaway_site as site
from benchmarks.starters import adapter_and_starters
from cards.games.animalia.catalog import ANIMALIA
from cards.pools.lookup import open_release
from cards.pools.shipped import shipped_data
from cards.pools.store import forget_pools
from engine.animalia.bots.context import diet_units
from engine.animalia.cards.pool import CardPool, Decklist
from engine.animalia.rules.library import Card, Library
from engine.animalia.rules.setup import Dealer
from engine.simulation.runner import core_count
from tests.engine.random_play import random_legal_deck

TESTS = Path(__file__).parents[2] / "tests"
SHEETS = sorted((TESTS / "engine" / "reader" / "sets").glob("*.csv"))
# No fit sees these, so they show whether it holds for new cards.
KEPT_BACK = [TESTS / "rules" / "savanna" / "savanna.csv", *SHEETS[-2:]]
FITTED_SHEETS = SHEETS[:-2]

Job = TypeVar("Job")
Result = TypeVar("Result")


@cache
def shipped() -> Library:
    return Library(ANIMALIA.engine_pool_of(shipped_data("animalia").pool))


@cache
def starters() -> dict[str, Decklist]:
    return adapter_and_starters()[1]


@cache
def libraries(*sheets: Path) -> list[Library]:
    """Return the shipped cards with each sheet's, imported as a designer would."""
    site.prepare()
    return [Library(_imported(sheet)) for sheet in sheets]


def _imported(sheet: Path) -> CardPool:
    with transaction.atomic():
        call_command("import_cards", str(sheet), "--apply", stdout=io.StringIO())
        pool = ANIMALIA.engine_pool_of(open_release(name="draft").pool)
        transaction.set_rollback(True)
    forget_pools()
    return pool


def built_deck(library: Library, random: Random) -> Decklist:
    """Return a random legal deck that has the Resources and the food for its cards."""
    cards = [library.card(slug) for slug, it in library.pool.definitions.items() if not it.token]
    kinds = random.choice(
        [["Kelp"], ["Kelp"], ["Bush", "Tree"], ["Bush", "Tree"], ["Kelp", "Bush"]]
    )
    main = Counter(random.choices([kind.lower() for kind in kinds], k=random.randint(22, 27)))
    chosen: list[Card] = []
    while (room := library.format.main_size - main.total()) > 0:
        card = random.choice(cards)
        is_wanted = card.is_animal or (card.type != "alien" and random.random() < 0.3)
        if is_wanted and card.slug not in main and _is_payable(card, kinds, chosen):
            chosen.append(card)
            main[card.slug] = min(random.randint(2, 4), room)
    aliens = [card.slug for card in cards if card.type == "alien"]
    return Decklist(dict(main), dict(Counter(random.sample(aliens, library.format.alien_size))))


def _is_payable(card: Card, kinds: Sequence[str], food: Sequence[Card]) -> bool:
    return all(
        need.symbol in kinds
        if need.is_resource
        else not need.is_diet
        or sum(diet_units(need, it.yields) for it in food) > min(need.count, 2)
        for need in card.needs
    )


def for_fitting(seed: int) -> Dealer:
    """Return two decks: starters, random lists, or built ones of the shipped or of new cards."""
    random, library = Random(f"fit {seed}"), shipped()
    kind = random.random()
    if kind < 0.25:
        decks = random.choices(list(starters().values()), k=2)
    elif kind < 0.6:
        decks = [random_legal_deck(random) for _ in range(2)]
    else:
        library = library if kind < 0.7 else random.choice(libraries(*FITTED_SHEETS))
        decks = [built_deck(library, random) for _ in range(2)]
    # Between equal decks, the better play decides more games.
    return Dealer(library, decks if random.random() < 0.3 else [decks[0]] * 2)


def on_all_cores(work: Callable[[Job], Result], jobs: Iterable[Job]) -> Iterator[Result]:
    """Do the jobs in forked processes, which share the pools that are loaded by now."""
    with get_context("fork").Pool(core_count()) as processes:
        yield from processes.imap(work, jobs)
