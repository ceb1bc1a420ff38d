"""Tells reminder text, which is dropped, from rules in brackets, which are read.

A sentence is a reminder if all its words belong to one topic of the rules, and it does not say
the opposite of what those rules do. One that the grammar cannot read may still be a remark.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, takewhile
from typing import NamedTuple

from engine.animalia.reader.grammar import GRAMMAR
from engine.animalia.reader.lexicon import Lexicon
from engine.animalia.reader.words import DEFINED, LINE, Token, forms


class _Topic(NamedTuple):
    """What a reminder of `names` may speak of.

    It may use the `denied` words only in a negative sentence, and must not match `contradiction`.
    """

    names: str
    words: str
    denied: str = ""
    contradiction: str = ""
    is_keyword: bool = False


_COMMON = """
    a an the it its this that these those they them their is are be been being can cannot may only
    by of to in on with or and as if when whenever for from you your not no do has have also still
    animalia card other another any each all one 1 0 opposing opponent 's , . ; : — then so at
    into which than while but control controller owner play zoowalker yield keyword means both
    there instead normally usual such even same way put goes go get gets time without after before
    enemy friendly ordinary normal actual current already must need just own count counts use used
"""
_NEGATION = r"\b(not|no|cannot|nothing|nobody|never|without|none|neither)\b"
_EXCEPTION = re.compile(r"\b(not|never) (be )?(affect|count|appl|includ|trigger|work|target)")
_LIMITING = ("not", "until", "or", "for", "on", "while", "during")
_COLLECTING = "collect collected corpse score scored award awarded value gain give entry"
_EVASION = "block blocked blocker intercept intercepted ambush ambushed ambusher direct attack"
_NO_EVASION = r"only (block|attack)\b(?! (it|this))|cannot attack|^(it |this )?cannot be blocked$"
_TOPICS = [
    _Topic("fly flying", f"{_EVASION} bird [bird] winged", "", _NO_EVASION, True),
    _Topic("dive", f"{_EVASION} aquatic [aquatic]", "", _NO_EVASION, True),
    _Topic("burrow", f"{_EVASION} insect [insect]", "", _NO_EVASION, True),
    _Topic(
        "hunt hunted",
        "attack declare target choose directly collect collected corpse pile die dies fight victim "
        "side rather exhausted ready back anything else block",
        contradiction=r"only|cannot|must (hunt|attack)",
        is_keyword=True,
    ),
    _Topic(
        "ambush intercept intercepted",
        "hunt hunted target targeting declared against hunter fight ready side step back",
        contradiction=r"only|even|any number",
        is_keyword=True,
    ),
    _Topic(
        "swarm",
        "stack stacked join form family behind front rear member gives +1/+1 share merge unit "
        "under take damage once receive bonus collect separately additional",
        contradiction=r"cannot|any family|\+[2-9]",
        is_keyword=True,
    ),
    _Topic(
        "baby babies",
        "block consume consumed whole full entire cost pay species invoke adult",
        "attack hunt join swarm",
        r"can (attack|hunt|join)|cannot block",
        True,
    ),
    _Topic(
        "prowl",
        "attack attacking exhaust exhausted cause stay remain ready hunt hunting",
        is_keyword=True,
    ),
    _Topic(
        "biomass",
        "consume consumed immediately right away turn arrive enter created token",
        "",
        _NEGATION,
        True,
    ),
    _Topic("tactics", "pack +1/+1 every family side share sharing", "", r"\+[2-9]", True),
    _Topic(
        "neurotoxin",
        "kill killed fought fight attack combat over end die died whether lived survive damage "
        "damaged deal dealt collect",
        is_keyword=True,
    ),
    _Topic(
        "venom",
        "hunter intercept deal much less damage rest hunt -1/-0 -2/-0 loses",
        is_keyword=True,
    ),
    _Topic(
        "trample",
        "excess extra damage beyond needed what kill blocker hit zoo ravage deal dealt leftover",
        is_keyword=True,
    ),
    _Topic("deathtouch", "amount damage deal enough kill destroy lethal", is_keyword=True),
    _Topic("menace", "block blocked except 2 more", is_keyword=True),
    _Topic("reach", "block intercept ambush attacker fly flying", is_keyword=True),
    _Topic("hexproof", "target targeted ability effect spell event", is_keyword=True),
    _Topic("vigilance", "attack attacking exhaust cause stay ready", is_keyword=True),
    _Topic("strike first", "hit deal damage fight die dies killed back survive", is_keyword=True),
    _Topic("scry", "look top bottom zoo rest order number"),
    _Topic("look looking", "", "draw drawing"),
    _Topic(
        "exhaust exhausted [exhaust]",
        "turn sideways ready readied refresh stay until next pay cost hunted",
        "attack block ambush intercept",
        r"not (ready|untap)|cannot (ready|untap|be hunted)|^or |stays? exhausted (?!until)",
    ),
    _Topic(
        "ready readying",
        "turn upright",
        "attack defend block allowance again restore refresh spent defense let second twice",
        r"^or ",
    ),
    _Topic("archive archived", "game removed remove leave permanently zone", "return"),
    _Topic(
        "corpse [corpse]",
        "spend spent pile point whole entry value archive score change overpay printed toward "
        "towards victory",
    ),
    _Topic("[any]", "exhaust resource consume spend corpse entry pay paid whole"),
    _Topic(
        "token",
        "cease exist leave vanish disappear zoo discard hand turn enter until next",
        "consumed",
        r"end of|turn (it|they) leave|^(it|they) (leave|vanish|disappear)s? \w+ \w* ?turn",
    ),
    _Topic(
        "damage",
        "marked clear cleared heal end turn defense die dies remove removed stay until below 0",
        "collected corpse",
        r"^(it|they) (dies?|heals?) at|not (clear|heal)",
    ),
    _Topic(
        "consumed consume",
        "pay paid payment diet cost invoke invoked given up tribute sacrifice eat eaten leaving",
        "dying death die",
        r"only|^(\w+ ){0,3}(as|for|to pay|in) (\S+ ){0,4}diet$",
    ),
    _Topic(
        "fat",
        "counter gives give +0/+1 +1 defense pass passed transfer transferred move consumed "
        "consume consumer eat eater diet onto whatever through",
        contradiction=_NEGATION,
    ),
    _Topic("invoke invoked", "pay paid cost diet resource requirement", "", r"^(?!.*still)"),
    _Topic("aside", "newly new enter entered", "invoked"),
    _Topic("copy", "printed lose never", "paragon apex counter equipment"),
    _Topic("food", "consume consumed immediately right away turn end gone", "attack block fight"),
    _Topic("counters", "last stay remain leave until permanent long", "", r"end of|turn"),
    _Topic(
        "ravage ravaged",
        "top zoo discard pile many opp",
        f"{_COLLECTING} nothing capture captured",
        r"your (own )?zoo",
    ),
    _Topic(
        "kill killed", f"{_COLLECTING} pile die victim", "deal damage", r"not collect|no corpse"
    ),
    _Topic("destroy destroyed", "discard pile die", f"{_COLLECTING} nobody kill deal damage"),
    _Topic("sacrifice sacrificed", "discard pile", f"{_COLLECTING} nobody death dying"),
    _Topic(
        "fight fights",
        "deal damage equal simultaneously neither nobody nothing",
        "collect collected attack hunt",
    ),
    _Topic(
        "cancel cancelled",
        "cost remain stay paid discard pile alien become",
        "refund refunded",
    ),
    _Topic("blood [blood]", "exhaust ready pay neither nor non insect plankton keep"),
    _Topic(
        "environment habitat",
        "replace replaced active shared slot new discard old",
        "occupy",
        r"cannot be",
    ),
    _Topic(
        "kelp bush tree fungi exhausts",
        "resource type pay symbol qualifies basic non either once per payment",
        contradiction=r"cannot|basic \w+ only|only basic",
    ),
    _Topic("equipment equipped", "carry hold most", "", r"any|cannot|another"),
    _Topic("hand", "hunt attack end ends hunter attacker stay exhausted", "fight", r"end of|turn"),
    _Topic(
        "defend defense",
        "block blocking ambush ambushing interception both count allowance share",
        "",
        _NEGATION,
    ),
]


def _spellings(words: str) -> frozenset[str]:
    return frozenset(form for word in words.split() for form in forms(word))


_PLAIN = _spellings(_COMMON)
_BY_NAME = {name: topic for topic in _TOPICS for name in _spellings(topic.names)}
_WORDS = {topic: _spellings(f"{topic.names} {topic.words}") for topic in _TOPICS}
_DENIED = {topic: _spellings(topic.denied) for topic in _TOPICS}
_STOPS = (".", LINE)


def without_reminders(text: str, tokens: Sequence[Token], lexicon: Lexicon) -> list[Token]:
    """Drop each reminder of a word on its line. Other brackets go, and their words stay.

    After a word that the rules lack, as in "Reach (This can block …)", the word goes instead.
    """
    kept: list[Token] = []
    opened, start = None, 0
    for token in tokens:
        if token.word == "(" and opened is None:
            opened, bracket = len(kept), token
        elif token.word == ")" and opened is not None:
            line, inside = kept[start:opened][-40:], kept[opened:]
            is_sentence = bool(inside) and inside[-1].word == "."
            last = _last_sentence(line)
            if (is_sentence or len(inside) > 3) and _is_new_keyword(text, last, lexicon):
                kept[opened - len(last) :] = [last[0]._replace(word=DEFINED), *inside]
            elif is_reminder([t.word for t in inside], [t.word for t in line]):
                kept[opened:] = [token._replace(word=".")] * is_sentence
            elif last and (is_sentence or (len(last) == 1 and len(inside) > 1)):
                kept.insert(opened, Token(".", bracket.start - 1, line[-1].end))
            opened = None
        else:
            kept.append(token)
            start = len(kept) - 1 if token.word == LINE and opened is None else start
    return kept


def _last_sentence(line: Sequence[Token]) -> list[Token]:
    return list(takewhile(lambda token: token.word not in _STOPS, reversed(line)))[::-1]


def _is_new_keyword(text: str, words: Sequence[Token], lexicon: Lexicon) -> bool:
    """Return whether a sentence is only a keyword of another game."""
    if not (0 < len(words) < 3 and words[0].word.isalpha() and text[words[0].start].isupper()):
        return False
    return words[0].word not in GRAMMAR.vocabulary and not lexicon.has(words[0].word)


def is_reminder(words: Sequence[str], before: Sequence[str]) -> bool:
    sentences = [list(part) for is_stop, part in groupby(words, ".".__eq__) if not is_stop]
    return bool(sentences) and all(
        any(_restates(sentence, topic, before) for topic in _topics(sentence, before))
        for sentence in sentences
    )


def _topics(words: Sequence[str], before: Sequence[str]) -> Iterator[_Topic]:
    """Yield the topics of a line, and that of a sentence's subject, as in "A Baby cannot …"."""
    subject = [word for word in words[:3] if word not in ("a", "an", "each", "being")][:1]
    subject = [] if {":", "—"} & {*words[:3]} else subject  # "(Prowl: …)" gives the keyword.
    return (_BY_NAME[word] for word in (*subject, *before) if word in _BY_NAME)


