"""The lab for the Boss game, and its refusal for Oceans."""

import csv
import io
import json
import re

import pytest
from django.core.management import call_command

from cards.pools.lookup import open_release
from decks.games.boss.lab import LAB
from decks.lab.whatif.contrast import Contrast
from engine.boss.lab import deck_report
from engine.core.errors import InputError

BOSS = "?game=boss"
DECKS = ["savanna-demo", "ocean-demo"]
FORM = {"games": 2, "seed": 1, "seat": "both", "bot": "default", "opposing_bot": "random"}
ANIMALIAS_WORDS = re.compile("Zoo|Alien|Corpse|Paragon|Diet|[Mm]ulligan|[Ii]nvoked|Whales|Kelp")


@pytest.fixture
def animalia(capsys, monkeypatch, db):
    monkeypatch.setenv("COLUMNS", "80")

    def run(command, *arguments, game="boss"):
        call_command(command, "--game", game, "--games", "2", "--jobs", "1", *map(str, arguments))
        return capsys.readouterr().out

    return run


def start(client, address, form):
    return client.post(address, form).url.split("?")[0]


def content(client, address):
    page = client.get(address, follow=True)
    assert page.status_code == 200, address
    return page.text[page.text.index("<main") : page.text.index("</main>")]


def test_a_matchup_has_the_fixed_shape_and_is_the_apis(animalia, api):
    report = json.loads(animalia("matchup", *DECKS, "--json"))
    body = {"kind": "matchup", "decks": DECKS, "games": 2}
    served = api.get(api.post(f"/api/v1/simulations/{BOSS}", body, format="json").json()["url"])
    assert served.json()["report"] | {"timing": 0} == report | {"timing": 0}
    for deck, played in zip(report["decks"], report["lists"], strict=True):
        assert sum(deck["routes"].values()) == deck["wins"]
        assert {slug: len(card["invoked_by_turn"]) for slug, card in deck["cards"].items()} == (
            dict.fromkeys(played["cards"], 30)
        )
    assert report["proposals"]["cards"] == report["proposals"]["of_cards"] > 0


def test_every_measure_is_in_the_terminal_and_the_csv(animalia):
    assert [measure.key for measure in LAB.measures] == list(deck_report.MEASURES)
    printed = animalia("round_robin", "--details")
    rows = list(csv.DictReader(io.StringIO(animalia("goldfish", DECKS[0], "--csv"))))
    for measure in LAB.measures:
        assert len(re.findall(rf"\n{measure.label} +\d", printed)) == 3
        assert any(row["measure"] == measure.key and row["detail"] == "mean" for row in rows)
    assert max(map(len, printed.splitlines())) <= 80 and not ANIMALIAS_WORDS.search(printed)


def test_an_illegal_deck_plays_if_it_has_one_boss(animalia, tmp_path):
    (deck := tmp_path / "mine.txt").write_text("5 Zebra\n1 Elder Stag")
    assert "not legal" in json.loads(animalia("goldfish", deck, "--json"))["warnings"][0]
    for bosses, named in (("", "none"), ("1 Elder Stag\n1 Pride Leader", "Elder Stag and Pride")):
        deck.write_text(f"5 Zebra\n{bosses}")
        with pytest.raises(InputError, match=f"needs one Boss to be played, and has {named}"):
            animalia("goldfish", deck)


def test_pages_keep_to_their_own_game(client, db):
    reports = [
        start(client, f"/lab/{kind}/{BOSS}", FORM | {"decks": DECKS})
        for kind in ("goldfish", "matchup", "round-robin")
    ]
    tried = {"changes": "Zebra gains Stealth", "deck": DECKS[0], "games": 2}
    reports.append(start(client, f"/lab/what-if/{BOSS}", tried))
    fronts = ["", "what-if/", "impact/", "paper/", "paper/new/"]
    addresses = [f"/lab/{page}{BOSS}" for page in fronts] + [f"/decks/{DECKS[0]}/playtest/{BOSS}"]
    for address in (
        *addresses,
        *reports,
        f"{reports[1]}games/1/",
        f"/lab/what-if/{BOSS}&card=zebra",
    ):
        page = content(client, address)
        assert ANIMALIAS_WORDS.findall(page) == [], address
        links = re.findall(r'(?:href|hx-post)="(/(?:lab|decks|cards)/[^"]*)"', page)
        assert [link for link in links if "game=boss" not in link] == [], address
    assert "Placed Zebra" in content(client, reports[3])
    assert all(report in content(client, f"/lab/{BOSS}") for report in reports)
    assert not any(report in content(client, "/lab/") for report in reports)


