"""A conversation, its questions and speech, with ids resolved to objects."""

from dataclasses import dataclass

from overheard_client import sentences
from overheard_client.memory import Memory
from overheard_client.protocol import messages as m
from overheard_client.protocol.patterns import Pattern
from overheard_client.things import Person


@dataclass(frozen=True)
class Speech:
    """Words or a gesture."""

    speaker: Person
    text: str | None
    emote: str | None


@dataclass(frozen=True)
class Question:
    id: str
    asker: Person
    pattern: Pattern
    text: str
    answered: list[Person]
    passed: list[Person]


@dataclass(frozen=True)
class Conversation:
    """`others` are all members except the agent. `traders` have proposed a trade to it."""

    id: str
    others: list[Person]
    officer: Person | None
    questions: list[Question]
    traders: list[Person]


def read_conversation(memory: Memory, me: str, view: m.ConversationView) -> Conversation:
    def people(ids: list[str]) -> list[Person]:
        return [memory.person(id) for id in ids]

    return Conversation(
        id=view["id"],
        others=people([id for id in view["members"] if id != me]),
        officer=memory.person(view["officer"]) if view["officer"] else None,
        questions=[
            Question(
                id=asked["id"],
                asker=memory.person(asked["asker"]),
                pattern=asked["pattern"],
                text=sentences.question(memory, asked["pattern"]),
                answered=people(asked["answered"]),
                passed=people(asked["passed"]),
            )
            for asked in view["questions"]
        ],
        traders=people([sender for sender, to in view["trade_invitations"] if to == me]),
    )
