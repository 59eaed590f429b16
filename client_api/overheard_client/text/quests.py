"""A quest as lines of text: its offer, the story so far, and the stage that is open."""

from collections.abc import Iterator
from string import ascii_lowercase

from overheard_client import Branch, Quest, Stage
from overheard_client.text.numbering import Reader
from overheard_client.text.plurals import counted
from overheard_client.text.views import duration, fact, goods, names

_ENDINGS = {"proved": "completed", "walked_away": "walked away", "overtaken": "overtaken by events"}


def reward(quest: Quest, branch: Branch | None = None) -> str:
    """What the quest pays, or would pay by this branch."""
    if branch and branch.ending == "walk_away":
        return "nothing"
    gold, rank = (branch or quest).gold, (branch or quest).rank
    ranks = counted(rank, "rank point") if rank else ""
    return names(filter(None, [goods(quest.reward_items, gold), ranks])) or "nothing"


def line(reader: Reader, quest: Quest) -> str:
    me = reader.me
    party = f"to {quest.receiver}" if quest.giver == me else f"from {quest.giver}"
    state = f"{quest.status}, {duration(quest.deadline - me.now)} left"
    if not quest.open:
        state = _ENDINGS.get(str(quest.end_reason), str(quest.end_reason))
    return f"Quest {reader.quests(quest)}, {party}: {quest.title} ({state})"


def card(reader: Reader, quest: Quest) -> Iterator[str]:
    """A giver is sent no story, since it never learns how far its quest has come."""
    story = quest.stages if quest.receiver == reader.me else []
    yield line(reader, quest)
    if quest.text:
        yield f'  "{quest.text}"'
    if quest.reason:
        yield f"  Reason: {fact(reader, quest.reason)}"
    if not story:
        yield from (f"  Lead: {fact(reader, lead)}" for lead in quest.leads)
    if quest.supplies:
        yield f"  Supplies: {goods(quest.supplies)}"
    yield f"  Reward: {reward(quest)}"
    for number, stage in enumerate(story, 1):
        yield f"  Stage {number}: {stage.text}".removesuffix(": ")
        if stage.status in ("planned", "open"):
            yield from (f"    {it}" for it in to_do(reader, quest, stage))
        else:
            yield f"    {outcome(stage)}"
    if quest.parting:
        yield parting(quest)


def parting(quest: Quest) -> str:
    return f'  {quest.giver} withdrew it: "{quest.parting}"'


def task(branch: Branch) -> str:
    """A giver need not have written any words."""
    if branch.task:
        return branch.task if branch.task[-1] in ".!?…" else f"{branch.task}."
    if branch.item:
        return f"Get {branch.item.phrase}."
    return "Do what was asked." if branch.goal["proof"] == "deed" else "Get word of it."


def order(reader: Reader, branch: Branch) -> str:
    """Its task, with the number of the fact that is to be asked about, told or cited."""
    patterns = branch.goal.get("patterns", ())
    ids = (it.get("fact") or it.get("terms", {}).get("fact") for it in patterns)
    about = next(filter(None, (reader.me.facts.get(str(id)) for id in ids)), None)
    return task(branch) + (f" (Fact #{reader.facts(about)}.)" if about else "")


def label(reader: Reader, quest: Quest, position: int) -> str:
    """Of a branch of the open choice, such as 3b."""
    return f"{reader.quests(quest)}{ascii_lowercase[position]}"


def to_do(reader: Reader, quest: Quest, stage: Stage) -> Iterator[str]:
    leads = (lead for lead in stage.leads if lead != quest.reason)
    yield from (f"Lead: {fact(reader, lead)}" for lead in leads)
    if stage.is_choice:
        yield "You must choose, by doing one of these:"
        yield from branches(reader, quest, stage)
    else:
        yield f"To do: {order(reader, stage.branches[0])}"


def branches(reader: Reader, quest: Quest, stage: Stage) -> Iterator[str]:
    for position, branch in enumerate(stage.branches):
        pay = f"Pays {reward(quest, branch)}{'' if branch.ending else ', once the rest is done'}."
        if branch.ending == "walk_away":
            pay = "Ends the quest on the spot, unpaid."
        yield f"{label(reader, quest, position)}  {order(reader, branch)} {pay}"
        if branch.means:
            yield f"    {branch.means}"


def outcome(stage: Stage) -> str:
    if stage.taken:
        verb = "You chose" if stage.is_choice else "Done"
        return f"{verb}: {task(stage.taken)} {stage.outcome}".strip()
    if stage.status == "turned":
        return f"Twist: {stage.outcome or 'The world has moved on.'}"
    return "Left unfinished."
