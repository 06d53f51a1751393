"""SVG in, PNG out. resvg holds Python's lock while it paints, so it gets a process of its own."""

import subprocess
import sys
import threading
from functools import lru_cache
from pathlib import Path
from typing import Final

FONTS: Final = Path(__file__).parent / "fonts"
"""Alegreya as TrueType, which resvg needs, and with lining figures, which it cannot ask for."""
LONGEST_SECONDS: Final = 120

_lock = threading.Lock()


def paint(svg: str) -> bytes:
    """One at a time, and the last few are kept: a whole club looks at one bulletin at once."""
    with _lock:
        return _painted(svg)


@lru_cache(maxsize=4)
def _painted(svg: str) -> bytes:
    command = [sys.executable, "-P", __file__]
    return subprocess.check_output(command, input=svg.encode(), timeout=LONGEST_SECONDS)


if __name__ == "__main__":
    import resvg_py

    sys.stdout.buffer.write(
        resvg_py.svg_to_bytes(
            sys.stdin.buffer.read().decode(),
            skip_system_fonts=False,  # For the scripts that Alegreya lacks.
            font_dirs=[str(FONTS)],
            font_family="Alegreya",
        )
    )
