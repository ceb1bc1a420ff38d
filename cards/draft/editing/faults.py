"""Moved to `cards.draft.editing.batch`."""

from cards.draft.editing.batch import refusal as refusal
