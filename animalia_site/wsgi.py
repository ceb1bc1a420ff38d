"""Django's half of the site. `asgi.py` puts the gateway in front of it."""

import os

from django.core.wsgi import get_wsgi_application

os.environ["DJANGO_SETTINGS_MODULE"] = "animalia_site.settings"
application = get_wsgi_application()
