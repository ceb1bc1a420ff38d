import gc
from dataclasses import replace

import pytest
from django.test import Client
from hypothesis import settings as hypothesis_settings
from rest_framework.test import APIClient

from engine.compiled.loading import is_compiled
from tests.cards.files.stand_in import stand_in  # noqa: F401
from tests.effort import THOROUGH
from tests.engine.both_ways import interpreted_run
from tests.inside import run_inside
from tests.processes import new_installation
from tests.promises.stored.format_1 import BACKUP

hypothesis_settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
hypothesis_settings.load_profile("seeded")
# With the stock threshold, much of the run goes into scanning modules and collected tests.
gc.set_threshold(50_000)


def pytest_collection_modifyitems(config, items):
    if not THOROUGH:
        slow = [item for item in items if item.get_closest_marker("thorough")]
        config.hook.pytest_deselected(items=slow)
        items[:] = [item for item in items if not item.get_closest_marker("thorough")]


def pytest_pyfunc_call(pyfuncitem):
    """Compiled code never sees a patch, so a test marked `interpreted` runs in another process."""
    if not (pyfuncitem.get_closest_marker("interpreted") and is_compiled()):
        return None
    output = interpreted_run(pyfuncitem.path)
    assert f"PASSED {pyfuncitem.nodeid}" in output.splitlines(), output
    return True


@pytest.fixture(scope="session")
def django_db_setup(django_db_setup, django_db_blocker):
    """The test database holds the shipped data. A `transaction=True` test would wipe it."""
    from cards.releases.install import install_shipped_data

    with django_db_blocker.unblock():
        install_shipped_data()


@pytest.fixture(scope="session")
def faces(tmp_path_factory, worker_id):
    """One cache of card faces for the whole run. Its files are named for what they show."""
    own = tmp_path_factory.getbasetemp()
    folder = (own if worker_id == "master" else own.parent) / "faces"
    folder.mkdir(exist_ok=True)
    return folder


@pytest.fixture(scope="session")
def template(faces, tmp_path_factory):
    """An installation just after its first use. Tests copy it, and never run it."""
    with new_installation(tmp_path_factory.mktemp("template")) as installation:
        assert installation.run("search", "orca").returncode == 0
        (installation.home / "faces").symlink_to(faces)
        yield installation


@pytest.fixture
def ready(template, tmp_path):
    """An installation of the test's own, with the shipped data and nothing else."""
    with new_installation(tmp_path, copy_of=template) as installation:
        yield installation


@pytest.fixture(scope="module")
def own_databases(django_db_blocker):
    """Lets a module's tests reach their installations through `tests.inside`."""
    with django_db_blocker.unblock():
        yield


@pytest.fixture(scope="session")
def populated(tmp_path_factory, django_db_blocker):
    """An installation restored from the stored backup. Tests copy it, and never change it."""
    with new_installation(tmp_path_factory.mktemp("populated")) as installation:
        with django_db_blocker.unblock():
            restored = run_inside(installation, "restore", BACKUP)
        assert (restored.returncode, restored.stderr) == (0, "")
        yield installation


@pytest.fixture
def used(populated, tmp_path_factory):
    """An installation of the test's own, with rows in every table."""
    with new_installation(tmp_path_factory.mktemp("used"), populated) as installation:
        yield installation


@pytest.fixture
def owner(django_user_model):
    return django_user_model.objects.create_user("owner")


@pytest.fixture
def stranger(django_user_model):
    return django_user_model.objects.create_user("stranger")


@pytest.fixture
def designer(django_user_model):
    return django_user_model.objects.create_user("designer", role="designer")


@pytest.fixture
def designer_client(designer):
    """A browser that is signed in as the designer."""
    client = Client()
    client.force_login(designer)
    return client


@pytest.fixture
def designer_api(designer):
    return APIClient(headers={"Authorization": f"Token {designer.issue_token()}"})


@pytest.fixture
def api(db):
    """An API client without a token."""
    return APIClient()


@pytest.fixture
def owner_api(owner):
    return APIClient(headers={"Authorization": f"Token {owner.issue_token()}"})


@pytest.fixture
def stranger_api(stranger):
    return APIClient(headers={"Authorization": f"Token {stranger.issue_token()}"})


@pytest.fixture
def open_draft(db):
    """The owner has opened the draft to everyone."""
    from animalia_site.accounts.draft_readers import set_draft_readers

    set_draft_readers("everyone")


@pytest.fixture
def set_limits(settings):
    """Changes limits for one test: `set_limits(page_size=5)`."""

    def change(**limits):
        settings.LIMITS = replace(settings.LIMITS, **limits)

    return change


@pytest.fixture
def hasty_expert(monkeypatch):
    """The expert has no budget, so a hint is the default bot's answer and takes no time."""
    monkeypatch.setattr("engine.search.racing.budget_from", lambda left: 0)
