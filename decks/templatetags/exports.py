from django import template

from decks.lists.exports.formats import FORMATS, Format

register = template.Library()


@register.simple_tag
def export_formats() -> list[Format]:
    return list(FORMATS.values())
