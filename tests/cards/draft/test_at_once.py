"""Designers who save at the same moment, on a real server and the suite's kind of database."""

import json
from concurrent.futures import ThreadPoolExecutor
from urllib.error import HTTPError
from urllib.request import Request

import pytest

from tests.processes import http


@pytest.mark.thorough
def test_one_edit_of_a_card_wins_and_edits_of_other_cards_all_land(ready):
    with ready.serving() as server:
        token = ready.run("token", "ann", "--create", "--designer").stdout.strip()
        api = f"{server.url.rstrip('/')}/api/v1"
        headers = {"Authorization": f"Token {token}", "Content-Type": "application/json"}

        def save(slug, limit):
            body = {"values": {"copy_limit": limit}, "reason": "At once.", "based_on": 0}
            url, data = f"{api}/draft/cards/{slug}/", json.dumps(body).encode()
            try:
                with http.open(Request(url, data, headers, method="PATCH")) as response:
                    return response.status
            except HTTPError as error:
                with error:
                    return error.code

        def limit_of(slug):
            with http.open(
                Request(f"{api}/cards/{slug}/?release=draft", headers=headers)
            ) as response:
                return json.load(response)["copy_limit"]

        slugs = ["orca"] * 5 + ["seal", "kelp", "minke"]
        with ThreadPoolExecutor(len(slugs)) as designers:
            statuses = list(designers.map(save, slugs, range(len(slugs))))
        assert sorted(statuses[:5]) == [200, 409, 409, 409, 409]
        assert [limit_of(slug) for slug in slugs[4:]] == [statuses.index(200), 5, 6, 7]
