"""Moved to `cards.draft.editing.reverts`."""

from cards.draft.editing.reverts import mark_wordings_stale as mark_wordings_stale
