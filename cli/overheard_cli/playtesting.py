from overheard_cli.commands.playtest import Aim

__all__ = ["Aim"]
