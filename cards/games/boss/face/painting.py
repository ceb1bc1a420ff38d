"""A Boss game card from top to bottom: name, picture, Habitat, abilities, numbers, footer."""

from cards.faces import anatomy
from cards.faces.anatomy import PADDING, PANEL, PANEL_CORNER, RULES_SIZE, TEXT, TYPE_ICON
from cards.faces.art.backdrops import draw_artwork, draw_scenery
from cards.faces.art.figures import draw_figure, placed
from cards.faces.art.likenesses import Likeness, likeness_named
from cards.faces.colours import INK, WHITE, Colour
from cards.faces.fonts import Font
from cards.faces.measures import CARD, Box
from cards.faces.pen import Pen, Style
from cards.games.boss.face import COLOUR, BossFace
from cards.games.boss.face.content import Content
from cards.games.boss.face.habitats import NO_HABITAT, landscape_of
from cards.games.boss.face.plates import PLATES, draw_plates

_GOLD = Colour.of("f0c654")
_TALLEST_PICTURE = 39
_LOWEST_PICTURE = 14
_LARGEST_FIGURE = Box(0, 0, 44, 28)
# Clear of the owner's mark.
_RIBBON = Box(PANEL.x, PANEL.y + 1.6, 22, 6.2)


class CardPainter:
    def __init__(self, face: BossFace) -> None:
        self._face, self._content = face, (content := Content(face))
        self._colour = Colour.of(face.extras[COLOUR])
        self._is_boss = face.card.type == "boss"
        self._landscape = landscape_of(face.card.habitat) if face.card.habitat else NO_HABITAT
        self.scenery = (self._colour,)
        type_line, rules = anatomy.band("Habitat", content.type_line, 8.5, 7), content.rules
        room = PLATES.y - PANEL.y - type_line.box.height
        spare = room - anatomy.height_of(rules, RULES_SIZE)
        self._picture = PANEL._replace(height=min(_TALLEST_PICTURE, max(spare, _LOWEST_PICTURE)))
        self._type_line = type_line.below(self._picture)
        box = TEXT._replace(y=self._type_line.box.bottom, height=room - self._picture.height)
        self.parts = [
            *anatomy.name_parts(face, content.name),
            self._type_line,
            anatomy.rules_part(rules, box.inset(0, PADDING)),
            *anatomy.footer_parts(face, *content.legends),
        ]

    @property
    def faults(self) -> list[str]:
        return anatomy.faults_in(self.parts, self._face, [self._face.card.habitat])

    @property
    def likeness(self) -> Likeness:
        """The scene is the Habitat's, wherever the animal usually lives."""
        found = likeness_named([self._face.card.name], "wildlife", "animalia")
        plain = Likeness("crown" if self._is_boss else "paw", self._colour, "")
        return (found or plain)._replace(scene=self._landscape.scene)

    def draw(self, pen: Pen, bleed: float) -> None:
        colour, low_ink = self._colour, self._face.low_ink
        anatomy.draw_ground(pen, self._face, colour, colour.tint(0.93), bleed)
        with pen.clipped(PANEL, PANEL_CORNER):
            self._draw_picture(pen)
        anatomy.draw_band(pen, self._type_line, colour, colour.tint(0.76), low_ink)
        pen.icon(self._landscape.icon, TYPE_ICON, colour if low_ink else colour.tint(0.8))
        if self._is_boss:
            self._draw_regalia(pen)
        for part in self.parts:
            part.block.draw_in_middle(pen, part.box)
        draw_plates(pen, self._content.stats, colour, low_ink)

    def _draw_picture(self, pen: Pen) -> None:
        face, picture, likeness = self._face, self._picture, self.likeness
        if draw_artwork(pen, face, picture):
            return
        draw_scenery(pen, face, self, picture)
        height = min(_LARGEST_FIGURE.height, picture.height - 5)
        box = placed(likeness.figure, _LARGEST_FIGURE._replace(height=height))
        x, y = picture.centre[0] - box.width / 2, picture.bottom - 2 - (height + box.height) / 2
        draw_figure(pen, likeness, box._replace(x=x, y=y), face.low_ink)

    def _draw_regalia(self, pen: Pen) -> None:
        """A gold border and a ribbon, which in low ink are lines."""
        low_ink = self._face.low_ink
        line = self._colour if low_ink else _GOLD
        pen.outline(CARD.inset(1.2, 1.2), line, 1.8, weight=0.3)
        pen.outline(PANEL, line, PANEL_CORNER, weight=0.7)
        pen.fill(_RIBBON, WHITE if low_ink else _GOLD, 0.8)
        pen.outline(_RIBBON, INK, 0.8, weight=0.25)
        middle = _RIBBON.centre[1]
        pen.icon("crown", Box.around(_RIBBON.x + 3.8, middle, 5), INK)
        pen.centred("BOSS", _RIBBON.x + 13.8, middle, Style(14, Font.BOLD))
