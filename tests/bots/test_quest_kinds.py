"""A kind of quest is one record."""

import re
from dataclasses import replace

import pytest

from overheard_bots.cast import mistakes
from overheard_bots.quests import KINDS
from overheard_bots.roles import Leader, Officer
from tests.support.towns import crossroads, take, talk, walk


@pytest.mark.parametrize("town_scenario", [crossroads()])
async def test_a_new_kind_is_offered_and_completed(town, repository, monkeypatch):
    monkeypatch.syspath_prepend(repository / "examples/bots")
    captain = await town.add(Leader, "Captain", generator="lost_property:Helpful")
    ada = await town.join("Ada", "guild")
    await walk(ada, "Square")
    spoon = await take(ada, "tin spoon")
    await ada.drop(spoon)
    await walk(ada, "Watch House")
    await talk(ada, captain.me)
    await ada.tell(ada.facts.of("Drop").newest())
    await ada.leave()
    ada.on("invite", ada.converse)

    officer = await town.add(Officer, "Olive", "guard", rest=0)
    await town.until(lambda: any(q.status == "completed" for q in officer.me.quests), 600)
    quest = officer.me.quests[0]
    assert (quest.kind, quest.status) == ("hand_back", "completed")
    assert (quest.title, quest.gold, quest.rank) == ("Hand the tin spoon back", 7, 2)
    assert "give it back to Ada" in quest.text and quest.reason.predicate == "Drop"
    assert spoon in ada.inventory


@pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind.name)
def test_only_its_own_file_names_a_kind(kind, repository):
    package = repository / "bots/overheard_bots"
    files = [*package.glob("quests/*.py"), *package.glob("roles/*.py")]
    # "arrest" is also a power, and "patrol" a duty.
    files = [file for file in files if file.name not in ("rounds.py", "routines.py")]
    name = re.compile(rf'"{kind.name}"(?! in \S*powers)|(title|order|whim)_{kind.name}')
    assert [file.name for file in files if name.search(file.read_text())] == []
    assert name.search((package / f"quests/kinds/{kind.name}.py").read_text())


def test_a_kind_without_its_lines_is_refused():
    with pytest.raises(ValueError, match="needs the lines 'title_other'"):
        replace(KINDS[0], name="other")


def test_a_scenario_can_reword_a_kind_and_is_told_of_a_mistake():
    def causes(role, **lines):
        return [cause for _, cause in mistakes(role, {"lines": lines})]

    assert causes("guard_leader", title_arrest=["Nab {person}"]) == []
    # A personality may be shared by a leader and its members.
    assert causes("officer", title_arrest=["Nab {person}"]) == []
    assert "has no slot {loot}" in causes("guard_leader", title_arrest=["Nab {loot}"])[0]
    assert "must be a line" in causes("guard_leader", title_arest=["Nab them"])[0]
    assert "must be a line" in causes("officer", greting=["Hello"])[0]
