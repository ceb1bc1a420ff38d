"""Requests that are too large, or that come in chunks and so do not say how large they are."""

import asyncio
import io
import json
from http.client import HTTPConnection
from itertools import repeat
from urllib.parse import urlsplit

import pytest

from animalia_site.request_bodies import Receiver, refusal_of
from tests.limits import bombs
from tests.limits.caps import MB, capped


@pytest.mark.parametrize("path", ["/api/v1/draft/imports/", "/design/import/", "/accounts/login/"])
def test_a_stated_length_is_refused_before_the_body_is_read(client, path):
    answer = client.post(path, {"file": io.BytesIO(b"a")}, CONTENT_LENGTH=str(100 * MB + 1))
    assert answer.status_code == 413
    assert "104,857,600 bytes" in answer.text and "a card file 50 MB" in answer.text


def test_a_form_or_json_past_its_size_names_the_decklists_limit(visitor):
    text = "x" * 3 * MB
    for said in (
        visitor.send("/api/v1/decks/", {"list": text}),
        visitor.post("/decks/new/", list=text),
    ):
        assert said.startswith("413") and "at most 256 KB" in said


async def send_chunks(chunks, receiver=None, pause=0):
    """Returns the code of the refusal, if any, and the body that Django would read."""
    chunks, environ = iter(chunks), {}

    async def receive():
        await asyncio.sleep(pause)
        chunk = next(chunks, b"")
        return {"type": "http.request", "body": chunk, "more_body": bool(chunk)}

    async with (receiver or Receiver()).receiving(environ, receive):
        refusal = refusal_of(environ)
        return refusal and refusal.code, environ["wsgi.input"].read(int(environ["CONTENT_LENGTH"]))


def test_an_endless_body_is_read_just_past_the_limit_and_not_into_memory():
    def measure():
        chunks = repeat(bytes(MB), 1_000)
        assert asyncio.run(send_chunks(chunks)) == ("request_too_large", b"")
        assert len(list(chunks)) == 1_000 - 101

    capped(measure, megabytes=20)


def test_a_large_chunked_body_arrives_whole():
    chunks = [bytes(range(256)) * 1_000] * 20
    assert asyncio.run(send_chunks(chunks)) == (None, b"".join(chunks))


def test_a_body_that_trickles_is_given_up_and_a_slow_steady_one_is_not(set_limits):
    set_limits(upload_pause_seconds=0.5)
    assert asyncio.run(send_chunks(repeat(b"x"), pause=0.05)) == ("request_timeout", b"")
    assert asyncio.run(send_chunks([bytes(100)] * 12, pause=0.05)) == (None, bytes(1_200))


def test_large_uploads_share_a_bounded_room_and_small_ones_always_fit(set_limits):
    set_limits(card_file_bytes=MB, artwork_bytes=MB)
    receiver, large = Receiver(), [bytes(MB)] * 2

    async def crowd():
        bodies = [*[large] * 15, [b"a", b"b"]]
        return await asyncio.gather(*(send_chunks(body, receiver) for body in bodies))

    *others, small = asyncio.run(crowd())
    assert ({code for code, _ in others}, small) == ({None, "no_room"}, (None, b"ab"))
    assert asyncio.run(send_chunks(large, receiver))[0] is None


@pytest.mark.thorough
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
