"""Which data files a user's module means its job to have. Others' machines must see no more."""

import ast
import os
import re
from collections.abc import Iterator
from pathlib import Path

# Calls that take a file's name, such as open, Path, os.path.join, numpy.load and pandas.read_csv.
_OPENING = re.compile(r"open|Path|join|joinpath|with_name|genfromtxt|(load|read)\w*")
_SECRET = re.compile(
    r"(?i)secret|credential|passw|^id_[a-z0-9]+$|(^|[\W_])(api_?key|key|token|auth)([\W_]|$)"
    r"|\.(env|pem|p12|pfx|jks|kdbx|keytab)$"
)


def opened_by(module: Path, tree: ast.AST) -> Iterator[tuple[Path, bool]]:
    """The files that it opens by name, beside it or in the working folder, and which may go."""
    for name in _names_opened(tree):
        for folder in (module.parent, Path.cwd()):
            # isfile, because any string in a program may be tried here, however long or odd.
            if os.path.isfile(file := folder / name) and file.is_relative_to(folder):  # noqa: PTH113
                yield file, not _is_private(file, folder, module)


def _names_opened(tree: ast.AST) -> set[str]:
    """Strings that go into a path, directly or by a variable. A mere mention is not one."""
    used: list[ast.expr] = []
    bound: list[tuple[ast.expr, ast.expr]] = []
    for node in ast.walk(tree):
        match node:
            case ast.Call(func=ast.Name(id=called) | ast.Attribute(attr=called)):
                used += _file_arguments(node) if _OPENING.fullmatch(called) else []
            case ast.BinOp(op=ast.Div()):
                used.append(node.right)
            case ast.Assign(targets=[ast.Tuple(elts=targets)], value=ast.Tuple(elts=values)):
                bound += zip(targets, values, strict=False)
            case ast.Assign():
                bound += [(target, node.value) for target in node.targets]
            case ast.AnnAssign(value=ast.expr() as value):
                bound.append((node.target, value))
            case ast.For() | ast.comprehension() if isinstance(node.iter, ast.Tuple | ast.List):
                bound += [(node.target, each) for each in node.iter.elts]
    variables = set(map(_variable, used)) - {None}
    used += [value for target, value in bound if _variable(target) in variables]
    return {n.value for n in used if isinstance(n, ast.Constant) and isinstance(n.value, str)}


def _file_arguments(call: ast.Call) -> list[ast.expr]:
    """None of a call that writes the file, and so has no use for what is in it."""
    given = [*call.args, *(keyword.value for keyword in call.keywords)]
    words = (str(each.value) for each in given if isinstance(each, ast.Constant))
    return [] if any(re.fullmatch(r"[wax][bt]?", word) for word in words) else given


def _variable(node: ast.expr) -> str | None:
    return getattr(node, "id", None) or getattr(node, "attr", None)


def _is_private(file: Path, folder: Path, module: Path) -> bool:
    real, home = file.resolve(), folder.resolve()
    if not real.is_relative_to(home):
        return True
    parts = (*file.relative_to(folder).parts, *real.relative_to(home).parts)
    is_shared, module_is_shared = (path.stat().st_mode & 0o044 for path in (file, module))
    return (
        any(part.startswith(".") or _SECRET.search(part) for part in parts)
        or bool(module_is_shared and not is_shared)
        or (real.parent / "overheard.db").exists()
    )
