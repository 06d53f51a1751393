"""Pictures that people upload."""

from typing import Final

from condotta.club.errors import Declined
from condotta.formats.pictures import NotAPicture, Picture, PictureTooLarge, read_picture
from condotta.kernel.words import Phrase, say

TOO_LARGE: Final = say("That picture is too large: it may have 40 MB and 65 megapixels at most.")
NO_PICTURE: Final = say("That file is not a picture. Send a JPEG, HEIC, PNG, WebP or AVIF file.")


def read_upload(data: bytes, longest_side: int, unreadable: Phrase = NO_PICTURE) -> Picture:
    try:
        return read_picture(data, longest_side)
    except PictureTooLarge:
        raise Declined(TOO_LARGE) from None
    except NotAPicture:
        raise Declined(unreadable) from None
