"""The deck builder. Its whole state is the posted form, whose list is plain decklist text."""

from dataclasses import dataclass, replace
from typing import Any, Self

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render

from cards.releases.lookup import OpenRelease, list_releases
from decks.lists.editing import apply_change
from decks.models import Deck, Visibility
from decks.saving import create_deck, update_deck
from decks.sources import LoadedDeck, deck_from_text
from decks.viewers import author_of
from decks.views.addresses import go_to, is_htmx
from decks.views.forms import DeckForm, GoldfishForm
from decks.views.search import search_context
from decks.views.sheet import Sheet
from decks.views.simulations import goldfish_and_show, recent_reports
from engine.errors import ConflictError, InputError


@dataclass
class Draft:
    """What the page shows. `deck` is None if the text could not be read at all."""

    saved: Deck | None
    name: str = ""
    visibility: str = Visibility.PRIVATE
    revision: int | str = 0
    text: str = ""
    deck: LoadedDeck | None = None
    unsaved: bool = False
    text_changed: bool = False
    error: InputError | None = None

    @classmethod
    def of(cls, deck: LoadedDeck) -> Self:
        if (saved := deck.saved) is None:
            return cls(None, deck=deck)
        return cls(saved, saved.name, saved.visibility, saved.revision, deck.text, deck)

    @classmethod
    def posted(cls, form: QueryDict, saved: Deck | None) -> Self:
        """Unchecked, so that whatever is refused comes back to its author."""
        name, visibility, revision, text = (
            form.get(field, "") for field in ("name", "visibility", "revision", "list")
        )
        return cls(saved, name, visibility, revision, text, unsaved=True)

    @property
    def has_conflict(self) -> bool:
        return isinstance(self.error, ConflictError)


def build(request: HttpRequest, opened: LoadedDeck) -> HttpResponse:
    if request.method != "POST":
        return _show(request, Draft.of(opened), opened.release)
    draft = Draft.posted(request.POST, opened.saved)
    try:
        if elsewhere := _act(request, draft, opened.release):
            return elsewhere
    except InputError as error:
        draft.error = error
    return _show(request, draft, opened.release)


def _act(request: HttpRequest, draft: Draft, release: OpenRelease) -> HttpResponse | None:
    draft.deck = deck_from_text(draft.text, release)
    fields = DeckForm(request.POST).checked()
    action = request.POST.get("action", "save")
    if change := request.POST.get("change"):
        _change(draft, draft.deck, change)
    if change or action == "check":
        return None
    if action == "save-as-new":
        draft.saved = None
    is_new = draft.saved is None
    deck = _save(request, draft, draft.deck, fields)
    if action == "goldfish":
        return _goldfish(request, deck, is_new)
    return go_to(request, deck.path) if is_new or not is_htmx(request) else None


def _change(draft: Draft, deck: LoadedDeck, change: str) -> None:
    changed = replace(deck, decklist=apply_change(deck.decklist, change, deck.release))
    # Rewriting the text drops its title, which then lives on as the name.
    draft.name = draft.name or deck.decklist.title
    draft.text, draft.text_changed = changed.text, True
    draft.deck = deck_from_text(draft.text, deck.release)


def _save(
    request: HttpRequest, draft: Draft, source: LoadedDeck, fields: dict[str, Any]
) -> LoadedDeck:
    author, details = author_of(request), {key: fields[key] for key in ("name", "visibility")}
    if draft.saved is None:
        saved = create_deck(source, author, **details)
    else:
        # To overwrite, the author names the revision that the conflict told them of.
        overwritten = request.POST.get("overwrite", "")[:9]
        based_on = int(overwritten) if overwritten.isdecimal() else fields["revision"]
        saved = update_deck(draft.saved.slug, author, based_on=based_on, source=source, **details)
    draft.saved, draft.revision, draft.unsaved = saved, saved.revision, False
    return replace(source, name=saved.name, saved=saved)


def _goldfish(request: HttpRequest, deck: LoadedDeck, is_new: bool) -> HttpResponse:
    try:
        return goldfish_and_show(request, deck)
    except InputError as error:
        if not is_new:
            raise
        # The deck has an address of its own by now, and must not be saved a second time.
        messages.error(request, f"The deck is saved, but cannot be played. {error}")
        return go_to(request, deck.path)


def _show(request: HttpRequest, draft: Draft, release: OpenRelease) -> HttpResponse:
    context = {"draft": draft, "release": release, "sheet": draft.deck and Sheet(draft.deck)}
    if is_htmx(request) and request.method == "POST":
        # Also for a refusal, since htmx would not show the parts of any other status.
        return render(request, "decks/builder_update.html", context | {"oob": True})
    context |= search_context(request, release) | {
        "releases": list_releases(release.game),
        "goldfish": GoldfishForm(request.POST or None),
        "visibilities": Visibility.choices,
        "reports": recent_reports(request, draft.saved),
    }
    status = 409 if draft.has_conflict else 400 if draft.error else 200
    return render(request, "decks/builder.html", context, status=status)
