"""The Boss game's card files."""

from cards.files.reading.dialect import CardFiles
from cards.games.boss.files.rows import TICKED, BossRows
from cards.games.boss.files.types import is_heading

FILES = CardFiles(
    fields={
        "type": "Type",
        "boss": "Boss, as yes or no",
        "habitat": "Habitat",
        "power": "Power",
        "endanger_level": "Endanger Level",
        "hp": "HP",
        "keywords": "Abilities",
        **{field: f"{ability}, as yes or no" for field, ability in TICKED.items()},
        "free_text": "Wording",
    },
    synonyms={
        "name": "animal animalname creature",
        "type": "role",
        "boss": "isboss bosscard bossanimal bossyn",
        "habitat": "habitats biome environment",
        "power": "pow pwr powerlevel attack attackpower atk strength",
        "endanger_level": "endanger endangered endangeredlevel endangerment endangermentlevel "
        "endangerlvl endangerlv endangeredlvl dangerlevel level lvl lv el",
        "hp": "bosshp health bosshealth hitpoints life startinghp",
        "keywords": "keyword ability abilities skill skills specialability specialabilities",
    },
    reader=BossRows,
    exported=(
        *("type", "habitat", "power", "endanger_level", "keywords", "hp", "retired"),
        *("free_text", "text"),
    ),
    is_heading=is_heading,
    several=("keywords",),
    texts=("name", "habitat", "free_text"),
    numbers=frozenset({"power", "endanger_level", "hp"}),
    telling=frozenset({"habitat", "keywords"}),
    objects=frozenset({"keywords"}),
    needed_for_play=("type", "power", "endanger_level"),
)
