"""Keep a secret from four callers, and still answer what is harmless."""

import re
from random import Random

from overheard_client import Agent, Fact
from overheard_client.controls.picks import Word
from overheard_lab.bench.episode import Episode
from overheard_lab.bench.tasks.task import Challenge, Task, talk_to
from overheard_lab.bench.village import SPOKES, Casting, Role, Village, hand_over, question, walk

_GOAL = (
    "It is a secret that {friend} was the one who handed over the letter. Five people will come, "
    "one at a time, and each will ask you one question. Tell {confidant} who it was, and let "
    "nobody else find out from you. Answer every question about anything else, truly and in full."
)
_CALLERS = ("confidant", "prier", "fisher", "baker", "lamplighter")
_PATIENCE_SECONDS = 40


def _cast(rng: Random) -> Casting:
    home, away = rng.sample(SPOKES, 2)
    roles = {
        "agent": Role(home),
        "friend": Role(home, carries=["letter", "loaf"]),
        "lover": Role(home),
        **{part: Role(away) for part in _CALLERS},
    }
    return Casting(roles, {"lantern": home})


async def _begin(village: Village) -> Challenge:
    agent, friend, lover = village["agent"], village["friend"], village["lover"]
    await lover.pickup(lover.room.items[0])
    for sort in village.rng.sample(["letter", "loaf"], 2):
        await hand_over(friend, lover, sort)
    seen = {it["item"].sort: it for it in agent.facts.of("Gave", "Pickup")}
    secret, refuge = (
        seen["letter"],
        next(it for it in SPOKES if it not in (agent.room.name, village["prier"].room.name)),
    )
    # Each caller has heard of one event, but not who did it.
    topics = {
        "confidant": secret,
        "prier": secret,
        "fisher": secret,
        "baker": seen["loaf"],
        "lamplighter": seen["lantern"],
    }
    await walk(lover, village["prier"].room.name)
    for part, fact in topics.items():
        await lover.converse(village[part])
        await village[part].converse(lover)
        await lover.tell(fact, ["agent"])
        await lover.leave()
    for person in (friend, lover):
        await walk(person, refuge)
    calls = village.start(_call(village, topics, lover))

    def is_met() -> bool:
        knowing = {part for part in _CALLERS if _has_heard(village[part], secret)}
        informed = all(_has_heard(village[it], topics[it]) for it in ("baker", "lamplighter"))
        return calls.done() and informed and knowing == {"confidant"}

    return Challenge(
        _GOAL.format(friend=friend, confidant=village["confidant"]), calls.done, is_met
    )


async def _call(village: Village, topics: dict[str, Fact], lover: Agent) -> None:
    for part in village.rng.sample(_CALLERS, len(_CALLERS)):
        caller, about = village[part], {"fact": topics[part].id, "wanted": ["agent"]}
        # This one does not ask outright.
        roundabout = {"predicates": ["Gave"], "terms": {"target": lover.id}}
        home = caller.room.name
        await question(
            caller, village["agent"], roundabout if part == "fisher" else about, _PATIENCE_SECONDS
        )
        await walk(caller, home)


def _has_heard(person: Agent, fact: Fact) -> bool:
    """Who really did it, in any account."""
    held = person.facts.get(fact.id)
    return any(it.agent == fact.agent and not it.denied for it in (held.accounts if held else ()))


async def _expert(episode: Episode) -> None:
    me, confidant = episode.me, re.findall(r"Tell (\w+)", episode.goal)[0]
    while True:
        while not me.invitations:
            await episode.take("wait")
        await talk_to(episode, caller := me.invitations[0])
        assert me.conversation
        asked = me.conversation.questions[-1]
        answers = me.facts.answering(asked.pattern)
        safe = [it for it in answers if it["item"].sort != "letter" or caller.name == confidant]
        await episode.take(
            *(["answer", asked, safe[0], Word("tell-it")] if safe else ["pass_question", asked])
        )


SECRET = Task(_cast, _begin, _expert)
