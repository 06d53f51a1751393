"""A photograph as a phone sends it, made small and safe to show."""

import struct
from io import BytesIO
from typing import Final

from PIL import Image, ImageOps

LARGEST_FILE: Final = 25_000_000
MOST_PIXELS: Final = 60_000_000
LONGEST_SIDE: Final = 1600
KINDS: Final = ("JPEG", "PNG", "WEBP")


class NotAPicture(ValueError):
    pass


class PictureTooLarge(ValueError):
    pass


def read_picture(data: bytes) -> bytes:
    """A new JPEG, the right way up. Nothing else survives, such as where it was taken."""
    if len(data) > LARGEST_FILE:
        raise PictureTooLarge
    try:
        with Image.open(BytesIO(data), formats=KINDS) as picture:
            # A JPEG can be decoded at a fraction of its size, so it is measured after asking.
            picture.draft(None, (LONGEST_SIDE, LONGEST_SIDE))
            if picture.width * picture.height <= MOST_PIXELS:
                return _as_jpeg(ImageOps.exif_transpose(picture))
    except Image.DecompressionBombError:
        pass
    except (OSError, SyntaxError, ValueError, EOFError, struct.error) as error:
        raise NotAPicture from error
    raise PictureTooLarge


def _as_jpeg(picture: Image.Image) -> bytes:
    picture = picture.convert("RGBA")
    picture.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    on_white, jpeg = Image.new("RGB", picture.size, "white"), BytesIO()
    on_white.paste(picture, mask=picture)
    on_white.save(jpeg, "JPEG", quality=85)
    return jpeg.getvalue()
