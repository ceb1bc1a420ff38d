"""Checks and re-encodes designers' pictures, and keeps them in the data folder by their hash."""

import hashlib
import math
import re
import warnings
from contextlib import suppress
from functools import lru_cache
from io import BytesIO
from pathlib import Path
from typing import IO, cast

from django.conf import settings
from PIL import Image, ImageCms, ImageOps, TiffImagePlugin, UnidentifiedImageError

from cards.faces.files import write_whole
from cards.tabular.user_files import size_in_words
from engine.core.errors import InputError

# Named, because Pillow would hand some other formats to outside programs.
_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "TIFF", "BMP")
# Over 600 dpi across a card.
_LONGEST_SIDE = 1600
# The largest strip that a face shows.
_STRIP_INCHES = (58.2 / 25.4, 39 / 25.4)
_LEAST_PPI = 150
_SHARP_PPI = 300
_USUAL_WHITES = (1, 255, 32_767, 65_535, 2**31, 2**32)
DIGEST = re.compile(r"[0-9a-f]{64}")


def store_artwork(file: IO[bytes]) -> str:
    """Store a picture and return its digest.

    Only pixels are kept: no location, comment or appended data.
    """
    output = BytesIO()
    _decode(_read(file)).save(output, "JPEG", quality=90, subsampling=0, comment=b"")
    digest = hashlib.sha256(output.getvalue()).hexdigest()
    path = _path_of(digest)
    path.parent.mkdir(parents=True, exist_ok=True)
    write_whole(path, output.getvalue())
    return digest


def artwork_file(digest: str) -> Path | None:
    return path if DIGEST.fullmatch(digest) and (path := _path_of(digest)).is_file() else None


def artwork_warnings(digest: str) -> list[str]:
    """Return why a card's picture will not print well. Each sentence follows the card's name."""
    if not digest:
        return []
    if (file := artwork_file(digest)) is None:
        return ["its artwork is missing from the data folder."]
    width, height = _size_of(file)
    # A picture is enlarged until it covers the strip both ways.
    ppi = round(min(width / _STRIP_INCHES[0], height / _STRIP_INCHES[1]))
    if ppi >= _LEAST_PPI:
        return []
    wanted = " × ".join(f"{math.ceil(side * _SHARP_PPI / 10) * 10}" for side in _STRIP_INCHES)
    return [
        f"its artwork has {width} × {height} pixels, so it prints blurred, at about {ppi} ppi. "
        f"{wanted} would be sharp."
    ]


@lru_cache(maxsize=10_000)  # a file is named by its content
def _size_of(file: Path) -> tuple[int, int]:
    with Image.open(file) as picture:
        return picture.size


def _path_of(digest: str) -> Path:
    return Path(settings.DATA_HOME) / "artwork" / f"{digest}.jpg"


def _read(file: IO[bytes]) -> bytes:
    limit = settings.LIMITS.artwork_bytes
    content = file.read(limit + 1)
    if len(content) > limit:
        raise _too_large(size_in_words(limit), limit)
    return content


def _too_large(amount: str, limit: int) -> InputError:
    message = f"The picture is over the limit of {amount}."
    return InputError("artwork_too_large", message, limit=limit)


def _decode(content: bytes) -> Image.Image:
    limit = settings.LIMITS.artwork_pixels
    # Or Pillow's own limit would overrule a host who has raised ours.
    Image.MAX_IMAGE_PIXELS = max(limit, Image.MAX_IMAGE_PIXELS or 0)
    try:
        # Pillow warns of odd metadata, and of sizes that our own limit judges.
        with warnings.catch_warnings(action="ignore"):
            picture = Image.open(BytesIO(content), formats=_FORMATS)
            if picture.width * picture.height > limit:
                raise Image.DecompressionBombError
            return _for_print(picture)
    except Image.DecompressionBombError as error:
        raise _too_large(f"{limit:,} pixels", limit) from error
    except UnidentifiedImageError as error:
        message = "This file is not a PNG, JPEG, WebP, GIF, TIFF or BMP picture."
        if content.startswith(tuple(TiffImagePlugin.PREFIXES)):
            message = "This TIFF is damaged, or of a kind that cannot be read. Save it as a PNG."
        raise InputError("unreadable_artwork", message) from error
    except InputError:
        raise
    except Exception as error:
        # Each of Pillow's decoders has its own ways to fail on a damaged file.
        message = "The picture is damaged or cut short. Save it again from its source."
        raise InputError("unreadable_artwork", message) from error


