"""The Numbers page's panels, laid out for their templates."""

from collections.abc import Sequence
from typing import Any, NamedTuple
from urllib.parse import urlencode

from django.http import HttpRequest, QueryDict

from cards.faces.images import image_path
from cards.games.animalia.food_web.drawing import drawings, icons
from cards.games.animalia.food_web.selection import web_of
from cards.pools.resolved import PoolCard
from cards.web.addresses import release_query
from decks.games.animalia.numbers.exposure import Exposure
from decks.games.animalia.numbers.figures import contents_of
from decks.games.animalia.numbers.hands import Dealt, SampleHand, deal
from decks.games.animalia.numbers.odds import DEFAULT_TURN, MOST_TURNS, Odds, Seat, odds_of
from decks.games.animalia.numbers.questions import GROUP_NUMBERS, HandForm, OddsForm, groups_used
from decks.lab.charts.lines import LineChart, Series
from decks.lab.charts.shares import as_float
from decks.library.loading import LoadedDeck, cards_of
from decks.seeds import fresh_seed
from engine.core.errors import InputError

Panel = dict[str, Any]

_SEAT_LOOKS: dict[Seat, tuple[int, str, str]] = {
    "first": (1, "solid", "dotted"),
    "second": (2, "dashed", "dash-dot"),
}


class GroupFields(NamedTuple):
    number: int
    at_least: str
    picked: list[str]
    # Named in the address but not in the Zoo. They stay in the form, to be unticked.
    strays: list[str]
    q: str
    is_shown: bool


class Shown(NamedTuple):
    card: PoolCard
    image: str
    note: str


def odds_panel(request: HttpRequest, deck: LoadedDeck) -> Panel:
    """Lay out the odds. By default they are for two copies of the Zoo's commonest card."""
    zoo = [held for held in contents_of(deck).zoo if held.card]
    asked, is_asked = request.GET, OddsForm(request.GET).is_asked
    if zoo and not is_asked:
        _, copies, card = max(zoo, key=lambda held: held.copies)
        asked = QueryDict(f"n1={min(copies, 2)}&cards1={card and card.slug}")
    form = OddsForm(asked)
    panel: Panel = {
        "form": form,
        "zoo": zoo,
        "groups": _group_fields(asked, {held.card.slug for held in zoo if held.card}),
        "most_turns": MOST_TURNS,
        "by": asked.get("by", DEFAULT_TURN),
    }
    try:
        odds = odds_of(deck, **form.question(), request=request)
    except InputError as error:
        return panel | {"error": error, "is_refused": is_asked}
    found = [
        (g, [(deck.release.card(slug).name, n) for slug, n in g.cards.items()]) for g in odds.groups
    ]
    return panel | {"odds": odds, "found": found, "chart": _odds_chart(odds)}


def _group_fields(asked: QueryDict, slugs: set[str]) -> list[GroupFields]:
    used = groups_used(asked)
    return [
        GroupFields(
            n,
            asked.get(f"n{n}", "1"),
            asked.getlist(f"cards{n}"),
            [name for name in asked.getlist(f"cards{n}") if name and name not in slugs],
            asked.get(f"q{n}", ""),
            n <= max(used, default=1),
        )
        for n in GROUP_NUMBERS
    ]


def _odds_chart(odds: Odds) -> LineChart:
    series = []
    for seat, (tone, dash, mulligan_dash) in _SEAT_LOOKS.items():
        keep = [as_float(row.chances[seat].keep) for row in odds.by_turn]
        mulligan = [as_float(row.chances[seat].mulligan) for row in odds.by_turn]
        series.append(Series(f"Going {seat}", keep, tone, dash))
        series.append(Series(f"{seat.title()}, with mulligan", mulligan, tone, mulligan_dash))
    title = f"The chance of having drawn {odds.question}, by turn"
    return LineChart(title, "Your turn", range(len(odds.by_turn)), series, marked=odds.turn)


def exposure_chart(exposure: Exposure) -> LineChart | None:
    chances = exposure.target_by_damage
    if not chances or not chances[-1] or len(chances) < 2:
        return None
    title = f"The chance that direct hits alone have collected {exposure.victory_target}"
    series = [Series("Chance", chances, tone=2)]
    return LineChart(title, "Damage taken", range(len(chances)), series, exposure.even_chance_at)


def hand_panel(request: HttpRequest, deck: LoadedDeck) -> Panel:
    form = HandForm(request.GET)
    panel: Panel = {"next_seed": fresh_seed()}
    try:
        asked = form.question()
        turn = asked["turn"]
        hand = deal(deck, asked["seed"], asked["seat"], asked["redraw"], turn or 0)
    except InputError as error:
        return panel | {"error": error, "is_refused": form.is_asked}
    return panel | {
        "news": _news(hand, turn),
        "hand": hand,
        "turn": turn if turn is None else len(hand.draws),
        "can_draw": not hand.ended and len(hand.draws) < MOST_TURNS,
        "cards": _shown(deck, hand.opening) if turn is None else _after_mulligan(deck, hand),
    }


def _news(hand: SampleHand, turn: int | None) -> str:
    """Return what a screen reader announces about the last step."""
    if turn is None:
        step, cards = "Opening hand", hand.opening
    elif hand.draws:
        step, cards = f"Turn {hand.draws[-1].turn}", hand.draws[-1].cards
    else:
        step, cards = "Redrawn", hand.replacements
    return f"{step}: {', '.join(card.name for card in cards) or 'no card'}."


def _after_mulligan(deck: LoadedDeck, hand: SampleHand) -> list[Shown]:
    cards = _shown(deck, hand.kept) + _shown(deck, hand.replacements, "Redrawn")
    for draw in hand.draws:
        cards += _shown(deck, draw.cards, f"Turn {draw.turn}")
    return cards


def _shown(deck: LoadedDeck, dealt: Sequence[Dealt], note: str = "") -> list[Shown]:
    cards = (deck.release.card(one.card) for one in dealt)
    return [Shown(card, image_path(deck.release, card), note) for card in cards]


def web_query(deck: LoadedDeck) -> str:
    """Return the query string that asks for this deck's food web."""
    scope = release_query(deck.release.game, deck.release.name)
    return f"{scope}&{urlencode({'deck': deck.reference})}"


def web_panel(deck: LoadedDeck) -> Panel:
    selection, pool = web_of(deck.release, cards_of(deck)), deck.release.pool
    return {
        "query": web_query(deck),
        "omitted": selection.omitted,
        "web": selection.web,
        "drawings": drawings(selection.web, pool) if selection.web.groups else [],
        "icons": icons(selection.web, pool),
    }
