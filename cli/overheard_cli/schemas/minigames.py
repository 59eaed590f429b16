"""The schemas of a puzzle and of populations, from the limits that their readers use."""

from types import ModuleType

from overheard_cli.schemas.models import TEXT, Schema, any_case, one_or_more, suggesting, table
from overheard_minigames import bobble, populations, scoring, tetris
from overheard_minigames.puzzle import LONGEST_NAME
from overheard_minigames.settings import LONGEST_QUEUE
from overheard_minigames.shipped import GAMES


def _number(most: float, about: str, least: float = 0, type: str = "number") -> Schema:
    return {"type": type, "minimum": least, "maximum": most, "description": about}


def _scoring() -> Schema:
    points = _number(scoring.MOST_POINTS, "Points.", type="integer")
    formula = table(
        {
            "system": any_case(scoring.SYSTEMS) | {"description": "How the points grow."},
            "base": _number(scoring.MOST_POINTS, "The points that the system multiplies."),
            "exponent": _number(10, "With `power`."),
            "growth": _number(100, "With `exponential`: the factor for each more."),
        }
    )
    listing = {"type": "array", "items": points, "minItems": 1, "maxItems": 1_000}
    return {
        "anyOf": [*any_case(scoring.SYSTEMS)["anyOf"], listing, formula | {"required": ["system"]}],
        "description": "Points for 1 to 4 rows, or for groups of 3, 4... balls; or a system.",
    }


def _game(name: str, rules: ModuleType, letters: str, keys: Schema) -> Schema:
    queue = {**TEXT, "pattern": rf"^[\s,{letters}{letters.lower()}]+$"}
    own = {
        "queue": one_or_more({"type": "array", "items": queue}),
        "board": one_or_more({"type": "array", "items": TEXT}),
        "width": {"type": "integer", "minimum": rules.NARROWEST, "maximum": rules.WIDEST},
        "height": {"type": "integer", "minimum": rules.LOWEST, "maximum": rules.TALLEST},
        "scoring": _scoring(),
    }
    return {
        "if": {"properties": {"game": any_case([name])}, "required": ["game"]},
        "then": table(dict.fromkeys(keys, True) | own) | {"required": ["queue"]},
    }


def puzzle_schema() -> Schema:
    """A game of one's own may have any keys."""
    letters = f"{' '.join(tetris.PIECES)} in Tetris, {' '.join(bobble.COLOURS)} in Bobble"
    keys: Schema = {
        "game": suggesting(GAMES) | {"description": "A shipped game, or `module:Class`."},
        "name": {**TEXT, "maxLength": LONGEST_NAME, "description": "The file's stem by default."},
        "par": _number(1e15, "The score that counts as a full result. A station needs it."),
        "queue": {"description": f"What is played, up to {LONGEST_QUEUE} letters: {letters}."},
        "board": {"description": "A row a line, with . for a gap."},
        "width": {"description": "In cells; the board's by default."},
        "height": {"description": "In rows."},
        "scoring": {"description": _scoring()["description"]},
    }
    games = [
        _game("tetris", tetris, tetris.PIECES, keys),
        _game("bobble", bobble, bobble.COLOURS, keys),
    ]
    return table(keys, True) | {"required": ["game"], "allOf": games}


def populations_schema() -> Schema:
    depth = _number(populations.DEEPEST, "Moves that it looks ahead, or full.", 1, "integer")
    kind = table(
        {
            "share": _number(10**6, "Its weight in the population."),
            "depth": {"anyOf": [depth, any_case(["full"])], "description": depth["description"]},
            "strategy": _number(10, "How far it misjudges, as a fraction of the puzzle's range."),
            "dexterity": _number(10, "How far its hand slips, likewise."),
            "awareness": _number(100, "The share of that slip which it allows for."),
        }
    )
    kinds = {"type": "array", "items": kind, "minItems": 1, "maxItems": populations.MOST_KINDS}
    most = {"minProperties": 1, "maxProperties": populations.MOST_POPULATIONS}
    return table({}, one_or_more(kinds) | {"description": "A population's kinds of player."}) | most
