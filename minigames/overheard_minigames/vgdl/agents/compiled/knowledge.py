"""The exploration matrix, the sprite knowledge and the interaction table.

They are kept whatever the heuristic. `spots` is the sorted list of where each interaction has
really happened.
"""

from typing import Any

from overheard_minigames.vgdl.agents.compiled.records import (
    ACTION,
    COLLISION,
    KDH,
    Knowledge,
    Mind,
    Spots,
)
from overheard_minigames.vgdl.engine.parts import part
from overheard_minigames.vgdl.engine.records import NONE, Level, World
from overheard_minigames.vgdl.vocabulary import LOSS, PLAYING, WIN

_COORDINATE = (1 << 28) - 1


@part
def cell_of(level: Level, world: World) -> int:
    """The avatar's, or NONE if it is off the level."""
    column, row = int(world.avatar_x / level.block), int(world.avatar_y / level.block)
    inside = 0 <= column < level.columns and 0 <= row < level.rows
    return int(row * level.columns + column) if inside else NONE


@part
def note_sights(level: Level, known: Knowledge, world: World) -> None:
    """Of a real state."""
    tick, cell = max(world.tick - 1, 0), cell_of(level, world)
    if cell != NONE and not known.visited[cell]:
        known.visited[cell], known.last_visit = True, tick
    known.fired |= _fired(level, known, world)
    _acknowledge(level, known, world, tick)


@part
def note_events(level: Level, known: Knowledge, spots: Spots, world: World, avatar: int) -> None:
    """Of a real step, before which the avatar had this type."""
    for number in range(world.event_count):
        event = world.events[number]
        interaction = _interaction(level, event, avatar)
        if interaction == NONE:
            continue
        if not known.interactions[interaction].known:
            known.interactions[interaction].known, known.last_interaction = True, world.tick - 1
        spot = _spot(interaction, event)
        place = _place_for(known, spots, spot)
        if place != NONE:
            for later in range(known.spots[COLLISION] + known.spots[ACTION], place, -1):
                spots[later] = spots[later - 1]
            spots[place] = spot
            known.spots[interaction & 1] += 1
            known.last_spot[interaction & 1] = world.tick - 1


@part
def sample(level: Level, known: Knowledge, world: World, avatar: int, score: int) -> None:
    """Credit the step's outcome and whole change of score to each of its events."""
    for number in range(world.event_count):
        interaction = _interaction(level, world.events[number], avatar)
        if interaction != NONE:
            row = known.interactions[interaction]
            known.sampled += row.samples == 0
            known.samples += 1
            row.samples += 1
            row.outcomes += int(world.result == WIN) - int(world.result == LOSS)
            row.score_changes += world.score - score


@part
def examine(
    level: Level, planner: Mind, spots: Spots, world: World, avatar: int, tick: int
) -> None:
    """Fill in the finding for a simulated step. Of this, only the types seen are remembered."""
    known, finding = planner.knowledge, planner.finding
    finding.new_type = finding.new_fired_type = finding.new_interaction = False
    finding.new_spot[COLLISION] = finding.new_spot[ACTION] = False
    finding.fewest_samples = 0
    if world.result != PLAYING:
        return
    fired = _fired(level, known, world)
    known.fired |= fired
    finding.new_fired_type = fired & ~level.hidden != 0
    finding.new_type = _acknowledge(level, known, world, tick)
    for number in range(world.event_count):
        event = world.events[number]
        interaction = _interaction(level, event, avatar)
        if interaction == NONE:
            continue
        row = known.interactions[interaction]
        finding.new_interaction |= not row.known
        if finding.fewest_samples == 0 or row.samples < finding.fewest_samples:
            finding.fewest_samples = row.samples
        if planner.weights[KDH] and _place_for(known, spots, _spot(interaction, event)) != NONE:
            finding.new_spot[interaction & 1] = True


@part
def _acknowledge(level: Level, known: Knowledge, world: World, tick: int) -> bool:
    new = world.present & ~(level.hidden | level.avatars | known.acknowledged)
    if new:
        known.acknowledged |= new
        known.last_acknowledgement = tick
    return bool(new)


@part
def _fired(level: Level, known: Knowledge, world: World) -> int:
    """The bit of the avatar's weapon, if this is the first time that a shot is seen."""
    weapon = level.kinds[world.avatar_type].stype
    if weapon != NONE and (world.listed & ~known.fired) >> weapon & 1:
        place = world.first[weapon]
        while place != NONE:
            if world.sprites[place].fired:
                return int(1 << weapon)
            place = world.sprites[place].next
    return 0


@part
def _interaction(level: Level, event: Any, avatar: int) -> int:
    """NONE for what an avatar meets in the very tick that it takes a new form."""
    if event.own == avatar:
        return int(2 * event.other + COLLISION)
    if event.other == avatar:
        return int(2 * event.own + COLLISION)
    return NONE if level.avatars >> event.own & 1 else int(2 * event.other + ACTION)


@part
def _spot(interaction: int, event: Any) -> int:
    return int(interaction << 56 | (event.x & _COORDINATE) << 28 | event.y & _COORDINATE)


@part
def _place_for(known: Knowledge, spots: Spots, spot: int) -> int:
    """Where a new spot belongs, or NONE if it is known."""
    low, high = 0, known.spots[COLLISION] + known.spots[ACTION]
    while low < high:
        middle = (low + high) >> 1
        if spots[middle] == spot:
            return NONE
        if spots[middle] < spot:
            low = middle + 1
        else:
            high = middle
    return low
