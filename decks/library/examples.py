"""The example of a posted decklist."""

from drf_spectacular.utils import OpenApiExample

FIVE_SEALS = OpenApiExample(
    "A fifth Seal",
    "65 Kelp\n5 Seal\n3 Breeding Program",
    media_type="text/plain",
    request_only=True,
)
