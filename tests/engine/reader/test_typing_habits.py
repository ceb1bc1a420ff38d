"""A text as people type and paste it reads as the clean one does, and no text breaks the reader."""

import csv
import re
import textwrap
from functools import cache
from random import Random

import pytest
from msgspec import to_builtins

from engine.animalia.cards.definition import CardDefinition, parse_definition
from engine.animalia.reader import Lexicon, read_text
from tests.docs.manual import ROOT
from tests.engine.shipped import playtest_pool


@cache
def savanna():
    with (ROOT / "tests/rules/savanna/savanna.csv").open(encoding="utf-8") as file:
        cards = [
            CardDefinition(
                slug=f"card-{number}",
                name=row["name"],
                type=row["type"].lower(),
                family=row["family"] or None,
                free_text=row["text"],
            )
            for number, row in enumerate(csv.DictReader(file))
        ]
    return cards, Lexicon([*playtest_pool().definitions.values(), *cards], playtest_pool().format)


def wrapped(width):
    return lambda text: textwrap.fill(text, width, break_long_words=False, break_on_hyphens=False)


HABITS = {
    "capitals": str.upper,
    "no capitals": str.lower,
    "title case": str.title,
    "curly apostrophes": lambda text: text.replace("'", "’"),
    "no apostrophes": lambda text: text.replace("'", ""),
    "hard spaces": lambda text: text.replace(" ", "\xa0"),
    "double spaces": lambda text: text.replace(" ", "  "),
    "tight punctuation": lambda text: text.replace(". ", ".").replace(", ", ","),
    "a sentence a line": lambda text: text.replace(". ", ".\r\n"),
    "lines without stops": lambda text: text.replace(". ", "\n").rstrip("."),
    "bullets": lambda text: "- " + text.replace(". ", ".\n- "),
    "markup": lambda text: re.sub(r"^(\w+)", r"<b>\1</b>", text).replace(". ", ".<br>"),
    "markdown": lambda text: re.sub(r"^(\w+)", r"**\1**", text),
    "in quotes": lambda text: f'"{text}"',
    "soft hyphens": lambda text: text.replace("Animalia", "Ani\xadmalia"),
    "braces": lambda text: text.replace("[", "{").replace("]", "}"),
    "no brackets": lambda text: text.replace("[", "").replace("]", ""),
    "other words": lambda text: text.replace("Zoo", "deck").replace("deckwalker", "player"),
    "slips": lambda text: text.replace("Animalia", "Animaila").replace("control", "controll"),
    **{f"wrapped at {width}": wrapped(width) for width in (18, 25, 30, 45)},
}


@pytest.mark.parametrize("habit", HABITS)
def test_a_habit_changes_no_reading(habit):
    cards, lexicon = savanna()
    for card in cards:
        typed = HABITS[habit](card.free_text)
        assert read_text(typed, card, lexicon) == read_text(card.free_text, card, lexicon), typed


@pytest.mark.parametrize("stranger", ["festooned", "(on Tuesdays)", "if you hum"])
def test_a_word_that_means_nothing_is_never_passed_over(stranger):
    cards, lexicon = savanna()
    for card in cards:
        words = card.free_text.split()
        for at in range(len(words) + 1):
            # After its numbers, any word can be a token's name.
            if not re.search(r"\d/\d", " ".join(words[max(0, at - 3) : at])):
                text = " ".join([*words[:at], stranger, *words[at:]])
                assert read_text(text, card, lexicon).unread, text


def test_jumbled_texts_give_valid_cards_or_are_refused():
    cards, lexicon = savanna()
    random = Random(16)
    pieces = [word for card in cards for word in card.free_text.split()]
    pieces += [*'()"“”•:;\n[]{}', "X", "0", "99999", "+X/-X", "instead", "Otherwise,", "\0"]
    for _ in range(1500):
        card = random.choice(cards)
        words = card.free_text.split()
        for _ in range(random.randint(1, 3)):
            at = random.randrange(len(words) + 1)
            words[at : at + random.randint(0, 2)] = random.choices(pieces, k=random.randint(0, 2))
        text = " ".join(words)
        reading = read_text(text, card, lexicon)
        assert all(unread.text in text and unread.reason for unread in reading.unread), text
        raw = {"slug": "card", "name": "Card", "type": card.type}
        parse_definition(raw | {"abilities": to_builtins(reading.abilities)}, lexicon.format)
