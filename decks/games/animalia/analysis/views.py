"""A deck's Numbers page. Its address holds the odds that were asked for and the sample hand."""

from collections.abc import Sequence
from itertools import chain
from typing import Any, NamedTuple
from urllib.parse import urlencode

from django import forms
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from cards.faces.images import image_path
from cards.games.animalia.food_web.drawing import drawings, icons
from cards.games.animalia.food_web.web import web_of
from cards.pools.resolved import PoolCard
from cards.web.addresses import release_query
from cards.web.rates import rate_limit
from decks.games.animalia.analysis.figures import Exposure, contents_of
from decks.games.animalia.analysis.hands import Dealt, SampleHand, deal
from decks.games.animalia.analysis.numbers import numbers_of, require_numbers
from decks.games.animalia.analysis.odds import (
    DEFAULT_TURN,
    MOST_GROUPS,
    MOST_TURNS,
    SEATS,
    CardGroup,
    Odds,
    Seat,
    odds_of,
)
from decks.lab.charts.lines import LineChart, Series
from decks.library.loading import LoadedDeck, cards_of, visible_deck
from decks.library.pins import switchable_releases
from decks.seeds import MAX_SEED, fresh_seed
from engine.core.errors import InputError
from engine.core.schema import LARGEST_NUMBER

Panel = dict[str, Any]

_TEMPLATES = "games/animalia/analysis"

_SEAT_LOOKS: dict[Seat, tuple[int, str, str]] = {
    "first": (1, "solid", "dotted"),
    "second": (2, "dashed", "dash-dot"),
}

GROUP_NUMBERS = range(1, MOST_GROUPS + 1)

_KEPT = ("game", "release", "revision")


def groups_used(asked: QueryDict) -> list[int]:
    return [n for n in GROUP_NUMBERS if asked.get(f"cards{n}") or asked.get(f"q{n}")]


class _RepeatedField(forms.Field):
    """A parameter that may be repeated. Each value is read by another field."""

    widget = forms.MultipleHiddenInput

    def __init__(self, each: forms.Field, label: str) -> None:
        super().__init__(required=False, label=label)
        self._each = each

    def to_python(self, value: Any) -> list[Any]:
        return [self._each.clean(one) for one in value or () if one]


class _QueryForm(forms.Form):
    @property
    def is_asked(self) -> bool:
        return any(name in self.data for name in self.fields)

    def answers(self) -> dict[str, Any]:
        if not self.is_valid():
            name, faults = next(iter(self.errors.items()))
            raise InputError("invalid_request", f"{self.fields[name].label}: {faults[0]}")
        return {name: value for name, value in self.cleaned_data.items() if value not in ("", None)}


class OddsForm(_QueryForm):
    by = forms.IntegerField(label="By turn", min_value=0, max_value=MOST_TURNS, required=False)
    overlap = forms.ChoiceField(
        label="A card in several groups",
        choices=[("separate", "counts for one of them"), ("shared", "counts for each of them")],
        required=False,
    )

    def __init__(self, data: QueryDict) -> None:
        super().__init__(data)
        for n in GROUP_NUMBERS:
            label = f"Group {n}"
            self.fields[f"n{n}"] = forms.IntegerField(
                label=label, min_value=1, max_value=LARGEST_NUMBER, required=False
            )
            self.fields[f"cards{n}"] = _RepeatedField(forms.CharField(), label)
            self.fields[f"q{n}"] = forms.CharField(label=label, required=False)

    def question(self) -> dict[str, Any]:
        """Return the arguments of `odds_of`."""
        given = self.answers()
        groups = [
            CardGroup(given.get(f"n{n}", 1), given[f"cards{n}"], given.get(f"q{n}", ""), n)
            for n in GROUP_NUMBERS
        ]
        return {
            "groups": [group for group in groups if group.cards or group.q],
            "turn": given.get("by", DEFAULT_TURN),
            "overlap": given.get("overlap", "separate"),
        }


