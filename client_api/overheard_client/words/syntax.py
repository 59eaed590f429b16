"""A message as Fluent's parser reads it."""

from collections.abc import Iterator
from functools import lru_cache

from fluent.syntax import FluentParser, ast

from overheard_client.words.sources import pseudo

Entry = ast.Message | ast.Term


@lru_cache(maxsize=16_384)
def parsed(id: str, source: str, in_pseudo: bool = False) -> Entry:
    """Raises ValueError, with the parser's own words, unless the source is one whole message."""
    first, *rest = FluentParser(with_spans=False).parse(f"{id} ={source}\n").body
    for junk in (first, *rest):
        if isinstance(junk, ast.Junk):
            raise ValueError(junk.annotations[0].message)
    if rest or not isinstance(first, Entry) or not first.value:
        raise ValueError("Expected one message, with some text")
    if in_pseudo:
        for node in nodes(first):
            if isinstance(node, ast.TextElement):
                node.value = pseudo(node.value)
    return first


def nodes(node: object) -> Iterator[ast.BaseNode]:
    """It, and all that it holds."""
    if isinstance(node, list):
        for part in node:
            yield from nodes(part)
    elif isinstance(node, ast.BaseNode):
        yield node
        yield from nodes(list(vars(node).values()))


def references(node: object) -> Iterator[str]:
    """The ids of the messages and terms that it draws on."""
    for it in nodes(node):
        if isinstance(it, ast.MessageReference):
            yield it.id.name
        elif isinstance(it, ast.TermReference):
            yield f"-{it.id.name}"


def variables(node: object) -> list[str]:
    found = (it.id.name for it in nodes(node) if isinstance(it, ast.VariableReference))
    return list(dict.fromkeys(found))
