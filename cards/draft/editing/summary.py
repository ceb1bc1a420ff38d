"""A change in one line, for the history."""

from cards.draft.editing.workbench import Workbench
from cards.pools.draft_settings import LAYERS, describe_part
from cards.pools.resolved import ResolvedPool

_CARDS_NAMED = 3


def summarize(bench: Workbench, pool: ResolvedPool) -> str:
    edited, parts = bench.edited, bench.changed_parts
    names = {s: pool.cards[s].name if s in pool.cards else bench.name_of(s) for s in edited}
    added = [name for slug, name in names.items() if slug not in bench.before.cards]
    changed = [name for slug, name in names.items() if slug in bench.before.cards]
    others = list(dict.fromkeys(describe_part(key) for key in parts if key != LAYERS))
    phrases = [f"added {_some(added)}"] if added else []
    phrases += [f"changed {_some(changed)}"] if changed else []
    phrases += [f"changed {', '.join(others)}"] if others else []
    phrases += _layer_phrases(bench, name_new=not phrases)
    summary = "; ".join(phrases)
    return summary[:1].upper() + summary[1:]


def _some(names: list[str]) -> str:
    return ", ".join(names) if len(names) <= _CARDS_NAMED else f"{len(names):,} cards"


def _layer_phrases(bench: Workbench, name_new: bool) -> list[str]:
    before, after = dict(bench.part_before(LAYERS)), dict(bench.layers)
    phrases = [f"created the layer {name}" for name in after if name not in before and name_new]
    phrases += [
        f"switched the layer {name} {'on' if enabled else 'off'}"
        for name, enabled in after.items()
        if before.get(name, enabled) != enabled
    ]
    return phrases + ["reordered the layers"] * (list(after)[: len(before)] != list(before))
