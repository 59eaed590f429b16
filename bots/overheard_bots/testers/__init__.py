"""Four play-testers, after the heuristics of Guerrero-Romero et al. 2017."""

from overheard_bots.testers.roles import Achiever, Discoverer, Estimator, Explorer, Tester

TESTERS: dict[str, type[Tester]] = {
    "achiever": Achiever,
    "explorer": Explorer,
    "discoverer": Discoverer,
    "estimator": Estimator,
}

__all__ = ["TESTERS", "Achiever", "Discoverer", "Estimator", "Explorer", "Tester"]
