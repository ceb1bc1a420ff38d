"""Records and corrects paper games, and finds the deck that a typed name means."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, timedelta
from uuid import UUID, uuid4

from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from cards.models import DRAFT
from cards.names import NameIndex, name_key
from cards.pools.draft_access import is_closed_draft
from cards.pools.lookup import OpenRelease, open_release
from cards.pools.resolved import PoolCard, ResolvedPool, content_hash
from cards.pools.store import load_pool
from decks.decklist import quoted
from decks.library.details import clean_description, clean_name
from decks.library.listing import public_decks
from decks.library.loading import find_deck, linked_reference
from decks.models import Deck
from decks.paper.endings import DRAW, UNFINISHED, wins_in
from decks.paper.models import CardNote, PaperGame, Side
from decks.paper.sides import list_digest, shown_side
from decks.validation.names import card_named
from decks.viewers import Viewer
from engine.core.errors import ConflictError, InputError, NotFoundError


@dataclass(frozen=True)
class GivenDeck:
    """A deck's slug or SLUG@N, or else a name, which may be empty or no deck's on the site."""

    reference: str = ""
    name: str = ""


@dataclass(frozen=True)
class Entry:
    """All that a player says of a game.

    In a correction, None for a deck leaves it as it is. A digest of its repr is stored to recognise
    a repeat, so its names and `GivenDeck`'s must stay.
    """

    decks: tuple[GivenDeck | None, ...]
    winner: int | None
    route: str = ""
    first: int | None = None
    turns: int | None = None
    played: date | None = None
    notes: str = ""
    # Each a card's name or slug, and what is said of it.
    card_notes: tuple[tuple[str, str], ...] = ()


def record_game(
    entry: Entry,
    release: OpenRelease,
    author: Viewer,
    key: str = "",
    admit: Callable[[], None] = lambda: None,
) -> tuple[PaperGame, bool]:
    """Record a game once for each `key` of an author. Return it, and whether it is new.

    `admit` may refuse a new game. It is not asked about a repeat or a faulty entry.
    """
    own_key = content_hash([author.as_owner(), key or uuid4().hex])
    sent = content_hash([release.name, repr(entry)])
    with transaction.atomic():
        game, is_new = PaperGame.objects.get_or_create(
            key=own_key,
            defaults={
                "sent": sent,
                "catalog_id": release.game,
                "release": release.name,
                "pool_id": release.pool.hash,
                "played": timezone.localdate(),
                **author.as_owner(),
            },
        )
        if is_new:
            _write(game, entry, release, author)
            admit()
        elif game.sent != sent:
            message = "That key has already recorded a game with other details."
            raise ConflictError("key_reused", message, id=str(game.pk))
    return game, is_new


@transaction.atomic
def correct_game(game: PaperGame, entry: Entry, release_name: str, author: Viewer) -> None:
    """Correct a game for its author.

    A game stays with the cards that it had, even the draft's, unless its release is changed.
    """
    if not game.is_owned_by(author):
        raise PermissionDenied("Only whoever recorded a game can correct it.")
    if not PaperGame.objects.select_for_update().filter(pk=game.pk).first():
        raise no_such_game(game.pk)
    _write(game, entry, release_to_correct(game, release_name), author)


def release_to_correct(game: PaperGame, name: str) -> OpenRelease:
    """Open a release for a correction. A game of a closed draft has its own cards alone."""
    if name == game.release and is_closed_draft(game.catalog_id, name):
        starters = open_release(game.catalog_id).starters
        return OpenRelease(game.catalog_id, DRAFT, load_pool(game.pool_id), starters)
    return open_release(game.catalog_id, name)


def no_such_game(pk: UUID) -> NotFoundError:
    return NotFoundError("unknown_paper_game", f"There is no paper game {pk} that you can see.")


def _write(game: PaperGame, entry: Entry, release: OpenRelease, author: Viewer) -> None:
    _check(entry, release.game)
    earlier = {side.place: side for side in Side.objects.filter(game=game).select_related("deck")}
    has_moved = release.name != game.release
    if has_moved:
        game.release, game.pool_id = release.name, release.pool.hash
    sides = [
        _side(given, earlier.get(place), has_moved, release, author)
        for place, given in enumerate(entry.decks)
    ]
    pool = load_pool(game.pool_id)
    notes = [_card_note(game, pool, name, text) for name, text in entry.card_notes]
    game.first, game.winner, game.route = entry.first, entry.winner, entry.route
    game.turns, game.notes = entry.turns, clean_description(entry.notes)
    game.played = entry.played or game.played
    game.save()
    for place, side in enumerate(sides):
        side.pk, side.game, side.place = None, game, place
    Side.objects.filter(game=game).delete()
    CardNote.objects.filter(game=game).delete()
    Side.objects.bulk_create(sides)
    CardNote.objects.bulk_create(notes)


def _check(entry: Entry, game: str) -> None:
    if entry.route not in (*(routes := wins_in(game)), "", DRAW, UNFINISHED):
        message = f"This game is not won by “{entry.route}”. Choose from: {', '.join(routes)}."
        raise InputError("bad_result", message)
    if (entry.winner is None) != (entry.route in (DRAW, UNFINISHED)):
        message = f"Give a winner, or else the route “{DRAW}” or “{UNFINISHED}”, and not both."
        raise InputError("bad_result", message)
    # It is already tomorrow in some time zones.
    if entry.played and entry.played > timezone.localdate() + timedelta(days=1):
        raise InputError("bad_date", f"{entry.played} is in the future.")


def _side(
    given: GivenDeck | None,
    earlier: Side | None,
    has_moved: bool,
    release: OpenRelease,
    author: Viewer,
) -> Side:
    if earlier and (given is None or _names_it(given, earlier, author)):
        if not (has_moved and earlier.starter):  # A starter's list belongs to its release.
            return earlier
        given = GivenDeck(earlier.starter)
    if given is None:
        raise InputError("invalid_request", "A new game needs both of its decks.")
    reference = given.reference or deck_named(clean_name(given.name), release, author)
    if not reference:
        return Side(name=clean_name(given.name))
    deck = find_deck(reference, release, author)
    cards = list_digest(deck.verdict.copies)
    if deck.revision:
        return Side(deck=deck.saved, revision=deck.revision.number, cards=cards)
    return Side(starter=deck.slug or "", name=deck.name, cards=cards)


def _names_it(given: GivenDeck, side: Side, author: Viewer) -> bool:
    deck = shown_side(side, author).deck
    return deck is not None and deck.reference == given.reference


def _card_note(game: PaperGame, pool: ResolvedPool, name: str, text: str) -> CardNote:
    card = card_named(name, pool)
    if not (text := clean_description(text)):
        raise InputError("empty_note", f"The note on {card.name} is empty.")
    return CardNote(game=game, card=card.slug, name=card.name, digest=card.digest, text=text)


def name_to_type(card: PoolCard, pool: ResolvedPool) -> str:
    """Return a card's name, or its slug if it is a token that shares its name with a card."""
    return card.name if (pool.cards.get(card.name) or pool.find(card.name)) is card else card.slug


