"""A quest as lines of text: its offer, the story so far, and the stage that is open."""

from collections.abc import Iterator
from string import ascii_lowercase

from overheard_client import Branch, Fact, Quest, Stage
from overheard_client.text.numbering import Reader
from overheard_client.text.views import duration, fact, goods, names
from overheard_client.text.wording import say

_PAYS = {
    "turn_in": "text-branch-pays",
    "walk_away": "text-branch-unpaid",
    None: "text-branch-pays-later",
}
_STOPS = ".!?…\u3002\uff01\uff1f"


def reward(reader: Reader, quest: Quest, branch: Branch | None = None) -> str:
    """What the quest pays, or would pay by this branch."""
    nothing = say(reader, "goal-no-reward")
    if branch and branch.ending == "walk_away":
        return nothing
    gold, rank = (branch or quest).gold, (branch or quest).rank
    ranks = say(reader, "goal-rank-points", count=rank) if rank else ""
    return names(filter(None, [goods(reader.me, quest.reward_items, gold), ranks])) or nothing


def line(reader: Reader, quest: Quest) -> str:
    me = reader.me
    id, person = (
        ("text-quest-to", quest.receiver) if quest.giver == me else ("text-quest-from", quest.giver)
    )
    left = duration(me, quest.deadline - me.now)
    state = say(me, f"text-state-{quest.end_reason or quest.status}", time=left)
    number = str(reader.quests(quest))
    return say(me, id, number=number, person=person, title=quest.title, state=state)


def card(reader: Reader, quest: Quest) -> Iterator[str]:
    """A giver is sent no story, since it never learns how far its quest has come."""
    story = quest.stages if quest.receiver == reader.me else []
    yield line(reader, quest)
    if quest.text:
        yield "  " + say(reader, "text-quoted", words=quest.text)
    if quest.reason:
        yield "  " + say(reader, "text-reason", fact=fact(reader, quest.reason))
    if not story:
        yield from ("  " + _lead(reader, lead) for lead in quest.leads)
    if quest.supplies:
        yield "  " + say(reader, "text-supplies", items=goods(reader.me, quest.supplies))
    yield "  " + say(reader, "text-reward", reward=reward(reader, quest))
    for number, stage in enumerate(story, 1):
        yield f"  {say(reader, 'text-stage', stage=number)}: {stage.text}".removesuffix(": ")
        if stage.status in ("planned", "open"):
            yield from (f"    {it}" for it in to_do(reader, quest, stage))
        else:
            yield f"    {outcome(reader, stage)}"
    if quest.parting:
        yield parting(reader, quest)


def _lead(reader: Reader, lead: Fact) -> str:
    return say(reader, "text-lead", fact=fact(reader, lead))


def parting(reader: Reader, quest: Quest) -> str:
    return "  " + say(reader, "text-withdrew", person=quest.giver, words=quest.parting)


def task(reader: Reader, branch: Branch) -> str:
    """A giver need not have written any words."""
    if branch.task:
        return branch.task + ("" if branch.task[-1] in _STOPS else say(reader, "full-stop"))
    if branch.item:
        return say(reader, "text-task-item", item=branch.item.noun)
    return say(reader, "text-task-deed" if branch.goal["proof"] == "deed" else "text-task-news")


def order(reader: Reader, branch: Branch) -> str:
    """Its task, with the number of the fact that is to be asked about, told or cited."""
    patterns = branch.goal.get("patterns", ())
    ids = (it.get("fact") or it.get("terms", {}).get("fact") for it in patterns)
    about = next(filter(None, (reader.me.facts.get(str(id)) for id in ids)), None)
    if about is None:
        return task(reader, branch)
    return say(
        reader, "text-task-about", task=task(reader, branch), number=str(reader.facts(about))
    )


def label(reader: Reader, quest: Quest, position: int) -> str:
    """Of a branch of the open choice, such as 3b."""
    return f"{reader.quests(quest)}{ascii_lowercase[position]}"


def to_do(reader: Reader, quest: Quest, stage: Stage) -> Iterator[str]:
    leads = (lead for lead in stage.leads if lead != quest.reason)
    yield from (_lead(reader, lead) for lead in leads)
    if stage.is_choice:
        yield say(reader, "text-must-choose")
        yield from branches(reader, quest, stage)
    else:
        yield say(reader, "text-to-do", task=order(reader, stage.branches[0]))


def branches(reader: Reader, quest: Quest, stage: Stage) -> Iterator[str]:
    for position, branch in enumerate(stage.branches):
        id = _PAYS[branch.ending]
        terms = say(reader, id, task=order(reader, branch), reward=reward(reader, quest, branch))
        yield f"{label(reader, quest, position)}  {terms}"
        if branch.means:
            yield f"    {branch.means}"


def outcome(reader: Reader, stage: Stage) -> str:
    if stage.taken:
        id = "text-chose" if stage.is_choice else "text-done"
        return say(reader, id, task=task(reader, stage.taken), outcome=stage.outcome or "").strip()
    if stage.status == "turned":
        return say(reader, "text-twist", outcome=stage.outcome or say(reader, "text-moved-on"))
    return say(reader, "text-unfinished")
