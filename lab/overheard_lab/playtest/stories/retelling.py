"""One story from start to end, in the words that its receiver read."""

from collections.abc import Iterator
from typing import Any

from overheard_client.protocol.messages import QuestView, StageView
from overheard_lab.output.prose import wrapped
from overheard_lab.output.text_tables import clock

_ENDINGS = {
    "proved": "Turned in",
    "walked_away": "Walked away",
    "abandoned": "Given up",
    "withdrawn": "Withdrawn",
    "expired": "Out of time",
    "overtaken": "Overtaken by events",
}
_MARGIN = " " * 7


def retold(story: dict[str, Any], width: int) -> Iterator[str]:
    quest: QuestView = story["quest"]
    yield from wrapped(quest["title"], width)
    yield "-" * min(len(quest["title"]), width)
    yield from wrapped(_particulars(story), width)
    if quest["text"]:
        yield from ["", *wrapped(quest["text"], width, _MARGIN)]
    for stage in quest.get("stages", ()):
        yield ""
        yield from _stage(stage, (stage["began"] or 0) - story["accepted"], width)
    yield ""
    yield from wrapped(_ending(quest), width, _stamp(story["ended"] - story["accepted"]))


def _stamp(seconds: float) -> str:
    return f"{clock(seconds):>5}  "


def _particulars(story: dict[str, Any]) -> str:
    quest = story["quest"]
    links = [f" It came of a choice in {story['follows']}."] if story["follows"] else []
    links += [f" It crosses {', '.join(story['crosses'])}."] if story["crosses"] else []
    which = "Quest" if story["seed"] is None else f"Seed {story['seed']}, quest"
    return (
        f"{story['giver']} to {story['receiver']}. {which} {quest['id']} "
        f"({quest['kind']}), at {clock(story['accepted'])}.{''.join(links)}"
    )


def _stage(stage: StageView, seconds: float, width: int) -> Iterator[str]:
    yield from wrapped(stage["text"] or stage["kind"], width, _stamp(seconds))
    for position, branch in enumerate(stage["branches"]):
        box = "[x] " if position == stage["taken"] else "[ ] "
        task = branch["task"] or branch["name"]
        words = f"{task.removesuffix('.')}. {branch['means']}" if branch["means"] else task
        yield from wrapped(words, width, _MARGIN + box)
    yield from wrapped(stage["outcome"], width, _MARGIN)


def _ending(quest: QuestView) -> str:
    paid = f", and paid {quest['reward']['gold']}" if quest["end_reason"] == "proved" else ""
    return f"{_ENDINGS[str(quest['end_reason'])]}{paid}. {quest.get('parting', '')}"
