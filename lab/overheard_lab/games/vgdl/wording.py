"""An evaluation and a tournament in sentences and tables, for the terminal and the page alike."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

from overheard_client.text.plurals import counted
from overheard_lab.games.vgdl.encounters import Effect, Encounters, shares
from overheard_lab.games.vgdl.ranking import GOALS, Column
from overheard_lab.output.text_tables import aligned
from overheard_minigames.vgdl import vocabulary as v
from overheard_minigames.vgdl.sprite_types import SpriteType
from overheard_minigames.vgdl.vocabulary import Class, Trait

KEY = {
    "OSLA": "One-step look-ahead: a controller that tries each action once.",
    "RS": "Random search: a controller that tries random plans, and follows the best.",
    "RHEA": "Rolling horizon evolutionary algorithm: a controller that breeds plans.",
    "OLMCTS": "Open-loop Monte Carlo tree search: a controller that plays branches out at random.",
    "OLETS": "Open-loop expectimax tree search: a controller that follows up its best moves.",
    "WMH": "Winning maximization: a heuristic that wants to win, and to score.",
    "EMH": "Exploration maximization: a heuristic that wants to visit new cells.",
    "KDH": "Knowledge discovery: a heuristic that wants to meet new sprites, in new ways.",
    "KEH": "Knowledge estimation: a heuristic that wants to learn what each sprite does.",
}
_CLAUSES = {
    "blocks": "blocks the way",
    "moved": "pushes it",
    "removed": "removes it",
    "becomes": "turns it into {}",
    "affects": "affects the {}",
    "teleports": "moves you elsewhere",
    "avatar_becomes": "turns you into {}",
    "gives": "adds to your {}",
    "takes": "takes from your {}",
}
_DERIVED = {
    "EMH": ("navigable_cells", "the navigable cells are those that any run visited"),
    "KEH": ("keh_truth", "the truth is the mean of all runs' estimates, which rewards agreeing"),
}
_ORDER = (*_CLAUSES, "health", "score", "result")
_ENDINGS = {"win": "wins the game", "loss": "loses the game"}
_USUALLY, _SELDOM = 0.85, 0.1
_MOST_WAYS = 3


def listed(words: Sequence[str]) -> str:
    return " and ".join(filter(None, (", ".join(words[:-1]), *words[-1:])))


def nature(kind: SpriteType) -> str:
    """How it behaves when left alone. This much is read from the game's file."""
    if kind.behaves in v.AVATAR_ACTIONS:
        return "This is you."
    if not kind.behaves or kind.has(Trait.STANDS) or kind.has(Trait.RESTS):
        return ""
    given = kind.settings
    never_strays = kind.behaves == Class.RandomPathAltChaser and not given["epsilon"]
    says = (Class.PathAltChaser if never_strays else kind.behaves).value.says
    says = re.sub(r"`(\w+)`", lambda key: _names(given.get(key[1], "nothing")), says)
    travels = kind.behaves in (Class.Bomber, Class.BomberRandomMissile) and given["speed"]
    return f"{Class.Missile.value.says} {says}" if travels else says


def _names(given: str | list[str]) -> str:
    return given if isinstance(given, str) else listed(given)


def meeting(kind: str, met: Encounters) -> str:
    """What nearly always follows, then each other way that it goes.

    A rare way is taken for a coincidence, unless it is the commonest to a win or a loss.
    """
    usual = {effect for effect, share in shares(met).items() if share >= _USUALLY}
    ways = Counter(_clauses(effects - usual) for effects in met.elements())
    told = [way for way, count in ways.most_common(_MOST_WAYS) if count >= _SELDOM * met.total()]
    for ending in _ENDINGS.values():
        if not any(way.endswith(ending) for way in told):
            told += [way for way, _ in ways.most_common() if way.endswith(ending)][:1]
    doing = "Touching it" if kind == "collision" else "Hitting it with what you fire"
    others = ", and sometimes ".join(filter(None, told))
    if usual:
        also = f" Sometimes that also {others}." if others else ""
        return f"{doing} {_clauses(usual)}.{also}"
    return f"{doing} sometimes {others}." if others else f"{doing} has no visible effect."


