"""Finds the message around a pasted list: headers, greetings, remarks and signatures.

A line is passed over only on evidence. One that may stand for a card is left to be a problem.
"""

import re
from functools import cache
from itertools import islice

from decks.lists.lines import (
    BARE,
    COMMENT,
    LABEL_STYLES,
    TITLE,
    UNREADABLE_MARK,
    TextLine,
    is_detail,
    is_total,
)
from decks.lists.markup import bullet_of, is_emphasised
from decks.lists.names import ReleaseNames
from decks.lists.wording import ADDITIONS, Wording

# Judging a line's words is slow. Further lines are not taken for talk, and so are problems.
MOST_LINES = 300

MONTH = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\b\.?"
)
DAY = r"\d\d?(?:st|nd|rd|th)?"
WEEKDAY = r"(?:today|yesterday|(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?)"
DATE = rf"(?:\d{{1,4}}[/.-]\d\d?[/.-]\d{{1,4}}|(?:{DAY} {MONTH}|{MONTH} {DAY})(?:,? \d{{4}})?)"
TIME = r"\d\d?:\d\d(?::\d\d)?(?: ?[ap]\.? ?m\.?)?"
SHORT_DATE = rf"(?:{DATE}|\d\d?[/.]\d\d?\.?)"
STAMP = rf"(?:{WEEKDAY},? )?(?:{SHORT_DATE},? )?(?:at )?{TIME}(?:,? {SHORT_DATE})?"

# WhatsApp's exports and copies, and Discord's compact view, put this before a message.
SENDER = re.compile(
    rf"(?:\[{STAMP}\] ?|{STAMP} [-–] )(?:(?P<sender>[^:]{{1,40}}):(?: |$)|<[^<>]+> )", re.I
)
LONE_STAMP = re.compile(rf"[—\[ ]*(?:{STAMP}|(?:{WEEKDAY},? )?{DATE})\]?", re.I)
HEADER = re.compile(
    # Discord, Slack and Telegram, and then e-mail and WhatsApp.
    rf"(?![x×]?\d+x? )\w.{{0,40}}? \[?{STAMP}\]?|\(edited\)"
    r"|(?:from|to|cc|bcc|reply-to|subject|sent|attachments?|von|an|betreff|gesendet): .*"
    r"|on .*\d.* wrote:|wrote:|[- ]*(?:begin )?(?:forwarded|original) message[-: ]*"
    r"|sent (?:from|with|via) .*|get outlook .*|<[a-z ]+ omitted>"
    r"|\d+ (?:repl(?:y|ies)|upvotes?|likes?|comments?|reactions?)"
    # A telephone number.
    r"|\+?\(?(?:\d[ ().-]{0,2}){9,15}",
    re.I,
)
EDITED = re.compile(r" <This message was edited>$")
CONTACT = re.compile(
    r"\w@\w|(?<!\w)@\w|https?://|www\.|\w\.(?:com|org|net)\b|\d{3}[ .)-]+\d{3,4}|\+\d\d? ?\(?\d\d"
    rf"|{TIME}|{DATE}",
    re.I,
)
ADDRESS = re.compile(r"\d{4,} .*|\d+\w? .+ (?:street|st|road|rd|avenue|ave|lane|drive)\b.*", re.I)
# What follows one of these is the writer's name.
SIGN_OFF = re.compile(
    r"--|(?:\w+ ){0,2}(?:thanks|thank you|cheers|regards|best|wishes|sincerely|yours|love),", re.I
)
SIGNATURE = re.compile(r"[-–—~]+ ?[^\W\d][\w.]*(?: \w+)?")


def without_sender(line: str, names: ReleaseNames) -> str:
    """Return a message without the time and name before it, so that its first card is read."""
    found = SENDER.match(line)
    if not found or found.end() == len(line):
        return EDITED.sub("", line)
    is_pile = found["sender"] and names.dialect.zone_of_label(found["sender"])
    return EDITED.sub("", line[found.start("sender") if is_pile else found.end() :])


