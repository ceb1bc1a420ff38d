"""Made-up cards for the search benchmark, and each query in both sides' words."""

import gc
import random
from collections.abc import Iterator
from datetime import date

from cards.catalog.card_json import cards_json
from cards.models import Card, Catalog, Release, Ruling
from cards.plugins.game import Values
from cards.plugins.registry import find_game
from cards.pools.layering import Base, CardStack, resolve_pool
from cards.pools.lookup import OpenRelease
from cards.pools.rulings import freeze_rulings
from cards.pools.store import save_pool

SYLLABLES = [consonant + vowel for consonant in "bdfgklmnprstvz" for vowel in "aeiou"]
FAMILIES = [f"{a}{b}ling".title() for a in SYLLABLES[:20] for b in SYLLABLES[20:25]]
YIELDS = ["Plankton", "Insect", "Small", "Large", "Huge", "Aquatic", "Bird"]
KEYWORDS = ["Hunt", "Ambush", "Fly", "Dive", "Burrow", "Prowl"]
SYMBOLS = ["Kelp", "Bush", "Tree", "Fungi", *YIELDS]
VERBS = ["Draw", "Heal", "Discard", "Exhaust", "Ready", "Reveal", "Return", "Sacrifice"]
NOUNS = ["cards", "tokens", "Resources", "hunters", "blockers", "Corpses"]
NUMBERS = {"dmg": "damage", "def": "defense", "cv": "corpse_value"}
LOOKUPS = {">=": "gte", "<=": "lte", ">": "gt", "<": "lt", "=": "exact"}
CARDS_A_RULING = 100

# In our words, and as the stock view's parameters.
Question = tuple[str, dict[str, object]]


def publish_cards(count: int) -> list[Values]:
    """Makes the cards the default release, and gives their JSON. Nothing is left in memory."""
    rng = random.Random(0)
    stacks = [CardStack(f"card-{n}", Base(made_up_card(rng, n))) for n in range(count)]
    pool = resolve_pool(find_game(None), {}, stacks)
    release = Release.objects.create(catalog_id="animalia", name="big", pool=save_pool(pool))
    Catalog.objects.update(chosen_default=release)
    rows = Card.objects.bulk_create(Card(catalog_id="animalia", slug=slug) for slug in pool.cards)
    for row in rows[::CARDS_A_RULING]:
        Ruling.objects.create(date=date(2026, 1, 1), text="It counts once.").cards.add(row)
    freeze_rulings(release)
    cards = cards_json(None, OpenRelease("animalia", "big", pool), list(pool.cards.values()))
    del pool, stacks
    gc.collect()
    return cards


def made_up_card(rng: random.Random, number: int) -> Values:
    words = ("".join(rng.choices(SYLLABLES, k=3)).title() for _ in range(2))
    sentences = (
        f"{rng.choice(VERBS)} {rng.randint(2, 9)} {rng.choice(NOUNS)}."
        for _ in range(number % 3 + 1)
    )
    card: Values = {
        "name": " ".join(words),
        "type": rng.choice(["animalia"] * 4 + ["event"]),
        "cost": " ".join(f"{rng.randint(1, 3)}[{s}]" for s in rng.sample(SYMBOLS, 2)),
        "free_text": " ".join(sentences),
    }
    if card["type"] == "animalia":
        card |= {field: rng.choice([None, *range(12)]) for field in NUMBERS.values()}
        card["yield"] = dict.fromkeys(rng.sample(YIELDS, 2), 1)
        card["keywords"] = rng.sample(KEYWORDS, rng.randint(0, 2))
        card["family"] = rng.choice(FAMILIES)
    return card


def questions(rng: random.Random, families: list[str]) -> Iterator[Question]:
    """One to four terms, sorted by a number one time in three. None comes twice."""
    asked = set()
    while True:
        terms = rng.sample(_terms(rng, families), rng.randint(1, 4))
        if rng.random() < 1 / 3:
            key = rng.choice([*NUMBERS])
            terms.append((f"order:{key} direction:desc", "ordering", f"-{NUMBERS[key]},id"))
        if (identity := frozenset(terms)) not in asked:
            asked.add(identity)
            yield " ".join(term for term, _, _ in terms), {k: v for _, k, v in terms}


def _terms(rng: random.Random, families: list[str]) -> list[tuple[str, str, object]]:
    """Each as (our term, the stock view's parameter, its value)."""
    family, kind = rng.choice(families), rng.choice(["animalia"] * 4 + ["event"])
    piece = "".join(rng.choices(SYLLABLES, k=rng.randint(1, 2)))
    phrase = rng.choice([rng.choice(VERBS), f"{rng.choice(VERBS)} {rng.randint(2, 9)}"])
    yielded, symbol = rng.choice(YIELDS), rng.choice(SYMBOLS)
    keyword, unwanted = rng.sample(KEYWORDS, 2)
    terms: list[tuple[str, str, object]] = [
        (f"t:{kind}", "type", kind),
        (f"f:{family}", "family", family),
        (f"name:{piece}", "name__icontains", piece),
        (f'o:"{phrase}"', "text__icontains", phrase),
        (f"y:{yielded}", "yield", yielded),
        (f"cost:{symbol}", "cost", symbol),
        (f"kw:{keyword}", "keyword", keyword),
        (f"-kw:{unwanted}", "not_keyword", unwanted),
    ]
    for key, field in NUMBERS.items():
        sign, number = rng.choice([*LOOKUPS]), rng.randint(1, 10)
        terms.append((f"{key}{sign}{number}", f"{field}__{LOOKUPS[sign]}", number))
    return terms