def _restates(words: Sequence[str], topic: _Topic, before: Sequence[str]) -> bool:
    said, line = set(words) - _PLAIN, " ".join(words)
    known = _WORDS[topic] | (_DENIED[topic] if re.search(_NEGATION, line) else frozenset())
    if list(words) == ["first", "strike"]:
        return "first" in before
    if len(words) <= 2 or not said or words[0] in _LIMITING or words[-1] in ("only", "counts"):
        return False
    if _EXCEPTION.search(line) or (words[0] == "only" and words[1] != "1" and not topic.is_keyword):
        return False
    if topic.contradiction and re.search(topic.contradiction, line):
        return False
    numbers = {word for word in before if word.isdecimal()}
    if len(words) <= 4 and any(w.isdecimal() and w not in numbers for w in words):
        return False  # "(Corpse Value 0)" states a value.
    strangers = said - known - numbers
    # Right after a keyword, a sentence that is nearly all about it will do.
    is_own = topic.is_keyword and topic in map(_BY_NAME.get, before[-2:]) and "but" not in words
    is_about = is_own and len(said & known) >= 2 and all(map(str.isalpha, strangers))
    is_denied = not strangers.isdisjoint(_DENIED[topic])
    return not is_denied and len(strangers) <= (len(words) // 5 if is_about else 0)


def end_of_explained_keyword(words: Sequence[str]) -> int:
    """Return where the keyword ends in a sentence such as "Fly — Only Birds can …", or else 0."""
    for at in (1, 2, 3):
        topics = [t for word in words[:at] if (t := _BY_NAME.get(word)) and t.is_keyword]
        is_parted = words[at : at + 1] in (("—",), (":",))
        if is_parted and topics and _restates(words[at + 1 :], topics[-1], words[:at]):
            return at
    return 0


# Words that only explanations use.
_EXPLAINING = _spellings(
    """
    actually again allowance already anything anyway applies apply applied become call checked
    consumption count creating death does dying else enough ends happens hitting include included
    including inherit invoking keep later leaving let looking matter normal normally ordinary
    paying readying receive removed returning right same separately simply still take themselves
    together usual usually whether which who whose yet spent left soon stay fine like
    """
)
# These limit a rule, time it or make an exception to it.
_RULE_LIKE = re.compile(
    r"^(not|or|but|if|when|unless|at|for|on|up to|max|no|just|other)\b|(?<!tokens) counts?$|"
    r"includ\w+ (?!tokens|your own|yours)|\b(while|during|first|turn|too)\b|"
    r"\b(stacks?$|double|counts as 1|this 1|only|must|except"
    r"|unless|"
    r"instead|once|twice|cannot|immune|unaffected|exempt|until|next|also|end of|random|opponent "
    r"chooses?)\b|" + _EXCEPTION.pattern
)


def is_remark(words: Sequence[str], before: Sequence[str], lexicons: Sequence[Lexicon]) -> bool:
    """Return whether a whole sentence in brackets, which the grammar cannot read, only explains.

    It must be in the rules' words, bring no new name or number, and set no limit.
    """
    line, new = " ".join(words), set(words) - set(before) - _PLAIN - _EXPLAINING
    known = GRAMMAR.vocabulary.union(*_WORDS.values())
    is_name = [x.families.words | x.traits.words | x.yields.words | x.cards.words for x in lexicons]
    names = frozenset().union(*is_name) - GRAMMAR.vocabulary - {*_BY_NAME}
    is_own_choice = "choose" in words and {"opponent", "they", "player"}.isdisjoint(before)
    is_sentence = len(words) > 3 or "tokens" in words or is_own_choice
    if (
        not is_sentence
        or _RULE_LIKE.search(line)
        or any(w not in known or w in names or not w.isalpha() for w in new)
    ):
        return False
    is_negative = re.search(_NEGATION, line)
    return not any(
        (topic.contradiction and re.search(topic.contradiction, line))
        or not (is_negative or _DENIED[topic].isdisjoint(words))
        for topic in _topics(words, before)
    )
