"""Animalia: how its cards are read, worded, described and completed by proposals."""

import re
from collections.abc import Collection, Hashable, Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any

import msgspec

from cards.games.animalia import named_cards
from cards.games.animalia.fields import FIELDS
from cards.games.animalia.layered_readings import apply_reading
from cards.plugins.game import Coverage, GameOf, UnreadText, Values
from cards.pools.memo import Memo
from cards.sources import PROPOSAL, RESERVED_SOURCES
from engine.animalia.bots.loops.prepared import Trial
from engine.animalia.cards import definition as schema
from engine.animalia.cards.abilities import Ability
from engine.animalia.cards.costs import ACTIVATION_SYMBOLS, SPECIAL_SYMBOLS, parse_cost
from engine.animalia.cards.definition import CardDefinition, field_value
from engine.animalia.cards.format import FORMER_YIELD_NAMES, Format
from engine.animalia.cards.keywords import ABILITY_KEYWORDS, RULE_KEYWORDS, reminder, split_keyword
from engine.animalia.cards.pool import CardPool
from engine.animalia.cards.reading import NOT_READ, UNCHECKED, WORD_FIELDS, plays, unread_text
from engine.animalia.cards.wording import ability_text, played_text, rules_text, tokens_made
from engine.animalia.lab.loops import loop_warnings
from engine.core.schema import PROPOSAL_MARK, DefinitionError

if TYPE_CHECKING:
    from cards.pools.layering import FlatCard, PresentNames
    from cards.pools.resolved import PoolCard, ResolvedPool


# Costs and lists of words are written with these.
_NOTATION = re.compile(r"[\[\]+,;]")
_HINTED = "The rulebook only hints at this."
_WHAT_TO_DO = {
    NOT_READ: " A designer can have it read on the draft’s Wordings page.",
    UNCHECKED: " A designer can check them, or have it read, on the draft’s Wordings page.",
}
_STATEMENTS = {
    "hand": "said that the abilities agree with the wording",
    "approximation": "marked the abilities as an approximation of the wording",
    "unchecked": "left the abilities unchecked against the wording",
}
# What a wording can say of a token, besides its name.
TOKEN_BODY = (
    *("type", "damage", "defense", "corpse_value", "yield", "keywords", "family", "species"),
    *("traits", "abilities"),
)

# So that after an edit, only the sets with that card are played again.
_TRIALS = Memo[Trial](1000)


