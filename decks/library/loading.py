"""Loads a deck from a file, pasted text, a starter or a saved deck."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from urllib.parse import parse_qs

import msgspec
from django.db.models import F, Q, QuerySet
from django.http import HttpRequest
from django.urls import reverse

from cards.models import DRAFT
from cards.plugins.registry import DEFAULT_GAME, GAMES, find_game
from cards.pools.deck_access import DeckCards
from cards.pools.draft_access import is_closed_draft
from cards.pools.lookup import OpenRelease, list_releases, open_release, release_for
from cards.pools.store import Starter
from cards.tabular.user_files import read_bytes
from cards.web.addresses import game_query, release_query
from decks.decklist import DeckEntry, Decklist, quoted
from decks.lists.limits import max_bytes
from decks.lists.names import ReleaseNames
from decks.lists.reader import read_file, read_typed
from decks.lists.writer import write_text
from decks.models import Deck, Revision, Visibility
from decks.validation.interface import Advice, require_decks
from decks.validation.names import in_release
from decks.validation.validator import Verdict, check_deck, copies_in
from decks.viewers import Viewer, viewer_of
from engine.core.errors import InputError, NotFoundError

UNTITLED = "Untitled deck"
# A starter's or saved deck's slug, perhaps with a revision: SLUG@3.
REFERENCE = re.compile(r"(?P<slug>[a-z0-9_-]+)(?:@(?P<number>[0-9]{1,9}))?")
_LINK = re.compile(r"/decks/(?P<slug>[a-z0-9_-]+)(?:/[^?#]*)?(?:\?(?P<query>[^#]*))?(?:#.*)?$")
_LONGEST_LINK = 500
_LATEST_FIRST = ("-deck__updated", "-deck_id")

SlugOrList = str | Mapping[str, str]


@dataclass(frozen=True)
class LoadedDeck:
    """A decklist read in one release, with the starter or saved revision that it came from."""

    name: str
    decklist: Decklist
    release: OpenRelease
    saved: Deck | None = None
    starter: Starter | None = None
    revision: Revision | None = None

    @cached_property
    def verdict(self) -> Verdict:
        return check_deck(self.decklist, self.release)

    @property
    def advice(self) -> list[Advice]:
        return self.verdict.advice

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
        """The query string that keeps an address in this deck's game and release."""
        is_implied = self.release.is_default and not (self.saved and self.saved.pinned_release)
        game, name = self.release.game, self.release.name
        return game_query(game) if is_implied else release_query(game, name)

    @property
    def old_revision(self) -> int | None:
        """The revision's number, unless it is the latest."""
        is_old = self.saved and self.revision and self.revision.number != self.saved.revision
        return self.revision.number if self.revision and is_old else None

    @property
    def query(self) -> str:
        """The query string of the deck's own addresses, which know its pin and take a revision."""
        is_pinned_here = self.saved and self.saved.pinned_release == self.release.name
        scope = game_query(self.release.game) if is_pinned_here else self.scope
        if self.old_revision is None:
            return scope
        return f"{scope}{'&' if scope else '?'}revision={self.old_revision}"

    @property
    def reference(self) -> str | None:
        """The slug or SLUG@N that `find_deck` and the commands take for this deck."""
        return f"{self.slug}@{self.old_revision}" if self.old_revision else self.slug

    @property
    def is_private(self) -> bool:
        """Whether only its owner may see this list, as with one from before it was shared."""
        if self.saved is None:
            return False
        number = self.old_revision or self.saved.revision
        return self.saved.visibility == Visibility.PRIVATE or number < self.saved.shared_from

    def is_owned_by(self, viewer: Viewer) -> bool:
        return self.saved is not None and self.saved.is_owned_by(viewer)

    def is_visible_to(self, viewer: Viewer) -> bool:
        if self.saved is None:
            return True
        if not self.saved.is_visible_to(viewer):
            return False
        number = self.old_revision
        return number is None or number >= self.saved.first_revision_for(viewer)

    def require_readable(self) -> None:
        """Refuse a list that is only partly known. An illegal one can still be played."""
        problems = self.verdict.unreadable
        if not problems:
            return
        lines = [str(problem) for problem in problems]
        more = [f"And {len(lines) - 10} more."] if len(lines) > 10 else []
        listed = msgspec.to_builtins(problems)
        whose = [f"{self.name}:"] if self.slug or self.name != UNTITLED else []
        raise InputError(problems[0].code, " ".join(whose + lines[:10] + more), problems=listed)


