"""The cards that a scenario plays with: the catalog's, its changes to them, and made-up ones."""

import re
from collections.abc import Callable
from typing import Any

import msgspec

from engine.animalia.cards.definition import CardDefinition, definition_to_json, parse_definition
from engine.animalia.cards.format import Format, current_name, parse_format
from engine.animalia.cards.pool import CardPool
from engine.animalia.judge.scenario import Scenario, invalid
from engine.animalia.rules.compiled import Card
from engine.animalia.rules.library import ENGINE_VERSION, Library, require_complete
from engine.core.errors import InputError, NotFoundError

# From any name of a catalog card to its slug. It raises NotFoundError, with suggestions.
Lookup = Callable[[str], str]

BLANK = CardDefinition(slug="scenario-blank", name="Blank", type="event", cost="")
MADE_UP = "made-up-"
_PLAIN_ANIMAL = {"damage": 1, "defense": 1, "corpse_value": 0, "yield": {}}
_STATS = re.compile(r"([0-9]{1,3}) ?/ ?([0-9]{1,3})")
_LABELLED = re.compile(r"(cost|value|family|species|trait) +(.+)", re.IGNORECASE)
_COUNTED = re.compile(r"(?:([0-9]{1,3}) +)?(.+)")


class ScenarioCards:
    def __init__(
        self, scenario: Scenario, pool: CardPool, lookup: Lookup, version: int = ENGINE_VERSION
    ) -> None:
        self._lookup = lookup
        self._made_up = {BLANK.name.casefold(): BLANK.slug}
        self._format = parse_format(msgspec.to_builtins(pool.format) | scenario.rules)
        for number, name in enumerate(scenario.cards, 1):
            self._claim(name, f"{MADE_UP}{number}")
        self._definitions = pool.definitions | {BLANK.slug: BLANK}
        for name, fields in scenario.cards.items():
            self._define(f"cards.{name}", {"slug": self.slug(name), "name": name}, fields)
        for name, fields in scenario.changes.items():
            printed = definition_to_json(self._definitions[self.slug(name)])
            self._define(f"changes.{name}", printed, fields)
        self.library = Library(CardPool(self._definitions.values(), self._format), version)

    def slug(self, name: str) -> str:
        return self._made_up.get(name.casefold()) or self._lookup(name)

    def card(self, slug: str) -> Card:
        require_complete(self.library.involved([slug]))
        return self.library.card(slug)

    def token_slug(self, slug: str) -> str:
        """The token that shares a card's name, if there is one."""
        return f"{slug}-token" if f"{slug}-token" in self._definitions else slug

    def is_name(self, name: str) -> bool:
        try:
            self.slug(name)
        except NotFoundError:
            return False
        return True

    def _claim(self, name: str, slug: str) -> None:
        if self.is_name(name):
            reason = "that name is taken. To alter a catalog card, put it under `changes`."
            raise invalid(f"cards.{name}", reason)
        self._made_up[name.casefold()] = slug

    def _define(self, path: str, base: dict[str, Any], written: str | dict[str, Any]) -> None:
        fields = {"is": written} if isinstance(written, str) else dict(written)
        fields = _shorthand(str(fields.pop("is", "")), self._format) | fields
        slug: str = base["slug"]
        if "type" not in base:
            is_animal = fields.get("type", "animalia") == "animalia"
            base = {"type": "animalia", "cost": ""} | (_PLAIN_ANIMAL if is_animal else {}) | base
        raw = base | self._with_slugs(fields) | {"slug": slug}
        try:
            self._definitions[slug] = parse_definition(raw, self._format)
        except InputError as error:
            raise InputError(error.code, path + error.message.removeprefix(slug)) from None

    def _with_slugs(self, value: Any, key: str = "") -> Any:
        """Lets an ability name a made-up token, which has no slug that its author knows."""
        if isinstance(value, dict):
            return {name: self._with_slugs(item, name) for name, item in value.items()}
        if isinstance(value, list):
            return [self._with_slugs(item, key) for item in value]
        if key in ("token", "tokens") and isinstance(value, str) and self.is_name(value):
            return self.token_slug(self.slug(value))
        return value


def _shorthand(text: str, format: Format) -> dict[str, Any]:
    """Reads `5/7, value 4, Hunt, Large`. A word that is nothing else must be a keyword."""
    fields: dict[str, Any] = {}
    yields = {name.casefold() for name in format.yields}
    for part in filter(None, (part.strip() for part in text.split(","))):
        counted = _COUNTED.fullmatch(part)
        if stats := _STATS.fullmatch(part):
            fields["damage"], fields["defense"] = int(stats[1]), int(stats[2])
        elif labelled := _LABELLED.fullmatch(part):
            _add_labelled(fields, labelled[1].lower(), labelled[2])
        elif part.casefold() == "token":
            fields["token"] = True
        elif counted and current_name(counted[2]).casefold() in yields:
            units = fields.setdefault("yield", {})
            units[counted[2]] = units.get(counted[2], 0) + int(counted[1] or 1)
        else:
            fields.setdefault("keywords", []).append(part)
    return fields


def _add_labelled(fields: dict[str, Any], label: str, value: str) -> None:
    if label == "trait":
        fields.setdefault("traits", []).append(value)
    elif label == "value":
        fields["corpse_value"] = int(value) if re.fullmatch("[0-9]{1,9}", value) else value
    else:
        fields[label] = value
