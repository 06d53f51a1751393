"""A terminal whose encoding lacks a letter, as on Windows when the output is piped."""

import io
import json
import re
import sys

import segno

from condotta.cli.serve import for_phones
from tests.support.serving import Server, condotta


def test_a_roster_is_shown_with_an_escape_and_its_json_is_exact(tmp_path):
    (file := tmp_path / "army.txt").write_text("3 CP* 8 7 4 3 Lowcy Ł", encoding="utf-8")
    arguments = "roster", file, "--rules", "impetus"
    shown = condotta(*arguments, PYTHONIOENCODING="cp1252")
    figures = condotta(*arguments, "--json", PYTHONIOENCODING="cp1252")
    assert (shown.returncode, r"Lowcy \u0141" in shown.stdout) == (0, True)
    assert figures.stdout == condotta(*arguments, "--json", PYTHONIOENCODING="utf-8").stdout
    assert json.loads(figures.stdout)["count"] == 3


def test_the_server_starts_in_a_folder_whose_name_cannot_be_printed(tmp_path):
    with Server(tmp_path / "Łucja", PYTHONIOENCODING="cp1252") as server:
        assert r"\u0141ucja" in server.banner


def test_the_qr_code_is_drawn_without_block_characters(monkeypatch):
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(io.BytesIO(), "cp1252"))
    url = "http://192.168.1.20:8450"
    rows = [re.sub(r"\x1b\[\d+m", "", line)[2::2] for line in for_phones([url])[1:]]
    squares = [tuple(int(each == " ") for each in row) for row in rows]
    assert squares == list(segno.make(url, micro=False).matrix_iter(border=2))
