"""Judges one line by its words: whether it is talk, and whether it may still stand for a card."""

import re
from itertools import dropwhile

from cards.names import fold
from decks.lists.names import ReleaseNames


def _word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


# All are as `fold` gives them, so without apostrophes.
GREETINGS = _word_set(
    "hi hey heya hiya hello yo sup howdy dear greetings morning afternoon evening ok okay alright"
    " hallo moin salut bonjour hola ciao ola"
)
THANKS = _word_set(
    "thanks thank thx ty tia cheers regards sincerely bye cya ttyl gl glhf gg enjoy"
    " danke gruss grusse lg merci gracias saludos grazie obrigado"
)
PERSONS = _word_set("i im ive id ill you youre youll u we weve heres lmk please pls plz")
DOUBTS = _word_set(
    "think thinking thought considering wondering tempted might maybe perhaps should could would"
    " if unsure sure tried was were"
)
VERBS = _word_set(
    "be is are isnt arent was were has have had does do did doesnt dont didnt can cant may will"
    " wont seems feels looks needs works wins won lost went might should could would"
)
ADDITIONS = _word_set("and also plus add adding added forgot missed too ps")
NUMBERS = _word_set("one two three four five six seven eight nine ten playset")
# These also occur in names, so they are no sign of talk.
JOINERS = ADDITIONS | _word_set("a an the of with to for in on at or but oh then p s x copy copies")
TALK = _word_set(
    "me my mine your yours our us it its this that thats these those here there what whats how why"
    " who any anyone all everyone guys folks team let lets know see check try help tell say so not"
    " no yes yeah yep nope just still really real very well good great nice cool fun luck hf lol"
    " haha btw imo wdyt sorry oops thoughts feedback ideas advice suggestions comments opinions"
    " welcome appreciated attached below above list deck decklist latest updated tonight today"
    " tomorrow later soon best kind love like hope way edit edited advance roast brb xd tips"
).union(GREETINGS, THANKS, PERSONS, DOUBTS, VERBS)
# What players count besides cards.
COUNTED = _word_set(
    "changes tweaks games matches rounds wins losses draws turns players people friends questions"
    " things minutes hours days weeks months years"
)
OPENERS = GREETINGS | THANKS
COMMON = TALK | JOINERS | NUMBERS

# Results, times, dates and versions, whose numbers count no card.
NO_COUNT = re.compile(r"\d+(?:[-–:/.]\d+)+")
COUNT = re.compile(r"x?\d{1,2}x?")
LONGEST_NAME = 5
LONGEST_TITLE = 8


class Wording:
    """The words of a line that names no card exactly. `name` is the line without count or notes."""

    def __init__(self, text: str, name: str, names: ReleaseNames) -> None:
        self.text, self.name, self.names = text, name, names
        self.words = re.findall(r"[^\W_]+", NO_COUNT.sub(" ", fold(text)))
        self.own_words = list(filter(self._is_own, self.words))

    @property
    def is_talk(self) -> bool:
        """Whether the line has words that people say to each other, and is not set like a name."""
        if self.counts_something_else:
            return not self._is_capitalised
        if TALK.isdisjoint(self.words):
            return False
        opens_as_talk = self.words[0] in OPENERS
        return opens_as_talk or not self.own_words or not self._is_capitalised

    @property
    def is_sentence(self) -> bool:
        """Whether the line is written as a sentence, in whatever language, about no card."""
        if not self.words or self.text[0].isdigit():
            return False
        is_long = len(self.words) > 2 and not self._is_capitalised
        is_unspaced = bool(re.search("[。！？、，]", self.text))
        return (is_long or is_unspaced or self.text.endswith(("!", "?"))) and not self.has_card_word

    @property
    def is_addressed(self) -> bool:
        """Whether the line speaks to somebody, as no title does."""
        if "?" in self.text or self.text.endswith(",") or len(self.words) > LONGEST_TITLE:
            return True
        if OPENERS.issuperset([word for word in self.words if word != "good"][:1]):
            return True
        if self._is_capitalised:
            return False
        presents = re.search(r"\b(?:here is|this|these|be|edit)\b|:$", self.text, re.I)
        return bool(presents) or not PERSONS.isdisjoint(self.words)

    @property
    def has_card_word(self) -> bool:
        return any(map(self.names.has_word, self.own_words))

    @property
    def counts_something_else(self) -> bool:
        """Whether the line is talk that opens with a number, such as "3 wins at the club"."""
        is_counted = len(self.words) > 2 and self.words[0].isdigit()
        return is_counted and self.words[1] in COUNTED and not self.has_card_word

    @property
    def offers_a_card(self) -> bool:
        """Whether the writer may mean a card to be in the deck, however it is spelt or put."""
        if self.names.is_misspelt(self.name) or self.names.is_misspelt(self.text):
            return True
        if not self.own_words or self.counts_something_else:
            return False
        if self.names.resembles(self.name) or self._opens_with_a_card:
            return True
        if len(self.words) <= 3 and self._is_about_a_name:
            return True
        if "?" in self.text or not DOUBTS.isdisjoint(self.words):
            return False
        adds = not ADDITIONS.isdisjoint(self.words) and self._is_about_a_name
        return adds or self._counts_a_card

    def _is_own(self, word: str) -> bool:
        """Return whether a word is more than common talk, a count or a pile's name."""
        is_label = self.names.dialect.is_heading_label(word) and not self.names.identify(word)
        return not (word in COMMON or is_label or COUNT.fullmatch(word))

    @property
    def _is_capitalised(self) -> bool:
        words = re.findall(r"[^\W\d_][\w'’]*", self.text)
        return all(word[0].isupper() for word in words if word not in JOINERS)

    @property
    def _is_about_a_name(self) -> bool:
        if {"deck", "list", "decklist"} & set(self.words):
            return False
        is_partial = len(self.own_words) < 3 and all(map(self.names.has_word, self.own_words))
        return is_partial or self.names.resembles(" ".join(self.own_words))

    @property
    def _opens_with_a_card(self) -> bool:
        """Whether it goes like "oh and 2 Walrus" or "Orka, my best", not like "Orca is good"."""
        words = list(dropwhile(JOINERS.__contains__, self.words))
        if words and _is_count(words[0]):
            return words[0] not in NUMBERS or len(words) <= 3
        for length in range(min(LONGEST_NAME, len(words)), 0, -1):
            name, rest = words[:length], words[length:]
            if any(map(self._is_own, name)) and self.names.is_misspelt(" ".join(name)):
                return not rest or rest[0] not in VERBS | {"deck", "list", "decklist"}
        return False

    @property
    def _counts_a_card(self) -> bool:
        places = (at for at, word in enumerate(self.words) if _is_count(word))
        near = {word for at in places for word in self.words[max(at - 1, 0) : at + 3]}
        return any(map(self.names.has_word, near.intersection(self.own_words)))


def _is_count(word: str) -> bool:
    return word in NUMBERS or COUNT.fullmatch(word) is not None
