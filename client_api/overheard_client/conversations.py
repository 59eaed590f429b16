"""A conversation, its questions and speech, with ids resolved to objects."""

from collections.abc import Mapping
from dataclasses import dataclass

from overheard_client import fact_words
from overheard_client.memory import Memory
from overheard_client.protocol import messages as m
from overheard_client.protocol.accounts import in_version, words_of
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


def as_asked(
    memory: Memory, view: m.ConversationView, old: Conversation | None, update: m.Update
) -> dict[str, str]:
    """By id, each question about a fact in its asker's words, which may not be the hearer's."""
    texts = {question.id: question.text for question in old.questions} if old else {}
    for asked in view["questions"]:
        cited, asker = cited_fact(asked["pattern"]), asked["asker"]
        if cited and asked["id"] not in texts:
            told = (it["facts"] for it in update.get("told", ()) if it["speaker"] == asker)
            said = next((facts for facts in told if facts[-1]["id"] == cited), None)
            heard = memory.holding_only(said or _last_words(memory, asker, cited))
            texts[asked["id"]] = fact_words.question(heard, asked["pattern"])
    return texts


def _last_words(memory: Memory, speaker: str, fact: str) -> list[m.FactCopy]:
    """For a question that was asked before the agent was listening."""
    copy = memory.copy_of(fact)
    words = copy and words_of(speaker, copy)
    if copy and words and words[0] == fact:
        return [in_version(copy, words[1])]
    return [copy] if copy else []


def cited_fact(pattern: Pattern) -> str | None:
    """The fact that a question is about, or whose source it asks for."""
    cited = pattern.get("fact") or pattern.get("terms", {}).get("fact")
    return cited if isinstance(cited, str) else None


def read_conversation(
    memory: Memory, view: m.ConversationView, texts: Mapping[str, str]
) -> Conversation:
    me = memory.holder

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
                text=texts.get(asked["id"]) or fact_words.question(memory, asked["pattern"]),
                answered=people(asked["answered"]),
                passed=people(asked["passed"]),
            )
            for asked in view["questions"]
        ],
        traders=people([sender for sender, to in view["trade_invitations"] if to == me]),
    )
