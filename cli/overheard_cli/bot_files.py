"""Importing the Python file that holds a user's own bots."""

import importlib.util
import sys
from pathlib import Path
from types import ModuleType
from typing import TypeVar

from overheard_cli.errors import Mistake

T = TypeVar("T")


def import_file(path: Path) -> ModuleType:
    """An error in the author's own code keeps its traceback, which is what they need."""
    from overheard_bots.bot import BotMistake

    if not path.is_file():
        raise Mistake(f"There is no file {path}.")
    sys.path.append(str(path.parent.resolve()))
    spec = importlib.util.spec_from_file_location(f"_bots_{path.stem}", path)
    assert spec and spec.loader
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    try:
        spec.loader.exec_module(module)
    except SyntaxError as error:
        raise Mistake(f"{error.filename}:{error.lineno}: {error.msg}") from None
    except BotMistake as error:
        raise Mistake(f"{path}: {error}") from None
    return module


def classes_defined_in(module: ModuleType, base: type[T]) -> list[type[T]]:
    classes = (member for member in vars(module).values() if isinstance(member, type))
    return [c for c in classes if issubclass(c, base) and c.__module__ == module.__name__]
