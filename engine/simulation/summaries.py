"""The few plain sentences that a report opens with."""

from collections.abc import Sequence
from string import ascii_uppercase
from typing import Any

from engine.animalia.cards.pool import CardPool

Report = dict[str, Any]

_ROUTE_WORDS = {
    "corpse": "by Corpse Value",
    "zoo": "by emptying the opposing Zoo",
    "alien": "by the Alien sequence",
}
_OFTEN_STUCK = 1.0  # turns a game


def games_words(games: int) -> str:
    return f"{games:,} game{'' if games == 1 else 's'}"


def distinct_names(names: Sequence[str]) -> list[str]:
    """If any two are alike, each gets a letter for its place."""
    if len(set(names)) == len(names):
        return list(names)
    letters = len(names) <= len(ascii_uppercase)
    return [f"{name} ({ascii_uppercase[n] if letters else n + 1})" for n, name in enumerate(names)]


def percent_range(share: dict[str, float]) -> str:
    return f"{share['value']:.0%} (95% interval: {share['low']:.0%} to {share['high']:.0%})"


def goldfish_summary(report: Report, pool: CardPool) -> str:
    deck, games = report["decks"][0], report["games"]
    sentences = [f"A bot won {deck['wins']:,} of {games_words(games)} against a passive opponent."]
    if deck["wins"]:
        sentences.append(f"The median win came {_how_it_won(deck)}.")
    if losses := games - deck["wins"] - report["capped"] - report["draws"]:
        sentences.append(f"It lost {losses:,}.")
    for key, name in (("first_large", "Large"), ("first_paragon", "Paragon")):
        reached = deck["turns"][key]
        if reached["median"] is None:
            sentences.append(f"It never had a {name} Animalia.")
        else:
            sentences.append(
                f"It had a {name} Animalia in {reached['share']['value']:.0%} of games, "
                f"typically by turn {reached['median']}."
            )
    return " ".join([*sentences, *_bottleneck(deck, "The", pool), *_unfinished(report)])


def matchup_summary(report: Report, names: Sequence[str], pool: CardPool) -> str:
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
        sentences += [f"{name} typically won {_how_it_won(deck)}."] if deck["wins"] else []
    first = report["first_player_win_rate"]
    even = first["low"] <= decided / report["games"] / 2 <= first["high"]
    verdict = ", which is no clear advantage either way" if even else ""
    sentences.append(f"The first player won {percent_range(first)}{verdict}.")
    behind = _bottleneck(decks[1 - ahead], f"For {names[1 - ahead]}, the", pool)
    return " ".join([*sentences, *behind, *_unfinished(report)])


def _how_it_won(deck: Report) -> str:
    routes = deck["routes"]
    route = _ROUTE_WORDS[max(routes, key=routes.get)]
    return f"on turn {deck['turns']['win']['median']}, mostly {route}"


def _bottleneck(deck: Report, opening: str, pool: CardPool) -> list[str]:
    slug, card = max(deck["cards"].items(), key=lambda entry: entry[1]["stuck_turns"])
    if card["stuck_turns"] < _OFTEN_STUCK:
        return []
    return [
        f"{opening} card most often stuck in hand was {pool.definitions[slug].name}, "
        f"for want of {card['held_by'][0]['requirement']}."
    ]


def _unfinished(report: Report) -> list[str]:
    endings = ((report["draws"], "ended in a draw"), (report["capped"], "stopped at a cap"))
    return [f"{games_words(count).capitalize()} {words}." for count, words in endings if count]
