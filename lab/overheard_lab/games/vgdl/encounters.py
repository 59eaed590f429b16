"""What meeting each sprite does, found by replaying a run and trying every action along it."""

from collections import Counter
from collections.abc import Iterable, Iterator

from overheard_lab.games.vgdl.reference import Kind
from overheard_minigames.vgdl import vocabulary as v
from overheard_minigames.vgdl.state import Level, State

# A word for what happened, and the type, resource or number that it concerns.
Effect = tuple[str, str | int]
# A sprite type, how it was met, and whether nothing else was met in that tick.
Meeting = tuple[str, Kind, bool]
# How often each set of effects followed.
Encounters = Counter[frozenset[Effect]]
# By type, and then by how it was met.
Met = dict[str, dict[str, Encounters]]

ENOUGH = 30
_TRIES_A_CELL = 2
_TRY_EVERY = 5
_KEEP_GOING = (
    v.Class.MissileAvatar,
    v.Class.OngoingAvatar,
    v.Class.OngoingShootAvatar,
    v.Class.OngoingTurningAvatar,
)


def probe_run(level: Level, seed: int, actions: Iterable[str]) -> dict[Meeting, Encounters]:
    found: dict[Meeting, Encounters] = {}
    state, tries = level.start(seed), Counter[tuple[int, int]]()
    for action in actions:
        before = state.copy(same_luck=True)
        state.advance(action)
        tries[cell := before.avatar.cell] += 1
        due = state.over or tries[cell] <= _TRIES_A_CELL or state.tick % _TRY_EVERY == 0
        if due or any(_wanted(meeting, found) for meeting in _meetings(state)):
            _try_all(before, found)
    return found


def shares(met: Encounters) -> dict[Effect, float]:
    counts = Counter(effect for effects in met.elements() for effect in effects)
    return {effect: count / met.total() for effect, count in counts.items()}


def _wanted(meeting: Meeting, found: dict[Meeting, Encounters]) -> bool:
    return meeting not in found or found[meeting].total() < ENOUGH


def _meetings(state: State) -> set[Meeting]:
    types = state.level.description.types
    met: set[tuple[str, Kind]] = {
        (event.other, "collision" if types[event.own].behaves in v.AVATAR_ACTIONS else "action")
        for event in state.events
    }
    return {(*pair, len(met) == 1) for pair in met}


def _try_all(before: State, found: dict[Meeting, Encounters]) -> None:
    """What also follows an action that misses the sprite, as hunger does, is not its doing."""
    trials = []
    for action in ("NIL", *before.actions):
        after = before.copy(same_luck=True)
        after.advance(action)
        trials.append((action, after, _meetings(after)))
    for action, after, meetings in trials:
        for meeting in meetings:
            if not (after.over or _wanted(meeting, found)):
                continue
            others = [trial for trial in trials if meeting[:2] not in {m[:2] for m in trial[2]}]
            control = min(others, key=lambda trial: len(trial[2]))[1] if others else before
            effects = set(_on_player(control, after, shot=meeting[1] == "action"))
            effects |= set(_on_places(before, after, action, meeting))
            if meeting[2] and any(not trial[2] for trial in others):
                effects |= set(_on_others(control, after, meeting[0], effects))
            found.setdefault(meeting, Encounters())[frozenset(effects)] += 1


def _on_player(control: State, after: State, *, shot: bool) -> Iterator[Effect]:
    without, now = control.avatar, after.avatar
    if after.over and after.result != control.result:
        yield "result", after.result
    if after.score != control.score:
        yield "score", after.score - control.score
    if shot or not (now.alive and without.alive):
        return
    if now.type != without.type:
        yield "avatar_becomes", now.type
    if now.health != without.health:
        yield "health", now.health - without.health
    for resource in now.resources.keys() | without.resources.keys():
        if gain := now.resources.get(resource, 0) - without.resources.get(resource, 0):
            yield "gives" if gain > 0 else "takes", resource


def _on_places(before: State, after: State, action: str, meeting: Meeting) -> Iterator[Effect]:
    (type, kind, _), block = meeting, before.level.block
    types, was, now = before.level.description.types, before.positions(), after.positions()
    own, left = was.get(type, []), now.get(type, [])
    gone = set(own) - set(left)
    if len(left) < len(own):
        grown = [name for name in now if len(now[name]) > len(was.get(name, ()))]
        fired = {event.own for event in after.events} | {after.avatar.type}
        fired.add(types[before.avatar.type].parameters.get("stype", ""))
        # A sprite that stands still leaves its heir exactly where it stood.
        reach = 1 if types[type].behaves in v.STANDING else 2 * block
        heirs = [
            name
            for name in grown
            if name not in fired and any(_apart(now[name][-1], old) < reach for old in gone)
        ]
        yield ("becomes", heirs[0]) if heirs else ("removed", "")
    elif gone and types[type].behaves in (*v.STANDING, v.Class.Passive):
        yield "moved", ""
    if kind == "collision" and after.avatar.alive:
        start, end = before.avatar.position, after.avatar.position
        ways, gap = _ways(before, action), _apart(start, end)
        clear = all(_apart(end, place) >= block for place in left) and len(left) == len(own)
        if gap > 2 * block or all(end != (start[0] + gap * x, start[1] + gap * y) for x, y in ways):
            yield "teleports", ""
        elif any(map(any, ways)) and gap < block and clear:
            yield "blocks", ""


def _ways(before: State, action: str) -> list[tuple[float, float]]:
    """Where the avatar may head of its own accord."""
    avatar, pressed = before.avatar, v.HEADINGS.get(action, (0, 0))
    keeps_going = before.level.description.types[avatar.type].behaves in _KEEP_GOING
    return [pressed, avatar.orientation] if keeps_going else [pressed]


def _on_others(control: State, after: State, type: str, known: set[Effect]) -> Iterator[Effect]:
    """As a lever opens a gate. Only types that heed neither chance nor the avatar can show it."""
    types, without, now = after.level.description.types, control.positions(), after.positions()
    fired = types[after.avatar.type].parameters.get("stype")
    for name, places in without.items():
        kind, left = types[name], now.get(name, [])
        steady = kind.behaves in (*v.STANDING, v.Class.Passive, v.Class.Missile)
        if not steady or name == fired or kind.parameters.get("hidden") or {*places} == {*left}:
            continue
        if name == type:
            if len(left) == len(places):
                yield "moved", ""
        elif ("becomes", name) not in known and len(left) <= len(places):
            yield "affects", name


def _apart(one: tuple[int, int], other: tuple[int, int]) -> int:
    return max(abs(one[0] - other[0]), abs(one[1] - other[1]))
