"""The face from top to bottom: name, picture with cost, type, Yield, rules, footer."""

from cards.faces.anatomy import (
    CONTINUED,
    PADDING,
    PANEL,
    RULES_SIZE,
    TEXT,
    Part,
    band,
    faults_in,
    fitted,
    footer_parts,
    height_of,
    name_parts,
    rules_part,
)
from cards.faces.colours import INK
from cards.faces.flow import Paragraph, fit
from cards.faces.measures import Box
from cards.games.animalia.face import AnimaliaFace, bubbles
from cards.games.animalia.face.content import Content
from cards.games.animalia.face.plates import PLATE_HEIGHT

PLATES = TEXT._replace(y=PANEL.bottom - PLATE_HEIGHT - 1.4, height=PLATE_HEIGHT)

_PICTURE_SHARE = 0.68
_LOWEST_PICTURE = 15.5
_LOWEST_FOR_REMINDERS = 24
_REMINDER_SIZE = 7.25
_COST_TOP = 4.3


class Layout:
    """Measures a face, and draws nothing."""

    def __init__(self, face: AnimaliaFace) -> None:
        self._face = face
        self.content = content = Content(face)
        self.stacks = content.cost_stacks
        type_line = band("type line", content.type_line, 7.5, 7)
        yield_line = self._yield_band()
        room = PANEL.height - type_line.box.height - yield_line.box.height
        room -= PLATE_HEIGHT + PADDING if content.stats else 0
        plain, explained = content.rules(), content.rules(with_reminders=True)
        self.picture = PANEL._replace(height=self._picture_height(room, plain, explained))
        self.type_line = type_line.below(self.picture)
        self.yield_line = yield_line.below(self.type_line.box)
        rules = TEXT._replace(y=self.yield_line.box.bottom, height=room - self.picture.height)
        self.rules = _fit_rules(rules.inset(0, PADDING), plain, explained)
        self.names = name_parts(face, content.name)
        self.cost = self._cost_text()
        self.parts = [*self.names, *self.cost, self.type_line, self.yield_line, self.rules]
        self.parts += footer_parts(face, content.legend, content.short_legend)

    @property
    def faults(self) -> list[str]:
        """Whatever the face cannot show in full."""
        card = self._face.card
        labels = [card.family, card.species, card.cost, *(card.traits or ())]
        labels += [*(card.keywords or ()), *(card.yields or ()), *(card.resource_types or ())]
        return faults_in(self.parts, self._face, labels)

    @property
    def cost_box(self) -> Box:
        return TEXT._replace(y=PANEL.y + _COST_TOP, height=self.picture.height - _COST_TOP - 1)

    @property
    def has_bubbles(self) -> bool:
        return bool(self.stacks) and bubbles.is_legible(self.stacks, self.cost_box)

    def _picture_height(
        self, room: float, plain: list[Paragraph], explained: list[Paragraph]
    ) -> float:
        """The picture gives way to long rules before their type gets smaller."""
        spare = room - height_of(plain, RULES_SIZE)
        if explained != plain:
            least = min(spare, _LOWEST_FOR_REMINDERS)
            if room - height_of(explained, _REMINDER_SIZE) >= least:
                spare = max(least, room - height_of(explained, RULES_SIZE - 0.5))
        cost = _COST_TOP + bubbles.row_size(self.stacks)[1] + 1.2 if self.stacks else 0
        return min(room * _PICTURE_SHARE, max(spare, cost, _LOWEST_PICTURE))

    def _yield_band(self) -> Part:
        """Bubbles stand taller than a line, so a Yield that needs two lines gets small badges."""
        line = band("Yield", self.content.yield_line(as_bubbles=True), 8.25, 8.2, padding=2.7)
        if len(line.block.lines) > 1:
            return band("Yield", self.content.yield_line(as_bubbles=False), 8.25, 8.2)
        return line

    def _cost_text(self) -> list[Part]:
        label = TEXT._replace(y=PANEL.y + 1.1, width=22, height=2.8)
        parts = [fitted("cost", self.content.cost_label, label, 6, 6, INK)]
        if self.stacks and not self.has_bubbles:
            parts.append(fitted("cost", self.content.cost_in_words, self.cost_box, 9, 6, INK))
        return parts


def _fit_rules(box: Box, plain: list[Paragraph], explained: list[Paragraph]) -> Part:
    """Reminders of what the keywords do come only where there is room to spare."""
    if explained != plain:
        block = fit(explained, box, RULES_SIZE, _REMINDER_SIZE, CONTINUED)
        if not block.shortened:
            return Part("rules text", block, box)
    return rules_part(plain, box)
