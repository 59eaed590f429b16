"""Which of a level's sprites are scenery: those that nothing in the game can move or alter."""

from collections import Counter, defaultdict

from overheard_minigames.vgdl import vocabulary as v
from overheard_minigames.vgdl.description import Description, SpriteType
from overheard_minigames.vgdl.layout import Layout
from overheard_minigames.vgdl.vocabulary import EOS, TIME, Class, Effect

_HARMLESS = {Effect.stepBack, Effect.undoAll, Effect.cloneSprite, Effect.spawn}
_HARMLESS |= {Effect.transformToAll}
_FATAL = {Effect.killSprite, Effect.killBoth, Effect.transformTo, Effect.collectResource}
_FATAL |= {Effect.killIfOtherHasMore}


def find_scenery(game: Description, layout: Layout, most_mortal: int) -> tuple[set[str], set[str]]:
    """The types that the level places as scenery, and those of them that can be killed."""
    restless, mortal = _by_rules(game)
    scenery = {name for name, kind in game.types.items() if _rests(kind)} - restless
    scenery -= _stacked(game, layout, scenery)
    counts = Counter(name for name, _ in layout.placed)
    while sum(counts[name] for name in scenery & mortal) > most_mortal:
        scenery.remove(min(sorted(scenery & mortal), key=counts.__getitem__))
    return scenery & counts.keys(), scenery & mortal


def _rests(kind: SpriteType) -> bool:
    passive = kind.behaves in (Class.Passive, Class.Resource)
    return kind.behaves in v.STANDING or (passive and "orientation" not in kind.parameters)


def _by_rules(game: Description) -> tuple[set[str], set[str]]:
    """The types that need records, and those that a collision can kill."""
    types, restless, mortal = game.types, set[str](), set[str]()
    for kind in types.values():
        if kind.parameters.get("singleton"):
            restless.update(kind.family)
        if kind.behaves in v.HUNTERS and "stype" in kind.parameters:
            restless.update(types[kind.parameters["stype"]].family)
    for rule in game.interactions:
        given, first = rule.parameters, types[rule.first].family
        if rule.effect == Effect.transformToAll:
            restless.add(given["stype"])
        if rule.second == EOS:
            continue
        if rule.second == TIME or rule.effect not in _HARMLESS | _FATAL:
            restless.update(first)
        elif rule.effect in _FATAL:
            mortal.update(first)
        second = [] if rule.second == TIME else types[rule.second].family
        if rule.effect == Effect.killBoth or given.get("killSecond") or given.get("killResource"):
            mortal.update(second)
        if rule.effect == Effect.collectResource:
            restless.update(second)
        if rule.effect == Effect.teleportToExit:
            restless.update(types[name].parameters.get("stype", "") for name in second)
    return restless, mortal


def _stacked(game: Description, layout: Layout, scenery: set[str]) -> set[str]:
    """A cell has one bit for a type, and scenery is only ever touched by what is not."""
    cells = defaultdict(list)
    for name, cell in layout.placed:
        if name in scenery:
            cells[cell].append(name)
    meets: defaultdict[str, set[str]] = defaultdict(set)
    for rule in game.interactions:
        for name in game.types[rule.first].family if rule.second not in (EOS, TIME) else ():
            meets[name].update(game.types[rule.second].family)
    return {
        name
        for stack in set(map(tuple, cells.values()))
        for name in stack
        if stack.count(name) > 1 or meets[name].intersection(stack) - {name}
    }
