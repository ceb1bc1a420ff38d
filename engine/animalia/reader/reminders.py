"""Tells reminder text, which is dropped, from rules in brackets, which are read."""

from collections.abc import Sequence
from itertools import takewhile

from engine.animalia.reader.grammar import GRAMMAR
from engine.animalia.reader.lexicon import Lexicon
from engine.animalia.reader.words import DEFINED, LINE, Token, forms

_COMMON = """
    a an the it its this that these those they them their is are be been can cannot may only by of
    to in on with or and as if when whenever for from you your not no do has have also still
    animalia card other another any each all one 1 0 opposing opponent 's , . ; : — then so at
    into which than while but control controller owner play zoowalker yield keyword means both
    there instead normally usual such even same way put goes go get gets time without after before
    enemy friendly ordinary normal actual current already must need just own count counts use used
"""
_EVASION = "block blocked blocker intercept intercepted ambush ambushed ambusher direct attack"
# What a reminder of each word may speak of.
_TOPICS = {
    "fly flying": f"{_EVASION} fly bird [bird] winged",
    "dive": f"{_EVASION} dive aquatic [aquatic]",
    "burrow": f"{_EVASION} burrow insect [insect]",
    "hunt": "attack declare hunt target choose directly collect collected corpse pile die dies "
    "fight victim side rather exhausted ready",
    "ambush": "intercept hunt hunted target targeting declared against friendly hunter fight ready",
    "swarm": "stack stacked join form family same behind front rear member gets gives +1/+1 share "
    "swarm merge unit under",
    "baby babies": "babies attack join swarm consume consumed whole full entire cost pay species "
    "invoke adult",
    "prowl": "attack attacking exhaust exhausted cause stay remain ready hunt hunting",
    "biomass": "consume consumed immediately turn arrive enter created token",
    "tactics": "gets +1/+1 every family same side share sharing",
    "neurotoxin": "kill killed fought fight attack combat over end die died whether lived survive "
    "damage damaged deal dealt collect",
    "scry": "look top bottom zoo rest order number",
    "exhaust exhausted [exhaust]": "turn sideways ready refresh attack block stay until next",
    "ready": "attack allowance again restore turn refresh spent defense",
    "archive archived": "game removed remove leave return permanently zone",
    "corpse [corpse]": "spend spent pile point whole entry value archive score change overpay",
    "any [any]": "exhaust resource consume spend corpse entry pay paid whole",
    "token": "cease exist leave play vanish disappear corpse value zoo discard consumed turn "
    "wait next",
    "damage": "marked clear cleared heal end turn defense die dies remove removed stay until",
    "consumed consume": "pay paid payment diet cost invoke invoked given up tribute "
    "sacrifice eat eaten",
    "trample": "excess extra damage beyond needed what kill blocker hit zoo ravage deal "
    "dealt leftover",
    "deathtouch": "amount damage deal enough kill destroy lethal",
    "menace": "block blocked except 2 more",
    "reach": "block fly flying",
    "hexproof": "target targeted ability effect spell event",
    "vigilance": "attack attacking exhaust cause stay ready",
    "first strike": "strike deal damage fight die dies killed back survive",
    "venom": "hunter intercept deal much less damage rest hunt -1/-0 -2/-0 loses gets",
    "fat": "fat counter gives give gets +0/+1 +1 defense pass transfer transferred move consumed "
    "consume consumer eat eater diet onto whatever through",
    "ravage": "top zoo discard pile collect collected nothing ravage ravaged many corpse "
    "capture captured",
    "kill": "put go corpse pile value current collect collected die score kill killed",
    "destroy": "go discard pile corpse collect collected nobody gain award score value get die "
    "destroy destroyed entry",
    "sacrifice": "go discard pile corpse collect collected nobody gain award score",
    "fight fights": "deal damage equal fight simultaneously collect collected attack hunt",
    "cancel counter": "cost remain stay paid refund refunded go discard pile put alien used become",
    "blood [blood]": "exhaust ready pay neither nor non insect plankton blood [blood]",
    "environment": "replace replaced active shared slot new discard old affect",
}
_WORDS = {
    form: frozenset(f for word in f"{_COMMON} {words}".split() for f in forms(word))
    for topics, words in _TOPICS.items()
    for topic in topics.split()
    for form in forms(topic)
}
_KEYWORDS = {
    *[
        "fly",
        "flying",
        "dive",
        "burrow",
        "hunt",
        "ambush",
        "swarm",
        "baby",
        "prowl",
        "biomass",
        "tactics",
        "neurotoxin",
        "venom",
    ],
    *["strike", "trample", "deathtouch", "menace", "reach", "hexproof", "vigilance"],
}
_PLAIN = frozenset(form for word in _COMMON.split() for form in forms(word))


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
            stop = [token._replace(word=".")] * is_sentence
            title = _new_keyword(text, line, lexicon) if is_sentence else 0
            if title:
                kept[opened - title :] = [kept[opened - title]._replace(word=DEFINED), *inside]
            elif _is_reminder([t.word for t in inside], [t.word for t in line]):
                kept[opened:] = stop
            elif is_sentence and line and line[-1].word not in (".", LINE):
                kept.insert(opened, Token(".", bracket.start - 1, line[-1].end))
            opened = None
        else:
            kept.append(token)
            start = len(kept) - 1 if token.word == LINE and opened is None else start
    return kept


