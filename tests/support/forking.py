"""Starts Python programs by forking a process that has imported the libraries already.

That spares each program most of its start. Nothing of Overheard's is imported beforehand, so its
own modules load in the order that a user's command loads them, and it ends as any process does.
"""

import atexit
import gc
import importlib
import json
import os
import runpy
import select
import signal
import socket
import subprocess
import sys
import threading
from contextlib import suppress
from functools import cache

LIBRARIES = """aiohttp.web alembic.command alembic.config argon2 filelock networkx orjson
pydantic.main pydantic.type_adapter rich.progress socketio sqlalchemy.dialects.sqlite typer"""
_VARIABLES = dict(os.environ)
_ORDERING = threading.Lock()


def can_fork(command, env):
    """Not with other values for the variables that Python reads only as it starts."""

    def settings(variables):
        return {n: v for n, v in variables.items() if n.startswith(("PYTHON", "LANG", "LC_", "TZ"))}

    ours = command[0] == sys.executable and command[1] in ("-m", "-P") and command[2][0] != "-"
    return sys.platform == "linux" and ours and settings(env) == settings(_VARIABLES)


class Forked:
    """As much of `Popen` as tests use, for `python -m MODULE ...` or `python -P SCRIPT ...`."""

    def __init__(self, command, files, env, cwd=None):
        """`files` are the descriptors of its standard input, output and error."""
        self.args, self.returncode, self._waiting = command, None, threading.Lock()
        self._line, theirs = socket.socketpair()
        with _ORDERING, theirs:
            socket.send_fds(_parent(), [b"!"], [theirs.fileno(), *files])
        order = [command[1:], dict(env), os.path.realpath(cwd or ".")]
        self._line.sendall(json.dumps(order, default=os.fspath).encode() + b"\n")
        self.pid = self._number()

    def _number(self):
        return int(self._line.recv(12, socket.MSG_WAITALL))

    def _has_ended(self, timeout):
        news = select.poll()
        news.register(self._line, select.POLLIN)
        return news.poll(timeout and timeout * 1000)

    def poll(self):
        with self._waiting:
            if self.returncode is None and self._has_ended(0):
                self.returncode = self._number()
        return self.returncode

    def wait(self, timeout=None):
        self._has_ended(timeout)
        if self.poll() is None:
            raise subprocess.TimeoutExpired(self.args, timeout)
        return self.returncode

    def send_signal(self, number):
        if self.poll() is None:
            with suppress(ProcessLookupError):
                os.kill(self.pid, number)

    def terminate(self):
        self.send_signal(signal.SIGTERM)

    def kill(self):
        self.send_signal(signal.SIGKILL)

    def __del__(self):
        self._line.close()


@cache
def _parent():
    """The line to the process that is forked, which ends when this closes."""
    ours, theirs = socket.socketpair()
    with theirs:
        process = subprocess.Popen([sys.executable, "-P", __file__], stdin=theirs, env=_VARIABLES)
    atexit.register(process.wait)
    atexit.register(ours.close)
    return ours


def _take_orders():
    """Returns only in a new process, with its order."""
    orders = socket.socket(fileno=os.dup(0))
    while descriptors := socket.recv_fds(orders, 1, 4)[1]:
        if not os.fork():
            orders.close()
            return _fork_and_watch(*descriptors)
        for descriptor in descriptors:
            os.close(descriptor)
        with suppress(ChildProcessError):
            while os.waitpid(-1, os.WNOHANG)[0]:
                pass
    os._exit(0)


def _fork_and_watch(descriptor, *files):
    """The parent reports the child's id and then its exit status. The child returns."""
    with socket.socket(fileno=descriptor) as line:
        with line.makefile() as lines:
            order = json.loads(lines.readline())
        child = os.fork()
        for number, file in enumerate(files):
            if not child:
                os.dup2(file, number)
            os.close(file)
        if not child:
            return order
        try:
            line.sendall(b"%12d" % child)
            line.sendall(b"%12d" % os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]))
        finally:
            os._exit(0)


def _run(arguments, env, cwd):
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(env)
    # The old streams remember what kind of file they were opened on.
    for number, name in enumerate(("stdin", "stdout", "stderr")):
        old = getattr(sys, name)
        raw = number and old.write_through
        file = os.fdopen(number, "wb" if number else "rb", 0 if raw else -1, closefd=False)
        new = type(old)(file, old.encoding, old.errors, "\n", number == 2, old.write_through)
        setattr(sys, name, new)
        setattr(sys, f"__{name}__", new)
    flag, *sys.argv = arguments
    if flag == "-m":
        sys.path.insert(0, cwd)
        runpy.run_module(sys.argv[0], run_name="__main__", alter_sys=True)
    else:
        runpy.run_path(sys.argv[0], run_name="__main__")


if __name__ == "__main__":
    gc.disable()
    for library in LIBRARIES.split():
        importlib.import_module(library)
    gc.freeze()
    gc.enable()
    _run(*_take_orders())