class Animalia(GameOf[CardDefinition, Format, CardPool]):
    slug = "animalia"
    name = subject = "Animalia"
    definition_type = CardDefinition
    format_type = Format
    cover_cards = ("kelp", "ice-krill", "minke")
    field_table = FIELDS
    computed_fields = ("reading",)
    text_fields = ("abilities", "keywords")
    original_fields = (
        *("type", "cost", "damage", "defense", "corpse_value", "yield", "keywords", "family"),
        *("species", "traits", "resource_types", "basic", "token", "abilities", "free_text"),
        *("copy_limit", "retired"),
    )
    original_settings = (
        *("main_size", "alien_size", "copy_limit", "victory_target", "hand_size", "draws"),
        *("first_turn_draws", "resource_plays", "yields", "resource_types", "print_only_keywords"),
    )
    format_labels: Mapping[str, str] = {"print_only_keywords": "Print-only keywords"}
    old_words: Mapping[str, str] = {old: new.lower() for old, new in FORMER_YIELD_NAMES.items()}

    def check_format(self, card_format: Format) -> None:
        """Refuse a format that the cards or the rules could not work with."""
        if card_format.hand_size > card_format.main_size:
            raise DefinitionError("format.hand_size", "a hand cannot be larger than the main deck.")
        for field in ("yields", "resource_types"):
            _check_rulebook_words_stay(card_format, field)
        symbols = {*SPECIAL_SYMBOLS, *ACTIVATION_SYMBOLS, *FORMER_YIELD_NAMES} - {*Format().yields}
        _check_words("yields", card_format.yields, [*symbols, *Format().resource_types])
        _check_words("resource_types", card_format.resource_types, [*symbols, *card_format.yields])
        _check_words("print_only_keywords", card_format.print_only_keywords, [])
        _check_keywords_only_print(card_format.print_only_keywords)

    def confirmed(self, field: str, values: Values) -> Any:
        if field != "abilities" or (values[field] is None and not values["free_text"]):
            return values.get(field)
        return [{k: v for k, v in one.items() if k != "proposed"} for one in values[field] or ()]

    def missing_values(self, card: CardDefinition) -> list[str]:
        return schema.missing_values(card)

    def dispensable_fields(self, values: Values) -> Sequence[str]:
        fields = ["keywords", "family", "species", "traits", "basic"]
        fields += [] if values["free_text"] else ["abilities"]
        return [*fields, "cost"] if values["token"] and values["type"] != "deckend" else fields

    def references(self, values: Values) -> list[str]:
        # Few abilities make tokens, and looking is far quicker than parsing.
        abilities = values.get("abilities")
        if not abilities or b'"token' not in msgspec.json.encode(abilities):
            return []
        return tokens_made(msgspec.convert(abilities, tuple[Ability, ...]))

    def names_asked_for(self, values: Values) -> set[str]:
        return {filter.name for filter in named_cards.filters_in(values) if filter.name}

    def kinship(self, values: Values) -> object:
        return named_cards.group_names(values), values.get("species"), bool(values.get("token"))

    def group_names(self, values: Values) -> set[str]:
        return named_cards.group_names(values)

    def words_that_may_be_names(self, values: Values) -> list[str]:
        species = [values["species"]] if values.get("token") and values.get("species") else []
        return species + named_cards.names_and_kinds(values)

    def follows_renames(self, values: Values) -> bool:
        is_young = bool(values.get("token") and values.get("species"))
        return is_young or any(f.name or f.kind for f in named_cards.filters_in(values))

    def with_present_names(self, card: CardDefinition, names: "PresentNames") -> CardDefinition:
        return named_cards.with_present_names(card, names)

    def missing_groups(self, pool: "ResolvedPool") -> Iterator[tuple["PoolCard", str]]:
        known = named_cards.words_answered(card.record.values for card in pool.cards.values())
        for card in pool.cards.values():
            values = card.record.values
            if card.sources.get("abilities") not in RESERVED_SOURCES and not values["retired"]:
                groups = named_cards.words_asked_for(values) - self.names_asked_for(values)
                yield from ((card, word) for word in sorted(groups - known))

    def loop_warnings(self, pool: "ResolvedPool") -> list[str]:
        return loop_warnings(self.engine_pool_of(pool), _TRIALS.get)

    def can_be_referred_to(self, values: Values) -> bool:
        return bool(values.get("token"))

    def check_references(self, card: CardDefinition, others: Sequence[CardDefinition]) -> None:
        bodies = [msgspec.structs.replace(c, abilities=()) for c in others if c.slug != card.slug]
        CardPool([card, *bodies], Format())

    def parse_definition(self, values: Values, card_format: Format) -> CardDefinition:
        """Return a checked card. A designer's wording switches off the proposed abilities."""
        card = schema.parse_definition(values, card_format)
        if not (card.free_text and card.abilities):
            return card
        return msgspec.structs.replace(card, abilities=_stated_abilities(card))

    def stored_definition(self, values: Values, card_format: Format) -> CardDefinition:
        return schema.stored_definition(values, card_format)

    def engine_pool(self, cards: Sequence[CardDefinition], card_format: Format) -> CardPool:
        return CardPool(cards, card_format)

    def wording(self, card: CardDefinition, cards: Mapping[str, CardDefinition]) -> str:
        return rules_text(card, cards)

    def coverage(self, card: "PoolCard") -> Coverage:
        if _prints_what_plays(card):
            return Coverage()
        definition = self.definition_of(card)
        unread = [
            UnreadText(part.text, part.reason + _WHAT_TO_DO.get(part.reason, ""))
            for part in unread_text(definition)
        ]
        hinted = [a for a in definition.abilities or () if schema.is_unstated(a)]
        if not hinted:
            return Coverage(plays(definition), unread)
        unread += [UnreadText(ability_text(ability, {}), _HINTED) for ability in hinted]
        # No game accepts such a card.
        return Coverage("none", unread)

    def played_text(self, card: "PoolCard") -> str:
        if card.record.values["free_text"]:
            return card.record.played_text or played_text(self.definition_of(card), {})
        keywords = card.record.values["keywords"] or ()
        played = ", ".join(filter(reminder, keywords))
        lines = card.text.splitlines()[bool(keywords) :]
        return "\n".join(filter(None, [played, *lines]))

    def played_text_to_store(
        self, card: CardDefinition, cards: Mapping[str, CardDefinition]
    ) -> str:
        return played_text(card, cards) if card.free_text and tokens_made(card.abilities) else ""

    def apply_computed(self, card: "FlatCard") -> None:
        apply_reading(card)

    def is_automatic(self, field: str, value: Any) -> bool:
        return field == "reading" and value["by"] == "reader"

    def describe_computed(self, value: Any, layer: str, pool: "ResolvedPool") -> str:
        if value["by"] != "reader":
            return f"{_STATEMENTS[value['by']]} in {layer}"
        words = ", ".join(word for field in WORD_FIELDS for word in value.get(field, ()))
        abilities = self.describe_in_full("abilities", value.get("abilities", []), pool)
        played = " / ".join(filter(None, [words, abilities]))
        rest = ", leaving text unplayed" * ("unread" in value)
        return f"had the wording in {layer} read as {f'“{played}”' if played else 'nothing'}{rest}"

    def name_group(self, values: Values) -> Hashable:
        # Wordings describe different tokens by one name, as in "a 1/1 Rat" and "a 2/2 Rat".
        return values["token"] and msgspec.json.encode([values[field] for field in TOKEN_BODY])

    def usable_proposals(self, actual: Values, assumed: Values) -> set[str]:
        usable = super().usable_proposals(actual, assumed)
        is_retyped = actual.get("type") not in (None, assumed.get("type"))
        return usable - {"abilities"} if actual.get("free_text") or is_retyped else usable

    def proposal_fault(self, known: Values, proposed: Values, card_format: Format) -> str:
        whole = schema.parse_definition(known | proposed, card_format)
        # Completed by the proposal in all else, so that both halves are read by the same type.
        part = schema.parse_definition(proposed | known, card_format)
        for field in proposed:
            if field in known and not _keeps(field, part, whole, card_format):
                return f"the proposal for {field} drops what the rulebook shows"
        stated = _stated_abilities(part) if "abilities" in known else ()
        if "abilities" in proposed and any(a not in stated for a in _stated_abilities(whole)):
            return "an ability that the rulebook does not state needs `proposed: true`"
        return ""

    def type_line(self, values: Values, proposed: Collection[str] = ()) -> str:
        def marked(field: str, words: Iterable[str | None]) -> list[str]:
            return [word + PROPOSAL_MARK * (field in proposed) for word in words if word]

        kind = marked("basic", ["Basic"] if values["basic"] else [])
        kind += marked("type", [self.type_labels.get(values["type"], "Unknown type")])
        kind += ["Token"] if values["token"] else []
        subtypes = marked("resource_types", values["resource_types"] or ())
        subtypes += marked("family", [values["family"]]) + marked("traits", values["traits"] or ())
        return " — ".join(filter(None, [" ".join(kind), ", ".join(dict.fromkeys(subtypes))]))

    def searchable_text(self, values: Values) -> list[str]:
        # Keywords, because a designer's own wording may leave them out.
        return [self.type_line(values), *(values["yield"] or ()), *(values["keywords"] or ())]

    def describe_change(self, field: str, card: "PoolCard") -> str:
        values = card.record.values
        if field != "abilities" or not values[field]:
            return super().describe_change(field, card)
        # The line of keywords is left out, since those have a source of their own.
        has_keywords = any(map(reminder, values["keywords"] or ()))
        return "\n".join(self.played_text(card).splitlines()[has_keywords:])

    def is_proposed_line(self, card: "PoolCard", line: str) -> bool:
        if line == _keyword_line(card):
            return card.sources.get("keywords") == PROPOSAL
        return line.endswith(PROPOSAL_MARK)

    def is_wording_unknown(self, card: "PoolCard") -> bool:
        has_wording = card.record.values["free_text"]
        return not has_wording and card.sources.get("abilities") in RESERVED_SOURCES

    def unchecked_field(self, card: "PoolCard") -> str | None:
        values = card.record.values
        is_unchecked = values["free_text"] and values["abilities"] and not values["reading"]
        return "abilities" if is_unchecked else None

    def describe_in_full(self, field: str, value: Any, pool: "ResolvedPool") -> str:
        if field != "abilities":
            return self.describe(field, value)
        abilities = msgspec.convert(value, tuple[Ability, ...])
        tokens = filter(None, map(pool.cards.get, tokens_made(abilities)))
        definitions = {token.slug: self.definition_of(token) for token in tokens}
        return " ".join(ability_text(ability, definitions) for ability in abilities)


