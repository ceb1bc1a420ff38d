"""A list as it comes in a message: what is passed over, and what never may be."""

import random
from functools import cache

import pytest

from cards.pools.lookup import open_release
from decks.library.loading import deck_from_text
from tests.decks.games.boss import boss_decks
from tests.decks.helpers import LEGAL, made_up, made_up_release, read

DECKS = {"animalia": LEGAL, "boss": f"1 Ancient Whale\n{boss_decks.FIFTEEN}".strip()}
each_game = pytest.mark.parametrize("game", DECKS)
release_of = cache(open_release)

BEFORE = [
    "hey, here's my list",
    "Hi Sam,\n\nHere is the deck I promised:",
    "Hello!\nI went 3-1 with this last night, and the Orca matchup was rough.",
    "yo @Priya can you check this?",
    "Is this legal?",
    "try this one",
    "2 changes since last week",
    "my whale deck, be gentle",
    "Good morning everyone 👋",
    "Hallo zusammen, hier ist meine Liste",
    "Sam — Today at 9:41 PM\nok so this is what I have",
    "Mike — 04/01/2027 21:41",
    "Sam Okafor\n — \nYesterday at 21:41",
    "Sam Okafor  9:41 PM",
    "Sam, [04.01.2027 10:42]",
    "[04/01/2027, 10:41:07] Sam: hi\n[04/01/2027, 10:42:13] Sam: here you go",
    "1/4/27, 10:41\u202fAM - Sam: <Media omitted>\n1/4/27, 10:42\u202fAM - Sam:",
    "From: Sam <sam@example.org>\nSent: Monday, 4 January 2027 10:42\nTo: Priya\nSubject: Seal",
    "---------- Forwarded message ---------\nFrom: Sam <sam@example.org>\n\nHi all,",
    "On Mon, 4 Jan 2027 at 10:42, Sam <sam@example.org> wrote:",
    "<a:wave:1234567> hey",
    "I have been working on it for a while and would like to hear what you make of it. " * 5,
]
AFTER = [
    "let me know what you think",
    "thoughts?",
    "Thanks!",
    "Thanks in advance!",
    "gl hf 🙂",
    "Good Luck",
    "great!",
    "see you at 7",
    "3 wins at the club",
    "should I cut 2 Seal for Orca?",
    "I might swap 2 Swordfish for a Tiger Shark later",
    "Orca is too slow for this one",
    "thanks\nPriya",
    "Cheers,\nMike",
    "— Priya",
    "Best regards,\nSam Okafor\nHarbour Games Club\n221 Baker Street\n+44 20 7946 0000",
    "-- \nSam Okafor\nsam@example.org | www.example.org",
    "Sent from my Pixel 7",
    "(edited)",
    "3 replies",
    "Priya — Today at 9:44 PM\nlooks fun",
    "[10:44, 04/01/2027] Priya: nice one",
    "was meint ihr dazu",
    "谢谢，请看一下",
]
# Each may be a card that its writer wants in the deck.
CARDS_IN_DOUBT = [
    "Orka", "orka", "Sael", "Sele", "Orka!", "Orka?", "Blue Wale", "Whale Blue", "Great White",
    "Sardines", "Penguin", "Leapord Seel", "Harbour Seal", "human with camra", "Orka 2", "Orka x2",
    "2 Orka", "2 Walrus", "Walrus x2", "🔹 Orka", "🔹 2 Orka", "two Orca", "an Orca", "Orka please",
    "maybe Orca", "Orka (not sure about it)", "Orka - my favourite", "oh and 2 Orca",
    "oh and 2 Walrus", "and Orka", "I forgot the Orca", "also 2x Orka, sorry", "and 2 Orca?",
    "I also have 2 Orcas in there", "here's my list: 2 Orca", "4 of the one you showed me",
    "[10:44, 04/01/2027] Sam: 2 Orka", "1/4/27, 10:44 - Sam: Orka", "Sam: 2 Orca", "Orca, Minke",
    "2 changes: Orca for Seal",
]  # fmt: skip


