"""What the builder posts: a list, changes to it and the revision that it was made from."""

from dataclasses import dataclass, replace
from typing import Any, Literal, Self

from django.http import HttpRequest

from cards.releases.lookup import OpenRelease
from decks.history.difference import Copies, difference
from decks.lists.editing import apply_change, check_changes
from decks.models import NAME_LENGTH, Deck, Visibility
from decks.saving import create_deck, update_deck
from decks.sources import LoadedDeck, deck_from_text, find_deck
from decks.viewers import author_of, viewer_of
from decks.views.addresses import is_htmx
from decks.views.forms import DeckForm
from engine.errors import ConflictError, InputError

# In the session: the slugs of the last new decks, by the key that the page gave each.
FIRST_SAVES = "first_saves"
FIRST_SAVES_KEPT = 20

State = Literal["blank", "checked", "saved", "refused", "conflict"]


@dataclass
class Draft:
    """`deck` is None if the text cannot be read. `rival` is what somebody else saved meanwhile."""

    saved: Deck | None
    name: str = ""
    visibility: str = Visibility.PRIVATE
    revision: int | str = 0
    text: str = ""
    deck: LoadedDeck | None = None
    state: State = "blank"
    error: str = ""
    rival: LoadedDeck | None = None

    @classmethod
    def of(cls, deck: LoadedDeck) -> Self:
        if (saved := deck.saved) is None:
            return cls(None, deck=deck)
        return cls(saved, saved.name, saved.visibility, saved.revision, deck.text, deck, "saved")

    @property
    def rival_difference(self) -> list[tuple[str, list[Copies]]]:
        assert self.rival and self.deck
        found = difference(self.rival, self.deck)
        sides = [("Only in mine:", found.cards_in), ("Only in the saved one:", found.cards_out)]
        return [(label, rows) for label, rows in sides if rows]

    def to_json(self) -> dict[str, Any]:
        return {
            "state": self.state,
            "error": self.error,
            "path": self.saved and self.saved.get_absolute_url(),
            "name": self.name,
            "visibility": self.visibility,
            "revision": self.revision,
            "text": self.text,
            "rival": self.rival and Draft.of(self.rival).to_json(),
        }


def submit(request: HttpRequest, opened: LoadedDeck) -> Draft:
    """Applies the changes and saves. Whatever is refused comes back as it was sent."""
    name, visibility, revision, text = (
        request.POST.get(field, "") for field in ("name", "visibility", "revision", "list")
    )
    draft = Draft(opened.saved, name, visibility, revision, text)
    try:
        deck = _changed(draft, request.POST.getlist("change"), opened.release)
        draft.deck = deck = replace(deck, saved=opened.saved, revision=opened.revision)
        fields = DeckForm(request.POST).checked()
        if request.POST.get("action") == "check":
            draft.state = "checked"
        elif draft.saved or draft.name.strip() or draft.text.strip():
            _save(request, draft, deck, fields)
    except ConflictError:
        assert draft.saved
        draft.state = "conflict"
        draft.rival = find_deck(draft.saved.slug, opened.release, viewer_of(request))
    except InputError as error:
        draft.state, draft.error = "refused", error.message
    return draft


def _changed(draft: Draft, changes: list[str], release: OpenRelease) -> LoadedDeck:
    """One change that is refused does not hold up the others."""
    deck = deck_from_text(draft.text, release)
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


def _save(request: HttpRequest, draft: Draft, deck: LoadedDeck, fields: dict[str, Any]) -> None:
    details = {
        "name": draft.name,
        "visibility": fields["visibility"],
        # Replacing another tab's work must stand out in the history.
        "autosave": is_htmx(request) and fields["overwrite"] is None,
    }
    based_on = fields["overwrite"] or fields["revision"]
    if draft.saved is None and (first := _first_save(request, fields["key"])):
        draft.saved, based_on = first, fields["overwrite"] or 1
    if fields["tags"] and not (draft.saved and draft.saved.tags):
        details["tags"] = [fields["tags"]]
    if fields["description"] and not (draft.saved and draft.saved.description):
        details["description"] = fields["description"]
    author = author_of(request)
    if draft.saved:
        saved = update_deck(draft.saved.slug, author, based_on=based_on, source=deck, **details)
    else:
        saved = create_deck(deck, author, **details)
        _remember_first_save(request, fields["key"], saved)
    draft.saved, draft.name, draft.revision = saved, saved.name, saved.revision
    revision = saved.revisions.get(number=saved.revision)
    draft.deck = replace(deck, name=saved.name, saved=saved, revision=revision)
    draft.state = "saved"


def _first_save(request: HttpRequest, key: str) -> Deck | None:
    """The deck that this draft has made already, if the answer never reached the page."""
    slug = dict(request.session.get(FIRST_SAVES, [])).get(key)
    return Deck.objects.filter(viewer_of(request).owns, slug=slug).first() if slug else None


def _remember_first_save(request: HttpRequest, key: str, deck: Deck) -> None:
    if key:
        earlier = request.session.get(FIRST_SAVES, [])
        request.session[FIRST_SAVES] = [*earlier, [key, deck.slug]][-FIRST_SAVES_KEPT:]