def test_the_hp_of_a_boss_is_tried_from_its_form(client, db):
    tried = {"hp": "9", "deck": "forest-demo", "games": 1}
    report = start(client, f"/lab/what-if/{BOSS}&card=elder-stag", tried)
    (card,) = client.get(f"{report}report.json").json()["unsaved"]["cards"]
    assert [(moved["field"], moved["after"]) for moved in card["fields"]] == [("hp", "9")]


def test_impact_plays_the_decks_that_a_change_reaches(animalia):
    report = json.loads(animalia("whatif", "-c", "Pride Leader has 30 HP", "--json"))
    decks = {deck["slug"]: deck for deck in report["decks"]}
    assert [card["slug"] for card in decks["savanna-demo"]["cards"]] == ["pride-leader"]
    assert decks["savanna-demo"]["measures"]["win_turn"]["difference"]["value"] > 5
    ocean = decks["ocean-demo"]["measures"]
    assert ocean["win_turn"]["verdict"] == "same" != ocean["win_rate"]["verdict"]


@pytest.mark.parametrize(
    ("sentence", "slug", "values"),
    [
        ("Zebra has 12,000 power and level 5", "zebra", {"power": 12000, "endanger_level": 5}),
        ("zebra: Power = 12k", "zebra", {"power": 12000}),
        ("Zebra is level 5", "zebra", {"endanger_level": 5}),
        ("Zebra: abilities = stealth, Flight", "zebra", {"keywords": ["Stealth", "Flight"]}),
        ("Elder Stag has 11 HP", "elder-stag", {"hp": 11}),
        ("Boss HP at 8", None, {"boss_hp": 8}),
        ("reshuffle on", None, {"reshuffle": True}),
        ("first turn attack: no", None, {"first_turn_attack": False}),
    ],
)
def test_a_change_is_read_in_the_games_own_words(db, sentence, slug, values):
    release = open_release("boss", None)
    pool = Contrast.of(release, release, [sentence]).after.pool
    after = pool.cards[slug].record.values if slug else pool.format_values
    assert {field: after[field] for field in values} == values


@pytest.mark.parametrize(
    "sentence",
    [
        *("Zebra has 8 HP", "Elder Stag has 0 HP", "Elder Stag is level 2", "Zebra gains Boss"),
        *("Zebra gains Dive", "Zebra: power = +1000", "Zebra needs 2 Kelp", "victory at 30"),
        *("Boss HP off", "reshuffle 7"),
    ],
)
def test_a_change_that_means_nothing_here_is_refused(db, sentence):
    release = open_release("boss", None)
    with pytest.raises(InputError, match=re.escape(sentence)):
        Contrast.of(release, release, [sentence])


def test_a_paper_game_ends_by_a_route_of_its_own_game(owner_api):
    api = owner_api

    def record(route):
        body = {"decks": DECKS, "winner": 0, "route": route}
        return api.post(f"/api/v1/paper-games/{BOSS}", body, format="json")

    assert record("zoo").json()["code"] == "bad_result"
    assert record("stealth").status_code == 201
    assert [api.get(f"/api/v1/paper-games/{q}").json()["count"] for q in (BOSS, "")] == [1, 0]
    assert api.get(f"/api/v1/paper-results/{BOSS}").json()["games"] == 1


def test_oceans_says_that_it_has_no_engine(animalia, api):
    for command in (["goldfish", "x"], ["matchup", "x", "y"], ["round_robin"], ["whatif"]):
        with pytest.raises(InputError, match="no engine"):
            animalia(*command, game="oceans")
    refusal = api.post("/api/v1/simulations/?game=oceans", {}, format="json").json()
    assert refusal["code"] == "not_for_this_game" and "no engine" in refusal["detail"]
    for page in ("", "what-if/", "impact/", "paper/", "paper/new/"):
        assert "no engine" in api.get(f"/lab/{page}?game=oceans").text, page


@pytest.mark.django_db
def test_a_report_opened_without_its_game_still_prints_its_deck(client):
    report = content(client, start(client, f"/decks/{DECKS[0]}/goldfish/{BOSS}", FORM))
    form = re.search(r'<form id="print" action="(.*?)">(.*?)</form>', report, re.DOTALL)
    fields = dict(re.findall(r'name="(.*?)" value="(.*?)"', form[2]))
    assert client.get(form[1], fields)["Content-Type"] == "application/pdf"


def test_a_paper_games_note_links_to_its_own_games_card(owner, owner_api, client):
    client.force_login(owner)
    body = {"decks": DECKS, "winner": 0, "card_notes": [{"card": "Lynx", "note": "Fast."}]}
    made = owner_api.post(f"/api/v1/paper-games/{BOSS}", body, format="json").json()
    for page in (f"/lab/paper/{made['id']}/", f"/lab/paper/{BOSS}"):
        assert "/cards/lynx/?game=boss&amp;release=demo.1" in content(client, page)
