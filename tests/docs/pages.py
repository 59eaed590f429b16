"""The project's Markdown pages, and checks that apply to all of them.

Each check takes a page and returns its faults.
"""

import re
import shlex
from functools import cache
from pathlib import Path
from urllib.parse import unquote, urlsplit

import typer
from markdown_it import MarkdownIt
from typer.main import get_command

from overheard_cli.main import app

ROOT = Path(__file__).parents[2]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("benchmarks/*.md"), *ROOT.glob("docs/**/*.md")])
SOURCE_FOLDERS = (
    *("benchmarks", "bots", "cli", "client_api", "docs", "examples", "lab", "minigames"),
    *("scenarios", "server", "tests", "web", ".ci"),
)
# A command starts a line, or follows a prompt, variables or another command.
COMMAND = re.compile(r"(?:^|[$;&|] |=)\s*(?:\w+=\S+ )*(?:\S*/)?overheard (.*)")
PLACEHOLDER = re.compile(r"[A-Z][A-Z_]*|\.\.\.|…|\$\S+")


@cache
def tokens(page):
    """Blocks and the inline parts within them, in order."""
    blocks = MarkdownIt().enable("table").parse(page.read_text("utf-8"))
    return [token for block in blocks for token in (block, *(block.children or ()))]


def code_blocks(page, language):
    return [t.content for t in tokens(page) if t.type == "fence" and t.info == language]


def anchors(page):
    """As GitHub makes them from headings."""
    found = []
    for before, token in zip(tokens(page), tokens(page)[1:], strict=False):
        if before.type == "heading_open":
            words = "".join(part.content for part in token.children)
            slug = re.sub(r"[^\w\- ]", "", words.lower()).replace(" ", "-")
            found.append(slug)
    repeats = [f"{slug}-{n}" for slug in found for n in range(1, found.count(slug))]
    return {*found, *repeats}


def broken_links(page):
    broken = []
    for token in tokens(page):
        link = token.attrs.get("href") or token.attrs.get("src")
        if not link or (url := urlsplit(link)).scheme:
            continue
        target = (page.parent / unquote(url.path)).resolve() if url.path else page
        if not target.exists() or (url.fragment and url.fragment not in anchors(target)):
            broken.append(link)
    return broken


def missing_paths(page):
    """Of code spans that start with one of the repository's folders. `*` is a wildcard."""
    missing = []
    for token in tokens(page):
        if token.type != "code_inline":
            continue
        path = token.content.split()[0].partition(":")[0]
        folder, slash, _ = path.partition("/")
        pattern = re.sub(r"\b(NAME|KEY)\b", "*", path)
        if slash and folder in SOURCE_FOLDERS and not any(ROOT.glob(pattern)):
            missing.append(path)
    return missing


def command_lines(page):
    """Each `overheard` command's arguments, and whether it is in a block, and so is whole."""
    for token in tokens(page):
        in_block = token.type in ("fence", "code_block")
        if not in_block and token.type != "code_inline":
            continue
        for line in token.content.replace("\\\n", " ").splitlines():
            if found := COMMAND.search(line):
                command = re.split(r" (?:[|&;]|2?>|<)", found[1])[0]
                yield shlex.split(command, comments=True), in_block


@cache
def _program():
    return get_command(app)


def _usage_error(arguments, whole):
    """Parses without running. A mention in a sentence may leave out what a command requires."""
    command = _program()
    while arguments and hasattr(command, "commands") and not arguments[0].startswith("-"):
        name, *arguments = arguments
        if PLACEHOLDER.fullmatch(name):
            return None
        if name not in command.commands:
            return f"no command {name!r}"
        command = command.commands[name]
    context = typer.Context(command)
    try:
        values, extra, _ = command.make_parser(context).parse_args(list(arguments))
    except Exception as error:
        if not whole and "requires an argument" in str(error):
            return None
        return str(error)
    if extra:
        return f"unexpected {extra}"
    for parameter in command.params:
        value = values.get(parameter.name)
        if not value or not isinstance(value, str | list | tuple):
            if whole and parameter.required and not values.get("help"):
                return f"missing {parameter.name}"
        elif error := _value_error(parameter, value, context):
            return error
    return None


def _value_error(parameter, value, context):
    """A placeholder stands for any value."""
    words = [value] if isinstance(value, str) else value
    if any(PLACEHOLDER.fullmatch(word) for word in words):
        return None
    try:
        parameter.process_value(context, value)
    except typer.BadParameter as error:
        return str(error)
    return None


def bad_commands(page):
    return [
        f"overheard {shlex.join(arguments)}: {error}"
        for arguments, whole in command_lines(page)
        if (error := _usage_error(arguments, whole))
    ]
