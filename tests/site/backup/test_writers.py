"""Writers in several processes take turns. WRITES=200 makes it the long run."""

import os
from functools import partial

from cards.draft.editing import service
from cards.draft.editing.batch import Batch, CardEdit
from cards.models import Catalog
from cards.pools.draft_state import refresh_draft
from cards.pools.lookup import open_release
from decks.models import Revision
from tests.inside import inside
from tests.site.backup.helpers import MADE, api_of, fork, status_of

WRITES = int(os.environ.get("WRITES", 3))
CARDS = ["seal", "orca", "minke", "paper-heron"]


def write(card):
    for number in range(1, WRITES + 1):
        saved = api_of("player").patch(
            f"/api/v1/decks/{MADE['deck']}/", {"name": f"{card} {number}"}
        )
        assert saved.status_code == 200
        edit = CardEdit(slug=card, layer="race", values={"defense": 20 + number % 20})
        service.apply(Batch(cards=[edit]), None, "A race.")


def test_every_write_of_every_process_succeeds_and_is_kept(used):
    with inside(used):
        revision = Catalog.objects.get(game="animalia").revision
    writers = [fork(used, partial(write, card)) for card in CARDS]
    assert [status_of(writer) for writer in writers] == [0] * len(CARDS)
    with inside(used):
        names = Revision.objects.filter(deck__slug=MADE["deck"], number__gt=2).values_list("name")
        assert len(set(names)) == len(CARDS) * WRITES
        assert Catalog.objects.get(game="animalia").revision == revision + len(CARDS) * WRITES
        draft = open_release(None, "draft").pool
        assert {draft.cards[card].definition.defense for card in CARDS} == {20 + WRITES % 20}
        assert refresh_draft("animalia").hash == draft.hash
