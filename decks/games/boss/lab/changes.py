"""Changes to Boss cards in words: "Zebra has 4,000 power", "Badger gains Charge"."""

from collections.abc import Callable

from cards.files.reading.cells import read_flag, read_text
from cards.games.boss.files import cells
from cards.plugins.game import Values
from cards.tabular.spreadsheets import NONE_MARKS, CellError
from decks.lab.whatif.verbs import Verbs


def _abilities(text: str) -> list[str]:
    abilities = [] if text in NONE_MARKS else cells.read_abilities(text)
    if cells.BOSS_WORD in abilities:
        raise CellError("A card's type cannot be tried here.")
    return abilities


def _hp(text: str) -> int:
    if (hp := cells.read_hp(text)) is None:
        raise CellError("A Boss needs at least 1 HP.")
    return hp


_READERS: dict[str, Callable[[str], object]] = {
    "power": cells.read_power,
    "endanger_level": cells.read_level,
    "hp": _hp,
    "habitat": cells.read_habitat,
    "keywords": _abilities,
    "free_text": read_text,
    "retired": read_flag,
}


class BossVerbs(Verbs):
    """Reads changes to Boss cards: "Zebra has 4,000 power", "Badger gains Charge"."""

    examples = ("Zebra has 4,000 power", "Badger gains Charge", "Boss HP at 8")
    help_template = "games/boss/report/changes.html"
    has_example = "“has 4000 power” or “is level 2”, or “gains Hunt” for an ability"
    rules = {
        "boss_hp": "hp startinghp bosshealth",
        "endanger_cap": "cap endangerlimit endangerlevelcap levelcap",
        "hand_size": "hand openinghand startinghand",
        "deck_size": "deck maindeck maindecksize",
        "copy_limit": "copies maxcopies",
        "reshuffle": "reshuffling reshuffles",
        "first_turn_attack": "firstturnattacks attackonthefirstturn",
    }

    @classmethod
    def optional_fields(cls, values: Values) -> list[str]:
        return ["hp"] if values["type"] == "boss" else []

    def read(self, field: str, text: str) -> Values:
        if field not in _READERS:
            raise CellError("That cannot be tried here. Give a power, level, HP or ability.")
        if field == "endanger_level" and self.values["type"] == "boss":
            raise CellError(f"{self.name} is a Boss, and a Boss has no Endanger Level.")
        return {field: _READERS[field](text)}

    def keywords(self, text: str) -> list[str]:
        return _abilities(text)

    def described_as(self, text: str) -> Values:
        return self.has(text)
