"""One HTML page about the worlds in a data folder. It asks nothing of the network."""

from collections import Counter
from statistics import median
from typing import Any

from overheard_lab.output.charts import stamping, style
from overheard_lab.output.html_page import template
from overheard_lab.report import charts, lies, measures, network, stages
from overheard_server.history import narration, quest_origin
from overheard_server.history.claims import LABELS_MEASURE
from overheard_server.history.lie_story import ending, headline
from overheard_server.history.opinions import opinions
from overheard_server.history.provenance import Provenance
from overheard_server.history.quest_origin import Chain, closing
from overheard_server.history.replay import Replay, replays
from overheard_server.history.routes import narrate
from overheard_server.store.source import Source, read_transaction
from overheard_server.studies.record_store import read_study

STORIES = 4


def report(folder: Source, world: str | None = None) -> str:
    with read_transaction(folder) as connection:
        study = read_study(connection)
    synthetic = study is not None and study.synthetic
    with replays(folder, world) as worlds, style(), stamping(synthetic):
        sections = [_section(replay) for replay in worlds]
    filters = (narration.clock, narration.span, narrate, headline, ending, closing)
    page = template(__name__, "page.html", **{it.__name__: it for it in filters})
    return page.render(worlds=sections, synthetic=synthetic, labels_measure=LABELS_MEASURE)


def _section(replay: Replay) -> dict[str, Any]:
    provenance = Provenance(replay)
    world, spread = provenance.world, measures.spread(provenance)
    kinds = measures.outcomes(world, "kind")
    ties = network.OpinionNetwork(world, list(opinions(world)))
    return {
        "id": world.id,
        "name": world.scenario.name,
        "version": replay.version,
        "seconds": world.time,
        "agents": len(world.agents),
        "facts": len(world.knowledge.facts) - world.knowledge.inventions,
        "kinds": kinds,
        "generators": measures.outcomes(world, "generator"),
        "outcomes": sum(kinds.values(), Counter()),
        "outcome_names": charts.outcomes_shown(kinds),
        "spread": spread,
        "delay": median(spread.delays) if spread.delays else None,
        "stages": stages.section(provenance),
        "stories": _stories(provenance),
        "lies": lies.section(provenance.lies) if world.rules.lies else None,
        "ties": ties,
        "charts": {
            "quests": charts.quests(kinds) if kinds else None,
            "reach": charts.reach(spread) if spread.reach else None,
            "retellings": charts.retellings(spread) if spread.retellings else None,
            "delays": charts.delays(spread) if spread.delays else None,
            "carriers": charts.carriers(world, spread) if spread.carried else None,
            "network": network.ties(ties) if ties.values else None,
            "matrix": network.matrix(ties) if ties.values else None,
        },
    }


def _stories(provenance: Provenance) -> list[Chain]:
    """The quests whose news came the longest way, no two of one kind or about one event."""

    def interest(chain: Chain) -> tuple[int, bool]:
        told = [link for branch in chain.branches for link in branch if link.teller]
        tellings = {(link.step, link.agent) for link in told if set(link.gained) - {"time"}}
        return len(tellings), chain.quest.outcome == "completed"

    chains = [
        (provenance.world.personal.label(quest.offer.kind), quest.offer.reason, chain)
        for quest in provenance.world.quests.values()
        if quest.offer.reason and (chain := quest_origin.chain(provenance, quest))
    ]
    chosen: list[Chain] = []
    told: set[str] = set()
    for kind, reason, chain in sorted(chains, key=lambda it: interest(it[2]), reverse=True):
        # One crime can ground quests of several kinds, and its story would be told for each.
        marks = {kind, reason, chain.event.sentence if chain.event else reason}
        if len(chosen) < STORIES and told.isdisjoint(marks):
            chosen.append(chain)
            told |= marks
    return chosen
