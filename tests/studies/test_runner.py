"""The stages of a study, in virtual time."""

import inspect
import re
from collections import Counter
from dataclasses import replace
from functools import partial, wraps
from itertools import count
from random import Random

import pytest

from overheard_bots.cast import Part
from overheard_client import Refused, connect
from overheard_client.protocol.credentials import cast_password
from overheard_client.transports import LocalTransport
from overheard_lab.simulation.cast_runner import CastRunner
from overheard_server.errors import SetupError
from overheard_server.gateway.in_process import InProcessConnection
from overheard_server.history.narration import Narrator
from overheard_server.runtime.services import inline
from overheard_server.studies import arrivals, views
from overheard_server.studies.credentials import invitation
from overheard_server.studies.records import SURVEY, BarredLink
from overheard_server.world.views.parts import spelled_out
from tests.server.harness import sql, talk
from tests.studies.lab import Lab, from_prolific, plan


def virtual(test):
    """Gives the test a Lab in place of its first argument, and runs it on that Lab's loop."""

    @wraps(test)
    def run(tmp_path, **arguments):
        lab = Lab(tmp_path)
        try:
            lab.loop.run_until_complete(test(lab, **arguments))
        finally:
            lab.loop.run_until_complete(lab.close())
            lab.loop.close()

    first, *rest = inspect.signature(test).parameters.values()
    run.__signature__ = inspect.Signature([first.replace(name="tmp_path"), *rest])
    return run


async def errand(lab, who, me, finish=True):
    """The Boss gives a quest, which ends at once."""
    boss = await lab.cast("Boss", who.world)
    if me.room != boss.room:
        await me.move("Square")
    await talk(boss, me)
    quest = await boss.offer_quest(me.id, "Any news", {"proof": "news", "patterns": [{}]})
    await me.accept_quest(quest.id)
    await (me.turn_in(quest.id, me.facts.newest()) if finish else me.abandon_quest(quest.id))
    await me.leave()
    return quest.id


@virtual
async def test_from_the_link_to_the_code_across_a_restart(lab):
    runner = await lab.open(plan(play_quests=1))
    ada = lab.arrive("ADA")
    assert lab.view(ada)["waiting"] == {"present": 1, "needed": 2}
    bob = lab.arrive("bob")
    assert {ada.faction, bob.faction} == {"guard", "guild"} and ada.world == bob.world
    me, _ = await lab.join(ada), await lab.join(bob)
    with pytest.raises(Refused):
        await me.drop(gold=999)
    second = await errand(lab, ada, me, finish=False)
    await lab.wait(2)
    first = await errand(lab, ada, me)
    assert lab.view(ada)["rating"]["title"] == "Any news"
    with pytest.raises(Refused, match="It made sense"):
        runner.finish_page(ada, first)
    runner.answer(ada, first, "sense", 4)
    runner.finish_page(ada, first)
    await lab.wait(2)
    assert (ada.stage, bob.stage, bool(me.ended)) == ("survey", "play", True)
    runner.answer(ada, SURVEY, "games", "Yes")
    runner.answer(ada, SURVEY, "hours", 3)

    await lab.close()
    runner = await lab.open()
    ada, bob = (runner.recognise(from_prolific(pid)) for pid in (" ada", "bob"))
    assert lab.view(ada)["survey"]["answers"] == {"games": "Yes", "hours": 3}
    assert (ada.refusals, list(lab.casts.cast)) == ({"not_enough_gold": 1}, [bob.world])
    runner.answer(ada, SURVEY, "games", "No")
    for _ in range(2):
        runner.finish_page(ada, SURVEY, 0)
    runner.answer(ada, SURVEY, "more", "12")
    runner.finish_page(ada, SURVEY, 1)
    assert (ada.stage, lab.view(ada)["rating"]["completed"]) == ("survey", False)
    runner.answer(ada, second, "sense", 1)
    runner.finish_page(ada, second)
    runner.finish(ada)
    assert lab.view(ada)["url"] == f"https://example.org/done?cc={ada.code}"

    await lab.join(bob)
    await lab.wait(300)
    assert (bob.stage, runner.gateway.running_worlds, lab.casts.cast) == ("survey", {}, {})
    await lab.close()
    runner = await lab.open()
    assert not runner.gateway.running_worlds and runner.find(ada.code.lower()).status == "completed"
    kept = {SURVEY: {"games": "No", "more": "12"}, first: {"sense": 4}, second: {"sense": 1}}
    assert runner.stored.answers[ada.id] == kept


