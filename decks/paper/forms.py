"""The form for a paper game."""

from collections.abc import Iterable
from itertools import zip_longest
from typing import Any, cast
from uuid import uuid4

from django import forms
from django.http import HttpRequest, QueryDict
from django.utils import timezone

from cards.pools.lookup import OpenRelease, list_releases
from cards.pools.store import load_pool
from decks.library.listing import MOST_CHOICES, deck_choices
from decks.library.loading import REFERENCE, LoadedDeck, linked_reference
from decks.models import PrintRecord
from decks.paper.endings import DRAW, UNFINISHED, wins_in
from decks.paper.finding import GameRecord
from decks.paper.models import MOST_CARD_NOTES, MOST_TURNS, NOTE_LENGTH
from decks.paper.recording import Entry, GivenDeck, name_to_type
from decks.paper.sides import WITHHELD
from decks.viewers import viewer_of
from engine.core.errors import InputError

SIDES = ("deck", "opponent")
AS_RECORDED = "="
_RESULTS = {"0": "I won", "1": "They won", DRAW: "Draw", UNFINISHED: "Not finished"}
_FIRSTS = {"0": "I did", "1": "They did", "": "Not sure"}


def _buttons(label: str, choices: dict[str, str], required: bool = False) -> forms.ChoiceField:
    return forms.ChoiceField(
        label=label, choices=list(choices.items()), required=required, widget=forms.RadioSelect
    )


def _deck(label: str) -> forms.CharField:
    return forms.CharField(label=label, required=False, widget=forms.Select)


def _name() -> forms.CharField:
    return forms.CharField(label="Its name, or its link on this site", required=False)


def _revision(label: str) -> forms.IntegerField:
    widget = forms.NumberInput({"placeholder": "As chosen"})
    return forms.IntegerField(
        label=label, required=False, min_value=1, max_value=10**8, widget=widget
    )


class GameForm(forms.Form):
    """Records or corrects a game.

    Notes on cards come as several values of `card` and `card_note`.
    """

    key = forms.UUIDField(widget=forms.HiddenInput, initial=uuid4)
    deck, deck_name = _deck("My deck"), _name()
    opponent, opponent_name = _deck("Their deck"), _name()
    result = _buttons("Who won?", _RESULTS, required=True)
    route = _buttons("How?", {})
    first = _buttons("Who went first?", _FIRSTS)
    turns = forms.IntegerField(
        required=False,
        min_value=1,
        max_value=MOST_TURNS,
        help_text="Count one player's turns, not both.",
        widget=forms.NumberInput({"inputmode": "numeric"}),
    )
    notes = forms.CharField(
        label="Notes on the game",
        required=False,
        max_length=NOTE_LENGTH,
        widget=forms.Textarea({"rows": 2}),
    )
    release = forms.CharField(widget=forms.Select)
    played = forms.DateField(
        label="Played on",
        required=False,
        initial=timezone.localdate,
        input_formats=["%Y-%m-%d"],
        widget=forms.DateInput({"type": "date"}, "%Y-%m-%d"),
    )
    deck_revision = _revision("My deck's revision")
    opponent_revision = _revision("Their deck's revision")

    def __init__(self, request: HttpRequest, release: OpenRelease, initial: dict[str, Any]) -> None:
        """Offer the viewer's decks.

        `initial` may hold `card_notes`, and `offered`: more decks to choose, with names.
        """
        data = request.POST.copy() if request.method == "POST" else None
        defaults = {"release": release.name, "route": "", "first": ""}
        super().__init__(data, initial=defaults | initial, label_suffix="")
        routes = wins_in(release.game) | {"": "Not sure"}
        cast(forms.ChoiceField, self.fields["route"]).choices = list(routes.items())
        groups = {"On paper": _printed(request, release)} | deck_choices(request)
        listed = {value for group in groups.values() for value, _ in group}
        offered = self.initial.get("offered", {})
        for side in SIDES:
            chosen = self[side].value()
            choices: list[Any] = [("", "Choose here, or name it below")]
            if chosen and chosen not in listed:
                choices.append((chosen, offered.get(chosen, chosen)))
            choices += [(title, group) for title, group in groups.items() if group]
            self.fields[side].widget.choices = choices
        names = dict.fromkeys([*(each.name for each in list_releases(release.game)), release.name])
        self.fields["release"].widget.choices = [(name, name) for name in names]

    @property
    def card_rows(self) -> list[tuple[str, str]]:
        """Return the notes on cards to show, with a row to fill in if there is none."""
        rows = self._typed_card_notes() if self.is_bound else self.initial.get("card_notes")
        return rows or [("", "")]

    @property
    def has_rare_fault(self) -> bool:
        """Return whether one of the fields that are folded away has an error."""
        return any(name in self.errors for name in ("played", *(f"{s}_revision" for s in SIDES)))

    def renew_key(self) -> None:
        cast(QueryDict, self.data)["key"] = str(uuid4())

    def entry(self) -> Entry:
        given = self.cleaned_data
        has_winner = given["result"].isdigit()
        return Entry(
            decks=tuple(map(self._given_deck, SIDES)),
            winner=int(given["result"]) if has_winner else None,
            route=given["route"] if has_winner else given["result"],
            first=int(given["first"]) if given["first"] else None,
            turns=given["turns"],
            played=given["played"],
            notes=given["notes"],
            card_notes=tuple(self._checked_card_notes()),
        )

    def _given_deck(self, side: str) -> GivenDeck | None:
        chosen, name, revision = (self.cleaned_data[side + e] for e in ("", "_name", "_revision"))
        reference = chosen or linked_reference(name) or ""
        if revision:
            if not (parts := REFERENCE.fullmatch(reference)):
                message = f"{self[side].label} has a revision only if it is a deck on this site."
                raise InputError("invalid_request", message)
            reference = f"{parts['slug']}@{revision}"
        return None if chosen == AS_RECORDED else GivenDeck(reference, "" if reference else name)

    def _typed_card_notes(self) -> list[tuple[str, str]]:
        data = cast(QueryDict, self.data)
        rows = zip_longest(data.getlist("card"), data.getlist("card_note"), fillvalue="")
        return [(card.strip(), text) for card, text in rows if card.strip() or text.strip()]

    def _checked_card_notes(self) -> Iterable[tuple[str, str]]:
        rows = self._typed_card_notes()
        if len(rows) > MOST_CARD_NOTES or any(len(text) > NOTE_LENGTH for _, text in rows):
            most = f"{MOST_CARD_NOTES} notes on cards, each of {NOTE_LENGTH:,} characters"
            raise InputError("invalid_request", f"A game can have at most {most}.")
        if not all(card for card, _ in rows):
            raise InputError("invalid_request", "Name the card that each note is about.")
        return rows


