"""A quest's lead: where its receiver should begin."""

from overheard_bots.quests.candidates import Candidate
from overheard_bots.quests.giver import QuestGiver
from overheard_bots.retelling import ago
from overheard_client import Fact

# The lead in words, and the facts behind it.
Lead = tuple[str, list[Fact | None]]


def last_known(
    leader: QuestGiver, candidate: Candidate, sighting_line: str | None = "lead_person"
) -> Lead:
    """Where the item or the person last was. `sighting_line` is the key that places a person."""
    line, known, me = leader.voice.line, leader.kb.whereabouts, leader.me
    sought = None if candidate.supplied else candidate.item
    trail = known.items.get(sought) if sought else None
    words, facts, person = [], [trail.fact if trail else None], candidate.person
    if trail and trail.room:
        place = line("lead_item", room=trail.room, when=ago(me.catalogue, me.now - trail.when))
        return "" if candidate.reason is trail.fact else place, facts
    if trail and trail.holder:
        person = trail.holder
        if candidate.reason is not trail.fact:
            words.append(line("lead_held", person=person))
    if person is None:
        return line("lead_none") if candidate.item else _streets(leader), facts
    seen = known.last_room(person)
    if seen is None:
        return " ".join([*words, line("lead_none")]), facts
    if sighting_line:
        when = ago(me.catalogue, me.now - seen.when)
        words.append(line(sighting_line, person=person, room=seen.room, when=when))
    return " ".join(words), [*facts, seen.fact]


def _streets(leader: QuestGiver) -> str:
    """For scouting: a room that the leader has heard of, but not lately."""
    heard = {trail.fact.room: trail.when for trail in leader.kb.whereabouts.items.values()}
    rooms = [room for room in sorted(heard, key=lambda room: heard[room]) if room]
    rooms = [r for r in rooms if r != leader.me.room and r.name not in leader.settings.doors]
    rooms = rooms[:3] or [room for room in leader.me.room.exits if room.open]
    return leader.voice.line("lead_streets", room=leader.rng.choice(rooms)) if rooms else ""
