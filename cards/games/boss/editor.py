"""The Boss game's card form. It reads what is typed as a spreadsheet's cells are read."""

from dataclasses import replace

from cards.draft.card_controls import (
    LIST,
    NUMBER,
    OPTIONAL_NUMBER,
    TICK,
    ControlKind,
    Editor,
    control_kinds,
)
from cards.files.reading.spellings import Spellings
from cards.games.boss.catalog import BOSS
from cards.games.boss.files import cells
from cards.pools.resolved import ResolvedPool
from cards.tabular.cells import NONE_MARKS, CellError
from engine.boss.cards import KEYWORDS


def _habitat(text: str, pool: ResolvedPool) -> str | None:
    return Spellings(pool, "habitat").of(cells.read_habitat(text)) if text else None


def _hp(text: str, _: object) -> int | None:
    return None if text in ("", *NONE_MARKS) else cells.read_hp(text)


def _abilities(text: str, _: object) -> list[str]:
    if cells.BOSS_WORD in (abilities := cells.read_abilities(text)):
        raise CellError("Boss is no ability. Choose it as the card's Type.")
    return abilities


_CONTROLS = {
    "habitat": ControlKind(
        read=_habitat, suggestions=lambda pool: Spellings(pool, "habitat").words, size="wide"
    ),
    "power": replace(NUMBER, read=lambda text, _: cells.read_power(text), size=""),
    "endanger_level": replace(NUMBER, size=""),
    "hp": replace(
        OPTIONAL_NUMBER,
        read=_hp,
        hint=lambda pool: f"Empty means the format's {BOSS.format_of(pool).boss_hp}.",
        size="",
    ),
    "keywords": replace(LIST, read=_abilities, suggestions=lambda _: list(KEYWORDS), panel="rules"),
    "retired": replace(TICK, size="wide"),
}

EDITOR = Editor(
    kinds=control_kinds(BOSS, _CONTROLS),
    new_card={"type": "animal", "keywords": []},
    format_hints={
        "deck_size": "The Boss is one more.",
        "hand_size": "Each turn draws up to this many.",
        "endanger_cap": "The most that a player's three animals may add up to.",
        "boss_hp": "For a Boss that has no HP of its own.",
        "reshuffle": "The discard becomes the new deck when a draw finds it empty.",
        "first_turn_attack": "The first player may attack before the other has had a turn.",
    },
)
