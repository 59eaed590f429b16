"""A real Dask scheduler and its workers, on loopback, that cannot read the caller's files."""

import os
import sys
from contextlib import ExitStack

import psutil

from tests.support.processes import Running

# Run by every process of the cluster, and by their children.
GUARD = """
import os, sys

def guard(event, arguments):
    if event in ("socket.connect", "socket.bind", "socket.sendto"):
        address = arguments[1]
        # An import of urllib3 binds to ::1, to learn whether there is IPv6.
        if isinstance(address, tuple) and address[0] not in ("127.0.0.1", "::1"):
            with open(os.environ["STRAYS"], "a") as strays:
                print(event, address, file=strays)
            raise PermissionError(f"{address} is not loopback")
    elif event in ("open", "os.listdir") and str(arguments[0]).startswith(os.environ["ELSEWHERE"]):
        raise FileNotFoundError(2, "That is on another machine", arguments[0])

sys.addaudithook(guard)
"""
# What an idle Dask spends on watching itself.
THRIFT = {
    "DASK_DISTRIBUTED__WORKER__PROFILE__ENABLED": "False",
    "DASK_DISTRIBUTED__ADMIN__TICK__INTERVAL": "1s",
    "DASK_DISTRIBUTED__ADMIN__SYSTEM_MONITOR__INTERVAL": "1h",
}
LOOPBACK = "--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"


class DaskCluster(ExitStack):
    def __init__(self, folder):
        super().__init__()
        self.home, self._folder = folder / "caller", folder / "cluster"
        self.strays, self.workers = folder / "strays", []
        self.home.mkdir()
        self._folder.mkdir()
        (self._folder / "sitecustomize.py").write_text(GUARD)
        self.strays.touch()

    def __enter__(self):
        self.scheduler = self._start("scheduler", "--port", 0)
        return self

    def _start(self, what, *arguments):
        path = os.pathsep.join(filter(None, [str(self._folder), os.environ.get("PYTHONPATH")]))
        env = THRIFT | {"PYTHONPATH": path, "STRAYS": self.strays, "ELSEWHERE": self.home}
        command = sys.executable, "-m", "dask", what
        running = Running(*arguments, *LOOPBACK, command=command, cwd=self._folder, env=env)
        self.callback(running.stop, 9)
        return running

    @property
    def address(self):
        return self.scheduler.wait_for(r"Scheduler at: +(tcp://\S+)")[1]

    def start_workers(self):
        """Brings the workers up to two, of two threads each."""
        how = "--no-nanny", "--nthreads", 2, "--memory-limit", 0, "--local-directory", self._folder
        self.workers = [worker for worker in self.workers if worker.process.poll() is None]
        self.workers += [
            self._start("worker", self.address, *how) for _ in range(2)[len(self.workers) :]
        ]
        for worker in self.workers:
            worker.wait_for("Registered to")

    def hosts_listened_on(self):
        processes = [psutil.Process(one.process.pid) for one in (self.scheduler, *self.workers)]
        sockets = [socket for process in processes for socket in process.net_connections()]
        return {socket.laddr.ip for socket in sockets if socket.status == psutil.CONN_LISTEN}

    @property
    def logs(self):
        return "".join(one.output for one in (self.scheduler, *self.workers))
