"""A game file read into plain records, with every word checked."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from overheard_minigames.vgdl import vocabulary as v
from overheard_minigames.vgdl.syntax import Line, Parameters, tree, words
from overheard_minigames.vgdl.vocabulary import EOS, TIME, Class, Effect, Termination

_SECTIONS = ("SpriteSet", "LevelMapping", "InteractionSet", "TerminationSet")
_ALWAYS = {"wall": Class.Immovable, "avatar": Class.MovingAvatar}


@dataclass
class SpriteType:
    """`parameters` include those inherited. One with no `behaves` only groups others."""

    name: str
    behaves: Class | None
    parameters: Parameters
    ancestors: list[str]
    line: Line
    descendants: list[str] = field(default_factory=list)

    @property
    def family(self) -> list[str]:
        return [*self.ancestors, self.name, *self.descendants]


@dataclass
class Interaction:
    """`second` is a type, EOS or TIME."""

    first: str
    second: str
    effect: Effect
    parameters: Parameters


@dataclass
class Ending:
    test: Termination
    parameters: Parameters
    line: int = field(default=0, compare=False)


@dataclass
class Description:
    origin: str
    square_size: int | None = None
    types: dict[str, SpriteType] = field(default_factory=dict)
    mapping: dict[str, list[str]] = field(default_factory=dict)
    interactions: list[Interaction] = field(default_factory=list)
    endings: list[Ending] = field(default_factory=list)
    resources: list[str] = field(default_factory=list)


def describe(text: str, origin: str) -> Description:
    """Raises GameError, with the file, the line and the word."""
    root, *strays = tree(text, origin).children
    name, *rest = words(root.text)
    root.choice(name, ["BasicGame"], "a supported kind of game")
    for stray in strays:
        raise stray.mistake(stray.text, "must be indented under BasicGame")
    game = Description(origin, root.parameters(rest, v.GAME_PARAMETERS, name).get("square_size"))
    sections: dict[str, list[Line]] = {section: [] for section in _SECTIONS}
    for line in root.children:
        sections[line.choice(line.text, _SECTIONS, "a section")] += line.children
    _read_types(game, sections["SpriteSet"], root)
    game.mapping = {"w": ["wall"], "A": ["avatar"]}
    for section, read in zip(_SECTIONS[1:], (_mapping, _interaction, _ending), strict=True):
        for line in _flat(sections[section]):
            read(game, line)
    return game


def _flat(lines: list[Line]) -> Iterator[Line]:
    """Only sprites nest. Elsewhere a deeper line is a slip of the space bar."""
    waiting = lines[::-1]
    while waiting:
        yield (line := waiting.pop())
        waiting += line.children[::-1]


def _read_types(game: Description, lines: list[Line], root: Line) -> None:
    for line in lines:
        _declare(game, line, None)
    missing = {
        name: SpriteType(name, behaves, {}, [], root)
        for name, behaves in _ALWAYS.items()
        if name not in game.types
    }
    game.types = missing | game.types
    for kind in list(game.types.values())[v.MOST_TYPES :]:
        raise kind.line.mistake(kind.name, f"is one too many: {v.MOST_TYPES} types is the limit")
    for kind in game.types.values():
        given = kind.parameters
        shoots = kind.behaves in (Class.FlakAvatar, Class.ShootAvatar)
        if "stype" in given:
            made = shoots or kind.behaves in v.SPAWNERS
            given["stype"] = _type(game, kind.line, given["stype"], made=made)
        elif (shoots or kind.behaves in v.SPAWNERS | v.HUNTERS) and not kind.descendants:
            raise kind.line.mistake(kind.name, "needs an stype")
        if "ammo" in given:
            given["ammo"] = _resource(game, kind.line, given["ammo"])
        if kind.behaves == Class.Resource and not kind.descendants:
            _resource(game, kind.line, kind.name)


def _declare(game: Description, line: Line, parent: SpriteType | None) -> None:
    left, right = line.sides()
    name, rest = left.strip(), words(right)
    if len(name.split()) > 1 or name.upper() in (EOS, TIME):
        raise line.mistake(name, "cannot be a type's name")
    if name in game.types:
        raise line.mistake(name, f"is declared on line {game.types[name].line.number} too")
    if len(game.types) == v.MOST_TYPES:
        raise line.mistake(name, f"is one too many: {v.MOST_TYPES} types is the limit")
    own = None
    if rest and "=" not in rest[0]:
        own = Class[line.choice(rest.pop(0), Class.__members__, "a supported sprite class")]
    given = line.parameters(rest, v.SPRITE_PARAMETERS, "a sprite")
    kind = game.types[name] = SpriteType(name, own, given, [], line)
    if parent:
        kind.behaves = own if parent.behaves is None else parent.behaves
        kind.parameters = parent.parameters | given
        kind.ancestors = [*parent.ancestors, parent.name]
    for ancestor in kind.ancestors:
        game.types[ancestor].descendants.append(name)
    for child in line.children:
        _declare(game, child, kind)
    # Late, so that it does not beat its children's own classes.
    if kind.behaves is None and name in _ALWAYS:
        for member in (game.types[each] for each in (name, *kind.descendants)):
            member.behaves = _ALWAYS[name] if member.behaves is None else member.behaves


def _type(game: Description, line: Line, word: str, *, made: bool = False) -> str:
    name = line.choice(word, game.types, "a type in the SpriteSet")
    if made and game.types[name].behaves is None:
        raise line.mistake(word, "has no class, so no sprite of it can be made")
    if made and game.types[name].behaves == Class.Resource and game.types[name].descendants:
        _resource(game, line, name)
    return name


def _resource(game: Description, line: Line, word: str) -> str:
    if (name := _type(game, line, word)) not in game.resources:
        if len(game.resources) == v.MOST_RESOURCES:
            raise line.mistake(word, f"is one too many: {v.MOST_RESOURCES} resources is the limit")
        game.resources.append(name)
    return name


def _mapping(game: Description, line: Line) -> None:
    left, right = line.sides()
    if len(character := left.strip()) != 1:
        raise line.mistake(character, "must be a single character")
    if len(names := right.split()) > v.MOST_TYPES:
        raise line.mistake(character, f"may stand for at most {v.MOST_TYPES} sprites")
    game.mapping[character] = [_type(game, line, word, made=True) for word in names]


def _interaction(game: Description, line: Line) -> None:
    left, right = line.sides()
    first, *seconds = (
        word.upper() if word.upper() in (EOS, TIME) else _type(game, line, word)
        for word in left.split()
    )
    if not seconds or not right.split():
        raise line.mistake(line.text, 'needs two types, a ">" and an effect')
    name, *rest = words(right)
    effect = Effect[line.choice(name, Effect.__members__, "a supported effect")]
    sorts = v.EVERY_EFFECT | v.EFFECT_PARAMETERS.get(effect, {})
    given = line.parameters(rest, sorts | (v.TIMED if TIME in (first, *seconds) else {}), name)
    made = "stypeTo" if "stypeTo" in sorts else "stype"
    for key in (key for key, sort in sorts.items() if sort == "type"):
        if key not in given:
            raise line.mistake(name, f"needs {key}=")
        if key == "resource":
            given[key] = _resource(game, line, given[key])
        else:
            given[key] = _type(game, line, given[key], made=key == made)
    if given.get("repeating") and given.get("timer", 0) < 1:
        raise line.mistake("repeating", "needs a timer of 1 or more")
    for second in seconds:
        subject, other = (second, first) if first in (EOS, TIME) else (first, second)
        if subject in (EOS, TIME):
            raise line.mistake(subject, "must be paired with a type")
        if other in (EOS, TIME) and effect in v.NEEDS_SECOND:
            raise line.mistake(name, f"needs a second sprite, and {other} is none")
        game.interactions.append(Interaction(subject, other, effect, given))
        if len(game.interactions) > v.MOST_RULES:
            raise line.mistake(name, f"is one too many: {v.MOST_RULES:,} pairs is the limit")


def _ending(game: Description, line: Line) -> None:
    name, *rest = words(line.text)
    test = Termination[line.choice(name, Termination.__members__, "a supported termination")]
    given = line.parameters(rest, v.TERMINATION_PARAMETERS[test], name)
    counted = [key for key in given if key.startswith("stype")]
    if not counted and test != Termination.Timeout:
        raise line.mistake(name, f"needs {next(iter(v.TERMINATION_PARAMETERS[test]))}=")
    if len(game.endings) == v.MOST_TERMINATIONS:
        raise line.mistake(name, f"is one too many: {v.MOST_TERMINATIONS} is the limit")
    types = {key: _type(game, line, given[key]) for key in counted}
    game.endings.append(Ending(test, given | types, line.number))
