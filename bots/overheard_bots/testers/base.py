"""What every tester has, and how it responds to others."""

from collections.abc import Callable
from typing import ClassVar

from overheard_bots.behaviours import Answer
from overheard_bots.bot import Bot
from overheard_bots.machines import Act
from overheard_bots.testers.heuristics import Prospect
from overheard_bots.testers.notebook import Notebook
from overheard_client import Person, Question
from overheard_client.protocol.messages import Update


class TesterBase(Bot):
    """It knows only what it has seen and tried, which is all in its `notebook`."""

    # How many old interactions it repeats in one stay in a room. With 0 it reads no menus.
    repeats: ClassVar[int] = 0
    heuristic: Callable[[Notebook, Prospect], float]

    def _set_up(self) -> None:
        self.notebook = Notebook(self.me)

    async def on_invite(self, caller: Person) -> None:
        """It listens to anybody while it is free, but stops for nobody."""
        me = self.me
        if not caller.leader and self.repeats and not self.notebook.has_done("decline"):
            await Act(me.decline, caller, at_once=True).run(self)
        elif not (caller.leader or self.in_game or me.invited or me.conversation):
            await Act(me.converse, caller, at_once=True, timeout=0).run(self)

    def on_update(self, update: Update) -> object:
        """It looks at any trade that is proposed, and offers nothing."""
        talk = self.me.conversation
        if "conversation" in update and talk and talk.traders and not self.me.trade:
            return Act(self.me.trade_with, talk.traders[0], at_once=True, timeout=0).run(self)
        return None

    async def on_question(self, question: Question) -> None:
        """Nobody can be made to ask a question, so it uses the first to try passing."""
        if self.notebook.has_done("pass_question"):
            await Answer(question, charge=False).run(self)
        else:
            await Act(self.me.pass_question, question, at_once=True).run(self)
