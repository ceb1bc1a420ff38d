"""The most expensive input that a limit lets through is still answered under a cap."""

import json
import random
import string

import pytest

from tests.limits import bombs
from tests.limits.caps import MB, capped
from tests.limits.entry_points import BUILDER, upload


def lines(make, count=2_000):
    return "\n".join(map(make, range(count)))


def word(seed, length):
    return "".join(random.Random(seed).choices(string.ascii_lowercase, k=length))


DECKLISTS = {
    "unknown names": lambda: lines(lambda n: f"1 {word(n, 60)} {word(-n, 60)}"),
    "many words": lambda: lines(lambda n: f"1 {' '.join(word(n, 60))}"),
    "bare names": lambda: lines(lambda n: word(n, 12) * (n % 2)),
    "notes": lambda: lines(lambda n: f"{word(n, 4)} {'(a) [b] 1 ' * 10} x1" + " (c)" * 4),
    "long lines": lambda: lines(lambda n: f"{n} " + "( 1" * 97, 870),
    "every delimiter": lambda: lines(lambda n: f"{word(n, 3)},;|\t" * 18),
    "one line": lambda: "1 " * 131_072,
    "nested JSON": lambda: (
        '{"cards":' * 30 + json.dumps(dict.fromkeys(map(str, range(1_900)), [0] * 40)) + "}" * 30
    ),
    "JSON fields": lambda: json.dumps({"list": "1 Kelp"} | {f"k{n}": 0 for n in range(19_000)}),
}


def answers(ask, words, **caps):
    def check():
        said = ask()
        assert words in said, said[:500]

    capped(check, **caps)


@pytest.mark.parametrize(
    "name",
    [
        name if name == "unknown names" else pytest.param(name, marks=pytest.mark.thorough)
        for name in DECKLISTS
    ],
)
def test_a_decklist(visitor, name):
    data = DECKLISTS[name]().encode()
    answers(lambda: visitor.send("/api/v1/decks/validate/", data), '"legal":false')


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("name", "read", "checked"),
    [
        ("unknown names", "unknown cards", "Unknown"),
        ("many words", "2000 unreadable lines", "Not legal"),
    ],
)
def test_a_decklist_on_the_pages(visitor, name, read, checked):
    text = DECKLISTS[name]()
    answers(lambda: visitor.post("/decks/new/read/", text=text), read)
    answers(lambda: visitor.post("/decks/new/", **BUILDER, list=text, action="check"), checked)


def test_999_copies_in_2000_lines_of_256_kb(visitor):
    data = ("1 Kelp\n" * 999 + "#\n" * 1_000).ljust(256 * 1024, "#").encode()
    answers(lambda: visitor.send("/api/v1/decks/validate/", data), '"kelp":999')


@pytest.mark.parametrize(
    "query",
    [
        " ".join(word(n, 2) for n in range(333)).ljust(1_000),
        "(a or " * 20 + "eats:seal " * 85 + ")" * 20,
        " or ".join(["o:e"] * 143),
    ],
    ids=range(3),
)
def test_a_search(visitor, query):
    answers(lambda: visitor.get("/cards/", q=query, page_size=200, view="list"), "200 <!doctype")


def test_nesting_of_a_card_file(visitor):
    path = visitor.file(b"[" * 31 + b'{"name": "Orca", "damage": 99}' + b"]" * 31)
    answers(lambda: visitor.run("import_cards", path), "99")


def test_a_picture(visitor):
    data = bombs.png(8_000, 5_000).ljust(20 * MB)
    answers(lambda: visitor.post("/design/artwork/", picture=upload(data)), "200 ", megabytes=400)


@pytest.mark.thorough
def test_a_picture_of_one_column(visitor):
    data = bombs.png(1, 40_000_000)
    answers(lambda: visitor.post("/design/artwork/", picture=upload(data)), "200 ", megabytes=1_500)


def test_a_print_job(visitor):
    data = b"999 Kelp\n994 Bush"
    answers(lambda: visitor.send("/api/v1/proxies/", data), "200 %PDF")


@pytest.mark.thorough
@pytest.mark.parametrize("kind", ["csv", "xlsx"])
def test_a_card_file_of_100000_rows(visitor, kind):
    rows = [("Name", "Type", "Text"), *((word(n, 12), "Event", "x" * 480) for n in range(100_000))]
    as_csv = "\n".join(map(",".join, rows)).encode()
    data = as_csv if kind == "csv" else bombs.workbook(b"".join(bombs.row(*row) for row in rows))
    path = visitor.file(data)
    answers(lambda: visitor.run("import_cards", path), "100,000", seconds=180, megabytes=3_000)
