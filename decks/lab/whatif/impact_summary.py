"""Words the summary of an impact."""

from collections.abc import Iterator, Sequence

from decks.lab.core.setups import Report
from decks.lab.whatif.findings import Findings
from decks.lab.whatif.other_decks import OtherDecks
from decks.lab.whatif.setups import some_names
from engine.core.wording import listing
from engine.simulation.summaries import games_words

_CLEAR_SHIFTS = (
    ("win_turn", -1, "Clearly faster"),
    ("win_turn", 1, "Clearly slower"),
    ("win_rate", 1, "Clearly winning more"),
    ("win_rate", -1, "Clearly winning less"),
)


def decks_words(count: int) -> str:
    return f"{count:,} deck{'' if count == 1 else 's'}"


def summary_of_decks(
    decks: Sequence[Findings], others: OtherDecks | None, is_partial: bool
) -> Iterator[str]:
    """Sum up the findings. If `is_partial`, the reader could see more decks than these."""
    touched = sum(deck.is_touched for deck in decks)
    listed = " listed here" if is_partial or (others and others.count) else ""
    yield f"The change touches {touched or 'none'} of {decks_words(len(decks))}{listed}."
    groups = {
        "No longer legal": [d.name for d in decks if d.legal_before and not d.legal_after],
        "Now legal": [d.name for d in decks if d.legal_after and not d.legal_before],
    }
    yield from (f"{label}: {some_names(names)}." for label, names in groups.items() if names)
    if not any(groups.values()):
        is_of_all = others and not (
            others.become_illegal or others.become_legal or others.unchecked
        )
        yield "No deck's legality changes." if is_of_all else "No listed deck's legality changes."
    if others and others.count:
        yield _of_other_decks(others)
    if advised := [deck.name for deck in decks if deck.advice]:
        yield f"The advice changes for {some_names(advised)}."


def _of_other_decks(others: OtherDecks) -> str:
    counts = (
        (others.become_illegal, "becomes illegal", "become illegal"),
        (others.become_legal, "becomes legal", "become legal"),
        (others.unchecked, "was not checked", "were not checked"),
    )
    news = [f"{n:,} {one if n == 1 else many}" for n, one, many in counts if n]
    told = listing(news) if news else "none changes in legality"
    return f"Of {decks_words(others.count)} not listed here, such as others' private ones, {told}."


def summary_of_games(decks: Sequence[Report], report: Report) -> Iterator[str]:
    played = [deck for deck in decks if deck["measures"]]
    if not played:
        yield "No games were played, and each deck says why."
        return
    games = games_words(report["games"])
    each = "each of " if len(played) > 1 else ""
    yield f"Bots played the same {games} before and after, for {each}{decks_words(len(played))}."
    for measure, what in (("win_turn", "speed"), ("win_rate", "win rate")):
        shifts = [(deck["name"], shift) for deck in played if (shift := deck["measures"][measure])]
        clear = [(name, shift["difference"]["value"]) for name, shift in shifts if shift["clear"]]
        for kind, sign, label in _CLEAR_SHIFTS:
            if names := [name for name, moved in clear if kind == measure and moved * sign > 0]:
                yield f"{label}: {some_names(names)}."
        if shifts and not clear:
            yield f"There is no clear difference in any deck's {what}."