def read_in(game, text):
    return read(text, release_of(game))


def doubts(deck):
    return [problem.line for problem in deck.verdict.unreadable]


@each_game
@pytest.mark.parametrize("gap", ["\n", "\n\n"])
@pytest.mark.parametrize(
    ("before", "after"), [(one, "") for one in BEFORE] + [("", one) for one in AFTER]
)
def test_chat_is_passed_over_and_listed(game, gap, before, after):
    deck = read_in(game, gap.join([before, DECKS[game], after]).strip())
    assert (deck.verdict.problems, deck.decklist.title) == ([], "")
    assert deck.text == read_in(game, DECKS[game]).text
    passed = [line.line for line in deck.decklist.account if line.kind == "skipped"]
    assert passed
    assert [notice.split(":")[0] for notice in deck.verdict.notices] == [
        f"Line {line}" for line in passed
    ]


@pytest.mark.parametrize("title", ["Whale Rush", "**Whale Rush**", "## Whale Rush", "# Whale Rush"])
@pytest.mark.parametrize("before", BEFORE)
def test_the_title_is_found_below_chat(before, title):
    deck = read(f"{before}\n{title}\n{LEGAL}\n{AFTER[0]}")
    assert (deck.name, deck.verdict.problems) == ("Whale Rush", [])


@pytest.mark.parametrize(
    ("opening", "title"),
    [
        ("Whale Rush\nthis is what I played\n", "Whale Rush"),
        ("new list for friday\nWhale Rush", "Whale Rush"),
        ("Sam\n__Whale Rush__", "Whale Rush"),
        ("hey\n🐋 Whale Rush 🐋", "Whale Rush"),
        ("hi!\nName: Seals", "Seals"),
        ("My first colony\n", "My first colony"),
        ("hey\nI Love Big Fish", "I Love Big Fish"),
        ("**Blue Whales**\n", "Blue Whales"),
        ("**Blue Whales**", "Blue Whales"),
        ("Blue Whales\n", "Blue Whales"),
        ("Blue Whales\n===", "Blue Whales"),
        ("=== Seals ===", "Seals"),
        ("Whales", "Whales"),
        ("**4 Seasons**\n", "4 Seasons"),
        ("*Sealz*\n", "Sealz"),
        ("[b]Orcas![/b]\n", "Orcas!"),
        ("🦭 Seals 🦭", "Seals"),
        ("**Seal**\n", "Seal"),
    ],
)
def test_a_title_is_told_from_chat_and_from_a_card(opening, title):
    deck = read(f"{opening}\n{LEGAL}")
    assert (deck.name, deck.verdict.problems) == (title, [])


def test_a_title_near_a_card_says_how_to_make_it_one():
    deck = read("**Blue Whales**\n\n• 65 Kelp\n• Blue Whale\n• 4 Minke\n• 3 Paper Rewrite")
    assert (deck.name, deck.verdict.legal) == ("Blue Whales", True)
    assert "If it is a card, give it a count" in deck.verdict.notices[0]


@pytest.mark.parametrize(
    "text",
    [
        f"Blue Wale\n\n{LEGAL}",
        f"Sele\n{LEGAL}",
        f"Krll\n{LEGAL}",
        f"blu whl\n{LEGAL}",
        f"Whale Blue\n{LEGAL}",
        f"**Blue Wale**\n{LEGAL}",
        f"Blue Whales\n{LEGAL}",
        "Blue Wale\n• 66 Kelp\n• 4 Seal",
        "• Blue Whales\n\n• 66 Kelp\n• 4 Seal",
        "• Walrus\n• 66 Kelp\n• 4 Seal",
        "**Blue Whales**\n\n**Kelp**\n**Seal**",
        "Blue Whales\n\nKelp\nSeal",
        f"here's my list: 2 Orca\n{LEGAL}",
        f"Orka\nhere's the rest\n**Colony**\n{LEGAL}",
    ],
)
def test_a_first_line_that_may_be_a_card_is_no_title(text):
    assert doubts(read(text))[0] == 1


