"""Short lines give a guesser the least to go on."""

import pytest

from condotta.formats.text import decode_text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    "line",
    ["", "è", "Ça", "Gesù", "Noël", "ÉÈÀÙ", "Perché è così", "Cœur d’Or – 12 €", "½ ½ ½ •••"],
)
def test_a_short_line_is_read_in_each_encoding(line, encoding):
    assert decode_text(line.encode(encoding)) == line


@pytest.mark.parametrize(
    "line", ["ferita alla gamba (Movimento −1)", '<?xml encoding="windows-1252"?>é', "Łucja 城"]
)
def test_valid_utf_8_is_never_taken_for_anything_else(line):
    assert decode_text(line.encode()) == line
