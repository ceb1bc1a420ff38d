"""Has the expert play a sample of a run's seeds, and judges whether its conclusion stands."""

from collections import Counter
from collections.abc import Mapping
from typing import Any, NamedTuple, Protocol, Self

from engine.core.wording import listing
from engine.simulation.arena import Arena
from engine.simulation.runner import Plan
from engine.simulation.statistics import FEWEST_GAMES, judged, mean, mean_difference, share
from engine.simulation.summaries import games_words
from engine.simulation.tally import Histogram, Histograms, Tally

STANDS, UNSETTLED, OVERTURNED = "stands", "unsettled", "overturned"
_MUCH = 1.4  # times as often
_NOTICEABLE = 0.2  # uses a game
_MOST_NAMED = 4
_VERDICT_WORDS = {
    STANDS: "the conclusion stands",
    UNSETTLED: "that is too few to confirm or overturn the conclusion",
    OVERTURNED: "the conclusion does not stand",
}


class Claim(NamedTuple):
    """What a report concludes of one measure.

    `sign` says on which side of even it lies, and is 0 for neither. Without one, the claim is the
    value itself, give or take `tolerance`.
    """

    label: str
    unit: str
    sign: int | None
    tolerance: float = 0.0


class Observed(NamedTuple):
    """One numbered game's measures, and how often each of the report's decks used each card."""

    measures: Mapping[str, int]
    uses: Mapping[tuple[int, str], int]


class Reviewable(Plan, Protocol):
    """A plan that the expert can play too."""

    def with_expert(self) -> Self: ...

    def observe(self, number: int) -> Observed: ...

    def claims(self, report: Mapping[str, Any]) -> dict[str, Claim]: ...

    def card_label(self, deck: int, slug: str) -> str: ...


class SecondOpinion:
    """Plays a plan's `games`, and its first `sample` again with the expert. Run it for the sum.

    The slow games are spread among the others, so that workers share them and progress is even.
    """

    def __init__(self, plan: Reviewable, games: int, sample: int) -> None:
        self.plan, self.expert = plan, plan.with_expert()
        self.games, self.sample = games, sample

    def play(self, number: int, tally: Tally) -> None:
        total = self.games + self.sample
        sampled = number * self.sample // total
        if (number + 1) * self.sample // total == sampled:
            self.plan.play(number - sampled, tally)
            return
        usual, expert = self.plan.observe(sampled), self.expert.observe(sampled)
        pairs = [((name,), usual.measures[name], n) for name, n in expert.measures.items()]
        for name, was, now in [*pairs, *((k, usual.uses[k], n) for k, n in expert.uses.items())]:
            for side, value in (("default", was), ("expert", now), ("difference", now - was)):
                tally["opinion", side, *name, value] += 1

    def log(self, number: int) -> dict[str, Any]:
        return self.plan.log(number)

    def locate(self, number: int) -> tuple[Arena[Any, Any], int, dict[str, Any]]:
        return self.plan.locate(number)

    def report(self, tally: Tally, games: int) -> dict[str, Any]:
        report = self.plan.report(tally, self.games)
        counts = Histograms(Counter({k[1:]: n for k, n in tally.items() if k[0] == "opinion"}))
        claims = self.plan.claims(report)
        measures = {name: self._measure(counts, name, claim) for name, claim in claims.items()}
        verdicts = {measure["verdict"] for measure in measures.values()}
        verdict = next((it for it in (OVERTURNED, UNSETTLED) if it in verdicts), STANDS)
        cards = self._cards(counts)
        sentences = [
            f"The expert played {games_words(self.sample)} of the same, and "
            f"{_VERDICT_WORDS[verdict]}.",
            *(_measure_words(measure) for measure in measures.values()),
            _card_words(cards),
        ]
        opinion = {"games": self.sample, "verdict": verdict, "summary": " ".join(sentences)}
        return report | {"second_opinion": opinion | {"measures": measures, "cards": cards}}

    def _measure(self, counts: Histograms, name: str, claim: Claim) -> dict[str, Any]:
        usual, expert = (_estimate(counts[side, name], claim) for side in ("default", "expert"))
        difference = mean_difference(counts["difference", name])
        verdict = _verdict(claim, expert, difference) if self.sample >= FEWEST_GAMES else UNSETTLED
        return {
            "label": claim.label,
            "unit": claim.unit,
            "default": usual,
            "expert": expert,
            "verdict": verdict,
        }

    def _cards(self, counts: Histograms) -> list[dict[str, Any]]:
        """Return the cards whose use differs much, and by more than chance is likely to give."""
        keys = [key[1:] for key in counts if key[0] == "difference" and len(key) == 3]
        cards = []
        for deck, slug in sorted(keys):
            was, now = (mean(counts[side, deck, slug])["value"] for side in ("default", "expert"))
            shift = judged(
                mean_difference(counts["difference", deck, slug]), self.sample, len(keys)
            )
            is_much = max(was, now) >= _MUCH * min(was, now) and abs(now - was) >= _NOTICEABLE
            if is_much and shift["verdict"] != "unclear":
                label = self.plan.card_label(int(deck), str(slug))
                uses = {"default": round(was, 2), "expert": round(now, 2), "clear": shift["clear"]}
                cards.append({"card": slug, "deck": deck, "label": label, **uses})
        return sorted(cards, key=lambda card: -abs(card["expert"] - card["default"]))


