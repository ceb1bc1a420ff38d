"""Says in a few words why the search prefers a move."""

from collections.abc import Callable
from math import fsum

from engine.search.racing import LEAST_GAIN, Verdict

ONLY_CHOICE = "There is no real choice."
_MOST_DEALS = 12
_NOTICEABLE = 0.3

# Given a move's place and a deal's number, returns whether the game is won by the next turn of the
# seat, and by then how well each phrase fits. The phrases' numbers are on one scale.
Sequel = Callable[[int, int], tuple[bool, dict[str, float]]]


def reason_for(verdict: Verdict, sequel: Sequel) -> str:
    """Name the greatest lead that the best move has over its rival a round later."""
    # No more than the race played, which keeps this within its budget too.
    deals = min(verdict.deals, _MOST_DEALS)
    ours, theirs = ([sequel(move, deal) for deal in range(deals)] for move in verdict[:2])
    if ours and all(is_won for is_won, _ in ours):
        return "It should win the game."
    if verdict.gain < LEAST_GAIN:
        return "Nothing else looks better."
    leads = {
        phrase: fsum(
            one[1][phrase] - other[1][phrase] for one, other in zip(ours, theirs, strict=True)
        )
        for phrase in ours[0][1]
    }
    phrase = max(leads, key=leads.__getitem__)
    return (
        f"It {phrase}." if leads[phrase] > _NOTICEABLE * deals else "It does better in later turns."
    )
