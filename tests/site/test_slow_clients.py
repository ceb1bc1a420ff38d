"""Clients that send or read slowly, against a real `animalia serve`."""

import json
import socket
from contextlib import ExitStack
from http.client import HTTPResponse
from urllib.parse import urlsplit

from tests.processes import PATIENCE, finish, http

UPLOAD = (
    b"POST /api/v1/decks/validate/ HTTP/1.1\r\nHost: localhost\r\nContent-Type: text/plain\r\n"
    b"Content-Length: 7\r\n\r\n4 Se"
)
LARGE = "static/drf_spectacular_sidecar/swagger-ui-dist/swagger-ui-bundle.js"


def send(server, request):
    connection = socket.socket()
    connection.settimeout(PATIENCE)
    connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 16_384)
    connection.connect(("127.0.0.1", urlsplit(server.url).port))
    connection.sendall(request)
    return connection


def read(connection):
    with HTTPResponse(connection) as response:
        response.begin()
        return response.status, response.read()


def test_half_sent_uploads_and_unread_answers_hold_nobody_up(installed):
    env = {"ANIMALIA_MAX_UPLOAD_PAUSE_SECONDS": "600"}
    download = f"GET /{LARGE} HTTP/1.1\r\nHost: localhost\r\n\r\n".encode()
    with installed.serving("--workers", "0", env=env) as server:
        with ExitStack() as stack:
            uploads = [stack.enter_context(send(server, UPLOAD)) for _ in range(100)]
            readers = [stack.enter_context(send(server, download * 5)) for _ in range(12)]
            with http.open(f"{server.url}api/v1/cards/?q=orca", timeout=PATIENCE) as answer:
                assert "Orca" in answer.read().decode()
            uploads[0].sendall(b"al\n")
            assert json.loads(read(uploads[0])[1])["zones"]["main"] == {"seal": 4}
            with http.open(server.url + LARGE, timeout=PATIENCE) as answer:
                assert read(readers[0]) == (200, answer.read())
        server.terminate()
        result = finish(server)
    assert (result.returncode, result.stderr) == (0, "")


def test_a_stalled_upload_is_told_so_and_odd_requests_are_answered(installed):
    env = {"ANIMALIA_MAX_UPLOAD_PAUSE_SECONDS": "1"}
    with installed.serving("--workers", "0", env=env) as server:
        with send(server, UPLOAD) as stalled:
            status, body = read(stalled)
        assert (status, json.loads(body)["code"]) == (408, "request_timeout")
        with send(server, UPLOAD.replace(b": 7", b": 999999999")) as huge:
            assert read(huge)[0] == 413
        for target, expected in [("/%ff/", 404), ("/api/v1/cards/?q=é", 200)]:
            with send(server, f"GET {target} HTTP/1.1\r\nHost: localhost\r\n\r\n".encode()) as odd:
                assert read(odd)[0] == expected
