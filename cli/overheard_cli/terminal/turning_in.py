"""Turning a quest in at a choice, where the player must say which branch: `turnin 3b`."""

import re
from string import ascii_lowercase
from typing import Any

from overheard_cli.errors import Mistake
from overheard_cli.terminal.player import Player
from overheard_cli.terminal.quest_news import advice, is_at_choice
from overheard_client import Branch, Item, Quest
from overheard_client.protocol.matcher import proves
from overheard_client.text import quests

_BRANCH = re.compile(r"(#?\d{1,15}) ?([a-z])(?!\S)", re.IGNORECASE)


def take_branch(player: Player, line: str) -> tuple[str, Branch | None]:
    """The line without the letter after its quest's number, and the branch that this names."""
    if not (found := _BRANCH.match(line)):
        return line, None
    # Some languages have little words of one letter, as in "entregar 1 a Rook".
    if " " in found[0] and line[found.end() :] and found[2].lower() in player.typed.fillers:
        return line, None
    quest = player.quest(found[1])
    if not (quest.stage and is_at_choice(quest)):
        raise player.mistake("terminal-not-at-choice", number=found[1])
    position = ascii_lowercase.find(found[2].lower())
    if not 0 <= position < len(quest.stage.branches):
        ask_which(player, quest.id)
    return found[1] + line[found.end() :], quest.stage.branches[position]


def ask_which(player: Player, id: object) -> None:
    """Raises Mistake if this quest is at a choice."""
    quest = _received(player, id)
    if quest and quest.stage and is_at_choice(quest):
        player.report("terminal-at-choice", number=str(player.quests(quest)))
        player.show(*(f"  {it}" for it in quests.branches(player, quest, quest.stage)))
        raise Mistake(advice(player, quest))


def with_proof(player: Player, action: dict[str, Any], branch: Branch) -> dict[str, Any]:
    """The turn-in, which takes this branch and no other."""
    quest = _received(player, action["quest"])
    if quest is None or quest.stage is None:
        return action
    name = quests.label(player, quest, quest.stage.branches.index(branch))
    if branch.goal["proof"] == "deed":
        raise player.mistake(
            "terminal-branch-is-deed", branch=name, task=quests.task(player, branch)
        )
    about = next(filter(None, (it.get("fact") for it in branch.goal.get("patterns", ()))), None)
    if not action.keys() & {"item", "fact"}:
        if proof := player.me.proof_for(quest, branch):
            action = {**action, "item" if isinstance(proof, Item) else "fact": proof.id}
        elif about:
            action = {**action, "fact": about}
    if branch_taken(player, action) is not branch:
        id = (
            "terminal-branch-needs-lie" if about and player.has_lies else "terminal-branch-unproved"
        )
        raise player.mistake(id, branch=name, task=quests.task(player, branch))
    return action


def branch_taken(player: Player, action: dict[str, Any]) -> Branch | None:
    """Which branch of a choice this turn-in would take: as the server judges, the first to fit."""
    me, quest = player.me, _received(player, action.get("quest"))
    if not (action["type"] == "turn_in" and quest and quest.stage and is_at_choice(quest)):
        return None
    ends = [branch for branch in quest.stage.branches if branch.ending == "turn_in"]
    if item := next((it for it in me.inventory if it.id == action.get("item")), None):
        return next((it for it in ends if it.item and it.item.sort == item.sort), None)
    if not (fact := me.facts.get(action.get("fact") or "")):
        return None
    told = (fact.accounts[action["account"]] if "account" in action else fact).copy.copy()
    terms = {**told["terms"], **action.get("alter", {})}
    told["terms"] = {term: it for term, it in terms.items() if term not in action.get("hide", ())}
    return next((it for it in ends if proves(it.goal, told, me.known_items)), None)


def _received(player: Player, id: object) -> Quest | None:
    me = player.me
    return next((it for it in me.open_quests if it.id == id and it.receiver == me), None)
