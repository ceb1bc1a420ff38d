"""What a guide's import says before the lists that any import prints."""

from collections.abc import Iterator

from cards.plugins.game import Values

_MOST_NAMED = 20


def guide_lines(report: Values) -> Iterator[str]:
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
        more = f" and {len(lacking) - _MOST_NAMED:,} more" * (len(lacking) > _MOST_NAMED)
        yield f"\nNot found in the guide, so without text: {', '.join(lacking[:_MOST_NAMED])}{more}"


def with_lists_shortened(report: Values) -> Values:
    """The first import gives every card its text, which would bury the rest of the report."""
    return report | {"lacking": [], "changed": list(filter(_is_noteworthy, report["changed"]))}


def _is_noteworthy(card: Values) -> bool:
    return any(one["field"] != "free_text" or one["before"]["value"] for one in card["fields"])
