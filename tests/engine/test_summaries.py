"""A report's opening sentences say what its tables say."""

from cards.pools.lookup import open_release
from decks.games.animalia.lab import LAB
from engine.animalia.lab.adapter import AnimaliaAdapter
from engine.simulation.statistics import share
from engine.simulation.summaries import _how_it_won, round_robin_summary


def round_robin(*wins, games=200):
    decks = [{"wins": won, "win_rate": share(won, games)} for won in wins]
    report = {"games": games * len(wins) // 2, "draws": 0, "capped": 0, "decks": decks}
    report["first_player_win_rate"] = share(games // 2, games)
    return round_robin_summary(report, ["Ants", "Bees", "Cats"], AnimaliaAdapter)


def test_decks_with_equal_wins_are_both_named():
    assert "Ants and Cats did best" in round_robin(140, 20, 140)
    assert "Bees and Cats worst" in round_robin(180, 60, 60)


def test_an_even_field_says_nothing_of_its_pairs():
    assert "Against the field, no deck is clearly ahead" in round_robin(100, 100, 100)


def test_routes_that_won_equally_often_are_both_named():
    routes = {"corpse": 2, "zoo": 0, "alien": 2}
    deck = {"wins": 4, "routes": routes, "turns": {"win": {"median": 9}}}
    assert _how_it_won(deck, AnimaliaAdapter) == (
        "on turn 9, equally often by Corpse Value and by the Alien sequence"
    )


def test_the_card_most_often_stuck_is_the_top_of_the_stuck_column(db):
    def stuck(games, turns):
        held_by = [{"requirement": "2 Plankton", "share": 1.0}]
        return {"stuck": share(games, 100), "stuck_turns": turns, "held_by": held_by}

    deck = {"cards": {"blue-whale": stuck(60, 5.0), "seal": stuck(80, 2.0)}}
    assert LAB.adapter(open_release().pool).matchup_remarks([deck], ["Whales"]) == [
        "For Whales, the card most often stuck in hand was Seal, in 80% of games, "
        "for want of 2 Plankton."
    ]
