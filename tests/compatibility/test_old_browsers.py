"""The stylesheets and scripts against MDN's data, for iOS 16 and the browsers of its age."""

import os
import subprocess
from pathlib import Path

import pytest

import condotta

HERE = Path(__file__).parent

TOO_NEW = {
    "a { color: light-dark(#000, #fff); }": "light-dark is not in safari_ios 16",
    "a { --ink: #000; --ink: light-dark(#000, #fff); }": "light-dark",
    "a { color: #000; color: color-mix(in srgb, var(--ink), #fff); }": "color-mix",
    "a { color: rgb(from red r g b); }": "relative_syntax",
    "@media (width < 900px) { a { color: red; } }": "range_syntax is not in safari_ios 16",
    'a::after { content: "x" / ""; }': "alt_text",
    "a { & b { color: red; } }": "nesting",
    "a:user-invalid { color: red; }": "user-invalid",
    "a { height: 1lh; }": "length.lh",
    "a { field-sizing: content; }": "field-sizing",
    "a { user-select: none; }": "user-select",
    "@starting-style { a { opacity: 0; } }": "starting-style",
}
TOO_NEW_IN_SCRIPTS = {
    "Object.groupBy([], String);": "groupBy is not in safari_ios 16",
    "URL.canParse('/');": "canParse",
    "export const shown = (each) => each.checkVisibility();": "checkVisibility",
    "navigator.wakeLock.request();": "wakeLock",
    "requestIdleCallback(print);": "requestIdleCallback",
    "new CompressionStream('gzip');": "CompressionStream",
    "addEventListener('scrollend', print);": "scrollend",
    "matchMedia('(width >= 900px)');": "range_syntax",
    "document.querySelector(':popover-open');": "popover-open",
    "/(?<=a)b/.test('');": "lookbehind",
    "/[a]/v.test('');": "is not ES2022",
}
OLD_ENOUGH = {
    "fine.css": """
        a:has(b)::after { content: "x"; content: "x" / ""; height: 100dvh; }
        @media (min-width: 900px) { a { user-select: none; -webkit-user-select: none; } }""",
    "fine.js": "const view = { unit: 1 }; [view.unit].at(-1); structuredClone(view);",
}


def faults_in(folder):
    if not (HERE / "node_modules").exists():
        give_up = pytest.fail if os.environ.get("CONDOTTA_CI") else pytest.skip
        give_up("Run `npm ci --prefix tests/compatibility` first.")
    return subprocess.check_output(["node", HERE / "check.js", folder], text=True).splitlines()


def test_the_stylesheets_and_scripts_use_nothing_that_an_old_browser_lacks():
    assert faults_in(Path(condotta.__file__).parent) == []


def test_what_is_too_new_is_found_and_nothing_else(tmp_path):
    expected = {}
    for kind, samples in (("css", TOO_NEW), ("js", TOO_NEW_IN_SCRIPTS)):
        for number, (text, fault) in enumerate(samples.items()):
            (tmp_path / f"{number}.{kind}").write_text(text)
            expected[f"{number}.{kind}"] = fault
    for name, text in OLD_ENOUGH.items():
        (tmp_path / name).write_text(text)
    found = [line.split(":", 1) for line in faults_in(tmp_path)]
    assert {name for name, _ in found} == expected.keys()
    assert {name for name, fault in found if expected[name] in fault} == expected.keys()
