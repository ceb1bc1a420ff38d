"""Looking at a table and acting at it. Each function but `hint` gives the table's JSON."""

from collections.abc import Iterable, Sequence
from typing import Any

from django.conf import settings
from django.db import transaction
from django.utils import timezone

from decks.play.live import Live, keep, replayed, take
from decks.play.logs import log_of
from decks.play.models import Table
from decks.play.openings import opening_of, players_of
from decks.play.printed import in_sight
from decks.play.storage import load_view, recorded, standing
from engine.core.errors import ConflictError, over_limit
from engine.table.record import Moment, mismatch
from engine.table.sitting import Seen, Sitting

Json = dict[str, Any]


def show(table: Table) -> Json:
    return _shown(table, take(table))


def answer(table: Table, step: int, option: str | Sequence[str]) -> Json:
    """Several options are steps of one choice, and are taken all or not at all."""
    moments, sitting = _at_step(table, step)
    if len(moments) > (limit := settings.LIMITS.table_answers):
        raise over_limit(f"A game can have at most {limit:,} moves.", limit)
    seen = sitting.answer([option] if isinstance(option, str) else option)
    return _commit(table, moments, sitting, seen)


def concede(table: Table, step: int) -> Json:
    moments, sitting = _at_step(table, step)
    return _commit(table, moments, sitting, sitting.concede())


def undo(table: Table, step: int) -> Json:
    moments, _ = _at_step(table, step)
    earlier = moments[: _undo_target(moments, opening_of(table).rules.steps_of_a_move) + 1]
    return _commit(table, earlier, replayed(table, earlier), [])


def hint(table: Table) -> Json:
    live = take(table)
    advice = _running(table, live).hint()
    keep(table, live)
    return {"step": table.step} | advice


def _at_step(table: Table, step: int) -> tuple[list[Moment], Sitting[Any, Any]]:
    # Before `take`, so that a double click does not cost the game its place in memory.
    # After it too, since it may bring `table` up to date.
    if step == table.step:
        live = take(table)
        if step == table.step:
            return live.moments, _running(table, live)
    raise _stale()


def _stale() -> ConflictError:
    return ConflictError("stale_step", "The game has moved on since then. Read the table again.")


def _running(table: Table, live: Live) -> Sitting[Any, Any]:
    if table.status == Table.Status.FINISHED:
        raise ConflictError("game_over", "The game is over.")
    if live.sitting is None:
        raise ConflictError("read_only", f"{mismatch()} You can read it, or have a rematch.")
    return live.sitting


def _undo_target(moments: Sequence[Moment], steps_of_a_move: Sequence[str]) -> int:
    asked = [number for number, moment in enumerate(moments[:-1]) if moment.asked is not None]
    if not asked:
        raise ConflictError("nothing_to_undo", "You have given no answer yet.")
    if moments[-1].kind not in steps_of_a_move:
        while len(asked) > 1 and moments[asked[-1]].kind in steps_of_a_move:
            asked.pop()
    return asked[-1]


def _commit(
    table: Table, kept: list[Moment], sitting: Sitting[Any, Any], seen: Iterable[Seen]
) -> Json:
    """Of requests that came with the same step, the one that moves it in the database wins."""
    with recorded(seen) as new:
        fields = standing(sitting) | {"step": table.step + 1, "updated": timezone.now()}
        with transaction.atomic():
            if not Table.objects.filter(pk=table.pk, step=table.step).update(**fields):
                raise _stale()
            if new.moments:
                new.save(table, len(kept))
            else:
                table.moments.filter(number__gte=len(kept)).delete()
    for name, value in fields.items():
        setattr(table, name, value)
    return _shown(table, Live(kept + new.moments, sitting))


def _shown(table: Table, live: Live) -> Json:
    """This hands `live` back to memory."""
    moments, sitting, opening = live.moments, live.sitting, opening_of(table)
    view = sitting.view if sitting else load_view(table, len(moments) - 1)
    pending = sitting.question() if sitting else None
    keep(table, live)
    shown = opening.rules.cards_in(view) + (pending["revealed"] if pending else [])
    earlier = range(len(moments) - 2, -1, -1)
    last_answer = next((n for n in earlier if moments[n].asked == view["seat"]), -1)
    return {
        "id": str(table.pk),
        "step": table.step,
        "status": str(table.status),
        "game": opening.game,
        "release": table.release,
        "opponent": table.opponent,
        "seed": opening.seed if opening.shows_seed else None,
        "seats": opening.seats_to_json(players_of(table)),
        "warnings": list(opening.warnings),
        "view": view,
        "cards": in_sight(table.cards, shown),
        "pending": pending,
        "outcome": table.outcome,
        "log": log_of(moments, view["seat"], last_answer + 1),
        "can_undo": pending is not None and any(moments[n].asked is not None for n in earlier),
        "frame": moments[-1].frame,
    }
