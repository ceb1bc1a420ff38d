import pytest

from cards.pools.lookup import open_release
from decks.decklist import DeckEntry, Decklist
from decks.games.animalia.display import DISPLAY
from decks.library.display import GroupedDeck
from decks.library.loading import LoadedDeck
from tests.decks.builder.posting import post, send
from tests.decks.helpers import FIVE_SEALS, LEGAL

MISPLACED = "2 Seal\nAliens\n3 Breeding Program\n1 Seal"


def sheet_of(client, text, address="/decks/new/", **fields):
    return post(client, address, text, action="check", **fields).context["grouped"]


@pytest.mark.parametrize(
    ("text", "change", "expected"),
    [
        ("", "add:seal", "1 Seal\n"),
        ("1 Seal", "add:seal:3", "4 Seal\n"),
        ("2 Seal\n2 seal", "remove:seal", "3 Seal\n"),
        ("1 Seal\n1 Kelp", "remove:seal", "1 Kelp\n"),
        ("1 Kelp", "remove:seal", "1 Kelp\n"),
        ("2 Kelp\n3 Kelp", "set:20:kelp", "20 Kelp\n"),
        ("", "set:2:seal", "2 Seal\n"),
        ("1 Seal\nMaybe\n1 Seal", "set:0:seal", "Maybeboard\n1 Seal\n"),
        ("1 Seal\nMaybe\n1 Seal", "remove:seal", "Maybeboard\n1 Seal\n"),
        ("1 Seal\nMaybe\n1 Seal", "maybe-remove:seal", "1 Seal\n"),
        ("1 Seal", "maybe-add:seal", "1 Seal\n\nMaybeboard\n1 Seal\n"),
        ("2 Seal\nMaybe\n1 Seal", "shift:seal", "Maybeboard\n3 Seal\n"),
        ("2 Seal\nMaybe\n1 Seal", "maybe-shift:seal", "3 Seal\n"),
        ("1 Kelp\nMaybe\n2 Seall", "swap:seal:Seall", "1 Kelp\n\nMaybeboard\n2 Seal\n"),
        ("1 Kelp\nMaybe\n2 Odd: one", "maybe-set:0:Odd: one", "1 Kelp\n"),
        ("1 Seal\nMaybe\n1 Orca", "merge:2 Seal\n1 Kelp", "1 Kelp\n3 Seal\n\nMaybeboard\n1 Orca\n"),
        ("1 Seal\nMaybe\n1 Orca", "replace:2 Kelp", "2 Kelp\n\nMaybeboard\n1 Orca\n"),
        (
            "Maybe\n1 Orca\n1 Seal",
            "replace:2 Kelp\nMaybe\n3 Seal",
            "2 Kelp\n\nMaybeboard\n1 Orca\n3 Seal\n",
        ),
        ("1000 Kelp", "replace:2 Kelp", "2 Kelp\n"),
        (MISPLACED, "set:0:seal", "Alien Deck\n3 Breeding Program\n1 Seal\n"),
    ],
)
def test_a_change_rewrites_the_list(client, text, change, expected):
    answer = send(client, text=text, change=change, action="check")
    assert (answer["text"], answer["error"]) == (expected, "")


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        ("add:walrus", "walrus"),
        ("x", "not a change"),
        ("set:1.5:seal", "“1.5” is not a number"),
        ("set:-1:seal", "“-1” is not a number"),
        ("add:kelp:999", "at most 999"),
    ],
)
def test_a_refused_change_is_named_and_holds_up_no_other(client, bad, cause):
    answer = send(client, text="1 Kelp", change=["add:seal", bad, "add:seal"])
    assert cause in answer["error"]
    assert (answer["state"], answer["text"]) == ("saved", "1 Kelp\n2 Seal\n")


def test_the_verdict_follows_a_change_and_leaves_out_the_maybe_pile(client):
    assert "Seal has 5 copies" in send(client, change="add:seal")["parts"]["builder-checks"]
    assert ">Legal<" in send(client, change="maybe-add:seal")["parts"]["builder-verdict"]


def test_unknown_cards_are_counted_in_the_sizes(client):
    bar = send(client, text="4 Kelp\n3 Seall\nMaybe\n1 Orcca")["parts"]["builder-verdict"]
    assert "<b>7/70</b> (3 unknown)" in bar


@pytest.mark.parametrize(
    "text",
    [
        FIVE_SEALS.replace("65", "66"),
        LEGAL.replace("Seal", "Seall"),
        f"{LEGAL}\n2 Penguin Chick",
        f"{LEGAL}\n1.5 Orca",
        "66 Kelp\nAliens\n3 Breeding Program\n4 Seal",
    ],
)
def test_the_first_remedy_offered_mends_the_deck(client, text):
    _, remedies = sheet_of(client, text).problems[0]
    mended = send(client, text=text, change=remedies[0].change)
    assert mended["text"] == "66 Kelp\n4 Seal\n\n3 Breeding Program\n"


def test_grouping_by_cost_runs_from_cheap_to_dear(client):
    sheet = sheet_of(client, "2 Blue Whale\n1 Orca\n4 Seal\n9 Kelp\nMaybe\n1 Minke", group="cost")
    assert [(group.title, group.copies) for group in sheet.groups] == [
        ("Resources", 9),
        ("Cost 2", 4),
        ("Cost 4", 1),
        ("Cost 16", 2),
        ("Maybe pile", 1),
    ]


def test_a_group_says_if_it_rests_on_a_proposal_and_an_unknown_value_is_no_number(client):
    text = "1 Seal\n1 Orca"
    proposed = sheet_of(client, text, group="corpse").groups
    assert {g.rows[0].key: g.is_proposed for g in proposed} == {"seal": False, "orca": True}
    known = sheet_of(client, text, "/decks/new/?release=0.56", group="corpse").groups
    assert [group.title for group in known] == ["Corpse Value 3", "Corpse Value unknown"]


@pytest.mark.parametrize("release", ["0.56", "0.56-playtest.1"])
def test_every_card_stands_in_exactly_one_group(release):
    opened = open_release("animalia", release)
    cards = opened.pool.cards
    entries = [DeckEntry(card.name, 1, slug) for slug, card in cards.items()]
    for grouping in DISPLAY.groupings:
        groups = GroupedDeck(LoadedDeck("All", Decklist(entries), opened), grouping).groups
        assert sorted(row.key for group in groups for row in group.rows) == sorted(cards)


def test_the_builder_says_that_a_deck_is_pinned(client):
    path = send(client)["path"]
    assert "Pinned to" not in client.get(path).text
    client.post(f"{path}details/", {"based_on": 1, "pinned_release": "0.56"})
    assert "Pinned to release 0.56." in client.get(path).text


@pytest.mark.parametrize(
    ("text", "changes"), [("6 Seal\n4 Seal", ["set:4:seal"]), ("Aliens\n5 Seal", [])]
)
def test_too_many_copies_are_cut_in_one_click_once_they_are_in_their_own_deck(
    client, text, changes
):
    offered = {problem.code: remedies for problem, remedies in sheet_of(client, text).problems}
    assert [remedy.change for remedy in offered["too_many_copies"]] == changes
