"""The numbers and word lists that a release fixes for all its cards."""

from engine.core.schema import Amount, Count, Label, Record, convert, known_word

FORMER_YIELD_NAMES = {"apex": "Paragon", "titan": "Giant"}


class Format(Record, frozen=True, kw_only=True, omit_defaults=False):
    """The numbers and word lists of a release. The defaults are those of rulebook v0.56."""

    main_size: Count = 70
    alien_size: Amount = 3
    copy_limit: Count = 4
    victory_target: Count = 40
    hand_size: Amount = 7
    draws: Amount = 2
    first_turn_draws: Amount = 1
    resource_plays: Amount = 1
    yields: tuple[Label, ...] = (
        *("Plankton", "Insect", "Baby", "Small", "Giant", "Large", "Huge"),
        *("Aquatic", "Bird", "Paragon", "Winged"),
    )
    resource_types: tuple[Label, ...] = ("Kelp", "Bush", "Tree", "Fungi")
    print_only_keywords: tuple[Label, ...] = ()

    def yield_named(self, word: str, path: str) -> str:
        return known_word(current_name(word), self.yields, "Yield", path)

    def resource_type_named(self, word: str, path: str) -> str:
        return known_word(word, self.resource_types, "Resource type", path)


def current_name(word: str) -> str:
    """Translate a former Yield name, such as Apex. Any other word is returned as it is."""
    return FORMER_YIELD_NAMES.get(word.strip().casefold(), word)


def parse_format(raw: object) -> Format:
    return convert(raw, Format, "format")
