"""One record type renders an answer and describes it."""

import json
from dataclasses import dataclass
from typing import Annotated, Literal

import msgspec
from django.utils.html import escape
from django.utils.translation import gettext_lazy

from cards.web import shapes
from cards.web.paging import Page
from cards.web.shapes import JSONRenderer, about, add_shapes, shape


@dataclass
class Pod:
    size: int


class Sighting(msgspec.Struct, rename={"source": "from"}):
    """A whale that was seen."""

    source: Annotated[str, about("Where from.")]
    pod: Pod | None
    kind: Literal["orca", "minke"] | None
    place: tuple[int, int]


def test_a_record_is_rendered_under_its_public_names():
    answer = JSONRenderer().render({"results": [Sighting("shore", Pod(3), None, (1, 2))]})
    expected = {"from": "shore", "pod": {"size": 3}, "kind": None, "place": [1, 2]}
    assert json.loads(answer) == {"results": [expected]}


def test_a_record_is_described_in_the_dialect_of_openapi_3_0(monkeypatch):
    monkeypatch.setattr(shapes, "_shapes", [])
    schema = add_shapes({"paths": {"/": shape(list[Sighting])}, "components": {}})
    assert schema["paths"]["/"]["items"] == {"$ref": "#/components/schemas/Sighting"}
    sighting = schema["components"]["schemas"]["Sighting"]
    assert sighting["description"] == "A whale that was seen."
    assert sighting["properties"] == {
        "from": {"type": "string", "description": "Where from."},
        "pod": {"nullable": True, "allOf": [{"$ref": "#/components/schemas/Pod"}]},
        "kind": {"nullable": True, "enum": ["minke", "orca", None]},
        "place": {"type": "array", "minItems": 2, "maxItems": 2, "items": {"type": "integer"}},
    }


def test_a_pattern_is_described_as_other_languages_read_it(monkeypatch):
    monkeypatch.setattr(shapes, "_shapes", [])
    word = Annotated[str, msgspec.Meta(pattern=r"^[a-z]+\Z")]
    schema = add_shapes({"paths": {"/": shape(word)}, "components": {}})
    assert schema["paths"]["/"]["pattern"] == "^[a-z]+$"


def test_a_page_is_described_under_its_items_name(monkeypatch):
    monkeypatch.setattr(shapes, "_shapes", [])
    schema = add_shapes({"paths": {"/": shape(Page[Pod])}, "components": {}})
    assert schema["paths"]["/"] == {"$ref": "#/components/schemas/PodPage"}
    page = schema["components"]["schemas"]["PodPage"]
    assert page["required"] == ["count", "next", "previous", "results"]
    assert page["properties"]["results"]["items"] == {"$ref": "#/components/schemas/Pod"}


def test_ready_made_json_and_djangos_strings_are_rendered():
    answer = JSONRenderer().render([msgspec.Raw(b'{"a":1}'), escape("b"), gettext_lazy("c")])
    assert json.loads(answer) == [{"a": 1}, "b", "c"]


def test_a_shape_can_stand_alone_as_a_routes_responses(api):
    answers = api.get("/api/v1/schema/").json()["paths"]["/api/v1/releases/{name}/"]["get"]
    schema = answers["responses"]["200"]["content"]["application/json"]["schema"]
    assert schema == {"$ref": "#/components/schemas/CheckedRelease"}
