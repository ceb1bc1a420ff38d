import textwrap

import pytest

from cards.games.oceans.guide.reader import is_guide, read_guide
from tests.cards.games.oceans.helpers import GUIDE


def cards_of(text):
    return {(c.values["name"], c.values["version"]): c for c in read_guide(text).cards}


def facts(card):
    return {k: v for k, v in card.values.items() if v and k not in ("name", "version", "free_text")}


def texts(card):
    return [note.text for note in card.notes]


def content(text):
    guide = read_guide(text)
    cards = [(card.values, card.notes) for card in guide.cards]
    return cards, [(s.chapter, s.title, s.text.split()) for s in guide.sections], guide.updated


def deep(migrate, resolution, **more):
    usual = {"type": "trait", "set": "Base game"}
    return usual | {"migrate": migrate, "resolution": resolution} | more


SCENARIO = {"type": "scenario", "set": "Base game"}
CARDS = {
    ("Ambush", None): (deep(3, 4), "Hides under a pebble until Tiny swims by."),
    ("Glass Eel", None): (
        deep(2, 301, attack="?", icons=["Defensive", "Can't forage"]),
        "[Attack +1] for each pebble that Ambush hides under.",
    ),
    ("Mud Parade", None): (
        deep(5, 302, type="event", icons=["Event"], set="Bundle #7"),
        "Everyone marches once around the puddle.",
    ),
    ("Hard Shell", None): (deep(1, 47, defense=6, icons=["Defensive"]), ""),
    ("Lantern Snail", None): (
        deep(1, 303, gain="x2", icons=["Can't attack"], set="Garden Party Promo"),
        "[Gain] glows twice as long.",
    ),
    ("Old Boot", None): (deep(4, 304, forage="+2", icons=["Left + right arrows"]), ""),
    ("Puddle Sweeper", 1): (deep(1, 305), "Sweeps up after Red Newts."),
    ("Puddle Sweeper", 2): (
        deep(1, 306, icons=["Defensive"], icon_notes={"Defensive": "while asleep"}),
        "Sweeps up after Blue Newts.",
    ),
    ("Abundance", None): (SCENARIO, "Every puddle is twice as wide."),
    ("Complex Weather", None): (
        SCENARIO | {"icons": ["Event"], "aggressive": 2, "complex": 1},
        "It hails on the tallest newt.",
    ),
    ("Ödön's Thaw", None): (
        SCENARIO
        | {"icons": ["Event"], "icon_notes": {"Event": "sometimes"}, "set": "Kickstarter Promo"},
        "All ice turns to slush.",
    ),
    ("Long Winter", 1): (SCENARIO | {"complex": 1}, "Aging +1"),
    ("Long Winter", 2): (SCENARIO | {"complex": 3}, "Aging +4"),
}


def test_every_card_has_its_facts_and_text():
    assert {key: (facts(c), c.values["free_text"]) for key, c in cards_of(GUIDE).items()} == CARDS
    assert read_guide(GUIDE).unplaced == []


def test_a_glued_entry_takes_the_rulings_below_it():
    cards = cards_of(GUIDE)
    assert texts(cards["Glass Eel", None])[-1] == "Gravel is too small to matter."
    assert texts(cards["Mud Parade", None]) == ["Nobody leads the march, not even Glass Eel."]
    assert texts(cards["Lantern Snail", None]) == ["The glow outlasts a Mud Parade."]
    assert texts(cards["Old Boot", None]) == ["Laces are optional."]
    assert texts(cards["Complex Weather", None]) == ["Event cards melt afterwards."]
    assert texts(cards["Ödön's Thaw", None]) == ["Slush is still cold."]


def test_versions_share_their_rulings_unless_one_is_named():
    cards, shared = cards_of(GUIDE), ("clarification", "Either broom reaches the far bank.")
    assert cards["Puddle Sweeper", 1].notes == [shared]
    erratum = ("erratum", "A few copies of the Blue Newt version lack the broom.")
    assert cards["Puddle Sweeper", 2].notes == [erratum, shared]


def test_a_list_after_a_colon_stays_one_ruling():
    listed = "These things count as pebbles:\n- Rolling stones.\n- Skipping stones, however flat."
    assert texts(cards_of(GUIDE)["Glass Eel", None])[1] == listed


def test_the_line_after_a_colon_belongs_to_its_erratum():
    text = GUIDE.replace("show a boulder.", "read:\nHides under a boulder.")
    ambush = cards_of(text)["Ambush", None]
    assert ambush.notes[-1] == ("erratum", "Early copies read: Hides under a boulder.")
    assert ambush.values["free_text"] == CARDS["Ambush", None][1]


def test_saying_that_there_are_no_rulings_is_not_one():
    assert cards_of(GUIDE)["Hard Shell", None].notes == []


def test_rules_sections_and_the_general_errata_are_kept():
    guide = read_guide(GUIDE)
    splash = "A splash wets both neighbours, as Mud Parade shows.\n- Dry off before your next turn."
    assert guide.sections == [
        ("Errata", "General errata", "Read “nibble” wherever an old card says “munch”."),
        ("New Rules Reference", "Splashing", splash),
        (
            "General Rules Reference",
            "Two Newts Tie",
            "The muddier newt wins.\nWash them both afterwards.",
        ),
    ]
    assert guide.updated == "March 3rd, 2031"


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (" — ", " – "),
        (" — ", " - "),
        (" — ", "—"),
        (" — ", " | "),
        ("\n- ", "\n• "),
        ("\n- ", "\n\n    * "),
        ("Can't attack", "Can’t Attack"),
        ("x2", "×2"),
        (" ", "\u00a0 "),
        ("\nHard Shell\n", "\n\fHard Shell "),
        ("\nHard Shell\n", " Hard Shell\n"),
        ("\nAbundance\n", " Abundance\n"),
        ("\nScenario Card Reference", " Scenario Card Reference"),
        ("Red Newts.\n", "Red Newts. "),
        ("\nHard Shell\n", "\nDeep Card Reference\nHard Shell\n"),
        ("Red Newts.\n", "Red Newts.\nPuddle Sweeper\n"),
    ],
)
def test_another_extraction_reads_the_same(old, new):
    assert old in GUIDE
    expected = content(GUIDE)
    if new.endswith("Puddle Sweeper\n"):
        expected[0][6][1].clear()  # Under a heading of its own, a version shares no rulings.
    assert content(GUIDE.replace(old, new)) == expected


