"""The searches and the changes in words that the pages' tables give as examples."""

import pytest

from cards.pools.lookup import open_release
from decks.lab.whatif.changes import read_change
from tests.docs.manual import PAGES

TITLES = {"animalia": "Animalia", "boss": "The Boss game", "oceans": "Oceans"}
SEARCHES = {game: PAGES["search.md"].row(title) for game, title in TITLES.items()}
CHANGES = {game: PAGES["lab.md"].row(TITLES[game]) for game in ("animalia", "boss")}


@pytest.mark.parametrize("game", SEARCHES)
def test_the_searches_run(api, game):
    answers = {q: api.get("/api/v1/cards/", {"game": game, "q": q}) for q in SEARCHES[game]}
    assert len(answers) > 5
    assert {q: answer.json() for q, answer in answers.items() if answer.status_code != 200} == {}


@pytest.mark.parametrize("game", CHANGES)
def test_the_changes_are_understood(db, game):
    tweaks = [read_change(sentence, open_release(game)) for sentence in CHANGES[game]]
    assert len(tweaks) > 5
