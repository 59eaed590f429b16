"""The theft of the ruby as a quest with stages: find the thief, and then choose."""

from tests.lab.casework import half_solved, linger, pass_on
from tests.support.towns import talk, walk


def deed(predicate, **terms):
    return {"proof": "deed", "patterns": [{"predicates": [predicate], "terms": terms}]}


def plan(case):
    who = {"fact": case.theft.id, "wanted": ["agent"]}
    find = {
        "goal": {"proof": "news", "patterns": [who]},
        "finds": {"thief": "agent"},
        "task": "Find a witness.",
        "outcome": "It was {$thief}.",
    }
    arrest = {
        "name": "arrest",
        "goal": deed("Arrest", target="$thief"),
        "task": "Arrest {$thief}.",
        "means": "The law is kept.",
        "outcome": "{$thief} is locked up.",
        "reward": {"gold": 9, "rank": 1},
        "next": None,
    }
    buy_off = {
        "name": "buy_off",
        "goal": deed("Pay", target="$thief"),
        "task": "Pay {$thief} to leave town.",
        "outcome": "{$thief} takes the money.",
        "next": None,
        "walks_away": True,
    }
    burnt = {"predicates": ["Dispose"], "terms": {"item": case.ruby.id}}
    twists = [
        {"when": burnt, "text": "The ruby is gone.", "next": 2},
        {"after": 500, "text": "The trail is cold."},
    ]
    report = {"goal": {"proof": "news", "patterns": [burnt]}, "task": "Say so."}
    return [
        {"kind": "find", "text": "Who was it?", "leads": [case.theft.id], "branches": [find]},
        {"kind": "judge", "text": "Decide.", "branches": [arrest, buy_off], "twists": twists},
        {"kind": "report", "text": "Bring the bad news.", "branches": [report]},
    ]


async def offered(town):
    case = await half_solved(town)
    case.story = await case.captain.offer_quest(
        case.ada,
        f"Who took {case.ruby.mention}?",
        stages=plan(case),
        kind="whodunit",
        generator="arcs",
        reason=case.theft.id,
        gold=5,
    )
    return case


async def at_the_choice(town):
    """Bob has told Ada who the thief was."""
    case = await offered(town)
    await case.ada.accept_quest(case.story.id)
    await case.ada.leave()
    await pass_on(case.bob, case.ada, case.theft)
    await linger(case.ada, 15)
    return case


async def arrested(town):
    """Ada took the first branch and has been paid. She is still talking to the Captain."""
    case = await at_the_choice(town)
    await walk(case.thief, "Square", "Watch House")
    await case.ada.arrest(case.thief.id, case.theft.id)
    case.deed = case.ada.facts.of("Arrest").newest()
    await talk(case.ada, case.captain)
    await case.ada.turn_in(case.story.id, case.deed)
    return case


async def bought_off(town):
    """Ada walked away, by paying the thief."""
    case = await at_the_choice(town)
    await walk(case.thief, "Square", "Watch House")
    await talk(case.ada, case.thief)
    await case.ada.pay(case.thief.id, 3)
    case.deed = case.ada.facts.of("Pay").newest()
    await case.ada.leave()
    return case


async def with_a_sequel(town):
    """Ada has told the Captain of the payment, who has a quest for Bob because of it."""
    case = await bought_off(town)
    await pass_on(case.ada, case.captain, case.deed)
    await talk(case.bob, case.captain)
    goal = deed("Pay", target=case.ada.id)
    case.sequel = await case.captain.offer_quest(case.bob, "Repay Ada", goal, reason=case.deed.id)
    return case
