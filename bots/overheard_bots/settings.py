"""A bot's personality, as a scenario gives it."""

import re
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationInfo, field_validator

from overheard_bots.plugins import hint
from overheard_bots.speech import Lines
from overheard_client.bot_lines import PLAIN, VOICES, check_slots, line_keys, line_source
from overheard_client.protocol.strings import name_key

Seconds = Annotated[float, Field(ge=0, le=86_400)]
Rating = Annotated[int, Field(ge=-100, le=100)]
Share = Annotated[float, Field(ge=-100, le=100)]
Error = Annotated[float, Field(ge=0, le=100)]
Chance = Annotated[float, Field(ge=0, le=1)]
# A sentence in the bot's own words, which goes into the recorded reason for a lie.
Motive = Annotated[str, Field(min_length=1, max_length=150)]
_TERM = r"(\d+(\.\d+)?\*)?(WMH|EMH|KDH|KEH)"


def _check_line(key: str, source: str | None) -> None:
    if key not in line_keys() or source is None:
        cure = hint(key, line_keys()) if key not in line_keys() else "it has none"
        raise ValueError(f"{key!r} must be a line of the plain voice, with a version; {cure}")
    check_slots(key, source)


def _known_lines(lines: Lines) -> Lines:
    for key, versions in lines.items():
        _check_line(key, line_source(versions) if versions else None)
    return lines


def _known_messages(sources: dict[str, str]) -> dict[str, str]:
    for key, source in sources.items():
        _check_line(key, source)
    return sources


def _heuristic(text: str) -> str:
    """Checked by its form alone, since reading it properly would load Numba."""
    if not re.fullmatch(rf"{_TERM}(\+{_TERM})*|[\w.]+:\w+", text.replace(" ", ""), re.IGNORECASE):
        raise ValueError('expected WMH, EMH, KDH, KEH, a sum as "WMH + 0.5*EMH", or module:Class')
    return text


def _controller(text: str) -> str:
    if not re.fullmatch(r"OLETS|OLMCTS|OSLA|RHEA|RS|[\w.]+:\w+", text.strip(), re.IGNORECASE):
        raise ValueError("expected OLETS, OLMCTS, OSLA, RHEA, RS or module:Class")
    return text.strip()


class Record(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)


class Results(Record):
    """What it thinks of each outcome of a game. A race's loser is its winner's target."""

    excelled: Share = 2
    did_well: Share = 0
    did_poorly: Share = 0
    gave_up: Share = -1
    won: Share = -0.1
    beat_me: Share = -1


