"""Freezes the draft as a release, and chooses the release that the site shows."""

import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from django.db import transaction
from django.utils.text import Truncator
from msgspec.structs import astuple

from cards.models import DRAFT, RELEASE_NAME, Catalog, Change, Override, Release
from cards.plugins.registry import find_game
from cards.pools.draft_state import reverted_changes
from cards.pools.lookup import OpenRelease, ReleaseSummary, list_releases, release_named
from cards.pools.resolved import ResolvedPool, cached_per_pool, content_hash
from cards.pools.rulings import freeze_rulings, rulings_in, sections_in
from cards.pools.store import starters_to_json
from cards.sources import PROPOSALS_LAYER
from engine.core.errors import ConflictError, InputError

NOTES_LENGTH = 10_000
_MOST_UNPLAYED_NAMED = 20
_LONGEST_QUOTE = 160


@dataclass(frozen=True)
class Publication:
    name: str
    notes: str = ""
    default: bool = True
    # None: a baseline if one is due.
    baseline: bool | None = None
    # The draft's fingerprint when its author looked at it. "" takes the draft as it is.
    fingerprint: str = ""
    # The default release when its author looked. "" takes whichever it is now.
    seen_default: str = ""


@transaction.atomic
def publish(game: str | None, publication: Publication, author: Any = None) -> ReleaseSummary:
    catalog = _lock(game)
    releases = list_releases(catalog.game)
    draft = release_named(DRAFT, releases)
    _check_name(publication.name, releases)
    default = next(release for release in releases if release.is_default)
    _check_unchanged(publication, draft, default)
    is_baseline = publication.baseline
    release = catalog.releases.create(
        name=publication.name,
        pool_id=draft.pool_hash,
        starters=starters_to_json(draft.starters.values()),
        notes=clean_notes(publication.notes),
        author=author,
        follows="" if default.is_draft else default.name,
        baseline=needs_baseline(draft.game) if is_baseline is None else is_baseline,
    )
    freeze_rulings(release)
    if publication.default:
        return choose_default(catalog.game, publication.name)
    return release_named(publication.name, list_releases(catalog.game))


@transaction.atomic
def choose_default(game: str | None, name: str) -> ReleaseSummary:
    catalog = _lock(game)
    release = catalog.releases.get(name=release_named(name, list_releases(catalog.game)).name)
    if release.name == DRAFT and not draft_can_be_default(catalog.game):
        message = "The draft keeps changing, so it cannot be the default. Publish it instead."
        raise InputError("draft_as_default", message)
    catalog.chosen_default = release
    catalog.save(update_fields=["chosen_default"])
    return release_named(name, list_releases(catalog.game))


def draft_can_be_default(game: str) -> bool:
    """Return whether the game ships with the draft as its default.

    Only a game with no decks to disturb may.
    """
    return Catalog.objects.filter(game=game, shipped_default__name=DRAFT).exists()


def fingerprint(release: ReleaseSummary) -> str:
    """Return a hash of all that publishing would freeze."""
    by_card = rulings_in(release.game, release.name)
    rulings = {
        slug: [list(map(str, astuple(one))) for one in by_card[slug]] for slug in sorted(by_card)
    }
    frozen = [release.pool_hash, starters_to_json(release.starters.values()), rulings]
    return content_hash([*frozen, *sections_in(release.game, release.name)])


def needs_baseline(game: str) -> bool:
    """Return whether an import has met our proposals, and no release is yet the baseline."""
    if not Override.objects.filter(layer__catalog=game, layer__name=PROPOSALS_LAYER).exists():
        return False
    imports = Change.objects.filter(catalog=game, kind=Change.Kind.IMPORT)
    standing = set(imports.values_list("number", flat=True)) - reverted_changes(game).keys()
    return bool(standing) and not Release.objects.filter(catalog=game, baseline=True).exists()


def release_warnings(release: OpenRelease) -> list[str]:
    return [*starter_warnings(release), *card_warnings(release.pool)]


def card_warnings(pool: ResolvedPool) -> list[str]:
    return list(_card_warnings(pool))


