"""Suggests a rewording for text that is not read. Only one that reads in full is offered."""

import re
from collections.abc import Iterator

from engine.animalia.reader.grammar import unknown_words
from engine.animalia.reader.reasons import NEEDS_A_MOMENT, NO_DURATION, NO_NUMBERS, OPPOSING_ONLY
from engine.animalia.reader.spelling import similar_words
from engine.animalia.reader.text import TextReader
from engine.animalia.reader.words import tokens_of

# Other games' words, and what comes closest here.
_NEAREST = {
    r"\bgains? (\w+) life\b": r"add a trophy worth \1 to your Corpse Pile",
    r"\b(?:your |the |target )?opponent (?:ravages|mills) (\w+)(?: cards?)?": r"Ravage \1",
    r"\b(?:freeze|stun)\b": "exhaust",
    r"\btaunt\b": "“must be Hunted before others”",
    r"\b(?:remove|banish)\b(?= an? )": "Destroy",
    r"\bmill (\w+)(?: cards?)?": r"put the top \1 cards of your Zoo into your discard",
    r"\bat (?:the )?end of (?:the )?turn\b": "at the end of your turn",
}


def suggestion(reader: TextReader, text: str, reason: str) -> str:
    """Return a text like this one that the card would play, or "" if none is found."""
    for candidate in _candidates(reader, text, reason):
        if candidate != text and reader.budget.steps > 0:
            passages = reader.passages(candidate)
            if passages and not any(passage.reason for passage in passages):
                return candidate
    return ""


def _candidates(reader: TextReader, text: str, reason: str) -> Iterator[str]:
    stem = text.rstrip(". ")
    if reason == NO_DURATION:
        yield f"{stem} this turn."
    if reason == NEEDS_A_MOMENT:
        yield f"When this card is invoked, {text[:1].lower()}{text[1:]}"
    if reason == OPPOSING_ONLY:
        yield re.sub(r"(?i)\b(all|each|every)( other)? ", r"\1 opposing ", text, count=1)
    if reason == NO_NUMBERS:
        yield re.sub(r"(?i)\b((?:create|make|summon) \w+) ", r"\1 1/1 ", text, count=1)
    for pattern, words in _NEAREST.items():
        reworded = re.sub(pattern, words, text, flags=re.IGNORECASE)
        yield reworded[:1].upper() + reworded[1:] if reworded != text else text
    tokens = tokens_of(text)
    for at in list(unknown_words([token.word for token in tokens], reader.lexicons))[:1]:
        word, start, end = tokens[at]
        for meant in similar_words(word, 1 if len(word) < 6 else 2)[:3]:
            yield (
                text[:start] + (meant.capitalize() if text[start].isupper() else meant) + text[end:]
            )
