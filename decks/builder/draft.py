"""Applies and saves what the builder posts: a list, changes to it and its base revision."""

from dataclasses import dataclass, field, replace
from typing import Any, Literal, Self, cast

from django import forms
from django.http import HttpRequest

from cards.pools.lookup import OpenRelease
from cards.web.addresses import is_htmx
from cards.web.forms import CheckedForm
from decks.library.loading import LoadedDeck, deck_from_text, saved_deck
from decks.library.merging import Clash, Merge, is_same_list
from decks.library.pins import release_to_pin
from decks.library.saving import create_deck, stored_list, update_deck
from decks.lists.editing import apply_change, changes_between, check_changes
from decks.models import NAME_LENGTH, Deck, Visibility
from decks.viewers import author_of, viewer_of
from engine.core.errors import ConflictError, InputError


class DeckForm(CheckedForm):
    name = forms.CharField(max_length=NAME_LENGTH, required=False)
    visibility = forms.ChoiceField(choices=Visibility.choices, label="Who can see it")
    list = forms.CharField(required=False, strip=False)
    revision = forms.IntegerField(min_value=0)
    # The revision that a conflict told of, once the author has chosen their side or that one.
    overwrite = forms.IntegerField(min_value=1, required=False)
    give_way = forms.IntegerField(min_value=1, required=False)
    # Names a new deck until it has an address.
    key = forms.CharField(max_length=64, required=False)
    # From an uploaded file. They never replace the deck's own.
    tags = forms.CharField(required=False)
    description = forms.CharField(required=False)
    pinned_release = forms.CharField(required=False)


# In the session: the slugs of the last new decks, by the key that the page gave each.
FIRST_SAVES = "first_saves"
FIRST_SAVES_KEPT = 20

State = Literal["blank", "checked", "saved", "refused", "conflict"]


@dataclass
class DeckDraft:
    """The builder's deck after a request. `deck` is None if the text cannot be read."""

    saved: Deck | None
    release: OpenRelease
    name: str = ""
    visibility: str = Visibility.PRIVATE
    revision: int | str = 0
    text: str = ""
    deck: LoadedDeck | None = None
    state: State = "blank"
    error: str = ""
    # In a conflict: the revision that was saved meanwhile, and what both have changed.
    rival: int | None = None
    clashes: list[Clash] = field(default_factory=list)
    # What the save took over from other saves: as changes to the list, and in words.
    incoming: list[str] = field(default_factory=list)
    news: list[str] = field(default_factory=list)

    @classmethod
    def of(cls, deck: LoadedDeck) -> Self:
        if (saved := deck.saved) is None:
            return cls(None, deck.release, deck=deck)
        details = (saved.name, saved.visibility, saved.revision)
        return cls(saved, deck.release, *details, deck.text, deck, "saved")

    def to_json(self) -> dict[str, Any]:
        return {
            "state": self.state,
            "error": self.error,
            "path": self.saved and self.saved.get_absolute_url(),
            "name": self.name,
            "visibility": self.visibility,
            "revision": self.revision,
            "text": self.text,
            "rival": self.rival,
            "incoming": self.incoming,
            "news": self.news,
        }


def submit(request: HttpRequest, opened: LoadedDeck) -> DeckDraft:
    """Apply the posted changes and save. Whatever is refused comes back as it was sent."""
    name, visibility, revision, text = (
        request.POST.get(field, "") for field in ("name", "visibility", "revision", "list")
    )
    draft = DeckDraft(opened.saved, opened.release, name, visibility, revision, text)
    if request.POST.get("action") == "copy":
        draft.visibility = Visibility.PRIVATE
    try:
        if (pin := _pin_to_take(request, draft)) and not request.GET.get("release"):
            draft.release = release_to_pin(pin, opened.release.game).open()
        deck = _changed(draft, request.POST.getlist("change"), opened)
        draft.deck = deck = replace(deck, saved=opened.saved, revision=opened.revision)
        fields = DeckForm(request.POST).checked()
        if request.POST.get("action") == "check":
            draft.state = "checked"
        elif draft.saved or draft.name.strip() or draft.text.strip():
            _save(request, draft, deck, fields)
    except ConflictError as error:
        draft.state, draft.rival = "conflict", cast(int, error.details["revision"])
    except InputError as error:
        draft.state, draft.error = "refused", error.message
    return draft


def _pin_to_take(request: HttpRequest, draft: DeckDraft) -> str:
    """Return an uploaded file's pin, unless the deck has its own."""
    is_pinned = draft.saved and draft.saved.pinned_release
    return "" if is_pinned else request.POST.get("pinned_release", "")


