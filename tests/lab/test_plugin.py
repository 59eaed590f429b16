"""The pytest plugin in a user's own project, with and without a plugin for asyncio."""

import subprocess
import sys

import pytest

TESTS = """
import asyncio
from unittest import mock

import pytest

from overheard_lab.simulation.virtual_time import VirtualTimeLoop

@pytest.mark.parametrize("name", ["Ada"])
async def test_function(town, name):
    assert (await town.join(name)).name == name
    await asyncio.sleep(3600)

class TestClass:
    @mock.patch("os.getlogin")
    async def test_patched_method(self, getlogin, town):
        assert isinstance(asyncio.get_running_loop(), VirtualTimeLoop)

async def test_that_fails(town):
    await town.until(lambda: False, 1)
"""


@pytest.mark.parametrize("how", ["-pno:asyncio", "--asyncio-mode=strict", "--asyncio-mode=auto"])
def test_async_tests_run_on_the_towns_loop(tmp_path, how):
    (tmp_path / "test_mine.py").write_text(TESTS)
    line = [sys.executable, "-m", "pytest", "-q", how]
    done = subprocess.run(line, cwd=tmp_path, capture_output=True, text=True, timeout=120)
    assert "1 failed, 2 passed" in done.stdout, done.stdout + done.stderr
    assert "It did not come true" in done.stdout
