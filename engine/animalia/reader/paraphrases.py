"""Rewrites everyday turns of phrase, and other games' words, into those of the grammar.

Only a phrase whose meaning is beyond doubt belongs here. A sentence is first tried as typed.
"""

import re
from collections.abc import Sequence

from engine.animalia.reader.words import CLOSE_QUOTE, OPEN_QUOTE, Token

_END = r"(?=$| [,.;])"
_OPENER = (
    r"(?:okay|ok|so|oh|and|also|basically|on top of that|just(?= choose| pick| draw)"
    r"|first(?= ,| discard| sacrific| draw| exhaust| return))(?: ,)?"
)
_ENTERS = ("enter", "enters", "entered", "leave", "leaves")
_MEETS = ("kills", "killed", "hunts", "hunting", "blocks", "fights", "damages")

# Words that add nothing to a rule. In all these patterns, single spaces part the words.
_FILLERS = [
    r"go ahead and|go and|remember to|be sure to|(?<=you )gets? to|pick it up and",
    r"(?<=you )now|(?<=they )both(?= ha| get| "
    r"gain)|simply|immediately|straight|automatically|instantly|already|currently|ever",
    rf"(?:as well|too|right away){_END}",
    r"(?<=, )also(?= it | this )|(?<=can )also|(?<=may )(?:also|then)",
    r"just(?= after| before)|(?<=it )first(?= deals)|(?<=is )being",
    rf"(?:, )?if (?:there is 1|(?:you|they) (?:have|control) "
    rf"1|there are any|any|able|possible){_END}|if you find 1",
    r"(?:, )?(?:your choice|(?:you|they) (?:choose|pick)|their choice) (?:, )?(?:if|in case of|on)"
    r"(?: there is)?(?: a)? tie[ds]?|(?:, )?(?:you|they) (?:break|choose among) ties",
    rf"(?<=this turn )only{_END}|(?<=animalia )that remains?{_END}",
    r"(?:instead of|rather than) (?:just |only )?1(?= ,| and|$)|(?<=\d )in (?:total|all)",
    r"(?<=counters )in total|(?<=exhausted ),(?= with)|(?<=your )own(?= discard| hand| corpse)",
    r"(?<=damage )when the hunt is declared|(?<=blood )requirement|(?<=intercepted )by ambush",
    r"(?<=killed or destroyed )by (?:an? |your )?(?:opponent 's |opposing "
    r")?(?:effect|card|ability)s?",
    rf"(?<=\d )while (?:it|this) (?:remains|stays|is) in play{_END}",
    rf"^{_OPENER}(?: {_OPENER})*",
    r"^(?:here is|here 's) the catch :|the (?:catch|downside) is(?: that)?",
    rf"(?:, )?(?:obviously|of course|though|either|now|on top of that|for good measure){_END}",
    rf"(?:, )?(?:at the same time|whichever you (?:want|like)){_END}",
    r"(?<=not )get to|go(?= find| look| search| get)|(?<=it )just|just(?= cannot)",
    rf"(?:, )?(?:to a minimum of|minimum|min) 0{_END}|moreover|(?<=\w )also(?= [+-]\d| as | an? )",
    r"(?<=each time )that|(?<=every time )that|(?<=search )in(?= your)|(?<!^)in(?= this turn"
    r"| each turn)",
    r"^if you search(?:ed)?(?: your zoo)?(?: this way)? ,|(?<=intercepting )a hunt",
    r"(?<=that )each(?= have)|, each(?= with)",
    r"right(?= when| after| back)|instead of (?:just |only )?once",
    r"(?:, )?even though it does not have \w+(?: itself)?",
    r"(?:, )?(?:at|for) (?:(?:its|their) )?printed (?:corpse )?values?",
    r"points? of(?= damage| attack| defen[cs]e| power| health)|pieces? of(?= equipment)",
    r"chooses? and(?= discard| sacrific| exhaust)",
    r"as you (?:like|want|wish)(?= ,| and|$)|from (?:all sources|any source)",
    r"(?:, )?instead of (?:going to|putting it (?:in|into)) (?:the|your) discard(?: pile)?",
    r"(?<=\d )(?:total|full)(?= corpse)|(?<=exhaust \d )more(?= resource)",
    r"before (?:(?:the|any) fight(?: begins| starts| takes place| happens)?|"
    r"they fight|damage(?: is dealt)?|fight damage)",
    r"^(?:ability|passive|effect|static|ongoing) [:.—]",
]
# What the grammar says, and what people say for it. The first that matches is used.
_PARAPHRASES = {
    "": "|".join(_FILLERS),
    # Cards
    "this card": r"this spell",
    "max": r"^(?:it|this) (?:tops|maxes|caps) out at",
    "animalia": r"(?:creature|animalia) spells?",
    "non resource card": r"spell",
    "non resource cards": r"spells",
    "card in play": r"(?<=a )permanent(?= you| an| your|$)|(?<=target )permanent",
    "animal": r"critter|monster|guy|beast",
    "animals": r"critters|monsters|guys|dudes|beasts",
    "it": r"she|he|him|her(?= to| and| into| on| sideways| from| at| this| until| [,;]|$)",
    "a animal": "|".join(f"(?<={verb} )(?:something|anything)" for verb in _MEETS),
    "its": r"his|her|it is(?= (?:owner|controller) 's| (?:corpse value|defense|damage) is)",
    "the animal": r"the thing",
    "animals with": r"(?:things|stuff) with",
    "a animalia": (
        r"something(?= with | blocks| hunts| dies| is | attacks| enters| you control)"
        r"|anything(?= died)"
    ),
    "any animal": r"(?<!kill )anything(?= it | this | with | that | damaged)",
    "any animal that": r"(?:whatever|whoever)(?= fights| blocks| hunts| consumes| eats)",
    "each animal": (
        r"(?<=damage to )everything|everything(?= with| without| loses| (?:you control )?gets| has)"
    ),
    "that": r"(?<=animalia )which|(?<=card )which|this(?= player)",
    "the wearer": r"whoever (?:holds|carries|wears|is (?:holding|carrying|wearing)) this",
    "equipped": r"(?:carrying|wearing|holding) (?:a |an |any )?(?:piece of )?equipment",
    "of your choice": r", your (?:pick|call|choice)$",
    "rest": r"(?<=the )remainder(?! of)",
    "the rest": r"everything else|all the others|the other revealed cards",
    "yours": r"(?<=all of )your own",
    "animalia with fly": r"(?<=block )fl[yi]ers|(?<=ambush )fl[yi]ers|(?<=intercept )fl[yi]ers",
    "revealed": r"(?<=zoo )face up|(?<=hand )face up",
    "blocker": r"(?<=than 1 )defender",
    "1 damage": r"(?<=first )point of damage",
    # Players and places
    "each zoowalker": r"everyone|everybody",
    "a zoowalker": r"anyone|anybody|someone|somebody",
    "no zoowalker": r"neither (?:player|zoowalker)",
    "your opponent 's": r"the other (?:player|zoowalker) 's",
    "your opponent 's zoo": r"(?<=ravage )the defending (?:player|zoowalker) 's (?:zoo|deck)",
    "hunts declared by": r"^hunts by",
    "after the fight": r"(?:once|when) (?:the|that) fight (?:is over|'s over|ends|has ended)",
    "animalia invocation": r"animalia 's invocation",
    "them": r"them both",
    "your": "|".join(
        f"(?<={word} )you(?= (?:hand|zoo|deck|turn|discard pile|corpse pile|next|opponent)(?![^ ]))"
        for word in ("in", "to", "of", "from", "into", "on", "during", "search")
    ),
    "your opponent controls": r"on the other side",
    "owner": r"(?<=their )player(?= 's)|(?<=its )player(?= 's)",
    "play": "|".join(
        f"(?<={verb} )(?:the (?:battle)?field|(?:in|to|the) play)" for verb in _ENTERS
    ),
    "in play": r"on the table|around|(?<=is )(?:out|on the field)|(?<=stays )(?:out|on the field)",
    "1 is removed": r"(?<=last )1 (?:'s|is) (?:gone|removed)",
    "discard": r"throw away|ditch(?:es)?|bin(?= the| it| them)",
    "discard pile": r"trash|bin|gy",
    "your corpse pile": r"(?<=to )your pile",
    "from": r"out of(?= your| their)",
    "on this": r"(?<=counter )here|(?<=counters )here",
    "among": r"amongst",
    "from among them": r"you (?:find|see|revealed|found)(?: there)?(?= and| in| ,|$)|in there",
    # Verbs
    "is consumed": r"(?:gets|is) eaten",
    "is": (
        r"(?:gets?|has been)(?= (?:hunt|block|consum|damag|kill|ravag|sacrific|exhaust|play"
        r"|invok)ed)"
    ),
    "consumed": r"eaten|ate|devoured",
    "consume": r"eat|devour",
    "consumes": r"eats|devours",
    "then": r"after that|(?<=and )after(?= draw| discard| shuffle)",
    "as a additional": r"as additional",
    "including yours": r"yours included|also yours",
    "arrives": r"(?:shows|turns) up",
    "dies": r"is knocked out|faints",
    "in a fight": r"(?:by|in) battle|in each fight",
    "fight damage": r"battle damage",
    "exhausted": r"(?<=in )sideways|(?<=play )sideways",
    "take": r"grab",
    "declared": r"(?<=blockers are )(?:chosen|assigned|picked)",
    "return": r"scoop|whisk",
    "end step": r"end phases?",
    "start step": r"standby phases?",
    "survives": (
        r"is still standing|lives(?: through)?(?: to tell (?:the tale|about it))?|stays alive"
    ),
    "enters with": r"(?:starts|begins|comes)(?: out| off)? with",
    "deals": r"inflicts|(?:does|makes)(?= (?:\d+ )?damage)",
    "takes": r"receives(?= \d+ (?:less |more )?damage)",
    "deal": r"inflict",
    "dealt": r"(?<=damage )done|inflicted",
    "hits": r"gets through(?: unblocked)?|connects",
    "hunts": r"(?:goes|is) on a hunt|starts a hunt|goes hunting",
    "end": r"call off",
    "ends": r"(?:is|'s) off$|is called off|is stopped|is negated|fizzles",
    "look at": r"(?:take|have) a (?:look|peek) at|(?:check|dig through)(?= the top)|examine",
    "reveal": r"turn over|flip(?: over)?(?= the top)|excavate",
    "reveals": r"shows you",
    "search": r"(?:go|dig) through(?= your (?:zoo|deck))",
    "find": r"look for",
    "put": r"pop(?= \w)|tuck|stick|slide|stash|bury|hide|cache|store",
    "play this": r"^to be played",
    "destroy": r"get rid of",
    "counts as": (
        r"(?:is(?: always| also)?|can(?: also)? be) treated as|is considered|acts as|works as"
    ),
    "without paying": r"for free|(?:at )?no cost|without paying (?:(?:its|their|any|the) )?costs?",
    "cannot": (
        r"can never|will not(?= attack| block| hunt)|can no longer"
        r"|(?:is|are) (?:not allowed|not able|unable) to"
    ),
    "can": r"(?:is|are) (?:allowed|able) to",
    "have": r"(?:have|has)(?: already)? got",
    "must": r"(?:has|have|needs?) to",
    "choose 1": (
        r"(?:apply|do|pick) 1 of (?:these|the following)(?: effects)?|pick 1(?= :| —)|get a choice"
    ),
    "its costs remain paid": (
        r"they do not get (?:(?:the|th[ei]+r) (?:costs?|payment) back|back what they paid)"
    ),
    # Amounts and times
    "all": r"all (?:of )?the(?= damage| marked)|every(?= counter)",
    "each": r"each and every|every single",
    "any number of": r"as many(?= [\w ]+ as you (?:like|want|wish))",
    "up to": r"as many as(?= \d)",
    "less": r"cheaper",
    "equal to": r"=",
    "point": r"pts?",
    "only once": r"(?:no|not) more than once|at most once",
    "once per turn": r"1 / turn",
    "in any order": (
        r"in (?:whichever|whatever|any|the) order you (?:like|want|choose|fancy|wish|prefer)"
        r"|in (?:the|an|any) order of your choice|in either order"
    ),
    "this": r"the current(?= attack| hunt| fight| turn)",
    "this turn": (
        r"until (?:the|this|your) turn (?:is over|'s over|ends)|for the turn"
        r"|for the (?:remainder|rest) of (?:the|this|that|your) turn"
    ),
    "this way": r"by this (?:effect|ability)|in this way|like this",
    "the end": r"the close(?= of)",
    "refresh": r"untap step|ready (?:step|phase)",
    "during": r"throughout",
    "while": r"during the time that|provided(?: that)?",
    "when": r"as soon as|any time(?= \w)|the moment",
    "if": r"in case(?! of)|should(?= you| your| a | an | another| this| it )",
    "prowl": r"vigilance",
}
_PATTERN = re.compile(
    r"(?<![^ ])(?:" + "|".join(f"({said})" for said in _PARAPHRASES.values()) + r")(?![^ ])"
)
_NEVER_TWICE = {",", "and", "the", "a", "to", "of", "your", "in", "on", "this"}
_MEANINGS = list(_PARAPHRASES)
_COUNTER_NAME = re.compile(r"\b([A-Z][a-z]{2,}) counters?\b")
_BEFORE_COUNTERS = r"\d+|an?|all|its|no|each|more|has|have|with|without|x"


def paraphrased(text: str, tokens: Sequence[Token]) -> list[Token]:
    """Return a sentence in the grammar's words, and without quotation marks around names."""
    tokens = _with_counters(text, _unquoted(text, tokens))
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
    found += tokens[done:]
    following = [*(token.word for token in found[1:]), ","]
    pairs = zip(found, following, strict=False)
    return [token for token, word in pairs if not (token.word == word and word in _NEVER_TWICE)]


def _with_counters(text: str, tokens: Sequence[Token]) -> list[Token]:
    """Read "remove two Pebbles" as "two Pebble counters", on a card that has such counters."""
    names = {name.casefold() for name in _COUNTER_NAME.findall(text)}
    spelt: list[Token] = []
    for token, following in zip(tokens, [*tokens[1:], None], strict=False):
        name = token.word.removesuffix("s") if token.word not in names else token.word
        is_bare = following is None or following.word not in ("counter", "counters")
        is_counted = bool(spelt) and re.fullmatch(_BEFORE_COUNTERS, spelt[-1].word)
        if name in names and is_bare and is_counted:
            spelt += [token._replace(word=name), token._replace(word="counter")]
        else:
            spelt.append(token)
    return spelt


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
