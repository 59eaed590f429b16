from overheard_cli.errors import Mistake
from overheard_cli.loading import load_plan

__all__ = ["Mistake", "load_plan"]
