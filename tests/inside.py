"""Points this process at an installation, which spares a test the second that a start takes."""

import io
import os
import subprocess
import sys
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from unittest import mock

from django.contrib.contenttypes.models import ContentType
from django.db import ConnectionHandler, connections
from django.test import override_settings

from animalia_site import environment
from animalia_site.cli.main import main
from animalia_site.data_folder import prepare_home, read_secret_key
from cards.pools.store import forget_pools


@contextmanager
def inside(installation):
    """Models, the test client and the settings are the installation's, with real commits.

    A test that calls it needs the fixture `own_databases`.
    """
    home, usual = installation.home, connections["default"]
    prepare_home(home)
    variables = {"ANIMALIA_HOME": str(home), "DATABASE_URL": installation.database_url}
    with (
        mock.patch.dict(os.environ, variables),
        mock.patch.dict(connections.settings, _database_settings(home)),
        override_settings(DATA_HOME=home, SECRET_KEY=read_secret_key(home)),
    ):
        connections["default"] = own = connections.create_connection("default")
        _forget()
        try:
            yield
        finally:
            own.close()
            connections["default"] = usual
            _forget()


def run_inside(installation, *arguments):
    """As `installation.run`."""
    with (
        inside(installation),
        mock.patch.object(sys, "argv", ["animalia", *map(str, arguments)]),
        mock.patch("django.setup"),
        redirect_stdout(io.StringIO()) as stdout,
        redirect_stderr(io.StringIO()) as stderr,
    ):
        try:
            status = main()
        except SystemExit as stop:
            status = stop.code
    return subprocess.CompletedProcess(arguments, status, stdout.getvalue(), stderr.getvalue())


def _database_settings(home):
    return ConnectionHandler({"default": environment.database(home)}).settings


def _forget():
    """Otherwise what one database holds could pass for another's."""
    ContentType.objects.clear_cache()
    forget_pools()
