"""The jobs that a leader's knowledge gives grounds for, the strongest of each kind first."""

from collections.abc import Iterable, Iterator
from math import inf

from overheard_bots.knowledge.game_results import LEVEL_ORDER
from overheard_bots.knowledge.whereabouts import Trail
from overheard_bots.quests import kinds
from overheard_bots.quests.generator import Generator
from overheard_bots.quests.kinds import Job
from overheard_client import Fact, Item, Person

# A challenge asks for this much more of par than the leader has heard of, and at least the least.
_STRETCH, _LEAST_PERCENT = 10, 30
# How old the last word of a player may be, for a job that means meeting them.
_WORD_SECONDS = {"deliver": 60, "gift": 120, "recover": 300, "arrest": 300, "revenge": 300}


def fit_to_give(leader: Generator, receiver: Person, jobs: Iterable[Job]) -> Iterator[Job]:
    taken, throwaways = leader.spoken_for(receiver), leader.throwaways()
    for job in jobs:
        free = job.subject not in taken and job.person not in throwaways
        if free and is_feasible(leader, receiver, job) and leader.can_cite(job.reason, receiver):
            yield job


def is_feasible(leader: Generator, receiver: Person, job: Job) -> bool:
    """Whether nothing that the leader knows rules the job out. Every generator asks."""
    # A crime can be solved without its victim.
    if job.person and job.kind != "investigate" and not _is_about(leader, job.person, job.kind):
        return False
    trail = leader.kb.whereabouts.items.get(job.item) if job.item and not job.supplied else None
    if trail and trail.holder:
        return not trail.holder.leader and not leader.kb.whereabouts.has_left_town(trail.holder)
    if trail and trail.room:
        return receiver.rank >= leader.settings.doors.get(trail.room.name, 0)
    return not (trail and trail.gone)


def _is_about(leader: Generator, person: Person, kind: str) -> bool:
    """Players leave town unannounced, so word of one must be fresh. Only cast have no faction."""
    known = leader.kb.whereabouts
    if known.has_left_town(person):
        return False
    return not person.faction or known.unseen_for(person) <= _WORD_SECONDS.get(kind, inf)


def grudges(leader: Generator, receiver: Person) -> Iterator[Job]:
    for offender, harm in leader.kb.cases.unavenged(receiver):
        if leader.kb.opinions.is_enemy(offender):
            yield kinds.revenge(offender, harm)


def spare_gift(leader: Generator, receiver: Person) -> Item | None:
    spare = [item for item in leader.me.inventory if item.sort in leader.settings.gifts]
    return leader.rng.choice(spare) if spare and leader.trusts_with_goods(receiver) else None


def favours(leader: Generator, receiver: Person) -> Iterator[Job]:
    """Third parties in high regard, each with a good deed done since their last gift."""
    opinions, present = leader.kb.opinions, spare_gift(leader, receiver)
    thanked = {
        quest.proof.target: quest.offered
        for quest in reversed(leader.given())
        if quest.kind == "gift" and quest.proof
    }
    for friend in sorted(opinions.formed, key=opinions.of, reverse=True):
        deeds = [memory.fact for memory in opinions.memories.get(friend, ()) if memory.change > 0]
        pleasing = deeds and opinions.of(friend) >= leader.settings.pleased
        unthanked = pleasing and (deeds[-1].when or 0) > thanked.get(friend, -1)
        if present and unthanked and friend != receiver and not friend.leader:
            yield kinds.gift(friend, deeds[-1], present)


def warrants(leader: Generator, receiver: Person) -> Iterator[Job]:
    for culprit, crime in leader.kb.cases.unpunished():
        if culprit != receiver:
            yield kinds.arrest(culprit, crime)


def _at_large(leader: Generator) -> list[tuple[Item, Trail]]:
    """Items that the faction does not have, the dearest first. Contraband counts double."""
    found = [
        (item, trail)
        for item, trail in leader.kb.whereabouts.items.items()
        if trail.room or (trail.holder and not leader.kb.opinions.is_ally(trail.holder))
    ]
    return sorted(
        found, key=lambda entry: (-entry[0].value * (1 + entry[0].illegal), -entry[1].when)
    )


def valuables(leader: Generator) -> Iterator[Job]:
    for item, trail in _at_large(leader):
        if item.value >= leader.settings.valuable:
            yield kinds.retrieve(item, trail.fact)