class Chat:
    """Which lines of a list are chat.

    `lines` has the indexes of all, and `headers` of those that a program wrote or that give a
    way to reach somebody. `title` is the one line among them that could be the deck's title.
    """

    def __init__(self, lines: list[TextLine], names: ReleaseNames) -> None:
        self._all, self._names = lines, names
        self._wording = cache(self._wording_of)
        self._offers = cache(lambda line: self._wording(line).offers_a_card)
        cards = [line.message for line in lines if line.card]
        self.bullets = set(map(bullet_of, cards))
        self.emphasises_cards = 2 * sum(map(is_emphasised, cards)) > len(cards)
        self._open = set(islice(filter(self._has_no_part, range(len(lines))), MOST_LINES))
        self.headers = set(filter(self._is_header, range(len(lines))))
        self.lines = set(self.headers)
        self.title: int | None = None
        listed = [
            i for i, line in enumerate(lines) if self._is_listed(line) and i not in self.lines
        ]
        self._first, self._last = (listed[0], listed[-1]) if cards else (0, 0)
        if cards:
            self._read_opening()
            self.lines.update(filter(self._interrupts, range(self._first, self._last)))
            self._read_closing()

    def is_among_cards(self, index: int) -> bool:
        return self._first < index < self._last

    def is_bulleted(self, index: int) -> bool:
        """Return whether a line has a bullet that cards have too."""
        return bullet_of(self._all[index].message) in self.bullets - {""}

    def offers_a_card(self, index: int) -> bool:
        return self._offers(self._all[index])

    def is_like_a_card(self, index: int) -> bool:
        """Return whether a line is no chat, and has a word of some card's name."""
        return index not in self.lines and self._wording(self._all[index]).has_card_word

    def hides_a_card(self, index: int) -> bool:
        """Return whether a line is talk that may add a card, as "oh and 2 Orca" does."""
        if index in self.lines or index not in self._open:
            return False
        wording = self._wording(self._all[index])
        adds = not ADDITIONS.isdisjoint(wording.words[:2]) and wording.text[0].islower()
        speaks = wording.is_talk and (wording.is_addressed or index > self._first)
        return (adds or speaks) and not wording.text.endswith(":") and self.offers_a_card(index)

    def signs_off(self, index: int) -> bool:
        return index >= 0 and SIGN_OFF.fullmatch(self._all[index].message.lstrip("> ")) is not None

    def _wording_of(self, line: TextLine) -> Wording:
        return Wording(line.text, line.reading.name if line.reading else line.text, self._names)

    def _is_listed(self, line: TextLine) -> bool:
        if line.card or not line.reading:
            return bool(line.card)
        is_counted = line.reading.style not in LABEL_STYLES
        return is_counted and not (ADDRESS.fullmatch(line.text) or is_total(line.text, self._names))

    def _is_header(self, index: int) -> bool:
        line = self._all[index]
        if line.card or not line.reading or is_detail(line.text):
            return False
        if LONE_STAMP.fullmatch(line.text) or HEADER.fullmatch(line.text):
            return not self.is_bulleted(index)
        if SENDER.fullmatch(line.message):
            return True
        # Discord and Slack may give the sender a line above the time.
        below = (one.text for one in self._all[index + 1 : index + 3] if one.text)
        is_sender = LONE_STAMP.fullmatch(next(below, "")) and line.reading.style == BARE
        opens_block = index == 0 or not self._all[index - 1].text
        return bool(is_sender) and opens_block and self._is_spare(index)

    def _has_no_part(self, index: int) -> bool:
        """Return whether a line has no other part in the list: no card, heading or remark."""
        line = self._all[index]
        text = line.text
        if line.card or not text or text[0] == UNREADABLE_MARK or COMMENT.match(text):
            return False
        if line.reading and (line.reading.zone or line.reading.style not in LABEL_STYLES):
            return False
        is_heading = text.startswith("[") or self._names.dialect.is_heading_label(text)
        is_remark = is_detail(text) or TITLE.fullmatch(text) or is_total(text, self._names)
        return not (is_heading or is_remark or self.is_bulleted(index))

    def _is_spare(self, index: int) -> bool:
        return index in self._open and not self.offers_a_card(index)

    def _is_talk(self, index: int) -> bool:
        if not self._is_spare(index):
            return False
        wording = self._wording(self._all[index])
        return wording.is_talk or wording.is_sentence or bool(CONTACT.search(wording.text))

    def _is_name(self, index: int) -> bool:
        """Return whether a line could be a person's or a club's name, and is like no card's."""
        line = self._all[index]
        if not (line.reading and line.reading.style == BARE and line.text[0].isalpha()):
            return False
        return self._is_spare(index) and not self.is_like_a_card(index)

    def _interrupts(self, index: int) -> bool:
        """Return whether a line between cards is chat, which takes more to show."""
        if not self._is_spare(index):
            return False
        wording = self._wording(self._all[index])
        return wording.is_talk and (len(wording.words) > 3 or not wording.own_words)

    def _read_opening(self) -> None:
        opening = [i for i in range(self._first) if self._all[i].text and i not in self.headers]
        talk = set(filter(self._is_talk, opening))
        marked = next(filter(self._is_marked_title, opening), None)
        if marked is not None:
            self.title = marked
            self.lines.update(filter(self._is_name, range(marked)))
        else:
            plain = (i for i in opening if i not in talk or self._may_be_title(i, len(opening)))
            self.title = next(plain, None)
        self.lines |= talk

    def _is_marked_title(self, index: int) -> bool:
        line = self._all[index]
        if TITLE.fullmatch(line.text) or line.text.startswith("##"):
            return True
        return is_emphasised(line.message) and index in self._open and not self.emphasises_cards

    def _may_be_title(self, index: int, rivals: int) -> bool:
        wording = self._wording(self._all[index])
        if wording.is_addressed or CONTACT.search(wording.text.split()[0]):
            return False
        return rivals == 1 or not wording.text[0].islower()

    def _read_closing(self) -> None:
        """Below the list, a mere name is an unknown card, until the writer has spoken."""
        has_spoken = False
        for index in range(self._last + 1, len(self._all)):
            line = self._all[index]
            is_address = has_spoken and line.text[:1].isdigit() and ADDRESS.fullmatch(line.text)
            is_signed = has_spoken or SIGNATURE.fullmatch(line.message)
            if is_address or self._follows_sign_off(index) or (is_signed and self._is_name(index)):
                self.headers.add(index)
            if index in self.headers or self._is_talk(index):
                self.lines.add(index)
                words = self._wording(line).words
                has_spoken = not line.text.endswith(":") and ADDITIONS.isdisjoint(words[-1:])
                if CONTACT.search(line.text):
                    self.headers.add(index)
            has_spoken |= self.signs_off(index)

    def _follows_sign_off(self, index: int) -> bool:
        """Return whether this is the name below "Cheers,". There, Mike is no misspelt Minke."""
        line = self._all[index]
        if not (self.signs_off(index - 1) and index in self._open and line.reading):
            return False
        is_name = line.reading.style == BARE and len(line.text.split()) <= 3
        # Two hyphens may also be a rule between two parts of the list.
        return is_name and line.text.istitle() and bool(self._all[index - 1].text)
