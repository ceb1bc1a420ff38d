"""`matchup` and `round_robin`, and the forms that every report is printed in."""

import csv
import io
import json
import re

import pytest
from django.core.management import call_command

from decks.games.animalia.lab import LAB
from decks.lab.charts.histograms import histogram_of, sparkline
from engine.animalia.lab import deck_report
from engine.core.errors import InputError
from tests.cards.draft.helpers import set_values
from tests.cards.helpers import DRAW
from tests.decks.helpers import LEGAL, default_release, save


@pytest.fixture
def animalia(capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")

    def run(command, *arguments):
        call_command(command, "--games", "2", "--jobs", "1", *map(str, arguments))
        return capsys.readouterr().out

    return run


def test_a_matchup_has_the_fixed_shape_and_is_the_apis(animalia, api):
    report = json.loads(
        animalia("matchup", "whales", "bears", "--bots", "default,random", "--json")
    )
    order = {"decks": ["whales", "bears"], "games": 2, "bots": ["default", "random"]}
    stored = api.post("/api/v1/simulations/", order | {"kind": "matchup"}).json()["report"]
    assert report | {"timing": 0} == stored | {"timing": 0}
    assert (report["kind"], report["bots"]) == ("matchup", ["default", "random"])
    assert [set(deck["routes"]) for deck in report["decks"]] == [{"corpse", "zoo", "alien"}] * 2
    assert len(report["decks"][0]["cards"]["minke"]["invoked_by_turn"]) == 30


def test_a_mirror_reads_standard_input_once_and_tells_the_decks_apart(animalia, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(b"35 Kelp\n35 Northern Krill")))
    assert "Untitled deck (A) against Untitled deck (B)" in animalia("matchup", "-", "-")


def test_a_round_robin_plays_the_starters_unless_told_otherwise(animalia):
    starters = list(default_release().starters)
    for named, slugs in ([], starters), (["bears", "whales"], ["bears", "whales"]):
        report = json.loads(animalia("round_robin", *named, "--games", 1, "--json"))
        assert [deck["slug"] for deck in report["lists"]] == slugs
        assert {deck["games"] for deck in report["decks"]} == {len(slugs) - 1}


def test_every_measure_is_defined_and_printed_within_80_columns(animalia):
    assert {measure.key for measure in LAB.measures} == set(deck_report.MEASURES)
    printed = animalia("round_robin", "dragonfly-wood-frog", "bears", "--details")
    assert [
        m.label for m in LAB.measures if len(re.findall(rf"\n{m.label} +\d", printed)) != 2
    ] == []
    assert max(map(len, printed.splitlines())) <= 80 and "…" not in printed


def test_the_csv_has_the_jsons_figures_and_no_formula(animalia, owner):
    slug = save(owner, LEGAL, "=1+1").slug
    report = json.loads(animalia("matchup", slug, "bears", "--json"))
    rows = list(csv.DictReader(io.StringIO(animalia("matchup", slug, "bears", "--csv"))))
    assert [cell for row in rows for cell in row.values() if cell[:1] in tuple("=+-@")] == []
    assert {row["deck"] for row in rows} == {"", "'=1+1", "Bears"}
    means = {r["measure"]: r for r in rows if (r["deck"], r["detail"]) == ("Bears", "mean")}
    for name, measure in report["decks"][1]["measures"].items():
        assert {end: float(means[name][end]) for end in measure["mean"]} == measure["mean"]


def test_one_game_is_printed_by_its_number(animalia):
    printed = animalia("matchup", "whales", "bears", "--log", 1)
    assert printed.startswith("Game 1: A is Whales and B is Bears.")
    assert printed.index("Turn 1: Bears (B)") < printed.index("Turn 1: Whales (A)")


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["matchup", "whales", "bears", "--bots", "default"], "Name two bots"),
        (["matchup", "whales", "bears", "--bots", "default,clever"], "Name two bots"),
        (["matchup", "whales", "bears", "--csv", "--json"], "--csv goes with neither"),
        (["matchup", "whales", "bears", "--log", 2], "numbered from 0 to 1"),
        (["round_robin", "whales"], "2 to 16 decks"),
        (["round_robin", "--release", "0.56"], "no starters"),
    ],
)
def test_what_cannot_be_played_is_refused(animalia, arguments, words):
    with pytest.raises(InputError, match=words):
        animalia(*arguments)


def test_a_histogram_loses_no_game_and_shares_its_neighbours_axes():
    narrow, wide = {3: 1, 4: 9}, {0: 5, 97: 4, 200: 1}
    charts = [histogram_of(counts, [narrow, wide]) for counts in (narrow, wide)]
    assert [sum(column.games for column in chart.columns) for chart in charts] == [10, 10]
    assert charts[0].ticks == charts[1].ticks
    assert [chart.columns[0].height for chart in charts] == [100, 50]
    assert sparkline({2: 8, 3: 1, 5: 4}) == " 2 █▁ ▄ 5"


def test_a_report_lists_only_unplayed_text_and_names_approximations(animalia):
    drawing = "When this card is invoked, draw a card."
    set_values("minke", free_text=drawing)
    set_values("seal", free_text=f"{drawing}\nWhen Seal dies, sing.")
    set_values("blue-whale", free_text="Hum.", abilities=[DRAW], reading={"by": "approximation"})
    run = ("goldfish", "whales", "--release", "draft")
    whale, seal = json.loads(animalia(*run, "--json"))["ignored"]
    assert seal == {"card": "seal", "text": "When Seal dies, sing."}
    assert whale["text"] == "Hum." and "draw 2 cards" in whale["approximation"]
    told = " ".join(animalia(*run).split())
    assert "Text was ignored on Seal. The designer's approximation played on Blue Whale." in told


def test_what_played_in_place_of_a_wording_shares_its_row(animalia):
    stand_in = {"abilities": [DRAW], "keywords": ["Hunt"]}
    set_values("blue-whale", free_text="Hum.", reading={"by": "approximation"}, **stand_in)
    set_values("seal", free_text="Bark.", reading={"by": "unchecked"}, **stand_in)
    run = ("goldfish", "whales", "--release", "draft")
    rows = csv.DictReader(animalia(*run, "--csv").splitlines())
    whale, seal = (row for row in rows if row["measure"] == "ignored_text")
    assert (whale["value"], seal["value"]) == ("Hum.", "Bark.")
    assert whale["detail"].startswith("The designer's approximation played: Hunt. When ")
    assert "nobody has checked" in seal["detail"]
    told = " ".join(animalia(*run).split())
    assert "Blue Whale Hum. (The designer's approximation played: Hunt. When " in told


@pytest.mark.parametrize(
    ("is_compiled", "engine", "notices"), [(False, "", 1), (False, "interpreted", 0), (True, "", 0)]
)
def test_a_run_says_once_why_its_games_are_slower(
    capsys, monkeypatch, db, is_compiled, engine, notices
):
    monkeypatch.setattr("engine.compiled.loading.is_compiled", lambda: is_compiled)
    monkeypatch.setenv("ANIMALIA_ENGINE", engine)
    call_command("round_robin", "--games", "1", "--jobs", "1", "--json")
    printed = capsys.readouterr()
    assert json.loads(printed.out) and printed.err.count("Games are slower") == notices
