"""Decides when two user names are the same, or look the same."""

import unicodedata
from functools import cache

# Hangul fillers count as letters but draw nothing.
_BLANK_LETTERS = dict.fromkeys([0x115F, 0x1160])
_DIRECTION_MARK = "\u200e"


def name_key(name: str) -> str:
    """Return a key that every spelling of a name shares, in any case or Unicode form."""
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())


def name_shape(name: str) -> str:
    """Return a key that look-alike names share, such as `ada` with a Cyrillic first letter.

    Capitals and small letters have different doubles, so both are replaced. A capital I looks like
    a small L, which makes i and l one letter.
    """
    plain = unicodedata.normalize("NFKC", name).translate(_BLANK_LETTERS)
    shape = _skeleton(_skeleton(plain).casefold()).casefold().replace("i", "l")
    return unicodedata.normalize("NFC", shape)


def _skeleton(text: str) -> str:
    return "".join(map(_prototype, unicodedata.normalize("NFD", text)))


@cache
def _prototype(letter: str) -> str:
    """Return the letter that stands for all of this one's look-alikes.

    The table pairs each look-alike with its prototype, and lists every pair both ways.
    """
    doubles = _doubles(letter)
    if len(doubles) != 1:
        return letter
    [double] = doubles
    return double if len(_doubles(double)) > 1 else min(letter, double)


def _doubles(text: str) -> list[str]:
    # The table takes a tenth of a second to load, and only a new name needs it.
    from confusable_homoglyphs.confusables import confusables_data as table

    entries = table.get(text) or table.get(f"{_DIRECTION_MARK}{text}{_DIRECTION_MARK}", [])
    return [entry["c"].strip(_DIRECTION_MARK) for entry in entries]
