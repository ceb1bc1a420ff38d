"""What the OpenAPI descriptions of answers, and their examples, are made of."""

from typing import Any

from drf_spectacular.utils import OpenApiExample
from rest_framework import serializers as s

Serializer = s.Serializer[Any]


class PageSerializer(Serializer):
    count = s.IntegerField()
    next = s.URLField(allow_null=True)
    previous = s.URLField(allow_null=True)


def words(**options: Any) -> s.ListField:
    return s.ListField(child=s.CharField(), **options)


def request_example(name: str, body: object) -> OpenApiExample:
    return OpenApiExample(name, body, request_only=True)


def answer_example(name: str, body: object) -> OpenApiExample:
    return OpenApiExample(name, body, response_only=True)


def page_example(name: str, result: object) -> OpenApiExample:
    return answer_example(name, {"count": 1, "next": None, "previous": None, "results": [result]})
