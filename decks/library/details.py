"""Cleans and checks what an owner writes about a deck: name, tags, description and notes."""

import unicodedata
from collections.abc import Iterable

from cards.names import fold
from decks.decklist import quoted
from decks.models import NAME_LENGTH
from engine.core.errors import InputError

NOTE_LENGTH = 500
DESCRIPTION_LENGTH = 5_000
TAG_LENGTH = 30
MOST_TAGS = 12


def clean_name(name: str) -> str:
    return _within(one_line(name), NAME_LENGTH, "bad_name", "A deck's name")


def clean_note(note: str) -> str:
    return _within(one_line(note), NOTE_LENGTH, "bad_note", "A note")


def clean_description(description: str) -> str:
    text = "\n".join(_visible(line).rstrip() for line in description.splitlines()).strip()
    return _within(text, DESCRIPTION_LENGTH, "bad_description", "A description")


def clean_tags(given: Iterable[str]) -> list[str]:
    """Split tags at commas. Of two that differ only in case or accents, keep the first."""
    tags: dict[str, str] = {}
    for part in (part for text in given for part in text.split(",")):
        if fold(tag := bare_tag(part)):
            tags.setdefault(fold(tag), _within(tag, TAG_LENGTH, "bad_tags", f"Tag {quoted(tag)}"))
    if len(tags) > MOST_TAGS:
        message = f"A deck can have at most {MOST_TAGS} tags, and these are {len(tags)}."
        raise InputError("bad_tags", message, limit=MOST_TAGS)
    return list(tags.values())


def bare_tag(tag: str) -> str:
    return one_line(tag).lstrip("# ")


def one_line(text: str) -> str:
    return " ".join(_visible(text).split())


def _visible(text: str) -> str:
    return "".join(" " if unicodedata.category(c) in ("Cc", "Cs") else c for c in text)


def _within(text: str, limit: int, code: str, what: str) -> str:
    if len(text) > limit:
        raise InputError(code, f"{what} can have at most {limit:,} characters.", limit=limit)
    return text
