"""HTML pages: their templates, and writing one without replacing a file on another subject."""

import os
import re
from collections.abc import Callable
from html import escape, unescape
from pathlib import Path
from tempfile import TemporaryDirectory

from jinja2 import ChoiceLoader, Environment, PackageLoader, StrictUndefined, Template

from overheard_client.text.plurals import counted
from overheard_lab.output.charts import SYNTHETIC
from overheard_server.errors import SetupError

_GENERATOR = '<meta name="generator" content="Overheard">'
_SUBJECT = re.compile(r'<meta name="subject" content="([^"]*)">')
_TITLE = re.compile(r"<title>([^<]*)</title>")
_HEAD_BYTES = 65_536
_OTHER_SUBJECT = "{} is a page about {}. Give another --out, or delete it first."


def template(package: str, name: str, **filters: Callable[..., object]) -> Template:
    """From the package's `templates` folder. It may extend base.html, and call `layout.table`."""
    pages = Environment(
        loader=ChoiceLoader([PackageLoader(package), PackageLoader(__package__)]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    pages.filters.update(filters, thousands="{:,}".format, counted=counted)
    pages.globals.update(warning=SYNTHETIC, layout=pages.get_template("tables.html").module)
    return pages.get_template(name)


def write_page(out: str | os.PathLike[str], subject: str, render: Callable[[], str]) -> None:
    """`subject` is words such as "the puzzle pit". A refusal comes before the work, if it can."""
    path = Path(out)
    try:
        earlier = _head(path)
        if earlier and _GENERATOR not in earlier:
            raise SetupError(f"{path} is not an earlier report. Give another --out.")
        about, title = _search(_SUBJECT, earlier), _search(_TITLE, earlier)
        if about not in (None, subject):
            raise SetupError(_OTHER_SUBJECT.format(path, about))
        page = render()
        # A page that does not name its subject is known by its title.
        if earlier and about is None and title != _search(_TITLE, page):
            raise SetupError(_OTHER_SUBJECT.format(path, f'"{title}"'))
        mark = f'<meta name="subject" content="{escape(subject)}">'
        _replace(path, page.replace(_GENERATOR, f"{_GENERATOR}\n{mark}", 1))
    except OSError as error:
        raise SetupError(f"Cannot write the report to {path} ({error.strerror}).") from None


def _head(path: Path) -> str:
    if not path.is_file():
        return ""
    with path.open("rb") as file:
        return file.read(_HEAD_BYTES).decode(errors="replace")


def _search(pattern: re.Pattern[str], page: str) -> str | None:
    return unescape(match[1]) if (match := pattern.search(page)) else None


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
