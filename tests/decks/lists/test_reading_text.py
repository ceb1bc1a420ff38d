import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from decks.library.loading import deck_from_text
from engine.core.errors import InputError
from tests.decks.helpers import (
    ALIENS,
    LEGAL,
    SAMPLES,
    copies,
    default_release,
    made_up,
    made_up_release,
    problems,
    read,
)

GOOD_SAMPLES = sorted(p.name for p in SAMPLES.glob("[!.]*") if not p.name.startswith("bad-"))
COLONY = {
    "main": {
        "kelp": 20, "bush": 18, "bull-kelp": 4, "sardine": 4, "pacific-sardine": 4, "seal": 4,
        "leopard-seal": 2, "orca": 4, "creche": 3, "zoo": 1, "petting-zoo": 2,
        "growns-theory-of-evolution": 4,
    },
    "alien": {"human-with-camera": 1, "breeding-program": 2},
}  # fmt: skip

quick = settings(max_examples=150, suppress_health_check=[HealthCheck.function_scoped_fixture])


def sample(name):
    return read((SAMPLES / name).read_bytes()).verdict


@pytest.mark.parametrize("name", GOOD_SAMPLES)
def test_every_good_sample_is_the_same_legal_deck(name):
    assert (sample(name).zones, sample(name).problems) == (COLONY, [])


def test_repeated_lines_add_up():
    verdict = sample("bad-split-copies.txt")
    assert [(p.code, p.card, p.line) for p in verdict.problems] == [("too_many_copies", "seal", 16)]
    assert verdict.zones["main"]["seal"] == 6


def test_a_near_match_is_offered_and_not_applied():
    verdict = sample("bad-typo.txt")
    (problem,) = verdict.problems
    assert (problem.code, problem.line) == ("unknown_card", 5)
    assert problem.suggestions[0] == "Pacific Sardine"
    assert verdict.zones["main"]["sardine"] == 4
    assert "pacific-sardine" not in verdict.zones["main"]


def test_a_token_is_refused_and_leaves_its_place_empty():
    found = [(p.code, p.card) for p in sample("bad-token.txt").problems]
    assert found == [("not_a_deck_card", "penguin-chick"), ("main_size", None)]


@pytest.mark.parametrize(
    "line",
    [
        "12 {}", "12x {}", "12 X {}", "x12 {}", "(12) {}", "[12] {}", "12× {}", "12 - {}",
        "{} x12", "{} 12x", "{} (12)", "{} (x12)", "{} (12 copies)", "{} 12", "{}: 12", "{} - 12",
        "12\t{}", "{}\t12", "{},12", '"12","{}"', "12;{};", "{}\t12.0", "１２ {}", "12\u00a0{}",
        "- 12 {}", "• {} x12", "* **12** {}", "3. 12 {}", "> 12 `{}`", "\u200b12 {}",
        "12 {} (ANM) 12a", "12 {} (ANM) ABC-123 *F* #ramp #!food chain", "12 [ANM#12] {}",
        "12x {} (anm) 7 [Food,Swarm] ^Have,#37d67a^", "12 {}|ANM|1", "12x {} (Core Set) ●●",
        "{} (ANM) x12", "12 {} // feeds Orca", "12x {} [2] (Pack)",
    ],
)  # fmt: skip
def test_it_reads_each_dialect(line):
    assert copies(line.format("Pacific Sardine")) == {"pacific-sardine": 12}


@pytest.mark.parametrize("line", ["Seal", "SEAL", "Seal (ANM) 12", "[ANM#12] Seal"])
def test_no_count_means_one_copy(line):
    assert copies(line) == {"seal": 1}


@pytest.mark.parametrize(
    "line",
    [
        "1.5 Seal", "-4 Seal", "4. Seal", "1,000 Seal", "2-4 Seal", "4", "4 Seal x2", "4 Seal (2)",
        "Seal 1.5", "Seal -4", "4 Seal, 4 Orca", "4 Harbour Seal", "4 Seal Pup", "? Seal",
        "4 Seal " + "z" * 400, "~~4~~ Seal", "Seal,4,Orca,4",
    ],
)  # fmt: skip
def test_a_doubtful_line_is_a_problem_and_never_a_card(line):
    verdict = read(f"4 Kelp\n{line}").verdict
    assert verdict.copies == {"kelp": 4}
    assert verdict.problems[0].code in ("unknown_card", "unreadable_line")
    assert verdict.problems[0].line == 2


def test_other_names_are_the_same_card():
    assert copies("1 Grizzly\n1 Grizzly Bear\n2 Minke Whale") == {"grizzly-bear": 2, "minke": 2}


def test_a_name_means_the_card_rather_than_its_token():
    assert copies("2 Rabbit") == {"rabbit": 2}
    assert problems("2 Rabbit (token)")[0] == ("not_a_deck_card", "rabbit-token")


def test_a_name_may_hold_a_number():
    release = made_up_release(made_up("seven", name="7 Sisters"), made_up("area", name="Area 51"))
    verdict = read("7 Sisters\n2 7 Sisters\nArea 51\nArea 51 x2", release).verdict
    assert verdict.copies == {"seven": 3, "area": 3}


