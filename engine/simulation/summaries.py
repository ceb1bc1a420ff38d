"""Writes the few plain sentences that a report opens with."""

from collections.abc import Sequence

from engine.core.wording import listing
from engine.simulation.adapter import AnyAdapter, Report


def games_words(games: int) -> str:
    return f"{games:,} game{'' if games == 1 else 's'}"


def distinct_names(names: Sequence[str]) -> list[str]:
    """Add the letter of their place to names that are alike. A number would read as a rank."""
    lettered = [f"{name} ({chr(ord('A') + place)})" for place, name in enumerate(names)]
    fewest = [
        new if names.count(old) > 1 else old for old, new in zip(names, lettered, strict=True)
    ]
    return fewest if len(set(fewest)) == len(names) else lettered


def percent(share: float) -> str:
    """Format a share. Only never is 0%, and only always is 100%."""
    if 0 < share < 0.01:
        return "<1%"
    return ">99%" if 0.99 < share < 1 else f"{share:.0%}"


def percent_range(share: dict[str, float]) -> str:
    value, low, high = (percent(share[end]) for end in ("value", "low", "high"))
    return f"{value} (95% interval: {low} to {high})"


def goldfish_summary(report: Report, adapter: AnyAdapter) -> str:
    deck, games = report["decks"][0], report["games"]
    sentences = [f"A bot won {deck['wins']:,} of {games_words(games)} against a passive opponent."]
    if deck["wins"]:
        sentences.append(f"The median win came {_how_it_won(deck, adapter)}.")
    if losses := games - deck["wins"] - report["capped"] - report["draws"]:
        sentences.append(f"It lost {losses:,}.")
    return " ".join([*sentences, *adapter.goldfish_remarks(deck), *_unfinished(report, adapter)])


def matchup_summary(report: Report, names: Sequence[str], adapter: AnyAdapter) -> str:
    decks, bots = report["decks"], report["bots"]
    ahead = int(decks[1]["wins"] > decks[0]["wins"])
    rate, decided = decks[ahead]["win_rate"], decks[0]["wins"] + decks[1]["wins"]
    players = "Bots" if bots == ["default"] * 2 else f"The {' and '.join(bots)} bots"
    sentences = [f"{players} played {games_words(report['games'])}."]
    if rate["low"] > decided / report["games"] / 2:
        sentences.append(f"{names[ahead]} is ahead, winning {percent_range(rate)}.")
    else:
        sentences.append(
            f"Neither deck is clearly ahead: {names[ahead]} won {percent_range(rate)}."
        )
    for name, deck in zip(names, decks, strict=True):
        sentences += [f"{name} typically won {_how_it_won(deck, adapter)}."] if deck["wins"] else []
    order = ahead, 1 - ahead
    remarks = adapter.matchup_remarks([decks[n] for n in order], [names[n] for n in order])
    return " ".join([*sentences, _first_player(report), *remarks, *_unfinished(report, adapter)])


def round_robin_summary(report: Report, names: Sequence[str], adapter: AnyAdapter) -> str:
    wins = [deck["wins"] for deck in report["decks"]]
    top, bottom = (report["decks"][wins.index(end)] for end in (max(wins), min(wins)))
    best, worst = (
        listing([name for name, won in zip(names, wins, strict=True) if won == end])
        for end in (max(wins), min(wins))
    )
    sentences = [f"Bots played {games_words(report['games'])} among {len(names)} decks."]
    if top["win_rate"]["low"] <= bottom["win_rate"]["high"]:
        sentences.append("Against the field, no deck is clearly ahead of another.")
    else:
        sentences.append(
            f"Against the field, {best} did best, winning {percent_range(top['win_rate'])}, "
            f"and {worst} worst, with {percent_range(bottom['win_rate'])}."
        )
    return " ".join([*sentences, _first_player(report), *_unfinished(report, adapter)])


def _first_player(report: Report) -> str:
    first = report["first_player_win_rate"]
    decided = 1 - (report["draws"] + report["capped"]) / report["games"]
    won = f"The first player won {percent_range(first)}"
    if first["low"] <= decided / 2 <= first["high"]:
        return f"{won}, which is no clear advantage either way."
    return f"{won}, so going {'first' if first['low'] > decided / 2 else 'second'} is an advantage."


def _how_it_won(deck: Report, adapter: AnyAdapter) -> str:
    routes = deck["routes"]
    most = max(routes.values())
    commonest = [adapter.route_words[route] for route, wins in routes.items() if wins == most]
    often = "always" if most == deck["wins"] else "equally often" if commonest[1:] else "most often"
    return f"on turn {deck['turns']['win']['median']}, {often} {listing(commonest)}"


def _unfinished(report: Report, adapter: AnyAdapter) -> list[str]:
    endings = ((report["draws"], adapter.draw_words), (report["capped"], "stopped at a cap"))
    return [f"{games_words(count).capitalize()} {words}." for count, words in endings if count]