@cached_per_pool
def _card_warnings(pool: ResolvedPool) -> tuple[str, ...]:
    return (*pool.game.loop_warnings(pool), *name_warnings(pool), *unplayed_warnings(pool))


def unplayed_warnings(pool: ResolvedPool) -> Iterator[str]:
    """Yield a warning for each of the first cards with a designer's text that is not played."""
    cards = [
        (card.name, card.coverage.unread)
        for card in pool.cards.values()
        if card.coverage and card.coverage.unread and not card.record.values["retired"]
        if card.record.values["free_text"] or "abilities" not in card.unknown_fields
    ]
    for name, unread in cards[:_MOST_UNPLAYED_NAMED]:
        parts = (f"“{_one_line(part.text)}” ({part.reason})" for part in unread)
        yield f"{name} has text that is not played: {' '.join(parts)}"
    if len(cards) > _MOST_UNPLAYED_NAMED:
        yield f"In all, {len(cards):,} cards have text that is not played. Search for -plays:all."


def _one_line(text: str) -> str:
    return Truncator(" ".join(text.split())).chars(_LONGEST_QUOTE)


def name_warnings(pool: ResolvedPool) -> Iterator[str]:
    """Yield a warning for each ability that looks for a name or group which no card has.

    Resolution follows renames, so these are misspelt, gone, or once shared by two cards.
    """
    names = {card.name for card in pool.cards.values()}
    for card in pool.cards.values():
        for name in sorted(pool.game.names_asked_for(card.record.values) - names):
            meant = pool.find(name)
            advice = f"Change it to “{meant.name}”." if meant else "No card has that name."
            yield f"An ability of {card.name} looks for “{name}”, and will never find it. {advice}"
    for card, word in pool.game.missing_groups(pool):
        yield f"An ability of {card.name} looks for “{word}”, but no card is of that kind."


def starter_warnings(release: OpenRelease) -> list[str]:
    """Return a warning for each card of a starter that the release lacks or has retired."""
    warnings = []
    for starter in release.starters.values():
        for slug in starter.cards:
            if (card := release.pool.cards.get(slug)) is None:
                fault = f"{slug}, which is not among the cards, so it cannot be printed or played"
                warnings.append(f"The starter {starter.name} holds {fault}.")
            elif card.definition.retired:
                fault = f"{card.name}, which is retired, so it is not legal"
                warnings.append(f"The starter {starter.name} holds {fault}.")
    return warnings


def _lock(game: str | None) -> Catalog:
    """Lock the game's catalog, as every change to the draft does too."""
    return Catalog.objects.select_for_update().get(game=find_game(game).slug)


def _check_name(name: str, releases: list[ReleaseSummary]) -> None:
    if not RELEASE_NAME.fullmatch(name):
        message = (
            "A release's name has 1 to 64 letters from A to Z, digits, dots, hyphens or "
            "underscores, and starts with a letter or a digit, as in 0.57."
        )
        raise InputError("bad_release_name", message)
    if name.lower() == DRAFT:
        raise InputError("bad_release_name", f"“{DRAFT}” is reserved. Choose another name.")
    for release in releases:
        if release.name.lower() == name.lower():
            message = f"Release {release.name} exists, and never changes. Choose another name."
            raise ConflictError("release_exists", message)


def _check_unchanged(seen: Publication, draft: ReleaseSummary, default: ReleaseSummary) -> None:
    """Refuse to publish if the draft or the default is no longer what the author previewed."""
    if seen.fingerprint and seen.fingerprint != fingerprint(draft):
        message = "The draft has changed since you previewed it. Review the changes again."
        raise ConflictError("draft_moved", message)
    if seen.seen_default and seen.seen_default != default.name:
        message = (
            f"The default has changed from {seen.seen_default} to {default.name} since you "
            "previewed this, so players would get other changes. Review them again."
        )
        raise ConflictError("draft_moved", message)


def clean_notes(notes: str) -> str:
    text = "\n".join(notes.strip().splitlines())
    if len(text) > NOTES_LENGTH:
        raise InputError("bad_notes", f"Notes can have at most {NOTES_LENGTH:,} characters.")
    if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in set(text) - set("\n\t")):
        raise InputError("bad_notes", "The notes hold a control character, or are not UTF-8.")
    return text
