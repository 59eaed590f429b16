"""A minigame in play, as its players and onlookers see it."""

from typing import Any

from overheard_client.memory import Memory
from overheard_client.protocol import messages as m


class Match:
    """Updated in place with each move. `state` is what `overheard_minigames.from_state` takes.

    One that ended out of the agent's sight is over with no `ending`.
    """

    def __init__(self, memory: Memory, view: m.MatchView) -> None:
        self.id, self.station, self.level = view["id"], view["station"], view["level"]
        self.par, self.prize = view["par"], view["prize"]
        self.invited = memory.person(view["invited"]) if "invited" in view else None
        self.state: dict[str, Any] = {}
        self.update(memory, view)

    def update(self, memory: Memory, view: m.MatchView) -> None:
        self.players = [memory.person(id) for id in view["players"]]
        self.status, self.moves = view["status"], view["moves"]
        self.state = self.state | view["state"]
        self.turn = memory.person(view["turn"]) if view["turn"] else None
        self.deadline = view["deadline"]
        self.legal = view.get("legal")
        self.ending, self.cause = view.get("ending"), view.get("cause")
        self.results = view.get("results", [])

    @property
    def over(self) -> bool:
        return self.status == "over"

    def __repr__(self) -> str:
        return f"<Match {self.station} ({self.status})>"
