import pytest

from decks.lab import jobs, leases, tasks
from decks.models import Simulation


@pytest.fixture(autouse=True)
def no_worker(monkeypatch):
    monkeypatch.setattr(tasks, "play_a_chunk", lambda: None)
    monkeypatch.setattr(jobs, "SAMPLE_LOGS", 4)


@pytest.fixture
def finish():
    """Does the workers' job, and gives the latest simulation."""

    def finish():
        while leases.has_work():
            jobs.work_once(lambda: None)
        return Simulation.objects.first()

    return finish
