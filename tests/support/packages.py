"""Installs a package whose files are the code blocks of some Markdown."""

import os
import re
import shlex
import subprocess
import sys

FILE = re.compile(r"`(\S+)`:\n\n```\w+\n(.*?)```", re.DOTALL)
OFFLINE = ("--no-deps", "--no-build-isolation", "--no-index", "--disable-pip-version-check")


def install(markdown, folder):
    """Gives the variables under which a process finds it. A file named twice is added to."""
    source, target = folder / "source", folder / "site"
    for name, content in FILE.findall(markdown):
        (source / name).parent.mkdir(parents=True, exist_ok=True)
        with (source / name).open("a", encoding="utf-8") as file:
            file.write(content)
    for arguments in re.findall(r"^pybabel (.+)", markdown, re.MULTILINE):
        babel = [sys.executable, "-m", "babel.messages.frontend", *shlex.split(arguments)]
        subprocess.run(babel, cwd=source, check=True, timeout=120)
    pip = [sys.executable, "-m", "pip", "install", *OFFLINE, "--target", target, source]
    subprocess.run(pip, check=True, timeout=120)
    paths = [str(target), os.environ.get("PYTHONPATH")]
    return {"PYTHONPATH": os.pathsep.join(filter(None, paths))}