@pytest.mark.parametrize("width", range(40, 100, 3))
def test_wrapped_lines_read_the_same(width):
    wrapped = "\n".join(textwrap.fill(line, width) for line in GUIDE.splitlines())
    assert content(wrapped) == content(GUIDE)


def unplaced(text):
    return [(one.line, one.text) for one in read_guide(text).unplaced]


def test_rulings_below_a_line_that_cannot_be_read_go_on_no_card():
    text = GUIDE.replace("Long Winter\nComplex — Aging +1\n", "l0ng w!nter ???.\n")
    lost = ["l0ng w!nter ???.", "Complex 3 — Aging +4", "Both winters may fall in one year."]
    assert unplaced(text) == list(enumerate(lost, 49))
    assert texts(cards_of(text)["Ödön's Thaw", None]) == ["Slush is still cold."]


def test_a_stat_line_without_a_name_is_no_version_of_the_card_above():
    text = GUIDE.replace("Hard Shell\n", "")
    assert [line for line, _ in unplaced(text)] == [25, 26]
    assert ("Mud Parade", None) in cards_of(text)


def test_an_unknown_part_of_a_stat_line_is_reported_and_the_rest_is_read():
    text = GUIDE.replace("Defense 6 —", "Defense 6 — Slimy 2 — Defense 7 —")
    assert unplaced(text) == [(26, "Slimy 2"), (26, "Defense 7")]
    assert facts(cards_of(text)["Hard Shell", None]) == CARDS["Hard Shell", None][0]


def test_a_page_number_is_reported_and_interrupts_nothing():
    text = GUIDE.replace("- Errata: Early", "Page 2 of 9\n- Errata: Early")
    assert unplaced(text) == [(15, "Page 2 of 9")]
    assert content(text) == content(GUIDE)


@pytest.mark.parametrize(
    ("scrap", "before"),
    [
        ("~~ scanned 4/7 ~~", "- Errata: Early"),
        ("Continued overleaf.", "- A pebble is never"),
        ("Printed in Atlantis", "Two Newts Tie"),
    ],
)
def test_a_scrap_is_reported_and_changes_no_card_or_section(scrap, before):
    text = GUIDE.replace(before, f"{scrap}\n{before}")
    assert [found for _, found in unplaced(text)] == [scrap]
    assert content(text) == content(GUIDE)


def test_card_text_that_starts_like_a_stat_line_is_text():
    text = GUIDE.replace("Hides under a pebble", "Migrate 2 pebbles")
    assert cards_of(text)["Ambush", None].values["free_text"].startswith("Migrate 2 pebbles")


def test_a_guide_pasted_twice_has_each_card_once():
    assert content(GUIDE + GUIDE)[0] == content(GUIDE)[0]


def test_an_excerpt_needs_no_chapter_heading():
    excerpt = "Old Boot\nMigrate 4 — Resolution 304\n- Laces are optional."
    assert is_guide(excerpt)
    assert texts(cards_of(excerpt)["Old Boot", None]) == ["Laces are optional."]
    assert not is_guide("name,migrate,resolution\nOld Boot,4,304\n")


BREAKFAST = "- Width is measured before breakfast."


@pytest.mark.parametrize("name", ["Brine", "Calm Seas", "Bay of Old Newts"])
@pytest.mark.parametrize("before", [BREAKFAST, "Here come the invented scenarios."])
def test_a_scenario_with_no_stat_line_is_found_when_glued_whole(name, before):
    name = name if before == BREAKFAST else f"Aa {name}"
    entry = [name, "Every newt rests.\n- Resting is free."]
    glued = GUIDE.replace(before, " ".join([before, *entry]))
    assert content(glued) == content(GUIDE.replace(before, "\n".join([before, *entry])))
    assert texts(cards_of(glued)[name, None]) == ["Resting is free."]
    assert not read_guide(glued).unplaced


@pytest.mark.parametrize(
    "glued",
    [
        f"{BREAKFAST} Warm Seas Every newt rests.",
        f"{BREAKFAST} Calm Seas Zorbs rest.",
        "- Width is optional Mud Pie Migrate 2 — Resolution 310",
    ],
)
def test_rulings_below_what_may_be_a_glued_entry_go_on_no_card(glued):
    guide = read_guide(GUIDE.replace(BREAKFAST, f"{glued}\n- Resting is free."))
    assert not any("Resting is free." in texts(card) for card in guide.cards)
    assert "A card may start" in guide.unplaced[0].cause
    assert guide.unplaced[1].text == "Resting is free."


@pytest.mark.parametrize("sentence", ["Complex Weather is wider.", "Glass Eels are wider."])
def test_a_sentence_that_opens_with_a_name_starts_no_scenario(sentence):
    text = GUIDE.replace(BREAKFAST, f"{BREAKFAST} {sentence}")
    assert texts(cards_of(text)["Abundance", None]) == [f"{BREAKFAST[2:]} {sentence}"]
    assert not read_guide(text).unplaced
