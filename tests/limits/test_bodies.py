"""Requests that are too large, or that come in chunks and so do not say how large they are."""

import io
import json
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest

from animalia_site.bodies import measure_chunked_body
from tests.limits import bombs
from tests.limits.caps import MB, capped, dear


@pytest.mark.parametrize("path", ["/api/v1/draft/imports/", "/design/import/", "/accounts/login/"])
def test_a_stated_length_is_refused_before_the_body_is_read(client, path):
    answer = client.post(path, {"file": io.BytesIO(b"a")}, CONTENT_LENGTH=str(100 * MB + 1))
    assert answer.status_code == 413
    assert "104,857,600 bytes" in answer.text and "a card file 50 MB" in answer.text


def test_a_form_or_json_past_its_size_names_the_decklists_limit(doors):
    text = "x" * 3 * MB
    for said in doors.send("/api/v1/decks/", {"list": text}), doors.post("/decks/new/", list=text):
        assert said.startswith("413") and "at most 256 KB" in said


class Endless:
    def read(self, size):
        return bytes(size)


def test_an_endless_body_is_read_just_past_the_limit_and_not_into_memory():
    def measure():
        environ = {"wsgi.input": Endless()}
        with measure_chunked_body(environ):
            assert 100 * MB < int(environ["CONTENT_LENGTH"]) < 101 * MB

    capped(measure, megabytes=20)


def test_a_large_chunked_body_arrives_whole():
    data = bytes(range(256)) * 20_000
    environ = {"wsgi.input": io.BytesIO(data)}
    with measure_chunked_body(environ):
        assert environ["wsgi.input"].read(int(environ["CONTENT_LENGTH"])) == data


@dear
def test_chunks_through_the_real_server(ready):
    token = ready.run("token", "ann", "--create", "--designer").stdout.strip()

    def send(method, path, *chunks):
        connection = HTTPConnection(urlsplit(server.url).netloc)
        connection.request(method, path, iter(chunks), {"Authorization": f"Token {token}"})
        return json.load(connection.getresponse())

    artwork, picture = "/api/v1/draft/cards/orca/artwork/", bombs.png(10, 10)
    with ready.serving() as server:
        assert send("PUT", artwork, picture, bytes(20 * MB - len(picture)))["artwork"]
        assert send("PUT", artwork, picture, bytes(20 * MB))["limit"] == 20 * MB
        assert send("POST", "/api/v1/decks/validate/", b"1 Kelp", bytes(MB))["limit"] == 256 * 1024
        assert send("PUT", artwork, *[bytes(MB)] * 100, b"x")["code"] == "request_too_large"
