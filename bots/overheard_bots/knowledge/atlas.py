"""The remembered map, and the way across it."""

import math
from collections.abc import Callable, Iterator
from random import Random

import networkx as nx

from overheard_client import Agent, Room

_KEPT = 500


class Atlas:
    def __init__(self, me: Agent, rng: Random, shuns: Callable[[Room], bool]) -> None:
        """`shuns` says whether the bot would rather not break a law by entering a room now."""
        self._me, self._rng, self._shuns = me, rng, shuns
        self._shunned: set[Room] = set()
        self._graph: nx.Graph[Room] = nx.Graph()
        self._known = (0, 0)
        self._doors: list[bool] = []
        self._routes: dict[tuple[Room, Room], list[Room] | None] = {}
        self._reach: dict[Room, dict[Room, int]] = {}
        self._longest = 1e-9
        self.visited: dict[Room, float] = {}

    def _catch_up(self) -> None:
        """Routes are kept until the map grows, or a change of rank opens or closes a door."""
        known = (len(self._me.map), self._me.rank)
        if known != self._known:
            for room in self._me.map[self._known[0] :]:
                self._graph.add_node(room)
                for beyond in room.exits:
                    self._graph.add_edge(room, beyond)
                    self._longest = max(self._longest, _distance(room, beyond))
            doors = [room.open for room in self._graph]
            if known[0] != self._known[0] or doors != self._doors:
                self._routes.clear()
                self._reach.clear()
            self._known, self._doors = known, doors
        if "Move" in self._me.laws.by_deed:
            shunned = set(filter(self._shuns, self._graph))
            if shunned != self._shunned:
                self._shunned = shunned
                self._routes.clear()
                self._reach.clear()

    def route(self, goal: Room) -> list[Room] | None:
        """The fewest moves to the goal, by A*, or None if the bot knows no way that is open.

        It goes through a room that it shuns only if there is no way round.
        """
        self._catch_up()
        ends = (self._me.room, goal)
        if ends not in self._routes:
            if len(self._routes) > _KEPT:
                self._routes.clear()
            self._routes[ends] = self._search(goal)
        return self._routes[ends]

    def _search(self, goal: Room) -> list[Room] | None:
        try:
            # No move covers more than the longest known exit, so this never overestimates.
            return nx.astar_path(
                self._graph,
                self._me.room,
                goal,
                heuristic=lambda room, goal: _distance(room, goal) / self._longest,
                weight=lambda _, beyond, __: self._cost(beyond),
            )[1:]
        except (nx.NetworkXNoPath, nx.NodeNotFound):
            return None

    def _cost(self, room: Room) -> int | None:
        if not room.open:
            return None
        return len(self._graph) + 1 if room in self._shunned else 1

    def _moves(self) -> dict[Room, int]:
        """How far each room within reach is, the nearest first."""
        self._catch_up()
        here = self._me.room
        if here not in self._reach:
            if len(self._reach) * len(self._graph) > 10 * _KEPT:
                self._reach.clear()
            moves = self._reach[here] = {here: 0}
            for room, beyond in nx.generic_bfs_edges(self._graph, here, self._open_exits):
                moves[beyond] = moves[room] + 1
        return self._reach[here]

    def _open_exits(self, room: Room) -> Iterator[Room]:
        return (beyond for beyond in self._graph.neighbors(room) if self._cost(beyond) == 1)

    def step_towards(self, goal: Room) -> Room | None:
        """With no known route it is a random walk, which prefers exits that are untried."""
        if route := self.route(goal):
            return route[0]
        exits = [room for room in self._me.room.exits if room.open]
        exits = [room for room in exits if room not in self._shunned] or exits
        untried = [room for room in exits if not room.explored]
        if not untried:
            frontier = next((room for room in self._moves() if not room.explored), None)
            if frontier and (route := self.route(frontier)):
                return route[0]
        return self._rng.choice(untried or exits) if exits else None

    def stalest(self) -> Room | None:
        """Somewhere worth a look: near, and not visited for long. Chance keeps bots apart."""
        now, here, moves = self._me.now, self._me.room, self._moves()

        def appeal(room: Room) -> float:
            unseen_for = now - self.visited.get(room, now - 600)
            return unseen_for * self._rng.uniform(0.5, 1) / (1 + moves[room])

        return max((room for room in moves if room is not here), key=appeal, default=None)


def _distance(one: Room, other: Room) -> float:
    return math.dist(one.position or (0, 0), other.position or (0, 0))
