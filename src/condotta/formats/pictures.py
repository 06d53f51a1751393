"""A picture as a phone or a scanner sends it, made small and safe to show."""

import struct
import threading
from io import BytesIO
from typing import Final, NamedTuple

from pi_heif import register_heif_opener
from PIL import Image, ImageOps

LARGEST_PICTURE: Final = 40_000_000
MOST_PIXELS: Final = 65_000_000
"""A phone's "64 megapixels" are a few more than that."""
KINDS: Final = ("JPEG", "PNG", "WEBP", "AVIF", "HEIF")
"""Both of the last two take a file branded `mif1`, but only AVIF passes on one that is not its."""

# The longest side that is kept.
PHOTOGRAPH: Final = 1600
MAP: Final = 4096
"""Enough to zoom in on, and no more than a phone will draw."""

# A large picture takes hundreds of megabytes while it is decoded.
_one_at_a_time = threading.Lock()

register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)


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
    if len(data) > LARGEST_PICTURE:
        raise PictureTooLarge
    try:
        # Opening reads only the header.
        with Image.open(BytesIO(data), formats=KINDS) as picture:
            if picture.width * picture.height <= MOST_PIXELS:
                with _one_at_a_time:
                    return _as_jpeg(_scaled_down(picture, longest_side))
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        pass
    except (OSError, SyntaxError, ValueError, EOFError, RuntimeError, struct.error) as error:
        raise NotAPicture from error
    raise PictureTooLarge


def _scaled_down(picture: Image.Image, longest_side: int) -> Image.Image:
    """A photograph is never copied at its full size, and a JPEG is not even decoded at it."""
    width, height = (max(1, side * longest_side // max(picture.size)) for side in picture.size)
    picture.draft(None, (width, height))
    if picture.mode not in ("RGB", "RGBA") or "transparency" in picture.info:
        picture = _in_eight_bits(picture).convert("RGBA")
    picture.thumbnail((longest_side, longest_side))
    return picture


def _in_eight_bits(picture: Image.Image) -> Image.Image:
    """Converting a scanner's 16-bit greys would clip nearly all of them to white."""
    return picture.point(lambda grey: grey / 257) if picture.mode == "I;16" else picture


def _as_jpeg(picture: Image.Image) -> Picture:
    upright = ImageOps.exif_transpose(picture).convert("RGBA")
    on_white, jpeg = Image.new("RGB", upright.size, "white"), BytesIO()
    on_white.paste(upright, mask=upright)
    on_white.save(jpeg, "JPEG", quality=85)
    return Picture(jpeg.getvalue(), *on_white.size)
