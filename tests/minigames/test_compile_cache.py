"""A damaged cache of compiled code is compiled again, and mended."""

import importlib.util
import os
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest
from numba import config, njit

from overheard_minigames.compile_cache import cached
from overheard_minigames.compiling import load_aside
from overheard_minigames.search import kernels
from overheard_minigames.vgdl.engine import entries, forward


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Calls a function as a new process would. It gives the result, and the loads from disk."""
    monkeypatch.setattr(config, "CACHE_DIR", str(tmp_path / "cache"))
    (file := tmp_path / "sums.py").write_text("def add(n):\n    return n + 0x1234567\n")
    spec = importlib.util.spec_from_file_location("sums", file)
    spec.loader.exec_module(module := importlib.util.module_from_spec(spec))

    def call():
        add = cached(njit(module.add))
        return add(1), add.stats.cache_hits.total()

    return call


DAMAGE = {
    "emptied": lambda data: b"",
    "cut short": lambda data: data[: len(data) // 2],
    "noise": lambda data: Random(1).randbytes(len(data)),
}


@pytest.mark.parametrize(
    "suffix, damage",
    [(suffix, damage) for suffix in ("nbi", "nbc") for damage in DAMAGE.values()]
    # Still a sound pickle, of machine code that adds another number.
    + [("nbc", lambda data: data.replace(b"\x67\x45\x23\x01", b"\x00\x45\x23\x01"))],
)
def test_it_heals(run, tmp_path, suffix, damage):
    assert [run(), run()] == [(0x1234568, 0), (0x1234568, 1)]
    [file] = tmp_path.rglob(f"*.{suffix}")
    whole = file.read_bytes()
    if damage(whole) == whole:
        pytest.skip("This processor does not keep the number in one piece.")
    file.write_bytes(damage(whole))
    assert [run(), run()] == [(0x1234568, 0), (0x1234568, 1)]


def test_every_kind_of_compiled_function_has_it():
    used = kernels.fingerprint, entries.populate, forward.compiled_tick()
    assert {type(each._cache).__module__ for each in used} == {cached.__module__}


@pytest.mark.parametrize(("child", "hits"), [("works", 1), ("fails", 0)])
def test_a_thread_has_its_compiling_done_by_another_process(tmp_path, monkeypatch, child, hits):
    (tmp_path / f"sums_{child}.py").write_text(
        "from numba import njit\n"
        "from overheard_minigames.compile_cache import cached\n"
        "add = cached(njit(lambda n: n + 1))\n"
        "def load(number): add(int(number))\n"
    )
    monkeypatch.setattr(config, "CACHE_DIR", str(tmp_path / "cache"))
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path / "cache"))
    monkeypatch.syspath_prepend(tmp_path)
    if child == "works":
        monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    sums = importlib.import_module(f"sums_{child}")
    with ThreadPoolExecutor() as pool:
        pool.submit(load_aside, sums.load, "1").result()
    assert (sums.add.stats.cache_hits.total(), len(sums.add.signatures)) == (hits, 1)