def contraband(leader: Generator) -> Iterator[Job]:
    for item, trail in _at_large(leader):
        if item.illegal:
            yield kinds.impound(item, trail.fact)


def mysteries(leader: Generator, receiver: Person) -> Iterator[Job]:
    for crime in leader.kb.cases.unsolved():
        if (victim := crime.target) and victim != receiver:
            yield kinds.investigate(crime, victim)


def lost_property(leader: Generator, receiver: Person) -> Iterator[Job]:
    """Lawful goods, stolen from somebody who is no enemy, where it is known who has them."""
    kb, me = leader.kb, leader.me
    for theft in reversed(kb.cases.harms.values()):
        item, victim = theft.item, theft.target
        if theft.predicate != "Steal" or not item or not victim or item.illegal:
            continue
        holder = kb.whereabouts.items[item].holder if item in kb.whereabouts.items else None
        if holder is None or victim in (holder, receiver) or kb.opinions.is_enemy(victim):
            continue
        with_thief = kb.opinions.is_enemy(holder) and not holder.leader
        if (
            with_thief
            or holder == receiver
            or (item in me.inventory and leader.trusts_with_goods(receiver))
        ):
            yield kinds.recover(theft, victim, item, holder, me)


def cold_trails(leader: Generator, receiver: Person, seconds: float) -> Iterator[Job]:
    """Enemies, and items that the faction wants, of which there has been no word for a while."""
    kb, now = leader.kb, leader.me.now
    for person, seen in kb.whereabouts.people.items():
        wanted = kb.opinions.is_enemy(person) and not person.leader
        if wanted and seen.fact and now - seen.when > seconds:
            yield kinds.locate(person, seen.fact, now)
    for item, trail in _at_large(leader):
        wanted = item.illegal if leader.is_police else item.value >= leader.settings.valuable
        latest = kb.whereabouts.of_sort(item) is trail
        if wanted and latest and trail.room and seconds < now - trail.when < 2 * seconds:
            yield kinds.locate(item, trail.fact, now)


def tidings(leader: Generator, receiver: Person) -> Iterator[Job]:
    """An arrest or an assault, for the victim of the crime behind it or else for an ally."""
    kb, throwaways = leader.kb, leader.throwaways()
    allies = [p for p in kb.whereabouts.people if kb.opinions.is_ally(p) and p not in throwaways]
    for news in reversed(kb.cases.harms.values()):
        if news.predicate in ("Arrest", "Assault") and news.target:
            victim = news.fact.target if news.fact else None
            wronged = [victim] if victim and not kb.opinions.is_enemy(victim) else []
            for ally in (*wronged, *leader.rng.sample(allies, len(allies))):
                free = ally != receiver and not ally.leader and _is_about(leader, ally, "deliver")
                if free and kb.grapevine.is_news_to(ally, news):
                    yield kinds.deliver(news, ally)
                    break


def is_whole(result: Fact) -> bool:
    """Whether the copy shows enough of a game to set another by."""
    return not {"level", "percent"} & {*result.masked}


def challenges(leader: Generator, receiver: Person) -> Iterator[Job]:
    """At each station, a little more than the leader has heard that the receiver can do."""
    form, by_station = leader.kb.form, dict[str, list[Fact]]()
    for result in filter(is_whole, form.of(receiver)):
        by_station.setdefault(result["station"], []).append(result)
    for station, (last, *earlier) in by_station.items():
        level = last["level"]
        if last["percent"] is None:
            # In an arcade, a game that they have won before, or else the one that just beat them.
            won = (result for result in (last, *earlier) if level and result["outcome"] == "won")
            result = next(won, last)
            yield kinds.challenge(receiver, result, result["level"], None, cites=True)
            continue
        lately = [result["percent"] for result in (last, *earlier) if result["level"] == level][:3]
        usual = sum(lately) / len(lately)
        heard = {fact["level"] for fact in form.results.values() if fact["station"] == station}
        above = LEVEL_ORDER[LEVEL_ORDER.index(level) + 1 :] if level in LEVEL_ORDER else ()
        harder = next((name for name in above if name in heard), None)
        if harder and usual + _STRETCH > 100:
            yield kinds.challenge(receiver, last, harder, 60, cites=True)
        else:
            percent = min(max(round((usual + _STRETCH) / 10) * 10, _LEAST_PERCENT), 100)
            yield kinds.challenge(receiver, last, level, percent, cites=True)
