from collections.abc import Mapping

from django import template

register = template.Library()


@register.filter
def values_of(mapping: Mapping[str, object]) -> list[object]:
    """For keys that users choose: in `mapping.values`, a template takes the key "values" first."""
    return list(mapping.values())