def _changed(draft: DeckDraft, changes: list[str], opened: LoadedDeck) -> LoadedDeck:
    """Apply the changes to the draft's text. One that is refused does not hold up the others."""
    release = draft.release
    try:
        deck = deck_from_text(draft.text, release)
    except InputError:
        # Text that is about to be replaced need not be readable. The saved maybe pile stays.
        if not any(change.startswith("replace:") for change in changes):
            raise
        deck = deck_from_text(opened.text, release)
    # Rewriting the text drops its title, which then lives on as the name.
    draft.name = draft.name or deck.decklist.title[:NAME_LENGTH]
    decklist = deck.decklist
    check_changes(changes)
    for change in changes:
        try:
            decklist = apply_change(decklist, change, release)
        except InputError as error:
            draft.error = error.message
    if decklist is not deck.decklist:
        draft.text = replace(deck, decklist=decklist).text
        deck = deck_from_text(draft.text, release)
    return deck


def _save(request: HttpRequest, draft: DeckDraft, deck: LoadedDeck, fields: dict[str, Any]) -> None:
    decided = fields["overwrite"] or fields["give_way"]
    details: dict[str, Any] = {
        "name": draft.name,
        "visibility": draft.visibility,
        # Replacing another tab's work must stand out in the history.
        "autosave": is_htmx(request) and decided is None,
    }
    based_on = fields["revision"]
    if draft.saved is None and (first := _first_save(request, fields["key"])):
        draft.saved = first
        draft.revision = based_on = 1
    if fields["tags"] and not (draft.saved and draft.saved.tags):
        details["tags"] = [fields["tags"]]
    if fields["description"] and not (draft.saved and draft.saved.description):
        details["description"] = fields["description"]
    if pin := _pin_to_take(request, draft):
        details["pinned_release"] = pin
    author = author_of(request)
    if draft.saved:
        # A page may hold a revision that the deck lacks, as after a backup was restored. Nothing
        # then tells what the page changed, so its list and name count and it shares nothing.
        if decided and not 1 <= based_on <= draft.saved.revision:
            based_on = decided
            if fields["give_way"]:
                deck, details = _as_saved(draft), {}
            elif draft.visibility != Visibility.PRIVATE:
                del details["visibility"]
        gives_way = bool(fields["give_way"])
        merge = Merge(
            whole=True,
            by_card=True,
            decided=decided,
            prefers_saved=gives_way,
            clashes=draft.clashes,
        )
        saved = update_deck(
            draft.saved.slug, author, based_on=based_on, merge=merge, source=deck, **details
        )
    else:
        saved = create_deck(deck, author, **details)
        _remember_first_save(request, fields["key"], saved)
    _take_saved(draft, saved)


def _as_saved(draft: DeckDraft) -> LoadedDeck:
    assert draft.saved
    return saved_deck(draft.saved.revisions.get(number=draft.saved.revision), draft.release)


def _take_saved(draft: DeckDraft, saved: Deck) -> None:
    """Update the draft to what was saved, which after a merge has more than was sent."""
    assert draft.deck
    draft.saved, sent = saved, draft.deck
    now = _as_saved(draft)
    before, after = stored_list(sent), stored_list(now)
    if is_same_list(before, after):
        # As it was typed, for the sake of its line numbers and notices.
        now = replace(now, decklist=sent.decklist)
    else:
        draft.text = now.text
        draft.incoming = changes_between(before, after, draft.release.pool)
        draft.news.append("The list now includes changes that were saved somewhere else.")
    if draft.visibility != saved.visibility:
        draft.news.append(f"This deck was made {saved.visibility} somewhere else, and stays so.")
    draft.name, draft.visibility, draft.revision = saved.name, saved.visibility, saved.revision
    draft.deck, draft.state = now, "saved"


def _first_save(request: HttpRequest, key: str) -> Deck | None:
    """Return the deck that this draft has already made, if the answer never reached the page."""
    slug = dict(request.session.get(FIRST_SAVES, [])).get(key)
    return Deck.objects.filter(viewer_of(request).owns, slug=slug).first() if slug else None


def _remember_first_save(request: HttpRequest, key: str, deck: Deck) -> None:
    if key:
        earlier = request.session.get(FIRST_SAVES, [])
        request.session[FIRST_SAVES] = [*earlier, [key, deck.slug]][-FIRST_SAVES_KEPT:]
