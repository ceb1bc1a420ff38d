"""Rewrites everyday turns of phrase, and other games' words, into those of the grammar.

Only a phrase whose meaning is beyond doubt belongs here. A sentence is first tried as typed.
"""

import re
from collections.abc import Sequence

from engine.animalia.reader.words import CLOSE_QUOTE, OPEN_QUOTE, Token

_END = r"(?=$| [,.;])"
_PARTICIPLE = (
    "(?:hunted|blocked|consumed|eaten|damaged|killed|ravaged|sacrificed|discarded|ambushed)"
)

# What the grammar says, and a pattern for what people say. Words are parted by single spaces.
_PARAPHRASES = {
    "": (
        r"go ahead and|remember to|be sure to|simply|immediately|straight|automatically|instantly"
        rf"|as well{_END}|too{_END}|(?<=you )gets? to|then just|right away(?! \w)"
        rf"|(?:, )?if (?:there is 1|there are any|any|able|possible){_END}"
        r"|(?:, )?(?:your choice|you choose) (?:, )?(?:if|in case of|on a|among) (?:tied|a tie|ties?)"
        r"|(?:, )?including (?:your own|yours)|(?:, )?(?:whoever controls (?:them|it)|on both sides)|(?:, )?(?:on )?either side(?: of the table)?"
        r"|points? of(?= damage| attack| defen[cs]e| power| health)|pieces? of(?= equipment)"
        r"|chooses? and(?= discard| sacrific| exhaust)|pick it up and|as you (?:like|want|wish)(?= ,| and|$)|of your choice|of their choice"
        r"|(?:, )?instead of (?:going to|(?:putting|sending) it (?:in|into|to)) (?:the|your) discard(?: pile)?"
        r"|(?:, )?(?:for free|at no cost|no cost)|(?<=is )being"
        r"|already|currently|just(?= after| before)|(?<=it )first(?= deals)|(?<=may )then|from all sources"
        r"|from any source|(?<=, )also(?= it | this )|^also ,|(?<=can )also|(?<=may )also"
        r"|before (?:the fight(?: begins| starts)?|damage(?: is dealt)?|fight damage)"
        r"|(?:^ability|^passive|^effect|^static|^ongoing) [:.—]|(?<=\d )(?:total|full)(?= corpse)"
    ),
    "play": r"(?<=enters )the (?:battle)?field|(?<=enter )the (?:battle)?field|(?<=entered )the (?:battle)?field"
    r"|(?<=leaves )the (?:battle)?field|(?<=leave )the (?:battle)?field",
    "enters with": r"(?:starts|begins|comes)(?: out| off)? with",
    "this card": r"this spell",
    "animalia": r"(?:creature|animalia) spells?",
    "non resource card": r"spell",
    "non resource cards": r"spells",
    "card in play": r"(?<=a )permanent(?= you| an| your|$)|(?<=target )permanent",
    "animal": r"critter|monster|guy|beast",
    "animals": r"critters|monsters|guys|dudes|beasts",
    "a animal": r"(?:(?<=kills )|(?<=hunts )|(?<=blocks )|(?<=fights )|(?<=damages ))(?:something|anything|1)",
    "any animal": r"anything(?= it | this | with )",
    "this": r"the current(?= attack| hunt| fight| turn)",
    "reveal": r"turn over|flip(?: over)?(?= the top)",
    "less": r"cheaper",
    "only once": r"(?:no|not) more than once|at most once",
    "any number of": r"as many(?= [\w ]+ as you (?:like|want|wish))",
    "your corpse pile": r"(?<=to )your pile",
    "the wearer": r"whoever (?:holds|carries|wears) this",
    "hits": r"gets through(?: unblocked)?|connects",
    "the consumer": r"whatever (?:consumes|eats) (?:it|this)",
    "choose 1": r"(?:apply|do|pick) 1 of (?:these|the following)(?: effects| options)?|pick 1(?= :| —)",
    "its costs remain paid": r"they do not get (?:the|their) (?:costs?|payment) back|nothing is refunded",
    "a animalia": r"something(?= with | dies| is | attacks| enters| you control)",
    "on this": r"(?<=counter )here|(?<=counters )here",
    "reveals": r"shows you",
    "any animal that": r"anything that|whatever(?= fights| blocks| hunts)",
    "each animal": r"(?<=damage to )everything",
    "each zoowalker": r"everyone|everybody",
    "is consumed": r"(?:gets|is) eaten",
    "is": rf"(?:gets?|has been)(?= {_PARTICIPLE})",
    "consumed": r"eaten|ate|devoured",
    "consume": r"eat|devour",
    "consumes": r"eats|devours",
    "dies": r"is knocked out|is ko'd|faints",
    "survives": r"lives(?: through)?(?: to tell the tale)?|stays alive",
    "cannot": r"can never|(?:is|are) (?:not allowed|not able|unable) to|can no longer",
    "can": r"(?:is|are) (?:allowed|able) to",
    "have": r"(?:have|has) got",
    "must": r"(?:has|have|needs?) to",
    "deals": r"inflicts",
    "deal": r"inflict",
    "dealt": r"(?<=damage )done|inflicted",
    "look at": r"(?:take|have) a (?:look|peek) at|check(?= the top)|examine",
    "in any order": (
        r"in (?:whichever|whatever|any|the) order (?:that )?you (?:like|want|choose|fancy|wish|prefer)"
        r"|in (?:the|an|any) order of your choice"
    ),
    "put": r"pop(?= \w)|tuck|stick|slide",
    "destroy": r"get rid of",
    "search": r"(?:go|dig) through(?= your (?:zoo|deck))",
    "all": r"all (?:of )?the(?= damage| marked)",
    "this turn": (
        r"until (?:the|this|your) turn (?:is over|ends)|for the turn"
        r"|for the (?:remainder|rest) of (?:the|this|that|your) turn"
    ),
    "this way": r"by this (?:effect|ability)|in this way|like this",
    "ends": r"is called off|is stopped|is negated|fizzles",
    "refresh": r"untap step|ready (?:step|phase)",
    "owner": r"(?<=their )player(?= 's)|(?<=its )player(?= 's)",
    "among": r"amongst",
    "from among them": r"(?:that )?you (?:find|see|reveal|revealed|found)(?: there)?(?= and| into| in| ,|$)",
    "prowl": r"vigilance",
    "it": r"she|he|him|her(?= to| and| into| on| ,|$)",
    "its": r"his|her",
    "equal to": r"=",
    "point": r"pts?",
    "counts as": r"(?:is (?:always )?|can (?:also )?be )treated as|is considered(?: to be)?|acts as|works as",
    "equipped": r"(?:carrying|wearing|holding) (?:a |an |any )?(?:piece of )?equipment",
    "hunts": r"(?:goes|is) on a hunt|starts a hunt|goes hunting",
    "while": r"during the time that|provided(?: that)?",
    "when": r"as soon as|any time(?= \w)|the moment",
    "each": r"each and every|every single",
    "discard pile": r"trash|bin|gy",
    "in play": r"on the table|around",
}
_PATTERN = re.compile(
    r"(?<![^ ])(?:" + "|".join(f"({said})" for said in _PARAPHRASES.values()) + r")(?![^ ])"
)
_MEANINGS = list(_PARAPHRASES)


def paraphrased(text: str, tokens: Sequence[Token]) -> list[Token]:
    """Return a sentence in the grammar's words, and without quotation marks around names."""
    tokens = _unquoted(text, tokens)
    line = " ".join(token.word.replace(" ", "_") for token in tokens)
    found: list[Token] = []
    done = 0
    for match in _PATTERN.finditer(line):
        first = line.count(" ", 0, match.start())
        last = first + match[0].count(" ")
        words = _MEANINGS[(match.lastindex or 1) - 1].split()
        found += tokens[done:first]
        found += [Token(word, tokens[first].start, tokens[last].end) for word in words]
        done = last + 1
    return [*found, *tokens[done:]]


def _unquoted(text: str, tokens: Sequence[Token]) -> list[Token]:
    kept: list[Token] = []
    opened = None
    for token in tokens:
        if token.word == OPEN_QUOTE:
            opened = len(kept)
        elif token.word == CLOSE_QUOTE and opened is not None:
            inside = text[kept[opened].end : token.start]
            is_name = all(word[0].isupper() or len(word) < 4 for word in inside.split())
            if is_name and not re.search(r"[.:\d]", inside):
                del kept[opened]
                opened = None
                continue
        kept.append(token)
    return kept
