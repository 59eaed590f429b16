"""A law in the world's language."""

import re
from collections.abc import Iterator

from overheard_client.protocol.law import CONTRABAND, NO_FACTION, STOLEN, kinds
from overheard_client.protocol.messages import LawSpec
from overheard_client.protocol.predicate_messages import with_sentence
from overheard_client.words.nouns import with_article
from overheard_client.words.sources import slug
from overheard_server.world.state import World

# A longer list is cut, since a message takes only so much.
_MOST_LISTED = 12


def worded(world: World, law: LawSpec) -> LawSpec:
    name = law["name"] or world.catalogue.text(f"law-name-{law['id']}")
    return law | {"name": name, "text": [*_scope(world, law), *_penalty(world, law)]}


def _listed(world: World, words: list[str], style: str = "standard") -> str:
    if len(words) > _MOST_LISTED:
        return ", ".join([*words[:_MOST_LISTED], "…"])
    return world.catalogue.listed(words, style)


def _deed(world: World, deed: str) -> str:
    catalogue = world.catalogue
    if (id := f"law-deed-{slug(deed)}") in catalogue:
        return catalogue.text(id)
    spec = with_sentence(world.specs[deed], catalogue)

    def gap(term: re.Match[str]) -> str:
        return catalogue.text(catalogue.first_of(f"gap-{spec['terms'].get(term[1])}", "gap-other"))

    example = re.sub(r"\{(\w+)\}", gap, re.sub(r"\[.*?\]", "", spec["sentence"]))
    return catalogue.text("law-deed-other", example=example[:150])


def _goods(world: World, words: list[str], style: str) -> str:
    """A tag is the author's own word, so players are given the items that have it."""
    named = [world.catalogue.text(f"law-goods-{it}") for it in (STOLEN, CONTRABAND) if it in words]
    named += [
        with_article(item.article, item.name)
        for key, item in world.scenario.items.items()
        if any(kind in words for kind in kinds(key, item.tags, False))
    ]
    return _listed(world, named, style)


def _factions(world: World, keys: list[str]) -> str:
    factions, nobody = world.scenario.factions, world.catalogue.text("law-no-faction")
    return _listed(world, [nobody if key == NO_FACTION else factions[key].name for key in keys])


def _scope(world: World, law: LawSpec) -> Iterator[str]:
    text = world.catalogue.text
    rooms = _listed(world, [world.phrase(room) for room in law["rooms"]], "or")
    if rooms and law["deeds"] == ["Move"]:
        yield text("law-forbids-entry", rooms=rooms)
    else:
        deeds = [_deed(world, deed) for deed in law["deeds"]]
        yield text("law-forbids", deeds=_listed(world, deeds, "or"))
        if rooms:
            yield text("law-only-rooms", rooms=rooms)
    if law["items"]:
        yield text("law-only-goods", goods=_goods(world, law["items"], "standard"))
    if law["hours"]:
        first, last = ("{:02}:{:02}".format(*divmod(round(it * 60), 60)) for it in law["hours"])
        yield text("law-only-hours", **{"from": first, "until": last})
    if law["against"]:
        yield text("law-only-against", factions=_factions(world, law["against"]))
    specs = [world.specs[deed] for deed in law["deeds"] if deed in world.specs]
    if law["except_to"] and any("target" in spec["terms"] for spec in specs):
        yield text("law-except-to", factions=_factions(world, law["except_to"]))
    if law["exempt"]:
        yield text("law-exempt", factions=_factions(world, law["exempt"]))
    if law["enforced_by"]:
        yield text("law-enforced-by", factions=_factions(world, law["enforced_by"]))
    else:
        yield text("law-unenforced")


def _penalty(world: World, law: LawSpec) -> Iterator[str]:
    text, seconds, penalties = world.catalogue.text, law["hold_seconds"], []
    seconds = int(seconds) if seconds % 1 == 0 else seconds
    place = world.phrase(law["held_in"]) if law["held_in"] else text("law-cells")
    if not law["on_the_spot"]:
        id = "law-penalty-held" if seconds else "law-penalty-taken"
        penalties.append(text(id, seconds=seconds, place=place))
    elif seconds:
        penalties.append(text("law-penalty-stopped", seconds=seconds))
    if law["fine"]:
        penalties.append(text("law-penalty-fine", gold=law["fine"]))
    if law["rank_loss"]:
        penalties.append(text("law-penalty-rank", ranks=law["rank_loss"]))
    if penalties:
        yield text("law-penalty", penalties=_listed(world, penalties))
    if law["seizes"]:
        yield text("law-seizes", goods=_goods(world, law["seizes"], "standard"))
    elif not penalties:
        yield text("law-no-penalty")
