"""The cards and rules on the two sides of a change, and a deck as each side sees it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from django.conf import settings

from cards.files.reading.rows import quoted
from cards.pools.differences import PoolChanges, compare_pools
from cards.pools.lookup import OpenRelease
from cards.pools.resolved import ResolvedPool
from cards.tabular.cells import CellError
from decks.lab.core.interface import LABS
from decks.lab.whatif.changes import UnsavedChange, read_change, with_change
from engine.core.errors import InputError, over_limit


@dataclass(frozen=True)
class Contrast:
    """The two sides of a change.

    `after` is the release `saved`, with whatever is tried on top of it.
    """

    before: OpenRelease
    after: OpenRelease
    saved: OpenRelease

    def __post_init__(self) -> None:
        LABS.of(self.saved.pool.game)

    @classmethod
    def of(
        cls,
        before: OpenRelease,
        after: OpenRelease,
        sentences: Sequence[str] = (),
        changes: Iterable[UnsavedChange] = (),
    ) -> Self:
        """Apply changes on top of `after`.

        Changes apply in order, so a sentence can build on the one before it.
        """
        if len(sentences) > (limit := settings.LIMITS.unsaved_changes):
            raise over_limit(f"At most {limit:,} changes can be tried at once.", limit)
        tried = after
        for change in changes:
            tried = with_change(tried, change)
        for sentence in sentences:
            tried = _with_sentence(tried, sentence)
        if tried is not after:
            _require_difference(after, tried.pool)
        return cls(before, tried, after)

    @classmethod
    def with_pool(cls, release: OpenRelease, pool: ResolvedPool) -> Self:
        """Contrast a release with `pool`, which is its own with some cards changed."""
        _require_difference(release, pool)
        return cls(release, replace(release, pool=pool), release)

    def require_a_change(self) -> Self:
        if self.before.name == self.after.name and not self.is_unsaved:
            message = "Nothing differs. Give a change to try, a second release or a second deck."
            raise InputError("no_change", message)
        return self

    @property
    def is_unsaved(self) -> bool:
        return self.after.pool.hash != self.saved.pool.hash

    @property
    def releases(self) -> tuple[OpenRelease, OpenRelease]:
        return self.before, self.after

    @property
    def labels(self) -> tuple[str, str]:
        """Name each side, in words that follow "in"."""
        change = " with the change" if self.is_unsaved else ""
        return f"release {self.before.name}", f"release {self.after.name}{change}"

    @cached_property
    def changes(self) -> PoolChanges:
        return compare_pools(self.before.pool, self.after.pool)


def _require_difference(release: OpenRelease, tried: ResolvedPool) -> None:
    if not compare_pools(release.pool, tried):
        message = f"That changes nothing: release {release.name} has these values already."
        raise InputError("no_change", message)


def _with_sentence(release: OpenRelease, sentence: str) -> OpenRelease:
    try:
        return with_change(release, read_change(sentence, release))
    except CellError as error:
        raise InputError(error.code, f"{quoted(sentence)}: {error.cause}") from None
    except InputError as error:
        message = f"{quoted(sentence)}: {error.message}"
        raise InputError(error.code, message, **error.details) from None
