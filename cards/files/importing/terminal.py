"""Writes an import's report as plain text."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence

from cards.files.importing.report import split_wordings
from cards.plugins.game import Values
from cards.sources import PARTIAL, PROPOSAL
from engine.core.schema import PROPOSAL_MARK

_MOST_NAMED = 20
_MOST_LISTED = 200
_BASELINE = (
    "Once the real list is in, run `animalia publish NAME` before you change any card. "
    "That release is the baseline, so later comparisons show real changes only."
)
_CHOICES = {None: "not yet chosen", "sheet": "the file's holds", "draft": "the draft's holds"}
_SHARES = {"all": "whole", "part": "in part", "none": "not at all"}
_DECISIONS = {None: "is a new card, but is near", "same": "is taken as", "rename": "renames"}


def report_text(report: Values) -> str:
    lines = [line for file in report["files"] for line in _file(file)]
    if sheet := report["sheet"]:
        how = f"merged with its import of {sheet['synced'][:10]}" if sheet["synced"] else "new"
        lines.append(f"Sheet “{sheet['name']}”: {how}.")
    lines += report["notices"]
    lists = report
    if "guide" in report:
        lines += _guide(report)
        # The cards that only gain their text would bury a first import's report.
        lists = report | {"lacking": [], "changed": list(filter(_is_noteworthy, report["changed"]))}
    lists = lists | split_wordings(report)
    for key, title, word in _SECTIONS:
        lines += _section(title, lists[key], word)
    return "\n".join([*lines, "", *_totals(report), _next_step(report)])


def _guide(report: Values) -> Iterator[str]:
    """Yield what a guide's import says before the lists that any import prints."""
    guide = report["guide"]
    if guide["updated"]:
        yield f"  Last updated: {guide['updated']}"
    yield "  " + ", ".join(f"{one['label']}: {one['count']:,}" for one in guide["types"])
    counts = f"Rulings: {guide['rulings']:,}, errata: {guide['errata']:,}"
    yield f"  {counts}, rules sections: {len(guide['sections']):,}"
    yield f"  Against the draft: {guide['new']:,} of those new, {guide['withdrawn']:,} withdrawn"
    yield f"  Lines of introduction and the like, left out: {len(guide['left_out']):,}"
    yield (
        "\nLines that could not be placed:"
        if guide["unplaced"]
        else "  Every other line was placed."
    )
    for one in guide["unplaced"]:
        yield f"  Line {one['line']}: “{one['text']}” {one['cause']}"
    if lacking := [card["name"] for card in report["lacking"]]:
        yield f"\nNot found in the guide, so without text: {_some(lacking)}"


def _is_noteworthy(card: Values) -> bool:
    return any(one["field"] != "free_text" or one["before"]["value"] for one in card["fields"])


def _file(file: Values) -> Iterator[str]:
    rows = file["rows"]
    yield f"{file['name']}: {rows:,} card{'s' * (rows != 1)}, into layer {file['layer']}"
    translated = (c for c in file["columns"] if c["field"] not in (None, c["header"].lower()))
    if listed := ", ".join(f"{c['header']} > {c['field']}" for c in translated):
        yield f"  Read as: {listed}"
    if ignored := ", ".join(file["ignored_columns"]):
        yield f"  Ignored columns (see --map): {ignored}"
    for one in file["encodings"]:
        yield f"  With --encoding {one['encoding']}: “{one['sample']}”{' (used)' * one['used']}"


def _section(title: str, items: Sequence[Values], word: Callable[[Values], str]) -> Iterator[str]:
    if items:
        yield f"\n{title}:"
    yield from (f"  {word(item)}" for item in items[:_MOST_LISTED])
    if more := len(items[_MOST_LISTED:]):
        yield f"  And {more:,} more, which --json lists."


def _changed(card: Values) -> str:
    return "\n    ".join([card["name"], *map(_field, card["fields"])])


def _renamed(card: Values) -> str:
    doubt = " (if it is another card: --new)" if card["assumed"] else ""
    return f"{card['was']} -> {card['name']}{doubt}"


def _field(change: Values) -> str:
    before, after = change["before"], change["after"]
    if change["kind"] == "confirmed":
        return f"{change['label']}: {_side(after)} (confirmed)"
    return f"{change['label']}: {_side(before)} -> {_side(after)}"


def _side(side: Values) -> str:
    text: str = side["text"].replace("\n", " / ")
    is_unmarked = side["source"] == PROPOSAL and not text.endswith(PROPOSAL_MARK)
    if side["source"] == PARTIAL:
        return f"{text} +?"
    return text + PROPOSAL_MARK if is_unmarked else text


def _played(card: Values) -> str:
    return str(card["played_text"]).replace("\n", " / ") or "no abilities"


