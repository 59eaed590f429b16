"""Finding somebody in order to rob, assault or arrest them."""

from typing import ClassVar

from overheard_bots.behaviours.travel import Find
from overheard_bots.machines import Act, Behaviour, Pause, StateResult
from overheard_client import Fact, Item, Person


class _Ambush(Behaviour):
    """It fails if the attempt does. A target who slips away first is followed."""

    chart = {
        "bide": {"done": "find"},
        "find": {"done": "strike"},
        "strike": {"failed": "review"},
        "review": {"slipped_away": "find"},
    }
    action: ClassVar[str]

    def __init__(self, person: Person, about: Fact | Item | None = None) -> None:
        self.person, self.about = person, about

    def bide(self) -> StateResult:
        return Pause(self.me.cooldown(self.action))

    def find(self) -> StateResult:
        return Find(self.person)

    def strike(self) -> StateResult:
        self._attempt = Act(getattr(self.me, self.action), self.person, self.about, timeout=20)
        return self._attempt

    def review(self) -> StateResult:
        refusal = self._attempt.refusal
        return "slipped_away" if refusal and refusal.code == "not_here" else "failed"


class Steal(_Ambush):
    """`Steal(person)`, or `Steal(person, item)`."""

    action = "steal"


class Assault(_Ambush):
    """`Assault(person)`, or `Assault(person, reason)`."""

    action = "assault"


class Arrest(_Ambush):
    """`Arrest(person, evidence)`."""

    action = "arrest"


class Confiscate(_Ambush):
    """`Confiscate(person)`, or `Confiscate(person, item)`."""

    action = "confiscate"
