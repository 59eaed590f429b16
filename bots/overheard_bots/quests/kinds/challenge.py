"""Reach a share of par at a puzzle, or win a race or an arcade game."""

from collections.abc import Iterator
from typing import Any

from overheard_bots.knowledge.game_results import LEVEL_ORDER
from overheard_bots.quests.candidates import Candidate, age_of_reason
from overheard_bots.quests.giver import QuestGiver
from overheard_bots.quests.leads import Lead
from overheard_bots.quests.quest_kind import QuestKind, Reward
from overheard_client import Fact, Goal, Pattern, Person
from overheard_client.fact_words import word

# A challenge asks for this much more of par than the leader has heard of, and at least the least.
_STRETCH, _LEAST_PERCENT = 10, 30


def _is_whole(result: Fact) -> bool:
    """Whether the copy shows enough of a game to set another by."""
    return not {"level", "percent"} & {*result.masked}


def _candidates(leader: QuestGiver, receiver: Person) -> Iterator[Candidate]:
    """At each station, a little more than the leader has heard that the receiver can do."""
    form, by_station = leader.kb.form, dict[str, list[Fact]]()
    for result in filter(_is_whole, form.of(receiver)):
        by_station.setdefault(result["station"], []).append(result)
    for station, (last, *earlier) in by_station.items():
        level = last["level"]
        if last["percent"] is None or level is None:
            # In an arcade, a game that they have won before, or else the one that just beat them.
            won = (result for result in (last, *earlier) if level and result["outcome"] == "won")
            result = next(won, last)
            variant = _variant_to_win(result["level"], beaten=result["outcome"] != "won")
            details = _details(leader, receiver, result, result["level"], None)
            yield Candidate(result, variant=variant, details=details)
            continue
        lately = [result["percent"] for result in (last, *earlier) if result["level"] == level][:3]
        usual = sum(lately) / len(lately)
        heard = {fact["level"] for fact in form.results.values() if fact["station"] == station}
        above = LEVEL_ORDER[LEVEL_ORDER.index(level) + 1 :] if level in LEVEL_ORDER else ()
        harder = next((name for name in above if name in heard), None)
        if harder and usual + _STRETCH > 100:
            yield Candidate(
                last, variant="_level", details=_details(leader, receiver, last, harder, 60)
            )
        else:
            percent = min(max(round((usual + _STRETCH) / 10) * 10, _LEAST_PERCENT), 100)
            variant = "_again" if percent <= last["percent"] else ""
            yield Candidate(
                last, variant=variant, details=_details(leader, receiver, last, level, percent)
            )


def _whims(leader: QuestGiver, receiver: Person) -> Iterator[Candidate]:
    results = filter(_is_whole, leader.kb.form.results.values())
    for (_, level), result in {(f["station"], f["level"]): f for f in results}.items():
        percent = leader.rng.randrange(30, 101, 10)
        if level is None or result["percent"] is None:
            variant = _variant_to_win(level, beaten=False)
            yield Candidate(
                variant=variant, details=_details(leader, receiver, result, level, None)
            )
        else:
            yield Candidate(details=_details(leader, receiver, result, level, percent))


def _details(
    leader: QuestGiver, player: Person, result: Fact, level: str | None, percent: int | None
) -> dict[str, Any]:
    """With no `percent`, the game must be won."""
    where = {"game": result["station"], "room": result.room}
    in_words = level and word(leader.me.catalogue, "level", level)
    return {"player": player, "level_key": level, "level": in_words, "percent": percent, **where}


def _variant_to_win(level: str | None, beaten: bool) -> str:
    """An arcade's games are its levels, and a race has none."""
    if level:
        return "_arcade_lost" if beaten else "_arcade"
    return "_rematch" if beaten else "_race"


def _goal(leader: QuestGiver, candidate: Candidate) -> Goal:
    asked = candidate.details
    terms = {"agent": asked["player"].id, "station": asked["game"]}
    pattern: Pattern = {"predicates": ["Played"], "terms": terms}
    if asked["percent"] is None:
        terms["outcome"] = "won"
    else:
        pattern["at_least"] = {"percent": asked["percent"]}
    if asked["level_key"]:
        terms["level"] = asked["level_key"]
    return {"proof": "deed", "patterns": [pattern]}


def _lead(leader: QuestGiver, candidate: Candidate) -> Lead:
    room = candidate.details["room"]
    return leader.voice.line("lead_station", room=room) if room else "", []


CHALLENGE = QuestKind(
    name="challenge",
    candidates=_candidates,
    goal=_goal,
    reward=Reward(gold=10, rank=5),
    weight=0.8,
    whims=_whims,
    lead=_lead,
    needs=("station",),
    # There are grounds for it less often than for the rest, and it is cut to its receiver.
    appeal=lambda *_: 3,
    # Word of somebody's skill keeps better than word of where something lies.
    age=lambda leader, candidate: age_of_reason(leader, candidate) / 3,
    follows_on=False,
)