class HandForm(_QueryForm):
    """Asks for a sample hand. Without `turn`, the mulligan is still to be decided."""

    seed = forms.IntegerField(label="Seed", min_value=0, max_value=MAX_SEED, required=False)
    seat = forms.ChoiceField(label="Seat", choices=[(s, s) for s in SEATS], required=False)
    redraw = _RepeatedField(forms.IntegerField(), "Redraw")
    turn = forms.IntegerField(label="Turn", min_value=0, max_value=MOST_TURNS, required=False)

    def question(self) -> dict[str, Any]:
        return {"seed": fresh_seed(), "seat": "first", "turn": None} | self.answers()


@rate_limit("previews")
@require_safe
@never_cache
def numbers_page(request: HttpRequest, slug: str) -> HttpResponse:
    deck = require_numbers(visible_deck(request, slug))
    context = {
        "deck": deck,
        "scope": deck.scope,
        "kept": [(key, value) for key in _KEPT if (value := request.GET.get(key))],
    }
    match request.headers.get("HX-Target"):
        case "odds-answer":
            return _partial(request, "odds_answer", context | {"panel": odds_panel(request, deck)})
        case "hand-table":
            return _partial(request, "hand", context | {"panel": hand_panel(request, deck)})
    figures, odds, hand = numbers_of(deck), odds_panel(request, deck), hand_panel(request, deck)
    held = chain.from_iterable(contents_of(deck))
    context |= {
        "release": deck.release,
        "releases": switchable_releases(deck),
        "numbers": figures,
        "unknown_names": list(dict.fromkeys(one.name for one in held if one.card is None)),
        "exposure_chart": exposure_chart(figures.exposure),
        "odds_panel": odds,
        "hand_panel": hand,
        "web_panel": web_panel(deck),
    }
    status = 400 if odds.get("is_refused") or hand.get("is_refused") else 200
    return render(request, f"{_TEMPLATES}/page.html", context, status=status)


def _partial(request: HttpRequest, name: str, context: dict[str, object]) -> HttpResponse:
    response = render(request, f"{_TEMPLATES}/{name}.html", context | {"is_update": True})
    response["HX-Replace-Url"] = f"{request.path}?{_tidy_query(request)}"
    return response


def _tidy_query(request: HttpRequest) -> str:
    """Return the query string without empty fields, unused groups and repeated values."""
    asked = request.GET
    unused = [f"n{n}" for n in GROUP_NUMBERS if n not in groups_used(asked)]
    pairs = ((key, value) for key, values in asked.lists() for value in values)
    return urlencode([pair for pair in dict.fromkeys(pairs) if pair[1] and pair[0] not in unused])


class GroupFields(NamedTuple):
    number: int
    at_least: str
    picked: list[str]
    # Named in the address but not in the Zoo. They stay in the form, to be unticked.
    not_in_zoo: list[str]
    q: str
    is_shown: bool


class HandCard(NamedTuple):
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
        keep = [row.by_seat[seat].keep.value for row in odds.by_turn]
        mulligan = [row.by_seat[seat].mulligan.value for row in odds.by_turn]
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
        "news": _announcement(hand, turn),
        "hand": hand,
        "turn": turn if turn is None else len(hand.draws),
        "can_draw": not hand.ended and len(hand.draws) < MOST_TURNS,
        "cards": _hand_cards(deck, hand.opening) if turn is None else _after_mulligan(deck, hand),
    }


def _announcement(hand: SampleHand, turn: int | None) -> str:
    """Return what a screen reader announces about the last step."""
    if turn is None:
        step, cards = "Opening hand", hand.opening
    elif hand.draws:
        step, cards = f"Turn {hand.draws[-1].turn}", hand.draws[-1].cards
    else:
        step, cards = "Redrawn", hand.replacements
    return f"{step}: {', '.join(card.name for card in cards) or 'no card'}."


def _after_mulligan(deck: LoadedDeck, hand: SampleHand) -> list[HandCard]:
    cards = _hand_cards(deck, hand.kept) + _hand_cards(deck, hand.replacements, "Redrawn")
    for draw in hand.draws:
        cards += _hand_cards(deck, draw.cards, f"Turn {draw.turn}")
    return cards


def _hand_cards(deck: LoadedDeck, dealt: Sequence[Dealt], note: str = "") -> list[HandCard]:
    cards = (deck.release.card(one.card) for one in dealt)
    return [HandCard(card, image_path(deck.release, card), note) for card in cards]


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
