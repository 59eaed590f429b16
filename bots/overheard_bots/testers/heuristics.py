"""The four heuristics, with the paper's rewards in the paper's order.

A town has no forward model. So a heuristic scores each prospect by what the tester's own notes
lead it to expect, where the paper's scores a simulated state.
"""

from dataclasses import dataclass
from typing import Literal

from overheard_bots.testers.interactions import Interaction
from overheard_bots.testers.notebook import Notebook
from overheard_client import Item, Room
from overheard_client.protocol.messages import Option

HIGH, LOW = 10_000, -10_000
# Something that has come to nothing so many times is no longer news.
_TRIES = 3


@dataclass(frozen=True)
class Prospect:
    """Something that a tester could do next: an option, a walk to a `room`, or its quest.

    `gain` is the gold that it promises, `item` what it would pick up, and `opens` the interactions
    that were refused for want of it. `is_banned` says whether a law is about that item.
    """

    what: Literal["option", "walk", "quest", "wage"]
    interaction: Interaction
    room: Room
    option: Option | None = None
    item: Item | None = None
    gain: float = 0
    opens: tuple[Interaction, ...] = ()
    is_banned: bool = False


def winning(notes: Notebook, prospect: Prospect) -> float:
    """WMH. To risk arrest is to lose, to finish a quest is to win, and the score is gold."""
    if prospect.is_banned:
        return LOW
    return HIGH if prospect.what == "quest" else prospect.gain


def exploration(notes: Notebook, prospect: Prospect) -> float:
    """EMH. Rank is worth having only while a door is shut."""
    if prospect.what == "walk":
        return LOW / 400 if prospect.room in notes.visits else HIGH / 100
    beyond = (beyond for room in notes.visits for beyond in room.exits)
    if prospect.what == "quest" and any(not r.open and r not in notes.visits for r in beyond):
        return HIGH / 200
    return LOW / 200


def is_new(notes: Notebook, interaction: Interaction) -> bool:
    record = notes.record(interaction)
    return not record.achieved and record.samples < _TRIES


def discovery(notes: Notebook, prospect: Prospect) -> float:
    """KDH. A new kind, a new interaction, and then curiosity: an old one in a new place."""
    if prospect.item and not notes.has_held(prospect.item):
        # One that it saw elsewhere may be gone, so what is new here comes first.
        return HIGH / 20 if prospect.what == "walk" else HIGH
    if prospect.what == "walk":
        return LOW / 400 if prospect.room in notes.visits else HIGH / 200
    if is_new(notes, prospect.interaction) or prospect.opens:
        return HIGH / 10
    # Each quest may be of a new kind, and leads somewhere else.
    if prospect.what == "quest" or (prospect.interaction, prospect.room) not in notes.places:
        return HIGH / 200 if prospect.interaction.target else HIGH / 400
    return LOW / 200


def estimation(notes: Notebook, prospect: Prospect) -> float:
    """KEH. A new action, a new interaction, and then whichever has the fewest samples."""
    samples = [record.samples for record in notes.table.values() if record.samples]
    if prospect.what == "walk":
        return LOW / (200 * len(samples)) if samples else 0
    if is_new(notes, prospect.interaction):
        return HIGH / 10 if notes.has_done(prospect.interaction.action) else HIGH
    return HIGH / 100 * (1 - notes.record(prospect.interaction).samples / sum(samples))
