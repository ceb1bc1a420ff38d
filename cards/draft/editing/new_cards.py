"""Gives each new card of a batch its identity."""

from collections.abc import Sequence

from cards.draft.editing.batch import CardEdit, Fault
from cards.draft.editing.slugs import ROUTE_WORDS, slug_choices
from cards.draft.editing.workbench import Workbench
from cards.names import SLUG, name_key
from cards.pools.draft_state import CardState, DraftCard


def identify(bench: Workbench, edits: Sequence[CardEdit]) -> list[str]:
    """Each edit's slug. Every card that can be edited is then on the workbench."""
    slugs = [edit.slug for edit in edits]
    bench.load(slugs)
    new = [index for index, edit in enumerate(edits) if edit.new or not edit.slug]
    if not new:
        return slugs
    bench.load(set(bench.catalog.cards.values_list("slug", flat=True)) - bench.before.cards.keys())
    taken = set(bench.before.cards)
    # Given slugs first, then cards before tokens, so that the order of the edits does not matter.
    for index in sorted(new, key=lambda i: (not edits[i].slug, bool(edits[i].values.get("token")))):
        slugs[index] = _claim(bench, edits[index], index, taken)
        taken.add(slugs[index])
    return slugs


def _claim(bench: Workbench, edit: CardEdit, index: int, taken: set[str]) -> str:
    name = edit.values.get("name")
    name = name if isinstance(name, str) else ""
    choices = [edit.slug] if edit.slug else slug_choices(name, bool(edit.values.get("token")))
    free = (s for s in choices if s not in taken and _may_reuse(bench.cards.get(s), name))
    slug = next(free, "")
    if not SLUG.fullmatch(slug) or slug in ROUTE_WORDS:
        message = f"“{edit.slug}” is taken, reserved or not lower-case words with hyphens."
        bench.faults.append(Fault(edit.slug, "slug", message, "invalid_slug", index))
        return edit.slug
    if "name" not in edit.values:
        bench.faults.append(Fault(slug, "name", "A new card needs a name.", edit=index))
    bench.cards.setdefault(slug, DraftCard(slug))
    return slug


def _may_reuse(absent: DraftCard | None, name: str) -> bool:
    """A card that is out of the draft keeps its slug for when it comes back under its name."""
    if absent is None or (absent.state == CardState() and not absent.proposal):
        return True
    said = [entry.values for entry in absent.state.overrides.values()]
    said += [absent.proposal.values] if absent.proposal else []
    return name_key(name) in {name_key(values.get("name") or "") for values in said}
