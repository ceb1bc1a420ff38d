"""The keywords and counters that the engine plays."""

import re
from functools import lru_cache
from typing import Final

from engine.animalia.cards.format import Format
from engine.animalia.cards.terms import signed
from engine.core.schema import DefinitionError, known_word

HUNT: Final = "Hunt"
AMBUSH: Final = "Ambush"
FLY: Final = "Fly"
DIVE: Final = "Dive"
BURROW: Final = "Burrow"
SWARM: Final = "Swarm"
BABY: Final = "Baby"
PROWL: Final = "Prowl"
BIOMASS: Final = "Biomass"
PACK_TACTICS: Final = "Pack Tactics"
NEUROTOXIN: Final = "Neurotoxin"
VENOM: Final = "Debilitating Venom"

# The Yield that lets a defender without the keyword stand in the way of each kind of evasion.
EVASION_ANSWERS = {FLY: "Bird", DIVE: "Aquatic", BURROW: "Insect"}

RULE_KEYWORDS = {
    HUNT: "It may attack an Animalia. Both sides collect what dies.",
    AMBUSH: "It may intercept a Hunt on another of your Animalia.",
    FLY: "Only Fly or [Bird] can block or intercept it.",
    DIVE: "Only Dive or [Aquatic] can block or intercept it.",
    BURROW: "Only Burrow or [Insect] can block or intercept it.",
    SWARM: "Stack its family behind it, for +1/+1 each.",
    BABY: "It cannot attack or Swarm. Consume it as the whole cost of its species.",
    PROWL: "It stays ready when it attacks.",
    BIOMASS: "This token can be consumed on the turn it arrives.",
}
# These stand for abilities.
ABILITY_KEYWORDS = {
    PACK_TACTICS: "+1/+1 for every other Animalia of its family on your side.",
    NEUROTOXIN: "When an attack is over, Kill all that fought it, whether or not it lived.",
    VENOM: "A hunter that it intercepts deals that much less Damage for the rest of the Hunt.",
}

FAT: Final = "Fat"
USUAL_COUNTERS = (FAT, "+0/+1", "+1/+0", "+1/+1")

_BONUS = re.compile(r"([+-][0-9]{1,2})/([+-][0-9]{1,2})")
_NUMBERED = re.compile(r"(.*\S)\s+([1-9][0-9]{0,2})")


def split_keyword(keyword: str) -> tuple[str, int | None]:
    """Return a keyword's name and its number, if it has one."""
    match = _NUMBERED.fullmatch(keyword.strip())
    return (match[1], int(match[2])) if match else (keyword, None)


def keywords_of(format: Format) -> list[str]:
    """Return the keywords that the engine plays, then those that only print."""
    return [*RULE_KEYWORDS, *ABILITY_KEYWORDS, *format.print_only_keywords]


def keyword_named(word: str, format: Format, path: str) -> str:
    """Return a keyword in its canonical spelling, or raise DefinitionError."""
    for printed in format.print_only_keywords:
        if printed.casefold() == word.strip().casefold():
            return printed
    name, number = split_keyword(word)
    name = known_word(name, keywords_of(format), "keyword", path)
    if name == VENOM and number is None:
        raise DefinitionError(path, f"{VENOM} needs its number, as in “{VENOM} 2”.")
    if name != VENOM and number is not None:
        raise DefinitionError(path, f"{name} takes no number.")
    return name if number is None else f"{name} {number}"


def reminder(keyword: str) -> str | None:
    """Return a keyword's reminder text, or None for one that only prints."""
    return RULE_KEYWORDS.get(keyword) or ABILITY_KEYWORDS.get(split_keyword(keyword)[0])


@lru_cache(maxsize=256)
def counter_bonus(counter: str) -> tuple[int, int]:
    """Return the Damage and Defense that one counter of this name adds."""
    if match := _BONUS.fullmatch(counter.replace("−", "-")):
        return int(match[1]), int(match[2])
    return (0, 1) if counter == FAT else (0, 0)


def counter_named(word: str, path: str) -> str:
    """Return a counter's name in its canonical spelling, or raise DefinitionError."""
    if word[0] not in "+-−":
        return FAT if word.casefold() == FAT.casefold() else word
    if counter_bonus(word) == (0, 0):
        raise DefinitionError(path, "write a counter with a bonus as +1/+1 or −1/+0.")
    return signed(*counter_bonus(word))
