"""Finding and reading a translation's file, which is in Fluent."""

import re
import unicodedata
from bisect import bisect
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from fluent.syntax import FluentParser, FluentSerializer, ast

from overheard_client.words.sources import language_code
from overheard_client.words.syntax import Entry
from overheard_scenarios.problems import Problem, ScenarioError
from overheard_scenarios.text_files import read_file
from overheard_scenarios.translations.mistakes import NESTING, TOO_DEEP, syntax_mistake

FILE_BYTES = 2_000_000
MOST_MESSAGES = 20_000
# A template has this comment above each message that is still in the original's words.
MARK = "TO TRANSLATE"
# And it quotes the original in the comment, after this.
QUOTE = ">"
_TOO_LARGE = f"the file is too large; a translation has at most {FILE_BYTES // 1_000_000} MB"
_INDENT = re.compile(r"^[ \t\u00a0]+", re.MULTILINE)
# A word processor may put a no-break space on either side of the "=" after an id.
_EQUALS = re.compile(
    r"^((?:-| +\.)?[a-zA-Z][\w-]*)[ \t\u00a0\u202f]*=[\t\u00a0\u202f]*", re.MULTILINE
)
_STARTS_ENTRY = re.compile(r"-?[a-zA-Z][\w-]*")


@dataclass(frozen=True)
class Written:
    """One message, where it was written."""

    source: str
    file: str
    line: int
    comment: str = ""

    def quotes_other_than(self, original: str) -> bool:
        quoted = [it[1:] for it in self.comment.splitlines() if it.startswith(QUOTE)]
        return bool(quoted) and "".join("".join(quoted).split()) != "".join(original.split())

    def problem(self, id: str, cause: str) -> Problem:
        return Problem(self.file, self.line, id, cause)


@dataclass
class Messages:
    by_id: dict[str, Written] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)


def translation_path(original: Path, language: str) -> Path:
    """Where a new one goes. One that exists is found however its code is spelled."""
    with suppress(OSError):
        for path in sorted(original.parent.iterdir()):
            stem, _, code = path.stem.rpartition(".")
            if path.suffix.lower() == ".ftl" and stem.casefold() == original.stem.casefold():
                with suppress(ValueError):
                    if language_code(code) == language:
                        return path
    return original.with_name(f"{original.stem}.{language}.ftl")


def translation_files(originals: list[Path], language: str) -> list[Path]:
    """Those that exist. Later ones replace earlier ones, as a region's does its language's."""
    codes = dict.fromkeys([language.partition("-")[0], language])
    paths = (translation_path(original, code) for original in originals for code in codes)
    return [path for path in dict.fromkeys(paths) if path.exists()]


def read_messages(paths: list[Path]) -> Messages:
    found = Messages()
    for path in paths:
        own = parse_messages(read_file(path, FILE_BYTES, _TOO_LARGE), str(path))
        found.by_id |= own.by_id
        found.problems += own.problems
    return found


def parse_messages(text: str, file: str) -> Messages:
    # Fluent indents with spaces alone, and editors are not so particular.
    text = re.sub(r"\r\n?", "\n", unicodedata.normalize("NFC", text))
    text = _INDENT.sub(lambda it: it[0].expandtabs(4).replace("\u00a0", " "), text)
    text = _EQUALS.sub(r"\1 =", text)
    starts = [0, *(it.end() for it in re.finditer("\n", text))]
    try:
        entries = FluentParser().parse(text).body
    except RecursionError:
        line = bisect(starts, _deepest(text))
        raise ScenarioError([Problem(file, line, "", TOO_DEEP)]) from None
    found = Messages()
    for entry in entries:
        if isinstance(entry, ast.Junk):
            note, named = entry.annotations[0], _STARTS_ENTRY.match(entry.content or "")
            assert entry.span and note.span
            line = bisect(starts, min(note.span.start, entry.span.end - 1))
            cause = syntax_mistake(note.message or "")
            found.problems.append(Problem(file, line, named[0] if named else "", cause))
        elif isinstance(entry, Entry):
            assert entry.id.span
            _add(found, entry, file, bisect(starts, entry.id.span.start))
    if len(found.by_id) > MOST_MESSAGES:
        cause = f"a translation has at most {MOST_MESSAGES:,} messages"
        raise ScenarioError([Problem(file, None, "", cause)])
    return found


def _add(found: Messages, entry: Entry, file: str, line: int) -> None:
    id = "-" * isinstance(entry, ast.Term) + entry.id.name.lower()
    comment, entry.comment = (entry.comment and entry.comment.content) or "", None
    if first := found.by_id.get(id):
        found.problems.append(Problem(file, line, id, f"this is already on line {first.line}"))
        return
    try:
        found.by_id[id] = Written(source_of(entry), file, line, comment)
    except RecursionError:
        found.problems.append(Problem(file, line, id, TOO_DEEP))


def source_of(entry: Entry) -> str:
    """In one spelling, so that two can be compared."""
    return FluentSerializer().serialize_entry(entry).partition("=")[2].rstrip("\n")


def _deepest(text: str) -> int:
    depth = 0
    for bracket in re.finditer(r"[{(})]", text):
        depth += 1 if bracket[0] in "{(" else -1
        if depth > NESTING:
            return bracket.start()
    return 0
