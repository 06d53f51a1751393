"""Photographs as phones and scanners send them."""

from io import BytesIO
from random import Random

import pytest
from PIL import ExifTags, Image

from condotta.formats.pictures import MAP, NotAPicture, PictureTooLarge, read_picture


def saved(picture, kind, **options):
    file = BytesIO()
    picture.save(file, kind, **options)
    return file.getvalue()


def read(data):
    return Image.open(BytesIO(read_picture(data).jpeg))


@pytest.mark.parametrize(
    ("kind", "mode"),
    [("JPEG", "RGB"), ("JPEG", "CMYK"), ("JPEG", "L"), ("PNG", "P"), ("PNG", "1"), ("WEBP", "RGB")],
)
def test_any_photograph_becomes_a_jpeg_of_at_most_1600_pixels(kind, mode):
    picture = read(saved(Image.new(mode, (4000, 3000)), kind))
    assert (picture.format, picture.size) == ("JPEG", (1600, 1200))


def test_it_is_turned_the_right_way_up_and_forgets_where_it_was_taken():
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSLatitudeRef] = "N"
    picture = read(saved(Image.new("RGB", (40, 30)), "JPEG", exif=exif))
    assert (picture.size, dict(picture.getexif())) == ((30, 40), {})


def test_what_is_transparent_becomes_white():
    assert read(saved(Image.new("RGBA", (8, 8)), "PNG")).getpixel((4, 4)) == (255, 255, 255)


@pytest.mark.parametrize(
    "data",
    [
        b"",
        b"Captain,60",
        b"<svg xmlns='http://www.w3.org/2000/svg'/>",
        b"%PDF-1.7",
        b"\xff\xd8\xff",
    ],
)
def test_other_files_are_no_pictures(data):
    with pytest.raises(NotAPicture):
        read_picture(data)


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
def test_a_picture_that_was_cut_short_is_refused(kind):
    whole = saved(Image.frombytes("L", (200, 200), Random(1).randbytes(40_000)), kind)
    with pytest.raises(NotAPicture):
        read_picture(whole[: len(whole) // 2])


@pytest.mark.parametrize(
    ("kind", "size"),
    [("PNG", (8000, 5001)), ("JPEG", (8000, 5001)), ("PNG", (10_000,) * 2), ("PNG", (14_000,) * 2)],
)
@pytest.mark.filterwarnings("ignore::PIL.Image.DecompressionBombWarning")
def test_more_than_40_megapixels_are_refused_by_the_header_alone(kind, size):
    with pytest.raises(PictureTooLarge):
        read_picture(saved(Image.new("1", size), kind)[:1000])


def test_a_map_of_40_megapixels_keeps_4096_along_its_longer_side():
    picture = read_picture(saved(Image.new("L", (8000, 5000)), "JPEG"), MAP)
    assert (picture.width, picture.height) == Image.open(BytesIO(picture.jpeg)).size == (4096, 2560)


def test_a_scan_in_sixteen_bits_keeps_its_greys():
    assert read(saved(Image.new("I;16", (8, 8), 128 * 257), "PNG")).getpixel((4, 4)) == (128,) * 3


def test_a_file_of_too_many_bytes_is_refused():
    with pytest.raises(PictureTooLarge):
        read_picture(saved(Image.new("1", (8, 8)), "PNG") + bytes(10_000_000))
