"""Adds the fixtures that are missing, and changes none. Run it from the checkout's root."""

import os
import sys
import tempfile
from pathlib import Path

from condotta.web.server.databases import VARIABLE
from condotta.web.server.startup import open_data_folder
from tests.released import fixtures
from tests.released.surface import surface


def main(data):
    os.environ.pop(VARIABLE, None)
    open_data_folder(data)
    from tests.released.club import record_server
    from tests.released.specimens import Hunt

    record_server(data)
    promised = fixtures.SURFACE.read_text().splitlines() if fixtures.SURFACE.exists() else []
    fixtures.SURFACE.write_text("".join(f"{line}\n" for line in sorted({*promised, *surface()})))

    hunt = Hunt(fixtures.read(fixtures.SAVES), fixtures.read(fixtures.SPECIMENS))
    hunt.run()
    fixtures.write(fixtures.SAVES, hunt.saves)
    fixtures.write(fixtures.SPECIMENS, hunt.specimens)
    fixtures.add_ids()
    return f"No game or test meets these: {', '.join(hunt.missing())}" if hunt.missing() else 0


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        sys.exit(main(Path(folder)))
