from datetime import timedelta

import pytest
from django.db import OperationalError, connection
from django.utils import timezone
from huey.contrib.djhuey import HUEY

from decks.models import Simulation

pytestmark = pytest.mark.django_db


def health(client):
    answer = client.get("/healthz")
    parts = answer.json()
    assert (answer.status_code, parts.pop("status")) in [(200, "ok"), (503, "failing")]
    return answer.status_code, {part: state for part, state in parts.items() if state != "ok"}


def refuse(*_):
    raise OperationalError("password for ada")


def test_it_follows_the_database(client):
    assert health(client) == (200, {})
    with connection.execute_wrapper(refuse):
        assert health(client) == (503, {"database": "unavailable", "workers": "unknown"})


def test_it_follows_the_queue(client, monkeypatch):
    monkeypatch.setattr(HUEY.storage, "queue_size", refuse)
    assert health(client) == (503, {"queue": "unavailable"})


def test_workers_have_stalled_when_a_job_waits_and_none_plays(client):
    now, stalled = timezone.now(), (503, {"workers": "stalled"})
    earlier = now - timedelta(minutes=2)
    job = Simulation.objects.create(kind="goldfish", setup={}, games=200)
    assert health(client) == (200, {})
    Simulation.objects.update(created=earlier)
    assert health(client) == stalled
    Simulation.objects.update(served=now)
    assert health(client) == (200, {})
    Simulation.objects.update(served=earlier)
    job.chunks.create(start=0, stop=100, attempt=1, expires=now + timedelta(minutes=2))
    assert health(client) == (200, {})
    job.chunks.update(expires=earlier)
    assert health(client) == stalled
    Simulation.objects.update(status="cancelled")
    assert health(client) == (200, {})
