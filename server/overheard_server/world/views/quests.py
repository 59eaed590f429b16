"""A quest as each of its two parties sees it. Only the receiver sees how its stages went."""

from overheard_client.protocol import messages as m
from overheard_client.protocol.patterns import Goal
from overheard_client.protocol.stages import FOUND_NAME, name_in
from overheard_server.world import stages
from overheard_server.world.personal import ERASED
from overheard_server.world.records import Branch, Quest, Stage, goal_ids
from overheard_server.world.state import World
from overheard_server.world.views.parts import spelled_out


def quest_view(world: World, quest: Quest, viewer: str) -> m.QuestView:
    """The generator is left out, to keep a study blind."""
    offer, texts = quest.offer, world.personal.texts
    is_receiver = viewer == offer.receiver
    gold, rank = stages.reward_due(
        quest, None if is_receiver or quest.end_reason == "proved" else 0
    )
    view: m.QuestView = {
        "id": quest.id,
        "giver": offer.giver,
        "receiver": offer.receiver,
        "kind": world.personal.label(offer.kind),
        "title": spelled_out(world, texts.get(offer.title, ERASED)),
        "text": spelled_out(world, texts.get(offer.text, ERASED)),
        "goal": offer.goal,
        "reward": {"gold": gold, "rank": rank, "items": list(offer.items)},
        "reason": offer.reason,
        "leads": list(offer.leads),
        "supplies": list(offer.supplies),
        "status": quest.status,
        "end_reason": quest.end_reason,
        "proof": quest.proof,
        "offered": quest.offered,
        "seconds": offer.seconds,
        "deadline": quest.deadline,
    }
    if quest.end_reason == "walked_away":
        view["reward"] = {"gold": 0, "rank": 0, "items": []}
    if quest.parting:
        view["parting"] = spelled_out(world, texts.get(quest.parting, ERASED))
    if offer.stages and is_receiver:
        view["stages"] = story_so_far(world, quest)
        last = view["stages"][-1]
        view["goal"] = last["branches"][last["taken"] or 0]["goal"]
    elif offer.stages:
        view["stages"] = [_outline(world, quest, stage) for stage in offer.stages]
    return view


def story_so_far(world: World, quest: Quest) -> list[m.StageView]:
    """Each stage that has opened or, until one has, the first."""
    if quest.path:
        return [_visited(world, quest, position) for position in range(len(quest.path))]
    first = quest.offer.stages[0]
    return [_stage(world, quest, first, [branch.goal for branch in first.branches], 0)]


def _told(world: World, text: str, names: dict[str, str]) -> str:
    return spelled_out(world, FOUND_NAME.sub(lambda name: f"{{{names[name[1]]}}}", text))


def _ending(branch: Branch) -> m.BranchEnding | None:
    if branch.next is not None:
        return None
    return "walk_away" if branch.walks_away else "turn_in"


def _stage(world: World, quest: Quest, stage: Stage, goals: list[Goal], past: int) -> m.StageView:
    """As it stands after `past` stages of the path."""
    words, names = stages.words_of(world.personal, stage), stages.names_found(quest, past)
    view = _outline(world, quest, stage, past)
    view["text"] = _told(world, words.text, names)
    for branch, goal, said in zip(view["branches"], goals, words.branches, strict=True):
        branch["goal"] = goal
        branch["task"] = _told(world, said.task, names)
        branch["means"] = _told(world, said.means, names)
    return view


def _outline(world: World, quest: Quest, stage: Stage, past: int = 0) -> m.StageView:
    words, branches = stages.words_of(world.personal, stage), []
    for branch, said in zip(stage.branches, words.branches, strict=True):
        gold, rank = (
            (0, 0) if branch.walks_away else branch.reward or stages.reward_due(quest, past)
        )
        branches.append(
            m.BranchView(
                name=said.name,
                task="",
                means="",
                goal=branch.goal,
                gold=gold,
                rank=rank,
                ending=_ending(branch),
            )
        )
    return {
        "kind": words.kind,
        "text": "",
        "leads": list(stage.leads),
        "branches": branches,
        "status": "planned",
        "began": None,
        "taken": None,
        "outcome": "",
        "fact": None,
    }


def _visited(world: World, quest: Quest, position: int) -> m.StageView:
    visit = quest.path[position]
    stage = quest.offer.stages[visit.stage]
    view = _stage(world, quest, stage, stages.goals_at(quest, position), position)
    words, outcome = stages.words_of(world.personal, stage), ""
    if visit.branch is not None:
        outcome = words.branches[visit.branch].outcome
    elif visit.twist is not None:
        outcome = words.twists[visit.twist]
    view["outcome"] = _told(world, outcome, stages.names_found(quest, position + 1))
    view["status"], view["began"] = visit.status, visit.began
    view["taken"], view["fact"] = visit.branch, visit.fact
    return view


def _goals(view: m.QuestView) -> list[Goal]:
    later = (branch["goal"] for stage in view.get("stages", ()) for branch in stage["branches"])
    return [view["goal"], *later]


def quest_ids(view: m.QuestView) -> list[str]:
    goods = [*view["reward"]["items"], *view["supplies"]]
    named = [id for goal in _goals(view) for id in goal_ids(goal) if name_in(id) is None]
    return [view["id"], view["giver"], view["receiver"], *goods, *named]


def quest_facts(view: m.QuestView) -> list[str]:
    found = (stage["fact"] for stage in view.get("stages", ()))
    return [fact for fact in (view["reason"], *view["leads"], view["proof"], *found) if fact]
