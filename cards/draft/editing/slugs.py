"""Moved to `cards.draft.editing.edits`."""

from cards.draft.editing.edits import slug_choices as slug_choices
