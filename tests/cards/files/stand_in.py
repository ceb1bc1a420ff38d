"""An HTTPS server on loopback that stands in for Google Sheets, and the fixture that starts it."""

import ssl
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs, quote, urlsplit

import pytest

KEY = "1Kelp-feeds_the-Krill0123456789abcdefghijklm"
XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
SIGN_IN_PAGE = b'<!DOCTYPE html><html lang="en"><title>Sign in</title></html>'


class _Request(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests.append(self)
        self.server.routes.get(urlsplit(self.path).path, _not_found)(self)

    def send(self, status, body=b"", headers=()):
        self.send_response(status)
        for name, value in ({"Content-Length": len(body)} | dict(headers)).items():
            if value is not None:
                self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *arguments):
        pass


def _not_found(request):
    request.send(404, b"<html>Not found</html>", {"Content-Type": "text/html"})


class StandIn(ThreadingHTTPServer):
    """Holds one sheet, whose export redirects to its download as Google's does.

    `link` is the sheet's link from the Share button. A site in another process needs `env`.
    """

    def __init__(self, folder):
        # Every run of the tests loads this module, and few start a stand-in.
        import trustme

        super().__init__(("127.0.0.1", 0), _Request)
        authority = trustme.CA()
        authority.cert_pem.write_to_path(folder / "authority.pem")
        self.tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        authority.issue_cert("127.0.0.1").configure_cert(self.tls)
        self.host = f"127.0.0.1:{self.server_port}"
        self.url = f"https://{self.host}"
        self.link = f"{self.url}/spreadsheets/d/{KEY}/edit?usp=sharing"
        self.env = {
            "ANIMALIA_LINK_HOSTS": self.host,
            "SSL_CERT_FILE": str(folder / "authority.pem"),
            "no_proxy": "*",
        }
        self.routes, self.requests, self.tabs = {}, [], {}
        self.connections = 0
        self.stopped = threading.Event()

    def finish_request(self, request, client_address):
        self.connections += 1
        # A client that refuses the certificate or the reply hangs up.
        with suppress(OSError), self.tls.wrap_socket(request, server_side=True) as secured:
            super().finish_request(secured, client_address)

    def put(self, data, name="Cards.xlsx", tab=None):
        """Share and publish the sheet with this content, or give it that of one tab."""
        self.tabs[tab] = (name, data)
        self._answer_exports(self._export)
        self.routes["/download"] = self._download

    def link_to_tab(self, tab):
        return f"{self.url}/spreadsheets/d/{KEY}/edit?gid={tab}#gid={tab}"

    def unshare(self):
        """Refuse the sheet until the next `put`."""
        self._answer_exports(lambda request: request.send(401, SIGN_IN_PAGE))

    def answer(self, path, status, body=b"", headers=()):
        """Give a path a fixed reply, and return its address."""
        return self.handle(path, lambda request: request.send(status, body, headers))

    def handle(self, path, handler):
        self.routes[path] = handler
        return self.url + path

    def _answer_exports(self, handler):
        self.routes[f"/spreadsheets/d/{KEY}/export"] = handler
        self.routes[f"/spreadsheets/d/e/{KEY}/pub"] = handler

    def _export(self, request):
        query = urlsplit(request.path).query
        request.send(307, headers={"Location": f"{self.url}/download?{query}"})

    def _download(self, request):
        tab = parse_qs(urlsplit(request.path).query).get("gid")
        if not (found := self.tabs.get(tab and int(tab[0]))):
            request.send(400, b"<html>Unable to open the file</html>")
            return
        name, data = found
        disposition = f"attachment; filename=\"plain.xlsx\"; filename*=UTF-8''{quote(name)}"
        request.send(200, data, {"Content-Type": XLSX, "Content-Disposition": disposition})


@contextmanager
def standing_in(folder):
    """Run a stand-in. Use this where it must outlive one test, as beside a module's own site."""
    with StandIn(folder) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server
        finally:
            server.stopped.set()
            server.shutdown()


@pytest.fixture
def stand_in(tmp_path_factory, settings, monkeypatch):
    """A stand-in, which is the only host that this process may fetch from."""
    with standing_in(tmp_path_factory.mktemp("stand-in")) as server:
        settings.LINK_HOSTS = (server.host,)
        for variable, value in server.env.items():
            monkeypatch.setenv(variable, value)
        yield server
