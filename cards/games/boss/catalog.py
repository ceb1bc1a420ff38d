"""The Boss game: how its cards are read, worded and described."""

import re
from collections.abc import Collection, Mapping, Sequence
from typing import TYPE_CHECKING

from cards.games.boss.fields import FIELDS
from cards.plugins.game import Coverage, GameOf, UnreadText, Values
from engine.boss import cards as schema
from engine.boss.cards import BossCard, CardPool, Format
from engine.core.schema import PROPOSAL_MARK, DefinitionError

if TYPE_CHECKING:
    from cards.pools.resolved import PoolCard

_NOT_READ = "The Boss game plays keywords, and reads no wording."


class Boss(GameOf[BossCard, Format, CardPool]):
    slug = "boss"
    name = "Boss game"
    subject = "The Boss game"
    cover_cards = ("pride-leader", "spinner-dolphin", "tawny-owl")
    definition_type = BossCard
    format_type = Format
    field_table = FIELDS
    text_fields = ("keywords",)
    original_fields = (
        *("type", "habitat", "power", "endanger_level", "keywords", "hp", "free_text", "retired"),
    )
    original_settings = (
        *("deck_size", "copy_limit", "hand_size", "endanger_cap", "boss_hp", "reshuffle"),
        "first_turn_attack",
    )
    format_labels = {
        "boss_hp": "Boss HP",
        "reshuffle": "Reshuffle an empty deck",
        "first_turn_attack": "Attack on the first turn",
    }
    stand_in_deck = "demonstration deck"

    def check_format(self, card_format: Format) -> None:
        if card_format.hand_size > card_format.deck_size:
            raise DefinitionError("format.hand_size", "a hand cannot be larger than the deck.")

    def parse_definition(self, values: Values, card_format: Format) -> BossCard:
        card = schema.parse_definition(values)
        habitat = card.habitat
        if habitat and (habitat != " ".join(habitat.split()) or not habitat.isprintable()):
            reason = "it has stray spaces or an unprintable character."
            raise DefinitionError(f"{card.slug}.habitat", reason)
        return card

    def engine_pool(self, cards: Sequence[BossCard], card_format: Format) -> CardPool:
        return CardPool(cards, card_format)

    def wording(self, card: BossCard, cards: Mapping[str, BossCard]) -> str:
        """Return the text. A designer's wording replaces the reminders, but hides no ability."""
        if not card.free_text:
            return schema.rules_text(card)
        said = set(re.findall(r"\w+", card.free_text.casefold()))
        unsaid = ", ".join(word for word in card.keywords or () if word.casefold() not in said)
        return "\n".join(filter(None, [unsaid, card.free_text]))

    def coverage(self, card: "PoolCard") -> Coverage:
        values = card.record.values
        if not values["free_text"]:
            return Coverage()
        unread = [UnreadText(values["free_text"], _NOT_READ)]
        return Coverage("part" if values["keywords"] else "none", unread)

    def played_text(self, card: "PoolCard") -> str:
        return schema.rules_text(self.definition_of(card))

    def missing_values(self, card: BossCard) -> list[str]:
        return schema.missing_values(card)

    def type_line(self, values: Values, proposed: Collection[str] = ()) -> str:
        words = {
            "type": self.type_labels.get(values["type"], "Unknown type"),
            "habitat": values["habitat"],
        }
        marked = (word + PROPOSAL_MARK * (f in proposed) for f, word in words.items() if word)
        return " — ".join(marked)

    def searchable_text(self, values: Values) -> list[str]:
        return [self.type_line(values), *(values["keywords"] or ())]


BOSS = Boss()
