"""Pictures with damaged metadata, or with more than eight bits a level."""

import struct
from io import BytesIO

import pytest
from PIL import Image

from cards.faces.artwork import artwork_file, store_artwork
from engine.core.errors import InputError


def stored(content):
    with Image.open(artwork_file(store_artwork(BytesIO(content)))) as picture:
        return picture.convert("L")


def grey_tiff(code, levels, white_is_zero=False):
    """One row, with a band of 16 pixels for each level. `code` is its type for `struct`."""
    pixels = b"".join(struct.pack(f"<{code}", level) * 16 for level in levels)
    kind = 3 if code in "fd" else 2 if code.islower() else 1
    tags = {256: 16 * len(levels), 257: 1, 258: 8 * struct.calcsize(code), 259: 1}
    tags |= {262: int(not white_is_zero), 273: 8, 278: 1, 279: len(pixels), 339: kind}
    entries = b"".join(struct.pack("<HHII", tag, 4, 1, value) for tag, value in tags.items())
    header = b"II*\0" + struct.pack("<I", 8 + len(pixels))
    return header + pixels + struct.pack("<H", len(tags)) + entries + bytes(4)


@pytest.mark.parametrize(
    "tiff",
    [
        grey_tiff("f", [0, 0.5, 1]),
        grey_tiff("f", [1, 0.5, 0], white_is_zero=True),
        grey_tiff("f", [0, 0.75, 1.5]),
        grey_tiff("f", [-1, 0, 1]),
        grey_tiff("f", [0, 128, 255]),
        grey_tiff("f", [0, 32_768, 65_535]),
        grey_tiff("H", [0, 32_768, 65_535]),
        grey_tiff("H", [65_535, 32_768, 0], white_is_zero=True),
        grey_tiff("i", [0, 128, 255]),
        grey_tiff("i", [0, 2**30, 2**31 - 1]),
        grey_tiff("I", [0, 2**31, 2**32 - 1]),
        grey_tiff("h", [-32_768, 0, 32_767]),
        grey_tiff("h", [0, 16_384, 32_767]),
    ],
    ids=range(13),
)
def test_deep_greys_keep_their_black_grey_and_white(tiff):
    picture = stored(tiff)
    assert [picture.getpixel((x, 0)) for x in (8, 24, 40)] == pytest.approx([0, 128, 255], abs=2)


@pytest.mark.parametrize(
    "tiff", [grey_tiff("f", [0, float("inf")]), grey_tiff("d", [0, 1])], ids="ab"
)
def test_a_tiff_that_cannot_be_shown_is_refused_with_a_way_out(tiff):
    with pytest.raises(InputError, match="Save it as a PNG"):
        stored(tiff)


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP"])
@pytest.mark.parametrize("exif", [b"Exif\0\0not a header", b"Exif\0\0II*\0"])
def test_damaged_exif_data_does_not_spoil_a_sound_picture(kind, exif):
    Image.new("RGB", (30, 20), "white").save(file := BytesIO(), kind, exif=exif)
    picture = stored(file.getvalue())
    assert (picture.size, picture.getextrema()) == ((30, 20), (255, 255))
