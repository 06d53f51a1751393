"""Where games are kept. Apart from the settings, which can be read only once this is known."""

import os
from pathlib import Path

import platformdirs


def data_folder() -> Path:
    return Path(os.environ.get("CONDOTTA_DATA") or platformdirs.user_data_dir("condotta", False))