ANIMALIA = Animalia()


def _prints_what_plays(card: "PoolCard") -> bool:
    """Return whether a card plainly plays whole. Looking is far quicker than parsing."""
    values = card.record.values
    if not all(map(reminder, values["keywords"] or ())):
        return False
    if values["free_text"]:
        reading = values["reading"]
        return bool(reading) and reading["by"] != "approximation" and not reading.get("unread")
    return b'"unstated"' not in msgspec.json.encode(values["abilities"])


def _keyword_line(card: "PoolCard") -> str:
    return ", ".join(card.record.values["keywords"] or ())


def _stated_abilities(card: CardDefinition) -> tuple[Ability, ...]:
    """Return the abilities that are neither proposed nor known only by a hint."""
    return tuple(a for a in card.abilities or () if not (a.proposed or schema.is_unstated(a)))


def _keeps(field: str, part: CardDefinition, whole: CardDefinition, card_format: Format) -> bool:
    """Return whether a whole value holds a known part. A partly known number is a minimum."""
    if field == "abilities":
        return all(ability in (whole.abilities or ()) for ability in _stated_abilities(part))
    known, proposed = field_value(part, field), field_value(whole, field)
    if proposed is None:
        return False
    if field == "cost":
        known, proposed = (_column_counts(cost, card_format) for cost in (known, proposed))
    if isinstance(known, dict):
        return all(proposed.get(key, 0) >= count for key, count in known.items())
    if isinstance(known, tuple):
        return set(known) <= set(proposed)
    return bool(proposed >= known if type(known) is int else proposed == known)


