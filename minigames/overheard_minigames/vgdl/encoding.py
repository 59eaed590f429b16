"""A game's types, rules and endings, written as the numbers of a LEVEL record."""

from collections.abc import Iterable, Mapping
from typing import Any

from overheard_minigames.vgdl import vocabulary as v
from overheard_minigames.vgdl.description import Description, Ending, Interaction, pulling_lines
from overheard_minigames.vgdl.engine.parts import number_of
from overheard_minigames.vgdl.engine.records import NONE
from overheard_minigames.vgdl.sprite_types import ALWAYS, SpriteType
from overheard_minigames.vgdl.vocabulary import EOS, TIME, Class, Effect
from overheard_minigames.vgdl.vocabulary.words import Parameter

# For a class that does not take these.
_UNSET = {
    **dict.fromkeys(("stype", "ammo", "spawnBehind", "timeToLive", "maxDistance"), NONE),
    "ammoCost": 1,
}
_ABOUT_SECOND = ("killSecond", "killResource", "pixelPerfect")


def fill(record: Any, **fields: Any) -> None:
    for name, value in fields.items():
        record[name] = value


class Encoder:
    def __init__(self, game: Description, block: int) -> None:
        self._game, self._block, self._pulls = game, block, pulling_lines(game)
        self.numbers = {name: number for number, name in enumerate(game.types)}

    def mask(self, names: Iterable[str]) -> int:
        return sum({1 << self.numbers[name] for name in names})

    def write(self, level: Any) -> None:
        kinds, endings = self._game.types.values(), self._game.endings
        fill(
            level,
            avatars=self.mask(k.name for k in kinds if k.behaves in v.AVATAR_ACTIONS),
            ordered=self.mask(k.name for k in kinds if k.name in ALWAYS or not k.descendants),
            hidden=self.mask(k.name for k in kinds if k.settings["hidden"]),
            haunting=self.mask(k.name for k in kinds if "stype1" in k.takes),
            ending_count=len(endings),
        )
        for record, kind in zip(level["kinds"], kinds, strict=False):
            self._kind(record, kind)
        for record, ending in zip(level["endings"], endings, strict=False):
            self._ending(record, ending)
        before = None
        for number, rule in enumerate(_in_order(level, self._game.interactions)):
            pair, record = (rule.first, rule.second), level["rules"][number]
            fill(record, number=number, same_pair=pair == before)
            self._rule(record, rule)
            before = pair

    def _family(self, name: str) -> int:
        return self.mask(self._game.types[name].family) if name in self.numbers else 0

    def _slot(self, name: str) -> int:
        return self._game.resources.index(name) if name in self._game.resources else NONE

    def _stride(self, speed: float) -> int:
        return int(speed * self._block) if speed else NONE

    def _parameters(
        self, record: Any, takes: Mapping[str, Parameter], given: Mapping[str, Any]
    ) -> None:
        """Those that the record has a field for."""
        number: dict[str, Any] = {
            "type": self.numbers.get,
            "types": self.mask,
            "resource": self._slot,
            "effect": lambda name: number_of(Effect[name]),
        }
        for name in given.keys() & record.dtype.names:
            sort = takes[name].sort
            record[name] = number[sort](given[name]) if sort in number else given[name]

    def _kind(self, record: Any, kind: SpriteType) -> None:
        given, types, behaves = kind.settings, self._game.types, kind.behaves or Class.Immovable
        lone = [n for n in (*kind.ancestors, kind.name) if types[n].settings["singleton"]]
        rivals = self.mask(member for name in lone for member in types[name].family)
        brood = given.get("stypes") or given.get("stypeMissile") or [given.get("stype", "wall")]
        fill(record, **_UNSET)
        self._parameters(record, kind.takes, given)
        record["dx"], record["dy"] = given.get("orientation", (0, 0))
        record["spawn_dx"], record["spawn_dy"] = given.get("spawnorientation", (0, 0))
        record["brood"][: len(brood)] = [self.numbers[name] for name in brood]
        fill(
            record,
            behaves=number_of(behaves),
            family=self._family(kind.name),
            rivals=rivals if kind.behaves else self.mask(types),
            stride=self._stride(given["speed"]),
            oriented="orientation" in given,
            cooldown=max(given["cooldown"], 1),
            slot=self._slot(kind.name) if behaves == Class.Resource else NONE,
            actions=sum(1 << v.Action[name] for name in behaves.value.actions),
            brood_size=len(brood),
        )

    def _ending(self, record: Any, ending: Ending) -> None:
        self._parameters(record, ending.test.takes, ending.parameters)
        record["counted"][: len(ending.counted)] = list(map(self._family, ending.counted))
        result = v.WIN if ending.parameters.get("win") else v.LOSS
        fill(record, test=number_of(ending.test), result=result)

    def _rule(self, record: Any, rule: Interaction) -> None:
        given, types = rule.settings, self._game.types
        self._parameters(record, rule.takes, given)
        resource = types.get(given.get("resource", ""))
        is_resource = resource and resource.behaves == Class.Resource
        fill(
            record,
            effect=number_of(rule.effect),
            first=self._family(rule.first),
            second=self._family(rule.second),
            written=[self.numbers.get(name, NONE) for name in (rule.first, rule.second)],
            capacity=resource.settings["limit"] if resource and is_resource else 0,
            stride=self._stride(given["value"]) if rule.outcome == Effect.setSpeedForAll else 0,
            line_bit=1 << self._pulls.index(rule.line) if rule.line in self._pulls else 0,
            period=given["timer"] if given.get("repeating") else 0,
        )
        if rule.second in (EOS, TIME) or rule.effect == Effect.addTimer:
            fill(record, **dict.fromkeys(_ABOUT_SECOND, False))
        if rule.second == TIME:
            # It scores its scoreChange, whatever comes of it.
            record["scoreChangeIfKilled"] = 0


def _in_order(level: Any, rules: list[Interaction]) -> list[Interaction]:
    """A pair's effects run together, where the pair first appears."""
    pairs: dict[tuple[str, str], list[Interaction]] = {}
    for each in rules:
        pairs.setdefault((each.first, each.second), []).append(each)
    ordered = [each for each in rules if each.second == TIME]
    level["time_rules"] = len(ordered)
    ordered += [e for pair in pairs.values() for e in pair if e.second not in (EOS, TIME)]
    level["collision_rules"] = len(ordered) - level["time_rules"]
    spans = {}
    for (name, second), effects in pairs.items():
        if second == EOS:
            spans[name] = len(ordered), len(ordered) + len(effects)
            ordered += effects
    mentions = [spans[each.first] for each in rules if each.second == EOS]
    level["edges"][: len(mentions)], level["edge_mentions"] = mentions, len(mentions)
    return ordered
