"""A few sentences on each of a level's sprites."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from typing import Any

from overheard_lab.games.vgdl import measures, wording
from overheard_lab.games.vgdl.encounters import Met
from overheard_lab.games.vgdl.plays import Outcome
from overheard_minigames.vgdl import vocabulary as v
from overheard_minigames.vgdl.description import Description
from overheard_minigames.vgdl.state import Level


def describe_sprites(level: Level, runs: Sequence[Outcome], met: Met) -> dict[str, Any]:
    """Types that stand still and have no rule of their own are only named, as `scenery`."""
    game, placed = level.description, defaultdict(list)
    for name, cell in level.layout.placed:
        placed[name].append([cell % level.columns, cell // level.columns])
    seen = {*placed, *met, *(name for run in runs for name in run.acknowledged)}
    active, estimates = _partners(game, {*game.types, v.EOS, v.TIME}), measures.estimates(runs)
    sprites, scenery = [], []
    for name, kind in game.types.items():
        # Agents do not record these, so that nothing follows from their not being seen.
        unseeable = kind.behaves in v.AVATAR_ACTIONS or kind.parameters.get("hidden")
        if name not in seen and (unseeable or kind.descendants or name == "wall"):
            continue
        if name in seen and kind.behaves in v.STANDING and name not in active:
            scenery.append(name)
            continue
        sprites.append(
            {
                "type": name,
                "says": " ".join(filter(None, _sentences(game, name, met, name in seen))),
                "trials": sum(found.total() for found in met.get(name, {}).values()),
                "placed": placed[name],
                "estimates": {how: pair for (type, how), pair in estimates.items() if type == name},
            }
        )
    return {"sprites": sprites, "scenery": scenery}


def _sentences(game: Description, name: str, met: Met, seen: bool) -> list[str]:
    avatars = {name for name, kind in game.types.items() if kind.behaves in v.AVATAR_ACTIONS}
    kinds = dict(sorted(met.get(name, {}).items(), reverse=True))
    says = [wording.nature(game.types[name]), *(wording.meeting(*pair) for pair in kinds.items())]
    if not seen:
        return [*says, "It never appeared."]
    if name in {game.types[avatar].parameters.get("stype") for avatar in avatars}:
        return ["You fire it.", *says]
    if "collision" in kinds or name in avatars:
        return says
    tangible = name in _partners(game, avatars)
    return [*says, "No agent touched it." if tangible else "You pass through it."]


def _partners(game: Description, names: Collection[str]) -> set[str]:
    """The types that share a rule with any of these."""
    found = set[str]()
    for rule in game.interactions:
        sides = [
            game.types[n].family if n in game.types else [n] for n in (rule.first, rule.second)
        ]
        for own, other in sides, sides[::-1]:
            if any(name in names for name in own):
                found.update(other)
    return found