class Settings(Record):
    """Every role has these. A role's own are in a subclass, named by its `Settings`."""

    pace: Seconds = Field(5.0, ge=0.1, description="Seconds spent in a room on the way.")
    beat: Seconds = Field(0.5, description="Seconds before each reply or deed.")
    ratings: dict[str, Rating] = Field(
        {"Gave": 2, "Pay": 1, "Steal": -4, "TrySteal": -2, "Arrest": -2, "Assault": -6},
        description="What it thinks of each predicate; 0 if unlisted.",
    )
    results: Results = Field(Results(), description="What it thinks of how a game went.")
    memorable: int = Field(2, ge=1, description="A change of opinion that is worth recalling.")
    memory: Seconds = Field(
        3600, ge=600, description="How long one of the cast keeps a fact that no longer matters."
    )
    self_regard: Rating = Field(3, description="Its opinion of itself, when it is the target.")
    friends: tuple[str, ...] = Field((), description="Factions that it likes, besides its own.")
    grudge: Rating = Field(-20, description="At this opinion or below, it refuses to talk.")
    tolerance: Seconds = Field(90, description="Time that one caller may take, of late.")
    loyalty: Rating = Field(1, description="From this opinion up, it keeps a culprit's name back.")
    honesty: Chance = Field(0.9, description="At 1 it never lies, and at 0 whenever that pays.")
    nerve: Chance = Field(0.5, description="The chance that it keeps to a lie when cornered.")
    greed: Chance = Field(0.5, description="How much the pay counts, in a quest's choice.")
    mercy: Chance = Field(
        0.5, description="In a choice, 0 prefers the harshest way and 1 the kindest."
    )
    feuds: dict[str, Motive] = Field({}, description="Whom it would frame, by name, and why.")
    protects: dict[str, Motive] = Field({}, description="Whom it would lie for, by name, and why.")
    stake: Motive | None = Field(None, description="Why it would lie for gold.")
    law_abiding: bool | None = Field(
        None, description="Whether it keeps the law in its own time. Else unless it can rob or hit."
    )
    weighs_sources: bool = Field(
        True, description="Whether it weighs rival accounts, or believes the first teller."
    )
    news_price: int = Field(0, ge=0, description="Gold for an answer; friends get theirs free.")
    markup: float = Field(1.5, ge=0, description="A stranger's price, as a multiple of value.")
    valuable: int = Field(15, ge=0, description="The least value worth a report or a quest.")
    fence: str | None = Field(None, description="Whom it sells spare items to, by name.")
    informer: str | None = Field(None, description="Who is known to sell secrets, by name.")
    voices: dict[str, dict[str, Any]] = Field({}, description="The scenario's `[voices]`.")
    voice: str = Field(PLAIN, description="`plain`, `stern`, `sly` or one of `voices`.")
    lines: Annotated[Lines, AfterValidator(_known_lines)] = Field(
        {}, description="Its own versions of lines, by their keys."
    )
    messages: Annotated[dict[str, str], AfterValidator(_known_messages)] = Field(
        {}, description="The same in Fluent, from a scenario's translation. They replace `lines`."
    )
    aims: dict[str, Annotated[float, Field(ge=0, le=1_000)]] = Field(
        {}, description="What its quests are for, with weights. A leader's are its faction's."
    )
    quests: dict[str, dict[str, Any]] = Field(
        {}, description="Kinds of quest of its own. The scenario's `[quests]` are added to them."
    )
    pay_seconds: Seconds = Field(150, description="For a member to earn one of its quests' pay.")
    no_quests_for: tuple[str, ...] = Field((), description="Members, by name, who take no quests.")
    consequences: bool = Field(
        False, description="Whether it repays favours and buys silence. It is on with `arcs`."
    )
    patrons: tuple[str, ...] = Field(
        (), description="Townsfolk, by name, whose quests it trusts: the cast that have `aims`."
    )
    appetite: float = Field(0, ge=0, le=3600, description="Games an hour, in its time off.")
    pastimes: tuple[str, ...] = Field((), description="The stations that it plays, or else all.")
    haunt: str | None = Field(None, description="A room, by name, that it stays in to race.")
    strategy_error: Error = Field(1, description="How far it misjudges a move; 1 is ordinary.")
    dexterity_error: Error = Field(1, description="How far its hand slips; 1 is ordinary.")
    awareness: Error = Field(1, description="The share of that slip which it allows for.")
    depth: int = Field(2, ge=1, le=10, description="Moves that it looks ahead in a puzzle.")
    cuckoos: int = Field(10, ge=1, le=1000, description="How widely it searches in a race.")
    iterations: int = Field(20, ge=0, le=100_000, description="How long it searches in a race.")
    heuristic: Annotated[str, AfterValidator(_heuristic)] | None = Field(
        None, description="What it plays an arcade game for. With none, it plays only when it must."
    )
    controller: Annotated[str, AfterValidator(_controller)] = Field(
        "RS", description="How it searches in an arcade game."
    )
    calls: int = Field(100, ge=5, le=100_000, description="Ticks that it imagines before each.")

    @field_validator("voice")
    @classmethod
    def _known_voice(cls, name: str, given: ValidationInfo) -> str:
        known = dict.fromkeys([*VOICES, *given.data.get("voices", ())])
        if name_key(name) not in known:
            raise ValueError(f"there is no voice {name!r}; {hint(name, known)}")
        return name_key(name)
