"""What all of the cast have in common: they stop when spoken to, and they answer."""

from typing import ClassVar

from overheard_bots.behaviours import Answer, Chat
from overheard_bots.bot import Bot
from overheard_bots.machines import Step, Strategy
from overheard_client import Question


class Townsperson(Bot):
    async def on_question(self, question: Question) -> None:
        await Answer(question).run(self)


class Sociable(Strategy):
    """A strategy whose chart has a `chat` state, entered whenever somebody asks for a word."""

    interrupts: ClassVar[tuple[str, ...]] = ("chat",)

    def interrupt(self) -> str | None:
        return "chat" if self.is_wanted() else None

    def is_wanted(self) -> bool:
        me = self.me
        if me.conversation:
            return me.conversation.officer not in (None, me)
        return any(person != me.invited and not person.leader for person in me.invitations)

    def chat(self) -> Step:
        return Chat()
