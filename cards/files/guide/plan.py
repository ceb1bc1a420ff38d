"""From a guide to the one batch that replaces all that an earlier guide brought."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from cards.draft.editing import service
from cards.draft.editing.batch import Batch, CardEdit
from cards.files.guide.source import GuideFile
from cards.models import DRAFT, Change
from cards.names import name_key
from cards.plugins.game import Values
from cards.pools.draft_state import LayerState, read_layers
from cards.pools.guides import GuideCard, Unplaced
from cards.pools.lookup import open_release
from cards.pools.resolved import PoolCard
from cards.pools.shipped import shipped_data
from cards.sources import PROPOSALS_LAYER
from engine.core.errors import InputError

GUIDE_LAYER = "guide"


class GuidePlan:
    """Nothing here writes."""

    def __init__(self, game: str, file: GuideFile) -> None:
        self.game, self.file = game, file
        self.draft = open_release(game, DRAFT).pool
        self.shipped = shipped_data(game).pool.cards
        self.unplaced = list(file.guide.unplaced)
        matched = list(self._matched())
        self.unplaced.sort(key=lambda one: one.line)
        batch = self._batch([self._edit(entry, card) for entry, card in matched])
        # A new card's rulings need the slug that it will get.
        slugs = service.preview(batch).slugs
        self.listed = {slug: entry for slug, (entry, _) in zip(slugs, matched, strict=True)}
        self.notes = [[slug, *note] for slug, entry in self.listed.items() for note in entry.notes]
        sections = [list(section) for section in file.guide.sections]
        self.batch = replace(batch, guide={"notes": self.notes, "sections": sections})

    def _matched(self) -> Iterator[tuple[GuideCard, PoolCard | None]]:
        unclaimed = defaultdict(list)
        for card in self.draft.cards.values():
            for name in (card.name, *card.other_names):
                unclaimed[name_key(name)].append(card)
        claimed: set[str] = set()
        for entry in self.file.guide.cards:
            named = (c for c in unclaimed[name_key(entry.values["name"])] if c.slug not in claimed)
            match = max(named, key=lambda card: _likeness(entry, card), default=None)
            if match is None and entry.is_bare:
                cause = "It has no stat line and no text, and no card has this name."
                notes = f" The {len(entry.notes)} below it are left out too." * bool(entry.notes)
                self.unplaced.append(Unplaced(entry.line, entry.values["name"], cause + notes))
                continue
            claimed.update([match.slug] if match else [])
            yield entry, match

    def _edit(self, entry: GuideCard, card: PoolCard | None) -> CardEdit:
        slug = card.slug if card else ""
        return CardEdit(slug=slug, layer=GUIDE_LAYER, values=self._news(entry, slug))

    def _news(self, entry: GuideCard, slug: str) -> Values:
        """What the shipped card says already keeps its source."""
        if (shipped := self.shipped.get(slug)) is None:
            return {name: value for name, value in entry.values.items() if value is not None}
        known = shipped.record.values
        settled = ("name", "version") if known.get("version") else ("name",)
        stated = {name: value for name, value in entry.values.items() if name not in settled}
        return {n: value for n, value in stated.items() if n == "free_text" or value != known[n]}

    def _batch(self, edits: Sequence[CardEdit]) -> Batch:
        layers = [layer for layer in read_layers(self.game) if layer.name != PROPOSALS_LAYER]
        own = next((layer for layer in layers if layer.name.lower() == GUIDE_LAYER), None)
        if own and not own.enabled:
            message = f"Layer {own.name} is switched off. Switch it on to import a guide."
            raise InputError("layer_off", message)
        return Batch(
            game=self.game,
            kind=Change.Kind.IMPORT,
            cards=edits,
            replace_layers=[GUIDE_LAYER],
            layers=[] if own else [LayerState(GUIDE_LAYER)],
            # At the bottom, so that designers' own values show over it.
            layer_order=None if own else [GUIDE_LAYER, *(layer.name for layer in layers)],
        )


def _likeness(entry: GuideCard, card: PoolCard) -> tuple[int, bool]:
    """Among the versions of a name, the numbers tell more than the order does."""
    values = card.record.values
    same = sum(value == values[name] for name, value in entry.values.items() if name != "version")
    return same, entry.values.get("version") == values.get("version")
