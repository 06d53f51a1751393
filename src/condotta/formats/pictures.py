"""A picture as a phone or a scanner sends it, made small and safe to show."""

import struct
from io import BytesIO
from typing import Final, NamedTuple

from PIL import Image, ImageOps

from condotta.formats.limits import LARGEST_FILE

MOST_PIXELS: Final = 40_000_000
KINDS: Final = ("JPEG", "PNG", "WEBP")

# The longest side that is kept.
PHOTOGRAPH: Final = 1600
MAP: Final = 4096
"""Enough to zoom in on, and no more than a phone will draw."""


class Picture(NamedTuple):
    jpeg: bytes
    width: int
    height: int


class NotAPicture(ValueError):
    pass


class PictureTooLarge(ValueError):
    pass


def read_picture(data: bytes, longest_side: int = PHOTOGRAPH) -> Picture:
    """A new JPEG, the right way up. Nothing else survives, such as where it was taken."""
    if len(data) > LARGEST_FILE:
        raise PictureTooLarge
    try:
        # Opening reads only the header.
        with Image.open(BytesIO(data), formats=KINDS) as picture:
            if picture.width * picture.height <= MOST_PIXELS:
                picture.draft(None, (longest_side, longest_side))
                ImageOps.exif_transpose(picture, in_place=True)
                return _as_jpeg(_in_eight_bits(picture), longest_side)
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        pass
    except (OSError, SyntaxError, ValueError, EOFError, struct.error) as error:
        raise NotAPicture from error
    raise PictureTooLarge


def _in_eight_bits(picture: Image.Image) -> Image.Image:
    """Converting a scanner's 16-bit greys would clip nearly all of them to white."""
    return picture.point(lambda grey: grey / 257) if picture.mode == "I;16" else picture


def _as_jpeg(picture: Image.Image, longest_side: int) -> Picture:
    picture = picture.convert("RGBA")
    picture.thumbnail((longest_side, longest_side))
    on_white, jpeg = Image.new("RGB", picture.size, "white"), BytesIO()
    on_white.paste(picture, mask=picture)
    on_white.save(jpeg, "JPEG", quality=85)
    return Picture(jpeg.getvalue(), *on_white.size)
