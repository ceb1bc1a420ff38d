"""Reads the Boss game's cells as people write them: `3,000`, `Level 2`, `Flight/Block`."""

import re
from decimal import Decimal
from typing import Any

from cards.files.reading import cells
from cards.files.reading.rows import ExactText, quoted
from cards.names import name_key, normalized
from cards.tabular.cells import CellError
from engine.boss.cards import KEYWORDS, LARGEST_POWER
from engine.core.schema import DefinitionError, known_word

# Among the abilities, it marks the card as one.
BOSS_WORD = "Boss"

# No power has three decimals, so 3.000 is three thousand in any country.
_GROUPED = re.compile(r"([1-9][0-9]{0,2}(?:([,. '’])[0-9]{3})+)(?:(?!\2)[.,]0{1,2})?")
_PLAIN = re.compile(r"([0-9]{1,9})(?:[.,]0{1,2})?")
_SCALED = re.compile(r"([0-9]{1,4}(?:[.,][0-9]{1,9})?) ?(?:k|e\+0?([0-9]))")
_POWER_UNIT = re.compile(r"^(?:power|pwr):? ?| ?(?:power|pwr)$")
_LEVEL_UNIT = re.compile(r"^(?:(?:endanger(?:ed)? )?level|lvl?\.?|el):? ?", re.IGNORECASE)
_HP_UNIT = re.compile(r"^hp:? ?| ?hp$", re.IGNORECASE)

_ABILITIES = {word.casefold(): word for word in [*KEYWORDS, BOSS_WORD]}
_NO_ABILITY = ("none", "n/a", "no ability", "no abilities", "vanilla")
_EXPLAINED = re.compile(r"([^:–—]+?)\s*(?::|[–—]|\s-\s)\s*(.{12,})")
_BETWEEN_ABILITIES = re.compile(r"[\s,;|/+&·•.\[\]]+")

_ANIMAL_WORDS = {"animal", "animals", "creature", "creatures", "regular", "normal", "standard"}
_BOSS_WORDS = {"boss", "bosses"}
_TYPE_WORDS = {*_ANIMAL_WORDS, *_BOSS_WORDS, "card", "cards"}


def read_power(raw: Any) -> int:
    text = normalized("NFKC", str(raw)).strip().lower().removeprefix("'")
    power = _power(_POWER_UNIT.sub("", text))
    if power is None or power != int(power) or power > LARGEST_POWER:
        limits = f"a whole number from 0 to {LARGEST_POWER:,}"
        raise CellError(f"{quoted(raw)} is not a power: {limits}, such as 3000.")
    return int(power)


def read_level(raw: Any) -> int:
    return cells.read_number(_without_unit(_LEVEL_UNIT, raw))


def read_hp(raw: Any) -> int | None:
    """Return a Boss's HP, or None for 0, which lists give the cards that have none."""
    return cells.read_number(_without_unit(_HP_UNIT, raw)) or None


def read_habitat(raw: Any) -> str:
    is_single = isinstance(raw, list) and len(raw) == 1
    habitat = cells.read_label(raw[0] if is_single else raw)
    if isinstance(raw, ExactText):
        return habitat
    if not any(map(str.isalpha, habitat)):
        raise CellError(f"{quoted(raw)} is not a Habitat. Write its name on every row.")
    return normalized("NFKC", habitat).strip(" .,;")


def read_abilities(raw: Any) -> list[str]:
    """Return the abilities that a cell names, spelt as ours. BOSS_WORD may be among them."""
    value = cells.as_json(raw)
    if isinstance(value, dict):
        value = [name for name, has_it in value.items() if cells.read_flag(has_it)]
    texts = map(cells.read_text, value if isinstance(value, list) else [value])
    lines = (line.strip() for text in texts for line in cells.REMINDER.sub(" ", text).splitlines())
    return list(dict.fromkeys(word for line in lines for word in _abilities_in(line)))


def read_type(raw: Any) -> str:
    if card_type := type_named(cells.read_label(raw)):
        return card_type
    raise CellError(
        f"{quoted(raw)} is not a card type. Use animal or boss. If the column means something "
        "else, map it to that, or to ignore."
    )


def read_is_boss(raw: Any) -> bool:
    card_type = type_named(raw) if isinstance(raw, str) else None
    return card_type == "boss" if card_type else cells.read_flag(raw)


def type_named(text: str) -> str | None:
    words = set(name_key(cells.spaced(text[:60])).split())
    if words == {"non", "boss"}:
        return "animal"
    if not words <= _TYPE_WORDS:
        return None
    return "boss" if words & _BOSS_WORDS else "animal" if words & _ANIMAL_WORDS else None


def abilities_named_in(text: str) -> list[str]:
    return [word for word in re.findall(r"\w+", text) if word in KEYWORDS]


def _power(text: str) -> Decimal | None:
    if grouped := _GROUPED.fullmatch(text):
        return Decimal(re.sub(r"\D", "", grouped[1]))
    if plain := _PLAIN.fullmatch(text):
        return Decimal(plain[1])
    if scaled := _SCALED.fullmatch(text):
        return Decimal(scaled[1].replace(",", ".")).scaleb(int(scaled[2] or 3))
    return None


def _without_unit(unit: re.Pattern[str], raw: Any) -> Any:
    return (unit.sub("", raw) or raw) if isinstance(raw, str) else raw


def _abilities_in(line: str) -> list[str]:
    if line.casefold() in _NO_ABILITY:
        return []
    if explained := _EXPLAINED.fullmatch(line):
        named = _abilities_in(explained[1])
        if set(abilities_named_in(explained[2])) <= set(named):
            return named
        raise CellError(
            f"{quoted(line)} mixes abilities and their text. Put each ability on a line of its "
            "own, or give only their names."
        )
    words = (word for word in _BETWEEN_ABILITIES.split(line) if word.casefold() not in ("", "and"))
    return [_ability(word) for word in words]


def _ability(word: str) -> str:
    try:
        return _ABILITIES.get(word.casefold()) or known_word(word[:60], KEYWORDS, "ability", "")
    except DefinitionError as error:
        advice = "Text that only prints goes in a Wording column."
        raise CellError(f"{error.reason} {advice}", "unknown_keyword") from None
