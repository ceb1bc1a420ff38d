"""The site as a WSGI application."""

import os
from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIEnvironment

from django.core.wsgi import get_wsgi_application

from animalia_site.bodies import measure_chunked_body

os.environ["DJANGO_SETTINGS_MODULE"] = "animalia_site.settings"
_django = get_wsgi_application()


def application(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
    if "chunked" in environ.get("HTTP_TRANSFER_ENCODING", "").lower():
        with measure_chunked_body(environ):
            return _django(environ, start_response)
    return _django(environ, start_response)