def starting_with(decks: Iterable[LoadedDeck]) -> dict[str, Any]:
    chosen = dict(zip(SIDES, decks, strict=False))
    offered = {
        deck.reference: deck.name + (f" (revision {n})" if (n := deck.old_revision) else "")
        for deck in chosen.values()
    }
    return {side: deck.reference for side, deck in chosen.items()} | {"offered": offered}


def as_recorded(record: GameRecord) -> dict[str, Any]:
    game, pool = record.game, load_pool(record.game.pool_id)
    initial: dict[str, Any] = {
        "result": game.route if game.winner is None else str(game.winner),
        "route": "" if game.winner is None else game.route,
        "first": "" if game.first is None else str(game.first),
        "turns": game.turns,
        "notes": game.notes,
        "played": game.played,
        "card_notes": [
            (name_to_type(pool.cards[note.card], pool), note.text) for note in game.card_notes.all()
        ],
        "offered": {AS_RECORDED: WITHHELD},
    }
    for name, side in zip(SIDES, record.sides, strict=True):
        initial[name], initial[f"{name}_name"] = AS_RECORDED * side.is_withheld, side.typed
        if side.deck:
            initial[name] = side.deck.reference
            initial["offered"][side.deck.reference] = side.label
    return initial


def _printed(request: HttpRequest, release: OpenRelease) -> list[tuple[str, str]]:
    """Return the viewer's decks that have changed since they were printed."""
    viewer = viewer_of(request)
    records = PrintRecord.objects.filter(viewer.owns, deck__catalog=release.game)
    return [
        (f"{deck.slug}@{number}", f"{deck.name}, as printed (revision {number})")
        for record in records.select_related("deck").order_by("-created")[:MOST_CHOICES]
        if (deck := record.deck)
        and (number := record.revision)
        and deck.is_visible_to(viewer)
        and deck.first_revision_for(viewer) <= number < deck.revision
    ]
