"""Printing the Boss game and taking it to online tables, and why Oceans does neither."""

import re
from xml.etree import ElementTree

import pytest
from django.core.management import call_command

from cards.draft.editing.batch import Batch, CardEdit
from cards.draft.editing.service import apply
from cards.pools.lookup import open_release
from decks.games.boss.printing.aid import player_aid
from decks.library.loading import deck_from_text
from decks.library.saving import create_deck
from decks.viewers import Viewer
from engine.boss.cards import KEYWORDS, Format
from engine.core.errors import InputError
from tests.decks.online.tables import by_name, fetch, names_in, sheets_in
from tests.decks.printing.jobs import job_of
from tests.decks.printing.jobs import printed as printed_pages
from tests.decks.printing.plans import plan, printed, slip
from tests.decks.printing.reading import pages_of

FOREST = "game=boss&deck=forest-demo"
SINCE = f"{FOREST}&release=draft&since=demo.1"
ANIMALIAS_WORDS = re.compile(r"\b(zoo|alien|deckend|token|basic|resource|corpse|reconstr)", re.I)
pytestmark = pytest.mark.django_db


def edit(slug, **values):
    apply(Batch(game="boss", cards=[CardEdit(slug=slug, values=values)]), None, "")


def reasons(answer):
    return {item["name"]: item["reason"] for item in answer["packs"][0]["changes"]["put_in"]}


def test_a_kit_is_the_boss_fifteen_animals_and_a_tracker(api):
    answer = plan(api, FOREST)
    assert answer["summary"] == "16 cards and 1 HP tracker on 2 A4 sheets."
    assert printed(answer, "boss", "counter") == {"Elder Stag": 1, "HP tracker (6)": 1}
    assert sum(printed(answer, "main").values()) == 15
    assert printed(plan(api, f"{FOREST}&no_counters=true"), "counter") == {}
    assert printed(plan(api, f"{FOREST}&count=HP tracker (6)=2"), "counter") == {
        "HP tracker (6)": 2
    }


def test_the_whole_pdf_has_none_of_animalias_words(api):
    query = "game=boss&aid=true&backs=true&decklist=true&low_ink=true&owner=Ann&calibration=true"
    answer = api.get(f"/api/v1/decks/forest-demo/proxies.pdf?{query}")
    text = " ".join(page.text for page in pages_of(answer.getvalue()))
    assert answer["Animalia-Legal"] == "true"
    assert text.count("BOSS GAME") == 17 and "demonstration deck" in text and "Team Up" in text
    assert not ANIMALIAS_WORDS.search(text) and "animalia" not in text.lower()


def test_a_posted_list_without_a_boss_prints_with_a_warning_and_no_tracker(api):
    answer = api.post("/api/v1/proxies/?game=boss", "3 Lynx", content_type="text/plain")
    (page,) = pages_of(answer.getvalue())
    assert (answer["Animalia-Legal"], len(page.cards)) == ("false", 3)


def test_the_aid_follows_the_format():
    changed = Format(deck_size=20, endanger_cap=9, reshuffle=True, first_turn_attack=False)
    usual, other = (
        " ".join(printed_pages(job_of(player_aid=player_aid(f)))[0].text.split())
        for f in (Format(), changed)
    )
    assert all(word in usual for word in KEYWORDS) and "…" not in other
    for words in ("deck of 20", "up to 9", "shuffling your discard", "has no Battle"):
        assert words in other and words not in usual


@pytest.mark.parametrize(
    ("values", "reason"),
    [
        ({"power": 500}, "changed power"),
        ({"endanger_level": 6, "keywords": ["Flee"]}, "changed endanger level, abilities"),
        ({"habitat": "Moon"}, "changed habitat"),
        ({"free_text": "Purrs."}, "changed text"),
        ({"name": "Bobcat"}, "Lynx is now Bobcat"),
        ({"habitat": "FOREST"}, None),
    ],
)
@pytest.mark.usefixtures("open_draft")
def test_only_what_changed_prints(api, values, reason):
    edit("lynx", **values)
    assert list(reasons(plan(api, SINCE)).values()) == [reason] * bool(reason)


@pytest.mark.usefixtures("open_draft")
def test_the_formats_hp_changes_the_boss_and_its_tracker(api):
    apply(Batch(game="boss", format={"boss_hp": 8}), None, "")
    out, into = slip(plan(api, SINCE))
    assert out == {"Elder Stag": 1, "HP tracker (6)": 1}
    assert into == {"Elder Stag": 1, "HP tracker (8)": 1}


