"""Django's half of the site. `asgi.py` puts the gateway in front of it."""

import gc
import os

from django.core.wsgi import get_wsgi_application

# A pool is many objects that stay. By default, Python would search them for cycles again and again.
gc.set_threshold(50_000)

os.environ["DJANGO_SETTINGS_MODULE"] = "animalia_site.settings"
application = get_wsgi_application()
