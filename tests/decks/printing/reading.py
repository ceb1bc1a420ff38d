"""Measures a finished PDF, in millimetres from the top left corner."""

import re
from collections import Counter
from typing import NamedTuple

import pypdfium2
from pypdfium2 import raw

from cards.faces.primitives import Box

MM = 25.4 / 72


class Card(NamedTuple):
    """`cut` is where the 63 x 88 mm drawing lands, and `ink` includes any bleed."""

    cut: Box
    ink: Box
    top: str
    heading: Box


class Page:
    def __init__(self, page):
        self._page = page
        self._text = page.get_textpage()
        self.width, self.height = (side * MM for side in page.get_size())

    @property
    def text(self):
        return " ".join(self._text.get_text_bounded().split())

    def text_in(self, box):
        left, right = box.x / MM, box.right / MM
        top, bottom = (self.height - box.y) / MM, (self.height - box.bottom) / MM
        return " ".join(self._text.get_text_bounded(left, bottom, right, top).split())

    @property
    def letters(self):
        """Each character with the box of its ink."""
        codes = (raw.FPDFText_GetUnicode(self._text, i) for i in range(self._text.count_chars()))
        return [
            (chr(code), self._box(self._text.get_charbox(index)))
            for index, code in enumerate(codes)
            if not chr(code).isspace()
        ]

    @property
    def type_sizes(self):
        return {obj.get_font_size() for obj in self._objects(raw.FPDF_PAGEOBJ_TEXT)}

    @property
    def cards(self):
        return [card.ink for card in self.placed]

    @property
    def placed(self):
        cards = []
        for form in filter(self._is_card, self._objects(raw.FPDF_PAGEOBJ_FORM)):
            matrix = form.get_matrix()
            assert matrix.a * matrix.d > matrix.b * matrix.c, "mirror writing"
            cut, heading = (
                self._box(matrix.on_rect(*(side / MM for side in bounds)))
                for bounds in ((0, 0, 63, 88), (1, 79.5, 62, 87))
            )
            up = round(matrix.c), round(matrix.d)
            top = {(0, 1): "up", (0, -1): "down", (-1, 0): "left", (1, 0): "right"}[up]
            cards.append(Card(cut, self._box(form.get_bounds()), top, heading))
        return cards

    @property
    def names(self):
        return [self.text_in(card.heading).removesuffix("†") for card in self.placed]

    @property
    def rules(self):
        """The paths of each drawing that is not a card, such as the cut marks or a ruler."""
        drawings = []
        for form in self._objects(raw.FPDF_PAGEOBJ_FORM):
            if not self._is_card(form):
                parts = self._page.get_objects([raw.FPDF_PAGEOBJ_PATH], max_depth=1, form=form)
                matrix = form.get_matrix()
                drawings.append([self._box(matrix.on_rect(*part.get_bounds())) for part in parts])
        return drawings

    def picture(self, pixels_per_mm):
        return self._page.render(scale=pixels_per_mm * MM).to_pil()

    @property
    def strokes(self):
        return self.ink(raw.FPDF_PAGEOBJ_PATH)

    def ink(self, *kinds):
        return [self._box(obj.get_bounds()) for obj in self._objects(*kinds)]

    def _is_card(self, form):
        box = self._box(form.get_bounds())
        return all(45 < side < 110 for side in (box.width, box.height))

    def _objects(self, *kinds):
        return self._page.get_objects(filter=kinds or None, max_depth=1)

    def _box(self, bounds):
        left, bottom, right, top = (side * MM for side in bounds)
        return Box(left, self.height - top, right - left, top - bottom)


def pages_of(pdf):
    return [Page(page) for page in pypdfium2.PdfDocument(pdf)]


def printed_names(pdf):
    """How often each name heads a card."""
    return Counter(name for page in pages_of(pdf) for name in page.names)


def is_inside(inner, outer, tolerance=0.1):
    """By default a letter such as A may overhang a little."""
    outer = outer.inset(-tolerance, -tolerance)
    across = outer.x <= inner.x and inner.right <= outer.right
    return across and outer.y <= inner.y and inner.bottom <= outer.bottom


def overlap(one, other, tolerance=0.01):
    across = min(one.right, other.right) - max(one.x, other.x)
    down = min(one.bottom, other.bottom) - max(one.y, other.y)
    return across > tolerance and down > tolerance


def letters_of(text):
    """Symbols come between words, so spacing and brackets differ from the plain text's."""
    return re.sub(r"[\s\[\]]", "", text)
