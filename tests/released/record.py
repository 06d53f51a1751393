"""Adds the fixtures that are missing, and changes none. Run it from the checkout's root."""

import os
import sys
import tempfile
from pathlib import Path

from condotta.web.server.databases import VARIABLE
from condotta.web.server.startup import open_data_folder
from tests.released import shelf
from tests.released.surface import surface


def main(data):
    os.environ.pop(VARIABLE, None)
    open_data_folder(data)
    from tests.released.club import record_server
    from tests.released.hunting import Hunt

    record_server(data)
    promised = shelf.SURFACE.read_text().splitlines() if shelf.SURFACE.exists() else []
    shelf.SURFACE.write_text("".join(f"{line}\n" for line in sorted({*promised, *surface()})))

    hunt = Hunt(shelf.read(shelf.SAVES), shelf.read(shelf.SPECIMENS))
    hunt.run()
    shelf.write(shelf.SAVES, hunt.saves)
    shelf.write(shelf.SPECIMENS, hunt.specimens)
    shelf.add_ids()
    return f"No game or test meets these: {', '.join(hunt.missing())}" if hunt.missing() else 0


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        sys.exit(main(Path(folder)))
