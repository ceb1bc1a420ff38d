"""The site's settings, with a throwaway data folder and tasks that run at once."""

import atexit
import os
import shutil
import tempfile

os.environ["ANIMALIA_HOME"] = tempfile.mkdtemp(prefix="animalia-tests-")
atexit.register(shutil.rmtree, os.environ["ANIMALIA_HOME"], ignore_errors=True)

from animalia_site.settings import *  # noqa: E402, F403

SECRET_KEY = "only for tests"
HUEY = {"name": "tests", "huey_class": "huey.MemoryHuey", "immediate": True, "results": False}
# Otherwise every test client would index all static files again.
WHITENOISE_AUTOREFRESH = True