@pytest.mark.parametrize(
    ("text", "zoos"),
    [
        ("Zoo\n4 Kelp", 0),
        ("Zoo:\n4 Kelp\n1 Zoo", 1),
        ("Zoo (4)\n4 Kelp", 0),
        ("# Zoo\n4 Kelp", 0),
        ("Zoo (70)\nKelp (4)", 0),
        ("Zoo (2)\nKelp (4)", 2),
        ("Zoo\nKelp\nKelp", 1),
        ("4 Kelp\nZoo\n4 Seal", 1),
        ("4 Kelp\n\nZoo", 1),
        ("1 Zoo\n4 Kelp", 1),
    ],
)
def test_zoo_is_a_heading_or_a_card_by_its_company(text, zoos):
    deck = read(text)
    assert deck.verdict.copies["zoo"] == zoos
    assert all(entry.card for entry in deck.decklist.entries)


@pytest.mark.parametrize(
    "text",
    [
        f"//Main\n66 Kelp\n4 Seal\n//Sideboard\n{ALIENS}",
        f"[metadata]\nName=Colony\n[Main]\n66 Kelp\n4 Seal\n[Sideboard]\n{ALIENS}",
        f"66 Kelp\nSB: {ALIENS}\n4 Seal",
        f"Deck\n{LEGAL}",
        f"Aliens\n{ALIENS}\n\n66 Kelp\n4 Seal",
        f"Aliens (3)\n{ALIENS}\nResources (66)\n66 Kelp\nFood (4)\n4 Seal\nTotal: 73",
        f"{ALIENS}\n\n66 Kelp\n\n4 Seal",
        f"```text\n## Colony\n{LEGAL}\n-----\n# 4 Orca\n0 Tuna\n```",
        f"{LEGAL}\n\nMaybeboard\n4 Tuna\n\n4 No Such Card",
        f"{LEGAL}\nTokens:\n5 Penguin Chick",
        f"Main Deck: 70 cards\n66 Kelp\n4 Seal\nAlien Deck: 3 cards\n{ALIENS}",
        f"Main Deck (70 cards)\n66 Kelp\n4 Seal\n\n=== Aliens ===\n{ALIENS}",
    ],
)
def test_headings_comments_and_piles_leave_the_deck_as_it_is(text):
    verdict = read(text).verdict
    assert verdict.zones == {"main": {"kelp": 66, "seal": 4}, "alien": {"breeding-program": 3}}
    assert verdict.legal


@pytest.mark.parametrize("first", ["Seals", "Name: Seals", "About\nName Seals"])
def test_a_title_that_is_nearly_a_card_must_say_that_it_is_a_title(first):
    deck = read(f"{first}\n{LEGAL}")
    assert deck.verdict.legal == (deck.name == "Seals") == (first != "Seals")


def test_a_title_is_told_of():
    deck = read(f"Whales v2\n{LEGAL}")
    assert deck.name == "Whales v2"
    assert deck.verdict.notices == ["Line 1: “Whales v2” was read as the deck's title."]


@pytest.mark.parametrize(
    "text", ["Walrus\nKelp", "Walrus x4\nKelp x4", "4 Walrus\nKelp x4", "Walrus x4\n4 Kelp"]
)
def test_an_unknown_first_card_is_not_a_title(text):
    assert problems(text)[0] == ("unknown_card", None)


def doubts(deck):
    return any(p.code in ("unknown_card", "unreadable_line") for p in deck.verdict.problems)


fragments = st.sampled_from(
    [*"\n\n\n  \t,;:#?-()[]\"*|x", "4", "12", "Seal", "Zoo", "Paper Rewrite", "Aliens", "Maybe",
     "Main", "Walrus", "Rabbit token", "SB:", "Name", "Qty", "Total", "//", "\n2 Seal\n"]
)  # fmt: skip


@quick
@given(st.lists(fragments, max_size=25).map("".join))
def test_any_list_is_refused_or_reads_back_as_the_same_deck(text):
    try:
        deck = deck_from_text(text, default_release())
    except InputError:
        return
    again = deck_from_text(deck.text, default_release())
    assert again.verdict.zones == deck.verdict.zones
    assert doubts(again) == doubts(deck)


@pytest.mark.parametrize("line", ["x Seal", "cards", "# name, count"])
def test_writing_a_line_never_changes_its_meaning(line):
    deck = read(f"4 Kelp\n{line}")
    again = read(deck.text).verdict
    assert (again.copies, len(again.problems)) == ({"kelp": 4}, len(deck.verdict.problems))


def test_the_written_list_keeps_what_could_not_be_used():
    deck = read(
        "# for Tuesday\n4 seal\n1.5 Orca\n2 Walrus\n3 Kelp\n1 CAWP [maybe]\n1 Paper Rewrite"
    )
    blocks = deck.text.split("\n\n")
    assert blocks[:3] == ["# for Tuesday", "3 Kelp\n4 Seal\n2 Walrus", "1 Paper Rewrite"]
    assert blocks[3].startswith("Maybeboard\n1 CAWP")
    assert blocks[4] == "? 1.5 Orca\n"
