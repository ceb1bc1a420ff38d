"""The site as an ASGI application, which is what `animalia serve` runs."""

from animalia_site import wsgi
from animalia_site.operations.serving.gateway import Gateway

# Enough that a few slow requests, such as long print jobs, leave threads for the rest.
_THREADS = 8

application = Gateway(wsgi.application, _THREADS)
