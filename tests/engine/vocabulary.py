"""Lists the terms of the vocabulary, as a card's abilities can hold them."""

from msgspec import inspect as shapes

from engine.animalia.cards.abilities import Ability


def _terms(shape, found):
    if isinstance(shape, shapes.StructType) and shape.cls not in found:
        found.add(shape.cls)
        for field in shape.fields:
            _terms(field.type, found)
    for part in (*getattr(shape, "types", ()), *filter(None, [getattr(shape, "item_type", None)])):
        _terms(part, found)
    return found


TERMS = _terms(shapes.type_info(Ability), set())
PLAYED_TERMS = {term for term in TERMS if term.__struct_config__.tag != "unstated"}
