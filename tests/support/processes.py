"""Real `overheard` processes, on loopback, ended by their own ids."""

import os
import queue
import re
import signal
import subprocess
import sys
import threading

COMMAND = (sys.executable, "-m", "overheard_cli")


def overheard(*arguments, **options):
    """Run a command to its end."""
    command = [*COMMAND, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, timeout=200, **options)


class Running:
    """A command that keeps going, with its two outputs merged in `lines`."""

    def __init__(self, *arguments, command=COMMAND, **options):
        self.process = subprocess.Popen(
            [*map(str, command), *map(str, arguments)],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            env={**os.environ, **options.pop("env", {})},
            **options,
        )
        self.lines = []
        self._news = queue.Queue()
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def _read(self):
        with self.process.stdout as output:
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
        return self.wait_for(r" at (http://\S+)\n")[1]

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
