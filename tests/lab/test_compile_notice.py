"""The notice that Numba is compiling."""

import os
import subprocess
import sys

from overheard_lab.compile_notice import NOTICE

SCRIPT = """
import sys
from overheard_lab.compile_notice import notice
from overheard_lab.workers import Workers

def work(row):
    import numpy
    from overheard_minigames.search.kernels import fingerprint
    return fingerprint(numpy.zeros((2, 2), numpy.int64), row)

if __name__ == "__main__":
    notice.arm()
    assert "numba" not in sys.modules
    Workers(int(sys.argv[1])).map(work, [0, 1])
"""


def test_it_is_said_once_for_all_workers_and_not_when_the_cache_is_warm(tmp_path):
    (tmp_path / "work.py").write_text(SCRIPT)
    env = os.environ | {"NUMBA_CACHE_DIR": str(tmp_path)}
    for workers, times in (("2", 1), ("1", 0)):
        line = [sys.executable, str(tmp_path / "work.py"), workers]
        done = subprocess.run(line, env=env, capture_output=True, text=True, check=True)
        assert (done.stderr.count(NOTICE), done.stdout) == (times, "")
