"""What the tools say, in the terminal and on the page."""

from collections.abc import Iterator
from math import ceil

from overheard_client.text.plurals import counted
from overheard_lab.games.puzzles.analysis import Analysis, Best
from overheard_lab.games.puzzles.moves import KEYS, played_moves
from overheard_lab.games.puzzles.scores import bars
from overheard_lab.games.puzzles.sweeps import Sweeps
from overheard_minigames import Puzzle

LONGEST_BAR = 40
# A share of the top score that is hardly a loss, and a ratio between two that is a difference.
_SLIGHT, _CLEARLY_MORE = 0.1, 1.5


def units(analysis: Analysis) -> tuple[str, str]:
    """Of the strategy error and of the dexterity error."""
    game, depth = analysis.puzzle.game, analysis.player.depth
    by_lee = game == "tetris" and depth and depth < len(analysis.puzzle.start().state()["queue"])
    dexterity = {"tetris": "columns", "bobble": "radians"}.get(game, "moves")
    return "units of Lee's evaluation" if by_lee else "points", dexterity


def player(analysis: Analysis) -> str:
    who, (strategy, dexterity) = analysis.player, units(analysis)
    sight = f"looks {counted(who.depth, 'move')} ahead" if who.depth else "searches in full"
    return (
        f"{counted(analysis.played.total(), 'play')} by a player who {sight}, with a strategy "
        f"error of {who.strategy_error:g} {strategy}, a dexterity error of "
        f"{who.dexterity_error:.4g} {dexterity} and an awareness of {who.awareness:g}."
    )


def verdict(sweeps: Sweeps) -> str:
    """Whether the puzzle asks for strategy or for dexterity."""
    if sweeps.subject.top <= 0:
        return "No play of this puzzle scores, so it tests neither strategy nor dexterity."
    if sweeps.difficulty:
        planning, aim = sweeps.difficulty
        basis = ""
    else:
        planning, aim = (1 - (cell or 0) for cell in (sweeps.heat[0][-1], sweeps.heat[-1][0]))
        flawless = 1 - (sweeps.heat[0][0] or 0)
        planning, aim = max(planning - flawless, 0), max(aim - flawless, 0)
        basis = ", at the heat map's largest errors"
    if max(planning, aim) < _SLIGHT:
        asks = "little strategy and little dexterity"
    elif min(planning, aim) * _CLEARLY_MORE > max(planning, aim):
        asks = "strategy and dexterity alike"
    else:
        asks = "more strategy than dexterity" if planning > aim else "more dexterity than strategy"
    return (
        f"This puzzle asks for {asks}. Poor planning alone costs {planning:.0%} of the top score, "
        f"and poor aim alone {aim:.0%}{basis}."
    )


def normalization(analysis: Analysis) -> str:
    if analysis.top <= 0:
        none = "No play can score" if analysis.best.exact else "No play that scores was found"
        return f"{none}, so there is no normalized mean score."
    how = "On a log scale, over" if analysis.log else "Over"
    if analysis.best.exact:
        return f"{how} the max score, {analysis.top:,}."
    return f"{how} the best score found, {analysis.top:,}: the puzzle is too large to search."


def solution(label: str, puzzle: Puzzle, best: Best) -> Iterator[str]:
    if best.exact:
        yield f"{label}: the max score is {best.max_score:,}."
    else:
        yield f"{label}: the best score found is {best.max_score:,}. A higher one may exist."
    if puzzle.par is not None and puzzle.par != best.max_score:
        yield f"Its par is {puzzle.par:,}."
    if puzzle.game in KEYS:
        yield KEYS[puzzle.game]
    for number, played in enumerate(played_moves(puzzle, best.moves), 1):
        yield from ("", f'{number}. {played.words} ("{played.move}")')
        yield from (f"     {row}" for row in played.rows)


def report(analysis: Analysis) -> Iterator[str]:
    summary = analysis.summary
    if summary.interval:
        low, high = summary.interval
        yield (
            f"{analysis.label}: normalized mean score {summary.normalized_mean_score:.3f} "
            f"(95% interval {low:.3f} to {high:.3f})."
        )
        yield normalization(analysis)
    else:
        yield f"{analysis.label}: {normalization(analysis)}"
    yield from (player(analysis), "")
    counts = bars(analysis.played, analysis.top)
    width = max(map(len, counts))
    for scores, count in counts.items():
        bar = "#" * ceil(count * LONGEST_BAR / max(counts.values()))
        yield f"  {scores:>{width}} {count / summary.plays:>6.1%} {bar}".rstrip()
    skew = "" if summary.skewness is None else f", skewness {summary.skewness:.2f}"
    yield ""
    yield (
        f"Mean {summary.mean_score:,.1f}, standard deviation {summary.standard_deviation:,.1f}, "
        f"median {summary.median:,}, mode {summary.mode:,}{skew}; "
        f"{counted(summary.unique_scores, 'unique score')}."
    )


def table(analyses: list[Analysis]) -> Iterator[str]:
    width = max(len(analysis.label) for analysis in analyses)
    yield f"{'Puzzle':<{width}}  Max score  Normalized mean  95% interval"
    for analysis in analyses:
        summary, top = analysis.summary, f"{analysis.top:,}{' ' if analysis.best.exact else '+'}"
        figures = "  none: no play scores"
        if summary.interval:
            low, high = summary.interval
            figures = f"{summary.normalized_mean_score:>16.3f}  {low:.3f} to {high:.3f}"
        yield f"{analysis.label:<{width}}  {top:>10}{figures}"
    yield ""
    if not all(analysis.best.exact for analysis in analyses):
        yield "A + marks the best score found in a puzzle that is too large to search."
    if analyses[0].log:
        yield "Scores are normalized on a log scale."
    yield from dict.fromkeys(map(player, analyses))
