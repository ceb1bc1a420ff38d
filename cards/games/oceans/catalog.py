"""Oceans in the catalog."""

from collections.abc import Collection, Mapping, Sequence

from cards.games.oceans.fields import FIELDS
from cards.games.oceans.schema import OceansCard, OceansFormat, parse_card, stat_line
from cards.plugins.game import GameOf, Values


class Oceans(GameOf[OceansCard, OceansFormat, None]):
    slug = "oceans"
    name = "Oceans: The Deep"
    subject = "Oceans"
    cover_cards = ("the-kraken", "bioluminescent-lure", "asteroid-impact")
    definition_type = OceansCard
    format_type = OceansFormat
    field_table = FIELDS
    original_fields = (
        *("version", "type", "migrate", "resolution", "forage", "attack", "defense", "gain"),
        *("aggressive", "complex", "icons", "icon_notes", "set", "free_text", "retired"),
    )

    def parse_definition(self, values: Values, card_format: OceansFormat) -> OceansCard:
        return parse_card(values)

    def engine_pool(self, cards: Sequence[OceansCard], card_format: OceansFormat) -> None:
        """Return nothing, since the guide has no base rules to play by."""

    def wording(self, card: OceansCard, cards: Mapping[str, OceansCard]) -> str:
        return card.free_text

    def type_line(self, values: Values, proposed: Collection[str] = ()) -> str:
        kind = self.type_labels.get(values["type"], "Unknown type")
        return f"{kind}, version {values['version']}" if values["version"] else kind

    def searchable_text(self, values: Values) -> list[str]:
        return [self.type_line(values), *stat_line(values), values["set"] or ""]


OCEANS = Oceans()
