"""Which of a level's sprites are scenery: those that nothing in the game can move or alter."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from overheard_minigames.vgdl.description import Description, Interaction
from overheard_minigames.vgdl.layout import Layout
from overheard_minigames.vgdl.sprite_types import SpriteType
from overheard_minigames.vgdl.vocabulary import EOS, TIME, Effect, Trait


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
    given = kind.settings
    still = kind.has(Trait.STANDS) or (kind.has(Trait.RESTS) and "orientation" not in given)
    return still and "timeToLive" not in given


def _sought(game: Description, word: SpriteType | Interaction) -> Iterator[str]:
    """The types whose lists a class or a rule goes through. Scenery is in no list."""
    takes = word.takes
    for key, name in word.settings.items():
        if takes[key].sought:
            yield from game.types[name].family


def _by_rules(game: Description) -> tuple[set[str], set[str]]:
    """The types that need records, and those that a collision can kill."""
    types, restless, mortal = game.types, set[str](), set[str]()
    for kind in types.values():
        restless.update(_sought(game, kind), kind.family if kind.settings["singleton"] else ())
    for rule in game.interactions:
        traits, first = _traits(rule), types[rule.first].family
        restless.update(_sought(game, rule), first if rule.second == TIME else ())
        if rule.second not in (EOS, TIME):
            second = types[rule.second].family
            restless.update(first if Trait.ALTERS_FIRST in traits else ())
            restless.update(second if Trait.ALTERS_SECOND in traits else ())
            mortal.update(first if Trait.KILLS_FIRST in traits else ())
            mortal.update(second if Trait.KILLS_SECOND in traits else ())
            if rule.effect == Effect.teleportToExit:
                restless.update(types[name].settings.get("stype", "") for name in second)
    return restless, mortal


def _traits(rule: Interaction) -> Trait:
    given = rule.parameters
    also = rule.effect == Effect.changeResource and given.get("killResource")
    return rule.effect.value.traits | (
        Trait.KILLS_SECOND if also or given.get("killSecond") else Trait.NONE
    )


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
