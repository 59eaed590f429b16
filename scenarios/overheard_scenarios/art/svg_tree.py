"""Reads an SVG's XML into a tree that knows its lines. No other file is ever opened."""

from dataclasses import dataclass, field
from xml.parsers import expat

from overheard_scenarios.art.limits import (
    ELEMENTS,
    ENTITY_LENGTH,
    FILE_BYTES,
    NESTING,
    BadPicture,
)


@dataclass(eq=False, slots=True)
class Node:
    """An attribute in a namespace is named as "NAMESPACE name"."""

    namespace: str
    tag: str
    attributes: dict[str, str]
    line: int
    content: list["Node | str"] = field(default_factory=list)

    @property
    def children(self) -> list["Node"]:
        return [part for part in self.content if isinstance(part, Node)]


class _Builder:
    def __init__(self) -> None:
        self.open = [Node("", "", {}, 0)]
        self._elements = self._characters = 0
        parser = self.parser = expat.ParserCreate(namespace_separator=" ")
        parser.buffer_text = True
        parser.StartElementHandler = self._start
        parser.EndElementHandler = lambda name: self.open.pop()
        parser.CharacterDataHandler = self._text
        parser.EntityDeclHandler = self._entity
        parser.ProcessingInstructionHandler = self._instruction

    def _mistake(self, cause: str) -> BadPicture:
        return BadPicture(cause, self.parser.CurrentLineNumber)

    def _count(self, characters: int) -> None:
        self._characters += characters
        if self._characters > FILE_BYTES:
            raise self._mistake("its DOCTYPE makes it larger than a picture may be")

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        self._elements += 1
        self._count(len(attributes) + sum(map(len, attributes.values())))
        if self._elements > ELEMENTS:
            raise self._mistake(f"an SVG has at most {ELEMENTS:,} elements; export it as PNG")
        if len(self.open) > NESTING:
            raise self._mistake(f"elements are nested more than {NESTING} deep; ungroup some")
        namespace, _, tag = name.rpartition(" ")
        node = Node(namespace, tag, attributes, self.parser.CurrentLineNumber)
        self.open[-1].content.append(node)
        self.open.append(node)

    def _text(self, text: str) -> None:
        self._count(len(text))
        self.open[-1].content.append(text)

    def _entity(self, name: str, is_parameter: bool, value: str | None, *_: object) -> None:
        """Illustrator declares its namespaces as entities, so short and plain ones are allowed."""
        if value is None:
            raise self._mistake(f"the entity {name[:70]} would fetch another file")
        if is_parameter or len(value) > ENTITY_LENGTH or "&" in value or "<" in value:
            raise self._mistake(f"an entity is plain text of at most {ENTITY_LENGTH} characters")

    def _instruction(self, target: str, data: str) -> None:
        if target == "xml-stylesheet":
            raise self._mistake("xml-stylesheet would fetch another file; use a <style> element")


def read_tree(data: bytes) -> Node:
    builder = _Builder()
    try:
        builder.parser.Parse(data, True)
    except expat.ExpatError as error:
        cause = f"this is not an SVG's XML: {expat.ErrorString(error.code)}"
        raise BadPicture(cause, error.lineno, f"column {error.offset + 1}") from None
    except (LookupError, ValueError):
        raise BadPicture("its encoding cannot be read; save it as UTF-8", 1) from None
    return builder.open[0].children[0]
