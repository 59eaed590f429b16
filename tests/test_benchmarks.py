"""No test runs most of the benchmarks, so this at least finds an import that has gone stale."""

import subprocess
import sys

IMPORT_EACH = """
import importlib, pathlib
for script in sorted(pathlib.Path().glob("*.py")):
    importlib.import_module(script.stem)
    print(script.name)
"""


def test_each_benchmark_can_be_imported(repository):
    """In a process of its own, since the scripts import each other by their bare names."""
    folder = repository / "benchmarks"
    line = [sys.executable, "-c", f"import sys; sys.path.append('..')\n{IMPORT_EACH}"]
    done = subprocess.run(line, cwd=folder, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert done.stdout.split() == sorted(script.name for script in folder.glob("*.py"))
