"""The Boss game's field table, in the order of a card's page."""

from dataclasses import replace

from cards.plugins.fields import FREE_TEXT, NAME, RETIRED, Choice, Number, Search, Text, Words

FIELDS = (
    replace(NAME, columns="animal animalname creature"),
    Choice(
        "type",
        "Type",
        {"animal": "Animal", "boss": "Boss"},
        search=Search("t type", "t:boss", "An animal or a Boss."),
        columns="role",
        api_note="`animal` or `boss`.",
    ),
    Text(
        "habitat",
        "Habitat",
        search=Search("h habitat", "h:ocean", "Of that Habitat."),
        columns="habitats biome environment",
        hint="Choose one, or type the name of a new one.",
    ),
    Number(
        "power",
        "Power",
        listed=True,
        search=Search("power pow p", "power>=3000"),
        columns="pow pwr powerlevel attack attackpower atk strength",
    ),
    Number(
        "endanger_level",
        "Endanger Level",
        types=("animal", None),
        listed=True,
        search=Search("el endanger level endanger_level", "el<=2"),
        columns="endanger endangered endangeredlevel endangerment endangermentlevel endangerlvl "
        "endangerlv endangeredlvl dangerlevel level lvl lv el",
    ),
    Number(
        "hp",
        "HP",
        types=("boss",),
        optional=True,
        listed=True,
        search=Search("hp", "hp>=6", "The HP that a Boss starts with."),
        columns="bosshp health bosshealth hitpoints life startinghp",
        api_note="Null for a Boss: the format's `boss_hp`.",
    ),
    Words(
        "keywords",
        "Abilities",
        listed=True,
        search=Search("kw keyword keywords ability", "kw:block", "Has that ability.", "Ability"),
        columns="keyword ability abilities skill skills specialability specialabilities",
        api_note="Its abilities.",
    ),
    replace(
        FREE_TEXT,
        hint="Prints as typed, in place of the abilities' reminders. "
        "The engine plays the abilities, never this text.",
    ),
    RETIRED,
)
