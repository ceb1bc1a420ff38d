import ast
import json
import re

import msgspec

from engine.animalia.cards.abilities import Ability
from engine.animalia.cards.definition import parse_definition
from engine.animalia.cards.format import Format
from engine.animalia.cards.vocabulary_page import reference_page
from engine.core.yaml_text import read_documents
from tests.docs.manual import ROOT, text_of
from tests.engine.shipped import playtest_pool


def test_the_reference_page_is_current():
    page = text_of("vocabulary.md")
    assert page == reference_page(), "run `make docs`"


def test_the_reference_page_names_every_term_field_and_word():
    schema = msgspec.json.schema(Ability)["$defs"]
    fields = {name for term in schema.values() for name in term["properties"]}
    lists = re.findall(r'"enum": (\[.*?\])', json.dumps(schema))
    names = fields | {word for words in lists for word in json.loads(words)}
    assert {"at_most", "be_hunted", "lure", "this_leaves", "that_much"} < names
    assert names - set(re.findall(r"`(\w+)`", reference_page())) == set()


def test_the_reference_pages_example_is_a_valid_card():
    [fields] = read_documents(re.search(r"```yaml\n(.*?)```", reference_page(), re.DOTALL)[1])
    card = parse_definition({"slug": "a", "name": "A", "type": "animalia"} | fields, Format())
    assert card.abilities[0].optional


def test_no_rule_or_bot_names_a_card():
    cards = playtest_pool().definitions.values()
    # The Main Deck is called the Zoo too.
    names = {word for card in cards for word in (card.slug, card.name)} - {"zoo", "Zoo"}
    pattern = re.compile(rf"\b({'|'.join(map(re.escape, names))})\b")
    sources = [*ROOT.glob("engine/animalia/rules/**/*.py"), *ROOT.glob("engine/animalia/bots/*.py")]
    texts = [
        node.value
        for path in sources
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Constant) and isinstance(node.value, str)
    ]
    assert len(texts) > 100
    assert [text for text in texts if pattern.search(text)] == []
