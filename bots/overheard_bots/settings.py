"""A bot's personality, as a scenario gives it."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

Seconds = Annotated[float, Field(ge=0, le=86_400)]
Chance = Annotated[float, Field(ge=0, le=1)]
Rating = Annotated[int, Field(ge=-100, le=100)]


class Settings(BaseModel):
    """Every role has these. A role's own are in a subclass, named by its `Settings`."""

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)

    pace: Annotated[Seconds, Field(ge=0.1, description="Seconds spent in a room on the way.")] = 3.0
    beat: Annotated[Seconds, Field(description="Seconds before each reply or deed.")] = 0.5
    ratings: Annotated[
        dict[str, Rating], Field(description="What it thinks of each predicate; 0 if unlisted.")
    ] = {"Gave": 2, "Pay": 1, "Steal": -4, "Confiscate": -4, "Arrest": -10, "Assault": -10}
    memorable: Annotated[int, Field(ge=1, description="A change of opinion worth recalling.")] = 4
    self_regard: Annotated[Rating, Field(description="Its opinion of itself, as a target.")] = 3
    friends: Annotated[list[str], Field(description="Factions it likes, besides its own.")] = []