def _not_whole(card: Values) -> str:
    lines = [f"{card['name']} plays as: {_played(card)}"]
    for part in card["unread"]:
        lines.append(f"Not played: “{' '.join(part['text'].split())}” {part['reason']}")
        if part["suggestion"]:
            lines.append(f"  Try: “{part['suggestion']}”")
    return "\n    ".join(lines)


def _token(token: Values) -> str:
    makers = [card["name"] for card in token["made_by"]]
    return f"{token['name']}: {token['summary']} (made by {_some(makers)})"


def _some(names: Sequence[str]) -> str:
    more = f" and {len(names) - _MOST_NAMED:,} more" * (len(names) > _MOST_NAMED)
    return ", ".join(names[:_MOST_NAMED]) + more


def _word(new: Values) -> str:
    return f"{new['word']} ({new['place']})"


def _near_miss(miss: Values) -> str:
    candidates = " or ".join(card["name"] for card in miss["candidates"])
    verb = _DECISIONS[miss["decision"]]
    return f"“{miss['name']}” {verb} {candidates} ({miss['place']})"


def _cell_line(cell: Values) -> str:
    return f"{cell['name']}, {cell['label']}: {cell['value']}"


def _difference(cell: Values) -> str:
    values = f"{cell['in_draft']} in the draft, {cell['in_file']} in the file"
    return f"{cell['name']}, {cell['label']} ({cell['key']}): {values}; {_CHOICES[cell['choice']]}"


_SECTIONS: Sequence[tuple[str, str, Callable[[Values], str]]] = (
    ("added", "Added", lambda card: f"{card['name']}: {card['summary']}"),
    ("changed", "Changed", _changed),
    ("renamed", "Renamed", _renamed),
    (
        "recognised",
        "Known by another name (if it is another card: --new)",
        lambda card: f"{card['typed']} is {card['name']}",
    ),
    ("removed", "Removed", lambda card: card["name"] + " (retired)" * card["retired"]),
    ("spared", "Without a row, but staying", lambda card: f"{card['name']}: {card['reason']}"),
    ("tokens", "New tokens, from the cards' text", _token),
    ("whole", "Text that plays whole, as", lambda card: f"{card['name']}: {_played(card)}"),
    ("not_whole", "Text that does not play whole", _not_whole),
    ("extras", "New names, printings and rulings", lambda one: f"{one['name']}: {one['text']}"),
    ("format", "Format", _field),
    ("conflicts", "Conflicts with the draft (see --prefer and --choose)", _difference),
    ("kept", "Changed in the draft and not in the file (see --choose)", _difference),
    (
        "contradictions",
        "Against the rulebook",
        lambda cell: f"{_cell_line(cell)}, where the rulebook has {cell['rulebook']}",
    ),
    (
        "hidden",
        "Hidden by a higher layer",
        lambda cell: f"{_cell_line(cell)}, but layer {cell['by']} has {cell['showing']}",
    ),
    (
        "unplayable",
        "Not playable for lack of a value",
        lambda card: f"{card['name']}: {', '.join(card['missing'])}",
    ),
    (
        "lacking",
        "Not in the files (--retire retires them, --keep spares one)",
        lambda card: card["name"] + " (retired)" * card["retired"],
    ),
    ("near_misses", "Familiar names (see --same and --rename)", _near_miss),
    ("unknown_yields", "New Yields (they need --add-yields)", _word),
    ("unknown_keywords", "New print-only keywords (they need --add-keywords)", _word),
)


def _totals(report: Values) -> Iterator[str]:
    kinds = ["added", "changed", "unchanged", *(k for k in ("renamed", "removed") if report[k])]
    yield ", ".join(f"{len(report[kind]):,} {kind}" for kind in kinds) + "."
    if shares := Counter(card["plays"] for card in report["wordings"]):
        counts = (f"{shares[key]:,} {words}" for key, words in _SHARES.items() if shares[key])
        yield f"Cards whose text plays: {', '.join(counts)}."


def _next_step(report: Values) -> str:
    if not report["ready"]:
        return "This is a preview, and it cannot be applied as it stands."
    if not report["changes_draft"] and report["remembers"]["rows"]:
        saved = "The sheet is" if report["applied"] else "With --apply, the sheet is"
        return f"The draft stays as it is. {saved} remembered as it is now."
    if not report["changes_draft"] and (report["kept"] or report["conflicts"]):
        return "Nothing to import: the draft's values stay."
    if not report["changes_draft"]:
        return "The draft already says all of this."
    if not report["applied"]:
        exactly = f"--apply --preview {report['preview']} refuses if anything has changed by then"
        return f"This is a preview: nothing was saved. --apply imports it.\n{exactly}."
    if report["is_shown"]:
        return "Imported into the draft, which is what the site shows."
    if report["needs_baseline"]:
        return f"Imported into the draft.\n{_BASELINE}"
    return "Imported into the draft. To release it: animalia publish NAME"
