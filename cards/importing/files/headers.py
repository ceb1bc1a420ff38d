"""Which field a header means."""

import re
from collections.abc import Mapping
from functools import lru_cache

from cards.names import fold
from engine.errors import InputError

IGNORE = "ignore"
FIELD_CHOICES = {
    "name": "Name",
    "slug": "Slug",
    "id": "Your own id",
    "type": "Type",
    "cost": "Cost",
    "resource_cost": "Cost: the Resources",
    "diet": "Cost: the Diet",
    "damage": "Damage",
    "defense": "Defense",
    "stats": "Damage/Defense, as in 3/4",
    "corpse_value": "Corpse Value",
    "yield": "Yield",
    "keywords": "Keywords",
    "free_text": "Wording",
    "abilities": "Abilities, as JSON",
    "family": "Family",
    "species": "Species",
    "traits": "Traits",
    "resource_types": "Resource types",
    "basic": "Basic",
    "token": "Token",
    "copy_limit": "Copy limit",
    "retired": "Retired",
    "sources": "Sources",
    IGNORE: "Ignore",
}
IDENTITY_FIELDS = frozenset({"name", "slug", "id"})
COST_FIELDS = ("resource_cost", "cost", "diet")
# What our exports and the API add for people to read.
READ_ONLY = frozenset({"text", "game", "url", "imageurl", "rulings", "othernames", "printings"})

_SYNONYMS = {
    "name": "card title displayname nameen",
    "id": "key code uid uuid identifier ref definitionid",
    "type": "kind category typeline",
    "cost": "costs invocationcost invokecost playcost requirement requirements "
    "invocationrequirement invocationrequirements costdiet",
    "resource_cost": "resourcecosts resources resourcerequirements",
    "diet": "food foodcost dietcost dietrequirements dietcolumns",
    "damage": "attack atk att dmg power attackdamage",
    "defense": "defence def toughness health hp",
    "stats": "statistics pt ad attackdefense attackdefence damagedefense damagedefence atkdef "
    "dmgdef powertoughness",
    "corpse_value": "corpse corpsevalues corpsepoints cv carcass carcassvalue carcasspoints",
    "yield": "yields foodyield yieldsymbols",
    "keywords": "keyword keywordabilities",
    "free_text": "text wording effect effects effecttext rules rule rulestext ruletext ability "
    "abilitytext oracletext texten",
    "family": "swarmfamily",
    "traits": "trait subtype subtypes",
    "resource_types": "resourcetype provides produces",
    "basic": "isbasic",
    "token": "istoken",
    "copy_limit": "maxcopies decklimit",
    "retired": "isretired",
}
_MEANINGS = {
    word: field
    for field in FIELD_CHOICES
    for word in [field.replace("_", ""), *_SYNONYMS.get(field, "").split()]
}
# Objects whose fields are the card's own. Those of any other, such as `token.attack`, are not.
_SECTIONS = re.compile(
    "stats|statistics|combat|printed|base|card|definition|data|fields|values|properties"
    "|attributes|overrides?|patch|changes|set|rules"
)
_PREFIX = re.compile("^(card|printed|base)")
_ASIDE = re.compile(r"(?<=\S)\s*(\([^()]*\)|\[[^\[\]]*\])\s*$")
_NOT_ALPHANUMERIC = re.compile(r"[\W_]")
_LONGEST_HEADER = 200


@lru_cache(maxsize=4096)
def header_key(header: str) -> str:
    """Two headers are the same when their keys are: case, spaces and punctuation do not count."""
    folded = fold(header[:_LONGEST_HEADER])
    return (_NOT_ALPHANUMERIC.sub("", folded) or folded)[:_LONGEST_HEADER]


class Headers:
    """Headers' meanings, with the caller's mapping on top."""

    def __init__(self, mapping: Mapping[str, str]) -> None:
        self._mapping = {header_key(header): _choice(field) for header, field in mapping.items()}
        self._fields: dict[str, str | None] = {}

    def is_mapped(self, header: str) -> bool:
        return header_key(header) in self._mapping

    def field(self, header: str) -> str | None:
        if header not in self._fields:
            field = self._mapping.get(header_key(header)) or _meaning(header)
            self._fields[header] = None if field == IGNORE else field
        return self._fields[header]


def _meaning(header: str) -> str | None:
    key = header_key(_ASIDE.sub("", header[:_LONGEST_HEADER]))
    if field := _MEANINGS.get(key) or _MEANINGS.get(_PREFIX.sub("", key)):
        return field
    section, dot, rest = header[:_LONGEST_HEADER].partition(".")
    if not dot or not _SECTIONS.fullmatch(header_key(section)):
        return None
    field = _meaning(rest)
    # `set.name` is as likely the name of the card's set.
    return None if header_key(section) == "set" and field in IDENTITY_FIELDS else field


def _choice(field: str) -> str:
    if not field or field in FIELD_CHOICES:
        return field or IGNORE
    if meant := _MEANINGS.get(header_key(field)):
        return meant
    message = f"A column cannot be mapped to “{field}”. Choose from: {', '.join(FIELD_CHOICES)}."
    raise InputError("unknown_field", message, choices=list(FIELD_CHOICES))
