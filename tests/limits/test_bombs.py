"""Small inputs that would take minutes or gigabytes. All entry points share one reader."""

import json
import zipfile

import pytest

from tests.limits import bombs
from tests.limits.bombs import ods, ods_row, row, workbook
from tests.limits.caps import MB, capped
from tests.limits.entry_points import BUILDER

HEADER = row("Name", "Count")
ACCENTS = "a" + "\u0301" * 60_000 + "\u0316" * 60_000
SHARED = b'<row><c t="s"><v>0</v></c></row>'


def cod(cards, attributes=b""):
    return b"<cockatrice_deck %s><zone>%s</zone></cockatrice_deck>" % (attributes, cards)


def styles(count):
    return {"xl/styles.xml": b"<styleSheet><cellXfs>%s</cellXfs></styleSheet>" % (b"<xf/>" * count)}


def distinct_tags(count):
    return b"".join(b"<t%d/>" % n for n in range(count))


DECKLISTS = {
    "entities": (lambda: workbook(row("&e9;"), prologue=bombs.entities("worksheet")), "entities"),
    "a size that lies": (lambda: bombs.claiming(10, bytes(45 * MB)), "damaged"),
    "bzip2": (lambda: workbook(HEADER, compression=zipfile.ZIP_BZIP2), "other than XLSX"),
    "an endless row": (lambda: workbook(b"<row>%s</row>" % (b"<c/>" * 2 * MB)), "cells in a row"),
    "an endless tag": (lambda: workbook(b'<row a="%s"/>' % (b"x" * 3 * MB)), "over 1 MB"),
    "a long namespace": (
        lambda: workbook(b'<row xmlns="%s">%s</row>' % (b"x" * 100_000, distinct_tags(50_000))),
        "namespace",
    ),
    "unpacked size": (lambda: bombs.claiming(10 * MB + 1), "unpack to at most 10 MB"),
    "styles": (lambda: workbook(HEADER, parts=styles(1_000_000)), "200,000 XML elements"),
    "sheets that share a part": (
        lambda: workbook(b"<row/>" * 50_000, sheets=3_000),
        "200,000 XML elements",
    ),
    "a far row": (lambda: workbook(HEADER + row("Kelp", 4, number=10**9)), "2,000 lines"),
    "a shared text": (lambda: workbook(SHARED * 2_000, bombs.text(MB)), "256 KB"),
    "ODS entities": (lambda: ods(ods_row("&e9;"), prologue=bombs.entities("a")), "entities"),
    "repeated rows": (lambda: ods(ods_row("Kelp", times=10**9)), "2,000 lines"),
    "repeated cells": (lambda: ods(ods_row("Kelp", across=10**9)), "200,000 XML elements"),
    "XML entities": (lambda: bombs.entities("cockatrice_deck") + cod(b"&e9;"), "entities"),
    "XML defaults": (
        lambda: (
            b'<!DOCTYPE a [<!ATTLIST c a CDATA "%s">]>' % (b"x" * 99_000) + cod(b"<c/>" * 30_000)
        ),
        "attributes",
    ),
    "XML namespace": (
        lambda: cod(distinct_tags(15_000), b'xmlns="%s"' % (b"x" * 100_000)),
        "namespace",
    ),
    "nested cards": (lambda: cod(b"<card>x" * 18_000 + b"</card>" * 18_000), "nest"),
    "nested JSON": (lambda: b"[" * 200_000, "nested too deeply"),
    "lines inside JSON": (
        lambda: json.dumps({"list": "\n".join(f"a{n}" for n in range(30_000))}).encode(),
        "2,000 lines",
    ),
}
CARD_FILES = {
    "entities": DECKLISTS["entities"],
    "a far row": (lambda: workbook(HEADER + row("Orca", number=10**9)), "past row 1,048,576"),
    "a far column": (
        lambda: workbook(HEADER + b'<row><c r="XFD2" t="str"><v>x</v></c></row>'),
        "1,000 columns",
    ),
    "a shared text": (lambda: workbook(SHARED * 50_000, bombs.text(MB)), "at most 200 MB"),
    "repeated text": (lambda: ods(ods_row("x" * 100_000, times=10**9)), "at most 200 MB"),
    "nested JSON": (lambda: b"[" * MB, "32 levels"),
    "a long number": (lambda: b'[{"damage": %s}]' % (b"9" * MB), "too long"),
}
# Reading one reserves room for the largest that is allowed, and the cap counts what is reserved.
FOR_A_CARD_FILE = 50 + 40


def refuses(ask, words, megabytes=40):
    def check():
        said = ask()
        assert words in said, said[:500]

    capped(check, megabytes=megabytes)


@pytest.mark.parametrize("name", DECKLISTS)
def test_a_decklist(visitor, name):
    make, words = DECKLISTS[name]
    data = make()
    refuses(lambda: visitor.send("/api/v1/decks/validate/", data), words)


@pytest.mark.parametrize("name", CARD_FILES)
def test_a_card_file(visitor, name):
    make, words = CARD_FILES[name]
    path = visitor.file(make())
    refuses(lambda: visitor.run("import_cards", path), words, FOR_A_CARD_FILE)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (bombs.aliases(), "500,000 values"),
        (b"[&a %s%s]" % (b"x" * 120_000, b", *a" * 30_000), "500,000 values"),
        (b"[" * 200_000, "nest"),
    ],
    ids=["lists of aliases", "aliases of a long text", "nesting"],
)
def test_yaml(visitor, text, words):
    path = visitor.file(text, "a.yaml")
    refuses(lambda: visitor.run("import_cards", path), words, FOR_A_CARD_FILE)
    refuses(lambda: visitor.run("judge", path), words)


def test_a_pile_of_accents(visitor):
    refuses(lambda: visitor.send("/api/v1/decks/validate/", ACCENTS.encode()), "unreadable_line")
    path = visitor.file(json.dumps([{"name": "Orca", "damage": ACCENTS, ACCENTS: 1}]).encode())
    refuses(lambda: visitor.run("import_cards", path), "not a whole number", FOR_A_CARD_FILE)


def test_an_encoding_that_takes_quadratic_time(visitor):
    data = b"a" * 200_000
    refuses(
        lambda: visitor.send("/api/v1/decks/validate/", data, encoding="punycode"), "no text enc"
    )


def test_a_picture_of_ten_billion_pixels(visitor):
    data = bombs.png(100_000, 100_000, rows=1)
    refuses(lambda: next(visitor.for_picture(data))[1], "40,000,000 pixels")


def test_many_lists_merged_in_one_request(visitor):
    changes = ["merge:" + "".join(f"1 a{n}\n" for n in range(1_000))] * 150
    refuses(lambda: visitor.post("/decks/new/", **BUILDER, list="", change=changes), "256 KB")


def test_nested_json_in_a_request(visitor):
    def ask():
        return visitor.api.post("/api/v1/decks/", "[" * MB, "application/json").text

    refuses(ask, "nested too deeply")
