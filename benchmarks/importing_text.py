"""Importing 4,000 cards with rules text against 1,000, and reading the hardest single texts.

python -m benchmarks.importing_text [CARDS]

The command, the page and the API are each timed by CPU in a process and a site of their own, from
the moment that the site is ready. No sentence comes twice. The hard texts are as long as a wording
may be. It exits with status 1 if a step takes over ten seconds for the smaller file, or over 1.5
times as long for each card of the larger, or if a text takes over a second.
"""

import csv
import io
import random
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import cycle, product
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time
from typing import Any

CARDS = 1_000
GROWTH = 4
MOST_SECONDS = 10
MOST_SECONDS_A_TEXT = 1
MOST_SLOWDOWN = 1.5
SYLLABLES = [consonant + vowel for consonant in "bdgklmnprstv" for vowel in "aeiou"]
OPENINGS = [
    "When this card is invoked,",
    "When NAME dies,",
    "When consumed,",
    "Whenever this Animalia attacks,",
    "At the start of your turn,",
    "Whenever another {family} enters play,",
    "Exhaust, [Bush]:",
]
EFFECTS = [
    "draw {n} cards, then discard a card.",
    "deal {n} damage to an opposing Animalia.",
    "Ravage {n}.",
    "create a {m}/{n} {family} token with Insect Yield and Corpse Value 0.",
    "search your Zoo for a {family}, reveal it and put it into your hand; shuffle.",
    "Kill an exhausted opposing Animalia with Defense {n} or less.",
    "Animalia you control get +{m}/+{n} until end of turn.",
    "return an Animalia with Corpse Value {n} or less from your discard pile to your hand.",
    "put {n} +1/+1 counters on this Animalia.",
    "your opponent hums {n} bars of a song.",
]
STANDING = [
    "",
    "Other {family}s you control get +{m}/+{n}.",
    "This Animalia can't be hunted while you control another {family}.",
    "This Animalia gets +{m}/+1 for every {n} cards in your Corpse Pile.",
]
# Each is a start, a part that is repeated, and an end. Every {n} is a new number.
HARD_TEXTS: dict[str, tuple[str, ...]] = {
    "many abilities": ("", "When this Animalia dies, draw {n} cards.\n", ""),
    "many sentences": ("When consumed, ", "Draw {n} cards. ", ""),
    "many that are not read": ("", "Festoon {n} cards. ", ""),
    "many that are nearly read": ("", "When consumed, drow {n} cards from teh Zoo.\n", ""),
    "many tokens": ("", "When consumed, create a {n}/1 Termite token with Insect Yield.\n", ""),
    "effects with and": ("When consumed, ", "draw {n} cards and ", "Ravage 1."),
    "effects with then": ("When consumed, ", "Ravage {n}, then ", "draw a card."),
    "options": ("When consumed, choose one: ", "draw {n} cards; or ", "Ravage 1."),
    "nouns with or": (
        "When consumed, Kill an opposing ",
        "Bird or Insect or ",
        "Whale, then Ravage {n}.",
    ),
    "nouns with and and or": ("Other ", "Birds and Whales or ", "Insects get +{n}/+1."),
    "keywords": ("Your Animalia get +{n}/+1 and have ", "Hunt, Fly and ", "Dive."),
    "adjectives": (
        "When consumed, Kill an ",
        "exhausted opposing Large ",
        "Animalia, then Ravage {n}.",
    ),
    "qualifiers": ("When consumed, Kill an Animalia ", "with Defense {n} or less ", "."),
    "conditions": ("When consumed, ", "if you control {n} or more Birds, ", "draw a card."),
    "unless": ("When consumed, draw a card ", "unless you discard {n} cards ", "."),
    "for each": ("When consumed, Ravage {n} ", "for each Bird you control ", "."),
    "may": ("When consumed, ", "you may ", "Ravage {n}."),
    "triggers": ("", "When this Animalia dies or attacks or ", "hunts, Ravage {n}."),
    "costs": ("", "[Bush], Exhaust, ", "[Any]: Ravage {n}."),
    "nested quotes": ("", "Your Animalia have “", "When consumed, Ravage {n}.", "”"),
    "open quotes": ("", 'Your Animalia have "', ""),
    "open brackets": ("Hunt ", "([", ""),
    "one word": ("", "a", ""),
    "one number": ("When consumed, draw ", "9", " cards."),
    "spaces": ("When consumed,", " ", "draw a card."),
    "full stops": ("", ". ", ""),
}
# A reader may refuse one long sentence at once, and yet labour over many shorter ones.
LINES = (1, 5, 12, 18, 25, 35, 50, 80)


