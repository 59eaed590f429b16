"""The manual's two recipes for TLS, against real schedulers on loopback."""

import os
import re
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from types import SimpleNamespace

from distributed import Security

from tests.cluster.dask_cluster import DaskCluster
from tests.support.processes import COMMAND
from tests.support.towns import CROSSROADS

PREFIX = "DASK_DISTRIBUTED__COMM__"


class TlsCluster(DaskCluster):
    @property
    def address(self):
        return self.scheduler.wait_for(r"Scheduler at: +(tls://127.0.0.1:\d+)")[1]


def example(repository, language, mark):
    page = (repository / "docs/guides/many-machines.md").read_text("utf-8")
    return next(
        code for code in re.findall(rf"```{language}\n(.*?)```", page, re.S) if mark in code
    )


def simulate(folder, address, env):
    (folder / "town.toml").write_text(CROSSROADS)
    line = "simulate", "town.toml", "--seeds", "1", "--minutes", "0.1", "--scheduler", address
    return subprocess.run([*COMMAND, *line], cwd=folder, env=env, capture_output=True, text=True)


def test_only_a_holder_of_the_key_gets_in(tmp_path, repository, monkeypatch):
    script = example(repository, "sh", "openssl") + "env"
    made = subprocess.run(["sh", "-ec", script], cwd=tmp_path, capture_output=True, check=True)
    keys = dict(re.findall(rf"(?m)^({PREFIX}\w+)=(.*)", made.stdout.decode()))
    without = dict(os.environ)
    for name, value in keys.items():
        monkeypatch.setenv(name, value)
    with TlsCluster(tmp_path) as dask:
        dask.start_workers()
        done = simulate(dask.home, dask.address, os.environ)
        assert done.returncode == 0 and "Crossroads, 0.1 min a run" in done.stdout, done.stderr
        assert "needs a certificate" in simulate(dask.home, dask.address, without).stderr
        other = Security.temporary()
        stranger = {
            f"{PREFIX}TLS__CLIENT__CERT": other.tls_client_cert,
            f"{PREFIX}TLS__CLIENT__KEY": other.tls_client_key,
        }
        refused = simulate(dask.home, dask.address, os.environ | stranger)
        assert refused.returncode == 1 and "refuses the certificate" in refused.stderr
    assert dask.strays.read_text() == ""


def test_the_slurm_recipe_hands_its_key_to_the_command(tmp_path, repository, monkeypatch):
    """A local cluster stands in for Slurm's. It makes its key as dask-jobqueue does."""
    runs = []

    @contextmanager
    def local(security, **_):
        assert security is True
        made = Security.temporary()
        with ExitStack() as stack:
            # Only the cluster's processes get the key in this way.
            with monkeypatch.context() as patch:
                patch.setenv(f"{PREFIX}REQUIRE_ENCRYPTION", "True")
                patch.setenv(f"{PREFIX}TLS__CA_FILE", made.tls_ca_file)
                for role in ("SCHEDULER", "WORKER"):
                    patch.setenv(f"{PREFIX}TLS__{role}__CERT", made.tls_worker_cert)
                    patch.setenv(f"{PREFIX}TLS__{role}__KEY", made.tls_worker_key)
                dask = stack.enter_context(TlsCluster(tmp_path))
                dask.start_workers()
            yield SimpleNamespace(security=made, scheduler_address=dask.address, scale=dict)

    def run(command, env, check):
        runs.append(simulate(tmp_path / "caller", command[-1], env))

    monkeypatch.setitem(sys.modules, "dask_jobqueue", SimpleNamespace(SLURMCluster=local))
    recipe = example(repository, "python", "SLURMCluster").replace("subprocess.run(", "run(")
    exec(recipe, {"run": run})
    [done] = runs
    assert done.returncode == 0, done.stderr
