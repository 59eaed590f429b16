"""Import circles. Imports inside functions and under TYPE_CHECKING count."""

import tomllib

import grimp
import networkx
import pytest


def circles(*packages):
    """Each set of files that import each other, and each set of sibling folders that do."""
    imports = grimp.build_graph(*packages, cache_dir=None)
    files, siblings = networkx.DiGraph(), networkx.DiGraph()
    for module in imports.modules:
        for imported in imports.find_modules_directly_imported_by(module):
            files.add_edge(module, imported)
            if pair := where_they_part(module, imported):
                siblings.add_edge(*pair)
    groups = [*map(networkx.strongly_connected_components, (files, siblings))]
    return sorted({tuple(sorted(group)) for found in groups for group in found if len(group) > 1})


def where_they_part(one, other):
    """For a.b.c and a.d, that is a.b and a.d. None if one is inside the other."""
    one, other = one.split("."), other.split(".")
    for depth, (left, right) in enumerate(zip(one, other, strict=False), 1):
        if left != right:
            return ".".join(one[:depth]), ".".join(other[:depth])
    return None


def test_nothing_imports_in_a_circle(repository):
    project = tomllib.loads((repository / "pyproject.toml").read_text("utf-8"))
    assert circles(*project["tool"]["importlinter"]["root_packages"]) == []


PLANTED = {
    "in_a_function": ({"a": "import {0}.b", "b": "def f():\n import {0}.a"}, ["a", "b"]),
    "for_typing": (
        {"a": "import {0}.b", "b": "import typing\nif typing.TYPE_CHECKING:\n import {0}.a"},
        ["a", "b"],
    ),
    "through_a_package": (
        {"a/__init__": "import {0}.a.b", "a/b": "from {0}.a import name"},
        ["a", "a.b"],
    ),
    "between_folders": (
        {"a/__init__": "", "a/low": "", "a/high": "import {0}.b", "b": "import {0}.a.low"},
        ["a", "b"],
    ),
}


@pytest.mark.parametrize("package", PLANTED)
def test_a_planted_circle_is_found(package, tmp_path, monkeypatch):
    files, members = PLANTED[package]
    for name, source in {"__init__": "", **files}.items():
        path = tmp_path / package / f"{name}.py"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(source.format(package))
    monkeypatch.syspath_prepend(tmp_path)
    assert circles(package) == [tuple(f"{package}.{member}" for member in members)]
