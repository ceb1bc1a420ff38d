"""Which faces to print, checked before anything is drawn."""

from collections import Counter
from collections.abc import Sequence

from django.conf import settings

from cards.faces.face import face_of
from decks.printing.sheets.job import PrintedDeck, PrintJob, Proxy
from decks.sources import LoadedDeck
from engine.errors import InputError


def plan_job(decks: Sequence[LoadedDeck]) -> PrintJob:
    """The decks, all of one release, follow each other with no gap."""
    release = decks[0].release
    counts = [_copies(deck) for deck in decks]
    _check_size(sum(copies.total() for copies in counts))
    proxies = []
    for deck, copies in zip(decks, counts, strict=True):
        printed = PrintedDeck(deck.name, legality_warnings(deck))
        proxies += [Proxy(slug, printed) for slug in copies.elements()]
    slugs = dict.fromkeys(proxy.face for proxy in proxies)
    faces = {slug: face_of(release, release.card(slug)) for slug in slugs}
    return PrintJob(release=release.name, proxies=proxies, faces=faces)


def legality_warnings(deck: LoadedDeck) -> list[str]:
    return [f"Not a legal deck: {problem.message}" for problem in deck.verdict.problems]


def _copies(deck: LoadedDeck) -> Counter[str]:
    """The Main Deck, the Aliens, any tokens that the list asks for, and the Alien Deckend."""
    deck.require_readable()
    copies = Counter(deck.verdict.zones["main"]) + Counter(deck.verdict.zones["alien"])
    copies += _listed_tokens(deck)
    if not copies:
        raise InputError("empty_deck", f"{deck.name} has no cards to print.")
    for card in deck.release.pool.cards.values():
        if card.definition.type == "deckend" and not card.definition.retired:
            copies.setdefault(card.slug, 1)
    return copies


def _listed_tokens(deck: LoadedDeck) -> Counter[str]:
    """They make the deck illegal and are in neither zone, but whoever lists one wants it."""
    tokens: Counter[str] = Counter()
    for entry in deck.decklist.entries:
        if entry.card and entry.zone != "maybe" and deck.release.card(entry.card).is_token:
            tokens[entry.card] += entry.count
    return tokens


def _check_size(faces: int) -> None:
    limit = settings.LIMITS.print_faces
    if faces > limit:
        message = f"That is {faces:,} cards, and a print job can have at most {limit:,}."
        raise InputError("print_job_too_large", message, limit=limit)
