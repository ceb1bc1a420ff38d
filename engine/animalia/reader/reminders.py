"""Tells reminder text, which is dropped, from rules in brackets, which are read."""

from collections.abc import Sequence

from engine.animalia.reader.words import LINE, Token, forms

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
    "hunt": "attack declare hunt target choose directly collect collected corpse pile die dies fight "
    "victim side rather exhausted ready",
    "ambush": "intercept hunt hunted target targeting declared against friendly hunter fight ready",
    "swarm": "stack stacked join form family same behind front rear member gets gives +1/+1 share "
    "swarm merge unit under",
    "baby babies": "babies attack join swarm consume consumed whole full entire cost pay species same invoke adult",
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
    "token": "cease exist leave play vanish disappear corpse value zoo discard",
    "damage": "marked clear cleared heal end turn defense die dies remove removed stay until",
    "consumed consume": "pay paid payment diet cost invoke invoked given up tribute sacrifice eat eaten",
    "first": "strike deal damage fight die dies killed back survive",
    "venom": "hunter intercept deal much less damage rest hunt -1/-0 -2/-0 loses gets",
    "fat": "fat counter gives give gets +0/+1 +1 defense pass transfer transferred move consumed "
    "consume consumer eat eater diet onto whatever",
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
_PLAIN = frozenset(form for word in _COMMON.split() for form in forms(word))


def without_reminders(tokens: Sequence[Token]) -> list[Token]:
    """Drop each reminder of a word on its line. Other brackets go, and their words stay."""
    kept: list[Token] = []
    opened, line_start = None, 0
    for token in tokens:
        if token.word == "(" and opened is None:
            opened = len(kept)
        elif token.word == ")" and opened is not None:
            before = {each.word for each in kept[line_start:opened][-40:]}
            if _is_reminder({each.word for each in kept[opened:]}, before):
                has_stop = kept[-1].word == "."
                del kept[opened:]
                # Its full stop may be all that ends the sentence before it.
                kept += [token._replace(word=".")] * has_stop
            opened = None
        else:
            kept.append(token)
            line_start = len(kept) - 1 if token.word == LINE and opened is None else line_start
    return kept


def _is_reminder(words: set[str], before: set[str]) -> bool:
    topics = [_WORDS[word] for word in before if word in _WORDS]
    numbers = {word for word in before if word.isdecimal()}
    return len(words) > 2 and bool(words - _PLAIN) and words <= numbers.union(*topics)


_RULE_WORDS = (
    frozenset()
    .union(*_WORDS.values(), _PLAIN)
    .union(
        form
        for word in "remain include affect affected unaffected apply basic ability kelp bush tree fungi "
        "type habitat equipment event direct yours theirs permanent stack separate allowed".split()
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
