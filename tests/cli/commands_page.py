"""The manual's page on the commands, from their help. To write it:

python -m tests.cli.commands_page > docs/reference/commands.md
"""

import re

import typer
from typer.cli import get_docs_for_click

from overheard_cli.main import app

_INTRODUCTION = """\
<!-- Generated: python -m tests.cli.commands_page > docs/reference/commands.md -->

Each command prints its part of this page with `--help`. Usage lines put what is optional in
square brackets, and what is required in braces."""
# Typer repeats --help under each command, and lists subcommands with their help cut short.
_NOISE = r"\* `--help`.*\n|\*\*Commands\*\*:\n\n(\* .*\n)+\n|\*\*Usage\*\*:\n\n"


def reference() -> str:
    command = typer.main.get_command(app)
    command.help = _INTRODUCTION
    context = typer.Context(command)
    page = get_docs_for_click(obj=command, ctx=context, name="overheard", title="Commands")
    page = re.sub(_NOISE, "", page).replace("**Options**:\n\n\n", "")
    return page.replace("```console\n$ ", "```text\nUsage: ").strip()


if __name__ == "__main__":
    print(reference())
