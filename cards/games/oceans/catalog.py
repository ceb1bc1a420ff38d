"""Oceans in the catalog."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

from cards.games.oceans.schema import (
    DEEP_NUMBERS,
    OceansCard,
    OceansFormat,
    parse_card,
    stat_line,
)
from cards.plugins.game import GameOf, Values


class Oceans(GameOf[OceansCard, OceansFormat, None]):
    slug = "oceans"
    name = "Oceans: The Deep"
    subject = "Oceans"
    cover_cards = ("the-kraken", "bioluminescent-lure", "asteroid-impact")
    definition_type = OceansCard
    format_type = OceansFormat
    field_labels: Mapping[str, str] = {
        "name": "Name",
        "version": "Version",
        "type": "Type",
        "migrate": "Migrate",
        "resolution": "Resolution",
        "forage": "Forage",
        "attack": "Attack",
        "defense": "Defense",
        "gain": "Gain",
        "aggressive": "Aggressive",
        "complex": "Complex",
        "icons": "Icons",
        "icon_notes": "Icon notes",
        "set": "Set",
        "free_text": "Text",
        "retired": "Retired",
    }
    list_fields: Sequence[str] = ("migrate", "resolution", "set")
    type_labels: Mapping[str, str] = {
        "trait": "Deep trait",
        "event": "Deep event",
        "scenario": "Scenario",
    }

    def parse_definition(self, values: Values, card_format: OceansFormat) -> OceansCard:
        return parse_card(values)

    def engine_pool(self, cards: Sequence[OceansCard], card_format: OceansFormat) -> None:
        """The guide has no base rules, so there is nothing to play with."""

    def wording(self, card: OceansCard, cards: Mapping[str, OceansCard]) -> str:
        return card.free_text

    def sourced_fields(self, values: Values) -> Sequence[str]:
        return ("type", "set", *(() if values.get("type") == "scenario" else DEEP_NUMBERS))

    def type_line(self, values: Values, proposed: Collection[str] = ()) -> str:
        kind = self.type_labels.get(values["type"], "Unknown type")
        return f"{kind}, version {values['version']}" if values["version"] else kind

    def searchable_text(self, values: Values) -> list[str]:
        return [self.type_line(values), *stat_line(values), values["set"] or ""]

    def describe(self, field: str, value: Any) -> str:
        if field == "icon_notes":
            return ", ".join(f"{icon}: {note}" for icon, note in value.items())
        return super().describe(field, value)


OCEANS = Oceans()