def _for_print(picture: Image.Image) -> Image.Image:
    """Return the picture upright, in sRGB, and on white where it was transparent."""
    profile = picture.info.get("icc_profile")
    picture.load()
    # The pixels are sound by now. Damaged EXIF data only leaves them the way up that they are.
    with suppress(Exception):
        ImageOps.exif_transpose(picture, in_place=True)
    picture = _in_eight_bits(picture)
    if (scale := _LONGEST_SIDE / max(picture.size)) < 1:
        # Pillow's `thumbnail` can round a very thin picture down to no pixels.
        width, height = (max(1, round(side * scale)) for side in picture.size)
        picture = picture.resize((width, height), Image.Resampling.LANCZOS, reducing_gap=2.0)
    paper = Image.new("RGB", picture.size, "white")
    paper.paste(_in_srgb(picture, profile), mask=picture if picture.mode == "RGBA" else None)
    return paper


def _in_eight_bits(picture: Image.Image) -> Image.Image:
    if picture.mode.startswith(("I", "F")):
        return _deep_grey_in_eight_bits(picture)
    if picture.has_transparency_data:
        return picture.convert("RGBA")
    return picture if picture.mode in ("RGB", "L", "CMYK") else picture.convert("RGB")


def _deep_grey_in_eight_bits(picture: Image.Image) -> Image.Image:
    """Scale grey levels to 8 bits.

    A plain conversion would clip integers to white and floats to black.
    """
    tags = picture.tag_v2 if isinstance(picture, TiffImagePlugin.TiffImageFile) else {}
    bits = tags.get(TiffImagePlugin.BITSPERSAMPLE, (16,))[0]
    is_unsigned = tags.get(TiffImagePlugin.SAMPLEFORMAT, (1,))[0] == 1
    if is_unsigned and bits == 32:
        # Pillow holds them as signed, which makes the lighter half negative.
        levels = Image.frombytes("F", picture.size, picture.tobytes(), "raw", "F;32N")
    else:
        levels = picture if picture.mode == "F" else picture.convert("I").convert("F")
    black, white = (0, 2**bits - 1) if is_unsigned and bits <= 16 else _range_of(levels)
    scale = 255 / (white - black)
    grey = levels.point(lambda level: level * scale + (0.5 - black * scale)).convert("L")
    is_white_zero = tags.get(TiffImagePlugin.PHOTOMETRIC_INTERPRETATION) == 0
    return ImageOps.invert(grey) if is_white_zero else grey


def _range_of(levels: Image.Image) -> tuple[float, float]:
    """Return black and white for floats and wide integers, whose files do not state them."""
    darkest, lightest = cast(tuple[float, float], levels.getextrema())
    if not math.isfinite(lightest - darkest):
        message = "The picture has levels that are infinite or no number. Save it as a PNG."
        raise InputError("unreadable_artwork", message)
    # Levels that reach only a small part of a usual range were not meant for that range.
    usual = (white for white in _USUAL_WHITES if white / 16 < lightest <= white)
    return min(darkest, 0), next(usual, max(lightest, 1))


def _in_srgb(picture: Image.Image, profile: bytes | None) -> Image.Image:
    if profile:
        with suppress(ImageCms.PyCMSError):
            srgb = ImageCms.createProfile("sRGB")
            converted = ImageCms.profileToProfile(picture, BytesIO(profile), srgb, outputMode="RGB")
            picture = converted or picture
    return picture.convert("RGB")
