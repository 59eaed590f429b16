"""The user's own files, which go with a job to a machine that has only Overheard.

They are laid out there as they are here, under a new root, so relative paths keep their meaning.
"""

import ast
import os
import site
import sys
import sysconfig
import tempfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from hashlib import blake2b
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path
from typing import Self

from overheard_lab.workers.data_files import opened_by
from overheard_lab.workers.jobs import WorkError

MOST_BYTES = 8_000_000
_PACKAGES = [
    f"overheard_{name}"
    for name in ("client", "minigames", "scenarios", "server", "bots", "lab", "cli")
]
# Not the user's own modules, or not importable by these names.
_MAINS = ("__main__", "__mp_main__", "sitecustomize")
_root: Path | None = None


def code_version() -> str:
    """What must be the same on two machines for their results to be."""
    digest = blake2b(digest_size=4)
    for package in _PACKAGES:
        spec = find_spec(package)
        assert spec and spec.origin
        files = Path(spec.origin).parent.rglob("*")
        sources = (file for file in files if file.suffix in (".py", ".toml", ".txt"))
        for text in sorted(file.read_bytes().replace(b"\r\n", b"\n") for file in sources):
            digest.update(text)
    python = "{}.{}".format(*sys.version_info)
    return (
        f"Overheard {version('overheard')} (sources {digest.hexdigest()}) "
        f"with Python {python} and NumPy {version('numpy')}"
    )


def local_path(path: str) -> str:
    """Where a file of the caller's is in this process, which may be on another machine."""
    return str(_under(_root, path)) if _root and Path(path).is_absolute() else path


def _under(root: Path, path: str) -> Path:
    return root.joinpath(*Path(path).parts[1:])


@dataclass(frozen=True)
class UserFiles:
    folder: str
    import_path: tuple[str, ...]
    files: tuple[tuple[str, bytes], ...] = field(repr=False)

    @classmethod
    def pack(cls, named: Iterable[str | Path] = (), report: Callable[[str], object] = str) -> Self:
        private: set[Path] = set()
        files = own_files(named, private.add)
        data = [file for file in files if file.suffix != ".py"]
        for words, listed in (
            ("Sending to the workers", data),
            ("Not sending what looks private", sorted(private.difference(files))),
        ):
            if listed:
                report(f"{words}: {', '.join(map(str, listed))}")
        try:
            if sum(file.stat().st_size for file in files) > MOST_BYTES:
                largest = max(files, key=lambda file: file.stat().st_size)
                raise WorkError(
                    f"A job can take {MOST_BYTES // 10**6} MB of your files with it, and these are "
                    f"more. The largest is {largest}. Install it on the workers, in a package."
                )
            contents = tuple((str(file), file.read_bytes()) for file in files)
        except OSError as error:
            raise WorkError(f"Cannot send {error.filename}: {error.strerror}.") from None
        return cls(str(Path.cwd()), tuple(map(str, _own_folders())), contents)

    def install(self, root: Path, output: Path) -> None:
        """Makes this process see the files as the caller does, and print to `output`."""
        global _root
        with output.open("ab") as file:
            os.dup2(file.fileno(), 1)
            os.dup2(file.fileno(), 2)
        _root, tempfile.tempdir = root, str(root)
        for name, content in self.files:
            _under(root, name).parent.mkdir(parents=True, exist_ok=True)
            _under(root, name).write_bytes(content)
        _under(root, self.folder).mkdir(parents=True, exist_ok=True)
        os.chdir(_under(root, self.folder))
        sys.path[:0] = [str(_under(root, folder)) for folder in self.import_path]


def own_files(
    named: Iterable[str | Path] = (), held_back: Callable[[Path], object] = str
) -> list[Path]:
    """Those named, the modules in use that are not installed, and what these import or open."""
    folders, installed = _own_folders(), _installed()
    waiting, not_theirs = list(map(Path, named)), {*_PACKAGES, *_MAINS}
    for name, module in list(sys.modules.items()):
        file = getattr(module, "__dict__", {}).get("__file__")
        is_theirs = name.partition(".")[0] not in not_theirs
        if is_theirs and isinstance(file, str) and not file.startswith(installed):
            waiting.append(Path(file))
    found: set[Path] = set()
    while waiting:
        file = _absolute(waiting.pop())
        if file in found or file.suffix == ".key" or not os.path.isfile(file):  # noqa: PTH113
            continue
        found.add(file)
        with suppress(OSError, SyntaxError, ValueError, IndexError):
            tree = ast.parse(file.read_bytes() if file.suffix == ".py" else "")
            for opened, may_go in opened_by(file, tree):
                if may_go:
                    waiting.append(opened)
                else:
                    held_back(opened)
            waiting += _imported(file, tree, folders)
    return sorted(found)


def _imported(file: Path, tree: ast.AST, folders: list[Path]) -> Iterator[Path]:
    """The files that it may import, counting imports inside functions."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            for alias in node.names:
                yield from _modules(alias.name, folders)
        elif isinstance(node, ast.ImportFrom):
            within = [file.parents[node.level - 1]] if node.level else folders
            for alias in node.names:
                yield from _modules(f"{node.module or ''}.{alias.name}", within)


def _modules(name: str, folders: list[Path]) -> Iterator[Path]:
    for place in folders:
        for part in filter(None, name.split(".")):
            place /= part
            yield from (place / "__init__.py", place.parent / f"{part}.py")


def _installed() -> tuple[str, ...]:
    places = {sysconfig.get_path(name) for name in ("stdlib", "purelib", "platlib")}
    places |= {*site.getsitepackages(), site.getusersitepackages()}
    return tuple(place + os.sep for place in places)


def _own_folders() -> list[Path]:
    installed = _installed()
    folders = dict.fromkeys(_absolute(Path(entry)) for entry in sys.path)
    return [
        folder
        for folder in folders
        if folder.is_dir() and not f"{folder}{os.sep}".startswith(installed)
        if not any((folder / package).is_dir() for package in _PACKAGES)
    ]


def _absolute(path: Path) -> Path:
    """Links are not followed, since the job will use the path as it was given."""
    return Path(os.path.abspath(path))  # noqa: PTH100
