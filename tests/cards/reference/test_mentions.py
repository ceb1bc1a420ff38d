import pytest

from cards.games.oceans.reference import REFERENCE
from cards.reference.mentions import NameFinder

NAMES = {
    "tiny": "Tiny",
    "eel": "Eel",
    "glass-eel": "Glass Eel",
    "glass-eel-nursery": "Glass Eel Nursery",
    "red-newt": "Red Newt",
    "blue-newt": "Blue Newt",
    "thaw": "Ödön's Thaw",
    "bog": "The Bog",
    "mud-skipper": "Mud-Skipper",
    "leech": "Leech",
    "jelly": "Jelly",
    "walrus": "Walrus",
    "rows": "Rows of Reeds",
    "sweeper": "Sweeper",
    "sweeper-2": "Sweeper",
}
FINDER = NameFinder(
    [(name, slug) for slug, name in NAMES.items()], ["a tiny pebble"], REFERENCE.before_namesake
)


def linked(text):
    return [(text[start:end], *slugs) for start, end, slugs in FINDER.mentions(text)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("A Glass Eel meets an Eel.", [("Glass Eel", "glass-eel"), ("Eel", "eel")]),
        ("In a Glass Eel Nursery", [("Glass Eel Nursery", "glass-eel-nursery")]),
        ("Two Glass Eels", [("Glass Eels", "glass-eel")]),
        ("Both Leeches and Jellies", [("Leeches", "leech"), ("Jellies", "jelly")]),
        ("the Eel’s fin, a Walrus' tusk", [("Eel", "eel"), ("Walrus", "walrus")]),
        ("during Ödön’s Thaw", [("Ödön’s Thaw", "thaw")]),
        ("during Odon's Thaw's end", [("Odon's Thaw", "thaw")]),
        ("during O\u0308do\u0308n´s Thaw", [("O\u0308do\u0308n´s Thaw", "thaw")]),
        ("into the Bog", [("the Bog", "bog")]),
        (
            "a Mud Skipper, a Mud‑ Skipper",
            [("Mud Skipper", "mud-skipper"), ("Mud‑ Skipper", "mud-skipper")],
        ),
        ("behind Rows of Reeds", [("Rows of Reeds", "rows")]),
        ("any Red/Blue Newts", [("Red", "red-newt"), ("Blue Newts", "blue-newt")]),
        ("a Sweeper", [("Sweeper", "sweeper", "sweeper-2")]),
        ("until Tiny swims by", [("Tiny", "tiny")]),
        ("Leech bites.", [("Leech", "leech")]),
        ("made of Glass. Eel follows", [("Eel", "eel")]),
        ("a Surface Eel or a Deep Jelly", [("Jelly", "jelly")]),
    ],
)
def test_a_name_is_found_as_it_is_written(text, expected):
    assert linked(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "a tiny eel in the bog",
        "Tiny pebbles sink.",
        "It sinks. Tiny pebbles do.\n- Tiny ones too.",
        "an Eelgrass bed, a SeaEel",
        "the [Leech] icon",
        "the Surface version of Glass Eel",
        "Red, Newt",
        "Red\nNewt",
        "Red newt",
        "the Red",
        "",
    ],
)
def test_other_words_are_left_alone(text):
    assert linked(text) == []