def deck_from_bytes(
    data: bytes, release: OpenRelease, encoding: str | None = None, name: str = UNTITLED
) -> LoadedDeck:
    """Read a decklist file's content. `name` is used if the list has no title."""
    decklist = in_release(read_file(data, ReleaseNames(release.pool), encoding), release)
    return LoadedDeck(decklist.title or name, decklist, release)


def deck_from_text(text: str, release: OpenRelease) -> LoadedDeck:
    """Read a typed list. Unlike a file, it may be empty."""
    decklist = in_release(read_typed(text, ReleaseNames(release.pool)), release)
    return LoadedDeck(decklist.title or UNTITLED, decklist, release)


def deck_from_file(argument: str, release: OpenRelease, encoding: str | None = None) -> LoadedDeck:
    """Read the decklist at a path, or from standard input for `-`."""
    name = UNTITLED if argument == "-" else Path(argument).stem
    return deck_from_bytes(read_bytes(argument, max_bytes()), release, encoding, name)


def load_deck(argument: str, release: OpenRelease, encoding: str | None = None) -> LoadedDeck:
    """Load a command's DECK argument. Whoever runs commands may read every saved deck."""
    require_decks(release)
    if argument == "-" or not REFERENCE.fullmatch(argument) or _is_file(argument):
        return deck_from_file(argument, release, encoding)
    if deck := _by_reference(argument, release):
        return deck
    if elsewhere := _in_another_game(argument, release.game):
        raise _wrong_game(argument, elsewhere.catalog_id)
    if game := _game_of_starter(argument, release.game):
        raise _wrong_game(argument, game)
    starters = ", ".join(release.starters) or "none"
    message = (
        f"There is no file or saved deck {quoted(argument)}. "
        f"Starters in release {release.name}: {starters}."
    )
    raise NotFoundError("unknown_deck", message)


def game_and_pins_of(arguments: Iterable[str], game: str | None) -> tuple[str | None, list[str]]:
    """Return the game of a command's DECK arguments, and the releases they are pinned to.

    The game is `game` if that is given, or else the first saved deck's.
    """
    found = (REFERENCE.fullmatch(argument) for argument in arguments if not _is_file(argument))
    decks = Deck.objects.filter(slug__in=[parts["slug"] for parts in found if parts])
    saved = list(decks.values_list("catalog", "pinned_release"))
    game = game or next((theirs for theirs, _ in saved), None)
    return game, [pin for theirs, pin in saved if theirs == game]


def shared_pin(pinned: Iterable[str]) -> str | None:
    """Return the one release that any of several decks is pinned to. Refuse a mix."""
    pins = sorted(set(pinned) - {""})
    if len(pins) > 1:
        choose = "Choose one with --release, or ?release= in an address."
        message = f"These decks are pinned to {' and '.join(pins)}. {choose}"
        raise InputError("mixed_releases", message, choices=pins)
    return pins[0] if pins else None


def visible_deck(request: HttpRequest, slug: str) -> LoadedDeck:
    """Load a starter or a deck that the caller may see, at `?revision=` if given."""
    number = request.GET.get("revision")
    return requested_deck(request, f"{slug}@{number}" if number else slug)


def requested_deck(request: HttpRequest, reference: str) -> LoadedDeck:
    """Load a deck in the request's release, or else its pinned one, or else the default."""
    follow_pin, viewer = not request.GET.get("release"), viewer_of(request)
    try:
        return find_deck(reference, release_for(request), viewer, follow_pin=follow_pin)
    except NotFoundError:
        if not _takes_game_of(request, reference):
            raise
    return find_deck(reference, release_for(request), viewer, follow_pin=follow_pin)


