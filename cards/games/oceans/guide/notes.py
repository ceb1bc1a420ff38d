"""An entry's bullets as rulings and errata, each on the versions that it is about."""

import re
from collections.abc import Sequence

from cards.names import fold
from cards.pools.guides import Note

_ERRATUM = re.compile(r"(?i)errat(?:a|um) ?[:—–-] ?")
_ONE_VERSION = re.compile(r"\b[Tt]he ((?:[^ ]+ ){1,4}?)version\b")


def notes_from(bullets: Sequence[str]) -> list[Note]:
    notes = []
    for text in _with_sublists(bullets):
        label = _ERRATUM.match(text)
        notes.append(Note("erratum", text[label.end() :]) if label else Note("clarification", text))
    return [note for note in notes if note.text]


def versions_meant(note: Note, texts: Sequence[str]) -> set[int]:
    """All of them, unless the note says "the X version" and only one version's text has X."""
    meant: set[int] = set()
    for phrase in _ONE_VERSION.findall(note.text):
        words = fold(phrase).strip('“”"')
        start = re.compile(rf"\b{re.escape(words)}")
        having = [index for index, text in enumerate(texts) if start.search(fold(text))]
        meant.update(having if len(having) == 1 else range(len(texts)))
    return meant or set(range(len(texts)))


def _with_sublists(bullets: Sequence[str]) -> list[str]:
    """Indents are lost, so a list after a colon lasts while its items open alike."""
    groups: list[list[str]] = []
    for text in bullets:
        if groups and _is_item_of(groups[-1], text):
            groups[-1].append(text)
        else:
            groups.append([text])
    return ["\n- ".join(group) for group in groups]


def _is_item_of(group: list[str], text: str) -> bool:
    if not group[0].endswith(":") or _ERRATUM.match(text):
        return False
    return len(group) == 1 or _opening(group[1]) == _opening(text)


def _opening(text: str) -> str:
    word = text.partition(" ")[0].lower()
    return next((ending for ending in (":", ")", "ing") if word.endswith(ending)), word)
