"""The tables as they stand after any set of migrations, today's or an earlier version's."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cached_property

from django.core.management.sql import emit_post_migrate_signal
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.graph import MigrationGraph
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import Model

from engine.core.errors import InputError

# An app's label and a migration's name.
Migration = tuple[str, str]


class Schema:
    def __init__(self, graph: MigrationGraph, migrations: Iterable[Migration]) -> None:
        self.graph = graph
        self.migrations = frozenset(migrations)

    @property
    def is_empty(self) -> bool:
        return not self.migrations

    @property
    def missing(self) -> set[Migration]:
        """The migrations that it still lacks."""
        return self.graph.nodes.keys() - self.migrations

    @cached_property
    def tables(self) -> dict[str, type[Model]]:
        """The models by table name, with the fields of that time and none of their methods."""
        state = self.graph.make_state(sorted(self.migrations))
        models = state.apps.get_models(include_auto_created=True)
        return {model._meta.db_table: model for model in models if not model._meta.proxy}


def latest_schema() -> Schema:
    graph = MigrationLoader(None).graph
    return Schema(graph, graph.nodes)


def stored_schema() -> Schema:
    loader = MigrationLoader(connection)
    applied, known = loader.applied_migrations.keys(), loader.graph.nodes.keys()
    if any(app in loader.migrated_apps for app, _ in applied - known):
        message = "The database was written by a newer Animalia Workshop. Upgrade this one."
        raise InputError("database_too_new", message)
    return Schema(loader.graph, applied & known)


@contextmanager
def all_or_nothing() -> Iterator[None]:
    """Open a transaction in which tables can be made, changed and dropped."""
    with connection.constraint_checks_disabled(), transaction.atomic():
        yield


@contextmanager
def creating_tables(schema: Schema) -> Iterator[None]:
    """Create a schema's tables, and record its migrations as applied.

    Rows can be added inside, in any order: references are checked at the end.

    Replaying the migrations one by one would give the same tables, in ten times as long.
    """
    with connection.schema_editor() as editor:
        for model in schema.tables.values():
            if not model._meta.auto_created:
                editor.create_model(model)
        yield
    recorder = MigrationRecorder(connection)
    for app, name in sorted(schema.migrations):
        recorder.record_applied(app, name)


def drop_tables(schema: Schema) -> None:
    """Drop the site's tables, and leave others such as the queue's."""
    with connection.schema_editor() as editor:
        for table in (*schema.tables, MigrationRecorder.Migration._meta.db_table):
            if table in connection.introspection.table_names():
                editor.execute(editor.sql_delete_table % {"table": editor.quote_name(table)})


def apply_missing_migrations() -> None:
    """Migrate as Django's `migrate` does, but inside `all_or_nothing`."""
    # PostgreSQL cannot alter a table while checks of an earlier migration's rows are pending.
    executor = MigrationExecutor(connection, lambda *_: connection.check_constraints())
    targets = executor.loader.graph.leaf_nodes()
    if plan := executor.migration_plan(targets):
        executor.migrate(targets, plan)
    emit_post_migrate_signal(verbosity=0, interactive=False, db=connection.alias)
