"""What the OpenAPI descriptions of answers, and their examples, are made of."""

from typing import Any

from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiExample
from rest_framework import serializers as s

Serializer = s.Serializer[Any]


class PageSerializer(Serializer):
    count = s.IntegerField()
    next = s.URLField(allow_null=True)
    previous = s.URLField(allow_null=True)


def words(**options: Any) -> s.ListField:
    return s.ListField(child=s.CharField(), **options)


def file_answers(*media_types: str) -> dict[tuple[int, str], OpenApiTypes]:
    """Clients parse a JSON or YAML file, so those are described as objects and not as bytes."""
    kinds = (media_type.partition(";")[0] for media_type in media_types)
    return {
        (200, kind): OpenApiTypes.OBJECT if kind.endswith(("json", "yaml")) else OpenApiTypes.BINARY
        for kind in kinds
    }


def request_example(name: str, body: object) -> OpenApiExample:
    return OpenApiExample(name, body, request_only=True)


def answer_example(name: str, body: object) -> OpenApiExample:
    return OpenApiExample(name, body, response_only=True)


def page_example(name: str, result: object) -> OpenApiExample:
    return answer_example(name, {"count": 1, "next": None, "previous": None, "results": [result]})
