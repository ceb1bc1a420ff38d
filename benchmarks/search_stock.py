"""The search benchmark's other side: a ModelViewSet over indexed tables, as DRF teaches it.

It gets every fair help. Text, addresses and rulings are stored ready in the card's row, so a page
takes two queries and no join, and its route comes first and is spared the ETag.
"""

import re
from typing import Any

from django.db import connection, models
from django.urls import clear_url_caches, path
from rest_framework import filters, pagination, serializers, viewsets
from rest_framework.request import Request

from animalia_site import urls

NUMBERS = ("damage", "defense", "corpse_value")
PLAIN_FILTERS = {"type", "family", "name__icontains", "text__icontains"} | {
    f"{field}__{lookup}" for field in NUMBERS for lookup in ("gte", "lte", "gt", "lt", "exact")
}


class StockCard(models.Model):
    """The ids follow the order of names."""

    slug = models.SlugField(unique=True)
    game = models.CharField(max_length=20)
    name = models.CharField(max_length=200, db_index=True)
    type = models.CharField(max_length=20, db_index=True)
    cost = models.CharField(max_length=200)
    damage = models.IntegerField(null=True, db_index=True)
    defense = models.IntegerField(null=True, db_index=True)
    corpse_value = models.IntegerField(null=True, db_index=True)
    family = models.CharField(max_length=200, null=True, db_index=True)  # noqa: DJ001
    species = models.CharField(max_length=200, null=True)  # noqa: DJ001
    basic = models.BooleanField(null=True)
    token = models.BooleanField()
    retired = models.BooleanField()
    copy_limit = models.IntegerField(null=True)
    free_text = models.TextField()
    text = models.TextField()
    plays = models.CharField(max_length=4)
    played_text = models.TextField()
    url = models.URLField()
    image_url = models.URLField()
    yields = models.JSONField(null=True)
    keywords = models.JSONField(null=True)
    traits = models.JSONField(null=True)
    resource_types = models.JSONField(null=True)
    abilities = models.JSONField(null=True)
    reading = models.JSONField(null=True)
    unread = models.JSONField()
    other_names = models.JSONField()
    rulings = models.JSONField()
    sources = models.JSONField()

    class Meta:
        app_label = "benchmarks"

    def __str__(self) -> str:
        return self.name


class StockTag(models.Model):
    """A Yield, keyword or cost symbol of a card, so that an index can find it."""

    card = models.ForeignKey(StockCard, models.CASCADE)
    kind = models.CharField(max_length=10)
    value = models.CharField(max_length=50)

    class Meta:
        app_label = "benchmarks"
        indexes = [models.Index(fields=["kind", "value", "card"], name="stock_tags")]

    def __str__(self) -> str:
        return self.value


class StockSerializer(serializers.ModelSerializer[StockCard]):
    class Meta:
        model = StockCard
        exclude = ["id", "yields"]

    def get_fields(self) -> dict[str, Any]:
        return super().get_fields() | {"yield": serializers.JSONField(source="yields")}


class StockFilter(filters.BaseFilterBackend):
    """What django-filter would ask of the database, without the cost of its forms."""

    def filter_queryset(self, request: Request, queryset: Any, view: object) -> Any:
        for name, value in request.query_params.items():
            tagged = StockTag.objects.values("card")
            if name in PLAIN_FILTERS:
                queryset = queryset.filter(**{name: value})
            elif name in ("yield", "keyword", "cost"):
                queryset = queryset.filter(pk__in=tagged.filter(kind=name, value=value))
            elif name == "not_keyword":
                queryset = queryset.exclude(pk__in=tagged.filter(kind="keyword", value=value))
        return queryset


class StockOrdering(filters.OrderingFilter):
    """Puts cards without the number last, as our search does. PostgreSQL would put them first."""

    def filter_queryset(self, request: Any, queryset: Any, view: Any) -> Any:
        names = self.get_ordering(request, queryset, view) or ["id"]
        keys = [models.F(n[1:]).desc(nulls_last=True) if n[0] == "-" else n for n in names]
        return queryset.order_by(*keys)


class StockPagination(pagination.PageNumberPagination):
    page_size_query_param = "page_size"


class StockViewSet(viewsets.ModelViewSet[StockCard]):
    queryset = StockCard.objects.order_by("id")
    serializer_class = StockSerializer
    filter_backends = [StockFilter, StockOrdering]
    ordering_fields = [*NUMBERS, "id"]
    pagination_class = StockPagination


def install(cards: list[dict[str, Any]]) -> None:
    with connection.schema_editor() as editor:
        editor.create_model(StockCard)
        editor.create_model(StockTag)
    rows = StockCard.objects.bulk_create(
        StockCard(**{"yields" if key == "yield" else key: value for key, value in card.items()})
        for card in cards
    )
    StockTag.objects.bulk_create(tag for row in rows for tag in _tags(row))
    urls.urlpatterns.insert(0, path("stock/cards/", StockViewSet.as_view({"get": "list"})))
    clear_url_caches()


def _tags(card: StockCard) -> list[StockTag]:
    symbols = re.findall(r"\[(\w+)\]", card.cost)
    kinds = {"yield": card.yields, "keyword": card.keywords, "cost": symbols}
    return [
        StockTag(card=card, kind=kind, value=value)
        for kind, values in kinds.items()
        for value in values or ()
    ]
