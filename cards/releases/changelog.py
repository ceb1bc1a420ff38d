"""Writes a comparison of releases as Markdown for a chat."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby

from cards.plugins.registry import find_game
from cards.pools.differences import FieldChange
from cards.releases.comparison import (
    ChangelogEntry,
    ChangelogSection,
    Comparison,
    RulingChange,
    StarterChange,
)
from engine.core.schema import PROPOSAL_MARK

_LEGEND = f"{PROPOSAL_MARK} is a model-made proposal, not the game's own."
# Brackets alone make no link, so a cost such as 2[Kelp] stays as it is typed.
_MARKUP = re.compile(r"[\\`*_~|<>#&$]|(?<=\])[(:]|:(?=\S)|(?<=www)\.", re.IGNORECASE)
_BLOCK_START = re.compile(r"^(\d*)([-+=.)\[])")
# Chats notify people even of an escaped @name, but not across a word joiner.
_SILENT_AT = "@\N{WORD JOINER}"


def changelog_markdown(comparison: Comparison) -> str:
    """Return the changelog for a chat, with lists in place of tables, which chats do not draw."""
    text = "\n\n".join(block for block in _blocks(comparison) if block)
    return f"{text}\n\n{_LEGEND}\n" if PROPOSAL_MARK in text else f"{text}\n"


def _blocks(comparison: Comparison) -> Iterator[str]:
    before, after = comparison.before, comparison.after
    since = f", since {_escape(before.name)}" if before else ""
    yield f"## {find_game(after.game).name} {_escape(after.name)}{since}"
    yield _quote(after.notes)
    yield comparison.summary
    yield comparison.baseline_note
    yield _list("Format", map(_field, comparison.cards.format))
    for section, entries in groupby(comparison.entries, key=lambda entry: entry.section):
        yield _list(section.heading, map(_entry, entries))
    yield _list("Starters", map(_starter, comparison.starters))
    yield _list("Rulings", map(_ruling, comparison.rulings))
    yield _list("Rules sections", map(_escape, comparison.sections))


def _list(heading: str, items: Iterable[str]) -> str:
    lines = [f"- {item}" for item in items]
    return "\n".join([f"### {heading}", *lines]) if lines else ""


def _entry(entry: ChangelogEntry) -> str:
    card = entry.card
    name = f"**{_escape(card.name)}{PROPOSAL_MARK * card.is_invented}**"
    if entry.section is ChangelogSection.ADDED:
        return f"{name}: {_escape(card.type_line)}"
    return f"{name}: {'; '.join(map(_field, entry.fields))}" if entry.fields else name


def _field(change: FieldChange) -> str:
    return f"{change.label} {_escape(change.before.marked)} → {_escape(change.after.marked)}"


def _starter(change: StarterChange) -> str:
    cards = [f"{_escape(card.name)} {card.before} → {card.after}" for card in change.cards]
    return f"**{_escape(change.latest.name)}**: {'; '.join([_escape(change.news), *cards])}"


def _ruling(change: RulingChange) -> str:
    return f"**{_escape(change.name)}**, {change.news}: {_escape(change.ruling.text)}"


def _quote(notes: str) -> str:
    lines = (_BLOCK_START.sub(r"\1\\\2", _escape(line)) for line in notes.splitlines())
    return "\n".join(f"> {line}".rstrip() for line in lines)


def _escape(text: str) -> str:
    """Return a user's words on one line, where they can make no markup, link or mention."""
    line = " / ".join(" ".join(part.split()) for part in text.splitlines() if part.strip())
    return _MARKUP.sub(r"\\\g<0>", line).replace("@", _SILENT_AT)
