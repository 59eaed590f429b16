"""The chain from an event to a quest."""

import json

from overheard_lab.why import explain
from tests.lab.casework import duplicate_world, enter, half_solved, investigation, linger, solved
from tests.support.towns import talk, walk


def steps(branch):
    return [(link.teller and link.teller.name, link.agent.name, link.masked) for link in branch]


async def test_combined_testimony_is_a_branch_for_each_part(town, folder):
    case = await solved(town)
    chain = explain(folder, case.arrest.id)
    assert chain.event.sentence == "Sly stole the ruby from Vic in the Market."
    what, who = chain.branches
    assert steps(what) == [
        (None, "Wit", []),
        ("Wit", "Ada", ["agent"]),
        ("Ada", "Captain", ["agent"]),
    ]
    assert steps(who) == [
        (None, "Wit", []),
        ("Wit", "Bob", ["item"]),
        ("Bob", "Ada", []),
        ("Ada", "Captain", []),
    ]
    assert who[-1].gained == ["agent"]
    assert what[-1].knew == "[someone] stole the ruby from Vic in the Market."


async def test_nothing_after_the_offer_is_in_the_chain(town, folder):
    case = await solved(town)
    [branch] = explain(folder, case.investigation.id).branches
    assert branch[-1].masked == ["agent"]


async def test_a_giver_who_saw_it_and_one_with_no_reason(town, folder, command):
    case = await half_solved(town)
    seen = await investigation(case, reason=case.captain.facts.of("Move").newest())
    assert steps(*explain(folder, seen.id).branches) == [(None, "Captain", [])]
    whim = await investigation(case, reason=None, leads=[case.theft.id])
    printed = command("why", folder, whim.id).out
    assert "Captain cited no reason for it." in printed
    assert "Lead: [someone] stole the ruby" in printed


async def test_of_many_sightings_only_the_first_and_the_freshest_count(town, folder):
    captain, ada = await town.join("Captain"), await enter(town, "Ada")
    spoon = ada.room.items[0]
    sighting = ada.facts.of("LocatedIn").where(item=spoon).newest()
    for _ in range(3):
        await walk(ada, "Watch House")
        await talk(ada, captain)
        await ada.tell(sighting)
        await linger(ada, 60)
        await walk(ada, "Square")
    await walk(ada, "Watch House")
    await talk(ada, captain)
    goal = {"proof": "item", "item": spoon.id}
    quest = await captain.offer_quest(ada, "Fetch it", goal, reason=sighting.id)
    first, freshest = explain(folder, quest.id).branches
    assert [link.first for link in (*first, *freshest)] == [True, True, False, False]
    assert first[-1].time < freshest[0].time == freshest[-1].time == 120


async def test_the_command_lists_quests_and_takes_a_unique_prefix(town, folder, command):
    case = await solved(town)
    listed = command("why", folder).out.splitlines()
    assert [line.split()[0] for line in listed] == [case.investigation.id, case.arrest.id]
    assert listed[1].endswith("Arrest Sly (Captain to Ada)")
    assert len(json.loads(command("why", folder, "--json").out)["quests"]) == 2
    chain = json.loads(command("why", folder, case.arrest.id[:6], "--json").out)
    assert chain["quest"]["id"] == case.arrest.id
    assert command("why", folder, "q").status.startswith("2 quests' ids start with 'q'. Give more")
    assert command("why", folder, "zz").status.startswith("No quest's id starts with 'zz'")

    duplicate_world(folder, "other")
    assert command("why", folder, case.arrest.id).status.endswith("Choose one with --world.")
    assert command("why", folder, case.arrest.id, "--world", "other").status == 0
    assert command("why", folder, "--world", "none").status.startswith("There is no world 'none'")


async def test_the_manual_shows_a_real_chain(town, folder, command, repository):
    case = await solved(town)
    printed = command("why", folder, case.arrest.id).out
    assert printed.partition("\n")[2] in (repository / "docs/guides/simulate.md").read_text(
        "utf-8"
    ), printed