@pytest.mark.usefixtures("open_draft")
def test_a_habitat_that_gives_up_its_colour_is_printed_again(owner_api):
    edit("lynx", habitat="Red Desert")
    owner_api.put("/api/v1/decks/forest-demo/printed/?game=boss&release=draft")
    edit("zebra", habitat="Desert")
    answer = plan(owner_api, f"{FOREST}&release=draft&since=@printed")
    assert reasons(answer) == {"Lynx": "changed colour"}


def test_the_command_names_each_changed_card_once(capsys):
    edit("badger", power=500)
    edit("elder-stag", hp=7)
    arguments = "forest-demo --game boss --release draft --since demo.1 --dry-run"
    call_command("proxies", *arguments.split())
    assert capsys.readouterr().out.splitlines()[2:] == [
        "  Replace 1 Elder Stag (changed hp)",
        "  Replace 2 Badger (changed power)",
        "  Take out 1 HP tracker (6) (no longer needed)",
        "  Put in 1 HP tracker (7) (new)",
    ]


def test_a_saved_decks_pages_need_no_game_in_their_address(client, owner):
    source = deck_from_text("3 Lynx\n1 Elder Stag", open_release("boss"))
    deck = create_deck(source, Viewer(owner.pk), name="Cats")
    client.force_login(owner)
    pages = [client.get(f"/decks/{deck.slug}/{tab}/").text for tab in ("print", "online")]
    assert not [found for page in pages for found in ANIMALIAS_WORDS.findall(page)]
    assert "Leave out the HP tracker" in pages[0] and "BOSSGAME" in pages[1]
    preview = re.search(r'class="print-sheet" src="([^"]+)"', pages[0])[1].replace("&amp;", "&")
    assert client.get(preview)["Content-Type"] == "image/png"


def test_tabletop_simulator_gets_the_deck_and_the_boss_with_their_own_backs(api):
    saved = api.get("/api/v1/decks/forest-demo/export/?format=tts&game=boss").json()
    deck, boss = saved["ObjectStates"]
    assert (names_in(deck).total(), deck["Transform"]["rotZ"]) == (15, 180)
    assert (boss["Nickname"], boss["Transform"]["rotZ"]) == ("Elder Stag", 0)
    assert "HP: 6" in boss["Description"] and not ANIMALIAS_WORDS.search(str(saved))
    backs = {sheet["BackURL"] for sheet in sheets_in(saved).values()}
    assert [fetch(api, url).size for url in backs] == [(630, 880)] * 2


def test_cockatrice_gets_a_set_of_its_own(client):
    answer = client.get("/releases/demo.1/cockatrice.xml?game=boss")
    cards = by_name(ElementTree.fromstring(answer.content))
    badger, stag = (
        {p.tag: p.text for p in cards[n].find("prop")} for n in ("Badger", "Elder Stag")
    )
    assert (badger["pt"], badger["cmc"], stag["loyalty"]) == ("3000", "2", "6")
    assert {card.findtext("set") for card in cards.values()} == {"BOSSGAME"}
    assert not ANIMALIAS_WORDS.search(answer.text)
    assert fetch(client, cards["Badger"].find("set").get("picurl")).size == (630, 880)


def test_oceans_points_to_its_reference_sheet(api):
    answers = [
        api.post("/api/v1/proxies/?game=oceans", "1 Ambush", content_type="text/plain"),
        api.get("/api/v1/proxies/?game=oceans&all=true"),
        api.get("/api/v1/decks/any/proxies.pdf?game=oceans"),
    ]
    assert {answer.json()["code"] for answer in answers} == {"not_for_this_game"}
    for answer in (*answers, api.get("/print/?game=oceans")):
        assert "Reference sheet" in answer.content.decode()
    with pytest.raises(InputError, match="Reference sheet"):
        call_command("proxies", "missing.txt", "--game", "oceans", "--dry-run")
    with pytest.raises(InputError, match="no decks to play in Cockatrice"):
        call_command("export_cockatrice", "--game", "oceans")


@pytest.mark.parametrize("option", ["no_basics", "no_tokens"])
def test_an_option_that_could_leave_nothing_out_is_refused(option):
    with pytest.raises(InputError, match=f"nothing for {option} to leave out"):
        call_command("proxies", "forest-demo", "--game=boss", "--dry-run", **{option: ["true"]})
