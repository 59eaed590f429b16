"""The last release's code, for measuring against in the same run."""

import os
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

RELEASE = "fcab3bd"
_PACKAGES = ("client_api", "minigames", "scenarios", "server", "bots", "lab", "cli")


@contextmanager
def release_environment() -> Iterator[dict[str, str]]:
    """The variables under which Python imports that release, with today's libraries."""
    with TemporaryDirectory() as folder:
        line = ["git", "archive", RELEASE, *_PACKAGES]
        archive = subprocess.check_output(line, cwd=Path(__file__).parents[1])
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        path = os.pathsep.join(str(Path(folder, it)) for it in _PACKAGES)
        yield {**os.environ, "PYTHONPATH": path}
