"""The report's section on lies: its numbers, its charts and the stories most worth telling."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from itertools import accumulate

from matplotlib.ticker import MaxNLocator

from overheard_lab.output import charts
from overheard_lab.output.charts import BLUE, GREEN, GREY, ORANGE, PINK, RED, SKY
from overheard_lab.report.charts import stacked
from overheard_server.history.lie_records import Lie
from overheard_server.history.lie_story import LieNarrator, Story
from overheard_server.history.lies import LieTracker
from overheard_server.history.narration import Narrator

STORIES = 3
MOST_SPEAKERS = 12
_FALSE_LABELS = {"lie": RED, "unfounded": ORANGE, "mistaken": SKY}
_WAYS = {
    "altered": "Changed a term",
    "guessed": "Guessed wrongly",
    "invented": "Made up an event",
    "denied": '"It never happened"',
    "cleared": '"It was not me"',
}
_FATES = {"believed by nobody": GREY, "believed": BLUE, "passed on": PINK, "acted on": RED}
_ACTS = ("arrest", "assault", "quest", "reward", "sale")


@dataclass(frozen=True)
class LieSection:
    """A claim is counted once for each listener, as in the export."""

    claims: int
    false_claims: int
    lies: int
    passed_on: int
    caught: int
    arrests: int
    wrongful: int
    overturned: int
    motives: Counter[str]
    stories: list[Story]
    charts: dict[str, str | None]


def section(tracker: LieTracker) -> LieSection:
    narrator, lies = LieNarrator(tracker, Narrator(tracker.world)), tracker.lies
    listings = [narrator.listing(lie) for lie in lies]
    wrongful = [arrest for arrest in tracker.arrests.values() if arrest.wrongful]
    return LieSection(
        claims=sum(len(claim.listeners) for claim in tracker.claims),
        false_claims=sum(len(claim.listeners) for claim in tracker.claims if not claim.true),
        lies=len(lies),
        passed_on=sum(bool(it.repeated) for it in listings),
        caught=sum(it.caught for it in listings),
        arrests=len(tracker.arrests),
        wrongful=len(wrongful),
        overturned=sum(arrest.overturned_step is not None for arrest in wrongful),
        motives=Counter(it.motive for it in listings if it.motive),
        stories=[narrator.story(lie) for lie in _best(lies)],
        charts={
            "fates": _fates(lies) if lies else None,
            "speakers": _speakers(tracker) if lies else None,
            "beliefs": _beliefs(tracker) if any(lie.beliefs for lie in lies) else None,
        },
    )


def _best(lies: list[Lie]) -> list[Lie]:
    """Those with the most kinds of consequence, no two by one author or about one event."""

    def interest(lie: Lie) -> tuple[int, int]:
        turns = {(it.kind, it.unjust) for it in lie.consequences}
        corrected = any(belief.ended_step for belief in lie.beliefs)
        return len(turns) + corrected, len({claim.speaker for claim in lie.repeats})

    chosen: list[Lie] = []
    for lie in sorted(lies, key=interest, reverse=True):
        if all(lie.author != it.author and lie.fact != it.fact for it in chosen):
            chosen.append(lie)
    return chosen[:STORIES]


def _fate(lie: Lie) -> str:
    if any(it.kind in _ACTS for it in lie.consequences):
        return "acted on"
    if lie.repeats:
        return "passed on"
    return "believed" if lie.beliefs else "believed by nobody"


def _fates(lies: list[Lie]) -> str:
    ways = Counter(lie.way for lie in lies).most_common()
    counts = Counter((lie.way, _fate(lie)) for lie in lies)
    layers = {
        fate: (colour, [counts[way, fate] for way, _ in ways]) for fate, colour in _FATES.items()
    }
    return stacked([_WAYS[way] for way, _ in ways], layers, [f"{n:,}" for _, n in ways], "Lies")


def _speakers(tracker: LieTracker) -> str:
    said: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for claim in tracker.claims:
        said[claim.speaker][claim.label] += len(claim.listeners)
    doubtful = Counter({id: counts.total() - counts["honest"] for id, counts in said.items()})
    shown = dict((+doubtful).most_common(MOST_SPEAKERS))
    layers = {
        label: (colour, [said[id][label] for id in shown])
        for label, colour in _FALSE_LABELS.items()
    }
    notes = [f"{count:,} of {said[id].total():,}" for id, count in shown.items()]
    return stacked([tracker.world.name(id) for id in shown], layers, notes, "Claims")


def _beliefs(tracker: LieTracker) -> str:
    beliefs = [belief for lie in tracker.lies for belief in lie.beliefs]
    began = [(belief.time, 1) for belief in beliefs]
    ended = [belief.ended_time for belief in beliefs if belief.ended_time is not None]
    lines = {
        "Held": (RED, [*began, *((time, -1) for time in ended)]),
        "Given up so far": (GREEN, [(time, 1) for time in ended]),
    }
    figure, axes = charts.canvas(charts.WIDE, 2.8)
    for label, (colour, changes) in lines.items():
        steps = [(0.0, 0), *sorted(changes), (tracker.world.time, 0)]
        minutes, counts = [time / 60 for time, _ in steps], accumulate(n for _, n in steps)
        axes.step(minutes, list(counts), where="post", color=colour, linewidth=2.2, label=label)
    axes.set(xlabel="Minutes of play", ylabel="Beliefs in a lie")
    axes.margins(x=0)
    axes.set_ylim(bottom=0)
    axes.yaxis.set_major_locator(MaxNLocator(steps=[1, 2, 5, 10], integer=True))
    axes.grid(axis="y")
    figure.legend(loc="outside upper center", ncols=len(lines))
    return charts.image(figure)
