"""A job as its leader would say it: why, who brought the news, what to do, a lead, and the pay."""

from overheard_bots.quests.generator import Generator, Proposal
from overheard_bots.quests.kinds import Job
from overheard_bots.speech import ago, retell
from overheard_client import Fact, Person, Quest

_TRUSTED = 0.75
# The most that a leader's regard adds to the gold, or takes off it.
_BONUS = 0.25
_NOTICED_CUT = 0.8


def draw_up(
    leader: Generator, job: Job, receiver: Person, follows: Quest | None = None
) -> Proposal:
    """`follows` is the quest whose outcome is this one's reason."""
    line, standing = leader.voice.line, leader.standing(receiver)
    slots: dict[str, object] = {
        "person": job.person,
        "item": job.item,
        "subject": job.person or job.item,
    }
    slots |= _challenge(job)
    reward = leader.settings.reward_for(job.kind)
    gold = reward.gold + (reward.share * job.item.value if job.item else 0)
    gold, rank = leader.pay(receiver, job.goal, gold * (1 + _BONUS * standing), reward.rank)
    points = "rank point" if rank == 1 else "rank points"
    pay = [f"{amount} {unit}" for amount, unit in ((gold, "gold"), (rank, points)) if amount]
    lead, leads = _lead(leader, job)
    parts = [
        _opening(leader, receiver, standing, follows),
        _news(leader, job.reason, receiver) if job.reason else "",
        line(f"{'order' if job.reason else 'whim'}_{job.kind}{job.order}", **slots),
        lead,
        _last_resort(leader) if job.kind == "investigate" else "",
        line("pay_cut") if leader.payroll.share(receiver) < _NOTICED_CUT else "",
        line("pay", pay=" and ".join(pay)) if pay else "",
    ]
    return Proposal(
        kind=job.kind,
        title=line(f"title_{job.kind}", **slots),
        text=" ".join(filter(None, parts)),
        goal=job.goal,
        gold=gold,
        rank=rank,
        reason=job.reason,
        leads=[fact for fact in dict.fromkeys(leads) if fact and fact != job.reason],
        supplies=[job.item] if job.item and job.supplied else [],
    )


def _challenge(job: Job) -> dict[str, object]:
    if job.result is None:
        return {}
    pattern = job.goal["patterns"][0]
    percent, level = pattern.get("at_least", {}).get("percent"), pattern["terms"].get("level")
    return {"game": job.result["station"], "level": level, "percent": percent}


def _opening(leader: Generator, receiver: Person, standing: float, follows: Quest | None) -> str:
    if follows:
        key = "open_own_chain" if follows.receiver == receiver else "open_chain"
        return leader.voice.line(key, you=receiver, other=follows.receiver)
    key = "trusted" if standing >= _TRUSTED else "doubted" if standing < -0.25 else "neutral"
    return leader.voice.line(f"open_{key}", you=receiver)


def _news(leader: Generator, reason: Fact, receiver: Person) -> str:
    reason, source = leader.manners.as_told(reason, receiver), reason.source
    if source is None:
        key = "news_seen" if reason.predicate != "LocatedIn" else "news_sighted"
    elif source == receiver:
        key = "news_yours"
    else:
        key = {reason.agent: "news_doer", reason.target: "news_sufferer"}.get(source, "news_told")
    deed = retell(reason, leader.me, receiver)
    if reason.when is not None:
        deed += f" {ago(leader.me.now - reason.when)}"
    return leader.voice.line(key, source=source, deed=deed)


def _lead(leader: Generator, job: Job) -> tuple[str, list[Fact | None]]:
    """The last known lead in words, and the facts behind it."""
    line, known, now = leader.voice.line, leader.kb.whereabouts, leader.me.now
    if job.result:
        room = job.result.room
        return line("lead_station", room=room) if room else "", []
    sought = job.item if not job.supplied and job.order != "_held" else None
    trail = known.items.get(sought) if sought else None
    words, facts, person = [], [trail.fact if trail else None], job.person
    if trail and trail.room:
        place = line("lead_item", room=trail.room, when=ago(now - trail.when))
        return "" if job.reason is trail.fact else place, facts
    if trail and trail.holder:
        person = trail.holder
        if job.reason is not trail.fact:
            words.append(line("lead_held", person=person))
    if person is None:
        return line("lead_none") if job.item else _streets(leader), facts
    seen = known.last_room(person)
    if seen is None:
        return " ".join([*words, line("lead_none")]), facts
    if job.kind != "locate":
        key = "lead_witness" if job.kind == "investigate" else "lead_person"
        words.append(line(key, person=person, room=seen.room, when=ago(now - seen.when)))
    return " ".join(words), [*facts, seen.fact]


def _last_resort(leader: Generator) -> str:
    """A leader seldom hears of the informer, and can then give the name but not mention them."""
    name = leader.settings.informer
    informer = leader.me.find(name, Person) or name if name else None
    return leader.voice.line("lead_informer", person=informer) if informer else ""


def _streets(leader: Generator) -> str:
    """For scouting: a room that the leader has heard of, but not lately."""
    heard = {trail.fact.room: trail.when for trail in leader.kb.whereabouts.items.values()}
    rooms = [room for room in sorted(heard, key=lambda room: heard[room]) if room]
    rooms = [r for r in rooms if r != leader.me.room and r.name not in leader.settings.doors]
    rooms = rooms[:3] or [room for room in leader.me.room.exits if room.open]
    return leader.voice.line("lead_streets", room=leader.rng.choice(rooms)) if rooms else ""
