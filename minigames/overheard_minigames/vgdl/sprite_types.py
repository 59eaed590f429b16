"""A game's SpriteSet: the tree of types, and what each inherits."""

from dataclasses import dataclass, field

from overheard_minigames.vgdl import vocabulary as v
from overheard_minigames.vgdl.syntax import Line, Parameters, words
from overheard_minigames.vgdl.vocabulary import EOS, TIME, Class, Trait
from overheard_minigames.vgdl.vocabulary.classes import LOOKS, SPRITE_PARAMETERS
from overheard_minigames.vgdl.vocabulary.words import TYPE, Parameter, optional, settings

ALWAYS = {"wall": Class.Immovable, "avatar": Class.MovingAvatar}
_LONGEST_NAME = 100
_TOO_MANY = f"is one too many: {v.MOST_TYPES} types is the limit"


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

    @property
    def takes(self) -> dict[str, Parameter]:
        """Any class may have an `stype`, as the exit for teleportToExit."""
        return {"stype": optional(TYPE)} | (self.behaves or Class.Immovable).takes

    @property
    def settings(self) -> Parameters:
        return settings(self.takes, self.parameters)

    def has(self, trait: Trait) -> bool:
        return self.behaves is not None and trait in self.behaves.value.traits


def read_types(lines: list[Line], root: Line) -> dict[str, SpriteType]:
    types: dict[str, SpriteType] = {}
    for line in lines:
        _declare(types, line, [], None)
    for name, usual in ALWAYS.items():
        # Only now, so that it does not beat its children's own classes.
        if name in types and types[name].behaves is None:
            for member in (types[each] for each in (name, *types[name].descendants)):
                member.behaves = member.behaves or usual
    missing = {
        n: SpriteType(n, usual, {}, [], root) for n, usual in ALWAYS.items() if n not in types
    }
    types = missing | types
    for kind in list(types.values())[v.MOST_TYPES :]:
        raise kind.line.mistake(kind.name, _TOO_MANY)
    return types


def _declare(
    types: dict[str, SpriteType], line: Line, above: list[SpriteType], imposed: Class | None
) -> None:
    """`imposed` is the class written on the nearest ancestor that has one. It beats its own."""
    left, right = line.sides()
    name, rest = left.strip(), words(right)
    if len(name.split()) > 1 or name.upper() in (EOS, TIME):
        raise line.mistake(name, "cannot be a type's name")
    if len(name) > _LONGEST_NAME:
        raise line.mistake(name, f"is too long: {_LONGEST_NAME} characters is the limit")
    if name not in types and len(types) == v.MOST_TYPES:
        raise line.mistake(name, _TOO_MANY)
    own = None
    if rest and "=" not in rest[0]:
        own = Class[line.keyword(rest.pop(0), Class.__members__, "a supported sprite class")]
    inherited = above[-1].parameters if above else {}
    given = line.parameters(rest, SPRITE_PARAMETERS, "a sprite", ["stype2"])
    kind = SpriteType(name, imposed or own, inherited | given, [each.name for each in above], line)
    if name in types:
        _check_repeat(types[name], kind)
    types[name] = kind
    for ancestor in above:
        if name not in ancestor.descendants:
            ancestor.descendants.append(name)
    for child in line.children:
        _declare(types, child, [*above, kind], own or imposed)
    heirs = [kind, *(types[each] for each in kind.descendants)]
    for key in given:
        if key not in LOOKS and not any(key in heir.takes for heir in heirs):
            line.ignore(key, f"the class {kind.behaves.name}" if kind.behaves else name)


def _check_repeat(earlier: SpriteType, again: SpriteType) -> None:
    """A group may be declared again with other children, and any type with other looks."""
    regrouped = earlier.descendants and again.line.children
    alike = all(
        getattr(earlier, part) == getattr(again, part)
        for part in ("behaves", "settings", "ancestors", "descendants")
    )
    if not (regrouped or alike) or again.name in again.ancestors:
        raise again.line.mistake(again.name, f"is declared otherwise on line {earlier.line.number}")
