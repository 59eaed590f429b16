"""The four testers."""

from overheard_bots.testers import heuristics
from overheard_bots.testers.base import TesterBase
from overheard_bots.testers.strategy import TesterStrategy


class Tester(TesterBase):
    strategy = TesterStrategy


class Achiever(Tester):
    """Plays to win: quests, rank and gold."""

    heuristic = staticmethod(heuristics.winning)


class Explorer(Tester):
    """Goes to every room that it can, and earns the rank that opens more."""

    heuristic = staticmethod(heuristics.exploration)


class Discoverer(Tester):
    """Handles every kind of thing, and tries every action on every kind of target."""

    heuristic = staticmethod(heuristics.discovery)
    repeats = 3


class Estimator(Tester):
    """Samples interactions evenly, to learn what each does to gold, rank and goods."""

    heuristic = staticmethod(heuristics.estimation)
    repeats = 12