def _clauses(effects: Iterable[Effect]) -> str:
    ordered = sorted(effects, key=lambda effect: (_ORDER.index(effect[0]), str(effect[1])))
    return listed([_clause(effect) for effect in ordered])


def _clause(effect: Effect) -> str:
    word, detail = effect
    if isinstance(detail, int):
        if word == "health":
            return f"{'restores' if detail > 0 else 'costs'} {abs(detail):,} health"
        return f"{'earns' if detail > 0 else 'costs'} {counted(abs(detail), 'point')}"
    if word == "result":
        return _ENDINGS[detail]
    return _CLAUSES[word].format(detail)


def verdict(report: dict[str, Any]) -> list[str]:
    trying, chance, best = report["playing_to_win"], report["random_play"], report["quickest_win"]
    low, high = trying["interval"]
    return [
        f"It was won in {report['wins']:,} of {counted(report['played'], 'run')}. The quickest win "
        f"took {counted(len(best['actions']), 'move')}, by {best['player']}."
        if best
        else f"None of {counted(report['played'], 'run')} won it within {report['cap']:,} ticks. "
        "That does not prove that it cannot be won.",
        f"Difficulty: {report['difficulty']}. Agents that played to win won {trying['wins']:,} of "
        f"{trying['runs']:,} (95% interval {low:.0%} to {high:.0%}), and random play won "
        f"{chance['wins']:,} of {chance['runs']:,}.",
    ]


def coverage(report: dict[str, Any]) -> str:
    reached, missed = len(report["reached"]), len(report["never_reached"])
    if not missed:
        return f"All {reached:,} open cells were reached."
    return f"No agent reached {missed:,} of the {reached + missed:,} open cells."


def scenery(report: dict[str, Any]) -> str:
    names = report["scenery"]
    return f"Nothing collides with {listed(names)}." if names else ""


def settings(results: dict[str, Any]) -> str:
    calls, runs = results["calls"], counted(results["runs"], "run")
    budget = counted(calls, "call") if calls else f"{results['milliseconds']:g} ms"
    cap, seed = results["cap"], results["seed"]
    return f"{runs} for each agent, {budget} a decision, at most {cap:,} ticks, seed {seed}."


def notes(results: dict[str, Any], table: dict[str, Any]) -> list[str]:
    """What to know when reading one table."""
    found = []
    key, sentence = _DERIVED.get(table["goal"], ("", ""))
    if games := results["derived"].get(key):
        which = "" if games == results["games"] else f" for {listed(games)}"
        found.append(f"With no reference{which}, {sentence}.")
    if any(column.relative for column in GOALS[table["goal"]].columns):
        found.append("Percentages are of each game's best controller.")
    elif results["runs"] > 1:
        found.append("After ± is the standard error.")
    if table["reference"]:
        found.append("The reference's figures are in brackets.")
    return found


def cell(column: Column, value: float | None) -> str:
    return "-" if value is None else f"{value:.{2 if column.percent else 3}f}"


def heading(heuristic: str, table: dict[str, Any]) -> str:
    title = GOALS[table["goal"]].title
    if heuristic in GOALS:
        return f"{title} ({heuristic})"
    return f"{heuristic}, judged on {title.lower()}"


def rows(table: dict[str, Any]) -> list[list[tuple[str, str]]]:
    """The titles, then each controller. A cell is our figure, and the reference's or nothing."""
    columns, theirs = GOALS[table["goal"]].columns, table["reference"]
    found = [[(title, "") for title in ("Controller", "F1 points", *(c.title for c in columns))]]
    for controller, ours in table["standings"].items():
        other = theirs[controller] if theirs else None
        row = [(controller, ""), (str(ours["points"]), str(other["points"]) if other else "")]
        for column in columns:
            text = cell(column, ours[column.measure])
            overall = table["overall"].get(column.measure)
            if overall and (error := overall[controller]["standard_error"]) is not None:
                text += f" ±{error:.1f}"
            row.append((text, cell(column, other[column.measure]) if other else ""))
        found.append(row)
    return found


def lines(table: dict[str, Any]) -> list[str]:
    return list(aligned([[f"{a} ({b})" if b else a for a, b in row] for row in rows(table)]))
