"""A kind that passes the checks neither crashes its giver nor makes offers that are refused."""

import asyncio
from collections import Counter
from random import Random

import pytest

from overheard_bots.quests.arcs.generator import ArcQuests
from overheard_bots.quests.arcs.kind_checks import kind_mistakes
from overheard_bots.quests.arcs.kind_format import with_own_kinds
from overheard_cli.quest_checks import vocabulary_of
from overheard_client import Refused
from overheard_scenarios import load_scenario
from overheard_server.world.turn import Turn
from tests.bots.kind_mutations import Mutator

BENTHAM = load_scenario("bentham")
EVERYBODY = ["$allies", "$enemies", "$outsiders"]


@pytest.fixture
def town_scenario():
    return BENTHAM


def as_action(proposal, receiver):
    return {
        "type": "offer_quest",
        "target": receiver.id,
        **{key: getattr(proposal, key) for key in ("title", "text", "kind", "stages")},
        "reward": {"gold": proposal.gold, "rank": proposal.rank},
        "reason": proposal.reason and proposal.reason.id,
        "leads": [fact.id for fact in proposal.leads],
        "supplies": [item.id for item in proposal.supplies],
    }


def stories(bots, tables, rng):
    """Of each giver, for people that it could send, mostly with the changed kinds in them."""
    kinds = with_own_kinds(tables)
    for giver in (bot for bot in bots if bot.me.leader or bot.settings.aims):
        giver.settings = giver.settings.model_copy(update={"quests": tables})
        me, generator = giver.me, ArcQuests(giver)
        people = [it for it in giver.kb.whereabouts.people if it != me and not it.leader]
        people = [it for it in people if it.faction == me.faction or not me.leader]
        for _ in range((10 if me.leader else 2) if people else 0):
            weights = {it: rng.choice([0.01, 1, 100]) * (10 if it in tables else 1) for it in kinds}
            generator.written_kinds = {
                name: kind.model_copy(update={"weight": weights[name]})
                for name, kind in kinds.items()
            }
            proposal = generator.propose(receiver := rng.choice(people))
            if proposal and proposal.stages:
                yield me, as_action(proposal, receiver)


def verdicts(town, bots, tables, rng):
    """How the server's own rule would judge each story, were its two people talking."""
    served, counts = town._local.gateway.running_world(), Counter()
    rulebook = served.engine.rulebook
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Turn, "partner", lambda turn, id: turn.world.agents[id])
        for me, action in stories(bots, tables, rng):
            used = {action["kind"], *(stage["kind"] for stage in action["stages"])}
            try:
                rulebook.decide(served.world, me.now + 1, me.id, rulebook.parse(action))
                counts["sound"] += not used.isdisjoint(tables)
            except Refused as refusal:
                if refusal.code not in ("cooling_down", "too_many"):
                    counts[f"{refusal} {sorted(used & {*tables})}"] += 1
    return counts


async def test_changed_kinds_that_pass_the_checks_make_only_sound_offers(town):
    bots, vocabulary, counts = await town.add_cast(), vocabulary_of(BENTHAM), Counter()
    await asyncio.sleep(135)
    for rng in map(Random, range(2)):
        counts += verdicts(town, bots, Mutator(rng).sound_tables(vocabulary), rng)
    assert counts.pop("sound") > 10 and not counts

    # Sound in itself, but with more people in its groups than a stage has room for.
    crowd = {"predicates": "Tell", "none_of": dict.fromkeys(("agent", "target"), EVERYBODY)}
    branches = {name: {"news": crowd, "task": "Listen"} for name in "abcd"}
    stage = {
        "branches": branches,
        "twists": [{"when": crowd, "text": "Hush.", "carries_on": True}] * 3,
    }
    words = dict.fromkeys(("title", "offer", "text"), "Listen")
    aim = next(aim for bot in bots if not bot.me.leader for aim in bot.settings.aims).split()[0]
    crowded = {"crowded": {"aim": aim, "given_by": "townsfolk", **stage, **words}}
    assert not [*kind_mistakes(crowded, vocabulary)]
    assert {*verdicts(town, bots, crowded, Random(0))} <= {"sound"}

    # The same trial catches what the checks would have.
    unchecked = {name: {"title": "{a-234567890x}"} for name in with_own_kinds({})}
    counts = verdicts(town, bots, unchecked, Random(0))
    assert counts and "sound" not in counts
