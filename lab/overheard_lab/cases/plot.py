"""What is settled before an evening begins: who is there, and who means to do what."""

from dataclasses import dataclass
from random import Random

from overheard_client.protocol.cases import Brief, Difficulty
from overheard_scenarios import Scenario
from overheard_scenarios.house_checks import MOST_SCENES, rooms_with
from overheard_scenarios.model import Crime, House


@dataclass(frozen=True)
class Level:
    """`proof` has the lengths of shortest proof that suit it. `care` is the culprit's chance of
    thinking before they lie."""

    suspects: int
    periods: int
    questions: int
    proof: range
    care: float = 0
    secret: bool = False
    accomplice: bool = False
    must_mislead: bool = False


LEVELS: dict[Difficulty, Level] = {
    "easy": Level(6, 4, 12, range(2, 4)),
    "medium": Level(7, 5, 16, range(4, 6), 0.5, secret=True),
    "hard": Level(8, 5, 20, range(6, 9), 1, secret=True, accomplice=True, must_mislead=True),
}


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

    def brief(self, used_at: int | None) -> Brief:
        """Only the victim of an assault can say when it was."""
        level, minutes = self.level, self.house.start_hour * 60
        halves = (divmod(minutes + 30 * it, 60) for it in range(level.periods))
        return {
            "difficulty": self.difficulty,
            "kind": self.crime.kind,
            "suspects": self.suspects,
            "rooms": list(dict.fromkeys([*self.guests_rooms, *self.scenes])),
            "times": [f"{hour % 24:02}:{minute:02}" for hour, minute in halves],
            "taken_from": self.taken_from,
            "scenes": self.scenes,
            "used_at": used_at if self.crime.kind == "assault" else None,
            "secret": level.secret,
            "accomplice": level.accomplice,
            "questions": level.questions,
            "searches": MOST_SCENES,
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
    using: Errand
    cover: Errand | None
    slipping: Errand | None
    secret: str | None
    programme: list[list[str]]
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
        period = rng.choice([first, second, rng.randrange(level.periods)])
        slipping = Errand(rng.choice(innocents), period, house.secrets[secret].room)
    errands = [it for it in (taking, using, cover, slipping) if it]
    programme = []
    for period in range(level.periods):
        needed = [it.room for it in errands if it.period == period]
        programme.append(rng.sample([it for it in premise.guests_rooms if it not in needed], 2))
    return Plot(taking, using, cover, slipping, secret, programme, rng.random() < level.care)