@virtual
async def test_conditions_and_factions_are_balanced_and_never_shown(lab):
    runner = await lab.open(plan(group_size=3, stand_ins=False))
    people = [lab.arrive(f"p{n}") for n in range(18)]
    conditions = [group.condition for group in runner.stored.groups.values()]
    assert set(conditions[:3]) == set(conditions[3:]) == {"humdrum", "fancy", "control"}
    cells = Counter((runner.stored.groups[p.world].condition, p.faction) for p in people)
    assert set(cells.values()) == {3}
    me = await lab.join(people[0])
    sent = str([lab.view(people[0]), me.about, await me._request("look")])
    assert not any(condition in sent for condition in conditions)
    with pytest.raises(Refused, match="part of a study"):
        await lab.client.join("Gatecrasher", "a password", world=people[0].world)


@pytest.mark.parametrize("seed", range(4))
@virtual
async def test_everybody_is_seated_or_released_and_never_both(lab, seed):
    runner, random = await lab.open(plan(group_size=3, stand_ins=False)), Random(seed)
    people = []
    for number in range(20):
        people.append(lab.arrive(f"p{number}"))
        assert lab.arrive(f"P{number}") is people[-1]
        # Two gaps of 30 bring the third arrival at the very moment that the first's wait is up.
        await lab.wait(random.choice([0, 29, 30, 30, 31, 60]), *people)
    await lab.wait(61, *people)
    seated = Counter(who.world for who in people if who.world)
    released = [who for who in people if who.ending == "released"]
    assert set(seated.values()) == {3} and released
    assert seated.total() + len(released) == len(people) == len(runner.stored.participants)
    assert all(who.world is None and who.code for who in released)


@virtual
async def test_somebody_who_left_the_waiting_room_is_not_seated(lab):
    runner = await lab.open(plan(least_group_size=1))
    gone = lab.arrive("gone")
    await lab.wait(20)
    ada = lab.arrive("ada")
    assert views.for_operator(runner)["stuck"][0]["id"] == gone.id
    await lab.wait(61, ada)
    assert (gone.status, ada.status) == ("released", "play")
    [stand_in] = runner.stored.groups[ada.world].stand_ins
    assert runner.gateway.running_world(ada.world).world.agents[stand_in].faction != ada.faction


@virtual
async def test_a_drop_out_is_recorded_and_replaced_and_the_others_play_on(lab):
    runner = await lab.open(plan())
    ada, bob = lab.arrive("ada"), lab.arrive("bob")
    token, _ = lab.view(bob)["play"]["token"], await lab.join(ada)
    await lab.wait(62, bob)
    assert (bob.status, bob.ended_at, ada.status) == ("dropped", "play", "play")
    stand_in = await lab.cast(lab.casts.cast[ada.world][-1], ada.world)
    assert stand_in.faction == bob.faction and stand_in.id != bob.agent
    with pytest.raises(Refused, match="signed out"):
        await lab.client.join(token=token, world=ada.world)
    counts = views.for_operator(runner)["conditions"]
    assert sum(counts.values(), Counter()) == {"dropped": 1, "play": 1}


@virtual
async def test_a_withdrawal_leaves_no_trace_in_the_files(lab):
    runner = await lab.open(plan(group_size=3))
    crowd = [lab.consent(f"bystander{n}") for n in range(300)]
    ada = runner.consent(replace(from_prolific("secretpid"), study_id="secretstudy"), True)
    lab.arrive("secretpid"), lab.arrive("bob"), lab.arrive("cal")
    me, bob = await lab.join(ada), await lab.join(runner.find("bob"))
    await me.say("secretwords")
    await bob.say("keptwords")
    await me.remember("note", "secretnote")
    await errand(lab, ada, me)
    await bob.move("Square")
    await bob._request("report", target=me.id, quote="secretquote")
    await talk(me, bob)
    await me.offer_quest(bob.id, "secrettitle", {"proof": "news", "patterns": [{}]})
    await lab.wait(1)
    name = me.name.encode()

    def files():
        return b"".join(path.read_bytes() for path in lab.folder.iterdir())

    ((key,),) = sql(lab.folder, f"SELECT key FROM participant_keys WHERE participant = '{ada.id}'")
    assert key in files() and b"secret" not in files() and name not in files()
    kept = len(sql(lab.folder, f"SELECT * FROM texts WHERE author != '{me.id}'"))
    runner.withdraw(ada)
    await lab.wait(2)
    assert key not in files() and len(sql(lab.folder, "SELECT * FROM texts")) == kept
    assert "secret" not in str(await bob._request("look")) and not runner.stored.prompts[ada.id]
    await lab.close()
    runner = await lab.open()
    assert runner.find(ada.id).status == "withdrawn" and runner.find(crowd[0].id)
    assert (
        isinstance(lab.consent("SecretPid"), BarredLink) and len(runner.stored.participants) == 303
    )


