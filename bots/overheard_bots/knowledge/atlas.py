"""The remembered map, and the way across it."""

import math
from random import Random

import networkx as nx

from overheard_client import Agent, Room


class Atlas:
    def __init__(self, me: Agent, rng: Random) -> None:
        self._me, self._rng = me, rng
        self._graph: nx.Graph[Room] = nx.Graph()
        self._mapped = 0
        self._longest = 1e-9
        self.visited: dict[Room, float] = {}

    def notice(self, room: Room) -> None:
        self.visited[room] = self._me.now

    def _catch_up(self) -> None:
        for room in self._me.map[self._mapped :]:
            self._graph.add_node(room)
            for beyond in room.exits:
                self._graph.add_edge(room, beyond)
                self._longest = max(self._longest, _distance(room, beyond))
        self._mapped = len(self._me.map)

    def route(self, goal: Room) -> list[Room] | None:
        """The fewest moves to the goal, by A*, or None if the bot knows no way that is open."""
        self._catch_up()
        if goal not in self._graph:
            return None
        try:
            # No move covers more than the longest known exit, so this never overestimates.
            return nx.astar_path(
                self._graph,
                self._me.room,
                goal,
                heuristic=lambda room, goal: _distance(room, goal) / self._longest,
                weight=lambda _, beyond, __: 1 if beyond.open else None,
            )[1:]
        except nx.NetworkXNoPath:
            return None

    def step_towards(self, goal: Room) -> Room | None:
        """With no known route it is a random walk, which prefers exits that are untried."""
        if route := self.route(goal):
            return route[0]
        exits = [room for room in self._me.room.exits if room.open]
        untried = [room for room in exits if not room.explored]
        if not untried and (frontier := self._nearest_unexplored()):
            return frontier
        return self._rng.choice(untried or exits) if exits else None

    def _nearest_unexplored(self) -> Room | None:
        routes = [self.route(room) for room in list(self._graph) if not room.explored and room.open]
        return min(filter(None, routes), key=len, default=[None])[0]

    def stalest(self) -> Room | None:
        """Somewhere worth a look: near, and not visited for long. Chance keeps bots apart."""
        self._catch_up()
        now, here = self._me.now, self._me.room
        reachable = nx.subgraph_view(
            self._graph, filter_node=lambda room: room.open or room is here
        )
        moves = nx.single_source_shortest_path_length(reachable, here)

        def appeal(room: Room) -> float:
            unseen_for = now - self.visited.get(room, now - 600)
            return unseen_for * self._rng.uniform(0.5, 1) / (1 + moves[room])

        return max((room for room in moves if room is not here), key=appeal, default=None)


def _distance(one: Room, other: Room) -> float:
    return math.dist(one.position or (0, 0), other.position or (0, 0))
