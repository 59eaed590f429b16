"""What people wrote or are called. It is kept out of the log, so that it can be erased."""

from dataclasses import dataclass, field
from typing import Literal

from overheard_client.protocol.strings import MENTION
from overheard_server.world.records import Quest

ERASED = "[erased]"
# Begins a label that is a text's id. No word that a client may send begins so.
REFERENCE = "#"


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

    def label(self, stored: str) -> str:
        """A quest's kind or generator. A player's is kept as a text, and a leader's as it is."""
        return self.texts.get(stored[1:], ERASED) if stored.startswith(REFERENCE) else stored

    def keep(self, writing: Text | Note) -> None:
        if isinstance(writing, Text):
            if writing.use == "quest":
                self.texts[writing.id] = writing.text
        elif writing.value is None:
            self.notes.get(writing.agent, {}).pop(writing.key, None)
        else:
            self.notes.setdefault(writing.agent, {})[writing.key] = writing.value


def text_ids(quest: Quest) -> list[str]:
    """Every text that a quest's giver wrote for it."""
    offer = quest.offer
    labels = [it[1:] for it in (offer.kind, offer.generator) if it.startswith(REFERENCE)]
    parting = [quest.parting] if quest.parting else []
    return [offer.title, offer.text, *labels, *(stage.words for stage in offer.stages), *parting]


def mentions(text: str) -> list[str]:
    return MENTION.findall(text)
