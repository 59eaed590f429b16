"""Jobs in processes on this machine. tests/cluster/test_dask.py has those on Dask."""

import os
import signal
import subprocess
import sys

import psutil
import pytest

# Each script is run as a user's own, since a job's function must be importable.
JOBS = """
import os, signal, struct, time
from multiprocessing.connection import Connection
from pathlib import Path
from overheard_lab.workers import Workers

def tries(name):
    with open(name, "a") as marks:
        print(os.getpid(), file=marks)
    return len(Path(name).read_text().split())

def do(what):
    count = tries(what)
    if what == "die" or (what == "die once" and count == 1):
        os._exit(1)
    if what == "die in mid-result" and count == 1:
        def half(pipe, data):
            os.write(pipe.fileno(), struct.pack("!i", len(data)) + bytes(data[:5]))
            os._exit(1)
        Connection._send_bytes = half
    while what == "outlast" and not Path("count").exists():
        time.sleep(0.01)
    if what == "hang":
        os.write(1, b"%d\\n" % os.getpid())
        time.sleep(600)
    return count

def process_id(_):
    return os.getpid()

class Unpicklable(Exception):
    def __init__(self, one, two):
        super().__init__(one)

def fail(how):
    raise Unpicklable("odd", 2) if how else KeyError("plain")
"""


@pytest.fixture
def start(tmp_path):
    started = []

    def start(main, before=""):
        body = "".join(f"    {line}\n" for line in main.strip().splitlines())
        (tmp_path / "script.py").write_text(f"{JOBS}{before}\nif __name__ == '__main__':\n{body}")
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        line = [sys.executable, "script.py"]
        started.append(subprocess.Popen(line, cwd=tmp_path, start_new_session=True, **pipes))
        return started[-1]

    yield start
    for script in started:
        script.kill()
        script.communicate()


def finish(script):
    """Its output ends only when every process that it started has ended too."""
    return script.communicate(timeout=60)


def test_a_process_that_dies_costs_only_its_own_job(start):
    jobs = ["outlast", "die once", "die in mid-result", "count"]
    out, errors = finish(start(f"print(Workers(2).map(do, {jobs}))"))
    assert out == "[1, 2, 2, 1]\n"
    assert errors == "A process has died. Its job starts again.\n" * 2


def test_a_third_death_stops_every_job(start, tmp_path):
    _, errors = finish(start("Workers(2).map(do, ['die', 'hang'])"))
    assert "died each of the 3" in errors
    assert len((tmp_path / "die").read_text().split()) == 3


def test_a_process_may_die_before_it_has_read_a_long_job(start):
    dies = "if __name__ != '__main__' and tries('starts') == 1: os._exit(1)"
    out, _ = finish(start("print(Workers(1, fresh=True).map(len, [bytes(10**6)]))", dies))
    assert out == "[1000000]\n"


def test_processes_are_reused_unless_each_job_wants_a_fresh_one(start):
    main = "print([len({*Workers(2, fresh=f).map(process_id, range(4))}) for f in (False, True)])"
    assert finish(start(main)) == ("[2, 4]\n", "")


@pytest.mark.parametrize("how, raised", [(0, "KeyError: 'plain'"), (1, "Unpicklable: odd")])
def test_an_exception_comes_back_with_its_traceback(start, how, raised):
    _, errors = finish(start(f"Workers(1, fresh=True).map(fail, [{how}])"))
    assert errors.splitlines()[-1].endswith(raised) and ", in fail\n" in errors


@pytest.mark.parametrize(
    "main",
    [
        "Workers(2).map(do, ['hang', 'count'], lambda *_: do('hang'))",
        # The variable keeps the generator open, so that nothing tidies up before the exit.
        "results = Workers(2).run(do, ['hang', 'count'])\nfor _ in results: do('hang')",
    ],
)
def test_ctrl_c_ends_every_process(start, main):
    script = start(f"signal.signal(signal.SIGINT, signal.default_int_handler)\n{main}")
    hanging = [int(script.stdout.readline()) for _ in ("the job", "the caller")]
    os.killpg(script.pid, signal.SIGINT)
    assert "KeyboardInterrupt" in finish(script)[1]
    assert not any(map(psutil.pid_exists, hanging))


def test_no_process_outlives_a_parent_that_is_killed(start):
    script = start("Workers(2).map(do, ['hang', 'count'])")
    assert script.stdout.readline()
    script.kill()
    assert finish(script)[0] == ""
