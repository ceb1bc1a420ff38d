"""Cuts typed text into words and sentences, and knows the ways that people spell a word."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from typing import NamedTuple

# Stands for a keyword of another game, before the text in brackets that defines it.
DEFINED = "§defined"
LINE, BULLET, OPEN_QUOTE, CLOSE_QUOTE = "\n", "•", "“", "”"

_AMOUNT = r"(?:[0-9]{1,9}|[xyz][0-9]?(?![a-z]))"
_PIECE = re.compile(
    rf"""[\[{{][^\[\]{{}}\n]{{1,40}}[\]}}]
    |(?<![^\W_])[+-]?{_AMOUNT}\ ?/\ ?[+-]?{_AMOUNT}
    |(?<![^\W_])[+-]{_AMOUNT}
    |\bw/o\b|\bw/|\b(?:max|min|vs)\.(?=\ \w)
    |(?<![^\W_])[0-9]{{1,9}}(?=\[|(?:x|pts?|dmg|def|cv)\b)
    |[^\W_]+(?:'[^\W_]*)?
    |(?<=[^\W_])-(?=[^\W_])|--|->|=>|\n|\S""",
    re.VERBOSE | re.IGNORECASE,
)
# Each keeps its length, so that a word's place in the typed text is known.
_PLAIN = str.maketrans("’‘`−–\r„\u2028\u00a0", "'''--\n“\n ")
_NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve"
_REWRITTEN = {
    **{word: str(value) for value, word in enumerate(_NUMBERS.split())},
    **{"fifteen": "15", "twenty": "20", "thirty": "30", "forty": "40"},
    **dict.fromkeys(("can't", "cant"), "cannot"),
    **dict.fromkeys(("doesn't", "doesnt", "won't", "wont"), "does not"),
    **dict.fromkeys(("don't", "dont"), "do not"),
    **dict.fromkeys(("didn't", "didnt"), "did not"),
    **dict.fromkeys(("isn't", "isnt"), "is not"),
    **dict.fromkeys(("aren't", "arent"), "are not"),
    **dict.fromkeys(("wasn't", "wasnt"), "was not"),
    **dict.fromkeys(("hasn't", "haven't"), "have not"),
    **dict.fromkeys(("--", "-", "—"), "—"),
    **dict.fromkeys(("->", "=>", "→"), ":"),
    **dict.fromkeys(("↷", "⟳", "↻", "⤵", "[t]", "[tap]", "[↷]"), "[exhaust]"),
    **dict.fromkeys(("●", "◦", "▪", "*", "·"), BULLET),
    **{"it's": "it is", "that's": "that is", "there's": "there is", "you're": "you are"},
    **{"they're": "they are", "you've": "you have", "w/": "with", "w/o": "without", "&": "and"},
    **{"nontoken": "non token", "nonbasic": "non basic", "upto": "up to", "cv": "corpse value"},
    **{"etb": "enters play", "!": ".", "~": "this", "cardname": "this", "ur": "your", "u": "you"},
    **{"theres": "there is", "thats": "that is", "til": "until", "till": "until", "vs": "against"},
    **{"max.": "max", "min.": "min", "vs.": "against"},
    **{"versus": "against", "whilst": "while", "upon": "on"},
    **{"†": "", "\ufe0f": "", "\u200b": "", "\ufeff": ""},
}

# The other words that may stand where the grammar has this one.
_SYNONYMS = {
    "a": "an",
    "is": "are",
    "was": "were",
    "have": "has",
    "do": "does",
    "go": "goes",
    "animalia": "animal creature minion",
    "zoo": "deck library",
    "zoowalker": "player",
    "opponent": "opp",
    "opposing": "enemy opponent opp",
    "exhaust": "tap",
    "exhausted": "tapped",
    "ready": "untap",
    "readied": "untapped refreshed",
    "damage": "dmg",
    "defense": "defence def",
    "invoke": "summon cast",
    "invoked": "summoned cast",
    "invocation": "summon",
    "sacrifice": "sac",
    "cancelled": "canceled",
    "corpse": "carcass",
    "paragon": "apex",
    "afterward": "afterwards",
    "additional": "extra",
    "less": "fewer",
    "into": "onto",
    "when": "whenever",
    "than": "then",
    "put": "place",
    "create": "generate produce",
    "fewer": "less",
}
_UNINFLECTED = {"the", "its", "you", "your", "their", "this", "that"}


class Token(NamedTuple):
    """A word in the grammar's spelling, and where it stands in the typed text."""

    word: str
    start: int
    end: int


def forms(word: str) -> set[str]:
    """Return the spellings of a word: singular, plural, and its synonyms'."""
    found = {word, *_SYNONYMS.get(word, "").split()}
    if len(word) <= 2 or not word.isalpha() or word in _UNINFLECTED:
        return found
    return found | {plural for each in found for plural in plurals(each)}


def plurals(word: str) -> list[str]:
    if re.search(r"[^aeiou]y$", word):
        return [f"{word[:-1]}ies"]
    return [f"{word}es" if word.endswith(("s", "sh", "ch", "x")) else f"{word}s"]


def tokens_of(text: str) -> list[Token]:
    tokens: list[Token] = []
    plain = text.translate(_PLAIN)
    for match in _PIECE.finditer(plain):
        piece, (start, end) = unicodedata.normalize("NFKC", match[0]).casefold(), match.span()
        before, after = plain[start - 1 : start] if start else "", plain[end : end + 1]
        if piece == "-" and before.isalnum() and after.isalnum():
            continue
        if piece == '"':
            piece = OPEN_QUOTE if after.strip() and before in " \n(:“" else CLOSE_QUOTE
        tokens += [Token(word, start, end) for word in _words_of(piece)]
    return [token for token in _joined(tokens) if token.word]


def _words_of(piece: str) -> list[str]:
    if piece[0] in "[{" and len(piece) > 2:
        piece = f"[{'+'.join(part.strip() for part in piece[1:-1].split('+'))}]"
    if piece in _REWRITTEN:
        return _REWRITTEN[piece].split()
    if owner := re.fullmatch(r"(\w+)'s|(\w+s)'", piece):
        return [*_words_of(owner[1] or owner[2]), "'s"]
    return [piece if piece[0] == "[" else piece.replace(" ", "")]


def _joined(tokens: list[Token]) -> Iterator[Token]:
    """Join the pairs that are one word to the grammar."""
    pairs = {("can", "not"): "cannot", ("may", "not"): "cannot", ("ordinary", "discard"): "discard"}
    skip = False
    for token, following in zip(tokens, [*tokens[1:], Token("", 0, 0)], strict=False):
        word = pairs.get((token.word, following.word))
        if not skip:
            yield Token(word, token.start, following.end) if word else token
        skip = bool(word) and not skip


def words_of(name: str) -> tuple[str, ...]:
    """Return the words by which a text would mention a name."""
    return tuple(token.word for token in tokens_of(name) if token.word not in "().")


class Sentence(NamedTuple):
    """A sentence, less its full stop. `start` and `end` take in all that was typed for it."""

    tokens: tuple[Token, ...]
    start: int
    end: int
    starts_line: bool

    @property
    def words(self) -> tuple[str, ...]:
        return tuple(token.word for token in self.tokens)


_UNFINISHED = {",", ":", ";", "—", "and", "or", "a", "an", "the", "to", "of", "your", "then"}
# These belong to the sentence before them.
_SEQUELS = (("or",), ("it", "then", "returns"))
# These need the sentence after them.
_OPENINGS = (
    ("you", "may", "invoke", "animalia", "cards", "out"),
    ("invoke", "an", "animalia", "from", "hand", ",", "less"),
)


def sentences_of(text: str, tokens: Sequence[Token]) -> list[Sentence]:
    """Split at the full stops and line ends outside quotes. A list of modes stays in one piece."""
    sentences: list[Sentence] = []
    has_modes = False
    for sentence in _split(text, tokens):
        words, last = sentence.words, sentences[-1] if sentences else None
        is_item = words[0] == BULLET
        is_mode = has_modes and (is_item or (not sentence.starts_line and _has_bullets(last)))
        if last and (is_mode or _belong_together(last.words, words)):
            stop = Token(".", last.end, last.end)
            joined = (*last.tokens, stop, *sentence.tokens)
            sentences[-1] = Sentence(joined, last.start, sentence.end, last.starts_line)
        elif words[is_item:]:
            sentences.append(sentence._replace(tokens=sentence.tokens[is_item:]))
            has_modes = "choose" in words
    return sentences


def _has_bullets(sentence: Sentence | None) -> bool:
    return sentence is not None and any(token.word == BULLET for token in sentence.tokens)


def _belong_together(first: tuple[str, ...], second: tuple[str, ...]) -> bool:
    is_opening = "." not in first and any(first[: len(words)] == words for words in _OPENINGS)
    return is_opening or any(second[: len(words)] == words for words in _SEQUELS)


def _split(text: str, tokens: Sequence[Token]) -> Iterator[Sentence]:
    held: list[Token] = []
    depth, starts_line, at_margin = 0, True, True
    for token, following in zip(tokens, [*tokens[1:], None], strict=False):
        word = BULLET if token.word == "—" and at_margin else token.word
        at_margin = word == LINE
        depth = 0 if at_margin else max(0, depth + (word == OPEN_QUOTE) - (word == CLOSE_QUOTE))
        is_stop = not depth and (word == "." or at_margin)
        if at_margin and held and held[-1].word in _UNFINISHED:
            continue
        if not is_stop:
            held.append(token._replace(word=word))
        ends_quote = word == CLOSE_QUOTE and not depth and [t.word for t in held[-2:-1]] == ["."]
        if is_stop or (ends_quote and following and text[following.start].isupper()):
            if held:
                end = held[-1].end if at_margin else token.end
                yield Sentence(tuple(held), *_with_brackets(text, held[0].start, end), starts_line)
            held, starts_line = [], at_margin or (starts_line and not held)
    if held:
        yield Sentence(tuple(held), *_with_brackets(text, held[0].start, held[-1].end), starts_line)


def _with_brackets(text: str, start: int, end: int) -> tuple[int, int]:
    start -= text[start - 1 : start] == "("
    return start, end + (text[end : end + 1] == ")")