def sheet(count: int) -> bytes:
    """Return a CSV file. Its families, and so its tokens, grow in number with its cards."""
    rng = random.Random(count)
    words = sorted({"".join(rng.choices(SYLLABLES, k=4)).title() + "n" for _ in range(2 * count)})
    rng.shuffle(words)
    names, families = words[:count], words[count : count + count // 10 + 1]
    text = io.StringIO()
    rows = csv.writer(text)
    rows.writerow(["name", "type", "cost", "stats", "corpse_value", "yield", "family", "text"])
    used: set[str] = set()
    for index, name in enumerate(names):
        family = families[index % len(families)]
        sentences = [
            unused_sentence(parts, family, used, rng) for parts in ([STANDING], [OPENINGS, EFFECTS])
        ]
        wording = " ".join(sentences).strip().replace("NAME", name)
        rows.writerow([name, "Animalia", "2 Bush", "2/3", 2, "Small", family, wording])
    return text.getvalue().encode()


def unused_sentence(parts: list[list[str]], family: str, used: set[str], rng: random.Random) -> str:
    while True:
        pattern = " ".join(map(rng.choice, parts))
        sentence = pattern.format(family=family, m=rng.randint(0, 9), n=rng.randint(2, 999))
        if not (sentence and sentence in used):
            used.add(sentence)
            return sentence


def hard_text(parts: tuple[str, ...], length: int, numbers: Iterator[int]) -> str:
    """Return a text of at most that length. A fourth part is repeated too, after the third."""
    start, opening, middle, closing = (*parts, "")[:4]
    room = length - len(start.format(n=999) + middle.format(n=999))
    times = room // len(opening.format(n=999) + closing)
    pieces = [start, *[opening] * times, middle, closing * times]
    return "".join(piece.format(n=next(numbers)) for piece in pieces)


def slowest_texts() -> dict[str, tuple[float, int]]:
    """Return the most seconds that each kind of hard text took, and the length of its lines."""
    import benchmarks.throwaway_site  # noqa: F401
    from cards.draft.editing.checks import LONGEST_TEXT
    from cards.games.animalia.catalog import ANIMALIA
    from cards.pools.shipped import shipped_pool

    pool = ANIMALIA.engine_pool_of(shipped_pool("animalia", "0.56-playtest.1"))

    def read(text: str) -> None:
        from engine.animalia.reader import Lexicon, read_text

        read_text(text, pool.definitions["seal"], Lexicon(pool.definitions.values(), pool.format))

    slowest = {"the first, with the grammar's loading": (timed(partial(read, "Ravage 1."))[1], 9)}
    numbers = cycle(range(100, 1000))
    for (label, parts), lines in product(HARD_TEXTS.items(), LINES):
        length = LONGEST_TEXT // lines - 1
        text = "\n".join(hard_text(parts, length, numbers) for _ in range(lines))
        timing = timed(partial(read, text))[1], length
        slowest[label] = max(slowest.get(label, timing), timing)
    return slowest


def timed(action: Callable[[], Any]) -> tuple[Any, float]:
    start = process_time()
    return action(), process_time() - start


def by_command(data: bytes) -> dict[str, float]:
    from django.core.management import call_command

    with TemporaryDirectory() as folder:
        path = Path(folder, "cards.csv")
        path.write_bytes(data)
        arguments = ("import_cards", str(path), "--apply")
        return {
            step: timed(lambda: call_command(*arguments, stdout=io.StringIO()))[1]
            for step in ("command", "command again")
        }


def by_request(route: str, data: bytes) -> dict[str, float]:
    from django.contrib.auth import get_user_model
    from django.core.files.uploadedfile import SimpleUploadedFile
    from django.test import Client

    designer = get_user_model().objects.create_user("designer", role="designer")
    client = Client(headers={"Host": "localhost"})
    if route == "page":
        client.force_login(designer)
    else:
        client.defaults["HTTP_AUTHORIZATION"] = f"Token {designer.issue_token()}"
    path = "/design/import/" if route == "page" else "/api/v1/draft/imports/"

    def post(**options: str) -> Any:
        return client.post(path, {"file": SimpleUploadedFile("cards.csv", data), **options})

    answer, previewing = timed(post)
    if route == "page":
        preview = answer.text.partition('name="preview" value="')[2].partition('"')[0]
    else:
        preview = answer.json()["preview"]
    return {
        f"{route} preview": previewing,
        f"{route} apply": timed(lambda: post(preview=preview))[1],
    }


def measure(route: str, count: int) -> dict[str, float]:
    from benchmarks import throwaway_site

    throwaway_site.prepare()
    from cards.pools.lookup import open_release

    data = sheet(count)
    timings = by_command(data) if route == "command" else by_request(route, data)
    cards = open_release(name="draft").pool.cards.values()
    worded = [card.coverage for card in cards if card.record.values["free_text"]]
    whole = sum(coverage is not None and coverage.plays == "all" for coverage in worded)
    if len(worded) != count or whole < 0.8 * count:
        raise RuntimeError(f"{route}: {len(worded):,} of {count:,} came in, {whole:,} play whole.")
    return timings


def main(cards: int) -> int:
    sizes = (cards, GROWTH * cards)
    print(f"{'CPU seconds':20}{sizes[0]:>8,}{sizes[1]:>8,}{'ratio':>8}")
    is_slow = False
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as processes:
        for route in ("command", "page", "API"):
            small, large = (processes.submit(measure, route, count).result() for count in sizes)
            for step, seconds in small.items():
                ratio = large[step] / seconds
                print(f"{step:20}{seconds:>8.1f}{large[step]:>8.1f}{ratio:>8.1f}", flush=True)
                is_slow |= seconds > MOST_SECONDS or ratio > MOST_SLOWDOWN * GROWTH
        texts = processes.submit(slowest_texts).result()
    print(f"\n{'The slowest text of each kind':38}{'seconds':>8}{'a line':>8}")
    for label, (seconds, length) in texts.items():
        print(f"{label:38}{seconds:>8.2f}{length:>8,}")
    return int(is_slow or max(texts.values())[0] > MOST_SECONDS_A_TEXT)


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else CARDS))