def _takes_game_of(request: HttpRequest, reference: str) -> bool:
    """Add `?game=` to a request for a saved deck of another game, and say if it did.

    A saved deck's own address need not name its game.
    """
    addressed = request.resolver_match and request.resolver_match.kwargs.get("slug")
    if request.GET.get("game") or reference.partition("@")[0] != addressed:
        return False
    deck = _in_another_game(reference, DEFAULT_GAME)
    if deck is None or not deck.is_visible_to(viewer_of(request)):
        return False
    query = request.GET.copy()
    query["game"] = deck.catalog_id
    # An API request's `query_params` does not follow, so deck routes read the game from `GET`.
    request.GET = query  # type: ignore[assignment]
    return True


def find_deck(
    reference: str, release: OpenRelease, viewer: Viewer, *, follow_pin: bool = False
) -> LoadedDeck:
    """Load a deck that the viewer may see, by slug or SLUG@N.

    With `follow_pin`, a pinned deck opens in its own release.
    """
    deck = _by_reference(reference, require_decks(release), follow_pin)
    elsewhere = None if deck else _in_another_game(reference, release.game)
    if elsewhere and elsewhere.is_visible_to(viewer):
        raise _wrong_game(reference, elsewhere.catalog_id)
    if deck is None and (game := _game_of_starter(reference, release.game)):
        raise _wrong_game(reference, game)
    if deck is None or not deck.is_visible_to(viewer):
        raise no_such_deck(reference)
    return deck


def any_deck(reference: str, release: OpenRelease) -> LoadedDeck:
    """Load a deck without checking who may see it. Only commands may use this."""
    if deck := _by_reference(reference, release):
        return deck
    raise no_such_deck(reference)


def no_such_deck(slug: str) -> NotFoundError:
    return NotFoundError("unknown_deck", f"There is no deck {quoted(slug)} that you can see.")


def deck_from_copies(name: str, copies: Mapping[str, int], release: OpenRelease) -> LoadedDeck:
    entries = [DeckEntry(slug, count, slug) for slug, count in copies.items()]
    return LoadedDeck(name, in_release(Decklist(entries), release), release)


def starter_deck(starter: Starter, release: OpenRelease) -> LoadedDeck:
    return replace(deck_from_copies(starter.name, starter.cards, release), starter=starter)


def seen_in(deck: LoadedDeck, release: OpenRelease) -> LoadedDeck:
    """Return the deck as read in another release.

    A starter becomes that release's own list, if the release has it.
    """
    if deck.starter and (starter := release.starters.get(deck.starter.slug)):
        return starter_deck(starter, release)
    decklist = in_release(deck.decklist, release, look_elsewhere=False)
    return replace(deck, decklist=decklist, release=release)


def latest_revisions(release: OpenRelease, decks: Q | None = None) -> QuerySet[Revision]:
    """Select the latest revision of these decks or of all, with the most recently changed first."""
    latest = _revisions(release).filter(number=F("deck__revision"))
    if decks is not None:
        latest = latest.filter(deck__in=Deck.objects.filter(decks))
    return latest.order_by(*_LATEST_FIRST)


def some_of(latest: QuerySet[Revision], start: int, stop: int) -> list[Revision]:
    """Return a slice of `latest_revisions`. It sorts ids, so no other deck's list is read."""
    chosen = latest.values("pk")[start:stop]
    return list(_with_decks().filter(pk__in=chosen).order_by(*_LATEST_FIRST))


def saved_deck(revision: Revision, release: OpenRelease) -> LoadedDeck:
    # Other releases were searched when it was saved, which keeps a page of decks to one query.
    decklist = in_release(revision.decklist, release, look_elsewhere=False)
    return LoadedDeck(revision.name, decklist, release, revision.deck, revision=revision)


def _revisions(release: OpenRelease) -> QuerySet[Revision]:
    return _with_decks().filter(deck__catalog=release.game)


def _with_decks() -> QuerySet[Revision]:
    return Revision.objects.select_related("deck__owner", "deck__origin__owner")


