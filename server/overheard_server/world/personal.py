"""What people wrote or are called. It is kept out of the log, so that it can be erased."""

from dataclasses import dataclass, field
from typing import Literal

from overheard_client.protocol.text import MENTION

FORGOTTEN = "A stranger"
ERASED = "[erased]"


@dataclass(slots=True, frozen=True)
class Text:
    id: str
    author: str
    use: Literal["speech", "quest"]
    text: str


@dataclass(slots=True, frozen=True)
class Note:
    agent: str
    key: str
    value: str | None


@dataclass(slots=True)
class Personal:
    """Speech is heard once and then only stored, so `texts` holds the quests' alone."""

    names: dict[str, str] = field(default_factory=dict)
    texts: dict[str, str] = field(default_factory=dict)
    notes: dict[str, dict[str, str]] = field(default_factory=dict)

    def keep(self, writing: Text | Note) -> None:
        if isinstance(writing, Text):
            if writing.use == "quest":
                self.texts[writing.id] = writing.text
        elif writing.value is None:
            self.notes.get(writing.agent, {}).pop(writing.key, None)
        else:
            self.notes.setdefault(writing.agent, {})[writing.key] = writing.value


def mentions(text: str) -> list[str]:
    return MENTION.findall(text)
