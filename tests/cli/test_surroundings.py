"""Output that is not UTF-8, paths given as strings, and a limit on cores."""

import json
import os
import subprocess

import pytest

from overheard_lab.playtest import playtest
from overheard_lab.why import explain
from overheard_lab.workers import Workers
from overheard_server.errors import SetupError
from tests.support.processes import COMMAND
from tests.support.towns import CROSSROADS, crossroads

NAME = "Łódź"


@pytest.mark.parametrize("encoding, shown", [("latin-1", "?ód?"), ("ascii", "??d?")])
def test_a_letter_that_cannot_be_printed_has_a_stand_in(tmp_path, encoding, shown):
    (tmp_path / "town.toml").write_text(CROSSROADS.replace("Crossroads", NAME), "utf-8")

    def printed(*words):
        env = os.environ | {"PYTHONIOENCODING": encoding}
        done = subprocess.run([*COMMAND, *words], cwd=tmp_path, env=env, capture_output=True)
        assert done.returncode == 0, done.stderr
        return done.stdout.decode(encoding)

    assert printed("check", "town.toml").startswith(f"{shown} is sound")
    simulate = "simulate", "town.toml", "--minutes", "0.1"
    if encoding == "ascii":
        assert json.loads(printed(*simulate, "--json"))["scenario"] == NAME
    else:
        assert shown in printed(*simulate)


def test_a_folder_may_be_a_string(tmp_path):
    folder = str(tmp_path / "run")
    assert playtest(crossroads(), 0.1, 0, folder)["crashes"] == 0
    with pytest.raises(SetupError, match="No quest's id starts with"):
        explain(folder, "nothing")


def process_id(_):
    return os.getpid()


@pytest.mark.skipif(not hasattr(os, "sched_setaffinity"), reason="Only Linux can set affinity.")
def test_one_allowed_core_means_no_further_processes():
    allowed = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {min(allowed)})
    try:
        assert Workers().map(process_id, range(4)) == [os.getpid()] * 4
    finally:
        os.sched_setaffinity(0, allowed)
