"""Writes an HTML page to a file, in place of nothing but an earlier page on the same subject."""

import os
import re
from collections.abc import Callable
from html import escape, unescape
from pathlib import Path
from tempfile import TemporaryDirectory

from overheard_server.errors import SetupError

_GENERATOR = '<meta name="generator" content="Overheard">'
_SUBJECT = re.compile(r'<meta name="subject" content="([^"]*)">')
_TITLE = re.compile(r"<title>([^<]*)</title>")
_HEAD_BYTES = 65_536


def write_page(out: str | os.PathLike[str], subject: str, render: Callable[[], str]) -> None:
    """`subject` is words such as "the puzzle pit". A refusal comes before the work, if it can."""
    path = Path(out)
    try:
        earlier = _head(path)
        if earlier and _GENERATOR not in earlier:
            raise SetupError(f"{path} is not an earlier report. Give another --out.")
        about = _found(_SUBJECT, earlier)
        if about not in (None, subject):
            raise _taken(path, about)
        page = render()
        # A page that does not name its subject is known by its title.
        if earlier and about is None and _found(_TITLE, earlier) != _found(_TITLE, page):
            raise _taken(path, f'"{_found(_TITLE, earlier)}"')
        mark = f'<meta name="subject" content="{escape(subject)}">'
        _replace(path, page.replace(_GENERATOR, f"{_GENERATOR}\n{mark}", 1))
    except OSError as error:
        raise SetupError(f"Cannot write the report to {path} ({error.strerror}).") from None


def _head(path: Path) -> str:
    if not path.is_file():
        return ""
    with path.open("rb") as file:
        return file.read(_HEAD_BYTES).decode(errors="replace")


def _found(pattern: re.Pattern[str], page: str) -> str | None:
    return unescape(match[1]) if (match := pattern.search(page)) else None


def _taken(path: Path, about: str | None) -> SetupError:
    return SetupError(f"{path} is a page about {about}. Give another --out, or delete it first.")


def _replace(path: Path, text: str) -> None:
    """A full disk must not cost the earlier page."""
    if path.exists() and not path.is_file():
        # Such as /dev/stdout, which is written to and must not be replaced.
        path.write_text(text, "utf-8")
        return
    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=path.parent) as folder:
        (draft := Path(folder, path.name)).write_text(text, "utf-8")
        draft.replace(path)
