"""What the commands of `overheard case` share."""

from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

import typer

from overheard_cli.errors import Mistake
from overheard_cli.loading import load_town

if TYPE_CHECKING:
    from overheard_client.protocol.cases import Difficulty
    from overheard_scenarios import Scenario

DEFAULT_HOUSE = "thistledown"
MOST_SEED = 2**63 - 1


class Level(StrEnum):
    EASY, MEDIUM, HARD = "easy", "medium", "hard"

    @property
    def difficulty(self) -> "Difficulty":
        return self.value


House = Annotated[
    str, typer.Argument(metavar="HOUSE", help="A scenario that has a case table, by name or path.")
]


def load_house(name: str, language: str | None) -> "Scenario":
    house = load_town(name, language)
    if not house.case:
        raise Mistake(
            f"{house.name} has no [case] table. For a house to start from, use: "
            f"overheard new DIR --from {DEFAULT_HOUSE}"
        )
    return house
