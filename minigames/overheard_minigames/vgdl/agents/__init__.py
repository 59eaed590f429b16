"""General game players: any controller with any heuristic. See docs/reference/vgdl-agents.md."""

from overheard_minigames.vgdl.agents.agent import Agent
from overheard_minigames.vgdl.agents.compiled.records import CONTROLLERS, DEPTH, HEURISTICS
from overheard_minigames.vgdl.agents.model import Controller, Heuristic, Model, Simulation
from overheard_minigames.vgdl.agents.runs import Estimate, Run, play, warm_up

__all__ = [
    "CONTROLLERS",
    "DEPTH",
    "HEURISTICS",
    "Agent",
    "Controller",
    "Estimate",
    "Heuristic",
    "Model",
    "Run",
    "Simulation",
    "play",
    "warm_up",
]