def _by_reference(
    reference: str, release: OpenRelease, follow_pin: bool = False
) -> LoadedDeck | None:
    if not (parts := REFERENCE.fullmatch(reference)):
        return None
    slug, number = parts["slug"], parts["number"]
    if starter := _starter(slug, release):
        # A starter reads as revision 1.
        return starter if number in (None, "1") else None
    wanted = int(number) if number else F("deck__revision")
    revision = _revisions(release).filter(deck__slug=slug, number=wanted).first()
    if revision is None:
        return None
    pin = revision.deck.pinned_release if follow_pin else ""
    if is_closed_draft(release.game, pin):
        notice = f"It is pinned to the draft, which is not open to you, so this is {release.name}."
        return _with_notice(saved_deck(revision, release), notice)
    if pin not in ("", release.name):
        release = open_release(release.game, pin)
    return saved_deck(revision, release)


def _starter(slug: str, release: OpenRelease) -> LoadedDeck | None:
    """Load a starter. A release that was published with none uses the default release's."""
    if starter := release.starters.get(slug):
        return starter_deck(starter, release)
    if release.starters or release.is_default or release.name == DRAFT:
        return None
    default = open_release(release.game)
    if (starter := default.starters.get(slug)) is None:
        return None
    deck = seen_in(starter_deck(starter, default), release)
    notice = f"Release {release.name} has no starters, so this is the list in {default.name}."
    return _with_notice(deck, notice)


def _with_notice(deck: LoadedDeck, notice: str) -> LoadedDeck:
    return replace(deck, decklist=msgspec.structs.replace(deck.decklist, notices=[notice]))


def _in_another_game(reference: str, game: str) -> Deck | None:
    parts = REFERENCE.fullmatch(reference)
    return Deck.objects.filter(slug=parts["slug"]).exclude(catalog=game).first() if parts else None


def _game_of_starter(reference: str, besides: str) -> str | None:
    """Return another game that has this starter, to name in an error.

    It is never opened instead, since two games may have starters of one slug.
    """
    slug = reference.partition("@")[0]
    releases = (release for game in GAMES if game != besides for release in list_releases(game))
    return next((r.game for r in releases if r.is_default and slug in r.starters), None)


def _wrong_game(reference: str, its_game: str) -> NotFoundError:
    game = find_game(its_game)
    message = (
        f"The deck {quoted(reference)} is for another game: {game.name}. "
        f"Choose it with --game {game.slug}, or ?game={game.slug} in an address."
    )
    return NotFoundError("unknown_deck", message, game=game.slug)


def _is_file(argument: str) -> bool:
    try:
        return Path(argument).exists() and not Path(argument).is_dir()
    except OSError:
        return False


def requested_decks(request: HttpRequest, given: Sequence[SlugOrList]) -> list[LoadedDeck]:
    """Load several decks in one release: the request's, their shared pin, or the default."""
    release = release_for(request)
    decks = [
        requested_deck(request, deck)
        if isinstance(deck, str)
        else deck_from_text(deck["list"], release)
        for deck in given
    ]
    return in_one_release(decks)


def in_one_release(decks: list[LoadedDeck]) -> list[LoadedDeck]:
    """Open all the decks in one release.

    Decks that meet at a table use the same cards, so one deck's pin holds for all.
    """
    if len({deck.release.name for deck in decks}) < 2:
        return decks
    pin = shared_pin(deck.saved.pinned_release for deck in decks if deck.saved)
    release = open_release(decks[0].release.game, pin)
    return [deck if deck.release.name == release.name else seen_in(deck, release) for deck in decks]


def cards_of(deck: LoadedDeck) -> DeckCards:
    copies = dict(copies_in(deck.decklist, deck.release.pool))
    address = deck.path + deck.query if deck.slug else ""
    return DeckCards(deck.reference or "", deck.name, copies, deck.starter is not None, address)


def deck_given(request: HttpRequest, given: str) -> LoadedDeck:
    """Load the deck that a slug, SLUG@N or link names. A link is parsed, never fetched."""
    if not (text := given.strip()):
        message = "Name two decks, `from` and `to`: each a slug, SLUG@N or a deck's link."
        raise InputError("invalid_request", message)
    return requested_deck(request, linked_reference(text) or text)


def linked_reference(text: str) -> str | None:
    """Return the slug or SLUG@N that a link names, or None if it is not a deck's link."""
    if len(text) <= _LONGEST_LINK and (link := _LINK.search(text)):
        return "@".join([link["slug"], *parse_qs(link["query"] or "").get("revision", [])])
    return None
