"""Lines from a person at a terminal, or from a pipe."""

import asyncio
import os
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from overheard_cli.printing import harmless
from overheard_cli.terminal.player import Player


class Piped:
    """Reads in a thread, since no event loop can wait on a file, nor on a pipe in Windows."""

    interactive = False

    def __init__(self) -> None:
        self._lines: asyncio.Queue[bytes] = asyncio.Queue()
        self._wanted = threading.Semaphore(0)
        loop = asyncio.get_running_loop()
        threading.Thread(target=self._read, args=(loop,), daemon=True).start()

    def _read(self, loop: asyncio.AbstractEventLoop) -> None:
        # The loop may close first. And Python cannot exit while a thread is inside `sys.stdin`.
        with suppress(RuntimeError):
            with suppress(OSError), os.fdopen(0, "rb", buffering=0, closefd=False) as source:
                while self._wanted.acquire() and (line := source.readline()):
                    loop.call_soon_threadsafe(self._lines.put_nowait, line)
            loop.call_soon_threadsafe(self._lines.put_nowait, b"")

    async def ask(self, prompt: str, *, secret: bool = False) -> str:
        self._wanted.release()
        if not (line := await self._lines.get()):
            raise EOFError
        return line.decode("utf-8-sig", "replace").rstrip("\r\n")

    async def command(self, player: Player) -> str:
        line = await self.ask("")
        player.show(f"> {line}")
        return line


class Typed:
    interactive = True

    def __init__(self) -> None:
        from prompt_toolkit import PromptSession

        # The questions have prompts of their own, so that no password gets into this history.
        self._commands = PromptSession[str](
            complete_while_typing=False, reserve_space_for_menu=4, interrupt_exception=EOFError
        )

    async def ask(self, prompt: str, *, secret: bool = False) -> str:
        from prompt_toolkit import PromptSession

        question = PromptSession[str](is_password=secret, interrupt_exception=EOFError)
        return await question.prompt_async(f"{harmless(prompt)} ", handle_sigint=False)

    async def command(self, player: Player) -> str:
        from overheard_cli.terminal.completion import NameCompleter

        return await self._commands.prompt_async(
            "> ", completer=NameCompleter(player), handle_sigint=False
        )


# Both raise EOFError when there is no more to read.
Keyboard = Piped | Typed


@contextmanager
def open_keyboard() -> Iterator[Keyboard]:
    if not (sys.stdin and sys.stdin.isatty()):
        yield Piped()
    else:
        from prompt_toolkit.patch_stdout import patch_stdout

        # Whatever is printed meanwhile goes above the line that is being typed.
        with patch_stdout():
            yield Typed()