def deck_named(name: str, release: OpenRelease, author: Viewer) -> str | None:
    """Return the reference of the deck that a name, slug or link means, or None if none does.

    Starters and the author's own decks come first, so that nobody can take their games by
    publishing a deck under the same name.
    """
    if reference := linked_reference(name):
        return reference
    if not _loose_key(name):
        return None
    found = _called(name, _starters(release) | _saved(release, author.owns))
    if len(found) > 1:
        message = f"Several decks are called {quoted(name)}. Choose one from the list."
        raise InputError("ambiguous_deck", message, choices=found)
    found = found or _called(name, _saved(release, public_decks(release.game)))
    return found[0] if len(found) == 1 else None


def nearest_name(name: str, release: OpenRelease, author: Viewer) -> str | None:
    """Return the name of the listed deck that a name which matched none is most like."""
    decks = _starters(release) | _saved(release, author.owns | public_decks(release.game))
    return NameIndex((known, known) for known in decks.values()).clear_match(name)


def _loose_key(name: str) -> str:
    """Fold a name further, so that “the Whales starter” and “fishday” find their decks."""
    words = name_key(name).split()
    return "".join(word for word in words if word not in ("the", "starter", "deck"))


def _called(name: str, decks: dict[str, str]) -> list[str]:
    """Return the slugs of the decks with this very name or, failing those, a looser form of it."""
    for key in (name_key, _loose_key):
        wanted = key(name)
        if found := [slug for slug, known in decks.items() if wanted in (key(known), key(slug))]:
            return found
    return []


def _starters(release: OpenRelease) -> dict[str, str]:
    return {slug: starter.name for slug, starter in release.starters.items()}


def _saved(release: OpenRelease, whose: Q) -> dict[str, str]:
    return dict(Deck.objects.filter(whose, catalog=release.game).values_list("slug", "name"))
