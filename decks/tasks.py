"""The queue's tasks. The worker imports this module by its name."""

from uuid import UUID

from huey.contrib.djhuey import db_task

from decks.playtests.jobs import run_simulation


@db_task()  # type: ignore[untyped-decorator]
def simulate(pk: str) -> None:
    run_simulation(UUID(pk))
