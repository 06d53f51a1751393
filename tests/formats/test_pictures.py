"""Photographs as phones and scanners send them."""

import struct
from io import BytesIO
from pathlib import Path
from random import Random

import pytest
from PIL import ExifTags, Image

from condotta.formats.pictures import MAP, NotAPicture, PictureTooLarge, read_picture

KINDS = ["JPEG", "HEIC", "PNG", "WEBP", "AVIF"]
HEIC = Path(__file__).with_name("sideways.heic").read_bytes()
"""What `sideways` gives, written by libheif: we have only its decoder."""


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


def sideways(kind):
    """Red on the left and blue on the right, from a phone that was held upright."""
    if kind == "HEIC":
        return HEIC
    picture, exif = Image.new("RGB", (128, 64), "blue"), Image.Exif()
    picture.paste("red", (0, 0, 64, 64))
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Make] = 6, "A phone"
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSLatitudeRef] = "N"
    return saved(picture, kind, exif=exif)


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize(("longest", "size"), [(1600, (64, 128)), (32, (16, 32))])
def test_it_is_turned_the_right_way_up_and_forgets_where_it_was_taken(kind, longest, size):
    assert b"A phone" in sideways(kind)
    jpeg = read_picture(sideways(kind), longest).jpeg
    picture = Image.open(BytesIO(jpeg))
    assert (picture.size, dict(picture.getexif()), b"A phone" in jpeg) == (size, {}, False)
    assert picture.getpixel((4, 4)) == pytest.approx((255, 0, 0), abs=8)
    assert picture.getpixel((4, size[1] - 4)) == pytest.approx((0, 0, 255), abs=8)


@pytest.mark.parametrize("kind", ["HEIC", "AVIF"])
def test_the_brand_that_heic_and_avif_share_opens_as_either(kind):
    data = sideways(kind)
    assert read(data[:8] + b"mif1" + data[12:]).size == (64, 128)


@pytest.mark.parametrize("size", [(8064, 6048), (9248, 6936)])
def test_a_photograph_of_48_or_64_megapixels_and_30_mb_is_scaled_down(size):
    assert read(saved(Image.new("L", size), "JPEG") + bytes(30_000_000)).size == (1600, 1200)


@pytest.mark.parametrize(
    ("mode", "clear"), [("RGBA", {}), ("LA", {}), ("RGB", {"transparency": (0, 0, 0)})]
)
def test_what_is_transparent_becomes_white(mode, clear):
    assert read(saved(Image.new(mode, (8, 8)), "PNG", **clear)).getpixel((4, 4)) == (255, 255, 255)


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


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "AVIF"])
def test_a_picture_that_was_cut_short_is_refused(kind):
    whole = saved(Image.frombytes("L", (200, 200), Random(1).randbytes(40_000)), kind)
    with pytest.raises(NotAPicture):
        read_picture(whole[: len(whole) // 2])


@pytest.mark.parametrize("kind", ["HEIC", "AVIF"])
@pytest.mark.filterwarnings("ignore::UserWarning:PIL.TiffImagePlugin")
def test_a_damaged_file_is_read_or_refused(kind):
    whole, rng, refused = sideways(kind), Random(kind), 0
    for _ in range(100):
        at = rng.randrange(len(whole))
        try:
            read_picture(rng.choice([whole[:at], whole[:at] + rng.randbytes(2) + whole[at + 2 :]]))
        except (NotAPicture, PictureTooLarge):
            refused += 1
    assert refused > 30


@pytest.mark.parametrize("kind", ["HEIC", "AVIF"])
def test_a_header_that_claims_81_megapixels_is_enough_to_refuse_it(kind):
    data = bytearray(sideways(kind))
    struct.pack_into(">II", data, data.index(b"ispe") + 8, 9000, 9000)
    with pytest.raises(PictureTooLarge):
        read_picture(bytes(data))


@pytest.mark.parametrize(
    ("kind", "size"),
    [
        ("PNG", (13_000, 5001)),
        ("JPEG", (13_000, 5001)),
        ("PNG", (10_000,) * 2),
        ("PNG", (14_000,) * 2),
    ],
)
@pytest.mark.filterwarnings("ignore::PIL.Image.DecompressionBombWarning")
def test_more_than_65_megapixels_are_refused_by_the_header_alone(kind, size):
    with pytest.raises(PictureTooLarge):
        read_picture(saved(Image.new("1", size), kind)[:1000])


def test_a_map_of_40_megapixels_keeps_4096_along_its_longer_side():
    picture = read_picture(saved(Image.new("L", (8000, 5000)), "JPEG"), MAP)
    assert (picture.width, picture.height) == Image.open(BytesIO(picture.jpeg)).size == (4096, 2560)


def test_a_scan_in_sixteen_bits_keeps_its_greys():
    assert read(saved(Image.new("I;16", (8, 8), 128 * 257), "PNG")).getpixel((4, 4)) == (128,) * 3


def test_a_file_of_too_many_bytes_is_refused():
    with pytest.raises(PictureTooLarge):
        read_picture(saved(Image.new("1", (8, 8)), "PNG") + bytes(40_000_000))
