"""Each accepted quest of a stored world, with all that the measures ask about it."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from overheard_client.protocol.messages import QuestView, StageView
from overheard_client.protocol.patterns import Goal
from overheard_lab.playtest.stories.words import Names
from overheard_server.history.replay import Replay
from overheard_server.history.story_links import StoryLinks
from overheard_server.world.changes import QuestAccepted, QuestClosed
from overheard_server.world.records import Quest
from overheard_server.world.state import World
from overheard_server.world.views.quests import quest_view


@dataclass
class OpenedStage:
    """`seconds` is how long it was open, by the log's end. `taken` is one of `branches`."""

    kind: str
    seconds: float
    is_over: bool
    branches: list[str]
    taken: str | None


@dataclass
class Story:
    """A quest with a single goal has one stage, of the quest's own kind.

    It `had_time` if its deadline came before the log's end. `follows` and `crosses` have the ids of
    quests. `sentences` begins with those of the offer, of which there are `offer_sentences`.
    """

    view: QuestView
    giver: str
    receiver: str
    accepted: float
    ended: float | None
    had_time: bool
    stages: list[OpenedStage]
    goals_name: set[str]
    subjects: set[str]
    on_the_way: set[str]
    sentences: list[str]
    offer_sentences: int
    follows: str | None
    crosses: list[str]
    shares_a_target: bool = False
    repeats: list[str] = field(default_factory=list)


def stories_in(replay: Replay) -> list[Story]:
    """In the order in which they were accepted."""
    links, world = StoryLinks.following(replay), replay.world
    accepted: dict[str, float] = {}
    ended: dict[str, float] = {}
    for logged, effects in replay:
        for change in logged.changes if effects.quests else ():
            if isinstance(change, QuestAccepted | QuestClosed):
                times = accepted if isinstance(change, QuestAccepted) else ended
                times[change.quest] = logged.time
    names = Names(world)
    stories = {
        id: _story(world, names, links, world.quests[id], began, ended.get(id))
        for id, began in accepted.items()
    }
    _note_shared_targets(world, stories, links)
    _note_repeats(list(stories.values()))
    return list(stories.values())


def _story(
    world: World,
    names: Names,
    links: StoryLinks,
    quest: Quest,
    accepted: float,
    ended: float | None,
) -> Story:
    offer = quest.offer
    view = quest_view(world, quest, offer.receiver)
    giver, receiver, stages = (
        world.name(offer.giver),
        world.name(offer.receiver),
        view.get("stages"),
    )
    goals = filter(None, map(_goal_pursued, stages)) if stages else [offer.goal]
    in_goals = {name for goal in goals for name in _named(world, goal)} - {giver, receiver}
    in_title, in_reason = set(names.within(view["title"])), set(_parties_to(world, quest))
    people = set(world.personal.names.values())
    opening = names.sentences(view["text"])
    later = [stage[part] for stage in stages or () for part in ("text", "outcome")]
    follows = links.sequels.get(quest.id)
    return Story(
        view=view,
        giver=giver,
        receiver=receiver,
        accepted=accepted,
        ended=ended,
        had_time=quest.deadline <= world.time,
        stages=list(_opened(world, quest, view, accepted, ended)),
        goals_name=in_goals,
        subjects=(in_title | in_reason | (in_goals - people)) - {giver, receiver},
        on_the_way=(in_title | in_goals) - {giver, receiver},
        sentences=opening + [it for text in later for it in names.sentences(text)],
        offer_sentences=len(opening),
        follows=follows.quest if follows else None,
        crosses=links.crossings.get(quest.id, []),
    )


def _opened(
    world: World, quest: Quest, view: QuestView, accepted: float, ended: float | None
) -> Iterator[OpenedStage]:
    def span(began: float, ended: float | None) -> tuple[float, bool]:
        return (world.time if ended is None else ended) - began, ended is not None

    if not quest.path:
        yield OpenedStage(view["kind"], *span(accepted, ended), [], None)
    for visit, stage in zip(quest.path, view.get("stages", ()), strict=True):
        branches = [branch["name"] for branch in stage["branches"]]
        taken = None if visit.branch is None else branches[visit.branch]
        yield OpenedStage(stage["kind"], *span(visit.began, visit.ended), branches, taken)


def _goal_pursued(stage: StageView) -> Goal | None:
    is_undecided = stage["taken"] is None and stage["branches"][1:]
    return None if is_undecided else stage["branches"][stage["taken"] or 0]["goal"]


def _parties_to(world: World, quest: Quest) -> Iterator[str]:
    """Who did its reason, to whom and with what, as far as its giver has come to know."""
    copy = world.knowledge.copy(quest.offer.giver, quest.offer.reason or "")
    for term in ("agent", "target", "item"):
        if copy and isinstance(id := copy["terms"].get(term), str):
            yield world.name(id)


def _named(world: World, goal: Goal) -> Iterator[str]:
    """People, sorts of item and rooms. What a goal rules out is not what it is about."""
    values: list[object] = [goal.get("item")]
    for pattern in goal.get("patterns", ()):
        values += [*pattern.get("terms", {}).values(), *pattern.get("involving", ())]
        values += [value for allowed in pattern.get("one_of", {}).values() for value in allowed]
    for id in values:
        if isinstance(id, str) and any(
            id in known for known in (world.agents, world.items, world.index.rooms)
        ):
            yield world.name(id)


def _note_shared_targets(world: World, stories: dict[str, Story], links: StoryLinks) -> None:
    rooms = set(map(world.name, world.index.rooms))
    for id, story in stories.items():
        targets = story.goals_name - rooms
        story.shares_a_target = any(
            targets & stories[rival].goals_name for rival in links.rivals.get(id, ())
        )


def _note_repeats(stories: list[Story]) -> None:
    """Sentences that the receiver had read in its last quest, or earlier in this one."""
    last: dict[str, list[str]] = {}
    for story in stories:
        read = set(last.get(story.view["receiver"], ()))
        for sentence in story.sentences:
            if sentence in read:
                story.repeats.append(sentence)
            read.add(sentence)
        last[story.view["receiver"]] = story.sentences
