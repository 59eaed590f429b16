"""From a file's originals and a language to their translations, with what is lacking or wrong."""

from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from fluent.syntax import ast
from pydantic import TypeAdapter, ValidationError

from overheard_client.words import catalogue_for
from overheard_client.words.sources import PSEUDO, pseudo
from overheard_client.words.syntax import parsed
from overheard_scenarios.findings import MOST_PROBLEMS
from overheard_scenarios.problems import Place, Problem, ScenarioError
from overheard_scenarios.translations.files import MARK, QUOTE, Written, read_messages, source_of
from overheard_scenarios.translations.message_checks import OPEN_PREFIXES, message_mistakes
from overheard_scenarios.translations.mistakes import did_you_mean, own_mistake
from overheard_scenarios.translations.texts import Originals, Part, Text
from overheard_scenarios.value_errors import explain

_adapter = cache(TypeAdapter)


@dataclass
class Translation:
    """`values` go in the file's places, and `messages` over the game's.

    `lacking` has the ids of the originals that have no translation, or a part of one. `outdated`
    has those of the originals that were reworded after the template was written.
    """

    values: dict[Place, object] = field(default_factory=dict)
    messages: dict[str, str] = field(default_factory=dict)
    lacking: list[str] = field(default_factory=list)
    outdated: list[str] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    written: dict[str, Written] = field(default_factory=dict)

    def raise_problems(self) -> None:
        problems = sorted(self.problems, key=lambda it: (it.file, it.line or 0))
        if len(problems) > MOST_PROBLEMS:
            more = f"there are more mistakes than these {MOST_PROBLEMS}"
            problems[MOST_PROBLEMS:] = [Problem(problems[0].file, None, "", more)]
        if problems:
            raise ScenarioError(problems)


def translation_of(originals: Originals, language: str, paths: list[Path]) -> Translation:
    """`paths` are from `translation_files`. A file needs none in its own language."""
    if language == PSEUDO:
        parts = (it for text in originals.texts for it in (text.main, *text.parts.values()))
        return Translation({it.place: pseudo(it.text) for it in parts if not it.is_code})
    read, texts = read_messages(paths), {text.id: text for text in originals.texts}
    found = Translation(problems=read.problems, written=read.by_id)
    sources = {**catalogue_for().sources, **originals.messages}
    sources |= {id: text.source for id, text in texts.items()}
    done = {id: it for id, it in read.by_id.items() if not _is_untouched(id, it, sources)}
    found.outdated = [
        id for id, it in done.items() if id in sources and it.quotes_other_than(sources[id])
    ]
    for id, text in texts.items():
        if id in done:
            _read_text(text, done[id], found)
        else:
            found.lacking.append(id)
    found.messages = {id: it.source for id, it in done.items() if id not in texts}
    found.lacking += [id for id in originals.messages if id not in done]
    if language.partition("-")[0] == originals.language.partition("-")[0]:
        found.lacking.clear()
    known = {**dict.fromkeys(texts, " ?"), **originals.messages}
    prefixes = (*OPEN_PREFIXES, *originals.prefixes)
    for id, cause in message_mistakes(language, found.messages, known, prefixes):
        found.problems.append(done[id].problem(id, cause))
    return found


def _is_untouched(id: str, written: Written, sources: dict[str, str]) -> bool:
    """As the template had it, even if the original has changed since."""
    if MARK not in written.comment:
        return False
    if QUOTE in written.comment and not written.quotes_other_than(written.source):
        return True
    return id in sources and written.source == source_of(parsed(id, sources[id]))


def _read_text(text: Text, written: Written, found: Translation) -> None:
    def complain(cause: str, part: str | None = None) -> None:
        found.problems.append(written.problem(f"{text.id}.{part}" if part else text.id, cause))

    if cause := own_mistake(text.id, written.source):
        return complain(cause)
    entry = parsed(text.id, written.source)
    patterns = [(None, entry.value), *((it.id.name.lower(), it.value) for it in entry.attributes)]
    for name, pattern in patterns:
        part = text.parts.get(name) if name else text.main
        if part is None:
            hint = (
                did_you_mean(str(name), text.parts) or f"; it has {', '.join(text.parts) or 'none'}"
            )
            complain(f'there is no part ".{name}"{hint}')
        elif (words := _plain(pattern)) is None:
            complain('this is plain text, with nothing in braces. For a brace, write {"{"}', name)
        elif cause := _keep(part, words, found):
            complain(cause, name)
    given = dict(patterns)
    found.lacking += [
        f"{text.id}.{name}"
        for name, it in text.parts.items()
        if name not in given and not it.optional
    ]
    return None


def _plain(pattern: ast.Pattern | None) -> str | None:
    words = ""
    for element in pattern.elements if pattern else ():
        if isinstance(element, ast.TextElement):
            words += element.value
        elif isinstance(element.expression, ast.StringLiteral):
            words += element.expression.parse()["value"]
        else:
            return None
    return words


def _keep(part: Part, words: str, found: Translation) -> str | None:
    try:
        value = (words or None) if part.is_code else words
        found.values[part.place] = _adapter(part.type).validate_python(value)
    except ValidationError as failure:
        return explain(failure.errors()[0])
    return None
