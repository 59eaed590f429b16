"""The measures of a town's stories, for its author to read."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from overheard_lab.output.prose import few, wrapped
from overheard_lab.output.text_tables import aligned, clock
from overheard_lab.playtest.hard_stages import hard_stage_lines
from overheard_lab.playtest.pooling import VERDICTS, heading, judged, target
from overheard_lab.playtest.stories.measures import MEASURES, Unit
from overheard_lab.playtest.stories.retelling import retold
from overheard_lab.playtest.stories.tallies import LEAST_CASES

Result = dict[str, Any]
_WRITTEN: dict[Unit, Callable[[float], str]] = {
    "share": "{:.0%}".format,
    "count": "{:,}".format,
    "seconds": clock,
}
_LISTS = {
    "shapes": "The commonest shapes",
    "subjects": "The commonest subjects",
    "sentences": "The commonest sentences",
    "openings": "The commonest openings of an offer",
    "repeats": "Sentences that one receiver got twice running",
}
_LISTED = 5
_COLUMN_WIDTH, _TITLE_WIDTH = 7, 28


def lines(result: Result, width: int = 100) -> Iterator[str]:
    for story in result["stories"]:
        yield from [*retold(story, width), "", ""]
    was_played = result["crashes"] is not None
    yield heading(result) if was_played else _stored_heading(result)
    yield from wrapped(
        f"{result['quests']:,} of {result['offers']:,} offers were accepted. Shapes, time and "
        f"completion count the {result['quests_with_time']:,} whose deadline came before the end.",
        width,
    )
    hours = range(1, len(result["quests_by_hour"]) + 1)
    sections = [
        _table(result),
        _columns(result, "seed", result["seeds"], width),
        _columns(result, "hour", hours, width),
        _kinds(result, width),
        _choices(result, width),
        *(_commonest(result, name, width) for name in _LISTS),
        _endings(result, width),
        hard_stage_lines(result["hard_stages"]),
        _faults(result, width),
        ["The targets are those set for Bentham. --read N prints stories whole."],
    ]
    for section in filter(None, map(list, sections)):
        yield from ["", *section]


def _stored_heading(result: Result) -> str:
    seeds, minutes = result["seeds"], f"{result['minutes']:g} min"
    if seeds[1:]:
        return f"{result['scenario']}: {len(seeds)} stored worlds, of up to {minutes}."
    seed = "" if seeds[0] is None else f", with seed {seeds[0]}"
    return f"{result['scenario']}: a stored world of {minutes}{seed}."


def _table(result: Result) -> Iterator[str]:
    rows = [("", "Found", "Target", "", "From")]
    for key, found in result["measures"].items():
        title, unit, value = MEASURES[key].title, MEASURES[key].unit, found["value"]
        written = "{:.1%}".format if unit == "share" else _WRITTEN[unit]
        shown = "none" if value is None else written(value)
        aim = target(found, _WRITTEN[unit])
        rows.append((title, shown, aim, VERDICTS[found["met"]], _basis(key, found)))
    failures = len(result["audit_failures"])
    offers = f"{result['offers']:,} offers"
    rows.append(("Audit failures", f"{failures:,}", "none", VERDICTS[not failures], offers))
    return aligned(rows, "<><<<")


def _basis(key: str, found: dict[str, Any]) -> str:
    if key == "longest_stage":
        return str(found.get("which", "")).partition(",")[0]
    if key == "favourite_branch":
        return "{kinds_judged} of {kinds} kinds".format(**found)
    return ("{count:,} of {n:,}" if "count" in found else "{n:,} quests").format(**found)


def _columns(result: Result, part: str, labels: Sequence[int | None], width: int) -> Iterator[str]:
    """The measures that have targets, for each seed or hour, in as many tables as they need."""
    if not labels[1:]:
        return
    rows = {f"By {part}": ["? " if it is None else f"{it} " for it in labels]}
    rows["Quests"] = [f"{count:,} " for count in result[f"quests_by_{part}"]]
    for key, found in result["measures"].items():
        if found["least"] or found["most"]:
            rows[MEASURES[key].title] = [_cell(key, value) for value in found[f"by_{part}"]]
    fit = max((width - _TITLE_WIDTH) // _COLUMN_WIDTH, 1)
    for first in range(0, len(labels), fit):
        yield from [""] if first else []
        yield from aligned([(title, *cells[first : first + fit]) for title, cells in rows.items()])
    yield "* misses its target."


def _cell(key: str, value: float | None) -> str:
    if value is None:
        return "- "
    _, _, least, most, unit = MEASURES[key]
    # A count grows with the number of quests, so its target is for all of them together.
    is_met = unit == "count" or judged((value, {}), least, most)["met"]
    return _WRITTEN[unit](value) + (" " if is_met else "*")


def _kinds(result: Result, width: int) -> Iterator[str]:
    if result["kinds"]:
        yield "Kinds: how many were completed, of those accepted"
    for giver, kinds in result["kinds"].items():
        listed = (f"{kind} {it['completed']}/{it['accepted']}" for kind, it in kinds.items())
        yield from wrapped(f"{giver}: {', '.join(listed)}", width, "  ", "      ")


def _choices(result: Result, width: int) -> Iterator[str]:
    if result["choices"]:
        yield "Choices: how often each branch was taken, of the decisions that offered it"
    for kind, choice in result["choices"].items():
        branches = ", ".join(_branch(name, it) for name, it in choice["branches"].items())
        words = f"{kind}, decided {choice['decided']} of {choice['opened']}: {branches or 'none'}"
        yield from wrapped(words, width, "  ", "      ")
    branches_seen = (it for kind in result["choices"].values() for it in kind["branches"].values())
    if any(it["share"] is None for it in branches_seen):
        yield f"  A branch with under {LEAST_CASES} cases has no share, and no part in the verdict."


def _branch(name: str, found: dict[str, Any]) -> str:
    share = "" if found["share"] is None else f" ({_cell('favourite_branch', found['share'])})"
    return f"{name} {found['taken']}/{found['offered']}{share.replace(' )', ')')}"


def _commonest(result: Result, name: str, width: int) -> Iterator[str]:
    quests = result["quests_with_time" if name == "shapes" else "quests"]
    if found := list(result["commonest"][name].items())[:_LISTED]:
        yield _LISTS[name]
    for words, count in found:
        yield from wrapped(words, width, f"{count:>6,} {count / quests:>6.1%}  ")


def _endings(result: Result, width: int) -> Iterator[str]:
    if result["endings"]:
        yield "How quests ended, and in which kinds of stage"
    for ending, kinds in result["endings"].items():
        listed = [f"{kind} {count:,}" for kind, count in kinds.items()]
        first = f"{sum(kinds.values()):>6,} {ending:<12} "
        yield from wrapped(few(listed, _LISTED), width, first)


def _faults(result: Result, width: int) -> Iterator[str]:
    lengths = ", ".join(f"{count:,} with {n}" for n, count in result["offer_sentences"].items())
    yield from wrapped(f"Offers by their sentences: {lengths or 'none'}.", width)
    refusals = result["refused_offers"]
    if refusals is None:
        yield "Refused offers are not in a log, so they were not counted."
    else:
        yield f"Offers that the server refused: {sum(refusals.values()) or 'none'}."
    for reason, count in list((refusals or {}).items())[:_LISTED]:
        yield from wrapped(reason, width, f"{count:>6,}  ")
    for failure in result["audit_failures"][:_LISTED]:
        seed = "" if failure["seed"] is None else f" in seed {failure['seed']}"
        words = f"Audit of {failure['quest']}{seed}: {failure['message']}"
        yield from wrapped(words, width, "", "  ")