def test_an_emphasised_boss_is_the_boss():
    assert boss_decks.read(f"**Ancient Whale**\n\n{boss_decks.FIFTEEN}").verdict.legal


@pytest.mark.parametrize(
    "place",
    [
        "hey, my list!\n**Colony**\n{line}\n{deck}",
        "{deck}\n{line}",
        "{deck}\n\n{line}\n\nthanks!",
        "{deck}\nlet me know what you think\n{line}",
        "{deck}\n\nCheers,\nSam\n{line}",
        "66 Kelp\n{line}\n4 Seal\n3 Breeding Program",
        "```\n{deck}\n```\n{line}",
    ],
)
def test_a_line_that_may_be_a_card_stops_a_deck_that_is_otherwise_legal(place):
    number = place.format(deck=LEGAL, line="@").split("\n").index("@") + 1
    passed = [
        line
        for line in CARDS_IN_DOUBT
        if number not in doubts(read(place.format(deck=LEGAL, line=line)))
    ]
    assert passed == []


@pytest.mark.parametrize("line", ["Walrus", "\nWalrus", "The Walrus", "Good Boy", "oh and\nWalrus"])
def test_an_unknown_name_below_the_list_is_a_card(line):
    assert not read(f"{LEGAL}\n{line}").verdict.legal


def slips(name, chance):
    at, letter = chance.randrange(len(name) - 1), chance.choice("aeiostn")
    yield name[:at] + name[at + 1 :]
    yield name[:at] + letter + name[at:]
    yield name[:at] + letter + name[at + 1 :]
    yield name[:at] + name[at + 1] + name[at] + name[at + 2 :]


@each_game
def test_no_slip_in_any_cards_name_is_passed_over(game):
    chance, release, deck = random.Random(17), release_of(game), DECKS[game]
    places = ["hi all\n{}\n" + deck, deck + "\nthanks!\n{}", deck + "\n\n{}\nSent from my phone"]
    for card in release.pool.cards.values():
        for slip in (one for one in slips(card.name, chance) if one != card.name):
            text = chance.choice(places).format(chance.choice([slip, slip.lower(), f"🔹 {slip}"]))
            assert not deck_from_text(text, release).verdict.legal, text


def test_talk_past_the_limit_is_a_problem():
    assert doubts(read(LEGAL + "\nlet me know what you think" * 301)) == [304]


def test_a_problem_in_chat_outlives_saving():
    deck = read(f"{LEGAL}\noh and 2 Orca")
    assert "its own line" in deck.verdict.problems[0].message
    assert not read(deck.text).verdict.legal


def test_a_card_below_a_sign_off_is_counted_and_told_of():
    verdict = boss_decks.read(f"{boss_decks.LEGAL}\nCheers,\nJay").verdict
    assert verdict.copies["jay"] == 1
    assert "not as a signature" in verdict.notices[-1]


@pytest.mark.parametrize(
    "sender",
    ["[04/01/2027, 10:42:13] Sam: ", "[10:42, 4.1.2027] +44 7700 900000: ", "[9:41 PM]Sam: ",
     "1/4/27, 10:42 AM - Sam Okafor: ", "[1/4, 10:42 a.m.] Sam: "],
)  # fmt: skip
def test_a_card_that_opens_a_message_is_read(sender):
    text = f"{sender}66 Kelp\n4 Seal\n{sender}and these are the aliens\n{sender}3 Breeding Program"
    assert read(text).verdict.legal


def test_a_quoted_reply_is_read():
    text = "Looks good to me.\n\nOn 4 Jan 2027, Sam wrote:\n> Hi,\n>\n> " + LEGAL.replace(
        "\n", "\n> "
    )
    assert read(f"{text}\n>\n> Cheers,\n> Sam").verdict.legal


