"""The API routes of the glossary, the rules sections and the reference sheet."""

from typing import Annotated

from django.http import HttpResponse
from django.urls import reverse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, extend_schema
from msgspec import Struct
from rest_framework import serializers as s
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from cards.pools.lookup import OpenRelease, release_for
from cards.reference.book import Book, Topic, book_of, search_topics, topic_named
from cards.reference.glossary import glossary
from cards.reference.sheet import PAPERS
from cards.reference.views import sheet_response
from cards.web.addresses import absolute_url, release_query
from cards.web.downloads import FileView
from cards.web.openapi import GAME, RELEASE, Serializer
from cards.web.rates import rate_limit
from cards.web.shapes import about, shape

_WORDS = OpenApiParameter("q", str, description="Words and quoted phrases that must all occur.")
_SHEET_PARAMETERS = [
    OpenApiParameter(
        "card",
        {"type": "array", "items": {"type": "string"}},
        explode=True,
        style="form",
        description="A slug, or a name for all its versions. Repeat it for each card.",
    ),
    OpenApiParameter("q", str, description="A search, whose cards are added. Empty: every card."),
    OpenApiParameter("paper", str, enum=PAPERS, default=PAPERS[0]),
    OpenApiParameter("rulings", bool, default=True, description="False: text and errata alone."),
    OpenApiParameter("rules", bool, default=False, description="Adds the rules sections."),
]


class RulesSection(Struct):
    slug: str
    chapter: str
    title: str
    text: Annotated[str, about("One paragraph a line. A bullet starts with `- `.")]
    mentions: Annotated[list[str], about("The slugs of the cards that it names.")]
    url: Annotated[str, about("Its page.")]


class GlossaryEntrySerializer(Serializer):
    slug = s.CharField(help_text="Its anchor on the glossary page.")
    term = s.CharField()
    section = s.CharField()
    meaning = s.CharField()
    search = s.CharField(help_text="A query for the cards concerned, or empty.")


class Glossary(APIView):
    @extend_schema(
        summary="Read the glossary",
        description="Keywords, symbols and terms, with the release's own numbers and Yields.",
        parameters=[GAME, RELEASE],
        responses=GlossaryEntrySerializer(many=True),
    )
    def get(self, request: Request) -> Response:
        entries = glossary(release_for(request).pool)
        return Response(GlossaryEntrySerializer(entries, many=True).data)


class RulesSectionList(APIView):
    @extend_schema(
        operation_id="rules_list",
        summary="Search the rules sections",
        description="For Oceans. There are none until a copy of its guide has been imported.",
        parameters=[_WORDS, GAME, RELEASE],
        responses=shape(list[RulesSection]),
    )
    def get(self, request: Request) -> Response:
        release = release_for(request)
        book = book_of(release)
        found = search_topics(book, request.query_params.get("q", ""))
        return Response([_section(request, release, book, topic) for topic in found])


class RulesSectionDetail(APIView):
    @extend_schema(
        summary="Read a rules section", parameters=[GAME, RELEASE], responses=shape(RulesSection)
    )
    def get(self, request: Request, slug: str) -> Response:
        release = release_for(request)
        book = book_of(release)
        return Response(_section(request, release, book, topic_named(book, slug)))


@rate_limit("downloads")
class ReferenceSheet(FileView):
    @extend_schema(
        operation_id="reference_sheet_retrieve",
        summary="Print a reference sheet",
        description="For Oceans: the chosen cards' text, errata and rulings, in three columns.",
        parameters=[*_SHEET_PARAMETERS, GAME, RELEASE],
        responses={(200, "application/pdf"): OpenApiTypes.BINARY},
    )
    def get(self, request: Request) -> HttpResponse:
        return sheet_response(request)


def _section(request: Request, release: OpenRelease, book: Book, topic: Topic) -> RulesSection:
    path = reverse("rules-section", args=[topic.slug]) + release_query(release.game, release.name)
    mentions = [card.slug for card in book.mentions([topic.text])]
    url = absolute_url(request, path)
    return RulesSection(topic.slug, topic.chapter, topic.title, topic.text, mentions, url)
