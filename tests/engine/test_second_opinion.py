"""How a second opinion shares out its games, and judges a conclusion."""

from random import Random

import pytest

from engine.simulation.runner import run
from engine.simulation.second_opinion import Claim, Observed, SecondOpinion


class Coins:
    """A plan in which the first deck wins a share of the games, and uses Orca so often."""

    def __init__(self, claim, rate, expert_rate, uses=1):
        self.claim, self.rate, self.expert_rate, self.uses = claim, rate, expert_rate, uses

    def with_expert(self):
        return Coins(self.claim, self.expert_rate, None, uses=3)

    def play(self, number, tally):
        tally["played", number] += 1

    def observe(self, number):
        lead = 1 if Random(number).random() < self.rate else -1
        return Observed({"win_rate": lead}, {(0, "orca"): self.uses, (0, "kelp"): number % 4})

    def report(self, tally, games):
        return {"played": sorted(key[1] for key in tally.elements() if key[0] == "played")}

    def claims(self, report):
        return {"win_rate": self.claim}

    def card_label(self, deck, slug):
        return slug.capitalize()


def opinion(sign, rate, expert_rate, sample=100, tolerance=0.0):
    claim = Claim("The win rate", "share", sign, tolerance)
    return run(SecondOpinion(Coins(claim, rate, expert_rate), 130, sample), 130 + sample)


@pytest.mark.parametrize("sample", [1, 7, 130])
def test_every_game_of_the_report_is_played_once(sample):
    assert opinion(1, 0.8, 0.8, sample)["played"] == list(range(130))


@pytest.mark.parametrize(
    ("sign", "rate", "expert_rate", "verdict"),
    [
        (1, 0.8, 0.75, "stands"),
        (1, 0.8, 0.2, "overturned"),
        (1, 0.8, 0.45, "overturned"),
        (1, 0.53, 0.52, "unsettled"),
        (-1, 0.2, 0.3, "stands"),
        (0, 0.5, 0.52, "stands"),
        (0, 0.5, 0.8, "overturned"),
        (0, 0.8, 0.8, "unsettled"),
        (1, 0.2, 0.2, "unsettled"),
        (None, 0.5, 0.52, "stands"),
        (None, 0.5, 0.6, "unsettled"),
        (None, 0.5, 0.9, "overturned"),
    ],
)
def test_the_verdict(sign, rate, expert_rate, verdict):
    assert opinion(sign, rate, expert_rate, tolerance=0.25)["second_opinion"]["verdict"] == verdict


def test_a_handful_of_games_settles_nothing():
    few = opinion(1, 1.0, 1.0, sample=10)["second_opinion"]
    assert few["verdict"] == "unsettled" and "no card clearly" in few["summary"]


def test_it_names_the_cards_whose_use_differs():
    given = opinion(1, 1.0, 1.0)["second_opinion"]
    assert [(it["card"], it["default"], it["expert"]) for it in given["cards"]] == [("orca", 1, 3)]
    assert given["summary"] == (
        "The expert played 100 games of the same, and the conclusion stands. The win rate is 100% "
        "(95% interval: 96% to 100%), and 100% with the default bot in those games. "
        "It used Orca much more."
    )
