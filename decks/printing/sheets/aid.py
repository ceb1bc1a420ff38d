"""The player aid: the rules in two columns, and a key to the symbols under them."""

from collections.abc import Iterable, Mapping

from cards.faces.colours import GREY, INK, Colour
from cards.faces.flow import Paragraph, fit
from cards.faces.fonts import Font
from cards.faces.measures import Box
from cards.faces.pen import Pen
from cards.faces.pieces import Badge, Blank, Piece, Words
from cards.faces.symbols import INVOKED, Symbols
from cards.games.animalia.face.notation import with_symbols
from decks.printing.sheets.aid_text import PAYMENTS, Topic, aid_columns
from decks.printing.sheets.writing import ELLIPSIS, across, rule, write
from engine.animalia.cards.format import Format

_TITLE_HEIGHT = 11
_HEADING_HEIGHT = 6.2
_TOPIC_GAP = 2.2
_GUTTER = 7
_HEADING = Colour.of("12776f")
_SIZES = [quarter / 4 for quarter in range(40, 23, -1)]
_SPACE = Words(" ")

# A heading and its paragraphs.
Part = tuple[str, list[Paragraph]]


def draw_aid(
    pen: Pen, body: Box, format: Format, basics: Mapping[str, str], low_ink: bool
) -> list[str]:
    symbols = Symbols(format.resource_types, format.yields)
    topics = aid_columns(format, basics)
    left, right = ([_part(topic, symbols) for topic in column] for column in topics)
    title = [Words("Animalia", Font.BOLD), Words(" player aid", colour=GREY)]
    write(pen, title, body._replace(height=_TITLE_HEIGHT - 2), 18)
    width = (body.width - _GUTTER) / 2
    first = Box(body.x, body.y + _TITLE_HEIGHT, width, body.height - _TITLE_HEIGHT)
    columns = [
        (first, [*left, _payment_key(format, symbols)]),
        (first._replace(x=body.right - width), [*right, _card_key(format, symbols)]),
    ]
    fitting = (s for s in _SIZES if all(_fits(parts, box, s) for box, parts in columns))
    size, colour = next(fitting, _SIZES[-1]), INK if low_ink else _HEADING
    whole = [_draw_column(pen, parts, box, size, colour) for box, parts in columns]
    return [] if all(whole) else ["The player aid has no room for all of this release’s terms."]


def _fits(parts: list[Part], box: Box, size: float) -> bool:
    blocks = [fit(paragraphs, box, size, size, ELLIPSIS) for _, paragraphs in parts]
    height = sum(_HEADING_HEIGHT + block.height + _TOPIC_GAP for block in blocks)
    return height <= box.height and not any(block.shortened for block in blocks)


def _draw_column(pen: Pen, parts: list[Part], box: Box, size: float, colour: Colour) -> bool:
    y, whole = box.y, True
    for heading, paragraphs in parts:
        write(pen, [Words(heading, Font.BOLD, colour)], box._replace(y=y, height=5), 11)
        rule(pen, [across(y + 5.1, box.x, box.right, 0.25)], colour)
        y += _HEADING_HEIGHT
        block = fit(paragraphs, box._replace(height=box.bottom - y), size, size, ELLIPSIS)
        block.draw(pen, box.x, y)
        y += block.height + _TOPIC_GAP
        whole &= not block.shortened
    return whole


def _part(topic: Topic, symbols: Symbols) -> Part:
    return topic.heading, [_line(lead, text, symbols) for lead, text in topic.lines]


def _line(lead: str, text: str, symbols: Symbols) -> Paragraph:
    line: list[Piece] = [Words(f"{lead} ", Font.BOLD)] if lead else []
    return [*line, *with_symbols(text, symbols)]


def _payment_key(format: Format, symbols: Symbols) -> Part:
    resources = _badges(format.resource_types, symbols)
    lines: list[Paragraph] = [[*resources, Words("Exhaust a Resource of that type.")]]
    lines += [[*_badges([name], symbols), Words(text)] for name, text in PAYMENTS.items()]
    return "Key: payments", lines


def _card_key(format: Format, symbols: Symbols) -> Part:
    counted = [Badge(symbols[name], 2) for name in format.yields[:1]]
    return "Key: Yields and marks", [
        _badges(format.yields, symbols),
        [
            Words(
                "In a cost, a Yield is food to consume. Under the picture, it is what the "
                "card supplies. No Yield stands in for another."
            )
        ],
        [*counted, Words(" A tab counts only the bubble that it touches.")],
        [Badge(INVOKED), Words(" This happens when the card is invoked.")],
        [Words("† ", Font.BOLD), Words("A proposed value, not the game’s own.")],
        [Words("* ", Font.BOLD), Words("Only part of this value is known.")],
        [Blank(2), Words(" An unknown value: write it in.")],
    ]


def _badges(names: Iterable[str], symbols: Symbols) -> list[Piece]:
    return [piece for name in names for piece in (Badge(symbols[name]), _SPACE)]
