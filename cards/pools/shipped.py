"""Reads the shipped fixtures, with no database. Whatever could be misread is an error."""

import hashlib
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from django.conf import settings

from cards.models import DRAFT, RELEASE_NAME
from cards.names import SLUG
from cards.plugins.game import Game, Values
from cards.plugins.registry import find_game
from cards.pools.layering import Base, CardStack, Patch, resolve_pool
from cards.pools.resolved import ResolvedPool
from cards.pools.store import Starter
from cards.sources import PROPOSALS_LAYER
from engine.core.errors import InputError, NotFoundError
from engine.core.yaml_text import read_documents

T = TypeVar("T")

_STARTER_LINE = re.compile(r"([1-9][0-9]*) (.+)")


class FixtureError(InputError):
    def __init__(self, path: Path, fault: str) -> None:
        super().__init__("bad_fixture", f"{path}: {fault}")


def read_text(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8-sig")
    except (OSError, UnicodeDecodeError) as error:
        raise FixtureError(path, f"it cannot be read as UTF-8 text ({error})") from error


def read_yaml(path: Path, shape: type[T]) -> T:
    text = read_text(path)
    try:
        documents = read_documents(text) or [{}]
        return msgspec.convert(documents[0] if len(documents) == 1 else documents, shape)
    except (InputError, msgspec.ValidationError) as error:
        raise FixtureError(path, str(error)) from error


def read_cards(folder: Path) -> Iterator[tuple[Path, str, Values]]:
    """Yield the file, slug and fields of each card in a folder's files."""
    first_seen: dict[str, Path] = {}
    for path in sorted(folder.glob("*.yaml")):
        for slug, entry in read_yaml(path, dict[str, dict[str, Any]]).items():
            if not SLUG.fullmatch(slug):
                raise FixtureError(path, f"“{slug}” is not a slug")
            if first_seen.setdefault(slug, path) != path:
                raise FixtureError(path, f"{slug} is also in {first_seen[slug].name}")
            yield path, slug, entry


class ShippedRelease(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    notes: str = ""
    layers: tuple[str, ...] = ()
    starters: bool = False


class _Manifest(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    format: dict[str, Any]
    default: str
    releases: tuple[ShippedRelease, ...]


class _StarterHeading(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    notes: str = ""


class _CardExtras(msgspec.Struct, frozen=True):
    also_named: tuple[str, ...] = ()
    partial: tuple[str, ...] = ()
    lines: tuple[int, ...] = ()


@dataclass(frozen=True)
class ShippedData:
    """One game's fixtures, checked and resolved."""

    game: Game
    format: Values
    default: str
    releases: tuple[ShippedRelease, ...]
    stacks: tuple[CardStack, ...]
    pools: Mapping[str, ResolvedPool]
    starters: tuple[Starter, ...]

    @property
    def pool(self) -> ResolvedPool:
        """The default release's pool, or the last release's where the draft is the default."""
        return self.pools[self.releases[-1].name if self.default == DRAFT else self.default]


def shipped_pool(game: str, release_name: str) -> ResolvedPool:
    pools = shipped_data(game).pools
    if release_name not in pools:
        message = f"No release “{release_name}” ships. Choose from: {', '.join(pools)}."
        raise NotFoundError("unknown_release", message, choices=list(pools))
    return pools[release_name]


def shipped_data(game: str) -> ShippedData:
    return _read_game(settings.FIXTURES_DIR / find_game(game).slug)


def earlier_editions(game: str) -> list[ShippedData]:
    """Return the fixtures of releases that today's files would no longer give, oldest first."""
    return [_read_game(folder) for folder in _earlier_folders(game)]


def shipped_fingerprint(game: str) -> str:
    """Hash the fixtures and the program's version. Every command asks, so it parses no file."""
    digest = hashlib.sha256(version("animalia-workshop").encode())
    for folder in (*_earlier_folders(game), settings.FIXTURES_DIR / game):
        for path in sorted(path for path in folder.rglob("*") if path.is_file()):
            digest.update(path.relative_to(folder).as_posix().encode())
            digest.update(hashlib.sha256(path.read_bytes()).digest())
    return digest.hexdigest()


def _earlier_folders(game: str) -> list[Path]:
    return sorted(settings.FIXTURES_DIR.glob(f"earlier/*/{game}"))


@cache
def _read_game(folder: Path) -> ShippedData:
    game = find_game(folder.name)
    manifest = _read_manifest(folder / "releases.yaml")
    stacks = _read_stacks(game, folder, manifest.format)
    pools = {
        release.name: resolve_pool(game, manifest.format, _with_layers(stacks, release.layers))
        for release in manifest.releases
    }
    data = ShippedData(
        game, manifest.format, manifest.default, manifest.releases, stacks, pools, ()
    )
    return replace(data, starters=_read_starters(folder, data.pool))


def _read_manifest(path: Path) -> _Manifest:
    manifest = read_yaml(path, _Manifest)
    names = [release.name for release in manifest.releases]
    for release in manifest.releases:
        name = release.name
        if name == DRAFT or not RELEASE_NAME.fullmatch(name) or names.count(name) > 1:
            raise FixtureError(path, f"“{name}” is reserved, repeated or no release name")
        if set(release.layers) - {PROPOSALS_LAYER}:
            raise FixtureError(path, f"{name}: the only shipped layer is {PROPOSALS_LAYER}")
    if not names or manifest.default not in (*names, DRAFT):
        raise FixtureError(path, f"the default, {manifest.default}, is not a release")
    return manifest


def _with_layers(stacks: tuple[CardStack, ...], layers: tuple[str, ...]) -> list[CardStack]:
    return [
        replace(stack, patches=tuple(patch for patch in stack.patches if patch.layer in layers))
        for stack in stacks
    ]


def _read_stacks(game: Game, folder: Path, format_values: Values) -> tuple[CardStack, ...]:
    stacks = {slug: _stack(path, slug, entry) for path, slug, entry in read_cards(folder / "cards")}
    for path, slug, entry in read_cards(folder / "proposals"):
        reason = str(entry.pop("reason", "")).strip()
        stack = stacks.get(slug, CardStack(slug))
        if fault := _proposal_fault(game, format_values, stack, entry):
            raise FixtureError(path, f"{slug}: {fault}")
        stacks[slug] = replace(stack, patches=(Patch(PROPOSALS_LAYER, entry, reason),))
    return tuple(stacks.values())


def _stack(path: Path, slug: str, entry: Values) -> CardStack:
    try:
        extras = msgspec.convert(entry, _CardExtras)
    except msgspec.ValidationError as error:
        raise FixtureError(path, f"{slug}: {error}") from error
    values = {name: value for name, value in entry.items() if name not in extras.__struct_fields__}
    if empty := [name for name in extras.partial if values.get(name) is None]:
        raise FixtureError(path, f"{slug}: {empty[0]} is called partial but has no known part")
    return CardStack(slug, Base(values, extras.partial, extras.lines), (), extras.also_named)


def _proposal_fault(game: Game, format_values: Values, stack: CardStack, proposal: Values) -> str:
    """Return why a proposal is unfit to ship, or "". Resolution would pass over most causes."""
    base = stack.base or Base({})
    known = base.known
    if not stack.base and not proposal.get("name"):
        return "there is no such card, and an invented one needs a name"
    if stated := [name for name in proposal if name in known and name not in base.partial]:
        return f"the rulebook states {stated[0]}, so it takes no proposal"
    if unusable := sorted(proposal.keys() - game.usable_proposals(known, proposal | known)):
        return f"{unusable[0]} does not apply to this card"
    return game.proposal_fault(
        known | {"slug": stack.slug}, proposal, game.parse_format(format_values)
    )


def _read_starters(folder: Path, pool: ResolvedPool) -> tuple[Starter, ...]:
    index = folder / "starters.yaml"
    headings = read_yaml(index, dict[str, _StarterHeading]) if index.exists() else {}
    starters = []
    for slug, heading in headings.items():
        cards = _read_starter_list(folder / "starters" / f"{slug}.txt", pool)
        starters.append(Starter(slug, heading.name, heading.notes.strip(), cards, shipped=True))
    return tuple(starters)


def _read_starter_list(path: Path, pool: ResolvedPool) -> dict[str, int]:
    counts: dict[str, int] = {}
    for number, line in enumerate(read_text(path).splitlines(), start=1):
        if not line.strip():
            continue
        match = _STARTER_LINE.fullmatch(line.strip())
        if not match or not (card := pool.find(match[2])):
            raise FixtureError(path, f"line {number} is not a count and a card's name: {line}")
        counts[card.slug] = counts.get(card.slug, 0) + int(match[1])
    return counts
