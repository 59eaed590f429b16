"""Real `overheard` processes, on loopback, ended by their own ids."""

import os
import queue
import re
import signal
import subprocess
import sys
import threading
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryFile

from tests.support.forking import Forked, can_fork

COMMAND = (sys.executable, "-m", "overheard_cli")


def start(command, files, env, cwd=None, **options):
    """`files` are the descriptors of its standard input, output and error."""
    if not options and can_fork(command, env):
        return Forked(command, files, env, cwd)
    streams = dict(zip(("stdin", "stdout", "stderr"), files, strict=True))
    return subprocess.Popen(command, env=env, cwd=cwd, **streams, **options)


def overheard(*arguments, input="", check=False, env=os.environ, **options):
    """Run a command to its end."""
    command = [*COMMAND, *map(str, arguments)]
    with ExitStack() as stack:
        out, errors = (stack.enter_context(TemporaryFile("w+")) for _ in range(2))
        reading, writing = os.pipe()
        with os.fdopen(writing, "w") as pipe, os.fdopen(reading):
            process = start(command, [reading, out.fileno(), errors.fileno()], env, **options)
            stack.callback(process.kill)
            pipe.write(input)
            pipe.flush()
        status = process.wait(200)
        out.seek(0)
        errors.seek(0)
        done = subprocess.CompletedProcess(command, status, out.read(), errors.read())
    assert not (check and status), done.stderr
    return done


class Running:
    """A command that keeps going, with its two outputs merged in `lines`."""

    def __init__(self, *arguments, command=COMMAND, **options):
        command = [*map(str, command), *map(str, arguments)]
        env = {**os.environ, **options.pop("env", {})}
        self._pipe, writing = os.pipe()
        with os.fdopen(writing, "wb"), Path(os.devnull).open() as nothing:
            self.process = start(command, [nothing.fileno(), writing, writing], env, **options)
        self.lines = []
        self._news = queue.Queue()
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def _read(self):
        with os.fdopen(self._pipe) as output:
            for line in output:
                self.lines.append(line)
                self._news.put(True)
        self._news.put(False)

    @property
    def output(self):
        return "".join(self.lines)

    def wait_for(self, pattern, timeout=60):
        while not (found := re.search(pattern, self.output)):
            assert self._news.get(timeout=timeout), f"It ended without {pattern!r}:\n{self.output}"
        return found

    @property
    def url(self):
        return self.wait_for(r" (http://\S+)\n")[1]

    @property
    def port(self):
        return int(self.url.rstrip("/").rpartition(":")[2])

    def stop(self, how=signal.SIGINT):
        """Returns once it, and every child that shares its output, has ended."""
        if self.process.poll() is None:
            self.process.send_signal(how)
        try:
            self.process.wait(30)
        finally:
            self.process.kill()
        self._reader.join(30)
        assert not self._reader.is_alive(), "a child process outlived it"
        return self.process.returncode

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()


def serve(data, scenario=None, *more, port=0, verb="serve", **options):
    named = [] if scenario is None else [scenario]
    where = ["--data", data, "--host", "127.0.0.1", "--port", port]
    return Running(verb, *named, *where, *more, **options)


def play(data, scenario=None, *more, **options):
    return serve(data, scenario, "--no-browser", *more, verb="play", **options)
