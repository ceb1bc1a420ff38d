"""What a card plays, set beside what it says, for its page and for the editor."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from cards.games.animalia.catalog import ANIMALIA
from cards.pools.resolved import PoolCard, ResolvedPool
from cards.sources import PROPOSAL
from engine.animalia.cards.keywords import reminder
from engine.animalia.cards.reading import Unread, current_reading, plays, unread_wording
from engine.animalia.cards.wording import played_text, token_name, tokens_made
from engine.core.schema import PROPOSAL_MARK

# Matches a wording up to where a sentence starts.
_BEFORE_A_SENTENCE = re.compile(r"(\A|[.!?)\n][\"'”’]?)\s*\Z")


class Passage(NamedTuple):
    """A stretch of a wording. One that is not played has its `unread` record."""

    text: str
    unread: Unread | None = None


class Problem(NamedTuple):
    unread: Unread
    # The whole wording with the suggestion in place, or "".
    reworded: str


@dataclass(frozen=True)
class Played:
    wording: str
    # The engine's words, a paragraph each.
    lines: list[str]
    tokens: list[PoolCard]
    # "all", "part" or "none".
    extent: str
    # Who tied the abilities to the wording: "reader", "hand", "approximation" or nobody.
    by: str
    # Together they make the wording.
    passages: list[Passage]

    @property
    def problems(self) -> list[Problem]:
        texts, found = [passage.text for passage in self.passages], []
        for index, (_, unread) in enumerate(self.passages):
            if unread:
                reworded = "".join([*texts[:index], unread.suggestion, *texts[index + 1 :]])
                found.append(Problem(unread, reworded if unread.suggestion else ""))
        return found

    @property
    def paragraphs(self) -> list[list[Passage]]:
        """The passages of each line. One that spans lines has its reason only on the last."""
        lines: list[list[Passage]] = [[]]
        for text, unread in self.passages:
            *ended, last = text.split("\n")
            for part in ended:
                lines[-1] += [Passage(part, unread and Unread(unread.text, ""))] if part else []
                lines.append([])
            lines[-1].append(Passage(last, unread))
        return [line for line in lines if any(text.strip() or unread for text, unread in line)]


def played(card: PoolCard, pool: ResolvedPool) -> Played:
    definition = ANIMALIA.definition_of(card)
    tokens = [pool.cards[slug] for slug in tokens_made(definition.abilities)]
    definitions = {token.slug: ANIMALIA.definition_of(token) for token in tokens}
    reading, wording = current_reading(definition), definition.free_text or ""
    lines = played_text(definition, definitions).splitlines()
    if card.sources.get("keywords") == PROPOSAL and any(map(reminder, definition.keywords or ())):
        lines[0] += PROPOSAL_MARK
    return Played(
        wording=wording,
        lines=lines,
        tokens=tokens,
        extent=plays(definition),
        by=reading.by if reading else "",
        passages=passages(wording, unread_wording(definition)),
    )


def token_summary(token: PoolCard) -> tuple[str, str]:
    """Return a token's name with its numbers, and its other values in a sentence or two."""
    values = token.record.values
    facts = (
        f"{ANIMALIA.label_of(field)} {ANIMALIA.describe(field, values[field]) or 'none'}"
        + PROPOSAL_MARK * (token.sources.get(field) == PROPOSAL)
        for field in ("yield", "corpse_value")
        if values[field] is not None
    )
    sentences = [", ".join(facts), *token.text.splitlines()]
    rest = " ".join(
        s if s.endswith((".", f".{PROPOSAL_MARK}", "”")) else f"{s}." for s in sentences if s
    )
    return token_name(ANIMALIA.definition_of(token)), rest


def passages(wording: str, unread: Sequence[Unread]) -> list[Passage]:
    """Split a wording at its unread parts. One that it does not hold comes last, with no text."""
    starts = _starts(wording, unread)
    found, end = [], 0
    for start, index in sorted((start, index) for index, start in starts.items()):
        found += [Passage(wording[end:start]), Passage(unread[index].text, unread[index])]
        end = start + len(unread[index].text)
    found.append(Passage(wording[end:]))
    lost = (part for index, part in enumerate(unread) if index not in starts)
    return [p for p in found if p.text] + [Passage("", Unread(u.text, u.reason)) for u in lost]


def _starts(wording: str, unread: Sequence[Unread]) -> dict[int, int]:
    """Return where each unread part starts, by its index.

    The same words may also stand where they do play. An unread part is mostly a whole sentence,
    and takes its neighbours with it, so such places are preferred.
    """
    starts: dict[int, int] = {}
    taken: list[range] = []
    for index, part in sorted(enumerate(unread), key=lambda p: wording.count(p[1].text)):
        places = (range(*match.span()) for match in re.finditer(re.escape(part.text), wording))
        free = [p for p in places if all(p.stop <= t.start or t.stop <= p.start for t in taken)]
        if free:
            taken.append(min(free, key=lambda place: _oddness(wording, place, taken)))
            starts[index] = taken[-1].start
    return starts


def _oddness(wording: str, place: range, taken: Sequence[range]) -> tuple[bool, int]:
    is_sentence = _BEFORE_A_SENTENCE.search(wording[max(0, place.start - 8) : place.start])
    gaps = (max(other.start - place.stop, place.start - other.stop) for other in taken)
    return not is_sentence, min(gaps, default=0)
