import random
from itertools import combinations

import pytest

from cards.games.animalia.food_web import web as selection
from cards.games.animalia.food_web.drawing import narrow_layout, wide_layout
from cards.games.animalia.food_web.relation import food_relation
from cards.games.animalia.food_web.web import build_web
from cards.pools.lookup import open_release
from tests.cards.helpers import edit, pool_of, stack
from tests.decks.helpers import save

pytestmark = pytest.mark.django_db


def web(api, **params):
    return {card["slug"]: card for card in api.get("/api/v1/food-web/", params).json()["cards"]}


def foods(entries):
    return {entry["food"] for entry in entries}


def test_levels_climb_the_food_chain(api):
    cards = web(api)
    chain = ["kelp", "ice-krill", "sardine", "seal", "great-white-shark", "human-with-camera"]
    assert [cards[slug]["level"] for slug in chain] == [1, 2, 3, 4, 5, 6]
    assert cards["humpback"]["staple"] == "Small+Aquatic"
    assert "deep-sea" not in cards


def test_the_webs_links_are_the_relations(api):
    cards, pool = web(api), open_release().pool
    for slug, eater in cards.items():
        feeding = {s for s, c in cards.items() if foods(c["supplies"]) & foods(eater["needs"])}
        assert feeding == food_relation(pool).foods(pool.cards[slug]), slug


def test_proposals_are_marked(api, client):
    assert web(api)["orca"]["needs"][0] == {"food": "Kelp", "count": 2, "proposed": False}
    assert all(entry["proposed"] for entry in web(api)["herring"]["supplies"])
    assert "Herring<tspan>†" in client.get("/food-web/").text
    assert "<tspan>†" not in client.get("/food-web/?release=0.56").text


def test_a_decks_web_has_its_cards_and_their_tokens(owner, owner_api):
    deck = save(owner, "3 Oarweed\n2 Minke\n")
    copies = {slug: card["copies"] for slug, card in web(owner_api, deck=deck.slug).items()}
    assert copies == {"oarweed": 3, "minke": 2, "plankton-biomass": None}


def test_a_decks_web_says_what_nothing_feeds(client, owner):
    deck = save(owner, "4 Seal\n4 Rabbit\n4 Bush\n", visibility="unlisted")
    page = client.get("/food-web/", {"deck": deck.slug})
    assert [need.label for need in page.context["web"].unmet] == ["Small+Aquatic"]
    assert "No card in this deck is known to supply" in page.text


def test_a_private_decks_web_is_its_owners_alone(client, owner, stranger_api):
    slug = save(owner).slug
    assert stranger_api.get("/api/v1/food-web/", {"deck": slug}).json()["code"] == "unknown_deck"
    assert client.get("/food-web/", {"deck": slug}).status_code == 404
    assert "Adélie" not in client.get("/food-web/", {"q": f"in:{slug}"}).text
    client.force_login(owner)
    assert client.get("/food-web/", {"deck": slug}).status_code == 200
    assert 'class="food-web"' in client.get(f"/decks/{slug}/numbers/").text


def test_a_search_narrows_the_web_and_a_bad_one_is_explained(api, client):
    assert set(web(api, q="minke or oarweed")) == {"minke", "oarweed"}
    assert "No card here eats" in client.get("/food-web/", {"q": "t:event"}).text
    refused = client.get("/food-web/", {"q": "dmgg>3"})
    assert (refused.status_code, "dmgg" in str(refused.context["error"])) == (400, True)


@pytest.mark.usefixtures("open_draft")
def test_a_retired_card_leaves_the_web_and_names_stay_text(api, client):
    edit("seal", {"retired": True})
    edit("orca", {"name": '"><script>x</script>'})
    assert "seal" not in web(api, release="draft")
    assert "<script>x" not in client.get("/food-web/?release=draft").text


def test_too_many_cards_are_cut_off_and_it_is_said(api, client, monkeypatch):
    total = len(web(api))
    monkeypatch.setattr(selection, "MOST_CARDS", 30)
    answer = api.get("/api/v1/food-web/").json()
    assert (len(answer["cards"]), answer["omitted"]) == (30, total - 30)
    assert {"kelp", "bush", "tree"} < {card["slug"] for card in answer["cards"]}
    assert f"{total} cards are too many to draw" in client.get("/food-web/").text


def random_pool(seed):
    chance = random.Random(seed)
    yields = ["Small", "Large", "Aquatic", "Bird", "Insect", "Paragon"]
    columns = [*yields, "Kelp", "Blood", *map("+".join, combinations(yields, 2))]
    return pool_of(
        *(
            stack(
                f"card-{number}",
                f"{chance.choice(['Eel', 'Wolf ' * 30, '鯨' * 25])} {number}",
                cost=" ".join(f"[{c}]" for c in chance.sample(columns, chance.randrange(3))),
                **{"yield": dict.fromkeys(chance.sample(yields, chance.randrange(3)), 1)},
            )
            for number in range(chance.choice([1, 5, 40, 200]))
        )
    )


def apart(a, b):
    return a.x + a.width <= b.x or b.x + b.width <= a.x or a.bottom <= b.y or b.bottom <= a.y


@pytest.mark.parametrize("arrange", [wide_layout, narrow_layout])
@pytest.mark.parametrize("seed", range(8))
def test_every_card_is_drawn_once_and_nothing_overlaps(arrange, seed):
    pool = random_pool(seed)
    layout = arrange(build_web(pool, list(pool.cards.values()), {}), pool)
    drawn = [chip.member.card.slug for box in layout.boxes for chip in box.chips]
    assert sorted(drawn) == sorted(pool.cards)
    assert all(apart(a, b) for a, b in combinations(layout.boxes, 2))
    for box in layout.boxes:
        assert 0 <= box.x <= layout.width - box.width
        assert 0 <= box.y <= layout.height - box.height
        assert all(0 <= chip.x <= box.width - chip.width for chip in box.chips)
