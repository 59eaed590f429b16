"""Which of a scenario's pictures shows what. Views name a picture's file, and never hold it."""

from collections.abc import Iterable
from zlib import crc32

from overheard_client.protocol.messages import ArtSpec
from overheard_scenarios.art.subjects import NO_FACTION
from overheard_scenarios.model import GOLD, Art, Scenario
from overheard_server.world.records import Agent, Item


def spec(art: Art) -> ArtSpec:
    """A room's, a person's or an item's picture is named only to those who have seen it."""
    return {
        "fallback": art.fallback,
        "colours": art.model_dump(include={"frame", "tabs", "panel", "accent"}, exclude_none=True),
        "factions": dict(art.factions),
        "pictures": {
            subject: file
            for subject, file in art.pictures.items()
            if "/" not in subject or subject.startswith("badges/")
        },
    }


def shared_spec(scenarios: Iterable[Scenario]) -> ArtSpec | None:
    """For a study's pages before play, which must look the same in every condition."""
    first, *others = (scenario.art for scenario in scenarios)
    common = first if all(other == first for other in others) else Art()
    return spec(common) if common else None


def of_agent(pictures: dict[str, str], agent: Agent) -> str | None:
    """A cast member's own, or else one of the faction's figures, which is always the same one."""
    if own := pictures.get(f"cast/{agent.cast}"):
        return own
    figures: list[str] = []
    while figure := pictures.get(f"players/{agent.faction or NO_FACTION}/{len(figures)}"):
        figures.append(figure)
    return figures[crc32(agent.id.encode()) % len(figures)] if figures else None


def of_item(pictures: dict[str, str], item: Item) -> str | None:
    return pictures.get("money" if item.sort == GOLD else f"items/{item.sort}")