def _column_counts(cost: str, card_format: Format) -> dict[frozenset[str], int]:
    return {frozenset(column.symbols): column.count for column in parse_cost(cost, card_format)}


def _check_rulebook_words_stay(card_format: Format, field: str) -> None:
    for word in getattr(Format(), field):
        if word not in getattr(card_format, field):
            raise DefinitionError(f"format.{field}", f"the rules use {word}, so it must stay.")


def _check_words(field: str, words: Iterable[str], others: Iterable[str]) -> None:
    taken = {word.casefold() for word in others}
    for word in words:
        if word != " ".join(word.split()) or _NOTATION.search(word) or not word.isprintable():
            reason = f"“{word}” has stray spaces, an unprintable character or one of [ ] + , ;"
            raise DefinitionError(f"format.{field}", reason)
        if word.casefold() in taken:
            raise DefinitionError(f"format.{field}", f"“{word}” already has a meaning.")
        taken.add(word.casefold())


def _check_keywords_only_print(words: Iterable[str]) -> None:
    played = {keyword.casefold() for keyword in [*RULE_KEYWORDS, *ABILITY_KEYWORDS]}
    for word in words:
        if word.casefold() in played or split_keyword(word)[0].casefold() in played:
            reason = f"the engine plays “{word}”, so it cannot be print-only."
            raise DefinitionError("format.print_only_keywords", reason)
