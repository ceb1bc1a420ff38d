import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from cards.draft.editing.batch import Batch
from cards.draft.editing.service import apply
from cards.pools.lookup import open_release
from cards.releases import changelog
from tests.cards.releases.steps import NEWT, SHIPPED, change, changes, natures, publish

pytestmark = pytest.mark.django_db

PARSER = MarkdownIt("commonmark").enable(["strikethrough", "table"])
MARKUP = "**<b>[x](http://a.b)</b>_`@everyone"


def card_with(source):
    cards = open_release().pool.cards.values()
    return next(
        card for card in cards if card.sources.get("damage") == source and not card.is_invented
    )


@pytest.mark.usefixtures("open_draft")
def test_the_first_comparison_tells_real_values_from_changes_to_the_game(api):
    proposed, stated = card_with("proposal"), card_with("rulebook")
    for card in (proposed, stated):
        change(card.slug, "import", damage=99)
    publish("real")
    first = changes(api, "real")
    assert natures(first) == {(proposed.slug, "damage"): "filled", (stated.slug, "damage"): "game"}
    assert first["markdown"].split("###")[1:] == [
        f" Changes to the game's own values\n"
        f"- **{stated.name}**: Damage {stated.definition.damage} → 99\n\n",
        f" Real values in place of proposals and unknowns\n"
        f"- **{proposed.name}**: Damage {proposed.definition.damage}† → 99\n\n"
        f"† is a model-made proposal, not the game's own.\n",
    ]
    assert "is the baseline" in first["markdown"]
    change(proposed.slug, damage=98)
    later = changes(api)
    assert (later["from"], natures(later)) == ("real", {(proposed.slug, "damage"): "game"})
    assert "†" not in later["markdown"]
    assert "is the baseline" not in changes(api, "real", **{"from": "draft"})["markdown"]


@pytest.mark.usefixtures("open_draft")
def test_any_two_releases_compare_in_either_direction(api, client):
    change(**NEWT)
    change("orca", name="Blackfish")
    change("mayfly", retired=True)
    apply(Batch(format={"victory_target": 30}), None, "")
    forward, back = changes(api), changes(api, SHIPPED, **{"from": "draft"})
    newt = {"slug": "newt", "name": "Newt", "invented": False}
    assert forward["added"] == back["removed"] == [newt]
    assert forward["renamed"] == [{"slug": "orca", "name": "Blackfish", "former_name": "Orca"}]
    assert forward["retired"] == [{"slug": "mayfly", "name": "Mayfly", "invented": True}]
    assert "### Retired\n- **Mayfly†**\n" in forward["markdown"]
    assert "- Victory target 30 → 40\n" in back["markdown"]
    assert not back["retired"]
    page = client.get(f"/releases/0.56/changes/?from=draft&to={SHIPPED}", follow=True)
    assert 'href="/cards/newt/?release=draft"' in page.text
    assert f'href="/cards/orca/?release={SHIPPED}"' in page.text


def test_the_first_release_is_all_new_and_a_release_equals_itself(api):
    first = changes(api, "0.56")
    assert (first["from"], len(first["added"])) == (None, len(open_release(name="0.56").pool.cards))
    assert changes(api, "0.56", **{"from": "0.56"})["summary"] == "Nothing changed."


def test_markdown_comes_alone_when_asked_for(api):
    address, expected = f"/api/v1/releases/{SHIPPED}/changes/", changes(api, SHIPPED)["markdown"]
    for answer in (
        api.get(address, {"format": "markdown"}),
        api.get(address, HTTP_ACCEPT="text/markdown"),
    ):
        assert (answer["Content-Type"], answer.text) == ("text/markdown; charset=utf-8", expected)
    assert api.get(address, {"format": "pdf"}).status_code == 400


@pytest.mark.parametrize(
    "path", ["9/", "9/changes/", "0.56/changes/?from=9", "0.56/changes/?from=%00"]
)
def test_an_unknown_release_is_never_taken_for_the_default(api, client, path):
    assert api.get(f"/api/v1/releases/{path}").json()["code"] == "unknown_release"
    assert client.get(f"/releases/{path}").status_code == 404


def test_users_text_stays_text_in_the_changelog_and_on_pages(api, client):
    change(**NEWT | {"name": MARKUP, "family": MARKUP})
    change("seal", free_text=f"{MARKUP}\n# Big")
    publish("a_b_c", notes=f"# Hi\n1. {MARKUP}\n---\n\n    code\n[x]: /there")
    text = changes(api, "a_b_c")["markdown"]
    html = PARSER.render(text)
    assert not any(tag in html for tag in ("<a", "<b>", "<em", "<code", "<h1", "<hr", "<ol"))
    assert (html.count("<strong>"), html.count("<h2>"), html.count("[x](http://a.b)")) == (3, 1, 4)
    assert "@everyone" not in text
    for path in ("", "a_b_c/", "a_b_c/changes/"):
        page = client.get(f"/releases/{path}").text
        assert "&lt;b&gt;[x]" in page
        assert "<b>[x]" not in page


@given(st.text("ab1 \\`*_~|<>#&$[]()!:.-+=/;", min_size=1).map(lambda t: " ".join(t.split())))
@example("[a]: b")
@example("&amp;")
def test_a_line_of_notes_renders_as_it_was_typed(line):
    tokens = PARSER.parse(changelog._quote(line))
    inline = [child for token in tokens for child in token.children or ()]
    assert {child.type for child in inline} <= {"text"}
    assert "".join(child.content for child in inline) == line


def test_a_long_comparison_comes_in_pages_that_miss_no_card(client, monkeypatch):
    monkeypatch.setattr("cards.releases.views.ENTRIES_A_PAGE", 60)
    pages = [client.get("/releases/0.56/", {"page": n}).context["page"] for n in (1, 2)]
    assert [e.card.slug for page in pages for e in page] == list(
        open_release(name="0.56").pool.cards
    )


@pytest.mark.parametrize("count", [1, 8])
def test_the_list_of_releases_takes_as_many_queries_however_long(
    client, designer, count, django_assert_max_num_queries
):
    for number in range(count):
        publish(str(number), designer)
    open_release()
    with django_assert_max_num_queries(3):
        assert client.get("/releases/").text.count("by designer") == count


@pytest.mark.usefixtures("open_draft")
def test_a_new_word_stands_out_from_its_list(api):
    yields = open_release().pool.format.yields
    apply(Batch(format={"yields": [*yields, "Furry"]}), None, "")
    assert f"→ {len(yields) + 1} in all: added Furry\n" in changes(api)["markdown"]
