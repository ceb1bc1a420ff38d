import os
from collections import Counter

import pytest

from engine.animalia.rules.narration import QUESTIONS
from tests.engine.random_play import new_game, play_checked

# `RANDOM_GAMES=20000 pytest -s tests/engine/test_random_play.py` is the long run.
GAMES = int(os.environ.get("RANDOM_GAMES", "60"))


@pytest.mark.parametrize("seed", [6, 4, 5])
def test_every_invariant_holds_at_every_step(seed):
    game, _ = play_checked(new_game(seed), thorough_share=1)
    assert game.outcome.reason != "capped"


def test_random_games_end_with_a_sound_position_at_every_step():
    endings, decisions = Counter(), Counter()
    for seed in range(GAMES):
        try:
            game, kinds = play_checked(new_game(seed), thorough_share=0.002)
        except Exception as error:
            error.add_note(f"in the game with seed {seed}")
            raise
        endings[game.outcome.reason] += 1
        decisions += kinds
    print(f"\n{GAMES:,} games {dict(endings)}\n{decisions.total():,} decisions {dict(decisions)}")
    assert {"corpse", "zoo"} <= set(endings)
    assert len(decisions) >= len(QUESTIONS) - 2, "too many kinds of decision never came up"