def sign_of(interval: Mapping[str, float], middle: float = 0.0) -> int:
    return (interval["low"] > middle) - (interval["high"] < middle)


def _verdict(claim: Claim, expert: dict[str, float], difference: dict[str, float]) -> str:
    if claim.sign is None:
        if max(abs(difference["low"]), abs(difference["high"])) <= claim.tolerance:
            return STANDS
        is_far = sign_of(difference) and abs(difference["value"]) > claim.tolerance
        return OVERTURNED if is_far else UNSETTLED
    even = 0.5 if claim.unit == "share" else 0.0
    if sign_of(expert, even) == claim.sign:
        return STANDS
    # Only what sets the expert apart from the default bot on the same seeds can overturn.
    if claim.sign:
        is_other = claim.sign * (expert["value"] - even) <= 0 and sign_of(difference) == -claim.sign
    else:
        is_other = sign_of(difference) == sign_of(expert, even)
    return OVERTURNED if is_other else UNSETTLED


def _estimate(counts: Histogram, claim: Claim) -> dict[str, float]:
    """Return a measure's mean. A share's games count 1, -1, or 0 for one that is worth a half."""
    if claim.unit != "share":
        return mean_difference(counts)
    halves = 2 * counts.get(1, 0) + counts.get(0, 0)
    return share(halves / 2, sum(counts.values()))


def figure_words(value: float, unit: str) -> str:
    forms = {
        "share": f"{value:.0%}",
        "points": f"{100 * value:+.0f} points",
        "turn": f"{value:.1f}",
    }
    return forms.get(unit, f"{value:+.1f} turns")


def _measure_words(measure: dict[str, Any]) -> str:
    value, low, high = (
        figure_words(measure["expert"][end], measure["unit"]) for end in ("value", "low", "high")
    )
    usual = figure_words(measure["default"]["value"], measure["unit"])
    return (
        f"{measure['label']} is {value} (95% interval: {low} to {high}), "
        f"and {usual} with the default bot in those games."
    )


def _card_words(cards: list[dict[str, Any]]) -> str:
    ways = []
    for way, sign in (("more", 1), ("less", -1)):
        changed = [it for it in cards if it["clear"] and sign * (it["expert"] - it["default"]) > 0]
        if changed:
            ways.append(f"{listing([it['label'] for it in changed[:_MOST_NAMED]])} much {way}")
    return f"It used {', and '.join(ways)}." if ways else "It used no card clearly more or less."
