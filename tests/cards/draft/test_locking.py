"""A change is worked out before the write lock is taken, and is still all or nothing."""

import pytest
from django.db import connection

from cards.draft.editing import reverts, service, writing
from cards.draft.editing.batch import Batch, CardEdit
from cards.draft.editing.reverts import revert
from cards.files.importing.importer import apply_import
from cards.models import Change, DesignerId
from cards.pools.draft_state import refresh_draft
from cards.releases.publishing import Publication, publish
from engine.core.errors import ConflictError
from tests.cards.draft.helpers import NEWT, draft, edit, set_values, shown, undo
from tests.cards.files.helpers import asking, previewed

pytestmark = pytest.mark.django_db

NEWTS = "id,name,type,damage\n" + "".join(f"N{n},Newt {n},animal,1\n" for n in range(400))


def before_each_resolving(monkeypatch, action):
    resolve = service.resolve

    def watched(draft):
        action()
        return resolve(draft)

    for module in (service, reverts):
        monkeypatch.setattr(module, "resolve", watched)


def overtake_once(monkeypatch, action):
    waiting = [action]
    before_each_resolving(monkeypatch, lambda: waiting and waiting.pop()())


def test_an_import_and_its_revert_are_worked_out_in_no_transaction(monkeypatch):
    outside, depths, locked = len(connection.atomic_blocks), [], []
    before_each_resolving(monkeypatch, lambda: depths.append(len(connection.atomic_blocks)))

    def watch(execute, sql, *rest):
        if len(connection.atomic_blocks) > outside:
            locked.append(sql)
        return execute(sql, *rest)

    with connection.execute_wrapper(watch):
        report = apply_import(asking(NEWTS), None)
        revert("animalia", report["change"], None)
    assert depths == [outside, outside]
    # All that it writes is in the transaction, and no card's definition is read there.
    for table in ("cards_override", "cards_card", "cards_definition"):
        assert any(sql.startswith(f'INSERT INTO "{table}"') for sql in locked), table
    assert not [sql for sql in locked if 'FROM "cards_definition"' in sql]


def test_an_import_that_is_overtaken_builds_on_the_change_that_came_first(monkeypatch):
    overtake_once(monkeypatch, lambda: set_values("orca", defense=8))
    report = apply_import(asking("name,damage\nOrca,9"), None)
    assert [shown("orca", field)[0] for field in ("damage", "defense")] == [9, 8]
    assert Change.objects.get(uuid=report["change"]).number == 2
    assert draft().hash == refresh_draft("animalia").hash


def test_a_previewed_import_that_is_overtaken_is_refused(monkeypatch):
    preview = previewed(NEWTS)["preview"]
    overtake_once(monkeypatch, lambda: set_values("orca", defense=8))
    with pytest.raises(ConflictError, match="changed since that preview"):
        apply_import(asking(NEWTS), None, previewed=preview)
    assert (Change.objects.count(), DesignerId.objects.count()) == (1, 0)


def test_a_card_that_is_published_during_its_revert_is_retired_and_not_removed(monkeypatch):
    added = edit(values=NEWT)
    overtake_once(monkeypatch, lambda: publish("animalia", Publication("0.57")))
    undo(added)
    assert shown("newt", "retired")[0] is True


def test_a_change_that_is_always_overtaken_gives_up(monkeypatch):
    monkeypatch.setattr(service, "_LEAST_SECONDS", 0)
    damages = iter(range(10, 20))

    def work_out(draft):
        set_values("seal", damage=next(damages))
        return service.prepare(draft, Batch(cards=[CardEdit(values=NEWT)]), None, "")

    with pytest.raises(ConflictError, match="nothing was saved"):
        service.commit("animalia", work_out)
    assert "newt" not in draft().cards


def test_an_import_that_fails_at_the_last_step_shows_nowhere_and_can_be_repeated(monkeypatch):
    before = draft().hash
    with monkeypatch.context() as broken:
        broken.setattr(writing, "move_draft", lambda *_: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            apply_import(asking(NEWTS), None)
    assert draft().hash == refresh_draft("animalia").hash == before
    assert (Change.objects.count(), DesignerId.objects.count()) == (0, 0)
    assert len(apply_import(asking(NEWTS), None)["added"]) == 400
    assert shown("newt-7", "damage") == (1, "edits")
