"""The paper options that a marked kit was printed with, which its reprints take over."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict

from cards.faces.face import languages_of
from decks.models import PrintRecord
from decks.printing.options import PrintOptions, is_switched_on, read_options
from decks.printing.order import Order
from decks.printing.records import last_printed
from decks.printing.sheets.paper import SIZES, Layout

# By name, an option's texts, as a query or the command gives them.
Given = Mapping[str, Sequence[str]]


def options_for(order: Order, given: Given) -> PrintOptions:
    """Read the options. Those that a reprint leaves unsaid are the marked kit's."""
    is_reprint = bool(_said(given, "since"))
    return read_options({**given, **kept_options(order, given)} if is_reprint else given)


def kept_options(order: Order, given: Given) -> dict[str, list[str]]:
    """Return the options of the decks' latest marked print that `given` leaves unsaid."""
    records = [r for deck in order.decks if (r := last_printed(order, deck)) and r.options]
    if not records or is_switched_on(_said(given, "as_given")):
        return {}
    kept = dict(max(records, key=lambda record: record.created).options)
    if not is_switched_on(_said(given, "backs") or kept["backs"]):
        del kept["back_offset_x"], kept["back_offset_y"]
    if not _is_translated(order, kept["language"]):
        del kept["language"]
    return {name: [text] for name, text in kept.items() if not _said(given, name)}


def options_to_keep(options: PrintOptions) -> dict[str, str]:
    """Return the paper options and the language as text, with "" for an unused one."""
    layout = asdict(options.layout)
    del layout["calibration"]
    texts = {name: str(value).lower().removesuffix(".0") for name, value in layout.items() if value}
    return dict.fromkeys(layout, "") | texts | {"language": options.language}


def mismatch(record: PrintRecord | None, layout: Layout) -> str:
    """Say how new cards would stand out in the marked kit's shuffled deck, if they would."""
    if record is None or not record.options:
        return ""
    size, had_backs = record.options["size"], is_switched_on(record.options["backs"])
    ways = [f"at another size ({SIZES[size].name})"] * (size != layout.size)
    ways += ["with backs" if had_backs else "without backs"] * (had_backs != layout.backs)
    return f"its kit was printed {' and '.join(ways)}, so these will not match." if ways else ""


def _said(given: Given, name: str) -> str:
    return next(filter(None, map(str.strip, given.get(name, ()))), "")


def _is_translated(order: Order, language: str) -> bool:
    known = {tag.lower() for tag in languages_of(order.release.pool)}
    return not known.isdisjoint({language.lower(), language.lower().partition("-")[0]})
