"""Fits the network by which the expert judges a position, and writes `outlook.json`.

python -m benchmarks.bots.fit_outlook [GAMES]

The default bot plays itself. Each Main's first position is one example, and its label is who won.
Run it again after the default bot's weights or the network's features change.
"""

import json
import sys
from pathlib import Path

import numpy as np
from sklearn.metrics import brier_score_loss
from sklearn.neural_network import MLPClassifier

from benchmarks.bots import lineups
from engine.animalia.bots import outlook
from engine.animalia.bots.context import CardProfiles
from engine.animalia.bots.players import DefaultBot
from engine.animalia.rules import machine
from engine.animalia.rules.view import SeatView

TARGET = Path(__file__).parents[2] / "engine" / "animalia" / "bots" / "outlook.json"
GAMES, GAMES_A_LINEUP = 60_000, 20
UNITS, PASSES = 32, 6


def examples(lineup: int) -> np.ndarray:
    """Return a row for each position: its features, and last whether the active player won."""
    dealer, rows = lineups.for_fitting(lineup), []
    profiles = CardProfiles(dealer.library)
    for game in range(GAMES_A_LINEUP):
        state = dealer.deal(lineup * GAMES_A_LINEUP + game)
        bots = [DefaultBot(SeatView(state, seat), profiles) for seat in (0, 1)]
        positions = {}
        machine.run(state)
        while (decision := state.pending) is not None:
            if decision.kind == "main" and state.turn not in positions:
                positions[state.turn] = state.active, outlook.features(state, profiles)
            machine.apply(state, bots[decision.seat].choose(decision))
        assert state.outcome is not None
        if (winner := state.outcome.winner) is not None:
            rows += [[*features, seat == winner] for seat, features in positions.values()]
    return np.array(rows, dtype=np.float32)


def main(games: int = GAMES) -> None:
    lineups.libraries(*lineups.FITTED_SHEETS)
    played = lineups.on_all_cores(examples, range(games // GAMES_A_LINEUP))
    rows = np.concatenate([part for part in played if len(part)])
    # In order, so that no game is on both sides.
    fitted, checked = np.split(rows, [len(rows) * 19 // 20])
    mean, spread = fitted[:, :-1].mean(axis=0), fitted[:, :-1].std(axis=0) + 1e-3
    inputs = (fitted[:, :-1] - mean) / spread
    network = MLPClassifier((UNITS,), alpha=0.03, batch_size=1024, random_state=1)
    network.learning_rate_init = 0.004
    for done in range(PASSES):
        network.partial_fit(inputs, fitted[:, -1], classes=[0, 1])
        if done >= PASSES // 2 - 1:
            network._optimizer.learning_rate_init /= 3
    chances = network.predict_proba((checked[:, :-1] - mean) / spread)[:, 1]
    error = brier_score_loss(checked[:, -1], chances)
    print(f"{len(rows):,} positions. Mean squared error on unseen games: {error:.4f} (guess: 0.25)")

    weights = network.coefs_[0].T / spread
    hidden = np.column_stack([weights, network.intercepts_[0] - weights @ mean])
    output = np.append(network.coefs_[1], network.intercepts_[1])
    units = ",\n".join(json.dumps(unit) for unit in hidden.astype(float).round(3).tolist())
    last = json.dumps(output.astype(float).round(4).tolist())
    TARGET.write_text(f'{{"hidden": [\n{units}\n], "output": {last}}}\n')


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
