"""An agent that keeps just enough of its view to choose a legal move, pickup or drop."""

import itertools
import secrets
from random import Random
from typing import Any

from overheard_client.protocol.messages import Joined, Update
from overheard_lab.load.connection import BareConnection


class Walker:
    def __init__(self, connection: BareConnection, joined: Joined, chance: Random) -> None:
        self.connection, self.id, self.token = connection, joined["agent"], joined["token"]
        self._chance, prefix = chance, secrets.token_hex(4)
        self._action_ids = (f"{prefix}.{number}" for number in itertools.count())
        self._exits: list[str] = []
        self._floor: list[str] = []
        self.carried: list[str] = []
        self.see(joined["view"])  # type: ignore[arg-type]
        connection.watchers[self.id] = self.see

    def see(self, update: Update) -> None:
        if "room" in update:
            self._exits = [exit["id"] for exit in update["room"]["exits"] if exit["open"]]
            self._floor = [item["id"] for item in update["room"]["items"]]
        if "taken" in update:
            self._floor = [id for id in self._floor if id not in update["taken"]]
        if "landed" in update:
            self._floor += [item["id"] for item in update["landed"]]
        if "inventory" in update:
            self.carried = [item["id"] for item in update["inventory"]]

    def choose(self) -> dict[str, Any]:
        """Each kind that it can do is as likely as another. With none, it drops a coin."""
        kinds = [("move", "to", self._exits), ("pickup", "item", self._floor)]
        kinds.append(("drop", "item", self.carried))
        if not (possible := [kind for kind in kinds if kind[2]]):
            return {"type": "drop", "gold": 1}
        name, field, ids = self._chance.choice(possible)
        return {"type": name, field: self._chance.choice(ids)}

    async def act(self, action: dict[str, Any]) -> Any:
        request = {"agent": self.id, "id": next(self._action_ids), "action": action}
        return await self.connection.request("act", request)