def _new_keyword(text: str, line: Sequence[Token], lexicon: Lexicon) -> int:
    """Return the length of a last sentence that is only a keyword of another game, or else 0."""
    words = list(takewhile(lambda token: token.word not in (".", LINE), reversed(line)))[::-1]
    is_short = 0 < len(words) < 3 and all(token.word.isalpha() for token in words[:1])
    if not is_short or not text[words[0].start].isupper():
        return 0
    first = words[0].word
    return len(words) if first not in GRAMMAR.vocabulary and not lexicon.has(first) else 0


def _is_reminder(words: Sequence[str], before: Sequence[str]) -> bool:
    topics = [_WORDS[word] for word in before if word in _WORDS]
    numbers = {word for word in before if word.isdecimal()}
    if len(words) <= 2 or _PLAIN.issuperset(words):
        return False
    own = next((_WORDS[word] for word in reversed(before[-2:]) if word in _KEYWORDS), None)
    if own and "cannot" in words and not {"except", "without", "attack", "target"} & {*words}:
        return False  # "Fly (can't be blocked)" says something else than the rules.
    return numbers.union(*topics).issuperset(words) or bool(own and _explains(words, own))


def _explains(words: Sequence[str], topic: frozenset[str]) -> bool:
    """Return whether words that come right after a keyword are nearly all about that keyword."""
    strangers = {word for word in words if word.isalpha()} - topic
    is_about = len((set(words) & topic) - _PLAIN) >= 2
    return is_about and len(strangers) <= len(words) // 5 and "but" not in words


def end_of_explained_keyword(words: Sequence[str]) -> int:
    """Return where the keyword ends in a sentence such as "Fly — Only Birds can …", or else 0."""
    for at in (1, 2, 3):
        topics = [_WORDS[word] for word in words[:at] if word in _KEYWORDS]
        if (
            words[at : at + 1] in (("—",), (":",))
            and topics
            and _explains(words[at + 1 :], topics[-1])
        ):
            return at
    return 0


_RULE_WORDS = (
    frozenset()
    .union(*_WORDS.values(), _PLAIN)
    .union(
        form
        for word in [
            "remain",
            "include",
            "affect",
            "affected",
            "unaffected",
            "apply",
            "basic",
            "ability",
            "kelp",
            "bush",
            "tree",
            "fungi",
            "type",
            "habitat",
            "equipment",
            "event",
            "direct",
            "yours",
            "theirs",
            "permanent",
            "stack",
            "separate",
            "allowed",
            "tie",
            "tied",
            "choose",
            "choice",
        ]
        for form in forms(word)
    )
)
_RESTRICTING_WORDS = {
    "only",
    "unless",
    "if",
    "instead",
    "must",
    "once",
    "except",
    "cannot",
    "count",
}


def is_remark(words: Sequence[str]) -> bool:
    """Return whether a sentence in brackets speaks of the rules alone, and restricts nothing."""
    return _RULE_WORDS.issuperset(words) and _RESTRICTING_WORDS.isdisjoint(words)