@each_game
@pytest.mark.parametrize(
    "bullet",
    [
        "🔹 ", "🔹", "➡️ ", "👍🏽 ", "🏳️‍🌈 ", "🇳🇴 ", "🪼", "\U0001fae9 ", "★ ", "➤",
        "» ", "§ ", "¤ ", "ℹ️ ", "∙ ", "・", "❌ ", "❓ ", "=> ",
        "-> ", "~ ", "! ", "$ ", "_ ", "( ) ", "o\t", "Ø ", "a) ", "1️⃣ ",
        "① ", ":whale: ", "<:orca:123456> ", "\uf0d8 ", "├─ ", "> 🔹 ", "-", "+", "*", ">", "🔹 **",
        "(a) ", "iii. ", "!", "@",
    ],
)  # fmt: skip
def test_any_symbol_is_a_bullet(game, bullet):
    deck = read_in(game, "\n".join(bullet + line for line in DECKS[game].split("\n")))
    assert (deck.text, deck.verdict.legal) == (read_in(game, DECKS[game]).text, True)


@pytest.mark.parametrize(
    "line",
    ["4 Seal 🦭", "4x 🦭 Seal", "🦭 Seal x4 🔥🔥", "4 Seal :seal:", "🦭 (4) Seal", "🔹 SB: 4 Seal"],
)
def test_emoji_beside_a_name_do_no_harm(line):
    assert read(line).verdict.copies == {"seal": 4}


@pytest.mark.parametrize(
    "line",
    ["4️⃣ Seal", "④ Seal", "🔟 Seal", "🔹 -4 Seal", "−4 Seal", "+4 Seal", "~4 Seal~", "~~ 4 Seal ~~",
     "🔹 4 ~~Seal~~", "❌ 4 Seal", "4 Seal ❌", "🦭 4", "½ Seal", "🔹 ? Seal"],
)  # fmt: skip
def test_a_symbol_that_may_mean_something_is_a_problem(line):
    deck = read(f"4 Kelp\n{line}")
    assert (deck.verdict.copies, doubts(deck)) == ({"kelp": 4}, [2])


def test_zoo_with_the_cards_bullet_is_a_card_unless_headings_have_it_too():
    assert read("• Zoo\n• 65 Kelp\n• 4 Seal\n• 3 Breeding Program").verdict.legal
    assert read("- Zoo\n  - 66 Kelp\n  - 4 Seal\n- Aliens\n  - 3 Breeding Program").verdict.legal


def test_a_name_may_hold_a_symbol():
    release = made_up_release(made_up("star", name="★ Seal"), made_up("seal"))
    assert read("★ Seal x2\n• 1 ★ Seal\n☆ Seal", release).verdict.copies == {"star": 3, "seal": 1}


@pytest.mark.parametrize("line", ["~~2 Orca~~", "🔹 ~~2 Orca~~", "- ~~Orka~~"])
def test_a_struck_out_line_is_left_out_and_listed(line):
    verdict = read(f"{LEGAL}\n{line}").verdict
    assert (verdict.legal, verdict.copies) == (True, read(LEGAL).verdict.copies)
    assert "is struck out" in verdict.notices[0]


@pytest.mark.parametrize("opening", ["**2 Orka**\n", "**2 Walrus**", "2 Walrus\n"])
def test_a_counted_line_that_may_be_a_card_is_no_title(opening):
    deck = read(f"{opening}\n{LEGAL}")
    assert (deck.decklist.title, deck.verdict.problems[0].code) == ("", "unknown_card")


@pytest.mark.parametrize("line", ["4 Seal <3", "4 Seal :)", "(1) 4 Seal"])
def test_an_emoticon_or_a_bracketed_numbering_does_no_harm(line):
    assert read(line).verdict.copies == {"seal": 4}


@pytest.mark.parametrize("heading", ["Cards I cut:", "thinking about these too:", "OUT:"])
def test_cards_under_a_heading_that_rules_them_out_are_set_aside(heading):
    deck = read(f"{LEGAL}\n\n{heading}\n2 Orca")
    assert (deck.verdict.legal, deck.decklist.entries[-1].zone) == (True, "maybe")
