import hashlib
import json
import os
import sys
import traceback
from zipfile import ZIP_DEFLATED, ZipFile

from django.apps import apps
from django.db import connection
from rest_framework.test import APIClient

from animalia_site.operations.backup.format import LEFT_OUT_APPS, MANIFEST
from tests.inside import inside
from tests.promises.stored.format_1 import BACKUP, record

MADE = record()


def api_of(role):
    return APIClient(headers={"Authorization": f"Token {MADE['tokens'][role]}"})


def rows_of(installation):
    """By model, as Django reads them. None for a database without tables."""
    with inside(installation):
        if not connection.introspection.table_names():
            return None
        return {
            model: list(model._base_manager.order_by("pk").values())
            for model in apps.get_models(include_auto_created=True)
            if model._meta.app_label not in LEFT_OUT_APPS
        }


def fork(installation, work):
    """Runs `work` in a process of its own, and returns its id."""
    if pid := os.fork():
        return pid
    try:
        with inside(installation):
            work()
    except BaseException:
        traceback.print_exc(file=sys.__stderr__)
        os._exit(1)
    os._exit(0)


def status_of(pid):
    return os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])


class Forgery:
    """A backup taken apart, to be changed and packed again."""

    def __init__(self, path=BACKUP):
        with ZipFile(path) as archive:
            self.files = {name: archive.read(name) for name in archive.namelist()}
        self.manifest = json.loads(self.files.pop(MANIFEST))

    def put(self, name, content):
        """With a digest that fits."""
        self.files[name] = content
        self.manifest["files"][name] = hashlib.sha256(content).hexdigest()

    def rows(self, table):
        columns = self.manifest["tables"][table]["columns"]
        lines = self.files[f"tables/{table}.jsonl"].splitlines()
        return [dict(zip(columns, json.loads(line), strict=True)) for line in lines]

    def change_first_row(self, table, **values):
        first, *rest = self.rows(table)
        lines = (json.dumps(list(row.values())) + "\n" for row in (first | values, *rest))
        self.put(f"tables/{table}.jsonl", "".join(lines).encode())

    def save(self, path, method=ZIP_DEFLATED):
        with ZipFile(path, "w", method, compresslevel=1) as archive:
            for name, content in (self.files | {MANIFEST: json.dumps(self.manifest)}).items():
                archive.writestr(name, content)
        return path
