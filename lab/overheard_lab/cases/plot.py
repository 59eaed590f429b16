"""What is settled before an evening begins: who is there, and who means to do what."""

from dataclasses import dataclass, replace
from random import Random

from overheard_client.protocol.cases import Brief, Difficulty
from overheard_scenarios import Scenario
from overheard_scenarios.house_checks import rooms_with
from overheard_scenarios.model import Crime, House


@dataclass(frozen=True)
class Level:
    suspects: int
    periods: int
    questions: int
    # The lengths of shortest proof that suit it.
    proof: range
    # In how many periods the item may have been taken.
    window: int = 1
    secret: bool = False
    accomplice: bool = False
    # Whether the majority must point at an innocent.
    must_mislead: bool = False
    # The chance that the culprit thinks before lying.
    care: float = 0
    # One of each is drawn: parties in a period, and periods that an innocent spends alone.
    parties: tuple[int, ...] = (1,)
    quiet: tuple[int, ...] = (2,)


_SEARCHES_OF_PEOPLE = 2
_EASY = Level(suspects=6, periods=4, questions=12, proof=range(2, 4))
_MEDIUM = Level(7, 5, 18, range(4, 6), window=2, secret=True, care=0.5, parties=(1, 1, 2))
_HARD = replace(
    _MEDIUM,
    suspects=8,
    questions=20,
    proof=range(6, 9),
    accomplice=True,
    must_mislead=True,
    care=1,
    parties=(1, 2),
    quiet=(1, 1, 2),
)
LEVELS: dict[Difficulty, Level] = {"easy": _EASY, "medium": _MEDIUM, "hard": _HARD}


@dataclass(frozen=True)
class Premise:
    """It stays as it is while evenings are drawn, so that no guest or crime is favoured."""

    scenario: Scenario
    house: House
    difficulty: Difficulty
    suspects: list[str]
    culprit: str
    crime: Crime

    @property
    def level(self) -> Level:
        return LEVELS[self.difficulty]

    @property
    def guests_rooms(self) -> list[str]:
        return [key for key in self.scenario.rooms if key != self.house.host_room]

    @property
    def taken_from(self) -> str:
        return rooms_with(self.scenario, self.crime.item)[0]

    @property
    def scenes(self) -> list[str]:
        return self.crime.rooms or [self.house.host_room]

    def brief(self, plot: "Plot") -> Brief:
        """Only the victim of an assault can say when it was."""
        level, minutes = self.level, self.house.start_hour * 60
        used_at = plot.using.period if self.crime.kind == "assault" else None
        halves = (divmod(minutes + 30 * it, 60) for it in range(level.periods))
        return {
            "difficulty": self.difficulty,
            "kind": self.crime.kind,
            "suspects": self.suspects,
            "rooms": list(dict.fromkeys([*self.guests_rooms, *self.scenes])),
            "times": [f"{hour % 24:02}:{minute:02}" for hour, minute in halves],
            "taken_from": self.taken_from,
            "taken_in": [it for it in plot.window if used_at is None or it < used_at],
            "scenes": self.scenes,
            "used_at": used_at,
            "secret": level.secret,
            "accomplice": level.accomplice,
            "questions": level.questions,
            "searches": len(self.crime.rooms) + _SEARCHES_OF_PEOPLE * level.secret,
        }


@dataclass(frozen=True)
class Errand:
    guest: str
    period: int
    room: str


@dataclass(frozen=True)
class Plot:
    """One evening's intentions. `programme` has the rooms where company is expected."""

    taking: Errand
    # When the servants can say that the item went.
    window: list[int]
    using: Errand
    cover: Errand | None
    slipping: Errand | None
    secret: str | None
    programme: list[list[str]]
    quiet_periods: dict[str, int]
    # Whether the culprit thinks before lying.
    is_careful: bool


def draw_premise(scenario: Scenario, difficulty: Difficulty, rng: Random) -> Premise:
    house = scenario.case
    assert house
    invited = rng.sample(list(house.guests), min(LEVELS[difficulty].suspects, len(house.guests)))
    suspects = [key for key in house.guests if key in invited]
    crime = rng.choice(list(house.crimes.values()))
    return Premise(scenario, house, difficulty, suspects, rng.choice(suspects), crime)


def draw_plot(premise: Premise, rng: Random) -> Plot:
    level, house, culprit = premise.level, premise.house, premise.culprit
    first, second = sorted(rng.sample(range(level.periods), 2))
    taking = Errand(culprit, first, premise.taken_from)
    earliest = min(max(first - rng.randrange(level.window), 0), level.periods - 1 - level.window)
    window = list(range(earliest, earliest + level.window))
    using = Errand(culprit, second, rng.choice(premise.scenes))
    innocents = [it for it in premise.suspects if it != culprit]
    cover = slipping = secret = None
    if level.accomplice:
        deed = rng.choice([taking, using])
        friends = [it for it in innocents if culprit in house.guests[it].friends]
        rooms = [it for it in premise.guests_rooms if it not in (deed.room, taking.room)]
        cover = Errand(rng.choice(friends or innocents), deed.period, rng.choice(rooms))
        innocents.remove(cover.guest)
    if level.secret:
        secret = rng.choice(list(house.secrets))
        period = rng.choice([*window, second, second])
        slipping = Errand(rng.choice(innocents), period, house.secrets[secret].room)
    errands = [it for it in (taking, using, cover, slipping) if it]
    programme = []
    for period in range(level.periods):
        needed = [it.room for it in errands if it.period == period]
        free = [it for it in premise.guests_rooms if it not in needed]
        programme.append(rng.sample(free, rng.choice(level.parties)))
    # The culprit is alone twice, and would stand out unless the others were too.
    quiet = {it: rng.choice(level.quiet) for it in premise.suspects}
    quiet[culprit] = 2
    return Plot(
        taking, window, using, cover, slipping, secret, programme, quiet, rng.random() < level.care
    )
