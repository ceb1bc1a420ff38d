"""Getting a deck from wherever it is: a file, pasted text, a starter or a saved deck."""

import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import msgspec
from django.db.models import F, QuerySet
from django.http import HttpRequest
from django.urls import reverse

from cards.releases.lookup import OpenRelease, release_for
from cards.releases.starters import Starter
from cards.user_files import read_bytes
from decks.construction.animalia import check_deck
from decks.construction.verdict import Verdict
from decks.lists.decklist import Decklist, Entry, quoted
from decks.lists.limits import max_bytes
from decks.lists.names import ReleaseNames, in_release
from decks.lists.reader import read_file, read_typed
from decks.lists.writer import write_text
from decks.models import Deck, Revision
from decks.viewers import Viewer, viewer_of
from engine.errors import InputError, NotFoundError

UNTITLED = "Untitled deck"
SLUG = re.compile(r"[a-z0-9_-]+")
# With one of these, part of the list is missing from the verdict's zones.
UNREADABLE_CODES = ("unknown_card", "unreadable_line", "not_in_release")


@dataclass(frozen=True)
class LoadedDeck:
    name: str
    decklist: Decklist
    release: OpenRelease
    saved: Deck | None = None
    starter: Starter | None = None

    @cached_property
    def verdict(self) -> Verdict:
        return check_deck(self.decklist, self.release)

    @cached_property
    def text(self) -> str:
        return write_text(self.decklist, self.release.pool)

    @property
    def slug(self) -> str | None:
        source = self.saved or self.starter
        return source.slug if source else None

    @property
    def path(self) -> str:
        """The page of a starter or a saved deck."""
        return reverse("deck-detail", args=[self.slug])

    @property
    def scope(self) -> str:
        """The query string that keeps an address in this deck's release."""
        return "" if self.release.is_default else f"?release={self.release.name}"

    def is_owned_by(self, viewer: Viewer) -> bool:
        return self.saved is not None and self.saved.is_owned_by(viewer)

    def require_readable(self) -> None:
        """An illegal deck can be printed and played. One that we only partly know cannot."""
        problems = [p for p in self.verdict.problems if p.code in UNREADABLE_CODES]
        if not problems:
            return
        lines = [str(problem) for problem in problems]
        more = [f"And {len(lines) - 10} more."] if len(lines) > 10 else []
        listed = msgspec.to_builtins(problems)
        raise InputError(problems[0].code, " ".join(lines[:10] + more), problems=listed)


def deck_from_bytes(
    data: bytes, release: OpenRelease, encoding: str | None = None, name: str = UNTITLED
) -> LoadedDeck:
    """`name` serves if the list has no title."""
    decklist = in_release(read_file(data, ReleaseNames(release.pool), encoding), release)
    return LoadedDeck(decklist.title or name, decklist, release)


def deck_from_text(text: str, release: OpenRelease) -> LoadedDeck:
    """Unlike a file, the text may be empty."""
    decklist = in_release(read_typed(text, ReleaseNames(release.pool)), release)
    return LoadedDeck(decklist.title or UNTITLED, decklist, release)


def deck_from_file(argument: str, release: OpenRelease, encoding: str | None = None) -> LoadedDeck:
    """`argument` is a path, or `-` for standard input."""
    name = UNTITLED if argument == "-" else Path(argument).stem
    return deck_from_bytes(read_bytes(argument, max_bytes()), release, encoding, name)


def load_deck(argument: str, release: OpenRelease, encoding: str | None = None) -> LoadedDeck:
    """A command's DECK. Whoever can run commands may read every saved deck."""
    if argument == "-" or not SLUG.fullmatch(argument) or _is_file(argument):
        return deck_from_file(argument, release, encoding)
    if deck := _by_slug(argument, release):
        return deck
    starters = ", ".join(release.starters) or "none"
    message = (
        f"There is no file or saved deck {quoted(argument)}. "
        f"Starters in release {release.name}: {starters}."
    )
    raise NotFoundError("unknown_deck", message)


def visible_deck(request: HttpRequest, slug: str) -> LoadedDeck:
    """A starter, or a saved deck that the caller may see, in the request's release."""
    return find_deck(slug, release_for(request), viewer_of(request))


def find_deck(slug: str, release: OpenRelease, viewer: Viewer) -> LoadedDeck:
    deck = _by_slug(slug, release)
    if deck is None or (deck.saved and not deck.saved.is_visible_to(viewer)):
        raise no_such_deck(slug)
    return deck


def no_such_deck(slug: str) -> NotFoundError:
    return NotFoundError("unknown_deck", f"There is no deck {quoted(slug)} that you can see.")


def starter_deck(starter: Starter, release: OpenRelease) -> LoadedDeck:
    entries = [Entry(slug, count, slug) for slug, count in starter.cards.items()]
    return LoadedDeck(starter.name, in_release(Decklist(entries), release), release, None, starter)


def latest_revisions(release: OpenRelease) -> QuerySet[Revision]:
    """One row a deck, holding the deck too, with the most recently changed first."""
    latest = Revision.objects.filter(deck__catalog=release.game, number=F("deck__revision"))
    return latest.select_related("deck").order_by("-deck__updated", "-deck_id")


def saved_deck(revision: Revision, release: OpenRelease) -> LoadedDeck:
    # Other releases were searched when it was saved, which keeps a page of decks to one query.
    decklist = in_release(revision.decklist, release, look_elsewhere=False)
    return LoadedDeck(revision.deck.name, decklist, release, revision.deck)


def _by_slug(slug: str, release: OpenRelease) -> LoadedDeck | None:
    if starter := release.starters.get(slug):
        return starter_deck(starter, release)
    revision = SLUG.fullmatch(slug) and latest_revisions(release).filter(deck__slug=slug).first()
    return saved_deck(revision, release) if revision else None


def _is_file(argument: str) -> bool:
    try:
        return Path(argument).exists() and not Path(argument).is_dir()
    except OSError:
        return False
