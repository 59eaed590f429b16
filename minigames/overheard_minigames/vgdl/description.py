"""A game file read into plain records, with every word checked."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from overheard_minigames.game import GameError
from overheard_minigames.settings import shown
from overheard_minigames.vgdl import vocabulary as v
from overheard_minigames.vgdl.sprite_types import SpriteType, read_types
from overheard_minigames.vgdl.syntax import Line, Parameters, same_word, tree, words
from overheard_minigames.vgdl.vocabulary import EOS, TIME, Class, Effect, Termination, Trait
from overheard_minigames.vgdl.vocabulary.effects import COLLIDING, EFFECT_PARAMETERS, TIMED
from overheard_minigames.vgdl.vocabulary.terminations import TERMINATION_PARAMETERS
from overheard_minigames.vgdl.vocabulary.words import WORD, Parameter, settings

_SECTIONS = ("SpriteSet", "LevelMapping", "InteractionSet", "TerminationSet")
# `block_size` is py-vgdl's name for `square_size`.
GAME_PARAMETERS = {
    "square_size": Parameter("size"),
    "block_size": Parameter("size"),
    "obs": Parameter("types"),
    "key_handler": WORD,
}


@dataclass
class Interaction:
    """`second` is a type, EOS or TIME. `parameters` are those that its line gives."""

    first: str
    second: str
    effect: Effect
    parameters: Parameters
    line: int = field(default=0, compare=False)

    @property
    def outcome(self) -> Effect:
        """The effect itself, or the one that its timer applies."""
        return Effect[self.parameters["ftype"]] if self.effect == Effect.addTimer else self.effect

    @property
    def takes(self) -> dict[str, Parameter]:
        return _takes(self.effect, self.outcome, self.second == TIME)

    @property
    def settings(self) -> Parameters:
        return settings(self.takes, self.parameters)


@dataclass
class Ending:
    test: Termination
    parameters: Parameters
    line: int = field(default=0, compare=False)

    @property
    def counted(self) -> list[str]:
        return [name for key, name in self.parameters.items() if key.startswith("stype")]


@dataclass
class Description:
    """`unusable` has the line and word of each faulty mapping, which matters if a level uses it.

    `notes` say what the file has that changes no rule.
    """

    origin: str
    types: dict[str, SpriteType]
    square_size: int | None = None
    obstacles: list[str] = field(default_factory=list)
    mapping: dict[str, list[str]] = field(default_factory=dict)
    unusable: dict[str, tuple[Line, str]] = field(default_factory=dict)
    interactions: list[Interaction] = field(default_factory=list)
    endings: list[Ending] = field(default_factory=list)
    resources: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def describe(text: str, origin: str) -> Description:
    """Raises GameError, with the file, the line and the word."""
    root, *strays = tree(text, origin).children
    name, *rest = words(root.text)
    root.keyword(name, ["BasicGame"], "a supported kind of game")
    for stray in strays:
        raise stray.mistake(stray.text, "must be indented under BasicGame")
    given = root.parameters(rest, GAME_PARAMETERS, name)
    sections: dict[str, list[Line]] = {section: [] for section in _SECTIONS}
    for line in root.children:
        sections[line.keyword(line.text, _SECTIONS, "a section")] += line.children
    game = Description(origin, read_types(sections["SpriteSet"], root))
    game.square_size = given.get("square_size") or given.get("block_size")
    game.obstacles = _resolved(game, root, name, GAME_PARAMETERS, given).get("obs", [])
    for kind in game.types.values():
        _complete(game, kind)
    game.mapping = {"w": ["wall"], "A": ["avatar"]}
    for section, read in zip(_SECTIONS[1:], (_mapping, _interaction, _ending), strict=True):
        for line in _flat(sections[section]):
            read(game, line)
    game.notes = [
        f"{origin}, line {line.number}: {note}" for line in _flat([root]) for note in line.ignored
    ]
    return game


def _flat(lines: list[Line]) -> Iterator[Line]:
    """Only sprites nest. Elsewhere a deeper line is a slip of the space bar."""
    waiting = lines[::-1]
    while waiting:
        yield (line := waiting.pop())
        waiting += line.children[::-1]


def _complete(game: Description, kind: SpriteType) -> None:
    """A group may leave to its children what its class needs."""
    takes = {
        key: parameter
        for key, parameter in kind.takes.items()
        if key in kind.parameters or not kind.descendants
    }
    kind.parameters = _resolved(game, kind.line, kind.name, takes, kind.parameters)
    if kind.behaves == Class.Resource and not kind.descendants:
        _resource(game, kind.line, kind.name)


def _resolved(
    game: Description, line: Line, owner: str, takes: Mapping[str, Parameter], given: Parameters
) -> Parameters:
    """The parameters, with each name spelt as it was declared."""
    found = dict(given)
    for key, parameter in takes.items():
        if key in given:
            found[key] = _named(game, line, given[key], parameter)
        elif parameter.needed:
            raise line.mistake(owner, f"needs {key}=")
    return found


def _named(game: Description, line: Line, value: Any, parameter: Parameter) -> Any:
    if parameter.sort == "type":
        return _type(game, line, value, made=parameter.made)
    if parameter.sort == "types":
        return [_type(game, line, each, made=parameter.made) for each in value]
    if parameter.sort == "resource":
        return _resource(game, line, value)
    return _effect(line, value).name if parameter.sort == "effect" else value


def _effect(line: Line, word: str) -> Effect:
    return Effect[line.keyword(word, Effect.__members__, "a supported effect")]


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
    game.unusable.pop(character, None)
    for word in names:
        name = same_word(word, game.types)
        if name is None or game.types[name].behaves is None:
            game.unusable[character] = line, word
            lack = "is not in the SpriteSet" if name is None else "has no class"
            line.ignored.append(f"no level may have {character!r}, since {shown(word)} {lack}")
            return
    game.mapping[character] = [_type(game, line, word, made=True) for word in names]


def check_usable(game: Description, character: str, place: str) -> None:
    """The mistake is worded only now, since finding a hint for each would take long."""
    try:
        _type(game, *game.unusable[character], made=True)
    except GameError as error:
        raise GameError(f"{error} ({place}, has {character!r})") from None


def _takes(effect: Effect, outcome: Effect, timed: bool) -> dict[str, Parameter]:
    return (TIMED if timed else COLLIDING) | outcome.takes | effect.takes


def _interaction(game: Description, line: Line) -> None:
    left, right = line.sides()
    first, *seconds = (
        word.upper() if word.upper() in (EOS, TIME) else _type(game, line, word)
        for word in left.split()
    )
    if not seconds or not right.split():
        raise line.mistake(line.text, 'needs two types, a ">" and an effect')
    effect, given = _effect_and_parameters(game, line, words(right), TIME in (first, *seconds))
    for second in seconds:
        subject, other = (second, first) if first in (EOS, TIME) else (first, second)
        if subject in (EOS, TIME):
            raise line.mistake(subject, "must be paired with a type")
        if other in (EOS, TIME):
            _check_alone(line, effect, given, other)
        rule = Interaction(subject, other, effect, given, line.number)
        if len(game.interactions) + given.get("repeat", 1) > v.MOST_RULES:
            raise line.mistake(effect.name, f"is one too many: {v.MOST_RULES:,} pairs is the limit")
        game.interactions += [rule] * given.get("repeat", 1)
    if effect == Effect.pullWithIt and len(pulling_lines(game)) > v.MOST_PULLS:
        raise line.mistake(effect.name, f"is one too many: {v.MOST_PULLS} is the limit")


def pulling_lines(game: Description) -> list[int]:
    return sorted({rule.line for rule in game.interactions if rule.effect == Effect.pullWithIt})


def _effect_and_parameters(
    game: Description, line: Line, written: list[str], timed: bool
) -> tuple[Effect, Parameters]:
    name, *rest = written
    effect = outcome = _effect(line, name)
    for key, _, value in (word.partition("=") for word in rest):
        if effect == Effect.addTimer and key.lower() == "ftype" and value:
            outcome = _effect(line, value)
            if Trait.NEEDS_NOBODY not in outcome.value.traits:
                raise line.mistake(value, "needs a sprite to act on, and a timer has none")
    takes = _takes(effect, outcome, timed)
    given = line.parameters(rest, takes, name, EFFECT_PARAMETERS | TIMED | COLLIDING)
    given = _resolved(game, line, name, takes, given)
    if given.get("repeating") and given.get("timer", 0) < 1:
        raise line.mistake("repeating", "needs a timer of 1 or more")
    if given.get("repeat", 1) < 1:
        raise line.mistake("repeat", "needs to be 1 or more")
    if effect == Effect.transformToRandomChild:
        if len(family := game.types[given["stype"]].family) == 1:
            raise line.mistake(given["stype"], "has no relatives to pick from")
        for relative in (each for each in family if each != given["stype"]):
            _type(game, line, relative, made=bool(game.types[relative].behaves))
    return effect, given


def _check_alone(line: Line, effect: Effect, given: Parameters, other: str) -> None:
    if Trait.NEEDS_SECOND in effect.value.traits or given.get("takeOrientation"):
        raise line.mistake(effect.name, f"needs a second sprite, and {other} is none")
    if given.get("repeat", 1) > 1:
        raise line.mistake("repeat", f"is supported only between two types, and {other} is none")


def _ending(game: Description, line: Line) -> None:
    name, *rest = words(line.text)
    test = Termination[line.keyword(name, Termination.__members__, "a supported termination")]
    given = line.parameters(rest, test.takes, name, TERMINATION_PARAMETERS)
    ending = Ending(test, _resolved(game, line, name, test.takes, given), line.number)
    if not ending.counted and test != Termination.Timeout:
        raise line.mistake(name, "needs stype1=")
    if len(game.endings) == v.MOST_TERMINATIONS:
        raise line.mistake(name, f"is one too many: {v.MOST_TERMINATIONS} is the limit")
    game.endings.append(ending)