@virtual
async def test_what_is_refused(lab):
    runner = await lab.open(plan(places=2, play_minutes=0.05))
    key = runner.gateway.operator_key
    link = invitation(key, 7)
    assert arrivals.from_link(key, link) == arrivals.from_link(key, f" {link.upper()}")
    for wrong in ("8" + link[1:], link[:-1], "", "é"):
        with pytest.raises(Refused, match="not one of"):
            arrivals.from_link(key, wrong)
    with pytest.raises(Refused, match="incomplete"):
        lab.consent("{{%PROLIFIC_PID%}}")
    for _ in range(3):
        lab.consent("shy", False)
    assert not runner.stored.identities and len(runner.stored.participants) == 1
    ada, _ = lab.arrive("ada"), lab.arrive("bob")
    with pytest.raises(Refused, match="full"):
        runner.enter(from_prolific("late"))
    await lab.wait(5)
    assert "expect" not in str(lab.view(ada))
    wrong = [("games", "Maybe"), ("games", ["Yes"]), ("hours", -1), ("hours", True), ("awake", 6)]
    for question, value in [*wrong, ("hours", "3"), ("awake", 2.5), ("more", "too soon")]:
        with pytest.raises(Refused):
            runner.answer(ada, SURVEY, question, value)
    await lab.close()
    with pytest.raises(SetupError, match="another version"):
        await lab.open(plan(places=3))
    runner = await lab.open(plan(places=3, play_minutes=0.05))
    assert lab.consent("late").stage == "instructions" and runner.find("ada")


@virtual
async def test_after_a_restart_only_those_who_come_back_are_seated(lab):
    await lab.open(plan(group_size=3, least_group_size=2))
    lab.arrive("ada"), lab.arrive("gone")
    await lab.close()
    await lab.wait(100)
    runner = await lab.open()
    await lab.wait(5)
    ada, bob = lab.arrive("ada"), lab.arrive("bob")
    await lab.wait(15, ada, bob)
    assert [runner.find(id).status for id in ("ada", "bob", "gone")] == [
        "play",
        "play",
        "released",
    ]


@virtual
async def test_a_withdrawn_character_is_a_stranger_in_any_part_of_a_sentence(lab):
    runner = await lab.open(plan())
    ada, bob = lab.arrive("ada"), lab.arrive("bob")
    me, other = await lab.join(ada), await lab.join(bob)
    await me.move("Square"), await other.move("Square")
    await talk(me, other)
    await me.pay(other.id, 1), await other.pay(me.id, 1)
    gifts = [fact.id for fact in other.facts.about(me)]
    runner.withdraw(ada)
    world = runner.gateway.running_world(bob.world).world
    told = " ".join(map(Narrator(world).event, gifts))
    assert ". A stranger " in told and " a stranger" in told
    assert not re.search(r"\. a stranger|\w A stranger", told)
    assert spelled_out(world, f"{{{me.id}}}? Find {{{me.id}}}.") == "A stranger? Find a stranger."


@virtual
async def test_half_a_group_is_never_stored(lab):
    runner = await lab.open(plan())
    lab.arrive("ada")
    bob = lab.consent("bob")
    await runner.gateway.outbox.settle()
    lab.casts.launch = lambda world, town: 1 / 0
    with pytest.raises(ZeroDivisionError):
        runner.ready(bob)
    assert not runner.gateway.serving
    await lab.close()
    runner = await lab.open()
    assert not runner.gateway.running_worlds and not runner.stored.groups
    runner.heard_from(runner.find("ada"))
    assert lab.arrive("bob").world == runner.find("ada").world == "world-001"


@virtual
async def test_a_cast_whose_first_connection_fails_tries_again(lab):
    runner = await lab.open(plan())
    ada, _ = lab.arrive("ada"), lab.arrive("bob")
    host, tries = runner.gateway.running_world(ada.world), count()

    def dial():
        if next(tries) < 2:
            raise ConnectionError("busy")
        return connect(LocalTransport(partial(InProcessConnection, runner.gateway)))

    casts = CastRunner(dial, 1, inline)
    password = cast_password(runner.gateway.operator_key, "Boss")
    casts.start(ada.world, [Part("Boss", password, "gossip", {})])
    await lab.wait(6)
    assert (len(host.sessions), casts.failures) == (1, 0)
    await casts.close()


@virtual
async def test_a_secret_that_is_not_text_is_refused(lab):
    runner = await lab.open(plan())
    with pytest.raises(Refused, match="Open the study"):
        runner.signer("\udcff-abc")
